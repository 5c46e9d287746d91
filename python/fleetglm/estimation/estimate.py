"""The one way from a model and its rows to a fitted state."""

from __future__ import annotations

from collections.abc import Callable

from fleetglm.estimation.assemble import announced, assemble
from fleetglm.estimation.options import FitOptions
from fleetglm.estimation.problem import Problem, Solved, check_terms, explained
from fleetglm.fitted.state import Fitted
from fleetglm.prediction.spec import Spec
from fleetglm.rows.base import Rows


def estimate(spec: Spec, rows: Rows, options: FitOptions, earlier: Fitted | None = None) -> Fitted:
    return announced(assemble(solve(spec, rows, options), earlier))


def solve(spec: Spec, rows: Rows, options: FitOptions) -> Solved:
    if spec.family._is_composite:
        from fleetglm.estimation.composite import CompositeProblem

        return explained(
            spec, rows, CompositeProblem(spec, options).solve, options.start is not None
        )
    if spec.schema.smooths or spec.schema.random_terms or options.monotone:
        from fleetglm.estimation import marginal

        return marginal.search(spec, rows, options)
    if not spec.schema.absorbed:
        return _solve(spec, rows, options)
    from fleetglm.estimation.removal import informative

    check_terms(spec, options)
    rows = rows.without_missing(spec.schema.names)
    kept, removed = informative(spec, rows)
    return _solve(spec, kept, options)._replace(removed=removed, before_removal=rows)


def _solve(spec: Spec, rows: Rows, options: FitOptions) -> Solved:
    if (spec.family._shapes or options.penalty is not None) and (
        search := search_for(spec, options)
    ):
        return search(spec, rows, options)
    return Problem(spec, options).solve(rows)


def search_for(
    spec: Spec, options: FitOptions
) -> Callable[[Spec, Rows, FitOptions], Solved] | None:
    """That for the outer parameter which is to be estimated, if the core does not find it."""
    from fleetglm.estimation import firth, power
    from fleetglm.penalties import Firth

    unknown, is_firth = spec.family._estimated(), isinstance(options.penalty, Firth)
    if is_firth and "theta" in unknown:
        raise ValueError("Firth() needs a known theta: pass family=NegativeBinomial(theta=...).")
    if is_firth and spec.family._free_dispersion and not isinstance(options.dispersion, float):
        return firth.search
    return power.search if "power" in unknown else None
