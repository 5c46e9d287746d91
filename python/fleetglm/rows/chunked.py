"""The rows of a model that are visited a chunk at a time, in this process or on a cluster."""

from __future__ import annotations

import copy
import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Protocol, TypeVar

import numpy as np
from numpy.typing import NDArray

from fleetglm import _core
from fleetglm.base import plain
from fleetglm.base.messages import warn
from fleetglm.base.threads import limited
from fleetglm.data.chunks import tables
from fleetglm.data.chunks.places import naming_rows, with_places
from fleetglm.data.chunks.progress import Progress
from fleetglm.design.formula import FormulaSchema, Part
from fleetglm.errors import DataError, DataWarning
from fleetglm.families import Family
from fleetglm.prediction.spec import Spec
from fleetglm.rows.base import Change, Chunk, RowArrays, Rows, Selector, no_weight
from fleetglm.rows.early_cells import Summed
from fleetglm.rows.encoder import Encoder, Job, Totals, rows_at_once, spec_for
from fleetglm.rows.lockstep import Lockstep, Wanted
from fleetglm.rows.memory import MemoryRows, drawn_from
from fleetglm.rows.sample import Sample
from fleetglm.rows.statement import Statement

T = TypeVar("T")
_REDRAWN_ROWS = 10_000
# For all the fits that share their passes. Each holds several copies of its information.
_SHARED_BYTES, _BYTES_PER_ENTRY, _MOST_SHARING = 256_000_000, 48, 256


class Passes(Protocol):
    """Where the chunks come from. Every pass raises DataError unless the rows are unchanged."""

    advice: str  # how to get the rows into memory

    def locate(self, row: int) -> str: ...

    def names(self, wanted: Sequence[str]) -> Sequence[str]: ...

    def fix_order(self, progress: Progress) -> None: ...

    def default_threads(self, n_coefficients: int) -> int: ...

    def reduce(self, job: Job[T]) -> tuple[T, Totals]:
        """The totals mean something only if asked for."""


class ChunkedRows:
    in_memory = False
    n_rows = math.inf
    index = None
    is_all_sampled = False

    def __init__(
        self, passes: Passes, encoder: Encoder, sample: RowArrays | None, progress: Progress
    ) -> None:
        self._passes = passes
        self._encoder = encoder
        self._sample = sample
        self._progress = progress
        self._threads = self._default_threads()
        self._limit = 0
        self._change: tuple[Change, Sequence[str]] | None = None
        self._totals: list[Totals] = []  # shared with the copies that `using` makes
        self._cells: _core.Statistics | None = None
        self._lockstep: Lockstep | None = None
        self._selected: dict[Selector, Change] = {}

    def using(self, threads: int, shown: bool | None) -> ChunkedRows:
        rows = copy.copy(self)
        rows._limit, rows._threads = threads, threads or self._default_threads()
        rows._progress = Progress(self._progress.shown if shown is None else shown)
        return rows

    def changed(self, change: Change, columns: Sequence[str]) -> ChunkedRows:
        """With the arrays that `change` makes of each chunk, which may read these `columns`."""
        drawn = self.fold(_drawn, Sample.pooled, columns)
        table = drawn.table(rows_at_once(self._encoder.schema))
        rows = self.through(change, columns)
        rows._sample = change(self._encoder.piece(table, 0, with_totals=False).chunk())
        return rows

    def through(self, change: Change, columns: Sequence[str] = ()) -> ChunkedRows:
        """The sample stays as it is: it decides only where the solver starts."""
        rows = copy.copy(self)
        if self._change is not None:
            before, read = self._change
            change, columns = partial(_after, before, change), [*read, *columns]
        rows._change, rows._cells = (change, columns), None
        return rows

    def adopt(self, summed: Summed) -> None:
        self._keep_totals(summed.totals)
        self._cells = summed.cells

    @property
    def room(self) -> int:
        if plain.ON or self._lockstep is not None:
            return 1
        size = len(self._encoder.schema.names) * self._encoder.n_predictors
        return min(max(_SHARED_BYTES // (_BYTES_PER_ENTRY * size**2 + 1), 1), _MOST_SHARING)

    def together(self, tasks: Sequence[Callable[[Rows], T]]) -> list[T]:
        if (width := min(self.room, len(tasks))) < 2:
            return [task(self) for task in tasks]
        shared = copy.copy(self)
        threads = self._limit or _core.default_threads()
        shared._lockstep, shared._change = Lockstep(self._read, width, threads), None
        shared._selected, shared._threads = {}, self._limit or self._default_threads(width)
        return shared._lockstep.run([partial(task, shared) for task in tasks])

    def solver_threads(self, threads: int) -> int:
        return threads if self._lockstep is None else 1

    def some(self, count: int) -> MemoryRows | None:
        # The sample has not been through any change.
        return None if self._sample is None or self._change else drawn_from(self._sample, count)

    def copy_in_memory(self) -> MemoryRows | None:
        return (
            self.some(self._sample.design.n_rows) if self._sample and self.is_all_sampled else None
        )

    def totals(self) -> Totals:
        """Found in the course of the first pass after the schema's."""
        if not self._totals:
            self.fold(_nothing, _nothing)
        return self._totals[0]

    @property
    def has_offset(self) -> bool:
        assert self._sample is not None
        return self._sample.offset is not None

    @property
    def n_dropped(self) -> int:
        return self.totals().n_dropped

    @property
    def source(self) -> _core.Evaluator:
        assert self._sample is not None
        return _core.Evaluator(self._sample.block(), partial(self._answer, None, ()), self._cells)

    def column_names(self, wanted: Sequence[str]) -> Sequence[str]:
        return self._passes.names(wanted)

    def fix_order(self) -> None:
        self._passes.fix_order(self._progress)

    def block_positions(self) -> list[NDArray[np.int32]]:
        assert self._sample is not None
        return [part.positions for part in self._sample.design.block_parts()]

    def source_after(self, change: Callable[[RowArrays], RowArrays]) -> _core.Evaluator:
        assert self._sample is not None
        if (sample := change(self._sample)) is self._sample:
            return self.source
        return _core.Evaluator(sample.block(), partial(self._answer, partial(_of, change), ()))

    def select(self, select: Selector, columns: Sequence[str]) -> _core.Evaluator:
        """The sample has the other rows too, but it decides only where the solver starts."""
        assert self._sample is not None
        change: Change = partial(Chunk.among, select=select)
        if self._lockstep is not None:  # one object, so that a chunk is selected from only once
            change = self._selected.setdefault(select, change)
        return _core.Evaluator(self._sample.block(), partial(self._answer, change, columns))

    def without_missing(self, names: Sequence[str]) -> ChunkedRows:
        return self

    def seal(self, fingerprint: int, family: Family, threads: int) -> object:
        return None

    def whole(self, what: str) -> Chunk:
        raise DataError(
            f"{what} needs every row at once, and the rows are not in memory: the model reads its "
            'data in chunks. For fitted values, use fit.predict(data, output="scores.parquet"), '
            f"which works chunk by chunk. {self._passes.advice}"
        )

    def fold(
        self,
        compute: Callable[[Chunk], T],
        combine: Callable[[T, T], T],
        columns: Sequence[str] = (),
        in_order: bool = True,
    ) -> T:
        result: T = self._read(Wanted(compute, combine, columns, in_order))
        return result

    def _read(self, wanted: Wanted) -> Any:
        compute, columns = wanted.on, wanted.columns
        if self._change is not None:
            compute = partial(_after, self._change[0], compute)
            columns = list(dict.fromkeys([*columns, *self._change[1]]))
            wanted = Wanted(compute, wanted.combine, columns, wanted.in_order)
        if self._lockstep is not None:
            return self._lockstep.ask(wanted)
        is_first = not self._totals
        job = Job(
            self._encoder,
            compute,
            wanted.combine,
            columns,
            wanted.in_order,
            is_first,
            self._progress,
        )
        with naming_rows(self._passes.locate), limited(self._limit):
            result, totals = self._passes.reduce(job)
        if is_first:
            self._keep_totals(totals)
        return result

    def _keep_totals(self, totals: Totals) -> None:
        if not totals.weight > 0:
            raise no_weight()
        self._totals.append(totals)
        for message in totals.doubts.values():
            warn(with_places(self._passes.locate, message), DataWarning)

    def _default_threads(self, n_fits: int = 1) -> int:
        return self._passes.default_threads(n_fits * len(self._encoder.schema.names))

    def _answer(
        self, change: Change | None, columns: Sequence[str], requests: list[_core.Request]
    ) -> list[_core.Statistics]:
        evaluate = partial(_evaluate, requests, self._threads)
        return list(self._read(Wanted(evaluate, _merged, columns, False, change)))


def _after(change: Change, compute: Callable[[Chunk], T], chunk: Chunk) -> T:
    return compute(chunk.changed(change))


def _drawn(chunk: Chunk) -> Sample:
    assert isinstance(chunk.raw, dict)
    sample = Sample(_REDRAWN_ROWS)
    sample.add(chunk.raw, chunk.first_row, chunk.arrays.repeats() > 0)
    return sample


def _of(change: Callable[[RowArrays], RowArrays], chunk: Chunk) -> RowArrays:
    return change(chunk.arrays)


def _evaluate(requests: list[_core.Request], threads: int, chunk: Chunk) -> list[_core.Statistics]:
    return [chunk.block.evaluate(request, threads) for request in requests]


def _merged(
    totals: list[_core.Statistics], later: list[_core.Statistics]
) -> list[_core.Statistics]:
    for total, more in zip(totals, later, strict=True):
        total.merge(more)
    return totals


def _nothing(*ignored: object) -> None:
    return None


def chunked_rows(
    statement: Statement,
    schema: FormulaSchema,
    part: Part,
    sample: Sample,
    passes: Passes,
    progress: Progress,
) -> tuple[Spec, ChunkedRows]:
    table = sample.table(rows_at_once(schema))
    spec, complete = statement.spec(schema, False), part.n_kept == part.n_rows
    try:
        spec = spec_for(statement, schema, table)
        encoder = Encoder(spec, schema, statement, complete)
        drawn = encoder.piece(table, 0, with_totals=True)
    except DataError as error:
        fault = error
    else:
        rows = ChunkedRows(passes, encoder, drawn.arrays, progress)
        rows.is_all_sampled = tables.length(table) == part.n_kept
        if not drawn.totals.weight > 0:
            rows.totals()  # which refuses the data if the other rows have no weight either
        return spec, rows
    # The sample does not know where its rows came from. A pass finds the first fault's place.
    encoder = Encoder(spec, schema, statement, complete)
    ChunkedRows(passes, encoder, None, progress).totals()
    raise fault
