"""The groups of fitted rows that `by=` makes."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from fleetglm.base.arrays import Floats, Positions
from fleetglm.data.levels import distinct, positions
from fleetglm.design.formula.keys import Key
from fleetglm.errors import DataError
from fleetglm.families import Family
from fleetglm.inference.estimands.inputs import Inputs
from fleetglm.rows.base import Chunk
from fleetglm.rows.ids import bound, columns_of, ids_of

_MOST_GROUPS = 100_000


class Subgroups(NamedTuple):
    """`members` has each group's labels, one for each of the `ways`, and its place."""

    names: list[str]
    ways: list[Any]
    members: dict[tuple[Any, ...], int]
    weights: Floats

    @classmethod
    def of(cls, inputs: Inputs, by: Any, namespace: Mapping[str, Any]) -> Subgroups:
        """Each way is a column, an expression, a factor of the formula or a label for each row."""
        fit, rows = inputs.fits[0], inputs.fits[0].rows()
        is_list = isinstance(by, list | tuple) and all(isinstance(x, str) for x in by)
        given = [] if by is None else list(dict.fromkeys(by)) if is_list else [by]
        names, ways = [x if isinstance(x, str) else "by" for x in given], []
        for way in given:
            axis = inputs.factors.get(way) if isinstance(way, str) else None
            if axis and axis.computed:
                ways.append(Key(way, axis.computed.node, getattr(fit.spec.schema, "types", {})))
            elif isinstance(way, str) or rows.in_memory:
                ways.append(bound(way, rows, "by", namespace))
            else:
                raise DataError("For data read in chunks, by must name columns of it.")
        found = rows.fold(partial(_weights, fit.family, ways), _added, columns_of(*ways))
        ranks = [_ranks(inputs, x, {key[k] for key in found}) for k, x in enumerate(names)]
        order = sorted(
            found, key=lambda key: [own[x] for own, x in zip(ranks, key, strict=True)][::-1]
        )
        members = {key: place for place, key in enumerate(order)}
        return cls(names, ways, members, np.array([found[key] for key in order]))

    @property
    def size(self) -> int:
        return len(self.members)

    @property
    def columns(self) -> list[str]:
        return columns_of(*self.ways)

    def codes(self, chunk: Chunk) -> Positions:
        """Of the rows that count."""
        cells, keys = _cells(self.ways, chunk)
        return np.array([self.members[key] for key in keys], np.intp)[cells]

    def shown(self, groups: Positions) -> dict[str, Any]:
        each = (np.array([key[k] for key in self.members], object) for k in range(len(self.names)))
        return {name: labels[groups] for name, labels in zip(self.names, each, strict=True)}


def _cells(ways: Sequence[Any], chunk: Chunk) -> tuple[Positions, list[tuple[Any, ...]]]:
    members = chunk.counted()
    ids = [ids_of(chunk, way, members, "by") for way in ways]
    cells, grid = distinct([own.codes for own in ids], len(members))
    _check_count(len(grid))
    return cells, [
        tuple(x.levels[j] for x, j in zip(ids, row, strict=True)) for row in grid.tolist()
    ]


def _weights(family: Family, ways: Sequence[Any], chunk: Chunk) -> Counter[tuple[Any, ...]]:
    cells, keys = _cells(ways, chunk)
    totals = np.bincount(cells, chunk.arrays.population(family)[chunk.counted()], len(keys))
    return Counter(dict(zip(keys, totals.tolist(), strict=True)))


def _added(first: Counter[Any], later: Counter[Any]) -> Counter[Any]:
    _check_count(len(total := first + later))
    return total


def _check_count(count: int) -> None:
    if count > _MOST_GROUPS:
        raise DataError(f"by makes over {_MOST_GROUPS:,} groups. Band it, as with cut().")


def _ranks(inputs: Inputs, name: str, labels: set[Any]) -> dict[Any, int]:
    """In the order of a factor's levels, or else sorted."""
    order = sorted(labels, key=lambda label: (isinstance(label, str), label))
    if name not in inputs.factors:
        return {label: rank for rank, label in enumerate(order)}
    known = {level: place for place, level in enumerate(inputs.factors[name].values)}
    return dict(zip(order, positions(order, known, name), strict=True))
