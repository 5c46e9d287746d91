"""Checks of the values in each row. Clean input costs one read and no memory."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from fleetglm import _core
from fleetglm.design.parts import Design, Sparse
from fleetglm.errors import DataError

Mask: TypeAlias = NDArray[np.bool_]

_CHUNK_ENTRIES = 1 << 17
_SIGNS = frozenset("(+*/<>=")


class Column(NamedTuple):
    """One number per row, with what a scan found. `label` is how a message begins."""

    label: str
    values: NDArray[Any]
    low: float
    high: float
    n_missing: int
    whole: bool


def scanned(label: str, values: NDArray[Any], n_rows: int) -> Column:
    if len(values) != n_rows:
        raise DataError(
            f"{label} has {len(values)} values, but the data has {n_rows} rows. Give one value "
            "for each row."
        )
    return Column(label, values, *_core.scan(values))


def side_label(role: str, sources: Mapping[str, str | None]) -> str:
    column = sources.get(role)
    if column is None:
        return role
    return f'The {role} {"expression" if _SIGNS.intersection(column) else "column"} "{column}"'


def both(first: Mask | None, second: Mask) -> Mask:
    """The rows in both selections, where None selects every row."""
    return second if first is None else first & second


def describe_row(row: int, index: Any) -> str:
    """`index` is None, a pandas index, or the number of a chunk's first row."""
    if index is None or isinstance(index, int):
        return f"row {row + (index or 0)}"
    (label,) = index[row : row + 1].tolist()
    return f"row {row}" if str(label) == str(row) else f"row {row} (index {label!r})"


def refuse(column: Column, bad: Mask, among: Mask | None, index: Any, advice: str) -> None:
    """Raises DataError for the first bad row `among` those given, if there is one."""
    bad = both(among, bad)
    count = np.count_nonzero(bad)
    if count:
        row = int(bad.argmax())
        value = column.values[row]
        several = count > 1 and not isinstance(index, int)  # a chunk's count would mislead
        others = f" (the first of {count:,} such rows)" if several else ""
        raise DataError(
            f"{column.label} is {'missing' if value != value else value!s} in "
            f"{describe_row(row, index)}{others}. {advice}"
        )


_MISSING_ADVICE = 'Fill it in, or pass missing="drop" to leave such rows out.'
_INFINITE_ADVICE = "Correct it, or set it to NaN to leave the row out."


def present_rows(
    columns: Sequence[Column], keep: Mask | None, index: Any, missing: str
) -> Mask | None:
    """`keep`, less the rows that miss a value. Infinities in the others are refused."""
    for column in columns:
        if column.n_missing:
            absent = np.isnan(column.values)
            if missing == "raise":
                refuse(column, absent, keep, index, _MISSING_ADVICE)
            keep = both(keep, ~absent)
    for column in columns:
        if column.low == -math.inf or column.high == math.inf:
            refuse(column, np.isinf(column.values), keep, index, _INFINITE_ADVICE)
    return keep


def total_offset(
    offsets: Sequence[Column], exposure: Column | None, among: Mask | None, index: Any
) -> NDArray[Any] | None:
    """The offsets plus the log of the exposure. A lone offset is not copied."""
    if exposure is None and len(offsets) < 2:
        return offsets[0].values if offsets else None
    with np.errstate(all="ignore"):  # rows that do not count may hold anything
        if exposure is None:
            total, offsets = offsets[0].values.astype(np.float64), offsets[1:]
        else:
            if exposure.low <= 0:
                advice = "Exposure must be positive, as its log is taken: leave such rows out."
                refuse(exposure, exposure.values <= 0, among, index, advice)
            total = np.log(exposure.values, dtype=np.float64)
        for offset in offsets:
            total += offset.values
    return total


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
    problem, advice = ("missing", _MISSING_ADVICE) if value != value else (value, _INFINITE_ADVICE)
    return DataError(f'Column "{name}" is {problem} in {describe_row(row, index)}. {advice}')


def _suspect_chunks(design: Design) -> Iterator[tuple[int, int, NDArray[Any]]]:
    """(first coefficient, first row, values) for the pieces that are not finite throughout."""
    for first, values in design.dense:
        if values.dtype.kind != "f":
            continue
        matrix = values if values.ndim == 2 else values[:, np.newaxis]
        step = max(1, _CHUNK_ENTRIES // max(1, matrix.shape[1]))
        for start in range(0, design.n_rows, step):
            chunk = matrix[start : start + step]
            if not np.isfinite(chunk).all():
                yield first, start, chunk


def first_fraction(values: NDArray[Any], scale: Any, among: Mask | None) -> int | None:
    """The first row where values x scale is not a whole number, by R's tolerance."""
    for start in range(0, len(values), _CHUNK_ENTRIES):
        rows = slice(start, start + _CHUNK_ENTRIES)
        with np.errstate(all="ignore"):
            counts = np.multiply(values[rows], 1 if scale is None else scale[rows], dtype=float)
            fractional = np.abs(counts - np.rint(counts)) > 1e-3
        if among is not None:
            fractional &= among[rows]
        if fractional.any():
            return start + int(fractional.argmax())
    return None
