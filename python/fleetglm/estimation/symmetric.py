"""A penalty acts on the coefficients of all K classes, so that the base does not matter."""

from __future__ import annotations

from collections.abc import Callable
from types import SimpleNamespace
from typing import cast

import numpy as np

from fleetglm import _core
from fleetglm.errors import FormulaError
from fleetglm.estimation.penalty import core_arguments
from fleetglm.estimation.problem import explained, fields_of
from fleetglm.fitted.covariance import Covariance
from fleetglm.fitted.estimate import Floats
from fleetglm.multinomial.classes import classes_of
from fleetglm.multinomial.deferred import core_model
from fleetglm.penalties import Penalty
from fleetglm.prediction.spec import Spec
from fleetglm.rows.memory import RowArrays, Rows


def solve_penalized(
    spec: Spec,
    rows: Rows,
    penalty: Penalty,
    start: Floats | None,
    solve: Callable[..., _core.Solution],
) -> _core.Solution:
    """The solution, as contrasts with the base."""
    arguments = core_arguments(penalty, None, spec)
    if arguments.keys() - {"alpha", "l1", "l2", "standardize"}:
        raise FormulaError(
            f"A multinomial takes Ridge, Lasso or ElasticNet, not {type(penalty).__name__}."
        )
    count, width = len(classes_of(spec)), len(spec.schema.names)
    # Where nothing shrinks a column, only its differences between classes are determined.
    held = np.zeros((count, width), bool)
    held[-1] = True
    for kind in {"l1", "l2"} & arguments.keys():
        held[-1] &= arguments["alpha"] * arguments[kind] == 0
        arguments[kind] = np.tile(arguments[kind], count)
    options = {
        "start": None if start is None else np.append(start, np.zeros(width)),
        "held": held.ravel(),
        "penalty": _core.Penalty(**arguments) if arguments["alpha"] else None,
    }
    solution = explained(spec, lambda: solve(rows.source_of(_block), *core_model(), **options))
    return _as_contrasts(solution, width, lasso=bool(arguments["alpha"]) and "l2" not in arguments)


def _block(arrays: RowArrays) -> _core.Block:
    return _core.Block(*arrays, symmetric=True)


def _as_contrasts(solution: _core.Solution, width: int, lasso: bool) -> _core.Solution:
    at, size = solution.predictor, len(solution.params) - width

    def contrasts(values: Floats) -> Floats:
        by_class = values.reshape(size // width + 1, width, *values.shape[1:])
        return np.asarray((by_class[:-1] - by_class[-1]).reshape(size, *values.shape[1:]))

    coefficients = contrasts(at.coefficients)
    directions = contrasts(at.directions.T).T.copy() if at.directions.size else None
    own, errors = solution.params[:size], solution.unit_errors[:size]
    root, diagonal = np.empty((size, 0)), np.zeros(size)
    if not np.isnan(errors).all():
        whole = Covariance(solution.root, solution.diagonal, solution.unit_errors, 1.0)
        root, diagonal = whole.spread(np.arange(size, size + width))
        root, diagonal = contrasts(root), diagonal[:size]
        errors = np.where(np.isnan(errors), np.nan, np.sqrt(np.square(root).sum(axis=1) + diagonal))
    aliased = [j for j in solution.aliased if j < size]
    edf = solution.edf
    if lasso:  # a column that is in use in all K classes has only K - 1 degrees of freedom
        edf -= np.count_nonzero(at.coefficients.reshape(-1, width).all(axis=0))
    changes = {
        "predictor": _core.Predictor(coefficients, None, directions),
        "params": np.where(np.isfinite(own), coefficients, own),
        "unit_errors": errors,
        "root": root,
        "diagonal": diagonal,
        "aliased": aliased,
        "null_space": contrasts(solution.null_space) if aliased else solution.null_space,
        "separated": {j: sign for j, sign in solution.separated.items() if j < size},
        "rank": size - len(aliased),
        "edf": edf,
    }
    return cast(_core.Solution, SimpleNamespace(**fields_of(solution) | changes))
