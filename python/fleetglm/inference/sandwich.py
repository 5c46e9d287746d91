"""The algebra of B M B, for a bread B = R R' + D whose diagonal D may belong to a huge factor."""

from __future__ import annotations

from itertools import product
from typing import Any, NamedTuple

import numpy as np
from scipy import sparse

from fleetglm import _core
from fleetglm.base.arrays import Floats, Positions
from fleetglm.base.messages import warn
from fleetglm.errors import DataWarning
from fleetglm.fitted.covariance import Covariance
from fleetglm.fitted.state import Fitted
from fleetglm.inference import composite_rows
from fleetglm.rows.base import Chunk

_FULL_LEVERAGE = 1 - 1e-10
_ACCURACY = 1e-6
_NEGLIGIBLE = 1e-15  # of the largest eigenvalue


def row_scores(fit: Fitted, chunk: Chunk) -> tuple[Floats, Floats]:
    """Each row's score for each linear predictor and, if it has only one, its information."""
    if fit.family._is_composite:
        return composite_rows.scores(fit, chunk), np.empty(0)
    scores, information = _core.row_scores(chunk.block, *fit.model(), fit.threads)
    return scores.reshape(len(scores), fit.spec.n_predictors), information


def leverages(fit: Fitted, chunk: Chunk, information: Floats) -> Floats:
    """Of one of a row's repeats. Zero where the row carries no information."""
    informative = information > 0
    block = _core.Block(chunk.arrays.design, keep=informative)
    variance = fit.model_covariance.row_variances(block, fit.coefficients.native(), fit.threads)
    leverage = np.where(informative, variance * information, 0.0)
    return np.where(leverage > _FULL_LEVERAGE, 1.0, leverage)


class Sums(NamedTuple):
    """Some clusters' total scores. `dense` has a column for each, and `coded` a sparse row."""

    dense: Floats
    positions: Positions  # the coefficient of each row of `dense`
    coded: Any

    def whole(self) -> Floats:
        """With a row for every coefficient."""
        scores: Floats = self.coded.T.toarray()
        scores[self.positions] = self.dense
        return scores


def weighted_rows(fit: Fitted, chunk: Chunk, rows: Positions, weights: Floats) -> Sums:
    """These rows of the centred design, each times its weight and as a cluster of its own."""
    design, weights = chunk.arrays.design, np.ascontiguousarray(weights)
    centre, starts = fit.coefficients.origin[: design.n_coefficients], np.arange(len(rows) + 1)
    dense, positions = _core.cluster_sums(chunk.block, centre, rows, starts, weights, fit.threads)
    return Sums(dense, positions, sparse.diags_array(weights) @ design.coded_columns(rows))


def row_meat(fit: Fitted, chunk: Chunk, scores: Floats, repeats: Floats) -> tuple[Floats, Floats]:
    """The sum of the rows' squared scores: its product with the bread's root, and its diagonal."""
    count = fit.spec.n_predictors
    roots = np.split(fit.model_covariance.root, count)
    centre = fit.coefficients.origin[: len(roots[0])]
    products, squares = [np.zeros(root.shape) for root in roots], np.zeros((count, len(centre)))
    for a, b, sign in product(range(count), range(count), (1, -1)):
        if a != b or sign > 0:  # the core takes no negative weight
            weights = np.maximum(sign * scores[:, a] * scores[:, b] * repeats, 0)
            block = _core.Block(chunk.arrays.design, weights=weights)
            found, diagonal = _core.cross_products(block, centre, roots[b], fit.threads)
            products[a] += sign * found
            squares[a] += diagonal * (a == b)
    return np.vstack(products), squares.ravel()


class Parts(NamedTuple):
    """root root' - negative negative' + diag(diagonal)."""

    root: Floats
    negative: Floats
    diagonal: Floats

    @classmethod
    def of_root(cls, root: Floats) -> Parts:
        return cls(root, root[:, :0], np.zeros(len(root)))

    def times(self, factor: float) -> Parts:
        size = abs(factor) ** 0.5
        root, negative = (self.root, self.negative) if factor > 0 else (self.negative, self.root)
        return Parts(root * size, negative * size, self.diagonal * factor)

    def plus(self, other: Parts) -> Parts:
        return Parts(
            np.hstack([self.root, other.root]),
            np.hstack([self.negative, other.negative]),
            self.diagonal + other.diagonal,
        )


def compact_sandwich(bread: Covariance, products: Floats, squares: Floats) -> Parts:
    """From M R and the diagonal of M, for a meat that is diagonal wherever D is not zero.

    With R'MR = I after a change of basis, and Q = D M R, the sandwich is
    (R + Q)(R + Q)' - Q Q' + D M D, and nothing grows with the square of the factor's size.
    """
    sizes, axes = _spectrum(bread.root, products, squares)
    crossed = bread.diagonal[:, np.newaxis] * (products @ (axes / sizes))
    return Parts(bread.root @ (axes * sizes) + crossed, crossed, bread.diagonal**2 * squares)


def full_sandwich(root: Floats, products: Floats, squares: Floats) -> Parts:
    """Likewise, for a bread with no diagonal part."""
    sizes, axes = _spectrum(root, products, squares)
    return Parts.of_root(root @ (axes * sizes))


def direct_sandwich(bread: Covariance, scores: Any) -> Parts:
    """From a dense matrix of scores, with a column for each cluster."""
    spread = bread.root @ (bread.root.T @ scores)
    return Parts.of_root(spread + bread.diagonal[:, np.newaxis] * scores)


def _spectrum(root: Floats, products: Floats, squares: Floats) -> tuple[Floats, Floats]:
    """The roots of the positive eigenvalues of R'MR, and their vectors."""
    values, vectors = np.linalg.eigh(root.T @ products)
    # M holds squares, so its rounding grows with the square of the design's condition.
    rounding = np.finfo(float).eps * (squares @ np.square(root)).max(initial=0)
    if len(values) and rounding > _ACCURACY * np.abs(values).mean():
        warn(
            "The columns are so nearly collinear that rounding may spoil the robust standard "
            "errors. Drop near-duplicates, use poly() in place of raw powers, and do not take a "
            "separated level as the reference.",
            DataWarning,
        )
    kept = values > _NEGLIGIBLE * values.max(initial=0)
    return np.sqrt(values[kept]), vectors[:, kept]
