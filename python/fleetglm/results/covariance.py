"""The covariance of the estimates, kept in a form whose size is linear in a huge factor."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fleetglm import _core
from fleetglm.errors import DataError
from fleetglm.results.estimate import Estimate, Floats, move_origin

_MOST_COEFFICIENTS = 20_000  # a matrix of 3.2 GB


class Covariance(NamedTuple):
    """scale (root root' + diag(diagonal)), of the centred `Estimate.coefficients`.

    `unit_errors` belong to the reported coefficients at scale 1, and are NaN where withheld.
    """

    root: Floats
    diagonal: Floats
    unit_errors: Floats
    scale: float

    def errors(self) -> Floats:
        """A new array of standard errors."""
        if self.scale == 1:
            return self.unit_errors.copy()
        errors: Floats = self.unit_errors * self.scale**0.5
        return errors

    def matrix(self, estimate: Estimate) -> Floats:
        """A new covariance matrix of the reported coefficients."""
        size = len(self.diagonal)
        if size > _MOST_COEFFICIENTS:
            raise DataError(
                f"The covariance of {size:,} coefficients would take {8e-9 * size**2:,.0f} GB, and "
                f"the limit is {_MOST_COEFFICIENTS:,}. Use bse or predict_interval, which do "
                "not need it."
            )
        root, diagonal = self.spread(np.flatnonzero(estimate.centre))
        root = move_origin(root, -estimate.centre)
        matrix: Floats = root @ root.T
        matrix[np.diag_indices(size)] += diagonal
        matrix *= self.scale
        withheld = np.isnan(self.unit_errors)
        matrix[withheld] = matrix[:, withheld] = np.nan
        return matrix

    def predictor_errors(self, block: _core.Block, at: _core.Predictor, threads: int) -> Floats:
        """The standard error of each row's linear predictor."""
        variance = _core.predictor_variance(block, at, self.root, self.diagonal, threads)
        return np.sqrt(variance * self.scale)

    def spread(self, positions: NDArray[np.intp]) -> tuple[Floats, Floats]:
        """An equivalent root and diagonal, with the diagonal zero at `positions`."""
        positions = positions[self.diagonal[positions] != 0]
        columns = np.zeros((len(self.diagonal), len(positions)))
        columns[positions, np.arange(len(positions))] = np.sqrt(self.diagonal[positions])
        diagonal = self.diagonal.copy()
        diagonal[positions] = 0
        return np.hstack([self.root, columns]), diagonal
