"""statsmodels' families. Each holds its link, and weighs its likelihood as statsmodels does."""

from __future__ import annotations

from typing import Any, ClassVar

import numpy as np
from numpy.typing import ArrayLike

from fleetglm import families as _families
from fleetglm.base.arguments import positive_number
from fleetglm.errors import DataWarning
from fleetglm.families.variance_forms import anscombe_residuals, extended_quasi_likelihood
from fleetglm.statsmodels._installed import warn
from fleetglm.statsmodels.families import links
from fleetglm.statsmodels.families._foreign import is_foreign, translated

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


class _AnyRate(_families.QuasiPoisson):
    """The solver takes fractions without remark, and its messages name the user's family."""

    name = "poisson"


class _AnyProportion(_families.QuasiBinomial):
    name = "binomial"


class Family:
    """The base of all families. `check_link=False` allows a link that statsmodels would refuse."""

    _own: _families.Family
    n: Any = 1  # the trials of each row: a model with a response of two columns sets them
    _links: ClassVar[tuple[type[links.Link], ...]]  # the default comes first

    def __init__(self, link: links.Link | None = None, check_link: bool = True) -> None:
        link = self._links[0]() if link is None else link
        if is_foreign(link):
            link = translated(link, vars(links), _LINK_FORMULAS)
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
        return float(np.sum(units * self.n * var_weights * freq_weights) / scale)

    def weights(self, mu: ArrayLike) -> Any:
        """The working weights of IRLS."""
        return 1 / (np.square(self.link.deriv(mu)) * self.variance(mu))

    def loglike_obs(
        self, endog: ArrayLike, mu: ArrayLike, var_weights: Any = 1.0, scale: float = 1.0
    ) -> Any:
        """The log-likelihood of each row."""
        y, means, weights = _floats(endog, mu, var_weights)
        return self._loglike(y, means, weights, self.n, scale)

    def loglike(
        self,
        endog: ArrayLike,
        mu: ArrayLike,
        var_weights: Any = 1.0,
        freq_weights: Any = 1.0,
        scale: float = 1.0,
    ) -> float:
        """The log-likelihood of all the rows."""
        return float(np.sum(self.loglike_obs(endog, mu, var_weights, scale) * freq_weights))

    def resid_dev(
        self, endog: ArrayLike, mu: ArrayLike, var_weights: Any = 1.0, scale: float = 1.0
    ) -> Any:
        """Deviance residuals."""
        return self._resid_dev(*_floats(endog, mu, var_weights * self.n / scale))

    def resid_anscombe(
        self, endog: ArrayLike, mu: ArrayLike, var_weights: Any = 1.0, scale: float = 1.0
    ) -> Any:
        """Anscombe's residuals."""
        return self._resid_anscombe(*_floats(endog, mu, var_weights * self.n / scale))

    def _resid_dev(self, y: Any, mu: Any, precision: Any) -> Any:
        return np.sign(y - mu) * np.sqrt(np.maximum(self._own.unit_deviance(y, mu), 0) * precision)

    def _resid_anscombe(self, y: Any, mu: Any, precision: Any) -> Any:
        return anscombe_residuals(self._own, y, mu) * np.sqrt(precision)

    def _frozen(self, mu: Any, dispersion: Any, trials: Any) -> Any:
        raise NotImplementedError(
            f"scipy.stats has no {type(self).__name__} distribution. For draws, use simulate() on "
            "a fit of fleetglm.GLM."
        )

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

    def _loglike(self, y: Any, mu: Any, weights: Any, trials: Any, scale: float) -> Any:
        """Of each row. Weights are precisions where the scale is free, and else multipliers."""
        if self._own._free_dispersion:
            return self._own.log_density(y, mu, scale / weights)
        return self._own.log_density(y, mu) * weights / scale


class _InScipy(Family):
    def get_distribution(
        self, mu: ArrayLike, scale: float = 1.0, var_weights: Any = 1.0, n_trials: Any = 1
    ) -> Any:
        """The response's, as a frozen one of `scipy.stats`. Counts take no scale or weights."""
        return self._frozen(np.asarray(mu), scale / var_weights, n_trials)


class Gaussian(_InScipy):
    """Variance 1. The default link is the identity."""

    _own = _families.Gaussian()
    _links = (links.Identity, links.Log, links.InversePower)

    def _frozen(self, mu: Any, dispersion: Any, trials: Any) -> Any:
        return _stats().norm(loc=mu, scale=np.sqrt(dispersion))


class Binomial(_InScipy):
    """Variance mu (1 - mu). The default link is the logit."""

    _own = _families.Binomial()
    _links = (
        *(links.Logit, links.Probit, links.Cauchy, links.CLogLog, links.LogLog),
        *(links.CDFLink, links.Log, links.Identity),
    )

    def _solved_as(self) -> _families.Family:
        return _AnyProportion()

    def _frozen(self, mu: Any, dispersion: Any, trials: Any) -> Any:
        return _stats().binom(n=trials, p=mu)

    def _loglike(self, y: Any, mu: Any, weights: Any, trials: Any, scale: float) -> Any:
        return self._own.log_density(y, mu, 1 / trials) * weights


class Poisson(_InScipy):
    """Variance mu. The default link is the log."""

    _own = _families.Poisson()
    _links = (links.Log, links.Identity, links.Sqrt)

    def _solved_as(self) -> _families.Family:
        return _AnyRate()

    def _frozen(self, mu: Any, dispersion: Any, trials: Any) -> Any:
        return _stats().poisson(mu)


class Gamma(_InScipy):
    """Variance mu^2. The default link is the inverse."""

    _own = _families.Gamma()
    _links = (links.InversePower, links.Log, links.Identity)

    def _frozen(self, mu: Any, dispersion: Any, trials: Any) -> Any:
        return _stats().gamma(1 / dispersion, scale=mu * dispersion)


class InverseGaussian(_InScipy):
    """Variance mu^3. The default link is the inverse square."""

    _own = _families.InverseGaussian()
    _links = (links.InverseSquared, links.InversePower, links.Identity, links.Log)

    def _frozen(self, mu: Any, dispersion: Any, trials: Any) -> Any:
        return _stats().invgauss(mu * dispersion, scale=1 / dispersion)


class NegativeBinomial(_InScipy):
    """Variance mu + alpha mu^2, for a given `alpha`. The default link is the log."""

    _links = (links.Log, links.CLogLog, links.NegativeBinomial, links.Power)

    def __init__(
        self, link: links.Link | None = None, alpha: float | None = None, check_link: bool = True
    ) -> None:
        super().__init__(link, check_link)
        if alpha is None:
            warn(
                "Negative binomial dispersion is fixed at alpha=1, because none was given. Pass "
                'alpha=, or estimate it with fleetglm.GLM(..., family="negative_binomial").',
                DataWarning,
                "ValueWarning",
            )
        self.alpha = 1.0 if alpha is None else positive_number("alpha", alpha)

    @property
    def _own(self) -> _families.Family:  # type: ignore[override]
        return _families.NegativeBinomial(1 / positive_number("alpha", self.alpha))

    def _frozen(self, mu: Any, dispersion: Any, trials: Any) -> Any:
        return _stats().nbinom(1 / self.alpha, 1 / (1 + self.alpha * mu))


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

    def _loglike(self, y: Any, mu: Any, weights: Any, trials: Any, scale: float) -> Any:
        power = self.var_power
        if power in (1, 2):
            named = Poisson() if power == 1 else Gamma()
            return named._loglike(y, mu, weights, trials, scale)
        if not 1 < power < 2:
            return np.full(np.shape(y), np.nan)
        if not self.eql:
            return super()._loglike(y, mu, weights, trials, scale)
        return extended_quasi_likelihood(self._own, y, mu, scale / weights)


def _from_statsmodels(family: Any) -> Family:
    """A family of statsmodels itself, as ours."""
    formulas = tuple(name for name in _FAMILY_FORMULAS if name != "variance")
    ours: Family = translated(family, globals(), formulas, link=family.link, check_link=False)
    # There every family's variance is an attribute, so only its values show a change.
    means = np.array([0.2, 0.5, 0.7])
    if not np.allclose(family.variance(means), ours.variance(means), rtol=1e-12, atol=0):
        raise NotImplementedError(
            f"This {type(family).__name__} has its own variance. For mu^p, use "
            "Tweedie(var_power=p); for anything else, statsmodels itself."
        )
    return ours


def _floats(*values: ArrayLike) -> list[Any]:
    return [np.asarray(x, np.float64) for x in values]


def _stats() -> Any:
    """Importing it takes longer than most fits."""
    from scipy import stats

    return stats
