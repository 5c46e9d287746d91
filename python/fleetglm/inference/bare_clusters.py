"""The cluster-robust covariance with no factor for the number of clusters."""

from __future__ import annotations

from functools import partial
from typing import Any

from fleetglm.fitted.state import Fitted
from fleetglm.inference import clusters, robust


def without_correction(fit: Fitted, ways: list[Any]) -> Fitted:
    """Two ways each have their own factor, so no one number would take them out."""
    own, bare = robust.with_own_covariance(fit), fit.for_chunks()
    scores = partial(clusters._repeated_scores, bare)
    parts, description, n_clusters = clusters.sandwich(fit.rows(), bare, ways, scores)
    covariance = robust._finished(parts, 1.0, f"uncorrected, clustered by {description}", own)
    estimate = own.estimate._replace(n_clusters=n_clusters)
    covariance = robust._above_rounding(covariance, own.covariance, estimate, own)
    return own._replace(estimate=estimate, covariance=covariance)
