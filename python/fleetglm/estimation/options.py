"""Which of a fit's options go with a penalty or bounds."""

from __future__ import annotations

from fleetglm.base.arguments import FitOptions
from fleetglm.penalties import Firth, Penalty
from fleetglm.penalties.checks import checked_bounds


def with_checked_penalty(options: FitOptions, for_path: bool) -> FitOptions:
    penalty = options.penalty
    bounds = None if options.bounds is None else checked_bounds(options.bounds)
    if not isinstance(penalty, Penalty) and (for_path or penalty is not None):
        raise TypeError(
            f"penalty must be an object such as fleetglm.penalties.Lasso"
            f"({'' if for_path else '0.1'}), not {penalty!r}."
        )
    is_firth = isinstance(penalty, Firth)
    if for_path and is_firth:
        raise ValueError("Firth() has no alpha to vary. Use fit(penalty=Firth()).")
    if penalty is not None and for_path:
        penalty = penalty._at(None)
    elif penalty is not None and penalty.alpha is None and not is_firth:
        raise ValueError(
            f"{penalty!r} has no alpha. Give one, or let path() or cross_validate() try many."
        )
    is_active = penalty is not None and penalty.alpha != 0
    if is_active and (options.cov != "model" or options.cluster is not None):
        raise ValueError(
            "A robust covariance ignores the bias of a penalised fit, so cov= and cluster= do not "
            "go with penalty=. Leave out one or the other."
        )
    has_corners = is_active and penalty is not None and penalty._selects
    if options.solver == "lbfgs" and (has_corners or is_firth or bounds is not None):
        raise ValueError(
            'solver="lbfgs" takes Ridge, Quadratic or no penalty, and no bounds. Use solver="auto".'
        )
    return options._replace(penalty=penalty, bounds=bounds)
