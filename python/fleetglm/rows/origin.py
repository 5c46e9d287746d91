"""The caller's data. A model views some and has computed from the rest, so it must not change."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from numpy.typing import NDArray

from fleetglm import _core
from fleetglm.base.arrays import Positions
from fleetglm.data.checks import check_index
from fleetglm.data.columns import Column, Labels, read_column, take
from fleetglm.data.frames import Frame
from fleetglm.errors import DataError


class Origin:
    """`views` are the arrays through which an edit would reach the model, or would show.

    Holding what they came from makes pandas copy a frame before it edits one. `labelled` is the
    name and index that later Series are checked against.
    """

    def __init__(
        self, views: Sequence[NDArray[Any]], owners: Any = None, labelled: Any = None
    ) -> None:
        self._views, self._owners, self._labelled = views, owners, labelled
        self._digests = [_core.digest(view) for view in views]

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_owners": None}

    def check(self, threads: int) -> None:
        if [_core.digest(view, threads=threads) for view in self._views] != self._digests:
            raise changed_since_built()

    def column_names(self, wanted: Sequence[str]) -> Collection[str] | None:
        return None

    def frame(self, just_checked: bool = False) -> Frame | None:
        """The table, once it is certain that its rows are still the model's."""
        return None

    def beside(self, values: Any, name: str) -> Column:
        """Values that are given for each row."""
        check_index({name: values}, self._labelled)
        return read_column(values, name)

    def take(self, rows: Positions) -> Origin:
        return Origin(())


class TableOrigin(Origin):
    """`frame` has read the model's columns from `data`, which `is_private` if we alone hold it."""

    def __init__(self, data: Any, frame: Frame, is_private: bool = False) -> None:
        read = [] if is_private else frame.read
        views = [_array(x) for _, x in read if not isinstance(x, Labels) or x.kind != "text"]
        super().__init__(views, [given for given, _ in read])
        known = self._known()
        columns = {} if is_private else frame.columns_read()
        self.data, self._marks = data, {name: _mark(x, known) for name, x in columns.items()}

    def column_names(self, wanted: Sequence[str]) -> Collection[str]:
        if hasattr(type(self.data), "offer"):
            self.data.offer(wanted)
        return Frame(self.data).names

    def frame(self, just_checked: bool = False) -> Frame:
        frame, known = Frame(self.data), self._known() if just_checked else {}
        for name, mark in self._marks.items():
            if name not in frame.names or _mark(frame.column(name), known) != mark:
                raise changed_since_built()
        return frame

    def beside(self, values: Any, name: str) -> Column:
        return self.frame().beside(values, name)

    def take(self, rows: Positions) -> Origin:
        return TableOrigin(_SomeRows(self, rows), Frame({}))

    def _known(self) -> dict[Any, int]:
        return dict(zip(map(_place, self._views), self._digests, strict=True))


def _place(array: NDArray[Any]) -> tuple[Any, ...]:
    return array.__array_interface__["data"][0], array.shape, array.strides, array.dtype


def _array(column: Column) -> NDArray[Any]:
    return column.codes if isinstance(column, Labels) else column


def _mark(column: Column, known: Mapping[Any, int]) -> tuple[int, Any]:
    digest = known.get(_place(_array(column))) or _core.digest(_array(column))
    return digest, column.levels if isinstance(column, Labels) else None


class _SomeRows(Mapping[str, Column]):
    """Rows of a table, each of whose columns is read only when it is asked for."""

    def __init__(self, origin: TableOrigin, rows: Positions) -> None:
        self._origin, self._rows = origin, rows

    @cached_property
    def _frame(self) -> Frame:
        return self._origin.frame()

    def __getitem__(self, name: str) -> Column:
        if name not in self._frame.names:
            raise KeyError(name)
        return take(self._frame.column(name), self._rows)

    def __iter__(self) -> Iterator[str]:
        return iter(self._frame.names)

    def __len__(self) -> int:
        return len(self._frame.names)


def changed_since_built() -> DataError:
    return DataError(
        "The data has changed since the model was built, and the model holds no copy of it. Build "
        "it again, or give it a copy of any data that you mean to change."
    )
