"""Splitting a CSV file into cells.

Three readers give the same rows. Each takes over where the one before gives up: Arrow's with the
types that the first rows suggest, Arrow's with every cell as bytes, and the standard library's,
which is slower but counts lines and bears rows of uneven length.
"""

from __future__ import annotations

import csv
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from itertools import chain, islice

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv as arrow_csv

from fleetglm.data.sources.csv.layout import BLANKS, Layout, is_blank
from fleetglm.data.sources.csv.text import as_bytes
from fleetglm.errors import DataError

CODED_BYTES = pa.dictionary(pa.int32(), pa.binary())
_BATCH_ROWS = 2048
_BATCH_CELLS = 1 << 17
_END = "\ue000"  # a last line, which only a quote that is never closed can swallow


class _GiveUp(Exception):
    """This reader cannot tell what the next rows hold."""


class Cells:
    """The rows under a header, less the empty ones. Columns are named by position: "0", "1"..."""

    def __init__(self, layout: Layout) -> None:
        self.file = layout.text.file
        self.layout = layout
        self.keys = [str(index) for index in range(len(layout.header))]

    def sample(self) -> pa.RecordBatch | None:
        """The first rows, as bytes."""
        return next(self._uneven_batches(), None)

    def batches(
        self, types: Mapping[str, pa.DataType], missing: Sequence[str] = (), decimal: str = "."
    ) -> Iterator[pa.RecordBatch]:
        """The columns in `types`, each in that type for as long as that works, then as bytes."""
        done = 0
        readers = (self._typed_batches(types, missing, decimal), self._byte_batches())
        for reader in readers:
            try:
                for batch in _skip(reader, done):
                    done += len(batch)
                    yield batch.select(list(types))
                return
            except (pa.ArrowInvalid, _GiveUp):
                continue
        for batch in self._uneven_batches(skip=done):
            yield batch.select(list(types))

    def record(self, row: int) -> tuple[int, list[str]]:
        """A row's line and cells, found by reading up to it."""
        for record in islice(self._records(), row, None):
            return record
        raise IndexError("The row is past the end of the data.")

    def locate(self, row: int) -> str:
        line, _ = self.record(row)
        return f"{self.file.name}, {'row' if self.file.format == 'Excel' else 'line'} {line}"

    def _typed_batches(
        self, types: Mapping[str, pa.DataType], missing: Sequence[str], decimal: str
    ) -> Iterator[pa.RecordBatch]:
        # The outer columns help to tell an empty row from one with missing values.
        types = {self.keys[0]: pa.binary(), self.keys[-1]: pa.binary(), **types}
        options = arrow_csv.ConvertOptions(
            column_types=types,
            include_columns=list(types),
            null_values=list(missing),
            strings_can_be_null=False,
            decimal_point=decimal,
        )
        for batch in self._arrow_batches(options):
            if _blank_rows(batch) is not None:
                raise _GiveUp
            yield batch

    def _byte_batches(self) -> Iterator[pa.RecordBatch]:
        options = arrow_csv.ConvertOptions(column_types=dict.fromkeys(self.keys, pa.binary()))
        for batch in self._arrow_batches(options):
            blank = _blank_rows(batch)
            yield batch if blank is None else batch.filter(pc.invert(blank))

    def _arrow_batches(self, options: arrow_csv.ConvertOptions) -> Iterator[pa.RecordBatch]:
        layout = self.layout
        read = arrow_csv.ReadOptions(column_names=self.keys, skip_rows=layout.header_end)
        parse = arrow_csv.ParseOptions(delimiter=layout.sep, newlines_in_values=True)
        last_cell = None
        # Arrow reads ahead on another thread, so the stream is left for it to close.
        with closing(arrow_csv.open_csv(layout.text.open(), read, parse, options)) as reader:
            for batch in reader:
                if len(batch):
                    last_cell = batch[self.keys[-1]][-1].as_py()
                    yield batch
        # Arrow lets a quote that is never closed take in the rest of the file.
        if isinstance(last_cell, bytes) and (b"\n" in last_cell or b"\r" in last_cell):
            raise _GiveUp

    def _uneven_batches(self, skip: int = 0) -> Iterator[pa.RecordBatch]:
        size = max(1, min(_BATCH_ROWS, _BATCH_CELLS // len(self.keys)))
        records = islice(self._records(), skip, None)
        while rows := [cells for _, cells in islice(records, size)]:
            yield pa.record_batch(
                [_byte_array(column) for column in zip(*rows, strict=True)], names=self.keys
            )

    def _records(self) -> Iterator[tuple[int, list[str]]]:
        """Each row's first line, and its cells."""
        layout, width = self.layout, len(self.keys)
        with layout.text.lines() as text:
            lines = chain(islice(text, layout.header_end, None), [_END])
            reader = csv.reader(lines, delimiter=layout.sep, skipinitialspace=True)
            line = layout.header_end + 1
            try:
                for cells in reader:
                    if cells and cells[-1].endswith(_END):
                        if cells == [_END]:
                            return
                        raise csv.Error("the file ends inside the quote")
                    if not is_blank(cells):
                        yield line, cells if len(cells) == width else self._evened(cells, line)
                    line = layout.header_end + reader.line_num + 1
            except csv.Error as error:
                raise DataError(
                    f"{self.file.name}, line {line}: a quote is never closed, or a cell is too "
                    f"long ({error}). Correct the line."
                ) from None

    def _evened(self, cells: list[str], line: int) -> list[str]:
        """Allow for spare separators at the end of the row or of the header."""
        header = self.layout.header
        if is_blank(cells[len(header) :]) and is_blank(header[len(cells) :]):
            return (cells + [""] * len(header))[: len(header)]
        advice = (
            f"Put quotes round any cell that holds {self.layout.sep!r}, or set the sep option."
            if len(cells) > len(header)
            else "Complete or remove the line. If it is the last, the file may be truncated."
        )
        shown = as_bytes(self.layout.sep.join(cells)[:80]).decode(errors="replace")
        raise DataError(
            f"{self.file.name}, line {line}: the header has {len(header)} cells, but this line "
            f"has {len(cells)}: {shown!r}. {advice}"
        )


def _byte_array(cells: Sequence[str]) -> pa.Array:
    try:
        return pa.array(cells, pa.binary())
    except UnicodeEncodeError:
        return pa.array(map(as_bytes, cells), pa.binary())


def _skip(batches: Iterator[pa.RecordBatch], rows: int) -> Iterator[pa.RecordBatch]:
    for batch in batches:
        if rows < len(batch):
            yield batch.slice(rows)
        rows = max(0, rows - len(batch))


def _blank_rows(batch: pa.RecordBatch) -> pa.Array | None:
    """Which rows have nothing in any column, or None if there are none such."""
    blank = None
    for column in sorted(batch.columns, key=lambda column: not pa.types.is_primitive(column.type)):
        if pa.types.is_primitive(column.type):
            empty = column.is_null()
        elif column.type == CODED_BYTES:
            empty = _is_empty(column.dictionary).take(column.indices)
        else:
            empty = _is_empty(column)
        blank = empty if blank is None else pc.and_(blank, empty)
        if not blank.true_count:
            return None
    return blank


def _is_empty(cells: pa.Array) -> pa.Array:
    return pc.equal(pc.binary_length(pc.ascii_trim(cells.view(pa.string()), BLANKS)), 0)
