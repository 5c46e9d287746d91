"""What leaving out each row would change, to one step, under either kind of information."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from fleetglm.base.arrays import Floats
from fleetglm.fitted.state import Fitted
from fleetglm.inference.combinations import centred, model_root
from fleetglm.inference.sandwich import _FULL_LEVERAGE
from fleetglm.prediction.coefficients import move_origin


class Deletions(NamedTuple):
    """`params`, `eta` and `mean` are the estimates with the row, less those without it."""

    leverage: Floats
    studentized: Floats
    cooks_distance: Floats
    params: Floats
    eta: Floats
    mean: Floats


def deletions(
    fit: Fitted, design: Floats, eta: Floats, information: Floats, pearson: Floats, scale: float
) -> Deletions:
    """From each row's `information` and Pearson residual, both at dispersion 1."""
    root = model_root(fit)
    whitened = centred(fit, design) @ root
    solved = np.linalg.solve(whitened.T * information @ whitened, whitened.T).T
    variance = (whitened * solved).sum(axis=1)
    leverage = np.where(np.isfinite(eta), variance * information, np.nan)
    room = np.where(leverage < _FULL_LEVERAGE, 1 - leverage, np.nan)
    with np.errstate(invalid="ignore", divide="ignore"):  # observed information can be negative
        slopes = fit.link.slope(eta)
        studentized = pearson / np.sqrt(scale * room)
        pull = np.sign(slopes) * np.sqrt(information) * pearson / room
    cooks = np.square(studentized) * leverage / (room * fit.estimate.rank)
    params = solved @ move_origin(root, -fit.coefficients.origin).T * pull[:, np.newaxis]
    return Deletions(
        leverage, studentized, cooks, params, variance * pull, variance * pull * slopes
    )
