"""Sources whose chunks come from the user's code: a function, a query or a Dask graph."""

from __future__ import annotations

import math
import re
import sys
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import chain
from typing import Any

from fleetglm import _core
from fleetglm.data.sources.base import Request, Source, require_columns
from fleetglm.errors import DataError

_KEEPS_ORDER = re.compile(
    r" *(\[|$|DF |\w+ SCAN|PROJECT|ESTIMATED|SELECT|WITH_COLUMNS|FILTER|FROM|SLICE|ROW.INDEX"
    r"|(END )?UNION|PLAN \d)"
)
_REORDERS = re.compile(r"maintain_order: false|\.(unique|shuffle|sample|value_counts|mode)\(")


class FunctionSource(Source):
    """A function that returns a new iterator of frames each time it is called."""

    runs_user_code = reuses_buffers = True

    def __init__(self, function: Callable[[], Any]) -> None:
        super().__init__("the data function")
        self._function = function
        self._names: tuple[str, ...] | None = None
        self._last_iterator: Iterator[Any] | None = None
        self._begun: Iterator[Any] | None = None

    def names(self, wanted: Collection[str] = ()) -> tuple[str, ...]:
        if self._names is None:
            frames = self._frames()
            first = next(frames, None)
            if first is None:
                raise DataError(f"There are no rows in {self.label}: it gave no frames.")
            self._names = _column_names(first) or ()
            # The first pass carries on from here, so that looking costs no extra call.
            self._begun = chain([first], frames)
        return self._names

    def _read(self, request: Request) -> Iterator[Any]:
        frames, self._begun = self._begun or self._frames(), None
        for number, frame in enumerate(frames, start=1):
            where = f"frame {number} of {self.label}"
            require_columns(request.columns, _column_names(frame) or (), where)
            yield from _slices(frame, request, where)

    def _frames(self) -> Iterator[Any]:
        with _failures_of(self.label):
            result = self._function()
            is_frame = _column_names(result) is not None
            if is_frame or isinstance(result, str) or not isinstance(result, Iterable):
                raise DataError(
                    f"The data function returned a {type(result).__name__}, not an iterator of "
                    "frames. If that is all the data, pass it in place of the function."
                )
            iterator = iter(result)
            if iterator is self._last_iterator:
                raise DataError(
                    "The data function returned the same iterator again, which can be read only "
                    "once. Create the iterator inside the function."
                )
            self._last_iterator = iterator
            for frame in iterator:
                if _column_names(frame) is None:
                    raise DataError(
                        f"The data function gave a {type(frame).__name__}, not a frame. Each item "
                        "must be a pandas, polars or Arrow frame, or a dict of columns."
                    )
                yield frame


class LazySource(Source):
    """A polars LazyFrame, run by polars' streaming engine on every pass."""

    runs_user_code = True

    def __init__(self, query: Any) -> None:
        super().__init__("the LazyFrame")
        self._query = query

    def names(self, wanted: Collection[str] = ()) -> tuple[str, ...]:
        with _failures_of(self.label):
            return tuple(self._query.collect_schema().names())

    def keeps_order(self) -> bool:
        """Only if every step of the plan is known to."""
        with _failures_of(self.label):
            plan = self._query.explain(optimized=False)
        return all(map(_KEEPS_ORDER.match, plan.splitlines())) and not _REORDERS.search(plan)

    def _read(self, request: Request) -> Iterator[Any]:
        import polars as pl

        names = self.names()
        require_columns(request.columns, names, self.label)
        if tuple(map(int, pl.__version__.split(".")[:2])) < (1, 37):
            raise DataError(
                "A LazyFrame needs polars 1.37 or later, as earlier ones can end a failed query in "
                "silence. Upgrade polars, or collect the frame."
            )
        with _failures_of(self.label):
            # By position, since polars takes some names for patterns.
            query = self._query.select(pl.nth([names.index(name) for name in request.columns]))
            yield from query.collect_batches(chunk_size=request.chunk_rows)


class DuckSource(Source):
    """A DuckDB relation, run on every pass."""

    runs_user_code = True

    def __init__(self, relation: Any) -> None:
        super().__init__("the DuckDB relation")
        self._relation = relation

    def names(self, wanted: Collection[str] = ()) -> tuple[str, ...]:
        return tuple(self._relation.columns)

    def keeps_order(self) -> bool:
        return False

    def _read(self, request: Request) -> Iterator[Any]:
        import pyarrow as pa

        require_columns(request.columns, self.names(), self.label)
        quoted = ", ".join('"' + name.replace('"', '""') + '"' for name in request.columns)
        with _failures_of(self.label):
            for batch in self._relation.project(quoted).to_arrow_reader(request.chunk_rows):
                # Only an ENUM comes as a dictionary, which is in its declared order.
                yield {
                    name: pa.DictionaryArray.from_arrays(x.indices, x.dictionary, ordered=True)
                    if pa.types.is_dictionary(x.type)
                    else x
                    for name, x in zip(request.columns, batch.columns, strict=True)
                }


def dataset_source(dataset: Any) -> Source:
    """Whole Parquet files are read as any are. Other fragments, and a filter, need its scanner."""
    import pyarrow.dataset as ds

    from fleetglm.data.sources.files import File
    from fleetglm.data.sources.parquet import FragmentSource

    def is_whole_file(part: Any) -> bool:
        is_parquet = isinstance(part, ds.ParquetFileFragment) and part.filesystem is not None
        return is_parquet and part.num_row_groups == part.metadata.num_row_groups

    with _failures_of("the Dataset"):
        try:
            parts = list(dataset.get_fragments())
        except ValueError:  # it has a filter
            parts = []
        if not (parts and all(map(is_whole_file, parts))):
            return _ScannedSource(dataset)
        keys = [ds.get_partition_keys(part.partition_expression) for part in parts]
    files = [File(x.filesystem, x.path, x.path, own) for x, own in zip(parts, keys, strict=True)]
    return FragmentSource(files, dataset.schema)


class _ScannedSource(Source):
    runs_user_code = True

    def __init__(self, dataset: Any) -> None:
        super().__init__("the Dataset")
        self._dataset = dataset

    def names(self, wanted: Collection[str] = ()) -> tuple[str, ...]:
        from fleetglm.data.sources.arrow_types import index_columns

        hidden = index_columns(self._dataset.schema).difference(wanted)
        return tuple(name for name in self._dataset.schema.names if name not in hidden)

    def _read(self, request: Request) -> Iterator[Any]:
        import pyarrow.dataset as ds

        from fleetglm.data.sources.arrow_types import Conformer

        schema, label = self._dataset.schema, self.label
        require_columns(request.columns, schema.names, label)
        conformers = {name: Conformer(name, {label: schema}) for name in request.columns}
        columns = {name: ds.field(name) for name in request.columns}
        with _failures_of(label):
            for batch in self._dataset.to_batches(columns, batch_size=request.chunk_rows):
                yield {x: conform(batch[x], schema, label) for x, conform in conformers.items()}


class DaskSource(Source):
    """A Dask DataFrame, computed a few partitions at a time by the default scheduler."""

    runs_user_code = True

    def __init__(self, frame: Any) -> None:
        super().__init__("the Dask DataFrame")
        self._frame = frame
        self._keys = {str(key): key for key in frame.columns}

    def names(self, wanted: Collection[str] = ()) -> tuple[str, ...]:
        return tuple(map(str, self._frame.columns))

    def client(self) -> Any:
        """The current distributed client, or None."""
        distributed = sys.modules.get("distributed")
        try:
            return distributed and distributed.get_client()
        except ValueError:
            return None

    def partitions(self, columns: Sequence[str]) -> list[Any]:
        require_columns(columns, self.names(), self.label)
        return list(self._frame[[self._keys[name] for name in columns]].to_delayed())

    def _read(self, request: Request) -> Iterator[Any]:
        dask: Any = sys.modules["dask"]
        with _failures_of(self.label):
            partitions, step = self.partitions(request.columns), _core.default_threads()
            for start in range(0, len(partitions), step):
                for frame in dask.compute(*partitions[start : start + step]):
                    yield from _slices(frame, request, self.label)


@contextmanager
def _failures_of(label: str) -> Iterator[None]:
    try:
        yield
    except (DataError, MemoryError):
        raise
    except Exception as error:
        raise DataError(f"Reading {label} failed: {type(error).__name__}: {error}") from error


def _column_names(frame: Any) -> tuple[str, ...] | None:
    """None for anything but a frame in memory."""
    if isinstance(frame, Mapping):
        return tuple(map(str, frame))
    if not hasattr(frame, "shape"):
        return None
    names = getattr(frame, "column_names" if _is_arrow(frame) else "columns", None)
    return None if names is None else tuple(map(str, names))


def _is_arrow(frame: Any) -> bool:
    return hasattr(type(frame), "column_names")


def _slices(frame: Any, request: Request, where: str) -> Iterator[Any]:
    columns = list(request.columns)
    if isinstance(frame, Mapping):
        frame = {str(key): values for key, values in frame.items()}
        lengths = {name: len(frame[name]) for name in columns}
        if len(set(lengths.values())) > 1:
            raise DataError(f"The columns in {where} differ in length: {lengths}.")
        for start, step in _even_cuts(lengths[columns[0]], request.chunk_rows):
            yield {name: _rows(frame[name], start, step) for name in columns}
        return
    if hasattr(frame, "iloc"):
        frame = frame.rename(columns=str)
    frame = frame.select(columns) if _is_arrow(frame) else frame[columns]
    for start, step in _even_cuts(len(frame), request.chunk_rows):
        yield _rows(frame, start, step)


def _even_cuts(n_rows: int, usual: int) -> Iterator[tuple[int, int]]:
    """The next frame is read during the work on this one's last slice, so that is no sliver."""
    step = max(1, math.ceil(n_rows / max(1, round(n_rows / usual))))
    return ((start, step) for start in range(0, n_rows, step))


def _rows(values: Any, start: int, count: int) -> Any:
    return getattr(values, "iloc", values)[start : start + count]
