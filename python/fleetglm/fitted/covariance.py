"""The covariance of the estimates, kept in a form whose size is linear in a huge factor."""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from fleetglm import _core
from fleetglm.base.arrays import Floats
from fleetglm.errors import DataError
from fleetglm.prediction.coefficients import move_origin

NO_ERRORS = "none"  # the label of a fit that has no covariance
_MOST_COEFFICIENTS = 20_000  # a matrix of 3.2 GB
_ROUNDING = 1e-10


class Covariance(NamedTuple):
    """scale (root root' - negative_root negative_root' + diag(diagonal)).

    That is the covariance of the centred `Coefficients.values`.
    `unit_errors` belong to the reported coefficients at scale 1, and are NaN where withheld.
    """

    root: Floats
    diagonal: Floats
    unit_errors: Floats
    scale: float
    negative_root: Floats | None = None  # only a robust covariance has one
    label: str = "model"
    # Where a robust covariance is singular by construction: a variance below theirs is rounding.
    floor_root: Floats | None = None
    floor_diagonal: Floats | None = None

    def errors(self) -> Floats:
        """A new array of standard errors."""
        if self.scale == 1:
            return self.unit_errors.copy()
        errors: Floats = self.unit_errors * self.scale**0.5
        return errors

    def matrix(self, centre: Floats) -> Floats:
        """A new covariance matrix of the reported coefficients."""
        size = len(self.diagonal)
        if size > _MOST_COEFFICIENTS:
            raise DataError(
                f"The covariance of {size:,} coefficients would take {8e-9 * size**2:,.0f} GB, and "
                f"the limit is {_MOST_COEFFICIENTS:,}. Use bse or predict_interval, which do "
                "not need it."
            )
        root, diagonal = self.spread(np.flatnonzero(centre))
        root = move_origin(root, -centre)
        matrix: Floats = root @ root.T
        if self.negative_root is not None:
            negative = move_origin(self.negative_root, -centre)
            matrix -= negative @ negative.T
        matrix[np.diag_indices(size)] += diagonal
        matrix *= self.scale
        withheld = np.isnan(self.unit_errors)
        matrix[withheld] = matrix[:, withheld] = np.nan
        return matrix

    def predictor_errors(self, block: _core.Block, at: _core.Predictor, threads: int) -> Floats:
        """The standard error of each row's linear predictor."""
        variance = _core.predictor_variance(block, at, self.root, self.diagonal, threads)
        if self.negative_root is not None:
            zeros = np.zeros_like(self.diagonal)
            less = _core.predictor_variance(block, at, self.negative_root, zeros, threads)
            variance = net_variance(variance, less)
        if self.floor_root is not None and self.floor_diagonal is not None:
            least = _core.predictor_variance(
                block, at, self.floor_root, self.floor_diagonal, threads
            )
            variance[variance < least] = np.nan
        return np.sqrt(variance * self.scale)

    def errors_of(self, gradients: Any) -> Floats:
        """The standard error of each row, dense or sparse, times the centred coefficients."""
        if self.label == NO_ERRORS:
            return np.full(gradients.shape[0], np.nan)
        variance = np.square(gradients @ self.root).sum(axis=1) + gradients**2 @ self.diagonal
        if self.negative_root is not None:
            variance = net_variance(variance, np.square(gradients @ self.negative_root).sum(axis=1))
        if self.floor_root is not None:
            least = np.square(gradients @ self.floor_root).sum(axis=1)
            variance = np.where(
                variance < least + gradients**2 @ self.floor_diagonal, np.nan, variance
            )
        return np.asarray(np.sqrt(variance * self.scale))

    def mapped(self, matrix: Any) -> Covariance:
        """Of what a sparse `matrix` makes of the coefficients, for `predictor_errors` alone."""
        roots = {x: getattr(self, x) for x in ("root", "negative_root", "floor_root")}
        diagonals = {x: getattr(self, x) for x in ("diagonal", "floor_diagonal")}
        changed = {x: matrix @ y for x, y in roots.items() if y is not None}
        changed |= {x: matrix**2 @ y for x, y in diagonals.items() if y is not None}
        return self._replace(**changed)

    def spread(self, positions: NDArray[np.intp]) -> tuple[Floats, Floats]:
        """An equivalent root and diagonal, with the diagonal zero at `positions`."""
        positions = positions[self.diagonal[positions] != 0]
        columns = np.zeros((len(self.diagonal), len(positions)))
        columns[positions, np.arange(len(positions))] = np.sqrt(self.diagonal[positions])
        diagonal = self.diagonal.copy()
        diagonal[positions] = 0
        return np.hstack([self.root, columns]), diagonal


def net_variance(added: Floats, removed: Floats) -> Floats:
    """The difference: zero where rounding alone makes it negative, and NaN where more does."""
    net = added - removed
    return np.where(net < -_ROUNDING * removed, np.nan, np.maximum(net, 0))
