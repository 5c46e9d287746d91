"""R's functions that NumPy lacks, or has with another meaning. Their arguments have no gaps."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from fleetglm.base.messages import show, show_some
from fleetglm.data.columns import Level, plain_level, recode
from fleetglm.data.levels import positions, value_of
from fleetglm.design.formula import limits
from fleetglm.design.formula.cells import crossed
from fleetglm.design.formula.operands import (
    TextAsNumberError,
    as_factor,
    as_floats,
    as_labels,
    is_absent,
    is_duration,
    is_factor,
    is_long,
    is_text,
    is_time,
    zone_of,
)

_MOST_DIGITS = 12  # in the label of a band


def combine(*items: Any) -> Any:
    """c(). Numbers make an array, so that arithmetic applies to each."""
    flat = [x for item in items for x in (item if np.ndim(item) else [item])]
    plain = [x.item() if isinstance(x, np.generic) else x for x in flat]
    is_number = all(isinstance(x, int | float) and not is_long(x) for x in plain)
    return np.array(plain) if is_number else plain


def seq(start: Any = 1, to: Any = None, by: Any = None, length_out: Any = None) -> Any:
    if to is None and length_out is None:
        start, to = 1, start
    if length_out is None:
        by = (1 if to >= start else -1) if by is None else by
        if not (to - start) * by >= 0 or (to != start and not by):
            raise ValueError("its step does not lead from its start to its end")
        length_out = int((to - start) / by + 1e-10) + 1 if by else 1
    elif to is not None and by is not None:
        raise ValueError("seq() takes two of to, by and length.out")
    limits.check(int(length_out), limits.SEQUENCE, "a sequence", "numbers", "Use fewer.")
    if by is None and to is not None:
        return np.linspace(start, to, int(length_out))
    values = start + (1 if by is None else by) * np.arange(int(length_out))
    return values if to is None else np.clip(values, min(start, to), max(start, to))


def bands(
    x: Any, breaks: Any, labels: Any, include_lowest: bool, right: bool, digits: int = 3
) -> Any:
    """cut(). A value outside the breaks has no band."""
    edges = np.sort(as_floats(breaks), axis=None)
    if len(edges) < 2 or not (np.diff(edges) > 0).all():
        raise ValueError(
            f"it needs two or more breaks that all differ, but they are {show_some(edges.tolist())}"
        )
    x = as_floats(x)
    codes = np.searchsorted(edges, x, "left" if right else "right") - 1
    codes[codes == len(edges) - 1] = -1
    if include_lowest:
        codes[x == edges[0 if right else -1]] = 0 if right else len(edges) - 2
    if labels is False:
        return np.where(codes < 0, np.nan, codes + 1)
    if labels is None:
        return as_factor(codes, _intervals(edges, include_lowest, right, digits))
    return _labelled(codes, labels, len(edges) - 1, "band")


def _intervals(edges: Any, include_lowest: bool, right: bool, digits: int) -> list[str]:
    for width in range(digits, max(digits, _MOST_DIGITS) + 1):
        ends = [f"{edge + 0.0:.{width}g}".replace("inf", "Inf") for edge in edges]
        if len(set(ends)) == len(ends):
            break
    else:
        return [f"Range_{k}" for k in range(1, len(edges))]
    opening, closing = ("(", "]") if right else ("[", ")")
    names = [f"{opening}{ends[k]},{ends[k + 1]}{closing}" for k in range(len(ends) - 1)]
    if include_lowest:
        place = 0 if right else -1
        names[place] = f"[{names[place][1:-1]}]"
    return names


def _labelled(codes: Any, labels: Any, count: int, unit: str) -> pd.Series:
    """As in R, a label that is given twice merges its levels."""
    names = [plain_level(x) for x in ([labels] if isinstance(labels, str) else labels)]
    if len(names) != count:
        raise ValueError(f"it needs a label for each {unit}: {count}, not {len(names)}")
    distinct = {name: place for place, name in enumerate(dict.fromkeys(names))}
    return as_factor(recode(codes, np.array([distinct[name] for name in names])), list(distinct))


def factor(x: Any, levels: Any, labels: Any = None) -> pd.Series:
    """A value that is not among the levels has none."""
    listed = [plain_level(level) for level in ([levels] if isinstance(levels, str) else levels)]
    known = {level: place for place, level in enumerate(listed)}
    if len(known) < len(listed):
        raise ValueError("its levels must all differ")
    given = as_labels(x)
    codes = recode(given.codes, np.array(positions(given.levels, known, "factor()"), np.intp))
    return _labelled(codes, listed if labels is None else labels, len(listed), "level")


def interaction(*columns: Any, cells: Sequence[Sequence[Level]], sep: str = ".") -> pd.Series:
    """A level for each of the `cells` that were learnt, and after them for any other."""
    given = [as_labels(column) for column in columns]
    for k, labels in enumerate(given):
        seen = list(dict.fromkeys(cell[k] for cell in cells))
        found = positions(labels.levels, dict(zip(seen, range(len(seen)), strict=True)), "a level")
        pairs = zip(labels.levels, found, strict=True)
        given[k] = labels._replace(levels=tuple(x if at < 0 else seen[at] for x, at in pairs))
    codes, present = crossed(given)
    places = {tuple(cell): place for place, cell in enumerate(cells)}
    moves = [places.setdefault(cell, len(places)) for cell in present]
    names = [sep.join(map(str, cell)) if len(cell) > 1 else cell[0] for cell in places]
    if len(set(names)) < len(names):
        raise ValueError(f"two combinations would have one name: pass another sep than {sep!r}")
    return as_factor(np.array(moves, np.intp)[codes], names)


def relevel(x: Any, ref: Any) -> pd.Series:
    given = as_labels(x)
    order = first_in_order(given.levels, ref)
    return as_factor(np.argsort(order)[given.codes], [given.levels[k] for k in order])


def first_in_order(levels: Sequence[Level], ref: Any) -> list[int]:
    """The places of the levels, with that of `ref` first. A number counts from 1."""
    if isinstance(ref, str | bool):
        (place,) = positions([ref], {level: k for k, level in enumerate(levels)}, "ref")
    else:
        place = int(ref) - 1
    if not 0 <= place < len(levels):
        raise ValueError(
            f"it has no level {show(ref)}. Write a level in quotes, or its position from 1. The "
            f"levels are {show_some(levels)}"
        )
    return [place, *range(place), *range(place + 1, len(levels))]


def as_numeric(x: Any) -> Any:
    """A factor gives its positions from 1, and a date its days since 1970."""
    if is_factor(x):
        return x.cat.codes.to_numpy() + 1.0
    if is_time(x):
        return _whole_days(x)
    if not is_text(x):
        return as_floats(x)
    given = as_labels([x] if isinstance(x, str) else x)
    values = [value_of(level) for level in given.levels]
    if any(isinstance(value, str | bool) for value in values):
        raise TextAsNumberError("it was given text that is not a number")
    return np.array(values, float)[given.codes[0] if isinstance(x, str) else given.codes]


def _whole_days(x: Any) -> Any:
    """R picks the unit of anything finer by its class or its size, which a table does not show."""
    if zone_of(x) is None:
        days = np.asarray((x if is_duration(x) else x - pd.Timestamp(0, unit="s")) / _DAY)
        if (days == np.floor(days)).all():
            return days
    raise TypeError(
        "only whole days have a plain number. For times, write (t - start).dt.total_seconds()"
    )


_DAY = pd.Timedelta(1, "D").as_unit("s")


def as_date(x: Any, format: str = "ISO8601") -> Any:
    if is_factor(x):
        x = x.astype(object)
    if not (is_time(x) or is_text(x) or isinstance(x, list)):
        raise TypeError("as.Date() takes text or times")
    moments: Any = x if is_time(x) else pd.to_datetime(x, format=format)
    if isinstance(moments, pd.Series):
        return moments.dt.tz_localize(None).dt.normalize()
    dates = moments.tz_localize(None).normalize()
    return list(dates) if isinstance(x, list) else dates


def is_na(x: Any) -> Any:
    return is_absent(x) if np.ndim(x) == 0 else np.asarray(pd.isna(x))


def special(name: str) -> Any:
    """One of SciPy's functions, which is imported when it is first called."""

    def function(x: Any) -> Any:
        import scipy.special

        return getattr(scipy.special, name)(x)

    return function
