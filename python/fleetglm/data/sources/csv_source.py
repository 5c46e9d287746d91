"""CSV files as one source, in which each column has one type."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence

import pyarrow as pa
import pyarrow.compute as pc

from fleetglm.data.sources.base import Request, Restart, Source, require_columns
from fleetglm.data.sources.csv_cells import Cells
from fleetglm.data.sources.csv_columns import Kind, Levels, Tally, without_missing_numbers
from fleetglm.data.sources.csv_file import CsvFile
from fleetglm.data.sources.csv_layout import Layout, find_layout
from fleetglm.data.sources.csv_numbers import Numbers
from fleetglm.data.sources.csv_totals import Totals
from fleetglm.data.sources.files import File, describe
from fleetglm.data.sources.options import Scan


class CsvSource(Source):
    is_text = True

    def __init__(self, files: Sequence[File], options: Scan) -> None:
        super().__init__(describe(files))
        self._files = files
        self._options = options
        self._numbers = Numbers(options.thousands)
        self._layouts: dict[File, Layout] = {}
        self._counts: dict[File, int] = {}
        self._kinds: dict[tuple[str, bool], Kind] = {}  # by name, and whether as a factor

    def names(self, wanted: Collection[str] = ()) -> tuple[str, ...]:
        return tuple(name for name in self._layout(self._files[0], wanted).names(wanted) if name)

    def locate(self, row: int) -> str:
        for file in self._files:
            if row < self._counts.get(file, row + 1):
                with file.reading():
                    return Cells(file, self._layout(file, ())).locate(row)
            row -= self._counts[file]
        raise IndexError("The row is past the end of the data.")

    def _layout(self, file: File, wanted: Collection[str]) -> Layout:
        known = self._layouts.get(file)
        if known is None or known.count(wanted) < len(set(wanted)):
            with file.reading():
                found = find_layout(file, self._options, wanted)
            if known is None or found.count(wanted) > known.count(wanted):
                self._layouts[file] = found
        return self._layouts[file]

    def _open(self, file: File, request: Request) -> CsvFile:
        return CsvFile(file, self._layouts[file], self._options, request.columns)

    def _read(self, request: Request) -> Iterator[pa.Table]:
        for file in self._files:
            names = self._layout(file, request.columns).names(request.columns)
            require_columns(request.columns, names, file.name)
        kinds, guessed = self._column_kinds(request)
        numeric = [n for n, kind in kinds.items() if kind == "number" and n not in request.factors]
        declared = request.factors | request.text
        labels = {
            name: _Labels(name, self._numbers)
            for name, kind in kinds.items()
            if kind == "text" and name not in declared
        }
        for file in self._files:
            with file.reading():
                reader, totals, start = self._open(file, request), Totals(numeric), 0
                for cells in reader.chunks(request.columns, numeric, request.chunk_rows):
                    for name, levels in guessed.items():
                        levels.add(*reader.coded(cells[name]))
                        if levels.kind != kinds[name]:
                            self._settle(guessed, request, to_the_end=guessed)
                            raise Restart(f'Later rows changed the type of column "{name}".')
                    table = pa.table(
                        {n: reader.convert(n, cells[n], kind, start) for n, kind in kinds.items()}
                    )
                    for name, column in labels.items():
                        column.add(table[name].chunk(0), reader, start)
                    totals.add(table)
                    start += len(table)
                    file.check_unchanged()
                    yield table
                totals.check(reader.cells)
                self._counts[file] = start
        for column in labels.values():
            column.check()
        self._kinds.update({(name, True): kinds[name] for name in guessed})

    def _column_kinds(self, request: Request) -> tuple[dict[str, Kind], dict[str, Levels]]:
        """Each column's kind, and the factors for which that is only what early rows suggest."""
        judges: dict[str, Levels | Tally] = {
            name: Levels(self._numbers) if name in request.factors else Tally(self._numbers)
            for name in request.columns
            if name not in request.text and (name, name in request.factors) not in self._kinds
        }
        self._settle(judges, request, to_the_end=() if request.may_restart else request.factors)
        kinds: dict[str, Kind] = {
            name: "text" if name in request.text else self._kinds[name, name in request.factors]
            for name in request.columns
        }
        guessed = {
            name: judge
            for name, judge in judges.items()
            if request.may_restart and isinstance(judge, Levels) and judge.kind != "text"
        }
        for name in guessed:  # not to be relied on until a whole pass has borne it out
            del self._kinds[name, True]
        return kinds, guessed

    def _settle(
        self, judges: Mapping[str, Levels | Tally], request: Request, to_the_end: Collection[str]
    ) -> None:
        """Read ahead until each column has shown a value; `to_the_end`, until it is text."""

        def unsettled() -> list[str]:
            return [
                name
                for name, judge in judges.items()
                if judge.kind == "empty" or (name in to_the_end and judge.kind != "text")
            ]

        for file in self._files:
            if not unsettled():
                break
            with file.reading():
                reader = self._open(file, request)
                for name in unsettled():
                    judges[name].add(*reader.coded(reader.sample(name)))
                if not unsettled():
                    break
                for cells in reader.chunks(unsettled(), (), request.chunk_rows):
                    for name in unsettled():
                        judges[name].add(*reader.coded(cells[name]))
                    if not unsettled():
                        break
        self._kinds.update({(n, n in request.factors): judge.kind for n, judge in judges.items()})


class _Labels:
    """Checks that a column which began as text does not prove to be numbers with a few words."""

    def __init__(self, name: str, numbers: Numbers) -> None:
        self._name = name
        self._numbers = numbers
        self._tally = Tally(numbers)
        self._first_word: tuple[CsvFile, str, int] | None = None

    def add(self, values: pa.DictionaryArray, reader: CsvFile, start: int) -> None:
        self._tally.add(values.dictionary, values.indices)
        if self._first_word is None:
            is_number = self._numbers.valid(without_missing_numbers(values.dictionary))
            row = pc.index(is_number.take(values.indices), False).as_py()
            if row >= 0:
                self._first_word = reader, values[row].as_py(), start + row

    def check(self) -> None:
        if self._first_word and self._tally.kind == "number":
            reader, word, row = self._first_word
            raise reader.stray(self._name, word, row)
