"""The elastic net, on statsmodels' scale."""

from __future__ import annotations

import math
from typing import Any

import numpy as np

from fleetglm.base.arrays import Floats
from fleetglm.errors import ConvergenceWarning
from fleetglm.penalties import ElasticNet
from fleetglm.statsmodels._base import Model
from fleetglm.statsmodels._data import broadcast, by_row
from fleetglm.statsmodels._engine import Columns, native_fit
from fleetglm.statsmodels._installed import warn

_MOST_RESCALINGS = 500
_SCALE_TOLERANCE = 1e-9


class RegularizedResults:
    """The `params` of a penalised fit, its `fittedvalues`, and whether it `converged`."""

    def __init__(self, model: Model, params: Floats, converged: bool) -> None:
        self.model, self.params, self.converged = model, model._by_coefficient(params), converged

    @property
    def fittedvalues(self) -> Any:
        """The mean of each row."""
        return by_row(self.predict(), self.model._index)

    def predict(self, exog: Any = None, transform: bool = True, **options: Any) -> Any:
        """Predictions. The options are `exposure`, `offset` and `which`."""
        matrix, index = self.model._new_rows(exog, transform, **options)
        return by_row(self.model.predict(self.params, matrix, **options), index)


def checked_alphas(model: Model, alpha: Any, l1_ratio: float) -> Floats:
    alphas = broadcast(alpha, "alpha", model.exog.shape[1])
    if not (np.isfinite(alphas) & (alphas >= 0)).all():
        raise ValueError(f"alpha must be finite and not negative, not {alpha!r}.")
    if not 0 <= l1_ratio <= 1:
        raise ValueError(f"L1_wt must lie between 0 and 1, not {l1_ratio!r}.")
    return alphas


def fit_regularized(
    model: Model, alphas: Floats, l1_ratio: float, start_params: Any, tol: float, max_iter: int
) -> RegularizedResults:
    columns = Columns(model.exog, free=alphas == 0)
    own, skip = columns.model(model, model.exog), len(columns.ones)
    weights = dict(zip(own.names[skip:], alphas[columns.order[skip:]].tolist(), strict=True))
    strength = model.nobs / model._weights.sum()  # fleetglm divides by the weights, not the rows

    # A pure ridge alone divides the likelihood by the scale at its own solution.
    rescaled = l1_ratio == 0 and model.family._own._free_dispersion and model.df_resid > 0
    start = model._start(start_params, columns.order)
    scale = _first_scale(model, start_params) if rescaled else 1.0
    for _ in range(_MOST_RESCALINGS):
        penalty = ElasticNet(strength * scale, l1_ratio, weights=weights)
        fit = native_fit(own, penalty=penalty, start=start, tol=tol, max_iter=max_iter)
        start, previous = np.asarray(fit.params), scale
        if rescaled:
            scale = model._per_df(fit.pearson_chi2)
        if math.isclose(scale, previous, rel_tol=_SCALE_TOLERANCE) or not fit.converged:
            return RegularizedResults(model, np.asarray(fit.params)[columns.places], fit.converged)
    warn("The ridge's scale did not settle. Try another alpha.", ConvergenceWarning)
    return RegularizedResults(model, np.asarray(fit.params)[columns.places], False)


def _first_scale(model: Model, start_params: Any) -> float:
    """At statsmodels' start, because more than one scale may agree with its own solution."""
    start = np.zeros(model.exog.shape[1]) if start_params is None else start_params
    with np.errstate(all="ignore"):
        scale = model._default_scale(model.predict(start))
    return scale if 0 < scale < math.inf else 1.0
