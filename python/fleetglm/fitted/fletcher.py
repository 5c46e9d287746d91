"""Fletcher's (2012) correction of Pearson's estimate of the dispersion, which mgcv makes too."""

from __future__ import annotations

import operator
from functools import partial

import numpy as np

from fleetglm.fitted.state import Fitted
from fleetglm.rows.base import Chunk

_STEP = 1e-6
_LEAST_FACTOR = 0.1


def corrected(fitted: Fitted) -> Fitted:
    assert fitted.sealed is not None
    skew = fitted.sealed.rows.fold(partial(_skew, fitted.for_chunks()), operator.add)
    dispersion = fitted.estimate.dispersion / max(1 + skew / fitted.estimate.nobs, _LEAST_FACTOR)
    estimate = fitted.estimate._replace(dispersion=dispersion, dispersion_source="fletcher")
    covariance = fitted.covariance._replace(scale=dispersion)
    return fitted._replace(estimate=estimate, covariance=covariance, model_covariance=covariance)


def _skew(fitted: Fitted, chunk: Chunk) -> float:
    """The sum of (y - mu) V'(mu) / V(mu)."""
    rows, arrays, variance = chunk.counted(), chunk.arrays, fitted.family.variance
    mu = fitted.link.mean(fitted.evaluated(chunk.block).eta[rows])
    with np.errstate(divide="ignore", invalid="ignore"):
        slopes = np.log(variance(mu) / variance(mu * (1 - _STEP))) / (_STEP * mu)
        terms = (arrays.observed(fitted.family)[rows] - mu) * slopes
    terms *= 1 if arrays.frequencies is None else arrays.frequencies[rows]
    return float(terms[np.isfinite(terms)].sum())
