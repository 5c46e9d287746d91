"""Marginal means: predictions on a grid, averaged over the factors that are not asked about."""

from __future__ import annotations

import math
import operator
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from fleetglm.base.arguments import check_choice, check_level
from fleetglm.base.arrays import Floats
from fleetglm.base.messages import show
from fleetglm.errors import DataError
from fleetglm.fitted import satterthwaite, wald
from fleetglm.fitted.needs import require
from fleetglm.fitted.state import Fitted
from fleetglm.inference.estimands import delta, grid
from fleetglm.inference.estimands.averages import Means
from fleetglm.inference.estimands.delta import Estimates
from fleetglm.inference.estimands.inputs import Axis, Inputs, places_in
from fleetglm.rows.base import Chunk


class Cells(NamedTuple):
    """`rows` are those of the design, for each combination of the `factors` and then of `by`."""

    inputs: Inputs
    factors: list[Axis]
    by: list[Axis]
    rows: Any

    def keys(self, axes: Sequence[Axis]) -> dict[str, Any]:
        pairs = zip(axes, grid.cells_of(axes), strict=True)
        return {axis.name: axis.shown(places) for axis, places in pairs}


def marginal_means(
    fit: Fitted, factors: Any, by: Any, at: Any, weights: str, scale: str, level: float
) -> tuple[Cells, pd.DataFrame]:
    require(fit, "marginal_means()")
    check_choice("weights", weights, ("equal", "observed"))
    check_choice("scale", scale, ("response", "link"))
    check_level(level)
    inputs = Inputs.consistent(fit, at if isinstance(at, Mapping) else ())
    given, outer = inputs.given("at", at), inputs.find(() if by is None else by)
    inner = [name for name in inputs.find(() if factors is None else factors) if name not in outer]
    targets = [*inner, *outer]
    pieces = [x for x in grid.pieces_of(inputs) if not x.is_exposure or given.keys() & x.inputs]
    names = dict.fromkeys([*targets, *(name for piece in pieces for name in piece.inputs)])
    axes = {name: given.get(name) or _usual(inputs, pieces, name) for name in names}
    shares = partial(_observed, inputs) if weights == "observed" else None
    rows = grid.averaged_rows(inputs, pieces, axes, targets, shares)
    cells = Cells(inputs, [axes[x] for x in inner], [axes[x] for x in outer], rows)
    keys = cells.keys([*cells.factors, *cells.by])
    if scale == "link" or fit.family._one_mean:
        found, classes = delta.linear(inputs, rows), fit.spec.copied_predictors
    else:
        found = _mean_shares(inputs, pieces, axes, targets, shares)
        classes = fit.family._outcomes or ()
    keys = with_classes(fit, keys, classes)
    found = delta.settled(fit, found, delta.described(keys), "mean")
    return cells, delta.framed(keys, limits(fit, found, scale, level))


def limits(fit: Fitted, found: Estimates, scale: str, level: float) -> dict[str, Floats]:
    """They are found on the link scale and carried back. Several means come as probabilities."""
    df = satterthwaite.of_gradients(fit, found.gradients)
    critical, link = wald.critical_value(fit.estimate, level, df), fit.link
    values, errors = found.values, delta.errors_of(fit, found)
    if scale == "link":
        own = errors, values - critical * errors, values + critical * errors
    elif fit.family._one_mean:
        eta, values = values, np.asarray(link.mean(values))
        own = fit.family._interval(scale, link, eta, values, lambda _: errors, critical)
    else:
        with np.errstate(divide="ignore", invalid="ignore"):
            eta = link.predictor(values)
            reach = critical * errors / link.slope(eta)
        own = errors, link.mean(eta - reach), link.mean(eta + reach)
    return dict(zip(("estimate", "se", "lower", "upper"), (values, *own), strict=True))


def with_classes(fit: Fitted, keys: dict[str, Any], classes: Sequence[Any]) -> dict[str, Any]:
    if not classes:
        return keys
    size = len(next(iter(keys.values()), [0]))
    repeated = {name: np.tile(values, len(classes)) for name, values in keys.items()}
    return repeated | {fit.spec.schema.response_name: np.repeat(np.array(classes, object), size)}


def _usual(inputs: Inputs, pieces: Sequence[grid.Piece], name: str) -> Axis:
    """All the levels of a factor, both values of a number that has two, and else its mean."""
    if any(x.offset and x.offset.node is None and x.label == name for x in pieces):
        return Axis(name, None, np.zeros(1))  # an array of offsets has no typical value
    if (axis := inputs.labelled(name, "at")) is not None:
        return axis
    seen = inputs.extent(name, "at")
    has_two = seen.values is not None and len(seen.values) == 2
    return Axis(name, None, np.array([seen.low, seen.high] if has_two else [seen.mean]))


def _observed(inputs: Inputs, axes: Sequence[Axis]) -> Floats:
    """The share of the fitted rows in each combination."""
    fit = inputs.fits[0]
    require(fit, 'weights="observed"')
    if fit.spec.schema.formula is None:
        raise DataError('weights="observed" needs a formula. Give the columns their means in at=.')
    counts = fit.rows().fold(partial(_counts, inputs.for_chunks(), axes), operator.add)
    if not counts.any():
        names = ", ".join(show(axis.name) for axis in axes)
        raise DataError(f'No row has the values that at= gives {names}. Use weights="equal".')
    return np.asarray(counts / counts.sum())


def _counts(inputs: Inputs, axes: Sequence[Axis], chunk: Chunk) -> Floats:
    points = grid.points_of(inputs, [axis.name for axis in axes], chunk)
    places = {axis.name: places_in(axis, points[axis.name]) for axis in axes}
    weights = chunk.arrays.population(inputs.fits[0].family)[chunk.counted()]
    known = np.all([own >= 0 for own in places.values()], axis=0)
    numbers, size = grid.cell_numbers(axes, places, len(weights)), math.prod(x.size for x in axes)
    return np.bincount(numbers[known], weights[known], size).astype(np.float64)


def _mean_shares(
    inputs: Inputs,
    pieces: Sequence[grid.Piece],
    axes: Mapping[str, Axis],
    targets: Sequence[str],
    shares: grid.Shares | None,
) -> Estimates:
    """Probabilities of classes are averaged as they are, which takes the whole grid."""
    fit, others = inputs.fits[0], [x for x in axes.values() if x.name not in targets and x.size > 1]
    grid.cells_of([*(axes[name] for name in targets), *others], len(fit.spec.schema.names))
    rows = grid.averaged_rows(inputs, pieces, axes, [*targets, *(axis.name for axis in others)])
    count = math.prod(axis.size for axis in others)
    size = rows.shape[0] // count
    weights = shares(others) if shares and others else np.full(count, 1 / count)
    design = delta.as_design(rows[:, :-1])
    means = Means(
        fit,
        design,
        np.nan_to_num(rows[:, [-1]].toarray().ravel()),
        np.repeat(weights, size),
        np.tile(np.arange(size), count),
        size,
    )
    lacking = np.tile(
        np.isnan(rows[:, [-1]].toarray().reshape(count, size)).any(axis=0), len(means.outcomes)
    )
    values, gradients, limited = means.totals()
    return Estimates.of(np.where(lacking, np.nan, values), gradients, limited > 0)
