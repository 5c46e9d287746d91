"""Columns as numbers or as labels, and the checks that go with each."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from fleetglm import _core
from fleetglm.base.messages import row_at, show
from fleetglm.data.columns import CORE_DTYPES, Column, Labels, Level, read_column, recode
from fleetglm.errors import DataError

RowNamer: TypeAlias = Callable[[int], str]

# Numbers as people write them: 1.5e3, "2,021", "1 234,5", "$12", "(40)", "7%".
_WRITTEN_NUMBER = re.compile(
    r"[-+\u2212(]?[$€£¥]? ?[-+]?[.,]?\d[\d,.'\u00a0\u202f ]*(?:[eE][-+]?\d+)?[%€$£)]?"
)
_PLAIN_NUMBER = re.compile(r"[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?")
_MANY_NUMBERS = 10
_SAMPLED_CODES = 4096
_WORTH_THREADS = 1 << 18  # values


def as_numeric(values: Any, name: str) -> NDArray[Any]:
    """A vector that the core can read, with NaN for missing values. Copies only if it must."""
    if (
        type(values) is np.ndarray
        and values.ndim == 1
        and values.dtype in CORE_DTYPES
        and values.flags.aligned
    ):
        return values
    return to_numbers(read_column(values, name), name)


def as_labels(values: Any, name: str) -> tuple[NDArray[Any], tuple[Level, ...]] | None:
    """Codes (-1 for missing) and the levels that occur, in order. None for numbers or bools."""
    column = read_column(values, name)
    if not isinstance(column, Labels) or column.kind in ("bool", "number"):
        return None
    if column.kind == "date":
        raise dates_error(name)
    used = used_codes(column.codes[column.codes >= 0], len(column.levels)).tolist()
    if column.kind == "text":
        NumbersInText.of(column).check(name, [column.levels[code] for code in used])
    if column.kind != "declared":
        used.sort(key=column.levels.__getitem__)
    ranks = np.full(len(column.levels), -1)
    ranks[used] = np.arange(len(used))
    return recode(column.codes, ranks), tuple(column.levels[code] for code in used)


def to_numbers(column: Column, name: str, where: RowNamer = row_at) -> NDArray[Any]:
    if not isinstance(column, Labels):
        return column
    is_text = [isinstance(level, str) and column.kind != "number" for level in column.levels]
    if np.array([*is_text, False])[column.codes].any():
        if column.kind == "date":
            raise dates_error(name)
        raise DataError(
            f'"{name}" must be numeric, but holds the text {_least_numeric(column, where)[1]}. '
            "Convert the column to numbers, and mark what is not a number as missing."
        )
    numbers = [np.nan if text else float(x) for x, text in zip(column.levels, is_text, strict=True)]
    values: NDArray[Any] = np.array([*numbers, np.nan], np.float64)[column.codes]
    return values


def dates_error(name: str) -> DataError:
    return DataError(
        f'"{name}" holds dates or times. Convert them to a number, such as the days since a '
        f"start, or write C({name}) in a formula for one level each."
    )


def all_finite(values: NDArray[Any]) -> bool:
    """One read, and no temporary array unless the sum overflows."""
    if values.dtype.kind != "f":
        return True
    if values.dtype == np.float64 and values.flags.c_contiguous and values.flags.aligned:
        return _core.sum_is_finite(values) or bool(np.isfinite(values).all())
    if values.size >= _WORTH_THREADS and values.dtype in CORE_DTYPES and values.flags.aligned:
        low, high, n_missing, _ = _core.scan(values)
        return not n_missing and -math.inf < low and high < math.inf
    with np.errstate(all="ignore"):
        return math.isfinite(np.add.reduce(values, axis=None)) or bool(np.isfinite(values).all())


def used_codes(codes: NDArray[Any], n_levels: int) -> NDArray[np.intp]:
    """The distinct codes, in order. None may be negative."""
    step = max(1, len(codes) // max(_SAMPLED_CODES, 8 * n_levels))
    seen = np.zeros(n_levels, bool)
    seen[codes[::step]] = True
    if step > 1:
        # A sample finds most levels, and a vectorised search for one is far quicker than a tally.
        rare = np.flatnonzero(~seen).tolist()
        if len(rare) * codes.itemsize <= 48:
            for code in rare:
                seen[code] = (codes == code).any()
        else:
            seen[codes] = True
    return seen.nonzero()[0]


class NumbersInText(NamedTuple):
    """How much of a text column reads as numbers. Adds up over chunks."""

    numeric_rows: float = 0.0
    rows: float = 0.0
    # How far from a plain number the worst value is (0 to 2), and that value with its row.
    example: tuple[int, str] = (-1, "")

    @classmethod
    def of(
        cls, column: Labels, where: RowNamer = row_at, frequencies: NDArray[Any] | None = None
    ) -> NumbersInText:
        present = column.codes >= 0
        weights = None if frequencies is None else frequencies[present]
        rows = float(np.count_nonzero(present) if weights is None else weights.sum())
        numeric = np.array([_reads_as_number(level) for level in column.levels], bool)
        if not rows:
            return cls()
        if not numeric.any():
            first = int(present.argmax())
            return cls(0.0, rows, (2, _value_and_row(column, first, where)))
        counts = np.bincount(column.codes[present], weights, len(numeric))
        return cls(float(counts[numeric].sum()), rows, _least_numeric(column, where))

    def merge(self, later: NumbersInText) -> NumbersInText:
        example = later.example if later.example[0] > self.example[0] else self.example
        return NumbersInText(
            self.numeric_rows + later.numeric_rows, self.rows + later.rows, example
        )

    def check(self, name: str, levels: Sequence[Level]) -> None:
        """Refuse text in which most rows, or most of many distinct values, are numbers."""
        if not self.numeric_rows:
            return
        if 2 * self.numeric_rows <= self.rows:
            distinct = sum(map(_reads_as_number, levels))
            if distinct < _MANY_NUMBERS or 2 * distinct <= len(levels):
                return
        raise DataError(
            f'"{name}" is mostly numbers, but is stored as text: it holds {self.example[1]}. '
            "Convert it to numbers (when reading a file, see the options thousands=, decimal= "
            f"and na_values=). If the values are labels, write C({name}) in the formula or make "
            "the column categorical."
        )


def _reads_as_number(level: Level) -> bool:
    return _WRITTEN_NUMBER.fullmatch(str(level).strip()) is not None


def _least_numeric(column: Labels, where: RowNamer) -> tuple[int, str]:
    def oddness(level: Level) -> int:
        if not isinstance(level, str):
            return -1
        return 0 if _PLAIN_NUMBER.fullmatch(level.strip()) else 1 if _reads_as_number(level) else 2

    by_row = np.array([*map(oddness, column.levels), -1], np.int8)[column.codes]
    row = int(by_row.argmax())
    return int(by_row[row]), _value_and_row(column, row, where)


def _value_and_row(column: Labels, row: int, where: RowNamer) -> str:
    return f"{show(column.levels[column.codes[row]])} in {where(row)}"
