"""Likelihood ratio tests between fits that have random effects or several linear predictors."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import numpy as np
import pandas as pd
from scipy import special

from fleetglm.fitted import scalars
from fleetglm.fitted.state import Fitted

_ROUNDING = 1e-6


def compare(fits: Sequence[Fitted], labels: Sequence[str]) -> pd.DataFrame:
    for number, pair in enumerate(pairwise(fits), 1):
        _check_likelihoods(*pair, f"Fits {number} and {number + 1}")
    llf, counts = np.array([(scalars.llf(x), x.n_parameters) for x in fits]).T
    df = np.diff(counts, prepend=np.nan)
    gain = 2 * np.diff(llf, prepend=np.nan) * np.sign(df)
    gain = np.where((gain < -_ROUNDING) | (df == 0), np.nan, np.maximum(gain, 0))
    pvalues = special.chdtrc(np.abs(df), gain)
    # A variance of zero is at the edge of its range, where half of all its estimates stop.
    for row in np.flatnonzero(np.abs(np.diff([_n_edges(fit) for fit in fits])) == 1) + 1:
        fewer = special.chdtrc(abs(df[row]) - 1, gain[row]) if abs(df[row]) > 1 else gain[row] == 0
        pvalues[row] = (pvalues[row] + fewer) / 2
    aic = [fit.criterion(2, own) for fit, own in zip(fits, llf, strict=True)]
    columns = {
        "df": df,
        "statistic": gain,
        "pvalue": pvalues,
        "parameters": counts,
        "llf": llf,
        "aic": aic,
    }
    return pd.DataFrame(columns, list(labels))


def _n_edges(fit: Fitted) -> int:
    """Variances, 1 / theta and the chance of an extra zero."""
    has_theta = fit.family.name == "negative_binomial" and (
        "theta" in fit.estimate.outer or "dispersion" in fit.family._formulas
    )
    is_inflated = getattr(fit.family, "zeros", None) == "inflated"
    return sum(len(term.columns) for term in fit.spec.schema.random_terms) + has_theta + is_inflated


def _check_likelihoods(first: Fitted, second: Fitted, pair: str) -> None:
    if not (first.has_likelihood and second.has_likelihood):
        raise ValueError(f"{pair} have no likelihood to compare. Use wald_test().")
    schemas = first.spec.schema, second.spec.schema
    if any(x.smooths and not x.random_terms for x in schemas) and any(
        x.random_terms for x in schemas
    ):
        raise ValueError(
            f"{pair} cannot be compared: the likelihood of a fit with smooths alone is at its "
            "curves, and that of a mixed model is marginal. Compare their predictions instead."
        )
    restricted = [
        bool(x.estimate.marginal and x.estimate.marginal.is_restricted) for x in (first, second)
    ]
    if any(restricted) and not (all(restricted) and _fixed_part(first) == _fixed_part(second)):
        raise ValueError(
            f"{pair} cannot be compared: a REML likelihood can be set only beside another with "
            "the same fixed part. Fit them with reml=False."
        )


def _fixed_part(fit: Fitted) -> tuple[Any, ...]:
    return sorted(fit.spec.reported_labels), len(fit.estimate.aliased)
