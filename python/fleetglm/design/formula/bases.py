"""Transforms whose state is already known. A state is a dict of plain JSON values."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from fleetglm.base.arrays import Floats
from fleetglm.design.smooths.basis import inputs


class Basis(NamedTuple):
    """`suffixes` number the columns in coefficient names; a plain vector has None."""

    kind: str
    state: dict[str, Any]
    suffixes: range | None = None
    spans_intercept: bool = False

    def __call__(self, *variables: Floats) -> Floats:
        return EVALUATORS[self.kind](*variables, **self.state)


class Plan(NamedTuple):
    """`summarise(values, frequencies, exact)` is None if the options alone fix the result.

    `finish(summary)` gives a `Basis`, or for a statistic its value. The values are floats, or
    for the transforms in `OF_LABELS` a list of labels.
    """

    summarise: Callable[[Any, Floats | None, bool], Any] | None
    finish: Callable[[Any], Any]


def affine(x: Floats, *, centre: float, scale: float) -> Floats:
    return (x - centre) / scale


def powers(x: Floats, *, degree: int) -> Floats:
    return x[:, None] ** np.arange(1, degree + 1)


def orthogonal(
    x: Floats, *, centre: float, diagonal: list[float], beside: list[float], count: float
) -> Floats:
    columns = np.empty((len(x), len(beside)), order="F")
    x = x - centre
    before: Any = 0.0
    current: Any = count**-0.5
    for k, norm in enumerate(beside):
        columns[:, k] = ((x - diagonal[k]) * current - before) / norm
        before, current = norm * current, columns[:, k]
    return columns


def b_spline(x: Floats, *, knots: list[float], degree: int, first: int, outside: str) -> Floats:
    """`knots` has each bound once. The basis functions before `first` are left out."""
    spline = b_spline_functions(knots, degree, first)
    return _bounded(spline, x, knots, outside)


def b_spline_functions(knots: list[float], degree: int, first: int) -> Any:
    from scipy.interpolate import BSpline

    padded = np.pad(knots, degree, mode="edge")
    functions = np.eye(len(padded) - degree - 1)[:, first:]
    # A knot tied with a bound gives a function that is zero throughout, and an empty end piece.
    start = int(np.count_nonzero(padded == padded[0])) - degree - 1
    spare = int(np.count_nonzero(padded == padded[-1])) - degree - 1
    return BSpline(
        padded[start : len(padded) - spare], functions[start : len(functions) - spare], degree
    )


def cubic(
    x: Floats, *, knots: list[float], heights: list[list[float]] | None, cyclic: bool, outside: str
) -> Floats:
    """Natural or cyclic splines with these heights at the knots, or else 1 at one knot each."""
    from scipy.interpolate import CubicSpline

    table = np.eye(len(knots) - cyclic) if heights is None else np.array(heights)
    if cyclic:
        periodic = CubicSpline(knots, np.vstack([table, table[:1]]), bc_type="periodic")
        return _bounded(periodic, x, knots, outside)
    spline = CubicSpline(knots, table, bc_type="natural")

    def with_straight_tails(x: Floats) -> Floats:
        inside = np.clip(x, knots[0], knots[-1])
        values, beyond = spline(inside), np.flatnonzero(x != inside)
        values[beyond] += (x - inside)[beyond, None] * spline(inside[beyond], 1)
        return values

    return _bounded(with_straight_tails, x, knots, outside)


def radial(*variables: Floats, centres: list[list[float]], length_scale: list[float]) -> Floats:
    from scipy.spatial.distance import cdist

    origin = np.array(centres[0])
    points = (np.column_stack(variables) - origin) / length_scale
    values: Floats = cdist(points, (np.array(centres) - origin) / length_scale, "sqeuclidean")
    np.exp(np.negative(values, out=values), out=values)
    return values


def _bounded(spline: Any, x: Floats, knots: list[float], outside: str) -> Floats:
    """Values that `outside="raise"` forbids are NaN, for the caller to report with their row."""
    values: Floats = spline(np.clip(x, knots[0], knots[-1]) if outside == "clip" else x)
    if outside in ("zero", "raise"):
        values[(x < knots[0]) | (x > knots[-1])] = 0.0 if outside == "zero" else np.nan
    return values


EVALUATORS: dict[str, Callable[..., Floats]] = {
    "affine": affine,
    "powers": powers,
    "orthogonal": orthogonal,
    "b_spline": b_spline,
    "cubic": cubic,
    "radial": radial,
    "smooth": inputs,
}
