"""Noticing a spreadsheet's row of totals, which would pass for an observation."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable

import pyarrow as pa
import pyarrow.compute as pc

from fleetglm.data.sources.csv_cells import Cells
from fleetglm.errors import DataError

_LABEL = re.compile(r"\b(sub)?total|\b(sum|summe|gesamt|totaal|somme|suma)\b", re.IGNORECASE)


class Totals:
    """Sums one file's numeric columns as they pass."""

    def __init__(self, columns: Iterable[str]) -> None:
        self._sums = dict.fromkeys(columns, 0.0)
        self._last: dict[str, float | None] = {}
        self._rows = 0

    def add(self, table: pa.Table) -> None:
        self._rows += len(table)
        for name in self._sums:
            self._sums[name] += pc.sum(table[name].cast("float64", safe=False), min_count=0).as_py()
            self._last[name] = table[name][-1].as_py()

    def check(self, cells: Cells) -> None:
        """Refuse a last row that both adds up and is labelled as a total."""
        summed = [
            name
            for name, last in self._last.items()
            # Totals are often of values that were then rounded for display.
            if last and math.isclose(self._sums[name], 2 * last, rel_tol=1e-3)
        ]
        if not summed or self._rows < 3:
            return
        _, row = cells.record(self._rows - 1)
        if any(_LABEL.search(cell) for cell in row):
            raise DataError(
                f'{cells.locate(self._rows - 1)}: this is a row of totals (its "{summed[0]}" is '
                "the sum of the rows above), not an observation. Remove the line."
            )
