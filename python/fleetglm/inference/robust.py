"""Sandwich covariances: the model's own as bread, and the rows' scores as meat."""

from __future__ import annotations

from functools import partial
from typing import Any

import numpy as np

from fleetglm import _core
from fleetglm.api.fit import Fit
from fleetglm.base.arguments import check_choice
from fleetglm.base.messages import show, warn
from fleetglm.errors import DataError, DataWarning
from fleetglm.fitted.covariance import Covariance, net_variance
from fleetglm.fitted.estimate import Estimate, move_origin
from fleetglm.fitted.notes import NO_SPREAD, counted
from fleetglm.inference import clusters
from fleetglm.inference.common import add_each, centre_of, repeats, require_stationary
from fleetglm.inference.sandwich import Parts, Scorer, compact_sandwich
from fleetglm.rows.memory import Chunk, Rows

_LEVERAGE_POWERS = {"HC0": 0, "HC1": 0, "HC2": 1, "HC3": 2}
_ROUNDING_SHARE = 1e-6  # of the model's own error: a variance is a difference of squares


def check_options(cov: object, cluster: object) -> None:
    check_choice("cov", cov, ("model", *_LEVERAGE_POWERS))
    if cluster is not None:
        clusters.ways_of(cluster)
        if cov in ("HC2", "HC3"):
            raise ValueError(f'cov="{cov}" does not apply to clusters: use "HC1" or "HC0".')


def with_covariance(fit: Fit, cov: str, cluster: list[Any] | None) -> Fit:
    """The same fit with a robust covariance. `cluster` has each way's ids, or their `Key`."""
    require_stationary(fit, "A robust covariance")
    estimate, bread, rows = fit._estimate, fit._covariance, fit._deferred.rows()
    scorer = Scorer.of(fit)
    n, df_resid = estimate.nobs, estimate.df_resid
    if df_resid <= 0:
        raise DataError(
            "The model has as many coefficients as observations, so no residuals are left for a "
            'robust covariance. Use fewer terms, or cov="model".'
        )
    if cluster is None:
        parts, label = _by_row(rows, scorer, _LEVERAGE_POWERS[cov]), cov
        scale = n / df_resid if cov == "HC1" else 1.0
    else:
        cov = "HC1" if cov == "model" else cov
        parts, description, n_clusters = clusters.sandwich(rows, scorer, cluster)
        estimate = estimate._replace(n_clusters=n_clusters)
        label = f"{cov}, clustered by {description}"
        scale = (n - 1) / df_resid if cov == "HC1" else 1.0
    covariance = _finished(parts, scale, label, estimate, bread)
    lost = np.flatnonzero(np.isnan(covariance.unit_errors) & ~np.isnan(bread.unit_errors))
    if len(lost):
        warn(
            f"The robust variance is negative for {counted(len(lost), 'coefficient')}, first "
            f"{show(fit.names[lost[0]])}, whose standard error is NaN. Two-way clusters can do "
            "this when one way has few: cluster by one alone.",
            DataWarning,
        )
    covariance = _above_rounding(covariance, bread, estimate, fit)
    return Fit(fit._spec, estimate, covariance, fit._deferred, bread)


def _above_rounding(
    covariance: Covariance, bread: Covariance, estimate: Estimate, fit: Fit
) -> Covariance:
    """Scores that must sum to zero leave only their rounding, which would pass for certainty."""
    share = _ROUNDING_SHARE * (estimate.pearson_chi2 / estimate.df_resid) ** 0.5
    vanished = covariance.unit_errors < share * bread.unit_errors
    if not vanished.any():
        return covariance
    warn(
        f"There is no robust error for {counted(int(vanished.sum()), 'coefficient')}, first "
        f"{show(fit.names[int(vanished.argmax())])}. {NO_SPREAD}",
        DataWarning,
    )
    return covariance._replace(
        unit_errors=np.where(vanished, np.nan, covariance.unit_errors),
        floor_root=share * bread.root,
        floor_diagonal=share**2 * bread.diagonal,
    )


def _by_row(rows: Rows, scorer: Scorer, power: int) -> Parts:
    products, squares, n_exact = rows.fold(partial(_meat, scorer, power), add_each)
    if n_exact:
        warn(
            f"Leverage is 1 in {counted(n_exact, 'row')}, as for a level that occurs once. Such "
            "rows say nothing of their variance and are left out of the robust covariance, so the "
            "errors of the coefficients that rest on them are too small. Merge rare levels.",
            DataWarning,
        )
    return compact_sandwich(scorer.bread, products, squares)


def _meat(scorer: Scorer, power: int, chunk: Chunk) -> tuple[Any, ...]:
    scores, information = scorer.scores(chunk)
    weights, n_exact = np.square(scores) * repeats(chunk.arrays), 0
    if power:
        room = 1 - scorer.leverage(chunk, information)
        n_exact = int(np.count_nonzero(room == 0))
        weights = np.divide(weights, room**power, out=np.zeros_like(room), where=room > 0)
    block = _core.Block(chunk.arrays.design, weights=weights)
    meat = _core.cross_products(block, scorer.centre, scorer.bread.root, scorer.threads)
    return (*meat, n_exact)


def _finished(
    parts: Parts, scale: float, label: str, estimate: Estimate, bread: Covariance
) -> Covariance:
    shift = -centre_of(estimate)
    added, removed = (
        np.square(move_origin(root, shift)).sum(axis=1) for root in (parts.root, parts.negative)
    )
    errors = np.sqrt(net_variance(added + parts.diagonal, removed))
    errors[np.isnan(bread.unit_errors)] = np.nan
    negative = parts.negative if parts.negative.any() else None
    return Covariance(parts.root, parts.diagonal, errors, scale, negative, label)
