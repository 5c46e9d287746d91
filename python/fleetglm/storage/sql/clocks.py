"""Times and durations. The calendar is arithmetic, which is the same in every database."""

from __future__ import annotations

from collections.abc import Callable, Sequence

import pandas as pd

from fleetglm.storage.sql.graph import Expr, case, look_up
from fleetglm.storage.sql.limits import UnwritableError
from fleetglm.storage.sql.numbers import whole_below
from fleetglm.storage.sql.values import Value, number, of_constant

SECOND = 1e6
DAY = 86_400 * SECOND
KINDS = ("time", "duration")


def alike(values: Sequence[Value]) -> list[Value]:
    """Constants as `operations.alike_times` reads them beside a time."""
    model = next(x for x in values if x.kind in KINDS)
    zone = next((x.zone for x in values if x.zone is not None), None)
    found = []
    for x in values:
        if x.is_constant and x.kind == "text":
            x = of_constant((pd.Timestamp if model.kind == "time" else pd.Timedelta)(x.given))
        if x.is_constant and x.kind == "time" and x.zone is None and zone is not None:
            x = of_constant(x.given.tz_localize(zone))
        found.append(x)
    return found


def _clock(x: Value) -> Expr:
    if x.zone is not None and str(x.zone) != "UTC":
        raise UnwritableError(f"the clock or calendar in the zone {x.zone}")
    return x.of_kind("time")


def days(x: Value) -> Expr:
    return whole_below(_clock(x) / DAY)


def midnight(x: Value) -> Value:
    return Value("time", days(x) * DAY, zone=x.zone)


def as_date(x: Value, *_: Value) -> Value:
    if x.kind != "time":
        raise UnwritableError("as.Date() of text")
    return midnight(x)._replace(zone=None)


def in_zone(x: Value, tz: Value) -> Value:
    return Value("time", x.of_kind("time"), zone=tz.option)


def localized(x: Value, tz: Value) -> Value:
    found = Value("time", _clock(x), zone=tz.option)
    return found._replace(expr=_clock(found))


def _cycle(x: Expr, length: float) -> Expr:
    return x - length * whole_below(x / length)


def _days_before(year: Expr) -> Expr:
    """From 1970 to the start of that year."""
    past = year - 1
    leaps = whole_below(past / 4) - whole_below(past / 100) + whole_below(past / 400)
    return 365 * past + leaps - 719_162


def _year(x: Value) -> Expr:
    # New Year is never three days from where the mean year would put it.
    latest = 1970 + whole_below((days(x) + 3) / 365.2425)
    return case((days(x) < _days_before(latest), latest - 1), otherwise=latest)


def _day_of_year(x: Value) -> Expr:
    return days(x) - _days_before(_year(x)) + 1


def _since_march(x: Value) -> tuple[Expr, Expr]:
    """Days and whole months since 1 March, after which months repeat by 153 days in five."""
    passed = days(x) - _days_before(_year(x) + 1) + 306
    passed = case((passed < 0, _day_of_year(x) + 305), otherwise=passed)
    return passed, whole_below((5 * passed + 2) / 153)


def _month(x: Value) -> Expr:
    return _cycle(_since_march(x)[1] + 2, 12) + 1


def _day(x: Value) -> Expr:
    passed, months = _since_march(x)
    return passed - whole_below((153 * months + 2) / 5) + 1


def _weekday(x: Value) -> Expr:
    return _cycle(days(x) + 3, 7)


def _of_clock(seconds: float, length: float) -> Callable[[Value], Expr]:
    return lambda x: _cycle(whole_below(_clock(x) / (seconds * SECOND)), length)


def _named(part: Callable[[Value], Expr], names: Sequence[str]) -> Callable[[Value], Value]:
    return lambda x: Value("text", look_up(part(x), {float(k): y for k, y in enumerate(names)}))


def _numeric(part: Callable[[Value], Expr]) -> Callable[[Value], Value]:
    return lambda x: number(part(x))


_PARTS: dict[str, Callable[[Value], Expr]] = {
    "year": _year,
    "quarter": lambda x: whole_below((_month(x) + 2) / 3),
    "month": _month,
    "day": _day,
    "hour": _of_clock(3600, 24),
    "minute": _of_clock(60, 60),
    "second": _of_clock(1, 60),
    **dict.fromkeys(["dayofweek", "day_of_week", "weekday"], _weekday),
    **dict.fromkeys(["dayofyear", "day_of_year"], _day_of_year),
    "days": lambda x: whole_below(x.of_kind("duration") / DAY),
    "total_seconds": lambda x: x.of_kind("duration") / SECOND,
}
_MONTHS = "January February March April May June July August September October November December"
_WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
ACCESSED: dict[str, Callable[..., Value]] = {
    **{name: _numeric(part) for name, part in _PARTS.items()},
    "day_name": _named(_weekday, _WEEKDAYS.split()),
    "month_name": _named(lambda x: _month(x) - 1, _MONTHS.split()),
    "normalize": midnight,
    "tz_convert": in_zone,
    "tz_localize": localized,
}
