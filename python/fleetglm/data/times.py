"""Dates and times as levels: the text of their wall clock, with the zone held beside them."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

if TYPE_CHECKING:
    import pandas as pd

# When clocks go back, an hour occurs twice. Its second time has its offset after it.
_OFFSET = re.compile(r"(?<=\d)(?:Z|[-+]\d\d(?::?\d\d)?)$")
_CLOCK = re.compile(r"\d[T ]\d")


def zone_name(zone: Any) -> str | None:
    import pyarrow as pa

    return None if zone is None else str(pa.timestamp("us", zone).tz)


def spelt(times: Any) -> tuple[str, ...]:
    """The levels of distinct times, from a datetime64 array or a DatetimeIndex."""
    zone = getattr(times, "tz", None)
    clock = times if zone is None else times.tz_localize(None)
    levels: list[str] = np.datetime_as_string(np.asarray(clock), unit="auto").tolist()
    if zone is not None:
        first = clock.tz_localize(zone, ambiguous=np.ones(len(clock), bool))
        for place in np.flatnonzero(first != times).tolist():
            whole = levels[place] + "T00:00" * ("T" not in levels[place])
            levels[place] = whole + times[place].strftime("%z")
    return tuple(levels)


def has_offset(text: str) -> bool:
    return bool(_OFFSET.search(text) and _CLOCK.search(text))


def parsed(levels: Sequence[Any], zone: str | None) -> pd.DatetimeIndex:
    """The times that `spelt` gave these levels."""
    import pandas as pd

    if zone is None:
        return pd.DatetimeIndex(np.array(levels, "M8" if levels else "M8[us]"))
    is_first = np.array([not has_offset(level) for level in levels], bool)
    clock = [x if first else _OFFSET.sub("", x) for x, first in zip(levels, is_first, strict=True)]
    return parsed(clock, None).tz_localize(zone, ambiguous=is_first)
