"""The first pass over a source, which finds the schema and decides where the rows will live."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any

from fleetglm.data.chunks import tables
from fleetglm.data.chunks.places import naming_rows, with_places
from fleetglm.data.chunks.progress import Progress
from fleetglm.data.chunks.tables import Table
from fleetglm.data.sources import Restart, Source
from fleetglm.data.sources.base import require_columns
from fleetglm.data.sources.frames import DaskSource
from fleetglm.design.formula import Learner, Part, needs
from fleetglm.design.formula.binding import Variable
from fleetglm.design.formula.needs import possible_columns
from fleetglm.design.formula.reading import for_scoring, for_training
from fleetglm.errors import DataError
from fleetglm.prediction.spec import Spec
from fleetglm.rows.base import Rows
from fleetglm.rows.chunked import chunked_rows
from fleetglm.rows.early_cells import EarlyCells
from fleetglm.rows.reader import HeldColumns, Reader
from fleetglm.rows.sample import Sample, observe
from fleetglm.rows.statement import Statement

_SAMPLE_ROWS = 200_000


def open_source(
    statement: Statement, source: Source, budget: float, shown: bool | None
) -> tuple[Spec, Rows]:
    named = _side_columns(statement, source)
    needed = needs(statement.formula, statement.namespace)
    for text in statement.family._formulas.values():
        more = needs(f"_ {text}", statement.namespace)
        named += [*more.columns[1:], *more.optional]
    names = source.names(statement.columns([*needed.columns, *needed.optional, *named]))
    learner = Learner(statement.formula, names, **statement.learning_options())
    columns = statement.columns(learner.columns)
    require_columns(columns, names, source.label)
    progress = Progress(shown)
    if isinstance(source, DaskSource) and (client := source.client()) is not None:
        from fleetglm.rows.cluster import open_cluster

        return open_cluster(statement, learner, source, client, progress)
    stages = statement.earlier.spec.stages() if statement.earlier else ()
    earlier: list[Any] = [stage.schema for stage in stages]
    reading = for_training(learner) | for_scoring(earlier).with_numbers(learner.columns)
    with naming_rows(source.locate):
        while True:
            reader = Reader(source, columns, reading)
            try:
                return _read(statement, learner, reader, names, budget, progress)
            except Restart:
                continue


def _side_columns(statement: Statement, source: Source) -> list[str]:
    names = []
    for role, given in statement.side.items():
        if isinstance(given, str):
            names += possible_columns(given)
        elif isinstance(given, Variable):
            names += given.node.columns()
        elif not isinstance(given, int | float):
            raise DataError(
                f"{role} must be the name of a column or an expression, as {source.label} is read "
                "in chunks. Add the values to the data, or load the data as one frame."
            )
    return names


def _read(
    statement: Statement,
    learner: Learner,
    reader: Reader,
    names: tuple[str, ...],
    budget: float,
    progress: Progress,
) -> tuple[Spec, Rows]:
    source = reader.source
    learning = _Round(learner, Sample(_SAMPLE_ROWS, source.n_rows))
    early = EarlyCells(statement, learner)

    def overflow(table: Table) -> None:
        reader.remember(table)
        learning.add(table)
        early.add(table, learning.part)

    holder = _Holder(source, budget, overflow)
    reader.first_pass(holder.add, progress)
    if holder.held:
        data = HeldColumns(source, names, tables.concatenate(holder.held))
        return statement.in_memory(data, partial(with_places, source.locate))
    stage = learner.finish(learning.part)
    summed = None if isinstance(stage, Learner) else early.result(stage, learning.part)
    while isinstance(stage, Learner):
        learning = _Round(stage, Sample(_SAMPLE_ROWS, source.n_rows))
        reader.later_pass(learning.add, progress)
        stage = stage.finish(learning.part)
    spec, rows = chunked_rows(statement, stage, learning.part, learning.sample, reader, progress)
    if summed is not None:
        rows.adopt(summed)
    return spec, rows


class _Round:
    """One pass of learning. Only the last knows for certain which rows count."""

    def __init__(self, learner: Learner, sample: Sample) -> None:
        self._learner = learner
        self.sample = sample
        self.part = Part()

    def add(self, table: Table) -> None:
        self.part += observe(self._learner, table, self.part.n_rows, self.sample)


class _Holder:
    """Holds chunks until they prove too many for the budget, and from then on passes all on."""

    def __init__(self, source: Source, budget: float, overflow: Callable[[Table], None]) -> None:
        self._stated_rows = source.n_rows
        self._budget = budget
        self._overflow = overflow
        self._n_bytes = self._n_rows = 0
        self._is_full = False
        self.held: deque[Table] = deque()

    def add(self, table: Table) -> None:
        self.held.append(table)
        self._n_bytes += tables.size(table)
        self._n_rows += tables.length(table)
        expected = self._n_bytes * (self._stated_rows or self._n_rows) / self._n_rows
        self._is_full = self._is_full or expected > self._budget
        while self._is_full and self.held:
            self._overflow(self.held.popleft())
