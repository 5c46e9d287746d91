"""Analysis of deviance for nested fits."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from typing import Any

import numpy as np
import pandas as pd
from scipy import special

from fleetglm import _core
from fleetglm.base.messages import warn
from fleetglm.errors import DataError, DataWarning
from fleetglm.families import Family, Gaussian, NegativeBinomial, Poisson
from fleetglm.fitted import scalars, wald
from fleetglm.fitted.needs import require
from fleetglm.fitted.state import Fitted
from fleetglm.inference import likelihood_ratios, robust_tests
from fleetglm.inference.term_tests import Test, scaled
from fleetglm.links import Identity
from fleetglm.rows.base import Chunk, add_each

_ROUNDING = 1e-9


def compare(fits: Sequence[Fitted]) -> pd.DataFrame:
    for fit in fits:
        require(fit, "fleetglm.anova()")
        if fit.estimate.marginal and fit.estimate.marginal.is_bound:
            raise ValueError("fleetglm.anova() does not hold under monotone=. Fit without it.")
    _check_comparable(fits)
    labels = [fit.spec.schema.formula or f"model {number}" for number, fit in enumerate(fits, 1)]
    are_robust = any(fit.is_robust for fit in fits)
    if any(x.spec.schema.random_terms or (x.family._is_composite and not are_robust) for x in fits):
        return likelihood_ratios.compare(fits, labels)
    largest = min(fits, key=lambda fit: fit.estimate.df_resid).estimate
    df_resid = np.array([fit.n_values - fit.estimate.edf for fit in fits], dtype=float)
    deviances = np.array([fit.estimate.deviance for fit in fits])
    # Deviances at different values of theta are not on one scale.
    thetas = np.array([_estimates_theta(fit) for fit in fits], dtype=float)
    losses = np.array([-2 * scalars.llf(fit) for fit in fits]) if thetas.any() else deviances
    df, change = np.diff(thetas - df_resid, prepend=np.nan), -np.diff(losses, prepend=np.nan)
    gain = change * np.sign(df)
    gain = np.where(gain < -_ROUNDING * np.abs(losses), np.nan, np.maximum(gain, 0))
    test, chi2 = Test(False, largest.uses_t), scaled(gain, largest.dispersion)
    table = test.table(labels, np.abs(df), gain, chi2, largest.df_tests)
    if are_robust:
        tests = map(_robust_test, fits[:-1], fits[1:], np.abs(df[1:]))
        table[["statistic", "pvalue"]] = [(math.nan, math.nan), *tests]
    # The Poisson is at the edge of theta's range, where half of all estimates of theta stop.
    pvalues = table["pvalue"].to_numpy(copy=True)
    for row in np.flatnonzero(np.diff(thetas)) + 1:
        fewer = special.chdtrc(abs(df[row]) - 1, gain[row]) if abs(df[row]) > 1 else gain[row] == 0
        pvalues[row] = (pvalues[row] + fewer) / 2
    table = table.assign(df=df, deviance=change, pvalue=pvalues)
    return table.assign(df_resid=df_resid, deviance_resid=deviances)


def _estimates_theta(fit: Fitted) -> bool:
    return "theta" in fit.estimate.outer


def _robust_test(first: Fitted, second: Fitted, df: float) -> tuple[float, float]:
    small, large = sorted((first, second), key=_rank)
    if not large.is_robust or _estimates_theta(small) != _estimates_theta(large):
        raise ValueError(
            "These fits have no robust test: the larger of each pair needs the robust covariance, "
            "and both one family. Fit all or none of them with cov= or cluster=."
        )
    statistic, pvalue = wald.ratio_test(large.estimate, robust_tests.between(small, large, df), df)
    return float(statistic), float(pvalue)


def _check_comparable(fits: Sequence[Fitted]) -> None:
    totals = [_totals_of(fit) for fit in fits]
    for number, (first, second) in enumerate(pairwise(fits), 1):
        pair = f"Fits {number} and {number + 1}"
        plain, other = sorted((first, second), key=_estimates_theta)
        if _estimates_theta(plain) or not _estimates_theta(other):
            powers = all(
                "power" in x.estimate.outer and x.spec.schema.random_terms for x in (first, second)
            )
            alike = _estimates_theta(plain) or powers or first.family == second.family
        else:
            fixed = not any(fit.estimate.estimates_dispersion for fit in (first, second))
            alike = plain.family == Poisson() and fixed and _rank(plain) <= _rank(other)
        if first.family._is_composite or second.family._is_composite:
            alike = _parts_can_nest(first, second)
        if not alike or first.link._simplest() != second.link._simplest():
            raise ValueError(
                f"{pair} differ in family, theta or link, so they are not nested. Compare their "
                "aic instead."
            )
        is_same = _same_rows(first, second, totals[number - 1], totals[number])
        if not is_same and first.estimate.removed != second.estimate.removed:
            raise DataError(
                f"{pair} do not have the same rows, as their absorbed terms remove "
                f"{sum(first.estimate.removed):,} and {sum(second.estimate.removed):,}. Fit both "
                "to the rows that have a fitted value in each."
            )
        if not is_same:
            raise DataError(
                f"{pair} do not have the same rows, responses and weights: they have "
                f"{first.estimate.nobs:,.15g} and {second.estimate.nobs:,.15g} observations. Drop "
                "the rows that miss a value in either model before fitting both, or use anova() or "
                "drop1() on the larger."
            )
        small, large = sorted((first, second), key=_rank)
        ours, theirs = totals[number - 1 : number + 1]
        if ours is None or theirs is None:
            same_offsets = _written_offsets(first) == _written_offsets(second)
        else:
            same_offsets = np.allclose(ours[3], theirs[3], rtol=1e-6, atol=0)
        if not (same_offsets or _frees_offset(small, large)):
            raise DataError(
                f"{pair} have different offsets or exposures, so they are not nested. Give both "
                "the same, or compare their aic instead."
            )
        if small.spec.schema.formula and large.spec.schema.formula:
            used = {*small.spec.schema.without_offsets().columns}
            for column in sorted(used - {*large.spec.schema.columns})[:1]:
                warn(
                    f'{pair} may not be nested: only the smaller uses "{column}". If they are not, '
                    "the p-value means nothing: compare their aic instead.",
                    DataWarning,
                )


def _parts_can_nest(*pair: Fitted) -> bool:
    """No inflation is a limit of some, as the Poisson is of the negative binomial."""
    zeros = {getattr(fit.family, "zeros", None) for fit in pair}
    laws = [getattr(fit.family, "law", fit.family) for fit in pair]
    laws = [
        law._knowing(**dict.fromkeys(fit.estimate.outer))
        for law, fit in zip(laws, pair, strict=True)
    ]
    is_one_law = laws[0] == laws[1] or set(laws) == {Poisson(), NegativeBinomial()}
    return is_one_law and (len(zeros) == 1 or zeros == {None, "inflated"})


def _written_offsets(fit: Fitted) -> tuple[list[str], list[Any]]:
    terms = sorted(repr(term.node) for _, term in fit.spec.offset_terms())
    return terms, [x.earlier.coefficients.values.tolist() for x in fit.spec.stages() if x.earlier]


def _frees_offset(small: Fitted, large: Fitted) -> bool:
    """Whether the larger's columns span the difference, as log(t) does for offset(log(t))."""
    if not all(fit.sealed and fit.sealed.rows.in_memory for fit in (small, large)):
        return False
    ours, theirs = (fit.rows().whole("").arrays for fit in (small, large))
    if ours.design.n_rows != theirs.design.n_rows:
        return False
    zeros = np.zeros(ours.design.n_rows)
    first, second = (zeros if x.offset is None else x.offset for x in (ours, theirs))
    with np.errstate(invalid="ignore"):
        gap = np.subtract(first, second, dtype=np.float64)
    counted = theirs.total_weights() > 0
    block = _core.Block(theirs.design, gap, keep=counted)
    left = _core.fit(block, Gaussian()._native(), Identity()._native()).deviance
    return bool(left <= 1e-12 * np.square(gap[counted]).sum())


def _rank(fit: Fitted) -> int:
    return fit.estimate.rank


def _same_rows(first: Fitted, second: Fitted, ours: Any, theirs: Any) -> bool:
    sizes = [(fit.estimate.nobs, fit.estimate.weight_sum) for fit in (first, second)]
    if not np.allclose(sizes[0], sizes[1], rtol=_ROUNDING, atol=0):
        return False
    if ours is None or theirs is None:
        return True
    # Positions can be compared only within one table: the other may have had rows removed.
    if ours[0] == theirs[0] and ours[1] != theirs[1]:
        return False
    return bool(np.allclose(ours[2], theirs[2], rtol=_ROUNDING, atol=0))


def _totals_of(fit: Fitted) -> tuple[Any, ...] | None:
    """None for a fit that was stored without its rows."""
    if fit.sealed is None:
        return None
    return fit.rows().fold(partial(_totals, fit.family), add_each)


def _totals(family: Family, chunk: Chunk) -> tuple[Any, ...]:
    """The number of rows, a checksum of those left out, and sums of the response and offset."""
    arrays, rows = chunk.arrays, chunk.counted()
    weights = arrays.total_weights()
    left_out = pd.util.hash_array(np.flatnonzero(weights == 0) + chunk.first_row) >> np.uint64(32)
    y = arrays.observed(family)[rows]
    y = y if y.ndim == 1 else y @ np.arange(y.shape[1])
    offset = np.zeros(len(y)) if arrays.offset is None else arrays.offset[rows].astype(float)
    of_y = [np.abs(y), np.maximum(y, 0), np.square(y)]
    of_offset = [np.abs(offset), np.maximum(offset, 0), np.square(offset), np.abs(offset * y)]
    return len(weights), int(left_out.sum()), of_y @ weights[rows], of_offset @ weights[rows]
