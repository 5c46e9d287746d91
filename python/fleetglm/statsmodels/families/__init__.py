"""statsmodels' families. Each holds its link, and weighs its likelihood as statsmodels does."""

from __future__ import annotations

from typing import Any, ClassVar

import numpy as np
from numpy.typing import ArrayLike
from scipy import special

from fleetglm import families as _families
from fleetglm.base.arguments import positive_number
from fleetglm.statsmodels.families import links

__all__ = [
    "Binomial",
    "Family",
    "Gamma",
    "Gaussian",
    "InverseGaussian",
    "NegativeBinomial",
    "Poisson",
    "Tweedie",
    "links",
]

_FAMILY_FORMULAS = (
    "variance",
    "weights",
    "fitted",
    "predict",
    "deviance",
    "loglike",
    "loglike_obs",
)
_LINK_FORMULAS = ("__call__", "inverse", "deriv", "inverse_deriv", "deriv2", "inverse_deriv2")


class Family:
    """The base of all families. `check_link=False` allows a link that statsmodels would refuse."""

    _own: _families.Family
    _power: float  # of the mean in the variance, where that is its form
    _links: ClassVar[tuple[type[links.Link], ...]]  # the default comes first

    def __init__(self, link: links.Link | None = None, check_link: bool = True) -> None:
        link = self._links[0]() if link is None else link
        if not isinstance(link, links.Link) or type(link) is links.Link:
            raise TypeError(f"link must be an instance such as families.links.Log(), not {link!r}.")
        if check_link and not isinstance(link, self._links):
            raise ValueError(
                f"The {type(self).__name__} family takes the links "
                f"{', '.join(kind.__name__ for kind in self._links)}. To use "
                f"{type(link).__name__}, pass check_link=False."
            )
        self.link = link

    def variance(self, mu: ArrayLike) -> Any:
        """The variance at scale 1."""
        return self._own.variance(mu)

    def fitted(self, lin_pred: ArrayLike) -> Any:
        """The mean at a linear predictor."""
        return self.link.inverse(lin_pred)

    def predict(self, mu: ArrayLike) -> Any:
        """The linear predictor at a mean."""
        return self.link(mu)

    def deviance(
        self,
        endog: ArrayLike,
        mu: ArrayLike,
        var_weights: Any = 1.0,
        freq_weights: Any = 1.0,
        scale: float = 1.0,
    ) -> float:
        """The weighted deviance, over `scale`."""
        units = self._own.unit_deviance(endog, mu)
        return float(np.sum(units * var_weights * freq_weights) / scale)

    def _refuse_changes(self) -> None:
        """The solver has its own formulas, and would never call a method that was replaced."""
        for part, names in ((self, _FAMILY_FORMULAS), (self.link, _LINK_FORMULAS)):
            for name in names:
                owner = next((x for x in type(part).__mro__ if name in vars(x)), Family)
                if name in vars(part) or not owner.__module__.startswith(__name__):
                    raise NotImplementedError(
                        f"This {type(part).__name__} has its own {name}, and only the families and "
                        "links that come with fleetglm can be fitted. For a variance of mu^p, use "
                        "Tweedie(var_power=p); for anything else, statsmodels itself."
                    )

    def _solved_as(self) -> _families.Family:
        return self._own

    def _variance_slope(self, mu: Any) -> Any:
        return self._power * mu ** (self._power - 1) if self._power else 0.0

    def _anscombe(self, mu: Any) -> Any:
        """The integral of the variance to the power -1/3."""
        exponent = 1 - self._power / 3
        return mu**exponent / exponent if exponent else np.log(mu)

    def _loglike(self, y: Any, mu: Any, weights: Any, trials: Any, scale: float) -> Any:
        """Of each row. Weights are precisions where the scale is free, and else multipliers."""
        if self._own._free_dispersion:
            return self._own.log_density(y, mu, scale / weights)
        return self._own.log_density(y, mu) * weights / scale


class Gaussian(Family):
    """Variance 1. The default link is the identity."""

    _own = _families.Gaussian()
    _power = 0
    _links = (links.Identity, links.Log, links.InversePower)


class Binomial(Family):
    """Variance mu (1 - mu). The default link is the logit."""

    _own = _families.Binomial()
    _links = (
        *(links.Logit, links.Probit, links.Cauchy, links.CLogLog, links.LogLog),
        *(links.Log, links.Identity),
    )

    def _solved_as(self) -> _families.Family:
        return _families.QuasiBinomial()  # any proportion is in order here

    def _variance_slope(self, mu: Any) -> Any:
        return 1 - 2 * mu

    def _anscombe(self, mu: Any) -> Any:
        return special.beta(2 / 3, 2 / 3) * special.betainc(2 / 3, 2 / 3, mu)

    def _loglike(self, y: Any, mu: Any, weights: Any, trials: Any, scale: float) -> Any:
        return self._own.log_density(y, mu, 1 / trials) * weights


class Poisson(Family):
    """Variance mu. The default link is the log."""

    _own = _families.Poisson()
    _power = 1
    _links = (links.Log, links.Identity, links.Sqrt)

    def _solved_as(self) -> _families.Family:
        return _families.QuasiPoisson()  # rates are in order here


class Gamma(Family):
    """Variance mu^2. The default link is the inverse."""

    _own = _families.Gamma()
    _power = 2
    _links = (links.InversePower, links.Log, links.Identity)


class InverseGaussian(Family):
    """Variance mu^3. The default link is the inverse square."""

    _own = _families.InverseGaussian()
    _power = 3
    _links = (links.InverseSquared, links.InversePower, links.Identity, links.Log)


class NegativeBinomial(Family):
    """Variance mu + alpha mu^2, for a given `alpha`. The default link is the log."""

    _links = (links.Log, links.CLogLog, links.NegativeBinomial, links.Power)

    def __init__(
        self, link: links.Link | None = None, alpha: float | None = None, check_link: bool = True
    ) -> None:
        super().__init__(link, check_link)
        self.alpha = 1.0 if alpha is None else positive_number("alpha", alpha)

    @property
    def _own(self) -> _families.Family:  # type: ignore[override]
        return _families.NegativeBinomial(1 / positive_number("alpha", self.alpha))

    def _variance_slope(self, mu: Any) -> Any:
        return 1 + 2 * self.alpha * mu

    def _anscombe(self, mu: Any) -> Any:
        return 1.5 * mu ** (2 / 3) * special.hyp2f1(2 / 3, 1 / 3, 5 / 3, -self.alpha * mu)


class Tweedie(Family):
    """Variance mu^var_power. `eql` puts the extended quasi-likelihood in the likelihood's place."""

    _links = (links.Log, links.Power)

    def __init__(
        self,
        link: links.Link | None = None,
        var_power: float = 1.0,
        eql: bool = False,
        check_link: bool = True,
    ) -> None:
        super().__init__(link, check_link)
        _families.Tweedie(float(var_power))  # checks it
        if eql and not 1 <= var_power <= 2:
            raise ValueError(f"eql=True needs a var_power from 1 to 2, not {var_power}.")
        self.var_power, self.eql = var_power, eql

    @property
    def _own(self) -> _families.Family:  # type: ignore[override]
        return _families.Tweedie(float(self.var_power))

    @property
    def _power(self) -> float:  # type: ignore[override]
        return self.var_power

    def _loglike(self, y: Any, mu: Any, weights: Any, trials: Any, scale: float) -> Any:
        power = self.var_power
        if power in (1, 2):
            named = Poisson() if power == 1 else Gamma()
            return named._loglike(y, mu, weights, trials, scale)
        if not 1 < power < 2:
            return np.full(len(y), np.nan)
        if not self.eql:
            return super()._loglike(y, mu, weights, trials, scale)
        with np.errstate(divide="ignore"):
            spread = np.log(2 * np.pi * scale / weights * y**power)
        return -(spread + weights * self._own.unit_deviance(y, mu) / scale) / 2
