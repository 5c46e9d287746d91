"""Expressions over one row. Equal ones are one object, so that each is computed once.

Numbers are doubles, which may be infinite. NULL stands for NaN, which `no_nan` keeps out.
"""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial, reduce
from typing import Any, TypeAlias
from weakref import WeakValueDictionary

_RUN = 32  # operands in a row: SQLite and DuckDB refuse a tree that is 1,000 deep
_ARITHMETIC = {"+": operator.add, "-": operator.sub, "*": operator.mul}
_CHOICES = ("case", "look_up")
_KEEP_SIZE = ("+", "-", "*", "/", "ABS", "no_nan", "COALESCE", *_CHOICES)


class Expr:
    """`op` is an operator, an SQL function in capitals, or a step that `writing` knows.

    One that `needs_guard` may fail outside the CASE that it was put in. One that `is_extreme` can
    come near the ends of a double's range, though the inputs do not.
    """

    __slots__ = ("__weakref__", "args", "is_extreme", "needs_guard", "op", "value")
    __array_ufunc__ = None  # so that NumPy's scalars leave the arithmetic to us

    def __init__(self, op: str, args: tuple[Expr, ...], value: Any, may_fail: bool) -> None:
        self.op, self.args, self.value = op, args, value
        self.needs_guard: bool = may_fail or (op != "case" and any(x.needs_guard for x in args))
        self.is_extreme: bool = op in ("EXP", "POWER") or (
            op in _KEEP_SIZE and any(x.is_extreme for x in args)
        )

    def __add__(self, other: Operand) -> Expr:
        return _arithmetic("+", self, other)

    def __radd__(self, other: float) -> Expr:
        return _arithmetic("+", other, self)

    def __sub__(self, other: Operand) -> Expr:
        return _arithmetic("-", self, other)

    def __rsub__(self, other: float) -> Expr:
        return _arithmetic("-", other, self)

    def __mul__(self, other: Operand) -> Expr:
        return _arithmetic("*", self, other)

    def __rmul__(self, other: float) -> Expr:
        return _arithmetic("*", other, self)

    def __truediv__(self, other: Operand) -> Expr:
        """NULL where the divisor is zero."""
        divisor = lift(other)
        if divisor.op != "constant" or not divisor.value:
            divisor = make("NULLIF", divisor, 0.0)
        return _arithmetic("/", self, divisor)

    def __rtruediv__(self, other: float) -> Expr:
        return lift(other) / self

    def __neg__(self) -> Expr:
        return -1.0 * self

    def __abs__(self) -> Expr:
        return make("ABS", self)

    def __lt__(self, other: Operand) -> Expr:
        return make("<", self, other)

    def __le__(self, other: Operand) -> Expr:
        return make("<=", self, other)

    def __gt__(self, other: Operand) -> Expr:
        return make(">", self, other)

    def __ge__(self, other: Operand) -> Expr:
        return make(">=", self, other)

    def __and__(self, other: Expr) -> Expr:
        return make("and", self, other)

    def __or__(self, other: Expr) -> Expr:
        return make("or", self, other)

    def __invert__(self) -> Expr:
        return self.args[0] if self.op == "not" else make("not", self)

    def eq(self, other: Operand) -> Expr:
        return make("=", self, other)

    def ne(self, other: Operand) -> Expr:
        return make("<>", self, other)

    def is_null(self) -> Expr:
        return make("is_null", self)


Operand: TypeAlias = Expr | float | str | None
_MADE: WeakValueDictionary[Any, Expr] = WeakValueDictionary()


def make(op: str, *operands: Operand, value: Any = None, may_fail: bool = False) -> Expr:
    args = tuple(map(lift, operands))
    key = op, tuple(map(id, args)), repr(value), may_fail
    if (found := _MADE.get(key)) is None:
        found = _MADE[key] = Expr(op, args, value, may_fail)
    return found


def lift(x: Operand) -> Expr:
    if isinstance(x, Expr):
        return x
    if x is not None and not isinstance(x, str | bool):
        x = None if math.isnan(x) else float(x) + 0.0
    return make("constant", value=x)


def integer(x: int) -> Expr:
    return make("integer", value=int(x))


NULL, TRUE, FALSE = lift(None), lift(True), lift(False)


def _arithmetic(op: str, left: Operand, right: Operand) -> Expr:
    a, b = lift(left), lift(right)
    if a is NULL or b is NULL:
        return NULL
    if a.op == b.op == "constant" and op in _ARITHMETIC:
        return lift(_ARITHMETIC[op](a.value, b.value))
    if b.op == "constant":
        if b.value == (op in "*/"):
            return a
        if op in "+-" and b.value < 0:
            return make("-" if op == "+" else "+", a, -b.value)
    if a.op == "constant" and (op, a.value) in (("+", 0), ("*", 1)):
        return b
    return make(op, a, b)


def no_nan(x: Expr) -> Expr:
    return x if x.op in ("no_nan", "constant") else make("no_nan", x)


def with_nan(x: Expr) -> Expr:
    """For a step that deals with NaN itself."""
    return x.args[0] if x.op == "no_nan" else x


def case(*branches: tuple[Expr, Operand], otherwise: Operand = None) -> Expr:
    parts: list[Operand] = []
    for test, result in branches:
        if test is TRUE:
            otherwise = result
            break
        if test is not FALSE:
            parts += [test, result]
    return make("case", *parts, otherwise) if parts else lift(otherwise)


def look_up(key: Expr, table: Mapping[Any, Operand], otherwise: Operand = None) -> Expr:
    """A key that is NULL gets `otherwise` too."""
    if key.op == "constant":
        return lift(table.get(key.value, otherwise))
    if has_fixed_results(key):  # two choices in a row are one
        args = list(key.args)
        for place in _result_places(key):
            args[place] = lift(table.get(args[place].value, otherwise))
        return make(key.op, *args, value=key.value)
    default = lift(otherwise)
    kept = {x: result for x, y in table.items() if (result := lift(y)) is not default}
    return make("look_up", key, *kept.values(), default, value=tuple(kept)) if kept else default


def has_fixed_results(x: Expr) -> bool:
    return x.op in _CHOICES and all(x.args[k].op == "constant" for k in _result_places(x))


def _result_places(choice: Expr) -> list[int]:
    last = len(choice.args) - 1
    return [*range(1, last, 2 if choice.op == "case" else 1), last]


def _joined(join: Callable[[Expr, Expr], Expr], empty: Operand, parts: Iterable[Expr]) -> Expr:
    left = [x for x in parts if x is not lift(empty)]
    while len(left) > 1:
        left = [reduce(join, left[k : k + _RUN]) for k in range(0, len(left), _RUN)]
    return left[0] if left else lift(empty)


total = partial(_joined, operator.add, 0.0)
any_of = partial(_joined, operator.or_, False)


def polynomial(x: Expr, coefficients: Sequence[float]) -> Expr:
    """From the constant up."""
    found = lift(coefficients[-1])
    for coefficient in coefficients[-2::-1]:
        found = found * x + coefficient
    return found


def passing_null(root: Expr) -> set[Expr]:
    """Parts that make it NULL if they are."""
    found, pending = {root}, [root]
    while pending:
        if (node := pending.pop()).op in ("+", "-", "*", "/", "no_nan"):
            pending += [arg for arg in node.args if arg not in found]
            found.update(node.args)
    return found


def in_order(root: Expr) -> Iterator[Expr]:
    """Each part once, after its arguments. There is no recursion, as a graph can be deep."""
    seen, pending = {root}, [(root, iter(root.args))]
    while pending:
        node, args = pending[-1]
        arg = next((x for x in args if x not in seen), None)
        if arg is None:
            pending.pop()
            yield node
        else:
            seen.add(arg)
            pending.append((arg, iter(arg.args)))


def rewritten(root: Expr, rules: Mapping[str, Callable[[Expr], Expr]]) -> Expr:
    new: dict[Expr, Expr] = {}
    for node in in_order(root):
        args, own = tuple(new[x] for x in node.args), node
        if args != node.args:
            own = make(node.op, *args, value=node.value, may_fail=node.needs_guard)
        new[node] = rules[own.op](own) if own.op in rules else own
    return new[root]
