"""The total mean of some rows, with every one of them at each value of an input in turn."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from scipy import sparse

from fleetglm.base.arrays import Floats, Positions
from fleetglm.data.levels import distinct
from fleetglm.inference.estimands.averages import Means, Totals
from fleetglm.inference.estimands.inputs import Axis
from fleetglm.inference.estimands.scenarios import Batch
from fleetglm.links import Log

_ROWS_AT_ONCE = 1 << 16


class Sample(NamedTuple):
    """Rows, with their weights and their groups. `some` makes a batch of any of them again."""

    batch: Batch
    weights: Floats
    groups: Positions
    n_groups: int
    some: Callable[[Positions], Batch]

    def means(self, settings: Any, hold_factors: bool = False) -> Means:
        design, offset = self.batch.changed(settings, hold_factors)
        return Means(self.batch.inputs.fits[0], design, offset, *self[1:4])


def at_each_value(sample: Sample, axis: Axis) -> Totals:
    """For each outcome, value and group in turn."""
    members, weights, correction = _pooled(sample, axis)
    n_pools, n_groups = len(members), sample.n_groups
    at_once = min(axis.size, max(1, _ROWS_AT_ONCE // n_pools))
    is_same = at_once == 1 and n_pools == len(sample.weights)
    batch = sample.batch if is_same else sample.some(np.tile(members, at_once))
    steps = np.repeat(np.arange(at_once), n_pools)
    groups = steps * n_groups + np.tile(sample.groups[members], at_once)
    tiled = Sample(batch, np.tile(weights, at_once), groups, at_once * n_groups, sample.some)
    parts = []
    for first in range(0, axis.size, at_once):
        means = tiled.means({axis.name: axis.column(np.minimum(first + steps, axis.size - 1))})
        parts.append(means.totals())
        if correction is not None:
            entries = means.slopes(0)[:, 0], (groups, np.tile(np.arange(n_pools), at_once))
            missed = sparse.csr_array(entries, (tiled.n_groups, n_pools)) @ correction
            parts[-1] = parts[-1]._replace(gradients=parts[-1].gradients + missed)
    found = Totals.interleaved(parts, tiled.n_groups)
    order = np.arange(len(found.values)).reshape(-1, len(parts) * tiled.n_groups)
    return Totals(*(part[order[:, : axis.size * n_groups].ravel()] for part in found))


def _pooled(sample: Sample, axis: Axis) -> tuple[Positions, Floats, Any]:
    """One row of each pool stands for the others, so that the work need not be rows times levels.

    Rows pool if they differ only in this input. Under the log link it is enough that they respond
    to it alike, as their means then keep their ratios. The last result is what a pool's mean row
    of the design adds to that of the row which stands for it.
    """
    batch, weights, groups = sample[:3]
    fit, n_rows = batch.inputs.fits[0], len(weights)
    multiplies = fit.family._one_mean and isinstance(fit.link._simplest(), Log)
    keys = [groups, *batch.keys(axis.name, only_partners=multiplies)]
    if multiplies:
        design, offset = batch.changed({axis.name: axis.column(np.full(n_rows, axis.base))})
        eta = Means(fit, design, offset, weights, groups, sample.n_groups).eta[:, 0]
        keys.append(np.where(np.isfinite(eta), 0, np.arange(1, n_rows + 1)))
    else:
        keys.append(np.unique(batch.offset, return_inverse=True)[1])
    _, members, pools = np.unique(distinct(keys, n_rows)[0], True, True)
    if len(members) == n_rows:
        return np.arange(n_rows), weights, None
    if not multiplies:
        return members, np.bincount(pools, weights).astype(np.float64), None
    eta = np.where(np.isfinite(eta), eta, 0)
    weights = weights * np.exp(eta - eta[members][pools])
    totals = np.bincount(pools, weights).astype(np.float64)
    shares = weights / totals[pools]
    shares[members] -= 1
    return (
        members,
        totals,
        design.sums_by(pools, len(members), shares[:, np.newaxis], fit.coefficients.origin),
    )
