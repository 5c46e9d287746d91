"""Sandwich covariances: the model's own as bread, and the rows' scores as meat."""

from __future__ import annotations

import warnings
from functools import partial
from typing import Any

import numpy as np

from fleetglm.base.arrays import Floats
from fleetglm.base.messages import counted, show, warn
from fleetglm.errors import DataError, DataWarning
from fleetglm.fitted.covariance import Covariance, net_variance
from fleetglm.fitted.estimate import Estimate
from fleetglm.fitted.needs import require
from fleetglm.fitted.notes import NO_SPREAD
from fleetglm.fitted.recipe import Recipe
from fleetglm.fitted.state import Fitted
from fleetglm.inference import absorbed, choice, clusters, serial, survey
from fleetglm.inference.cluster_leverage import adjusted_scores
from fleetglm.inference.sandwich import Parts, compact_sandwich, leverages, row_meat, row_scores
from fleetglm.prediction.coefficients import move_origin
from fleetglm.rows.base import Chunk, Rows, add_each
from fleetglm.rows.ids import read_once

_LEVERAGE_POWERS = {"HC0": 0, "HC1": 0, "HC2": 1, "HC3": 2}
_ROUNDING_SHARE = 1e-6  # of the model's own error: a variance is a difference of squares
_LIMIT_SHARE = 1e-2  # of a separated coefficient's error: ordinary directions have far less


def with_covariance(fit: Fitted, recipe: Recipe) -> Fitted:
    """The same fit with the covariance of a checked recipe, whichever it has now."""
    fit = with_own_covariance(fit)
    require(fit, choice.name_in_needs(fit.spec, recipe))
    estimate, bread, rows = fit.estimate, fit.covariance.written_out(), fit.rows()
    n, df_resid = estimate.nobs, estimate.df_resid
    if df_resid <= 0:
        raise DataError(
            "The model has as many coefficients as observations, so no residuals are left for a "
            'robust covariance. Use fewer terms, or cov="model".'
        )
    read = recipe._replace(cluster=recipe.cluster and read_once(rows, recipe.cluster))
    if fit.spec.schema.absorbed:
        root = bread.root if bread.root.size else np.zeros((len(bread.root), 1))
        own, label, counts = _sandwich(*absorbed.projected(fit, rows, root, read), read)
        parts = Parts(root @ own.root, root @ own.negative, bread.diagonal)
    else:
        bare = fit.for_chunks()._replace(covariance=bread, model_covariance=bread)
        parts, label, counts = _sandwich(rows, bare, read)
    if estimate.separated and not fit.coefficients.directions.size:
        parts = parts.plus(_towards_limits(bread, list(estimate.separated)))
    estimate, scale = estimate._replace(**counts), 1.0
    if estimate.n_clusters and recipe.cov in ("model", "HC1"):
        count = estimate.edf
        if fit.spec.schema.absorbed:
            count = absorbed.n_parameters(fit, rows, read.cluster)
        scale = (n - 1) / (n - count)
    elif recipe.cov == "HC1":
        scale = n / df_resid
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


def variances_along(fit: Fitted, vectors: Floats) -> Floats:
    """The robust variance of each estimate whose influence, for a row, is its score times x . v."""
    assert fit.recipe is not None
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", DataWarning)  # they were given with the covariance
        model = absorbed.projected(fit, fit.rows(), vectors, fit.recipe)
        parts = _sandwich(*model, fit.recipe)[0]
    added, removed = (np.square(root).sum(axis=1) for root in (parts.root, parts.negative))
    return net_variance(added, removed) * fit.covariance.scale


def _sandwich(rows: Rows, fit: Fitted, recipe: Recipe) -> tuple[Parts, str, dict[str, Any]]:
    """Before any factor for small samples, with its label and the counts that tests need."""
    if choice.is_survey(fit.spec, recipe):
        parts, label, df_design = survey.sandwich(rows, fit, recipe)
        return parts, label, {"df_design": df_design}
    if recipe.cov == "HAC":
        return *serial.sandwich(rows, fit, recipe.lags, recipe.order), {}
    if recipe.cluster is None:
        return _by_row(rows, fit, _LEVERAGE_POWERS[recipe.cov]), recipe.cov, {}
    cov, scores = "HC1" if recipe.cov == "model" else recipe.cov, None
    if cov in ("CR2", "CR3"):
        scores = partial(adjusted_scores, fit, cov, *recipe.cluster)
    parts, description, n_clusters = clusters.sandwich(rows, fit, recipe.cluster, scores)
    return parts, f"{cov}, clustered by {description}", {"n_clusters": n_clusters}


def with_own_covariance(fit: Fitted) -> Fitted:
    estimate = fit.estimate._replace(n_clusters=None, df_design=None)
    return fit._replace(estimate=estimate, covariance=fit.model_covariance, recipe=None)


def _towards_limits(bread: Covariance, separated: list[int]) -> Parts:
    """Where coefficients stop short of their limit, the vast variance of the way on to it.

    The rows that are separated have no residuals, so a sandwich alone would call them certain.
    """
    own, diagonal = bread.root[separated], np.zeros_like(bread.diagonal)
    errors = np.sqrt(np.square(own).sum(axis=1) + bread.diagonal[separated])
    shares = np.nan_to_num(own / errors[:, np.newaxis])
    _, sizes, axes = np.linalg.svd(shares, full_matrices=False)
    root = np.zeros((len(diagonal), np.count_nonzero(sizes > _LIMIT_SHARE)))
    root[separated] = own @ axes[: root.shape[1]].T
    is_vast = bread.diagonal[separated] > (_LIMIT_SHARE * errors) ** 2
    diagonal[separated] = is_vast * bread.diagonal[separated]
    return Parts(root, root[:, :0], diagonal)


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
