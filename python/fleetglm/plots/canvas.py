"""Figures, and labels that stay readable."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from fleetglm.base.arrays import Floats

if TYPE_CHECKING:
    from matplotlib.axes import Axes

MOST_LABELS = 40
# Where a legend hides no data.
BESIDE: dict[str, Any] = {"loc": "upper left", "bbox_to_anchor": (1, 1)}
GUIDE: dict[str, Any] = {"color": "0.5", "linewidth": 0.8, "linestyle": "--", "zorder": 1.5}
_LONGEST_LABEL, _LABELS_PER_INCH = 48, 7.5


def pyplot() -> Any:
    try:
        import matplotlib.pyplot as plt
    except ImportError as error:
        raise ImportError(
            'Plots need matplotlib. Install it with: pip install "fleetglm[plots]"'
        ) from error
    return plt


def axes(ax: Axes | None, height: float = 4.5) -> Axes:
    """Call it once the numbers are ready, so that an error leaves no empty figure behind."""
    return pyplot().subplots(figsize=(7, height), layout="constrained")[1] if ax is None else ax


def plain(value: object) -> str:
    """The user's text, on one short line, and never taken for mathematics."""
    text = " ".join(str(value).split())
    if len(text) > _LONGEST_LABEL:
        half = _LONGEST_LABEL // 2
        text = f"{text[: half - 1]}…{text[-half:]}"  # levels differ at the end of a name
    return text.replace("$", r"\$")


def name_ticks(axis: Any, places: Floats, names: Sequence[object], **style: Any) -> None:
    """Labels as many of the rising `places` as can be read."""
    box = axis.axes.bbox
    inches = (box.width if axis.axis_name == "x" else box.height) / axis.figure.dpi
    shown, gap = [0], (places[-1] - places[0]) / (inches * _LABELS_PER_INCH)
    while (at := int(np.searchsorted(places, places[shown[-1]] + gap, "right"))) < len(places):
        shown.append(at)
    axis.set_ticks(places[shown], [plain(names[at]) for at in shown], fontsize="small", **style)


def marker_size(n_points: int) -> float:
    return 5 if n_points <= MOST_LABELS else 2


def legend(ax: Axes, **placing: Any) -> None:
    ax.legend(fontsize="small", framealpha=0.7, **placing)


def legend_of(ax: Axes, drawn: list[Any], **placing: Any) -> None:
    """The labels are set afterwards, as matplotlib 3.9 skips any that starts with "_"."""
    box = ax.legend(drawn, [""] * len(drawn), fontsize="small", framealpha=0.7, **placing)
    for text, artist in zip(box.texts, drawn, strict=True):
        text.set_text(artist.get_label())
