"""Analysis of deviance: terms added in turn, terms left out, and nested fits."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Any

import numpy as np
import pandas as pd
from scipy import special

from fleetglm import _core
from fleetglm.api.fit import Fit
from fleetglm.base.messages import warn
from fleetglm.design.formula.terms import with_one_spelling
from fleetglm.design.matrix import ArraySchema
from fleetglm.errors import ConvergenceWarning, DataError, DataWarning
from fleetglm.families import Poisson
from fleetglm.fitted import wald
from fleetglm.fitted.estimate import Estimate, Floats
from fleetglm.inference import robust_tests
from fleetglm.inference.common import (
    add_each,
    chosen,
    is_robust,
    prior_weights,
    refit,
    repeats,
    require_plain,
    responses,
    terms_of,
)
from fleetglm.rows.memory import Chunk, Rows

_ROUNDING = 1e-9


def sequential(fit: Fit) -> pd.DataFrame:
    require_plain(fit, "anova()")
    terms, rows, estimate = terms_of(fit._spec), fit._deferred.rows(), fit._estimate
    size = len(estimate.params)
    steps = [
        _without(fit, rows, range(positions.start, size), f"before {term}")
        for term, positions in terms.items()
    ]
    ranks, deviances = np.array([*steps, (estimate.rank, estimate.deviance)]).T
    change = np.maximum(-np.diff(deviances), 0)
    robust = robust_tests.in_turn(fit, terms.values()) if is_robust(fit) else None
    table = _table(estimate, np.diff(ranks), change, estimate.dispersion, terms, robust)
    return table.assign(df_resid=estimate.nobs - ranks[1:], deviance_resid=deviances[1:])


def drop_each(fit: Fit, wanted: str | Sequence[str] | None) -> pd.DataFrame:
    require_plain(fit, "drop1()")
    terms, rows, estimate = terms_of(fit._spec), fit._deferred.rows(), fit._estimate
    names = _outermost(fit) if wanted is None else chosen("term", wanted, terms)
    steps = [_without(fit, rows, terms[name], f"without {name}") for name in names]
    ranks, deviances = np.array(steps).reshape(-1, 2).T
    dispersion = estimate.dispersion
    if estimate.estimates_dispersion and estimate.df_resid > 0:
        dispersion = estimate.deviance / estimate.df_resid  # as in R's drop1, unlike its anova
    change = np.maximum(deviances - estimate.deviance, 0)
    df, robust = estimate.rank - ranks, None
    if is_robust(fit):
        pairs = zip(names, df, strict=True)
        robust = np.array([robust_tests.of_coefficients(fit, terms[x], lost) for x, lost in pairs])
    table = _table(estimate, df, change, dispersion, names, robust)
    return table.assign(df_resid=estimate.nobs - ranks, deviance_resid=deviances)


def compare(*fits: Fit) -> pd.DataFrame:
    """Tests each of some nested fits against the one before it.

    They must have the same rows, family and link. There is a row for each fit, whose `df` and
    `deviance` are the changes from the last. The dispersion is that of the largest model.
    A Poisson fit may be tested against a negative binomial one that estimated theta. Robust fits
    get Wald tests, by the covariance of the larger of each pair.
    """
    for fit in fits:
        if not isinstance(fit, Fit):
            raise TypeError(
                f"anova takes fits, as in anova(small, large), not {type(fit).__name__}."
            )
        require_plain(fit, "anova()")
    if len(fits) < 2:
        raise ValueError("anova compares two or more fits. For the terms of one, use fit.anova().")
    _check_comparable(fits)
    largest = min(fits, key=lambda fit: fit.df_resid)._estimate
    df_resid = np.array([fit.df_resid for fit in fits], dtype=float)
    deviances = np.array([fit.deviance for fit in fits])
    # Deviances at different values of theta are not on one scale.
    thetas = np.array([_estimates_theta(fit) for fit in fits], dtype=float)
    losses = np.array([-2 * fit.llf for fit in fits]) if thetas.any() else deviances
    df, change = np.diff(thetas - df_resid, prepend=np.nan), -np.diff(losses, prepend=np.nan)
    gain = change * np.sign(df)
    gain = np.where(gain < -_ROUNDING * np.abs(losses), np.nan, np.maximum(gain, 0))
    labels = [fit._spec.formula or f"model {number}" for number, fit in enumerate(fits, 1)]
    table = _table(largest, np.abs(df), gain, largest.dispersion, labels)
    if any(map(is_robust, fits)):
        tests = map(_robust_test, fits[:-1], fits[1:], np.abs(df[1:]))
        table[["statistic", "pvalue"]] = [(math.nan, math.nan), *tests]
    # The Poisson is at the edge of theta's range, where half of all estimates of theta stop.
    pvalues = table["pvalue"].to_numpy(copy=True)
    for row in np.flatnonzero(np.diff(thetas)) + 1:
        fewer = special.chdtrc(abs(df[row]) - 1, gain[row]) if abs(df[row]) > 1 else gain[row] == 0
        pvalues[row] = (pvalues[row] + fewer) / 2
    table = table.assign(df=df, deviance=change, pvalue=pvalues)
    return table.assign(df_resid=df_resid, deviance_resid=deviances)


def _estimates_theta(fit: Fit) -> bool:
    return fit._estimate.theta_error is not None


def _robust_test(first: Fit, second: Fit, df: float) -> tuple[float, float]:
    small, large = sorted((first, second), key=_rank)
    if not is_robust(large) or _estimates_theta(small) != _estimates_theta(large):
        raise ValueError(
            "These fits have no robust test: the larger of each pair needs the robust covariance, "
            "and both one family. Fit all or none of them with cov= or cluster=."
        )
    statistic, pvalue = wald.ratio_test(large._estimate, robust_tests.between(small, large, df), df)
    return float(statistic), float(pvalue)


def _table(
    estimate: Estimate,
    df: Floats,
    change: Floats,
    dispersion: float,
    labels: Iterable[str],
    robust: Floats | None = None,
) -> pd.DataFrame:
    with np.errstate(divide="ignore", invalid="ignore"):
        chi2 = change / dispersion if robust is None else robust
        statistic, pvalue = wald.ratio_test(estimate, chi2, df)
    columns = {"df": df, "deviance": change, "statistic": statistic, "pvalue": pvalue}
    return pd.DataFrame(columns, index=list(labels))


def _without(fit: Fit, rows: Rows, positions: range, which: str) -> tuple[float, float]:
    """The rank and deviance with these coefficients at zero."""
    held = np.zeros(len(fit._estimate.params), dtype=bool)
    held[positions.start : positions.stop] = True
    try:
        solution = refit(fit, rows.source, held, None)
    except _core.NoValidStartError:  # as with no column left under the inverse link
        return 0 if held.all() else math.nan, math.nan
    if not solution.converged:
        warn(f"The model {which} did not converge: its deviance is too high.", ConvergenceWarning)
    return solution.rank, solution.deviance


def _outermost(fit: Fit) -> list[str]:
    schema, terms = fit._spec.schema, terms_of(fit._spec)
    if isinstance(schema, ArraySchema):
        return list(terms)
    products = [set(product) for product in with_one_spelling(schema.products, schema.twins)]
    return [
        term
        for term, own in zip(terms, products, strict=True)
        if not any(own < other for other in products)
    ]


def _check_comparable(fits: Sequence[Fit]) -> None:
    totals = [_totals_of(fit) for fit in fits]
    for number, (first, second) in enumerate(pairwise(fits), 1):
        pair = f"Fits {number} and {number + 1}"
        plain, other = sorted((first, second), key=_estimates_theta)
        if _estimates_theta(plain) or not _estimates_theta(other):
            alike = _estimates_theta(plain) or first.family == second.family
        else:
            fixed = not any(fit._estimate.estimates_dispersion for fit in (first, second))
            alike = plain.family == Poisson() and fixed and _rank(plain) <= _rank(other)
        if not alike or first.link._simplest() != second.link._simplest():
            raise ValueError(
                f"{pair} differ in family, theta or link, so they are not nested. Compare their "
                "aic instead."
            )
        if not _same_rows(first, second, totals[number - 1], totals[number]):
            raise DataError(
                f"{pair} do not have the same rows, responses and weights: they have "
                f"{first.nobs:,.15g} and {second.nobs:,.15g} observations. Drop the rows that miss "
                "a value in either model before fitting both, or use anova() or drop1() on the "
                "larger."
            )
        small, large = (fit._spec.schema for fit in sorted((first, second), key=_rank))
        if not isinstance(small, ArraySchema) and not isinstance(large, ArraySchema):
            for column in sorted(set(small.columns) - set(large.columns))[:1]:
                warn(
                    f'{pair} may not be nested: only the smaller uses "{column}". If they are not, '
                    "the p-value means nothing: compare their aic instead.",
                    DataWarning,
                )


def _rank(fit: Fit) -> int:
    return fit._estimate.rank


def _same_rows(first: Fit, second: Fit, ours: Any, theirs: Any) -> bool:
    sizes = [(fit.nobs, fit._estimate.weight_sum) for fit in (first, second)]
    if not np.allclose(sizes[0], sizes[1], rtol=_ROUNDING, atol=0):
        return False
    if ours is None or theirs is None:
        return True
    # Positions can be compared only within one table: the other may have had rows removed.
    if ours[0] == theirs[0] and ours[1] != theirs[1]:
        return False
    return bool(np.allclose(ours[2], theirs[2], rtol=_ROUNDING, atol=0))


def _totals_of(fit: Fit) -> tuple[Any, ...] | None:
    """None for a fit that was stored without its rows."""
    if fit._deferred._rows is None:
        return None
    return fit._deferred.rows().fold(_totals, add_each)


def _totals(chunk: Chunk) -> tuple[Any, ...]:
    """The number of rows, a checksum of which were left out, and sums of the response."""
    weights = repeats(chunk.arrays) * prior_weights(chunk.arrays)
    left_out = pd.util.hash_array(np.flatnonzero(weights == 0) + chunk.first_row) >> np.uint64(32)
    y = responses(chunk.arrays)
    y = np.where(weights > 0, y if y.ndim == 1 else y @ np.arange(y.shape[1]), 0)
    sums = np.array([weights @ np.abs(y), weights @ np.maximum(y, 0), weights @ np.square(y)])
    return len(weights), int(left_out.sum()), sums
