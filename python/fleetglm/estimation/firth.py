"""The Jeffreys prior. Where the dispersion is free, it is estimated under that prior too."""

from __future__ import annotations

import math
import operator
from functools import partial
from types import SimpleNamespace
from typing import Any, cast

import numpy as np

from fleetglm import _core, families
from fleetglm.base.arguments import FitOptions
from fleetglm.estimation.problem import fields_of, solve
from fleetglm.fitted.estimate import Floats
from fleetglm.prediction.spec import Spec
from fleetglm.rows.memory import Chunk, Rows

# Past this shape, the differences of polygamma functions cancel and their series take over.
_LARGE_SHAPE = 1e3


def solve_with_jeffreys(
    spec: Spec, rows: Rows, options: FitOptions, arguments: dict[str, Any]
) -> tuple[_core.Solution, Rows, object]:
    def solve_at(dispersion: float, start: Floats | None) -> tuple[_core.Solution, Rows, object]:
        arguments["firth"] = dispersion
        penalty = _core.Penalty(**arguments)
        return solve(spec, rows, start, options.tol, options.max_iter, options.threads, penalty)

    family = spec.family
    is_scaled = family._free_dispersion or family._quasi
    if is_scaled and isinstance(options.dispersion, float):
        return solve_at(options.dispersion, options.start)
    if isinstance(family, families.NegativeBinomial) and family.theta is None:
        raise ValueError("Firth() needs a known theta: pass family=NegativeBinomial(theta=...).")
    if not is_scaled:
        return solve_at(1.0, options.start)
    if not isinstance(family, families.Gaussian | families.Gamma | families.InverseGaussian):
        raise ValueError(
            f"Firth() cannot estimate the dispersion of the {family._label()} family. Give it as "
            "a number, with dispersion=."
        )
    solution, rows, seal = solve_at(0.0, options.start)
    dispersion = solution.deviance / solution.nobs
    for _ in range(options.max_iter):
        if not dispersion > 0:  # an exact fit, which no prior moves
            return solution, rows, seal
        start = solution.params if np.isfinite(solution.params).all() else options.start
        solution, rows, seal = solve_at(dispersion, start)
        before, dispersion = dispersion, _next_dispersion(family, rows, solution, dispersion)
        if not solution.converged or math.isclose(
            before, dispersion, rel_tol=max(options.tol, 1e-12)
        ):
            return solution, rows, seal
    unsettled = SimpleNamespace(
        **fields_of(solution) | {"converged": False, "needs_iterations": True}
    )
    return cast(_core.Solution, unsettled), rows, seal


def _next_dispersion(
    family: families.Family, rows: Rows, solution: _core.Solution, dispersion: float
) -> float:
    """A fixed-point step on the penalised score for the dispersion."""
    expected, bend = solution.nobs, 2.0
    if isinstance(family, families.Gamma):
        expected, second, third = rows.fold(partial(_gamma_sums, dispersion), operator.add)
        bend = third / second
    return max(solution.deviance, 0.0) / float(expected + solution.rank + 4 - bend)


def _gamma_sums(dispersion: float, chunk: Chunk) -> Floats:
    """The mean of the scaled deviance, and its next two cumulants up to constant factors."""
    from scipy.special import digamma, polygamma

    from fleetglm.inference.common import prior_weights, repeats

    counts = repeats(chunk.arrays)
    shape = prior_weights(chunk.arrays)[counts > 0] / dispersion
    exact = [
        2 * shape * (np.log(shape) - digamma(shape)),
        2 * shape**2 * polygamma(1, shape) - 2 * shape,
        -2 * shape**3 * polygamma(2, shape) - 2 * shape,
    ]
    series = [1 + 1 / (6 * shape), 1 + 1 / (3 * shape), 2 + 1 / shape]
    return np.asarray(np.where(shape > _LARGE_SHAPE, series, exact) @ counts[counts > 0])
