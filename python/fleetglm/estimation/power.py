"""The Tweedie likelihood, maximised over the dispersion and over the power."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from fleetglm import _core
from fleetglm.base.messages import warn
from fleetglm.errors import BoundaryWarning, DataError
from fleetglm.families import Tweedie
from fleetglm.penalized.fitting import solve_penalized

if TYPE_CHECKING:
    from fleetglm.api.fit import Fit
    from fleetglm.base.arguments import FitOptions
    from fleetglm.prediction.spec import Spec
    from fleetglm.rows.memory import Rows

__all__: list[str] = []

# Nearer to 1, the density is a row of spikes, and the likelihood has no useful maximum.
LEAST_POWER, GREATEST_POWER = 1.01, 1.99

_CRITICAL = 1.959963984540054  # for 95%
_POWER_TOL = 1e-5
_CURVATURE_STEP = 2e-3
_FIRST_STEP = 0.03  # in the log of the dispersion
_GAIN_TOL = 1e-8
_MOST_STEPS = 12


def log_likelihood(
    source: _core.Block | _core.Evaluator,
    spec: Spec,
    at: _core.Predictor,
    deviance: float,
    nobs: float,
    threads: int,
    log_ratio: float = 0.0,
) -> tuple[float, float]:
    """Its maximum over the dispersion, and the log of that dispersion over the mean deviance.

    `log_ratio` is a guess at the second. The power 1 is the Poisson, whose dispersion is 1.
    """
    family, link = spec.family, spec.link._native()
    assert isinstance(family, Tweedie)
    if deviance <= 0 and family.power != 1:
        return math.inf, 0.0
    scale = 1.0 if family.power == 1 else deviance / nobs

    def value(log_ratio: float) -> float:
        dispersion = scale * math.exp(log_ratio)
        return _core.log_likelihood(source, family._native(), link, at, dispersion, threads)

    if family.power in (0, 1, 3):
        return value(0.0), 0.0
    return _maximum(value, log_ratio)


def _maximum(value: Callable[[float], float], start: float) -> tuple[float, float]:
    """Interpolates by a - b exp(-t) - c t, the saddlepoint's form, so that few passes do."""
    seen = {t: value(t) for t in (start, start - _FIRST_STEP, start + _FIRST_STEP)}
    for _ in range(_MOST_STEPS):
        best = max(seen, key=seen.__getitem__)
        near = sorted(seen, key=lambda t: abs(t - best))[1:3]
        steps = np.array(near) - best
        rises = np.array([seen[t] - seen[best] for t in near])
        if not np.isfinite(rises).all():
            break
        b, c = np.linalg.solve(np.column_stack([-np.expm1(-steps), -steps]), rises)
        step = math.log(b / c) if b > 0 and c > 0 else math.copysign(1, b - c)
        if b > 0 and c > 0 and b - c - c * step < _GAIN_TOL + 1e-14 * abs(seen[best]):
            return seen[best], best
        following = best + min(max(step, -1), 1)
        if following in seen:
            break
        seen[following] = value(following)
    from scipy.optimize import minimize_scalar

    best = max(seen, key=seen.__getitem__)
    found = minimize_scalar(lambda t: -value(t), bounds=(best - 3, best + 3), method="bounded")
    return max((seen[best], best), (-float(found.fun), float(found.x)))


class _Point(NamedTuple):
    llf: float
    log_ratio: float
    solution: _core.Solution


class _Profile:
    """The likelihood at each power. Every fit starts from that of the nearest power so far."""

    def __init__(self, spec: Spec, rows: Rows, options: FitOptions) -> None:
        self._spec, self._rows, self._options = spec, rows, options
        self.points: dict[float, _Point] = {}

    def __call__(self, power: float) -> float:
        power = float(power)
        if power not in self.points:
            self.points[power] = self._fit(power)
        return self.points[power].llf

    def _options_near(self, power: float) -> FitOptions:
        nearest = self._nearest(power)
        if nearest is None or nearest.solution.on_boundary or nearest.solution.separated:
            return self._options
        return self._options._replace(start=np.nan_to_num(nearest.solution.params))

    def _nearest(self, power: float) -> _Point | None:
        if not self.points:
            return None
        return self.points[min(self.points, key=lambda other: abs(other - power))]

    def _fit(self, power: float) -> _Point:
        spec, nearest = self._spec._replace(family=Tweedie(power)), self._nearest(power)
        found, self._rows, _ = solve_penalized(spec, self._rows, self._options_near(power))
        exact = min(found.deviance, found.pearson_chi2) <= 0
        if exact or found.nobs <= max(found.n_separated_rows, found.edf):
            raise DataError(
                "The Tweedie power cannot be estimated, as the model fits every response exactly. "
                "Give it, as in fleetglm.families.Tweedie(power=1.5), or use more rows."
            )
        llf, log_ratio = log_likelihood(
            self._rows.source,
            spec,
            found.predictor,
            found.deviance,
            found.nobs,
            self._options.threads,
            nearest.log_ratio if nearest else 0.0,
        )
        if not math.isfinite(llf):
            raise DataError(
                f"The Tweedie power cannot be estimated: the likelihood at {power:g} is {llf}. "
                "Give it, as in fleetglm.families.Tweedie(power=1.5)."
            )
        return _Point(llf, log_ratio, found)


def fit_power(
    spec: Spec, rows: Rows, options: FitOptions, fit_given: Callable[[Spec, FitOptions], Fit]
) -> Fit:
    """The fit at the power that maximises the profile likelihood."""
    from fleetglm.api.fit import Fit
    from fleetglm.fitted.scalars import Deferred

    profile = _Profile(spec, rows, options)
    power = _best_power(profile)
    error = _standard_error(profile, power)
    low, high = (_limit(profile, power, error, end) for end in (LEAST_POWER, GREATEST_POWER))
    fit = fit_given(spec._replace(family=Tweedie(power)), options)
    estimate = fit._estimate._replace(
        power_interval=(low, high),
        power_error=error,
        on_boundary=fit.on_boundary or power in (LEAST_POWER, GREATEST_POWER),
    )
    if power in (LEAST_POWER, GREATEST_POWER):
        warn(boundary_message(power), BoundaryWarning)
    old = fit._deferred
    deferred = Deferred(
        fit._spec, estimate, old._rows, old._seal, old.threads, {"llf": profile(power)}
    )
    return Fit(fit._spec, estimate, fit._covariance, deferred, fit._model_covariance)


def boundary_message(power: float) -> str:
    better = (
        'The response behaves like counts: try family="poisson" or "quasipoisson".'
        if power == LEAST_POWER
        else 'Try family="gamma", or a given power above 2.'
    )
    return (
        f"The estimate of the Tweedie power is {power:g}, on the boundary of the range that is "
        f"searched, so the likelihood may be greater beyond it. {better}"
    )


def _best_power(profile: _Profile) -> float:
    from scipy.optimize import minimize_scalar

    # Uphill from the middle, since spikes can make a false maximum near 1.
    grid, place = (LEAST_POWER, 1.1, 1.3, 1.5, 1.7, 1.9, GREATEST_POWER), 3
    step = -1 if profile(grid[place]) < profile(grid[place - 1]) else 1
    while 0 <= place + step < len(grid) and profile(grid[place + step]) > profile(grid[place]):
        place += step
    if 0 < place < len(grid) - 1:
        bracket = (grid[place - 1], grid[place], grid[place + 1])
    else:
        inside = grid[place] - step * 10 * _POWER_TOL
        if profile(inside) <= profile(grid[place]):
            return grid[place]
        bracket = (grid[place - step], inside, grid[place])
    found = minimize_scalar(lambda power: -profile(power), bracket=bracket, tol=_POWER_TOL)
    return float(found.x)


def _standard_error(profile: _Profile, power: float) -> float:
    """From the profile's curvature. NaN at an end of the range."""
    if power in (LEAST_POWER, GREATEST_POWER):
        return math.nan
    fall = 2 * profile(power) - profile(power - _CURVATURE_STEP) - profile(power + _CURVATURE_STEP)
    return _CURVATURE_STEP / math.sqrt(fall) if fall > 0 else math.nan


def _limit(profile: _Profile, power: float, error: float, end: float) -> float:
    """Where the likelihood ratio becomes significant on the way to `end`, or else `end`."""
    from scipy.optimize import brentq

    def excess(other: float) -> float:  # nearly linear, so the root takes few steps
        return math.sqrt(2 * max(profile(power) - profile(other), 0)) - _CRITICAL

    inner, reach = power, 1.1 * _CRITICAL * (error if error > 0 else 0.01)
    while inner != end:
        outer = end if reach >= abs(end - power) else power + math.copysign(reach, end - power)
        if excess(outer) > 0:
            return float(brentq(excess, inner, outer, xtol=_POWER_TOL))
        inner, reach = outer, 2 * reach
    return end
