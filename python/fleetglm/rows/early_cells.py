"""Sums a source's rows in cells while its schema is being learnt, which spares the fit a read.

The schema of the first rows stands in. If the others change it, as a new level does, the cells are
dropped, and the fit finds them itself.
"""

from __future__ import annotations

import io
import pickle
from collections.abc import Callable
from typing import NamedTuple, NoReturn

from fleetglm import _core
from fleetglm.base import plain
from fleetglm.base.messages import silenced
from fleetglm.data.chunks import tables
from fleetglm.data.chunks.tables import Table
from fleetglm.design.formula import FormulaSchema, Learner, Part
from fleetglm.rows.encoder import Encoder, Totals, rows_at_once, spec_for
from fleetglm.rows.statement import Statement

_FIRST_ROWS = 1 << 17
_FIRST_BYTES = 20_000_000
_PROBED_ROWS = 1 << 15


class Summed(NamedTuple):
    cells: _core.Statistics
    totals: Totals


class _NoUse(Exception):
    pass


class EarlyCells:
    def __init__(self, statement: Statement, learner: Learner) -> None:
        self._statement, self._learner = statement, learner
        # An earlier stage's warnings come with each pass, and would be lost.
        self._is_on = not (plain.ON or statement.earlier or statement.family._is_composite)
        self._held: list[Table] = []
        self._n_rows = 0  # that have been summed
        self._summing: tuple[Encoder, _core.Request] | None = None
        self._summed: Summed | None = None

    def add(self, table: Table, so_far: Part) -> None:
        if not self._is_on:
            return
        self._held.append(table)
        is_enough = so_far.n_rows >= _FIRST_ROWS or self._summing
        if is_enough or sum(map(tables.size, self._held)) >= _FIRST_BYTES:
            self._attempt(lambda: self._sum_held(so_far))

    def result(self, schema: FormulaSchema, whole: Part) -> Summed | None:
        def finish() -> None:
            self._sum_held(whole)
            if self._summing is None or _spelt_out(self._summing[0].schema) != _spelt_out(schema):
                raise _NoUse

        if self._is_on:
            self._attempt(finish)
        return self._summed

    def _attempt(self, work: Callable[[], None]) -> None:
        """A fault in the data is left for a pass that knows the whole schema to report."""
        try:
            with silenced():
                work()
        except (_NoUse, ValueError, _core.NonFiniteError, _core.TooLargeError):
            self._is_on, self._held, self._summed = False, [], None

    def _sum_held(self, so_far: Part) -> None:
        encoder, request = self._summing = self._summing or self._begin(so_far)
        for table in self._held:
            for piece in encoder.pieces(table, self._n_rows, with_totals=True):
                # One thread, as the others are reading.
                cells, totals = piece.arrays.block().evaluate(request, 1), piece.totals
                if self._summed is not None:
                    self._summed.cells.merge(cells)
                    cells, totals = self._summed.cells, self._summed.totals.merge(totals)
                self._summed = Summed(cells, totals)
                if cells.overflowed:
                    raise _NoUse
            self._n_rows += tables.length(table)
        self._held = []

    def _begin(self, so_far: Part) -> tuple[Encoder, _core.Request]:
        # Knots, centres and the like are sure to change with more rows.
        if any(isinstance(found, list) for found in (so_far.findings or {}).values()):
            raise _NoUse
        schema, statement = self._learner.finish(so_far), self._statement
        if isinstance(schema, Learner) or schema.level_terms or schema.smooths:
            raise _NoUse
        count = min(_PROBED_ROWS, rows_at_once(schema)) // len(self._held) + 1
        first = tables.concatenate([tables.view(table, 0, count) for table in self._held])
        spec = spec_for(statement, schema, first)
        if "power" in spec.family._estimated():
            raise _NoUse
        encoder = Encoder(spec, schema, statement, complete=False)
        family, finds_shape = spec.family._for_solver()
        rows = _core.Evaluator(encoder.piece(first, 0, False).arrays.block(), _unreadable)
        options = _core.Options(estimate_theta=finds_shape)
        request = _core.request_for_cells(rows, family, spec.link._native(), options)
        if request is None:
            raise _NoUse
        return encoder, request


def _unreadable(requests: list[_core.Request]) -> NoReturn:
    raise _NoUse


def _spelt_out(schema: FormulaSchema) -> bytes:
    """Equal only for schemas that encode alike. A function of the user's counts by its identity."""

    class Writer(pickle.Pickler):
        def persistent_id(self, value: object) -> int | None:
            return id(value) if callable(value) else None

    written = io.BytesIO()
    writer = Writer(written)
    writer.fast = True  # or it would matter which equal values are one object
    try:
        writer.dump(schema)
    except Exception:  # a constant of the formula can be anything
        raise _NoUse from None
    return written.getvalue()
