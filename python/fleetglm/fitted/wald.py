"""Tests and intervals from an estimate and its standard error."""

from __future__ import annotations

from typing import Any

import numpy as np

from fleetglm.base.arguments import check_level
from fleetglm.base.arrays import Floats
from fleetglm.fitted.estimate import Estimate
from fleetglm.prediction.spec import Spec


def statistics(params: Floats, errors: Floats) -> Floats:
    with np.errstate(divide="ignore", invalid="ignore"):  # an exact fit has errors of zero
        return params / errors


def two_sided(statistic: Floats, df: Any) -> Floats:
    """P-values from Student's t, or from the normal if `df` is None."""
    from scipy import special

    below = -np.abs(statistic)
    return np.asarray(2 * (special.ndtr(below) if df is None else special.stdtr(df, below)))


def pvalues(estimate: Estimate, statistic: Floats, df: Any = None) -> Floats:
    """Here and below, `df` replaces the estimate's own degrees of freedom."""
    return two_sided(statistic, _freedom(estimate, df) if estimate.uses_t else None)


def _freedom(estimate: Estimate, df: Any) -> Any:
    return estimate.df_tests if df is None else df


def columns(
    estimate: Estimate, values: Floats, errors: Floats, level: float, df: Any = None
) -> dict[str, Floats]:
    statistic, reach = statistics(values, errors), critical_value(estimate, level, df) * errors
    test = {"statistic": statistic, "pvalue": pvalues(estimate, statistic, df)}
    return dict(estimate=values, se=errors, **test, lower=values - reach, upper=values + reach)


def exponentiated(columns: dict[str, Floats]) -> dict[str, Floats]:
    """The error is the delta method's, and the test is the same."""
    with np.errstate(over="ignore", invalid="ignore"):
        ratios = {name: np.exp(columns[name]) for name in ("estimate", "lower", "upper")}
        return columns | ratios | {"se": columns["se"] * ratios["estimate"]}


def critical_value(estimate: Estimate, level: float, df: Any = None) -> Any:
    """How many standard errors a two-sided interval reaches to each side."""
    from scipy import special

    check_level(level)
    tail = (1 - float(level)) / 2
    found = -(
        special.stdtrit(_freedom(estimate, df), tail) if estimate.uses_t else special.ndtri(tail)
    )
    return found if np.ndim(found) else float(found)


def ratio_test(
    estimate: Estimate, chi2: Any, df: Any, df_resid: Any = None
) -> tuple[Floats, Floats]:
    """The statistic and its p-value: F where single tests are t, and else chi-square."""
    from scipy import special

    with np.errstate(divide="ignore", invalid="ignore"):
        chi2 = np.where(np.greater(df, 0), chi2, np.nan)
        if not estimate.uses_t:
            return chi2, np.asarray(special.chdtrc(df, chi2))
        return chi2 / df, np.asarray(special.fdtrc(df, _freedom(estimate, df_resid), chi2 / df))


def pinned(spec: Spec, estimate: Estimate, unit_errors: Floats) -> list[int]:
    """The coefficients that have no error because rows on a boundary determine them."""
    if (
        not estimate.on_boundary
        or spec.family._is_composite
        or estimate.is_penalized
        or estimate.chosen_by is not None
    ):
        return []
    lacking = np.flatnonzero(spec.shown(np.isnan(unit_errors) & np.isfinite(estimate.params)))
    return [j for j in lacking.tolist() if j not in estimate.at_bound]
