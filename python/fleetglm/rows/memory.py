"""Rows that are all in memory."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from fleetglm import _core, families
from fleetglm.base.arrays import Mask, Positions, both
from fleetglm.design.gaps import complete_rows
from fleetglm.errors import DataError
from fleetglm.families import Family
from fleetglm.rows.base import Change, Chunk, RowArrays, Rows, Selector, no_weight
from fleetglm.rows.origin import Origin

T = TypeVar("T")
_UNWATCHED = Origin(())
_LEAST_SAVING = 3  # a factor in the rows


class MemoryRows:
    """Views of the caller's arrays. `weighty` marks the rows of positive weight, if not all.

    Unless the design `is_checked`, it may have gaps, and `missing` says what to do about them.
    """

    __slots__ = (
        "arrays",
        "index",
        "is_checked",
        "missing",
        "n_dropped",
        "origin",
        "source",
        "weighty",
    )

    in_memory = True
    room = 1

    def __init__(
        self,
        arrays: RowArrays,
        weighty: Mask | None = None,
        n_dropped: int = 0,
        index: Any = None,
        missing: str = "drop",
        origin: Origin = _UNWATCHED,
        is_checked: bool = False,
    ) -> None:
        if n_dropped == arrays.design.n_rows:
            raise DataError(
                f"No rows are left: each of the {n_dropped:,} has a missing value. Pass "
                'missing="raise" to see where, then fill in or leave out that column.'
            )
        if weighty is not None and not both(arrays.keep, weighty).any():
            raise no_weight()
        self.arrays = arrays
        self.source = _core.Block(*arrays[:7])
        self.weighty = weighty
        self.n_dropped = n_dropped
        self.index = index
        self.missing = missing
        self.origin = origin
        self.is_checked = is_checked

    def __reduce__(self) -> tuple[Any, ...]:
        state = self.arrays, self.weighty, self.n_dropped, self.index, self.missing, self.origin
        return MemoryRows, (*state, self.is_checked)

    @property
    def n_rows(self) -> int:
        return self.arrays.design.n_rows

    def using(self, threads: int, shown: bool | None) -> MemoryRows:
        if self.origin is not _UNWATCHED:
            self.origin.check(threads)
        return self

    def together(self, tasks: Sequence[Callable[[Rows], T]]) -> list[T]:
        return [task(self) for task in tasks]

    def solver_threads(self, threads: int) -> int:
        return threads

    def some(self, count: int) -> MemoryRows | None:
        return drawn_from(self.arrays, count) if _LEAST_SAVING * count <= self.n_rows else None

    def copy_in_memory(self) -> None:
        return None

    def column_names(self, wanted: Sequence[str]) -> Collection[str] | None:
        return self.origin.column_names(wanted)

    def fix_order(self) -> None:
        return None

    def block_positions(self) -> list[NDArray[np.int32]]:
        return [part.positions for part in self.arrays.design.block_parts()]

    def source_after(self, change: Callable[[RowArrays], RowArrays]) -> _core.Block:
        arrays = change(self.arrays)
        return self.source if arrays is self.arrays else arrays.block()

    def select(self, select: Selector, columns: Sequence[str]) -> _core.Block:
        return self.whole("").among(select).block()

    def through(self, change: Change) -> MemoryRows:
        state = self.weighty, self.n_dropped, self.index, self.missing, self.origin
        return MemoryRows(change(self.whole("")), *state, self.is_checked)

    def take(self, rows: Positions) -> MemoryRows:
        """A copy, as a model of these rows alone would hold them."""
        arrays = self.arrays.take(rows)
        weighty, index = (None if x is None else x[rows] for x in (self.weighty, self.index))
        n_dropped = 0 if arrays.keep is None else int(np.count_nonzero(~arrays.keep))
        return MemoryRows(arrays, weighty, n_dropped, index, "drop", self.origin.take(rows))

    def without_missing(self, names: Sequence[str]) -> MemoryRows:
        design, before = self.arrays.design, self.arrays.keep
        if self.is_checked:
            return self
        keep = complete_rows(design, names, before, self.index, self.missing)
        if keep is None or keep is before:
            return self
        n_before = design.n_rows if before is None else np.count_nonzero(before)
        n_dropped = self.n_dropped + int(n_before - np.count_nonzero(keep))
        arrays = self.arrays._replace(keep=keep)
        return MemoryRows(arrays, self.weighty, n_dropped, self.index, self.missing, self.origin)

    def seal(self, fingerprint: int, family: Family, threads: int) -> object:
        if self.weighty is None:
            return fingerprint
        # Rows of weight zero are no part of the fit, yet they have fitted values and residuals.
        idle = both(self.arrays.keep, ~self.weighty)
        if not idle.any():
            return fingerprint
        arrays = self.arrays
        response = arrays.response if family._one_mean else None  # any other is a copy
        block = _core.Block(arrays.design, response, offset=arrays.offset, keep=idle)
        return fingerprint, _core.fingerprint(block, families.Gaussian()._native(), threads)

    def whole(self, what: str) -> Chunk:
        return Chunk(self.arrays, self.source, self.origin, 0)

    def fold(
        self,
        compute: Callable[[Chunk], T],
        combine: Callable[[T, T], T],
        columns: Sequence[str] = (),
    ) -> T:
        return compute(self.whole(""))


def drawn_from(arrays: RowArrays, count: int) -> MemoryRows | None:
    """Always the same ones, of the rows that count."""
    counted = np.flatnonzero(arrays.counts())
    rows = np.random.default_rng(0).choice(counted, min(count, len(counted)), replace=False)
    return MemoryRows(arrays.take(np.sort(rows))) if len(rows) else None
