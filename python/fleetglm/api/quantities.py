"""The numbers that describe a fit."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any, Self

from fleetglm import _core
from fleetglm.families import Family
from fleetglm.fitted import wald
from fleetglm.fitted.covariance import Covariance
from fleetglm.fitted.estimate import Estimate, Floats
from fleetglm.fitted.scalars import Deferred
from fleetglm.links import Link
from fleetglm.prediction.spec import Spec


class Quantities:
    """The estimates, their quality and what happened in the fit. `Fit` adds their uses."""

    __slots__ = (
        "_arguments",
        "_covariance",
        "_deferred",
        "_estimate",
        "_model_covariance",
        "_solution",
        "_spec",
    )

    def __init__(
        self,
        spec: Spec,
        estimate: Estimate,
        covariance: Covariance,
        deferred: Deferred,
        model_covariance: Covariance | None = None,
    ) -> None:
        self._spec = spec
        self._solution: _core.Solution | None = None
        self._arguments: tuple[Any, ...] = ()
        self._estimate = estimate
        self._covariance = covariance
        self._deferred = deferred
        # Leverage and profiles need this one even where a robust one is in use. Both need rows too,
        # so it is never stored.
        self._model_covariance = covariance if model_covariance is None else model_covariance

    @classmethod
    def _on_demand(cls, spec: Spec, solution: _core.Solution, arguments: tuple[Any, ...]) -> Self:
        """A fit that calls for no warning, and is assembled from `arguments` on first use.

        That takes a third as long as a tiny fit, whose caller often reads only the estimates.
        """
        fit = cls.__new__(cls)
        fit._spec, fit._solution, fit._arguments = spec, solution, arguments
        return fit

    if not TYPE_CHECKING:  # where it would hide misspelt attributes

        def __getattr__(self, name: str) -> Any:
            if name not in ("_estimate", "_covariance", "_model_covariance", "_deferred"):
                return object.__getattribute__(self, name)
            from fleetglm.estimation.assemble import assemble

            whole = assemble(*self._arguments)
            self._estimate, self._deferred = whole._estimate, whole._deferred
            self._covariance = self._model_covariance = whole._covariance
            return getattr(whole, name)

    @property
    def names(self) -> list[str]:
        """The names of the coefficients."""
        return list(self._spec.schema.names)

    @property
    def params(self) -> Any:
        """The coefficients: NaN if aliased, and infinite (NaN for an open sign) if separated."""
        return self._spec.by_coefficient((self._solution or self._estimate).params.copy())

    @property
    def bse(self) -> Any:
        """Standard errors, from the expected information or the robust covariance asked for.

        They are NaN under a lasso or any other penalty that selects.
        """
        if self._solution and not self._spec.family._free_dispersion:
            return self._spec.by_coefficient(self._solution.unit_errors.copy())
        return self._spec.by_coefficient(self._covariance.errors())

    @property
    def tvalues(self) -> Any:
        """Each coefficient over its standard error."""
        return self._spec.by_coefficient(self._statistics())

    @property
    def pvalues(self) -> Any:
        """Two-sided: from Student's t if the dispersion is estimated, and otherwise the normal."""
        return self._spec.by_coefficient(wald.pvalues(self._estimate, self._statistics()))

    def cov_params(self) -> Any:
        """The covariance matrix of the coefficients, formed on request."""
        return self._spec.by_coefficient(self._covariance.matrix(self._estimate))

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
        return self._estimate.deviance

    @property
    def null_deviance(self) -> float:
        """The deviance with the offset and the intercept alone, where the model has them."""
        return self._deferred.null_deviance()

    @property
    def pearson_chi2(self) -> float:
        """The sum of the squared Pearson residuals."""
        return self._estimate.pearson_chi2

    @property
    def llf(self) -> float:
        """The log-likelihood, as R's logLik gives it. NaN for a quasi family."""
        return self._deferred.llf()

    @property
    def aic(self) -> float:
        """Akaike's criterion. It counts an estimated dispersion, theta or power as a parameter."""
        return 2 * self._n_parameters() - 2 * self.llf

    @property
    def bic(self) -> float:
        """Schwarz's criterion, with `nobs` as the sample size."""
        return math.log(self.nobs) * self._n_parameters() - 2 * self.llf

    @property
    def nobs(self) -> float:
        """The number of rows of positive weight, or the sum of their `freq_weights`."""
        return self._estimate.nobs

    @property
    def df_model(self) -> float:
        """The rank of the design (`edf`, under a penalty or bounds), less the intercept."""
        return self._estimate.edf - self._spec.schema.intercept

    @property
    def df_resid(self) -> float:
        """`nobs` less the rank of the design (`edf`, under a penalty or bounds)."""
        return self._estimate.df_resid

    @property
    def converged(self) -> bool:
        """Whether the solver reached the maximum."""
        return self._estimate.converged

    @property
    def n_iter(self) -> int:
        """How many iterations the solver took."""
        return self._estimate.n_iter

    @property
    def n_dropped(self) -> int:
        """How many rows were left out for missing values."""
        return self._estimate.n_dropped

    @property
    def aliased(self) -> list[str]:
        """The columns that are linear combinations of earlier ones."""
        names = self._spec.schema.names
        return [names[position] for position in self._estimate.aliased]

    @property
    def separated(self) -> dict[str, int]:
        """The coefficients with no finite estimate: +1, -1, or 0 where the sign is open."""
        names = self._spec.schema.names
        return {names[j]: sign for j, sign in sorted(self._estimate.separated.items())}

    @property
    def on_boundary(self) -> bool:
        """Whether the maximum lies on the edge of the parameter space."""
        return self._estimate.on_boundary

    @property
    def at_bound(self) -> list[str]:
        """The coefficients that ended at one of their bounds, and so have no standard error."""
        names = self._spec.schema.names
        return [names[position] for position in self._estimate.at_bound]

    def _statistics(self) -> Floats:
        return wald.statistics(self._estimate.params, self._covariance.errors())

    def _n_parameters(self) -> float:
        estimate = self._estimate
        has_power = estimate.power_interval is not None or estimate.power_error is not None
        shapes = (estimate.theta_error is not None) + has_power
        return estimate.edf + self.family._free_dispersion + shapes
