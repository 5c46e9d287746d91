"""The profile likelihood of the Tweedie power: its values, its peak and its limits."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import partial

from fleetglm import _core
from fleetglm.errors import DataError
from fleetglm.estimation.options import FitOptions
from fleetglm.estimation.outer import Trials
from fleetglm.estimation.problem import Problem, Solved
from fleetglm.families import Tweedie
from fleetglm.families.tweedie import GREATEST_POWER, LEAST_POWER
from fleetglm.fitted.estimate import Outer
from fleetglm.prediction.spec import Spec

_Curve = Callable[[float], float]
CRITICAL = 1.959963984540054  # for 95%
POWER_TOL = 1e-5
_CURVATURE_STEP = 2e-3
NOMINAL_SAMPLE = 1e4  # what sampling weights are scaled to, as the search's tolerance is absolute


def problem_at(spec: Spec, power: float, options: FitOptions) -> Problem:
    return Problem(spec._replace(family=Tweedie(power)), options)


def with_limits(profile: _Curve, power: float) -> Outer:
    error = standard_error(profile, power)
    low, high = (_limit(profile, power, error, end) for end in (LEAST_POWER, GREATEST_POWER))
    return Outer(power, error, (low, high))


class Profile:
    """The likelihood at each power, at its best dispersion."""

    def __init__(self, trials: Trials) -> None:
        self.trials = trials
        self._found: dict[float | None, tuple[float, float]] = {None: (math.nan, 0.0)}

    def __call__(self, power: float) -> float:
        power = float(power)
        if power not in self._found:
            guess = self.guess(power)
            self._found[power] = likelihood_of(self.trials(power), power, guess)
        return self._found[power][0]

    def guess(self, power: float) -> float:
        """At the log of the best dispersion over the mean deviance."""
        return self._found[self.trials.nearest(power)][1]


def likelihood_of(solved: Solved, power: float, guess: float, *tol: float) -> tuple[float, float]:
    found, family = solved.solution, Tweedie(power)
    exact = min(found.deviance, found.pearson_chi2) <= 0
    # With sampling weights, nobs is their sum, in any unit.
    n_fitted = 0 if solved.spec.is_sampled else found.edf
    if exact or found.nobs <= max(found.n_separated_rows, n_fitted):
        raise DataError(
            "The Tweedie power cannot be estimated, as the model fits every response exactly. "
            "Give it, as in fleetglm.families.Tweedie(power=1.5), or use more rows."
        )
    model = solved.rows.source, family._native(), solved.spec.link._native(), found.predictor
    at = partial(_core.log_likelihood, *model, threads=solved.options.threads)
    unit = found.nobs / NOMINAL_SAMPLE if solved.spec.is_sampled else 1.0
    llf, log_ratio = family._best_dispersion(
        lambda x: at(x) / unit, found.deviance, found.nobs, guess, *tol
    )
    if not math.isfinite(llf):
        raise DataError(
            f"The Tweedie power cannot be estimated: the likelihood at {power:g} is {llf}. "
            "Give it, as in fleetglm.families.Tweedie(power=1.5)."
        )
    return llf, log_ratio


def best_power(profile: Profile, tol: float = POWER_TOL) -> float:
    from scipy.optimize import minimize_scalar

    # Uphill from the middle, since spikes can make a false maximum near 1.
    grid, place = (LEAST_POWER, 1.1, 1.3, 1.5, 1.7, 1.9, GREATEST_POWER), 3
    step = -1 if profile(grid[place]) < profile(grid[place - 1]) else 1
    while 0 <= place + step < len(grid) and profile(grid[place + step]) > profile(grid[place]):
        place += step
    if 0 < place < len(grid) - 1:
        bracket = (grid[place - 1], grid[place], grid[place + 1])
    else:
        inside = grid[place] - step * 10 * POWER_TOL
        if profile(inside) <= profile(grid[place]):
            return grid[place]
        bracket = (grid[place - step], inside, grid[place])
    found = minimize_scalar(lambda power: -profile(power), bracket=bracket, tol=tol)
    return float(found.x)


def standard_error(profile: _Curve, power: float) -> float:
    """From the profile's curvature. NaN at an end of the range."""
    if power in (LEAST_POWER, GREATEST_POWER):
        return math.nan
    fall = 2 * profile(power) - profile(power - _CURVATURE_STEP) - profile(power + _CURVATURE_STEP)
    return _CURVATURE_STEP / math.sqrt(fall) if fall > 0 else math.nan


def _limit(profile: _Curve, power: float, error: float, end: float) -> float:
    """Where the likelihood ratio becomes significant on the way to `end`, or else `end`."""
    from scipy.optimize import brentq

    def excess(other: float) -> float:  # nearly linear, so the root takes few steps
        return math.sqrt(2 * max(profile(power) - profile(other), 0)) - CRITICAL

    inner, reach = power, 1.1 * CRITICAL * (error if error > 0 else 0.01)
    while inner != end:
        outer = end if reach >= abs(end - power) else power + math.copysign(reach, end - power)
        if excess(outer) > 0:
            return float(brentq(excess, inner, outer, xtol=POWER_TOL))
        inner, reach = outer, 2 * reach
    return end
