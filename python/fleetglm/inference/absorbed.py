"""What the covariances of a fit with absorbed effects need, since its bread is never formed."""

from __future__ import annotations

from functools import partial
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from fleetglm import _core
from fleetglm.base.arrays import Floats
from fleetglm.design.parts import Dense, Design
from fleetglm.fitted.covariance import Covariance
from fleetglm.fitted.recipe import Recipe
from fleetglm.fitted.state import Fitted
from fleetglm.inference.choice import is_survey
from fleetglm.prediction.coefficients import Coefficients
from fleetglm.rows.base import Chunk, RowArrays, Rows
from fleetglm.rows.ids import columns_of, ids_of

# For each absorbed term and way of clustering: each level's cluster, or None if one has two.
_Owners: TypeAlias = list[NDArray[Any] | None]
_NO_ROWS = -1
_FIRST_ROWS = 20_000


def projected(fit: Fitted, rows: Rows, vectors: Floats, recipe: Recipe) -> tuple[Rows, Fitted]:
    """A model with the same scores, the columns X @ vectors, and the identity as its bread."""
    size, at = vectors.shape[1], fit.coefficients
    # A row that was removed has no score, but keeps its place in a series or a survey's design.
    has_places = recipe.cov == "HAC" or is_survey(fit.spec, recipe)
    if has_removed := has_places and any(fit.estimate.removed):
        assert fit.sealed is not None
        rows = fit.sealed.before_removal or rows
    proxy = fit.for_chunks()._replace(
        predictor=fit.predictor._replace(coefficients=Coefficients(np.zeros(size))),
        model_covariance=Covariance(np.eye(size), np.zeros(size), np.ones(size), 1.0),
        estimate=fit.estimate._replace(rank=size + 1, params=np.zeros(size), components=None),
    )
    proxy = proxy._replace(covariance=proxy.model_covariance)
    return rows.through(partial(_projected, at, vectors, has_removed, fit.threads)), proxy


def _projected(
    at: Coefficients, vectors: Floats, has_removed: bool, threads: int, chunk: Chunk
) -> RowArrays:
    arrays, size = chunk.arrays, vectors.shape[1]
    eta = _core.linear_predictor(chunk.block, at.native(), threads)
    block = _core.Block(arrays.design, keep=arrays.keep)
    columns = _core.linear_predictor(block, _core.Predictor(vectors.ravel("F")), threads)
    removed = at.undetermined(arrays.design, arrays.keep, threads) if has_removed else None
    if removed is not None:
        eta[removed] = np.inf
    if has_removed or at.directions.size:  # a separated row has no score, but counts in its cluster
        idle = np.isinf(eta)
        columns[idle], eta[idle] = 0, eta[np.isfinite(eta)][:1].sum()
    return arrays._replace(design=Design(len(eta), size, False, (Dense(0, columns),)), offset=eta)


def n_parameters(fit: Fitted, rows: Rows, ways: list[Any]) -> float:
    """As fixest counts them for clusters: a grouping that is nested in a way is one parameter."""
    terms = [term for term in fit.spec.schema.absorbed if term.has_intercept]
    owners = rows.fold(partial(_owners, terms, ways, rows.in_memory), _merged, columns_of(*ways))
    count = fit.estimate.edf
    for k in range(len(terms)):
        nested = [own for own in owners[k * len(ways) : (k + 1) * len(ways)] if own is not None]
        count -= np.count_nonzero(nested[0] != _NO_ROWS) - 1 if nested else 0
    return count


def _owners(terms: list[Any], ways: list[Any], is_whole: bool, chunk: Chunk) -> _Owners:
    members, found = chunk.counted(), _Owners()
    rows = slice(None) if len(members) == chunk.arrays.design.n_rows else members
    each = (ids_of(chunk, way, members) for way in ways)
    clusters = [ids.codes if is_whole else _hashes(ids.levels)[ids.codes] for ids in each]
    for term in terms:
        codes = term.parts_in(chunk.arrays.design)[0].codes[rows]
        found += [_owner(term.n_levels, codes, own) for own in clusters]
    return found


def _owner(n_levels: int, codes: NDArray[Any], clusters: NDArray[Any]) -> NDArray[Any] | None:
    owner = np.full(n_levels, _NO_ROWS, np.int64)
    for rows in (slice(_FIRST_ROWS), slice(None)):  # the first rows mostly show that it is not
        own = codes[rows].astype(np.intp)
        owner[own] = clusters[rows]
        if not np.array_equal(owner.take(own), clusters[rows]):
            return None
    return owner


def _hashes(ids: Any) -> NDArray[np.int64]:
    """The same in every chunk and process. Of text, as readers differ in the types of ids."""
    from pandas.util import hash_array

    return np.asarray(hash_array(np.array(list(map(str, ids)), object)) >> 1, np.int64)


def _merged(first: _Owners, later: _Owners) -> _Owners:
    def merged(a: NDArray[Any] | None, b: NDArray[Any] | None) -> NDArray[Any] | None:
        if a is None or b is None or ((a != b) & (np.minimum(a, b) != _NO_ROWS)).any():
            return None
        return np.asarray(np.maximum(a, b))

    return list(map(merged, first, later))
