"""The errors of averages that absorbed effects enter. Each takes one solve for the effects."""

from __future__ import annotations

from typing import Any

import numpy as np

from fleetglm import _core
from fleetglm.base.arrays import Floats
from fleetglm.errors import DataError
from fleetglm.fitted.state import Fitted
from fleetglm.inference.robust import variances_along

_AT_ONCE = 16


def of(fit: Fitted, gradients: Any) -> Floats:
    """As the model with a coefficient for each level would give them."""
    errors = np.empty(gradients.shape[0])
    if len(errors) and fit.sealed is None:
        raise DataError(
            "This estimate depends on the absorbed effects, so its error needs the rows, and the "
            "fit was stored without them. Ask for it before saving, or use contrast() or predict()."
        )
    for first in range(0, len(errors), _AT_ONCE):
        some = slice(first, first + _AT_ONCE)
        errors[some] = _errors(fit, gradients[some].toarray().T)
    return errors


def _errors(fit: Fitted, gradients: Floats) -> Floats:
    """The bread times a gradient has a part through the coefficients, and one with them held."""
    bread = fit.model_covariance
    vectors = bread.root @ (bread.root.T @ gradients)
    vectors += _core.effects_for_scores(fit.rows().source, *fit.model(), gradients, fit.threads)
    units = np.sqrt((gradients * vectors).sum(axis=0))
    if not (fit.is_robust and np.isfinite(units).all()):
        return np.asarray(units * bread.scale**0.5)
    return np.asarray(units * np.sqrt(variances_along(fit, vectors / units)))
