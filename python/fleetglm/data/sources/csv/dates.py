"""Dates and times as people write them, in arrays of trimmed text where null is a missing value."""

from __future__ import annotations

from typing import Any, Literal

import pyarrow as pa
import pyarrow.compute as pc

Order = Literal["day", "month"]  # which comes first

_TIME = r"(?:[ T,]+\d\d?:\d\d.*)?$"
_MONTH = r"(?i:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-zA-Z]*"
_YEAR = r"(?:1[5-9]|[2-9]\d)\d\d"
_YEAR_LAST = r"^(\d\d?)[-/.] ?(\d\d?)[-/.] ?(\d{4})"
_WHOLE = "|".join(
    f"^{form}{_TIME}"
    for form in (
        r"\d{4}[-/.][01]?\d[-/.][0-3]?\d",
        rf"[0-3]?\d[-/.] ?[0-3]?\d[-/.] ?{_YEAR}",
        rf"\d\d?\.?[- ]?{_MONTH}[- ]?{_YEAR}",
        rf"{_MONTH} \d\d?,? {_YEAR}",
    )
)
# Neither the century nor the place of the year can be known.
_SHORT = rf"^(?:[0-3]?\d/[0-3]?\d/|[0-3]\d\.[01]\d\.|\d\d?[- ]?{_MONTH}[- ]?)\d\d{_TIME}"
_OFFSET = r"\d:\d\d[\d:.]* ?(?P<offset>Z|UTC|[-+]\d\d(?::?\d\d)?)$"


class Dates:
    """`given` is the user's format, as for strptime. Cells that it does not fit are left to us."""

    def __init__(self, given: str | None) -> None:
        self._given = given

    def resemble(self, text: pa.Array, loosely: bool = True) -> pa.Array:
        """`loosely` takes in years of two digits, which cannot be read without a format."""
        found = pc.match_substring_regex(text, f"{_WHOLE}|{_SHORT}" if loosely else _WHOLE)
        return found if self._given is None else pc.or_(found, self._as_given(text).is_valid())

    def needing_order(self, text: pa.Array) -> pa.Array:
        """The cells whose meaning depends on whether the day or the month is first."""
        first, second = self._leading_numbers(text)
        return pc.not_equal(first, second)

    def order_shown(self, text: pa.Array) -> Order | None:
        days, months = (pc.greater(x, 12).true_count for x in self._leading_numbers(text))
        return None if not days + months else "day" if days >= months else "month"

    def _leading_numbers(self, text: pa.Array) -> list[pa.Array]:
        if self._given is not None:
            text = pc.if_else(self._as_given(text).is_valid(), None, text)
        found = pc.extract_regex(text, r"^(?P<a>\d\d?)[-/.] ?(?P<b>\d\d?)[-/.] ?\d{4}")
        return [part.cast(pa.int32()) for part in found.flatten()]

    def read(self, text: pa.Array, order: Order | None) -> pa.Array:
        """In UTC where there is an offset. Null for a cell that is no date."""
        year_first = r"\3-\2-\1" if order == "day" else r"\3-\1-\2"
        whole = pc.if_else(self.resemble(text, loosely=False), text, None)
        if self._given is None:
            return _year_first(pc.replace_substring_regex(whole, _YEAR_LAST, year_first))
        # A format that the user gave is not overruled by a guess at the other order.
        others = pc.if_else(pc.match_substring_regex(whole, _YEAR_LAST), None, whole)
        given = self._as_given(text)
        return pc.coalesce(given, _year_first(pc.if_else(given.is_valid(), None, others)))

    def _as_given(self, text: pa.Array) -> pa.Array:
        return _parsed(text, self._given)


def offsets(text: pa.Array) -> pa.Array:
    """Each cell's offset from UTC as a zone's name: "" if it has none, and null if it is null."""
    found = pc.extract_regex(text, _OFFSET).flatten()[0]
    found = pc.replace_substring_regex(found, r"^([-+]\d\d)$", r"\1:00")
    found = pc.replace_substring_regex(found, r"^([-+]\d\d)(\d\d)$", r"\1:\2")
    found = pc.replace_substring_regex(found, r"^(Z|[-+]00:00)$", "UTC")
    return pc.if_else(text.is_valid(), found.fill_null(""), None)


def _year_first(text: pa.Array) -> pa.Array:
    """Dates whose day and month cannot be mistaken. Spellings may be mixed, at a cost."""
    times = _parsed(text, "ISO8601")
    if times.null_count > text.null_count:
        times = pc.coalesce(times, _parsed(pc.if_else(times.is_valid(), None, text), "mixed"))
        # Where a month is past 12, pandas would swap it with the day.
        is_swapped = pc.match_substring_regex(text, r"^\d{4}[-/.](1[3-9]|[2-9]\d)")
        times = pc.if_else(is_swapped, None, times)
    return times


def _parsed(text: pa.Array, spelling: Any) -> pa.Array:
    import pandas as pd

    times = pd.to_datetime(text.to_pandas(), format=spelling, errors="coerce", utc=True)
    return pa.array(times.dt.tz_localize(None).dt.as_unit("us"))
