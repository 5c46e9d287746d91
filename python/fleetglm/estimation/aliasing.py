"""Columns that are combinations of others: the shortest solution, and what can be predicted."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from fleetglm import _core
from fleetglm.design.parts import Design
from fleetglm.errors import DataError
from fleetglm.fitted.covariance import Covariance
from fleetglm.fitted.estimate import Estimate, Floats, move_origin

_ROUNDING = 1e-12
_ESTIMABLE = 1e-8  # of the size of the terms that should cancel
_MOST_ROOT_ENTRIES = 1 << 26


def unit_free(null_space: Floats, unit_errors: Floats) -> Floats:
    """The null vectors, each scaled free of the columns' units.

    A coefficient over its standard error does not depend on the scale of its column.
    """
    size = np.abs(null_space)
    known = (np.isfinite(unit_errors) & (unit_errors > 0))[:, np.newaxis]
    effect = np.divide(size, unit_errors[:, np.newaxis], out=np.zeros_like(size), where=known)
    largest = effect.max(axis=0, initial=0)
    return np.asarray(null_space / np.where(largest > 0, largest, 1.0))


def with_null_probe(estimate: Estimate, null_space: Floats) -> Estimate:
    """One generic combination of the null vectors tells as much about a row as all of them."""
    mixture = np.random.default_rng(0).uniform(1, 2, int(null_space.shape[1]))
    return estimate._replace(
        null_probe=null_space @ mixture if len(mixture) else None,
        empty_columns=tuple(j for j in estimate.aliased if not null_space[j].any()),
    )


def inestimable_rows(
    estimate: Estimate, design: Design, keep: NDArray[np.bool_] | None, threads: int
) -> NDArray[np.bool_]:
    """The rows whose prediction depends on which of the aliased columns were dropped."""
    block = _core.Block(design, keep=keep)
    zeros = np.zeros(design.n_coefficients)

    def sum_of_squares(weights: Floats) -> Floats:
        origin = _core.Predictor(zeros)
        return _core.predictor_variance(block, origin, zeros[:, np.newaxis], weights, threads)

    found = np.zeros(design.n_rows, dtype=bool)
    if estimate.null_probe is not None:
        left_over = _core.linear_predictor(block, _core.Predictor(estimate.null_probe), threads)
        found |= np.abs(left_over) > _ESTIMABLE * np.sqrt(sum_of_squares(estimate.null_probe**2))
    if estimate.empty_columns:
        empty = zeros.copy()
        empty[list(estimate.empty_columns)] = 1
        found |= sum_of_squares(empty) > 0
    return found


def shortest(
    estimate: Estimate, covariance: Covariance, null_space: Floats, exact: list[bool]
) -> tuple[Estimate, Covariance]:
    """Projects the solution, and its covariance, off the null vectors that are `exact`.

    A move along any other would change the means, so its column keeps a coefficient of zero.
    """
    null_space = null_space[:, np.array(exact, bool)]
    involved = np.flatnonzero(null_space.any(axis=1))
    n_spread = np.count_nonzero(covariance.diagonal[involved])
    if n_spread * len(null_space) > _MOST_ROOT_ENTRIES:
        raise DataError(
            f'aliased="min_norm" would tie {n_spread:,} levels of a factor together, and their '
            'covariance is too large to hold. Use aliased="drop", which fits the same means.'
        )
    basis = np.zeros_like(null_space)
    if len(involved):
        # Unlike QR's own Q, this is as accurate in each row as the columns' units call for.
        basis[involved] = null_space[involved]
        for _ in range(2):
            basis[involved] @= np.linalg.inv(np.linalg.qr(basis[involved], mode="r"))
    centre = estimate.centre
    centred_basis = move_origin(basis, centre)

    def project(centred: Floats) -> Floats:
        return centred - centred_basis @ (basis.T @ move_origin(centred, -centre))

    coefficients = project(estimate.coefficients)
    root, diagonal = covariance.spread(np.union1d(involved, np.flatnonzero(centre)))
    root = project(root)
    params = move_origin(coefficients, -centre)
    errors = np.sqrt(np.square(move_origin(root, -centre)).sum(axis=1) + diagonal)
    separated = _shared_separation(estimate.separated, basis, involved)
    for position, sign in separated.items():
        params[position], errors[position] = sign * np.inf if sign else np.nan, np.nan
    directions = estimate.directions
    if directions.size:
        directions = np.ascontiguousarray(project(directions.T).T)
    return (
        estimate._replace(
            params=params,
            coefficients=coefficients,
            directions=directions,
            separated=separated,
            min_norm=True,
        ),
        covariance._replace(root=root, diagonal=diagonal, unit_errors=errors),
    )


def _shared_separation(
    separated: dict[int, int], basis: Floats, involved: NDArray[np.intp]
) -> dict[int, int]:
    """A share of an infinite coefficient is infinite, with an open sign if shares conflict."""
    signs: dict[int, set[int]] = {}
    for source, sign in separated.items():
        if not basis[source].any():
            signs[source] = {sign}
            continue
        shares = (involved == source) - basis[involved] @ basis[source]
        for position, share in zip(involved.tolist(), shares.tolist(), strict=True):
            if abs(share) > _ROUNDING:
                signs.setdefault(position, set()).add(sign if share > 0 else -sign)
    return {j: found.pop() if len(found) == 1 else 0 for j, found in sorted(signs.items())}
