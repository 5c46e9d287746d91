"""Families of counts."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import ClassVar

from fleetglm import _core, links
from fleetglm.base.arguments import is_number
from fleetglm.errors import FormulaError
from fleetglm.families import distributions
from fleetglm.families.base import NON_NEGATIVE, Family, compiled


class _Count(Family):
    _default_link = links.Log()
    _responses = NON_NEGATIVE
    _free_dispersion = False
    _counts = True

    def _fractions(self, n_columns: int, is_weighted: bool) -> tuple[bool, str] | None:
        if is_weighted:
            return None  # a rate, weighted by its exposure
        return False, (
            f"The {self.name} family's standard errors are those of counts: model the count "
            'with exposure=, give a rate its exposure as weights=, or use family="quasipoisson".'
        )


class Poisson(_Count):
    """Variance mu. The default link is the log."""

    name = "poisson"
    _law: ClassVar[distributions.Distribution] = distributions.Poisson()

    def _variance_power(self) -> float:
        return 1.0


class QuasiPoisson(Family):
    """The Poisson's mean and variance, with an estimated dispersion and no likelihood."""

    name = "quasipoisson"
    _default_link = links.Log()
    _responses = NON_NEGATIVE
    _quasi = True

    def _native(self) -> _core.Family:
        return compiled(Poisson.name)

    def _variance_power(self) -> float:
        return 1.0


@dataclass(frozen=True)
class NegativeBinomial(_Count):
    """Variance mu + mu^2 / theta. The default link is the log.

    A `theta` of None is estimated, and an infinite one gives the Poisson.
    """

    theta: float | None = None
    name = "negative_binomial"
    _shapes = ("theta",)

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
        return compiled(self.name, self._known_theta())

    def _for_solver(self) -> tuple[_core.Family, bool]:
        return compiled(self.name, self.theta or math.inf), self.theta is None

    def _variance_power(self) -> float | None:
        return 1.0 if self.theta == math.inf else None

    def _distribution(self, what: str) -> distributions.Distribution:
        theta = self._known_theta()
        return distributions.NegativeBinomial(theta) if theta < math.inf else Poisson._law

    def _shape_at_edge(self) -> str | None:
        if self.theta != math.inf:
            return None
        return (
            "The estimate of theta is infinite, on the boundary: the counts are not "
            'overdispersed, and this is the Poisson fit. Use family="poisson".'
        )

    def _known_theta(self) -> float:
        if self.theta is None:
            raise FormulaError(
                "This needs a value of theta. Use fleetglm.families.NegativeBinomial(theta=...), "
                "or the `family` of a fit, which holds the estimate."
            )
        return self.theta
