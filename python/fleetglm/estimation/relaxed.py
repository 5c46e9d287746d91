"""The fit, without its penalty, on the columns that the penalty kept."""

from __future__ import annotations

import numpy as np
from scipy import sparse

from fleetglm import _core
from fleetglm.base.arrays import Mask, Positions
from fleetglm.estimation.assemble import announced, assemble
from fleetglm.estimation.options import FitOptions
from fleetglm.estimation.problem import Problem, Solved, explained
from fleetglm.fitted.needs import require
from fleetglm.fitted.state import Fitted
from fleetglm.prediction.coefficients import Coefficients


def without_penalty(fitted: Fitted) -> Fitted:
    require(fitted, "refit()")
    spec, estimate = fitted.spec, fitted.estimate
    if estimate.penalty is None:
        raise ValueError("This fit has no penalty, so refit() would only repeat it.")
    if "theta" in estimate.outer:
        spec = spec._replace(family=spec.family._knowing(theta=None))
    rows, kind = fitted.rows(), estimate.dispersion_source
    dispersion = None if kind == "family" else estimate.dispersion if kind == "given" else kind
    options = FitOptions(bounds=estimate.bounds, dispersion=dispersion, threads=fitted.threads)
    held = (estimate.params == 0) & estimate.penalty._selects
    held[: spec.schema.intercept] = False
    source, kept = rows.source, np.arange(len(held))
    arrays = rows.whole("").arrays if rows.in_memory else None
    if arrays is not None and not arrays.design.coded and not arrays.design.contrasted:
        # So that the information matrix is no larger than these columns need.
        kept = np.flatnonzero(~held)
        source = arrays._replace(design=arrays.design.columns(kept)).block()
    problem = Problem(spec, options, held[kept])
    problem.arguments = {end: values[kept] for end, values in (problem.arguments or {}).items()}
    solution = _widened(explained(spec, rows, lambda _: problem.attempt(source)), kept, held)
    assert fitted.sealed is not None
    found = assemble(Solved(spec, rows, options, solution, fitted.sealed.seal), fitted.earlier)
    chosen_by = estimate.penalty if estimate.penalty._selects and estimate.is_penalized else None
    return announced(found._replace(estimate=found.estimate._replace(chosen_by=chosen_by)))


def _widened(solution: _core.Solution, kept: Positions, held: Mask) -> _core.Solution:
    """The solution for all the model's columns."""
    spread = sparse.eye_array(len(held), format="csc")[:, kept].tocsr()
    names = ("params", "unit_errors", "root", "diagonal", "null_space")
    own = {name: getattr(solution, name) for name in names}
    arrays = {name: spread @ values for name, values in own.items() if len(values) == len(kept)}
    arrays["unit_errors"][held] = np.nan
    return solution.replace(
        **arrays,
        aliased=kept[solution.aliased].tolist(),
        at_bound=kept[solution.at_bound].tolist(),
        separated={int(kept[j]): sign for j, sign in solution.separated.items()},
        predictor=Coefficients.of(solution.predictor).mapped(spread).native(),
    )
