"""`get_influence`: what leaving out each row would change, to one step."""

from __future__ import annotations

from typing import Any

import numpy as np
import pandas as pd
from scipy import special

from fleetglm.inference.column_effects import of_predictor
from fleetglm.inference.combinations import errors_of
from fleetglm.inference.deletion import deletions
from fleetglm.statsmodels._installed import fall_through
from fleetglm.statsmodels._quantities import Quantities


class GLMInfluence:
    """Arrays with an entry for each row. `cooks_distance` is the distances and their p-values."""

    def __init__(self, results: Quantities, observed: bool) -> None:
        model, fitted, eta = results.model, results._fit._fitted, results._eta
        self.results, self.endog, self.nobs = results, model.endog, model.nobs
        rows, design = model._row_derivatives(eta), model.exog[:, results._columns.order]
        information = rows.observed if observed else rows.expected
        pearson = np.asarray(results.resid_pearson)
        found = deletions(fitted, design, eta, information, pearson, results.scale)
        self.hat_matrix_diag, self.resid_studentized = found.leverage, found.studentized
        pvalues = special.fdtrc(model.df_model + 1, model.df_resid, found.cooks_distance)
        self.cooks_distance = found.cooks_distance, pvalues
        self.d_params = found.params[:, results._columns.places]
        self.params_one = np.asarray(results.params) - self.d_params
        self.d_linpred, self.d_fittedvalues = found.eta, found.mean
        errors = errors_of(fitted, design)
        with np.errstate(divide="ignore", invalid="ignore"):  # an exact fit has errors of zero
            slopes = of_predictor(fitted.family, fitted.link, eta, variance=False)[1]
            self.resid = pearson / np.sqrt(results.scale)
            self.dfbetas = self.d_params / np.asarray(results.bse)
            self.d_linpred_scaled = found.eta / errors
            self.d_fittedvalues_scaled = found.mean / (np.abs(slopes) * errors)

    def summary_frame(self) -> pd.DataFrame:
        """Each `dfbetas`, then `cooks_d`, `standard_resid`, `hat_diag` and `dffits_internal`."""
        model = self.results.model
        names = [f"dfb_{name}" for name in model.exog_names]
        return pd.DataFrame(self.dfbetas, model._index, names).assign(
            cooks_d=self.cooks_distance[0],
            standard_resid=self.resid_studentized,
            hat_diag=self.hat_matrix_diag,
            dffits_internal=self.d_fittedvalues_scaled,
        )

    def plot_influence(self, *args: Any, **options: Any) -> Any:
        """statsmodels' own plot of these numbers. It must be installed."""
        return _theirs().plot_influence(self, *args, **options)

    def plot_index(self, *args: Any, **options: Any) -> Any:
        """Likewise."""
        return _theirs().plot_index(self, *args, **options)

    def _plot_index(self, *args: Any, **options: Any) -> Any:
        return _theirs()._plot_index(self, *args, **options)


def _theirs() -> Any:
    return fall_through("statsmodels.stats.outliers_influence", "GLMInfluence")
