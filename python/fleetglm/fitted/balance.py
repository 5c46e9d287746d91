"""The fitted means' total over the responses', which only some models are sure to keep at 1."""

from __future__ import annotations

import math

import numpy as np

from fleetglm.base.arrays import Floats
from fleetglm.fitted.state import Fitted
from fleetglm.rows.base import Chunk


def is_certain(fitted: Fitted) -> bool:
    """Under a canonical link, the intercept's score is the gap between the totals."""
    estimate, family = fitted.estimate, fitted.family
    is_free = estimate.converged and not (estimate.at_bound or estimate.is_firth)
    is_canonical = fitted.link._simplest() == family.canonical_link
    is_free &= not fitted.spec.schema.random_terms  # whose intercept answers to the variances too
    return not family._one_mean or (is_free and fitted.spec.schema.has_constant and is_canonical)


def totals(fitted: Fitted, chunk: Chunk) -> Floats:
    """Of the means, the responses and the responses' sizes."""
    rows = chunk.counted()
    means = fitted.link.mean(fitted.evaluated(chunk.block).eta[rows])
    y, weights = chunk.arrays.observed(fitted.family)[rows], chunk.arrays.total_weights()[rows]
    return np.array([np.sum(weights * x) for x in (means, y, np.abs(y))])


def ratio(sums: Floats) -> float:
    """NaN where negative responses cancel much of the total."""
    predicted, actual, size = map(float, sums)
    return predicted / actual if actual > size / 2 else math.nan
