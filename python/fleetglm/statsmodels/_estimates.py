"""Estimates with their errors, tests and limits. A `df` of None stands for the normal."""

from __future__ import annotations

from typing import Any

import numpy as np
from scipy import special

from fleetglm.base.arguments import is_number
from fleetglm.base.arrays import Floats
from fleetglm.fitted import wald
from fleetglm.fitted.state import Fitted


def critical_value(alpha: float, df: float | None) -> float:
    """Two-sided."""
    if not (is_number(alpha) and 0 < alpha < 1):
        raise ValueError(f"alpha must lie between 0 and 1, as 0.05 does, not {alpha!r}.")
    return -float(special.ndtri(alpha / 2) if df is None else special.stdtrit(df, alpha / 2))


def on_df(fitted: Fitted, df: Any) -> Fitted:
    """The fit, whose tests take these degrees of freedom whatever its family and covariance."""
    estimate = fitted.estimate._replace(dispersion_source="given", n_clusters=None, df_design=df)
    return fitted._replace(estimate=estimate)


class Estimates:
    def __init__(self, values: Floats, errors: Floats, df: float | None, target: Any = 0.0) -> None:
        self._values, self._errors, self._df = values, errors, df
        self.tvalues = wald.statistics(values - target, errors)

    @property
    def pvalues(self) -> Floats:
        """Two-sided."""
        return wald.two_sided(self.tvalues, self._df)

    def conf_int(self, alpha: float = 0.05) -> Floats:
        """The lower and upper limits of each."""
        reach = critical_value(alpha, self._df) * self._errors
        return np.column_stack([self._values - reach, self._values + reach])

    def _columns(self, alpha: float) -> Floats:
        tests = self.tvalues, self.pvalues
        return np.column_stack([self._values, self._errors, *tests, self.conf_int(alpha)])

    def _test_names(self) -> tuple[str, str]:
        return ("z", "P>|z|") if self._df is None else ("t", "P>|t|")
