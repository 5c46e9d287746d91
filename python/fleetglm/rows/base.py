"""The rows that a model holds, wherever they are: all that `GLM` and `Fit` know of the data."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, NamedTuple, Protocol, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from fleetglm import _core
from fleetglm.base.arrays import Floats, Mask, Positions, both
from fleetglm.data.frames import Frame
from fleetglm.design.parts import Design
from fleetglm.errors import DataError
from fleetglm.families import Family
from fleetglm.rows.origin import Origin

T = TypeVar("T")
CoreRows: TypeAlias = _core.Block | _core.Evaluator
# Of a chunk: a mask of rows, or how many of each row's frequency.
Selector: TypeAlias = Callable[["Chunk"], Mask | Floats]
Change: TypeAlias = Callable[["Chunk"], "RowArrays"]


class RowArrays(NamedTuple):
    """The arguments of `_core.Block`, and the part of the offset that is an exposure's log.

    `frequencies` are the frequency weights or the sampling weights: a model never has both.
    """

    design: Design
    response: NDArray[Any] | None = None
    weights: NDArray[Any] | None = None
    frequencies: NDArray[Any] | None = None
    trials: NDArray[Any] | None = None
    offset: NDArray[Any] | None = None
    keep: Mask | None = None
    log_exposure: NDArray[Any] | None = None

    def block(self) -> _core.Block:
        return _core.Block(*self[:7])

    def null(self) -> RowArrays:
        """With no column but the intercept, if there is one or absorbed effects stand for it."""
        n_rows, _, intercept = self.design[:3]
        intercept |= any(part.absorbed and part.multiplier is None for part in self.design.coded)
        return self._replace(design=Design(n_rows, int(intercept), intercept))

    def in_blocks(self) -> RowArrays:
        design = self.design.in_blocks()
        return self if design is self.design else self._replace(design=design)

    def take(self, rows: Positions) -> RowArrays:
        others: list[Any] = [None if values is None else values[rows] for values in self[1:]]
        return RowArrays(self.design.take(rows), *others)

    def counts(self) -> Mask:
        """Whether each row is kept and has weight."""
        found = np.ones(self.design.n_rows, bool) if self.keep is None else self.keep.copy()
        for factor in (self.weights, self.frequencies, self.trials):
            if factor is not None:
                found &= factor > 0
        return found

    def total_weights(self) -> Floats:
        """Weights times frequencies times trials, and zero where a row is not kept."""
        return self._product(self.weights, self.frequencies, self.trials)

    def prior_weights(self) -> Floats:
        """The same, without the frequencies."""
        return self._product(self.weights, self.trials)

    def repeats(self) -> Floats:
        """How many observations each row stands for: zero if it does not count."""
        counts = self.counts()
        if self.frequencies is None:
            return counts.astype(np.float64)
        return np.where(counts, self.frequencies, 0).astype(np.float64, copy=False)

    def population(self, family: Family) -> Floats:
        """How many units each row stands for in an average.

        Its trials, frequency and sampling weight count, and its precision does not.
        """
        if family._takes_labels:
            return self.total_weights()
        return self.repeats()

    def exposures(self, rows: Positions) -> Floats:
        """Of rows that count: the exposure, or else the prior weights, times the frequencies."""
        if self.log_exposure is None:
            return self.total_weights()[rows]
        return np.asarray(np.exp(self.log_exposure[rows], dtype=np.float64) * self.repeats()[rows])

    def observed(self, family: Family) -> Floats:
        assert self.response is not None
        return family._observed(self.response, self.trials)

    def _product(self, *factors: NDArray[Any] | None) -> Floats:
        total = np.ones(self.design.n_rows) if self.keep is None else self.keep.astype(np.float64)
        kept = True if self.keep is None else self.keep
        for factor in factors:
            if factor is not None:
                np.multiply(total, factor, out=total, where=kept)
        return total


class Chunk(NamedTuple):
    """Consecutive input rows. `raw` has their columns, or is the origin of rows in memory."""

    arrays: RowArrays
    block: _core.Block
    raw: Origin | Mapping[str, Any]
    first_row: int

    def frame(self) -> Frame | None:
        """None for an array model."""
        return self.raw.frame() if isinstance(self.raw, Origin) else Frame(self.raw, self.first_row)

    def counted(self) -> Positions:
        return np.flatnonzero(self.arrays.counts())

    def changed(self, change: Change | None) -> Chunk:
        if change is None:
            return self
        arrays = change(self)
        return self._replace(arrays=arrays, block=arrays.block())

    def among(self, select: Selector) -> RowArrays:
        arrays, chosen = self.arrays, select(self)
        if chosen.dtype != bool:
            arrays = arrays._replace(frequencies=chosen)
        return arrays._replace(keep=both(arrays.keep, chosen > 0))


class Rows(Protocol):
    @property
    def in_memory(self) -> bool: ...

    @property
    def n_rows(self) -> float:
        """Infinite, unless they are in memory."""

    @property
    def source(self) -> CoreRows: ...

    @property
    def n_dropped(self) -> int:
        """How many rows were left out for missing values."""

    @property
    def index(self) -> Any:
        """The pandas index of the input, or None."""

    @property
    def room(self) -> int:
        """How many fits may share their passes, which is 1 where that would gain nothing."""

    def together(self, tasks: Sequence[Callable[[Rows], T]]) -> list[T]:
        """What each task makes of these rows. If they are read in chunks, tasks share the reads."""

    def solver_threads(self, threads: int) -> int:
        """What a fit that was given `threads` may use between passes."""

    def some(self, count: int) -> Rows | None:
        """Up to `count` rows in memory, drawn evenly; or None if that would save little."""

    def copy_in_memory(self) -> Rows | None:
        """Of rows in chunks that are so few that their sample has them all; otherwise None."""

    def using(self, threads: int, shown: bool | None) -> Rows:
        """The rows for a fit with these options. Raises DataError if the data has changed."""

    def column_names(self, wanted: Sequence[str]) -> Collection[str] | None:
        """Those of the table or source, or None for arrays. See `Source.names`."""

    def fix_order(self) -> None:
        """Makes every later pass give each row the same position."""

    def block_positions(self) -> list[NDArray[np.int32]]:
        """Those of the design's `block_parts`."""

    def source_after(self, change: Callable[[RowArrays], RowArrays]) -> CoreRows:
        """The `source` of the arrays that `change`, which must pickle, makes of these."""

    def select(self, select: Selector, columns: Sequence[str]) -> CoreRows:
        """Some of the rows. `select` must pickle, and may read these `columns`."""

    def through(self, change: Change) -> Rows:
        """With the arrays that `change`, which must pickle, makes of each chunk."""

    def without_missing(self, names: Sequence[str]) -> Rows:
        """These rows less those with NaN in the design, or `self` if there are none."""

    def seal(self, fingerprint: int, family: Family, threads: int) -> object:
        """A value that stays the same while the rows do, from the core's fingerprint of them."""

    def whole(self, what: str) -> Chunk:
        """Every row at once. Raises DataError unless they are in memory."""

    def fold(
        self,
        compute: Callable[[Chunk], T],
        combine: Callable[[T, T], T],
        columns: Sequence[str] = (),
    ) -> T:
        """`compute` on each chunk, combined in row order. Both functions must pickle."""


def current_seal(rows: Rows, family: Family, threads: int) -> object:
    """None for rows in chunks, as each pass checks the rows that it reads."""
    if not rows.in_memory:
        return None
    try:
        fingerprint = _core.fingerprint(rows.source, family._for_solver()[0], threads)
        return rows.seal(fingerprint, family, threads)
    except _core.NonFiniteError:
        return "not finite"


class SealedRows(NamedTuple):
    rows: Rows
    seal: object
    before_removal: Rows | None = None  # with those of the absorbed levels that were removed

    def verified(self, family: Family, threads: int) -> Rows:
        if current_seal(self.rows, family, threads) != self.seal:
            raise DataError(
                "The data has changed since the fit, which holds no copy of it. Fit again, or "
                "give the model a copy of any data that you mean to change."
            )
        return self.rows


def add_each(first: tuple[Any, ...], second: tuple[Any, ...]) -> tuple[Any, ...]:
    return tuple(a + b for a, b in zip(first, second, strict=True))


def no_weight() -> DataError:
    return DataError(
        "No rows are left: every complete row has a weight (or a number of trials) of zero. Give "
        "some a positive weight."
    )
