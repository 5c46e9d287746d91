"""The beta family, for proportions that are not shares of trials."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from numpy.typing import NDArray

from fleetglm import _core, links
from fleetglm.base.arrays import Floats, Mask
from fleetglm.data.checks import Column, refuse
from fleetglm.errors import FormulaError
from fleetglm.families import distributions
from fleetglm.families.base import Family, Support


@dataclass(frozen=True)
class Beta(Family):
    """A proportion strictly between 0 and 1, with variance mu (1 - mu) / (1 + precision).

    The default link is the logit. `dispersion~Intercept` is the log of the precision.
    """

    name = "beta"
    _default_link = links.Logit()
    _responses = Support(0.0, 1.0, False, "strictly between 0 and 1")
    _law = distributions.Beta()

    def _native(self) -> _core.Family:
        raise FormulaError("The beta family is not one of a mean and a variance function.")

    def _encode(
        self, columns: Sequence[Column], counted: Mask | None, index: Any
    ) -> tuple[NDArray[Any], Floats | None]:
        (response,) = columns
        if response.low <= 0 or response.high >= 1:
            advice = (
                "The beta family needs a response that is strictly between 0 and 1. If 0 and 1 "
                'occur, use family="quasibinomial", or shrink all n values to (y (n - 1) + '
                "0.5) / n."
            )
            refuse(
                response, (response.values <= 0) | (response.values >= 1), counted, index, advice
            )
        return response.values, None
