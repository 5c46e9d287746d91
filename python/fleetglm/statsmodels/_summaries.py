"""What `summary` and `summary2` say of a fit, in statsmodels' places."""

from __future__ import annotations

import time
from collections.abc import Mapping
from itertools import zip_longest
from typing import Any

import pandas as pd

from fleetglm.statsmodels._engine import troubles
from fleetglm.statsmodels._quantities import Quantities
from fleetglm.statsmodels._tables import (
    FrameSummary,
    Summary,
    Table,
    coefficient_table,
    limit_names,
)


def summary(fit: Quantities, yname: Any, xname: Any, title: str | None, alpha: float) -> Summary:
    model = fit.model
    left = {
        "Dep. Variable": model.endog_names if yname is None else yname,
        "Model": "GLM",
        "Model Family": type(fit.family).__name__,
        "Link Function": type(fit.family.link).__name__,
        "Method": fit.method,
        "Date": time.strftime("%a, %d %b %Y"),
        "Time": time.strftime("%H:%M:%S"),
        "No. Iterations": fit.fit_history["iteration"],
        "Covariance Type": fit.cov_type,
    }
    right = {
        "No. Observations": fit.nobs,
        "Df Residuals": f"{fit.df_resid:.12g}",
        "Df Model": fit.df_model,
        "Scale": f"{fit.scale:#.5g}",
        "Log-Likelihood": f"{fit.llf:#.5g}",
        "Deviance": f"{fit.deviance:#.5g}",
        "Pearson chi2": f"{fit.pearson_chi2:#.3g}",
        "Pseudo R-squ. (CS)": f"{fit.pseudo_rsquared():#.4g}",
    }
    title = "Generalized Linear Model Regression Results" if title is None else title
    estimates = coefficient_table(fit._tests, model.exog_names if xname is None else xname, alpha)
    return Summary([Table(_side_by_side(left, right), False, title), estimates], _notes(fit))


def summary2(
    fit: Quantities, yname: Any, xname: Any, title: str | None, alpha: float, float_format: str
) -> FrameSummary:
    model = fit.model
    left = {
        "Model": "GLM",
        "Model Family": type(fit.family).__name__,
        "Link Function": type(fit.family.link).__name__,
        "Dependent Variable": model.endog_names if yname is None else yname,
        "Date": time.strftime("%Y-%m-%d %H:%M"),
        "No. Observations": fit.nobs,
        "Df Model": fit.df_model,
        "Df Residuals": f"{fit.df_resid:.12g}",
    }
    right = {
        "Method": fit.method,
        "AIC": f"{fit.aic:.4f}",
        "BIC": f"{fit.bic:.4f}",
        "Log-Likelihood": f"{fit.llf:#.5g}",
        "LL-Null": f"{fit.llnull:#.5g}",
        "Deviance": f"{fit.deviance:#.5g}",
        "Pearson chi2": f"{fit.pearson_chi2:#.3g}",
        "Scale": f"{fit.scale:#.5g}",
    }
    names = model.exog_names if xname is None else xname
    if len(names) != len(model.exog_names):
        raise ValueError(f"xname has {len(names)} names, but needs {len(model.exog_names)}.")
    heading = ["Coef.", "Std.Err.", *fit._tests._test_names(), *limit_names(alpha)]
    tables = [
        pd.DataFrame(_side_by_side(left, right)),
        pd.DataFrame(fit._tests._columns(alpha), names, heading),
    ]
    title = "Results: Generalized linear model" if title is None else title
    return FrameSummary(tables, _notes(fit), title, float_format)


def _side_by_side(*columns: Mapping[str, Any]) -> list[list[str]]:
    pairs = ([(f"{label}:", str(value)) for label, value in facts.items()] for facts in columns)
    return [[*left, *right] for left, right in zip_longest(*pairs, fillvalue=("", ""))]


def _notes(fit: Quantities) -> list[str]:
    return [text for _, text in troubles(fit._fit._fitted)]
