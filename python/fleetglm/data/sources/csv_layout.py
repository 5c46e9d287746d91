"""Where a CSV file's table starts, and what separates its cells."""

from __future__ import annotations

import codecs
import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from fleetglm.data.sources.files import File
from fleetglm.data.sources.options import Scan
from fleetglm.errors import DataError

BLANKS = " \t\r\n\f"
_SEPARATORS = "\t;|,"  # the later ones are likelier to occur inside cells
_NUMBER = re.compile(r"[-+]?\d[\d.,]*")
_HEAD_CHARACTERS = 1 << 20
_HEAD_LINES = 200
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}


@dataclass(frozen=True)
class Layout:
    encoding: str | None  # None: UTF-8, else Windows-1252
    sep: str
    header: tuple[str, ...]
    header_end: int  # the number of lines before the first row

    def names(self, wanted: Collection[str]) -> tuple[str, ...]:
        """The header, with the spelling of `wanted` where only case or padding differs."""
        exact = set(wanted)
        loose = {_fold(name): name for name in sorted(exact.difference(self.header))}
        return tuple(
            name if name in exact else loose.get(_fold(name), name) for name in self.header
        )

    def count(self, wanted: Collection[str]) -> int:
        return len(set(wanted).intersection(self.names(wanted)))


def is_transcoded(encoding: str | None) -> bool:
    """Whether a file must be decoded before it is split. Otherwise only its cells are."""
    text = bytes(range(256)).decode(encoding or "utf-8", "replace")
    return len(text) != 256 or text[:128] != bytes(range(128)).decode()


def decode(cell: bytes, encoding: str | None) -> str:
    try:
        return cell.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        if encoding:
            raise
        return cell.decode("cp1252")


def cell_encoding(encoding: str | None) -> str | None:
    """The encoding of the cells that are split from a file in `encoding`."""
    return "utf-8" if is_transcoded(encoding) else encoding


def open_text(file: File, encoding: str | None) -> io.TextIOWrapper:
    """Text that can be split into cells, whose bytes `as_bytes` gives."""
    if is_transcoded(encoding):
        return io.TextIOWrapper(file.open(), encoding, newline="")
    return io.TextIOWrapper(file.open(), "utf-8-sig", "surrogateescape", newline="")


def as_bytes(cell: str) -> bytes:
    return cell.encode("utf-8", "surrogateescape")


def is_blank(cells: Sequence[str]) -> bool:
    return not "".join(cells).strip(BLANKS)


def find_layout(file: File, options: Scan, wanted: Collection[str]) -> Layout:
    """The separator and the line that give most of the `wanted` names and the neatest table."""
    with file.open() as stream:
        start = stream.read(4)
    marked = (name for mark, name in _BYTE_ORDER_MARKS.items() if start.startswith(mark))
    encoding = next(marked, options.encoding)
    with open_text(file, encoding) as text:
        head = text.read(_HEAD_CHARACTERS)
    lines = list(islice(io.StringIO(head, newline=""), _HEAD_LINES))
    for number, line in enumerate(lines, start=1):
        if "\0" in line:
            raise DataError(
                f"{file.name}, line {number}: there is a NUL byte, so this is not CSV text. "
                'If it is UTF-16 with no byte-order mark, pass encoding="utf-16-le".'
            )
    separators = options.sep or _SEPARATORS
    if lines and (stated := re.match(r'"?sep=([ -~\t])', lines[0], re.IGNORECASE)):
        separators, lines[0] = options.sep or stated[1], "\n"
    inner = cell_encoding(encoding)
    lines = [decode(as_bytes(line), inner) for line in lines]
    candidates = [found for sep in separators if (found := _best_header(lines, sep, wanted))]
    if not candidates:
        raise DataError(f"{file.name} is empty: it has no header line.")
    _, sep, cells, end = max(candidates, key=lambda candidate: candidate[0])
    return Layout(encoding, sep, tuple(cell.strip() for cell in cells), end)


def _best_header(
    lines: Sequence[str], sep: str, wanted: Collection[str]
) -> tuple[tuple[int, ...], str, list[str], int] | None:
    """The likeliest header if `sep` separates: its merit, `sep`, its cells and its last line."""
    reader = csv.reader(lines, delimiter=sep, skipinitialspace=True)
    rows: list[tuple[list[str], int]] = []
    with suppress(csv.Error):  # a wrong separator can leave a quote open
        rows.extend((cells, reader.line_num) for cells in reader if not is_blank(cells))
    if not rows:
        return None
    folded = {_fold(name) for name in wanted}
    filled = [sum(1 for cell in cells if cell.strip()) for cells, _ in rows]
    usual = Counter(reversed(filled)).most_common(1)[0][0]

    best, best_merit = 0, (-1, False)
    for index, (cells, _) in enumerate(rows):
        names = set(map(_fold, cells))
        has_numbers = any(map(_NUMBER.fullmatch, names - folded))
        # Numbers under a likely header are data, even if a wanted name is among the row's cells.
        if has_numbers and best_merit[1] and len(folded & names) < 2:
            continue
        matches = len(folded & names)
        # A title fills fewer cells than a row. A header may leave an index column unnamed.
        is_full = filled[index] + (not cells[0].strip()) >= usual
        if (matches, is_full) > best_merit:
            best, best_merit = index, (matches, is_full)
        if best_merit == (len(folded), True):
            break
    cells, end = rows[best]
    alike = sum(len(row) == len(cells) for row, _ in rows[best:])
    is_table = len(cells) > 1 and alike > 1 and 2 * alike > len(rows) - best
    # A lone column with no comma in it is read as any comma-separated file is.
    is_plain = sep == "," and all(len(row) == 1 for row, _ in rows)
    return (best_merit[0], is_table, len(cells) > 1, -end, is_plain), sep, cells, end


def _fold(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).casefold().split())
