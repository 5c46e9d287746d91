"""The numbers that describe a fit, under statsmodels' names and conventions."""

from __future__ import annotations

import copy
import math
from functools import cached_property
from typing import Any, NamedTuple, Self

import numpy as np
import pandas as pd

from fleetglm.api.fit import Fit
from fleetglm.base.arguments import check_choice, positive_number
from fleetglm.base.arrays import Floats
from fleetglm.inference.observed import with_observed_information
from fleetglm.statsmodels import families
from fleetglm.statsmodels._base import Model
from fleetglm.statsmodels._covariance import robust, scaled
from fleetglm.statsmodels._data import by_row
from fleetglm.statsmodels._engine import Columns
from fleetglm.statsmodels._estimates import Estimates


class Request(NamedTuple):
    """What `fit` was asked for. `observed` is the kind of information in the covariance."""

    method: str
    scale: float | str | None
    cov_type: str
    cov_kwds: dict[str, Any]
    observed: bool
    use_t: bool


class Quantities:
    """`_fit` has the covariance in use, and `_df` is that of t tests."""

    def __init__(self, model: Model, fit: Fit, columns: Columns, request: Request) -> None:
        self.model, self.family, self._fit, self._columns = model, model.family, fit, columns
        self.nobs, self.df_model, self.df_resid = model.nobs, model.df_model, model.df_resid
        self.deviance, self.pearson_chi2 = fit.deviance, fit.pearson_chi2
        self.converged, self.fit_history = fit.converged, {"iteration": fit.n_iter}
        self.mle_retvals = {"converged": fit.converged, "iterations": fit.n_iter}
        self.method, scale, self.cov_type, self.cov_kwds, observed, self.use_t = request
        if scale is None:
            scale = "x2" if self.family._own._free_dispersion else 1.0
        if isinstance(scale, str):
            scale = model._per_df(self.pearson_chi2 if scale == "x2" else self.deviance)
        self.scale: float = np.float64(scale)

        if self.cov_type == "nonrobust":
            fitted, self._df = scaled(fit._fitted, scale), self.df_resid
        else:
            fitted, self._df = robust(model, fit, self.cov_type, self.cov_kwds)
        if observed and fit.link != self.family._own.canonical_link:
            rows = model._row_derivatives(self._eta)
            fitted = with_observed_information(fitted, model.exog[:, columns.order], rows)
        self._fit, self._model_covariance = Fit(fitted), fitted.model_covariance
        params, errors = (
            x[columns.places] for x in (fitted.estimate.params, fitted.covariance.errors())
        )
        self._tests = tests = Estimates(params, errors, self._df if self.use_t else None)
        self.params, self.bse, self.tvalues, self.pvalues = (
            model._by_coefficient(values.copy())
            for values in (params, errors, tests.tvalues, tests.pvalues)
        )

    def __setstate__(self, state: dict[str, Any]) -> None:
        """A pickled `Fit` keeps only the covariance in use, and leverage needs the model's."""
        vars(self).update(state)
        self._fit = Fit(self._fit._fitted._replace(model_covariance=self._model_covariance))

    def cov_params(self) -> Any:
        """The covariance of the coefficients, of the `cov_type` asked for."""
        return self.model._by_coefficient(self._columns.square(self._fit.cov_params()))

    @property
    def normalized_cov_params(self) -> Any:
        """The model's covariance at scale 1."""
        fitted = self._fit._fitted
        own = fitted.model_covariance if fitted.is_robust else fitted.covariance
        matrix = own._replace(scale=1.0).matrix(fitted.coefficients.origin)
        return self.model._by_coefficient(self._columns.square(matrix))

    def conf_int(self, alpha: float = 0.05) -> Any:
        """Wald limits, in the columns 0 and 1."""
        limits = self._tests.conf_int(alpha)
        return limits if self.model._index is None else pd.DataFrame(limits, self.model.exog_names)

    @cached_property
    def mu(self) -> Any:
        """The mean of each row, as an array."""
        return self.family.fitted(self._eta)

    @property
    def fittedvalues(self) -> Any:
        """The mean of each row."""
        return self._by_row(self.mu.copy())

    @property
    def resid_response(self) -> Any:
        """The response less its mean: in successes, for a response of two columns."""
        return self._by_row(self.model.n_trials * (self.model.endog - self.mu))

    @property
    def resid_pearson(self) -> Any:
        """Pearson residuals, with the variance weights and without the frequencies."""
        spread = np.sqrt(self.family.variance(self.mu))
        return self._residuals_over(spread, np.sqrt(self.model._precisions))

    @property
    def resid_working(self) -> Any:
        """The response residuals on the scale of the link, times the trials."""
        slopes = self.family.link.inverse_deriv(self._eta)
        return self._residuals_over(slopes, np.square(self.model.n_trials))

    @property
    def resid_deviance(self) -> Any:
        """Deviance residuals, with the variance weights and without the frequencies."""
        model = self.model
        return self._by_row(self.family._resid_dev(model.endog, self.mu, model._precisions))

    @property
    def resid_anscombe_unscaled(self) -> Any:
        """Anscombe's residuals at scale 1."""
        model = self.model
        return self._by_row(self.family._resid_anscombe(model.endog, self.mu, model._precisions))

    @property
    def resid_anscombe(self) -> Any:
        """Anscombe's residuals, over the root of `scale`."""
        return self.resid_anscombe_unscaled / math.sqrt(self.scale)

    resid_anscombe_scaled = resid_anscombe

    @cached_property
    def null(self) -> Any:
        """The means under a constant and the offset alone."""
        return self._null_fit.predict()

    @property
    def null_deviance(self) -> float:
        """The deviance of `null`."""
        return self._null_fit.deviance

    @cached_property
    def llf(self) -> float:
        """The log-likelihood at `scale`. A linear Gaussian model's is at its own best scale."""
        model = self.model
        linear = isinstance(self.family, families.Gaussian)
        linear = linear and self._fit.link.name == "identity"
        return model._loglike(self.mu, self.deviance / model.wnobs if linear else self.scale)

    def llf_scaled(self, scale: float | None = None) -> float:
        """The log-likelihood at another scale."""
        return self.llf if scale is None else self.model._loglike(self.mu, scale)

    @cached_property
    def llnull(self) -> float:
        """The log-likelihood of `null`, at this fit's `scale`."""
        return self.model._loglike(self.null, self.scale)

    @property
    def aic(self) -> float:
        """Akaike's criterion. It does not count the scale as a parameter."""
        return self.info_criteria("aic")

    @property
    def bic_llf(self) -> float:
        """Schwarz's criterion, from the likelihood."""
        return self.info_criteria("bic")

    bic = bic_llf

    @property
    def bic_deviance(self) -> float:
        """Schwarz's criterion, from the deviance."""
        return self.deviance - self.df_resid * math.log(self.model.wnobs)

    def info_criteria(self, crit: str, scale: float | None = None, dk_params: int = 0) -> float:
        """The "aic", the "bic" or, at a `scale`, the "qaic", with `dk_params` more parameters."""
        crit, count = crit.lower(), self.df_model + 1 + dk_params
        check_choice("crit", crit, ("aic", "bic", "qaic"))
        if crit != "qaic":
            return (2 if crit == "aic" else math.log(self.model.wnobs)) * count - 2 * self.llf
        if self.family._own._free_dispersion:
            raise ValueError(
                '"qaic" is for the binomial, Poisson and negative binomial. Use "aic".'
            )
        return 2 * count - 2 * self.llf_scaled(1.0) / positive_number("scale", scale)

    def pseudo_rsquared(self, kind: str = "cs") -> float:
        """Cox and Snell's, "cs", or McFadden's, "mcf"."""
        kind = kind.lower()
        if kind.startswith("mcf"):
            return 1 - self.llf / self.llnull
        check_choice("kind", "cs" if kind.startswith("cox") else kind, ("cs", "lr", "mcf"))
        with np.errstate(over="ignore"):  # with no constant, the null model can be far better
            return -float(np.expm1(2 * (self.llnull - self.llf) / self.nobs))

    @property
    def _results(self) -> Self:
        """The same without labels. It is private there too, but statsmodels' examples use it."""
        plain = copy.copy(self)
        plain.model = copy.copy(self.model)
        plain.model._index = None
        for name in ("params", "bse", "tvalues", "pvalues"):
            setattr(plain, name, np.asarray(getattr(self, name)))
        return plain

    @cached_property
    def _eta(self) -> Floats:
        return self._linear_predictor(None, None, None)

    @cached_property
    def _null_fit(self) -> Fit:
        ones = np.ones((self.nobs, 1))
        return Columns(ones).model(self.model, ones).fit(dispersion=1.0)

    def _linear_predictor(self, matrix: Floats | None, exposure: Any, offset: Any) -> Floats:
        exog = self.model.exog if matrix is None else matrix
        eta = self._columns.linear_predictor(self._fit, exog)
        return np.asarray(self.model._with_offset(eta, matrix, exposure, offset))

    def _residuals_over(self, divisors: Floats, factors: Floats) -> Any:
        gaps = (self.model.endog - self.mu) * factors
        return self._by_row(np.divide(gaps, divisors, out=np.zeros_like(gaps), where=gaps != 0))

    def _by_row(self, values: Floats) -> Any:
        return by_row(values, self.model._index)
