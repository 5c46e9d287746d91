"""statsmodels' GLM class."""

from __future__ import annotations

import sys
from collections import ChainMap
from collections.abc import Mapping
from typing import Any

import numpy as np

from fleetglm.statsmodels import _steering, families
from fleetglm.statsmodels._base import checked_family
from fleetglm.statsmodels._covariance import check_covariance
from fleetglm.statsmodels._data import unsupported
from fleetglm.statsmodels._engine import Columns, native_fit
from fleetglm.statsmodels._likelihood import Likelihood, checked_scale
from fleetglm.statsmodels._quantities import Request
from fleetglm.statsmodels._regularized import RegularizedResults, checked_alphas, fit_regularized
from fleetglm.statsmodels._results import GLMResults


class GLM(Likelihood):
    """A generalised linear model of `endog` on the columns of `exog`, with no implied intercept.

    Args:
        endog: The response. A binomial one may be two columns: successes and failures.
        exog: The design. See `add_constant`.
        family: An object from `families`. The default is the Gaussian.
        offset: Added to the linear predictor.
        exposure: Its log is added to the linear predictor. It needs the log link.
        freq_weights: How many times each row is repeated.
        var_weights: Each row's precision.
        missing: "drop" leaves out the rows that miss a value. Under "none" and "raise" they are
            an error.
    """

    @classmethod
    def from_formula(
        cls,
        formula: str,
        data: Any,
        subset: Any = None,
        *,
        family: families.Family | None = None,
        missing: str = "drop",
        eval_env: int | Mapping[str, Any] = 0,
        **per_row: Any,
    ) -> GLM:
        """A model from a formula, which has an intercept unless it says "- 1".

        Args:
            subset: The rows of a pandas DataFrame to use, as `.loc` takes them.
            eval_env: The variables that the formula may use, or how many frames above the caller
                they lie. -1 is none.
            per_row: `offset`, `exposure`, `freq_weights` and `var_weights`.
        """
        from fleetglm.statsmodels._formulas import matrices

        family = checked_family(family)
        namespace = eval_env if isinstance(eval_env, Mapping) else {}
        if not isinstance(eval_env, Mapping) and eval_env >= 0:
            caller = sys._getframe(1 + eval_env)
            namespace = ChainMap(dict(caller.f_locals), caller.f_globals)
        if subset is not None:
            data = data.loc[subset]
        terms, endog, exog = matrices(formula, data, family._own, missing, namespace)
        model = cls(endog, exog, family, missing=missing, **per_row)
        model._terms, model.formula = terms, formula
        return model

    def fit(
        self,
        start_params: Any = None,
        maxiter: int = 100,
        method: str = "IRLS",
        tol: float = 1e-8,
        scale: float | str | None = None,
        cov_type: str = "nonrobust",
        cov_kwds: Mapping[str, Any] | None = None,
        use_t: bool | None = None,
        full_output: bool = True,
        disp: bool = False,
        max_start_irls: int = 3,
        **steering: Any,
    ) -> GLMResults:
        """Estimates the coefficients by maximum likelihood.

        Args:
            tol: The size of a step in the linear predictor at which to stop.
            scale: A number, "X2" or "dev". The default is 1 for the binomial, Poisson and negative
                binomial, and otherwise "X2".
            cov_type: "nonrobust", "eim", "HC0" to "HC3", "cluster" or "HAC".
            cov_kwds: For clusters, `groups`, `use_correction` and `df_correction`. For HAC,
                `maxlags` and `use_correction`. For any robust type, `scaling_factor`.
            use_t: Whether tests and intervals use Student's t, in place of the normal.
            method: One solver serves for all. As in statsmodels, any but "IRLS" takes the
                covariance from the observed information, unless `cov_type` is "eim".
            steering: Options of statsmodels' optimisers, such as `atol`. Like `full_output`,
                `disp` and `max_start_irls`, they have no effect.
        """
        method = _steering.checked_method(method, steering)
        scale, cov_kwds = checked_scale(scale), dict(cov_kwds or {})
        if maxiter == 0:
            raise unsupported("maxiter", 0, "At given coefficients, use loglike and predict.")
        kind = check_covariance(self, cov_type, cov_kwds)
        if kind == "nonrobust":
            observed = method != "IRLS" and cov_type.lower() != "eim"
        else:
            observed = method == "IRLS" or steering.get("optim_hessian") != "eim"
        columns = Columns(self.exog)
        fit = native_fit(
            columns.model(self, self.exog, repeats_apart=kind.startswith("HC")),
            dispersion=1.0,
            aliased="min_norm",
            start=self._start(start_params, columns.order),
            tol=tol,
            max_iter=maxiter,
        )
        self.df_model = int(fit.df_model) + len(columns.ones) - 1
        self.scaletype = scale
        request = Request(method, scale, kind, cov_kwds, observed, bool(use_t))
        return GLMResults(self, fit, columns, request)

    def fit_regularized(
        self,
        method: str = "elastic_net",
        alpha: Any = 0.0,
        start_params: Any = None,
        refit: bool = False,
        opt_method: str = "bfgs",
        *,
        L1_wt: float = 1.0,
        maxiter: int = 100,
        cnvrg_tol: float = 1e-10,
        **steering: Any,
    ) -> RegularizedResults:
        """Minimises -loglike / nobs + alpha ((1 - L1_wt) |params|^2 / 2 + L1_wt |params|_1).

        `alpha` is one number, which penalises the constant too, or one for each column.
        `opt_method` and `steering` belong to statsmodels' optimisers, and have no effect.
        """
        _steering.check_regularized(method, L1_wt, steering)
        if refit:
            raise unsupported("refit", refit, "Fit the columns whose coefficients are not zero.")
        alphas = checked_alphas(self, alpha, L1_wt)
        if not alphas.any():
            plain = self.fit(start_params, maxiter, tol=cnvrg_tol)
            return RegularizedResults(self, np.asarray(plain.params), plain.converged)
        return fit_regularized(self, alphas, L1_wt, start_params, cnvrg_tol, maxiter)
