"""One fit with a penalty, bounds or a chosen solver."""

from __future__ import annotations

from typing import Any

import numpy as np

from fleetglm import _core
from fleetglm.base.arguments import FitOptions
from fleetglm.estimation.firth import solve_with_jeffreys
from fleetglm.estimation.penalty import core_arguments
from fleetglm.estimation.problem import solve
from fleetglm.fitted.estimate import Floats
from fleetglm.penalties import Firth
from fleetglm.prediction.spec import Spec
from fleetglm.rows.memory import Rows

_MOST_CHECKED_COLUMNS = 2_000
_WIDE_TOL = 1e-5
_LBFGS_MAX_ITER = 10_000


def solve_penalized(
    spec: Spec, rows: Rows, options: FitOptions
) -> tuple[_core.Solution, Rows, object]:
    """As `solve` does."""
    arguments = core_arguments(options.penalty, options.bounds, spec)
    options = with_limits(options, arguments, len(spec.schema.names))
    options = options._replace(start=within_bounds(options.start, arguments))
    if isinstance(options.penalty, Firth):
        return solve_with_jeffreys(spec, rows, options, arguments)
    start, tol, max_iter, threads = options.start, options.tol, options.max_iter, options.threads
    penalty = _core.Penalty(**arguments)
    return solve(spec, rows, start, tol, max_iter, threads, penalty, options.solver)


def with_limits(options: FitOptions, arguments: dict[str, Any], size: int) -> FitOptions:
    """The defaults that suit L-BFGS, wherever the core may choose it.

    Newton's method, if it is taken after all, ends far inside the looser tolerance.
    """
    is_wide = size > _MOST_CHECKED_COLUMNS
    is_ridge = "l2" in arguments and not {"l1", "lower"} & arguments.keys()
    if options.solver == "lbfgs" or (options.solver == "auto" and is_wide and is_ridge):
        if "max_iter" in options.defaulted:
            options = options._replace(max_iter=_LBFGS_MAX_ITER)
        if "tol" in options.defaulted and is_wide:
            options = options._replace(tol=_WIDE_TOL)
    return options


def within_bounds(start: Floats | None, arguments: dict[str, Any]) -> Floats | None:
    if start is None or "lower" not in arguments:
        return start
    return np.asarray(np.clip(start, arguments["lower"], arguments["upper"]))
