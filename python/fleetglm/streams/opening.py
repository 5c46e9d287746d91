"""The first pass over a source, which finds the schema and decides where the rows will live."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from contextlib import closing
from functools import partial

from fleetglm._rows import Rows
from fleetglm._spec import Spec
from fleetglm._statement import Statement
from fleetglm.data.sources import Restart, Source
from fleetglm.data.sources.frames import DaskSource
from fleetglm.errors import DataError
from fleetglm.formula import Learner, Part, needs
from fleetglm.streams import tables
from fleetglm.streams.places import naming_rows, with_places
from fleetglm.streams.progress import Progress
from fleetglm.streams.reader import HeldColumns, Reader
from fleetglm.streams.rows import chunked_rows
from fleetglm.streams.sample import Sample, observe
from fleetglm.streams.tables import Table

_SAMPLE_ROWS = 200_000


def open_source(
    statement: Statement, source: Source, budget: float, shown: bool | None
) -> tuple[Spec, Rows]:
    named = _side_columns(statement, source)
    needed = needs(statement.formula, statement.namespace)
    names = source.names([*needed.columns, *needed.optional, *named])
    learner = Learner(statement.formula, names, **statement.learning_options())
    progress = Progress(shown)
    if isinstance(source, DaskSource) and (client := source.client()) is not None:
        from fleetglm.streams.cluster import open_cluster

        return open_cluster(statement, learner, source, client, progress)
    factors = [name for name in needed.factors if name in learner.columns and name not in named]
    with naming_rows(source.locate):
        while True:
            reader = Reader(source, learner.columns, factors)
            try:
                return _read(statement, learner, reader, names, budget, progress)
            except Restart:
                continue


def _side_columns(statement: Statement, source: Source) -> list[str]:
    for role, given in statement.side.items():
        if not isinstance(given, str | int | float):
            raise DataError(
                f"{role} must be the name of a column, as {source.label} is read in chunks. Add "
                "the values to the data, or load the data as one frame."
            )
    return [given for given in statement.side.values() if isinstance(given, str)]


def _read(
    statement: Statement,
    learner: Learner,
    reader: Reader,
    names: tuple[str, ...],
    budget: float,
    progress: Progress,
) -> tuple[Spec, Rows]:
    source = reader.source
    with closing(reader.first_pass(progress)) as chunks:
        held, is_all = _hold(chunks, source, budget)
        if is_all:
            data = HeldColumns(source, names, tables.concatenate(held))
            return statement.in_memory(data, partial(with_places, source.locate))
        part, sample = Part(), Sample(_SAMPLE_ROWS)
        for table in reader.remembering(_draining(held, chunks)):
            part += observe(learner, table, part.n_rows, sample)
    stage = learner.finish(part)
    while isinstance(stage, Learner):
        part = Part()
        with closing(reader.later_pass(progress)) as chunks:
            for table in chunks:
                part += observe(stage, table, part.n_rows)
        stage = stage.finish(part)
    return chunked_rows(statement, stage, sample, reader, progress)


def _hold(chunks: Iterator[Table], source: Source, budget: float) -> tuple[deque[Table], bool]:
    """The first chunks, until they prove too many for the budget; and whether that is all."""
    held: deque[Table] = deque()
    n_bytes = n_rows = 0
    for table in chunks:
        # The user's code may fill the same buffers again for its next chunk.
        held.append(tables.copy(table) if source.runs_user_code else table)
        n_bytes += tables.size(table)
        n_rows += tables.length(table)
        if n_bytes * (source.n_rows or n_rows) > budget * n_rows:
            return held, False
    return held, True


def _draining(held: deque[Table], rest: Iterator[Table]) -> Iterator[Table]:
    while held:
        yield held.popleft()
    yield from rest
