"""A file on any of pyarrow's filesystems: its format, its bytes, and whether it has changed."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import pyarrow as pa
from pyarrow import fs

from fleetglm.errors import DataError

PARQUET_SUFFIXES = (".parquet", ".pq", ".parq")
_BY_START = {b"PAR1\x15": "Parquet", b"<stata_dta>": "Stata", b"$FL2": "SPSS", b"$FL3": "SPSS"}
_BY_SUFFIX = {
    PARQUET_SUFFIXES: "Parquet",
    (".xlsx", ".xlsm", ".xls"): "Excel",
    (".dta",): "Stata",
    (".sav", ".zsav"): "SPSS",
    (".sas7bdat", ".xpt"): "SAS",
}


class File:
    """A regular file, as it was when it was first seen. `name` is for messages.

    `keys` are the values that its folders give all its rows, as in `year=2024`.
    """

    def __init__(
        self, filesystem: fs.FileSystem, path: str, name: str, keys: Mapping[str, Any] = {}
    ) -> None:
        self.filesystem, self.path, self.name, self.keys = filesystem, path, name, keys
        self.is_local = isinstance(filesystem, fs.LocalFileSystem)
        try:
            if self.is_local and os.path.exists(path) and not os.path.isfile(path):
                raise DataError(
                    f"{name} is not a regular file. A pipe can be read only once, and a fit "
                    "takes several passes: save the data to a file."
                )
            self._stamp = self._current_stamp()
            with filesystem.open_input_file(path) as stream:
                start = stream.read(16)
        except OSError as error:
            raise DataError(f"Cannot read {name}: {error.strerror or error}.") from error
        self.is_empty = not start
        found = [kind for magic, kind in _BY_START.items() if start.startswith(magic)]
        found += [kind for suffixes, kind in _BY_SUFFIX.items() if path.lower().endswith(suffixes)]
        self.format = [*found, "CSV"][0]

    def open(self) -> pa.NativeFile:
        """The file's bytes, decompressed if its suffix says so."""
        return self.filesystem.open_input_stream(self.path, compression="detect")

    def open_seekable(self) -> pa.NativeFile:
        return self.filesystem.open_input_file(self.path)

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Turn a failure to read into a DataError, and refuse a file that has changed."""
        self.check_unchanged()
        try:
            yield
        except DataError:
            self.check_unchanged()  # the likelier cause, if it has
            raise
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
            reason = error.strerror or error
            raise DataError(f"{self.name} can no longer be read: {reason}.") from error
        if not unchanged:
            raise DataError(
                f"{self.name} has changed since it was first read. "
                "Make the model again once nothing is writing to the file."
            )

    def _current_stamp(self) -> tuple[int, ...]:
        if not self.is_local:
            info = self.filesystem.get_file_info(self.path)
            return info.size, info.mtime_ns
        status = os.stat(self.path)
        # A copy can keep the time of modification, but not that of the last change.
        return status.st_size, status.st_mtime_ns, _change_time(self.path, status)


if sys.platform == "win32":
    import ctypes
    import msvcrt
    from ctypes import wintypes

    _FILE_BASIC_INFO = 0
    _file_information = ctypes.WinDLL("kernel32", use_last_error=True).GetFileInformationByHandleEx
    _file_information.argtypes = [wintypes.HANDLE, ctypes.c_int, wintypes.LPVOID, wintypes.DWORD]
    _file_information.restype = wintypes.BOOL

    def _change_time(path: str, status: os.stat_result) -> int:
        """On Windows `st_ctime` is the time of creation, so the system is asked."""
        info = (ctypes.c_int64 * 5)()
        with open(path, "rb", buffering=0) as file:
            handle = msvcrt.get_osfhandle(file.fileno())
            if not _file_information(handle, _FILE_BASIC_INFO, info, ctypes.sizeof(info)):
                raise ctypes.WinError(ctypes.get_last_error())
        _created, _accessed, _written, changed, _attributes = info
        return int(changed)

else:

    def _change_time(path: str, status: os.stat_result) -> int:
        return status.st_ctime_ns


def describe(files: Sequence[File]) -> str:
    return files[0].name if len(files) == 1 else f"the {len(files)} files from {files[0].name} on"
