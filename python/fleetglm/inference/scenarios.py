"""The fitted rows of a formula model, read again with one variable changed."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from fleetglm.base.arrays import Positions
from fleetglm.data.columns import Column, Labels, take
from fleetglm.data.frames import Frame
from fleetglm.design.formula import FormulaSchema
from fleetglm.design.formula.nodes import Node
from fleetglm.design.formula.schema import across_rows_message
from fleetglm.design.formula.values import Computed, Values
from fleetglm.design.parts import Design
from fleetglm.errors import DataError
from fleetglm.rows.base import Chunk

_BATCH_ROWS = 1 << 16


class _Columns(Frame):
    """Columns that have been read already. `origin` names their rows in messages."""

    def __init__(self, columns: Mapping[str, Column], origin: Batch) -> None:
        super().__init__(dict.fromkeys(columns))
        self._columns, self._n_rows, self._origin = dict(columns), len(origin.members), origin

    def row(self, position: int) -> str:
        return self._origin.frame.row(int(self._origin.members[position]))


class NoValueError(DataError):
    """A change has left some variable without a value."""


class _Changed(Values):
    """Computes again only the variables that read a changed column."""

    def __init__(self, batch: Batch, columns: Mapping[str, Column], factors: Mapping[str, Labels]):
        frame = _Columns({**batch.columns, **columns}, batch)
        super().__init__(frame, batch.schema.types, batch.schema.uses)
        self._base, self._changed, self._factors = batch.rows.values, columns, factors

    def _is_changed(self, node: Node) -> bool:
        return any(name in self._changed for name in node.columns())

    def of(self, label: str, node: Node) -> Computed:
        if label in self._factors:
            return Computed(self._factors[label])
        return super().of(label, node) if self._is_changed(node) else self._base.of(label, node)

    def labels(self, label: str, node: Node) -> Labels:
        if label in self._factors:
            return self._factors[label]
        labels = super().labels if self._is_changed(node) else self._base.labels
        return labels(label, node)


class Batch:
    """Some of a chunk's rows that count. Their offset stays as it is, whatever is changed."""

    def __init__(
        self, schema: FormulaSchema, chunk: Chunk, frame: Frame, members: Positions
    ) -> None:
        self.schema, self.frame, self.members = schema, frame, members
        self.columns = {name: take(frame.column(name), members) for name in schema.columns}
        self.rows = schema.rows(schema.values(_Columns(self.columns, self)), {}, False)
        self.design = schema.encode_rows(self.rows, False, "raise").design
        self.offset = None if chunk.arrays.offset is None else chunk.arrays.offset[members]

    def changed(self, columns: Mapping[str, Column], factors: Mapping[str, Labels]) -> Design:
        """With other values in some columns, and in some factors."""
        rows = self.schema.rows(_Changed(self, columns, factors), {}, False)
        if rows.keep is not None:
            raise NoValueError(f"{next(iter(rows.gaps))} is missing in some rows.")
        return self.schema.encode_rows(rows, False, "raise").design


def batches(schema: FormulaSchema, chunk: Chunk) -> Iterator[Batch]:
    for label in schema.across_rows:
        raise DataError(across_rows_message(label))
    frame, members = chunk.frame(), chunk.counted()
    assert frame is not None
    for first in range(0, len(members), _BATCH_ROWS):
        yield Batch(schema.without_offsets(), chunk, frame, members[first : first + _BATCH_ROWS])
