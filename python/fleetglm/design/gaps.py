"""Rows of a matrix that miss a value. Reading one costs an iteration, so this is done late."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fleetglm.base.arrays import Mask
from fleetglm.data.checks import CHUNK_ENTRIES, INFINITE_ADVICE, MISSING_ADVICE, describe_row
from fleetglm.design.parts import Design, Sparse
from fleetglm.errors import DataError


def complete_rows(
    design: Design, names: Sequence[str], keep: Mask | None, index: Any, missing: str
) -> Mask | None:
    """`keep`, less the rows with NaN in the design; the same object if there are none."""
    complete = keep
    for first, start, chunk in _suspect_chunks(design):
        rows = slice(start, start + len(chunk))
        bad = ~np.isfinite(chunk)
        if keep is not None:
            bad &= keep[rows, np.newaxis]
        refused = bad if missing == "raise" else bad & np.isinf(chunk)
        if refused.any():
            row, column = map(int, np.argwhere(refused)[0])
            raise _bad_entry(names[first + column], chunk[row, column], start + row, index)
        if bad.any():
            if complete is None or complete is keep:
                complete = np.ones(design.n_rows, dtype=bool) if keep is None else keep.copy()
            complete[rows] &= ~bad.any(axis=1)
    if design.sparse is not None:
        return _complete_sparse_rows(design.sparse, names, complete, index, missing)
    return complete


def _complete_sparse_rows(
    part: Sparse, names: Sequence[str], keep: Mask | None, index: Any, missing: str
) -> Mask | None:
    entries = np.flatnonzero(~np.isfinite(part.data))
    rows = np.searchsorted(part.indptr, entries, side="right") - 1
    if keep is not None:
        entries, rows = entries[keep[rows]], rows[keep[rows]]
    if not len(entries):
        return keep
    refused = np.isinf(part.data[entries]) | (missing == "raise")
    if refused.any():
        entry, row = entries[refused.argmax()], int(rows[refused.argmax()])
        raise _bad_entry(names[part.first + int(part.indices[entry])], part.data[entry], row, index)
    complete = np.ones(len(part.indptr) - 1, dtype=bool) if keep is None else keep.copy()
    complete[rows] = False
    return complete


def _bad_entry(name: str, value: float, row: int, index: Any) -> DataError:
    problem, advice = ("missing", MISSING_ADVICE) if value != value else (value, INFINITE_ADVICE)
    return DataError(f'Column "{name}" is {problem} in {describe_row(row, index)}. {advice}')


def _suspect_chunks(design: Design) -> Iterator[tuple[int, int, NDArray[Any]]]:
    """(first coefficient, first row, values) for the pieces that are not finite throughout."""
    for first, values in design.dense:
        if values.dtype.kind != "f":
            continue
        matrix = values if values.ndim == 2 else values[:, np.newaxis]
        step = max(1, CHUNK_ENTRIES // max(1, matrix.shape[1]))
        for start in range(0, design.n_rows, step):
            chunk = matrix[start : start + step]
            if not np.isfinite(chunk).all():
                yield first, start, chunk
