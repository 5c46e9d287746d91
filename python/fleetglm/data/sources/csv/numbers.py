"""Numbers as people write them: decimal points or commas, and digits in groups."""

from __future__ import annotations

from contextlib import suppress

import pyarrow as pa
import pyarrow.compute as pc

_MARKS = (".", ",")
_GROUPERS = ".,' \u2019\u00a0\u202f\u2009"
_SIGN = "[-+\u2212]?"
# Amounts such as $5, 12 % and (3.50) are not read, but they are no factor's levels either.
_ORNAMENT = r"[-+\x{2212}()%\p{Sc}\p{Zs}]*"
_AMOUNT = rf"^{_ORNAMENT}[.,]?\d[\d.,'\p{{Zs}}]*{_ORNAMENT}$"


class Numbers:
    """Recognises and reads numbers in arrays of trimmed text, where null is a missing value."""

    def __init__(self, thousands: str | None) -> None:
        groupers = _GROUPERS if thousands is None else thousands
        if groupers.isspace():
            groupers = "".join(filter(str.isspace, _GROUPERS))
        self._groupers = {mark: groupers.replace(mark, "") for mark in _MARKS}
        self._patterns = {mark: _pattern(mark, self._groupers[mark]) for mark in _MARKS}

    def valid(self, text: pa.Array, mark: str | None = None) -> pa.Array:
        """Which cells are numbers if `mark` is the decimal mark; by default, if either is."""
        pattern = self._patterns[mark] if mark else "|".join(self._patterns.values())
        return pc.match_substring_regex(text, pattern)

    def resemble(self, text: pa.Array) -> pa.Array:
        """Which cells are numbers, or amounts with a currency or percent sign."""
        ornate = pc.and_(
            pc.match_substring_regex(text, _AMOUNT),
            pc.match_substring_regex(text, r"[%\p{Sc}]|^\(.*\)$"),
        )
        return pc.or_(self.valid(text), ornate)

    def shown_mark(self, text: pa.Array) -> str | None:
        """The decimal mark that a column of numbers shows, through cells such as 0.5 or 1.234,5."""
        if not has_marks(text).true_count:
            return None
        point, comma = self.valid(text, "."), self.valid(text, ",")
        if 2 * pc.or_(point, comma).true_count <= len(text) - text.null_count:
            return None
        points, commas = pc.and_not(point, comma).true_count, pc.and_not(comma, point).true_count
        if not points and not commas:
            return None
        return "." if points >= commas else ","

    def read(self, text: pa.Array, mark: str) -> pa.Array | None:
        """The cells as float64, or None if any is not a number."""
        if mark == "." or not pc.match_substring(text, ".").true_count:
            with suppress(pa.ArrowInvalid):
                return _with_point(text, mark).cast(pa.float64())
        if self.valid(text, mark).false_count:
            return None
        for grouper in self._groupers[mark]:
            text = pc.replace_substring(text, grouper, "")
        return _with_point(pc.replace_substring(text, "\u2212", "-"), mark).cast(pa.float64())


def has_marks(text: pa.Array) -> pa.Array:
    return pc.match_substring_regex(text, "[.,]")


def _with_point(text: pa.Array, mark: str) -> pa.Array:
    return text if mark == "." else pc.replace_substring(text, mark, ".")


def _pattern(mark: str, groupers: str) -> str:
    forms = [rf"(\d+[{mark}]?\d*|[{mark}]\d+)([eE]{_SIGN}\d+)?", "(?i:inf|infinity|nan)"]
    for grouper in (rf"\x{{{ord(character):x}}}" for character in groupers):
        in_threes = rf"[1-9]\d{{0,2}}({grouper}\d{{3}})+"
        in_lakhs = rf"[1-9]\d?({grouper}\d\d)+{grouper}\d{{3}}"
        forms.append(rf"({in_threes}|{in_lakhs})([{mark}]\d*)?")
    return f"^{_SIGN}({'|'.join(forms)})$"
