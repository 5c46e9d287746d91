"""A grid of cells as text, HTML, Markdown and LaTeX. What a user wrote stays text in each."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Sequence
from html import escape
from typing import NamedTuple, TypeAlias

Row: TypeAlias = tuple[str, ...]

_BREAKS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]+")
_MARKDOWN = re.compile(r"[\\`*_\[\]|~$#^@]|^[-+=]|(?<=\d)[.)](?= )")
_LATEX = str.maketrans(
    {sign: f"\\{sign}" for sign in "#$%&_{}"}
    # After the end of a row, LaTeX would take these for its options.
    | {sign: f"{{{sign}}}" for sign in "[]*"}
    | {
        "\\": r"\textbackslash{}",
        "~": r"\textasciitilde{}",
        "^": r"\textasciicircum{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        '"': r"\texttt{\char34}",
        "'": r"\textquotesingle{}",
        "`": r"\textasciigrave{}",
    }
)


class Number(str):
    """A cell that we computed. Its text is its `digits` and then its `mark`."""

    digits: str
    mark: str

    def __new__(cls, digits: str, mark: str = "") -> Number:
        cell = super().__new__(cls, digits + mark)
        cell.digits, cell.mark = digits, mark
        return cell


class Grid(NamedTuple):
    """Rules part the `blocks`, of which the first is the heading. A row begins with its label."""

    title: str
    blocks: Sequence[Sequence[Row]]
    notes: tuple[str, ...]

    def written(self, write: Callable[[str], str]) -> list[list[list[str]]]:
        return [[list(map(write, row)) for row in block] for block in self.blocks if block]


def as_text(grid: Grid) -> str:
    blocks = [_aligned(block) for block in grid.blocks if block]
    widths = _widths([row for block in blocks for row in block])
    rule = sum(widths) + 2 * (len(widths) - 1)
    lines = [*[_one_line(grid.title)] * bool(grid.title), "=" * rule]
    for block in blocks:
        for label, *cells in block:
            centred = (_padded(x, width, 0.5) for x, width in zip(cells, widths[1:], strict=True))
            lines.append("  ".join([_padded(label, widths[0]), *centred]).rstrip())
        lines.append("-" * rule)
    return "\n".join([*lines[:-1], "=" * rule, *map(_one_line, grid.notes)])


def as_html(grid: Grid) -> str:
    def line(row: Sequence[str], tag: str) -> str:
        cells = "".join(f'<{tag} style="text-align: center">{cell}</{tag}>' for cell in row[1:])
        return f'<tr><th style="text-align: left">{row[0]}</th>{cells}</tr>'

    head, *bodies = grid.written(_html)
    # These classes stop notebooks from reading a name with dollar signs as mathematics.
    lines = ['<div class="tex2jax_ignore mathjax_ignore">', "<table>"]
    lines += [f"<caption>{_html(grid.title)}</caption>"] * bool(grid.title)
    lines += ["<thead>", *(line(row, "th") for row in head), "</thead>"]
    for block in bodies:
        lines += ['<tbody style="border-top: 1px solid">', *(line(x, "td") for x in block)]
        lines.append("</tbody>")
    return "\n".join([*lines, "</table>", *(f"<p>{_html(x)}</p>" for x in grid.notes), "</div>"])


def as_markdown(grid: Grid) -> str:
    rows = [row for block in grid.written(_markdown) for row in block]
    widths = [max(width, 3) for width in _widths(rows)]
    rows.insert(1, [":" + "-" * (widths[0] - 1), *(f":{'-' * (x - 2)}:" for x in widths[1:])])
    table = "\n".join(f"| {' | '.join(map(_padded, row, widths))} |" for row in rows)
    return "\n\n".join(
        [*[_markdown(grid.title)] * bool(grid.title), table, *map(_markdown, grid.notes)]
    )


def as_latex(grid: Grid) -> str:
    lines = [rf"\begin{{tabular}}{{l{'c' * (len(grid.blocks[0][0]) - 1)}}}", r"\hline"]
    for block in grid.written(_latex):
        lines += [*(" & ".join(row) + r" \\" for row in block), r"\hline"]
    span = len(grid.blocks[0][0])
    lines += [rf"\multicolumn{{{span}}}{{l}}{{\footnotesize {_latex(x)}}} \\" for x in grid.notes]
    lines.append(r"\end{tabular}")
    if grid.title:
        caption = rf"\caption{{{_latex(grid.title)}}}"
        lines = [r"\begin{table}", r"\centering", caption, *lines, r"\end{table}"]
    return "\n".join(lines)


def _one_line(text: str) -> str:
    return _BREAKS.sub(" ", text)


def _html(cell: str) -> str:
    return escape(_one_line(cell))


def _markdown(cell: str) -> str:
    if isinstance(cell, Number):
        return cell.digits + _markdown(cell.mark)
    return escape(_MARKDOWN.sub(r"\\\g<0>", _one_line(cell).strip()), quote=False)


def _latex(cell: str) -> str:
    if isinstance(cell, Number):
        digits = cell.digits.translate(_LATEX).replace("-", "$-$")
        return digits + (rf"\textsuperscript{{{_latex(cell.mark)}}}" if cell.mark else "")
    return re.sub(r"([-,])(?=\1)", r"\1{}", _one_line(cell).translate(_LATEX))


def _aligned(block: Sequence[Row]) -> list[list[str]]:
    """Pads each column's numbers alike, so that centred their decimal points line up."""
    columns = []
    for column in zip(*block, strict=True):
        points = {x: _point(x.digits) for x in column if isinstance(x, Number)}
        points = {x: point for x, point in points.items() if not x.startswith("[")}
        left = max(points.values(), default=0)
        right = max((_width(x) - point for x, point in points.items()), default=0)
        padded = {x: _padded(" " * (left - point) + x, left + right) for x, point in points.items()}
        columns.append([_one_line(padded.get(x, x)) for x in column])
    return [list(row) for row in zip(*columns, strict=True)]


def _point(digits: str) -> int:
    return digits.index(".") if "." in digits else len(digits.rstrip(")"))


def _width(text: str) -> int:
    """On a terminal, where some characters take two cells and accents take none."""
    shown = (sign for sign in text if not unicodedata.combining(sign))
    return sum(1 + (unicodedata.east_asian_width(sign) in "WF") for sign in shown)


def _widths(rows: Sequence[Sequence[str]]) -> list[int]:
    return [max(map(_width, column)) for column in zip(*rows, strict=True)]


def _padded(text: str, width: int, share_before: float = 0.0) -> str:
    room = width - _width(text)
    before = int(room * share_before)
    return " " * before + text + " " * (room - before)
