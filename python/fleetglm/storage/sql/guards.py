"""Rules for the databases that raise an error where a double would be 0, infinite or NaN."""

from __future__ import annotations

import math
from collections.abc import Callable
from math import inf

from fleetglm.storage.sql import numbers
from fleetglm.storage.sql.graph import FALSE, NULL, Expr, case, lift, make

# Just inside the logs of the least and the greatest double.
_LEAST, _GREATEST = -744.4, 709.7827


def _guarded(node: Expr) -> Expr:
    return make(node.op, *node.args, may_fail=True)


def _log_size(x: Expr) -> Expr:
    if x.op == "constant":
        return lift(math.log(abs(x.value)) if x.value else None)
    return numbers.only(abs(x) > 0, "LN", abs(x))


def _exp(node: Expr) -> Expr:
    (x,) = node.args
    return case((x < _LEAST, 0), (x > _GREATEST, inf), otherwise=_guarded(node))


def _power(node: Expr) -> Expr:
    a, b = node.args
    if a is NULL or b is NULL:
        return NULL
    if b.op == "constant" and math.isfinite(b.value):
        is_undefined = FALSE if b.value.is_integer() else a < 0
        at_zero = lift(0 if b.value > 0 else inf if b.value else 1)
        huge = numbers.sign(a, inf) if b.value % 2 == 1 else lift(inf)
    else:
        is_undefined = (a < 0) & b.ne(numbers.floor(b))
        at_zero = case((b > 0, 0), (b < 0, inf), (b.eq(0), 1))
        huge = case(((a < 0) & (b / 2).ne(numbers.floor(b / 2)), -inf), otherwise=inf)
    size = numbers.arithmetic(b * _log_size(a))
    return case(
        (a.eq(0), at_zero),
        (is_undefined, None),
        (size < _LEAST, 0),
        (size > _GREATEST, huge),
        otherwise=_guarded(node),
    )


def _product(node: Expr) -> Expr:
    a, b = node.args
    if not node.is_extreme or any(x.op == "constant" and x.value in (0, -1) for x in node.args):
        return node
    size = _log_size(a) + _log_size(b) if node.op == "*" else _log_size(a) - _log_size(b)
    size = numbers.arithmetic(size)
    huge = case(((a > 0).eq(b > 0), inf), otherwise=-inf)
    return case((size < _LEAST, 0), (size > _GREATEST, huge), otherwise=_guarded(node))


RANGE_GUARDS: dict[str, Callable[[Expr], Expr]] = {
    "EXP": _exp,
    "POWER": _power,
    "*": _product,
    "/": _product,
}
