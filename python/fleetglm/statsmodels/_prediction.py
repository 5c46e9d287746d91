"""Predictions with their confidence intervals."""

from __future__ import annotations

from typing import Any

import numpy as np
import pandas as pd
from scipy import special

from fleetglm.base.arguments import is_number
from fleetglm.base.arrays import Floats
from fleetglm.prediction.spec import Spec


def critical_value(alpha: float, df: float | None) -> float:
    """Two-sided, from the normal if `df` is None."""
    if not (is_number(alpha) and 0 < alpha < 1):
        raise ValueError(f"alpha must lie between 0 and 1, as 0.05 does, not {alpha!r}.")
    return -float(special.ndtri(alpha / 2) if df is None else special.stdtrit(df, alpha / 2))


class PredictionResults:
    """`predicted_mean` and `se_mean`, also named `predicted` and `se`, with their intervals."""

    def __init__(
        self, spec: Spec, eta: Floats, errors: Floats, df: float | None, row_labels: Any
    ) -> None:
        self._spec, self._eta, self._errors, self._df = spec, eta, errors, df
        self.row_labels = row_labels
        self.predicted = self.predicted_mean = spec.link.mean(eta)
        self.se = self.se_mean = np.abs(spec.link.slope(eta)) * errors
        self.var_pred_mean = np.square(self.se)

    def conf_int(self, *, alpha: float = 0.05) -> Floats:
        """The limits of the linear predictor, carried through the link. The lower comes first."""
        link, critical = self._spec.link, critical_value(alpha, self._df)
        scale = "response" if link._breaks_at_zero else "link"
        found = self._spec.family._interval(
            scale, link, self._eta, self.predicted, lambda _: self._errors, critical
        )
        limits = np.column_stack(found[1:])
        return limits if link._breaks_at_zero else np.asarray(link.mean(limits))

    def summary_frame(self, alpha: float = 0.05) -> pd.DataFrame:
        """The columns `mean`, `mean_se`, `mean_ci_lower` and `mean_ci_upper`."""
        values = np.column_stack([self.predicted, self.se, self.conf_int(alpha=alpha)])
        names = ["mean", "mean_se", "mean_ci_lower", "mean_ci_upper"]
        return pd.DataFrame(values, index=self.row_labels, columns=names)
