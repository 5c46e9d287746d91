"""The layout of a summary, as text and as HTML."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from html import escape
from itertools import zip_longest

_NARROWEST = 78
_WIDEST_PROSE = 100
_WHOLE_PART = re.compile(r"[-+<]?\d+")
_LEFT = ' style="text-align: left"'


@dataclass(frozen=True, repr=False)
class Summary:
    """A report on a fit. Print it for text; a notebook shows it as HTML."""

    alerts: tuple[str, ...]
    title: str
    facts: tuple[tuple[tuple[str, str], ...], ...]  # columns of labelled values
    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]  # a row of one cell spans the table
    notes: tuple[str, ...]
    tables: tuple[tuple[tuple[str, ...], ...], ...] = ()  # more of them, each with its header first

    def __repr__(self) -> str:
        heading, *table = _table_lines(self.header, self.rows)
        more = [_table_lines(header, rows) for header, *rows in self.tables]
        facts = self._fact_lines()
        width = max(_NARROWEST, len(heading), *map(len, facts), *(len(lines[0]) for lines in more))
        prose = min(width, _WIDEST_PROSE)
        lines = [
            *_wrapped((f"WARNING: {alert}" for alert in self.alerts), prose),
            *_wrapped([self.title], prose),
            "=" * width,
            *facts,
            "-" * width,
            heading,
            *table,
            *(line for own in more for line in ("-" * width, *own)),
            "=" * width,
            *_wrapped(self.notes, prose),
        ]
        return "\n".join(line.rstrip() for line in lines)

    def _repr_html_(self) -> str:
        facts = "".join(
            "<tr>"
            + "".join(
                f"<th{_LEFT}>{escape(label)}</th><td{_LEFT}>{escape(value)}</td>"
                for label, value in line
            )
            + "</tr>"
            for line in zip_longest(*self.facts, fillvalue=("", ""))
        )
        parts = [
            # These classes stop notebooks from reading a name with dollar signs as mathematics.
            '<div class="tex2jax_ignore mathjax_ignore">',
            *(f"<p><strong>Warning: {escape(alert)}</strong></p>" for alert in self.alerts),
            f"<p><strong>{escape(self.title)}</strong></p>",
            f"<table>{facts}</table>",
            *(
                self._html_table(header, rows)
                for header, *rows in ((self.header, *self.rows), *self.tables)
            ),
            *(f"<p>{escape(note)}</p>" for note in self.notes),
            "</div>",
        ]
        return "\n".join(parts)

    def _html_table(self, header: tuple[str, ...], rows: Sequence[tuple[str, ...]]) -> str:
        cells = "".join(f"<th>{escape(cell)}</th>" for cell in header)
        body = "\n".join(map(self._html_row, rows))
        return f"<table><thead><tr>{cells}</tr></thead><tbody>\n{body}\n</tbody></table>"

    def _html_row(self, row: tuple[str, ...]) -> str:
        name, *cells = map(escape, row)
        if not cells:
            return f'<tr><td colspan="{len(self.header)}"{_LEFT}>{name}</td></tr>'
        return f"<tr><th{_LEFT}>{name}</th>{''.join(f'<td>{cell}</td>' for cell in cells)}</tr>"

    def _fact_lines(self) -> list[str]:
        columns = []
        for facts in self.facts:
            label_width = max(len(label) for label, _ in facts) + 2
            columns.append([f"{label + ':':<{label_width}}{value}" for label, value in facts])
        widths = [max(map(len, column)) for column in columns]
        return [
            "      ".join(map(str.ljust, line, widths))
            for line in zip_longest(*columns, fillvalue="")
        ]


def _table_lines(header: tuple[str, ...], rows: Sequence[tuple[str, ...]]) -> list[str]:
    full = [row for row in rows if len(row) > 1]
    name_width = max((len(row[0]) for row in full), default=0)
    columns = [[row[0].ljust(name_width) for row in (header, *full)]]
    for position, heading in enumerate(header[1:], start=1):
        cells = [heading, *_on_the_point([row[position] for row in full])]
        width = max(map(len, cells))
        columns.append([cell.rjust(width) for cell in cells])
    lines = map("  ".join, zip(*columns, strict=True))
    return [next(lines), *(next(lines) if len(row) > 1 else row[0] for row in rows)]


def _on_the_point(cells: Sequence[str]) -> list[str]:
    """Pads numbers on the right, so that set flush right their decimal points line up."""
    wholes = [_WHOLE_PART.match(cell) for cell in cells]
    tails = [len(whole.string) - whole.end() if whole else None for whole in wholes]
    longest = max((tail for tail in tails if tail is not None), default=0)
    return [
        cell if tail is None else cell + " " * (longest - tail)
        for cell, tail in zip(cells, tails, strict=True)
    ]


def _wrapped(paragraphs: Iterable[str], width: int) -> list[str]:
    wrapper = textwrap.TextWrapper(
        width, subsequent_indent="  ", break_long_words=False, break_on_hyphens=False
    )
    return [line for paragraph in paragraphs for line in wrapper.wrap(paragraph)]
