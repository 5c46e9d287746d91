"""From the core's solution to a fitted state, and the warnings that it calls for."""

from __future__ import annotations

import math
from collections.abc import Mapping

import numpy as np

from fleetglm import _core
from fleetglm.base.messages import warn
from fleetglm.estimation import aliasing
from fleetglm.estimation.levels import separated_levels
from fleetglm.estimation.options import FitOptions
from fleetglm.estimation.problem import Solved
from fleetglm.estimation.sampling import of_the_sample
from fleetglm.fitted import notes
from fleetglm.fitted.covariance import NO_ERRORS, Covariance, small_sample_factor
from fleetglm.fitted.estimate import Estimate, Outer
from fleetglm.fitted.marginal import Marginal
from fleetglm.fitted.state import Fitted
from fleetglm.prediction.coefficients import Coefficients
from fleetglm.prediction.spec import Predictor, Spec
from fleetglm.rows.base import Rows, SealedRows


def assemble(solved: Solved, earlier: Fitted | None = None) -> Fitted:
    spec, rows, options, solution, seal, outer, known, removed, before_removal, *_ = solved
    for name in spec.family._estimated():  # which the core has found
        found = Outer(getattr(solution, name), getattr(solution, f"{name}_error"))
        spec = spec._replace(family=spec.family._knowing(**{name: found.value}))
        outer = {**outer, name: found}
    estimate = _estimate(spec, rows, options, solution, outer)
    if solved.marginal is not None:
        estimate = estimate._replace(
            marginal=solved.marginal, at_bound=tuple(solution.at_bound), effective_rank=solution.edf
        )
    if solved.dispersion is not None and estimate.estimates_dispersion:
        estimate = estimate._replace(dispersion=solved.dispersion, dispersion_source="likelihood")
    if spec.is_sampled:
        estimate, known = of_the_sample(estimate, rows), {**known, "llf": math.nan}
    covariance = Covariance(
        solution.root, solution.diagonal, solution.unit_errors, estimate.dispersion
    )
    if solution.level_root.size:
        levels = np.full(spec.size, -1)
        for positions in rows.block_positions():
            levels[positions[positions >= 0]] = np.flatnonzero(positions >= 0)
        covariance = covariance._replace(level_root=solution.level_root, levels=levels)
    if options.penalty is not None or options.bounds is not None or solution.used_lbfgs:
        estimate, covariance = _constrained(estimate, covariance, solution)
    at = Coefficients.of(solution.predictor)
    if spec.schema.absorbed:
        at = at._replace(effect_probe=solution.effect_probe)
        estimate = estimate._replace(removed=removed, components=solution.components)
        factor = small_sample_factor(spec, estimate.nobs, estimate.df_resid)
        covariance = covariance._replace(scale=covariance.scale * float(factor))
    predictor = Predictor(spec, at)
    sealed = SealedRows(rows, seal, before_removal)
    fitted = Fitted(
        predictor, estimate, covariance, covariance, dict(known), sealed, options.threads, earlier
    )
    if solved.null_model is not None:
        fitted = fitted._replace(null_model=solved.null_model)
    if solved.marginal is not None:
        fitted = _with_marginal_errors(fitted, solved.marginal, options)
    return aliasing.settled(fitted, solution, options.aliased) if estimate.aliased else fitted


def announced(fitted: Fitted) -> Fitted:
    for category, message in notes.troubles(fitted):
        warn(message, category)
    return fitted


def _with_marginal_errors(fitted: Fitted, marginal: Marginal, options: FitOptions) -> Fitted:
    from fleetglm.fitted import fletcher, satterthwaite

    estimate, spec = fitted.estimate, fitted.spec
    if marginal.covariance_slopes:
        df = satterthwaite.of_reported(fitted, np.eye(spec.schema.n_reported))
        return fitted._replace(
            estimate=estimate._replace(
                marginal=marginal._replace(df=df, least_df=satterthwaite.least(fitted, marginal))
            )
        )
    is_skewed = marginal.smooths and spec.family.name != "gaussian" and options.dispersion is None
    return (
        fletcher.corrected(fitted)
        if is_skewed and estimate.dispersion_source == "pearson"
        else fitted
    )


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
    rows: Rows,
    options: FitOptions,
    solution: _core.Solution,
    outer: Mapping[str, Outer],
) -> Estimate:
    nobs, dispersion, separated = solution.nobs, options.dispersion, solution.separated
    n_separated_rows = solution.n_separated_rows if separated or spec.schema.absorbed else 0.0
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
    return Estimate(
        params=solution.params,
        rank=solution.rank,
        nobs=int(nobs) if nobs.is_integer() else nobs,
        weight_sum=solution.weight_sum,
        n_dropped=rows.n_dropped,
        deviance=deviance,
        pearson_chi2=pearson_chi2,
        dispersion=scale,
        dispersion_source=source,
        converged=solution.converged,
        on_boundary=solution.on_boundary,
        n_iter=solution.n_iter,
        aliased=solution.aliased,
        separated=separated,
        separated_levels=separated_levels(spec, rows, solution) if n_separated_rows else [],
        n_separated_rows=n_separated_rows,
        outer=outer,
        penalty=options.penalty,
        bounds=options.bounds,
        needs_iterations=solution.needs_iterations,
    )
