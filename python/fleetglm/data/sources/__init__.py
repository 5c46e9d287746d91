"""Data that is read in chunks: files, lazy frames and functions that return frames."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator

from fleetglm.data.sources.base import Restart, Source
from fleetglm.data.sources.options import Scan, scan
from fleetglm.errors import DataError

__all__ = ["Restart", "Scan", "Source", "as_source", "scan"]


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


def _is_instance(data: object, module: str, name: str) -> bool:
    # A library that is not loaded cannot have made the object.
    return isinstance(data, getattr(sys.modules.get(module), name, ()))


def _file_source(options: Scan) -> Source:
    from fleetglm.data.sources.files import find_files

    files = find_files(options.paths)
    parquet = [file for file in files if file.is_parquet]
    if not parquet:
        from fleetglm.data.sources.csv_source import CsvSource

        return CsvSource(files, options)
    if len(parquet) < len(files):
        other = next(file for file in files if not file.is_parquet)
        raise DataError(
            f"{parquet[0].name} is a Parquet file and {other.name} is not. "
            "Give files of one format."
        )
    if options != Scan(options.paths):
        raise DataError(
            f"{parquet[0].name} is a Parquet file, and sep, decimal, thousands, encoding and "
            "na_values apply only to CSV. Leave them out."
        )
    from fleetglm.data.sources.parquet import ParquetSource

    return ParquetSource(files)
