"""Which group each row belongs to."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from fleetglm import _core
from fleetglm.base.messages import nearest, show
from fleetglm.data.columns import Column, Labels, Level, factorize, plain_level, recode
from fleetglm.data.frames import length_of
from fleetglm.data.levels import distinct, in_order, positions
from fleetglm.errors import DataError

if TYPE_CHECKING:
    from fleetglm.design.formula.keys import Key

Codes = NDArray[Any]


class Keys:
    """The groups in order. `members` has a row for each, of places in each column's `levels`.

    `columns` is None if the keys were given as an array. `computed` says how new rows get theirs,
    where that takes more than reading the columns.
    """

    def __init__(
        self,
        columns: tuple[str, ...] | None,
        levels: Sequence[Sequence[Level]],
        members: Codes,
        computed: Sequence[Key] = (),
    ) -> None:
        self.columns, self.levels, self.members, self.computed = columns, levels, members, computed

    def __len__(self) -> int:
        return len(self.members)

    @cached_property
    def labels(self) -> list[Any]:
        """Each group's level, or its tuple of them."""
        each = [
            [levels[place] for place in places]
            for levels, places in zip(self.levels, self.members.T.tolist(), strict=True)
        ]
        return each[0] if len(each) == 1 else list(zip(*each, strict=True))

    @cached_property
    def _positions(self) -> dict[Any, int]:
        return {label: position for position, label in enumerate(self.labels)}

    def position(self, key: Any) -> int:
        parts = tuple(map(plain_level, key if isinstance(key, tuple) else (key,)))
        label = parts[0] if len(parts) == 1 else parts
        if label not in self._positions:
            raise KeyError(f"There is no group {show(label)}.{nearest(label, self.labels)}")
        return self._positions[label]

    def index(self) -> Any:
        return self._index.copy()

    @cached_property
    def _index(self) -> Any:
        import pandas as pd

        if len(self.levels) > 1:
            levels = [list(own) for own in self.levels]
            return pd.MultiIndex(levels, list(self.members.T), names=self.columns)
        name = self.columns[0] if self.columns else "group"
        (only,) = self.levels
        if isinstance(only, range):  # spares pandas a look at each label's type
            return pd.Index(self.members[:, 0] + only.start, name=name)
        return pd.Index(self.labels, name=name)

    def find(self, columns: Sequence[Column]) -> tuple[Codes, NDArray[np.bool_]]:
        """Each row's group or -1; and the rows whose key is complete, yet was never seen."""
        import pandas as pd

        found = [factorize(column) for column in columns]
        places = []
        for labels, levels in zip(found, self.levels, strict=True):
            new = positions(labels.levels, {x: place for place, x in enumerate(levels)}, "The key")
            places.append(recode(labels.codes, np.array(new, np.intp)))
        codes = (
            pd.MultiIndex.from_arrays(list(self.members.T)).get_indexer(
                pd.MultiIndex.from_arrays(places)
            )
            if len(places) > 1
            else places[0]
        )
        complete = np.logical_and.reduce([labels.codes >= 0 for labels in found])
        return codes, complete & (codes < 0)


def column_names(by: Any) -> tuple[str, ...] | None:
    """None if `by` holds each row's key instead."""
    if isinstance(by, str):
        return (by,)
    if isinstance(by, list | tuple) and all(isinstance(name, str) for name in by):
        if not by or len(set(by)) < len(by):
            raise DataError(
                "Name one or more columns to group by, each once. For a key for each row, pass "
                "an array rather than a list."
            )
        return tuple(by)
    return None


def named_keys(by: Any, columns: Collection[str] | None, namespace: Mapping[str, Any]) -> list[Key]:
    """Empty if `by` holds each row's key. An array model has no `columns`."""
    names = None if columns is None and not isinstance(by, str) else column_names(by)
    if names is None:
        return []
    if columns is None:
        raise DataError(f"{show(by)} names a column: an array model needs a key for each row.")
    from fleetglm.design.formula.keys import Key

    return [Key.of(name, "fit_by", columns, namespace) for name in names]


def check_keys(columns: Sequence[Column], n_rows: int) -> None:
    for length in map(length_of, columns):
        if length != n_rows:
            raise DataError(f"There are {length:,} keys for {n_rows:,} rows. Give one for each.")


def group_rows(named: Sequence[Key], columns: Sequence[Column]) -> tuple[Keys, Codes]:
    """The keys that occur, and each row's place among them: -1 if it misses one."""
    each = [_ranked(column) for column in columns]
    codes = each[0][0]
    members = np.arange(len(each[0][1]))[:, np.newaxis]
    if each[1:]:
        complete = np.logical_and.reduce([own >= 0 for own, _ in each])
        codes = np.full(len(complete), -1)
        codes[complete], members = distinct([own[complete] for own, _ in each], complete.sum())
    if not len(members):
        raise DataError("No row has a complete key to group by. Fill the keys in.")
    names = tuple(key.label for key in named) or None
    is_plain = all(key.is_plain for key in named)
    return Keys(names, [levels for _, levels in each], members, () if is_plain else named), codes


def _ranked(column: Column) -> tuple[Codes, Sequence[Level]]:
    """Codes into the levels that occur, in their declared order or else sorted."""
    if not isinstance(column, Labels) and column.dtype.kind == "i":
        low, high = _core.scan(column)[:2]
        if high - low <= 2 * len(column) and max(-low, high) < 2**53:  # cheaper than hashing
            codes = np.subtract(column, int(low), dtype=np.int64) if low else column
            used = np.zeros(int(high - low) + 1, bool)
            used[codes] = True
            if used.all():
                return codes, range(int(low), int(high) + 1)
            return (np.cumsum(used) - 1)[codes], (np.flatnonzero(used) + int(low)).tolist()
    codes, levels, kind, _ = factorize(column)
    used = np.zeros(len(levels) + 1, bool)
    used[codes] = True
    order = in_order(np.flatnonzero(used[:-1]).tolist(), levels, kind)
    places = np.full(len(levels), -1)
    places[order] = np.arange(len(order))
    return recode(codes, places), [levels[code] for code in order]
