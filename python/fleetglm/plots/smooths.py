"""A smooth by itself, on the scale of the link: a curve with its band, or a map."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np

from fleetglm.base.arrays import Floats
from fleetglm.base.messages import nearest, show
from fleetglm.design.parts import Design
from fleetglm.fitted import wald
from fleetglm.fitted.state import Fitted
from fleetglm.plots import canvas

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_CURVE_POINTS, _MAP_POINTS, _MAP_LEVELS = 200, 60, 17


def smooth(fit: Fitted, name: str | None, level: float, ax: Axes | None) -> Axes:
    term, chosen = _named(fit, name)
    ranges, critical = term.basis.ranges, wald.critical_value(fit.estimate, level)
    if len(ranges) > 2 or (len(ranges) == 2 and len(chosen) > 1):
        raise ValueError(
            f"{term.label} cannot be drawn on one pair of axes. Name one of its smooths, as "
            "fit.smooths does, or use plot.effect() for one variable."
        )
    ax = canvas.axes(ax)
    names = [
        ", ".join(x.columns()) if x.kind == "column" else f"{x.name}({', '.join(x.columns())})"
        for x in term.variable.node.args
    ]
    ax.set_xlabel(canvas.plain(names[0]))
    if len(ranges) == 2:
        _map(ax, fit, term, chosen[0], critical)
        ax.set(ylabel=canvas.plain(names[1]), title=canvas.plain(chosen[0].label))
        return ax
    x = np.linspace(ranges[0, 0], ranges[0, 1], _CURVE_POINTS)
    for own in chosen:
        values, errors = _at(fit, term, own, x)
        (line,) = ax.plot(x, values, label=canvas.plain(own.label))
        limits = values - critical * errors, values + critical * errors
        ax.fill_between(x, *limits, color=line.get_color(), alpha=0.2, linewidth=0)
    ax.set_ylabel(canvas.plain(term.label))
    if chosen[1:]:
        canvas.legend(ax)
    return ax


def _map(ax: Axes, fit: Fitted, term: Any, own: Any, critical: float) -> None:
    """Hatched where the interval holds zero, as it does far from the data."""
    x, y = np.meshgrid(*(np.linspace(low, high, _MAP_POINTS) for low, high in term.basis.ranges))
    values, errors = (
        z.reshape(x.shape) for z in _at(fit, term, own, np.column_stack([x.ravel(), y.ravel()]))
    )
    reach = np.abs(values).max() or 1
    filled = ax.contourf(x, y, values, np.linspace(-reach, reach, _MAP_LEVELS), cmap="RdBu_r")
    ax.figure.colorbar(filled, ax=ax, format="%.2g")
    ax.contourf(x, y, critical * errors - np.abs(values), [0, np.inf], colors="none", hatches=["."])


def _at(fit: Fitted, term: Any, own: Any, points: Floats) -> tuple[Floats, Floats]:
    at, part = np.array(own.positions), term.basis.part(0, points, None, term.is_centred)
    columns = Design.of(len(points), len(at), False, [part]).to_dense(np.arange(len(points)))
    return columns @ fit.coefficients.values[at], fit.covariance.take(at)._replace(
        level_root=None
    ).errors_of(columns)


def _named(fit: Fitted, name: str | None) -> tuple[Any, list[Any]]:
    """By the label of a term or of one of its smooths, or by a column that only one term reads."""
    terms = getattr(fit.spec.schema, "smooth_terms", [])
    plain = (name or "").replace(" ", "").replace("'", '"')
    for term in terms:
        for label, own in ((term.label, term.smooths), *((x.label, [x]) for x in term.smooths)):
            if label.replace(" ", "").replace("'", '"') == plain:
                return term, own
    found = [term for term in terms if name is None or name in term.variable.node.columns()]
    if len(found) != 1:
        labels = [term.label for term in terms]
        known = f"Name one of {', '.join(labels)}." if labels else "The model has none."
        raise ValueError(f"{show(name)} is not one smooth.{nearest(name or '', labels)} {known}")
    return found[0], found[0].smooths
