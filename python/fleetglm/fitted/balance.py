"""The fitted means' total over the responses', which only some models are sure to keep at 1."""

from __future__ import annotations

import math

import numpy as np

from fleetglm import _core
from fleetglm.fitted.estimate import Estimate, Floats
from fleetglm.links import Link
from fleetglm.prediction.spec import Spec
from fleetglm.rows.memory import Chunk

_CANONICAL = {
    *(("gaussian", "identity"), ("gamma", "inverse"), ("inverse_gaussian", "inverse_squared")),
    *(
        ("binomial", "logit"),
        ("quasibinomial", "logit"),
        ("poisson", "log"),
        ("quasipoisson", "log"),
    ),
}


def is_certain(spec: Spec, estimate: Estimate) -> bool:
    """Under a canonical link, the intercept's score is the gap between the totals."""
    free = estimate.converged and not (estimate.at_bound or _is_firth(estimate))
    return free and spec.schema.intercept and (spec.family.name, spec.link.name) in _CANONICAL


def _is_firth(estimate: Estimate) -> bool:
    return estimate.penalty is not None and estimate.penalty.alpha is None


def totals(link: Link, at: _core.Predictor, threads: int, chunk: Chunk) -> Floats:
    """Of the means, the responses and the responses' sizes."""
    weights = chunk.arrays.total_weights()
    counted = weights > 0
    means = link.mean(_core.linear_predictor(chunk.block, at, threads)[counted])
    y, weights = np.asarray(chunk.arrays.response)[counted], weights[counted]
    return np.array([np.sum(weights * x) for x in (means, y, np.abs(y))])


def ratio(sums: Floats) -> float:
    """NaN where negative responses cancel much of the total."""
    predicted, actual, size = map(float, sums)
    return predicted / actual if actual > size / 2 else math.nan
