"""Passes over a source in this process, each of which is checked to give the same rows."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from contextlib import closing
from typing import Any, TypeVar

from fleetglm import _core
from fleetglm.data.chunks import tables
from fleetglm.data.chunks.backlog import work_behind
from fleetglm.data.chunks.copies import Copier
from fleetglm.data.chunks.progress import Progress
from fleetglm.data.chunks.spill import Spill
from fleetglm.data.chunks.tables import Table
from fleetglm.data.columns import Column
from fleetglm.data.sources import Source
from fleetglm.data.sources.base import Reading
from fleetglm.errors import DataError
from fleetglm.rows.encoder import Job, Totals

T = TypeVar("T")
_Tables = Generator[Table, None, None]
_NARROW = 64  # coefficients


class Reader:
    """Reads `columns`. Any others that a pass asks for are read as labels."""

    advice = "To keep the rows in memory, give GLM a larger memory_budget."

    def __init__(self, source: Source, columns: Sequence[str], reading: Reading) -> None:
        self.source = source
        self._columns = columns
        self._reading = reading
        self._spill: Spill | None = None
        self._checksum: int | None = None

    def __getstate__(self) -> dict[str, Any]:
        return {**self.__dict__, "_spill": None}

    def locate(self, row: int) -> str:
        return self.source.locate(row)

    def names(self, wanted: Sequence[str]) -> Sequence[str]:
        return self.source.names([*self._columns, *wanted])

    def default_threads(self, n_coefficients: int) -> int:
        """Reading takes as long as the arithmetic of a narrow design, and is left a core."""
        return max(1, _core.default_threads() - (n_coefficients <= _NARROW))

    def first_pass(self, work: Callable[[Table], None], progress: Progress) -> None:
        """May raise Restart."""
        self._visit(self._from_source((), may_restart=True), work, progress, "Reading")

    def remember(self, table: Table) -> None:
        """Keeps the first pass's next chunk on disk, if it is costly to read again."""
        if self.source.is_text:
            self._spill = self._spill or Spill()
            self._spill.append(table)

    def fix_order(self, progress: Progress) -> None:
        """The user's code may give the rows in any order, so later passes read a copy."""
        if self.source.runs_user_code and self._spill is None:
            spill = Spill()
            self.later_pass(spill.append, progress)
            self._spill = spill

    def later_pass(
        self, work: Callable[[Table], None], progress: Progress, columns: Sequence[str] = ()
    ) -> None:
        others = [name for name in columns if name not in self._columns]
        spill = None if others else self._spill
        self._visit(spill.tables() if spill else self._from_source(others), work, progress)

    def reduce(self, job: Job[T]) -> tuple[T, Totals]:
        results: list[T] = []
        totals, first_row = Totals(), 0

        def work(table: Table) -> None:
            nonlocal results, totals, first_row
            for piece in job.encoder.pieces(table, first_row, job.with_totals):
                result = job.compute(piece.chunk())
                results = [job.combine(results[0], result) if results else result]
                totals = totals.merge(piece.totals)
            first_row += tables.length(table)

        self.later_pass(work, job.progress, job.columns)
        return results[0], totals

    def _from_source(self, others: Sequence[str], may_restart: bool = False) -> _Tables:
        source, names = self.source, [*self._columns, *others]
        reading, text = self._reading | Reading(factors=others), source.plain_text()
        for chunk in source.chunks(names, reading, may_restart=may_restart):
            yield tables.read(chunk, names, text)

    def _visit(
        self,
        chunks: _Tables,
        work: Callable[[Table], None],
        progress: Progress,
        title: str = "",
    ) -> None:
        checksum, faults = 0, list[Exception]()

        def secured() -> Iterator[Table]:
            nonlocal checksum
            copier, previous = Copier(self._columns), None
            for table in chunks:
                # Handed over this late, its work fills the cores that the lines below leave idle.
                if previous is not None:
                    yield previous
                if self.source.reuses_buffers:
                    previous, own = copier.copy(table)
                else:
                    previous, own = table, tables.checksum(table, self._columns)
                checksum += own
            if previous is not None:
                yield previous

        def checked(table: Table) -> None:
            try:
                if not faults:
                    work(table)
            except (DataError, _core.NonFiniteError) as fault:
                if self._checksum is None:
                    raise
                faults.append(fault)  # a change in the source, if there is one, is the real cause

        with closing(chunks), progress.of_pass(self.source.n_rows, title) as advance:
            if self.source.runs_user_code:
                work_behind(secured(), checked, advance)
            else:  # a file shows a change in its size and times
                work_behind(chunks, work, advance)
        if self._checksum is None:
            self._checksum = checksum
        if not tables.same_checksum(checksum, self._checksum):
            raise changed(self.source.label)
        if faults:
            raise faults[0]


def changed(label: str) -> DataError:
    return DataError(
        f"The values in {label} changed between passes, but a fit needs the same rows every "
        "time. Fix the seed of anything random, or save the rows to a file and fit that."
    )


class HeldColumns(Mapping[str, Column]):
    """A source that is small enough to hold. Columns beyond the model's are read on first use."""

    def __init__(self, source: Source, names: Sequence[str], table: Table) -> None:
        self._source = source
        self._names = dict.fromkeys([*table, *names])
        self._table = table

    def offer(self, wanted: Sequence[str]) -> None:
        """Some columns, such as a stored index, are listed only if they are asked for."""
        self._names |= dict.fromkeys(self._source.names([*self._table, *wanted]))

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
        # The user's code may give the rows in another order, so they are found by their values.
        known = list(self._table) if source.runs_user_code else []
        names, reading = [name, *known], Reading(factors=[name])
        again = tables.concatenate(
            [tables.copy(tables.read(x, names)) for x in source.chunks(names, reading)]
        )
        if known and not tables.same_rows(again, self._table, known):
            again = tables.in_order_of(again, self._table, known)
            if not tables.same_rows(again, self._table, known):
                raise changed(source.label)
        return again[name]
