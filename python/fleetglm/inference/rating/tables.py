"""The terms of a model, gathered into one table for each set of inputs."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from scipy import sparse

from fleetglm.base.arrays import Floats
from fleetglm.inference.estimands import grid
from fleetglm.inference.estimands.grid import Piece
from fleetglm.inference.estimands.inputs import Axis, Inputs

_MOST_WHOLE = 1_000
_FIRST_POINTS, _MOST_POINTS, _TOLERANCE = 33, 513, 1e-4
_MOST_CROSSED = 100_000  # cells of a table in several curves


class Table(NamedTuple):
    """`rows` has one of the design for each cell of the `axes`, at 1 for each input in `per`.

    The relativity is raised to the product of those. `pieces` make its dependence on any curve.
    """

    label: str
    axes: tuple[Axis, ...]
    per: tuple[str, ...]
    rows: Any
    pieces: tuple[Piece, ...] = ()

    @property
    def names(self) -> list[str]:
        return [axis.name for axis in self.axes]

    @property
    def curves(self) -> list[Axis]:
        return [axis for axis in self.axes if axis.levels is None]

    def on(self, axes: Sequence[Axis]) -> Any:
        """Its rows, repeated for the cells of these axes, which include its own."""
        places = dict(zip((axis.name for axis in axes), grid.cells_of(axes), strict=True))
        size = math.prod(axis.size for axis in axes)
        return self.rows[grid.cell_numbers(self.axes, places, size)]


def finite_coefficients(inputs: Inputs) -> Floats:
    """For the rows of a grid, with no regard to limits."""
    each = [x.coefficients.values.copy() for x in inputs.stages]
    for values, stage in zip(each, inputs.stages, strict=True):
        values[:1] -= stage.coefficients.origin @ stage.coefficients.values
    return np.concatenate([*each, [1.0]])


def tables_of(inputs: Inputs, settings: Any) -> list[Table]:
    """The first is the base rate. A curve is 1 at the point nearest its input's mean."""
    given = inputs.given("grid", settings)
    pieces = [piece for piece in grid.pieces_of(inputs) if not piece.is_exposure]
    bent = {name for x in pieces for name in x.inputs if name not in x.linear} | given.keys()
    gathered: dict[tuple[frozenset[str], tuple[str, ...]], list[Piece]] = {}
    for piece in pieces:
        per = tuple(sorted(set(piece.inputs) - bent))
        gathered.setdefault((frozenset(piece.inputs) & bent, per), []).append(piece)
    axes = _axes(inputs, given, gathered)
    tables = {
        (frozenset[str](), tuple[str, ...]()): Table(
            "Intercept", (), (), grid.intercept_row(inputs)
        )
    }
    for key, own in gathered.items():
        kept = tuple(axes[name] for name in own[0].inputs if name in bent)
        label = " + ".join(dict.fromkeys(piece.label for piece in own))
        rows = sum(grid.on_grid(piece, kept, dict.fromkeys(key[1], 1.0)) for piece in own)
        if key in tables:  # a constant offset
            label, rows = "Intercept", rows + tables[key].rows
        tables[key] = Table(label, kept, key[1], rows, tuple(own))
    for key in [key for key, table in tables.items() if table.curves]:
        _rebase(tables, key)
    return list(tables.values())


def _axes(inputs: Inputs, given: Mapping[str, Axis], gathered: Mapping[Any, list[Piece]]) -> Any:
    axes, curves = {}, []
    for name in dict.fromkeys(name for names, _ in gathered for name in sorted(names)):
        axis = given.get(name) or inputs.labelled(name, "grid")
        if axis is None:
            seen = inputs.extent(name, "grid")
            is_short = seen.whole and seen.high - seen.low < _MOST_WHOLE
            count = int(seen.high - seen.low) + 1 if is_short else _FIRST_POINTS
            axis = Axis(name, None, np.unique(np.linspace(seen.low, seen.high, count)))
            curves += [] if is_short else [name]
        axes[name] = (
            axis if axis.levels is not None else axis._replace(numbers=np.unique(axis.numbers))
        )
    for name in curves:
        uses = {key: own for key, own in gathered.items() if name in key[0]}
        others = max(math.prod(axes[x].size for x in key[0] if x != name) for key in uses)
        n_curves = max(sum(x in curves for x in key[0]) for key in uses)
        most = min(_MOST_CROSSED // others, int(_MOST_CROSSED ** (1 / n_curves)))
        points = _refined(inputs, axes, name, uses, min(most, _MOST_POINTS))
        exact = np.union1d(points, list(inputs.extent(name, "grid").values or ()))
        axes[name] = Axis(name, None, exact if len(exact) <= most else points)
    for name, axis in axes.items():
        if axis.levels is None and inputs.has_extent(name):
            axes[name] = axis._replace(
                base=int(np.abs(axis.numbers - inputs.extent(name, "").mean).argmin())
            )
    return axes


def _refined(
    inputs: Inputs, axes: Any, name: str, uses: Mapping[Any, list[Piece]], most: int
) -> Floats:
    """Halves the steps in the middle of which a straight line strays most from the curve."""
    points, coefficients = axes[name].numbers, finite_coefficients(inputs)
    while 1 < len(points) < most:
        middles, errors = (points[1:] + points[:-1]) / 2, np.zeros(len(points) - 1)
        for (names, per), pieces in uses.items():
            both = [
                Axis(name, None, np.r_[points, middles]),
                *(_thinned(axes[x]) for x in names - {name}),
            ]
            rows = sum(grid.on_grid(piece, both, dict.fromkeys(per, 1.0)) for piece in pieces)
            at, between = np.split(
                (rows @ coefficients).reshape(-1, both[0].size), [len(points)], 1
            )
            with np.errstate(over="ignore", invalid="ignore"):
                line = (np.exp(at[:, 1:] - between) + np.exp(at[:, :-1] - between)) / 2
            errors = np.fmax(errors, np.fmax.reduce(np.abs(line - 1), axis=0))
        worst = np.argsort(-errors)[
            : min(np.count_nonzero(errors > _TOLERANCE), most - len(points))
        ]
        finer = np.union1d(points, middles[worst])
        if len(finer) == len(points):
            break
        points = finer
    return np.asarray(points)


def _thinned(axis: Axis) -> Axis:
    return axis._replace(numbers=axis.numbers[:: max(1, len(axis.numbers) // 16)])


def _rebase(tables: dict[Any, Table], key: Any) -> None:
    """Moves its values at the curves' base points to the table of its factors alone.

    Or else raw powers of a year would give relativities and a base rate beyond any number.
    """
    table = tables[key]
    factors = tuple(axis for axis in table.axes if axis.levels is not None)
    size = math.prod(axis.size for axis in factors)
    places = dict(zip((axis.name for axis in factors), grid.cells_of(factors), strict=True))
    places |= {axis.name: np.full(size, axis.base) for axis in table.curves}
    label = ":".join([*(axis.name for axis in factors), *table.per])
    moved = Table(
        label, factors, table.per, table.rows[grid.cell_numbers(table.axes, places, size)]
    )
    tables[key] = table._replace(rows=sparse.csr_array(table.rows - moved.on(table.axes)))
    lower = frozenset(moved.names), table.per
    if lower in tables:
        moved = tables[lower]._replace(rows=tables[lower].rows + moved.on(tables[lower].axes))
    tables[lower] = moved
