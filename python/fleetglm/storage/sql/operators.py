"""Arithmetic, comparisons and choices, on values of any kind."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from math import inf
from typing import Any

import numpy as np
import pandas as pd

from fleetglm.data.columns import plain_level
from fleetglm.design.formula.operands import is_absent, is_long
from fleetglm.storage.sql import clocks, numbers
from fleetglm.storage.sql.graph import NULL, Expr, case, integer, lift, look_up, make
from fleetglm.storage.sql.levels import place_among
from fleetglm.storage.sql.limits import UnwritableError
from fleetglm.storage.sql.values import Kind, Value, number, of_constant, truth

_ARITHMETIC: dict[str, Callable[[Expr, Expr], Expr]] = {
    "Add": lambda a, b: numbers.arithmetic(a + b),
    "Sub": lambda a, b: numbers.arithmetic(a - b),
    "Mult": lambda a, b: numbers.arithmetic(a * b),
    "Div": numbers.divide,
    "FloorDiv": lambda a, b: case(
        (b.eq(0), numbers.sign(a, inf)), otherwise=numbers.quotient_and_remainder(a, b)[0]
    ),
    "Mod": lambda a, b: numbers.quotient_and_remainder(a, b)[1],
    # POWER(1, NULL) is NULL, as it is in predict, where a gap is never computed with.
    "Pow": numbers.power,
}
_OF_TIMES: dict[tuple[str, Kind, Kind], Kind] = {
    ("Sub", "time", "time"): "duration",
    ("Add", "time", "duration"): "time",
    ("Add", "duration", "time"): "time",
    ("Sub", "time", "duration"): "time",
    ("Add", "duration", "duration"): "duration",
    ("Sub", "duration", "duration"): "duration",
    ("Mod", "duration", "duration"): "duration",
    ("Div", "duration", "duration"): "number",
    ("FloorDiv", "duration", "duration"): "number",
}
_COMPARISONS = {"Eq": "=", "NotEq": "<>", "Lt": "<", "LtE": "<=", "Gt": ">", "GtE": ">="}
_LONGEST = 2.0**62  # below which two 64-bit integers can be subtracted


def compute(name: str, a: Value, b: Value) -> Value:
    if "absent" in (a.kind, b.kind):
        return number(NULL)
    if a.kind in clocks.KINDS or b.kind in clocks.KINDS:
        a, b = clocks.alike([a, b])
        if (kind := _OF_TIMES.get((name, a.kind, b.kind))) is None:
            raise UnwritableError(f"this arithmetic on a {a.kind} and a {b.kind}")
        zone = (a.zone or b.zone) if kind == "time" else None
        return Value(kind, _ARITHMETIC[name](a.expr, b.expr), zone=zone)
    if name == "Add" and a.kind == b.kind == "text":
        return Value("text", make("||", a.expr, b.expr))
    if (exact := _of_long_integers(name, a, b)) is not None:
        rounded = (lift(float(x.given)) if x.is_constant else x.number for x in (a, b))
        return number(make("COALESCE", exact, _ARITHMETIC[name](*rounded)))
    return number(_ARITHMETIC[name](a.number, b.number))


def _of_long_integers(name: str, a: Value, b: Value) -> Expr | None:
    """The result in whole numbers, in the rows where a double would round a column's digits."""
    if name == "Sub" and (left := _long(a)) is not None and (right := _long(b)) is not None:
        return make("to_double", left - right)
    is_count = type(b.given) is int and 0 < b.given < _LONGEST
    if name in ("Mod", "FloorDiv") and is_count and (left := _long(a)) is not None:
        divisor = integer(b.given)
        rest = make("remainder", make("remainder", left, divisor) + divisor, divisor)
        return make("to_double", rest if name == "Mod" else make("quotient", left - rest, divisor))
    return None


def _long(x: Value) -> Expr | None:
    if is_long(x.given) and abs(x.given) < _LONGEST:
        return integer(x.given)
    if (stored := x.as_stored()) is None:
        return None
    is_long_here = (abs(x.expr) >= numbers.EXACT) & (abs(x.expr) < _LONGEST)
    return case((is_long_here, make("to_integer", stored, may_fail=True)))


def compare(name: str, a: Value, b: Value) -> Value:
    symbol = _COMPARISONS[name]
    if "absent" in (a.kind, b.kind):
        return truth(NULL.eq(0))
    if a.kind in clocks.KINDS or b.kind in clocks.KINDS:
        a, b = clocks.alike([a, b])
        return truth(make(symbol, a.expr, b.of_kind(a.kind)))
    if a.kind == b.kind == "text":
        order = a.levels or b.levels
        if order is None or symbol in ("=", "<>"):
            return truth(make(symbol, a.expr, b.expr))
        return truth(make(symbol, place_among(a, order), place_among(b, order)))
    if _of_long_integers("Sub", a, b) is None:
        return truth(make(symbol, a.number, b.number))
    left, right = (lift(float(x.given)) if x.is_constant else x.number for x in (a, b))
    exact = make(symbol, _long(a), _long(b))
    return truth(make("COALESCE", exact, make(symbol, left, right)))


def chosen(test: Expr, yes: Value, no: Value) -> Value:
    """NULL where the test is. The result's kind is that of `evaluation._either`."""

    def either(kind: Kind, a: Expr, b: Expr) -> Value:
        return Value(kind, case((test, a), (~test, b)))

    given = [x for x in (yes, no) if x.kind != "absent"]
    kinds = {x.kind for x in given}
    if kinds.intersection(clocks.KINDS):
        yes, no = clocks.alike([yes, no])
        kind = no.kind if yes.kind == "absent" else yes.kind
        return either(kind, yes.expr, no.of_kind(kind))._replace(zone=yes.zone or no.zone)
    if kinds & {"text", "cell"}:
        found = either("cell" if "cell" in kinds else "text", yes.spelt, no.spelt)
    elif kinds == {"truth"}:
        found = either("truth", yes.expr, no.expr)
    else:
        found = either("number", yes.number, no.number)
    if any(x.levels for x in given) and all(x.levels or x.is_constant for x in given):
        levels = [level for x in given for level in x.levels or ()]
        levels += [plain_level(x.given) for x in given if x.is_constant]
        return found._replace(levels=tuple(dict.fromkeys(levels)))
    return found


def by_value(x: Value, table: dict[Any, Any], otherwise: Any = None) -> Expr:
    """A look-up by equality, with none of the leniency that levels have."""
    keys = [of_constant(pd.Timestamp(y) if isinstance(y, np.datetime64) else y) for y in table]
    pairs = list(zip(keys, table.values(), strict=True))
    if x.kind in clocks.KINDS:
        keyed = {clocks.alike([x, key])[1].of_kind(x.kind).value: y for key, y in pairs}
        return look_up(x.expr, keyed, otherwise)
    if x.kind == "text":
        return look_up(x.expr, {k.given: y for k, y in pairs if k.kind == "text"}, otherwise)
    pairs = [(key, y) for key, y in pairs if key.kind in ("number", "truth")]
    if any(is_long(key.given) for key, _ in pairs) and (stored := x.as_stored()) is not None:
        return look_up(stored, {key.given + 0: y for key, y in pairs}, otherwise)
    return look_up(x.number, {key.number.value: y for key, y in pairs}, otherwise)


def is_in(x: Value, values: Value, gap: bool | None = None) -> Value:
    """`gap` is the answer for a missing value, unless one is among the choices."""
    given = values.option
    choices = list(given) if np.iterable(given) and not isinstance(given, str) else [given]
    found = by_value(x, {y: True for y in choices if not is_absent(y)}, False)
    return truth(case((x.expr.is_null(), any(map(is_absent, choices)) or gap), otherwise=found))


def _negative(x: Value) -> Value:
    return Value("duration", -x.expr) if x.kind == "duration" else number(-x.number)


OPERATORS: dict[str, Callable[..., Value]] = {
    **{name: partial(compute, name) for name in _ARITHMETIC},
    **{name: partial(compare, name) for name in _COMPARISONS},
    "USub": _negative,
    "UAdd": lambda x: number(x.number),
    **dict.fromkeys(["And", "BitAnd"], lambda a, b: truth(a.truth & b.truth)),
    **dict.fromkeys(["Or", "BitOr"], lambda a, b: truth(a.truth | b.truth)),
    "BitXor": lambda a, b: truth(a.truth.ne(b.truth)),
    **dict.fromkeys(["Not", "Invert"], lambda x: truth(~x.truth)),
    "IfExp": lambda test, yes, no: chosen(test.truth, yes, no),
    "In": is_in,
    "NotIn": lambda x, values: truth(~is_in(x, values).expr),
}
