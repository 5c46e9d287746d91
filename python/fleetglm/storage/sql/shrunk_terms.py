"""Smooths and random terms as SQL."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

import numpy as np

from fleetglm.base.arrays import Floats
from fleetglm.design.formula.factors import Factor
from fleetglm.design.formula.level_terms import LevelTerm
from fleetglm.design.formula.smooth_terms import SmoothTerm
from fleetglm.design.smooths.basis import SmoothBasis
from fleetglm.storage.sql import numbers
from fleetglm.storage.sql.bases import Columns, contracted, piecewise
from fleetglm.storage.sql.graph import Expr, case, lift, look_up, make, total
from fleetglm.storage.sql.levels import by_level
from fleetglm.storage.sql.variables import Variables


def smooth_size(term: SmoothTerm) -> int:
    basis = term.basis
    size = (
        math.prod(len(x.table) for x in basis.margins[:-1]) * basis.margins[-1].table.shape[1]
        if basis.margins
        else 3 * len(basis.centres)
    )
    return size * len(term.smooths)


def smooth_share(term: SmoothTerm, read: Sequence[Any], vector: Floats, centre: Floats) -> Expr:
    basis, inputs = term.basis, read[term.places[0]]
    curve = partial(
        _of_margins if basis.margins else _of_surface,
        basis,
        [inputs.column(k) for k in range(inputs.width)],
    )
    curves = []
    for own in vector.reshape(len(term.smooths), -1):
        weights = np.pad(own, (len(basis.means) - len(own), 0))
        curves.append(curve(weights) - float(weights @ basis.means) * term.is_centred)
    if isinstance(term.by, Factor):
        found = look_up(read[term.places[1]], {float(k): x for k, x in enumerate(curves)}, 0.0)
    else:
        found = curves[0] if term.by is None else curves[0] * read[term.places[1]].column(0)
    return found - float(vector @ centre)


def _of_margins(basis: SmoothBasis, inputs: Sequence[Expr], weights: Floats) -> Expr:
    each: list[Columns] = [
        piecewise(x, own.breaks, np.append(own.breaks[0], own.breaks), own.pieces, [], "extend")
        for x, own in zip(inputs, basis.margins, strict=True)
    ]
    return contracted(weights.reshape([x.width for x in each]), each)


def _of_surface(basis: SmoothBasis, inputs: Sequence[Expr], weights: Floats) -> Expr:
    point = [x - low for x, low in zip(inputs, basis.ranges[:, 0].tolist(), strict=True)]

    def kernels() -> Iterator[Expr]:
        for centre, weight in zip(
            basis.centres.tolist(), basis.weights @ weights / (16 * np.pi), strict=True
        ):
            square = total(make("square", x - at) for x, at in zip(point, centre, strict=True))
            yield weight * case((square > 0, square * numbers.log(square)), otherwise=0.0)

    plane: list[float] = (basis.plane @ weights).tolist()
    level, *slopes = plane
    return total([*(slope * x for slope, x in zip(slopes, point, strict=True)), *kernels()]) + level


def level_code(term: LevelTerm, variables: Variables) -> tuple[Expr, list[float]]:
    """A row's code, which is negative if some key is new; and that of each level."""
    labels = [term.stated.grouping.labels_of(level) for level in range(term.n_levels)]
    each = [list(dict.fromkeys(own)) for own in zip(*labels, strict=True)]
    code, codes, step = lift(0), np.zeros(term.n_levels), 1
    new = -float(math.prod(map(len, each)))
    for k, (key, levels) in enumerate(zip(term.stated.keys, each, strict=True)):
        places = {level: float(step * j) for j, level in enumerate(levels)}
        code = code + by_level(variables.value(key.node), places, new)
        codes += [places[own[k]] for own in labels]
        step *= len(levels)
    return code, codes.tolist()


def level_share(
    code: Expr, codes: list[float], columns: Sequence[Expr], vector: Floats, centre: Floats
) -> Expr:
    by_column = zip(columns, vector.reshape(len(columns), -1).tolist(), strict=True)
    return total(
        x * look_up(code, dict(zip(codes, own, strict=True)), 0.0)
        for x, own in by_column
        if any(own)
    )
