"""Response distributions, in exponential-dispersion form.

The log density is (y natural - cumulant(natural)) / dispersion, plus a term free of the mean.
"""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, ClassVar, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from fleetglm import _core, links
from fleetglm.base.arguments import is_number, look_up
from fleetglm.errors import FormulaError

__all__ = [
    "Binomial",
    "Family",
    "Gamma",
    "Gaussian",
    "InverseGaussian",
    "Multinomial",
    "NegativeBinomial",
    "Poisson",
    "QuasiBinomial",
    "QuasiPoisson",
    "Tweedie",
]

_compiled = lru_cache(maxsize=64)(_core.Family)


class _Support(NamedTuple):
    """The responses a family allows. Its means lie between the same ends."""

    low: float
    high: float
    includes_low: bool
    wording: str


_REAL = _Support(-math.inf, math.inf, False, "finite")
_NON_NEGATIVE = _Support(0.0, math.inf, True, "zero or positive")
_POSITIVE = _Support(0.0, math.inf, False, "positive")
_PROPORTION = _Support(0.0, 1.0, True, "between 0 and 1")


@dataclass(frozen=True)
class Family:
    """The base of all families. Their methods broadcast, as NumPy's functions do."""

    name: ClassVar[str]
    _default_link: ClassVar[links.Link]
    _responses: ClassVar[_Support]
    _free_dispersion: ClassVar[bool] = True
    _binary: ClassVar[bool] = False  # takes two labels, or successes and failures
    _counts: ClassVar[bool] = False  # its likelihood is that of whole numbers
    _quasi: ClassVar[bool] = False
    _multinomial: ClassVar[bool] = False

    @property
    def canonical_link(self) -> links.Link:
        """The link whose predictor is the natural parameter, up to a constant factor."""
        return self._default_link

    def natural(self, mu: ArrayLike) -> Any:
        """The natural parameter at the mean `mu`."""
        return self._native().natural(mu)

    def cumulant(self, natural: ArrayLike) -> Any:
        """The cumulant function b."""
        return self._native().cumulant(natural)

    def mean(self, natural: ArrayLike) -> Any:
        """b', the mean at a natural parameter."""
        return self._native().mean(natural)

    def variance(self, mu: ArrayLike) -> Any:
        """b'' as a function of the mean: the variance at dispersion 1."""
        return self._native().variance(mu)

    def unit_deviance(self, y: ArrayLike, mu: ArrayLike) -> Any:
        """The deviance of one observation of weight 1."""
        return self._native().unit_deviance(y, mu)

    def log_density(self, y: ArrayLike, mu: ArrayLike, dispersion: ArrayLike = 1.0) -> Any:
        """The log density or log probability of `y`. NaN for a quasi family, which has none."""
        if self._quasi:
            return np.full(np.broadcast(y, mu, dispersion).shape, np.nan)[()]
        return self._native().log_density(y, mu, dispersion)

    def _native(self) -> _core.Family:
        return _compiled(self.name)

    def _support(self) -> _Support:
        return self._responses

    def _label(self) -> str:
        return self.name

    def _likelihood_dispersion(self, deviance: float, nobs: float) -> float:
        """The dispersion at which a fit's log-likelihood is reported."""
        return deviance / nobs if self._free_dispersion else 1.0


class Gaussian(Family):
    """Variance 1. The default link is the identity."""

    name = "gaussian"
    _default_link = links.Identity()
    _responses = _REAL


class Binomial(Family):
    """Variance mu (1 - mu). The default link is the logit.

    In `log_density`, y is a proportion of 1 / dispersion trials.
    """

    name = "binomial"
    _default_link = links.Logit()
    _responses = _PROPORTION
    _free_dispersion = False
    _binary = True
    _counts = True


class Poisson(Family):
    """Variance mu. The default link is the log."""

    name = "poisson"
    _default_link = links.Log()
    _responses = _NON_NEGATIVE
    _free_dispersion = False
    _counts = True


class Gamma(Family):
    """Variance mu^2. The default link is the inverse, as in R."""

    name = "gamma"
    _default_link = links.Inverse()
    _responses = _POSITIVE


class InverseGaussian(Family):
    """Variance mu^3. The default link is the inverse square, as in R."""

    name = "inverse_gaussian"
    _default_link = links.InverseSquared()
    _responses = _POSITIVE


class QuasiBinomial(Family):
    """The binomial's mean and variance, with an estimated dispersion and no likelihood."""

    name = "quasibinomial"
    _default_link = links.Logit()
    _responses = _PROPORTION
    _binary = True
    _quasi = True

    def _native(self) -> _core.Family:
        return _compiled(Binomial.name)


class QuasiPoisson(Family):
    """The Poisson's mean and variance, with an estimated dispersion and no likelihood."""

    name = "quasipoisson"
    _default_link = links.Log()
    _responses = _NON_NEGATIVE
    _quasi = True

    def _native(self) -> _core.Family:
        return _compiled(Poisson.name)


@dataclass(frozen=True)
class NegativeBinomial(Family):
    """Variance mu + mu^2 / theta. The default link is the log.

    A `theta` of None is estimated, and an infinite one gives the Poisson.
    """

    theta: float | None = None
    name = "negative_binomial"
    _default_link = links.Log()
    _responses = _NON_NEGATIVE
    _free_dispersion = False
    _counts = True

    def __post_init__(self) -> None:
        if self.theta is None:
            return
        if not (is_number(self.theta) and self.theta > 0):
            raise FormulaError(
                f"theta must be a positive number, or None to estimate it, not {self.theta!r}."
            )
        object.__setattr__(self, "theta", float(self.theta))

    @property
    def canonical_link(self) -> links.Link:
        """The link whose predictor is the natural parameter."""
        theta = self._known_theta()
        return links.Log() if math.isinf(theta) else links.NegativeBinomial(theta)

    def _native(self) -> _core.Family:
        return _compiled(self.name, self._known_theta())

    def _known_theta(self) -> float:
        if self.theta is None:
            raise FormulaError(
                "This needs a value of theta. Use fleetglm.families.NegativeBinomial(theta=...), "
                "or the `family` of a fit, which holds the estimate."
            )
        return self.theta


@dataclass(frozen=True)
class Tweedie(Family):
    """Variance mu^power, for a power of 0 or at least 1. The default link is the log.

    Between 1 and 2 the response is continuous and positive, with exact zeros. A `power` of None is
    estimated, between 1 and 2.
    """

    power: float | None = None
    name = "tweedie"
    _default_link = links.Log()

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
        return _compiled(named.name) if named else _compiled(self.name, power)

    def _support(self) -> _Support:
        power = self.power
        if power is None:
            return _NON_NEGATIVE
        return _REAL if power == 0 else _NON_NEGATIVE if power < 2 else _POSITIVE

    def _label(self) -> str:
        return self.name if self.power is None else f"tweedie({self.power:g})"

    def _known_power(self) -> float:
        if self.power is None:
            raise FormulaError(
                "This needs a value of the power. Use fleetglm.families.Tweedie(power=1.5), say, "
                "or the `family` of a fit, which holds the estimate."
            )
        return self.power


@dataclass(frozen=True)
class Multinomial(Family):
    """One of several classes, or counts of them, with the generalised logit link.

    Each linear predictor is the log odds of a class against `base`, by default the first level.
    Its mean is a vector, so the methods of the other families, which take numbers, are refused.
    """

    base: str | float | None = None
    name = "multinomial"
    _default_link = links.Logit()
    _responses = _REAL
    _free_dispersion = False
    _binary = True
    _counts = True
    _multinomial = True

    def __post_init__(self) -> None:
        if isinstance(self.base, np.generic):
            object.__setattr__(self, "base", self.base.item())
        if not isinstance(self.base, str | int | float | None):
            raise FormulaError(f"base must be one of the response's labels, not {self.base!r}.")

    def _native(self) -> _core.Family:
        raise FormulaError(
            "This is not available for the multinomial family, whose rows have a mean for each "
            'class. To study one class, fit it against the others with family="binomial".'
        )


_NAMED_POWERS: dict[float, type[Family]] = {0: Gaussian, 1: Poisson, 2: Gamma, 3: InverseGaussian}
_BY_NAME: dict[str, type[Family]] = {
    family.name: family
    for family in (
        *(Gaussian, Binomial, Poisson, Gamma, InverseGaussian, NegativeBinomial, Tweedie),
        *(QuasiPoisson, QuasiBinomial, Multinomial),
    )
}
_ELSEWHERE = {
    "bernoulli": "binomial",
    "linear": "gaussian",
    "logistic": "binomial",
    "logit": "binomial",
    "mnlogit": "multinomial",
    "nb": "negative_binomial",
    "nbinom": "negative_binomial",
    "negbin": "negative_binomial",
    "normal": "gaussian",
    "softmax": "multinomial",
}


@lru_cache(maxsize=64)
def _named(name: str) -> Family:
    return look_up("family", name, _BY_NAME, _ELSEWHERE)()


def _resolve(family: object) -> Family:
    if isinstance(family, str):
        return _named(family)
    if isinstance(family, type) and issubclass(family, Family):
        family = family()
    if isinstance(family, Family) and type(family) is not Family:
        return family
    raise FormulaError(
        'family must be a name such as "poisson" or an object from fleetglm.families, '
        f"not {family!r}."
    )
