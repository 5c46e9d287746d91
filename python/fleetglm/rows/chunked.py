"""The rows of a model that are visited a chunk at a time, in this process or on a cluster."""

from __future__ import annotations

import copy
from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol, TypeVar

import numpy as np

from fleetglm import _core
from fleetglm.base.messages import warn
from fleetglm.base.threads import limited
from fleetglm.data.chunks import tables
from fleetglm.data.chunks.places import naming_rows, with_places
from fleetglm.data.chunks.progress import Progress
from fleetglm.design.formula import Part, Schema
from fleetglm.errors import DataError, DataWarning
from fleetglm.prediction.spec import Spec
from fleetglm.rows.encoder import Encoder, Totals, rows_at_once
from fleetglm.rows.memory import Chunk, RowArrays, no_weight, null_block
from fleetglm.rows.sample import Sample
from fleetglm.rows.statement import Statement

T = TypeVar("T")
_Blocker = Callable[[RowArrays], _core.Block]


class Passes(Protocol):
    """Where the chunks come from. Every pass raises DataError unless the rows are unchanged."""

    advice: str  # how to get the rows into memory

    def locate(self, row: int) -> str: ...

    def names(self, wanted: Sequence[str]) -> Sequence[str]: ...

    def fix_order(self, progress: Progress) -> None: ...

    def default_threads(self, n_coefficients: int) -> int: ...

    def reduce(
        self,
        encoder: Encoder,
        compute: Callable[[Chunk], T],
        combine: Callable[[T, T], T],
        *,
        columns: Sequence[str],
        in_order: bool,
        with_totals: bool,
        progress: Progress,
    ) -> tuple[T, Totals]:
        """The totals mean something only if asked for."""


class ChunkedRows:
    in_memory = False
    data = None
    index = None

    def __init__(
        self, passes: Passes, encoder: Encoder, sample: RowArrays | None, progress: Progress
    ) -> None:
        self._passes = passes
        self._encoder = encoder
        self._sample = sample
        self._progress = progress
        self._threads = self._default_threads()
        self._limit = 0
        self._totals: list[Totals] = []  # shared with the copies that `using` makes

    def using(self, threads: int, shown: bool | None) -> ChunkedRows:
        """The same rows, whose passes take these options of a fit."""
        rows = copy.copy(self)
        rows._limit, rows._threads = threads, threads or self._default_threads()
        rows._progress = Progress(self._progress.shown if shown is None else shown)
        return rows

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
        return _core.Evaluator(_core.Block(*self._sample), partial(self._answer, None))

    def column_names(self, wanted: Sequence[str]) -> Sequence[str]:
        return self._passes.names(wanted)

    def fix_order(self) -> None:
        self._passes.fix_order(self._progress)

    def null_source(self) -> _core.Evaluator:
        return self.source_of(null_block)

    def source_of(self, block: _Blocker) -> _core.Evaluator:
        assert self._sample is not None
        return _core.Evaluator(block(self._sample), partial(self._answer, block))

    def without_missing(self, names: Sequence[str]) -> ChunkedRows:
        return self

    def seal(self, fingerprint: int, threads: int) -> object:
        return None

    def verify(self, seal: object, threads: int) -> None:
        """Costs nothing, as each pass checks the rows that it reads."""

    def per_row(self, compute: Callable[[_core.Block], T], names: Sequence[str]) -> T:
        raise DataError(
            "This result has a value for each row, and the rows are not in memory. For fitted "
            'values, use fit.predict(data, output="predictions.parquet"), which works chunk by '
            f"chunk. {self._passes.advice}"
        )

    def fold(
        self,
        compute: Callable[[Chunk], T],
        combine: Callable[[T, T], T],
        columns: Sequence[str] = (),
        in_order: bool = True,
    ) -> T:
        is_first = not self._totals
        with naming_rows(self._passes.locate), limited(self._limit):
            result, totals = self._passes.reduce(
                self._encoder,
                compute,
                combine,
                columns=columns,
                in_order=in_order,
                with_totals=is_first,
                progress=self._progress,
            )
        if is_first:
            if not totals.weight > 0:
                raise no_weight()
            self._totals.append(totals)
            for message in totals.doubts.values():
                warn(with_places(self._passes.locate, message), DataWarning)
        return result

    def _default_threads(self) -> int:
        return self._passes.default_threads(len(self._encoder.schema.names))

    def _answer(self, block: _Blocker | None, request: _core.Request) -> _core.Statistics:
        return self.fold(partial(_evaluate, request, block, self._threads), _merged, in_order=False)


def _evaluate(
    request: _core.Request, block: _Blocker | None, threads: int, chunk: Chunk
) -> _core.Statistics:
    return (block(chunk.arrays) if block else chunk.block).evaluate(request, threads)


def _merged(total: _core.Statistics, later: _core.Statistics) -> _core.Statistics:
    total.merge(later)
    return total


def _nothing(*ignored: object) -> None:
    return None


def chunked_rows(
    statement: Statement,
    schema: Schema,
    part: Part,
    sample: Sample,
    passes: Passes,
    progress: Progress,
) -> tuple[Spec, ChunkedRows]:
    side, table = {**statement.side, **schema.side}, sample.table(rows_at_once(schema))
    spec, complete = statement.spec(schema, np.empty(0)), part.n_kept == part.n_rows
    if statement.family._multinomial:
        from fleetglm.multinomial.chunked import with_every_class

        spec = with_every_class(spec, schema, side, table, passes, progress)
    try:
        if not statement.family._multinomial:
            response = schema.encode(tables.view(table, 0, 1), side=side, response=True).response
            assert response is not None
            spec = statement.spec(schema, response)
        encoder = Encoder(spec, schema, side, complete, statement.missing)
        drawn = encoder.piece(table, 0, with_totals=True)
    except DataError as error:
        fault = error
    else:
        rows = ChunkedRows(passes, encoder, drawn.arrays, progress)
        if not drawn.totals.weight > 0:
            rows.totals()  # which refuses the data if the other rows have no weight either
        return spec, rows
    # The sample does not know where its rows came from. A pass finds the first fault's place.
    encoder = Encoder(spec, schema, side, complete, statement.missing)
    ChunkedRows(passes, encoder, None, progress).totals()
    raise fault
