"""The Tweedie family, whose likelihood takes a search over the dispersion."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from fleetglm import _core, links
from fleetglm.base.arguments import is_number
from fleetglm.errors import FormulaError
from fleetglm.families import distributions
from fleetglm.families.base import NON_NEGATIVE, POSITIVE, REAL, Family, Support, compiled
from fleetglm.families.continuous import Gamma, Gaussian, InverseGaussian
from fleetglm.families.counts import Poisson

# Nearer to 1, the density is a row of spikes, and the likelihood has no useful maximum.
LEAST_POWER, GREATEST_POWER = 1.01, 1.99

_NAMED_POWERS: dict[float, type[Family]] = {0: Gaussian, 1: Poisson, 2: Gamma, 3: InverseGaussian}
_FIRST_STEP = 0.03  # in the log of the dispersion
_GAIN_TOL = 1e-8
_MOST_STEPS = 12


@dataclass(frozen=True)
class Tweedie(Family):
    """Variance mu^power, for a power of 0 or at least 1. The default link is the log.

    Between 1 and 2 the response is continuous and positive, with exact zeros. A `power` of None is
    estimated, between 1 and 2.
    """

    power: float | None = None
    name = "tweedie"
    _default_link = links.Log()
    _shapes = ("power",)

    def __post_init__(self) -> None:
        power = self.power
        if power is None:
            return
        if not (is_number(power) and (power == 0 or 1 <= power < math.inf)):
            raise FormulaError(
                f"The Tweedie power must be 0 or a finite number of at least 1, not {power!r}. "
                "For amounts with exact zeros, choose one between 1 and 2."
            )
        object.__setattr__(self, "power", float(power))

    @property
    def canonical_link(self) -> links.Link:
        """The link whose predictor is the natural parameter, up to a constant factor."""
        return links.Power(1 - self._known_power())._simplest()

    def _native(self) -> _core.Family:
        power = self._known_power()
        named = _NAMED_POWERS.get(power)
        return compiled(named.name) if named else compiled(self.name, power)

    def _support(self) -> Support:
        power = self.power
        if power is None:
            return NON_NEGATIVE
        return REAL if power == 0 else NON_NEGATIVE if power < 2 else POSITIVE

    def _variance_power(self) -> float | None:
        return self.power

    def _distribution(self, what: str) -> distributions.Distribution:
        power = self._known_power()
        if 1 < power < 2:
            return distributions.CompoundPoisson(power)
        if power not in _NAMED_POWERS:
            raise ValueError(f"{what} needs a Tweedie power of 0, 1 to 2, or 3, not {power:g}.")
        return _NAMED_POWERS[power]()._distribution(what)

    def _likelihood_dispersion(self, deviance: float, nobs: float) -> float:
        return math.nan

    def _log_likelihood(self, at: Callable[[float], float], deviance: float, nobs: float) -> float:
        return self._best_dispersion(at, deviance, nobs, 0.0)[0]

    def _best_dispersion(
        self,
        at: Callable[[float], float],
        deviance: float,
        nobs: float,
        guess: float,
        tol: float = _GAIN_TOL,
    ) -> tuple[float, float]:
        """The greatest log-likelihood, and the log of its dispersion over the mean deviance.

        `guess` is at the second, and the last `tol` of the rise may be only foreseen.
        The power 1 is the Poisson, whose dispersion is 1.
        """
        if deviance <= 0 and self.power != 1:
            return math.inf, 0.0
        scale = 1.0 if self.power == 1 else deviance / nobs
        if self.power in (0, 1, 3):
            return at(scale), 0.0
        return _maximum(lambda log_ratio: at(scale * math.exp(log_ratio)), guess, tol)

    def _shape_at_edge(self) -> str | None:
        better = {
            LEAST_POWER: 'It behaves like counts: try family="poisson" or "quasipoisson".',
            GREATEST_POWER: 'Try family="gamma", or a given power above 2.',
        }.get(self._known_power())
        return better and (
            f"The estimate of the Tweedie power is {self.power:g}, on the boundary of the range "
            f"that is searched, so the likelihood may be greater beyond it. {better}"
        )

    def _label(self) -> str:
        return self.name if self.power is None else f"tweedie({self.power:g})"

    def _known_power(self) -> float:
        if self.power is None:
            raise FormulaError(
                "This needs a value of the power. Use fleetglm.families.Tweedie(power=1.5), say, "
                "or the `family` of a fit, which holds the estimate."
            )
        return self.power


def _maximum(value: Callable[[float], float], start: float, tol: float) -> tuple[float, float]:
    """Interpolates by a - b exp(-t) - c t, the saddlepoint's form, so that few passes do."""
    seen = {t: value(t) for t in (start, start - _FIRST_STEP, start + _FIRST_STEP)}
    for _ in range(_MOST_STEPS):
        best = max(seen, key=seen.__getitem__)
        near = sorted(seen, key=lambda t: abs(t - best))[1:3]
        steps = np.array(near) - best
        rises = np.array([seen[t] - seen[best] for t in near])
        if not np.isfinite(rises).all():
            break
        b, c = np.linalg.solve(np.column_stack([-np.expm1(-steps), -steps]), rises)
        step = math.log(b / c) if b > 0 and c > 0 else math.copysign(1, b - c)
        if b > 0 and c > 0 and (gain := b - c - c * step) < tol + 1e-14 * abs(seen[best]):
            return seen[best] + float(gain), best
        following = best + min(max(step, -1), 1)
        if following in seen:
            break
        seen[following] = value(following)
    from scipy.optimize import minimize_scalar

    best = max(seen, key=seen.__getitem__)
    found = minimize_scalar(lambda t: -value(t), bounds=(best - 3, best + 3), method="bounded")
    return max((seen[best], best), (-float(found.fun), float(found.x)))
