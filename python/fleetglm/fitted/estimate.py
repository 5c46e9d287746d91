"""What the solver found, as plain numbers and arrays that hold no rows."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from fleetglm.base.arrays import Floats

if TYPE_CHECKING:
    from fleetglm.fitted.marginal import Marginal
    from fleetglm.penalties import Penalty
    from fleetglm.penalties.checks import Bounds


class Outer(NamedTuple):
    """A parameter that is found by a search around the solver. Its interval is of 95%."""

    value: float
    error: float
    interval: tuple[float, float] | None = None


class Removed(NamedTuple):
    """How many rows were left out with their absorbed levels."""

    singletons: int = 0
    one_outcome: int = 0


class Estimate(NamedTuple):
    """Never changed once made. Coefficients are named by their position."""

    params: Floats  # as reported, so not always finite
    rank: int
    nobs: float
    weight_sum: float
    n_dropped: int
    deviance: float
    pearson_chi2: float
    dispersion: float
    dispersion_source: str  # "family", "given", "pearson", "fletcher", "deviance" or "likelihood"
    converged: bool
    on_boundary: bool
    n_iter: int
    aliased: list[int]
    separated: dict[int, int]
    separated_levels: list[tuple[str, int]]  # such as ("postcode = 1234", -1)
    n_separated_rows: float
    min_norm: bool = False
    outer: Mapping[str, Outer] = {}  # by name, the family's shapes that were estimated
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
    df_design: int | None = None  # the residual degrees of freedom of a survey design
    removed: Removed = Removed()
    # For each absorbed effect, a label of those that it can be compared with, or -1 if it is open.
    components: Floats | None = None
    marginal: Marginal | None = None  # with smooths, random effects or monotone terms

    @property
    def is_separated(self) -> bool:
        """Absorbed effects may be infinite while `separated` names no coefficient."""
        return bool(self.separated) or self.n_separated_rows > 0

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
    def is_firth(self) -> bool:
        return self.penalty is not None and self.penalty.alpha is None

    @property
    def estimates_dispersion(self) -> bool:
        return self.dispersion_source not in ("family", "given")

    @property
    def has_sampling_units(self) -> bool:
        """Whether clusters or a survey design set the degrees of freedom of tests."""
        return self.n_clusters is not None or self.df_design is not None

    @property
    def uses_t(self) -> bool:
        if self.marginal and self.marginal.levels and self.marginal.df is None:
            return False  # a mixed model that is not linear has no degrees of freedom to give
        return self.estimates_dispersion or self.has_sampling_units

    @property
    def df_coefficients(self) -> Floats | None:
        """For each reported coefficient, if they differ."""
        return self.marginal.df if self.marginal else None

    @property
    def df_tests(self) -> float:
        """Those of t, and of F's denominator."""
        if self.df_design is not None:
            return self.df_design
        if self.marginal and self.marginal.least_df is not None:
            return self.marginal.least_df
        return self.df_resid if self.n_clusters is None else self.n_clusters - 1
