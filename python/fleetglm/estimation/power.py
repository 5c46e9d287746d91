"""The search for the Tweedie power that maximises the profile likelihood."""

from __future__ import annotations

from contextlib import suppress
from functools import partial

from fleetglm.base import plain
from fleetglm.estimation.options import FitOptions
from fleetglm.estimation.outer import Trials
from fleetglm.estimation.power_profile import (
    Profile,
    best_power,
    problem_at,
    with_limits,
)
from fleetglm.estimation.power_sketch import has_sample, search_near_sample
from fleetglm.estimation.problem import Solved
from fleetglm.estimation.sketch import NoSketch
from fleetglm.families.tweedie import GREATEST_POWER, LEAST_POWER
from fleetglm.prediction.spec import Spec
from fleetglm.rows.base import Rows


def search(spec: Spec, rows: Rows, options: FitOptions) -> Solved:
    held = None if plain.ON else rows.copy_in_memory()
    if not plain.ON and has_sample(spec, held or rows):
        with suppress(NoSketch):
            return search_near_sample(spec, rows, options)
    profile = Profile(Trials(held or rows, options, partial(problem_at, spec)))
    found = with_limits(profile, best_power(profile))
    solved = (
        problem_at(spec, found.value, options).solve(rows)
        if held
        else profile.trials.afresh(found.value)
    )
    if found.value in (LEAST_POWER, GREATEST_POWER):
        solved = solved._replace(solution=solved.solution.replace(on_boundary=True))
    return solved._replace(outer={"power": found}, known={"llf": profile(found.value)})
