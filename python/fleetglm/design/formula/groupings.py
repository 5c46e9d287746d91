"""The combinations of labels that occur in some columns, in arrays, as there may be millions."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from fleetglm.base.arrays import Mask
from fleetglm.data.columns import EXACT_INTEGERS, Column, Kind, Labels, Level, factorize, take
from fleetglm.data.levels import in_order, mixed_types, positions, united_levels

Codes = NDArray[np.int32]

_SMALL_TABLE = 1 << 16
_TABLE_PER_ENTRY = 8  # a table with more slots than this for each entry gives way to hashing
_MOST_CELLS = 1 << 62


@dataclass(frozen=True, eq=False)
class Alphabet:
    """One column's labels in their order: an array if it held whole numbers, and else a tuple."""

    labels: NDArray[np.int64] | tuple[Level, ...]
    kind: Kind = "number"

    def __reduce__(self) -> tuple[Any, ...]:
        return Alphabet, (self.labels, self.kind)

    def __len__(self) -> int:
        return len(self.labels)

    @property
    def levels(self) -> tuple[Level, ...]:
        return self.labels if isinstance(self.labels, tuple) else tuple(self.labels.tolist())

    def level(self, place: int) -> Level:
        return self.labels[place] if isinstance(self.labels, tuple) else int(self.labels[place])

    def take(self, places: NDArray[Any]) -> Alphabet:
        if isinstance(self.labels, tuple):
            return replace(self, labels=tuple(map(self.labels.__getitem__, places.tolist())))
        return replace(self, labels=self.labels[places])

    def places(self, column: Column, name: str) -> Codes:
        """Of each row's label, or -1."""
        if not isinstance(self.labels, tuple) and (whole := _whole(column)) is not None:
            return self._finder.places(whole)
        labels = factorize(column)
        if isinstance(self.labels, tuple) and labels.levels == self.labels:
            return labels.codes.astype(np.int32, copy=False)
        found = np.array([*positions(labels.levels, self._place_of, name), -1], np.int32)
        return np.asarray(found[labels.codes])

    @cached_property
    def _finder(self) -> _Finder:
        return _Finder(np.asarray(self.labels))

    @cached_property
    def _place_of(self) -> dict[Level, int]:
        return {level: place for place, level in enumerate(self.levels)}

    @property
    def _holds_text(self) -> bool:
        return self.kind != "number" and any(isinstance(level, str) for level in self.labels)


@dataclass(frozen=True, eq=False)
class Grouping:
    """`cells[k]` has each level's place in the k-th alphabet. The first column varies slowest."""

    alphabets: tuple[Alphabet, ...]
    cells: tuple[Codes, ...]

    def __reduce__(self) -> tuple[Any, ...]:
        return Grouping, (self.alphabets, self.cells)

    def __len__(self) -> int:
        return len(self.cells[0])

    @classmethod
    def of(cls, columns: Sequence[Column], rows: Mask | None) -> tuple[Grouping, Codes]:
        """That of these rows, which miss no label, and the level of each of them."""
        coded = [_Coded.of(x if rows is None else take(x, rows)) for x in columns]
        return cls._of_coded(coded)

    @classmethod
    def _of_coded(cls, columns: Sequence[_Coded]) -> tuple[Grouping, Codes]:
        codes, cells = _combined([x.codes for x in columns], [x.size for x in columns])
        pairs = [column.alphabet_of(own) for column, own in zip(columns, cells, strict=True)]
        return cls(tuple(x for x, _ in pairs), tuple(x for _, x in pairs)), codes

    @classmethod
    def united(cls, parts: Sequence[Grouping], name: str) -> Grouping:
        if len(parts) == 1:
            return parts[0]
        columns = []
        for k in range(len(parts[0].cells)):
            alphabet = _united([x.alphabets[k] for x in parts], name)
            places = (_moved(x.alphabets[k], alphabet)[x.cells[k]] for x in parts)
            columns.append(_Coded(np.concatenate(list(places)), len(alphabet), alphabet))
        return cls._of_coded(columns)[0]

    def without_unused(self) -> Grouping:
        """Declared labels that no level has are kept only to order those of other chunks."""
        pairs = [_ranked(x, len(y)) for x, y in zip(self.cells, self.alphabets, strict=True)]
        alphabets = (
            own if len(used) == len(own) else own.take(used)
            for own, (_, used) in zip(self.alphabets, pairs, strict=True)
        )
        return Grouping(tuple(alphabets), tuple(cells for cells, _ in pairs))

    def codes(self, columns: Sequence[Column], names: Sequence[str]) -> Codes:
        """Each row's level, or -1 if it has none of these."""
        each = zip(self.alphabets, columns, names, strict=True)
        codes, *others = (alphabet.places(column, name) for alphabet, column, name in each)
        for places, alphabet, finder in zip(others, self.alphabets[1:], self._finders, strict=True):
            pairs = codes.astype(np.int64) * len(alphabet) + places
            if places.min(initial=0) < 0:
                pairs[places < 0] = -1
            codes = finder.places(pairs)
        return codes

    def labels_of(self, level: int) -> list[Level]:
        return [x.level(cells[level]) for x, cells in zip(self.alphabets, self.cells, strict=True)]

    def index(self, names: Sequence[str]) -> Any:
        each: Any = [pd.Index(x.labels, tupleize_cols=False) for x in self.alphabets]
        if len(each) == 1:
            return each[0].rename(names[0]).copy(deep=True)
        cells: Any = self.cells
        return pd.MultiIndex(each, cells, names=list(names), verify_integrity=False, copy=True)

    @cached_property
    def _finders(self) -> list[_Finder]:
        """For each column after the first, of its pairs with the combinations before it."""
        finders, codes = [], self.cells[0]
        for alphabet, cells in zip(self.alphabets[1:], self.cells[1:], strict=True):
            pairs, inverse = np.unique(
                codes.astype(np.int64) * len(alphabet) + cells, return_inverse=True
            )
            finders.append(_Finder(pairs))
            codes = inverse.astype(np.int32)
        return finders


@dataclass(frozen=True, eq=False)
class SeenGroups:
    """What some chunks show. Uniting costs as much as the levels, so small parts wait."""

    parts: tuple[Grouping, ...]

    def merge(self, later: SeenGroups, label: str) -> SeenGroups:
        first, *others = parts = self.parts + later.parts
        if sum(map(_size, others)) < _size(first):
            return SeenGroups(parts)
        return SeenGroups((Grouping.united(parts, label),))


def _size(grouping: Grouping) -> int:
    return len(grouping) + sum(map(len, grouping.alphabets))


class _Coded(NamedTuple):
    """Codes below `size`, which index the `alphabet`, or else count whole numbers from `low`."""

    codes: NDArray[Any]
    size: int
    alphabet: Alphabet | None = None
    low: int = 0

    @classmethod
    def of(cls, column: Column) -> _Coded:
        if (whole := _whole(column)) is not None:
            low, high = int(whole.min()), int(whole.max())
            if not _suits_table(high - low + 1, len(whole)):
                codes, distinct = pd.factorize(whole, sort=True)
                return cls(codes, len(distinct), Alphabet(distinct.astype(np.int64)))
            low = 0 if 0 <= low <= (high - low) // 4 + 1 else low  # which saves a subtraction
            codes = np.subtract(whole, low, dtype=np.int64) if low else whole
            return cls(codes, high - low + 1, None, low)
        codes, levels, kind, _ = factorize(column)
        if kind != "declared":
            order = in_order(list(range(len(levels))), levels, kind)
            codes, levels = np.argsort(order)[codes], tuple(map(levels.__getitem__, order))
        return cls(codes, len(levels), Alphabet(levels, kind))

    def alphabet_of(self, cells: NDArray[Any]) -> tuple[Alphabet, Codes]:
        """With the places in it of these codes."""
        if self.alphabet is not None:
            return self.alphabet, cells.astype(np.int32)
        places, used = _ranked(cells, self.size)
        return Alphabet(used + self.low), places


class _Finder:
    """The places of whole numbers among some that are distinct and in order."""

    def __init__(self, known: NDArray[Any]) -> None:
        self._low, self._high = int(known[0]), int(known[-1])
        self._table: Codes | None = None
        if _suits_table(self._high - self._low + 1, len(known)):
            self._table = np.full(self._high - self._low + 2, -1, np.int32)
            self._table[known - self._low] = np.arange(len(known))
        else:
            self._index = pd.Index(known)

    def places(self, numbers: NDArray[Any]) -> Codes:
        if self._table is None:
            return np.asarray(self._index.get_indexer(pd.Index(numbers.astype(np.int64))), np.int32)
        steps = np.subtract(numbers, self._low, dtype=np.int64)
        if len(numbers) and not self._low <= int(numbers.min()) <= int(numbers.max()) <= self._high:
            wide = numbers.astype(np.int64, copy=False)
            steps[(wide < self._low) | (wide > self._high)] = -1
        return np.asarray(self._table.take(steps))


def _suits_table(size: int, n_entries: int) -> bool:
    return size <= _SMALL_TABLE + _TABLE_PER_ENTRY * n_entries


def _whole(column: Column) -> NDArray[Any] | None:
    """The column as integers, if it holds nothing else."""
    if isinstance(column, Labels) or column.dtype.kind == "b":
        return None
    if column.dtype.kind != "f":
        return column
    exact = EXACT_INTEGERS if column.dtype == np.float64 else 2**24
    if not -exact < column.min(initial=0) <= column.max(initial=0) < exact:
        return None
    whole = column.astype(np.int64)
    return whole if np.array_equal(whole, column) else None


def _ranked(codes: NDArray[Any], size: int) -> tuple[Codes, NDArray[np.int64]]:
    """Each code's place among those that occur, and those."""
    if not _suits_table(size, len(codes)):
        places, used = pd.factorize(codes, sort=True)
        return places.astype(np.int32), used.astype(np.int64)
    is_used = np.zeros(size, bool)
    is_used[codes] = True
    used = np.flatnonzero(is_used).astype(np.int64, copy=False)
    if len(used) == size:
        return codes.astype(np.int32), used
    table = np.empty(size, np.int32)
    table[used] = np.arange(len(used))
    return table.take(codes, mode="clip"), used


def _combined(
    columns: Sequence[NDArray[Any]], sizes: Sequence[int]
) -> tuple[Codes, list[NDArray[Any]]]:
    """Each row's place among the combinations that occur, and each column's codes in those."""
    if len(columns) == 1:
        codes, used = _ranked(columns[0], sizes[0])
        return codes, [used]
    first, cells, size = columns[0], None, sizes[0]
    if len(columns) > 2 or size * sizes[-1] > _MOST_CELLS:
        first, cells = _combined(columns[:-1], sizes[:-1])
        size = len(cells[0])
    pairs = np.multiply(first, sizes[-1], dtype=np.int64)
    pairs += columns[-1]
    codes, used = _ranked(pairs, size * sizes[-1])
    before, last = np.divmod(used, sizes[-1])
    return codes, [*([before] if cells is None else (x[before] for x in cells)), last]


def _united(alphabets: Sequence[Alphabet], name: str) -> Alphabet:
    if not any(isinstance(x.labels, tuple) for x in alphabets):
        return Alphabet(np.unique(np.concatenate([np.asarray(x.labels) for x in alphabets])))
    if len({x._holds_text for x in alphabets}) > 1:
        raise mixed_types(name)
    kind = alphabets[0].kind if len({x.kind for x in alphabets}) == 1 else "category"
    if kind == "declared":
        each = (x.levels for x in alphabets)
        return Alphabet(reduce(lambda first, later: united_levels(first, later, True), each), kind)
    levels = list(dict.fromkeys(level for x in alphabets for level in x.levels))
    order = in_order(list(range(len(levels))), levels, kind)
    return Alphabet(tuple(map(levels.__getitem__, order)), kind)


def _moved(part: Alphabet, whole: Alphabet) -> NDArray[Any]:
    """The place in the `whole` of each label of a `part` of it."""
    if not isinstance(whole.labels, tuple):
        return np.searchsorted(whole.labels, np.asarray(part.labels))
    return np.array(list(map(whole._place_of.__getitem__, part.levels)), np.int32)
