"""The search for the Tweedie power on many rows, in six fits to them."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import partial

import numpy as np

from fleetglm.errors import DataError
from fleetglm.estimation.options import FitOptions
from fleetglm.estimation.outer import Trials, start_from
from fleetglm.estimation.power_profile import (
    CRITICAL,
    NOMINAL_SAMPLE,
    POWER_TOL,
    Profile,
    best_power,
    likelihood_of,
    problem_at,
    standard_error,
    with_limits,
)
from fleetglm.estimation.problem import Solved
from fleetglm.estimation.sketch import NoSketch, Sketch
from fleetglm.families.tweedie import GREATEST_POWER, LEAST_POWER
from fleetglm.prediction.spec import Spec
from fleetglm.rows.base import Rows

_ROUGH_POWER_TOL = 5e-4
_SAMPLED_AMOUNTS = 4000  # responses above zero, which hold the information and take the time
_LEAST_ROWS = 3 * _SAMPLED_AMOUNTS
_SKETCH_REACH = 4.5  # in the sample's standard errors
_SKETCH_TOL = 1e-3  # at its minimum, the deviance errs by only the square of what this leaves


def has_sample(spec: Spec, rows: Rows) -> bool:
    """A few rows would say next to nothing of absorbed levels."""
    return not spec.schema.absorbed and rows.n_rows >= _LEAST_ROWS


def search_near_sample(spec: Spec, rows: Rows, options: FitOptions) -> Solved:
    """A sample shows where the profile's peak must be, and a few fits to all the rows its shape."""
    if (sample := rows.some(_SAMPLED_AMOUNTS)) is not None:
        share = float(np.mean(sample.whole("").arrays.observed(spec.family) > 0))
        sample = rows.some(int(_SAMPLED_AMOUNTS / max(share, 1e-4)))
    if sample is None:
        raise NoSketch
    rough = Profile(Trials(sample, options, partial(problem_at, spec)))
    try:
        centre = best_power(rough, _ROUGH_POWER_TOL)
        error = standard_error(rough, centre)
    except DataError:
        raise NoSketch from None
    near = rough.trials(centre).solution
    # Rows that are repeated, or weighted to a nominal size, vary more than their likelihood says.
    size = NOMINAL_SAMPLE if spec.is_sampled else near.nobs
    reach = _SKETCH_REACH * error * math.sqrt(max(size / sample.n_rows, 1))
    is_free = options.penalty is None and options.bounds is None
    loose = options._replace(tol=max(options.tol, _SKETCH_TOL)) if is_free else options
    fits: dict[float, Solved] = {}

    def profile_at(power: float, rows: Rows) -> float:
        fits[power] = solved = problem_at(spec, power, loose).solve(rows)
        return likelihood_of(solved, power, rough.guess(power), _SKETCH_TOL)[0]

    sketch = _sharp_sketch(
        lambda at: rows.together([partial(profile_at, x) for x in at]), centre, reach
    )
    found = with_limits(sketch.at, sketch.peak())
    start = start_from(fits[min(fits, key=lambda x: abs(x - found.value))].solution, options)
    solved = problem_at(spec, found.value, start).solve(rows)
    return solved._replace(options=options, outer={"power": found})


def _sharp_sketch(
    values_at: Callable[[list[float]], list[float]], centre: float, reach: float
) -> Sketch:
    """One that is too coarse shows where a narrower one should lie."""
    while LEAST_POWER < centre - reach < centre + reach < GREATEST_POWER:
        sketch = Sketch.of(values_at, centre, reach)
        centre = sketch.peak()
        if sketch.doubt() < POWER_TOL:
            return sketch
        wider, reach = reach, 1.3 * CRITICAL * standard_error(sketch.at, centre) + sketch.doubt()
        if not reach < 0.7 * wider:
            break
    raise NoSketch
