"""What each input column holds in the fitted rows, as far as a grid over it needs to know."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

import numpy as np

from fleetglm.base.arrays import Floats, Positions
from fleetglm.data.columns import Column, Labels, take
from fleetglm.families import Family
from fleetglm.prediction.spec import Spec
from fleetglm.rows.base import Chunk

_MOST_VALUES = 1_000


class Extent(NamedTuple):
    """`values` are the distinct ones: any labels, and numbers if they are few."""

    low: float = np.inf
    high: float = -np.inf
    total: float = 0.0
    weight: float = 0.0
    whole: bool = True
    values: frozenset[Any] | None = frozenset()

    @classmethod
    def of(cls, column: Column, weights: Floats) -> Extent:
        if isinstance(column, Labels):
            used = [column.levels[code] for code in np.unique(column.codes) if code >= 0]
            if any(isinstance(level, str | bool) for level in used):
                return cls(values=frozenset(used))
            column = np.array([*column.levels, np.nan], object)[column.codes].astype(float)
        if column.dtype == bool:
            return cls(values=frozenset(np.unique(column).tolist()))
        present = np.isfinite(column)
        x, weights = column[present].astype(np.float64), weights[present]
        if not len(x):
            return cls()
        few = len(np.unique(x[: 5 * _MOST_VALUES])) <= _MOST_VALUES
        values = frozenset(np.unique(x).tolist()) if few else None
        whole = bool((x == np.rint(x)).all())
        sums = float(np.sum(x * weights)), float(weights.sum())
        return cls().merge(cls(float(x.min()), float(x.max()), *sums, whole, values))

    @property
    def is_labelled(self) -> bool:
        return bool(self.values) and not self.weight

    @property
    def mean(self) -> float:
        return self.total / self.weight

    def merge(self, other: Extent) -> Extent:
        weight = self.weight + other.weight
        values = None if self.values is None or other.values is None else self.values | other.values
        if weight and values and len(values) > _MOST_VALUES:
            values = None
        ends = min(self.low, other.low), max(self.high, other.high)
        return Extent(*ends, self.total + other.total, weight, self.whole and other.whole, values)

    def to_keep(self) -> Extent:
        """A saved model tells no value of a row, but for the least and the greatest."""
        return self if self.values and len(self.values) <= 2 else self._replace(values=None)


def computed_with(spec: Spec) -> list[str]:
    """The columns that a formula model reads, but for those that are only ever a factor."""
    names: list[str] = []
    for stage in spec.stages():
        for variable in getattr(stage.schema, "variables", ()):
            is_plain_factor = hasattr(variable, "levels") and variable.node.kind == "column"
            names += [] if is_plain_factor else variable.node.columns()
    names += [x for _, term in spec.offset_terms() if term.node for x in term.node.columns()]
    return list(dict.fromkeys(names))


def of_chunk(family: Family, names: Iterable[str], chunk: Chunk) -> dict[str, Extent]:
    frame, rows = chunk.frame(), chunk.counted()
    if frame is None:  # the rows are cells of sums
        return {}
    weights = chunk.arrays.population(family)[rows]
    return {name: Extent.of(_some(frame.column(name), rows), weights) for name in names}


def merged(first: Mapping[str, Extent], later: Mapping[str, Extent]) -> dict[str, Extent]:
    return {name: extent.merge(later[name]) for name, extent in first.items()}


def _some(column: Column, rows: Positions) -> Column:
    size = len(column.codes if isinstance(column, Labels) else column)
    return column if len(rows) == size else take(column, rows)
