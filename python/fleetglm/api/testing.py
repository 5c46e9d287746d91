"""A fit's tests of terms and of hypotheses, and the covariance that they use."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Literal, Self

from fleetglm.api.quantities import Quantities
from fleetglm.base.threads import limited
from fleetglm.fitted.needs import require
from fleetglm.fitted.recipe import CovarianceKind, Recipe
from fleetglm.rows.statement import callers_variables

if TYPE_CHECKING:
    import pandas as pd

    from fleetglm.inference.hypotheses import WaldTest


class Tests(Quantities):
    __slots__ = ()

    def anova(
        self, *, type: Literal[1, 2, 3, "I", "II", "III"] = 1, test: str | None = None
    ) -> pd.DataFrame:
        """The `deviance` that each term removes, with its `df`, `statistic` and `pvalue`.

        Args:
            type: 1 adds the terms in turn. 2 adds each after all that do not contain it. 3 adds
                each after all the others, with sum contrasts whatever the fit's are.
            test: "LR" (or "Chisq"), "F" or "Wald". The default is Wald's for a robust covariance,
                and otherwise F if the dispersion is estimated, and the likelihood ratio if not.
        """
        from fleetglm.inference.terms import anova

        return anova(self._fitted, type, test)

    def drop1(
        self, terms: str | Sequence[str] | None = None, *, test: str | None = None
    ) -> pd.DataFrame:
        """The `deviance` that leaving out each term adds, with its test and that model's `aic`.

        The default is every term that no interaction contains. `test` is as in `anova`.
        """
        from fleetglm.inference.terms import drop_each

        return drop_each(self._fitted, terms, test)

    def add1(self, terms: str | Sequence[str], *, test: str | None = None) -> pd.DataFrame:
        """The `deviance` that adding each term removes, with its test and that model's `aic`.

        The terms are written as in a formula, and may use any column of the model's data that has
        a value in every row of the fit. `test` is as in `anova`.
        """
        from fleetglm.inference.terms import add_each

        return add_each(self._fitted, terms, test, callers_variables())

    def with_cov(
        self,
        cov: CovarianceKind | None = None,
        *,
        cluster: Any = None,
        strata: Any = None,
        fpc: Any = None,
        lags: int | None = None,
        order: Any = None,
    ) -> Self:
        """The same estimates with another covariance, as `GLM.fit` would give for these options.

        Nothing is refitted, and none of the present covariance's options carries over.
        """
        from fleetglm.inference import choice, robust

        require(fitted := self._fitted, "with_cov()")
        is_plain = cluster is strata is fpc is lags is order is None
        if is_plain and cov in (None, "model") and not fitted.spec.is_sampled:
            return type(self)(robust.with_own_covariance(fitted))
        if is_plain and cov == "model":
            raise ValueError(
                "The model's own covariance does not hold with sampling weights. For the design "
                "with no clusters or strata, call with_cov() with no options."
            )
        given = Recipe("model" if cov is None else cov, cluster, strata, fpc, lags, order)
        assert fitted.sealed is not None
        recipe = choice.checked(given, fitted.spec, fitted.sealed.rows, None, callers_variables())
        with limited(fitted.threads):
            return type(self)(robust.with_covariance(fitted, recipe))

    def wald_test(self, hypothesis: Any, *, value: Any = None) -> WaldTest:
        """One joint test, with the covariance in use.

        Args:
            hypothesis: A term such as "region", equations such as "x1 = 2 * x2, x3 = 1", a list
                of these, or a matrix with a column for each coefficient.
            value: What a matrix times the coefficients is held to be. The default is zero.
        """
        from fleetglm.inference.hypotheses import wald_test

        return wald_test(self._fitted, hypothesis, value)
