"""Tables set against rows: the exposure in each cell, and the error of interpolation."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from fleetglm.base.arrays import Floats
from fleetglm.families import Family
from fleetglm.inference.estimands import grid
from fleetglm.inference.estimands.inputs import Axis, Inputs, available, numbers_in, places_in
from fleetglm.inference.rating.tables import Table, finite_coefficients
from fleetglm.rows.base import Chunk

_ROWS_AT_ONCE, _MOST_PROBES = 1 << 16, 200_000


class Usage(NamedTuple):
    """By table. `exposures` are None where no fit has rows. `worst` is for all tables together."""

    exposures: list[Any]
    errors: Floats
    worst: float


def usage_of(inputs: Inputs, tables: Sequence[Table]) -> Usage:
    """A table is set against the first fit whose data has its columns, or else its range."""
    exposures: list[Any] = [None] * len(tables)
    errors, worst = np.zeros(len(tables)), 0.0
    left = [k for k, table in enumerate(tables) if table.axes]
    for fit in (fit for fit in inputs.fits if fit.spec.schema.formula and fit.sealed):
        wanted = {k: _columns(inputs, tables[k]) for k in left}
        present = available(fit, list(dict.fromkeys(x for own in wanted.values() for x in own)))
        if own := [k for k in left if set(present).issuperset(wanted[k])]:
            compute = partial(_of_chunk, inputs.for_chunks(), fit.family, [tables[k] for k in own])
            found = fit.rows().fold(compute, _combined, present)
            for k, totals in zip(own, found.exposures, strict=True):
                exposures[k] = totals
            errors[own], worst = found.errors, (1 + worst) * (1 + found.worst) - 1
            left = [k for k in left if k not in own]
    for k in (k for k in left if tables[k].curves):
        errors[k] = _over_the_range(inputs, tables[k])
        worst = (1 + worst) * (1 + errors[k]) - 1
    return Usage(exposures, errors, float(worst))


def _columns(inputs: Inputs, table: Table) -> list[str]:
    names = [
        x
        for axis in table.axes
        for x in (axis.computed.node.columns() if axis.computed else [axis.name])
    ]
    return names + [name for name in table.per if name in inputs.names]


def _of_chunk(inputs: Inputs, family: Family, tables: Sequence[Table], chunk: Chunk) -> Usage:
    names = {x for table in tables for x in (*table.names, *table.per) if x in inputs.names}
    points, amounts = grid.points_of(inputs, names, chunk), chunk.arrays.exposures(chunk.counted())
    exposures, errors, total = [], np.zeros(len(tables)), np.zeros(len(amounts))
    for k, table in enumerate(tables):
        places = {axis.name: _nearest(axis, points[axis.name]) for axis in table.axes}
        known = np.flatnonzero(np.all([own >= 0 for own in places.values()], axis=0))
        cells = grid.cell_numbers(table.axes, places, len(amounts))[known]
        exposures.append(np.bincount(cells, amounts[known], table.rows.shape[0]).astype(float))
        for first in range(0, len(known) if table.curves else 0, _ROWS_AT_ONCE):
            rows = known[first : first + _ROWS_AT_ONCE]
            at = {
                x.name: (places[x.name] if x.levels else numbers_in(points[x.name], x.name))[rows]
                for x in table.axes
            }
            gaps = _gaps(inputs, table, at)
            for name in (name for name in table.per if name in points):
                gaps *= np.nan_to_num(numbers_in(points[name], name)[rows])
            total[rows] += gaps
            errors[k] = max(errors[k], np.abs(np.expm1(gaps)).max())
    return Usage(exposures, errors, np.abs(np.expm1(total)).max(initial=0))


def _combined(first: Usage, later: Usage) -> Usage:
    exposures = [a + b for a, b in zip(first.exposures, later.exposures, strict=True)]
    return Usage(exposures, np.maximum(first.errors, later.errors), max(first.worst, later.worst))


def _nearest(axis: Axis, column: Any) -> Any:
    if axis.levels is not None:
        return places_in(axis, column)
    x = numbers_in(column, axis.name)
    return np.where(
        np.isfinite(x), np.searchsorted((axis.numbers[1:] + axis.numbers[:-1]) / 2, x), -1
    )


def _over_the_range(inputs: Inputs, table: Table) -> float:
    """At the ends of the range, and between the points of the grid."""
    axes = list(table.axes)
    for k, axis in ((k, axis) for k, axis in enumerate(axes) if axis.levels is None):
        seen = inputs.extent(axis.name, "grid") if inputs.has_extent(axis.name) else None
        points = np.union1d(axis.numbers, [seen.low, seen.high] if seen else [])
        points = np.interp(np.arange(4 * len(points) - 3) / 4, np.arange(len(points)), points)
        axes[k] = axis._replace(
            numbers=np.unique(np.rint(points)) if seen and seen.whole else points
        )
    shape, random = [axis.size for axis in axes], np.random.default_rng(0)
    is_small = np.prod(shape, dtype=float) <= _MOST_PROBES
    cells = (
        grid.cells_of(axes) if is_small else [random.integers(n, size=_MOST_PROBES) for n in shape]
    )
    at = {x.name: own if x.levels else x.numbers[own] for x, own in zip(axes, cells, strict=True)}
    return float(np.abs(np.expm1(_gaps(inputs, table, at))).max())


def _gaps(inputs: Inputs, table: Table, at: dict[str, Any]) -> Floats:
    """The log of the interpolated relativity over the model's. A level is given by its place."""
    coefficients, size = finite_coefficients(inputs), len(at[table.names[0]])

    def exact(points: dict[str, Any]) -> Floats:
        given = {
            x.name: x.column(points[x.name]) if x.levels else points[x.name] for x in table.axes
        }
        given |= {name: np.ones(size) for name in table.per}
        return sum(
            (piece.rows(given, size) @ coefficients for piece in table.pieces), np.zeros(size)
        )

    sides = []
    for axis in table.curves:
        place = np.interp(at[axis.name], axis.numbers, np.arange(axis.size))
        below = np.floor(place).astype(np.intp)
        sides.append(
            [(below, 1 + below - place), (np.minimum(below + 1, axis.size - 1), place - below)]
        )
    on_grid = sum(
        grid.on_grid(x, table.axes, dict.fromkeys(table.per, 1.0)) @ coefficients
        for x in table.pieces
    )
    truth, ratio = exact(at), np.zeros(size)
    for corner in itertools.product(*sides):
        places = at | {axis.name: own for axis, (own, _) in zip(table.curves, corner, strict=True)}
        share = np.prod([own for _, own in corner], axis=0)
        logs = np.asarray(on_grid)[grid.cell_numbers(table.axes, places, size)]
        ratio += share * np.exp(np.where(share > 0, logs - truth, 0))
    return np.asarray(np.nan_to_num(np.log(ratio)))
