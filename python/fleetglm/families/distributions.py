"""The distribution of one observation, from its mean and its precision: weight / dispersion.

An observation of weight w is the mean of w of weight 1, so a count becomes a rate or a proportion.
"""

from __future__ import annotations

import importlib
from typing import Any

import numpy as np

from fleetglm.base.arrays import Floats

_SERIES_REACH = 9  # standard deviations of the number of jumps
_MOST_SERIES_TERMS = 2_000


def _special() -> Any:
    """Importing it takes longer than importing fleetglm."""
    return importlib.import_module("scipy.special")


class Distribution:
    """Arguments are arrays of one shape. A discrete response times its precision is whole."""

    discrete = False
    has_zeros = False  # continuous, but for an atom at zero

    def tail(self, y: Floats, mu: Floats, precision: Floats, upper: bool = False) -> Any:
        """P(Y <= y), or P(Y > y) without the rounding that subtraction from 1 would bring."""
        raise NotImplementedError

    def draw(self, rng: np.random.Generator, mu: Floats, precision: Floats) -> Any:
        raise NotImplementedError


class Normal(Distribution):
    def tail(self, y: Floats, mu: Floats, precision: Floats, upper: bool = False) -> Any:
        return _special().ndtr((mu - y if upper else y - mu) * np.sqrt(precision))

    def draw(self, rng: np.random.Generator, mu: Floats, precision: Floats) -> Any:
        return rng.normal(mu, precision**-0.5)


class Gamma(Distribution):
    def tail(self, y: Floats, mu: Floats, precision: Floats, upper: bool = False) -> Any:
        return _gamma_tail(upper)(precision, precision * y / mu)

    def draw(self, rng: np.random.Generator, mu: Floats, precision: Floats) -> Any:
        return rng.gamma(precision, mu / precision)


class Beta(Distribution):
    def tail(self, y: Floats, mu: Floats, precision: Floats, upper: bool = False) -> Any:
        shapes = mu * precision, (1 - mu) * precision
        return _special().betainc(*(*shapes[::-1], 1 - y) if upper else (*shapes, y))

    def draw(self, rng: np.random.Generator, mu: Floats, precision: Floats) -> Any:
        return rng.beta(mu * precision, (1 - mu) * precision)


class InverseGaussian(Distribution):
    def tail(self, y: Floats, mu: Floats, precision: Floats, upper: bool = False) -> Any:
        root = np.sqrt(precision / y)
        near, far = root * (y / mu - 1), root * (y / mu + 1)
        reflected = _special().erfcx(far / np.sqrt(2)) * np.exp(-np.square(near) / 2) / 2
        return _special().ndtr(-near if upper else near) + (-reflected if upper else reflected)

    def draw(self, rng: np.random.Generator, mu: Floats, precision: Floats) -> Any:
        return rng.wald(mu, precision)


class _Discrete(Distribution):
    discrete = True

    def tail(self, y: Floats, mu: Floats, precision: Floats, upper: bool = False) -> Any:
        count = np.rint(y * precision)
        found = self._tail(np.maximum(count, 0), mu, precision, upper)
        return np.where(count < 0, float(upper), found)

    def _tail(self, count: Floats, mu: Floats, size: Floats, upper: bool) -> Any:
        raise NotImplementedError


class Poisson(_Discrete):
    def _tail(self, count: Floats, mu: Floats, size: Floats, upper: bool) -> Any:
        return (_special().pdtrc if upper else _special().pdtr)(count, mu * size)

    def draw(self, rng: np.random.Generator, mu: Floats, precision: Floats) -> Any:
        return rng.poisson(mu * precision) / precision


class Binomial(_Discrete):
    def _tail(self, count: Floats, mu: Floats, size: Floats, upper: bool) -> Any:
        failures = np.rint(size) - count
        shapes = count + 1, np.maximum(failures, 1)
        found = _special().betainc(*(*shapes, mu) if upper else (*shapes[::-1], 1 - mu))
        return np.where(failures > 0, found, float(not upper))

    def draw(self, rng: np.random.Generator, mu: Floats, precision: Floats) -> Any:
        trials = np.rint(precision)
        return rng.binomial(trials.astype(np.int64), mu) / trials


class NegativeBinomial(_Discrete):
    def __init__(self, theta: float | Floats) -> None:
        self._theta = theta

    def _tail(self, count: Floats, mu: Floats, size: Floats, upper: bool) -> Any:
        theta = self._theta
        if upper:
            return _special().betainc(count + 1, theta * size, mu / (mu + theta))
        return _special().betainc(theta * size, count + 1, theta / (mu + theta))

    def draw(self, rng: np.random.Generator, mu: Floats, precision: Floats) -> Any:
        return rng.poisson(rng.gamma(self._theta * precision, mu / self._theta)) / precision


class CompoundPoisson(Distribution):
    """A Tweedie power between 1 and 2: the sum of a Poisson number of gamma jumps."""

    has_zeros = True

    def __init__(self, power: float) -> None:
        self._power = power
        self._shape = (2 - power) / (power - 1)

    def _jumps(self, mu: Floats, precision: Floats) -> Floats:
        return np.asarray(precision * mu ** (2 - self._power) / (2 - self._power))

    def _scale(self, mu: Floats, precision: Floats) -> Floats:
        return np.asarray((self._power - 1) * mu ** (self._power - 1) / precision)

    def tail(self, y: Floats, mu: Floats, precision: Floats, upper: bool = False) -> Any:
        rate = self._jumps(mu, precision)
        found = -np.expm1(-rate) if upper else np.exp(-rate)
        series = (y > 0) & (rate > 0)
        y, mu, precision, rate = y[series], mu[series], precision[series], rate[series]
        # The terms that matter lie between the expected number of jumps and the likeliest given y.
        likeliest = self._jumps(y, precision)
        low, high = np.minimum(rate, likeliest), np.maximum(rate, likeliest)
        jumps = np.maximum(np.floor(low - _SERIES_REACH * np.sqrt(low)), 1)
        last = high + _SERIES_REACH * (np.sqrt(high) + 1)
        # Terms this smooth in the number of jumps may be sampled, with no loss in double precision.
        stride = np.where(jumps > 1, np.sqrt(low / (1 + self._shape)) / 2, 1)
        stride = np.floor(np.maximum(stride, 1 + (last - jumps) / _MOST_SERIES_TERMS))
        x, total = y / self._scale(mu, precision), np.zeros(len(y))
        gamma_tail, active = _gamma_tail(upper), np.arange(len(y))
        while len(active):
            k, expected = jumps[active], rate[active]
            chance = np.exp(k * np.log(expected) - expected - _special().gammaln(k + 1))
            total[active] += stride[active] * chance * gamma_tail(k * self._shape, x[active])
            jumps[active] += stride[active]
            active = active[jumps[active] <= last[active]]
        found[series] = total if upper else total + np.exp(-rate)
        return found

    def draw(self, rng: np.random.Generator, mu: Floats, precision: Floats) -> Any:
        jumps = rng.poisson(self._jumps(mu, precision))
        return rng.gamma(jumps * self._shape, self._scale(mu, precision))


def _gamma_tail(upper: bool) -> Any:
    return _special().gammaincc if upper else _special().gammainc


def is_whole(values: Floats) -> Any:
    return np.abs(values - np.rint(values)) <= 1e-6 * np.maximum(np.abs(values), 1)
