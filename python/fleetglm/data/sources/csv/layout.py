"""Where a CSV file's table starts, and what separates its cells."""

from __future__ import annotations

import csv
import io
import re
from collections import Counter
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from fleetglm.data.frames import fold
from fleetglm.data.sources.csv.text import Text, as_bytes
from fleetglm.data.sources.options import Scan
from fleetglm.errors import DataError

BLANKS = " \t\r\n\f"
_SEPARATORS = "\t;|,"  # the later ones are likelier to occur inside cells
_NUMBER = re.compile(r"[-+]?\d[\d.,]*")
_HEAD_CHARACTERS = 1 << 20
_HEAD_LINES = 200


@dataclass(frozen=True)
class Layout:
    text: Text
    sep: str
    header: tuple[str, ...]
    header_end: int  # the number of lines before the first row

    def names(self, wanted: Collection[str]) -> tuple[str, ...]:
        """The header, with the spelling of `wanted` where only case or padding differs."""
        exact = set(wanted)
        loose = {fold(name): name for name in sorted(exact.difference(self.header))}
        return tuple(name if name in exact else loose.get(fold(name), name) for name in self.header)

    def count(self, wanted: Collection[str]) -> int:
        return len(set(wanted).intersection(self.names(wanted)))


def is_blank(cells: Sequence[str]) -> bool:
    return not "".join(cells).strip(BLANKS)


def find_layout(text: Text, options: Scan, wanted: Collection[str]) -> Layout:
    """The separator and the line that give most of the `wanted` names and the neatest table."""
    with text.lines() as stream:
        head = stream.read(_HEAD_CHARACTERS)
    lines = list(islice(io.StringIO(head, newline=""), _HEAD_LINES))
    for number, line in enumerate(lines, start=1):
        if "\0" in line:
            raise DataError(
                f"{text.name}, line {number}: there is a NUL byte, so this is not CSV text. "
                'If it is UTF-16 with no byte-order mark, pass encoding="utf-16-le".'
            )
    separators = "," if text.file.format == "Excel" else options.sep or _SEPARATORS
    if lines and (stated := re.match(r'"?sep=([ -~\t])', lines[0], re.IGNORECASE)):
        separators, lines[0] = options.sep or stated[1], "\n"
    candidates = [found for sep in separators if (found := _best_header(lines, sep, wanted))]
    if not candidates:
        raise DataError(f"{text.name} is empty: it has no header line.")
    merit, sep, cells, end = max(candidates, key=lambda candidate: candidate[0])
    # Spaces are inside the cells of many files, so they must do better than any other.
    spaced = _best_header(lines, " ", wanted) if separators == _SEPARATORS else None
    if spaced is not None and spaced[0][0] > merit[0] and spaced[0][1]:
        _, sep, cells, end = spaced
    return Layout(text, sep, tuple(as_bytes(cell).decode().strip() for cell in cells), end)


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
    folded = {fold(name) for name in wanted}
    filled = [sum(1 for cell in cells if cell.strip()) for cells, _ in rows]
    usual = Counter(reversed(filled)).most_common(1)[0][0]

    best, best_merit = 0, (-1, False)
    for index, (cells, _) in enumerate(rows):
        names = set(map(fold, cells))
        has_numbers = any(map(_NUMBER.fullmatch, names - folded))
        # Numbers under a likely header are data, even if a wanted name is among the row's cells.
        if has_numbers and best_merit[1] and len(folded & names) < 2:
            continue
        matches = len(folded & names)
        # A title fills fewer cells than a row. A header may leave an index column unnamed.
        is_short = index == 0 and _has_row_names(lines, sep, rows)
        is_full = filled[index] + (is_short or not cells[0].strip()) >= usual
        if (matches, is_full) > best_merit:
            best, best_merit = index, (matches, is_full)
        if best_merit == (len(folded), True):
            break
    cells, end = rows[best]
    if _has_row_names(lines, sep, rows[best:]):
        cells = ["", *cells]
    alike = 1 + sum(len(row) == len(cells) for row, _ in rows[best + 1 :])
    is_table = len(cells) > 1 and alike > 1 and 2 * alike > len(rows) - best
    # A lone column with no comma in it is read as any comma-separated file is.
    is_plain = sep == "," and all(len(row) == 1 for row, _ in rows)
    return (best_merit[0], is_table, len(cells) > 1, -end, is_plain), sep, cells, end


def _has_row_names(lines: Sequence[str], sep: str, rows: Sequence[tuple[list[str], int]]) -> bool:
    """R's write.table starts each row with a name of its own, for which the header has no cell."""
    (header, end), below = rows[0], [cells for cells, _ in rows[1:]]
    # The last line that was read may have been cut short.
    below = below[:-1] if len(below) > 2 and not lines[-1].endswith(("\n", "\r")) else below
    names = [cells[0] for cells in below]
    is_one_more = all(len(cells) == len(header) + 1 for cells in below)
    if not (is_one_more and len(set(names)) == len(names) and any(x[-1].strip() for x in below)):
        return False
    # Between commas, a decimal comma in every row would look the same.
    return sep != "," or lines[end].startswith('"') or names == list(map(str, range(len(names))))
