"""Solves the reduced rows as any others, and puts back what reducing them took out."""

from __future__ import annotations

import math
from typing import Any

import numpy as np

from fleetglm import _core
from fleetglm.base.arrays import Floats
from fleetglm.estimation.assemble import announced, assemble
from fleetglm.estimation.estimate import solve
from fleetglm.estimation.options import FitOptions
from fleetglm.estimation.sufficient.plan import USE_STREAMS
from fleetglm.estimation.sufficient.reduced import Reduced, Root
from fleetglm.families import Tweedie
from fleetglm.fitted import scalars
from fleetglm.fitted.estimate import Estimate
from fleetglm.fitted.state import Fitted
from fleetglm.prediction.coefficients import move_origin
from fleetglm.rows.memory import MemoryRows

_ROUNDING = 1e-12
_NO_ROWS = (
    "This needs the rows, and a fit from SufficientStats has only their sums. For fitted values, "
    f"pass the data to predict. {USE_STREAMS}"
)


def fit(model: Reduced, options: FitOptions) -> Fitted:
    spec, sums = model.spec, model.sums
    if model.plan.linear:
        root = model.root()
        rows = MemoryRows(root.arrays, is_checked=True)
        solved = solve(spec, rows, options._replace(start=None))
        changes = _uncentred(solved.solution, root) if model.schema.intercept else {}
    else:
        arrays, cells = model.cell_rows()
        rows = MemoryRows(arrays, is_checked=True)
        solved = solve(spec, rows, options)
        changes = _with_spread(model, solved.solution, rows.source, cells)
    solution = solved.solution.replace(nobs=sums.nobs, weight_sum=sums.weight_sum, **changes)
    rows.n_dropped = sums.part.n_dropped
    fitted = announced(assemble(solved._replace(solution=solution)))
    known: dict[str, Any]
    if model.plan.linear:
        null = _core.fit(_core.Block(root.null_design, root.arrays.response), *fitted.model()[:2])
        known = {"null_deviance": null.deviance, "shares": model.shares()}
    else:
        null_deviance = scalars.null_deviance(fitted) + float(cells[:, 4].sum())
        known = {"null_deviance": null_deviance, "shares": scalars.shares(fitted)}
    if not (isinstance(spec.family, Tweedie) or math.isnan(sums.saturated)):
        known["llf"] = _log_likelihood(model, fitted.estimate)
    return fitted._replace(known=known, sealed=None, why_no_rows=_NO_ROWS)


def _uncentred(solution: _core.Solution, root: Root) -> dict[str, Any]:
    coefficients = solution.predictor.coefficients
    coefficients[0] += root.response_centre
    params, errors = solution.params.copy(), solution.unit_errors.copy()
    params[0] = move_origin(coefficients, -root.centre)[0]
    errors[0] = math.hypot(*(solution.root[0] - root.centre @ solution.root))
    null_space = move_origin(solution.null_space, -root.centre)
    centring = np.abs(root.centre) @ np.abs(solution.null_space)
    null_space[0, np.abs(null_space[0]) < _ROUNDING * centring] = 0
    return {
        "predictor": _core.Predictor(coefficients, root.centre),
        "params": params,
        "unit_errors": errors,
        "null_space": null_space,
    }


def _with_spread(
    model: Reduced, solution: _core.Solution, rows: _core.Block, cells: Floats
) -> dict[str, Any]:
    """The statistics of the cells' means, plus those of the rows about them."""
    squares, deviances = cells.T[3:]
    if not (varied := squares > 0).any():
        return {}
    means = model.spec.link.mean(_core.linear_predictor(rows, solution.predictor)[varied])
    pearson = float(np.sum(squares[varied] / model.spec.family.variance(means)))
    return {
        "deviance": solution.deviance + float(deviances.sum()),
        "pearson_chi2": solution.pearson_chi2 + pearson,
    }


def _log_likelihood(model: Reduced, estimate: Estimate) -> float:
    family, sums = model.spec.family, model.sums

    def at(dispersion: float) -> float:
        change = 0.0  # a free dispersion changes every response's saturated log density alike
        if dispersion != 1:
            change = family.log_density(1.0, 1.0, dispersion) - family.log_density(1.0, 1.0)
        return float(sums.saturated + sums.nobs * change - estimate.deviance / (2 * dispersion))

    return family._log_likelihood(at, estimate.deviance, sums.nobs)
