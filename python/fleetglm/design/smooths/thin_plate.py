"""Thin plate regression splines (Wood, 2003): the leading eigenvectors of the full spline."""

from __future__ import annotations

import math

import numpy as np

from fleetglm.base.arrays import Floats

MOST_CENTRES = 2_000
_LEAST_ITERATIVE = 200  # centres
_BLOCK_ROWS = 256


def kernel(points: Floats, centres: Floats) -> Floats:
    from scipy.spatial.distance import cdist
    from scipy.special import xlogy

    squares: Floats = cdist(points, centres, "sqeuclidean")
    if points.shape[1] == 1:
        return squares * np.sqrt(squares) / 12
    return np.asarray(xlogy(squares, squares) / (16 * np.pi))


def surface(points: Floats, centres: Floats, weights: Floats) -> Floats:
    """The kernel times the weights, which is worked out once for each distinct point."""
    distinct, places = np.unique(points[:, 0] + 1j * points[:, 1], return_inverse=True)
    pairs = np.column_stack([distinct.real, distinct.imag])
    values = np.empty((len(pairs), weights.shape[1]))
    for start in range(0, len(pairs), _BLOCK_ROWS):
        block = slice(start, start + _BLOCK_ROWS)
        values[block] = kernel(pairs[block], centres) @ weights
    return np.asarray(values[places])


def leading_functions(centres: Floats, k: int) -> tuple[Floats, Floats]:
    """The kernel's weights in each function beyond the flat ones, and their penalty's root."""
    from scipy.sparse.linalg import eigsh

    matrix = kernel(centres, centres)
    if len(centres) < max(_LEAST_ITERATIVE, 5 * k):
        values, vectors = np.linalg.eigh(matrix)
    else:
        values, vectors = eigsh(matrix, k, v0=np.random.default_rng(0).normal(size=len(matrix)))
    leading = np.argsort(-np.abs(values), kind="stable")[:k]
    values, vectors = values[leading], vectors[:, leading]
    flat = np.column_stack([np.ones(len(centres)), centres])
    free = np.linalg.svd(flat.T @ vectors)[2][flat.shape[1] :].T
    sizes, turn = np.linalg.eigh(free.T * values @ free)
    return vectors @ free @ turn, np.diag(np.sqrt(np.maximum(sizes, 1e-16 * sizes[-1])))


def centres_among(distinct: Floats, middle: Floats | None = None) -> Floats:
    """All the rows, or those that mgcv would draw: the basis depends a little on which they are.

    It sorts pairs as text, about their `middle`.
    """
    if len(distinct) <= MOST_CENTRES:
        return distinct
    if middle is not None:
        texts = [f"{x:.15g}{z:.15g}".encode() for x, z in (distinct - middle).tolist()]
        distinct = distinct[np.argsort(texts)]
    return distinct.take(sorted(_drawn_as_in_r(len(distinct), MOST_CENTRES)), axis=0)


def _drawn_as_in_r(n: int, count: int) -> list[int]:
    """set.seed(1); sample(n, count) - 1"""
    seeds = [1]
    for _ in range(50 + 625):
        seeds.append((69069 * seeds[-1] + 1) % 2**32)
    twister = np.random.MT19937()
    key = np.array(seeds[-624:], np.uint32)
    twister.state = {"bit_generator": "MT19937", "state": {"key": key, "pos": 624}}
    drawn: list[int] = []
    moved: dict[int, int] = {}
    while len(drawn) < count:
        left, place = n - len(drawn), 0
        bits = math.ceil(math.log2(left))
        for _ in range(bits // 16 + 1):
            place = place << 16 | int(twister.random_raw()) >> 16
        if (place := place % 2**bits) < left:
            drawn.append(moved.get(place, place))
            moved[place] = moved.get(left - 1, left - 1)
    return drawn
