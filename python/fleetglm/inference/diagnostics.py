"""Results for each row: influence, and quantile residuals."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd
from scipy import special

from fleetglm.data.checks import describe_row
from fleetglm.errors import DataError
from fleetglm.families.distributions import Normal, distribution_of, is_whole
from fleetglm.fitted.estimate import Floats
from fleetglm.inference.common import prior_weights, repeats, require_stationary, responses, whole
from fleetglm.inference.sandwich import Scorer

if TYPE_CHECKING:
    from fleetglm.api.fit import Fit


def influence(fit: Fit) -> pd.DataFrame:
    require_stationary(fit, "influence()")
    chunk, scorer, deferred = whole(fit, "influence()"), Scorer.of(fit), fit._deferred
    leverage = scorer.leverage(chunk, scorer.scores(chunk)[1])
    leverage[~np.isfinite(deferred.linear_predictor())] = np.nan
    with np.errstate(divide="ignore", invalid="ignore"):
        room = np.where(leverage < 1, 1 - leverage, np.nan)
        spread = np.sqrt(fit.dispersion * room)
        pearson = deferred.residuals("pearson") / spread
        columns = {
            "leverage": leverage,
            "cooks_distance": np.square(pearson) * leverage / (room * fit._estimate.rank),
            "std_deviance": deferred.residuals("deviance") / spread,
            "std_pearson": pearson,
        }
    return pd.DataFrame(columns, index=None if deferred.index is None else deferred.index.copy())


def quantile_residuals(fit: Fit, seed: Any) -> Floats:
    """Dunn and Smyth's residuals, which are standard normal if the model is right."""
    what = "A quantile residual"
    distribution, arrays = distribution_of(fit.family, what), whole(fit, what).arrays
    rows = np.flatnonzero(repeats(arrays))
    y, precision = responses(arrays)[rows], prior_weights(arrays)[rows]
    mu = np.clip(fit.predict()[rows], *fit.family._support()[:2])
    residuals = np.full(arrays.design.n_rows, np.nan)
    if fit.family._free_dispersion:
        if not fit.dispersion > 0:
            return residuals
        precision = precision / fit.dispersion
    elif not fit.family._binary and is_whole(y).all():
        precision = np.ones_like(y)  # counts, and not rates: their weights only weigh them
    if isinstance(distribution, Normal):
        residuals[rows] = (y - mu) * np.sqrt(precision)
        return residuals

    below, above = (distribution.tail(y, mu, precision, upper) for upper in (False, True))
    share = np.random.default_rng(seed).random(len(y))
    if distribution.discrete:
        countable = is_whole(y * precision) & (is_whole(precision) | (not fit.family._binary))
        if not countable.all():
            at = int(countable.argmin())
            raise DataError(
                f"{what} needs whole counts, but {describe_row(rows[at], fit._deferred.index)} has "
                f"{y[at] * precision[at]:g} at a weight of {precision[at]:g}. Use deviance "
                "residuals."
            )
        before = y - 1 / precision
        below = share * below + (1 - share) * distribution.tail(before, mu, precision)
        above = share * above + (1 - share) * distribution.tail(before, mu, precision, True)
    elif distribution.has_zeros:
        above = np.where(y == 0, 1 - share * below, above)
        below = np.where(y == 0, share * below, below)
    residuals[rows] = np.where(below < above, special.ndtri(below), -special.ndtri(above))
    return residuals
