"""Random slopes are fitted about their means, where those are far from zero.

A correlated intercept and slope are the same model about any origin, but the sums of squares of
a date or a year would lose most of their digits.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from fleetglm import _core
from fleetglm.base.arrays import Floats
from fleetglm.design.formula.summaries import Moments
from fleetglm.rows.base import Chunk, RowArrays, Rows

_FAR = 30  # standard deviations


class _Slope(NamedTuple):
    """The positions of the first level's intercept and slope."""

    intercept: int
    first: int
    n_levels: int


class SlopeOrigins(NamedTuple):
    centres: dict[_Slope, float]

    @classmethod
    def of(cls, terms: Sequence[Any], rows: Rows) -> SlopeOrigins:
        slopes = [
            _Slope(term.positions.start, int(first), term.n_levels)
            for term in terms
            if term.has_intercept and len(term.correlated) == 1
            for first in term.by_level[0, 1:]
        ]
        found = rows.fold(partial(_moments, slopes), _merged) if slopes else {}
        return cls(
            {x: y.mean for x, y in found.items() if y.mean**2 * y.count > _FAR**2 * y.squares}
        )

    def moved(self, arrays: RowArrays) -> RowArrays:
        """With the largest random grouping marked as a block too."""
        centres = {slope.first: centre for slope, centre in self.centres.items()}
        coded = tuple(
            x._replace(multiplier=np.subtract(x.multiplier, centres[first], dtype=float))
            if x.multiplier is not None and (first := int(x.positions[0])) in centres
            else x
            for x in arrays.design.coded
        )
        return arrays._replace(design=arrays.design._replace(coded=coded).in_blocks())

    def restored(self, solution: _core.Solution) -> _core.Solution:
        if not self.centres:
            return solution
        at = solution.predictor
        changed = {x: self._shifted(getattr(solution, x)) for x in ("params", "root", "level_root")}
        predictor = _core.Predictor(
            self._shifted(at.coefficients), at.centre, at.directions, at.edges
        )
        return solution.replace(predictor=predictor, **changed)

    def restored_root(self, term: Any, root: Floats) -> Floats:
        for slope, centre in self.centres.items():
            if slope.intercept == term.positions.start:
                root[0] -= centre * root[(slope.first - slope.intercept) // slope.n_levels]
        return root

    def _shifted(self, values: Floats) -> Floats:
        values = values.copy()
        for (intercept, first, count), centre in self.centres.items():
            values[intercept : intercept + count] -= centre * values[first : first + count]
        return values


def _moments(slopes: list[_Slope], chunk: Chunk) -> dict[_Slope, Moments]:
    rows = chunk.counted()
    parts: dict[int, Any] = {int(x.positions[0]): x.multiplier for x in chunk.arrays.design.coded}
    return {x: Moments.of(parts[x.first][rows].astype(float), None) for x in slopes if len(rows)}


def _merged(first: dict[_Slope, Moments], later: dict[_Slope, Moments]) -> dict[_Slope, Moments]:
    return {x: y.merge(later[x]) for x, y in first.items()} if first and later else first or later
