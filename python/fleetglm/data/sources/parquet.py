"""Parquet files, read a few pages at a time."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from fleetglm.base.threads import is_serial
from fleetglm.data.sources.arrow_types import TEXT_TYPES, Conformer, index_columns, written_type
from fleetglm.data.sources.base import Request, require_columns
from fleetglm.data.sources.file_source import FileSource
from fleetglm.data.sources.files import File
from fleetglm.errors import DataError

_BUFFER_BYTES = 1 << 14  # a page header or so; pages that are longer are then read without a copy
_REMOTE_BUFFER_BYTES = 1 << 20  # each read is a request


class ParquetSource(FileSource):
    def __init__(self, files: Sequence[File]) -> None:
        super().__init__(files)
        self._schemas: dict[File, pa.FormulaSchema] = {}
        for file in files:
            with _opened(file) as reader:
                self._schemas[file] = reader.schema_arrow
                self._counts[file] = reader.metadata.num_rows
        self._schema = self._schemas[files[0]]
        self.n_rows = sum(self._counts.values())

    def _stored_names(self, wanted: Collection[str]) -> tuple[str, ...]:
        hidden = index_columns(self._schema).difference(wanted)
        return tuple(name for name in self._schema.names if name not in hidden)

    def plain_text(self) -> Collection[str]:
        return {field.name for field in self._schema if field.type in TEXT_TYPES}

    def _key_values(self, name: str, request: Request) -> pa.Array:
        written = written_type(self._schema, name)
        if written in ("object", "unicode"):
            request = request.knowing(words=[name])
        values = super()._key_values(name, request)
        return values.dictionary_encode() if written == "categorical" else values

    def _read_files(self, request: Request) -> Iterator[tuple[File, dict[str, Any]]]:
        conformers = {name: self._conformer(name) for name in request.columns}
        text = [name for name, conformer in conformers.items() if conformer.is_text]
        for file, schema in self._schemas.items():
            if not self._counts[file]:
                continue
            stored = [name for name in request.columns if name in schema.names] or schema.names[:1]
            with _opened(file, text) as reader:
                options = {"columns": stored, "use_threads": _is_worth_threads(reader.metadata)}
                for batch in reader.iter_batches(request.chunk_rows, **options):
                    yield (
                        file,
                        {
                            name: conform(self._column(file, batch, name), schema, file.name)
                            for name, conform in conformers.items()
                        },
                    )

    def _column(self, file: File, batch: pa.RecordBatch, name: str) -> pa.Array:
        return batch[name]

    def _conformer(self, name: str) -> Conformer:
        for file, schema in self._schemas.items():
            require_columns([name], schema.names, file.name)
        telling = {file: x for file, x in self._schemas.items() if self._counts[file]}
        try:
            return Conformer(name, {file.name: schema for file, schema in telling.items()})
        except DataError:  # pandas gives a column of nothing but gaps the type of floats
            filled = {file.name: x for file, x in telling.items() if _has_values(file, name)}
            return Conformer(name, filled)


class FragmentSource(ParquetSource):
    """The files of a pyarrow Dataset, whose own scanner would hold them in memory."""

    def __init__(self, files: Sequence[File], schema: pa.FormulaSchema) -> None:
        super().__init__(files)
        self._schema, self._keys = schema, ()

    def _column(self, file: File, batch: pa.RecordBatch, name: str) -> pa.Array:
        if name in batch.schema.names:
            return batch[name]
        return pa.repeat(pa.scalar(file.keys.get(name)), len(batch))

    def _conformer(self, name: str) -> Conformer:
        require_columns([name], self._schema.names, self.label)
        return Conformer(name, {self.label: self._schema})


def _is_worth_threads(metadata: pq.FileMetaData) -> bool:
    """A light codec takes about as long as the arithmetic, which needs the other of two cores."""
    codec = metadata.row_group(0).column(0).compression
    is_light = codec in ("UNCOMPRESSED", "SNAPPY", "LZ4")
    return not is_serial.get() and (pa.cpu_count() > 2 or not is_light)


def _has_values(file: File, name: str) -> bool:
    with _opened(file) as reader:
        return any(x[0].null_count < len(x) for x in reader.iter_batches(columns=[name]))


@contextmanager
def _opened(file: File, text: Sequence[str] = ()) -> Iterator[pq.ParquetFile]:
    with file.reading(), file.open_seekable() as stream:
        metadata = pq.read_metadata(stream)
        yield pq.ParquetFile(
            stream,
            metadata=metadata,
            read_dictionary=_stored_as_codes(metadata, text),
            # Either default would hold whole row groups in memory.
            pre_buffer=False,
            buffer_size=_BUFFER_BYTES if file.is_local else _REMOTE_BUFFER_BYTES,
            page_checksum_verification=True,
            coerce_int96_timestamp_unit="us",  # nanoseconds end in 2262
        )


def _stored_as_codes(metadata: pq.FileMetaData, text: Sequence[str]) -> list[str]:
    """Text with few distinct values. For the rest, Arrow's dictionary would grow with the file."""
    if not text:
        return []
    group = max(map(metadata.row_group, range(metadata.num_row_groups)), key=lambda g: g.num_rows)
    return [
        column.path_in_schema
        for column in map(group.column, range(group.num_columns))
        if column.path_in_schema in text
        and column.physical_type == "BYTE_ARRAY"
        # A value that is spelled out takes four bytes for its length alone.
        and column.total_uncompressed_size < 4 * column.num_values
    ]
