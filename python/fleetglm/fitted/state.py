"""A finished fit, apart from its methods: what inference, storage, reports and plots take."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from fleetglm import _core
from fleetglm.base.arrays import Floats
from fleetglm.errors import DataError
from fleetglm.families import Family
from fleetglm.families.base import Evaluated
from fleetglm.fitted.covariance import NO_ERRORS, Covariance
from fleetglm.fitted.estimate import Estimate
from fleetglm.fitted.recipe import Recipe
from fleetglm.links import Link
from fleetglm.prediction.coefficients import Coefficients
from fleetglm.prediction.spec import Predictor, Spec
from fleetglm.rows.base import Rows, SealedRows

STORED = (
    "This fit was stored without its data, so it has no fitted values or residuals, and nothing "
    "that needs a refit. Pass the data to predict."
)


class Fitted(NamedTuple):
    """`known` keeps what has been computed from the rows: copy an array before it is handed out.

    Leverage and profiles need the `model_covariance` even where a robust one is in use.
    """

    predictor: Predictor
    estimate: Estimate
    covariance: Covariance
    model_covariance: Covariance
    known: dict[str, Any]
    sealed: SealedRows | None = None
    threads: int = 0
    earlier: Fitted | None = None  # the stage whose predictor is `spec.earlier`
    why_no_rows: str = STORED
    recipe: Recipe | None = None  # of a robust covariance, while the rows are there
    null_model: Callable[[Rows], float] | None = (
        None  # its deviance, if the core cannot fit it alone
    )

    @property
    def spec(self) -> Spec:
        return self.predictor.spec

    @property
    def family(self) -> Family:
        return self.predictor.spec.family

    @property
    def link(self) -> Link:
        return self.predictor.spec.link

    @property
    def coefficients(self) -> Coefficients:
        return self.predictor.coefficients

    @property
    def is_robust(self) -> bool:
        return self.covariance.label not in ("model", NO_ERRORS)

    @property
    def has_likelihood(self) -> bool:
        return not (self.family._quasi or self.spec.is_sampled)

    @property
    def n_values(self) -> float:
        """What the residual degrees of freedom are counted from."""
        return self.estimate.nobs * (len(self.spec.copied_predictors) or 1)

    @property
    def df_resid(self) -> float:
        of_design = self.estimate.df_design
        return self.n_values - self.estimate.edf if of_design is None else of_design

    @property
    def row_labels(self) -> Any:
        """A copy of the data's pandas index, or None."""
        index = None if self.sealed is None else self.sealed.rows.index
        return None if index is None else index.copy()

    def criterion(self, cost: float, llf: float) -> float:
        """Of information, at this `cost` for each parameter: a dispersion and shapes count too."""
        return cost * self.n_parameters - 2 * llf

    @property
    def n_parameters(self) -> float:
        """Random effects are integrated out of the likelihood, so only their variances count."""
        estimate, marginal = self.estimate, self.estimate.marginal
        own = marginal.n_parameters if marginal and marginal.levels else estimate.edf
        return own + self.family._free_dispersion + len(estimate.outer)

    def reported_covariance(self) -> Floats:
        covariance, origin = self.covariance, self.coefficients.origin
        if self.spec.reports_all:
            return covariance.matrix(origin)
        return covariance.take(np.array(self.spec.reported, np.intp)).matrix(
            self.spec.shown(origin)
        )

    def model(self) -> tuple[_core.Family, _core.Link, _core.Predictor]:
        return self.family._native(), self.link._native(), self.coefficients.native()

    def evaluated(self, block: _core.Block) -> Evaluated:
        return Evaluated.of(block, self.coefficients.native(), self.threads)

    def rows(self) -> Rows:
        """The rows, once it is certain that they are as they were fitted."""
        if self.sealed is None:
            raise DataError(self.why_no_rows)
        return self.sealed.verified(self.family, self.threads)

    def for_chunks(self) -> Fitted:
        """What a pass may send to other processes."""
        return self._replace(known={}, sealed=None, earlier=None, recipe=None, null_model=None)
