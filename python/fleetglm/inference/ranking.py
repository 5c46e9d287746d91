"""Rows in order of a score. Ties are one step, so the order of the rows never matters."""

from __future__ import annotations

import numpy as np

from fleetglm.base.arrays import Floats, Positions

_ROUNDING = 1e-12


def _ties(values: Floats) -> tuple[Positions, Positions]:
    """The rising order, and where in it each run of equal values starts."""
    order = np.argsort(values)
    ordered = values[order]
    # Rates that differ by rounding alone are ties too.
    with np.errstate(invalid="ignore"):
        is_close = np.diff(ordered) < _ROUNDING * np.abs(ordered[1:])
    return order, np.flatnonzero(np.r_[True, ~(is_close | (ordered[1:] == ordered[:-1]))])


def equal_groups(values: Floats, volume: Floats, n_groups: int) -> Positions:
    """Each row's group, in order of value and of about equal volume. Ties stay together."""
    order, starts = _ties(values)
    if len(starts) > n_groups:
        sizes = np.add.reduceat(volume[order], starts)
        middles = (np.cumsum(sizes) - sizes / 2) / sizes.sum()
        slots = np.minimum(middles * n_groups, n_groups - 1).astype(np.intp)
        starts = starts[np.r_[True, np.diff(slots) > 0]]
    groups = np.empty(len(values), np.intp)
    groups[order] = np.repeat(np.arange(len(starts)), np.diff(starts, append=len(values)))
    return groups


def concentration(scores: Floats, x: Floats, y: Floats) -> tuple[Floats, Floats]:
    """The shares of `x` and of `y` up to each score, from zero. NaN unless a total is positive."""
    order, starts = _ties(scores)

    def shares(values: Floats) -> Floats:
        sums = np.zeros(len(starts) + 1)
        np.cumsum(np.add.reduceat(values[order], starts), out=sums[1:])
        sums /= sums[-1] if sums[-1] > 0 else np.nan
        return sums

    return shares(x), shares(y)


def area_above(x: Floats, y: Floats) -> float:
    """That of the unit square, above a concentration curve."""
    steps = np.diff(x)
    return float(1 - (steps @ y[1:] + steps @ y[:-1]) / 2)
