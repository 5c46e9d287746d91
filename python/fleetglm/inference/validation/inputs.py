"""The data of a comparison, a chunk at a time, and the values that are given for its rows."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from typing import Any

import numpy as np

from fleetglm.base.arguments import is_number
from fleetglm.base.arrays import Floats
from fleetglm.base.messages import show, show_some
from fleetglm.data.checks import INFINITE_ADVICE, check_index
from fleetglm.data.columns import Column, Labels, read_column, take
from fleetglm.data.frames import Frame, as_table, length_of
from fleetglm.data.sources import Source, as_source
from fleetglm.data.sources.base import Reading, frame_length
from fleetglm.data.values import to_numbers
from fleetglm.design.formula.keys import Key
from fleetglm.design.formula.needs import possible_columns
from fleetglm.design.matrix import named_columns
from fleetglm.errors import DataError


class Chunk:
    """`start` is the number of its first row, or None if it is the whole of the data."""

    def __init__(self, table: Any, start: int | None) -> None:
        self.table, self.start = table, start
        if named_columns(table) is not None:
            self.frame = Frame(table)
        else:  # the matrix of an array model
            self.frame = Frame({"": np.broadcast_to(0.0, np.shape(table)[0])})

    def refuse(self, label: str, values: Floats, bad: Any, advice: str) -> None:
        if bad.any():
            row = int(bad.argmax())
            raise DataError(f"{label} is {values[row]:g} in {self.frame.row(row)}. {advice}")

    def check_sizes(self, label: str, values: Floats) -> Floats:
        bad = (values < 0) | (values == np.inf)
        self.refuse(label, values, bad, f"It must be finite, and not negative. {INFINITE_ADVICE}")
        return values


class Data:
    """A table in memory, or a source of chunks."""

    def __init__(self, data: Any) -> None:
        self.source: Source | None = None if isinstance(data, np.ndarray) else as_source(data)
        self._table = data if self.source else as_table(data, lambda: list(data.keys()))
        if not (self.source or hasattr(self._table, "shape") or hasattr(self._table, "__len__")):
            raise DataError(f"The data must be a table, a matrix or a file, not {show(data)}.")

    def names(self, wanted: Collection[str]) -> Collection[str]:
        if self.source is not None:
            return self.source.names(wanted)
        return [name for name, _ in named_columns(self._table) or ()]

    def chunks(self, columns: Sequence[str], reading: Reading) -> Iterator[Chunk]:
        if self.source is None:
            yield Chunk(self._table, None)
            return
        start = 0
        for table in self.source.chunks(columns, reading):
            yield Chunk(table, start)
            start += frame_length(table)


class Given:
    """A column's name, an expression, one number, or a value for each row."""

    def __init__(self, label: str, given: Any, data: Data) -> None:
        self.label, self._given, self._source = label, given, data.source
        self._key: Key | None = None
        self._array: Column | None = None
        if isinstance(given, str):
            self._key = Key.of(given, label, data.names(possible_columns(given)), {})
        elif self._source is not None and not is_number(given):
            if not self._source.keeps_order():
                raise DataError(
                    f"The rows of {self._source.label} may come in any order, so {label} cannot "
                    "be matched with them by position. Give it as a column."
                )
            self._array = read_column(given, label)

    @property
    def columns(self) -> list[str]:
        return self._key.node.columns() if self._key else []

    @property
    def is_column(self) -> bool:
        return self._key is not None and self._key.is_plain

    def values(self, chunk: Chunk) -> Column:
        if self._key is not None:
            return self._key.ids(chunk.frame, chunk.start is None)
        if is_number(self._given):
            return np.broadcast_to(float(self._given), chunk.frame.n_rows)
        if self._array is None or chunk.start is None:
            check_index({"data": chunk.table, self.label: self._given})
            return chunk.frame.beside(self._given, self.label)
        stop = chunk.start + chunk.frame.n_rows
        if stop > length_of(self._array):
            raise self._wrong_length(self._array, "more")
        return take(self._array, np.arange(chunk.start, stop))

    def numbers(self, chunk: Chunk, outcomes: Sequence[Any] | None = None) -> Floats:
        """Labels become their places among `outcomes`."""
        column = self.values(chunk)
        is_text = isinstance(column, Labels) and column.kind not in ("bool", "number")
        if outcomes and isinstance(column, Labels) and is_text:
            return self._coded(column, outcomes, chunk)
        try:
            values = np.asarray(to_numbers(column, self.label, chunk.frame.row), dtype=np.float64)
        except DataError as error:
            if self.label == "actual":
                error.args = (f"{error} For labels, name the event, as in actual='y == \"yes\"'.",)
            raise
        chunk.refuse(self.label, values, np.isinf(values), INFINITE_ADVICE)
        return values

    def check_length(self, n_rows: int) -> None:
        if self._array is not None and length_of(self._array) != n_rows:
            raise self._wrong_length(self._array, f"{n_rows:,}")

    def _coded(self, column: Labels, outcomes: Sequence[Any], chunk: Chunk) -> Floats:
        places = [outcomes.index(x) if x in outcomes else -1 for x in column.levels]
        values: Floats = np.array([*places, np.nan])[column.codes]
        if (unknown := values < 0).any():
            row = int(unknown.argmax())
            raise DataError(
                f"{self.label} is {show(column.levels[column.codes[row]])} in "
                f"{chunk.frame.row(row)}, but the fits know only {show_some(outcomes)}. Recode it."
            )
        return values

    def _wrong_length(self, array: Column, n_rows: str) -> DataError:
        return DataError(
            f"{self.label} has {length_of(array):,} values, but the data has {n_rows} rows. Give "
            "one value for each row."
        )
