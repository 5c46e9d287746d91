"""The data of statsmodels' GLM class, and all that needs no fit."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from fleetglm.base.arguments import check_choice
from fleetglm.base.arrays import Floats, Positions
from fleetglm.base.messages import row_at
from fleetglm.data.checks import check_index
from fleetglm.errors import DataError
from fleetglm.inference.observed import RowDerivatives, row_derivatives
from fleetglm.statsmodels import _data, families
from fleetglm.statsmodels._data import as_matrix, as_vector, index_of
from fleetglm.statsmodels.families._foreign import is_foreign

if TYPE_CHECKING:
    from fleetglm.statsmodels._formulas import Terms


class Model:
    _terms: Terms | None = None
    formula: str | None = None

    def __init__(
        self,
        endog: Any,
        exog: Any,
        family: families.Family | None = None,
        offset: Any = None,
        exposure: Any = None,
        freq_weights: Any = None,
        var_weights: Any = None,
        missing: str = "none",
    ) -> None:
        self.family = checked_family(family)
        check_choice("missing", missing, ("none", "drop", "raise"))
        y, X = as_matrix(endog, "endog"), as_matrix(exog, "exog")
        if len(y) != len(X) or not X.size:
            raise DataError(f"endog has {len(y)} rows, and exog has the shape {X.shape}.")
        if y.shape[1] != 1 and (y.shape[1] != 2 or not self.family._own._binary):
            raise DataError(f"endog has {y.shape[1]} columns. Give one or, for Binomial, two.")
        index, other = index_of(exog), index_of(endog)
        if index is not None and other is not None and not index.equals(other):
            raise DataError("The indices for endog and exog are not aligned. Reindex one of them.")
        self._index = other if index is None else index
        given = {"offset": offset, "exposure": exposure}
        given |= {"freq_weights": freq_weights, "var_weights": var_weights}
        self._labelled = check_index({"exog": exog, "endog": endog, **given})
        side = {name: as_vector(x, name, len(X)) for name, x in given.items() if x is not None}

        # Unless rows are to be dropped, the solver finds a gap in exog as it reads it.
        checked = {"endog": y, **side} | ({} if missing == "none" else {"exog": X})
        self._kept = _complete_rows(checked, missing)
        if not self._kept.all():
            y, X = y[self._kept], X[self._kept]
            side = {name: values[self._kept] for name, values in side.items()}
            self._index = None if self._index is None else self._index[self._kept]

        self.exog, self.nobs = X, len(X)
        self.exog_names = _data.column_names(exog, X)
        self.endog_names = _response_names(endog, y.shape[1])
        self.endog, self.n_trials = _proportions(y)
        if self.family._own._binary:
            self.family.n = self.n_trials if y.shape[1] == 2 else 1
        self.freq_weights = side.get("freq_weights", np.ones(self.nobs))
        self.var_weights = side.get("var_weights", np.ones(self.nobs))
        _refuse(self.freq_weights < 0, "freq_weights is negative")
        _refuse(self.var_weights < 0, "var_weights is negative")
        self.iweights = self.freq_weights * self.var_weights
        self._precisions = self.var_weights * self.n_trials
        self._weights = self.freq_weights * self._precisions
        self.wnobs = float(self.freq_weights.sum()) if "freq_weights" in side else self.nobs
        self.offset = side.get("offset")
        self.exposure = self._log_exposure(side["exposure"]) if "exposure" in side else None

    @property
    def data(self) -> SimpleNamespace:
        """The labels, where statsmodels keeps them."""
        names = {"xnames": self.exog_names, "param_names": self.exog_names}
        return SimpleNamespace(**names, ynames=self.endog_names, row_labels=self._index)

    @cached_property
    def df_model(self) -> int:
        """The rank of `exog` less 1, with or without a constant."""
        return int(np.linalg.matrix_rank(self.exog)) - 1

    @property
    def df_resid(self) -> float:
        """The number of observations less the rank."""
        return self.wnobs - self.df_model - 1

    def predict(
        self,
        params: Any,
        exog: Any = None,
        exposure: Any = None,
        offset: Any = None,
        which: str = "mean",
    ) -> Any:
        """The "mean", the "linear" predictor or the variance, "var_unscaled", at `params`."""
        matrix = self._new_rows(exog, False, exposure=exposure, offset=offset)[0]
        params = as_vector(params, "params", self.exog.shape[1])
        eta = (self.exog if matrix is None else matrix) @ params
        return self._on_scale(self._with_offset(eta, matrix, exposure, offset), which)

    def _loglike(self, mu: Floats, scale: float) -> float:
        used = self._weights > 0
        if not scale > 0:
            return np.inf if scale == 0 else np.nan
        rows = self.family._loglike(
            self.endog[used], mu[used], self.var_weights[used], self.n_trials[used], scale
        )
        return float(rows @ self.freq_weights[used])

    def _default_scale(self, mu: Floats) -> float:
        if not self.family._own._free_dispersion:
            return 1.0
        return self._per_df(self._pearson_chi2(mu))

    def _pearson_chi2(self, mu: Floats) -> float:
        used = self._weights > 0
        squares = np.square(self.endog[used] - mu[used]) / self.family.variance(mu[used])
        return float(squares @ self._weights[used])

    def _deviance(self, mu: Floats) -> float:
        used = self._weights > 0
        units = self.family._own.unit_deviance(self.endog[used], mu[used])
        return float(units @ self._weights[used])

    def _row_derivatives(self, eta: Floats) -> RowDerivatives:
        own = self.family._own, self.family.link._own
        return row_derivatives(*own, self.endog, eta, self._weights)

    def _per_df(self, total: float) -> float:
        return total / self.df_resid if self.df_resid > 0 else np.nan

    def _start(self, start_params: Any, order: Positions) -> Floats | None:
        if start_params is None:
            return None
        return as_vector(start_params, "start_params", self.exog.shape[1])[order]

    def _log_exposure(self, exposure: Floats) -> Floats:
        if not isinstance(self.family.link, families.links.Log):
            raise ValueError("exposure can only be used with the log link. Pass offset= instead.")
        _refuse(exposure <= 0, "exposure is zero or negative")
        return np.log(exposure)

    def _total_offset(self, matrix: Floats | None, exposure: Any, offset: Any) -> Any:
        """As in statsmodels, new rows have only the offset and exposure that come with them."""
        size = self.nobs if matrix is None else len(matrix)
        parts: list[Any] = [self.exposure, self.offset] if matrix is None else [None, None]
        if exposure is not None:
            parts[0] = self._log_exposure(_data.broadcast(exposure, "exposure", size))
        if offset is not None:
            parts[1] = _data.broadcast(offset, "offset", size)
        present = [part for part in parts if part is not None]
        return sum(present) if present else None

    def _with_offset(self, eta: Floats, matrix: Floats | None, exposure: Any, offset: Any) -> Any:
        total = self._total_offset(matrix, exposure, offset)
        return eta if total is None else eta + total

    def _on_scale(self, eta: Floats, which: str) -> Any:
        check_choice("which", which, ("mean", "linear", "var_unscaled"))
        if which == "linear":
            return eta
        mu = self.family.fitted(eta)
        return mu if which == "mean" else self.family.variance(mu)

    def _new_rows(self, exog: Any, transform: bool, **given: Any) -> tuple[Floats | None, Any]:
        """The design and the row labels of new data. None stands for the fitted rows."""
        check_index({"exog": exog, **given}, self._labelled if exog is None else None)
        if exog is None:
            return None, None
        if transform and self._terms is not None:
            exog = self._terms.matrix(exog)
        matrix, index = self._new_matrix(exog), index_of(exog)
        return matrix, [exog.name] if index is not None and len(index) != len(matrix) else index

    def _new_matrix(self, exog: Any) -> Floats:
        matrix, width = as_matrix(exog, "exog"), self.exog.shape[1]
        if np.ndim(exog) == 1 and width > 1:
            matrix = matrix.T
        if matrix.shape[1] != width:
            raise DataError(
                f"exog has {matrix.shape[1]} columns, but the model has {width}. If the constant "
                'is missing, use add_constant(exog, has_constant="add").'
            )
        return matrix

    def _by_coefficient(self, values: Floats) -> Any:
        if self._index is None:
            return values
        names = self.exog_names
        return pd.Series(values, names) if values.ndim == 1 else pd.DataFrame(values, names, names)


def checked_family(family: object) -> families.Family:
    if family is None:
        return families.Gaussian()
    if is_foreign(family):
        family = families._from_statsmodels(family)
    if not isinstance(family, families.Family):
        raise TypeError(
            f"family must be an instance such as fleetglm.statsmodels.families.Poisson(), not "
            f"{family!r}."
        )
    family._refuse_changes()
    return family


def _refuse(wrong: Any, problem: str, way_out: str = "Correct it, or leave out the row.") -> None:
    if wrong.any():
        raise DataError(f"{problem} in {row_at(int(wrong.argmax()))}. {way_out}")


def _complete_rows(inputs: Mapping[str, Floats], missing: str) -> Any:
    complete = np.ones(len(inputs["endog"]), bool)
    for name, values in inputs.items():
        gaps = np.isnan(values).reshape(len(values), -1).any(axis=1)
        if missing != "drop":
            _refuse(gaps, f"{name} misses a value", 'Fill it in, or pass missing="drop".')
        complete &= ~gaps
    if not complete.any():
        raise DataError("Every row misses a value. Fill them in, or use fewer columns.")
    return complete


def _proportions(y: Floats) -> tuple[Floats, Floats]:
    """The response and its trials."""
    if y.shape[1] == 1:
        return y[:, 0], np.ones(len(y))
    _refuse((y < 0).any(axis=1), "endog has a negative count")
    trials = y.sum(axis=1)
    return np.divide(y[:, 0], trials, out=np.zeros(len(y)), where=trials > 0), trials


def _response_names(endog: Any, width: int) -> Any:
    if isinstance(endog, pd.DataFrame):
        return list(endog.columns) if width > 1 else endog.columns[0]
    name = endog.name if isinstance(endog, pd.Series) else None
    return ["y1", "y2"] if width > 1 else "y" if name is None else name
