"""The model's likelihood and its derivatives, at any coefficients."""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np

from fleetglm.base.arguments import check_choice, positive_number
from fleetglm.base.arrays import Floats
from fleetglm.inference.score_test import score_test
from fleetglm.statsmodels._base import Model
from fleetglm.statsmodels._data import as_matrix, as_vector
from fleetglm.statsmodels._engine import Columns


class ScoreTest(NamedTuple):
    statistic: float
    pvalue: float
    k_constraint: int


class Likelihood(Model):
    """The default `scale` of each method is `estimate_scale` at the same coefficients."""

    scaletype: float | str | None = None  # the `scale` that `fit` was last given

    def estimate_scale(self, mu: Any) -> float:
        """The scale at these means, of the kind that `fit` was last asked for."""
        mu, kind = as_vector(mu, "mu", self.nobs), checked_scale(self.scaletype, "scaletype")
        if kind is None:
            return self._default_scale(mu)
        if not isinstance(kind, str):
            return kind
        return self._per_df(self._pearson_chi2(mu) if kind == "x2" else self._deviance(mu))

    def loglike(self, params: Any, scale: float | None = None) -> float:
        """The log-likelihood."""
        return self._loglike(self.predict(params), self._scale_at(params, scale))

    def loglike_mu(self, mu: Any, scale: float = 1.0) -> float:
        """The log-likelihood at these means."""
        return self._loglike(as_vector(mu, "mu", self.nobs), scale)

    def score(self, params: Any, scale: float | None = None) -> Floats:
        """The gradient of the log-likelihood. NaN if a mean is out of range."""
        columns, at = Columns(self.exog), as_vector(params, "params", self.exog.shape[1])
        score = columns.model(self, self.exog).score(at[columns.order])
        return np.asarray(score)[columns.places] / self._scale_at(params, scale)

    def hessian(
        self, params: Any, scale: float | None = None, observed: bool | None = None
    ) -> Floats:
        """Its second derivatives or, with `observed=False`, their expectation."""
        columns, at = Columns(self.exog), as_vector(params, "params", self.exog.shape[1])
        kind: Any = "observed" if observed is None or observed else "expected"
        information = columns.model(self, self.exog).information(at[columns.order], kind=kind)
        return -columns.square(information) / self._scale_at(params, scale)

    def information(self, params: Any, scale: float | None = None) -> Floats:
        """The expected Hessian. As in statsmodels, it keeps the Hessian's sign."""
        return self.hessian(params, scale, observed=False)

    def score_factor(self, params: Any, scale: float | None = None) -> Floats:
        """Each row's score in its linear predictor."""
        rows = self._row_derivatives(self.predict(params, which="linear"))
        return rows.score / self._scale_at(params, scale)

    def score_obs(self, params: Any, scale: float | None = None) -> Floats:
        """Each row's share of `score`."""
        return self.score_factor(params, scale)[:, np.newaxis] * self.exog

    def hessian_factor(
        self, params: Any, scale: float | None = None, observed: bool = True
    ) -> Floats:
        """Each row's information in its linear predictor."""
        rows = self._row_derivatives(self.predict(params, which="linear"))
        return (rows.observed if observed else rows.expected) / self._scale_at(params, scale)

    def score_test(
        self,
        params_constrained: Any,
        k_constraints: int | None = None,
        exog_extra: Any = None,
        observed: bool = True,
    ) -> ScoreTest:
        """Rao's test of `k_constraints` restrictions, and of adding the columns `exog_extra`."""
        if exog_extra is None and k_constraints is None:
            raise ValueError("A score test needs k_constraints, or the columns exog_extra.")
        params = as_vector(params_constrained, "params_constrained", self.exog.shape[1])
        extra = self.exog[:, :0] if exog_extra is None else as_matrix(exog_extra, "exog_extra")
        if len(extra) != self.nobs:
            raise ValueError(f"exog_extra has {len(extra)} rows, but needs {self.nobs}.")
        exog = np.hstack([self.exog, extra])
        columns = Columns(exog)
        wider = columns.model(self, exog)
        at = np.append(params, np.zeros(extra.shape[1]))[columns.order]
        scale, df = self._scale_at(params, None), (k_constraints or 0) + extra.shape[1]
        information = wider.information(at, kind="observed" if observed else "expected")
        found = score_test(np.asarray(wider.score(at)) / scale, np.asarray(information) / scale, df)
        return ScoreTest(*found, df)

    def get_distribution(
        self,
        params: Any,
        scale: float | None = None,
        exog: Any = None,
        exposure: Any = None,
        offset: Any = None,
        var_weights: Any = 1.0,
        n_trials: Any = 1.0,
    ) -> Any:
        """The response's distribution at each row, as a frozen one of `scipy.stats`."""
        mu = self.predict(params, exog, exposure, offset)
        return self.family._frozen(mu, self._scale_at(params, scale) / var_weights, n_trials)

    def _scale_at(self, params: Any, scale: float | None) -> float:
        return self.estimate_scale(self.predict(params)) if scale is None else float(scale)


def checked_scale(scale: Any, name: str = "scale") -> float | str | None:
    if isinstance(scale, str):
        check_choice(f"{name}, unless a number,", scale.lower(), ("x2", "dev"))
        return scale.lower()
    return None if scale is None else positive_number(name, scale)
