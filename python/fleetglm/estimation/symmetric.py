"""A penalty acts on the coefficients of all K classes, so that the base does not matter."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

import numpy as np

from fleetglm import _core
from fleetglm.base.arrays import Mask
from fleetglm.errors import FormulaError
from fleetglm.estimation.options import FitOptions
from fleetglm.fitted.covariance import Covariance
from fleetglm.prediction.coefficients import Coefficients
from fleetglm.prediction.spec import Spec


def widened(
    arguments: dict[str, Any], spec: Spec, options: FitOptions
) -> tuple[dict[str, Any], Mask, FitOptions]:
    """The penalty, the coefficients to hold and the options, with the base's coefficients too."""
    if arguments.keys() - {"alpha", "l1", "l2", "standardize"}:
        raise FormulaError(
            f"A {spec.family.name} takes Ridge, Lasso or ElasticNet, not "
            f"{type(options.penalty).__name__}."
        )
    if options.aliased == "min_norm":
        raise FormulaError(
            f'aliased="min_norm" does not go with a penalty on a {spec.family.name}.'
        )
    count, width = spec.n_predictors + 1, len(spec.schema.names)
    shrunk = {kind: arguments[kind] for kind in ("l1", "l2") if kind in arguments}
    # Where nothing shrinks a column, only its differences between classes are determined.
    held = np.zeros((count, width), bool)
    held[-1] = arguments.get("alpha", 1) * sum(shrunk.values()) == 0
    if options.start is not None:
        options = options._replace(start=np.append(options.start, np.zeros(width)))
    tiled = {kind: np.tile(weights, count) for kind, weights in shrunk.items()}
    return arguments | tiled if arguments.get("alpha", 1) else {}, held.ravel(), options


def as_contrasts(solution: _core.Solution, spec: Spec, arguments: dict[str, Any]) -> _core.Solution:
    size, width = spec.size, len(spec.schema.names)
    less_base = _less_base(spec.n_predictors, width)
    at = Coefficients.of(solution.predictor).mapped(less_base)
    own, errors = solution.params[:size], solution.unit_errors[:size]
    root, diagonal = np.empty((size, 0)), np.zeros(size)
    if not np.isnan(errors).all():
        whole = Covariance(solution.root, solution.diagonal, solution.unit_errors, 1.0)
        root, diagonal = whole.spread(np.arange(size, size + width))
        root, diagonal = less_base @ root, diagonal[:size]
        errors = np.where(np.isnan(errors), np.nan, np.sqrt(np.square(root).sum(axis=1) + diagonal))
    aliased = [j for j in solution.aliased if j < size]
    edf, null_space = solution.edf, solution.null_space
    if "l1" in arguments and "l2" not in arguments:
        # A column that is in use in all K classes has only K - 1 degrees of freedom.
        edf -= np.count_nonzero(solution.predictor.coefficients.reshape(-1, width).all(axis=0))
    return solution.replace(
        predictor=at.native(),
        params=np.where(np.isfinite(own), at.values, own),
        unit_errors=errors,
        root=root,
        diagonal=diagonal,
        aliased=aliased,
        null_space=less_base @ null_space if null_space.size else null_space,
        separated={j: sign for j, sign in solution.separated.items() if j < size},
        rank=size - len(aliased),
        edf=edf,
    )


@lru_cache(maxsize=1)
def _less_base(n_predictors: int, width: int) -> Any:
    from scipy import sparse

    of_classes = np.column_stack([np.eye(n_predictors), -np.ones(n_predictors)])
    return sparse.csr_array(sparse.kron(of_classes, sparse.eye_array(width), format="csr"))
