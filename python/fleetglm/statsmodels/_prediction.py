"""Predictions with their confidence intervals."""

from __future__ import annotations

from typing import Any

import numpy as np
import pandas as pd

from fleetglm.base.arguments import check_choice
from fleetglm.base.arrays import Floats
from fleetglm.fitted.state import Fitted
from fleetglm.inference.column_effects import of_predictor
from fleetglm.inference.combinations import errors_of
from fleetglm.prediction.spec import Spec
from fleetglm.statsmodels._estimates import Estimates, critical_value

_NAMES = ("predicted", "se", "ci_lower", "ci_upper")
_MEAN_NAMES = ("mean", "mean_se", "mean_ci_lower", "mean_ci_upper")


class PredictionResults(Estimates):
    """`predicted` and `se`, also named `predicted_mean` and `se_mean`, with their intervals."""

    _names = _NAMES

    def __init__(self, values: Floats, errors: Floats, df: float | None, row_labels: Any) -> None:
        super().__init__(values, errors, df)
        self.predicted = self.predicted_mean = values
        self.se = self.se_mean = errors
        self.var_pred = self.var_pred_mean = np.square(errors)
        self.row_labels = row_labels

    def summary_frame(self, alpha: float = 0.05) -> pd.DataFrame:
        """Each prediction, its standard error and its limits."""
        values = np.column_stack([self.predicted, self.se, self.conf_int(alpha=alpha)])
        return pd.DataFrame(values, index=self.row_labels, columns=list(self._names))


class MeanPredictions(PredictionResults):
    """`linpred` has the same rows on the scale of the link."""

    def __init__(self, spec: Spec, linpred: PredictionResults, names: Any) -> None:
        self._spec, self.linpred, self._names = spec, linpred, names
        mu, slopes = of_predictor(spec.family, spec.link, linpred.predicted, variance=False)
        super().__init__(mu, np.abs(slopes) * linpred.se, linpred._df, linpred.row_labels)

    def conf_int(  # type: ignore[override]
        self, method: str = "endpoint", alpha: float = 0.05, *, obs: bool = False
    ) -> Floats:
        """The limits of `linpred` through the link, lower first, or those of the "delta" method."""
        check_choice("method", method, ("endpoint", "delta"))
        if obs:
            raise NotImplementedError(
                "These are limits of the mean. For a new observation's, use "
                'predict_interval(kind="prediction") on a fit of fleetglm.GLM.'
            )
        if method == "delta":
            return super().conf_int(alpha)
        link, linear = self._spec.link, self.linpred
        if not link._breaks_at_zero:
            return np.asarray(link.mean(linear.conf_int(alpha)))
        critical = critical_value(alpha, self._df)
        found = self._spec.family._interval(
            "response", link, linear.predicted, self.predicted, lambda _: linear.se, critical
        )
        return np.column_stack(found[1:])


def predictions(
    fitted: Fitted, rows: Floats, eta: Floats, which: str | None, df: float | None, labels: Any
) -> PredictionResults:
    errors = np.where(np.isfinite(eta), errors_of(fitted, rows), np.nan)
    linear = PredictionResults(eta, errors, df, labels)
    if which == "linear":
        return linear
    if which == "var_unscaled":
        values, slopes = of_predictor(fitted.family, fitted.link, eta, variance=True)
        return PredictionResults(values, np.abs(slopes) * errors, None, labels)
    return MeanPredictions(fitted.spec, linear, _NAMES if which else _MEAN_NAMES)


def average(
    fitted: Fitted, rows: Floats, eta: Floats, which: str | None, weights: Floats
) -> PredictionResults:
    """As in statsmodels, the weights are not scaled: they should average 1."""
    values, slopes = eta, np.ones(len(eta))
    if which != "linear":
        values, slopes = of_predictor(fitted.family, fitted.link, eta, which == "var_unscaled")
    shares = weights[np.newaxis] / len(eta)
    gradient = shares * np.where(np.isfinite(eta), slopes, np.nan) @ rows
    return PredictionResults(shares @ values, errors_of(fitted, gradient), None, None)
