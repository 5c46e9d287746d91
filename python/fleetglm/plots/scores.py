"""Calibration and lift: observed against predicted, in groups ordered by prediction."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from fleetglm.base.arguments import positive_count
from fleetglm.base.arrays import Floats
from fleetglm.fitted import wald
from fleetglm.fitted.state import Fitted
from fleetglm.inference.ranking import equal_groups
from fleetglm.plots.canvas import GUIDE, MOST_LABELS, axes, legend, marker_size, plain
from fleetglm.plots.observed import Observed, response_label

if TYPE_CHECKING:
    from matplotlib.axes import Axes


class _Groups(NamedTuple):
    """`errors` are those of the observed means, if the model is right."""

    observed: Floats
    predicted: Floats
    errors: Floats
    volume: Floats
    label: str
    unit: str


def _grouped(fit: Fitted, seen: Observed, n_groups: int) -> _Groups:
    label, weights = plain(response_label(fit.spec)), seen.weights
    volume, rates = weights, seen.mu
    unit = "rows" if (weights == weights[0]).all() else "weight"
    if seen.exposure is not None:
        volume, rates = weights * seen.exposure, seen.mu / seen.exposure
        label, unit = f"{label} per unit of exposure", "exposure"
    groups = equal_groups(rates, volume, positive_count("groups", n_groups))
    totals = np.bincount(groups, volume).astype(np.float64)
    with np.errstate(invalid="ignore"):  # new rows may get means that the family cannot have
        variances = np.bincount(groups, weights * seen.variances)
        errors = np.sqrt(fit.estimate.dispersion * variances) / totals
    observed, predicted = (np.bincount(groups, weights * x) / totals for x in (seen.y, seen.mu))
    return _Groups(observed, predicted, errors, totals, label, unit)


def calibration(fit: Fitted, seen: Observed, n_groups: int, level: float, ax: Axes | None) -> Axes:
    groups = _grouped(fit, seen, n_groups)
    x, y = groups.predicted, groups.observed
    reach = wald.critical_value(fit.estimate, level) * groups.errors
    ax = axes(ax)
    (points,) = ax.plot(x, y, "o", markersize=marker_size(len(x)), label="observed")
    low, high = fit.family._support()[:2]
    limits = np.clip([y - reach, y + reach], low, high if seen.exposure is None else np.inf)
    ax.vlines(x, limits[0], limits[1], color=points.get_color(), linewidth=1)
    ax.plot(x[[0, -1]], x[[0, -1]], label="predicted", **GUIDE)
    ax.set(title="Calibration", xlabel=f"Predicted {groups.label}", ylabel="Observed")
    return ax


def lift(fit: Fitted, seen: Observed, n_groups: int, ax: Axes | None) -> Axes:
    groups = _grouped(fit, seen, n_groups)
    shares = 100 * groups.volume / groups.volume.sum()
    middles, few = np.cumsum(shares) - shares / 2, len(shares) <= MOST_LABELS
    ax = axes(ax)
    ax.bar(middles, groups.observed, shares, alpha=0.6, label="observed", ec="white", lw=1.5 * few)
    size = marker_size(len(shares))
    ax.plot(middles, groups.predicted, "o-", color="C1", markersize=size, label="predicted")
    ax.axhline(np.average(groups.observed, weights=shares), label="overall", **GUIDE)
    xlabel = f"Share of {groups.unit} (%), from the lowest prediction to the highest"
    ax.set(title="Lift", xlabel=xlabel, ylabel=groups.label, xlim=(0, 100))
    legend(ax)
    return ax
