"""Average marginal effects, with errors by the delta method."""

from __future__ import annotations

import operator
from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from fleetglm import _core
from fleetglm.base.arguments import check_level
from fleetglm.base.arrays import Floats
from fleetglm.base.messages import show_some, warn
from fleetglm.data.columns import Column, Labels
from fleetglm.data.values import to_numbers
from fleetglm.design.formula import FormulaSchema
from fleetglm.design.formula.factors import Factor
from fleetglm.design.formula.nodes import Node
from fleetglm.design.parts import Design
from fleetglm.design.schema import spans_of
from fleetglm.errors import AliasingWarning, DataError, DataWarning
from fleetglm.fitted import wald
from fleetglm.fitted.needs import require
from fleetglm.fitted.state import Fitted
from fleetglm.inference.common import chosen
from fleetglm.inference.scenarios import Batch, NoValueError, batches
from fleetglm.prediction.coefficients import sum_of_squares
from fleetglm.rows.base import Chunk

_STEP = 1e-7  # of a variable's range
_JUMP = 1e-4  # of the linear predictor's size: far more than a smooth term moves in one step
_MOST_GRADIENT_ENTRIES = 1 << 26

# An effect on each mean is summed as one vector: these three entries, and then its gradient.
_VALUE, _AT_LIMIT, _JUMPS, _GRADIENT = range(4)


class _Variable(NamedTuple):
    """A column, or a factor that the formula computes. `low` and `high` bound a number."""

    name: str
    factor: Factor | None
    low: float = 0.0
    high: float = 0.0

    def labels(self) -> list[str]:
        factor = self.factor
        if factor is None:
            return [self.name]
        return [f"{self.name}[T.{x}]" for j, x in enumerate(factor.levels) if j != factor.base]


def marginal_effects(fit: Fitted, wanted: str | Sequence[str] | None, level: float) -> pd.DataFrame:
    require(fit, "marginal_effects()")
    estimate, schema, rows = fit.estimate, fit.spec.schema, fit.rows()
    check_level(level)
    outcomes = [""] if fit.family._one_mean else [f"{x}:" for x in fit.family._outcomes or ()]
    if isinstance(schema, FormulaSchema):
        known = _variables(schema)
        variables = [known[name] for name in chosen("variable", wanted, known)]
        numbers = [variable.name for variable in variables if variable.factor is None]
        seen = rows.fold(partial(_extents, numbers), _joined) if numbers else {}
        variables = [_with_extent(x.name, seen[x.name]) if x.name in seen else x for x in variables]
        names = [label for variable in variables for label in variable.labels()]
        compute = partial(_of_variables, fit.for_chunks(), schema, variables)
    else:
        spans = spans_of(schema)
        names = chosen("variable", wanted, spans)
        compute = partial(_of_columns, fit.for_chunks(), [spans[name].start for name in names])
    labels = [outcome + name for outcome in outcomes for name in names]
    _check_size(len(labels), fit.spec.size)
    sums = rows.fold(compute, operator.add).swapaxes(0, 1)
    sums = sums.reshape(len(labels), _GRADIENT + fit.spec.size)
    effects, gradients = sums[:, _VALUE] / estimate.nobs, sums[:, _GRADIENT:] / estimate.nobs
    errors = fit.covariance.errors_of(gradients)
    _withhold(fit, labels, sums, effects, errors)
    return pd.DataFrame(wald.columns(estimate, effects, errors, level), index=labels)


def _check_size(n_effects: int, n_coefficients: int) -> None:
    if n_effects * n_coefficients > _MOST_GRADIENT_ENTRIES:
        raise DataError(
            f"{n_effects:,} marginal effects of {n_coefficients:,} coefficients are too many to "
            'hold. Name the variables that you want, as in marginal_effects(["age"]).'
        )


def _withhold(
    fit: Fitted, labels: list[str], sums: Floats, effects: Floats, errors: Floats
) -> None:
    """Puts NaN for what the fit cannot tell."""
    at, names = fit.coefficients, np.array(labels, dtype=object)
    errors[(sums[:, _AT_LIMIT] != 0) | np.isnan(effects)] = np.nan
    if (unknown := np.isnan(sums[:, _JUMPS])).any():
        warn(
            f"The effect of {show_some(names[unknown].tolist())} is NaN: with its value changed, "
            "some rows would need a value that they miss.",
            DataWarning,
        )
    jumps = sums[:, _JUMPS] > 0
    if jumps.any():
        effects[jumps] = errors[jumps] = np.nan
        warn(
            f"The mean has no slope in {show_some(names[jumps].tolist())} at some rows, where it "
            "jumps, so that effect is NaN. Write a step as a factor, such as I(x > 5).",
            DataWarning,
        )
    if not fit.estimate.aliased:
        return
    gradients = sums[:, _GRADIENT:] + np.outer(sums[:, _GRADIENT], fit.coefficients.origin)
    arbitrary = gradients[:, list(at.empty_columns)].any(axis=1)
    if at.null_probe is not None:
        size = np.abs(gradients) @ np.abs(at.null_probe)
        arbitrary |= np.abs(gradients @ at.null_probe) > 1e-6 * size
    if arbitrary.any():
        dropped = arbitrary & (effects == 0)
        effects[dropped] = errors[dropped] = np.nan
        warn(
            f"The effects of {show_some(names[arbitrary].tolist())} depend on an arbitrary choice "
            "among aliased columns. See fit.aliased.",
            AliasingWarning,
        )


def _variables(schema: FormulaSchema) -> dict[str, _Variable]:
    used = sorted({place for product in schema.products for place in product})
    variables = [schema.variables[place] for place in used]
    found: dict[str, _Variable] = {}
    factors = {
        x.node.name: x for x in variables if isinstance(x, Factor) and x.node.kind == "column"
    }
    for variable in variables:
        names = variable.node.columns()
        if isinstance(variable, Factor) and not factors.keys() >= set(names):
            found[variable.label] = _Variable(variable.label, variable)
        else:
            found.update({name: _Variable(name, factors.get(name)) for name in names})
    return found


def _extents(names: list[str], chunk: Chunk) -> dict[str, set[Any]]:
    """Each column's least and greatest number, or its labels."""
    frame, counted = chunk.frame(), chunk.arrays.total_weights() > 0
    assert frame is not None
    extents: dict[str, set[Any]] = {name: set() for name in names}
    for name in names:
        column = frame.column(name)
        if isinstance(column, Labels):
            codes = np.unique(column.codes[counted])
            extents[name] = {column.levels[code] for code in codes[codes >= 0]}
        else:
            values = column[counted & ~np.isnan(column)]
            extents[name] = {values.min().item(), values.max().item()} if len(values) else set()
    return extents


def _joined(first: dict[str, set[Any]], second: dict[str, set[Any]]) -> dict[str, set[Any]]:
    return {name: seen | second[name] for name, seen in first.items()}


def _with_extent(name: str, seen: set[Any]) -> _Variable:
    """Labels and truth values have levels, even where the formula only computes with them."""
    if not any(isinstance(value, str | bool) for value in seen):
        return _Variable(name, None, min(seen, default=0.0), max(seen, default=0.0))
    levels, slots = tuple(sorted(seen, key=str)), np.arange(len(seen), dtype=np.int32)
    return _Variable(name, Factor("", Node("column", name), levels, levels, slots, 0))


class _Means:
    """Some rows' means, and their derivatives in each linear predictor times their frequencies."""

    def __init__(self, fit: Fitted, design: Design, offset: Any, frequencies: Floats) -> None:
        self._fit, self._design, self._counted = fit, design, frequencies > 0
        self._frequencies = frequencies[:, np.newaxis]
        rows = fit.evaluated(_core.Block(design, offset=offset, keep=self._counted))
        self.eta = rows.eta.reshape(design.n_rows, -1)
        self.mean = fit.family._predict("response", fit.link, rows).reshape(design.n_rows, -1)
        self.outcomes = range(self.mean.shape[1])

    def slopes(self, outcome: int) -> Floats:
        fit = self._fit
        return self._weighted(fit.family._slopes(fit.link, self.eta, self.mean, outcome))

    def bends(self, outcome: int, rates: Floats) -> Floats:
        fit = self._fit
        return self._weighted(fit.family._bends(fit.link, self.eta, self.mean, outcome, rates))

    def column_sums(self, values: Floats, design: Design | None = None) -> Floats:
        """For each linear predictor's values in turn. Another `design` is not centred."""
        centre = self._fit.coefficients.origin[: self._design.n_coefficients] * (design is None)
        blocks = (_core.Block(design or self._design, x, keep=self._counted) for x in values.T)
        return np.concatenate([_core.column_sums(x, centre, self._fit.threads) for x in blocks])

    def _weighted(self, values: Floats) -> Floats:
        return np.where(np.isnan(values), 0, values * self._frequencies)


def _of_columns(fit: Fitted, columns: list[int], chunk: Chunk) -> Floats:
    """In an array model each effect is a column's coefficients times the mean slopes."""
    arrays, count = chunk.arrays, fit.spec.n_predictors
    means = _Means(fit, arrays.design, arrays.offset, arrays.repeats())
    positions = np.array(fit.spec.across(columns), np.intp).reshape(count, -1).T
    coefficients = fit.coefficients.values[positions]
    at_limit = np.isin(positions, list(fit.estimate.separated)).any(axis=1)
    sums = np.zeros((len(columns), len(means.outcomes), _GRADIENT + fit.spec.size))
    for outcome in means.outcomes:
        own, slopes = sums[:, outcome], means.slopes(outcome).sum(axis=0)
        own[:, _VALUE] = np.where(at_limit, np.nan, coefficients @ slopes)
        own[:, _AT_LIMIT] = at_limit
        bends = [means.column_sums(means.bends(outcome, x)) for x in np.eye(count)]
        own[:, _GRADIENT:] = coefficients @ bends
        own[np.arange(len(columns))[:, np.newaxis], _GRADIENT + positions] += slopes
    return sums


def _of_variables(
    fit: Fitted, schema: FormulaSchema, variables: list[_Variable], chunk: Chunk
) -> Floats:
    n_effects = sum(len(variable.labels()) for variable in variables)
    n_outcomes = 1 if fit.family._one_mean else len(fit.family._outcomes or ())
    sums = np.zeros((n_effects, n_outcomes, _GRADIENT + fit.spec.size))
    every = chunk.arrays.repeats()
    for batch in batches(schema, chunk):
        frequencies, effects = every[batch.members], []
        means = _Means(fit, batch.design, batch.offset, frequencies)
        for variable in variables:
            try:
                if variable.factor is None:
                    effects.append(_slope(fit, batch, means, variable))
                else:
                    effects += _differences(fit, batch, frequencies, variable.factor)
            except NoValueError:
                effects += [np.full(sums.shape[1:], np.nan)] * len(variable.labels())
        sums += np.reshape(effects, sums.shape)
    return sums


def _differences(fit: Fitted, batch: Batch, frequencies: Floats, factor: Factor) -> list[Floats]:
    """The total means with every row at each level, less those at the reference."""

    def at(level: Any) -> tuple[Floats, Any]:
        labels = Labels(np.zeros(len(frequencies), np.int8), (level,), "category")
        columns = {}
        if factor.node.kind == "column":
            columns[factor.node.name] = _filled(batch.columns[factor.node.name], level)
        design = batch.changed(columns, {factor.label: labels})
        means = _Means(fit, design, batch.offset, frequencies)
        totals = np.sum(frequencies * means.mean.T, axis=1)
        sums = [np.r_[totals[k], 0, 0, means.column_sums(means.slopes(k))] for k in means.outcomes]
        return np.array(sums), ~np.isfinite(means.eta)

    base, base_limits = at(factor.levels[factor.base])
    differences = []
    for level in factor.levels[: factor.base] + factor.levels[factor.base + 1 :]:
        sums, limits = at(level)
        sums[:, _AT_LIMIT] = np.any(limits != base_limits) or limits.all()
        differences.append(sums - base)
    return differences


def _filled(column: Column, level: Any) -> Column:
    if not isinstance(column, Labels):
        return np.full(len(column), level, column.dtype)
    levels = column.levels if level in column.levels else (*column.levels, level)
    codes = np.full(len(column.codes), levels.index(level), np.int32)
    return column._replace(codes=codes, levels=levels)


def _slope(fit: Fitted, batch: Batch, means: _Means, variable: _Variable) -> Floats:
    """Differences the design, which is exact for linear terms, and applies the chain rule."""
    name, _, low, high = variable
    x = to_numbers(batch.columns[name], name).astype(np.float64)
    scale: Any = high - low or abs(high) or 1.0
    if low > 0 or high < 0:
        scale = np.minimum(scale, np.abs(x))  # a log changes this fast
    step = np.maximum(_STEP * scale, 1e-13 * np.abs(x))
    below, above = x - step, x + step
    if low < high:  # a spline may end where the data does
        below, above = np.maximum(below, low), np.minimum(above, high)
    # A factor made from this column keeps its levels: it has effects of its own.
    factors = {
        x.label: batch.rows.labels(x.label, x.node)
        for x in batch.schema.variables
        if isinstance(x, Factor)
    }
    first, last = (batch.changed({name: values}, factors) for values in (below, above))
    gap = np.where(np.isnan(x), 1, above - below)  # a missing value stays so, and has no slope
    derivative = _derivative(first, last, gap)
    block, width = _core.Block(derivative), derivative.n_coefficients
    varying = np.arange(fit.spec.size) % width >= derivative.intercept
    at = _core.Predictor(fit.coefficients.values * varying)
    rates = _core.linear_predictor(block, at, fit.threads).reshape(len(x), -1)

    size = np.abs(means.eta[np.isfinite(means.eta)]).max(initial=0)
    jumps = np.abs(rates.T * gap).max() > _JUMP * size and size > 0
    at_limit: Any = False
    if fit.estimate.separated:
        marks = np.isin(np.arange(width), [j % width for j in fit.estimate.separated])
        at_limit = sum_of_squares(block, np.where(marks, varying[:width], 0.0), fit.threads).any()
    sums = []
    for outcome in means.outcomes:
        slopes = means.slopes(outcome)
        gradient = means.column_sums(slopes, derivative) * varying
        gradient += means.column_sums(means.bends(outcome, rates))
        value = np.nan if at_limit else np.sum(slopes * rates)
        sums.append(np.r_[value, at_limit, jumps, gradient])
    return np.array(sums)


def _derivative(first: Design, last: Design, gap: Floats) -> Design:
    """Each column's change over the gap. The intercept's column stays at 1."""

    def change(before: Any, after: Any) -> Any:
        if before is None or before is after:
            return np.broadcast_to(0.0, gap.shape if before is None else before.shape)
        return (np.subtract(after, before, dtype=np.float64).T / gap).T

    def scaled(before: Any, after: Any) -> Any:
        return before._replace(multiplier=change(before.multiplier, after.multiplier))

    dense = zip(first.dense, last.dense, strict=True)
    return first._replace(
        dense=tuple(a._replace(values=change(a.values, b.values)) for a, b in dense),
        coded=tuple(map(scaled, first.coded, last.coded)),
        contrasted=tuple(map(scaled, first.contrasted, last.contrasted)),
    )
