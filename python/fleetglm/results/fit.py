"""The result of fitting a model."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any, Literal, get_args

import numpy as np

from fleetglm import _core
from fleetglm._options import check_choice, positive_count
from fleetglm._spec import Spec
from fleetglm.families import Family
from fleetglm.links import Link
from fleetglm.results import prediction, wald
from fleetglm.results.covariance import Covariance
from fleetglm.results.deferred import Deferred, ResidualKind
from fleetglm.results.estimate import Estimate, Floats
from fleetglm.results.prediction import Unseen

if TYPE_CHECKING:
    import pandas as pd

    from fleetglm.results.summary import Summary


class Fit:
    """A fitted model, as `GLM.fit` returns it. It cannot be changed: every result is a copy.

    A formula model's results are labelled pandas objects, and an array model's are ndarrays.

    `llf`, `aic`, `bic`, `null_deviance`, fitted values and residuals read the data again on first
    use, and raise DataError if it has changed. A pickled fit leaves the data out, and so has no
    fitted values or residuals.
    """

    __slots__ = ("__weakref__", "_covariance", "_deferred", "_estimate", "_spec")

    def __init__(
        self, spec: Spec, estimate: Estimate, covariance: Covariance, deferred: Deferred
    ) -> None:
        self._spec = spec
        self._estimate = estimate
        self._covariance = covariance
        self._deferred = deferred

    @property
    def names(self) -> list[str]:
        """The names of the coefficients."""
        return list(self._spec.schema.names)

    @property
    def params(self) -> Any:
        """The coefficients: NaN if aliased, and infinite (NaN for an open sign) if separated."""
        return self._spec.by_coefficient(self._estimate.params.copy())

    @property
    def bse(self) -> Any:
        """Standard errors, from the expected information."""
        return self._spec.by_coefficient(self._covariance.errors())

    @property
    def tvalues(self) -> Any:
        """Each coefficient over its standard error."""
        return self._spec.by_coefficient(self._statistics())

    @property
    def pvalues(self) -> Any:
        """Two-sided: from Student's t if the dispersion is estimated, and otherwise the normal."""
        return self._spec.by_coefficient(wald.pvalues(self._estimate, self._statistics()))

    def conf_int(self, *, level: float = 0.95, method: Literal["wald"] = "wald") -> Any:
        """Confidence limits for the coefficients, in the columns `lower` and `upper`."""
        check_choice("method", method, ("wald",))
        limits = wald.limits(self._estimate, self._covariance.errors(), level)
        return self._spec.by_coefficient(limits, ["lower", "upper"])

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
        """Akaike's criterion. It counts an estimated dispersion or theta as a parameter."""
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
    def df_model(self) -> int:
        """The rank of the design, less the intercept."""
        return self._estimate.rank - self._spec.schema.intercept

    @property
    def df_resid(self) -> float:
        """`nobs` less the rank of the design."""
        return self._estimate.df_resid

    @property
    def fittedvalues(self) -> Any:
        """The mean of each input row, NaN where it was dropped."""
        return self._spec.by_row(self.predict(), self._deferred.index)

    def residuals(self, kind: ResidualKind = "deviance") -> Any:
        """The "response", "pearson", "deviance" or "working" residual of each input row."""
        check_choice("kind", kind, get_args(ResidualKind))
        return self._spec.by_row(self._deferred.residuals(kind).copy(), self._deferred.index)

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

    def summary(self, *, max_rows: int | None = 200) -> Summary:
        """A report that prints as text, and shows as HTML in a notebook.

        Past `max_rows` coefficients, long terms are cut short. None shows them all.
        """
        from fleetglm.results.summary import summarise

        return summarise(self, None if max_rows is None else positive_count("max_rows", max_rows))

    def table(self, *, exponentiate: bool = False, level: float = 0.95) -> pd.DataFrame:
        """A row per coefficient: `estimate`, `se`, `statistic`, `pvalue`, `lower` and `upper`.

        `exponentiate` gives odds or rate ratios, with `se` by the delta method. The test is the
        same either way.
        """
        import pandas as pd

        params, errors = self._estimate.params, self._covariance.errors()
        limits, statistics = wald.limits(self._estimate, errors, level), self._statistics()
        if exponentiate:
            with np.errstate(over="ignore", invalid="ignore"):
                params, limits = np.exp(params), np.exp(limits)
                errors *= params
        columns = {
            "estimate": params.copy(),
            "se": errors,
            "statistic": statistics,
            "pvalue": wald.pvalues(self._estimate, statistics),
            "lower": limits[:, 0],
            "upper": limits[:, 1],
        }
        return pd.DataFrame(columns, index=self.names)

    def predict(
        self,
        data: Any = None,
        *,
        scale: Literal["response", "link"] = "response",
        unseen: Unseen = "raise",
        offset: Any = None,
        exposure: Any = None,
    ) -> Floats:
        """One prediction for each row, NaN where the row misses a value.

        Args:
            data: New rows, in the form the model was given. The default is the fitted rows.
            scale: "response" for the mean, or "link" for the linear predictor.
            unseen: For a level that the fit never saw, "raise" DataError, give "nan", or score it
                as the "reference" level.
            offset: A column name, an array or one number. The default is the column that the
                model named; if the model was given an array, this is required.
            exposure: Likewise.
        """
        rows = self._new_rows(data, scale, unseen, offset, exposure)
        if rows is not None:
            return rows.eta if scale == "link" else prediction.means(self._spec, rows)
        eta = self._deferred.linear_predictor()
        return eta.copy() if scale == "link" else np.asarray(self.link.mean(eta))

    def predict_interval(
        self,
        data: Any = None,
        *,
        kind: Literal["confidence"] = "confidence",
        level: float = 0.95,
        scale: Literal["response", "link"] = "response",
        unseen: Unseen = "raise",
        offset: Any = None,
        exposure: Any = None,
    ) -> pd.DataFrame:
        """Confidence intervals for the mean, in the columns `mean`, `se`, `lower` and `upper`.

        The limits are found on the link scale and carried back, and stay within the family's
        range. The other options are those of `predict`.
        """
        import pandas as pd

        check_choice("kind", kind, ("confidence",))
        critical = wald.critical_value(self._estimate, level)
        rows = self._new_rows(data, scale, unseen, offset, exposure)
        if rows is None:
            eta, index = self.predict(scale="link"), self._deferred.index
            errors = self._deferred.on_rows(self._predictor_errors)
        else:
            eta, index, errors = rows.eta, rows.row_labels, self._predictor_errors(rows.block)
        columns = prediction.link_interval(eta, errors, critical)
        if scale == "response":
            mean = self.predict() if rows is None else prediction.means(self._spec, rows)
            columns = prediction.response_interval(self._spec, mean, columns)
        return pd.DataFrame(columns, index=None if index is None else index.copy())

    def __repr__(self) -> str:
        stated = f"{self._spec.formula!r}, " if self._spec.formula else ""
        return (
            f"<Fit: {stated}{self.family._label()} family, {self.link._label()} link, "
            f"deviance {self.deviance:.8g}{'' if self.converged else ', not converged'}>"
        )

    def __reduce__(self) -> tuple[Any, ...]:
        return Fit, (self._spec, self._estimate, self._covariance, self._deferred)

    def __copy__(self) -> Fit:
        return self

    def __deepcopy__(self, memo: object) -> Fit:
        return self

    def _statistics(self) -> Floats:
        return wald.statistics(self._estimate.params, self._covariance.errors())

    def _n_parameters(self) -> int:
        estimate = self._estimate
        return estimate.rank + self.family._free_dispersion + (estimate.theta_error is not None)

    def _predictor_errors(self, block: _core.Block) -> Floats:
        at = self._estimate.predictor()
        return self._covariance.predictor_errors(block, at, self._deferred.threads)

    def _new_rows(
        self, data: Any, scale: str, unseen: Unseen, offset: Any, exposure: Any
    ) -> prediction.NewRows | None:
        """None stands for the fitted rows."""
        check_choice("scale", scale, ("response", "link"))
        check_choice("unseen", unseen, get_args(Unseen))
        if data is None:
            if offset is not None or exposure is not None:
                raise ValueError("offset= and exposure= belong to new rows: pass the data too.")
            return None
        given = {"offset": offset, "exposure": exposure}
        threads = self._deferred.threads
        return prediction.new_rows(self._spec, self._estimate, data, unseen, given, threads)
