"""CSV files as one source, in which each column has one type."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from fleetglm.base.messages import show
from fleetglm.data.sources.base import Request, Restart, require_columns
from fleetglm.data.sources.csv.cells import Cells
from fleetglm.data.sources.csv.columns import (
    MISSING_NUMBER,
    Kind,
    Levels,
    Tally,
    without_missing_numbers,
)
from fleetglm.data.sources.csv.dates import Dates, Order, offsets
from fleetglm.data.sources.csv.file import CsvFile, default_gaps
from fleetglm.data.sources.csv.layout import Layout, find_layout
from fleetglm.data.sources.csv.numbers import Numbers
from fleetglm.data.sources.csv.text import Text
from fleetglm.data.sources.csv.totals import Totals
from fleetglm.data.sources.file_source import FileSource
from fleetglm.data.sources.files import File
from fleetglm.data.sources.options import Scan
from fleetglm.errors import DataError

_GIVEN_KINDS: dict[str, Kind] = {"text": "text", "dates": "date", "codes": "code"}
_AMBIGUOUS = (
    "could have the day or the month first, and no other date settles it. Pass "
    'date_format="%d/%m/%Y" to scan, or whichever format they have.'
)
_NO_DATE = (
    "cannot be read as a date like the others. Correct it, list it in na_values if it means a "
    'missing value, or pass a format such as date_format="%d/%m/%y" to scan.'
)
_SOME_OFFSETS = "differs from the first time in whether it has an offset from UTC. Give all one."
_OTHER_OFFSET = (
    "has another offset from UTC than the first time, and a CSV file does not name their zone. "
    'Name it in the formula, as in {0}.dt.tz_convert("Europe/Paris").dt.hour.'
)


class CsvSource(FileSource):
    is_text = True

    def __init__(self, files: Sequence[File], options: Scan) -> None:
        super().__init__(files)
        self._options = options
        self._numbers = Numbers(options.thousands)
        self._dates = Dates(options.date_format)
        self._layouts: dict[File, Layout] = {}
        self._kinds: dict[tuple[str, str], Kind] = {}  # by name, and how it was asked for
        self._orders: dict[tuple[File, str], Order | None] = {}
        self._zones: dict[str, str] = {}

    def _stored_names(self, wanted: Collection[str]) -> tuple[str, ...]:
        return tuple(name for name in self._layout(self._files[0], wanted).names(wanted) if name)

    def _locate_in(self, file: File, row: int) -> str:
        with file.reading():
            return Cells(self._layout(file, ())).locate(row)

    def _layout(self, file: File, wanted: Collection[str]) -> Layout:
        known = self._layouts.get(file)
        if known is None or known.count(wanted) < len(set(wanted)):
            text = Text(file, self._options, wanted) if known is None else known.text
            with text.reading():
                found = find_layout(text, self._options, wanted)
            if known is None or found.count(wanted) > known.count(wanted):
                self._layouts[file] = found
        return self._layouts[file]

    def _open(self, file: File, request: Request) -> CsvFile:
        return CsvFile(self._layouts[file], self._options, request)

    def _read_files(self, request: Request) -> Iterator[tuple[File, dict[str, Any]]]:
        for file in self._files:
            names = self._layout(file, request.columns).names(request.columns)
            require_columns(request.columns, names, file.name)
        kinds, guessed = self._column_kinds(request)
        plain = [name for name in kinds if not _asked(name, request)]
        numeric = [name for name in plain if kinds[name] == "number"]
        labels = {x: _Labels(x, self._numbers, self._dates) for x in plain if kinds[x] == "text"}
        for file in self._files:
            with self._layouts[file].text.reading():
                reader, start = self._open(file, request), 0
                totals = Totals(numeric, reader.cells, reader.head)
                for cells in reader.chunks(request.columns, numeric, request.chunk_rows):
                    for name, levels in guessed.items():
                        levels.add(*reader.coded(name, cells[name]))
                        if levels.kind != kinds[name]:
                            self._settle(guessed, request, to_the_end=guessed)
                            raise Restart(f'Later rows changed the type of column "{name}".')
                    table = {
                        name: self._times(reader, name, cells[name], start, request)
                        if kind == "date"
                        else reader.convert(name, cells[name], kind, start)
                        for name, kind in kinds.items()
                    }
                    for name, column in labels.items():
                        column.add(table[name], reader, start)
                    totals.add(table)
                    start += len(cells[request.columns[0]])
                    file.check_unchanged()
                    yield file, table
                totals.check()
        for column in labels.values():
            column.check()
        self._kinds.update({(name, "factors"): kinds[name] for name in guessed})

    def _column_kinds(self, request: Request) -> tuple[dict[str, Kind], dict[str, Levels]]:
        """Each column's kind, and the factors for which that is only what early rows suggest."""
        asked = {name: _asked(name, request) for name in request.columns}
        judges = {
            name: self._judge(name, way, request)
            for name, way in asked.items()
            if way not in _GIVEN_KINDS and (name, way) not in self._kinds
        }
        factors = [name for name, way in asked.items() if way == "factors"]
        self._settle(judges, request, to_the_end=() if request.may_restart else factors)
        kinds = {name: _GIVEN_KINDS.get(x) or self._kinds[name, x] for name, x in asked.items()}
        guessed = {
            name: judge
            for name, judge in judges.items()
            if request.may_restart and isinstance(judge, Levels) and judge.kind != "text"
        }
        for name in guessed:  # not to be relied on until a whole pass has borne it out
            del self._kinds[name, "factors"]
        return kinds, guessed

    def _judge(self, name: str, way: str, request: Request) -> Levels | Tally:
        if way != "factors":
            return Tally(self._numbers, self._dates, is_compared=way == "words")

        def are_dates(text: pa.Array) -> bool:
            if self._dates.resemble(text, loosely=False).false_count:
                return False
            order = None
            if self._dates.needing_order(text).true_count:
                order = self._order(self._files[0], name, request)
                if order is None:  # labels that are as good as written
                    return False
            return not self._dates.read(text, order).null_count

        # "None" is as often a level, such as that of no excess.
        absent = default_gaps(MISSING_NUMBER, name, self._options, request) - {"None", "none"}
        return Levels(self._numbers, are_dates, sorted(absent))

    def _times(
        self, reader: CsvFile, name: str, cells: pa.Array, start: int, request: Request
    ) -> pa.Array:
        levels, codes = reader.coded(name, cells)
        text, order = without_missing_numbers(levels), None

        def refuse(by_level: pa.Array, problem: str) -> None:
            if by_level.true_count and (row := pc.index(by_level.take(codes), True).as_py()) >= 0:
                value = text[codes[row].as_py()].as_py()
                where = reader.cells.locate(start + row)
                raise DataError(f'{where}: {show(value)} in column "{name}" {problem}')

        if (unsure := self._dates.needing_order(text)).true_count:
            order = self._order(reader.cells.file, name, request)
            if order is None and self._options.date_format is None:
                refuse(unsure, _AMBIGUOUS)
        times = self._dates.read(text, order)
        refuse(pc.and_(text.is_valid(), times.is_null()), _NO_DATE)
        zones = offsets(text)
        if zones.null_count < len(zones):
            zone = self._zones.setdefault(name, zones.drop_null()[0].as_py())
            refuse(pc.not_equal(pc.equal(zones, ""), not zone), _SOME_OFFSETS)
            if name in request.reading.clocks and name not in request.reading.dates:
                refuse(pc.not_equal(zones, zone), _OTHER_OFFSET.format(name))
        return times.cast(pa.timestamp("us", self._zones.get(name) or None)).take(codes)

    def _order(self, file: File, name: str, request: Request) -> Order | None:
        """By the column in this file; else by the other columns in use and files, if they agree."""
        if (own := self._order_in(file, name, request)) is not None:
            return own
        shown = {self._order_in(x, y, request) for x in self._files for y in request.columns}
        return shown.pop() if len(shown := shown - {None}) == 1 else None

    def _order_in(self, file: File, name: str, request: Request) -> Order | None:
        if (file, name) not in self._orders:
            reader, order = self._open(file, request), None
            first = reader.coded(name, reader.sample(name))[0].drop_null()
            if not len(first) or self._dates.resemble(first).true_count:
                for cells in reader.chunks([name], (), request.chunk_rows):
                    if order := self._dates.order_shown(reader.coded(name, cells[name])[0]):
                        break
            self._orders[file, name] = order
        return self._orders[file, name]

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
            with self._layouts[file].text.reading():
                reader = self._open(file, request)
                for name in unsettled():
                    judges[name].add(*reader.coded(name, reader.sample(name)))
                if not unsettled():
                    break
                for cells in reader.chunks(unsettled(), (), request.chunk_rows):
                    for name in unsettled():
                        judges[name].add(*reader.coded(name, cells[name]))
                    if not unsettled():
                        break
        self._kinds.update({(n, _asked(n, request)): judge.kind for n, judge in judges.items()})


def _asked(name: str, request: Request) -> str:
    """The first of the ways in which the request knows the column, or "" if it is to be judged."""
    ways = ("text", "dates", "words", "factors", "codes")
    return next((way for way in ways if name in getattr(request.reading, way)), "")


class _Labels:
    """Checks that a column which began as text does not prove to be numbers with a few words."""

    def __init__(self, name: str, numbers: Numbers, dates: Dates) -> None:
        self._name = name
        self._numbers = numbers
        self._tally = Tally(numbers, dates)
        self._first_word: tuple[CsvFile, str, int] | None = None

    def add(self, values: pa.DictionaryArray, reader: CsvFile, start: int) -> None:
        self._tally.add(values.dictionary, values.indices)
        if self._first_word is None:
            is_number = self._numbers.valid(without_missing_numbers(values.dictionary))
            row = pc.index(is_number.take(values.indices), False).as_py()
            if row >= 0:
                self._first_word = reader, values[row].as_py(), start + row

    def check(self) -> None:
        if self._first_word and self._tally.kind in ("number", "date"):
            reader, word, row = self._first_word
            raise reader.stray(self._name, word, row, f"{self._tally.kind}s")
