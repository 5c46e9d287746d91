"""How levels are ordered, united and recognised, whichever reader gave them."""

from __future__ import annotations

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from decimal import Decimal
from graphlib import CycleError, TopologicalSorter
from heapq import heappop, heappush
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fleetglm.base.messages import show, show_some
from fleetglm.data.columns import Kind, Level, plain_level
from fleetglm.errors import DataError

_PLAIN_NUMBER = re.compile(r"[-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]{1,2})?")
MOST_ORDERED = 1000
_TRUTH = {"true": True, "false": False}


def sort_key(level: Level) -> tuple[bool, Any]:
    return isinstance(level, str), level


def in_order(codes: list[int], alphabet: Sequence[Level], kind: Kind) -> list[int]:
    """Rising codes, sorted by their levels unless the alphabet's order was declared."""
    if kind == "declared":
        return codes
    if kind == "category":
        return sorted(codes, key=lambda code: sort_key(alphabet[code]))
    if kind == "number" and str in map(type, alphabet):
        return sorted(codes, key=lambda code: Decimal(alphabet[code]))
    return sorted(codes, key=alphabet.__getitem__)


class Order(tuple[Level, ...]):
    """Declared levels from several chunks, and the pairs that were neighbours in some chunk."""

    steps: frozenset[tuple[Level, Level]]


def united_levels(
    first: tuple[Level, ...], later: tuple[Level, ...], declared: bool
) -> tuple[Level, ...]:
    """The levels of two chunks, in their declared order as far as the chunks so far show one.

    The result is an `Order` if it contradicts none of them, and is small enough to follow.
    """
    if first == later and not isinstance(later, Order):
        return first
    united = tuple(dict.fromkeys(first + later))
    if not declared:
        return later if len(united) == len(later) > len(first) else united
    if all(list(x) == sorted(x, key=sort_key) for x in (first, later)):
        united = tuple(sorted(united, key=sort_key))
    elif len(united) == len(later) > len(first):
        united = later
    if len(united) > MOST_ORDERED:
        return united
    steps = frozenset(step for x in (first, later) for step in getattr(x, "steps", pairwise(x)))
    return _following(united, steps) or united


def _following(levels: tuple[Level, ...], steps: frozenset[tuple[Level, Level]]) -> Order | None:
    """The nearest order to theirs that takes every step forwards, if there is one."""
    place = {level: k for k, level in enumerate(levels)}
    sorter = TopologicalSorter[int](dict.fromkeys(place.values(), ()))
    for before, after in steps:
        sorter.add(place[after], place[before])
    try:
        sorter.prepare()
    except CycleError:
        return None
    ready, found = list[int](), []
    while sorter.is_active():
        for k in sorter.get_ready():
            heappush(ready, k)
        sorter.done(k := heappop(ready))
        found.append(levels[k])
    order = Order(found)
    order.steps = steps
    return order


def value_of(level: Level) -> Level:
    """The number or truth value that text spells, or else the level itself."""
    if not isinstance(level, str):
        return level
    text = level.strip()
    if len(text) < 100 and _PLAIN_NUMBER.fullmatch(text):
        return plain_level(Decimal(text))
    return _TRUTH.get(text.lower(), level)


def positions(levels: Sequence[Level], known: dict[Level, int], name: str) -> list[int]:
    """Where each level is among the `known`, or -1.

    One reader gives 1000 where another gives "01000", so a number matches text that spells it.
    Two texts match only if they are the same but for outer spaces and the form of their accents.
    """
    found = [known.get(level, -1) for level in levels]
    if -1 not in found:
        return found
    texts: dict[Level, list[Level]] = defaultdict(list)
    for text in known:
        if isinstance(text, str):
            for key in {value_of(text), _as_saved(text)}:
                texts[key].append(text)
    for place, level in enumerate(levels):
        if found[place] < 0:
            found[place] = known.get(value_of(level), -1)
        if found[place] < 0 and (alike := texts.get(_as_saved(level))):
            if len(alike) > 1:
                raise DataError(
                    f"{show(name)} has {show(level)}, which could be any of the levels "
                    f"{show_some(alike)}. Give the column as text, as it was in training."
                )
            found[place] = known[alike[0]]
    return found


def _as_saved(level: Level) -> Level:
    return unicodedata.normalize("NFC", level.strip()) if isinstance(level, str) else level


def mixed_types(label: str) -> DataError:
    return DataError(
        f"{show(label)} is numeric in some chunks of the data but not in others. Give it one "
        "type in all of them."
    )


def distinct(columns: Sequence[NDArray[Any]], n_rows: int) -> tuple[NDArray[Any], NDArray[Any]]:
    """Each row's place among the combinations of codes that occur; and those, in order."""
    import pandas as pd

    cells = np.zeros(n_rows, np.int64)
    for column in columns:
        cells = pd.factorize(cells * (int(column.max(initial=0)) + 1) + column, sort=True)[0]
    grid = np.empty((cells.max(initial=-1) + 1, len(columns)), np.int64)
    for k, column in enumerate(columns):
        grid[cells, k] = column
    return cells.astype(np.int64, copy=False), grid
