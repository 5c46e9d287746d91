"""The charts of a comparison."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np

from fleetglm.base.arrays import Floats
from fleetglm.plots.canvas import (
    BESIDE,
    GUIDE,
    MOST_LABELS,
    axes,
    legend_of,
    marker_size,
    name_ticks,
    plain,
)
from fleetglm.plots.observed import response_label

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    from fleetglm.inference.validation.breakdown import Breakdown
    from fleetglm.inference.validation.reader import Reader
    from fleetglm.inference.validation.scores import Compared

_CURVE_POINTS = 500
_BARS_SHARE = 0.22  # of the height
_LETTERS_ACROSS = 80
_MARKERS = "os^Dv"
_TAIL = 0.01  # of the exposure


class ComparisonPlots:
    """What `Comparison.plot` gives. Each draws on `ax`, or a new figure, and returns it.

    The arguments are those of the `Comparison` method of the same name, which gives the numbers.
    """

    __slots__ = ("_result",)

    def __init__(self, result: Compared) -> None:
        self._result = result

    def lorenz(self, *, ax: Axes | None = None) -> Axes:
        """The share of the outcome against that of the exposure, from the lowest rate up."""
        from fleetglm.inference.validation.breakdown import lorenz

        result = self._result
        curves = 100 * lorenz(result, _CURVE_POINTS)
        ax = axes(ax, 5.5)
        lines = [
            ax.plot(100 * curves.index, curves[name], label=f"{plain(name)}: Gini {gini:.3f}")[0]
            for name, gini in zip(result.reader.names, result.table["gini"], strict=True)
        ]
        ax.plot([0, 100], [0, 100], **GUIDE)
        unit = "exposure" if result.reader.has_exposure else "rows"
        ax.set(
            title="Lorenz curve",
            xlabel=f"Share of {unit} (%), from the lowest prediction to the highest",
            ylabel=f"Share of {_outcome_names(result.reader)[0]} (%)",
        )
        ax.margins(0)
        legend_of(ax, lines, loc="upper left")
        return ax

    def double_lift(
        self,
        a: str | None = None,
        b: str | None = None,
        *,
        groups: int = 10,
        ax: Axes | None = None,
    ) -> Axes:
        """Actual and expected rates, in rising bands of `a` over `b`."""
        from fleetglm.inference.validation.breakdown import double_lift

        found = double_lift(self._result, a, b, groups)
        ax = self._rates(found, " / ".join(map(plain, found.names)), ax)
        ax.set_title("Double lift")
        return ax

    def by(self, column: Any, *, groups: int | None = 20, ax: Axes | None = None) -> Axes:
        """Actual and expected rates at each level, over bars of its exposure."""
        from fleetglm.inference.validation.breakdown import by

        found = by(self._result, column, groups)
        xlabel, count = plain(found.title), len(found.levels)
        if count > MOST_LABELS and not found.is_ordered:
            order = np.argsort(found.sums[2] / found.sums[0], kind="stable")
            levels = [found.levels[at] for at in order]
            found = found._replace(levels=levels, sums=found.sums[:, order])
            xlabel += f": {count:,} levels, in order of {plain(found.names[0])}"
        ax = self._rates(found, xlabel, ax)
        ax.set_title("Actual against expected")
        return ax

    def _rates(self, found: Breakdown, xlabel: str, ax: Axes | None) -> Axes:
        exposure, rates = found.sums[0], found.sums[1:] / found.sums[0]
        names, count = _level_names(found.levels), len(found.levels)
        longest = max(map(len, map(plain, names)))
        crowded, few = count * (longest + 2) > _LETTERS_ACROSS, count <= MOST_LABELS
        ax = axes(ax, 4.5 + 0.06 * longest * crowded)
        places, size = np.arange(count, dtype=np.float64), marker_size(count)
        # A line joins only levels that have an order, and so never the missing values.
        joined = (count - (found.levels[-1] != found.levels[-1])) * (found.is_ordered and few)
        # Among many levels, a thin one's noise should not draw the eye.
        sizes = 36 if few else 1 + 30 * np.sqrt(exposure / exposure.max())
        style: dict[str, Any] = {"color": "k", "linewidths": 0, "alpha": 1 if few else 0.4}
        drawn: list[Any] = [ax.scatter(places, rates[0], sizes, label="actual", **style)]
        ax.plot(places[:joined], rates[0, :joined], color="k", linewidth=1)
        # Side by side, where no line would show that one hides another.
        step = min(0.08, 0.4 / len(found.names), count / 80) * (few and not found.is_ordered)
        for k, (name, own) in enumerate(zip(found.names, rates[1:], strict=True), 1):
            place = self._result.reader.names.index(name)
            colour, marker = f"C{place % 10}", _MARKERS[place % len(_MARKERS)]
            drawn += ax.plot(
                places + k * step, own, marker, color=colour, ms=size, label=plain(name)
            )
            ax.plot(places[:joined], own[:joined], color=colour)
        if not few:
            drawn += _zoom(ax, rates, exposure)
        has_exposure = self._result.reader.has_exposure
        _exposure_bars(ax, exposure, "Exposure" if has_exposure else "Rows")
        upright = {"rotation": 90} if count > 25 else {"rotation": 45, "ha": "right"}
        name_ticks(ax.xaxis, places, names, **(upright if crowded else {}))
        label = _outcome_names(self._result.reader)[1]
        margin = max(0.6, count / 100)
        ax.set(xlabel=xlabel, ylabel=label, xlim=(-margin, count - 1 + margin))
        legend_of(ax, drawn, **BESIDE)
        return ax


def _outcome_names(reader: Reader) -> tuple[str, str]:
    """As a total, and as a rate."""
    total, fit = reader.actual_name, next(iter(reader.fits), None)
    if fit is not None and (total is None or reader.outcomes):
        label = plain(response_label(fit.spec))
        is_rate = fit.name in reader.scaled
        if not reader.has_exposure or (
            is_rate and reader.has_own_exposure and not fit.has_exposure
        ):
            return "events" if fit.spec.family._binary else "the total" if is_rate else label, label
        total = "events" if fit.spec.family._binary else None if is_rate else label
    rate = plain(total or "Outcome") + " per unit of exposure" * reader.has_exposure
    return plain(total or "the total"), rate


def _zoom(ax: Axes, rates: Floats, exposure: Floats) -> list[Any]:
    """So that a few thin levels do not set the scale. Their actuals are marked at its top."""
    order = np.argsort(rates[0])
    shares = np.cumsum(exposure[order]) / exposure.sum()
    top = max(rates[0, order[np.searchsorted(shares, 1 - _TAIL)]], rates[1:].max())
    low, above = rates.min(), np.flatnonzero(rates[0] > top)
    if not len(above) or top <= low:
        return []
    margin = (top - low) / 20
    above = np.flatnonzero(rates[0] > top + margin)
    ax.set_ylim(low - margin, top + margin)
    edge = np.full(len(above), top + 0.7 * margin)
    marks = ax.plot(above, edge, "^", color="0.5", ms=3, label="actual, off the scale")
    return list(marks) if len(above) else []


def _exposure_bars(ax: Axes, exposure: Floats, label: str) -> None:
    """In a strip of their own at the foot, with its scale on the right."""
    from matplotlib.ticker import EngFormatter, MaxNLocator

    low, high = ax.get_ylim()
    ticks = [tick for tick in ax.get_yticks() if low <= tick <= high]
    ax.set_yticks(ticks)
    ax.set_ylim(low - (high - low) * _BARS_SHARE / (1 - _BARS_SHARE), high)
    strip = ax.inset_axes((0, 0, 1, _BARS_SHARE), sharex=ax, zorder=0)
    width = 0.8 if len(exposure) <= MOST_LABELS else 1
    strip.bar(np.arange(len(exposure)), exposure, width, color="0.8", linewidth=0)
    strip.xaxis.set_visible(False)
    strip.spines[:].set_visible(False)
    strip.yaxis.set(label_position="right", ticks_position="right")
    strip.yaxis.set(major_locator=MaxNLocator(3), major_formatter=EngFormatter(sep=""))
    strip.tick_params(labelsize="small", colors="0.4")
    strip.set_ylabel(label, color="0.4")


def _level_names(levels: list[Any]) -> list[str]:
    """Bands get as few digits as tell their ends apart."""
    bands = [level for level in levels if hasattr(level, "left")]
    starts = {band.left for band in bands}
    digits = next(n for n in range(3, 18) if len({_short(x, n) for x in starts}) == len(starts))

    def name(level: Any) -> str:
        if not hasattr(level, "left"):
            return "(missing)" if level != level else str(level)
        low, high = _short(level.left, digits), _short(level.right, digits)
        return low if low == high else f"{low} to {high}"

    return list(map(name, levels))


def _short(number: float, digits: int) -> str:
    return f"{number:.0f}" if 10 ** (digits - 1) <= abs(number) < 1e15 else f"{number:.{digits}g}"
