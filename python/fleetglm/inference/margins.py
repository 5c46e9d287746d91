"""Average marginal effects, with errors by the delta method."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
import pandas as pd

from fleetglm import _core
from fleetglm.base.messages import show_some, warn
from fleetglm.data.columns import Column, Labels
from fleetglm.data.frames import Frame
from fleetglm.data.values import to_numbers
from fleetglm.design.formula import Schema
from fleetglm.design.formula.factors import Factor
from fleetglm.design.formula.nodes import Node
from fleetglm.design.matrix import ArraySchema
from fleetglm.design.parts import Design
from fleetglm.errors import AliasingWarning, DataError, DataWarning
from fleetglm.fitted import wald
from fleetglm.fitted.estimate import Floats
from fleetglm.inference.common import add_each, centre_of, chosen, repeats, terms_of
from fleetglm.inference.sandwich import Scorer
from fleetglm.inference.scenarios import Batch, NoValueError, batches
from fleetglm.rows.memory import Chunk

if TYPE_CHECKING:
    from fleetglm.api.fit import Fit

_STEP = 1e-7  # of a variable's range
_JUMP = 1e-4  # of the linear predictor's size: far more than a smooth term moves in one step
_MOST_GRADIENT_ENTRIES = 1 << 26

# An effect is summed as one vector: these three entries, and then its gradient.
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


def marginal_effects(fit: Fit, wanted: str | Sequence[str] | None, level: float) -> pd.DataFrame:
    estimate, schema, scorer = fit._estimate, fit._spec.schema, Scorer.of(fit)
    critical, rows = wald.critical_value(estimate, level), fit._deferred.rows()
    if isinstance(schema, ArraySchema):
        terms = terms_of(fit._spec)
        labels = chosen("variable", wanted, terms)
        _check_size(len(labels), len(schema.names))
        positions = [terms[name].start for name in labels]
        (sums,) = rows.fold(partial(_of_columns, scorer, positions), add_each)
    else:
        known = _variables(schema)
        variables = [known[name] for name in chosen("variable", wanted, known)]
        numbers = [variable.name for variable in variables if variable.factor is None]
        seen = rows.fold(partial(_extents, numbers), _joined) if numbers else {}
        variables = [_with_extent(x.name, seen[x.name]) if x.name in seen else x for x in variables]
        labels = [label for variable in variables for label in variable.labels()]
        _check_size(len(labels), len(schema.names))
        (sums,) = rows.fold(partial(_of_variables, scorer, schema, variables), add_each)
    effects, gradients = sums[:, _VALUE] / estimate.nobs, sums[:, _GRADIENT:] / estimate.nobs
    errors = fit._covariance.errors_of(gradients)
    _withhold(fit, labels, sums, effects, errors)
    statistics = wald.statistics(effects, errors)
    columns = {
        "estimate": effects,
        "se": errors,
        "statistic": statistics,
        "pvalue": wald.pvalues(estimate, statistics),
        "lower": effects - critical * errors,
        "upper": effects + critical * errors,
    }
    return pd.DataFrame(columns, index=labels)


def _check_size(n_effects: int, n_coefficients: int) -> None:
    if n_effects * n_coefficients > _MOST_GRADIENT_ENTRIES:
        raise DataError(
            f"{n_effects:,} marginal effects of {n_coefficients:,} coefficients are too many to "
            'hold. Name the variables that you want, as in marginal_effects(["age"]).'
        )


def _withhold(fit: Fit, labels: list[str], sums: Floats, effects: Floats, errors: Floats) -> None:
    """Puts NaN for what the fit cannot tell."""
    estimate, names = fit._estimate, np.array(labels, dtype=object)
    errors[sums[:, _AT_LIMIT] != 0] = np.nan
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
    if not estimate.aliased:
        return
    gradients = sums[:, _GRADIENT:] + np.outer(sums[:, _GRADIENT], centre_of(estimate))
    arbitrary = gradients[:, list(estimate.empty_columns)].any(axis=1)
    if estimate.null_probe is not None:
        size = np.abs(gradients) @ np.abs(estimate.null_probe)
        arbitrary |= np.abs(gradients @ estimate.null_probe) > 1e-6 * size
    if arbitrary.any():
        dropped = arbitrary & (effects == 0)
        effects[dropped] = errors[dropped] = np.nan
        warn(
            f"The effects of {show_some(names[arbitrary].tolist())} depend on an arbitrary choice "
            "among aliased columns. See fit.aliased.",
            AliasingWarning,
        )


def _variables(schema: Schema) -> dict[str, _Variable]:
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
    frame, counted = Frame(chunk.frame, chunk.first_row or None), repeats(chunk.arrays) > 0
    extents: dict[str, set[Any]] = {name: set() for name in names}
    for name in names:
        if name not in frame.names or frame.n_rows != len(counted) or not counted.any():
            continue  # `batches` objects if the frame has changed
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
    """The mean's derivatives on some rows, times their frequencies."""

    def __init__(self, scorer: Scorer, design: Design, offset: Any, frequencies: Floats) -> None:
        self._scorer, self._design, self._counted = scorer, design, frequencies > 0
        block = _core.Block(design, offset=offset, keep=self._counted)
        self.eta = _core.linear_predictor(block, scorer.estimate.predictor(), scorer.threads)
        self._frequencies = frequencies
        self.slope = self._weighted(scorer.link.slope)

    def _weighted(self, derivative: Any) -> Floats:
        return np.where(np.isfinite(self.eta), derivative(self.eta) * self._frequencies, 0)

    def curvature(self) -> Floats:
        return self._weighted(self._scorer.link.curvature)

    def column_sums(self, values: Floats) -> Floats:
        block = _core.Block(self._design, values, keep=self._counted)
        return _core.column_sums(block, self._scorer.centre, self._scorer.threads)


def _of_columns(scorer: Scorer, positions: list[int], chunk: Chunk) -> tuple[Any, ...]:
    """In an array model each effect is a coefficient times the mean slope."""
    arrays, estimate = chunk.arrays, scorer.estimate
    means = _Means(scorer, arrays.design, arrays.offset, repeats(arrays))
    coefficients, slope = estimate.coefficients[positions], means.slope.sum()
    sums = np.zeros((len(positions), _GRADIENT + len(estimate.params)))
    sums[:, _VALUE] = np.where(
        np.isin(positions, list(estimate.separated)), np.nan, coefficients * slope
    )
    sums[:, _AT_LIMIT] = np.isnan(sums[:, _VALUE])
    sums[:, _GRADIENT:] = np.outer(coefficients, means.column_sums(means.curvature()))
    sums[np.arange(len(positions)), _GRADIENT + np.array(positions, np.intp)] += slope
    return (sums,)


def _of_variables(
    scorer: Scorer, schema: Schema, variables: list[_Variable], chunk: Chunk
) -> tuple[Any, ...]:
    n_effects = sum(len(variable.labels()) for variable in variables)
    sums, every = np.zeros((n_effects, _GRADIENT + len(schema.names))), repeats(chunk.arrays)
    for batch in batches(schema, chunk, scorer.threads):
        frequencies, effects = every[batch.members], []
        means = _Means(scorer, batch.design, batch.offset, frequencies)
        for variable in variables:
            try:
                if variable.factor is None:
                    effects.append(_slope(scorer, batch, means, variable))
                else:
                    effects += _differences(scorer, batch, frequencies, variable.factor)
            except NoValueError:
                effects += [np.full(sums.shape[1], np.nan)] * len(variable.labels())
        sums += np.reshape(effects, sums.shape)
    return (sums,)


def _differences(scorer: Scorer, batch: Batch, frequencies: Floats, factor: Factor) -> list[Floats]:
    """The total mean with every row at each level, less that at the reference."""

    def at(level: Any) -> tuple[Floats, Any]:
        labels = Labels(np.zeros(len(frequencies), np.int8), (level,), "category")
        columns = {}
        if factor.node.kind == "column":
            columns[factor.node.name] = _filled(batch.columns[factor.node.name], level)
        means = _Means(scorer, *batch.changed(columns, {factor.label: labels}), frequencies)
        total = np.sum(frequencies * scorer.link.mean(means.eta))
        return np.r_[total, 0, 0, means.column_sums(means.slope)], np.isinf(means.eta)

    base, base_limits = at(factor.levels[factor.base])
    differences = []
    for level in factor.levels[: factor.base] + factor.levels[factor.base + 1 :]:
        sums, limits = at(level)
        sums[_AT_LIMIT] = np.any(limits != base_limits) or limits.all()
        differences.append(sums - base)
    return differences


def _filled(column: Column, level: Any) -> Column:
    if not isinstance(column, Labels):
        return np.full(len(column), level, column.dtype)
    levels = column.levels if level in column.levels else (*column.levels, level)
    codes = np.full(len(column.codes), levels.index(level), np.int32)
    return column._replace(codes=codes, levels=levels)


def _slope(scorer: Scorer, batch: Batch, means: _Means, variable: _Variable) -> Floats:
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
    (first, first_offset), (last, last_offset) = (
        batch.changed({name: values}, factors) for values in (below, above)
    )
    gap = np.where(np.isnan(x), 1, above - below)  # a missing value stays so, and has no slope
    derivative = _derivative(first, last, gap)
    estimate, threads, block = scorer.estimate, scorer.threads, _core.Block(derivative)
    varying = np.arange(len(estimate.params)) >= derivative.intercept
    at = _core.Predictor(estimate.coefficients * varying)
    rate = _core.linear_predictor(block, at, threads) + (last_offset - first_offset) / gap

    zeros = np.zeros(len(varying))
    gradient = _core.column_sums(_core.Block(derivative, means.slope), zeros, threads) * varying
    gradient += means.column_sums(means.curvature() * rate)
    size = np.abs(means.eta[np.isfinite(means.eta)]).max(initial=0)
    jumps = np.abs(rate * gap).max() > _JUMP * size and size > 0
    at_limit = False
    if estimate.separated:
        marks = np.where(np.isin(np.arange(len(zeros)), list(estimate.separated)), varying, zeros)
        moved = _core.predictor_variance(block, at, zeros[:, np.newaxis], marks, threads)
        at_limit = bool(moved.any())
    total = np.nan if at_limit else np.sum(means.slope * rate)
    return np.concatenate([[total, at_limit, jumps], gradient])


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
