"""From the core's solution to a Fit, with the warnings that it calls for."""

from __future__ import annotations

import math

from fleetglm import _core
from fleetglm._arrays import ArraySchema
from fleetglm._rows import Rows
from fleetglm._spec import Spec
from fleetglm.data.messages import warn
from fleetglm.errors import DataError
from fleetglm.families import NegativeBinomial
from fleetglm.results import aliasing, notes
from fleetglm.results.covariance import Covariance
from fleetglm.results.deferred import Deferred
from fleetglm.results.estimate import Estimate
from fleetglm.results.fit import Fit


def assemble(
    spec: Spec,
    solution: _core.Solution,
    rows: Rows,
    seal: object,
    dispersion: float | str | None,
    aliased: str,
    threads: int,
) -> Fit:
    theta_error = None
    if isinstance(spec.family, NegativeBinomial) and spec.family.theta is None:
        spec = spec._replace(family=NegativeBinomial(solution.theta))
        theta_error = solution.theta_error
    estimate = _estimate(spec, solution, rows.n_dropped, dispersion, theta_error)
    covariance = Covariance(
        solution.root, solution.diagonal, solution.unit_errors, estimate.dispersion
    )
    if estimate.aliased:
        null_space = aliasing.clean_null_space(
            solution.null_space, estimate.aliased, covariance.unit_errors
        )
        estimate = aliasing.with_null_probe(estimate, null_space)
        if aliased == "raise":
            raise DataError(
                f"{notes.aliased_columns(spec, estimate)} Remove them, or pass "
                'aliased="drop" or "min_norm".'
            )
        if aliased == "min_norm":
            estimate, covariance = aliasing.shortest(estimate, covariance, null_space)
    for category, message in notes.troubles(spec, estimate):
        warn(message, category)
    return Fit(spec, estimate, covariance, Deferred(spec, estimate, rows, seal, threads))


def _estimate(
    spec: Spec,
    solution: _core.Solution,
    n_dropped: int,
    dispersion: float | str | None,
    theta_error: float | None,
) -> Estimate:
    nobs, rank = solution.nobs, solution.rank
    deviance, pearson_chi2 = solution.deviance, solution.pearson_chi2
    if dispersion is None and not spec.family._free_dispersion:
        source, scale = "family", 1.0
    elif isinstance(dispersion, float):
        source, scale = "given", dispersion
    else:
        source = "deviance" if dispersion == "deviance" else "pearson"
        statistic = deviance if source == "deviance" else pearson_chi2
        scale = max(statistic, 0.0) / (nobs - rank) if nobs > rank else math.nan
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
        rank,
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
    )
