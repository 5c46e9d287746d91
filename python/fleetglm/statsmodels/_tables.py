"""Tables of text, with the methods of statsmodels' `SimpleTable` and `Summary`."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterable, Sequence
from html import escape
from typing import Any

import pandas as pd

from fleetglm.report import formats
from fleetglm.statsmodels._estimates import Estimates

_NARROWEST = 78


class Cell(str):
    @property
    def data(self) -> str:
        """The text."""
        return str(self)


class _Printed:
    def as_text(self) -> str:
        raise NotImplementedError

    def as_html(self) -> str:
        raise NotImplementedError

    def __repr__(self) -> str:
        return self.as_text()

    def _repr_html_(self) -> str:
        # These classes stop notebooks from reading a name with dollar signs as mathematics.
        return f'<div class="tex2jax_ignore mathjax_ignore">\n{self.as_html()}\n</div>'


class Table(_Printed, list[list[Cell]]):
    """Rows of cells. The first is a heading, or else labels and values alternate along each."""

    def __init__(self, rows: Iterable[Iterable[Any]], has_heading: bool, title: str = "") -> None:
        super().__init__([list(map(Cell, row)) for row in rows])
        self.title, self._has_heading = title, has_heading

    @property
    def data(self) -> list[list[str]]:
        """The text of each cell."""
        return [list(map(str, row)) for row in self]

    def as_text(self) -> str:
        """Aligned, between rules."""
        return as_text([self])

    def as_html(self) -> str:
        """A table that `pandas.read_html` reads."""
        lines = ['<table class="simpletable">']
        lines += [f"<caption>{escape(self.title)}</caption>"] * bool(self.title)
        for i, row in enumerate(self):
            tags = ("th" if self._is_label(j) or i < self._has_heading else "td"
                    for j in range(len(row)))  # fmt: skip
            cells = (f"<{tag}>{escape(x)}</{tag}>" for tag, x in zip(tags, row, strict=True))
            lines.append(f"<tr>{''.join(cells)}</tr>")
        return "\n".join([*lines, "</table>"])

    def as_csv(self) -> str:
        """With quotes around a name that holds a comma."""
        text = io.StringIO()
        csv.writer(text, lineterminator="\n").writerows(
            [[self.title]] * bool(self.title) + self.data
        )
        return text.getvalue().rstrip("\n")

    def as_latex_tabular(self, center: bool = True) -> str:
        """It needs no package."""
        rows = [tuple(row) for row in self]
        blocks = [rows[:1], rows[1:]] if self._has_heading else [rows]
        text = formats.as_latex(formats.Grid("", blocks, ()))
        return f"\\begin{{center}}\n{text}\n\\end{{center}}" if center else text

    def _is_label(self, column: int) -> bool:
        return column == 0 if self._has_heading else column % 2 == 0

    def _lines(self, least: int) -> list[str]:
        """The gaps before the values take up the room to spare."""
        sizes = [
            max(map(len, column)) + 2 * (j > 0) for j, column in enumerate(zip(*self, strict=True))
        ]
        values = [j for j in range(len(sizes)) if not self._is_label(j)]
        for turn in range(least - sum(sizes)):
            sizes[values[turn % len(values)]] += 1
        lines = [
            "".join(
                ("  " * (j > 0) + cell).ljust(size) if self._is_label(j) else cell.rjust(size)
                for j, (cell, size) in enumerate(zip(row, sizes, strict=True))
            )
            for row in self
        ]
        return [lines[0], "-" * sum(sizes), *lines[1:]] if self._has_heading else lines


class Summary(_Printed):
    """`tables` holds the facts of the fit, and then the estimates."""

    def __init__(self, tables: list[Any], notes: Sequence[str] = ()) -> None:
        self.tables, self._notes = tables, list(notes)

    def add_extra_txt(self, etext: Sequence[str]) -> None:
        """Adds lines below the tables."""
        self._notes += etext

    def as_text(self) -> str:
        """What `print` shows."""
        return "\n".join([as_text(self._shown()), *self._notes])

    def as_html(self) -> str:
        """What a notebook shows."""
        notes = (f"<p>{escape(note)}</p>" for note in self._notes)
        return "\n".join([*(table.as_html() for table in self._shown()), *notes])

    def as_csv(self) -> str:
        """One table after the other."""
        notes = [Table([[note] for note in self._notes], False)] * bool(self._notes)
        return "\n".join(table.as_csv() for table in self._shown() + notes)

    def as_latex(self) -> str:
        """It needs no package."""
        tables = self._shown()
        title = [formats._latex(table.title) for table in tables if table.title]
        body = [table.as_latex_tabular(center=False) for table in tables]
        parts = "\n\n".join([*title, *body, *map(formats._latex, self._notes)])
        return f"\\begin{{center}}\n{parts}\n\\end{{center}}"

    def _shown(self) -> list[Table]:
        return self.tables


class FrameSummary(Summary):
    """Its `tables` are DataFrames, of which the second holds numbers."""

    def __init__(
        self, tables: list[pd.DataFrame], notes: Sequence[str], title: str, float_format: str
    ) -> None:
        super().__init__(tables, notes)
        self.title, self._float_format = title, float_format

    def add_text(self, string: str) -> None:
        """Adds a line below the tables."""
        self.add_extra_txt([string])

    def _shown(self) -> list[Table]:
        facts, *others = self.tables
        shown = [Table(facts.to_numpy(), False, self.title)]
        for frame in others:
            rows = [
                [
                    self._float_format % x if j and isinstance(x, float) else x
                    for j, x in enumerate(row)
                ]
                for row in frame.itertuples()
            ]
            shown.append(Table([["", *frame.columns], *rows], True))
        return shown


def as_text(tables: Sequence[Table]) -> str:
    width = max(len(table._lines(_NARROWEST)[0]) for table in tables)
    lines = []
    for table in tables:
        lines += [table.title.center(width)] * bool(table.title)
        lines += ["=" * width, *table._lines(width)]
    return "\n".join(line.rstrip() for line in [*lines, "=" * width])


def limit_names(alpha: float) -> tuple[str, str]:
    return f"[{alpha / 2:g}", f"{1 - alpha / 2:g}]"


def coefficient_table(
    estimates: Estimates, names: Sequence[Any], alpha: float, first: str = "coef", title: str = ""
) -> Table:
    values = estimates._columns(alpha)
    if len(names) != len(values):
        raise ValueError(f"xname has {len(names)} names, but needs {len(values)}.")
    heading = ["", first, "std err", *estimates._test_names(), *limit_names(alpha)]
    rows = [
        [name, _rounded(value, 4), _rounded(error), _rounded(z), f"{p:.3f}", *map(_rounded, limits)]
        for name, (value, error, z, p, *limits) in zip(names, values, strict=True)
    ]
    return Table([heading, *rows], True, title)


def _rounded(value: float, digits: int = 3) -> str:
    return f"{value:.{digits}{'f' if 1e-4 <= abs(value) < 1e4 else 'g'}}"
