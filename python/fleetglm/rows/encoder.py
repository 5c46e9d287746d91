"""From a chunk's raw columns to blocks for the core, with the checks of a model in memory."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

import numpy as np

from fleetglm.data.chunks import tables
from fleetglm.data.chunks.progress import Progress
from fleetglm.data.chunks.tables import Table
from fleetglm.design.formula import FormulaSchema
from fleetglm.prediction.spec import Spec
from fleetglm.rows.base import Chunk, RowArrays
from fleetglm.rows.inputs import checked_arrays, earlier_rows
from fleetglm.rows.statement import Statement

T = TypeVar("T")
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
        return Chunk(self.arrays, self.arrays.block(), self.table, self.first_row)


def rows_at_once(schema: FormulaSchema) -> int:
    """A basis makes many columns of one, so a chunk may have to be encoded in pieces."""
    return max(1, _MOST_COMPUTED_VALUES // max(1, schema.n_computed))


def spec_for(statement: Statement, schema: FormulaSchema, table: Table) -> Spec:
    """Any one row of the `table` tells what the response is."""
    side = {**statement.side, **schema.side}
    response = schema.encode(tables.view(table, 0, 1), side=side, response=True).response
    assert response is not None
    return statement.spec(schema, response.dtype == bool)


class Encoder:
    """`complete` says that the first pass met no missing value, so none need be looked for."""

    def __init__(
        self, spec: Spec, schema: FormulaSchema, statement: Statement, complete: bool
    ) -> None:
        self._missing = statement.missing  # the first pass does not see an earlier stage's gaps
        self._spec, self._earlier = spec, statement.earlier
        self.schema = schema
        self.n_predictors = len(spec.copied_predictors) or 1
        self._side = {**statement.side, **schema.side}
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
        earlier = earlier_rows(self._earlier, table, encoded.keep, first_row)
        arrays, _, n_dropped = checked_arrays(
            self._spec,
            encoded._replace(labels=first_row),
            earlier,
            self._missing,
            doubts if with_totals else None,
        )
        totals = Totals(n_dropped, *_sums(arrays), doubts) if with_totals else Totals()
        return Piece(arrays, table, first_row, totals)


class Job(NamedTuple, Generic[T]):
    """One pass: `compute` on each chunk, which has these further `columns`, and `combine`."""

    encoder: Encoder
    compute: Callable[[Chunk], T]
    combine: Callable[[T, T], T]
    columns: Sequence[str]
    in_order: bool
    with_totals: bool
    progress: Progress


def _sums(arrays: RowArrays) -> tuple[float, float, bool]:
    assert arrays.response is not None
    kept = slice(None) if arrays.keep is None else arrays.keep
    if arrays.response.ndim > 1:
        return float(arrays.total_weights()[kept].sum()), 0.0, False
    response = arrays.response[kept]
    plain = arrays.weights is None and arrays.trials is None
    zero_or_one = plain and bool(((response == 0) | (response == 1)).all())
    if plain and arrays.frequencies is None:
        return float(len(response)), float(response.sum(dtype=np.float64)), zero_or_one
    weights = arrays.total_weights()[kept]
    return float(weights.sum()), float((weights * response).sum()), zero_or_one
