"""Differences between marginal means, allowing for their number."""

from __future__ import annotations

import math
from typing import Any

import numpy as np
import pandas as pd
from scipy import interpolate, stats

from fleetglm.base.arguments import check_choice, check_flag, check_level
from fleetglm.base.arrays import Floats
from fleetglm.errors import DataError
from fleetglm.fitted import satterthwaite, wald
from fleetglm.fitted.estimate import Estimate
from fleetglm.inference.estimands import delta
from fleetglm.inference.estimands.means import Cells, with_classes

_MOST_PAIRS = 200_000
_MOST_INTEGRALS = 200  # each takes about ten milliseconds
_FAINT = 1e-9  # a p-value below which the integral has no digits, and Bonferroni's is as good


def pairs(cells: Cells, adjust: str, exponentiate: bool, level: float) -> pd.DataFrame:
    check_choice("adjust", adjust, ("tukey", "holm", "bonferroni", "none"))
    check_flag("exponentiate", exponentiate)
    check_level(level)
    fit, (size, n_groups) = (
        cells.inputs.fits[0],
        (math.prod(axis.size for axis in axes) for axes in (cells.factors, cells.by)),
    )
    count = math.comb(size, 2)
    if not 0 < count * n_groups <= _MOST_PAIRS:
        raise DataError(
            f"There are {count * n_groups:,} pairs of means, and there must be from 1 to "
            f"{_MOST_PAIRS:,}. Choose the values to compare with at=."
        )
    first, second = np.triu_indices(size, 1)
    starts = np.repeat(np.arange(n_groups) * size, count)
    earlier, later = (cells.rows[starts + np.tile(own, n_groups)] for own in (first, second))
    names = [" ".join(map(_text, x)) for x in zip(*cells.keys(cells.factors).values(), strict=True)]
    sign = " / " if exponentiate else " - "
    labels = [names[a] + sign + names[b] for a, b in zip(first, second, strict=True)]
    keys = {"contrast": np.array(labels * n_groups, object)}
    keys |= {
        f"{x}_" if x in keys else x: np.repeat(y, count) for x, y in cells.keys(cells.by).items()
    }
    keys = with_classes(fit, keys, fit.spec.copied_predictors)
    found = delta.linear(cells.inputs, earlier - later)
    found = found._replace(sizes=found.sizes + delta.linear(cells.inputs, earlier).sizes)
    found = delta.settled(fit, found, delta.described(keys), "difference")
    columns = delta.columns(fit, found, level, False)
    each = satterthwaite.of_gradients(fit, found.gradients)
    for start in range(0, len(found.values) if adjust != "none" else 0, count):
        df = fit.estimate.df_tests if each is None else float(each[start : start + count].min())
        _adjust(
            fit.estimate,
            {x: y[start : start + count] for x, y in columns.items()},
            adjust,
            level,
            df,
        )
    return delta.framed(keys, wald.exponentiated(columns) if exponentiate else columns)


def _text(value: Any) -> str:
    return f"{value:.15g}" if isinstance(value, float) else str(value)


def _adjust(
    estimate: Estimate, family: dict[str, Floats], method: str, level: float, df: float
) -> None:
    """In place. Only the pairs that have a test count. Holm's method has Bonferroni's limits."""
    tested = np.flatnonzero(~np.isnan(family["pvalue"]))
    if (count := len(tested)) < 2:
        return
    plain = family["pvalue"][tested]
    adjusted = np.minimum(count * plain, 1)
    critical = wald.critical_value(estimate, 1 - (1 - level) / count, df)
    if method == "holm":
        order = np.argsort(plain, kind="stable")
        adjusted[order] = np.minimum(
            np.maximum.accumulate(plain[order] * np.arange(count, 0, -1)), 1
        )
    elif method == "tukey":
        n_means = round((1 + math.sqrt(1 + 8 * count)) / 2)
        ranges = stats.studentized_range(n_means, df if estimate.uses_t else np.inf)
        near = adjusted > _FAINT
        tails = _tails(ranges, np.sqrt(2) * np.abs(family["statistic"][tested[near]]))
        adjusted[near] = np.clip(tails, plain[near], adjusted[near])
        critical = float(ranges.ppf(level)) / math.sqrt(2)
    family["pvalue"][tested] = adjusted
    family["lower"][:] = family["estimate"] - critical * family["se"]
    family["upper"][:] = family["estimate"] + critical * family["se"]


def _tails(ranges: Any, quantiles: Floats) -> Any:
    if len(quantiles) <= _MOST_INTEGRALS:
        return ranges.sf(quantiles)
    knots = np.linspace(0, np.log1p(quantiles.max()) + 1e-3, _MOST_INTEGRALS)
    return interpolate.make_interp_spline(knots, ranges.sf(np.expm1(knots)), 5)(np.log1p(quantiles))
