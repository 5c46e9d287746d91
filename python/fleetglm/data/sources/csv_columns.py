"""What a CSV column holds, judged from the cells seen so far."""

from __future__ import annotations

from contextlib import suppress
from typing import Literal

import pyarrow as pa
import pyarrow.compute as pc

from fleetglm.data.sources.csv_layout import decode
from fleetglm.data.sources.csv_numbers import Numbers

Kind = Literal["empty", "integer", "number", "bool", "text"]

MISSING = ("", "NA", "N/A", "n/a", "#N/A", "#NA", "<NA>", "NaN", "nan", "-nan", "NULL", "null")
# Among numbers these can mean nothing else. Among text, "None" is often a level.
MISSING_NUMBER = ("None", "none", "na", "Na", "N/a", "n.a.", "N.A.", "Null", "\\N")

# So many distinct numbers beside so few distinct words are measurements, however often the words.
_MANY_NUMBERS = 10
_FEW_WORDS = 3


def tidy(cells: pa.Array, missing: pa.Array, encoding: str | None) -> pa.Array:
    """Bytes as trimmed text, with null for the `missing` spellings."""
    text = _decoded(cells, encoding)
    if pc.match_substring(text, ' "').true_count:  # Arrow leaves the quotes on a padded cell
        text = pc.replace_substring_regex(text, r'^ +"(.*)" *$', r"\1")
    return without(pc.utf8_trim_whitespace(text), missing)


def _decoded(cells: pa.Array, encoding: str | None) -> pa.Array:
    with suppress(pa.ArrowInvalid):
        text = cells.cast(pa.string())
        if encoding in (None, "utf-8") or not pc.string_is_ascii(text).false_count:
            return text
    return pa.array([decode(cell, encoding) for cell in cells.to_pylist()], pa.string())


def without(values: pa.Array, missing: pa.Array) -> pa.Array:
    is_missing = pc.is_in(values, missing)
    return pc.if_else(is_missing, None, values) if is_missing.true_count else values


def without_missing_numbers(text: pa.Array) -> pa.Array:
    return without(text, pa.array(MISSING_NUMBER))


def is_bool(text: pa.Array) -> pa.Array:
    return pc.match_substring_regex(text, "^(?i:true|false)$")


class Tally:
    """Counts a column's numbers and words, to tell measurements from labels."""

    def __init__(self, numbers: Numbers) -> None:
        self._numbers = numbers
        self._n_numbers = self._n_words = 0
        self._some_numbers: set[str] = set()
        self._some_words: set[str] = set()
        self._only_bools = True

    def add(self, levels: pa.Array, codes: pa.Array) -> None:
        levels = without_missing_numbers(levels)
        is_number = self._numbers.resemble(levels)
        by_row = is_number.take(codes)
        self._n_numbers += by_row.true_count
        self._n_words += by_row.false_count
        words = levels.filter(pc.invert(is_number))
        self._only_bools = self._only_bools and not is_bool(words).false_count
        if len(self._some_numbers) < _MANY_NUMBERS:
            self._some_numbers.update(levels.filter(is_number).unique()[:_MANY_NUMBERS].to_pylist())
        if len(self._some_words) <= _FEW_WORDS:
            self._some_words.update(words.unique()[: _FEW_WORDS + 1].to_pylist())

    @property
    def kind(self) -> Kind:
        if self._n_numbers > self._n_words:
            return "number"
        if len(self._some_numbers) >= _MANY_NUMBERS and len(self._some_words) <= _FEW_WORDS:
            return "number"
        if not self._n_words:
            return "empty"
        return "bool" if self._only_bools and not self._n_numbers else "text"


class Levels:
    """Collects a factor's spellings for as long as they might all be numbers or booleans."""

    def __init__(self, numbers: Numbers) -> None:
        self._numbers = numbers
        self._seen = pa.array([], pa.string())
        self.kind: Kind = "empty"

    def add(self, levels: pa.Array, codes: pa.Array) -> None:
        if self.kind == "text":
            return
        seen = pa.concat_arrays([self._seen, levels.drop_null()]).unique()
        if len(seen) > len(self._seen):
            self._seen = seen
            self.kind = self._judge(without_missing_numbers(seen).drop_null())

    def _judge(self, seen: pa.Array) -> Kind:
        if not len(seen):
            return "empty"
        if not is_bool(seen).false_count:
            return "bool"
        if pc.match_substring_regex(seen, r"^-?\d+$").false_count:
            return "text" if self._numbers.valid(seen).false_count else "number"
        try:
            integers = seen.cast(pa.int64())
        except pa.ArrowInvalid:  # too long for any number to keep them apart
            return "text"
        # 01 beside 1 are two identifiers.
        return "integer" if len(integers.unique()) == len(seen) else "text"
