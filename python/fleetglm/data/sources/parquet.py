"""Parquet files, read a few pages at a time."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from fleetglm.data.sources.base import Request, Source, require_columns
from fleetglm.data.sources.files import File, describe
from fleetglm.errors import DataError

_BUFFER_BYTES = 1 << 14  # a page header or so; pages that are longer are then read without a copy
_POLARS_ENUM = b"_PL_ENUM_VALUES2"
_TEXT_TYPES = (pa.string(), pa.large_string(), pa.string_view())


class ParquetSource(Source):
    def __init__(self, files: Sequence[File]) -> None:
        self._files = files
        self._schemas: list[pa.Schema] = []
        self._counts: list[int] = []
        for file in files:
            with file.reading(), pq.ParquetFile(file.path) as reader:
                self._schemas.append(reader.schema_arrow)
                self._counts.append(reader.metadata.num_rows)
        super().__init__(describe(files), sum(self._counts))

    def names(self, wanted: Collection[str] = ()) -> tuple[str, ...]:
        names = self._schemas[0].names
        # pandas stores an unnamed index as a column.
        return tuple(name for name in names if not name.startswith("__index_level_"))

    def plain_text(self) -> Collection[str]:
        return {field.name for field in self._schemas[0] if field.type in _TEXT_TYPES}

    def locate(self, row: int) -> str:
        for file, count in zip(self._files, self._counts, strict=True):
            if row < count:
                return f"{file.name}, row {row + 1}"
            row -= count
        raise IndexError("The row is past the end of the data.")

    def _read(self, request: Request) -> Iterator[pa.Table]:
        for file, schema in zip(self._files, self._schemas, strict=True):
            require_columns(request.columns, schema.names, file.name)
        types = {name: self._common_type(name) for name in request.columns}
        text = [name for name, kind in types.items() if pa.types.is_dictionary(kind)]
        for file, schema, count in zip(self._files, self._schemas, self._counts, strict=True):
            if count == 0:
                continue
            levels = {name: _enum_levels(schema.field(name)) for name in text}
            with file.reading(), _open(file, text) as reader:
                for batch in reader.iter_batches(request.chunk_rows, columns=list(types)):
                    yield pa.table(
                        {
                            name: _conform(batch[name], kind, levels.get(name))
                            for name, kind in types.items()
                        }
                    )
                    reader.reader.set_use_threads(request.is_urgent())

    def _common_type(self, name: str) -> pa.DataType:
        """The type that holds the column's values in every file."""
        common, origin, declared = pa.null(), self._files[0], False
        for file, schema, count in zip(self._files, self._schemas, self._counts, strict=True):
            kind = _value_type(schema.field(name).type)
            if count == 0 or pa.types.is_null(kind):
                continue
            declared = declared or _has_declared_order(schema, name)
            try:
                both = [pa.schema({name: common}), pa.schema({name: kind})]
                common = pa.unify_schemas(both, promote_options="permissive").field(0).type
            except (pa.ArrowTypeError, pa.ArrowInvalid):
                raise DataError(
                    f'Column "{name}" is {common} in {origin.name} but {kind} in {file.name}. '
                    "Write the files with one type for it."
                ) from None
            origin = file
        return pa.dictionary(pa.int32(), common, declared) if common == pa.string() else common


def _open(file: File, text: Sequence[str]) -> pq.ParquetFile:
    metadata = pq.read_metadata(file.path)
    return pq.ParquetFile(
        file.path,
        metadata=metadata,
        read_dictionary=_stored_as_codes(metadata, text),
        # Either default would hold whole row groups in memory.
        pre_buffer=False,
        buffer_size=_BUFFER_BYTES,
        page_checksum_verification=True,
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


def _value_type(kind: pa.DataType) -> pa.DataType:
    kind = kind.value_type if pa.types.is_dictionary(kind) else kind
    return pa.string() if kind in _TEXT_TYPES else kind


def _has_declared_order(schema: pa.Schema, name: str) -> bool:
    field = schema.field(name)
    if not pa.types.is_dictionary(field.type):
        return False
    from_pandas = (schema.pandas_metadata or {}).get("columns", ())
    return (
        field.type.ordered
        or _POLARS_ENUM in (field.metadata or {})
        or any(c["name"] == name and c["pandas_type"] == "categorical" for c in from_pandas)
    )


def _enum_levels(field: pa.Field) -> pa.Array | None:
    """A polars Enum's levels, which it lists in the metadata, each as "length;text"."""
    rest = (field.metadata or {}).get(_POLARS_ENUM)
    if rest is None:
        return None
    levels = []
    while rest:
        length, _, rest = rest.partition(b";")
        levels.append(rest[: int(length)].decode())
        rest = rest[int(length) :]
    return pa.array(levels, pa.string())


def _conform(values: pa.Array, kind: Any, levels: pa.Array | None) -> pa.Array:
    if not pa.types.is_dictionary(kind):
        return values if values.type == kind else values.cast(kind, safe=False)
    if not pa.types.is_dictionary(values.type):
        values = values.cast(pa.string()).dictionary_encode()
    codes, dictionary = values.indices.cast(pa.int32()), values.dictionary.cast(pa.string())
    if levels is not None:
        codes, dictionary = pc.index_in(dictionary, levels).take(codes), levels
    return pa.DictionaryArray.from_arrays(codes, dictionary, ordered=kind.ordered)
