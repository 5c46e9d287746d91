"""A smooth function that is dear to evaluate, as a polynomial through a few of its values."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.polynomial import Chebyshev, chebyshev

_DEGREE = 5


class NoSketch(Exception):
    """The polynomial cannot answer for the function."""


class Sketch(NamedTuple):
    """It differs from the function by a constant, which would only cost digits."""

    polynomial: Chebyshev

    @classmethod
    def of(
        cls, values_at: Callable[[list[float]], Sequence[float]], centre: float, reach: float
    ) -> Sketch:
        nodes = centre + reach * chebyshev.chebpts1(_DEGREE + 1)
        values = np.array(values_at(nodes.tolist()))
        domain = [centre - reach, centre + reach]
        return cls(Chebyshev.fit(nodes, values - values.max(), _DEGREE, domain))

    def at(self, x: float) -> float:
        low, high = self.polynomial.domain
        if not low <= x <= high:
            raise NoSketch
        return float(self.polynomial(x))

    def peak(self) -> float:
        low, high = self.polynomial.domain
        roots = self.polynomial.deriv().roots()
        turns = [float(x.real) for x in roots if x.imag == 0 and low < x.real < high]
        if len(turns) != 1 or self.polynomial.coef[2] >= 0:
            raise NoSketch
        return turns[0]

    def doubt(self) -> float:
        """How far the last term could move the peak. Those that are left out move it less."""
        (low, high), terms = self.polynomial.domain, self.polynomial.coef
        return float(_DEGREE * abs(terms[-1] / terms[2]) * (high - low) / 8)
