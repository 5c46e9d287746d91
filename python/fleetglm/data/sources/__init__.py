"""Data that is read in chunks: files, queries and functions that return frames."""

from __future__ import annotations

import os
import sys
import warnings
from collections.abc import Iterator
from dataclasses import fields
from typing import Any

from fleetglm.data.sources.base import Restart, Source
from fleetglm.data.sources.options import Scan, scan
from fleetglm.errors import DataError

__all__ = ["Restart", "Scan", "Source", "as_source", "input_files", "scan"]


def as_source(data: object) -> Source | None:
    """The source that reads `data` in chunks, or None if `data` is held in memory."""
    if isinstance(data, Source):
        return data
    if isinstance(data, Scan):
        return _file_source(data)
    if isinstance(data, str | os.PathLike):
        return _file_source(scan(data))
    if isinstance(data, list | tuple) and all(isinstance(x, str | os.PathLike) for x in data):
        return _file_source(scan(data))
    if _is_instance(data, "polars", "LazyFrame"):
        from fleetglm.data.sources.frames import LazySource

        return LazySource(data)
    if _is_instance(data, "dask.dataframe", "DataFrame"):
        from fleetglm.data.sources.frames import DaskSource

        return DaskSource(data)
    if _is_instance(data, "duckdb", "DuckDBPyRelation"):
        from fleetglm.data.sources.frames import DuckSource

        return DuckSource(data)
    if _is_instance(data, "pyarrow.dataset", "Dataset"):
        from fleetglm.data.sources.frames import dataset_source

        return dataset_source(data)
    if isinstance(data, Iterator) or _is_instance(data, "pyarrow", "RecordBatchReader"):
        raise DataError(
            f"The data is a {type(data).__name__}, which can be read only once, and a fit takes "
            "several passes. Pass a path, or a function that returns a new iterator of frames "
            "each time it is called."
        )
    if callable(data):
        from fleetglm.data.sources.frames import FunctionSource

        return FunctionSource(data)
    return None


def input_files(data: Any) -> list[str]:
    """The local files that reading `data` would open."""
    from fleetglm.data.sources.finding import find_files

    paths = data if isinstance(data, list | tuple) else [data]
    if all(isinstance(path, str | os.PathLike) for path in paths):
        data = scan(paths)
    if not isinstance(data, Scan):
        return (
            list(data.files) if _is_instance(data, "pyarrow.dataset", "FileSystemDataset") else []
        )
    with warnings.catch_warnings(action="ignore"):  # reading gives them
        return [file.path for file in find_files(data.paths) if file.is_local]


def _is_instance(data: object, module: str, name: str) -> bool:
    # A library that is not loaded cannot have made the object.
    return isinstance(data, getattr(sys.modules.get(module), name, ()))


def _file_source(options: Scan) -> Source:
    from fleetglm.data.sources.finding import find_files

    files = find_files(options.paths)
    first = files[0]
    for other in files:
        if other.format != first.format:
            raise DataError(
                f"{first.name} is {first.format} and {other.name} is {other.format}. Give files of "
                "one format."
            )
    allowed = {"Parquet": (), "Stata": (), "SPSS": ("encoding",), "SAS": ("encoding",)}
    given = [x.name for x in fields(options)[1:] if getattr(options, x.name) != x.default]
    for name in set(given).difference(allowed.get(first.format, given)):
        raise DataError(
            f"{first.name} is a {first.format} file, and {name} applies only to CSV and Excel. "
            "Leave it out."
        )
    if first.format == "Parquet":
        from fleetglm.data.sources.parquet import ParquetSource

        return ParquetSource(files)
    if first.format in ("CSV", "Excel"):
        from fleetglm.data.sources.csv.source import CsvSource

        return CsvSource(files, options)
    from fleetglm.data.sources.whole_files import WholeSource

    return WholeSource(files, options)
