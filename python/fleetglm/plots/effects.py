"""One variable's effect, with its band, over the data and the exposure."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from scipy import sparse

from fleetglm.base.arrays import Floats, Mask, Positions
from fleetglm.data.columns import Labels, factorize
from fleetglm.errors import DataError
from fleetglm.fitted import wald
from fleetglm.fitted.state import Fitted
from fleetglm.inference.estimands import delta
from fleetglm.inference.estimands.averages import Means
from fleetglm.inference.estimands.inputs import Axis, places_in
from fleetglm.inference.estimands.means import limits
from fleetglm.links import CLogLog, Log, Logit
from fleetglm.plots.canvas import BESIDE, MOST_LABELS, axes, legend, marker_size, name_ticks, plain
from fleetglm.plots.observed import Observed, equal_groups, group_means, response_label
from fleetglm.plots.typical import Typical, is_present, typical

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_GRID_POINTS, _BINS, _MOST_ROWS, _MOST_CURVES = 200, 30, 1000, 10
_BARS_HEIGHT = 0.22  # of the panel


class _Curve(NamedTuple):
    """On the plotted scale, where `slope` is the change for a unit of the linear predictor."""

    mean: Floats
    lower: Floats
    upper: Floats
    slope: Floats


class _Series(NamedTuple):
    """One level of `by`, if there is one, and the observed rows that belong to it."""

    label: str
    held: list[Axis]
    rows: Mask


class Effect:
    """The data is drawn as partial residuals: the curve, plus what the model misses there."""

    def __init__(
        self, fit: Fitted, seen: Observed, at: Mapping[str, Any] | None, scale: str, level: float
    ) -> None:
        if scale == "relativity" and not isinstance(fit.link._simplest(), Log | Logit | CLogLog):
            raise ValueError('scale="relativity" needs the log, logit or cloglog link.')
        if scale != "response" and fit.family._is_composite:
            raise ValueError(f'The {fit.family._label()} family is drawn on scale="response".')
        self._fit, self._seen, self._scale, self._level = fit, seen, scale, level
        self._typical = Typical(fit, seen, at)
        with np.errstate(all="ignore"):  # a separated row has neither
            slope = fit.family._link_of_mean(fit.link).slope(seen.eta)
            residuals = (seen.y - seen.mu) / slope
            weights = seen.weights * slope**2 / seen.variances
        usable = np.isfinite(residuals) & np.isfinite(weights) & (weights > 0)
        self._residuals, self._weights = np.where(usable, [residuals, weights], 0)

    def draw(self, variable: str, by: str | None, bars: bool, ax: Axes | None) -> Axes:
        (name,), seen = self._typical.inputs.find([variable]), self._seen
        if name in self._typical.at:
            raise ValueError(
                f'"{name}" is the variable that is plotted, so at= cannot hold it still.'
            )
        values = self._typical.values(name)
        series = [x._replace(rows=x.rows & is_present(values)) for x in self._series(name, by)]
        volume = seen.weights * (1 if seen.exposure is None else seen.exposure)
        kind = self._levels if isinstance(values, Labels) else self._numbers
        ax, places, heights, width = kind(
            name, values, [x for x in series if x.rows.any()], volume, ax
        )
        label = plain(response_label(self._fit.spec))
        label += " at an exposure of 1" if self._fit.spec.exposure() else ""
        ax.set_ylabel(
            {"link": "Linear predictor", "relativity": "Relativity"}.get(self._scale, label)
        )
        if bars:
            weighted = "Rows" if (seen.weights == 1).all() else "Weight"
            _draw_bars(
                ax, places, heights, width, weighted if seen.exposure is None else "Exposure"
            )
        legend(ax, title=by and plain(by), title_fontsize="small", **BESIDE)
        return ax

    def _series(self, name: str, by: str | None) -> list[_Series]:
        weights = self._seen.weights
        if by is None:
            return [_Series("fitted", [], np.ones(len(weights), bool))]
        (by,) = self._typical.inputs.find([by])
        if by == name or by in self._typical.at:
            raise ValueError(f'by="{by}" must be another variable than those plotted or in at=.')
        values = self._typical.values(by)
        if not isinstance(values, Labels) and len(np.unique(values[:1000])) > _MOST_CURVES:
            x = values.astype(float)
            deciles = np.quantile(x[is_present(x)], [0.1, 0.5, 0.9], method="inverted_cdf")
            axis = Axis(by, None, np.unique(deciles))
            places = np.where(np.isnan(x), -1, np.abs(x[:, None] - axis.numbers).argmin(axis=1))
        else:
            axis = self._in_order(by, factorize(values))
            places = places_in(axis, values)
        if axis.size > _MOST_CURVES:
            raise DataError(f'by="{by}" has {axis.size:,} levels, and a plot takes {_MOST_CURVES}.')
        each = (
            axis._replace(
                levels=axis.levels and axis.levels[j : j + 1], numbers=axis.numbers[j : j + 1]
            )
            for j in range(axis.size)
        )
        return [_Series(_shown(x.values[0]), [x], places == j) for j, x in enumerate(each)]

    def _in_order(self, name: str, labels: Labels) -> Axis:
        """The levels that occur."""
        used = [labels.levels[code] for code in np.unique(labels.codes) if code >= 0]
        if (axis := self._typical.inputs.factors.get(name)) is None:
            return Axis(name, tuple(sorted(used, key=lambda x: (isinstance(x, str), x))))
        places = np.unique(places_in(axis, labels))
        return Axis(name, tuple(axis.values[j] for j in places if j >= 0))

    def _numbers(
        self, name: str, values: Any, series: list[_Series], volume: Floats, ax: Axes | None
    ) -> tuple[Axes, Any, Floats, float]:
        x, family, weights = values.astype(float), self._fit.family, self._seen.weights
        present, found = is_present(x), []
        known, reference = np.unique(x[present]), typical(name, x, volume)
        points = np.linspace(known[0], known[-1], _GRID_POINTS)
        is_stepped = self._typical.is_stepped(name)
        points = np.unique(_nearest(known, points)) if is_stepped else points
        for own in series:
            size, groups = np.count_nonzero(own.rows), np.arange(np.count_nonzero(own.rows))
            if size > _MOST_ROWS or (size > _BINS and (family._counts or family._binary)):
                n_bins = int(np.clip(size // 10, 5, _BINS // min(len(series), 3)))
                groups = equal_groups(x[own.rows], weights[own.rows], n_bins)
            places = np.clip(
                group_means(groups, x[own.rows], weights[own.rows]), known[0], known[-1]
            )
            places = _nearest(known, places) if is_stepped else places
            both = self._curve(Axis(name, None, np.r_[points, places]), own, reference)
            partial = self._partial(_Curve(*(part[len(points) :] for part in both)), own, groups)
            found.append((_Curve(*(part[: len(points)] for part in both)), places, partial))
        ax = axes(ax)
        for own, (curve, places, partial) in zip(series, found, strict=True):
            (line,) = ax.plot(points, curve.mean, label=own.label, zorder=3)
            colour = line.get_color()
            if np.isfinite(curve.lower).any():
                band = self._band_label(own)
                ax.fill_between(points, curve.lower, curve.upper, label=band, fc=colour, alpha=0.25)
            _draw_data(ax, places, partial, colour if own.held else None)
        ax.set_xlabel(plain(name))
        span, is_whole = known[-1] - known[0], bool((known == np.rint(known)).all())
        width = max(1, np.ceil(span / 60)) if is_whole else span / 40 or 1.0
        first = known[0] - 0.5 * is_whole
        bins = np.minimum((x[present] - first) // width, np.ceil(span / width) - (not is_whole))
        heights = np.bincount(np.maximum(bins, 0).astype(np.intp), volume[present]).astype(float)
        return ax, first + width * (np.arange(len(heights)) + 0.5), heights, width

    def _levels(
        self, name: str, values: Any, series: list[_Series], volume: Floats, ax: Axes | None
    ) -> tuple[Axes, Any, Floats, float]:
        axis, xlabel = self._in_order(name, values), plain(name)
        codes, factor = places_in(axis, values), self._typical.inputs.factors.get(name)
        reference = (
            Axis(name, (factor.values[factor.base],)) if factor else typical(name, values, volume)
        )
        curves = [self._curve(axis, own, reference) for own in series]
        order, few = np.arange(axis.size), axis.size <= MOST_LABELS
        if not few:
            order, xlabel = np.argsort(curves[0].mean), f"{xlabel}: {axis.size:,} levels, by effect"
        ax, size = axes(ax), marker_size(axis.size)
        for k, (own, curve) in enumerate(zip(series, curves, strict=True)):
            places = np.arange(axis.size) + (k - (len(series) - 1) / 2) * 0.7 / len(series)
            (dots,) = ax.plot(places, curve.mean[order], "o", ms=size, label=own.label, zorder=3)
            colour, ends = dots.get_color(), (curve.lower[order], curve.upper[order])
            if np.isfinite(curve.lower).any():
                band, width = self._band_label(own), 4 if few else 0.8
                ax.vlines(places, *ends, label=band, color=colour, alpha=0.4, linewidth=width)
            own = own._replace(rows=own.rows & (codes >= 0))
            partial = self._partial(curve, own, codes[own.rows])[order]
            # Side by side, since the two often coincide.
            _draw_data(ax, places + 0.12 / len(series), partial, colour if own.held else None)
        names, places = [axis.values[j] for j in order], np.arange(axis.size, dtype=np.float64)
        crowded = axis.size * max(len(str(level)) + 2 for level in names) > 70
        name_ticks(ax.xaxis, places, names, rotation=90 if crowded else 0)
        margin = max(0.5, axis.size / 100)
        ax.set(xlabel=xlabel, xlim=(-margin, axis.size - 1 + margin))
        heights = np.bincount(codes[codes >= 0], volume[codes >= 0], axis.size).astype(float)
        return ax, places, heights[order], 0.8 if few else 1.0

    def _band_label(self, series: _Series) -> str:
        return "" if series.held else f"{100 * self._level:g}% interval"

    def _curve(self, axis: Axis, series: _Series, reference: Axis) -> _Curve:
        fit, scale = self._fit, self._scale
        rows = self._typical.rows([axis, *series.held])
        if fit.family._is_composite:
            return _of_means(fit, rows, self._level)
        if scale == "relativity":
            rows = (
                rows - self._typical.rows([reference, *series.held])[np.zeros(axis.size, np.intp)]
            )
        found = delta.linear(self._typical.inputs, rows)
        found = delta.settled(fit, found, delta.described({axis.name: axis.values}), "mean")
        own = limits(fit, found, "response" if scale == "response" else "link", self._level)
        curve = [own[name] for name in ("estimate", "lower", "upper")]
        if scale == "relativity":
            return _Curve(*np.exp([*curve, curve[0]]))
        slope = fit.link.slope(found.values) if scale == "response" else np.ones(axis.size)
        return _Curve(curve[0], curve[1], curve[2], slope)

    def _partial(self, curve: _Curve, series: _Series, groups: Positions) -> Floats:
        weights, size = self._weights[series.rows], len(curve.mean)
        with np.errstate(invalid="ignore"):
            totals = np.bincount(groups, weights * self._residuals[series.rows], size)
            partial = curve.mean + curve.slope * totals / np.bincount(groups, weights, size)
        family = self._fit.family
        ends = {
            "response": family._support()[:2]
            if family._one_mean or not family._outcomes
            else (-np.inf, np.inf),
            "relativity": (0, np.inf),
        }
        return np.asarray(np.clip(partial, *ends.get(self._scale, (-np.inf, np.inf))))


def _of_means(fit: Fitted, rows: Any, level: float) -> _Curve:
    """Those of a composite family, at these rows of a grid. An ordinal's is its mean class."""
    family: Any = fit.family
    size, link = rows.shape[0], family._link_of_mean(fit.link)
    design, offset = delta.as_design(rows[:, :-1]), rows[:, [-1]].toarray().ravel()
    values, gradients, _ = Means(
        fit, design, np.nan_to_num(offset), np.ones(size), np.arange(size), size
    ).totals()
    worth: Any = family._numbers() if family._outcomes else np.ones(1)
    adding: Any = sparse.kron(worth[np.newaxis], sparse.eye_array(size), "csr")
    mean, errors = (
        np.where(np.isnan(offset), np.nan, adding @ values),
        fit.covariance.errors_of(adding @ gradients),
    )
    _, lower, upper = family._carried_back(
        link, mean, errors, wald.critical_value(fit.estimate, level)
    )
    return _Curve(mean, lower, upper, link.slope(link.predictor(mean)))


def _shown(value: Any) -> str:
    """A label that starts with an underscore would be left out of the legend."""
    text = f"{value:.4g}" if isinstance(value, float) else plain(value)
    return f" {text}" if text.startswith("_") else text


def _draw_data(ax: Axes, x: Floats, y: Floats, colour: Any) -> None:
    size, alpha = (4, 0.8) if len(x) <= MOST_LABELS else (2.5, 0.5)
    style: Any = (
        {"color": "0.25", "label": "data"} if colour is None else {"color": colour, "marker": "X"}
    )
    ax.plot(x, y, **{"marker": "o", **style}, ls="", ms=size, markeredgewidth=0, alpha=alpha)


def _draw_bars(ax: Axes, places: Any, heights: Floats, width: float, label: str) -> None:
    """Under the curve, on a scale of their own at the right."""
    low, high = ax.get_ylim()
    ticks = [tick for tick in ax.get_yticks() if low <= tick <= high]
    ax.set(yticks=ticks, ylim=(low - (high - low) * _BARS_HEIGHT / (1 - _BARS_HEIGHT), high))
    top, corners = (
        heights.max() / (0.95 * _BARS_HEIGHT),
        np.add.outer(places, [-width / 2, width / 2]),
    )
    outline = np.column_stack([0 * heights, heights, heights, 0 * heights]).ravel() / top
    style: Any = {"transform": ax.get_xaxis_transform(), "facecolor": "0.8", "zorder": 0.5}
    ax.fill(np.repeat(corners.ravel(), 2), outline, **style)
    right = ax.secondary_yaxis(
        "right", functions=(lambda y: _share(ax, y) * top, lambda h: _height(ax, h / top))
    )
    right.set_ticks([0, float(f"{heights.max():.2g}")])
    right.set_ylabel(label, loc="bottom")


def _share(ax: Axes, y: Any) -> Any:
    low, high = ax.get_ylim()
    return (y - low) / (high - low)


def _height(ax: Axes, share: Any) -> Any:
    low, high = ax.get_ylim()
    return low + share * (high - low)


def _nearest(known: Floats, values: Floats) -> Floats:
    return known[np.searchsorted((known[1:] + known[:-1]) / 2, values)]
