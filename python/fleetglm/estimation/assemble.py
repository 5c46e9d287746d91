"""From the core's solution to a Fit, with the warnings that it calls for."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

import numpy as np

from fleetglm import _core
from fleetglm.api.fit import Fit
from fleetglm.base.messages import warn
from fleetglm.design.matrix import ArraySchema
from fleetglm.errors import DataError
from fleetglm.estimation import aliasing
from fleetglm.families import NegativeBinomial
from fleetglm.fitted import notes
from fleetglm.fitted.covariance import NO_ERRORS, Covariance
from fleetglm.fitted.estimate import Estimate
from fleetglm.fitted.scalars import Deferred
from fleetglm.prediction.spec import Spec
from fleetglm.rows.memory import Rows

if TYPE_CHECKING:
    from fleetglm.penalties import Penalty
    from fleetglm.penalties.checks import Bounds


def assemble(
    spec: Spec,
    solution: _core.Solution,
    rows: Rows,
    seal: object,
    dispersion: float | str | None,
    aliased: str,
    threads: int,
    penalty: Penalty | None = None,
    bounds: Bounds | None = None,
    chosen_by: Penalty | None = None,
) -> Fit:
    theta_error = None
    if isinstance(spec.family, NegativeBinomial) and spec.family.theta is None:
        spec = spec._replace(family=NegativeBinomial(solution.theta))
        theta_error = solution.theta_error
    estimate = _estimate(spec, solution, rows.n_dropped, dispersion, theta_error)
    covariance = Covariance(
        solution.root, solution.diagonal, solution.unit_errors, estimate.dispersion
    )
    if penalty is not None or bounds is not None or chosen_by is not None or solution.used_lbfgs:
        estimate = estimate._replace(penalty=penalty, bounds=bounds, chosen_by=chosen_by)
        estimate, covariance = _constrained(estimate, covariance, solution)
    if estimate.aliased:
        null_space = aliasing.unit_free(solution.null_space, covariance.unit_errors)
        estimate = aliasing.with_null_probe(estimate, null_space)
        if aliased == "raise":
            raise DataError(
                f"{notes.aliased_columns(spec, estimate)} Remove them, or pass "
                'aliased="drop" or "min_norm".'
            )
        if aliased == "min_norm":
            if estimate.is_penalized or bounds is not None:
                raise DataError(
                    f'{notes.aliased_columns(spec, estimate)} aliased="min_norm" does not go with '
                    'a penalty or bounds: penalise these columns too, or pass aliased="drop".'
                )
            estimate, covariance = aliasing.shortest(
                estimate, covariance, null_space, solution.null_exact
            )
    for category, message in notes.troubles(spec, estimate):
        warn(message, category)
    return Fit(spec, estimate, covariance, Deferred(spec, estimate, rows, seal, threads))


def _constrained(
    estimate: Estimate, covariance: Covariance, solution: _core.Solution
) -> tuple[Estimate, Covariance]:
    lacks_errors = bool(np.isnan(covariance.unit_errors).all())
    unchecked = lacks_errors and solution.used_lbfgs and not estimate.separated
    penalty = estimate.penalty
    selects = penalty is not None and estimate.is_penalized and penalty._selects
    if selects or unchecked:
        size = len(estimate.params)
        nothing = np.empty((size, 0)), np.zeros(size), np.full(size, np.nan)
        covariance = Covariance(*nothing, covariance.scale, label=NO_ERRORS)
    estimate = estimate._replace(
        at_bound=tuple(solution.at_bound),
        effective_rank=None if solution.edf == estimate.rank else solution.edf,
        unchecked=unchecked,
        undetermined=solution.undetermined,
    )
    return estimate, covariance


def _estimate(
    spec: Spec,
    solution: _core.Solution,
    n_dropped: int,
    dispersion: float | str | None,
    theta_error: float | None,
) -> Estimate:
    nobs = solution.nobs
    deviance, pearson_chi2 = solution.deviance, solution.pearson_chi2
    if dispersion is None and not spec.family._free_dispersion:
        source, scale = "family", 1.0
    elif isinstance(dispersion, float):
        source, scale = "given", dispersion
    else:
        source = "deviance" if dispersion == "deviance" else "pearson"
        statistic = deviance if source == "deviance" else pearson_chi2
        df_resid = nobs - solution.edf
        scale = max(statistic, 0.0) / df_resid if df_resid > 0 else math.nan
    separated, levels = solution.separated, []
    if separated and not isinstance(spec.schema, ArraySchema):
        describe = spec.schema.describe_level
        levels = [(describe(part, code), sign) for part, code, sign in solution.separated_levels]
    predictor = solution.predictor
    return Estimate(
        solution.params,
        predictor.coefficients,
        predictor.centre,
        predictor.directions,
        solution.rank,
        int(nobs) if nobs.is_integer() else nobs,
        solution.weight_sum,
        n_dropped,
        deviance,
        pearson_chi2,
        scale,
        source,
        theta_error,
        solution.converged,
        solution.on_boundary,
        solution.n_iter,
        solution.aliased,
        separated,
        levels,
        solution.n_separated_rows if separated else 0.0,
        needs_iterations=solution.needs_iterations,
    )
