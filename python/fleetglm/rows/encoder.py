"""From a chunk's raw columns to blocks for the core, with the checks of a model in memory."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

import numpy as np

from fleetglm import _core
from fleetglm.api.fit import Fit
from fleetglm.data.chunks import tables
from fleetglm.data.chunks.tables import Table
from fleetglm.design.formula import Schema
from fleetglm.fitted.scalars import Deferred
from fleetglm.prediction.spec import Spec
from fleetglm.rows.inputs import Inputs, checked_arrays
from fleetglm.rows.memory import Chunk, RowArrays

_MOST_COMPUTED_VALUES = 1 << 22


class Totals(NamedTuple):
    """Sums over the rows that count, which spare the null model and the likelihood some passes."""

    n_dropped: int = 0
    weight: float = 0.0
    weighted_response: float = 0.0
    zero_or_one: bool = True  # every response is, with no prior weight and no trials
    doubts: Mapping[str, str] = {}  # the first warning of each kind

    def merge(self, later: Totals) -> Totals:
        return Totals(
            self.n_dropped + later.n_dropped,
            self.weight + later.weight,
            self.weighted_response + later.weighted_response,
            self.zero_or_one and later.zero_or_one,
            {**later.doubts, **self.doubts},
        )


class Piece(NamedTuple):
    """A chunk without its block, which does not pickle."""

    arrays: RowArrays
    table: Table
    first_row: int
    totals: Totals

    def chunk(self) -> Chunk:
        return Chunk(self.arrays, _core.Block(*self.arrays), self.table, self.first_row)


def rows_at_once(schema: Schema) -> int:
    """A basis makes many columns of one, so a chunk may have to be encoded in pieces."""
    return max(1, _MOST_COMPUTED_VALUES // max(1, schema.n_computed))


class Encoder:
    """`complete` says that the first pass met no missing value, so none need be looked for."""

    def __init__(
        self,
        spec: Spec,
        schema: Schema,
        side: Mapping[str, Any],
        complete: bool,
        missing: str = "drop",
    ) -> None:
        self._missing = missing  # the first pass does not see an earlier stage's gaps
        self._spec = _for_prediction(spec)
        self.schema = schema
        self._side = side
        self._complete = complete

    def pieces(self, table: Table, first_row: int, with_totals: bool) -> Iterator[Piece]:
        step = rows_at_once(self.schema)
        for start in range(0, tables.length(table), step):
            rows = tables.view(table, start, start + step)
            yield self.piece(rows, first_row + start, with_totals)

    def piece(self, table: Table, first_row: int, with_totals: bool) -> Piece:
        encoded = self.schema.encode(
            table, side=self._side, response=True, first_row=first_row, complete=self._complete
        )
        doubts: dict[str, str] = {}
        inputs = Inputs.of(encoded, first_row).after(self._spec.earlier, table, first_row)
        arrays, _, n_dropped = checked_arrays(
            self._spec, inputs, self._missing, doubts if with_totals else None
        )
        totals = Totals(n_dropped, *_sums(arrays), doubts) if with_totals else Totals()
        return Piece(arrays, table, first_row, totals)


def _for_prediction(spec: Spec) -> Spec:
    """Earlier stages without their rows, which pickling would read to find their likelihood."""
    if spec.earlier is None:
        return spec
    stage, estimate = _for_prediction(spec.earlier._spec), spec.earlier._estimate
    unknown = Deferred(stage, estimate, scalars=dict.fromkeys(("llf", "null_deviance"), np.nan))
    return spec._replace(earlier=Fit(stage, estimate, spec.earlier._covariance, unknown))


def _sums(arrays: RowArrays) -> tuple[float, float, bool]:
    assert arrays.response is not None
    kept = slice(None) if arrays.keep is None else arrays.keep
    if arrays.classes:
        return float(arrays.total_weights()[kept].sum()), 0.0, False
    response = arrays.response[kept]
    plain = arrays.weights is None and arrays.trials is None
    zero_or_one = plain and bool(((response == 0) | (response == 1)).all())
    if plain and arrays.frequencies is None:
        return float(len(response)), float(response.sum(dtype=np.float64)), zero_or_one
    weights = arrays.total_weights()[kept]
    return float(weights.sum()), float((weights * response).sum()), zero_or_one
