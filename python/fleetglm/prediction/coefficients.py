"""The finite numbers that predictions come from, and vectors of them that users give."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from fleetglm import _core
from fleetglm.base.arrays import Floats, Mask
from fleetglm.base.messages import nearest
from fleetglm.data.values import as_numeric
from fleetglm.design.parts import Design
from fleetglm.errors import DataError

_ESTIMABLE = 1e-8  # of the size of the terms that should cancel
CONNECTED = 1e-6  # an effect probe is about 1 for a row that is not
_ROUNDING = 1e-12
_NONE = np.empty((0, 0))


class Coefficients(NamedTuple):
    """The first four are those of `_core.Predictor`. An empty `centre` is zero.

    A row x can be estimated if x . null_probe = 0 and it is zero in the `empty_columns`.
    Its absorbed effects are determined if x . effect_probe = 0.
    """

    values: Floats
    centre: Floats = np.empty(0)
    directions: Floats = _NONE
    edges: Floats = _NONE
    null_probe: Floats | None = None
    empty_columns: tuple[int, ...] = ()
    effect_probe: Floats | None = None

    @classmethod
    def of(cls, at: _core.Predictor) -> Coefficients:
        return cls(at.coefficients, at.centre, at.directions, at.edges)

    @property
    def origin(self) -> Floats:
        return self.centre if self.centre.size else np.zeros(len(self.values))

    def native(self) -> _core.Predictor:
        centre = self.centre if self.centre.size else None
        return _core.Predictor(self.values, centre, self.directions, self.edges)

    def mapped(self, matrix: Any) -> Coefficients:
        """Those that a sparse `matrix` makes of these. It mixes no columns that have a centre."""
        empty = abs(matrix[:, list(self.empty_columns)]).sum(axis=1)
        return Coefficients(
            matrix @ self.values,
            matrix @ self.origin,
            (matrix @ self.directions.T).T if self.directions.size else _NONE,
            _mapped_edges(self.edges, matrix) if self.edges.size else _NONE,
            None if self.null_probe is None else matrix @ self.null_probe,
            tuple(np.flatnonzero(empty).tolist()),
            None if self.effect_probe is None else matrix @ self.effect_probe,
        )

    def take(self, positions: Any) -> Coefficients:
        from scipy import sparse

        return self.mapped(sparse.eye_array(len(self.values), format="csr")[positions])

    def undetermined(self, design: Design, keep: Mask | None, threads: int) -> Mask | None:
        """The rows with an absorbed level that had no rows, or levels that no rows connect."""
        if self.effect_probe is None:
            return None
        block = _core.Block(design, keep=keep)
        gap = _core.linear_predictor(block, _core.Predictor(self.effect_probe), threads)
        if not (np.abs(gap) > CONNECTED).any():
            return None
        size = np.sqrt(sum_of_squares(block, self.effect_probe**2, threads))
        return np.asarray(np.abs(gap) > CONNECTED + _ROUNDING * size)

    def inestimable(self, design: Design, keep: Mask | None, threads: int) -> Mask | None:
        """The rows whose prediction depends on which of the aliased columns were dropped."""
        if self.null_probe is None and not self.empty_columns:
            return None
        block, width = _core.Block(design, keep=keep), design.n_coefficients
        empty = np.isin(np.arange(len(self.values)), self.empty_columns).reshape(-1, width)
        found = sum_of_squares(block, empty.any(axis=0).astype(float), threads) > 0
        for probe in () if self.null_probe is None else self.null_probe.reshape(-1, width):
            gap = _core.linear_predictor(block, _core.Predictor(probe), threads)
            found |= np.abs(gap) > _ESTIMABLE * np.sqrt(sum_of_squares(block, probe**2, threads))
        return found


def sum_of_squares(block: _core.Block, weights: Floats, threads: int) -> Floats:
    """For each row, over the columns with these weights."""
    zeros = np.zeros(len(weights))
    return _core.predictor_variance(block, _core.Predictor(zeros), zeros[:, None], weights, threads)


def _mapped_edges(edges: Floats, matrix: Any) -> Floats:
    """Rows whose first entry is not negative are those of a sparse matrix, by coefficient."""
    from scipy.sparse import csr_array

    of_basis = edges[:, 0] >= 0
    owners, coordinates = edges[of_basis, :2].T.astype(np.intp)
    shape = matrix.shape[1], int(edges[:, 1].max()) + 1
    basis = csr_array(matrix @ csr_array((edges[of_basis, 2], (owners, coordinates)), shape))
    entries = basis.sorted_indices().tocoo()
    return np.vstack([np.column_stack([entries.row, entries.col, entries.data]), edges[~of_basis]])


def move_origin(vectors: Floats, shift: Floats) -> Floats:
    """A copy of coefficient vectors, for columns from which `shift` has been subtracted."""
    moved = vectors.copy()
    if shift.any():
        moved[0] += shift @ vectors
    return moved


def coefficient_vector(option: str, values: Any, names: Sequence[str]) -> Floats:
    """One finite number per coefficient, from a sequence, or by name from a dict or Series."""
    labels = list(values.keys()) if hasattr(values, "keys") else []
    if isinstance(values, Mapping) or any(isinstance(label, str) for label in labels):
        values = _in_order(option, dict(values.items()), names)
    vector = np.array(as_numeric(values, option), dtype=np.float64)
    if len(vector) != len(names):
        order = f', beginning with "{names[0]}"' if names else ""
        raise DataError(
            f"{option} has {len(vector)} values, but the model has {len(names)} "
            f"coefficients{order}. Give one for each of model.names."
        )
    finite = np.isfinite(vector)
    if not finite.all():
        position = int(finite.argmin())
        raise DataError(
            f'{option} is {vector[position]} for "{names[position]}". Give a finite number: 0 '
            "leaves an aliased column out."
        )
    return vector


def _in_order(option: str, by_name: dict[Any, Any], names: Sequence[str]) -> list[Any]:
    known = set(names)
    for name in by_name:
        if name not in known:
            hint = nearest(str(name), names)
            raise DataError(f'{option} names "{name}", which is not a coefficient.{hint}')
    for name in names:
        if name not in by_name:
            raise DataError(f'{option} has no value for "{name}". Give one for each coefficient.')
    return [by_name[name] for name in names]
