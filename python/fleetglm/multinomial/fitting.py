"""The fit of a multinomial, and its likelihood. The rows given here miss no value."""

from __future__ import annotations

from functools import partial
from typing import Any

from fleetglm import _core
from fleetglm.base.arguments import FitOptions, positive_number
from fleetglm.base.messages import warn
from fleetglm.errors import DataError, FormulaError
from fleetglm.estimation import aliasing, assemble
from fleetglm.estimation.problem import explained
from fleetglm.fitted import notes
from fleetglm.fitted.covariance import Covariance
from fleetglm.fitted.estimate import Estimate, Floats
from fleetglm.multinomial import separation, stacked
from fleetglm.multinomial.classes import without_absent
from fleetglm.multinomial.deferred import ClassDeferred, core_model
from fleetglm.multinomial.result import MultinomialFit
from fleetglm.prediction.spec import Spec
from fleetglm.rows.memory import Rows


def fit(spec: Spec, rows: Rows, options: FitOptions) -> MultinomialFit:
    _refuse_options(options)
    spec, rows = without_absent(spec, rows)
    start = None if options.start is None else stacked.as_vector("start", options.start, spec)
    solve = partial(
        _core.fit,
        tol=options.tol,
        max_iter=options.max_iter,
        threads=options.threads,
        solver=options.solver,
    )
    if options.penalty is None:
        solution = explained(spec, partial(solve, rows.source, *core_model(), start=start))
    else:
        from fleetglm.estimation.symmetric import solve_penalized

        solution = solve_penalized(spec, rows, options.penalty, start, solve)
    estimate, covariance = _results(spec, solution, rows, options)
    if estimate.separated:
        estimate = estimate._replace(separated_levels=separation.lacking_levels(spec, rows))
    for category, message in separation.troubles(spec, estimate):
        warn(message, category)
    seal = rows.seal(solution.fingerprint, options.threads)
    deferred = ClassDeferred(spec, estimate, rows, seal, options.threads)
    return MultinomialFit(spec, estimate, covariance, deferred)


def _refuse_options(options: FitOptions) -> None:
    for name in ("bounds", "cluster", "dispersion"):
        if getattr(options, name) is not None:
            raise FormulaError(f"{name}= is not available for the multinomial family.")
    if options.cov != "model":
        raise FormulaError('The multinomial family has only cov="model".')
    if options.aliased == "min_norm" and options.penalty is not None:
        raise FormulaError('aliased="min_norm" does not go with a penalty on a multinomial.')


def _results(
    spec: Spec, solution: _core.Solution, rows: Rows, options: FitOptions
) -> tuple[Estimate, Covariance]:
    flat = stacked.stacked_spec(spec)
    estimate = assemble._estimate(flat, solution, rows.n_dropped, None, None)
    covariance = Covariance(solution.root, solution.diagonal, solution.unit_errors, 1.0)
    if options.penalty is not None or solution.used_lbfgs:
        estimate = estimate._replace(penalty=options.penalty)
        estimate, covariance = assemble._constrained(estimate, covariance, solution)
    if not estimate.aliased:
        return estimate, covariance
    null = aliasing.unit_free(solution.null_space, covariance.unit_errors)
    estimate = aliasing.with_null_probe(estimate, null)
    if options.aliased == "raise":
        raise DataError(f'{notes.aliased_columns(flat, estimate)} Pass aliased="drop" to go on.')
    if options.aliased == "min_norm":
        return aliasing.shortest(estimate, covariance, null, solution.null_exact)
    return estimate, covariance


def loglike(spec: Spec, rows: Rows, params: Any, dispersion: float) -> float:
    spec, rows, at = _prepared(spec, rows, params, dispersion)
    arguments = rows.source, *core_model(), _core.Predictor(at), 1.0
    return explained(spec, lambda: _core.log_likelihood(*arguments))


def score(spec: Spec, rows: Rows, params: Any, dispersion: float) -> Any:
    spec, rows, at = _prepared(spec, rows, params, dispersion)
    found = explained(spec, partial(_core.derivatives, rows.source, *core_model(), at, "none"))
    return stacked.by_class(spec, found[1])


def information(spec: Spec, rows: Rows, params: Any, dispersion: float) -> Any:
    """The link is canonical, so the observed information is the expected."""
    spec, rows, at = _prepared(spec, rows, params, dispersion)
    found = explained(spec, partial(_core.derivatives, rows.source, *core_model(), at, "expected"))
    return stacked.by_label(spec, found[2])


def _prepared(spec: Spec, rows: Rows, params: Any, dispersion: float) -> tuple[Spec, Rows, Floats]:
    if positive_number("dispersion", dispersion) != 1:
        raise ValueError(f"The multinomial family has only dispersion 1, not {dispersion}.")
    spec, rows = without_absent(spec, rows)
    return spec, rows, stacked.as_vector("params", params, spec)
