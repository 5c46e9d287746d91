"""One CSV file's columns as numbers, booleans and text."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import cached_property
from itertools import chain

import pyarrow as pa
import pyarrow.compute as pc

from fleetglm.data.columns import EXACT_INTEGERS
from fleetglm.data.sources.base import Request
from fleetglm.data.sources.csv.cells import CODED_BYTES, Cells
from fleetglm.data.sources.csv.columns import (
    MISSING,
    Kind,
    is_bool,
    tidy,
    without_missing_numbers,
)
from fleetglm.data.sources.csv.layout import Layout
from fleetglm.data.sources.csv.numbers import Numbers, has_marks
from fleetglm.data.sources.options import Scan
from fleetglm.errors import DataError

_CHUNK_BYTES = 1 << 23


class CsvFile:
    """Lives for one pass. Columns go by the names in `columns`, which the header must hold."""

    def __init__(self, layout: Layout, options: Scan, request: Request) -> None:
        names = layout.names(request.columns)
        self.cells = Cells(layout)
        self._keys = {name: str(names.index(name)) for name in request.columns}
        self._options = options
        self._numbers = Numbers(options.thousands)
        self._missing = [*MISSING, *options.na_values]
        self._missing_text = {
            name: pa.array(["", *options.na_values, *default_gaps(MISSING, name, options, request)])
            for name in request.columns
        }
        self._marks: dict[str, str] = {}
        self._missing_numbers = []
        for value in options.na_values:
            with suppress(ValueError):
                self._missing_numbers.append(float(value.replace(options.decimal or ".", ".")))

    def sample(self, name: str) -> pa.Array:
        """The column's first cells."""
        return pa.array([], pa.binary()) if self.head is None else self.head[self._keys[name]]

    def chunks(
        self, columns: Collection[str], numeric: Collection[str], max_rows: int
    ) -> Iterator[dict[str, pa.Array]]:
        """Columns as bytes or, for those in `numeric` that Arrow can read unaided, as numbers."""
        if self.head is None:
            return
        marks = {name: self._mark_shown(name, self.head) for name in numeric}
        self._marks.update({name: mark for name, mark in marks.items() if mark})
        decimal = "," if "," in marks.values() else "."
        types = {
            self._keys[name]: self._number_type(name, decimal) if name in numeric else CODED_BYTES
            for name in columns
        }
        for table in _gather(self.cells.batches(types, self._missing, decimal), max_rows):
            yield {name: table[self._keys[name]].combine_chunks() for name in columns}

    def coded(self, name: str, cells: pa.Array) -> tuple[pa.Array, pa.Array]:
        """The distinct cells as text, null where missing, and each row's index into them."""
        coded = cells.dictionary_encode()
        return self._tidy(coded.dictionary, name), coded.indices

    def convert(self, name: str, cells: pa.Array, kind: Kind, start: int) -> pa.Array:
        """A chunk's cells as values of their kind. `start` is the number of its first row."""
        if pa.types.is_primitive(cells.type):
            is_exact = cells.type == pa.int64() and _would_round(cells)
            return self._without_missing(cells if is_exact else cells.cast(pa.float64()))
        if kind in ("number", "empty"):
            if cells.type == CODED_BYTES:
                cells = cells.dictionary_decode()
            text = without_missing_numbers(self._tidy(cells, name))
            numbers = self._read_numbers(name, text, start)
            with suppress(pa.ArrowInvalid):  # unless they are all whole, and so may be ids
                numbers = text.cast(pa.decimal128(38)) if _would_round(numbers) else numbers
            return self._without_missing(numbers)
        levels, codes = self.coded(name, cells)
        if kind == "code":
            return self._respelt(name, without_missing_numbers(levels), codes, start)
        if kind == "text":
            merged = levels.dictionary_encode()  # trimming may have made two cells one
            return pa.DictionaryArray.from_arrays(merged.indices.take(codes), merged.dictionary)
        levels = without_missing_numbers(levels)
        if kind == "integer":
            return levels.cast(pa.int64()).take(codes)
        if is_bool(levels).false_count:
            row = pc.index(is_bool(levels).take(codes), False).as_py()
            value = levels[codes[row].as_py()].as_py()
            raise self.stray(name, value, start + row, "TRUE and FALSE")
        return pc.equal(pc.ascii_lower(levels), "true").take(codes)

    def _respelt(self, name: str, levels: pa.Array, codes: pa.Array, start: int) -> pa.Array:
        """Text, in which each number is plain. A cell's meaning then rests on no other cell."""
        text = levels.take(codes)
        is_marked = pc.and_(self._numbers.valid(levels), pc.match_substring_regex(levels, r"\d\D"))
        if is_marked.true_count:
            numbers = self._read_numbers(name, pc.if_else(is_marked.take(codes), text, None), start)
            text = pc.coalesce(numbers.cast(pa.string()), text)
        return text.dictionary_encode()

    def stray(self, name: str, value: str, row: int, usual: str = "numbers") -> DataError:
        """The error for a word among numbers."""
        if self._numbers.resemble(pa.array([value])).true_count and usual == "numbers":
            advice = "Save the column as plain numbers, with no currency, percent sign or brackets."
        else:
            advice = f"If that means a missing value, pass na_values=[{_quoted(value)}] to scan."
        term = name if name.isidentifier() else f"`{name}`"
        return DataError(
            f'{self.cells.locate(row)}: column "{name}" holds {usual}, but here it has '
            f"{_quoted(value)}. {advice} If the column is a factor, write C({term})."
        )

    @cached_property
    def head(self) -> pa.RecordBatch | None:
        return self.cells.sample()

    def _tidy(self, cells: pa.Array, name: str | None = None) -> pa.Array:
        missing = pa.array(self._missing) if name is None else self._missing_text[name]
        return tidy(cells, missing)

    def _without_missing(self, numbers: pa.Array) -> pa.Array:
        if not self._missing_numbers:
            return numbers
        is_missing = pc.is_in(numbers.cast("float64", safe=False), pa.array(self._missing_numbers))
        return pc.if_else(is_missing, None, numbers)

    def _number_type(self, name: str, decimal: str) -> pa.DataType:
        """A type in which Arrow either reads a cell as we would, or fails."""
        if self._marks.get(name) == decimal:
            kind, plain = pa.float64(), rf"^[-+]?\d*[{decimal}]?\d*([eE][-+]?\d+)?$"
        else:
            kind, plain = pa.int64(), r"^-?\d*$"
        text = self._tidy(self.sample(name))
        has_ids = pc.match_substring_regex(text, r"^-?\d{16,}$").true_count
        return pa.binary() if has_ids or pc.match_substring_regex(text, plain).false_count else kind

    def _read_numbers(self, name: str, text: pa.Array, start: int) -> pa.Array:
        if name not in self._marks:
            marked = pc.and_(has_marks(text), self._numbers.valid(text))
            if marked.true_count:
                row = pc.index(marked, True).as_py()
                self._marks[name] = self._find_mark(name, text[row].as_py(), start + row)
        mark = self._marks.get(name, ".")
        numbers = self._numbers.read(text, mark)
        if numbers is not None:
            return numbers
        row = pc.index(self._numbers.valid(text, mark), False).as_py()
        value = text[row].as_py()
        if not self._numbers.valid(text[row : row + 1]).true_count:
            raise self.stray(name, value, start + row)
        why = "the options say" if self._options.decimal else "the file's other numbers show"
        raise DataError(
            f'{self.cells.locate(start + row)}: column "{name}" has {_quoted(value)}, but {why} '
            f'that the decimal mark is "{mark}". Correct the cell, or set the decimal option.'
        )

    def _find_mark(self, name: str, value: str, row: int) -> str:
        """Read on until some number shows the decimal mark, on which `value` depends."""
        everything = self.cells.batches(dict.fromkeys(self.cells.keys, pa.binary()))
        for batch in chain([self.head], everything):
            if mark := self._mark_shown(name, batch):
                return mark
        marks = [m for m in ".," if self._numbers.valid(pa.array([value]), m).true_count]
        if len(marks) == 1:
            return marks[0]
        mark = "," if "," in value else "."
        raise DataError(
            f'{self.cells.locate(row)}: {_quoted(value)} in column "{name}" is ambiguous, and the '
            f'file\'s other numbers do not settle it. Pass thousands="{mark}" to scan if it is '
            f'{value.replace(mark, "")}, or decimal="{mark}" if it has three decimal places.'
        )

    def _mark_shown(self, name: str, batch: pa.RecordBatch) -> str | None:
        """The column's decimal mark: by its own cells or else by the others, if they agree."""
        if self._options.decimal:
            return self._options.decimal
        own = self._tidy(batch[self._keys[name]])
        if mark := self._numbers.shown_mark(own):
            return mark
        marks = self._sample_marks if batch is self.head else self._marks_in(batch)
        if len(marks) == 1:
            return next(iter(marks))
        # Where commas separate cells, 1.234 has its plain meaning unless something says otherwise.
        is_plain = self.cells.layout.sep == "," and not marks
        return "." if is_plain and pc.match_substring_regex(own, r"^\S?\d+\.").true_count else None

    @cached_property
    def _sample_marks(self) -> set[str]:
        return self._marks_in(self.head)

    def _marks_in(self, batch: pa.RecordBatch) -> set[str]:
        marks = set()
        for cells in batch.columns:
            with suppress(UnicodeError):  # in a column that may not be in use, and is no number
                marks.add(self._numbers.shown_mark(self._tidy(cells)))
        return {mark for mark in marks if mark}


def default_gaps(
    spellings: Collection[str], name: str, options: Scan, request: Request
) -> set[str]:
    """Those that still mean a missing value in this column."""
    if not options.keep_default_na:
        return set()
    return set(spellings).difference(request.reading.levels.get(name, ()))


def _would_round(numbers: pa.Array) -> bool:
    extremes = pc.min_max(numbers).as_py().values()
    return any(abs(extreme or 0) >= EXACT_INTEGERS for extreme in extremes)


def _quoted(value: str) -> str:
    return f'"{value}"' if len(value) <= 60 else f'"{value[:60]}..."'


def _gather(batches: Iterator[pa.RecordBatch], max_rows: int) -> Iterator[pa.Table]:
    """Join Arrow's small batches, so that work done once a chunk costs little."""
    held: list[pa.RecordBatch] = []
    rows = size = 0
    for batch in batches:
        for start in range(0, len(batch), max_rows):
            part = batch.slice(start, max_rows)
            is_full = rows + len(part) > max_rows or size > _CHUNK_BYTES
            if held and (is_full or part.schema != held[0].schema):
                yield pa.Table.from_batches(held)
                held, rows, size = [], 0, 0
            held.append(part)
            rows += len(part)
            size += part.get_total_buffer_size()
    if held:
        yield pa.Table.from_batches(held)
