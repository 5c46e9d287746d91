"""Response distributions, in exponential-dispersion form.

The log density is (y natural - cumulant(natural)) / dispersion, plus a term free of the mean.
"""

from __future__ import annotations

from functools import lru_cache

from fleetglm.base.arguments import look_up
from fleetglm.errors import FormulaError
from fleetglm.families.base import Family
from fleetglm.families.beta import Beta
from fleetglm.families.continuous import Gamma, Gaussian, InverseGaussian
from fleetglm.families.counts import NegativeBinomial, Poisson, QuasiPoisson
from fleetglm.families.multinomial import Multinomial
from fleetglm.families.ordinal import Ordinal
from fleetglm.families.proportions import Binomial, QuasiBinomial
from fleetglm.families.tweedie import Tweedie

__all__ = [
    "Beta",
    "Binomial",
    "Family",
    "Gamma",
    "Gaussian",
    "InverseGaussian",
    "Multinomial",
    "NegativeBinomial",
    "Ordinal",
    "Poisson",
    "QuasiBinomial",
    "QuasiPoisson",
    "Tweedie",
]

_BY_NAME: dict[str, type[Family]] = {
    family.name: family
    for family in (
        *(Gaussian, Binomial, Poisson, Gamma, InverseGaussian, NegativeBinomial, Tweedie),
        *(QuasiPoisson, QuasiBinomial, Multinomial, Ordinal, Beta),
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
