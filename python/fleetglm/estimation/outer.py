"""The loop around the solver, for a parameter on which the coefficients depend.

A search says which problem a value makes, and which values to try. Theta is found in the core,
where a trial costs no call, and is reported in the same way.
"""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from fleetglm import _core
from fleetglm.estimation.options import FitOptions
from fleetglm.estimation.problem import Problem, Solved
from fleetglm.rows.base import Rows


def start_from(near: _core.Solution, options: FitOptions) -> FitOptions:
    if near.on_boundary or near.n_separated_rows:
        return options
    return options._replace(start=np.nan_to_num(near.params))


class Trials:
    """The fit at each value that is tried, started from that at the nearest so far."""

    def __init__(
        self, rows: Rows, options: FitOptions, problem_at: Callable[[float, FitOptions], Problem]
    ) -> None:
        self._rows, self._options, self._problem_at = rows, options, problem_at
        self._solved: dict[float, Solved] = {}

    def __call__(self, value: float) -> Solved:
        if value not in self._solved:
            options, nearest = self._options, self.nearest(value)
            if nearest is not None:
                options = start_from(self._solved[nearest].solution, options)
            self._solved[value] = solved = self._problem_at(value, options).solve(self._rows)
            self._rows = solved.rows
        return self._solved[value]

    def nearest(self, value: float) -> float | None:
        return min(self._solved, key=lambda other: abs(other - value), default=None)

    def afresh(self, value: float) -> Solved:
        """As if the value had been given, so that nothing depends on the course of the search."""
        return self._problem_at(value, self._options).solve(self._rows)
