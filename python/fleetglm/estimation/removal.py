"""Leaves out the absorbed levels that say nothing of the coefficients, and their rows.

A level's own effect fits its only row exactly, or takes rows of one outcome to their limit.
"""

from __future__ import annotations

from functools import partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from fleetglm import _core
from fleetglm.base.arrays import Mask, both
from fleetglm.design.parts import Design
from fleetglm.errors import DataError
from fleetglm.fitted.estimate import Removed
from fleetglm.prediction.keys import Codes
from fleetglm.prediction.spec import Spec
from fleetglm.rows.base import Chunk, RowArrays, Rows

# As in cpp/effects/removal.hpp.
_SEEKS_LOW, _SEEKS_HIGH, _REPEATED = 1, 2, 4
_KEPT, _SINGLETON = 0, 1


class _Marked(NamedTuple):
    """Of the rows that count: their codes in each grouping, and what their responses seek."""

    codes: list[NDArray[Any]]
    marks: NDArray[np.uint8]


def informative(spec: Spec, rows: Rows) -> tuple[Rows, Removed]:
    """Reads the rows once, and holds only their codes."""
    sizes = [term.n_levels for term in _with_constants(spec)]
    if not sizes:
        return rows, Removed()
    chunks = rows.fold(partial(_of_chunk, spec), list.__add__)
    codes = [_joined(own) for own in zip(*(chunk.codes for chunk in chunks), strict=True)]
    marks = _joined([chunk.marks for chunk in chunks])
    del chunks
    levels, fates = _core.removable_levels(codes, sizes, marks)
    if not len(fates):
        return rows, Removed()
    removed = count(fates)
    if sum(removed) == len(fates):
        raise DataError(
            f"No rows are left once the absorbed levels with one row ({removed.singletons:,} rows) "
            f"or one outcome ({removed.one_outcome:,}) are removed, as their own effects fit them "
            "perfectly. Absorb coarser groupings."
        )
    return rows.through(partial(_in_levels, spec, [own == _KEPT for own in levels])), removed


def fates_in_groups(spec: Spec, arrays: RowArrays, groups: Codes) -> NDArray[np.uint8]:
    """For each row: zero, or why it is removed from a model of its group's rows alone."""
    fates, terms = np.zeros(len(groups), np.uint8), _with_constants(spec)
    if terms:
        counts = arrays.counts() & (groups >= 0)
        marked, own = _marked(spec, arrays, counts), groups[counts].astype(np.int64)
        cells = [
            np.unique(own * term.n_levels + codes, return_inverse=True)
            for term, codes in zip(terms, marked.codes, strict=True)
        ]
        codes, sizes = [inverse for _, inverse in cells], [len(seen) for seen, _ in cells]
        if len(found := _core.removable_levels(codes, sizes, marked.marks)[1]):
            fates[counts] = found
    return fates


def count(fates: NDArray[np.uint8]) -> Removed:
    singletons = int(np.count_nonzero(fates == _SINGLETON))
    return Removed(singletons, int(np.count_nonzero(fates)) - singletons)


def _with_constants(spec: Spec) -> list[Any]:
    return [term for term in spec.schema.absorbed if term.has_intercept]


def _codes(spec: Spec, design: Design) -> list[NDArray[Any]]:
    return [term.parts_in(design)[0].codes for term in _with_constants(spec)]


def _of_chunk(spec: Spec, chunk: Chunk) -> list[_Marked]:
    return [_marked(spec, chunk.arrays, chunk.arrays.counts())]


def _marked(spec: Spec, arrays: RowArrays, counts: Mask) -> _Marked:
    marks = np.zeros(len(counts), np.uint8)
    family = spec.family
    if unknown := family._estimated():  # the sides are the same for every shape
        family = family._knowing(**dict.fromkeys(unknown, 1.5))
    sides = _core.perfect_sides(family._native(), spec.link._native())
    if any(sides):
        observed = arrays.observed(spec.family)
        for edge, side in enumerate(sides):
            if side:
                marks |= (observed == edge) * np.uint8(_SEEKS_HIGH if side > 0 else _SEEKS_LOW)
    if arrays.frequencies is not None and not spec.is_sampled:
        marks |= (arrays.frequencies > 1) * np.uint8(_REPEATED)
    rows = slice(None) if counts.all() else counts
    return _Marked([codes[rows] for codes in _codes(spec, arrays.design)], marks[rows])


def _joined(pieces: Any) -> NDArray[Any]:
    return np.asarray(pieces[0] if len(pieces) == 1 else np.concatenate(pieces))


def _in_levels(spec: Spec, kept: list[Mask], chunk: Chunk) -> RowArrays:
    keep = chunk.arrays.keep
    for own, codes in zip(kept, _codes(spec, chunk.arrays.design), strict=True):
        if not own.all():
            keep = both(keep, own.take(codes, mode="clip"))  # a dropped row may have any code
    return chunk.arrays._replace(keep=keep)
