"""Which test a table of terms makes, and its statistics."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from scipy import special

from fleetglm.base.arrays import Floats
from fleetglm.fitted.needs import require
from fleetglm.fitted.state import Fitted

_SPELLINGS = {"lr": "LR", "lrt": "LR", "likelihoodratio": "LR", "wald": "Wald", "f": "F"}
_SPELLINGS |= dict.fromkeys(("chisq", "chi2", "chi"), "Chisq")


class Test(NamedTuple):
    is_wald: bool  # or else it compares deviances
    is_f: bool  # or else chi-square

    @classmethod
    def of(cls, fit: Fitted, asked: object) -> Test:
        estimate = fit.estimate
        if asked is None:
            return cls(fit.is_robust, estimate.uses_t)
        name = _SPELLINGS.get("".join(filter(str.isalnum, str(asked))).lower())
        if name is None:
            raise ValueError(f'test must be "LR", "Chisq", "Wald" or "F", not {asked!r}.')
        if name == "LR" and fit.is_robust:
            way_out = "" if fit.spec.is_sampled else ', or test fit.with_cov("model")'
            raise ValueError(
                "A likelihood-ratio test would ignore this fit's covariance "
                f'({fit.covariance.label}). Use test="Wald"{way_out}.'
            )
        if name == "F" and not fit.is_robust:
            require(fit, "An F test of deviances")
        is_f = name == "F" or (name == "Wald" and estimate.has_sampling_units)
        return cls(fit.is_robust or name == "Wald", is_f)

    def table(
        self, labels: Iterable[str], df: Floats, change: Floats, chi2: Floats, df_resid: Any
    ) -> pd.DataFrame:
        """`df_resid` are those of F's denominator."""
        with np.errstate(divide="ignore", invalid="ignore"):
            statistic = np.where(df > 0, chi2, math.nan)
            pvalue = special.chdtrc(df, statistic)
            if self.is_f:
                statistic = statistic / df
                pvalue = np.where(
                    np.isinf(df_resid), pvalue, special.fdtrc(df, df_resid, statistic)
                )
        columns = {"df": df, "deviance": change, "statistic": statistic, "pvalue": pvalue}
        return pd.DataFrame(columns, index=list(labels))


def scaled(change: Floats, dispersion: Any) -> Floats:
    with np.errstate(divide="ignore", invalid="ignore"):
        return np.asarray(change / dispersion)


def per_df(statistic: Any, df: Any) -> Floats:
    """An estimate of the dispersion."""
    return scaled(np.asarray(statistic, float), np.where(np.greater(df, 0), df, math.nan))
