"""A smooth's columns, from the plain values in which a model remembers it."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fleetglm.base.arrays import Floats
from fleetglm.design.parts import Dense, Margin, Splined
from fleetglm.design.smooths.thin_plate import surface


def inputs(*variables: Floats, margins: list[dict[str, Any]], **_: Any) -> Floats:
    """The value of a smooth's variable is what its columns are computed from."""
    own = list(variables)
    for k, margin in enumerate(margins):
        low, high = margin["knots"][0], margin["knots"][-1]
        if margin["cyclic"] and (outside := (own[k] < low) | (own[k] > high)).any():
            own[k] = np.where(outside, low + (own[k] - low) % (high - low), own[k])
    return np.array(own).T if own[1:] else own[0]


class SmoothBasis:
    """The products of its `margins`, or else a surface: a plane, and kernels at its `centres`.

    `penalties` has a row for each function, and the diagonal of each penalty in a column. If it
    `has_constant`, that is the first function, and `means` are what centres the others.
    """

    def __init__(self, state: Mapping[str, Any]) -> None:
        curves = [
            [np.array(x[key], float) for key in ("knots", "heights", "slopes")]
            for x in state["margins"]
        ]
        self.margins = tuple(Margin.through(*own) for own in curves)
        self.is_cyclic = [bool(x["cyclic"]) for x in state["margins"]]
        self.penalties: Floats = np.array(state["penalties"], float)
        self.means: Floats = np.array(state["means"], float)
        self.has_constant = bool(state["has_constant"])
        self.ranges: Floats = np.array(state["ranges"], float)
        self.centres, self.weights, self.plane = (
            np.array(state.get(key, ()), float) for key in ("centres", "weights", "plane")
        )
        size = math.prod(len(x.table) for x in self.margins) if curves else self.plane.shape[1]
        if not len(self.penalties) == len(self.means) == size or (self.penalties < 0).any():
            raise ValueError("a smooth's functions and penalties do not agree")

    def part(self, first: int, values: NDArray[Any], by: Any, is_centred: bool) -> Splined | Dense:
        skipped = int(is_centred and self.has_constant)
        means = self.means[skipped:] * is_centred
        if self.margins:
            columns = (values,) if values.ndim == 1 else tuple(values.T)
            return Splined(first, columns, self.margins, skipped, means, by)
        points = np.nan_to_num(values - self.ranges[:, 0], posinf=0, neginf=0)
        found = surface(points, self.centres, self.weights)
        found += self.plane[0] + points @ self.plane[1:]
        found = found[:, skipped:] - means
        return Dense(first, found if by is None else found * by[:, np.newaxis])
