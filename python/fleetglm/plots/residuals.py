"""Residual diagnostics."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from scipy import special

from fleetglm.base.arrays import Floats
from fleetglm.data.checks import describe_row
from fleetglm.errors import DataError
from fleetglm.fitted import per_row
from fleetglm.fitted.state import Fitted
from fleetglm.inference import diagnostics
from fleetglm.plots.canvas import GUIDE, axes, plain, pyplot
from fleetglm.plots.observed import equal_groups, group_means

if TYPE_CHECKING:
    from matplotlib.axes import Axes


_MOST_POINTS = 5000
_TAIL_POINTS = 250
_MOST_TREND_GROUPS, _ROWS_PER_TREND_GROUP = 25, 15
_NAMED_ROWS = 3


class Residuals(NamedTuple):
    """Of the rows that count, but for `n_hidden` whose residual or predictor is not finite."""

    kind: str
    values: Floats
    eta: Floats
    frequencies: Floats
    n_hidden: int

    @property
    def label(self) -> str:
        return f"{self.kind.capitalize()} residual"


def residuals_of(fit: Fitted, kind: Any, seed: Any) -> Residuals:
    frequencies, values = fit.rows().whole("A plot of residuals").arrays.repeats(), None
    if kind is None:
        # A quasi family has no quantile residuals, and nor have counts that are not whole.
        with suppress(ValueError, NotImplementedError):
            kind, values = "quantile", diagnostics.residuals(fit, "quantile", seed)
    if values is None:
        kind = kind or "deviance"
        values = diagnostics.residuals(fit, kind, seed)
    values, eta = np.asarray(values), per_row.predictions(fit, "link")
    shown = (frequencies > 0) & np.isfinite(values) & np.isfinite(eta)
    if not shown.any():
        raise DataError("There are no residuals to plot: the model fits every row exactly.")
    n_hidden = int(np.count_nonzero(frequencies) - np.count_nonzero(shown))
    return Residuals(kind, values[shown], eta[shown], frequencies[shown], n_hidden)


def against_fitted(residuals: Residuals, ax: Axes | None) -> Axes:
    ax = _along_predictor(residuals, residuals.values, ax)
    ax.axhline(0, **GUIDE)
    ax.set(title="Residuals", ylabel=residuals.label)
    return ax


def spread(residuals: Residuals, ax: Axes | None) -> Axes:
    ax = _along_predictor(residuals, np.sqrt(np.abs(residuals.values)), ax)
    ax.set(title="Spread", ylabel=f"√|{residuals.label}|")
    return ax


def normal_quantiles(residuals: Residuals, ax: Axes | None) -> Axes:
    order = np.argsort(residuals.values)
    values, frequencies, n = residuals.values[order], residuals.frequencies[order], len(order)
    shares = (np.cumsum(frequencies) - frequencies / 2) / frequencies.sum()
    shown = np.arange(n)
    if n > _MOST_POINTS:  # the middle is a solid line anyway
        middle = np.linspace(0, n - 1, _MOST_POINTS - 2 * _TAIL_POINTS).astype(np.intp)
        shown = np.unique(np.r_[shown[:_TAIL_POINTS], middle, shown[-_TAIL_POINTS:]])
    expected, centre, slope = special.ndtri(shares[shown]), 0.0, 1.0
    if residuals.kind != "quantile":  # these have no set scale: go through the quartiles
        low, high = np.interp([0.25, 0.75], shares, values)
        centre, slope = (low + high) / 2, (high - low) / (2 * special.ndtri(0.75))
    ax = axes(ax)
    ax.plot(expected, values[shown], "o", markersize=3, label="rows")
    ax.plot(expected[[0, -1]], centre + slope * expected[[0, -1]], label="normal", **GUIDE)
    ax.set(title="Normal quantiles", xlabel="Expected", ylabel=residuals.label)
    _note_hidden(ax, residuals.n_hidden)
    return ax


def leverage(fit: Fitted, ax: Axes | None) -> Axes:
    table, counted = diagnostics.influence(fit), fit.rows().whole("").arrays.repeats() > 0
    x, y, cook = (table[name].to_numpy() for name in ("leverage", "std_pearson", "cooks_distance"))
    shown = np.flatnonzero(counted & np.isfinite(x) & np.isfinite(y))
    ax = axes(ax)
    _cloud(ax, x[shown], y[shown])
    for row in shown[np.argsort(-cook[shown])[:_NAMED_ROWS]]:
        name = plain(describe_row(int(row), fit.row_labels))
        side, shift = ("right", -3) if x[row] > np.mean(ax.get_xlim()) else ("left", 3)
        place = x[row], y[row]
        ax.annotate(name, place, (shift, 3), textcoords="offset points", ha=side, size="x-small")
    ax.axhline(0, **GUIDE)
    ax.set(title="Influence", xlabel="Leverage", ylabel="Standardised Pearson residual")
    _note_hidden(ax, int(np.count_nonzero(counted)) - len(shown))
    return ax


def _along_predictor(residuals: Residuals, y: Floats, ax: Axes | None) -> Axes:
    ax, x, weights = axes(ax), residuals.eta, residuals.frequencies
    _cloud(ax, x, y)
    n_groups = min(len(x) // _ROWS_PER_TREND_GROUP, _MOST_TREND_GROUPS)
    if n_groups > 1:
        groups = equal_groups(x, weights, n_groups)
        ax.plot(*(group_means(groups, z, weights) for z in (x, y)), color="C3", label="mean")
    ax.set_xlabel("Linear predictor")
    _note_hidden(ax, residuals.n_hidden)
    return ax


def _cloud(ax: Axes, x: Floats, y: Floats) -> None:
    """Points or, for many, their density, in which a lone row still shows."""
    if len(x) <= _MOST_POINTS:
        size, alpha = (4, 0.8) if len(x) < 500 else (2.5, 0.4)
        ax.plot(x, y, "o", markersize=size, markeredgewidth=0, alpha=alpha, label="rows")
        return
    from matplotlib.colors import ListedColormap

    shades = ListedColormap(pyplot().get_cmap("Blues")(np.linspace(0.35, 1, 64)))
    ax.hexbin(x, y, gridsize=70, mincnt=1, bins="log", cmap=shades, linewidths=0.1, label="rows")


def _note_hidden(ax: Axes, count: int) -> None:
    if count:
        note = f"{count:,} not shown: infinite or undefined"
        ax.text(0.01, 0.01, note, transform=ax.transAxes, size="x-small", color="0.3", va="bottom")
