"""The rows that a model holds: all that `GLM` and `Fit` know of the data."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from typing import Any, NamedTuple, Protocol, TypeVar

import numpy as np
from numpy.typing import NDArray

from fleetglm import _core
from fleetglm.data.checks import Mask, both, complete_rows
from fleetglm.data.frames import Frame
from fleetglm.design.parts import Design
from fleetglm.errors import DataError

T = TypeVar("T")


class Rows(Protocol):
    """Which rows there are never changes, though the caller may overwrite their values."""

    @property
    def in_memory(self) -> bool:
        """Whether there are results for each row."""

    @property
    def data(self) -> Any:
        """The model's table, to be read through `Frame`. None for arrays and chunked rows."""

    @property
    def source(self) -> _core.Block | _core.Evaluator:
        """The rows, for the core."""

    @property
    def n_dropped(self) -> int:
        """How many rows were left out for missing values."""

    @property
    def index(self) -> Any:
        """The pandas index of the input, or None."""

    def column_names(self, wanted: Sequence[str]) -> Collection[str] | None:
        """Those of the table or source, or None for arrays. See `Source.names`."""

    def fix_order(self) -> None:
        """Makes every later pass give each row the same position."""

    def null_source(self) -> _core.Block | _core.Evaluator:
        """The same rows, with no column but the intercept, if there is one."""

    def source_of(self, block: Callable[[RowArrays], _core.Block]) -> _core.Block | _core.Evaluator:
        """The same rows, with each chunk's block made by `block`, which must pickle."""

    def without_missing(self, names: Sequence[str]) -> Rows:
        """These rows less those with NaN in the design, or `self` if there are none."""

    def seal(self, fingerprint: int, threads: int) -> object:
        """What `verify` needs, given the fingerprint of a fit that has just ended."""

    def verify(self, seal: object, threads: int) -> None:
        """Raises DataError if any value has changed since `seal`."""

    def per_row(self, compute: Callable[[_core.Block], T], names: Sequence[str]) -> T:
        """`compute` on every input row at once. Raises DataError unless `in_memory`."""

    def fold(
        self,
        compute: Callable[[Chunk], T],
        combine: Callable[[T, T], T],
        columns: Sequence[str] = (),
    ) -> T:
        """`compute` on each chunk, combined in row order. Both functions must pickle."""


class RowArrays(NamedTuple):
    """The arguments of `_core.Block`."""

    design: Design
    response: NDArray[Any] | None = None
    weights: NDArray[Any] | None = None
    frequencies: NDArray[Any] | None = None
    trials: NDArray[Any] | None = None
    offset: NDArray[Any] | None = None
    keep: Mask | None = None
    classes: int = 0

    def total_weights(self) -> NDArray[np.float64]:
        """Weights times frequencies times trials, and zero where a row is not kept."""
        total = np.ones(self.design.n_rows) if self.keep is None else self.keep.astype(np.float64)
        kept = True if self.keep is None else self.keep
        for factor in (self.weights, self.frequencies, self.trials):
            if factor is not None:
                np.multiply(total, factor, out=total, where=kept)
        return total


class Chunk(NamedTuple):
    """Consecutive input rows. `frame` holds their raw columns, and is None for an array model."""

    arrays: RowArrays
    block: _core.Block
    frame: Any
    first_row: int


def null_block(arrays: RowArrays) -> _core.Block:
    design = arrays.design
    empty = Design(design.n_rows, int(design.intercept), design.intercept)
    return _core.Block(*arrays._replace(design=empty))


def no_weight() -> DataError:
    return DataError(
        "No rows are left: every complete row has a weight (or a number of trials) of zero. Give "
        "some a positive weight."
    )


class MemoryRows:
    """Views of the caller's arrays. `weighty` marks the rows of positive weight, if not all."""

    __slots__ = ("_missing", "_weighty", "arrays", "data", "index", "n_dropped", "source")

    in_memory = True

    def __init__(
        self,
        arrays: RowArrays,
        weighty: Mask | None,
        n_dropped: int,
        index: Any,
        missing: str,
        data: Any = None,
    ) -> None:
        if n_dropped == arrays.design.n_rows:
            raise DataError(
                f"No rows are left: each of the {n_dropped:,} has a missing value. Pass "
                'missing="raise" to see where, then fill in or leave out that column.'
            )
        if weighty is not None and not both(arrays.keep, weighty).any():
            raise no_weight()
        self.arrays = arrays
        self.source = _core.Block(*arrays)
        self.n_dropped = n_dropped
        self.index = index
        self.data = data
        self._weighty = weighty
        self._missing = missing

    def __reduce__(self) -> tuple[Any, ...]:
        state = self.arrays, self._weighty, self.n_dropped, self.index, self._missing, self.data
        return MemoryRows, state

    def column_names(self, wanted: Sequence[str]) -> Collection[str] | None:
        if hasattr(type(self.data), "offer"):
            self.data.offer(wanted)
        return None if self.data is None else Frame(self.data).names

    def fix_order(self) -> None:
        return None

    def null_source(self) -> _core.Block:
        return null_block(self.arrays)

    def source_of(self, block: Callable[[RowArrays], _core.Block]) -> _core.Block:
        return block(self.arrays)

    def with_arrays(self, arrays: RowArrays) -> MemoryRows:
        """The same rows, with other values."""
        return MemoryRows(
            arrays, self._weighty, self.n_dropped, self.index, self._missing, self.data
        )

    def without_missing(self, names: Sequence[str]) -> MemoryRows:
        design, before = self.arrays.design, self.arrays.keep
        keep = complete_rows(design, names, before, self.index, self._missing)
        if keep is None or keep is before:
            return self
        n_before = design.n_rows if before is None else np.count_nonzero(before)
        n_dropped = self.n_dropped + int(n_before - np.count_nonzero(keep))
        arrays = self.arrays._replace(keep=keep)
        return MemoryRows(arrays, self._weighty, n_dropped, self.index, self._missing, self.data)

    def seal(self, fingerprint: int, threads: int) -> object:
        if self._weighty is None:
            return fingerprint
        # Rows of weight zero are no part of the fit, yet they have fitted values and residuals.
        idle = both(self.arrays.keep, ~self._weighty)
        if not idle.any():
            return fingerprint
        response = None if self.arrays.classes else self.arrays.response  # classes are a copy
        block = _core.Block(self.arrays.design, response, offset=self.arrays.offset, keep=idle)
        return fingerprint, _core.fingerprint(block, threads)

    def verify(self, seal: object, threads: int) -> None:
        try:
            unchanged = self.seal(_core.fingerprint(self.source, threads), threads) == seal
        except _core.NonFiniteError:
            unchanged = False
        if not unchanged:
            raise DataError(
                "The data has changed since the fit, which holds no copy of it. Fit again, or "
                "give the model a copy of any data that you mean to change."
            )

    def per_row(self, compute: Callable[[_core.Block], T], names: Sequence[str]) -> T:
        try:
            return compute(self.source)
        except _core.NonFiniteError:  # on a row of weight zero, which the fit never read
            return compute(self.without_missing(names).source)

    def fold(
        self,
        compute: Callable[[Chunk], T],
        combine: Callable[[T, T], T],
        columns: Sequence[str] = (),
    ) -> T:
        return compute(Chunk(self.arrays, self.source, self.data, 0))
