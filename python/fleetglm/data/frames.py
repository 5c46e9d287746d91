"""One view of a table in memory, whichever library holds it."""

from __future__ import annotations

import unicodedata
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

import numpy as np

from fleetglm.base.messages import nearest, row_at, show, show_some
from fleetglm.data.checks import check_index
from fleetglm.data.columns import Column, Labels, is_ordered, library_of, read_column
from fleetglm.errors import DataError, FormulaError


def unknown_column(name: str, columns: Collection[str]) -> str:
    hint = nearest(name, columns) or f" Its columns are {show_some(list(columns)) or 'none'}."
    return f"The data has no column {show(name)}.{hint}"


def fold(name: str) -> str:
    """A column's name, whatever its letter case and spacing."""
    return " ".join(unicodedata.normalize("NFC", name).casefold().split())


def length_of(column: Column) -> int:
    return len(column.codes if isinstance(column, Labels) else column)


def as_table(data: Any, wanted: Callable[[], Sequence[str]]) -> Any:
    """A dict of columns from records, or from one row as a dict or Series. Else `data` itself."""
    if isinstance(data, list | tuple) and data and all(isinstance(x, Mapping) for x in data):
        names = dict.fromkeys(name for record in data for name in record)
        return {name: [record.get(name) for record in data] for name in names}
    is_dict = isinstance(data, Mapping) and not hasattr(data, "tocsr")
    if is_dict or (hasattr(data, "iloc") and data.ndim == 1):
        present = [data[name] for name in wanted() if name in data]
        if present and all(np.isscalar(x) or not hasattr(x, "__len__") for x in present):
            return {name: [value] for name, value in data.items()}
    return data


class Frame:
    """Reads each column on first use. `first_row` numbers the rows of a chunk in messages.

    `read` has each input that has been read, as it was given and as a column.
    """

    def __init__(self, data: Any, first_row: int | None = None) -> None:
        self.index: Any = None
        self._first_row = first_row
        self._columns: dict[str, Column] = {}
        self._n_rows: int | None = None
        self._labelled: Any = None
        self.read: list[tuple[Any, Column]] = []
        library = library_of(data)
        keys: list[Any]
        if library == "pandas" and hasattr(data, "columns"):
            keys, self.index, self._n_rows = data.columns.tolist(), data.index, len(data)
        elif library == "polars" and hasattr(data, "height"):
            keys, self._n_rows = data.columns, data.height
        elif library == "pyarrow" and hasattr(data, "column_names"):
            keys, self._n_rows = data.column_names, data.num_rows
        elif isinstance(data, np.ndarray) and data.dtype.names and data.ndim == 1:
            keys, self._n_rows = list(data.dtype.names), len(data)
        elif isinstance(data, Mapping):
            keys = list(data)
        else:
            raise DataError(
                "The data must be a pandas or polars DataFrame, an Arrow table or a dict of "
                f"columns, not a {type(data).__name__}."
            )
        self._data = data
        self._keys = {str(key): key for key in keys}
        self._repeated: Collection[str] = ()
        if len(self._keys) < len(keys):
            self._repeated = {name for name, n in Counter(map(str, keys)).items() if n > 1}

    @property
    def names(self) -> Collection[str]:
        return self._keys.keys()

    @property
    def n_rows(self) -> int:
        """For a dict, the length of the first column that was read, or else of its first."""
        if self._n_rows is None and self._keys:
            self.column(next(iter(self._keys)))
        return self._n_rows or 0

    def column(self, name: str) -> Column:
        if name not in self._columns:
            if name not in self._keys:
                raise FormulaError(unknown_column(name, self.names))
            if name in self._repeated:
                raise DataError(f"The data has several columns named {show(name)}. Rename them.")
            values = self._data[self._keys[name]]
            if isinstance(self._data, Mapping):
                self._columns[name] = self.beside(values, name)
            else:
                self._columns[name] = read_column(values, name)
                self.read.append((values, self._columns[name]))
        return self._columns[name]

    def is_ordered(self, name: str) -> bool:
        return is_ordered(self._data[self._keys[name]])

    def columns_read(self) -> Mapping[str, Column]:
        return self._columns

    def beside(self, values: Any, name: str) -> Column:
        """Read values that are held apart from the table, but must match it row for row."""
        column = read_column(values, name)
        self.read.append((values, column))
        if self._n_rows is None:
            self._n_rows = length_of(column)
        if length_of(column) != self._n_rows:
            raise DataError(
                f'"{name}" has {length_of(column)} values, but the data has {self._n_rows} rows. '
                "Give one value for each row."
            )
        if library_of(values) == "pandas" and hasattr(values, "index"):
            if self.index is None:
                if isinstance(self._data, Mapping):
                    self.index = values.index
                self._labelled = check_index({name: values}, self._labelled)
            elif not values.index.equals(self.index):
                raise DataError(
                    f'The index of "{name}" differs from that of the data, so their rows may not '
                    "match. Use .reindex(data.index) to match them by label, or .to_numpy() to "
                    "match them by position."
                )
        return column

    def row(self, position: int) -> str:
        """A row by its position from 0, and by its index label where that differs."""
        if self._first_row is not None:
            return row_at(self._first_row + position)
        if self.index is None or str(self.index[position]) == str(position):
            return row_at(position)
        return f"{row_at(position)} (index {show(self.index[position])})"
