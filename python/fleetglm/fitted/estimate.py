"""What the solver found, as plain numbers and arrays that hold no rows."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from fleetglm import _core

if TYPE_CHECKING:
    from fleetglm.penalties import Penalty
    from fleetglm.penalties.checks import Bounds

Floats: TypeAlias = NDArray[np.float64]


class Estimate(NamedTuple):
    """Never changed once made. Coefficients are named by their position."""

    params: Floats  # as reported, so not always finite
    # The finite values that predictions use: see `_core.Predictor`.
    coefficients: Floats
    centre: Floats
    directions: Floats
    rank: int
    nobs: float
    weight_sum: float
    n_dropped: int
    deviance: float
    pearson_chi2: float
    dispersion: float
    dispersion_source: str  # "family", "given", "pearson" or "deviance"
    theta_error: float | None  # None unless theta was estimated
    converged: bool
    on_boundary: bool
    n_iter: int
    aliased: list[int]
    separated: dict[int, int]
    separated_levels: list[tuple[str, int]]  # such as ("postcode = 1234", -1)
    n_separated_rows: float
    min_norm: bool = False
    # A row x can be estimated if x . null_probe = 0 and it is zero in the empty columns.
    null_probe: Floats | None = None
    empty_columns: tuple[int, ...] = ()
    # Both None unless a Tweedie's power was estimated.
    power_interval: tuple[float, float] | None = None
    power_error: float | None = None
    penalty: Penalty | None = None
    bounds: Bounds | None = None
    at_bound: tuple[int, ...] = ()
    effective_rank: float | None = None  # if not the rank; NaN if it could not be found
    # For a refit: the penalty that chose its columns. The others are held at zero.
    chosen_by: Penalty | None = None
    unchecked: bool = False  # too wide for aliasing and separation to be looked for
    undetermined: bool = False  # aliased in a way that a quadratic penalty or bounds leave open
    needs_iterations: bool = False  # it was still closing in when they ran out
    n_clusters: int | None = None  # of the covariance; the fewer, if there are two ways

    @property
    def edf(self) -> float:
        return self.rank if self.effective_rank is None else self.effective_rank

    @property
    def df_resid(self) -> float:
        return self.nobs - self.edf

    @property
    def is_penalized(self) -> bool:
        return self.penalty is not None and self.penalty.alpha != 0

    @property
    def estimates_dispersion(self) -> bool:
        return self.dispersion_source in ("pearson", "deviance")

    @property
    def uses_t(self) -> bool:
        return self.estimates_dispersion or self.n_clusters is not None

    @property
    def df_tests(self) -> float:
        """Those of t, and of F's denominator."""
        return self.df_resid if self.n_clusters is None else self.n_clusters - 1

    def predictor(self) -> _core.Predictor:
        return _core.Predictor(
            self.coefficients,
            self.centre if self.centre.size else None,
            self.directions if self.directions.size else None,
        )


def move_origin(vectors: Floats, shift: Floats) -> Floats:
    """A copy of coefficient vectors, for columns from which `shift` has been subtracted."""
    moved = vectors.copy()
    if shift.any():
        moved[0] += shift @ vectors
    return moved
