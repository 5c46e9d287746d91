"""The search for a free dispersion under the Jeffreys prior."""

from __future__ import annotations

import math
import operator
from functools import partial

import numpy as np

from fleetglm import _core, families
from fleetglm.base.arrays import Floats
from fleetglm.estimation.options import FitOptions
from fleetglm.estimation.outer import Trials
from fleetglm.estimation.problem import Problem, Solved
from fleetglm.prediction.spec import Spec
from fleetglm.rows.base import Chunk, Rows

# Past this shape, the differences of polygamma functions cancel and their series take over.
_LARGE_SHAPE = 1e3


def search(spec: Spec, rows: Rows, options: FitOptions) -> Solved:
    family = spec.family
    if not isinstance(family, families.Gaussian | families.Gamma | families.InverseGaussian):
        raise ValueError(
            f"Firth() cannot estimate the dispersion of the {family._label()} family. Give it as "
            "a number, with dispersion=."
        )

    def problem_at(dispersion: float, options: FitOptions) -> Problem:
        return Problem(spec, options._replace(dispersion=dispersion))

    trials = Trials(rows, options, problem_at)
    solved = trials(0.0)
    dispersion = solved.solution.deviance / solved.solution.nobs
    for _ in range(options.max_iter):
        if not dispersion > 0:  # an exact fit, which no prior moves
            break
        solved, before = trials(dispersion), dispersion
        dispersion = _next_dispersion(family, solved.rows, solved.solution, dispersion)
        is_settled = math.isclose(before, dispersion, rel_tol=max(options.tol, 1e-12))
        if is_settled or not solved.solution.converged:
            break
    else:
        solved = solved._replace(
            solution=solved.solution.replace(converged=False, needs_iterations=True)
        )
    return solved._replace(options=options)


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

    counts = chunk.arrays.repeats()
    shape = chunk.arrays.prior_weights()[counts > 0] / dispersion
    exact = [
        2 * shape * (np.log(shape) - digamma(shape)),
        2 * shape**2 * polygamma(1, shape) - 2 * shape,
        -2 * shape**3 * polygamma(2, shape) - 2 * shape,
    ]
    series = [1 + 1 / (6 * shape), 1 + 1 / (3 * shape), 2 + 1 / shape]
    return np.asarray(np.where(shape > _LARGE_SHAPE, series, exact) @ counts[counts > 0])
