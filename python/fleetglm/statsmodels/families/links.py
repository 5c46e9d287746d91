"""statsmodels' links, in both of its spellings."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from fleetglm import links as _links
from fleetglm.base.arguments import positive_number

__all__ = [
    "CDFLink", "CLogLog", "Cauchy", "Identity", "InversePower", "InverseSquared", "Link", "Log",
    "LogLog", "Logit", "NegativeBinomial", "Power", "Probit", "Sqrt", "cauchy", "cloglog",
    "identity", "inverse_power", "inverse_squared", "log", "logit", "loglog", "nbinom", "probit",
    "sqrt",
]  # fmt: skip


class Link:
    """The base of all links. Calling one gives the linear predictor at a mean."""

    _own: _links.Link

    def __call__(self, p: ArrayLike) -> Any:
        return self._own.predictor(p)

    def inverse(self, z: ArrayLike) -> Any:
        """The mean at the linear predictor `z`."""
        return self._own.mean(z)

    def deriv(self, p: ArrayLike) -> Any:
        """The derivative of the link at the mean `p`."""
        return 1 / self._own.slope(self(p))

    def inverse_deriv(self, z: ArrayLike) -> Any:
        """The derivative of `inverse`."""
        return self._own.slope(z)

    def deriv2(self, p: ArrayLike) -> Any:
        """The derivative of `deriv`."""
        return -self._own.curvature(self(p)) * self.deriv(p) ** 3

    def inverse_deriv2(self, z: ArrayLike) -> Any:
        """The derivative of `inverse_deriv`."""
        return self._own.curvature(z)


class Log(Link):
    """log(mu)."""

    _own = _links.Log()


class Logit(Link):
    """log(mu / (1 - mu))."""

    _own = _links.Logit()


class Probit(Link):
    """The standard normal quantile of mu."""

    _own = _links.Probit()


class CLogLog(Link):
    """log(-log(1 - mu))."""

    _own = _links.CLogLog()


class LogLog(Link):
    """-log(-log(mu))."""

    _own = _links.LogLog()


class Cauchy(Link):
    """The standard Cauchy quantile of mu."""

    _own = _links.Cauchit()


class CDFLink(Link):
    """The quantile of mu in a standard normal (the default), logistic, Cauchy or Gumbel `dbn`."""

    def __init__(self, dbn: Any = None) -> None:
        self.dbn = dbn
        _ = self._own  # checks it

    @property
    def _own(self) -> _links.Link:  # type: ignore[override]
        if self.dbn is None:
            return Probit._own
        # By its values, because scipy has several spellings of each, such as t(1) for the Cauchy.
        probes = np.linspace(-3, 3, 13)
        chances = self.dbn.cdf(probes)
        for kind in (Probit, Logit, Cauchy, CLogLog, LogLog):
            if np.allclose(kind._own.mean(probes), chances, rtol=1e-10, atol=0):
                return kind._own
        raise NotImplementedError(
            "CDFLink takes the standard norm, logistic, cauchy, gumbel_l or gumbel_r of "
            "scipy.stats. For any other distribution, use statsmodels itself."
        )


class Power(Link):
    """mu ** power."""

    def __init__(self, power: float = 1.0) -> None:
        _links.Power(power)  # checks it
        self.power = power

    @property
    def _own(self) -> _links.Link:  # type: ignore[override]
        return _links.Power(self.power)._simplest()


class Identity(Power):
    """mu."""

    def __init__(self) -> None:
        super().__init__(1.0)


class Sqrt(Power):
    """sqrt(mu)."""

    def __init__(self) -> None:
        super().__init__(0.5)


class InversePower(Power):
    """1 / mu."""

    def __init__(self) -> None:
        super().__init__(-1.0)


class InverseSquared(Power):
    """1 / mu ** 2."""

    def __init__(self) -> None:
        super().__init__(-2.0)


class NegativeBinomial(Link):
    """log(mu / (mu + 1 / alpha))."""

    def __init__(self, alpha: float = 1.0) -> None:
        self.alpha = positive_number("alpha", alpha)

    @property
    def _own(self) -> _links.Link:  # type: ignore[override]
        return _links.NegativeBinomial(1 / positive_number("alpha", self.alpha))


cauchy = Cauchy
cloglog = CLogLog
identity = Identity
inverse_power = InversePower
inverse_squared = InverseSquared
log = Log
logit = Logit
loglog = LogLog
nbinom = NegativeBinomial
probit = Probit
sqrt = Sqrt
