"""The range and mean of each column of numbers, which place a grid without the rows."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from fleetglm.fitted.extents import Extent
from fleetglm.storage import fields as f
from fleetglm.storage.fields import Field

_FIELDS = (
    *(Field(name, f.number) for name in ("low", "high", "total", "weight")),
    Field("whole", f.flag),
    Field("values", f.list_of(f.number, frozenset), default=None, plain=sorted),
)


def extents_out(extents: Mapping[str, Extent]) -> list[tuple[str, dict[str, Any]]]:
    return [(name, f.to_entries(_FIELDS, own._asdict())) for name, own in extents.items()]


def _extent_in(saved: object) -> Extent:
    extent = Extent(**f.from_entries(_FIELDS, saved, "statistics.columns"))
    if not (extent.low <= extent.high and extent.weight > 0):
        raise ValueError("a range of numbers")
    return extent


extents_in = f.list_of(f.pair(f.text, _extent_in), dict)
