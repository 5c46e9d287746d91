"""Link functions, which tie the mean mu to the linear predictor eta."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, ClassVar

from numpy.typing import ArrayLike

from fleetglm import _core
from fleetglm.base.arguments import is_number, look_up
from fleetglm.errors import FormulaError

__all__ = [
    "CLogLog",
    "Cauchit",
    "Identity",
    "Inverse",
    "InverseSquared",
    "Link",
    "Log",
    "LogLog",
    "Logit",
    "NegativeBinomial",
    "Power",
    "Probit",
    "Sqrt",
]

_compiled = lru_cache(maxsize=64)(_core.Link)


@dataclass(frozen=True)
class Link:
    """The base of all links. Their methods broadcast, as NumPy's functions do."""

    name: ClassVar[str]
    # Whether the mean has a pole, a turn or an end at eta = 0, which no interval may cross.
    _breaks_at_zero: ClassVar[bool] = False

    def predictor(self, mu: ArrayLike) -> Any:
        """The link itself: eta at the mean `mu`."""
        return self._native().predictor(mu)

    def mean(self, eta: ArrayLike) -> Any:
        """The inverse link: mu at the linear predictor `eta`."""
        return self._native().mean(eta)

    def slope(self, eta: ArrayLike) -> Any:
        """The derivative of `mean`."""
        return self._native().slope(eta)

    def curvature(self, eta: ArrayLike) -> Any:
        """The second derivative of `mean`."""
        return self._native().curvature(eta)

    def _native(self) -> _core.Link:
        return _compiled(self.name)

    def _label(self) -> str:
        return self.name

    def _simplest(self) -> Link:
        """The same function under its usual name."""
        return self


class Identity(Link):
    """eta = mu."""

    name = "identity"


class Log(Link):
    """eta = log(mu)."""

    name = "log"


class Logit(Link):
    """eta = log(mu / (1 - mu))."""

    name = "logit"


class Probit(Link):
    """eta is the standard normal quantile of mu."""

    name = "probit"


class CLogLog(Link):
    """eta = log(-log(1 - mu))."""

    name = "cloglog"


class LogLog(Link):
    """eta = -log(-log(mu))."""

    name = "loglog"


class Cauchit(Link):
    """eta = tan(pi (mu - 1/2))."""

    name = "cauchit"


class Inverse(Link):
    """eta = 1 / mu."""

    name = "inverse"
    _breaks_at_zero = True


class InverseSquared(Link):
    """eta = 1 / mu^2."""

    name = "inverse_squared"
    _breaks_at_zero = True


class Sqrt(Link):
    """eta = sqrt(mu)."""

    name = "sqrt"
    _breaks_at_zero = True


@dataclass(frozen=True)
class Power(Link):
    """eta = mu^exponent. An exponent of 0 is the log link, as in R."""

    exponent: float
    name = "power"
    _breaks_at_zero = True

    def __post_init__(self) -> None:
        if not (is_number(self.exponent) and math.isfinite(self.exponent)):
            raise FormulaError(f"A power link needs a finite exponent, not {self.exponent!r}.")
        object.__setattr__(self, "exponent", float(self.exponent))

    def _native(self) -> _core.Link:
        named = _NAMED_POWERS.get(self.exponent)
        return named._native() if named else _compiled(self.name, self.exponent)

    def _label(self) -> str:
        return f"power({self.exponent:g})"

    def _simplest(self) -> Link:
        return _NAMED_POWERS.get(self.exponent, self)


@dataclass(frozen=True)
class NegativeBinomial(Link):
    """eta = log(mu / (mu + theta)), the negative binomial's canonical link."""

    theta: float
    name = "negative_binomial"
    _breaks_at_zero = True

    def __post_init__(self) -> None:
        if not (is_number(self.theta) and 0 < self.theta < math.inf):
            raise FormulaError(
                f"The negative binomial link needs a positive, finite theta, not {self.theta!r}."
            )
        object.__setattr__(self, "theta", float(self.theta))

    def _native(self) -> _core.Link:
        return _compiled(self.name, self.theta)

    def _label(self) -> str:
        return f"negative_binomial({self.theta:g})"


_NAMED_POWERS: dict[float, Link] = {
    1.0: Identity(),
    0.5: Sqrt(),
    0.0: Log(),
    -1.0: Inverse(),
    -2.0: InverseSquared(),
}
_BY_NAME: dict[str, Link] = {
    link.name: link
    for link in (
        *(Identity(), Log(), Logit(), Probit(), CLogLog(), LogLog(), Cauchit()),
        *(Inverse(), InverseSquared(), Sqrt()),
    )
}
_ELSEWHERE = {
    "1/mu^2": "inverse_squared",
    "cauchy": "cauchit",
    "inversepower": "inverse",
    "linear": "identity",
    "logistic": "logit",
    "reciprocal": "inverse",
}
_WITH_A_PARAMETER = {Power.name: "Power(0.25)", NegativeBinomial.name: "NegativeBinomial(2.0)"}


def _resolve(link: object) -> Link:
    if isinstance(link, type) and issubclass(link, Link) and link is not Link:
        link = link.name
    if isinstance(link, Link) and type(link) is not Link:
        return link
    if not isinstance(link, str):
        raise FormulaError(
            f'link must be a name such as "log" or an object from fleetglm.links, not {link!r}.'
        )
    if link.lower() in _WITH_A_PARAMETER:
        raise FormulaError(
            f'The link "{link}" has a parameter: pass an object, such as '
            f"link=fleetglm.links.{_WITH_A_PARAMETER[link.lower()]}."
        )
    return _BY_NAME.get(link) or look_up("link", link, _BY_NAME, _ELSEWHERE)
