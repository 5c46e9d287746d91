"""The variables of a formula, from their nodes."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

from fleetglm.data.column_types import NUMBER, TEXT, ColumnType
from fleetglm.design.formula import functions
from fleetglm.design.formula.evaluation import is_strict
from fleetglm.design.formula.nodes import Node, split
from fleetglm.design.formula.uses import Uses
from fleetglm.design.formula.values import needs_order
from fleetglm.errors import FormulaError
from fleetglm.storage.sql import calls, clocks, levels, numbers, texts
from fleetglm.storage.sql.bases import BASES, Columns
from fleetglm.storage.sql.graph import FALSE, Expr, any_of, case
from fleetglm.storage.sql.limits import UnwritableError
from fleetglm.storage.sql.operators import OPERATORS, chosen
from fleetglm.storage.sql.values import Value, number, of_column, of_constant

_STEPS = {
    "operator": OPERATORS,
    "function": calls.FUNCTIONS,
    "method": calls.METHODS,
    "attribute": calls.METHODS,
}
_ACCESSED: dict[str, Mapping[str, Callable[..., Value]]] = {
    "str": texts.ACCESSED,
    "dt": clocks.ACCESSED,
    "cat": {"codes": lambda x: number(levels.place_among(x, levels.order_of(x)))},
}


@contextmanager
def refusing(label: str) -> Iterator[None]:
    try:
        yield
    except UnwritableError as error:
        raise FormulaError(
            f"{label} cannot be written as SQL, which has no exact form for {error}. Compute it "
            "as a column, in the data and in the database, and fit the model to that."
        ) from None


class Variables:
    def __init__(self, types: Mapping[str, ColumnType], uses: Uses) -> None:
        self._types, self._uses = types, uses
        self._known: dict[int, tuple[Node, Value]] = {}

    def value(self, node: Node) -> Value:
        found = self._of(node)
        return found._replace(expr=case((self._is_unplaced(node), None), otherwise=found.expr))

    def columns(self, node: Node) -> Columns:
        """They are NULL where they would be infinite, which predict refuses."""
        if node.kind == "basis" and node.value.suffixes is not None:
            return self._basis(node, [self.value(arg) for arg in node.args])
        if (node.kind, node.name) == ("function", "column_stack") and _is_list(node.args[0]):
            values = [self.value(arg) for arg in node.args[0].args]
        else:
            values = [self.value(node)]
        columns = [x.number if x.kind == "truth" else numbers.finite(x.number) for x in values]
        return Columns.of(columns, columns)

    def _is_unplaced(self, node: Node) -> Expr:
        """Whether a column has a new level, where the order of its levels is used."""
        tests = []
        for name in [] if node.kind == "column" else node.columns():
            if needs_order(name, known := self._type_of(name), self._uses):
                x = of_column(name, known)
                tests.append(~x.expr.is_null() & levels.place_among(x, known.levels).is_null())
        return any_of(tests)

    def _type_of(self, name: str) -> ColumnType:
        is_text = name in self._uses.text or name in self._uses.words
        return self._types.get(name, TEXT if is_text else NUMBER)

    def _of(self, node: Node, categories: bool = False) -> Value:
        """With `categories`, a column of numbers keeps its declared order."""
        if node.kind == "constant":
            return of_constant(node.value)
        if node.kind == "column":
            known = self._type_of(node.name)
            x = of_column(node.name, known)
            is_factor = known.kind == "levels" and (categories or known.holds_text)
            return levels.declared(x, known.levels) if is_factor else x
        if id(node) not in self._known:
            self._known[id(node)] = node, self._computed(node)
        return self._known[id(node)][1]

    def _computed(self, node: Node) -> Value:
        args, table, name = node.args, _STEPS.get(node.kind, {}), f"{node.name}()"
        if node.kind == "basis":
            if node.value.suffixes is not None:
                raise UnwritableError(f"{name} inside an expression")
            return number(self._basis(node, [self._of(arg) for arg in args]).column(0))
        if (node.kind, node.name) == ("function", "addNA"):
            return levels.with_missing_level(self._of(args[0]), self._is_missing(args[0]))
        if (node.kind, node.name) == ("function", "select"):
            return self._selected(*args)
        if node.kind != "own" and args[0].kind == "attribute" and args[0].name in _ACCESSED:
            table, name = dict(_ACCESSED[args[0].name]), f".{args[0].name}.{node.name}"
            args = (args[0].args[0], *args[1:])
        if (step := table.get(node.name)) is None:
            special = {"own": f"your own function {name}", "operator": "lists or indexing"}
            raise UnwritableError(special.get(node.kind, name))
        categories = node.kind == "function" and node.name in functions.TAKE_CATEGORIES
        given, named = split([self._of(arg, categories) for arg in args], node.keywords)
        try:
            inspect.signature(step).bind(*given, **named)
        except TypeError:
            raise UnwritableError(f"{name} with these arguments") from None
        return step(*given, **named)

    def _basis(self, node: Node, args: list[Value]) -> Columns:
        if node.value.kind not in BASES:
            raise UnwritableError(f"{node.name}()")
        return BASES[node.value.kind](*(x.number for x in args), **node.value.state)

    def _selected(self, tests: Node, choices: Node, default: Node | None = None) -> Value:
        def items(node: Node) -> list[Value]:
            is_constant = node.kind == "constant"
            return list(map(of_constant, node.value) if is_constant else map(self._of, node.args))

        found = of_constant(0) if default is None else self._of(default)
        for test, choice in reversed(list(zip(items(tests), items(choices), strict=True))):
            found = chosen(test.truth, choice, found)
        return found

    def _is_missing(self, node: Node) -> Expr:
        """As against outside a look-up such as cut(), which is NULL too."""
        if node.kind == "constant":
            return FALSE
        if not any(x.kind != "column" and x.name in functions.LOOK_UPS for x in node.walk()):
            return self._of(node).expr.is_null()
        if not is_strict(node) or node.args[0].name in _ACCESSED:
            raise UnwritableError(f"addNA() of a look-up inside {node.name}()")
        return any_of(map(self._is_missing, node.args))


def _is_list(node: Node) -> bool:
    return node.kind == "operator" and node.name in ("List", "Tuple")
