"""The value of a formula's expression, with its type; and columns and constants as values."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

import numpy as np
import pandas as pd

from fleetglm.data.column_types import ColumnType
from fleetglm.data.columns import Level, plain_level
from fleetglm.design.formula.operands import is_absent, is_long
from fleetglm.storage.sql import numbers
from fleetglm.storage.sql.graph import NULL, Expr, case, lift, look_up, make, no_nan
from fleetglm.storage.sql.limits import UnwritableError

# A time is its microseconds since 1970, and a duration its microseconds. A cell is the name of a
# level that SQL knows only if training saw it. A list or a dict is "other".
Kind = Literal["number", "truth", "text", "time", "duration", "cell", "absent", "other"]
_TRUTH = {"true": 1.0, "false": 0.0, "1": 1.0, "0": 0.0, "1.0": 1.0, "0.0": 0.0}
_NAMES = {"cell": "a factor with room for new levels", "other": "a list", "text": "text"}


class Value(NamedTuple):
    """A factor has its `levels` in order. A constant has what it was `given` as."""

    kind: Kind
    expr: Expr
    levels: tuple[Level, ...] | None = None
    zone: Any = None
    given: Any = None
    is_constant: bool = False

    @property
    def number(self) -> Expr:
        if self.kind == "truth":
            is_flag = self.expr.op == "=" and self.expr.args[0].op == "look_up"
            if is_flag and _is_flag(self.expr):
                return self.expr.args[0]
            return lift(float(self.given)) if self.is_constant else make("count", self.expr)
        if is_long(self.given):
            raise UnwritableError(f"arithmetic on {self.given}, which a double would round")
        return self.of_kind("number")

    @property
    def truth(self) -> Expr:
        return self.expr if self.kind == "truth" else self.number.ne(0)

    @property
    def spelt(self) -> Expr:
        """As text, as `operands.as_text` spells it."""
        if self.kind in ("text", "cell", "absent"):
            return self.expr
        if self.is_constant:
            return lift(str(plain_level(self.given)))
        if self.kind == "truth":
            return look_up(self.number, {0.0: "False", 1.0: "True"})
        x = self.number
        is_whole = (abs(x) < numbers.EXACT) & x.eq(numbers.floor(x))
        digits = make("to_text", x)
        is_plain = (abs(x) >= 1e-3) & (abs(x) < 1e7) & make("to_double", digits).eq(x)
        whole = make("to_text", make("to_integer", x, may_fail=True))
        return case((is_whole, whole), (is_plain, digits))

    @property
    def option(self) -> Any:
        if not self.is_constant:
            raise UnwritableError("an option that differs from row to row")
        return self.given

    def of_kind(self, kind: Kind) -> Expr:
        if self.kind not in (kind, "absent"):
            raise UnwritableError(f"this use of {_NAMES.get(self.kind, f'a {self.kind}')}")
        return self.expr

    def as_stored(self) -> Expr | None:
        """The column with all its digits, if this is a column of numbers."""
        read = self.expr.args[0] if self.expr.op == "no_nan" else self.expr
        is_column = read.op == "column" and self.kind == "number"
        return column(read.value[1], "raw") if is_column else None


def _is_flag(test: Expr) -> bool:
    key = test.args[0].args[0]
    return key.op == "column" and test is _flag(key.value[1])


def _flag(name: str) -> Expr:
    """By way of text, as SQLite has no type for truth, and holds it in several ways."""
    return look_up(column(name, "truth"), _TRUTH).eq(1)


def number(x: Expr) -> Value:
    return Value("number", x)


def truth(x: Expr) -> Value:
    return Value("truth", x)


def column(name: str, reading: str) -> Expr:
    return make("column", value=(reading, name))


def of_column(name: str, known: ColumnType) -> Value:
    if known.kind == "date":
        return Value("time", column(name, "instant" if known.zone else "clock"), zone=known.zone)
    if known.holds_text:
        return Value("text", column(name, "text"))
    if known.kind == "boolean" or {type(x) for x in known.levels} == {bool}:
        return truth(_flag(name))
    return number(no_nan(column(name, "number")))


def of_constant(given: Any) -> Value:
    if isinstance(given, np.generic | np.ndarray) and not given.ndim:
        given = given.item()
    found = Value("other", NULL)
    if is_absent(given):
        found = Value("absent", NULL)
    elif isinstance(given, str):
        found = Value("text", lift(given))
    elif isinstance(given, int | float):
        found = Value("truth" if isinstance(given, bool) else "number", lift(given))
    elif isinstance(given, pd.Timestamp):
        found = Value("time", lift(microseconds(given)), zone=given.tz)
    elif isinstance(given, pd.Timedelta):
        found = Value("duration", lift(given / pd.Timedelta(1, "us")))
    return found._replace(given=given, is_constant=True)


def microseconds(time: pd.Timestamp) -> float:
    return int(time.as_unit("us").asm8.view("i8")) + time.nanosecond / 1000


def labels_of(levels: Sequence[Level]) -> tuple[Kind, Mapping[Level, Any]]:
    """The kind of a factor's value, and the constant that stands for each level."""
    if any(isinstance(level, str) for level in levels):
        return "text", {level: str(level) for level in levels}
    if any(map(is_long, levels)):
        return "cell", {level: str(level) for level in levels}
    return "number", {level: float(level) for level in levels}
