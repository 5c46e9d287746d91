"""What the maximum of a marginal likelihood adds to an estimate."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from fleetglm.base.arrays import Floats


class FittedSmooth(NamedTuple):
    edf: float
    test_edf: float  # the trace of 2 F - F F, where that of F is the edf
    gram: Floats  # the information of its own columns


class FittedLevels(NamedTuple):
    """A random term. One level's effects have the covariance root @ root.T."""

    root: Floats  # with a column for each dimension in which they vary
    errors: Floats  # of each level's effects, given the other coefficients
    edf: float


class Marginal(NamedTuple):
    """`smooths` and `levels` are in the order of the schema's smooths and random terms."""

    llf: float
    is_restricted: bool  # by REML
    n_parameters: int  # of the marginal likelihood, but for the family's
    smooths: tuple[FittedSmooth, ...] = ()
    levels: tuple[FittedLevels, ...] = ()
    # In a linear mixed model: how the covariance of the reported coefficients, at dispersion 1 and
    # centred, changes with each of the variances' independent errors.
    covariance_slopes: tuple[Floats, ...] = ()
    monotone: Mapping[str, str] = {}
    is_bound: bool = False  # some monotone term would not be so by itself
    df: Floats | None = None  # Satterthwaite's, for each reported coefficient
    least_df: float | None = None  # no combination of the coefficients has fewer
