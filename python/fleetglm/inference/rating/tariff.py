"""The numbers of each rating table, with their limits and exposure."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from fleetglm import links
from fleetglm.base.arguments import check_level
from fleetglm.base.arrays import Floats, Mask
from fleetglm.base.messages import warn
from fleetglm.errors import AliasingWarning
from fleetglm.fitted import wald
from fleetglm.fitted.needs import require, require_of_model
from fleetglm.fitted.state import Fitted
from fleetglm.inference.estimands import delta, grid
from fleetglm.inference.estimands.inputs import Inputs
from fleetglm.inference.rating.credibility import tables_of_levels
from fleetglm.inference.rating.limits import by_stage, without_opposite_limits
from fleetglm.inference.rating.tables import Table, tables_of
from fleetglm.inference.rating.usage import usage_of

_MULTIPLIED = {links.Log: "mean", links.Logit: "odds", links.CLogLog: "cumulative hazard"}
_COLUMNS = ("term", "level", "relativity", "lower", "upper", "exposure", "base", "per")
COLUMNS = (*_COLUMNS, "grid_error", "note")


class Rated(NamedTuple):
    """One table. `keys` has each input's value in each cell, and `numbers` the rest of COLUMNS."""

    table: Table
    keys: dict[str, Any]
    numbers: dict[str, Any]


class Tariff(NamedTuple):
    """`multiplied` says what the product of the tables is, before the `exposures` multiply it."""

    tables: list[Rated]
    grid_error: float
    multiplied: str
    exposures: list[str]

    def frame(self) -> pd.DataFrame:
        sizes = [rated.table.rows.shape[0] for rated in self.tables]
        columns = {x: np.concatenate([own.numbers[x] for own in self.tables]) for x in COLUMNS}
        kinds = {x: y.dtype for rated in self.tables for x, y in rated.keys.items()}
        for name, kind in kinds.items():
            own = [
                x.keys.get(name, np.full(n, np.nan, kind))
                for x, n in zip(self.tables, sizes, strict=True)
            ]
            columns[f"{name}_" if name in COLUMNS else name] = np.concatenate(own)
        frame = pd.DataFrame({name: pd.Series(x, dtype=x.dtype) for name, x in columns.items()})
        frame.attrs["grid_error"] = self.grid_error
        return frame


def tariff(fits: Sequence[Fitted], settings: Any, level: float) -> Tariff:
    check_level(level)
    for fit in fits:
        require(fit, "relativities()")
        for stage in fit.spec.stages():
            require_of_model(stage, None, "relativities()")
    if (multiplied := _MULTIPLIED.get(type(fits[0].link._simplest()))) is None:
        raise ValueError(
            "Relativities multiply, which needs the log, logit or cloglog link, not "
            f"{fits[0].link._label()}. Use table() or marginal_effects()."
        )
    inputs = Inputs(fits)
    tables = without_opposite_limits(inputs, tables_of(inputs, settings))
    usage, found = usage_of(inputs, tables), []
    if (
        any(x.estimate.aliased and not x.estimate.min_norm for x in inputs.stages)
        and not fits[0].sealed
    ):
        warn(
            "This fit has aliased columns and no rows, so the table cannot mark the combinations "
            "of levels that never occurred. Their relativities are arbitrary. See fit.aliased.",
            AliasingWarning,
        )
    for table, exposure, error in zip(tables, usage.exposures, usage.errors, strict=True):
        if table.axes or table.per or table.rows.nnz:
            unknown = _arbitrary(inputs, tables, table) & (exposure == 0)
            found.append(_rated(inputs, table, exposure, error, unknown, level))
    found = found or [_rated(inputs, tables[0], None, 0, False, level)]
    found += [_rated(inputs, *own, 0, False, level) for own in tables_of_levels(inputs)]
    exposures = [piece.label for piece in grid.pieces_of(inputs) if piece.is_exposure]
    return Tariff(found, usage.worst, multiplied, exposures)


def _arbitrary(inputs: Inputs, tables: Sequence[Table], table: Table) -> Mask:
    """The cells that the data cannot estimate, with all else at its reference."""
    is_aliased = any(stage.estimate.aliased for stage in inputs.stages)
    if table.curves or not (is_aliased and table.axes):
        return np.zeros(table.rows.shape[0], bool)
    within = [x for x in tables if x.per == table.per and set(x.names) <= set(table.names)]
    parts = by_stage(inputs, sum(x.on(table.axes) for x in within))[1]
    return np.asarray(np.any(list(map(delta.arbitrary, inputs.stages, parts)), axis=0))


def _rated(
    inputs: Inputs, table: Table, exposure: Any, error: float, unknown: Any, level: float
) -> Rated:
    logs, parts = by_stage(inputs, table.rows)
    size, reach = len(logs), _reach(inputs, parts, level)
    note = np.where(np.isnan(logs), "no value", "").astype(object)
    note[np.any([part.at_limit for part in parts], axis=0)] = "separated"
    note[np.zeros(size, bool) | unknown] = "no rows, and aliased"
    logs = np.where(unknown, np.nan, logs)
    pairs = zip(table.axes, grid.cells_of(table.axes), strict=True)
    keys = {axis.name: axis.shown(places) for axis, places in pairs}
    joined = [":".join(map(str, own)) for own in zip(*keys.values(), strict=True)]
    with np.errstate(over="ignore"):
        ratios = np.exp([logs, logs - reach, logs + reach])
    columns = (
        np.full(size, table.label, object),
        np.array(next(iter(keys.values())) if len(keys) == 1 else joined or [""], object),
        *ratios,
        np.full(size, np.nan) if exposure is None else exposure,
        (abs(table.rows).sum(axis=1) == 0) & bool(table.axes),
        np.full(size, " * ".join(table.per), object),
        np.full(size, error, float),
        note,
    )
    return Rated(table, keys, dict(zip(COLUMNS, columns, strict=True)))


def _reach(inputs: Inputs, parts: Sequence[delta.Estimates], level: float) -> Floats:
    """Half of each interval. The stages and the fits of a product are taken as independent."""
    squares = 0.0
    for stage, part in zip(inputs.stages, parts, strict=True):
        reach = wald.critical_value(stage.estimate, level) * delta.errors_of(stage, part)
        is_used = (part.sizes.sum(axis=1) > 0) | (len(parts) == 1)
        squares = squares + np.where(is_used, reach, 0) ** 2
    return np.asarray(np.sqrt(squares))
