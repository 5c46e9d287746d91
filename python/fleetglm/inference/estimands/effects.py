"""Average marginal effects: slopes, and comparisons of standardised means."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from scipy import sparse

from fleetglm.base.arguments import check_choice, check_level
from fleetglm.base.arrays import Positions
from fleetglm.base.messages import show, warn
from fleetglm.errors import DataError, DataWarning
from fleetglm.fitted.extents import Extent
from fleetglm.fitted.needs import require
from fleetglm.fitted.state import Fitted
from fleetglm.inference.estimands import delta, grid, slopes
from fleetglm.inference.estimands.averages import Totals
from fleetglm.inference.estimands.delta import Estimates
from fleetglm.inference.estimands.inputs import Axis, Inputs
from fleetglm.inference.estimands.scenarios import Batch, NoValueError
from fleetglm.inference.estimands.standardized import Sample, at_each_value
from fleetglm.inference.estimands.subgroups import Subgroups
from fleetglm.rows.base import Chunk

_BATCH_ROWS, _BATCH_ENTRIES = 1 << 16, 1 << 23
_ROUGH = 1e-3  # of a slope: far more than a smooth term's depends on the step
_MOST_GRADIENT_ENTRIES = 1 << 26
_MOST_SCENARIOS = 1_000


class _Variable(NamedTuple):
    """It is set to each value of its `axis`, if it has one. `labels` has one for each result."""

    name: str
    labels: list[str]
    axis: Axis | None = None
    seen: Extent = Extent()


class _Sums(NamedTuple):
    """For one variable in one scenario. `failure` says why it could not be changed."""

    totals: Totals | None
    checks: Any = np.zeros((2, 1))
    failure: str = ""

    def plus(self, other: _Sums) -> _Sums:
        if self.totals is None or other.totals is None:
            return other if self.totals else self
        return _Sums(self.totals.plus(other.totals), self.checks + other.checks)


def marginal_effects(
    fit: Fitted, wanted: Any, by: Any, at: Any, compare: str, level: float, namespace: Any
) -> pd.DataFrame:
    require(fit, "marginal_effects()")
    check_choice("compare", compare, ("difference", "ratio", "none"))
    check_level(level)
    inputs, rows = Inputs([fit]), fit.rows()
    known = inputs.of_stage(fit)
    names = known if wanted is None else inputs.find(wanted, known)
    variables = [_variable(inputs, name, compare) for name in names]
    axes = list(
        Inputs.consistent(fit, at if isinstance(at, Mapping) else ()).given("at", at).values()
    )
    if (count := math.prod(axis.size for axis in axes)) > _MOST_SCENARIOS:
        raise DataError(
            f"at= makes {count:,} combinations, each a pass over the rows, and the limit is "
            f"{_MOST_SCENARIOS:,}. Give fewer values, or use marginal_means()."
        )
    groups = Subgroups.of(inputs, by, namespace)
    outcomes = (
        [""] if fit.family._one_mean else [f"{x}:" for x in fit.family._outcomes or ()] or [""]
    )
    _check_size(fit, variables, count * groups.size * len(outcomes))
    cells = dict(zip((axis.name for axis in axes), grid.cells_of(axes), strict=True))
    scenarios = [{x.name: (x, cells[x.name][k]) for x in axes} for k in range(count)]
    compute = partial(_of_chunk, inputs.for_chunks(), variables, scenarios, groups, compare)
    sums = rows.fold(compute, _added, groups.columns)
    parts = [Estimates.of(np.empty(0), sparse.csr_array((0, fit.spec.size)))]
    places, labels = [np.empty((4, 0), np.intp)], list[str]()
    for k, variable in enumerate(variables):
        shape = len(outcomes), len(variable.labels), groups.size
        outcome, label, group = np.indices(shape).reshape(3, -1)
        for scenario in range(count):
            parts.append(_effects(fit, variable, sums[scenario][k], groups, compare, shape))
            places.append(np.array([label + len(labels), outcome, group, 0 * label + scenario]))
        labels += variable.labels
    order = np.lexsort(np.hstack(places))
    label, outcome, group, setting = np.hstack(places)[:, order]
    index = [outcomes[k] + labels[j] for j, k in zip(label, outcome, strict=True)]
    keys = {x.name: x.shown(cells[x.name][setting]) for x in axes} | groups.shown(group)
    found = Estimates.stacked(parts).take(order)
    told = np.isnan(found.values) & found.at_limit  # as the fit did, and `_effects` has
    found = delta.settled(
        fit, found._replace(values=np.where(told, 0, found.values)), index.__getitem__, "effect"
    )
    found = found._replace(values=np.where(told, np.nan, found.values))
    return delta.framed(keys, delta.columns(fit, found, level, compare == "ratio"), index)


def _variable(inputs: Inputs, name: str, compare: str) -> _Variable:
    if (axis := inputs.labelled(name, "at")) is not None:
        if compare == "none":
            return _Variable(name, [f"{name}[{level}]" for level in axis.values], axis)
        others = (level for j, level in enumerate(axis.values) if j != axis.base)
        return _Variable(name, [f"{name}[T.{level}]" for level in others], axis)
    seen = inputs.extent(name, "at")
    if seen.values != frozenset([0, 1]):
        return _Variable(name, [name], seen=seen)
    labels = [f"{name}[0]", f"{name}[1]"] if compare == "none" else [name]
    return _Variable(name, labels, Axis(name, None, np.array([0.0, 1.0])))


def _check_size(fit: Fitted, variables: Sequence[_Variable], repeats: int) -> None:
    """An effect's gradient has an entry for each coefficient, but for other levels of its own."""
    sizes = [len(variable.labels) for variable in variables]
    entries = sum(size * (fit.spec.size - size + 2) for size in sizes) * repeats
    if entries > _MOST_GRADIENT_ENTRIES:
        raise DataError(
            f"{sum(sizes) * repeats:,} marginal effects of {fit.spec.size:,} coefficients are too "
            'many to hold. Name the variables that you want, as in marginal_effects(["age"]).'
        )


def _of_chunk(
    inputs: Inputs,
    variables: Sequence[_Variable],
    scenarios: Sequence[Mapping[str, tuple[Axis, int]]],
    groups: Subgroups,
    compare: str,
    chunk: Chunk,
) -> list[list[_Sums]] | None:
    members, design = chunk.counted(), chunk.arrays.design
    weights, codes = chunk.arrays.population(inputs.fits[0].family)[members], groups.codes(chunk)
    width = sum(part.values[:1].size for part in design.dense) + 1
    step, found = max(1, min(_BATCH_ROWS, _BATCH_ENTRIES // width)), None
    for rows in (slice(first, first + step) for first in range(0, len(members), step)):
        each = []
        for scenario in scenarios:
            some = partial(_batch, inputs, chunk, members[rows], scenario)
            sample = Sample(some(slice(None)), weights[rows], codes[rows], groups.size, some)
            each.append(list(_of_sample(sample, variables, compare)))
        found = _added(found, each)
    return found


def _batch(inputs: Inputs, chunk: Chunk, members: Positions, scenario: Any, rows: Any) -> Batch:
    own = members[rows]
    at = {name: axis.column(np.full(len(own), place)) for name, (axis, place) in scenario.items()}
    return Batch(inputs, chunk, own, at)


def _of_sample(sample: Sample, variables: Sequence[_Variable], compare: str) -> Iterator[_Sums]:
    means, of_columns = sample.means({}), {}
    if compare == "difference" and sample.batch.inputs.fits[0].spec.schema.formula is None:
        names = [variable.name for variable in variables if variable.axis is None]
        of_columns = dict(zip(names, slopes.of_columns(sample, means, names), strict=True))
    for name, _, axis, seen in variables:
        try:
            if axis is not None:
                yield _Sums(at_each_value(sample, axis))
            elif name in of_columns:
                yield _Sums(of_columns[name])
            elif compare == "difference":
                yield _Sums(*slopes.of_variable(sample, means, name, seen))
            elif compare == "none":
                yield _Sums(means.totals())
            else:
                higher = sample.means({name: sample.batch.numbers(name) + 1}, hold_factors=True)
                yield _Sums(Totals.interleaved([means.totals(), higher.totals()], sample.n_groups))
        except NoValueError as error:
            yield _Sums(None, failure=str(error))


def _added(first: Any, later: Any) -> Any:
    if first is None or later is None:
        return later if first is None else first
    return [list(map(_Sums.plus, ours, theirs)) for ours, theirs in zip(first, later, strict=True)]


def _effects(
    fit: Fitted, variable: _Variable, sums: _Sums, groups: Subgroups, compare: str, shape: Any
) -> Estimates:
    """For each outcome, label and group in turn. What is NaN for a known reason is `at_limit`."""
    if sums.totals is None:
        _explain(variable, f"with its value changed, some rows have no prediction. {sums.failure}")
        size = math.prod(shape)
        return Estimates.of(np.full(size, np.nan), sparse.csr_array((size, fit.spec.size)), True)
    values, gradients, limited = sums.totals
    sizes = np.resize(groups.weights, len(values))
    found = Estimates.of(values, gradients, limited >= sizes * (1 - 1e-9))
    found = found.through(values / sizes, 1 / sizes)
    if variable.axis is None and compare == "difference":
        rough = sums.checks[0] > _ROUGH * sums.checks[1] + np.zeros(len(values))
        if rough.any():
            _explain(
                variable,
                "at some rows the mean jumps, or its slope is infinite, as that of sqrt(x) is at "
                '0. Write a step as a factor, such as I(x > 5), or use at= or compare="ratio".',
            )
        values = np.where(rough, np.nan, found.values)
        return found._replace(values=values, at_limit=(limited > 0) | rough)
    found = found._replace(at_limit=found.at_limit | np.isnan(values))
    if np.isnan(values).any():
        _explain(variable, "the fit is separated, and leaves the limit of some rows open.")
    if compare == "none":
        return found
    if compare == "ratio":
        with np.errstate(divide="ignore", invalid="ignore"):
            found = found.through(np.log(found.values), 1 / found.values)
        if (values < 0).any():
            raise DataError('A ratio needs means that are not negative. Use compare="difference".')
    places = np.arange(len(values)).reshape(shape[0], -1, shape[2])
    base = variable.axis.base if variable.axis else 0
    others = np.delete(places, base, axis=1)
    bases = np.broadcast_to(places[:, [base]], others.shape).ravel()
    found = found.take(others.ravel()).less(found.take(bases))
    moved = ~np.isclose(limited[others.ravel()], limited[bases], rtol=1e-9, atol=0)
    return found._replace(at_limit=found.at_limit | moved)


def _explain(variable: _Variable, why: str) -> None:
    warn(f"An effect of {show(variable.name)} is NaN: {why}", DataWarning)
