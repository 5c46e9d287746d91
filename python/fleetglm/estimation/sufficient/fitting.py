"""Solves the reduced rows as any others, and puts back what reducing them took out."""

from __future__ import annotations

import math
from typing import Any, NamedTuple, NoReturn, cast

import numpy as np

from fleetglm import _core
from fleetglm.api.fit import Fit
from fleetglm.errors import DataError
from fleetglm.estimation.assemble import assemble
from fleetglm.estimation.problem import solve
from fleetglm.estimation.sufficient.plan import USE_STREAMS
from fleetglm.estimation.sufficient.reduced import Reduced, Root
from fleetglm.families import Tweedie
from fleetglm.fitted.estimate import Estimate, Floats, move_origin
from fleetglm.fitted.scalars import Deferred
from fleetglm.rows.memory import MemoryRows, RowArrays

_ROUNDING = 1e-12


class Options(NamedTuple):
    dispersion: float | str | None
    aliased: str
    start: Floats | None
    tol: float
    max_iter: int
    threads: int


class _WithoutRows(Deferred):
    __slots__ = ()

    def rows(self) -> NoReturn:
        raise DataError(
            "This needs the rows, and a fit from SufficientStats has only their sums. For fitted "
            f"values, pass the data to predict. {USE_STREAMS}"
        )


class _Amended:
    """A solution with some of its fields replaced."""

    def __init__(self, solution: _core.Solution, **changes: Any) -> None:
        vars(self).update(changes, _solution=solution)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._solution, name)


def fit(model: Reduced, options: Options) -> Fit:
    spec, sums, threads = model.spec, model.sums, options.threads
    if model.plan.linear:
        root = model.root()
        rows = _held(root.arrays)
        solution, _, seal = solve(spec, rows, None, options.tol, options.max_iter, threads)
        changes = _uncentred(solution, root) if model.schema.intercept else {}
    else:
        arrays, cells = model.cell_rows()
        rows = _held(arrays)
        solution, _, seal = solve(spec, rows, options.start, options.tol, options.max_iter, threads)
        changes = _with_spread(model, solution, rows.source, cells)
    amended = _Amended(solution, nobs=sums.nobs, weight_sum=sums.weight_sum, **changes)
    rows.n_dropped = sums.part.n_dropped
    found = assemble(
        spec,
        cast(_core.Solution, amended),
        rows,
        seal,
        options.dispersion,
        options.aliased,
        threads,
    )
    if model.plan.linear:
        null = _core.Block(root.null_design, root.arrays.response)
        null_deviance = _core.fit(null, spec.family._native(), spec.link._native()).deviance
    else:
        null_deviance = found.null_deviance + float(cells[:, 4].sum())
    scalars = {"null_deviance": null_deviance}
    if not (isinstance(spec.family, Tweedie) or math.isnan(sums.saturated)):
        scalars["llf"] = _log_likelihood(model, found._estimate)
    deferred = _WithoutRows(spec, found._estimate, threads=threads, scalars=scalars)
    return Fit(spec, found._estimate, found._covariance, deferred)


def _held(arrays: RowArrays) -> MemoryRows:
    return MemoryRows(arrays, None, 0, None, "raise")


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
    varied = squares > 0
    means = model.spec.link.mean(_core.linear_predictor(rows, solution.predictor)[varied])
    pearson = float(np.sum(squares[varied] / model.spec.family.variance(means)))
    return {
        "deviance": solution.deviance + float(deviances.sum()),
        "pearson_chi2": solution.pearson_chi2 + pearson,
    }


def _log_likelihood(model: Reduced, estimate: Estimate) -> float:
    family, sums = model.spec.family, model.sums
    if family._quasi:
        return math.nan
    dispersion = family._likelihood_dispersion(estimate.deviance, sums.nobs)
    if dispersion <= 0:
        return math.inf  # a continuous response, fitted exactly
    # A free dispersion changes every response's saturated log density by the same amount.
    change = family.log_density(1.0, 1.0, dispersion) - family.log_density(1.0, 1.0)
    return float(sums.saturated + sums.nobs * change - estimate.deviance / (2 * dispersion))
