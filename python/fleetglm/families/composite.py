"""What families share whose linear predictors each have coefficients of their own.

The first predictor is the mean's. In the core, each is one trait of cpp/model/composites.hpp.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from fleetglm import _core, links
from fleetglm.base.arrays import Floats
from fleetglm.errors import FormulaError
from fleetglm.families.base import Evaluated, Family
from fleetglm.families.distributions import Distribution

_STEP = 1e-5
Errors = Callable[[Floats | None], Floats]


class Moments(NamedTuple):
    """Of a response, with the rows' frequencies and weights. `counts` are those of its classes."""

    mean: float
    variance: float
    zeros: float  # their share
    offset: float
    weight: float  # of a typical row
    counts: Floats


@dataclass(frozen=True)
class Composite(Family):
    """A subclass says what its `_predictors` are, and what a row's distribution is given them."""

    _one_mean = _free_dispersion = False
    _is_composite = True

    def _of_numbers(self) -> _core.Family:
        raise FormulaError(
            f"The {self._label()} family is not one of a mean and a variance function."
        )

    def _intercepts(self, stated: tuple[str, ...]) -> Mapping[str, str | None]:
        """The predictors that have an intercept, with its label, or None if it is not in `params`.

        `stated` are the parts whose formulas have one.
        """
        return {
            x: "Intercept" if x == "mean" else f"{x}~Intercept"
            for x in self._predictors
            if x in stated
        }

    def _known(self) -> Mapping[str, float]:
        """The predictors that are constants, and are not to be estimated."""
        return {}

    def _starts(self, link: links.Link, moments: Moments) -> list[list[float]]:
        """Each is an intercept for every predictor."""
        raise NotImplementedError

    def _shapes_from(self, intercepts: Floats, errors: Floats) -> dict[str, tuple[float, float]]:
        """The value and the error of each shape that a hidden intercept stands for."""
        return {}

    def _scores(self, link: links.Link, eta: Floats, y: NDArray[Any], weights: Floats) -> Floats:
        """Each row's, in each predictor. Frequencies are left to the caller."""
        precision = weights if self._weights_are_precisions else np.ones(len(y))
        scores = _core.composite_terms(self._native(), link._native(), y, precision, eta)[1]
        return np.asarray(scores * (weights / precision)[:, np.newaxis])

    @property
    def _weights_are_precisions(self) -> bool:
        return False

    def _law_of(self, link: links.Link, eta: Floats, weights: Floats) -> RowLaw:
        raise NotImplementedError

    def _values(self, scale: str, link: links.Link, eta: Floats) -> NDArray[Any]:
        raise NotImplementedError

    def _predict(self, scale: str, link: links.Link, rows: Evaluated) -> NDArray[Any]:
        with np.errstate(all="ignore"):
            return rows.eta[:, 0].copy() if scale == "link" else self._values(scale, link, rows.eta)

    def _bends(
        self, link: links.Link, eta: Floats, mean: Floats, outcome: int, rates: Floats
    ) -> Floats:
        rates = np.broadcast_to(rates, eta.shape)
        size = np.maximum(np.abs(rates).max(axis=1, keepdims=True), 1e-300)
        above, below = (
            self._slopes(link, eta + x * rates / size, mean, outcome) for x in (_STEP, -_STEP)
        )
        return np.asarray((above - below) * size / (2 * _STEP))

    def _interval(
        self,
        scale: str,
        link: links.Link,
        eta: Floats,
        values: Floats,
        errors_of: Errors,
        critical: float,
    ) -> tuple[Floats, Floats, Floats]:
        if scale == "link":
            errors = errors_of(np.eye(eta.shape[1])[0])
            return errors, values - critical * errors, values + critical * errors
        errors_for = _delta_errors(errors_of, eta.shape[1])
        return self._interval_from(scale, link, eta, values, errors_for, critical)

    def _interval_from(
        self,
        scale: str,
        link: links.Link,
        eta: Floats,
        values: Floats,
        errors_for: Callable[[Floats], Floats],
        critical: float,
    ) -> tuple[Floats, Floats, Floats]:
        """On any scale but the link's. `errors_for` takes each row's slopes in the predictors."""
        raise NotImplementedError

    def _carried_back(
        self, link: links.Link, values: Floats, errors: Floats, critical: float
    ) -> tuple[Floats, Floats, Floats]:
        """An interval that is symmetric on this link's scale."""
        with np.errstate(all="ignore"):
            eta = link.predictor(values)
            reach = np.where(errors == 0, 0, critical * errors / link.slope(eta))
            ends = link.mean(eta - reach), link.mean(eta + reach)
        return errors, np.minimum(*ends), np.maximum(*ends)


def _delta_errors(errors_of: Errors, count: int) -> Callable[[Floats], Floats]:
    """The errors of functions with each row's own slopes in the predictors."""
    units = np.eye(count)

    @cache
    def covariance(a: int, b: int) -> Floats:
        if a == b:
            return np.square(errors_of(units[a]))
        return (np.square(errors_of(units[a] + units[b])) - covariance(a, a) - covariance(b, b)) / 2

    def errors(slopes: Floats) -> Floats:
        used = np.flatnonzero(np.nan_to_num(slopes).any(axis=0)).tolist() or [0]
        variance = sum(
            slopes[:, a] * slopes[:, b] * covariance(*sorted((a, b))) for a in used for b in used
        )
        return np.sqrt(np.maximum(variance, 0))

    return errors


class RowLaw(NamedTuple):
    """Each row's distribution: a zero with the chance `zero`, and otherwise one from the `law`.

    That has the mean `mu` and the `precision`, and may be `truncated` so that it gives no zero.
    """

    law: Distribution
    mu: Floats
    precision: Floats
    zero: Any = 0.0
    truncated: bool = False

    def tail(self, y: Floats, upper: bool = False) -> Floats:
        """P(Y <= y), or P(Y > y)."""
        if not np.any(self.zero):
            return np.asarray(self.law.tail(y, self.mu, self.precision, upper))
        found = self.law.tail(np.maximum(y, 0), self.mu, self.precision, upper)
        if self.truncated:
            at_zero = (self.law.tail(0 * y, self.mu, self.precision, x) for x in (False, True))
            found = (found - next(at_zero) * (not upper)) / next(at_zero)
        found = (1 - self.zero) * found + self.zero * (not upper)
        return np.where(y < 0, float(upper), found)

    def below(self, y: Floats, upper: bool = False) -> Floats:
        """P(Y < y), or P(Y >= y)."""
        if self.law.discrete:
            return self.tail(y - 1, upper)
        has_atom = self.law.has_zeros or np.any(self.zero)
        return np.where((y == 0) & has_atom, float(upper), self.tail(y, upper))

    def chance(self, count: float) -> Floats:
        y = np.full(len(self.mu), count)
        return np.where(
            y < self.mu, self.tail(y) - self.below(y), self.below(y, True) - self.tail(y, True)
        )

    def draw(self, rng: np.random.Generator) -> Floats:
        if self.truncated and self.law.discrete:
            return self._quantile(rng.random(len(self.mu)))
        found = self.law.draw(rng, self.mu, self.precision)
        return np.where(rng.random(len(self.mu)) < self.zero, 0.0, found)

    def _quantile(self, beyond: Floats) -> Floats:
        """The least count that is passed with no more than this chance."""
        low, high = np.full(len(beyond), -1.0), np.ceil(self.mu)
        while (short := self.tail(high, True) > beyond).any():
            high[short] = 2 * high[short] + 1
        while (high - low > 1).any():
            middle = np.ceil((low + high) / 2)
            short = self.tail(middle, True) > beyond
            low, high = np.where(short, middle, low), np.where(short, high, middle)
        return high
