"""Predictions for data of any size, a chunk at a time, to memory or to a file."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from fleetglm.base.arguments import check_choice, check_flag
from fleetglm.base.arrays import Floats
from fleetglm.data.atomic import local_name, refuse_overwriting
from fleetglm.data.checks import describe_row
from fleetglm.data.chunks.places import naming_rows
from fleetglm.data.columns import library_of
from fleetglm.data.frames import as_table, unknown_column
from fleetglm.data.sources import Source, as_source, input_files
from fleetglm.data.sources.base import Reading, frame_length
from fleetglm.data.values import as_numeric
from fleetglm.design.matrix import named_columns
from fleetglm.errors import DataError
from fleetglm.families import Family
from fleetglm.prediction.scorer import Linear, Scorer
from fleetglm.prediction.status import Tally, statuses

if TYPE_CHECKING:
    import pandas as pd

Columns: TypeAlias = dict[str, Any]
Limits: TypeAlias = Callable[[Any, Linear, Floats], Columns]  # of a table, its rows and predictions


class Scored(NamedTuple):
    table: Any
    rows: Linear
    values: NDArray[Any]


def score(
    scorer: Scorer,
    data: Any,
    scale: str,
    limits: Limits | None = None,
    output: str | os.PathLike[str] | None = None,
    keep: str | Sequence[str] | None = None,
    status: bool = False,
) -> NDArray[Any] | pd.DataFrame | None:
    """Writes `output`, or gives an array of predictions, or a frame if there is more than those."""
    check_flag("status", status)
    listed = [] if keep is None else keep if isinstance(keep, Iterable) else [keep]
    kept = [keep] if isinstance(keep, str) else list(dict.fromkeys(map(str, listed)))
    chunks = scored(scorer, data, scale, kept, as_text=output is not None)
    if output is None and limits is None and keep is None and not status:
        values = [chunk.values for chunk in chunks]
        return np.concatenate(values) if values[1:] else values[0]
    index = None

    def columns_of(chunk: Scored) -> Columns:
        nonlocal index
        table, rows, values = chunk
        index = rows.labels if table is data else None
        found = {"prediction": values} if limits is None else limits(*chunk)
        own = by_outcome(scorer.spec.family, found)
        if status:
            own["status"] = statuses(rows.flags, len(values))
        for name in own.keys() & kept:
            raise DataError(
                f'Cannot keep the column "{name}": the output has its own of that name.'
            )
        given = dict(named_columns(table) or ()) if kept else {}
        for name in (name for name in kept if name not in given):
            raise DataError(f"{unknown_column(name, given)} It was given in keep.")
        return {name: given[name] for name in kept} | own

    if output is not None:
        _write(map(columns_of, chunks), local_name(output), data, identified=bool(kept))
        return None
    columns = list(map(columns_of, chunks))
    return as_frame(columns, index)


def by_outcome(family: Family, columns: Columns) -> Columns:
    return {x: y for name, own in columns.items() for x, y in family._as_columns(name, own).items()}


def as_frame(chunks: Sequence[Columns], index: Any) -> pd.DataFrame:
    import pandas as pd

    frames = [pd.DataFrame({x: _plain(y) for x, y in chunk.items()}) for chunk in chunks]
    frame = pd.concat(frames, ignore_index=True) if frames[1:] else frames[0]
    return frame if index is None else frame.set_axis(index.copy())


def scored(
    scorer: Scorer, data: Any, scale: str, keep: Sequence[str] = (), as_text: bool = False
) -> Iterator[Scored]:
    """Each chunk of the data, and after the last any warnings. A table is one chunk."""
    check_choice("scale", scale, scorer.spec.family._scales)
    tally, source = Tally(scorer.spec), None if isinstance(data, np.ndarray) else as_source(data)

    def of_table(table: Any, arrays: Mapping[str, Any]) -> Scored:
        rows = scorer.linear(table, arrays)
        values = scorer.predict(rows, scale)
        tally.add(rows.flags, values, rows.why_outside)
        return Scored(table, rows, values)

    if source is None:
        table = data if isinstance(data, np.ndarray) else as_table(data, scorer.columns)
        whole = of_table(table, {})
        yield whole
        tally.warn(partial(describe_row, index=whole.rows.labels))
        return
    arrays = {role: as_numeric(values, role) for role, values in scorer.arrays().items()}
    if (arrays or not keep) and not source.keeps_order():
        raise DataError(
            f"The rows of {source.label} may come in any order, so they cannot be matched by "
            'position. Name a column that identifies them, as in keep=["id"], and give any offset '
            "or exposure as a column."
        )
    for table in tables_for(scorer, source, keep, as_text):
        start, stop = tally.n_rows, tally.n_rows + frame_length(table)
        _check_lengths(arrays, stop, source, at_the_end=False)
        with naming_rows(partial(_located, source, start)):
            chunk = of_table(table, {role: values[start:stop] for role, values in arrays.items()})
        yield chunk
    _check_lengths(arrays, tally.n_rows, source, at_the_end=True)
    tally.warn(source.locate)


def tables_for(
    scorer: Scorer, source: Source, keep: Sequence[str] = (), as_text: bool = False
) -> Iterator[Any]:
    """A CSV column that is only kept is read `as_text`, or as numbers if that loses nothing."""
    used, spec = scorer.columns(source), scorer.spec
    responses = () if spec.family._outcomes else getattr(spec.schema, "response_columns", ())
    copied = set(keep) - {*used, *responses}
    reading = Reading(text=copied) if as_text else Reading(factors=copied)
    return source.chunks([*used, *keep], scorer.reading(source) | reading)


def _plain(column: Any) -> Any:
    """What pandas takes by position, with no loss."""
    if library_of(column) in ("polars", "pyarrow"):
        import pyarrow as pa

        table = pa.table({"": column})
        if pa.types.is_dictionary(kind := table[0].type):  # pyarrow 19 refuses unsigned codes
            signed = pa.dictionary(pa.int64(), kind.value_type, kind.ordered)
            table = table.cast(pa.schema({"": signed}))
        column = table.to_pandas(integer_object_nulls=True)[""]
    return column.reset_index(drop=True) if hasattr(column, "iloc") else column


def _write(chunks: Iterator[Columns], name: str, data: Any, identified: bool) -> None:
    from fleetglm.data.sources.files import PARQUET_SUFFIXES
    from fleetglm.data.sources.writer import write_chunks

    refuse_overwriting(name, input_files(data))
    is_text = not name.lower().endswith(PARQUET_SUFFIXES)
    write_chunks(_numbered(chunks) if is_text and not identified else chunks, name)


def _numbered(chunks: Iterator[Columns]) -> Iterator[Columns]:
    """A missing prediction alone would be an empty line, which readers skip."""
    start = 1
    for chunk in chunks:
        stop = start + frame_length(chunk)
        yield {"row": np.arange(start, stop), **chunk}
        start = stop


def _located(source: Source, start: int, row: int) -> str:
    return source.locate(start + row)


def _check_lengths(arrays: dict[str, Any], n_rows: int, source: Source, at_the_end: bool) -> None:
    for role, values in arrays.items():
        if len(values) < n_rows or (at_the_end and len(values) > n_rows):
            raise DataError(
                f"{role} has {len(values):,} values, but there are "
                f"{f'{n_rows:,}' if at_the_end else 'more'} rows in {source.label}. Give one "
                "value for each row."
            )
