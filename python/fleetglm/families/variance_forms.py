"""What follows from the form of a variance function: a power, mu (1 - mu) or mu + mu^2 / theta."""

from __future__ import annotations

from typing import Any

import numpy as np
from scipy import special

from fleetglm.families.base import Family
from fleetglm.families.counts import NegativeBinomial


def variance_slope(family: Family, mu: Any) -> Any:
    if family._binary:
        return 1 - 2 * mu
    if isinstance(family, NegativeBinomial):
        return 1 + 2 * mu / family.theta
    power = _power(family)
    return power * mu ** (power - 1) if power else 0.0


def anscombe_residuals(family: Family, y: Any, mu: Any) -> Any:
    """At weight and dispersion 1."""
    gaps = np.asarray(_normalized(family, y) - _normalized(family, mu))
    spread = family.variance(mu) ** (1 / 6)
    return np.divide(gaps, spread, out=np.zeros_like(gaps), where=gaps != 0)


def extended_quasi_likelihood(family: Family, y: Any, mu: Any, dispersion: Any) -> Any:
    """Nelder and Pregibon's stand-in for the log density."""
    with np.errstate(divide="ignore"):
        spread = np.log(2 * np.pi * dispersion * y ** _power(family))
    return -(spread + family.unit_deviance(y, mu) / dispersion) / 2


def _normalized(family: Family, mu: Any) -> Any:
    """The integral of the variance to the power -1/3."""
    if family._binary:
        return special.beta(2 / 3, 2 / 3) * special.betainc(2 / 3, 2 / 3, mu)
    if isinstance(family, NegativeBinomial):
        return 1.5 * mu ** (2 / 3) * special.hyp2f1(2 / 3, 1 / 3, 5 / 3, -mu / family.theta)
    exponent = 1 - _power(family) / 3
    return mu**exponent / exponent if exponent else np.log(mu)


def _power(family: Family) -> float:
    power = family._variance_power()
    assert power is not None
    return power
