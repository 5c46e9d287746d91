"""The numbers that describe a fit."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any

from fleetglm.base.arrays import Floats
from fleetglm.errors import DataError
from fleetglm.estimation.assemble import assemble
from fleetglm.estimation.problem import Solved
from fleetglm.families import Family
from fleetglm.fitted import scalars, wald
from fleetglm.fitted.estimate import Estimate
from fleetglm.fitted.needs import require
from fleetglm.fitted.state import Fitted
from fleetglm.links import Link

if TYPE_CHECKING:
    import pandas as pd

    from fleetglm.penalties import Penalty
    from fleetglm.prediction.spec import WithLabels


class Quantities:
    """The estimates, their quality and what happened in the fit. `Fit` adds their uses."""

    __slots__ = ("_assembled", "_solved", "_spec", "_without_errors")

    _solved: Solved | None
    _assembled: Fitted | None
    _without_errors: Fitted | None

    def __init__(self, state: Fitted | Solved) -> None:
        """A solution that calls for no warning may be left to be assembled on first use.

        That takes a third as long as a tiny fit, whose caller often reads only the estimates.
        """
        self._spec = state.spec
        self._solved = state if isinstance(state, Solved) else None
        self._assembled = None if isinstance(state, Solved) else state
        self._without_errors = None

    @property
    def _fitted(self) -> Fitted:
        if self._assembled is None:
            assert self._solved is not None
            if self._solved.solution.deferred:
                from fleetglm.estimation.deferred import completed

                self._solved = completed(self._solved)
            self._assembled = assemble(self._solved)
        return self._assembled

    @property
    def _point(self) -> Fitted:
        """For what needs neither errors nor degrees of freedom, which may have been deferred."""
        if self._solved is None or not self._solved.solution.deferred:
            return self._fitted
        self._without_errors = self._without_errors or assemble(self._solved)
        return self._without_errors

    @property
    def _storable(self) -> Fitted:
        """With no errors, if they were deferred and the data has changed since."""
        try:
            return self._fitted
        except DataError:
            return self._point

    @property
    def _estimate(self) -> Estimate:
        return self._fitted.estimate

    @property
    def names(self) -> list[str]:
        """The names of the coefficients, or for a multinomial of those of each class."""
        return list(self._spec.schema.reported_names)

    @property
    def params(self) -> WithLabels:
        """The coefficients: NaN if aliased, and infinite (NaN for an open sign) if separated."""
        found = self._solved.solution if self._solved else self._estimate
        return self._spec.by_coefficient(self._spec.shown(found.params).copy())

    @property
    def bse(self) -> WithLabels:
        """Standard errors, from the expected information or the robust covariance asked for.

        They are NaN under a lasso or any other penalty that selects.
        """
        if (
            self._solved
            and self._solved.options.penalty is None
            and not self._spec.family._free_dispersion
        ):
            errors = self._solved.solution.unit_errors.copy()
        else:
            errors = self._fitted.covariance.errors()
        return self._spec.by_coefficient(self._spec.shown(errors))

    @property
    def tvalues(self) -> WithLabels:
        """Each coefficient over its standard error."""
        return self._spec.by_coefficient(self._statistics())

    @property
    def pvalues(self) -> WithLabels:
        """Two-sided: from Student's t if the dispersion is estimated, and otherwise the normal."""
        estimate = self._estimate
        return self._spec.by_coefficient(
            wald.pvalues(estimate, self._statistics(), estimate.df_coefficients)
        )

    def cov_params(self) -> WithLabels:
        """The covariance matrix of the coefficients, formed on request."""
        require(fitted := self._fitted, "cov_params()")
        return self._spec.by_coefficient(fitted.reported_covariance())

    @property
    def dispersion(self) -> float:
        """What scales the covariance. NaN if no degrees of freedom are left to estimate it."""
        return self._estimate.dispersion

    @property
    def family(self) -> Family:
        """The family, with its theta if that was estimated."""
        return self._spec.family

    @property
    def link(self) -> Link:
        """The link."""
        return self._spec.link

    @property
    def deviance(self) -> float:
        """The residual deviance."""
        return self._point.estimate.deviance

    @property
    def null_deviance(self) -> float:
        """The deviance with the offset and the intercept alone, where the model has them."""
        return scalars.null_deviance(self._fitted)

    @property
    def pearson_chi2(self) -> float:
        """The sum of the squared Pearson residuals."""
        return self._point.estimate.pearson_chi2

    @property
    def llf(self) -> float:
        """The log-likelihood, as R's logLik. NaN for a quasi family or sampling weights."""
        return scalars.llf(self._fitted)

    @property
    def aic(self) -> float:
        """Akaike's criterion. It counts an estimated dispersion, theta or power as a parameter."""
        return self._fitted.criterion(2, self.llf)

    @property
    def bic(self) -> float:
        """Schwarz's criterion, with `nobs` as the sample size."""
        return self._fitted.criterion(math.log(self.nobs), self.llf)

    @property
    def nobs(self) -> float:
        """The number of rows of positive weight, or the sum of their `freq_weights`."""
        return self._point.estimate.nobs

    @property
    def df_model(self) -> float:
        """The rank of the design (`edf`, under a penalty or bounds), less the intercept."""
        return self._estimate.edf - self._spec.n_intercepts

    @property
    def df_resid(self) -> float:
        """`nobs`, for each linear predictor, less the rank (`edf`, under a penalty or bounds).

        For a survey design, it is the sampling units less the strata, plus 1, less the rank.
        """
        return self._fitted.df_resid

    @property
    def converged(self) -> bool:
        """Whether the solver reached the maximum."""
        return self._point.estimate.converged

    @property
    def n_iter(self) -> int:
        """How many iterations the solver took."""
        return self._point.estimate.n_iter

    @property
    def n_dropped(self) -> int:
        """How many rows were left out for missing values."""
        return self._point.estimate.n_dropped

    @property
    def variances(self) -> dict[str, pd.DataFrame]:
        """For each grouping of random effects, the covariance matrix of one level's effects."""
        from fleetglm.fitted.random_effects import variances

        return variances(self._fitted)

    @property
    def smooths(self) -> pd.DataFrame:
        """Each smooth's `edf`, and the test that it is zero: its `df`, `statistic` and `pvalue`.

        The statistic is F if the dispersion is estimated, and otherwise chi-square.
        """
        from fleetglm.inference.smooth_tests import table

        return table(self._fitted)

    def check_smooths(self) -> pd.DataFrame:
        """Whether each smooth's `k` is large `enough`.

        It is not if the residuals still follow the variable, with a `pvalue` below 0.01, and the
        `edf` is more than half of its `columns`. Then double `k`.
        """
        from fleetglm.inference.smooth_checks import table

        return table(self._fitted)

    def effects(self, name: str) -> pd.DataFrame:
        """The effects of an absorbed or random term, such as "firm" or "origin^year", by level.

        An absorbed term has the columns `estimate`, one for each slope, and `component`. Two
        levels' effects can be compared only within a component. A level that was removed has NaN.

        A random term has `estimate`, its `se` at known fixed coefficients, and the `credibility`:
        the share of the variance that the level's own rows have explained. A slope x adds `x`,
        `x_se` and `x_credibility`.
        """
        from fleetglm.fitted.effects import table

        return table(self._fitted, name)

    @property
    def aliased(self) -> list[str]:
        """The columns that are linear combinations of earlier ones."""
        names = self._spec.schema.names
        columns = sorted({j % len(names) for j in self._point.estimate.aliased})
        return [names[j] for j in columns if j < self._spec.schema.n_reported]

    @property
    def separated(self) -> dict[str, int]:
        """The coefficients with no finite estimate: +1, -1, or 0 where the sign is open."""
        names = self._spec.labels
        return {names[j]: sign for j, sign in sorted(self._point.estimate.separated.items())}

    @property
    def on_boundary(self) -> bool:
        """Whether the maximum lies on the edge of the parameter space, as at a variance of 0."""
        from fleetglm.fitted.random_effects import boundaries

        return self._estimate.on_boundary or any(boundaries(self._fitted))

    @property
    def at_bound(self) -> list[str]:
        """The coefficients that ended at one of their bounds, and so have no standard error."""
        names = self._spec.schema.names
        return [names[position] for position in self._point.estimate.at_bound]

    @property
    def edf(self) -> float:
        """The effective degrees of freedom: the rank, less what a penalty or bounds take."""
        return self._estimate.edf

    @property
    def penalty(self) -> Penalty | None:
        """The penalty that the fit was given, or None."""
        return self._point.estimate.penalty

    @property
    def power_interval(self) -> tuple[float, float] | None:
        """The 95% profile-likelihood interval of a Tweedie power that was estimated, or None."""
        power = self._estimate.outer.get("power")
        return power.interval if power else None

    @property
    def classes(self) -> list[Any]:
        """A multinomial's classes in level order, which is that of the columns of `predict`."""
        if self.family._one_mean or not self.family._outcomes:
            raise AttributeError(f"A fit of the {self.family.name} family has no classes.")
        return list(self.family._outcomes or ())

    @property
    def base(self) -> Any:
        """The class that a multinomial's others are compared with."""
        if not self._spec.copied_predictors:
            raise AttributeError(f"A fit of the {self.family.name} family has no base class.")
        return next(label for label in self.classes if label not in self.family._predictors)

    def _statistics(self) -> Floats:
        errors = self._fitted.covariance.errors()
        return wald.statistics(*map(self._spec.shown, (self._estimate.params, errors)))
