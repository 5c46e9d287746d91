"""Wald tests of terms and of linear hypotheses."""

from __future__ import annotations

import ast
import math
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from scipy import sparse

from fleetglm.base.arrays import Floats
from fleetglm.base.messages import nearest, show, warn
from fleetglm.design.formula.names import find
from fleetglm.errors import DataError, DataWarning
from fleetglm.fitted import satterthwaite, wald
from fleetglm.fitted.needs import require
from fleetglm.fitted.state import Fitted
from fleetglm.inference.coefficient_text import numbered
from fleetglm.prediction.coefficients import move_origin

_MOST_RESTRICTIONS = 5_000
_SINGULAR = 1e-12  # an eigenvalue of a correlation matrix
_CONSTANT = -1  # the key of the constant among a sum's coefficients


class WaldTest(NamedTuple):
    """`distribution` is "chi2" on `df` degrees of freedom, or "F" on `df` and `df_resid`.

    With G clusters, G - 1 takes the place of `df_resid`.
    """

    statistic: float
    df: int
    pvalue: float
    distribution: str


def wald_test(fit: Fitted, hypothesis: Any, value: Any) -> WaldTest:
    require(fit, "wald_test()")
    estimate = fit.estimate
    texts = [hypothesis] if isinstance(hypothesis, str) else hypothesis
    if isinstance(texts, list | tuple) and all(isinstance(text, str) for text in texts):
        if value is not None:
            raise ValueError('value= goes with a matrix. In text, write it as in "x = 1".')
        matrix, target = _from_text(fit, texts)
    else:
        matrix, target = _from_matrix(fit, hypothesis, value)
    matrix.eliminate_zeros()
    used = np.unique(matrix.indices)
    if not estimate.min_norm:
        for position in np.intersect1d(used, estimate.aliased):
            raise DataError(
                f"{show(fit.spec.labels[int(position)])} is aliased, so it cannot be tested. "
                "Leave it out of the hypothesis."
            )
    matrix, target = _independent(matrix, target, used)
    df, chi2 = len(target), math.nan
    if df and np.isfinite(fit.covariance.errors()[used]).all():
        chi2 = chi2_of(fit, matrix, matrix @ estimate.params - target)
    df_resid = None
    if satterthwaite.applies(fit) and math.isfinite(chi2):
        df_resid = satterthwaite.of_hypothesis(
            fit, matrix[:, : fit.spec.schema.n_reported].toarray()
        )
    statistic, pvalue = wald.ratio_test(estimate, chi2, df, df_resid)
    return WaldTest(float(statistic), df, float(pvalue), "F" if estimate.uses_t else "chi2")


def _from_matrix(fit: Fitted, given: Any, value: Any) -> tuple[Any, Floats]:
    size = len(fit.spec.reported)
    if hasattr(given, "keys"):
        raise ValueError('Give a hypothesis by name as text, such as "x1 = x2", or as an array.')
    matrix = np.atleast_2d(np.asarray(given, dtype=float))
    if matrix.ndim != 2 or matrix.shape[1] != size or not np.isfinite(matrix).all():
        raise ValueError(
            f"The hypothesis must be a finite matrix with a column for each of the {size} "
            f"coefficients, but its shape is {matrix.shape}."
        )
    target = np.asarray(0.0 if value is None else value, dtype=float).ravel()
    if len(target) not in (1, len(matrix)) or not np.isfinite(target).all():
        raise ValueError(f"value must be a finite number, or one for each of {len(matrix)} rows.")
    own = sparse.coo_array(matrix)
    entries = own.data, (own.row, np.array(fit.spec.reported, np.intp)[own.col])
    return sparse.csr_array(entries, (len(matrix), fit.spec.size)), np.broadcast_to(
        target, len(matrix)
    )


def _from_text(fit: Fitted, texts: Any) -> tuple[Any, Floats]:
    terms, estimate = fit.spec.term_positions(), fit.estimate
    if fit.spec.copied_predictors:  # a column has a coefficient in each
        terms = {
            x: fit.spec.across([j]) for j, x in enumerate(fit.spec.schema.reported_names)
        } | terms
    positions = dict(zip(fit.spec.reported_labels, fit.spec.reported, strict=True))
    dropped = set() if estimate.min_norm else set(estimate.aliased)
    sums: list[dict[int, float]] = []
    for text in texts:
        if (term := find(text.strip(), terms)) is not None:
            sums += [{j: 1.0} for j in terms[term] if j not in dropped]
        else:
            sums += _equations(text, positions, [*terms, *positions])
    target = np.array([-each.pop(_CONSTANT, 0.0) for each in sums])
    starts = np.cumsum([0, *map(len, sums)])
    columns, factors = [j for x in sums for j in x], [y for x in sums for y in x.values()]
    return sparse.csr_array((factors, columns, starts), (len(sums), fit.spec.size)), target


def _equations(
    text: str, positions: dict[str, int], known: list[str]
) -> Iterator[dict[int, float]]:
    """Each equation as a sum that it holds to be zero."""
    plain = numbered(text, positions)
    for equation in plain.split(","):
        sides = re.split("==?", equation)
        try:
            first, *others = (_linear(ast.parse(side.strip(), mode="eval").body) for side in sides)
        except (SyntaxError, ValueError, ZeroDivisionError, RecursionError):
            raise ValueError(
                f"{show(text)} is neither a term nor linear equations in the coefficients, such "
                f'as "x1 = 2 * x2, x3 = 1".{nearest(text, known)} See fit.names.'
            ) from None
        for other in others or [{}]:
            yield _added(first, other, -1)


def _added(first: dict[int, float], second: dict[int, float], factor: float) -> dict[int, float]:
    return {key: first.get(key, 0) + factor * second.get(key, 0) for key in first | second}


def _linear(tree: ast.expr) -> dict[int, float]:
    match tree:
        case ast.Constant(int() | float() as number) if math.isfinite(number):
            return {_CONSTANT: float(number)}
        case ast.Name(name) if re.fullmatch(r"_\d+_", name):
            return {int(name[1:-1]): 1.0}
        case ast.UnaryOp(ast.USub() | ast.UAdd() as sign, operand):
            return _added({}, _linear(operand), -1 if isinstance(sign, ast.USub) else 1)
        case ast.BinOp(left, ast.Add() | ast.Sub() as sign, right):
            return _added(_linear(left), _linear(right), -1 if isinstance(sign, ast.Sub) else 1)
        case ast.BinOp(left, ast.Mult() | ast.Div() as operator, right):
            first, second = _linear(left), _linear(right)
            divides = isinstance(operator, ast.Div)
            if second.keys() == {_CONSTANT}:
                return _added({}, first, second[_CONSTANT] ** (-1 if divides else 1))
            if first.keys() == {_CONSTANT} and not divides:
                return _added({}, second, first[_CONSTANT])
    raise ValueError


def _independent(matrix: Any, target: Floats, used: Any) -> tuple[Any, Floats]:
    """The restrictions without those that follow from the others."""
    from scipy import linalg

    if matrix.nnz == len(used) and np.diff(matrix.indptr).all():  # no two share a coefficient
        return matrix, target
    _check_size(len(target))
    rows = matrix[:, used].toarray()
    lengths = np.linalg.norm(rows, axis=1)
    lengths[lengths == 0] = 1
    rows, scaled = rows / lengths[:, np.newaxis], target / lengths
    if not len(used) or not np.allclose(
        rows @ np.linalg.lstsq(rows, scaled, rcond=None)[0],
        scaled,
        rtol=0,
        atol=1e-9 * np.abs(scaled).max(),
    ):
        raise ValueError("The hypothesis contradicts itself, or restricts no coefficient.")
    kept = linalg.qr(rows.T, mode="r", pivoting=True)[-1][: np.linalg.matrix_rank(rows)]
    return matrix[kept], target[kept]


def _check_size(n_restrictions: int) -> None:
    if n_restrictions > _MOST_RESTRICTIONS:
        raise DataError(
            f"The hypothesis has {n_restrictions:,} restrictions, and the limit is "
            f"{_MOST_RESTRICTIONS:,}. Test so large a term with drop1."
        )


def chi2_of(fit: Fitted, matrix: Any, gaps: Floats) -> float:
    covariance, shift = fit.covariance, -fit.coefficients.origin
    roots = [x for x in (covariance.dense_root, covariance.negative_root) if x is not None]
    signs = np.repeat([1, -1][: len(roots)], [root.shape[1] for root in roots])
    spread = np.hstack([matrix @ move_origin(root, shift) for root in roots])
    own = sparse.csr_array((matrix * covariance.diagonal) @ matrix.T)
    by_level = sparse.csr_array(matrix @ covariance.sparse_root())
    own, least = sparse.csr_array(own + by_level @ by_level.T), 0.0
    if covariance.floor_root is not None:
        least = np.square(matrix @ move_origin(covariance.floor_root, shift)).sum(axis=1)
    if (own.diagonal() + np.square(spread) @ signs > least).all() and covariance.scale > 0:
        aside, variance, reduced = _reduced(own, spread, signs, gaps)
        errors = np.sqrt(np.abs(variance.diagonal()))
        values, vectors = np.linalg.eigh(variance / np.outer(errors, errors))
        if not len(values) or values[0] > _SINGULAR * values[-1]:
            chi2 = aside + np.sum(np.square((reduced / errors) @ vectors) / values)
            return float(chi2 / covariance.scale)
    warn(
        f"The covariance is singular in these {len(gaps):,} restrictions, as it is with no more "
        "clusters than restrictions, so the test is NaN. Test fewer at once.",
        DataWarning,
    )
    return math.nan


def _reduced(own: Any, spread: Floats, signs: Any, gaps: Floats) -> tuple[float, Floats, Floats]:
    """The variance is `own` plus a low rank. A large factor's levels are alone in `own`.

    Those gaps are turned so that few of them meet the low rank. The first result is the others'
    share of the statistic, and the rest is the variance and the gaps that remain.
    """
    alone = (np.diff(own.indptr) == 1) & (own.diagonal() > 0)
    alone &= np.count_nonzero(alone) > spread.shape[1]
    _check_size(int(np.count_nonzero(~alone)))
    scaled = np.column_stack([spread, gaps])[alone] / np.sqrt(own.diagonal()[alone, np.newaxis])
    turned: Any = np.linalg.qr(scaled, mode="r") if alone.any() else np.zeros((1, scaled.shape[1]))
    rows = np.vstack([turned[:-1], np.column_stack([spread, gaps])[~alone]])
    variance, first = (rows[:, :-1] * signs) @ rows[:, :-1].T, len(turned) - 1
    variance[:first, :first] += np.eye(first)
    variance[first:, first:] += own[~alone][:, ~alone].toarray()
    return float(turned[-1, -1] ** 2), variance, rows[:, -1]
