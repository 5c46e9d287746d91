"""Families of continuous responses."""

from __future__ import annotations

from fleetglm import links
from fleetglm.families import distributions
from fleetglm.families.base import POSITIVE, REAL, Family


class Gaussian(Family):
    """Variance 1. The default link is the identity."""

    name = "gaussian"
    _default_link = links.Identity()
    _responses = REAL
    _law = distributions.Normal()

    def _variance_power(self) -> float:
        return 0.0


class Gamma(Family):
    """Variance mu^2. The default link is the inverse, as in R."""

    name = "gamma"
    _default_link = links.Inverse()
    _responses = POSITIVE
    _law = distributions.Gamma()

    def _variance_power(self) -> float:
        return 2.0


class InverseGaussian(Family):
    """Variance mu^3. The default link is the inverse square, as in R."""

    name = "inverse_gaussian"
    _default_link = links.InverseSquared()
    _responses = POSITIVE
    _law = distributions.InverseGaussian()

    def _variance_power(self) -> float:
        return 3.0
