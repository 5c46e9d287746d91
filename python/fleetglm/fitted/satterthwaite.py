"""The degrees of freedom of tests in a linear mixed model, as lmerTest finds them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np

from fleetglm.base.arrays import Floats

if TYPE_CHECKING:
    from fleetglm.fitted.marginal import Marginal
    from fleetglm.fitted.state import Fitted


def applies(fitted: Fitted) -> bool:
    return bool(fitted.estimate.marginal and fitted.estimate.marginal.covariance_slopes)


def of_gradients(fitted: Fitted, gradients: Any) -> Floats | None:
    """For each row, dense or sparse, times the centred coefficients. None for other models."""
    if fitted.estimate.marginal is None or not applies(fitted):
        return None
    slopes = fitted.estimate.marginal.covariance_slopes
    own = gradients[:, : len(slopes[0])]
    own = own.toarray() if hasattr(own, "toarray") else own
    variances = np.square(own @ fitted.covariance.dense_root[: own.shape[1]]).sum(axis=1)
    spread = sum(np.einsum("ij,ij->i", own @ slope, own) ** 2 for slope in slopes)
    with np.errstate(divide="ignore", invalid="ignore"):
        return np.where(variances > 0, 2 * variances**2 / spread, np.inf)


def of_reported(fitted: Fitted, weights: Floats) -> Floats:
    """For each row times the reported coefficients."""
    origin = fitted.coefficients.origin[: weights.shape[1]]
    found = of_gradients(fitted, weights - np.outer(weights[:, 0], origin))
    assert found is not None
    return found


def least(fitted: Fitted, marginal: Marginal) -> float:
    """A bound for every combination of the coefficients, which is exact in a balanced design."""
    root = fitted.covariance.dense_root[: fitted.spec.schema.n_reported]
    sizes = np.linalg.norm(root, axis=1)
    scales = np.divide(1, sizes, out=np.zeros_like(sizes), where=sizes > 0)[:, np.newaxis]
    square: Any = np.linalg.qr((root * scales).T, mode="r")
    whitening = np.linalg.pinv(square.T, 1e-7) * scales.T
    squares = sum(
        np.linalg.matrix_power(whitening @ x @ whitening.T, 2) for x in marginal.covariance_slopes
    )
    largest = np.linalg.eigvalsh(squares).max(initial=0)
    return float(2 / largest) if largest else fitted.estimate.df_resid


def of_hypothesis(fitted: Fitted, matrix: Floats) -> float:
    """Those of the F whose mean is that of its independent parts' squared t statistics."""
    covariance = np.nan_to_num(fitted.reported_covariance())
    parts = np.linalg.eigh(matrix @ covariance @ matrix.T)[1].T @ matrix
    each = of_reported(fitted, parts)
    if len(each) == 1 or (each <= 2).any():
        return float(each[0] if len(each) == 1 else 2)
    excess = np.sum(2 / (each - 2))
    return float(2 + 2 * len(each) / excess) if excess else np.inf
