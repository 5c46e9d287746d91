"""The total slope of some rows' means in one input."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy import sparse

from fleetglm import _core
from fleetglm.base.arrays import Floats
from fleetglm.design.parts import Design
from fleetglm.design.schema import spans_of
from fleetglm.fitted.extents import Extent
from fleetglm.inference.estimands.averages import Means, Totals
from fleetglm.inference.estimands.scenarios import earlier_rate
from fleetglm.inference.estimands.standardized import Sample
from fleetglm.prediction.coefficients import sum_of_squares

_STEP = 1e-7  # of a variable's range
_ROUNDING = 1e-5  # of the linear predictor's size over that range


def of_variable(sample: Sample, means: Means, name: str, seen: Extent) -> tuple[Totals, Floats]:
    """Differences the design, which is exact for linear terms, and applies the chain rule.

    The second result has two rows: how far a longer step moves the total, and the total's size.
    A jump or a vertical tangent shows there, as its difference depends on the step.
    """
    fit, x = sample.batch.inputs.fits[0], sample.batch.numbers(name)
    scale: Any = seen.high - seen.low or abs(seen.high) or 1.0
    if seen.low > 0 or seen.high < 0:
        scale = np.minimum(scale, np.where(x == 0, scale, np.abs(x)))  # a log changes this fast
    step = np.maximum(_STEP * scale, 1e-13 * np.abs(x))
    derivative, rates = _rates(sample, name, x, step, seen)
    rough = np.abs(_rates(sample, name, x, 4 * step, seen)[1] - rates)
    width = derivative.n_coefficients
    varying = np.arange(fit.spec.size) % width >= derivative.intercept
    moving = (
        np.isin(np.arange(width), [j % width for j in fit.estimate.separated]) & varying[:width]
    )
    limited = np.zeros(len(x), bool)
    if moving.any():
        limited = (
            sum_of_squares(_core.Block(derivative), moving.astype(np.float64), fit.threads) > 0
        )
    size = np.where(np.isfinite(means.eta), np.abs(means.eta), 0)
    floor = _ROUNDING * size * np.nan_to_num(_STEP / step)[:, np.newaxis]
    values, gradients, checks = [], [], []
    for outcome in means.outcomes:
        slopes = means.slopes(outcome)
        own = means.column_sums(slopes, derivative) @ sparse.diags_array(varying * 1.0)
        gradients.append(own + means.column_sums(means.bends(outcome, rates)))
        values.append(means.sum(np.where(limited, np.nan, (slopes * rates).sum(axis=1))))
        sums = (np.abs(slopes) * part for part in (np.maximum(rough - floor, 0), np.abs(rates)))
        checks.append([means.sum(part.sum(axis=1)) for part in sums])
    at_limit = np.tile(means.sum(sample.weights * limited), len(values))
    totals = Totals(np.concatenate(values), sparse.vstack(gradients, format="csr"), at_limit)
    return totals, np.hstack(checks)


def of_columns(sample: Sample, means: Means, names: Sequence[str]) -> list[Totals]:
    """In an array model each is a column's coefficients times the mean slopes."""
    stages, n_groups = sample.batch.inputs.stages, sample.n_groups
    fit, spans = stages[0], spans_of(stages[0].spec.schema)
    count, found = fit.spec.n_predictors, []
    slopes = np.vstack(
        [np.column_stack([means.sum(x) for x in means.slopes(k).T]) for k in means.outcomes]
    )
    bends = [
        sparse.vstack([means.column_sums(means.bends(k, unit)) for k in means.outcomes], "csr")
        for unit in np.eye(count)
    ]
    weights = np.tile(means.sum(sample.weights), len(means.outcomes))
    rows = np.repeat(np.arange(n_groups * len(means.outcomes)), count)
    for name in names:
        positions = list(range(spans[name].start, fit.spec.size, len(fit.spec.schema.names)))
        rates = fit.coefficients.values[positions] + earlier_rate(stages, name)
        own = sparse.csr_array((slopes.ravel(), (rows, positions * len(slopes))), bends[0].shape)
        gradients = sum((rate * bend for rate, bend in zip(rates, bends, strict=True)), own)
        at_limit = not fit.estimate.separated.keys().isdisjoint(positions)
        found.append(
            Totals(slopes @ rates + (np.nan if at_limit else 0), gradients, weights * at_limit)
        )
    return found


def _rates(sample: Sample, name: str, x: Floats, step: Floats, seen: Extent) -> tuple[Design, Any]:
    """The derivative of the design, and of each linear predictor."""
    fit, below, above = sample.batch.inputs.fits[0], x - step, x + step
    if seen.low < seen.high:  # a spline may end where the data does
        below = np.where(x >= seen.low, np.maximum(below, seen.low), below)
        above = np.where(x <= seen.high, np.minimum(above, seen.high), above)
    # A factor made from this column keeps its levels: it has effects of its own.
    first, last = (sample.batch.changed({name: own}, hold_factors=True) for own in (below, above))
    gap = np.where(np.isnan(x), 1, above - below)  # a missing value stays so, and has no slope
    derivative = _derivative(first.design, last.design, gap)
    varying = np.arange(fit.spec.size) % derivative.n_coefficients >= derivative.intercept
    at = _core.Predictor(fit.coefficients.values * varying)
    rates = _core.linear_predictor(_core.Block(derivative), at, fit.threads).reshape(len(x), -1)
    with np.errstate(invalid="ignore"):
        earlier = np.where(last.offset == first.offset, 0, (last.offset - first.offset) / gap)
    return derivative, rates + np.outer(earlier, np.eye(rates.shape[1])[0])


def _derivative(first: Design, last: Design, gap: Floats) -> Design:
    """Each column's change over the gap. The intercept's column stays at 1."""

    def change(before: Any, after: Any) -> Any:
        if before is None or before is after:
            return np.broadcast_to(0.0, gap.shape if before is None else before.shape)
        return (np.subtract(after, before, dtype=np.float64).T / gap).T

    def scaled(before: Any, after: Any) -> Any:
        return before._replace(multiplier=change(before.multiplier, after.multiplier))

    stored = ([*x.dense, *(part.stored() for part in x.splined)] for x in (first, last))
    dense = zip(*stored, strict=True)
    return first._replace(
        splined=(),
        dense=tuple(a._replace(values=change(a.values, b.values)) for a, b in dense),
        coded=tuple(map(scaled, first.coded, last.coded)),
        contrasted=tuple(map(scaled, first.contrasted, last.contrasted)),
    )
