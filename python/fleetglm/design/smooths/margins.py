"""The functions of one variable that a smooth is made of, with their penalty.

The bases and penalties are those of Wood's Generalized Additive Models (2017), chapter 5. Each is
built on the unit interval, so that the variable's units do not matter.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from fleetglm.base.arrays import Floats
from fleetglm.design.parts import Margin
from fleetglm.design.smooths import thin_plate

_PIECES_PER_FUNCTION = 12  # for each of two spacings; the error is then about 1e-4 of the roughest


class Curves(NamedTuple):
    """Cubics between the knots, and straight beyond them. The penalty is |root @ coefficients|²."""

    knots: Floats
    heights: Floats  # a row for each knot, and a column for each function
    slopes: Floats
    root: Floats
    rank: int

    def combined(self, columns: Any) -> Curves:
        heights, slopes, root = (x @ columns for x in (self.heights, self.slopes, self.root))
        return Curves(self.knots, heights, slopes, root, self.rank)

    def margin(self) -> Margin:
        return Margin.through(self.knots, self.heights, self.slopes)

    def by_even_values(self) -> Curves:
        """With heights at evenly spaced points as coefficients, which a tensor's penalty needs."""
        points = np.linspace(self.knots[0], self.knots[-1], self.heights.shape[1])
        return self.combined(np.linalg.pinv(self.margin()(points), 1e-10))

    def centred(self, means: Floats) -> Curves:
        return self.combined(np.linalg.svd(means[np.newaxis])[2][1:].T)

    def diagonalized(self, has_constant: bool) -> tuple[Curves, Floats]:
        """Turned so that the penalty is diagonal and rising, with any constant first."""
        _, sizes, turn = np.linalg.svd(self.root)
        rank = min(self.rank, len(turn))
        flat, rough = turn[rank:].T, turn[:rank][::-1].T
        if has_constant:
            constant = np.linalg.lstsq(self.heights @ flat, np.ones(len(self.knots)))[0]
            flat = flat @ np.linalg.svd(constant[np.newaxis])[2].T
        columns = np.hstack([flat, rough])
        columns *= np.where(np.exp(self.knots) @ self.heights @ columns < 0, -1, 1)
        return self.combined(columns), np.append(np.zeros(flat.shape[1]), sizes[:rank][::-1] ** 2)

    def stated(self, low: float, high: float, is_cyclic: bool) -> dict[str, Any]:
        knots = low + self.knots * (high - low)
        return {
            "knots": knots.tolist(),
            "heights": self.heights.tolist(),
            "slopes": (self.slopes / (high - low)).tolist(),
            "cyclic": is_cyclic,
        }


def _interpolating(distinct: Floats, k: int, ends: str) -> Curves:
    from scipy.interpolate import CubicSpline

    ranks = np.linspace(0, len(distinct) - 1, k)
    below = np.minimum(ranks.astype(int), len(distinct) - 2)
    knots = distinct[below] + (ranks - below) * (distinct[below + 1] - distinct[below])
    heights = np.eye(k) if ends == "natural" else np.eye(k - 1)[np.arange(k) % (k - 1)]
    spline: Any = CubicSpline(
        knots, heights, bc_type="natural" if ends == "natural" else "periodic"
    )
    # Gauss' rule of two points integrates the square of the second derivative exactly.
    gaps, middles = np.diff(knots), (knots[1:] + knots[:-1]) / 2
    each = [
        spline(middles + side * gaps / 12**0.5, 2) * np.sqrt(gaps / 2)[:, None] for side in (-1, 1)
    ]
    return Curves(knots, heights, spline(knots, 1), np.vstack(each), k - 2)


def _p_spline(distinct: Floats, k: int) -> Curves:
    from scipy.interpolate import BSpline

    knots = np.linspace(-0.001, 1.001, k - 2)
    padded = knots[0] + (knots[1] - knots[0]) * np.arange(-3, k + 1)
    spline = BSpline(padded, np.eye(k), 3)
    return Curves(knots, spline(knots), spline(knots, 1), np.diff(np.eye(k), 2, axis=0), k - 2)


def _thin_plate(distinct: Floats, k: int) -> Curves:
    centres = thin_plate.centres_among(distinct[:, np.newaxis])
    weights, root = thin_plate.leading_functions(centres, k)
    points = centres[:, 0]
    # A knot at every centre would be exact. Far fewer do as well, and keep the model small.
    count = _PIECES_PER_FUNCTION * k
    by_rank = np.linspace(0, len(points) - 1, count).round().astype(int)
    by_value = np.searchsorted(points, np.linspace(points[0], points[-1], count)[1:-1])
    knots = points[np.unique([*by_rank, *by_value, *(by_value - 1)])]
    knots = np.unique([0.0, *knots[np.diff(knots, prepend=0) > 1e-7], 1.0])
    knots = np.delete(knots, np.flatnonzero(np.diff(knots) <= 1e-7))
    gaps = knots[:, np.newaxis] - points
    heights = np.column_stack([np.ones(len(knots)), knots, np.abs(gaps) ** 3 / 12 @ weights])
    slopes = np.column_stack([0 * knots, 0 * knots + 1, gaps * np.abs(gaps) / 4 @ weights])
    return Curves(knots, heights, slopes, np.pad(root, [(0, 0), (2, 0)]), k - 2)


class Kind(NamedTuple):
    """`build` takes the distinct values, in order and from 0 to 1, and k."""

    build: Callable[[Floats, int], Curves]
    least_k: int
    by_heights: bool  # its coefficients are the heights at its knots
    is_cyclic: bool = False


KINDS = {
    "tp": Kind(_thin_plate, 3, False),
    "cr": Kind(lambda distinct, k: _interpolating(distinct, k, "natural"), 3, True),
    "ps": Kind(_p_spline, 4, False),
    "cc": Kind(lambda distinct, k: _interpolating(distinct, k, "periodic"), 4, True, True),
}
