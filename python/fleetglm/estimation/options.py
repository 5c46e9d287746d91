"""The options of a fit, and which of them go together."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from fleetglm.base.arguments import check_choice, check_flag, positive_count, positive_number
from fleetglm.fitted.needs import require_of_model
from fleetglm.prediction.spec import Spec

if TYPE_CHECKING:
    from fleetglm.penalties import Penalty
    from fleetglm.penalties.checks import Bounds


class FitOptions(NamedTuple):
    """The options of `GLM.fit`, checked."""

    penalty: Penalty | None = None
    bounds: Bounds | None = None
    dispersion: float | str | None = None
    aliased: str = "drop"
    solver: Literal["auto", "newton", "lbfgs"] = "auto"
    reml: bool | None = None
    monotone: dict[str, str] | None = None
    start: Any = None
    tol: float = 1e-8
    max_iter: int = 100
    threads: int = 0
    progress: bool | None = None
    defaulted: tuple[str, ...] = ("tol", "max_iter")  # which a method may set to suit itself
    may_defer: bool = False  # the errors, where they would cost far more than the estimates


def fit_options(spec: Spec, *, for_path: bool = False, **given: Any) -> FitOptions:
    """Checks the options `given`. None stands for the default, where that is not a word."""
    words = ("aliased", "solver")
    found = {name: value for name, value in given.items() if value is not None or name in words}
    if "penalty" in found:
        require_of_model(spec, None, "A penalty or cross-validation")
    for name in {"bounds", "dispersion"}.intersection(found):
        require_of_model(spec, None, f"{name}=")
    if isinstance(found.get("dispersion"), str):
        check_choice("dispersion, unless a number,", found["dispersion"], ("pearson", "deviance"))
    elif "dispersion" in found:
        found["dispersion"] = positive_number("dispersion", found["dispersion"])
    check_choice("aliased", found.get("aliased", "drop"), ("drop", "min_norm", "raise"))
    check_choice("solver", found.get("solver", "auto"), ("auto", "newton", "lbfgs"))
    if "tol" in found:
        found["tol"] = positive_number("tol", found["tol"])
    for name in ("max_iter", "threads"):
        if name in found:
            found[name] = positive_count(name, found[name])
    if "start" in found:
        found["start"] = spec.vector("start", found["start"])
    for name in {"progress", "reml"}.intersection(found):
        check_flag(name, found[name])
    if found.get("reml") and not (spec.schema.smooths or spec.schema.random_terms):
        raise ValueError("reml=True needs a smooth or a random term, such as (1 | site).")
    if "monotone" in found:
        found["monotone"] = _checked_monotone(found["monotone"])
    defaulted = tuple(name for name in ("tol", "max_iter") if name not in found)
    options = FitOptions(**found, defaulted=defaulted)
    if for_path or "penalty" in found or "bounds" in found:
        return _with_checked_penalty(options, for_path)
    return options


def _checked_monotone(given: Any) -> dict[str, str]:
    if not isinstance(given, Mapping) or not all(
        isinstance(x, str) and x in ("increasing", "decreasing") for x in given.values()
    ):
        raise ValueError(
            f'monotone must give each term "increasing" or "decreasing", as in '
            f'{{"age": "increasing"}}, not {given!r}.'
        )
    return {str(name): direction for name, direction in given.items()}


def _with_checked_penalty(options: FitOptions, for_path: bool) -> FitOptions:
    from fleetglm.penalties import Firth, Penalty
    from fleetglm.penalties.checks import checked_bounds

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
    has_corners = is_active and penalty is not None and penalty._selects
    if options.solver == "lbfgs" and (has_corners or is_firth or bounds is not None):
        raise ValueError(
            'solver="lbfgs" takes Ridge, Quadratic or no penalty, and no bounds. Use solver="auto".'
        )
    return options._replace(penalty=penalty, bounds=bounds)
