"""Sandwich covariances: the model's own as bread, and the rows' scores as meat."""

from __future__ import annotations

from functools import partial
from typing import Any

import numpy as np

from fleetglm.base.messages import counted, show, warn
from fleetglm.errors import DataError, DataWarning
from fleetglm.fitted.covariance import Covariance, net_variance
from fleetglm.fitted.estimate import Estimate
from fleetglm.fitted.needs import require
from fleetglm.fitted.notes import NO_SPREAD
from fleetglm.fitted.recipe import Recipe
from fleetglm.fitted.state import Fitted
from fleetglm.inference import choice, clusters, serial, survey
from fleetglm.inference.cluster_leverage import adjusted_scores
from fleetglm.inference.sandwich import Parts, compact_sandwich, leverages, row_meat, row_scores
from fleetglm.prediction.coefficients import move_origin
from fleetglm.rows.base import Chunk, Rows, add_each

_LEVERAGE_POWERS = {"HC0": 0, "HC1": 0, "HC2": 1, "HC3": 2}
_ROUNDING_SHARE = 1e-6  # of the model's own error: a variance is a difference of squares


def with_covariance(fit: Fitted, recipe: Recipe) -> Fitted:
    """The same fit with the covariance of a checked recipe, whichever it has now."""
    fit = with_own_covariance(fit)
    require(fit, choice.name_in_needs(fit.spec, recipe))
    estimate, bread, rows = fit.estimate, fit.covariance, fit.rows()
    n, df_resid = estimate.nobs, estimate.df_resid
    if df_resid <= 0:
        raise DataError(
            "The model has as many coefficients as observations, so no residuals are left for a "
            'robust covariance. Use fewer terms, or cov="model".'
        )
    cov, bare, scale = recipe.cov, fit.for_chunks(), 1.0
    if choice.is_survey(fit.spec, recipe):
        parts, label, df_design = survey.sandwich(rows, bare, recipe)
        estimate = estimate._replace(df_design=df_design)
    elif cov == "HAC":
        parts, label = serial.sandwich(rows, bare, recipe.lags, recipe.order)
    elif recipe.cluster is None:
        parts, label = _by_row(rows, bare, _LEVERAGE_POWERS[cov]), cov
        scale = n / df_resid if cov == "HC1" else 1.0
    else:
        cov = "HC1" if cov == "model" else cov
        scores = None
        if cov in ("CR2", "CR3"):
            scores = partial(adjusted_scores, bare, cov, *recipe.cluster)
        parts, description, n_clusters = clusters.sandwich(rows, bare, recipe.cluster, scores)
        estimate = estimate._replace(n_clusters=n_clusters)
        label = f"{cov}, clustered by {description}"
        scale = (n - 1) / df_resid if cov == "HC1" else 1.0
    covariance = _finished(parts, scale, label, fit)
    lost = np.flatnonzero(np.isnan(covariance.unit_errors) & ~np.isnan(bread.unit_errors))
    if len(lost):
        warn(
            f"The robust variance is negative for {counted(len(lost), 'coefficient')}, first "
            f"{show(fit.spec.labels[lost[0]])}, whose standard error is NaN. Two-way clusters can "
            "do this when one way has few: cluster by one alone.",
            DataWarning,
        )
    covariance = _above_rounding(covariance, bread, estimate, fit)
    return fit._replace(estimate=estimate, covariance=covariance, recipe=recipe)


def with_own_covariance(fit: Fitted) -> Fitted:
    estimate = fit.estimate._replace(n_clusters=None, df_design=None)
    return fit._replace(estimate=estimate, covariance=fit.model_covariance, recipe=None)


def _above_rounding(
    covariance: Covariance, bread: Covariance, estimate: Estimate, fit: Fitted
) -> Covariance:
    """Scores that must sum to zero leave only their rounding, which would pass for certainty."""
    share = _ROUNDING_SHARE * (estimate.pearson_chi2 / estimate.df_resid) ** 0.5
    vanished = covariance.unit_errors < share * bread.unit_errors
    if not vanished.any():
        return covariance
    warn(
        f"There is no robust error for {counted(int(vanished.sum()), 'coefficient')}, first "
        f"{show(fit.spec.labels[int(vanished.argmax())])}. {NO_SPREAD}",
        DataWarning,
    )
    return covariance._replace(
        unit_errors=np.where(vanished, np.nan, covariance.unit_errors),
        floor_root=share * bread.root,
        floor_diagonal=share**2 * bread.diagonal,
    )


def _by_row(rows: Rows, fit: Fitted, power: int) -> Parts:
    products, squares, n_exact = rows.fold(partial(_meat, fit, power), add_each)
    if n_exact:
        warn(
            f"Leverage is 1 in {counted(n_exact, 'row')}, as for a level that occurs once. Such "
            "rows say nothing of their variance and are left out of the robust covariance, so the "
            "errors of the coefficients that rest on them are too small. Merge rare levels.",
            DataWarning,
        )
    return compact_sandwich(fit.model_covariance, products, squares)


def _meat(fit: Fitted, power: int, chunk: Chunk) -> tuple[Any, ...]:
    """Its product with the bread's root, its diagonal, and how many rows have leverage 1."""
    scores, information = row_scores(fit, chunk)
    repeats, n_exact = chunk.arrays.repeats(), 0
    if power:
        room = 1 - leverages(fit, chunk, information)
        n_exact = int(np.count_nonzero(room == 0))
        repeats = np.divide(repeats, room**power, out=np.zeros_like(room), where=room > 0)
    return *row_meat(fit, chunk, scores, repeats), n_exact


def _finished(parts: Parts, scale: float, label: str, fit: Fitted) -> Covariance:
    shift = -fit.coefficients.origin
    added, removed = (
        np.square(move_origin(root, shift)).sum(axis=1) for root in (parts.root, parts.negative)
    )
    errors = np.sqrt(net_variance(added + parts.diagonal, removed))
    errors[np.isnan(fit.model_covariance.unit_errors)] = np.nan
    negative = parts.negative if parts.negative.any() else None
    return Covariance(parts.root, parts.diagonal, errors, scale, negative, label)
