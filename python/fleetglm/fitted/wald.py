"""Tests and intervals from an estimate and its standard error."""

from __future__ import annotations

from typing import Any

import numpy as np

from fleetglm.base.arguments import check_level
from fleetglm.fitted.estimate import Estimate, Floats


def statistics(params: Floats, errors: Floats) -> Floats:
    with np.errstate(divide="ignore", invalid="ignore"):  # an exact fit has errors of zero
        return params / errors


def pvalues(estimate: Estimate, statistic: Floats) -> Floats:
    from scipy import special

    below = -np.abs(statistic)
    tail = special.stdtr(estimate.df_tests, below) if estimate.uses_t else special.ndtr(below)
    return np.asarray(2 * tail)


def critical_value(estimate: Estimate, level: float) -> float:
    """How many standard errors a two-sided interval reaches to each side."""
    from scipy import special

    check_level(level)
    tail = (1 - float(level)) / 2
    return -float(
        special.stdtrit(estimate.df_tests, tail) if estimate.uses_t else special.ndtri(tail)
    )


def limits(estimate: Estimate, errors: Floats, level: float) -> Floats:
    """A row of lower and upper limits for each coefficient."""
    reach = critical_value(estimate, level) * errors
    return np.column_stack([estimate.params - reach, estimate.params + reach])


def ratio_test(estimate: Estimate, chi2: Any, df: Any) -> tuple[Floats, Floats]:
    """The statistic and its p-value: F where single tests are t, and else chi-square."""
    from scipy import special

    with np.errstate(divide="ignore", invalid="ignore"):
        chi2 = np.where(np.greater(df, 0), chi2, np.nan)
        if not estimate.uses_t:
            return chi2, np.asarray(special.chdtrc(df, chi2))
        return chi2 / df, np.asarray(special.fdtrc(df, estimate.df_tests, chi2 / df))


def pinned(estimate: Estimate, unit_errors: Floats) -> list[int]:
    """The coefficients that have no error because rows on a boundary determine them."""
    if not estimate.on_boundary or estimate.is_penalized or estimate.chosen_by is not None:
        return []
    lacking = np.flatnonzero(np.isnan(unit_errors) & np.isfinite(estimate.params)).tolist()
    return [j for j in lacking if j not in estimate.at_bound]
