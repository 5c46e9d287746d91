"""Columns that are combinations of others: what can be predicted, and the shortest solution."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from fleetglm import _core
from fleetglm.base.arrays import Floats
from fleetglm.errors import DataError
from fleetglm.fitted import notes
from fleetglm.fitted.state import Fitted
from fleetglm.prediction.coefficients import move_origin
from fleetglm.prediction.spec import Predictor

_ROUNDING = 1e-12
_MOST_ROOT_ENTRIES = 1 << 26


def settled(fitted: Fitted, solution: _core.Solution, choice: str) -> Fitted:
    """A fit that has aliased columns, as the option `aliased` asks for it."""
    estimate = fitted.estimate
    null_space = _unit_free(solution.null_space, fitted.covariance.unit_errors)
    # One generic combination of the null vectors tells as much about a row as all of them.
    mixture = np.random.default_rng(0).uniform(1, 2, int(null_space.shape[1]))
    at = fitted.coefficients._replace(
        null_probe=null_space @ mixture if len(mixture) else None,
        empty_columns=tuple(j for j in estimate.aliased if not null_space[j].any()),
    )
    fitted = fitted._replace(predictor=Predictor(fitted.spec, at))
    if choice == "raise":
        raise DataError(
            f'{notes.aliased_columns(fitted)} Remove them, or pass aliased="drop" or "min_norm".'
        )
    if choice == "min_norm" and (estimate.is_penalized or estimate.bounds is not None):
        raise DataError(
            f'{notes.aliased_columns(fitted)} aliased="min_norm" does not go with a penalty or '
            'bounds: penalise these columns too, or pass aliased="drop".'
        )
    return _shortest(fitted, null_space, solution.null_exact) if choice == "min_norm" else fitted


def _unit_free(null_space: Floats, unit_errors: Floats) -> Floats:
    """The null vectors, each scaled free of the columns' units.

    A coefficient over its standard error does not depend on the scale of its column.
    """
    size = np.abs(null_space)
    known = (np.isfinite(unit_errors) & (unit_errors > 0))[:, np.newaxis]
    effect = np.divide(size, unit_errors[:, np.newaxis], out=np.zeros_like(size), where=known)
    largest = effect.max(axis=0, initial=0)
    return np.asarray(null_space / np.where(largest > 0, largest, 1.0))


def _shortest(fitted: Fitted, null_space: Floats, exact: list[bool]) -> Fitted:
    """Projects the solution, and its covariance, off the null vectors that are `exact`.

    A move along any other would change the means, so its column keeps a coefficient of zero.
    """
    estimate, covariance, at = fitted.estimate, fitted.covariance.written_out(), fitted.coefficients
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
    centre = at.origin
    centred_basis = move_origin(basis, centre)

    def project(centred: Floats) -> Floats:
        return centred - centred_basis @ (basis.T @ move_origin(centred, -centre))

    coefficients = project(at.values)
    root, diagonal = covariance.spread(np.union1d(involved, np.flatnonzero(centre)))
    root = project(root)
    params = move_origin(coefficients, -centre)
    errors = np.sqrt(np.square(move_origin(root, -centre)).sum(axis=1) + diagonal)
    separated = _shared_separation(estimate.separated, basis, involved)
    for position, sign in separated.items():
        params[position], errors[position] = sign * np.inf if sign else np.nan, np.nan
    directions = at.directions
    if directions.size:
        directions = np.ascontiguousarray(project(directions.T).T)
    covariance = covariance._replace(dense_root=root, diagonal=diagonal, unit_errors=errors)
    return fitted._replace(
        predictor=Predictor(fitted.spec, at._replace(values=coefficients, directions=directions)),
        estimate=estimate._replace(params=params, separated=separated, min_norm=True),
        covariance=covariance,
        model_covariance=covariance,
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
