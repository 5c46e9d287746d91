"""Results for each row: influence, and quantile residuals."""

from __future__ import annotations

from typing import Any, get_args

import numpy as np
import pandas as pd
from scipy import special

from fleetglm.base.arguments import check_choice
from fleetglm.base.arrays import Floats
from fleetglm.data.checks import describe_row
from fleetglm.errors import DataError
from fleetglm.families.distributions import Normal, is_whole
from fleetglm.fitted import per_row
from fleetglm.fitted.needs import require
from fleetglm.fitted.per_row import ResidualKind
from fleetglm.fitted.state import Fitted
from fleetglm.inference import composite_rows
from fleetglm.inference.sandwich import leverages, row_scores


def influence(fit: Fitted) -> pd.DataFrame:
    require(fit, "influence()")
    chunk = fit.rows().whole("influence()")
    leverage = leverages(fit, chunk, row_scores(fit, chunk)[1])
    leverage[~np.isfinite(per_row.predictions(fit, "link"))] = np.nan
    with np.errstate(divide="ignore", invalid="ignore"):
        room = np.where(leverage < 1, 1 - leverage, np.nan)
        spread = np.sqrt(fit.estimate.dispersion * room)
        pearson = per_row.residuals(fit, "pearson") / spread
        columns = {
            "leverage": leverage,
            "cooks_distance": np.square(pearson) * leverage / (room * fit.estimate.rank),
            "std_deviance": per_row.residuals(fit, "deviance") / spread,
            "std_pearson": pearson,
        }
    return pd.DataFrame(columns, index=fit.row_labels)


def residuals(fit: Fitted, kind: Any, seed: Any) -> Floats:
    """The default is the deviance's, or the response's if a row has several means."""
    if kind is None:
        kind = "deviance" if fit.family._one_mean else "response"
    check_choice("kind", kind, (*get_args(ResidualKind), "quantile"))
    if fit.family._is_composite and kind != "response":
        require(fit, "Any other residual")
        return composite_rows.residuals(fit, kind, seed)
    return _quantile_residuals(fit, seed) if kind == "quantile" else per_row.residuals(fit, kind)


def _quantile_residuals(fit: Fitted, seed: Any) -> Floats:
    """Dunn and Smyth's residuals, which are standard normal if the model is right."""
    require(fit, "Any other residual")
    what = "A quantile residual"
    distribution, arrays = fit.family._distribution(what), fit.rows().whole(what).arrays
    rows = np.flatnonzero(arrays.repeats())
    y, precision = arrays.observed(fit.family)[rows], arrays.prior_weights()[rows]
    mu = np.clip(per_row.predictions(fit)[rows], *fit.family._support()[:2])
    residuals = np.full(arrays.design.n_rows, np.nan)
    if fit.family._free_dispersion:
        if not fit.estimate.dispersion > 0:
            return residuals
        precision = precision / fit.estimate.dispersion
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
                f"{what} needs whole counts, but {describe_row(rows[at], fit.row_labels)} has "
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
