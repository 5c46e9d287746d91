"""Tables of a separated fit, in which zero must not meet infinity."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy import sparse

from fleetglm.base.arrays import Floats
from fleetglm.errors import DataError
from fleetglm.inference.estimands import delta, grid
from fleetglm.inference.estimands.delta import Estimates
from fleetglm.inference.estimands.inputs import Inputs
from fleetglm.inference.rating.tables import Table


def by_stage(inputs: Inputs, rows: Any) -> tuple[Floats, list[Estimates]]:
    """The logs of the relativities, and each stage's part in them."""
    starts = grid.starts_of(inputs)
    spans = zip(inputs.stages, starts, starts[1:], strict=False)
    parts = [delta.of_stage(stage, rows[:, start:stop]) for stage, start, stop in spans]
    with np.errstate(invalid="ignore"):
        return sum((part.values for part in parts), rows[:, [-1]].toarray().ravel()), parts


def without_opposite_limits(inputs: Inputs, tables: list[Table]) -> list[Table]:
    """Tables whose infinite parts would cancel become one, which holds their product."""
    if not any(stage.estimate.separated for stage in inputs.stages):
        return tables
    signs = [_signs(inputs, table.rows) for table in tables]
    if any(own and table.per for own, table in zip(signs, tables, strict=True)):
        raise DataError(
            "A slope of this fit is infinite, so no table can hold it. See fit.separated, and drop "
            "that term or use a penalty."
        )
    groups: list[list[int]] = []
    for k in (k for k, own in enumerate(signs) if own):
        near = [x for x in groups if any(_cancel(tables, signs, j, k) for j in x)]
        groups = [x for x in groups if x not in near] + [sorted([k, *(j for x in near for j in x)])]
    found: list[Table | None] = list(tables)
    for group in groups:
        members = [k for k in group if k]
        if not members or len(group) == 1:
            continue
        merged = _merged([tables[k] for k in members])
        if 0 in group:
            found[0], merged = _rebased(inputs, tables[0], merged)
        for k in members:
            found[k] = merged if k == members[0] else None
    return [table for table in found if table is not None]


def _signs(inputs: Inputs, rows: Any) -> set[int]:
    """Those of its infinite logs. One that is open may be either."""
    logs, parts = by_stage(inputs, rows)
    at_limit = logs[np.any([part.at_limit for part in parts], axis=0)]
    return {sign for sign in (-1, 1) if (np.isnan(at_limit) | (sign * at_limit > 0)).any()}


def _cancel(tables: Sequence[Table], signs: Sequence[set[int]], j: int, k: int) -> bool:
    is_near = not j or not set(tables[j].names).isdisjoint(tables[k].names)
    return is_near and len(signs[j] | signs[k]) == 2


def _merged(tables: Sequence[Table]) -> Table:
    axes = tuple({axis.name: axis for table in tables for axis in table.axes}.values())
    rows = sum(table.on(axes) for table in tables)
    pieces = tuple(piece for table in tables for piece in table.pieces)
    return Table(" + ".join(table.label for table in tables), axes, (), rows, pieces)


def _rebased(inputs: Inputs, base: Table, table: Table) -> tuple[Table, Table]:
    """On the first cell that has a finite rate, since the reference has none."""
    finite = np.flatnonzero(np.isfinite(by_stage(inputs, table.rows + base.on(table.axes))[0]))
    if not len(finite):
        return base, table
    moved = Table("", (), (), table.rows[finite[:1]])
    rows = sparse.csr_array(table.rows - moved.on(table.axes))
    return base._replace(rows=base.rows + moved.rows), table._replace(rows=rows)
