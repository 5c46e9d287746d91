"""The columns of a numeric variable, for each kind of basis."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from fleetglm.base.arrays import Floats
from fleetglm.design.formula.bases import b_spline_functions
from fleetglm.storage.sql import numbers
from fleetglm.storage.sql.graph import Expr, case, lift, make, polynomial, total


class Columns(NamedTuple):
    """`weighted` is a shorter way to a weighted sum of them, at a `cost` in numbers written.

    They are NULL where any of the `inputs` is, though a weighted sum may not be.
    """

    width: int
    column: Callable[[int], Expr]
    inputs: Sequence[Expr]
    weighted: Callable[[Floats], Expr] | None = None
    cost: int = 0

    @classmethod
    def of(cls, columns: Sequence[Expr], inputs: Sequence[Expr]) -> Columns:
        return cls(len(columns), columns.__getitem__, inputs)

    def combined(self, weights: Floats) -> Expr:
        if self.weighted is not None and weights.any():
            return self.weighted(weights)
        return total(weight * self.column(k) for k, weight in enumerate(weights) if weight)


def _affine(x: Expr, *, centre: float, scale: float) -> Columns:
    return Columns.of([(x - centre) / scale], [x])


def _powers(x: Expr, *, degree: int) -> Columns:
    x = numbers.finite(x)
    return Columns.of([x, *(numbers.power(x, k) for k in range(2, degree + 1))], [x])


def _orthogonal(
    x: Expr, *, centre: float, diagonal: list[float], beside: list[float], count: float
) -> Columns:
    x = numbers.finite(x)
    before, current, columns = lift(0), lift(count**-0.5), []
    for shift, norm in zip(diagonal, beside, strict=False):
        columns.append(((x - centre - shift) * current - before) / norm)
        before, current = norm * current, columns[-1]
    return Columns.of(columns, [x])


def _b_spline(x: Expr, *, knots: list[float], degree: int, first: int, outside: str) -> Columns:
    spline, edges = b_spline_functions(knots, degree, first), np.unique(knots)
    origins = (edges[:-1] + edges[1:]) / 2
    series = _taylor(spline, origins, degree)
    return piecewise(_bounded(x, knots, outside), edges[1:-1], origins, series, knots, outside)


def _cubic(
    x: Expr, *, knots: list[float], heights: list[list[float]] | None, cyclic: bool, outside: str
) -> Columns:
    from scipy.interpolate import CubicSpline

    table = np.eye(len(knots) - cyclic) if heights is None else np.array(heights)
    x, edges = _bounded(x, knots, outside), np.array(knots)
    if cyclic:
        spline = CubicSpline(knots, np.vstack([table, table[:1]]), bc_type="periodic")
        if outside == "extend":
            period = lift(knots[-1] - knots[0])
            x = knots[0] + numbers.quotient_and_remainder(x - knots[0], period)[1]
        origins = (edges[:-1] + edges[1:]) / 2
        return piecewise(x, edges[1:-1], origins, _taylor(spline, origins, 3), knots, outside)
    origins = np.append(edges[0], edges)
    series = _taylor(CubicSpline(knots, table, bc_type="natural"), origins, 3)
    series[[0, -1], 2:] = 0  # the tails are straight
    return piecewise(x, edges, origins, series, knots, outside)


def _taylor(spline: Any, origins: Floats, degree: int) -> Floats:
    """By piece, power and column."""
    return np.stack([spline(origins, k) / math.factorial(k) for k in range(degree + 1)], axis=1)


def _bounded(x: Expr, knots: list[float], outside: str) -> Expr:
    if outside == "clip":
        return numbers.clamp(x, knots[0], knots[-1])
    if outside == "raise":
        return case(((x >= knots[0]) & (x <= knots[-1]), x))
    return x if outside == "zero" else numbers.finite(x)


def piecewise(
    x: Expr, breaks: Floats, origins: Floats, series: Floats, knots: list[float], outside: str
) -> Columns:
    """Each piece is a polynomial in the distance from its origin, as powers of x would cancel."""

    def by_piece(results: Sequence[Any]) -> Expr:
        beyond = [((x < knots[0]) | (x > knots[-1]), 0.0)] if outside == "zero" else []
        inner = zip((x < edge for edge in breaks), results, strict=False)
        return case(*beyond, *inner, otherwise=results[-1])

    local = x - by_piece(origins.tolist())

    def weighted(weights: Floats) -> Expr:
        pieces = (np.trim_zeros(piece, "b").tolist() or [0.0] for piece in series @ weights)
        return by_piece([polynomial(local, piece) for piece in pieces])

    width = series.shape[2]
    column = cache(lambda k: weighted(np.eye(1, width, k)[0]))
    return Columns(width, column, [x], weighted, series[..., 0].size)


def _radial(*variables: Expr, centres: list[list[float]], length_scale: list[float]) -> Columns:
    origin, scales = np.array(centres[0]), np.broadcast_to(length_scale, len(variables))
    points = [(x - at) / scale for x, at, scale in zip(variables, origin, scales, strict=True)]
    points = [numbers.clamp(x, -1e100, 1e100) for x in points]
    targets = (np.array(centres) - origin) / scales

    @cache
    def column(k: int) -> Expr:
        pairs = zip(points, targets[k], strict=True)
        return make("bell", total(make("square", x - at) for x, at in pairs))

    return Columns(len(centres), column, variables)


def contracted(weights: Any, bases: Sequence[Columns]) -> Expr:
    if not bases:
        return lift(weights)
    first, *rest = bases
    if not rest:
        return first.combined(weights)
    return total(first.column(k) * contracted(x, rest) for k, x in enumerate(weights) if x.any())


def _smooth_inputs(*variables: Expr, margins: list[dict[str, Any]], **_: Any) -> Columns:
    own = list(variables)
    for k, margin in enumerate(margins):
        low, period = margin["knots"][0], margin["knots"][-1] - margin["knots"][0]
        if margin["cyclic"]:
            own[k] = own[k] - period * numbers.floor((own[k] - low) / period)
    return Columns.of(own, variables)


BASES: dict[str, Callable[..., Columns]] = {
    "affine": _affine,
    "powers": _powers,
    "orthogonal": _orthogonal,
    "b_spline": _b_spline,
    "cubic": _cubic,
    "radial": _radial,
    "smooth": _smooth_inputs,
}
