"""Options that only steer one of statsmodels' optimisers. Ours reaches the same maximum."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from fleetglm.base.arguments import check_choice, check_known

_METHODS = (
    "irls", "newton", "nm", "bfgs", "lbfgs", "powell", "cg", "ncg", "basinhopping", "minimize",
)  # fmt: skip
_OF_FIT = (
    "atol", "rtol", "tol_criterion", "wls_method", "attach_wls", "optim_hessian", "skip_hessian",
    "gtol", "xtol", "ftol", "pgtol", "avextol", "factr", "m", "maxfun", "norm", "epsilon",
    "approx_grad", "ridge_factor", "start_direc", "min_method", "niter", "niter_success", "T",
    "stepsize", "interval", "minimizer", "seed", "warn_convergence", "scaletype",
)  # fmt: skip
_OF_REGULARIZED = ("zero_tol", "check_step", "acc", "disp", "qc_tol", "qc_verbose")


def checked_method(method: str, options: Mapping[str, Any]) -> str:
    """The method's name, as the results give it."""
    check_choice("method", str(method).lower(), _METHODS)
    check_known("fit", options, _OF_FIT)
    if options.get("optim_hessian") is not None:
        check_choice("optim_hessian", options["optim_hessian"], ("oim", "eim"))
    return "IRLS" if method.upper() == "IRLS" else method


def check_regularized(method: str, l1_ratio: float, options: Mapping[str, Any]) -> None:
    check_choice("method", method, ("elastic_net", "l1_slsqp"))
    check_known("fit_regularized", options, _OF_REGULARIZED)
    if method == "l1_slsqp" and l1_ratio != 1:
        raise ValueError('L1_wt must be 1 for method="l1_slsqp". Use method="elastic_net".')
