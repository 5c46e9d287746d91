"""Wald statistics of terms, which under a robust covariance replace changes in deviance."""

from __future__ import annotations

import math
from collections.abc import Iterable

import numpy as np
from scipy import linalg, sparse

from fleetglm.base.arrays import Floats
from fleetglm.errors import DataError
from fleetglm.fitted.state import Fitted
from fleetglm.inference.hypotheses import chi2_of

_MOST_IN_TURN = 5_000


def of_coefficients(fit: Fitted, positions: Iterable[int], df: float) -> float:
    """That they are all zero. NaN unless this is the loss of `df` degrees of freedom."""
    _refuse_shared(fit)
    aliased = set(fit.estimate.aliased)
    tested = [j for j in positions if j not in aliased]
    if not tested or len(tested) != df or np.isnan(fit.covariance.unit_errors[tested]).any():
        return math.nan
    matrix = sparse.eye_array(len(fit.estimate.params), format="csr")[tested]
    return chi2_of(fit, matrix, fit.estimate.params[tested])


def in_turn(fit: Fitted, terms: Iterable[list[int]]) -> Floats:
    """That each term adds nothing to those before it.

    The hypotheses are the rows of R, where R'R is the information: in a linear model, those whose
    squares make up the sequential table.
    """
    _refuse_shared(fit)
    estimate, model = fit.estimate, fit.model_covariance
    if len(fit.spec.reported) > _MOST_IN_TURN:
        raise DataError(
            f"With a robust covariance, anova() is limited to {_MOST_IN_TURN:,} coefficients. Use "
            "drop1() or wald_test()."
        )
    kept = np.flatnonzero(np.isfinite(model.unit_errors))
    columns = kept % len(fit.spec.schema.names)
    kept = kept[np.argsort(columns, kind="stable")][np.sort(columns) >= fit.spec.schema.intercept]
    root = model.spread(kept)[0][kept]
    effects = np.zeros((len(fit.spec.reported),) * 2)
    if len(kept):
        triangle = linalg.rq(root, mode="economic")[0]
        effects[np.ix_(kept, kept)] = linalg.solve_triangular(triangle, np.eye(len(kept)))
    gaps, aliased, found = effects[:, kept] @ estimate.params[kept], set(estimate.aliased), []
    for positions in terms:
        rows = [j for j in positions if j not in aliased]
        testable = rows and np.isin(rows, kept).all()
        own = sparse.csr_array(effects[rows])
        matrix = sparse.csr_array((own.data, own.indices, own.indptr), (len(rows), fit.spec.size))
        found.append(chi2_of(fit, matrix, gaps[rows]) if testable else math.nan)
    return np.array(found)


def between(small: Fitted, large: Fitted, df: float) -> float:
    """That the coefficients which only the larger has are zero."""
    ours, theirs = small.spec, large.spec
    shared, labels = set(ours.reported_labels), theirs.reported_labels
    held = [
        ([x.written for _, x in spec.offset_terms()], {x.label for x in spec.schema.absorbed})
        for spec in (ours, theirs)
    ]
    is_part = ours.schema.formula and theirs.schema.formula and shared <= set(labels)
    is_part = is_part and held[0] == held[1]
    if not is_part:
        raise ValueError(
            "With a robust covariance, anova() tests the coefficients that the larger fit adds, so "
            "the smaller must be a formula with some of its terms and the same offsets and "
            "absorbed terms. State the restriction to the larger fit's wald_test() instead."
        )
    return of_coefficients(large, (j for j, x in enumerate(labels) if x not in shared), df)


def _refuse_shared(fit: Fitted) -> None:
    if fit.estimate.min_norm:
        raise ValueError(
            'Minimum-norm coefficients give no Wald test of a term. Fit with aliased="drop".'
        )
