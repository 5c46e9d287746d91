"""Parsed chunks in a temporary file, so that text is parsed only once."""

from __future__ import annotations

import mmap
import pickle
import tempfile
import weakref
from collections.abc import Generator

from fleetglm.data.chunks.tables import Table
from fleetglm.errors import DataError


class Spill:
    """The file has no name: no one else can open it, and it goes even if the process is killed."""

    def __init__(self) -> None:
        try:
            self._file = tempfile.TemporaryFile(prefix="fleetglm-", buffering=0)  # noqa: SIM115
        except OSError as error:
            raise _no_room(error) from error
        weakref.finalize(self, self._file.close)
        self._extents: list[tuple[int, int]] = []

    def append(self, table: Table) -> None:
        start = self._file.tell()
        try:
            with open(self._file.fileno(), "wb", closefd=False) as stream:
                pickle.dump(table, stream, protocol=5)
        except OSError as error:
            raise _no_room(error) from error
        self._extents.append((start, self._file.tell()))

    def tables(self) -> Generator[Table, None, None]:
        # Mapping shares no file position, so threads and forked children may read at once.
        for start, end in self._extents:
            origin = start - start % mmap.ALLOCATIONGRANULARITY
            with (
                mmap.mmap(
                    self._file.fileno(), end - origin, access=mmap.ACCESS_READ, offset=origin
                ) as mapped,
                memoryview(mapped)[start - origin :] as stored,
            ):
                table = pickle.loads(stored)
            yield table


def _no_room(error: OSError) -> DataError:
    return DataError(
        f"Cannot write the parsed rows to a temporary file: {error.strerror}. Set TMPDIR to a "
        "folder with room, raise memory_budget, or convert the data to Parquet."
    )
