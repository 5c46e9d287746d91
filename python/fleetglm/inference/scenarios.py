"""The fitted rows of a formula model, read again with one variable changed."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fleetglm import _core
from fleetglm.data.columns import Column, Labels
from fleetglm.data.frames import Frame, length_of
from fleetglm.design.formula import Schema
from fleetglm.design.formula.nodes import Node
from fleetglm.design.formula.schema import across_rows_message
from fleetglm.design.formula.values import Computed, Values
from fleetglm.design.parts import Design
from fleetglm.errors import DataError
from fleetglm.fitted.estimate import Floats
from fleetglm.inference.common import Positions, repeats
from fleetglm.rows.memory import Chunk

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
    """Some of a chunk's rows that count."""

    def __init__(self, schema: Schema, chunk: Chunk, frame: Frame, members: Positions) -> None:
        self.schema, self.frame, self.members = schema, frame, members
        self.columns = {name: _taken(frame.column(name), members) for name in schema.columns}
        self.rows = schema.rows(schema.values(_Columns(self.columns, self)), {}, False)
        encoded = schema.encode_rows(self.rows, False, "raise")
        self.design = encoded.design
        self.formula_offset: Any = 0.0 if encoded.offset is None else encoded.offset
        offset = chunk.arrays.offset
        self.offset: Floats = np.zeros(len(members)) if offset is None else offset[members] * 1.0

    def changed(
        self, columns: Mapping[str, Column], factors: Mapping[str, Labels]
    ) -> tuple[Design, Floats]:
        """The design and the offset, with other values in some columns, and in some factors."""
        rows = self.schema.rows(_Changed(self, columns, factors), {}, False)
        if rows.keep is not None:
            raise NoValueError(f"{next(iter(rows.gaps))} is missing in some rows.")
        encoded = self.schema.encode_rows(rows, False, "raise")
        if encoded.offset is None:
            return encoded.design, self.offset
        return encoded.design, self.offset + (encoded.offset - self.formula_offset)


def batches(schema: Schema, chunk: Chunk, threads: int) -> Iterator[Batch]:
    """Raises DataError if the frame no longer gives the design that was fitted.

    A frame may be given a new column while the model still views the old one, unchanged.
    """
    for label in schema.across_rows:
        raise DataError(across_rows_message(label))
    frame, counted = Frame(chunk.frame, chunk.first_row or None), repeats(chunk.arrays) > 0
    design = chunk.arrays.design
    if any(
        name not in frame.names or length_of(frame.column(name)) != design.n_rows
        for name in schema.columns
    ):
        raise _changed()
    probe = np.random.default_rng(0).uniform(1, 2, design.n_coefficients)

    def probed(rows: Design, keep: NDArray[np.bool_] | None) -> Floats:
        return _core.linear_predictor(_core.Block(rows, keep=keep), _core.Predictor(probe), threads)

    fitted, members = probed(design, counted), np.flatnonzero(counted)
    for first in range(0, len(members), _BATCH_ROWS):
        batch = Batch(schema, chunk, frame, members[first : first + _BATCH_ROWS])
        expected = fitted[batch.members]
        if batch.rows.keep is not None or (
            not np.abs(probed(batch.design, None) - expected).max()
            <= 1e-11 * np.abs(expected).max()
        ):
            raise _changed()
        yield batch


def _changed() -> DataError:
    return DataError("The data has changed since the fit, which holds no copy of it. Fit again.")


def _taken(column: Column, rows: Positions) -> Column:
    return column._replace(codes=column.codes[rows]) if isinstance(column, Labels) else column[rows]
