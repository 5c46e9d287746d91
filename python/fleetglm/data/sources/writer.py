"""Writing chunks to one Parquet or CSV file, which appears whole or not at all."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv as arrow_csv
import pyarrow.parquet as pq

from fleetglm.data.atomic import local_name, replacing
from fleetglm.data.sources.files import PARQUET_SUFFIXES
from fleetglm.errors import DataError

_TEXT_SUFFIXES = (".csv", ".tsv", ".csv.gz", ".tsv.gz")
_TEXT_TYPES = (pa.string(), pa.large_string(), pa.string_view())
_NEGATIVE_NUMBER = r"^ *-[.,]?\d[\d.,]*([eE][-+]?\d+)? *$"


def write_chunks(chunks: Iterable[Any], path: str | os.PathLike[str]) -> int:
    """Write frames or dicts of columns in the format that the suffix names; count the rows."""
    name = local_name(path)
    lowered = name.lower()
    if not lowered.endswith(PARQUET_SUFFIXES + _TEXT_SUFFIXES):
        raise DataError(f"Cannot tell how to write {name}. End it in .parquet, .csv or .tsv.")
    with replacing(name) as stream:
        return _write(_tables(chunks), stream, lowered)


def _write(tables: Iterator[pa.Table], stream: Any, name: str) -> int:
    is_parquet = name.endswith(PARQUET_SUFFIXES)
    if not is_parquet:
        tables = map(_for_spreadsheets, tables)
    first = next(tables, None)
    if first is None:
        raise DataError("There are no rows to write.")
    rows = 0
    with pa.output_stream(stream, compression="gzip" if name.endswith(".gz") else None) as sink:
        if is_parquet:
            writer = pq.ParquetWriter(sink, first.schema)
        else:
            sep = "\t" if name.removesuffix(".gz").endswith(".tsv") else ","
            options = arrow_csv.WriteOptions(delimiter=sep)
            writer = arrow_csv.CSVWriter(sink, first.schema, write_options=options)
        with writer:
            for table in chain([first], tables):
                writer.write_table(table)
                rows += len(table)
    return rows


def _tables(chunks: Iterable[Any]) -> Iterator[pa.Table]:
    """The chunks in the first one's schema, with dictionaries spelled out."""
    schema, rows = None, 0
    for chunk in chunks:
        if hasattr(chunk, "iloc"):
            table = pa.Table.from_pandas(chunk, preserve_index=False)
        else:
            table = pa.table(chunk)
        if schema is None:
            schema = pa.schema([(field.name, _plain(field.type)) for field in table.schema])
        try:
            table = table.cast(schema)
        except (ValueError, pa.ArrowNotImplementedError) as error:
            raise DataError(
                f"The columns from row {rows + 1} on differ from those before: {error}"
            ) from error
        rows += len(table)
        yield table


def _plain(kind: pa.DataType) -> pa.DataType:
    kind = kind.value_type if pa.types.is_dictionary(kind) else kind
    # A column with no values yet is taken for text, which any later value fits.
    return pa.string() if kind in (*_TEXT_TYPES, pa.null()) else kind


def _for_spreadsheets(table: pa.Table) -> pa.Table:
    columns = []
    for column in table.columns:
        if column.type == pa.string():
            column = _as_text(column)
        elif pa.types.is_floating(column.type):
            column = pc.if_else(pc.is_nan(column), None, column)
        columns.append(column)
    if len(columns) == 1:
        columns = [_never_blank(columns[0])]
    names = _as_text(pa.array(table.column_names, pa.string())).to_pylist()
    return pa.table(columns, names=names)


def _never_blank(column: Any) -> Any:
    """A lone empty cell would be a blank line, which readers skip."""
    if pa.types.is_floating(column.type):
        return column.fill_null(float("nan"))
    return column.cast(pa.string()).fill_null("")


def _as_text(cells: Any) -> Any:
    """An apostrophe in front keeps a spreadsheet from running a cell as a formula."""
    guarded = pc.replace_substring_regex(cells, r"^(\s*[-=+@]|[\t\r])", r"'\1", max_replacements=1)
    return pc.if_else(pc.match_substring_regex(cells, _NEGATIVE_NUMBER), cells, guarded)
