"""The result of fitting a model."""

from __future__ import annotations

import os
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Literal, Self, cast

import numpy as np
from numpy.typing import NDArray

from fleetglm.api.estimands import Estimands
from fleetglm.api.predicting import File, Keep, Predicting, refuse_for_fitted_rows
from fleetglm.api.rating import Rating
from fleetglm.api.sql import Sql
from fleetglm.api.testing import Tests
from fleetglm.base.arguments import check_choice, check_flag, positive_count
from fleetglm.base.arrays import Floats
from fleetglm.design.schema import Unseen
from fleetglm.errors import DataError
from fleetglm.fitted import per_row, product, scalars, wald
from fleetglm.fitted.needs import require
from fleetglm.fitted.per_row import ResidualKind
from fleetglm.fitted.state import Fitted
from fleetglm.prediction.scorer import Linear, Scorer

if TYPE_CHECKING:
    import pandas as pd

    from fleetglm.inference.quality import R2Kind
    from fleetglm.plots import FitPlots
    from fleetglm.prediction.spec import WithLabels
    from fleetglm.report.layout import Summary


class Fit(Tests, Estimands, Predicting, Rating, Sql):
    """A fitted model, as `GLM.fit` returns it. It cannot be changed: every result is a copy.

    A formula model's results are labelled pandas objects, and an array model's are ndarrays. A
    multinomial's coefficients have a column for each class but the base or, where each has a row to
    itself, are labelled "class:name".

    `llf`, `aic`, `bic`, `null_deviance`, fitted values and residuals read the data again on first
    use, and raise DataError if they can no longer be found. A pickled fit leaves the data out.
    """

    __slots__ = ("__weakref__",)

    def refit(self) -> Fit:
        """The unpenalised fit of the coefficients that the penalty selected."""
        from fleetglm.estimation.relaxed import without_penalty

        return Fit(without_penalty(self._fitted))

    def conf_int(
        self,
        *,
        level: float = 0.95,
        method: Literal["wald", "profile"] = "wald",
        names: str | Sequence[str] | None = None,
    ) -> pd.DataFrame | Floats:
        """Confidence limits, in the columns `lower` and `upper`, for all coefficients or `names`.

        "profile" refits the model about ten times for each coefficient.
        """
        from fleetglm.inference.profile import confidence_limits

        return confidence_limits(self._fitted, level, method, names)

    @property
    def fittedvalues(self) -> WithLabels:
        """The mean of each input row, NaN where it was dropped."""
        return self._spec.by_row(self.predict(), self._point.row_labels)

    def residuals(
        self, kind: ResidualKind | Literal["quantile"] | None = None, *, seed: Any = None
    ) -> WithLabels:
        """The "deviance" (default), "response", "pearson", "working" or "quantile" residuals.

        Quantile residuals of a discrete response are randomised, from `seed`. A multinomial has
        only the response's: each class's observed share of each row, less its probability.
        """
        from fleetglm.inference.diagnostics import residuals

        return self._spec.by_row(residuals(self._fitted, kind, seed), self._fitted.row_labels)

    def summary(self, *, max_rows: int | None = 200) -> Summary:
        """A report that prints as text, and shows as HTML in a notebook.

        Past `max_rows` coefficients, long terms are cut short. None shows them all.
        """
        from fleetglm.report.summary import summarise

        most = None if max_rows is None else positive_count("max_rows", max_rows)
        return summarise(self._fitted, most)

    def table(self, *, exponentiate: bool = False, level: float = 0.95) -> pd.DataFrame:
        """A row per coefficient: `estimate`, `se`, `statistic`, `pvalue`, `lower` and `upper`.

        `exponentiate` gives odds or rate ratios, with `se` by the delta method. The test is the
        same either way.
        """
        from fleetglm.inference.profile import coefficient_table

        return coefficient_table(self._fitted, level, exponentiate)

    def predict_interval(
        self,
        data: Any = None,
        *,
        kind: Literal["confidence", "prediction"] = "confidence",
        level: float = 0.95,
        scale: str = "response",
        unseen: Unseen = "raise",
        offset: Any = None,
        exposure: Any = None,
        random: bool = True,
        weights: Any = None,
        trials: Any = None,
        keep: Keep | None = None,
        status: bool = False,
        output: File | None = None,
    ) -> pd.DataFrame:
        """Intervals for each row, in the columns `mean`, `se`, `lower` and `upper`.

        A "confidence" interval is for the mean: it is found on the link scale and carried back.
        A "prediction" interval is for a new observation, at its `weights` or binomial `trials`,
        which are given as `offset` is. The other options are those of `predict`.
        """
        from fleetglm.prediction.scoring import as_frame, by_outcome, score

        check_choice("kind", kind, ("confidence", "prediction"))
        check_choice(
            "scale", scale, [x for x in self.family._scales if x not in ("label", "probabilities")]
        )
        if kind == "prediction" and scale == "link":
            raise ValueError('A new observation has no link scale: use kind="confidence".')
        if kind == "confidence" and (weights is not None or trials is not None):
            raise ValueError('weights= and trials= belong to kind="prediction".')
        check_flag("random", random)
        model = self if random else self._population(data is None)
        fitted, critical = model._fitted, wald.critical_value(self._estimate, level)
        require(fitted, f"A {kind} interval")
        if kind == "prediction":
            _refuse_chunks('kind="prediction"', data)

        def limits(table: Any, rows: Linear, values: Floats) -> dict[str, Floats]:
            columns = per_row.interval(fitted, scale, critical, rows, values)
            if kind == "confidence":
                return columns
            from fleetglm.inference.observations import prediction_limits

            predictor = rows.eta, per_row.predictor_errors(fitted, rows)
            return columns | prediction_limits(fitted, table, *predictor, level, weights, trials)

        if data is not None:
            scorer = model._scorer(unseen, offset, exposure)
            return cast("pd.DataFrame", score(scorer, data, scale, limits, output, keep, status))
        refuse_for_fitted_rows(unseen, offset, exposure, keep, status or None, output)
        found = limits(None, per_row.own_rows(fitted), per_row.predictions(fitted, scale))
        return as_frame([by_outcome(self.family, found)], fitted.row_labels)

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
    ) -> pd.DataFrame | Floats:
        """Responses drawn from the fitted model, in a column for each of the `draws`.

        The other options are those of `predict_interval`.
        """
        from fleetglm.inference.observations import simulate
        from fleetglm.prediction.scoring import scored

        require(self._fitted, "simulate()")
        _refuse_chunks("simulate()", data)
        if data is None:
            refuse_for_fitted_rows(unseen, offset, exposure)
            rows, mu = per_row.own_rows(self._fitted), self.predict()
        else:
            ((data, rows, mu),) = scored(self._scorer(unseen, offset, exposure), data, "response")
        mu = rows.eta if self.family._is_composite else mu
        return simulate(self._fitted, data, mu, rows.labels, draws, seed, weights, trials)

    def proportional_odds_test(self) -> pd.DataFrame:
        """For each term of an ordinal fit, and for all, the score test that its effect is the same
        at every threshold.
        """
        from fleetglm.inference.proportional_odds import test

        return test(self._fitted)

    def influence(self) -> pd.DataFrame:
        """Each row's `leverage`, `cooks_distance`, `std_deviance` and `std_pearson` residual."""
        from fleetglm.inference.diagnostics import influence

        return influence(self._fitted)

    def overdispersion_test(self) -> pd.DataFrame:
        """One-sided tests of whether counts vary more than the family allows."""
        from fleetglm.inference.quality import overdispersion

        return overdispersion(self._fitted)

    def goodness_of_fit(self, *, groups: int = 10) -> pd.DataFrame:
        """The deviance and Pearson tests, or Hosmer and Lemeshow's in `groups` for binary rows."""
        from fleetglm.inference.quality import goodness_of_fit

        return goodness_of_fit(self._fitted, groups)

    def pseudo_r2(self, kind: R2Kind = "deviance") -> float:
        """The share of the "deviance" explained, or "mcfadden", "cox_snell" or "nagelkerke"."""
        from fleetglm.inference.quality import pseudo_r2

        return pseudo_r2(self._fitted, kind)

    @property
    def plot(self) -> FitPlots:
        """The plots of this fit. They need matplotlib."""
        from fleetglm.plots import FitPlots

        return FitPlots(self._fitted)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the fit, without its data, to a file that `fleetglm.load` reads."""
        from fleetglm.storage import document, fits

        document.write(path, fits.kind_of(self.family), fits.to_content(self._storable))

    def __mul__(self, other: Fit | Product) -> Product:
        """The product of their means, as of frequency and severity. Both need the log link."""
        return _multiplied(self, other)

    def __repr__(self) -> str:
        stated = f"{formula!r}, " if (formula := self._spec.schema.formula) else ""
        return (
            f"<Fit: {stated}{self.family._label()} family, {self.link._label()} link, "
            f"deviance {self.deviance:.8g}{'' if self.converged else ', not converged'}>"
        )

    def __reduce__(self) -> tuple[Any, ...]:
        return Fit, (scalars.detached(self._storable),)

    def __copy__(self) -> Fit:
        return self

    def __deepcopy__(self, memo: object) -> Fit:
        return self

    @property
    def _fits(self) -> tuple[Fitted, ...]:
        return (self._fitted,)

    def _of_fitted_rows(self, scale: str) -> NDArray[Any]:
        return per_row.predictions(self._point, scale)

    def _scorer(self, unseen: Unseen, offset: Any, exposure: Any) -> Scorer:
        predictor = scalars.predictor_for(self._point, unseen)
        return Scorer(predictor, unseen, offset, exposure, self._point.threads)

    def _population(self, own_rows: bool) -> Self:
        from fleetglm.fitted.random_effects import population

        return type(self)(population(self._fitted, own_rows))


class Product(Predicting, Rating, Sql):
    """Fits with log links whose means multiply, as in `frequency * severity`."""

    __slots__ = ("_factors",)

    def __init__(self, fits: Sequence[Fitted]) -> None:
        self._factors = product.checked(fits)

    @property
    def fits(self) -> list[Fit]:
        """Those that it multiplies."""
        return list(map(Fit, self._factors))

    @property
    def _fits(self) -> tuple[Fitted, ...]:
        return product.exposed_first(self._factors)

    def __mul__(self, other: Fit | Product) -> Product:
        return _multiplied(self, other)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes every fit, without its data, to one file that `fleetglm.load` reads."""
        from fleetglm.storage import document, fits

        document.write(path, "product", {"fits": list(map(fits.to_content, self._factors))})

    def __repr__(self) -> str:
        return f"<Product: {' * '.join(map(repr, self.fits))}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return Product, (list(map(scalars.detached, self._factors)),)

    def _scorer(self, unseen: Unseen, offset: Any, exposure: Any) -> Scorer:
        return Scorer(product.predictor_of(self._fits, unseen), unseen, offset, exposure)

    def _population(self, own_rows: bool) -> Self:
        from fleetglm.fitted.random_effects import population

        return type(self)([population(fit, False) for fit in self._factors])

    def _of_fitted_rows(self, scale: str) -> NDArray[Any]:
        raise ValueError("The fits of a product may have different rows. Pass the data to predict.")


def _multiplied(*factors: object) -> Product:
    found: list[Fitted] = []
    for factor in factors:
        if not isinstance(factor, Fit | Product):
            return NotImplemented  # type: ignore[no-any-return]
        found += factor._factors if isinstance(factor, Product) else factor._fits
    return Product(found)


def _refuse_chunks(what: str, data: object) -> None:
    from fleetglm.data.sources import as_source

    if not (data is None or isinstance(data, np.ndarray) or as_source(data) is None):
        raise DataError(f"{what} needs the rows in memory. Load the data as one frame.")
