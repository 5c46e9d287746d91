"""Transforms that depend on the data: what each must know of it, and what it then becomes.

Each takes the options that follow its variable in the formula. Bad options raise ValueError.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from fleetglm.base.arrays import Floats
from fleetglm.design.formula import bases, limits
from fleetglm.design.formula.bases import Basis, Plan
from fleetglm.design.formula.cells import Cells
from fleetglm.design.formula.smooth_plans import SMOOTHS
from fleetglm.design.formula.summaries import (
    Distribution,
    Moments,
    Points,
    Quadrature,
    Summary,
    recurrence,
)

_SAMPLED_POINTS = 20_000


def _moments(x: Floats, frequencies: Floats | None, exact: bool) -> Moments:
    return Moments.of(x, frequencies)


def _finite(values: Any, name: str) -> Floats:
    array = np.asarray(values, float)
    if not np.isfinite(array).all():
        raise ValueError(f"{name} must be finite")
    return array


def scale(center: Any = True, scale: Any = True, ddof: float = 1) -> Plan:
    def finish(moments: Moments) -> Basis:
        centre = moments.mean if center is True else float(center)
        divisor = 1.0 if scale is False else float(scale)
        if scale is True:
            squares = moments.squares + moments.count * (moments.mean - centre) ** 2
            if not squares or moments.count <= ddof:
                raise ValueError("the variable is constant, so it has no scale")
            divisor = (squares / (moments.count - ddof)) ** 0.5
        return Basis("affine", {"centre": centre, "scale": divisor})

    return Plan(_moments if center is True or scale is True else None, finish)


def center() -> Plan:
    return scale(scale=False)


def standardize(center: Any = True, rescale: Any = True, ddof: float = 0) -> Plan:
    return scale(center, rescale, ddof)


def poly(degree: int = 1, raw: bool = False) -> Plan:
    degree = limits.whole(degree, "the degree", 1, limits.DEGREE)
    if raw:
        return Plan(None, lambda _: Basis("powers", {"degree": degree}, range(degree)))

    def finish(rule: Quadrature) -> Basis:
        if len(rule.points) <= degree:
            raise ValueError(f"the degree must be less than the {len(rule.points)} distinct values")
        centre = float(np.average(rule.points, weights=rule.weights))
        diagonal, beside = recurrence(rule.points - centre, rule.weights, degree + 1)
        state = {"diagonal": diagonal.tolist(), "beside": beside.tolist()}
        scalars = {"centre": centre, "count": float(rule.weights.sum())}
        return Basis("orthogonal", state | scalars, range(1, degree + 1))

    return Plan(lambda x, frequencies, _: Quadrature.of(x, frequencies, degree + 1), finish)


class _Knots:
    """Given knots and bounds, and the rest at quantiles. `df` gives `df - spare` inner knots."""

    def __init__(self, df: Any, knots: Any, low: Any, high: Any, spare: int, outside: str) -> None:
        if (df is None) == (knots is None):
            raise ValueError("give either df or knots")
        if outside not in ("extend", "clip", "zero", "raise"):
            raise ValueError('extrapolation must be "extend", "clip", "zero" or "raise"')
        if isinstance(low, bool) or isinstance(high, bool):
            raise ValueError("give each option after the knots by its name")
        self.given = np.sort(_finite([] if knots is None else knots, "knots"), axis=None)
        limits.whole(len(self.given), "the number of knots", 0, limits.KNOTS)
        self.count = (
            0 if df is None else limits.whole(df, "df", max(spare, 1), limits.KNOTS) - spare
        )
        self.low, self.high = low, high

    def plan(self, finish: Callable[[Any], Basis], needs_rows: bool = False) -> Plan:
        if self.count or needs_rows:
            return Plan(Distribution.of, finish)
        return Plan(_moments if self.low is None or self.high is None else None, finish)

    def place(self, data: Any, among_distinct: bool = False) -> list[float]:
        low = float(_finite(data.low if self.low is None else self.low, "lower_bound"))
        high = float(_finite(data.high if self.high is None else self.high, "upper_bound"))
        if not low < high:
            raise ValueError(f"a spline needs a range, but its bounds are {low:g} and {high:g}")
        inner = self.given
        levels = np.linspace(0, 1, self.count + 2)[1:-1]
        if self.count and among_distinct:
            inside = data.distinct[(data.distinct >= low) & (data.distinct <= high)]
            if not len(inside):
                raise ValueError("no value lies between the bounds")
            inner = np.quantile(inside, levels)
        elif self.count:
            inner = data.quantiles(levels, low, high)
        if len(inner) and (inner[0] < low or inner[-1] > high):
            raise ValueError(
                f"the knots must lie from {low:g} to {high:g}; to widen that range, give "
                "lower_bound and upper_bound"
            )
        return [low, *inner.tolist(), high]


def bs(
    df: int | None = None,
    knots: Any = None,
    degree: int = 3,
    include_intercept: bool = False,
    lower_bound: float | None = None,
    upper_bound: float | None = None,
    extrapolation: str = "extend",
) -> Plan:
    degree, first = limits.whole(degree, "the degree", 0, limits.DEGREE), int(not include_intercept)
    if df is None and knots is None:
        knots = []
    rule = _Knots(df, knots, lower_bound, upper_bound, degree + 1 - first, extrapolation)

    def finish(data: Any) -> Basis:
        placed = rule.place(data)
        state = {"knots": placed, "degree": degree, "first": first, "outside": extrapolation}
        return Basis("b_spline", state, range(first, len(placed) + degree - 1), not first)

    return rule.plan(finish)


def _moved_inside(knots: list[float]) -> list[float]:
    """As in R 4.3, quantiles tied with a bound move an eighth of the way to the next knot."""
    low, *inner, high = knots
    if all(knot == low for knot in inner) or all(knot == high for knot in inner):
        raise ValueError("the variable has too many ties for knots at its quantiles; give knots")
    above = min(knot for knot in inner if knot > low)
    inner = [low + (above - low) / 8 if knot == low else knot for knot in inner]
    below = max(knot for knot in inner if knot < high)
    return [low, *(high - (high - below) / 8 if knot == high else knot for knot in inner), high]


def _distinct_knots(knots: list[float]) -> list[float]:
    if len(set(knots)) < len(knots):
        raise ValueError("the knots and bounds must all differ; lower df, or give other knots")
    return knots


def _null_space(constraints: Floats) -> Floats:
    return np.linalg.qr(constraints.T, mode="complete")[0][:, len(constraints) :]


def ns(
    df: int | None = None,
    knots: Any = None,
    lower_bound: float | None = None,
    upper_bound: float | None = None,
    include_intercept: bool = False,
) -> Plan:
    first = int(not include_intercept)
    if df is None and knots is None:
        knots = []
    rule = _Knots(df, knots, lower_bound, upper_bound, 2 - first, "extend")

    def finish(data: Any) -> Basis:
        placed = rule.place(data)
        placed = _distinct_knots(_moved_inside(placed) if rule.count else placed)
        splines = bases.b_spline_functions(placed, 3, first)
        heights = splines(placed) @ _null_space(splines([placed[0], placed[-1]], 2))
        state = {"knots": placed, "heights": heights.tolist(), "cyclic": False, "outside": "extend"}
        return Basis("cubic", state, range(1, len(placed) + 1 - first), not first)

    return rule.plan(finish)


def _cubic(
    cyclic: bool,
    df: int | None = None,
    knots: Any = None,
    lower_bound: float | None = None,
    upper_bound: float | None = None,
    constraints: str | None = None,
    extrapolation: str = "extend",
) -> Plan:
    centred = constraints is not None
    if centred and not (isinstance(constraints, str) and constraints == "center"):
        raise ValueError('constraints must be "center" or None')
    rule = _Knots(df, knots, lower_bound, upper_bound, 2 - cyclic - centred, extrapolation)

    def finish(data: Any) -> Basis:
        placed = _distinct_knots(rule.place(data, among_distinct=True))
        state = {"knots": placed, "heights": None, "cyclic": cyclic, "outside": extrapolation}
        if centred:
            blocks = (slice(start, start + 4096) for start in range(0, len(data.values), 4096))
            free = Basis("cubic", state)
            total = sum(
                data.counts[block] @ np.nan_to_num(free(data.values[block])) for block in blocks
            )
            state = state | {"heights": _null_space(np.atleast_2d(total)).tolist()}
        return Basis("cubic", state, range(1, len(placed) - cyclic - centred + 1), not centred)

    return rule.plan(finish, needs_rows=centred)


def rbf(n_variables: int, *, length_scale: Any, centers: Any = "all") -> Plan:
    scales = _finite(length_scale, "length_scale").ravel()
    if len(scales) not in (1, n_variables) or (scales <= 0).any():
        raise ValueError("length_scale must be one positive number, or one for each variable")

    def at(centres: Floats) -> Basis:
        limits.whole(len(centres), "the number of centres", 1, limits.BASIS_COLUMNS)
        state = {"centres": centres.tolist(), "length_scale": scales.tolist()}
        return Basis("radial", state, range(1, len(centres) + 1))

    def points(limit: int) -> Callable[[Floats, Floats | None, bool], Summary]:
        return lambda x, _weights, _exact: Points.of(x.reshape(len(x), -1), limit)

    if centers is None or isinstance(centers, str):
        if centers not in (None, "all"):
            raise ValueError('centers must be "all", a count, or a list of points')
        return Plan(points(limits.BASIS_COLUMNS + 1), lambda data: at(np.unique(data.rows, axis=0)))
    if np.ndim(centers):
        given = _finite(centers, "centers")
        given = given[:, None] if given.ndim == 1 and n_variables == 1 else given
        if given.ndim != 2 or given.shape[1] != n_variables:
            raise ValueError(f"each centre needs {n_variables} coordinates")
        return Plan(None, lambda _: at(given))
    count = limits.whole(centers, "the number of centres", 1, limits.BASIS_COLUMNS)
    if n_variables > 1:
        return Plan(points(_SAMPLED_POINTS), lambda data: at(_spread(data.rows, scales, count)))

    def evenly(data: Moments) -> Basis:
        middle = np.array([(data.low + data.high) / 2])
        return at((np.linspace(data.low, data.high, count) if count > 1 else middle)[:, None])

    return Plan(_moments, evenly)


def _spread(points: Floats, scales: Floats, count: int) -> Floats:
    """From the most central point, each next one is the farthest from those chosen."""
    if count > len(points):
        raise ValueError(f"there are only {len(points)} distinct points for {count} centres")
    scaled = (points - points.mean(axis=0)) / scales
    chosen = [int((scaled**2).sum(axis=1).argmin())]
    distances = np.full(len(points), np.inf)
    while len(chosen) < count:
        distances = np.minimum(distances, ((scaled - scaled[chosen[-1]]) ** 2).sum(axis=1))
        chosen.append(int(distances.argmax()))
    return np.unique(points[chosen], axis=0)


def _spread_about_mean(power: float, *, ddof: float = 1) -> Plan:
    return Plan(_moments, lambda data: (data.squares / (data.count - ddof)) ** power)


def _quantile(whole: float, q: Any = (0, 0.25, 0.5, 0.75, 1)) -> Plan:
    levels = _finite(q, "the quantile") / whole
    if ((levels < 0) | (levels > 1)).any():
        raise ValueError(f"a quantile must be from 0 to {whole}")
    return Plan(Distribution.of, lambda data: data.quantiles(levels).tolist())


def _even_breaks(count: Any) -> Plan:
    """As R's cut(), which moves the outer two out by a thousandth of the range."""
    count = limits.whole(count, "the number of bands", 2, limits.SEQUENCE)

    def finish(data: Moments) -> list[float]:
        if data.low == data.high:
            raise ValueError("the variable is constant, so it has no bands")
        breaks = np.linspace(data.low, data.high, count + 1)
        breaks[[0, -1]] += np.array([-1, 1]) * (data.high - data.low) / 1000
        return [float(edge) for edge in breaks]

    return Plan(_moments, finish)


def _cells(columns: Any, frequencies: Floats | None, exact: bool) -> Cells:
    return Cells.of(columns)


STATISTICS: dict[str, Callable[..., Plan]] = {
    "mean": lambda: Plan(_moments, lambda data: data.mean),
    "sum": lambda: Plan(_moments, lambda data: data.mean * data.count),
    "min": lambda: Plan(_moments, lambda data: data.low),
    "max": lambda: Plan(_moments, lambda data: data.high),
    "std": partial(_spread_about_mean, 0.5),
    "var": partial(_spread_about_mean, 1.0),
    "median": partial(_quantile, 1, 0.5),
    "quantile": partial(_quantile, 1),
    "percentile": partial(_quantile, 100),
}
TRANSFORMS: dict[str, Callable[..., Plan]] = {
    "center": center,
    "scale": scale,
    "standardize": standardize,
    "poly": poly,
    "bs": bs,
    "ns": ns,
    "cr": partial(_cubic, False),
    "cs": partial(_cubic, False),
    "cc": partial(_cubic, True),
    "rbf": rbf,
    "range": lambda: Plan(_moments, lambda data: [data.low, data.high]),
    "even_breaks": _even_breaks,
    "cells": lambda: Plan(_cells, Cells.in_order),
    "levels": lambda: Plan(_cells, lambda data: [level for (level,) in data.in_order()]),
    **STATISTICS,
    **SMOOTHS,
}
OF_SEVERAL = ("rbf", "cells", *SMOOTHS)
OF_LABELS = ("cells", "levels")
OF_TIMES = ("mean", "min", "max", "median", "quantile", "percentile")
# The others give one value for all the rows.
BASES = ("center", "scale", "standardize", "poly", "bs", "ns", "cr", "cs", "cc", "rbf")
