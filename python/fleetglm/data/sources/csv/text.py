"""A file's text as UTF-8, which is all that the readers of CSV know."""

from __future__ import annotations

import codecs
import io
import shutil
import tempfile
import weakref
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Any

import pyarrow as pa

from fleetglm.data.sources.files import File
from fleetglm.data.sources.options import Scan
from fleetglm.errors import DataError

_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_NOT_TEXT = {
    (b"\x1f\x8b", b"BZh", b"\x28\xb5\x2f\xfd"): "compressed. End its name in .gz, .bz2 or .zst",
    (b"PK\x03\x04", b"\xd0\xcf\x11\xe0"): (
        "an Excel workbook or an archive. End its name in .xlsx or .xls, or unpack it"
    ),
    (b"\xfd7zXZ",): "compressed with xz. Unpack it, or use gzip",
    (b"ARROW1",): 'an Arrow IPC file. Pass pyarrow.dataset.dataset(path, format="ipc")',
}


class Text:
    """A file in another encoding, or a sheet with the `wanted` columns, is copied once."""

    def __init__(self, file: File, options: Scan, wanted: Collection[str]) -> None:
        self.file, self.name = file, file.name
        self._sheet, self._wanted = options.sheet, wanted
        self._copy: Any = None
        self._encoding = "utf-8"
        if file.format == "CSV":
            with file.reading(), file.open() as stream:
                start = stream.read(8)
            for starts, what in _NOT_TEXT.items():
                if start.startswith(starts):
                    raise DataError(f"{file.name} is {what}.")
            marked = (name for mark, name in _BYTE_ORDER_MARKS.items() if start.startswith(mark))
            self._encoding = codecs.lookup(next(marked, options.encoding or "utf-8")).name

    def __getstate__(self) -> dict[str, Any]:
        return {**self.__dict__, "_copy": None}

    def open(self) -> pa.NativeFile:
        if self.file.format == "CSV" and self._encoding in ("utf-8", "utf-8-sig"):
            return self.file.open()
        if self._copy is None:
            self._copy = self._converted()
        return pa.OSFile(self._copy.name)

    def lines(self) -> io.TextIOWrapper:
        """Bytes that are not UTF-8 come back from `as_bytes`, and matter only in a cell in use."""
        return io.TextIOWrapper(self.open(), "utf-8-sig", "surrogateescape", newline="")

    @contextmanager
    def reading(self) -> Iterator[None]:
        with self.file.reading():
            try:
                yield
            except UnicodeError as error:
                with io.TextIOWrapper(self.file.open(), self._encoding, "replace") as lines:
                    found = (k for k, line in enumerate(lines, start=1) if "\ufffd" in line)
                    raise DataError(
                        f"{self.name}, line {next(found, 1)}: this is not {self._encoding} text. "
                        'Pass its encoding to scan: encoding="cp1252" is that of Excel in western '
                        "Europe and the Americas."
                    ) from error

    def _converted(self) -> Any:
        # Arrow's own conversion runs Python on a thread of its own, which can hang the exit.
        copy = tempfile.NamedTemporaryFile("w", encoding="utf-8", newline="", prefix="fleetglm-")  # noqa: SIM115
        weakref.finalize(self, copy.close)
        if self.file.format == "Excel":
            from fleetglm.data.sources.csv.sheets import sheet_as_csv

            copy.write(sheet_as_csv(self.file, self._sheet, self._wanted))
        else:
            with io.TextIOWrapper(self.file.open(), self._encoding, newline="") as text:
                shutil.copyfileobj(text, copy)
        copy.flush()
        return copy


def as_bytes(cell: str) -> bytes:
    return cell.encode("utf-8", "surrogateescape")
