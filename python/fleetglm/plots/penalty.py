"""The penalty path and the cross-validation curve."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np

from fleetglm.base.arrays import Floats
from fleetglm.estimation.paths import Followed
from fleetglm.estimation.validation import Validated
from fleetglm.plots.canvas import BESIDE, GUIDE, axes, legend, legend_of, plain

if TYPE_CHECKING:
    from matplotlib.axes import Axes


_NAMED_LINES, _MOST_LINES, _COUNTS = 10, 2000, 8


def path(result: Followed, ax: Axes | None) -> Axes:
    """The first ten coefficients to leave zero are named, and the top axis counts them all."""
    spec, alphas, params = result.plan.spec, result.plan.alphas, result.params()
    names = spec.labels
    params[:, spec.across(range(spec.schema.intercept))] = 0  # a line of zeros is not drawn
    sizes = np.where(np.isfinite(params), np.abs(params), 0).max(axis=0)
    entries = np.where(sizes > 0, (np.abs(params) > 0).argmax(axis=0), len(alphas))
    order = np.lexsort([-sizes, entries])[: min(np.count_nonzero(sizes), _MOST_LINES)]
    ax = axes(ax)
    from matplotlib.collections import LineCollection

    named, marker = order[:_NAMED_LINES], "o" if len(alphas) == 1 else ""
    lines = [ax.plot(alphas, params[:, j], marker=marker, label=plain(names[j]))[0] for j in named]
    others = [np.column_stack([alphas, params[:, j]]) for j in order[_NAMED_LINES:]]
    if others:
        ax.add_collection(LineCollection(others, colors="0.7", linewidths=0.5, zorder=1))
    ax.axhline(0, **GUIDE)
    if lines:
        legend_of(ax, lines, **BESIDE)
    ax.set_ylabel("Coefficient")
    _alpha_axes(ax, alphas, result.n_nonzero())
    return ax


def cross_validation(result: Validated, ax: Axes | None) -> Axes:
    path, mean, se, _ = result
    alphas, counts = path.plan.alphas, path.n_nonzero()
    ax = axes(ax)
    (line,) = ax.plot(alphas, mean, "o-", markersize=3, label="mean")
    with np.errstate(invalid="ignore"):  # a loss may be infinite
        low, high = mean - se, mean + se
    colour = line.get_color()
    ax.fill_between(alphas, low, high, color=colour, alpha=0.25, linewidth=0, label="± 1 se")
    for name, style in (("alpha_min", "--"), ("alpha_1se", ":")):
        alpha = getattr(result, name)
        ax.axvline(alpha, color="0.3", linestyle=style, linewidth=1, label=f"{name} = {alpha:.3g}")
    ax.set_ylabel(f"Held-out {plain(result.loss)}")
    _alpha_axes(ax, alphas, counts)
    legend(ax)
    return ax


def _alpha_axes(ax: Axes, alphas: Floats, counts: Any) -> None:
    positive = alphas[alphas > 0]
    if len(positive) == len(alphas):
        ax.set_xscale("log")
    elif len(positive):
        ax.set_xscale("symlog", linthresh=positive.min())
    ax.set_xlabel("alpha")
    shown = np.unique(np.linspace(0, len(alphas) - 1, _COUNTS).round().astype(np.intp))
    top = ax.secondary_xaxis("top")
    top.set_xticks(alphas[shown], [f"{count:,.0f}" for count in counts[shown]])
    top.tick_params(which="minor", top=False)
    top.set_xlabel("Coefficients that are not zero")
