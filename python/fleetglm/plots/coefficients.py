"""Coefficients with their intervals."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from fleetglm.base.arrays import Floats, Positions
from fleetglm.design.schema import spans_of
from fleetglm.fitted.state import Fitted
from fleetglm.inference.common import positions_of
from fleetglm.inference.profile import coefficient_table
from fleetglm.plots.canvas import GUIDE, MOST_LABELS, axes, legend, marker_size, name_ticks

if TYPE_CHECKING:
    from matplotlib.axes import Axes


_MOST_LINES = 70


def coefficients(
    fit: Fitted,
    wanted: str | Sequence[str] | None,
    level: float,
    exponentiate: bool,
    sort: bool,
    ax: Axes | None,
) -> Axes:
    names, positions = fit.spec.labels, _positions(fit, wanted)
    if sort:
        positions = positions[np.argsort(-fit.estimate.params[positions], kind="stable")]
    params = fit.estimate.params[positions]
    table = coefficient_table(fit, level).iloc[
        pd.Index(fit.spec.reported).get_indexer(pd.Index(positions))
    ]
    limits = table.reindex(columns=["lower", "upper"]).to_numpy()
    values, lower, upper = np.where(np.isfinite(params), [params, *limits.T], np.nan)
    if exponentiate:
        with np.errstate(over="ignore"):
            values, lower, upper = np.exp([values, lower, upper])
    n, size = len(params), marker_size(len(params))
    heights = np.ones(n) if sort or n <= _MOST_LINES else _heights(fit, positions)
    rows = np.cumsum(heights) - heights / 2 - 0.5

    ax = axes(ax, 1.5 + 0.2 * min(heights.sum(), _MOST_LINES))
    (points,) = ax.plot(values, rows, "o", markersize=size, label="_estimate")
    width, alpha = (1.5, 1) if n <= MOST_LABELS else (0.7, 0.4)
    ax.hlines(rows, lower, upper, color=points.get_color(), linewidth=width, alpha=alpha)
    ax.axvline(int(exponentiate), **GUIDE)
    separated = np.isin(positions, list(fit.estimate.separated))
    for marked, place, marker, label in (
        (params == -np.inf, 0.015, "<", "separated, to -∞"),
        (params == np.inf, 0.985, ">", "separated, to +∞"),
        (np.isnan(params) & separated, 0.015, "d", "separated, either sign"),
        (np.isnan(params) & ~separated, 0.015, "x", "aliased"),
    ):
        if marked.any():
            x, edge = np.full(marked.sum(), place), ax.get_yaxis_transform()
            ax.plot(x, rows[marked], marker, color="C3", markersize=5, transform=edge, label=label)
    if not np.isfinite(params).all():
        legend(ax, loc="lower left", bbox_to_anchor=(0, 1), ncols=4, frameon=False)
    name_ticks(ax.yaxis, rows, [names[position] for position in positions])
    margin = max(0.6, rows[-1] / 100)
    xlabel = "Ratio" if exponentiate else "Estimate"
    if np.isfinite(lower).any():
        xlabel += f", with its {100 * level:g}% interval"
    ax.set(xlabel=xlabel, ylim=(rows[-1] + margin, rows[0] - margin))
    if exponentiate:
        _ratio_scale(ax)
    return ax


def _positions(fit: Fitted, wanted: str | Sequence[str] | None) -> Positions:
    found = fit.spec.reported
    if wanted is None:  # the intercept would set the scale
        found = found[fit.spec.schema.intercept and len(found) > 1 :]
    else:
        found = positions_of("term or coefficient", wanted, fit.spec)
    if not found:
        raise ValueError("There are no coefficients to plot. Name a term that has some.")
    return np.array(found, np.intp)


def _heights(fit: Fitted, positions: Positions) -> Floats:
    """A term of many levels is squeezed, so that the others can still be read."""
    heights = np.ones(len(fit.estimate.params))
    for term in spans_of(fit.spec.schema).values():
        if len(term) > MOST_LABELS:
            heights[term.start : term.stop] = MOST_LABELS / 2 / len(term)
    return heights[positions]


def _ratio_scale(ax: Axes) -> None:
    """Logarithmic, with plain numbers at the ticks."""
    from matplotlib import ticker

    ax.set_xscale("log")
    low, high = ax.get_xlim()
    if high < 5 * low:
        ax.xaxis.set_major_locator(ticker.MaxNLocator(7, steps=[1, 2, 5, 10]))
    elif high < 1000 * low:
        ax.xaxis.set_major_locator(ticker.LogLocator(subs=(1, 2, 5)))
    ax.xaxis.set_major_formatter("{x:g}")
    ax.xaxis.set_minor_locator(ticker.NullLocator())
