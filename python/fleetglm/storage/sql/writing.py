"""A graph as a sqlglot tree, and that as text."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Sequence
from functools import cache, reduce
from typing import Any

import sqlglot
from sqlglot import exp

from fleetglm.base.messages import show
from fleetglm.errors import FormulaError
from fleetglm.storage.sql.dialects import Dialect
from fleetglm.storage.sql.graph import NULL, Expr, in_order, rewritten
from fleetglm.storage.sql.scopes import Scope
from fleetglm.storage.sql.steps import continues_run, steps_to

# Each has its sqlglot node, and how tightly it binds.
_OPERATORS: dict[str, tuple[Callable[..., Any], int]] = {
    "or": (exp.Or, 0),
    "and": (exp.And, 0),
    "=": (exp.EQ, 1),
    "<>": (exp.NEQ, 1),
    "<": (exp.LT, 1),
    "<=": (exp.LTE, 1),
    ">": (exp.GT, 1),
    ">=": (exp.GTE, 1),
    "||": (exp.DPipe, 2),
    "+": (exp.Add, 2),
    "-": (exp.Sub, 2),
    "*": (exp.Mul, 3),
    "/": (exp.Div, 3),
}
_TIGHTNESS: dict[Any, int] = dict(_OPERATORS.values()) | dict.fromkeys(
    [exp.Not, exp.Is, exp.Collate], 0
)


def written(root: Expr, dialect: Dialect) -> str:
    root = rewritten(root, dialect.rules)
    columns = [node.value[1] for node in in_order(root) if node.op == "column"]
    _check_names(columns, dialect)
    prefix = "_"
    while any(re.fullmatch(prefix + r"[sv]\d+", name.lower()) for name in columns):
        prefix += "_"
    writer, names, scopes = _Writer(dialect), dict[Expr, str](), list[Scope]()
    for number, step in enumerate(steps_to(root), 1):
        for node in step.computed:
            names[node] = f"{prefix}v{len(names) + 1}"
        fields = {names[node]: writer.tree(node) for node in (*step.carried, *step.computed)}
        scopes.append(Scope(f"{prefix}s{number}", fields))
        writer.named = {x: (scopes[-1].name, names[x]) for x in (*step.carried, *step.computed)}
    tree = writer.tree(root)
    if scopes:
        tree = dialect.scoped(scopes, tree)
        tree = writer.filled("result", [tree]) if "result" in dialect.forms else tree
    return str(_bracketed(tree, 9).sql(dialect.name, copy=False))


def _check_names(columns: Sequence[str], dialect: Dialect) -> None:
    first: dict[object, str] = {}
    for name in columns:
        if not name or "\0" in name or (dialect.substitutes and dialect.substitutes in name):
            raise FormulaError(f"{dialect.name} cannot name a column {name!r}. Rename it.")
        if (other := first.setdefault(dialect.folded(name), name)) != name:
            raise FormulaError(
                f"{dialect.name} cannot tell the columns {show(other)} and {show(name)} apart. "
                "Rename one, and fit the model again."
            )


def _bracketed(tree: Any, tightness: int) -> Any:
    return exp.Paren(this=tree) if _TIGHTNESS.get(type(tree), 10) <= tightness else tree


@cache
def _parsed(form: str, dialect: str) -> Any:
    """Names of types are kept as they are: sqlglot would make REAL of SQLite's NUMERIC."""
    tree = sqlglot.parse_one(re.sub(r":([xy])\b", r"_\1", form), dialect)
    for kind in list(tree.find_all(exp.DataType)):
        if kind.is_type("decimal"):
            kind.replace(exp.DataType(this=exp.DataType.Type.USERDEFINED, kind="NUMERIC"))
    return tree


class _Writer:
    """`named` has the scope and the field of each value that the step before has computed."""

    def __init__(self, dialect: Dialect) -> None:
        self._dialect = dialect
        self.named: dict[Expr, tuple[str, str]] = {}

    def tree(self, node: Expr, is_typed: bool = False) -> Any:
        """A constant `is_typed` if the double beside it will make it one."""
        if node in self.named:
            scope, field = self.named[node]
            return exp.column(field, scope)
        if node.op in _OPERATORS:
            return self._operation(node)
        match node.op:
            case "constant":
                return self._constant(node.value, is_typed)
            case "integer":
                return exp.Literal.number(node.value)
            case "column":
                return self._column(*node.value)
            case "case" | "look_up":
                return self._choice(node)
        args = [self.tree(arg) for arg in node.args]
        if node.op == "not":
            return exp.Not(this=_bracketed(args[0], 9))
        if node.op == "is_null":
            return exp.Is(this=_bracketed(args[0], 9), expression=exp.Null())
        if node.op in self._dialect.forms:
            return self.filled(node.op, args)
        return exp.Anonymous(this=node.op, expressions=args)

    def filled(self, form: str, args: Sequence[Any]) -> Any:
        tree = _parsed(self._dialect.forms[form], self._dialect.name).copy()
        places = [x for x in tree.find_all(exp.Column) if x.name in ("_x", "_y")]
        for place in places:
            arg = args[place.name == "_y"]
            arg = arg.copy() if len(places) > len(args) else arg
            place.replace(_bracketed(arg, 9) if isinstance(place.parent, exp.Binary) else arg)
        return tree

    def _column(self, reading: str, name: str) -> Any:
        identifier = exp.to_identifier(name, quoted=True)
        quotes = self._dialect.quotes_as
        column = exp.Var(this=identifier.sql(quotes)) if quotes else exp.Column(this=identifier)
        return column if reading == "raw" else self.filled(reading, [column])

    def _operation(self, node: Expr) -> Any:
        kind, tightness = _OPERATORS[node.op]
        is_typed = any(arg.op != "constant" for arg in node.args)
        left, right = (self.tree(arg, is_typed and arg is not NULL) for arg in node.args)
        left = left if continues_run(node) else _bracketed(left, tightness)
        # All are doubles, so a quotient needs none of the casts that sqlglot would add.
        options = {"typed": True} if node.op == "/" else {}
        return kind(this=left, expression=_bracketed(right, tightness), **options)

    def _choice(self, node: Expr) -> Any:
        *args, default = node.args
        if node.op == "case":
            key, tests, results = None, [self.tree(x) for x in args[::2]], args[1::2]
        else:
            key, results = _bracketed(self.tree(args[0]), 9), args[1:]
            tests = [self._constant(x, True) for x in node.value]
        # One result with a type gives it to the rest.
        given = [*results, default]
        typed = next((k for k, x in enumerate(given) if x is not NULL), 0)
        *trees, last = (self.tree(x, k != typed) for k, x in enumerate(given))
        ifs = [exp.If(this=x, true=y) for x, y in zip(tests, trees, strict=True)]
        return exp.Case(this=key, ifs=ifs, default=None if default is NULL else last)

    def _constant(self, value: Any, is_typed: bool) -> Any:
        if isinstance(value, str):
            return self._text(value)
        if isinstance(value, bool):
            return exp.Boolean(this=value)
        if isinstance(value, int):
            return exp.Literal.number(value)
        if value is None:
            return exp.Null() if is_typed else self.filled("to_double", [exp.Null()])
        # With an exponent, a literal is a double and not a decimal, but for PostgreSQL.
        is_decimal, digits = self._dialect.has_decimal_literals, repr(abs(value))
        if not is_decimal and "e" not in digits:
            digits = digits.removesuffix(".0") + "e0"
        if math.isinf(value):
            size = self.filled("infinity", [])
        else:
            size = exp.Literal(this=digits, is_string=False)
            size = self.filled("to_double", [size]) if is_decimal and not is_typed else size
        return exp.Neg(this=size) if value < 0 else size

    def _text(self, text: str) -> Any:
        if "\0" in text:
            raise FormulaError(
                f"SQL text cannot hold the NUL character in {text!r}. Remove it from the data, "
                "and fit the model again."
            )
        mark = self._dialect.substitutes
        if not mark or mark not in text:
            return exp.Literal.string(text)
        pieces = re.split(f"(?<={re.escape(mark[0])})(?={re.escape(mark[1:])})", text)
        parts: list[Any] = [exp.Literal.string(piece) for piece in pieces]
        return exp.Paren(this=reduce(lambda a, b: exp.DPipe(this=a, expression=b), parts))
