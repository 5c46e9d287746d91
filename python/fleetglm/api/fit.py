"""The result of fitting a model."""

from __future__ import annotations

import os
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Literal, get_args

import numpy as np

from fleetglm import _core
from fleetglm.api.quantities import Quantities
from fleetglm.base.arguments import check_choice, positive_count
from fleetglm.errors import DataError
from fleetglm.fitted import wald
from fleetglm.fitted.estimate import Floats
from fleetglm.fitted.scalars import ResidualKind
from fleetglm.prediction import predictor as prediction
from fleetglm.prediction.predictor import Unseen

if TYPE_CHECKING:
    import pandas as pd

    from fleetglm.inference.hypotheses import WaldTest
    from fleetglm.inference.quality import R2Kind
    from fleetglm.plots import FitPlots
    from fleetglm.report.summary import Summary


class Fit(Quantities):
    """A fitted model, as `GLM.fit` returns it. It cannot be changed: every result is a copy.

    A formula model's results are labelled pandas objects, and an array model's are ndarrays.

    `llf`, `aic`, `bic`, `null_deviance`, fitted values and residuals read the data again on first
    use, and raise DataError if it has changed. A pickled fit leaves the data out, and so has no
    fitted values or residuals.
    """

    __slots__ = ("__weakref__",)

    @property
    def edf(self) -> float:
        """The effective degrees of freedom: the rank, less what a penalty or bounds take."""
        return self._estimate.edf

    @property
    def penalty(self) -> Any:
        """The penalty that the fit was given, or None."""
        return self._estimate.penalty

    @property
    def power_interval(self) -> tuple[float, float] | None:
        """The 95% profile-likelihood interval of a Tweedie power that was estimated, or None."""
        return self._estimate.power_interval

    def refit(self) -> Fit:
        """The unpenalised fit of the coefficients that the penalty selected."""
        from fleetglm.penalized import refit

        return refit(self)

    def conf_int(
        self,
        *,
        level: float = 0.95,
        method: Literal["wald", "profile"] = "wald",
        names: str | Sequence[str] | None = None,
    ) -> Any:
        """Confidence limits, in the columns `lower` and `upper`, for all coefficients or `names`.

        "profile" refits the model about ten times for each coefficient.
        """
        from fleetglm.inference.profile import confidence_limits

        return confidence_limits(self, level, method, names)

    @property
    def fittedvalues(self) -> Any:
        """The mean of each input row, NaN where it was dropped."""
        return self._spec.by_row(self.predict(), self._deferred.index)

    def residuals(
        self, kind: ResidualKind | Literal["quantile"] = "deviance", *, seed: Any = None
    ) -> Any:
        """The "response", "pearson", "deviance", "working" or "quantile" residual of each row.

        Quantile residuals of a discrete response are randomised, from `seed`.
        """
        check_choice("kind", kind, (*get_args(ResidualKind), "quantile"))
        if kind == "quantile":
            from fleetglm.inference.diagnostics import quantile_residuals

            values = quantile_residuals(self, seed)
        else:
            values = self._deferred.residuals(kind).copy()
        return self._spec.by_row(values, self._deferred.index)

    def summary(self, *, max_rows: int | None = 200) -> Summary:
        """A report that prints as text, and shows as HTML in a notebook.

        Past `max_rows` coefficients, long terms are cut short. None shows them all.
        """
        from fleetglm.report.summary import summarise

        return summarise(self, None if max_rows is None else positive_count("max_rows", max_rows))

    def table(self, *, exponentiate: bool = False, level: float = 0.95) -> pd.DataFrame:
        """A row per coefficient: `estimate`, `se`, `statistic`, `pvalue`, `lower` and `upper`.

        `exponentiate` gives odds or rate ratios, with `se` by the delta method. The test is the
        same either way.
        """
        import pandas as pd

        from fleetglm.inference.profile import usual_limits

        params, errors = self._estimate.params, self._covariance.errors()
        limits, statistics = usual_limits(self, level, range(len(params))), self._statistics()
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
        output: str | os.PathLike[str] | None = None,
    ) -> Any:
        """One prediction for each row, NaN where the row misses a value.

        Args:
            data: New rows, in the form the model was given. The default is the fitted rows.
            scale: "response" for the mean, or "link" for the linear predictor.
            unseen: For a level that the fit never saw, "raise" DataError, give "nan", or score it
                as the "reference" level.
            offset: A column name, an array or one number. The default is the column that the
                model named; if the model was given an array, this is required.
            exposure: Likewise.
            output: A file to write the predictions to, chunk by chunk.
        """
        if output is not None or _is_chunked(data):
            return prediction.predict_chunks(
                self, data, output, scale=scale, unseen=unseen, offset=offset, exposure=exposure
            )
        rows = self._new_rows(data, scale, unseen, offset, exposure)
        if rows is not None:
            return rows.eta if scale == "link" else prediction.means(self._spec, rows)
        eta = self._deferred.linear_predictor()
        return eta.copy() if scale == "link" else np.asarray(self.link.mean(eta))

    def predict_interval(
        self,
        data: Any = None,
        *,
        kind: Literal["confidence", "prediction"] = "confidence",
        level: float = 0.95,
        scale: Literal["response", "link"] = "response",
        unseen: Unseen = "raise",
        offset: Any = None,
        exposure: Any = None,
        weights: Any = None,
        trials: Any = None,
    ) -> pd.DataFrame:
        """Intervals for each row, in the columns `mean`, `se`, `lower` and `upper`.

        A "confidence" interval is for the mean: it is found on the link scale and carried back.
        A "prediction" interval is for a new observation, at its `weights` or binomial `trials`,
        which are given as `offset` is. The other options are those of `predict`.
        """
        import pandas as pd

        check_choice("kind", kind, ("confidence", "prediction"))
        if kind == "prediction" and scale == "link":
            raise ValueError('A new observation has no link scale: use kind="confidence".')
        if kind == "confidence" and (weights is not None or trials is not None):
            raise ValueError('weights= and trials= belong to kind="prediction".')
        critical = wald.critical_value(self._estimate, level)
        if _is_chunked(data):
            if kind == "prediction":
                raise DataError(
                    'kind="prediction" needs the rows in memory. Load the data as one frame, or '
                    'use kind="confidence".'
                )
            options = {"scale": scale, "unseen": unseen, "offset": offset, "exposure": exposure}
            table: pd.DataFrame = prediction.predict_chunks(self, data, level=level, **options)
            return table
        rows = self._new_rows(data, scale, unseen, offset, exposure)
        if rows is None:
            eta, index = self.predict(scale="link"), self._deferred.index
            errors = self._deferred.on_rows(self._predictor_errors)
        else:
            eta, index, errors = rows.eta, rows.row_labels, self._predictor_errors(rows.block)
        errors = prediction.off_the_edge(self._spec, self._estimate, eta, errors)
        columns = prediction.link_interval(eta, errors, critical)
        if scale == "response":
            mean = self.predict() if rows is None else prediction.means(self._spec, rows)
            columns = prediction.response_interval(self._spec, mean, columns)
        if kind == "prediction":
            from fleetglm.inference.observations import prediction_limits

            columns |= prediction_limits(self, data, eta, errors, level, weights, trials)
        return pd.DataFrame(columns, index=None if index is None else index.copy())

    def simulate(
        self,
        data: Any = None,
        *,
        draws: int = 1,
        seed: Any = None,
        unseen: Unseen = "raise",
        offset: Any = None,
        exposure: Any = None,
        weights: Any = None,
        trials: Any = None,
    ) -> Any:
        """Responses drawn from the fitted model, in a column for each of the `draws`.

        The other options are those of `predict_interval`.
        """
        from fleetglm.inference.observations import simulate

        rows = self._new_rows(data, "response", unseen, offset, exposure)
        return simulate(self, data, rows, draws, seed, weights, trials)

    def anova(self) -> pd.DataFrame:
        """The `deviance` that each term removes when added in turn, with its `df` and `pvalue`."""
        from fleetglm.inference.anova import sequential

        return sequential(self)

    def drop1(self, terms: str | Sequence[str] | None = None) -> pd.DataFrame:
        """The `deviance` that leaving out each term adds, with its `df` and `pvalue`.

        The default is every term that no interaction contains.
        """
        from fleetglm.inference.anova import drop_each

        return drop_each(self, terms)

    def wald_test(self, hypothesis: Any, *, value: Any = None) -> WaldTest:
        """One joint test, with the covariance in use.

        Args:
            hypothesis: A term such as "region", equations such as "x1 = 2 * x2, x3 = 1", a list
                of these, or a matrix with a column for each coefficient.
            value: What a matrix times the coefficients is held to be. The default is zero.
        """
        from fleetglm.inference.hypotheses import wald_test

        return wald_test(self, hypothesis, value)

    def influence(self) -> pd.DataFrame:
        """Each row's `leverage`, `cooks_distance`, `std_deviance` and `std_pearson` residual."""
        from fleetglm.inference.diagnostics import influence

        return influence(self)

    def overdispersion_test(self) -> pd.DataFrame:
        """One-sided tests of whether counts vary more than the family allows."""
        from fleetglm.inference.quality import overdispersion

        return overdispersion(self)

    def goodness_of_fit(self, *, groups: int = 10) -> pd.DataFrame:
        """The deviance and Pearson tests, or Hosmer and Lemeshow's in `groups` for binary rows."""
        from fleetglm.inference.quality import goodness_of_fit

        return goodness_of_fit(self, groups)

    def pseudo_r2(self, kind: R2Kind = "deviance") -> float:
        """The share of the "deviance" explained, or "mcfadden", "cox_snell" or "nagelkerke"."""
        from fleetglm.inference.quality import pseudo_r2

        return pseudo_r2(self, kind)

    def marginal_effects(
        self, variables: str | Sequence[str] | None = None, *, level: float = 0.95
    ) -> pd.DataFrame:
        """Each variable's average effect on the mean, in the columns of `table`.

        That is a slope for a number, and for a level the difference from the reference.
        """
        from fleetglm.inference.margins import marginal_effects

        return marginal_effects(self, variables, level)

    def relativities(self, *, level: float = 0.95) -> pd.DataFrame:
        """A rating table: each `term` and `level`, its `relativity`, limits and `exposure`."""
        from fleetglm.inference.rating import relativities

        return relativities(self, level)

    @property
    def plot(self) -> FitPlots:
        """The plots of this fit. They need matplotlib."""
        from fleetglm.plots import FitPlots

        return FitPlots(self)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the fit, without its data, to a file that `fleetglm.load` reads."""
        from fleetglm.storage import save_fit

        save_fit(self, path)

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


def _is_chunked(data: object) -> bool:
    if data is None or isinstance(data, np.ndarray):
        return False
    from fleetglm.data.sources import as_source

    return as_source(data) is not None
