"""Linear combinations of the coefficients, as dense rows with a column for each."""

from __future__ import annotations

import numpy as np
from scipy import linalg

from fleetglm.base.arrays import Floats, Positions
from fleetglm.fitted.state import Fitted

_DEPENDENT = 1e-8  # of a row's own standard error


def centred(fit: Fitted, rows: Floats) -> Floats:
    """The same combinations of the centred coefficients, whose covariance keeps its digits."""
    origin = fit.coefficients.origin
    return rows - rows[:, :1] * origin if origin.any() else rows


def model_root(fit: Fitted) -> Floats:
    """R, where R R' inverts the expected information of the centred coefficients."""
    return fit.model_covariance.spread(np.arange(fit.spec.size))[0]


def values_of(fit: Fitted, rows: Floats) -> Floats:
    """An infinite coefficient matters only to the rows that use it."""
    with np.errstate(invalid="ignore"):
        return np.asarray((rows * np.where(rows != 0, fit.estimate.params, 0)).sum(axis=1))


def errors_of(fit: Fitted, rows: Floats) -> Floats:
    return fit.covariance.errors_of(centred(fit, rows))


def covariance_of(fit: Fitted, rows: Floats) -> Floats:
    """NaN for a row that uses a coefficient with no standard error."""
    covariance, own = fit.covariance, centred(fit, rows)
    matrix: Floats = (own * covariance.diagonal) @ own.T
    for sign, root in ((1, covariance.root), (-1, covariance.negative_root)):
        if root is not None:
            projected = own @ root
            matrix += sign * (projected @ projected.T)
    unknown = rests_on_withheld(fit, rows) | np.isnan(errors_of(fit, rows))
    matrix[unknown] = matrix[:, unknown] = np.nan
    return matrix * covariance.scale


def rests_on_withheld(fit: Fitted, rows: Floats) -> np.typing.NDArray[np.bool_]:
    return np.asarray(rows[:, np.isnan(fit.covariance.unit_errors)].any(axis=1))


def distinct(fit: Fitted, rows: Floats) -> Positions:
    """Those left once aliasing has made some estimates combinations of the others."""
    spread = centred(fit, rows) @ model_root(fit)
    lengths = np.linalg.norm(spread, axis=1, keepdims=True)
    triangle, order = linalg.qr(
        (spread / np.where(lengths > 0, lengths, 1)).T, mode="r", pivoting=True
    )[-2:]
    return np.sort(order[: np.count_nonzero(np.abs(triangle.diagonal()) > _DEPENDENT)])
