"""The residuals of CR2 and CR3, which undo each cluster's pull on its own fit.

With Z a cluster's weighted rows times the root of the bread, r its Pearson residuals and T the
diagonal of their variances, CR3 takes (I - ZZ')^-1 r, and CR2 takes (T (I - ZZ') T)^-1/2 T r.
Both are found from the thin SVD of Z, so no matrix has a cluster's size on both sides.
Clusters of one size are stacked along the first axis.
"""

from __future__ import annotations

from typing import Any

import numpy as np

from fleetglm.base.arrays import Floats, Positions
from fleetglm.errors import DataError
from fleetglm.fitted.state import Fitted
from fleetglm.inference.sandwich import row_scores, weighted_rows
from fleetglm.rows.base import Chunk
from fleetglm.rows.ids import ids_of

_BATCH_ENTRIES = 1 << 20
_MOST_LEVELS = 2_000  # of the largest factor, in one cluster
_NO_ROOM = 1e-10  # 1 - leverage, in a direction that the cluster alone determines
_STEP = 0.38  # of the quadrature, whose error is about exp(-pi^2 / step)
_REACH = 5e3  # its last node over the largest variance; the error is the inverse cube


def adjusted_scores(fit: Fitted, cov: str, way: Any, chunk: Chunk) -> Floats:
    """Each row's, with its repeats, as one column. The chunk must hold every row."""
    (scores, information), repeats = row_scores(fit, chunk), chunk.arrays.repeats()
    members = np.flatnonzero(information * repeats > 0)
    codes = ids_of(chunk, way, members).codes
    sizes = np.bincount(codes)[codes]
    order = np.lexsort((codes, sizes))
    members, sizes = members[order], sizes[order]
    roots = np.sqrt(information[members] * repeats[members])
    residuals = scores[members, 0] * repeats[members] / roots
    means = fit.link.mean(fit.evaluated(chunk.block).eta[members])
    variances = fit.family._native().variance(means) / chunk.arrays.prior_weights()[members]
    adjusted, bread = np.zeros_like(scores), fit.model_covariance
    for size, first, n_rows in zip(
        *np.unique(sizes, return_index=True, return_counts=True), strict=True
    ):
        width = bread.root.shape[1] + min(size, np.count_nonzero(bread.diagonal))
        step = size * max(1, _BATCH_ENTRIES // (size * max(width, 1)))
        for start in range(first, first + n_rows, step):
            own = slice(start, min(start + step, first + n_rows))
            whitened = _whitened(fit, chunk, members[own], roots[own], size)
            axes, lengths, _ = np.linalg.svd(whitened, full_matrices=False)
            room = np.where(1 - lengths**2 > _NO_ROOM, 1 - lengths**2, 0.0)
            stacked, spread = residuals[own].reshape(-1, size, 1), variances[own].reshape(-1, size)
            if cov == "CR3":
                found = _power_times(axes, room, -1, stacked)
            elif (spread == spread[:, :1]).all():
                found = _power_times(axes, room, -0.5, stacked)
            else:
                found = _inverse_root_times(axes, room, spread, stacked)
            adjusted[members[own], 0] = roots[own] * found.ravel()
    return adjusted


def _whitened(fit: Fitted, chunk: Chunk, rows: Positions, roots: Floats, size: int) -> Floats:
    """Z. Of the levels on the bread's diagonal, each cluster has columns for its own alone."""
    dense, positions, coded = weighted_rows(fit, chunk, rows, roots)
    root, diagonal = fit.model_covariance.spread(positions)
    shared = dense.T @ root[positions] + coded @ root
    entries = coded.tocoo()
    row, level, values = (
        x[diagonal[entries.col] > 0] for x in (entries.row, entries.col, entries.data)
    )
    firsts = (row // size).astype(np.int64) * len(diagonal)
    pairs, places = np.unique(firsts + level, return_inverse=True)
    columns = places - np.searchsorted(pairs, firsts)
    if (width := columns.max(initial=-1) + 1) > _MOST_LEVELS:
        raise DataError(
            f"A cluster holds {width:,} levels of one factor, and the limit for CR2 and CR3 is "
            f'{_MOST_LEVELS:,}. Use cov="HC1", or merge levels.'
        )
    own = np.zeros((len(rows), width))
    own[row, columns] = values * np.sqrt(diagonal[level])
    return np.hstack([shared, own]).reshape(len(rows) // size, size, -1)


def _turned(stack: Floats) -> Floats:
    return stack.transpose(0, 2, 1)


def _power_times(axes: Floats, room: Floats, power: float, vectors: Floats) -> Floats:
    """(I - ZZ')^power, which is a pseudo-inverse where there is no room."""
    factors = np.power(room, power, out=np.zeros_like(room), where=room > 0) - 1
    return np.asarray(vectors + axes @ (factors[..., np.newaxis] * (_turned(axes) @ vectors)))


def _inverse_root_times(axes: Floats, room: Floats, variances: Floats, residuals: Floats) -> Floats:
    """G^-1/2 T r for G = T (I - ZZ') T, as the integral of 2 / pi (G + t^2)^-1 over t > 0.

    Woodbury's identity gives each inverse. With t = least * sinh(u), where `least` bounds the
    roots of G's eigenvalues from below, the midpoint rule in u converges geometrically.
    """
    own = (variances / variances.max(axis=1, keepdims=True))[..., np.newaxis]
    own = np.maximum(own, np.finfo(float).eps)  # a mean can round to the edge of its range
    tightest = np.where(room > 0, room, 1).min(axis=1, initial=1).reshape(-1, 1, 1)
    least = own.min(axis=1, keepdims=True) * np.sqrt(tightest)
    vectors = own * (
        residuals - axes @ ((room == 0)[..., np.newaxis] * (_turned(axes) @ residuals))
    )
    whitened = axes * np.sqrt(1 - room)[:, np.newaxis]
    on_diagonal = room[..., np.newaxis] * np.eye(room.shape[1])
    n_nodes = int(np.arcsinh(_REACH / least.min()) / _STEP) + 1
    nodes = (np.arange(n_nodes + 72) + 0.5) * _STEP
    # Past the last node, G is nothing beside t^2.
    total = vectors * np.sum(1 / (np.tanh(nodes[n_nodes:]) * np.sinh(nodes[n_nodes:]))) / least
    for node in nodes[:n_nodes]:
        shift = np.square(least * np.sinh(node))
        inverse = 1 / (shift + own**2)
        inner = on_diagonal + _turned(whitened) @ (whitened * (shift * inverse))
        solved = np.linalg.solve(inner, _turned(whitened) @ (own * inverse * vectors))
        total += least * np.cosh(node) * inverse * (vectors + own * (whitened @ solved))
    return np.asarray(total * (2 * _STEP / np.pi))
