"""Noticing a spreadsheet's rows of totals, which would pass for observations."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from fleetglm.data.sources.csv.cells import Cells
from fleetglm.errors import DataError

_LABEL = r"(?i)\b(sub)?total|\b(sum|summe|gesamt|totaal|somme|suma)\b"
_ENDS = 10  # rows at either end of a file


class Totals:
    """Sums one file's numeric columns as they pass. `head` is its first rows, with every cell."""

    def __init__(self, columns: Iterable[str], cells: Cells, head: pa.RecordBatch | None) -> None:
        self._cells, self._head = cells, head
        self._sums = dict.fromkeys(columns, 0.0)
        # A total is the largest value, unless signs are mixed; and then it is near an end.
        self._largest = dict.fromkeys(self._sums, (-np.inf, 0))
        self._first: dict[str, list[tuple[float, int]]] = {}
        self._last: dict[str, list[tuple[float, int]]] = {name: [] for name in self._sums}
        self._rows = 0

    def add(self, columns: dict[str, pa.Array]) -> None:
        for name in self._sums:
            values = columns[name].cast(pa.float64(), safe=False).fill_null(0).to_numpy()
            self._sums[name] += values.sum()
            top, rows = int(values.argmax()), range(self._rows, self._rows + len(values))
            self._largest[name] = max(self._largest[name], (values[top], rows[top]))
            last = zip(values[-_ENDS:], rows[-_ENDS:], strict=True)
            self._last[name] = [*self._last[name], *last][-_ENDS:]
            if not self._rows:
                self._first[name] = list(zip(values[:_ENDS], rows, strict=False))
                self._check_subtotals(name, values)
        self._rows += len(next(iter(columns.values())))

    def check(self) -> None:
        """Refuse a row that is labelled as a total, and is the sum of the others."""
        for name, total in self._sums.items() if self._rows >= 3 else ():
            for value, row in {self._largest[name], *self._first[name], *self._last[name]}:
                is_sum = value and _is_close(total, 2 * value)
                if is_sum and any(re.search(_LABEL, x) for x in self._cells.record(row)[1]):
                    raise self._refusal(name, row)

    def _check_subtotals(self, name: str, values: Any) -> None:
        """Among the first rows, every one so labelled must be the sum of those beside it."""
        if self._head is None:
            return
        labelled = (pc.match_substring_regex(cells, _LABEL) for cells in self._head.columns)
        rows = np.flatnonzero(np.any([np.asarray(x)[: len(values)] for x in labelled], axis=0))
        sums = np.append(0, np.cumsum(values))
        above = np.column_stack([np.append(0, rows + 1)[:-1], rows])
        below = np.column_stack([rows[:-1] + 1, rows[1:]])
        for runs in (above, below):
            own, sizes = values[rows[: len(runs)]], runs[:, 1] - runs[:, 0]
            is_sum = _is_close(sums[runs[:, 1]] - sums[runs[:, 0]], own)
            if np.count_nonzero((sizes > 1) & (own != 0)) >= 2 and is_sum[sizes > 0].all():
                raise self._refusal(name, int(rows[np.argmax(sizes > 1)]))

    def _refusal(self, name: str, row: int) -> DataError:
        return DataError(
            f'{self._cells.locate(row)}: this is a row of totals (its "{name}" is the sum of '
            "other rows), not an observation. Remove such lines."
        )


def _is_close(first: Any, second: Any) -> Any:
    """Totals are often of values that were then rounded for display."""
    return np.isclose(first, second, rtol=1e-3, atol=0)
