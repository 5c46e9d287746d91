"""Finding local files, telling their format, and noticing when they change."""

from __future__ import annotations

import glob
import os
import re
import stat
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import pyarrow as pa

from fleetglm.errors import DataError

PARQUET_SUFFIXES = (".parquet", ".pq", ".parq")
_COMPRESSIONS = {b"\x1f\x8b": "gzip", b"BZh9": "bz2", b"\x28\xb5\x2f\xfd": "zstd"}
_UNREADABLE = {
    b"PK\x03\x04": "an Excel workbook or a zip archive. Save the sheet as CSV, or unpack it",
    b"\xd0\xcf\x11\xe0": "an Excel workbook. Save the sheet as CSV",
    b"\xfd7zXZ": "compressed with xz. Unpack it, or use gzip",
    b"ARROW1": "an Arrow IPC file. Save it as Parquet, or pass polars.scan_ipc(path)",
}


class File:
    """A regular file, as it was when it was first seen."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.path = os.path.abspath(name)
        try:
            if not stat.S_ISREG(os.stat(self.path).st_mode):
                raise DataError(
                    f"{name} is not a regular file. A pipe can be read only once, and a fit "
                    "takes several passes: save the data to a file."
                )
            self._stamp = self._current_stamp()
            with open(self.path, "rb") as stream:
                start = stream.read(8)
        except OSError as error:
            raise DataError(f"Cannot read {name}: {error.strerror}.") from error
        if not start:
            raise DataError(f"{name} is empty.")
        for magic, what in _UNREADABLE.items():
            if start.startswith(magic):
                raise DataError(f"{name} is {what}.")
        self.is_parquet = start.startswith(b"PAR1\x15") or name.lower().endswith(PARQUET_SUFFIXES)
        self._compression = next((c for m, c in _COMPRESSIONS.items() if start.startswith(m)), None)

    def open(self) -> pa.NativeFile:
        """The file's bytes, decompressed."""
        return pa.input_stream(self.path, compression=self._compression)

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Turn a failure to read into a DataError, and refuse a file that has changed."""
        self.check_unchanged()
        try:
            yield
        except DataError:
            self.check_unchanged()  # the likelier cause, if it has
            raise
        except UnicodeError as error:
            raise DataError(
                f"{self.name} is not in the encoding expected ({error}). "
                "Name the right one with the encoding option."
            ) from error
        except (OSError, pa.ArrowInvalid, pa.ArrowNotImplementedError) as error:
            self.check_unchanged()
            raise DataError(
                f"Cannot read {self.name}, which may be truncated or corrupt: {error}"
            ) from error
        self.check_unchanged()

    def check_unchanged(self) -> None:
        try:
            unchanged = self._current_stamp() == self._stamp
        except OSError as error:
            raise DataError(f"{self.name} can no longer be read: {error.strerror}.") from error
        if not unchanged:
            raise DataError(
                f"{self.name} has changed since it was first read. "
                "Make the model again once nothing is writing to the file."
            )

    def _current_stamp(self) -> tuple[int, int, int]:
        status = os.stat(self.path)
        # A copy can keep the time of modification, but not that of the last change.
        return status.st_size, status.st_mtime_ns, status.st_ctime_ns


def find_files(patterns: Sequence[str]) -> list[File]:
    """The files that the patterns name, in the order given; each pattern's are sorted by name."""
    if not patterns:
        raise DataError("The list of files is empty.")
    names = [name for pattern in patterns for name in _expand(local_path(pattern))]
    return [File(name) for name in names]


def local_path(path: str) -> str:
    if re.match(r"[A-Za-z][A-Za-z0-9+]+://", path):
        raise DataError(f"{path} is a URL, and only local paths are supported.")
    return os.path.expanduser(path)


def describe(files: Sequence[File]) -> str:
    return files[0].name if len(files) == 1 else f"the {len(files)} files from {files[0].name} on"


def _expand(pattern: str) -> list[str]:
    if os.path.isdir(pattern):
        return _parquet_files_under(pattern)
    if os.path.exists(pattern):  # a real name may hold [ or *
        return [pattern]
    names = sorted(name for name in glob.glob(pattern, recursive=True) if not os.path.isdir(name))
    if not names:
        raise DataError(f'No file matches "{pattern}" (the working directory is {os.getcwd()}).')
    return names


def _parquet_files_under(directory: str) -> list[str]:
    names = sorted(
        str(path)
        for path in Path(directory).rglob("*")
        if path.suffix.lower() in PARQUET_SUFFIXES
        and not path.is_dir()
        # Spark and Hive keep unfinished work and bookkeeping under such names.
        and not any(part.startswith((".", "_")) for part in path.relative_to(directory).parts)
    )
    if not names:
        example = os.path.join(directory, "*.csv")
        raise DataError(
            f"{directory} is a directory with no Parquet files. "
            f'Name a file, or give a glob such as "{example}".'
        )
    return names
