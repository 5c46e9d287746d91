"""Means and marginal effects at rows of a dense design, with gradients in the coefficients.

Each column is changed by itself, whatever it was made from. `estimands` changes a variable in
every term, and has neither elasticities nor slopes for a column of 0 and 1.
"""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np

from fleetglm.base.arrays import Floats
from fleetglm.families import Family
from fleetglm.families.variance_forms import variance_slope
from fleetglm.links import Link


class Effect(NamedTuple):
    """Its value at each row, and the gradient of their average."""

    values: Floats
    gradient: Floats


def of_predictor(family: Family, link: Link, eta: Floats, variance: bool) -> tuple[Floats, Floats]:
    """The mean or the `variance` function, and its derivative in the linear predictor."""
    mu, slopes = link.mean(eta), link.slope(eta)
    return (family.variance(mu), variance_slope(family, mu) * slopes) if variance else (mu, slopes)


class Surface:
    """The mean or, if `logged`, its logarithm, around some rows."""

    def __init__(self, link: Link, params: Floats, rows: Floats, logged: bool) -> None:
        self._link, self._params, self._rows, self._logged = link, params, rows, logged
        with np.errstate(invalid="ignore"):
            self._eta = rows @ params
        _, self._slopes, self._bends = self._at(self._eta)

    def slope(self, column: int, relative: bool) -> Effect:
        """For each unit of the column or, if `relative`, of its logarithm."""
        units = self._rows[:, column] if relative else 1.0
        slopes, rate = self._slopes * units, self._params[column]
        gradient = rate * (self._bends * units) @ self._rows / len(slopes)
        gradient[column] += slopes.mean()
        return Effect(rate * slopes, gradient)

    def step(self, column: int, low: Any, high: Any) -> Effect:
        """For each unit of the column, as it goes from `low` to `high`."""
        ends = []
        for value in (low, high):
            shift = value - self._rows[:, column]
            heights, slopes, _ = self._at(self._eta + shift * self._params[column])
            gradient = slopes @ self._rows
            gradient[column] += slopes @ shift
            ends.append(Effect(heights, gradient / len(heights)))
        width = np.mean(high - low)
        return Effect(*((after - before) / width for before, after in zip(*ends, strict=True)))

    def _at(self, eta: Floats) -> tuple[Floats, Floats, Floats]:
        mu, slope, bend = self._link.mean(eta), self._link.slope(eta), self._link.curvature(eta)
        if not self._logged:
            return mu, slope, bend
        with np.errstate(invalid="ignore", divide="ignore"):
            return np.log(mu), slope / mu, bend / mu - np.square(slope / mu)
