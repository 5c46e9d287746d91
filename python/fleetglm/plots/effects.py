"""One variable's effect, with its band, over the data."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from fleetglm.base.arrays import Floats, Positions
from fleetglm.data.checks import describe_row
from fleetglm.data.columns import Labels
from fleetglm.fitted import per_row, wald
from fleetglm.fitted.state import Fitted
from fleetglm.plots.canvas import MOST_LABELS, axes, legend, marker_size, name_ticks, plain
from fleetglm.plots.observed import Observed, equal_groups, group_means, response_label
from fleetglm.plots.typical import TypicalFrame, TypicalMatrix
from fleetglm.prediction.scorer import Scorer
from fleetglm.prediction.status import warn_inestimable

if TYPE_CHECKING:
    from matplotlib.axes import Axes


_GRID_POINTS, _BINS, _MOST_ROWS = 200, 30, 1000


class _Curve(NamedTuple):
    """On the plotted scale, where `slope` is the change for a unit of the linear predictor."""

    mean: Floats
    lower: Floats
    upper: Floats
    slope: Floats


class Effect:
    """The data is drawn as partial residuals: the curve, plus what the model misses there."""

    def __init__(
        self,
        fit: Fitted,
        seen: Observed,
        typical: TypicalFrame | TypicalMatrix,
        scale: str,
        level: float,
    ) -> None:
        self._fit, self._seen, self._typical = fit, seen, typical
        self._scale, self._level = scale, level
        with np.errstate(all="ignore"):  # a separated row has neither
            slope = fit.link.slope(seen.eta)
            residuals = (seen.y - seen.mu) / slope
            weights = seen.weights * slope**2 / fit.family.variance(seen.mu)
        usable = np.isfinite(residuals) & np.isfinite(weights) & (weights > 0)
        self._residuals, self._weights = np.where(usable, [residuals, weights], 0)

    def draw(self, ax: Axes | None) -> Axes:
        values, spec = self._typical.values, self._fit.spec
        ax = self._levels(values, ax) if isinstance(values, Labels) else self._numbers(values, ax)
        label = plain(response_label(spec))
        if spec.exposure():
            label += " at an exposure of 1"
        ax.set_ylabel("Linear predictor" if self._scale == "link" else label)
        legend(ax)
        return ax

    def _numbers(self, x: NDArray[Any], ax: Axes | None) -> Axes:
        x, family = x.astype(float), self._fit.family
        grid, groups = np.linspace(x.min(), x.max(), _GRID_POINTS), np.arange(len(x))
        if len(x) > _MOST_ROWS or (len(x) > _BINS and (family._counts or family._binary)):
            n_bins = int(np.clip(len(x) // 10, 5, _BINS))
            groups = equal_groups(x, self._seen.weights, n_bins)
        places = np.clip(group_means(groups, x, self._seen.weights), x.min(), x.max())
        if self._typical.stepped:
            known = np.unique(x)
            grid, places = np.unique(_nearest(known, grid)), _nearest(known, places)
        both = self._curve(np.r_[grid, places])
        curve = _Curve(*(part[: len(grid)] for part in both))
        partial = self._partial(_Curve(*(part[len(grid) :] for part in both)), groups)
        ax = axes(ax)
        (line,) = ax.plot(grid, curve.mean, label="fitted", zorder=3)
        if np.isfinite(curve.lower).any():
            band, colour = self._band_label(), line.get_color()
            ax.fill_between(grid, curve.lower, curve.upper, label=band, fc=colour, alpha=0.25)
        _draw_data(ax, places, partial)
        ax.set_xlabel(plain(self._typical.name))
        return ax

    def _levels(self, column: Labels, ax: Axes | None) -> Axes:
        codes, groups = np.unique(column.codes, return_inverse=True)
        names, curve = [column.levels[code] for code in codes], self._curve(codes)
        partial, xlabel = self._partial(curve, groups), plain(self._typical.name)
        if len(names) > MOST_LABELS:
            order, xlabel = np.argsort(curve.mean), f"{xlabel}: {len(names):,} levels, by effect"
        else:
            listed = self._typical.levels or sorted(names, key=str)
            rank = {level: place for place, level in enumerate(listed)}
            order = np.argsort([rank.get(name, len(rank)) for name in names])
        ax, places = axes(ax), np.arange(len(names), dtype=np.float64)
        few = len(names) <= MOST_LABELS
        size = marker_size(len(names))
        (dots,) = ax.plot(places, curve.mean[order], "o", markersize=size, label="fitted", zorder=3)
        if np.isfinite(curve.lower).any():
            band, colour, width = self._band_label(), dots.get_color(), 4 if few else 0.8
            lower, upper = curve.lower[order], curve.upper[order]
            ax.vlines(places, lower, upper, label=band, color=colour, alpha=0.4, linewidth=width)
        # Side by side, since the two often coincide.
        _draw_data(ax, places + 0.12, partial[order])
        crowded = len(names) * max(len(str(name)) + 2 for name in names) > 70
        name_ticks(ax.xaxis, places, [names[at] for at in order], rotation=90 if crowded else 0)
        margin = max(0.5, len(names) / 100)
        ax.set(xlabel=xlabel, xlim=(-margin, len(names) - 1 + margin))
        return ax

    def _band_label(self) -> str:
        return f"{100 * self._level:g}% interval"

    def _curve(self, values: NDArray[Any]) -> _Curve:
        fit, scale = self._fit, self._scale
        offset = 0.0 if "offset" in fit.spec.sources else None
        exposure = fit.spec.exposure() and 1.0
        scorer = Scorer(fit.predictor, "raise", offset, exposure, fit.threads)
        rows = scorer.linear(self._typical.rows(values))
        mean = scorer.predict(rows, scale)
        if (aliased := rows.flags.get("aliased")) is not None:
            warn_inestimable(int(aliased.sum()), describe_row(int(aliased.argmax()), None))
        lower = upper = np.full(len(mean), np.nan)
        if np.isfinite(fit.covariance.errors()).any():
            critical = wald.critical_value(fit.estimate, self._level)
            _, _, lower, upper = per_row.interval(fit, scale, critical, rows, mean).values()
        slope = fit.link.slope(rows.eta) if scale == "response" else np.ones(len(values))
        return _Curve(mean, lower, upper, slope)

    def _partial(self, curve: _Curve, groups: Positions) -> Floats:
        with np.errstate(invalid="ignore"):
            partial = curve.mean + curve.slope * group_means(groups, self._residuals, self._weights)
        low, high = self._fit.family._support()[:2]
        return np.clip(partial, low, high) if self._scale == "response" else partial


def _draw_data(ax: Axes, x: Floats, y: Floats) -> None:
    size, alpha = (4, 0.8) if len(x) <= MOST_LABELS else (2.5, 0.5)
    ax.plot(x, y, "o", color="0.25", markersize=size, markeredgewidth=0, alpha=alpha, label="data")


def _nearest(known: Floats, values: Floats) -> Floats:
    return known[np.searchsorted((known[1:] + known[:-1]) / 2, values)]
