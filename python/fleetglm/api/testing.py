"""A fit's tests of terms and of hypotheses."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from fleetglm.api.quantities import Quantities

if TYPE_CHECKING:
    import pandas as pd

    from fleetglm.inference.hypotheses import WaldTest


class Tests(Quantities):
    __slots__ = ()

    def anova(self) -> pd.DataFrame:
        """The `deviance` that each term removes when added in turn, with its `df` and `pvalue`."""
        from fleetglm.inference.anova import sequential

        return sequential(self._fitted)

    def drop1(self, terms: str | Sequence[str] | None = None) -> pd.DataFrame:
        """The `deviance` that leaving out each term adds, with its `df` and `pvalue`.

        The default is every term that no interaction contains.
        """
        from fleetglm.inference.anova import drop_each

        return drop_each(self._fitted, terms)

    def wald_test(self, hypothesis: Any, *, value: Any = None) -> WaldTest:
        """One joint test, with the covariance in use.

        Args:
            hypothesis: A term such as "region", equations such as "x1 = 2 * x2, x3 = 1", a list
                of these, or a matrix with a column for each coefficient.
            value: What a matrix times the coefficients is held to be. The default is zero.
        """
        from fleetglm.inference.hypotheses import wald_test

        return wald_test(self._fitted, hypothesis, value)
