"""The errors of a wide ridge, which cost far more than its estimates and wait for first use."""

from __future__ import annotations

from fleetglm.estimation.problem import Problem, Solved
from fleetglm.rows.base import SealedRows


def completed(solved: Solved) -> Solved:
    """The estimates stay as they were first reported."""
    spec, rows, options, first, seal, *_ = solved
    SealedRows(rows, seal).verified(spec.family, options.threads)
    again = options._replace(solver="newton", start=first.params, may_defer=False)
    found = Problem(spec, again).solve(rows).solution
    kept = ("predictor", "params", "deviance", "pearson_chi2", "n_iter", "converged")
    return solved._replace(solution=found.replace(**{name: getattr(first, name) for name in kept}))
