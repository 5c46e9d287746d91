"""The results of a fit, under statsmodels' names and conventions."""

from __future__ import annotations

import math
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from fleetglm.base.arguments import check_choice
from fleetglm.base.arrays import Floats
from fleetglm.fitted import notes
from fleetglm.report.layout import Summary
from fleetglm.statsmodels import families
from fleetglm.statsmodels._base import Model
from fleetglm.statsmodels._data import by_row, unsupported
from fleetglm.statsmodels._engine import Columns
from fleetglm.statsmodels._hypotheses import Contrasts, JointTest, joint_test, restrictions
from fleetglm.statsmodels._prediction import PredictionResults
from fleetglm.statsmodels._sandwich import sandwich

if TYPE_CHECKING:
    from fleetglm.api.fit import Fit


class GLMResults:
    """What `GLM.fit` returns. Results are labelled if the data was, and otherwise arrays."""

    method = "IRLS"

    def __init__(
        self,
        model: Model,
        fit: Fit,
        columns: Columns,
        scale: float | str | None,
        cov_type: str,
        cov_kwds: dict[str, Any],
        use_t: bool,
    ) -> None:
        self.model, self.family, self._fit, self._columns = model, model.family, fit, columns
        self.nobs, self.df_model, self.df_resid = model.nobs, model.df_model, model.df_resid
        self.deviance, self.pearson_chi2 = fit.deviance, fit.pearson_chi2
        self.converged, self.fit_history = fit.converged, {"iteration": fit.n_iter}
        self.cov_type, self.cov_kwds, self.use_t = cov_type, cov_kwds, use_t
        if scale is None:
            scale = "x2" if self.family._own._free_dispersion else 1.0
        if isinstance(scale, str):
            scale = model._per_df(self.pearson_chi2 if scale == "x2" else self.deviance)
        self.scale = scale

        self._params: Floats = np.asarray(fit.params)[columns.places]
        self._withheld = np.isnan(np.asarray(fit.bse)[columns.places])
        # The covariance is root middle root'.
        self._root = columns.root(fit)
        self._middle, self._df = scale * np.eye(self._root.shape[1]), self.df_resid
        if cov_type != "nonrobust":
            self._middle, self._df = sandwich(model, self._eta, self._root, cov_type, cov_kwds)
        self._errors = np.where(self._withheld, np.nan, self._errors_of(self._root))
        self._tests = tests = Contrasts(
            self._params, self._errors, 0.0, self._df if use_t else None
        )
        self.params, self.bse, self.tvalues, self.pvalues = (
            model._by_coefficient(values.copy())
            for values in (self._params, self._errors, tests.tvalue, tests.pvalue)
        )

    def cov_params(self) -> Any:
        """The covariance of the coefficients, of the `cov_type` asked for."""
        return self._labelled_matrix(self._root @ self._middle @ self._root.T)

    @property
    def normalized_cov_params(self) -> Any:
        """The model's covariance at scale 1."""
        return self._labelled_matrix(self._root @ self._root.T)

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
        precisions = self.model.var_weights * self.model.n_trials
        return self._residuals_over(np.sqrt(self.family.variance(self.mu)), np.sqrt(precisions))

    @property
    def resid_working(self) -> Any:
        """The response residuals on the scale of the link, times the trials."""
        slopes = self.family.link.inverse_deriv(self._eta)
        return self._residuals_over(slopes, np.square(self.model.n_trials))

    @property
    def resid_deviance(self) -> Any:
        """Deviance residuals, with the variance weights and without the frequencies."""
        model = self.model
        units = self.family._own.unit_deviance(model.endog, self.mu)
        sizes = np.sqrt(np.maximum(units, 0) * model.var_weights * model.n_trials)
        return self._by_row(np.sign(model.endog - self.mu) * sizes)

    @property
    def resid_anscombe_unscaled(self) -> Any:
        """Anscombe's residuals at scale 1."""
        model, family = self.model, self.family
        gaps = family._anscombe(model.endog) - family._anscombe(self.mu)
        gaps *= np.sqrt(model.var_weights * model.n_trials)
        spread = family.variance(self.mu) ** (1 / 6)
        return self._by_row(np.divide(gaps, spread, out=np.zeros_like(gaps), where=gaps != 0))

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

    @cached_property
    def llnull(self) -> float:
        """The log-likelihood of `null`, at this fit's `scale`."""
        return self.model._loglike(self.null, self.scale)

    @property
    def aic(self) -> float:
        """Akaike's criterion. It does not count the scale as a parameter."""
        return 2 * (self.df_model + 1) - 2 * self.llf

    @property
    def bic_llf(self) -> float:
        """Schwarz's criterion, from the likelihood."""
        return math.log(self.model.wnobs) * (self.df_model + 1) - 2 * self.llf

    bic = bic_llf

    @property
    def bic_deviance(self) -> float:
        """Schwarz's criterion, from the deviance."""
        return self.deviance - self.df_resid * math.log(self.model.wnobs)

    def pseudo_rsquared(self, kind: str = "cs") -> float:
        """Cox and Snell's, "cs", or McFadden's, "mcf"."""
        kind = kind.lower()
        if kind.startswith("mcf"):
            return 1 - self.llf / self.llnull
        check_choice("kind", "cs" if kind.startswith("cox") else kind, ("cs", "lr", "mcf"))
        return -math.expm1(2 * (self.llnull - self.llf) / self.nobs)

    def t_test(self, r_matrix: Any, *, use_t: bool | None = None) -> Contrasts:
        """Tests each row of a matrix R, of a pair (R, q), or of text such as "x1 = x2, x3 = 1"."""
        effects, targets, covariance = self._contrasts(r_matrix)
        df = self._df if (self.use_t if use_t is None else use_t) else None
        return Contrasts(effects, np.sqrt(np.diag(covariance)), targets, df)

    def wald_test(
        self, r_matrix: Any, *, use_f: bool | None = None, scalar: bool = True
    ) -> JointTest:
        """Tests the rows of `t_test` jointly: by F under `use_t`, and otherwise by chi-squared."""
        if not scalar:
            raise unsupported("scalar", scalar, "Leave it out.")
        effects, targets, covariance = self._contrasts(r_matrix)
        df = self._df if (self.use_t if use_f is None else use_f) else None
        return joint_test(effects - targets, covariance, df)

    def f_test(self, r_matrix: Any) -> JointTest:
        """`wald_test` by F."""
        return self.wald_test(r_matrix, use_f=True)

    def predict(
        self,
        exog: Any = None,
        transform: bool = True,
        exposure: Any = None,
        offset: Any = None,
        which: str = "mean",
    ) -> Any:
        """The "mean", the "linear" predictor or the variance, "var_unscaled".

        A formula model takes a table, or with `transform=False` its design. New rows have only
        the `exposure` and `offset` given here.
        """
        matrix, index = self.model._new_rows(exog, transform, exposure=exposure, offset=offset)
        eta = self._linear_predictor(matrix, exposure, offset)
        return by_row(self.model._on_scale(eta, which), index)

    def get_prediction(
        self,
        exog: Any = None,
        exposure: Any = None,
        offset: Any = None,
        transform: bool = True,
        which: None = None,
        *,
        row_labels: Any = None,
    ) -> PredictionResults:
        """Means with their standard errors and intervals. The options are those of `predict`."""
        if which is not None:
            raise unsupported("which", which, "Leave it out, for the mean.")
        matrix, index = self.model._new_rows(exog, transform, exposure=exposure, offset=offset)
        eta = self._linear_predictor(matrix, exposure, offset)
        if matrix is None:
            matrix, index = self.model.exog, self.model._index
        errors = np.where(np.isfinite(eta), self._errors_of(matrix @ self._root), np.nan)
        df = self.df_resid if self.use_t else None
        labels = index if row_labels is None else row_labels
        return PredictionResults(self._fit._spec, eta, errors, df, labels)

    def summary(
        self, yname: Any = None, xname: Any = None, title: str | None = None, alpha: float = 0.05
    ) -> Summary:
        """A report that prints as text, and shows as HTML in a notebook."""
        model, letter = self.model, "t" if self.use_t else "z"
        names = model.exog_names if xname is None else xname
        if len(names) != len(self._params):
            raise ValueError(f"xname has {len(names)} names, but needs {len(self._params)}.")
        about = {
            "Dep. Variable": model.endog_names if yname is None else yname,
            "Model Family": type(self.family).__name__,
            "Link Function": type(self.family.link).__name__,
            "Covariance Type": self.cov_type,
            "No. Iterations": self.fit_history["iteration"],
            "No. Observations": self.nobs,
        }
        quality = {
            "Df Residuals": self.df_resid,
            "Df Model": self.df_model,
            "Scale": self.scale,
            "Log-Likelihood": self.llf,
            "Deviance": self.deviance,
            "Pearson chi2": self.pearson_chi2,
        }
        table = np.column_stack(
            [self._params, self._errors, self.tvalues, self.pvalues, self.conf_int(alpha)]
        )
        limits = f"[{alpha / 2:g}", f"{1 - alpha / 2:g}]"
        return Summary(
            alerts=(),
            title="Generalized Linear Model Regression Results" if title is None else title,
            facts=(
                tuple((label, str(value)) for label, value in about.items()),
                tuple((label, f"{value:.8g}") for label, value in quality.items()),
            ),
            header=("", "coef", "std err", letter, f"P>|{letter}|", *limits),
            rows=tuple(
                (str(name), *(f"{value:.4g}" for value in row))
                for name, row in zip(names, table, strict=True)
            ),
            notes=tuple(text for _, text in notes.troubles(self._fit._fitted)),
        )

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

    def _contrasts(self, hypothesis: Any) -> tuple[Floats, Floats, Floats]:
        """Their estimates, their values under the hypothesis, and their covariance."""
        matrix, targets = restrictions(hypothesis, self.model.exog_names)
        whitened = matrix @ self._root
        whitened[matrix[:, self._withheld].any(axis=1)] = np.nan
        effects = (matrix * np.where(matrix != 0, self._params, 0)).sum(axis=1)
        return effects, targets, whitened @ self._middle @ whitened.T

    def _errors_of(self, whitened: Floats) -> Any:
        with np.errstate(invalid="ignore"):  # two-way clusters can give a negative variance
            return np.sqrt((whitened @ self._middle * whitened).sum(axis=1))

    def _labelled_matrix(self, matrix: Floats) -> Any:
        matrix[self._withheld] = matrix[:, self._withheld] = np.nan
        return self.model._by_coefficient(matrix)

    def _residuals_over(self, divisors: Floats, factors: Floats) -> Any:
        gaps = (self.model.endog - self.mu) * factors
        return self._by_row(np.divide(gaps, divisors, out=np.zeros_like(gaps), where=gaps != 0))

    def _by_row(self, values: Floats) -> Any:
        return by_row(values, self.model._index)
