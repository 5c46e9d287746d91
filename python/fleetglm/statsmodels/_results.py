"""What can be asked of a fit: tests, predictions, effects, influence and summaries."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from fleetglm.base.arguments import check_choice
from fleetglm.base.arrays import Floats
from fleetglm.base.messages import warn
from fleetglm.errors import DataWarning
from fleetglm.statsmodels import _prediction, _summaries
from fleetglm.statsmodels._data import broadcast, by_row, unsupported
from fleetglm.statsmodels._hypotheses import (
    Contrasts,
    JointTest,
    TermTests,
    joint_test,
    restrictions,
)
from fleetglm.statsmodels._influence import GLMInfluence
from fleetglm.statsmodels._margins import Margins, RowMargins, margins
from fleetglm.statsmodels._prediction import PredictionResults
from fleetglm.statsmodels._quantities import Quantities
from fleetglm.statsmodels._tables import FrameSummary, Summary


class GLMResults(Quantities):
    """What `GLM.fit` returns. Results are labelled if the data was, and otherwise arrays."""

    def t_test(self, r_matrix: Any, *, use_t: bool | None = None) -> Contrasts:
        """Tests each row of a matrix R, of a pair (R, q), or of text such as "x1 = x2, x3 = 1"."""
        return Contrasts(self._fit._fitted, *self._restrictions(r_matrix), self._df_if(use_t))

    def wald_test(
        self, r_matrix: Any, *, use_f: bool | None = None, scalar: bool = True
    ) -> JointTest:
        """Tests the rows of `t_test` jointly: by F under `use_t`, and otherwise by chi-squared."""
        if not scalar:
            raise unsupported("scalar", scalar, "Leave it out.")
        return joint_test(self._fit._fitted, *self._restrictions(r_matrix), self._df_if(use_f))

    def wald_test_terms(
        self,
        skip_single: bool = False,
        extra_constraints: Sequence[tuple[str, Any]] | None = None,
        combine_terms: Sequence[str] | None = None,
        scalar: bool = True,
    ) -> TermTests:
        """A `wald_test` of each term of a formula, or else of each column.

        Args:
            skip_single: Leave out the terms of one column.
            extra_constraints: Pairs of a name and a hypothesis, to test as well.
            combine_terms: Texts. For each, all the terms whose names hold it are tested together.
        """
        names, identity = self.model.exog_names, np.eye(len(self.model.exog_names))
        terms = [(name, [j]) for j, name in enumerate(names)]
        if self.model._terms is not None:
            terms = list(self.model._terms.positions().items())
        wanted = [(name, identity[own]) for name, own in terms if len(own) > 1 or not skip_single]
        for text in combine_terms or ():
            if not (joined := [j for name, own in terms if text in str(name) for j in own]):
                raise ValueError(f"combine_terms has {text!r}, which is in the name of no term.")
            wanted.append((text, identity[joined]))
        wanted += extra_constraints or ()
        tests = [(name, self.wald_test(rows, scalar=scalar)) for name, rows in wanted]
        return TermTests(tests, self._df_if(None))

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
        which: str | None = None,
        average: bool = False,
        agg_weights: Any = None,
        row_labels: Any = None,
    ) -> PredictionResults:
        """Predictions with their standard errors and intervals, by default of the mean.

        `average` gives their mean, each times its `agg_weights`. The rest is as in `predict`.
        """
        if which is not None:
            check_choice("which", which, ("mean", "linear", "var_unscaled"))
        if agg_weights is not None and not average:
            raise ValueError("agg_weights belongs to average=True. Pass that too.")
        matrix, index = self.model._new_rows(exog, transform, exposure=exposure, offset=offset)
        eta = self._linear_predictor(matrix, exposure, offset)
        if matrix is None:
            matrix, index = self.model.exog, self.model._index
        stated = self._fit._fitted, matrix[:, self._columns.order], eta, which
        if average:
            weights = broadcast(
                1.0 if agg_weights is None else agg_weights, "agg_weights", len(eta)
            )
            return _prediction.average(*stated, weights)
        df = self.df_resid if self.use_t else None
        return _prediction.predictions(*stated, df, index if row_labels is None else row_labels)

    def get_distribution(
        self,
        exog: Any = None,
        exposure: Any = None,
        offset: Any = None,
        var_weights: Any = 1.0,
        n_trials: Any = 1.0,
    ) -> Any:
        """The response's distribution at each row, as a frozen one of `scipy.stats`."""
        if self.scale != 1 and not self.family._own._free_dispersion:
            warn("A distribution of counts has no scale, so this is using scale=1.", DataWarning)
        mu = np.asarray(self.predict(exog, exposure=exposure, offset=offset))
        return self.family._frozen(mu, self.scale / var_weights, n_trials)

    def get_margeff(
        self,
        at: str = "overall",
        method: str = "dydx",
        atexog: Any = None,
        dummy: bool = False,
        count: bool = False,
    ) -> Margins | RowMargins:
        """The effect of each column on the mean, at an exposure of 1.

        Args:
            at: Their average, "overall", those of "all" the rows, or those at the columns'
                "mean", "median" or "zero".
            method: The slope, "dydx", or an elasticity: "eyex", "dyex" or "eydx".
            atexog: Values for some columns, by position, or rows to use in the data's place.
            dummy: For a column of 0 and 1, take the change from one to the other.
            count: For other whole numbers, take half the change from 1 less to 1 more.
        """
        return margins(self, at.lower(), method.lower(), atexog, dummy, count)

    def get_influence(self, observed: bool = True) -> GLMInfluence:
        """Leverage and one-step deletions, by the observed or the expected information."""
        return GLMInfluence(self, observed)

    def get_hat_matrix_diag(self, observed: bool = True) -> Floats:
        """Each row's leverage."""
        return self.get_influence(observed).hat_matrix_diag

    def summary(
        self, yname: Any = None, xname: Any = None, title: str | None = None, alpha: float = 0.05
    ) -> Summary:
        """A report that prints as text, and shows as HTML in a notebook."""
        return _summaries.summary(self, yname, xname, title, alpha)

    def summary2(
        self,
        yname: Any = None,
        xname: Any = None,
        title: str | None = None,
        alpha: float = 0.05,
        float_format: str = "%.4f",
    ) -> FrameSummary:
        """A report whose `tables` are DataFrames."""
        return _summaries.summary2(self, yname, xname, title, alpha, float_format)

    def _restrictions(self, hypothesis: Any) -> tuple[Floats, Floats]:
        matrix, targets = restrictions(hypothesis, self.model.exog_names)
        return matrix[:, self._columns.order], targets

    def _df_if(self, use_t: bool | None) -> float | None:
        return self._df if (self.use_t if use_t is None else use_t) else None
