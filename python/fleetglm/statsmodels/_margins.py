"""`get_margeff`: the effect of each column of `exog` on the mean."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd

from fleetglm.base.arguments import check_choice
from fleetglm.base.arrays import Floats
from fleetglm.base.messages import warn
from fleetglm.errors import DataError, DataWarning
from fleetglm.inference.column_effects import Surface
from fleetglm.inference.combinations import covariance_of
from fleetglm.statsmodels._base import Model
from fleetglm.statsmodels._estimates import Estimates
from fleetglm.statsmodels._quantities import Quantities
from fleetglm.statsmodels._tables import Summary, Table, coefficient_table

_HEADINGS = {"dydx": "dy/dx", "eyex": "d(lny)/d(lnx)", "dyex": "dy/d(lnx)", "eydx": "d(lny)/dx"}


class Margins(Estimates):
    """`margeff`, `margeff_se` and `margeff_cov`, for the columns that are not constant."""

    def __init__(
        self, model: Model, names: list[Any], values: Floats, cov: Floats, options: dict[str, str]
    ) -> None:
        self._model, self._names, self.margeff_options = model, names, options
        self.margeff, self.margeff_cov, self.margeff_se = values, cov, np.sqrt(cov.diagonal())
        super().__init__(values, self.margeff_se, None)

    def summary_frame(self, alpha: float = 0.05) -> pd.DataFrame:
        """A row for each column. The last heading is misspelt, as it is in statsmodels."""
        first = _HEADINGS[self.margeff_options["method"]]
        heading = [first, "Std. Err.", "z", "Pr(>|z|)", "Conf. Int. Low", "Cont. Int. Hi."]
        return pd.DataFrame(self._columns(alpha), self._names, heading)

    def summary(self, alpha: float = 0.05) -> Summary:
        """The same, to print."""
        method, at = self.margeff_options["method"], self.margeff_options["at"]
        facts = [("Dep. Variable:", self._model.endog_names), ("Method:", method), ("At:", at)]
        effects = coefficient_table(self, self._names, alpha, _HEADINGS[method])
        return Summary([Table(facts, False, "GLM Marginal Effects"), effects])


class RowMargins:
    """`margeff` has a row for each row of the data."""

    def __init__(self, values: Floats, options: dict[str, str]) -> None:
        self.margeff, self.margeff_options = values, options

    def summary(self, alpha: float = 0.05) -> Any:
        """Refused, as in statsmodels."""
        raise ValueError('at="all" gives only margeff. For errors and tests, use at="overall".')

    summary_frame = conf_int = summary


def margins(
    fit: Quantities, at: str, method: str, atexog: Any, dummy: bool, count: bool
) -> Margins | RowMargins:
    model, columns, fitted = fit.model, fit._columns, fit._fit._fitted
    _check(fit, at, method, dummy or count)
    varies = np.ptp(model.exog, axis=0) > 0
    rows = _rows_at(model, at, atexog, varies)[:, columns.order]
    surface = Surface(fitted.link, fitted.estimate.params, rows, logged=method.startswith("ey"))
    wanted = np.flatnonzero(varies)
    values = np.empty((len(rows) if at == "all" else 1, len(wanted)))
    gradients = np.empty((len(wanted), len(varies)))
    for k, j in enumerate(wanted):
        seen, place = model.exog[:, j], columns.places[j]
        is_count = (dummy or count) and seen.min() >= 0 and not (seen % 1).any()
        if is_count and dummy and seen.max() == 1:
            effect = surface.step(place, 0.0, 1.0)
        elif is_count and count and seen.max() > 1:
            effect = surface.step(place, rows[:, place] - 1, rows[:, place] + 1)
        else:
            effect = surface.slope(place, relative=method.endswith("ex"))
        values[:, k] = effect.values if at == "all" else effect.values.mean()
        gradients[k] = effect.gradient
    options = {"method": method, "at": at}
    if at == "all":
        return RowMargins(values, options)
    names = [model.exog_names[j] for j in wanted]
    return Margins(model, names, values[0], covariance_of(fitted, gradients), options)


def _check(fit: Quantities, at: str, method: str, has_steps: bool) -> None:
    check_choice("at", at, ("overall", "mean", "median", "zero", "all"))
    check_choice("method", method, tuple(_HEADINGS))
    if has_steps and (method.endswith("ex") or at in ("median", "zero")):
        raise ValueError(
            'dummy=True and count=True need the method "dydx" or "eydx", at "overall", "mean" '
            'or "all".'
        )
    way_out = "Use marginal_effects() on a fit of fleetglm.GLM"
    if fit.model.offset is not None:
        raise NotImplementedError(f"get_margeff takes no model with an offset. {way_out}.")
    if fit._fit.separated:
        raise DataError(f"The fit is separated. {way_out}, which gives the limits.")
    if (fit.model.iweights != 1).any():
        text = f"get_margeff averages the rows without their weights. {way_out}, which uses them."
        warn(text, DataWarning)


def _rows_at(model: Model, at: str, atexog: Any, varies: Any) -> Floats:
    rows = model.exog
    if isinstance(atexog, Mapping):
        rows = rows.copy()
        for column, value in atexog.items():
            if not isinstance(column, int | np.integer) or not -len(varies) <= column < len(varies):
                raise ValueError(
                    f"atexog takes a column's position, from 0 to {len(varies) - 1}, not "
                    f"{column!r}."
                )
            rows[:, column] = value
    elif atexog is not None:
        rows = model._new_matrix(atexog)
    if at == "zero":
        return np.where(varies, 0.0, model.exog[:1])
    if at in ("mean", "median"):
        return np.atleast_2d(rows.mean(axis=0) if at == "mean" else np.median(rows, axis=0))
    return rows
