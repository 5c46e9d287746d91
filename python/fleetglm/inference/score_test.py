"""Rao's score test."""

from __future__ import annotations

import numpy as np
from scipy import special

from fleetglm.base.arrays import Floats
from fleetglm.errors import DataError

_SINGULAR = 1e-13  # of the largest eigenvalue, once the diagonal is 1


def score_test(score: Floats, information: Floats, df: int) -> tuple[float, float]:
    """The statistic and its p-value, from the larger model's derivatives at the smaller's fit."""
    if not np.isfinite(information).all():
        raise DataError("Some means are out of range at these coefficients. Give a fit's own.")
    sizes = np.sqrt(np.abs(information.diagonal()))
    sizes[sizes == 0] = 1
    values, vectors = np.linalg.eigh(information / np.outer(sizes, sizes))
    if values[0] <= _SINGULAR * values[-1]:
        raise DataError(
            "The information is not positive definite, so there is no score test. Leave out "
            "columns that are combinations of others, or use the expected information."
        )
    statistic = float(np.sum(np.square((score / sizes) @ vectors) / values))
    return statistic, float(special.chdtrc(df, statistic)) if df > 0 else np.nan
