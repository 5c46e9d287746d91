"""The rows that a separated fit sends to a limit.

A row has a limit if it, or its negative, lies in the cone that the fit's faces span. That is so if
its products with the normals of the cone's sides share a sign. If they differ, its limit is open.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import combinations

import numpy as np

from fleetglm.base.arrays import Floats
from fleetglm.errors import FormulaError
from fleetglm.prediction.coefficients import Coefficients
from fleetglm.storage.sql import limits
from fleetglm.storage.sql.graph import FALSE, Expr, any_of, case, look_up, total
from fleetglm.storage.sql.terms import Terms

_ROUNDING = 1e-10  # of the size of the terms that should cancel
_MOST_TRIALS = 20_000


def refusal(reason: str) -> FormulaError:
    return FormulaError(
        f"The fit is separated, and SQL cannot tell which rows have a limit: {reason}. Merge rare "
        "levels or pass a ridge penalty, and fit again."
    )


def rises_and_falls(terms: Terms, at: Coefficients) -> tuple[Expr, Expr]:
    """Whether the linear predictor can run up, and down. Where it can do both, it is open."""
    if not at.directions.size:
        return FALSE, FALSE
    if not at.edges.size:  # no limit is open, and the first direction that moves a row decides
        limits.check(len(at.directions), limits.CONE_SIDES, "separating directions")
        tests = [_signs(terms, direction, at.origin) for direction in at.directions]
        side = case(*(x for up, down in tests for x in ((up, 1), (down, -1))), otherwise=0)
        return side > 0, side < 0
    found: list[tuple[Expr, Expr]] = []
    # Sides that only one table of levels settles are merged, as there may be hundreds of them.
    merged: dict[Expr, Floats] = {}
    for normal in _normals(at):
        constant = normal[0] if terms.schema.intercept else 0.0
        used = [x for x in terms.pieces[terms.schema.intercept :] if normal[x.positions].any()]
        if len(used) == 1 and used[0].code is not None and used[0].by_cell is not None:
            cells = used[0].by_cell(normal[used[0].positions])
            values, noise = cells + constant - normal @ at.origin, _ROUNDING * abs(normal).max()
            signs = np.array([values > noise, values < -noise])
            merged[used[0].code] = np.maximum(merged.get(used[0].code, signs), signs)
        elif len(found) < limits.CONE_SIDES:
            found.append(_signs(terms, normal, at.origin))
        else:
            raise refusal(f"it would take more than {limits.CONE_SIDES} tests")
    for code, signs in merged.items():
        up, down = (
            look_up(code, {float(k): True for k in np.flatnonzero(x)}, False) for x in signs
        )
        found.append((up, down))
    return any_of(up for up, _ in found), any_of(down for _, down in found)


def _signs(terms: Terms, vector: Floats, centre: Floats) -> tuple[Expr, Expr]:
    shares = terms.shares(vector, centre)
    noise = _ROUNDING * (total(map(abs, shares)) + 1e-4 * float(abs(vector) @ abs(centre)))
    return total(shares) > noise, total(shares) < -noise


def _normals(at: Coefficients) -> Iterator[Floats]:
    """As vectors of coefficients. Parts of the cone that share no coordinate are taken apart."""
    from scipy.sparse import csc_array, csr_array
    from scipy.sparse.csgraph import connected_components

    owners, coordinates = at.edges[:, :2].T.astype(np.intp)
    size, is_face, values = int(coordinates.max()) + 1, owners < 0, at.edges[:, 2]
    entries = values[~is_face], (owners[~is_face], coordinates[~is_face])
    basis = csc_array(entries, (len(at.values), size))
    entries = values[is_face], (-1 - owners[is_face], coordinates[is_face])
    faces = csr_array(entries, (-int(owners.min()), size))
    count, parts = connected_components(abs(faces).T @ abs(faces), directed=False)
    for part in range(count):
        own = np.flatnonzero(parts == part)
        if len(own) > limits.SEPARATING_DIRECTIONS:
            raise refusal(f"it has {len(own):,} separating directions that depend on each other")
        rays, spanned = faces[:, own], basis[:, own]
        for side in _sides(rays[np.flatnonzero(np.diff(rays.indptr))].toarray()):
            side = np.where(abs(side) > _ROUNDING * abs(side).max(), side, 0)
            normal = spanned @ side
            yield np.where(abs(normal) > _ROUNDING * (abs(spanned) @ abs(side)), normal, 0)


def _sides(rays: Floats) -> Floats:
    """The inward normals of the cone that these rows span."""
    count, size = rays.shape
    if count < size or np.linalg.matrix_rank(rays) < size:
        raise refusal("its separated rows do not span its separating directions")
    if count == size:
        return np.asarray(np.linalg.inv(rays).T)
    if size == 1:
        return rays[:1]
    if math.comb(count, size - 1) * size**2 > _MOST_TRIALS * 100 or (
        math.comb(count, size - 1) > _MOST_TRIALS
    ):
        raise refusal(f"{count:,} separated rows bound it in {size} directions")
    # A side holds size - 1 independent rays, and has all the others on one hand.
    _, singular, vectors = np.linalg.svd(rays[list(combinations(range(count), size - 1))])
    normals = vectors[singular[:, -1] > _ROUNDING, -1]
    normals = np.vstack([normals, -normals])
    products = normals @ rays.T
    is_side = (products > -_ROUNDING).all(axis=1)
    _, first = np.unique(products[is_side] < _ROUNDING, axis=0, return_index=True)
    return np.asarray(normals[is_side][first])
