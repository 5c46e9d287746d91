"""The fitted rows' own predictions and residuals, and the intervals of any rows."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import partial
from typing import Any, Literal, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from fleetglm import _core
from fleetglm.base.arguments import check_choice
from fleetglm.base.arrays import Floats, both
from fleetglm.fitted.needs import require
from fleetglm.fitted.state import Fitted
from fleetglm.prediction.scorer import Linear
from fleetglm.prediction.status import BLANK, any_of
from fleetglm.rows.base import Chunk

T = TypeVar("T")
ResidualKind: TypeAlias = Literal["response", "pearson", "deviance", "working"]

_ON_THE_EDGE = 1e-6  # of the largest coefficient


def own_rows(fitted: Fitted) -> Linear:
    eta, block, _, _ = _on_rows(fitted, "A fitted value", fitted.evaluated)
    return Linear(eta, block, fitted.coefficients, None, {}, fitted.row_labels)


def predictions(fitted: Fitted, scale: str = "response") -> NDArray[Any]:
    check_choice("scale", scale, fitted.family._scales)

    def compute(block: _core.Block) -> NDArray[Any]:
        return fitted.family._predict(scale, fitted.link, fitted.evaluated(block))

    if fitted.family._one_mean:  # whose means are as quickly found as copied
        if "link" not in fitted.known:
            fitted.known["link"] = own_rows(fitted).eta
        eta: Floats = fitted.known["link"]
        return eta.copy() if scale == "link" else np.asarray(fitted.link.mean(eta))
    return _on_rows(fitted, "A fitted value", compute)


def residuals(fitted: Fitted, kind: ResidualKind) -> Floats:
    what = "A response residual" if kind == "response" else "Any other residual"
    if not fitted.family._one_mean:
        require(fitted, what)
        shares = fitted.rows().whole(what).arrays.observed(fitted.family)
        return np.asarray(shares - predictions(fitted))
    key = f"{kind} residuals"
    if key not in fitted.known:
        model = *fitted.model(), kind, fitted.threads
        fitted.known[key] = _on_rows(fitted, what, lambda block: _core.residuals(block, *model))
    return np.array(fitted.known[key])


def interval(
    fitted: Fitted, scale: str, critical: float, rows: Linear, values: Floats
) -> dict[str, Floats]:
    """That of the mean, around predicted `values`."""
    errors_of = partial(predictor_errors, fitted, rows)
    found = fitted.family._interval(scale, fitted.link, rows.eta, values, errors_of, critical)
    return dict(zip(("mean", "se", "lower", "upper"), (values, *found), strict=True))


def predictor_errors(fitted: Fitted, rows: Linear, weights: Floats | None = None) -> Floats:
    """Those of the only linear predictor, or of the sum of several with these `weights`."""
    covariance, at, estimate = fitted.covariance, rows.coefficients, fitted.estimate
    if rows.mixture is not None:
        covariance = covariance.mapped(rows.mixture)
    if weights is not None:
        from scipy import sparse

        width = len(at.values) // len(weights)
        summing = sparse.csr_array(sparse.kron(weights[np.newaxis], sparse.eye_array(width)))
        at, covariance = at.mapped(summing), covariance.mapped(summing)
    errors = covariance.predictor_errors(rows.block, at.native(), fitted.threads)
    if rows.design is not None and fitted.spec.schema.random_terms:
        from fleetglm.fitted.random_effects import new_level_variances

        share = 1 if weights is None else weights[0]
        errors = np.sqrt(errors**2 + share**2 * new_level_variances(fitted, rows.design))
    if weights is not None:
        return errors
    if rows.flags:  # an earlier stage may have no finite prediction
        errors[any_of(rows.flags, (*BLANK, "undetermined", "limit"), len(errors))] = np.nan
    if estimate.on_boundary and "theta" not in estimate.outer:
        # There the errors show only how near the solver went.
        near = _ON_THE_EDGE * np.abs(fitted.coefficients.values).max()
        for end in filter(math.isfinite, _core.predictor_range(*fitted.model()[:2])):
            errors[np.abs(rows.eta - end) <= near] = np.nan
    return errors


def _on_rows(fitted: Fitted, what: str, compute: Callable[[_core.Block], T]) -> T:
    require(fitted, what)
    rows = fitted.rows()
    try:
        return compute(_determined(fitted, rows.whole(what)))
    except _core.NonFiniteError:  # on a row of weight zero, which the fit never read
        rows = rows.without_missing(fitted.spec.schema.names)
        return compute(_determined(fitted, rows.whole(what)))


def _determined(fitted: Fitted, chunk: Chunk) -> _core.Block:
    """A row of weight zero may have absorbed levels that the fit knows nothing of."""
    arrays, at = chunk.arrays, fitted.coefficients
    if at.effect_probe is None:
        return chunk.block
    is_open = at.undetermined(arrays.design, both(arrays.keep, ~arrays.counts()), fitted.threads)
    if is_open is None:
        return chunk.block
    return arrays._replace(keep=both(arrays.keep, ~is_open)).block()
