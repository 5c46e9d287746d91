"""Passes over a source in this process, each of which is checked to give the same rows."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from typing import Any, TypeVar

from fleetglm._rows import Chunk
from fleetglm.data.columns import Column
from fleetglm.data.sources import Source
from fleetglm.errors import DataError
from fleetglm.streams import tables
from fleetglm.streams.encoder import Encoder, Totals
from fleetglm.streams.progress import Progress
from fleetglm.streams.spill import Spill
from fleetglm.streams.tables import Table

T = TypeVar("T")
_Tables = Generator[Table, None, None]


class Reader:
    """Reads `columns`. Those in `factors` may mix numbers and text in a CSV file."""

    advice = "To keep the rows in memory, give GLM a larger memory_budget."

    def __init__(self, source: Source, columns: Sequence[str], factors: Sequence[str]) -> None:
        self.source = source
        self._columns = columns
        self._factors = factors
        self._spill: Spill | None = None
        self._checksum: int | None = None

    def __getstate__(self) -> dict[str, Any]:
        return {**self.__dict__, "_spill": None}

    def locate(self, row: int) -> str:
        return self.source.locate(row)

    def default_threads(self) -> int:
        return 0

    def first_pass(self, progress: Progress) -> _Tables:
        return self._shown(self._from_source((), may_restart=True), progress, "Reading")

    def remembering(self, chunks: Iterator[Table]) -> Iterator[Table]:
        """Passes all the chunks on, and keeps them on disk if they are costly to read again."""
        spill = Spill() if self.source.is_text else None
        for table in chunks:
            if spill is not None:
                spill.append(table)
            yield table
        self._spill = spill

    def later_pass(self, progress: Progress, columns: Sequence[str] = ()) -> _Tables:
        others = [name for name in columns if name not in self._columns]
        if self._spill is None or others:
            return self._shown(self._from_source(others), progress)
        return self._shown(self._spill.tables(), progress)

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
        results: list[T] = []
        totals, first_row = Totals(), 0
        with closing(self.later_pass(progress, columns)) as chunks:
            for table in chunks:
                try:
                    for piece in encoder.pieces(table, first_row, with_totals):
                        result = compute(piece.chunk())
                        results = [combine(results[0], result) if results else result]
                        totals = totals.merge(piece.totals)
                except DataError:
                    if self.source.runs_user_code:
                        for _ in chunks:  # a change in the source, if any, is the real cause
                            pass
                    raise
                first_row += tables.length(table)
        return results[0], totals

    def _from_source(self, others: Sequence[str], may_restart: bool = False) -> _Tables:
        source, names = self.source, [*self._columns, *others]
        factors, text = [*self._factors, *others], source.plain_text()
        checksum = 0
        for chunk in source.chunks(names, factors=factors, may_restart=may_restart):
            table = tables.read(chunk, names, text)
            if source.runs_user_code:  # a file shows a change in its size and times
                checksum += tables.checksum(table, self._columns)
            yield table
        if self._checksum is None:
            self._checksum = checksum
        if not tables.same_checksum(checksum, self._checksum):
            raise changed(source.label)

    def _shown(self, chunks: _Tables, progress: Progress, title: str = "") -> _Tables:
        # The user's code stays on the user's thread: a database connection may insist on it.
        if not self.source.runs_user_code:
            chunks = _read_ahead(chunks)
        with closing(chunks), progress.of_pass(self.source.n_rows, title) as advance:
            for table in chunks:
                n_rows = tables.length(table)
                yield table
                advance(n_rows)


def changed(label: str) -> DataError:
    return DataError(
        f"The values in {label} changed between passes, but a fit needs the same rows every "
        "time. Fix the seed of anything random, or save the rows to a file and fit that."
    )


def _read_ahead(chunks: _Tables) -> _Tables:
    with closing(chunks), ThreadPoolExecutor(1, "fleetglm-reader") as pool:
        coming = pool.submit(next, chunks, None)
        while (table := coming.result()) is not None:
            coming = pool.submit(next, chunks, None)
            yield table


class HeldColumns(Mapping[str, Column]):
    """A source that is small enough to hold. Columns beyond the model's are read on first use."""

    def __init__(self, source: Source, names: Sequence[str], table: Table) -> None:
        self._source = source
        self._names = dict.fromkeys([*table, *names])
        self._table = table
        self._model_columns = tuple(table)

    def __reduce__(self) -> tuple[Any, ...]:
        return dict, (self._table,)

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)

    def __contains__(self, name: object) -> bool:
        return name in self._names

    def __getitem__(self, name: str) -> Column:
        if name not in self._names:
            raise KeyError(name)
        if name not in self._table:
            self._table[name] = self._read(name)
        return self._table[name]

    def _read(self, name: str) -> Column:
        source = self._source
        # The user's code must give the model's rows again, in the same order.
        checked = self._model_columns if source.runs_user_code else ()
        names = [name, *checked]
        chunks = source.chunks(names, factors=[name])
        again = tables.concatenate([tables.copy(tables.read(x, names)) for x in chunks])
        if checked and not tables.same_rows(again, self._table, checked):
            raise changed(source.label)
        return again[name]
