"""The covariance of the estimates, kept in a form whose size is linear in a huge factor."""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from fleetglm import _core
from fleetglm.base.arrays import Floats
from fleetglm.errors import DataError
from fleetglm.prediction.coefficients import move_origin
from fleetglm.prediction.spec import Spec

NO_ERRORS = "none"  # the label of a fit that has no covariance
_MOST_COEFFICIENTS = 20_000  # a matrix of 3.2 GB
_MOST_ENTRIES = 1 << 28
_ROUNDING = 1e-10


class Covariance(NamedTuple):
    """scale (root root' - negative_root negative_root' + diag(diagonal)).

    That is the covariance of the centred `Coefficients.values`.
    `unit_errors` belong to the reported coefficients at scale 1, and are NaN where withheld.

    `root` is `dense_root`, and for a factor with slopes also `level_root` cut up by `levels`: each
    level's rows of it make columns of their own.
    """

    dense_root: Floats
    diagonal: Floats
    unit_errors: Floats
    scale: float
    negative_root: Floats | None = None  # only a robust covariance has one
    label: str = "model"
    # Where a robust covariance is singular by construction: a variance below theirs is rounding.
    floor_root: Floats | None = None
    floor_diagonal: Floats | None = None
    level_root: Floats | None = None
    levels: NDArray[np.int64] | None = None  # of each coefficient, or -1

    @property
    def root(self) -> Floats:
        return self.written_out().dense_root

    def written_out(self) -> Covariance:
        """With no `level_root`, at a cost in the square of the levels."""
        if self.level_root is None:
            return self
        more = self.sparse_root()
        if more.shape[0] * more.shape[1] > _MOST_ENTRIES:
            raise DataError(
                f"This needs the whole covariance of {more.shape[0]:,} intercepts and slopes, "
                "which is too large. Absorb them, as in y ~ z | g[x]."
            )
        root = np.hstack([self.dense_root, more.toarray()])
        return self._replace(dense_root=root, level_root=None, levels=None)

    def sparse_root(self) -> Any:
        """The columns of `root` that follow those of `dense_root`."""
        from scipy import sparse

        if self.level_root is None or self.levels is None:
            return sparse.csr_array((len(self.diagonal), 0))
        rows, columns = np.nonzero(self.level_root)
        places = self.levels[rows] * self.level_root.shape[1] + columns
        used, places = np.unique(places, return_inverse=True)
        shape = len(self.diagonal), len(used)
        return sparse.csr_array((self.level_root[rows, columns], (rows, places)), shape)

    def row_variances(self, block: _core.Block, at: _core.Predictor, threads: int) -> Floats:
        """From `root` and `diagonal`. A row has only one level, so those can share columns."""
        root = self.dense_root
        root = root if self.level_root is None else np.hstack([root, self.level_root])
        return _core.predictor_variance(block, at, root, self.diagonal, threads)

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
        root, diagonal = self._replace(level_root=None).spread(np.flatnonzero(centre))
        root = move_origin(root, -centre)
        matrix: Floats = root @ root.T
        if self.level_root is not None:
            own = self.sparse_root()
            blocks = (own @ own.T).tocoo()
            matrix[blocks.row, blocks.col] += blocks.data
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
        variance = self.row_variances(block, at, threads)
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
        variance = np.square(gradients @ self.dense_root).sum(axis=1) + gradients**2 @ self.diagonal
        if self.level_root is not None:
            variance = variance + ((gradients @ self.sparse_root()) ** 2).sum(axis=1)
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
        if self.level_root is not None:
            return self.written_out().mapped(matrix)
        roots = {x: getattr(self, x) for x in ("dense_root", "negative_root", "floor_root")}
        diagonals = {x: getattr(self, x) for x in ("diagonal", "floor_diagonal")}
        changed: dict[str, Any] = {
            x: _narrowed(matrix @ y) for x, y in roots.items() if y is not None
        }
        changed |= {x: matrix**2 @ y for x, y in diagonals.items() if y is not None}
        return self._replace(**changed)

    def take(self, positions: NDArray[np.intp]) -> Covariance:
        """Of some of the coefficients."""
        arrays = {x: y for x, y in self._asdict().items() if isinstance(y, np.ndarray)}
        changed: dict[str, Any] = {name: values[positions] for name, values in arrays.items()}
        return self._replace(**changed)

    def spread(self, positions: NDArray[np.intp]) -> tuple[Floats, Floats]:
        """An equivalent root and diagonal, with the diagonal zero at `positions`."""
        positions = positions[self.diagonal[positions] != 0]
        columns = np.zeros((len(self.diagonal), len(positions)))
        columns[positions, np.arange(len(positions))] = np.sqrt(self.diagonal[positions])
        diagonal = self.diagonal.copy()
        diagonal[positions] = 0
        return np.hstack([self.root, columns]), diagonal


def _narrowed(root: Floats) -> Floats:
    """An equivalent root with no more columns than rows."""
    if root.shape[1] <= 2 * len(root) or not np.isfinite(root).all():
        return root
    return np.asarray(np.linalg.qr(root.T, mode="r")).T


def small_sample_factor(spec: Spec, nobs: Any, df_resid: Any) -> Any:
    """What fixest multiplies a model's own covariance by, beside any dispersion."""
    if spec.is_linear or not spec.schema.absorbed:
        return 1.0
    return (nobs - 1) / np.where(df_resid > 0, df_resid, np.nan)


def net_variance(added: Floats, removed: Floats) -> Floats:
    """The difference: zero where rounding alone makes it negative, and NaN where more does."""
    net = added - removed
    return np.where(net < -_ROUNDING * removed, np.nan, np.maximum(net, 0))
