"""The ends of the bands of cut(), whose labels may round them or leave them out."""

from __future__ import annotations

from typing import Any

import numpy as np

from fleetglm.data.columns import read_column
from fleetglm.design.formula.evaluation import Evaluation, Value
from fleetglm.inference.estimands.inputs import Axis, places_in


def ends_of(axis: Axis) -> dict[str, Any]:
    """By level, `from`, `to`, and which of them it `includes`. Empty for any other factor."""
    node = axis.computed.node if axis.computed else None
    if node is None or node.name not in ("bands", "cut") or node.args[0].kind != "column":
        return {}
    given = dict(zip(node.keywords, node.args[len(node.args) - len(node.keywords) :], strict=True))
    breaks = np.asarray(given.get("bins", given.get("breaks", node.args[1])).value)
    if breaks.ndim != 1 or breaks.dtype.kind not in "fiu":
        return {}
    breaks = np.sort(breaks.astype(np.float64))

    def places(x: Any) -> Any:
        found, gaps = Evaluation(len(x), lambda *_: Value(x)).of(node, False)
        own = np.full(len(x), -1)
        own[slice(None) if gaps is None else gaps == 0] = places_in(axis, read_column(found, ""))
        return own

    low, high = breaks[:-1], breaks[1:]
    inside = places(np.nextafter(low, high))
    if sorted(inside[inside >= 0]) != list(range(axis.size)):  # some bands share a label
        return {}
    order = np.argsort(inside)[-axis.size :]
    sides = np.array(["neither", "from", "to", "both"], object)
    includes = sides[(places(low) == inside) + 2 * (places(high) == inside)]
    return {"from": low[order], "to": high[order], "includes": includes[order]}
