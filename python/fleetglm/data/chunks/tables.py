"""A chunk's raw columns, in the one form that they take whichever library read them."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, MutableSequence, Sequence
from functools import partial, reduce
from itertools import chain
from typing import Any, TypeAlias

import numpy as np
import pandas as pd
import pyarrow as pa
from numpy.typing import NDArray

from fleetglm import _core
from fleetglm.base.messages import row_at
from fleetglm.data.column_types import ColumnType, cast
from fleetglm.data.columns import Column, Labels, factorize, floats_would_round, recode
from fleetglm.data.frames import Frame, length_of
from fleetglm.data.levels import mixed_types, united_levels

Table: TypeAlias = dict[str, Column]


def read(chunk: Any, names: Iterable[str], text: Collection[str] = ()) -> Table:
    """`text` names the columns that are coded only because their reader chose to."""
    frame = Frame(chunk)
    table = {name: frame.column(name) for name in names}
    for name, column in table.items():
        if name in text and isinstance(column, Labels):
            table[name] = column._replace(kind="text")
    return table


def length(table: Table) -> int:
    return length_of(next(iter(table.values())))


def size(table: Table) -> int:
    return sum((x.codes if isinstance(x, Labels) else x).nbytes for x in table.values())


def view(table: Table, start: int, stop: int) -> Table:
    return _mapped(table, lambda values: values[start:stop])


def take(table: Table, rows: NDArray[np.intp]) -> Table:
    # The mode spares a check of the rows, and a second copy.
    return _mapped(table, lambda x: x.take(rows, out=_empty(len(rows), x.dtype), mode="clip"))


def copy(table: Table) -> Table:
    return _mapped(table, lambda values: _stacked([values]))


def _mapped(table: Table, change: Callable[[NDArray[Any]], NDArray[Any]]) -> Table:
    return {
        name: x._replace(codes=change(x.codes)) if isinstance(x, Labels) else change(x)
        for name, x in table.items()
    }


def _empty(n_rows: int, dtype: np.dtype[Any]) -> NDArray[Any]:
    """Arrow's pool reuses its pages. numpy would have new ones mapped for each chunk."""
    return np.frombuffer(pa.allocate_buffer(n_rows * dtype.itemsize), dtype)


def _stacked(arrays: Sequence[NDArray[Any]]) -> NDArray[Any]:
    dtype = np.result_type(*{x.dtype for x in arrays})
    return np.concatenate(arrays, out=_empty(sum(map(len, arrays)), dtype))


def concatenate(pieces: MutableSequence[Table]) -> Table:
    """Empties the pieces column by column, so that the rows are never held twice."""
    names = list(pieces[0])
    whole = {name: _joined([piece.pop(name) for piece in pieces], name) for name in names}
    pieces.clear()
    return whole


def _joined(columns: Sequence[Column], name: str) -> Column:
    arrays = [x for x in columns if not isinstance(x, Labels)]
    if len(arrays) == len(columns) and len({x.dtype == bool for x in arrays}) == 1:
        is_exact = len({x.dtype for x in arrays}) == 1 or not any(map(floats_would_round, arrays))
        if is_exact:
            return _stacked(arrays)
    labelled = [factorize(column) for column in columns]
    # A chunk in which every value is missing says nothing about the type.
    telling = [x for x in labelled if x.codes.max(initial=-1) >= 0] or labelled[:1]
    kinds, zone = {x.kind for x in telling}, telling[0].zone
    types = {frozenset(map(_type_of, x.levels[:1])) for x in telling}
    if len(types) > 1 and kinds != {"number"} and kinds - {"declared", "category"}:
        raise mixed_types(name)
    if any(x.zone != zone for x in telling):
        labelled = [
            factorize(cast(x, ColumnType("date", zone=zone), name, row_at)) for x in labelled
        ]
        telling = labelled
    kind = kinds.pop() if len(kinds) == 1 else "category"
    if kind == "declared":
        levels = reduce(partial(united_levels, declared=True), (x.levels for x in telling))
    else:
        levels = tuple(dict.fromkeys(chain.from_iterable(x.levels for x in telling)))
    place = {level: code for code, level in enumerate(levels)}
    codes = [
        recode(x.codes, np.array([place.get(level, -1) for level in x.levels], np.intp))
        for x in labelled
    ]
    return Labels(np.concatenate(codes), levels, kind, zone)


def _type_of(level: object) -> type:
    return float if type(level) is int else type(level)


def checksum(table: Table, names: Sequence[str], copy_to: Mapping[str, NDArray[Any]] = {}) -> int:
    """A sum over the rows, so it depends neither on their order nor on how they are cut."""
    return _core.checksum([_as_numbers(table[x]) for x in names], [copy_to.get(x) for x in names])


def same_checksum(first: int, second: int) -> bool:
    return (first - second) % 2**64 == 0


def same_rows(first: Table, second: Table, names: Iterable[str]) -> bool:
    return all(np.array_equal(_bits(first[name]), _bits(second[name])) for name in names)


def in_order_of(table: Table, model: Table, names: Sequence[str]) -> Table:
    """The rows, moved to where `model` has their values in `names`. Equal rows may swap."""
    ours, theirs = (np.lexsort([_bits(x[name]) for name in names]) for x in (table, model))
    rows = np.empty_like(ours)
    rows[theirs] = ours
    return take(table, rows)


def _as_numbers(column: Column) -> NDArray[Any]:
    return _bits(column).view(np.float64) if isinstance(column, Labels) else column


def _bits(column: Column) -> NDArray[np.uint64]:
    if not isinstance(column, Labels):
        return column.astype(np.float64, copy=False).view(np.uint64)
    if any(isinstance(level, str) for level in column.levels):
        by_level = pd.util.hash_array(np.array(column.levels, object), categorize=False)
    else:
        by_level = _bits(np.array(column.levels, np.float64))
    bits: NDArray[np.uint64] = np.append(by_level, _bits(np.array([np.nan])))[column.codes]
    return bits
