"""What a CSV column holds, judged from the cells seen so far."""

from __future__ import annotations

from collections.abc import Callable, Collection
from typing import Literal

import pyarrow as pa
import pyarrow.compute as pc

from fleetglm.data.sources.csv.dates import Dates
from fleetglm.data.sources.csv.numbers import Numbers

Kind = Literal["empty", "integer", "number", "bool", "date", "code", "text"]

MISSING = ("", "NA", "N/A", "n/a", "#N/A", "#NA", "<NA>", "NaN", "nan", "-nan", "NULL", "null")
# Among numbers these can mean nothing else. Among text, "None" is often a level.
MISSING_NUMBER = ("None", "none", "na", "Na", "N/a", "n.a.", "N.A.", "Null", "\\N", ".")
_NOT_NUMBERS = pa.array([*MISSING, *MISSING_NUMBER])

# So many distinct numbers beside so few distinct words are measurements, however often the words.
_MANY_NUMBERS = 10
_FEW_WORDS = 3


def tidy(cells: pa.Array, missing: pa.Array) -> pa.Array:
    """Bytes as trimmed text, with null for the `missing` spellings."""
    try:
        text = cells.cast(pa.string())
    except pa.ArrowInvalid as error:
        raise UnicodeError from error
    if pc.match_substring(text, ' "').true_count:  # Arrow leaves the quotes on a padded cell
        text = pc.replace_substring_regex(text, r'^ +"(.*)" *$', r"\1")
    return without(pc.utf8_trim_whitespace(text), missing)


def without(values: pa.Array, missing: pa.Array) -> pa.Array:
    is_missing = pc.is_in(values, missing)
    return pc.if_else(is_missing, None, values) if is_missing.true_count else values


def without_missing_numbers(text: pa.Array) -> pa.Array:
    return without(text, _NOT_NUMBERS)


def is_bool(text: pa.Array) -> pa.Array:
    return pc.match_substring_regex(text, "^(?i:true|false)$")


class Tally:
    """Counts a column's numbers, dates and words, to tell measurements from labels.

    `is_compared` says that the formula compares it with text, so that it holds no numbers.
    """

    def __init__(self, numbers: Numbers, dates: Dates, is_compared: bool = False) -> None:
        self._numbers, self._dates, self._is_compared = numbers, dates, is_compared
        self._n_numbers = self._n_words = self._n_dates = 0
        self._only_signs = True
        self._some_numbers: set[str] = set()
        self._some_words: set[str] = set()
        self._only_bools = True

    def add(self, levels: pa.Array, codes: pa.Array) -> None:
        self._n_dates += self._dates.resemble(levels).take(codes).true_count
        levels = without_missing_numbers(levels) if not self._is_compared else levels
        is_number = self._numbers.resemble(levels)
        by_row = is_number.take(codes)
        self._n_numbers += by_row.true_count
        self._n_words += by_row.false_count
        words = levels.filter(pc.invert(is_number))
        self._only_bools = self._only_bools and not is_bool(words).false_count
        self._only_signs &= not pc.match_substring_regex(words, r"[\pL\pN]").true_count
        if len(self._some_numbers) < _MANY_NUMBERS:
            self._some_numbers.update(levels.filter(is_number).unique()[:_MANY_NUMBERS].to_pylist())
        if len(self._some_words) <= _FEW_WORDS:
            self._some_words.update(words.unique()[: _FEW_WORDS + 1].to_pylist())

    @property
    def kind(self) -> Kind:
        if 2 * self._n_dates > self._n_numbers + self._n_words:
            return "date"
        if self._is_compared:
            return "text" if self._n_numbers + self._n_words else "empty"
        if self._n_numbers > self._n_words or (self._n_numbers and self._only_signs):
            return "number"
        if len(self._some_numbers) >= _MANY_NUMBERS and len(self._some_words) <= _FEW_WORDS:
            return "number"
        if not self._n_words:
            return "empty"
        return "bool" if self._only_bools and not self._n_numbers else "text"


class Levels:
    """Collects a factor's spellings for as long as they might all be numbers, booleans or dates.

    `absent` are those that mean a missing value among numbers.
    """

    def __init__(
        self, numbers: Numbers, are_dates: Callable[[pa.Array], bool], absent: Collection[str]
    ) -> None:
        self._numbers, self._are_dates = numbers, are_dates
        self._absent = pa.array(absent, pa.string())
        self._seen = pa.array([], pa.string())
        self.kind: Kind = "empty"

    def add(self, levels: pa.Array, codes: pa.Array) -> None:
        if self.kind == "text":
            return
        seen = pa.concat_arrays([self._seen, levels.drop_null()]).unique()
        if len(seen) > len(self._seen):
            self._seen = seen
            self.kind = self._judge(without(seen, self._absent).drop_null())

    def _judge(self, seen: pa.Array) -> Kind:
        if not len(seen):
            return "empty"
        if not is_bool(seen).false_count:
            return "bool"
        if self._are_dates(seen):
            return "date"
        # A number would lose a code's leading zeros, or its last digits.
        if pc.match_substring_regex(seen, r"^[-+]?0\d|^-0$|^\d{19}").true_count:
            return "text"
        if not pc.match_substring_regex(seen, r"^-?\d{1,18}$").false_count:
            return "integer"
        return "number" if self._are_plain_numbers(seen) else "text"

    def _are_plain_numbers(self, seen: pa.Array) -> bool:
        """Whether no two are one number, and no zero at the end might be part of a code."""
        marks = [mark for mark in ".," if not self._numbers.valid(seen, mark).false_count]
        if not marks or pc.match_substring_regex(seen, r"^-?\d{16}").true_count:
            return False
        mark = self._numbers.shown_mark(seen) or marks[0]
        plain = pc.replace_substring_regex(seen, f"[{mark}]0$", "").unique()
        numbers = self._numbers.read(plain, mark)
        if numbers is None or len(numbers.unique()) < len(plain):
            return False
        decimals = pc.extract_regex(seen, rf"[{mark}](?P<digits>\d*)$").flatten()[0].fill_null("")
        is_padded = pc.match_substring_regex(decimals, r"\d0$").true_count
        return not is_padded or len(pc.utf8_length(decimals).unique()) == 1
