"""The search for the Tweedie power that maximises the profile likelihood."""

from __future__ import annotations

import math
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import numpy as np

from fleetglm import _core
from fleetglm.base import plain
from fleetglm.errors import DataError
from fleetglm.estimation.options import FitOptions
from fleetglm.estimation.outer import Trials, start_from
from fleetglm.estimation.problem import Problem, Solved
from fleetglm.estimation.sketch import NoSketch, Sketch
from fleetglm.families import Tweedie
from fleetglm.families.tweedie import GREATEST_POWER, LEAST_POWER
from fleetglm.fitted.estimate import Outer
from fleetglm.prediction.spec import Spec
from fleetglm.rows.base import Rows

_Curve = Callable[[float], float]
_CRITICAL = 1.959963984540054  # for 95%
_POWER_TOL = 1e-5
_CURVATURE_STEP = 2e-3
_NOMINAL_SAMPLE = 1e4  # what sampling weights are scaled to, as the search's tolerance is absolute
_SAMPLED_AMOUNTS = 4000  # responses above zero, which hold the information and take the time
_SKETCH_REACH = 4.5  # in the sample's standard errors
_SKETCH_TOL = 1e-3  # the deviance errs by only the square of what this leaves


def search(spec: Spec, rows: Rows, options: FitOptions) -> Solved:
    held = None if plain.ON else rows.copy_in_memory()
    if not plain.ON and (held is None or held.some(_SAMPLED_AMOUNTS)):
        with suppress(NoSketch):
            return _search_near_sample(spec, rows, options)
    profile = _Profile(Trials(held or rows, options, partial(_problem_at, spec)))
    found = _with_limits(profile, _best_power(profile))
    solved = (
        _problem_at(spec, found.value, options).solve(rows)
        if held
        else profile.trials.afresh(found.value)
    )
    if found.value in (LEAST_POWER, GREATEST_POWER):
        solved = solved._replace(solution=solved.solution.replace(on_boundary=True))
    return solved._replace(outer={"power": found}, known={"llf": profile(found.value)})


def _search_near_sample(spec: Spec, rows: Rows, options: FitOptions) -> Solved:
    """A sample shows where the profile's peak must be, and a few fits to all the rows its shape."""
    if (sample := rows.some(_SAMPLED_AMOUNTS)) is not None:
        share = float(np.mean(sample.whole("").arrays.observed(spec.family) > 0))
        sample = rows.some(int(_SAMPLED_AMOUNTS / max(share, 1e-4)))
    if sample is None:
        raise NoSketch
    rough = _Profile(Trials(sample, options, partial(_problem_at, spec)))
    try:
        centre = _best_power(rough, _CURVATURE_STEP / 4)
        error = _standard_error(rough, centre)
    except DataError:
        raise NoSketch from None
    near = rough.trials(centre).solution
    # Rows that are repeated, or weighted to a nominal size, vary more than their likelihood says.
    size = _NOMINAL_SAMPLE if spec.is_sampled else near.nobs
    reach = _SKETCH_REACH * error * math.sqrt(max(size / sample.n_rows, 1))
    loose = options._replace(tol=max(options.tol, _SKETCH_TOL))
    fits: dict[float, Solved] = {}

    def profile_at(power: float, rows: Rows) -> float:
        fits[power] = solved = _problem_at(spec, power, loose).solve(rows)
        return _likelihood(solved, power, rough.guess(power), _SKETCH_TOL)[0]

    sketch = _sharp_sketch(
        lambda at: rows.together([partial(profile_at, x) for x in at]), centre, reach
    )
    found = _with_limits(sketch.at, sketch.peak())
    start = start_from(fits[min(fits, key=lambda x: abs(x - found.value))].solution, options)
    solved = _problem_at(spec, found.value, start).solve(rows)
    return solved._replace(options=options, outer={"power": found})


def _sharp_sketch(
    values_at: Callable[[list[float]], list[float]], centre: float, reach: float
) -> Sketch:
    """One that is too coarse shows where a narrower one should lie."""
    while LEAST_POWER < centre - reach < centre + reach < GREATEST_POWER:
        sketch = Sketch.of(values_at, centre, reach)
        centre = sketch.peak()
        if sketch.doubt() < _POWER_TOL:
            return sketch
        wider, reach = reach, 1.3 * _CRITICAL * _standard_error(sketch.at, centre) + sketch.doubt()
        if not reach < 0.7 * wider:
            break
    raise NoSketch


def _problem_at(spec: Spec, power: float, options: FitOptions) -> Problem:
    return Problem(spec._replace(family=Tweedie(power)), options)


def _with_limits(profile: _Curve, power: float) -> Outer:
    error = _standard_error(profile, power)
    low, high = (_limit(profile, power, error, end) for end in (LEAST_POWER, GREATEST_POWER))
    return Outer(power, error, (low, high))


class _Profile:
    """The likelihood at each power, at its best dispersion."""

    def __init__(self, trials: Trials) -> None:
        self.trials = trials
        self._found: dict[float | None, tuple[float, float]] = {None: (math.nan, 0.0)}

    def __call__(self, power: float) -> float:
        power = float(power)
        if power not in self._found:
            guess = self.guess(power)
            self._found[power] = _likelihood(self.trials(power), power, guess)
        return self._found[power][0]

    def guess(self, power: float) -> float:
        """At the log of the best dispersion over the mean deviance."""
        return self._found[self.trials.nearest(power)][1]


def _likelihood(solved: Solved, power: float, guess: float, *tol: float) -> tuple[float, float]:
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
    unit = found.nobs / _NOMINAL_SAMPLE if solved.spec.is_sampled else 1.0
    llf, log_ratio = family._best_dispersion(
        lambda x: at(x) / unit, found.deviance, found.nobs, guess, *tol
    )
    if not math.isfinite(llf):
        raise DataError(
            f"The Tweedie power cannot be estimated: the likelihood at {power:g} is {llf}. "
            "Give it, as in fleetglm.families.Tweedie(power=1.5)."
        )
    return llf, log_ratio


def _best_power(profile: _Profile, tol: float = _POWER_TOL) -> float:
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
    found = minimize_scalar(lambda power: -profile(power), bracket=bracket, tol=tol)
    return float(found.x)


def _standard_error(profile: _Curve, power: float) -> float:
    """From the profile's curvature. NaN at an end of the range."""
    if power in (LEAST_POWER, GREATEST_POWER):
        return math.nan
    fall = 2 * profile(power) - profile(power - _CURVATURE_STEP) - profile(power + _CURVATURE_STEP)
    return _CURVATURE_STEP / math.sqrt(fall) if fall > 0 else math.nan


def _limit(profile: _Curve, power: float, error: float, end: float) -> float:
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
