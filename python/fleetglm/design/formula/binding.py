"""Resolves the names in a formula: to columns first, then to the caller's variables."""

from __future__ import annotations

import copy
import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from types import ModuleType
from typing import Any, NamedTuple

import numpy as np

from fleetglm.base.messages import nearest, show
from fleetglm.data.frames import unknown_column
from fleetglm.design.formula import functions, r_calls
from fleetglm.design.formula.expressions import parse_expression
from fleetglm.design.formula.factor_calls import FactorOptions, unwrap
from fleetglm.design.formula.nodes import Node, constant, folded
from fleetglm.design.formula.r_calls import R_CALLS
from fleetglm.design.formula.smooth_plans import SMOOTHS
from fleetglm.design.formula.syntax import Atom
from fleetglm.design.formula.transforms import BASES, STATISTICS, TRANSFORMS
from fleetglm.design.formula.trees import COMPARISONS, Tree, spell
from fleetglm.errors import DataError, FormulaError

# A name imported from one of these means what the built-in of that name means.
_STAND_INS = ("patsy", "formulaic", "math", "builtins", "statistics")
_NUMPY_STATISTICS = {
    id(getattr(np, prefix + name)): name for name in STATISTICS for prefix in ("", "nan")
}
_OPERATORS = {
    "+": "Add",
    "-": "Sub",
    "*": "Mult",
    "/": "Div",
    "**": "Pow",
    "^": "Pow",
    "//": "FloorDiv",
    "%/%": "FloorDiv",
    "%": "Mod",
    "%%": "Mod",
    "u-": "USub",
    "u+": "UAdd",
    "==": "Eq",
    "!=": "NotEq",
    "<": "Lt",
    "<=": "LtE",
    ">": "Gt",
    ">=": "GtE",
    "in": "In",
    "not in": "NotIn",
    "&": "BitAnd",
    "|": "BitOr",
    "and": "And",
    "or": "Or",
    "u~": "Invert",
    "u!": "Not",
    "unot": "Not",
    "if": "IfExp",
}
# The others are steps that R's calls are rewritten as.
_TYPED_FUNCTIONS = dict.fromkeys(name for name in functions.FUNCTIONS if name != "bands")
_TYPED_TRANSFORMS = (*BASES, *STATISTICS, "range")
_NAME, _WORDS = re.compile(r"[\w. ]*"), re.compile(r"\b(and|or|not|if|in) ")
_FACTOR_NAMES = (*r_calls.FACTOR_CALLS, "relevel")


class Variable(NamedTuple):
    """An expression under its label. It has `options` if the user made it a factor."""

    label: str
    node: Node
    options: FactorOptions | None = None


@contextmanager
def blaming(label: str) -> Iterator[None]:
    """Report any failure as one of this part of the formula."""
    try:
        yield
    except (FormulaError, DataError, MemoryError, Warning):
        raise
    except Exception as error:
        reason = str(error).rstrip(".") or type(error).__name__
        raise FormulaError(f"Cannot compute {label}: {reason}.") from error


def wrapper_of(atom: Atom) -> str | None:
    name = None if atom.tree is None else atom.tree.called
    return name if name in functions.WRAPPERS else None


class Binder:
    """`consulted` has the names that were sought among the caller's variables.

    It has None if other code was called, which might give another constant the next time.
    """

    def __init__(
        self,
        columns: Collection[str],
        namespace: Mapping[str, Any],
        consulted: set[Any] | None = None,
    ) -> None:
        self._columns = columns
        self._namespace = namespace
        self.consulted: set[Any] = set() if consulted is None else consulted

    def variable(self, atom: Atom) -> Variable:
        if atom.tree is None:
            return Variable(atom.label, self._column(atom.label))
        with blaming(atom.label):
            tree, options = atom.tree, None
            if tree.called in ("C", "as.character", *_FACTOR_NAMES):
                own = frozenset(filter(self._has_function, _FACTOR_NAMES))
                tree, options = unwrap(
                    tree, Binder((), self._namespace, self.consulted)._option, own
                )
            return Variable(atom.label, self._of_data(tree), options)

    def is_smooth(self, atom: Atom) -> bool:
        name = atom.tree and atom.tree.called
        return name in SMOOTHS and not self._has_function(name)

    def smooth(self, atom: Atom) -> tuple[Variable, Atom | None]:
        """Its variable, and what it is `by`."""
        assert atom.tree is not None
        given = sorted(atom.tree.arguments, key=lambda argument: bool(argument[0]))
        by = next((tree for keyword, tree in given if keyword == "by"), None)
        with blaming(atom.label):
            keywords = tuple(keyword for keyword, _ in given if keyword not in ("", "by"))
            for keyword in set(keywords).difference(("k", "bs", "knots")):
                raise ValueError(f"a smooth takes k, bs, by and knots, but not {keyword}")
            bound = (
                self._option(x) if name else self._of_data(x) for name, x in given if name != "by"
            )
            node = folded(Node("transform", str(atom.tree.called), tuple(bound), keywords))
        return Variable(atom.label, node), by and (
            Atom(by.text) if by.kind == "name" else Atom.of(by)
        )

    def arguments(self, atom: Atom) -> list[Variable]:
        """What offset() or cbind() holds."""
        assert atom.tree is not None
        trees = atom.tree.args[1:]
        with blaming(atom.label):
            if not trees or (wrapper_of(atom) == "offset") != (len(trees) == 1):
                raise ValueError("offset() takes one column, and cbind() two or more")
            return [Variable(spell(tree), self._of_data(tree)) for tree in trees]

    def beside(self, text: str, role: str) -> Variable:
        """An option such as `weights`. A column's name wins over an expression."""
        if text in self._columns:
            return Variable(text, Node("column", text))
        try:
            return self.variable(Atom(text, parse_expression(text)))._replace(options=None)
        except FormulaError as error:
            is_name = _NAME.fullmatch(text) and not _WORDS.search(text)
            reason = unknown_column(text, self._columns) if is_name else error
            raise FormulaError(f"{role}={show(text)}: {reason}") from error.__cause__

    def _column(self, name: str) -> Node:
        if name not in self._columns:
            owner, _, attribute = name.partition(".")
            if owner in self._columns and attribute:
                raise FormulaError(
                    f"{unknown_column(name, self._columns)} To compute it from {show(owner)}, "
                    f"wrap it: I({name}) for a number, or C({name}) for a factor."
                )
            own = " To use a variable of yours, add it to the data."
            raise FormulaError(
                unknown_column(name, self._columns) + own * (name in self._namespace)
            )
        return Node("column", name)

    def _of_data(self, tree: Tree) -> Node:
        node = self._bind(tree)
        if node.kind == "constant":
            called = {
                id(part) for x in tree.walk() if x.kind == "call" for part in x.args[0].walk()
            }
            for name in tree.walk():
                if name.kind == "name" and id(name) not in called:
                    value = self._namespace.get(name.text, functions.CONSTANTS.get(name.text))
                    if not isinstance(value, ModuleType):
                        self._column(name.text)
            raise ValueError("it uses no column of the data")
        return node

    def _bind(self, tree: Tree) -> Node:
        match tree.kind:
            case "constant":
                return constant(tree.value)
            case "name":
                return self._name(tree.text)
            case "attribute":
                if (dotted := tree.dotted) is not None and dotted in self._columns:
                    return Node("column", dotted)
                owner = self._owner(tree.args[0], tree.text)
                return folded(Node("attribute", _public(tree.text), (owner,)))
            case "call":
                return self._call(tree)
            case "operator":
                return self._operation(tree)
        name = "List" if tree.kind == "set" else tree.kind.capitalize()
        return r_calls.operator(name, *map(self._bind, tree.args))

    def _option(self, tree: Tree) -> Node:
        is_flag = tree.kind == "name" and tree.text in functions.FLAGS
        if is_flag and tree.text not in self._columns and not self._is_users(tree.text):
            return constant(functions.FLAGS[tree.text])
        return self._bind(tree)

    def _operation(self, tree: Tree) -> Node:
        symbol = tree.text
        nodes = list(map(self._option if symbol in ("==", "!=") else self._bind, tree.args))
        if symbol in COMPARISONS:
            links = zip(map(_OPERATORS.__getitem__, tree.names), nodes, nodes[1:], strict=False)
            return _chained("And", [r_calls.operator(*link) for link in links])
        if symbol in ("and", "or"):
            return _chained(_OPERATORS[symbol], nodes)
        if symbol == "%in%":
            return r_calls.function(symbol, *nodes)
        if symbol == ":":
            return r_calls.sequence(*nodes)
        return r_calls.operator(_OPERATORS[symbol], *nodes)

    def _name(self, name: str) -> Node:
        if name not in self._columns:
            if self._is_users(name):
                value = self._namespace[name]
                return constant(copy.copy(value) if isinstance(value, list | dict) else value)
            if name in functions.CONSTANTS:
                return constant(functions.CONSTANTS[name])
        return self._column(name)

    def _is_users(self, name: str) -> bool:
        self.consulted.add(name)
        if name not in self._namespace:
            return False
        package = str(getattr(self._namespace[name], "__module__", "")).partition(".")[0]
        built_in = any(name in x for x in (functions.FUNCTIONS, functions.CONSTANTS, TRANSFORMS))
        return not (built_in and package in _STAND_INS)

    def _has_function(self, name: str) -> bool:
        return self._is_users(name) and callable(self._namespace[name])

    def _owner(self, tree: Tree, attribute: str) -> Node:
        """What stands before a dot. There, a column named np does not hide NumPy."""
        name = tree.dotted
        if name in ("np", "contr") and hasattr(functions.CONSTANTS[name], attribute):
            return constant(functions.CONSTANTS[name])
        return self._bind(tree)

    def _call(self, call: Tree) -> Node:
        function, name = call.args[0], call.args[0].text
        if call.called in functions.WRAPPERS:
            raise ValueError(f"{name}() cannot be used here, or inside another expression")
        if call.called in R_CALLS and not self._has_function(call.called):
            return R_CALLS[call.called](self._option_or_column(call), call)
        given = sorted(call.arguments, key=lambda argument: bool(argument[0]))
        keywords = tuple(keyword for keyword, _ in given if keyword)
        if len(set(keywords)) < len(keywords):
            raise ValueError("it gives an argument twice")
        args = tuple(self._option(tree) if keyword else self._bind(tree) for keyword, tree in given)
        node = Node("own", name, args, keywords)
        if function.kind == "name":
            node = self._named_call(node)
        elif function.kind == "attribute":
            node = self._dotted_call(node, function)
        else:
            node = _recognised(node, self._bind(function).value)
        if node.kind == "own" and function.kind != "name":
            self.consulted.add(None)
        if node.kind == "transform":
            node = r_calls.with_our_keywords(node)
        return node if node.kind == "column" else folded(node)

    def _option_or_column(self, call: Tree) -> r_calls.Bind:
        named = {id(tree) for keyword, tree in call.arguments if keyword}
        return lambda tree: self._option(tree) if id(tree) in named else self._bind(tree)

    def _dotted_call(self, node: Node, function: Tree) -> Node:
        dotted = function.dotted or ""
        if dotted.startswith(("as.", "is.")) and dotted[:2] not in self._columns:
            raise self._unknown_function(dotted)
        owner = self._owner(function.args[0], node.name)
        if owner.kind == "constant":
            return _recognised(node, getattr(owner.value, _public(node.name)))
        is_window = owner.kind == "method" and owner.name in functions.WINDOWS
        kind = "transform" if node.name in STATISTICS and not is_window else "method"
        return node._replace(kind=kind, name=_public(node.name), args=(owner, *node.args))

    def _named_call(self, node: Node) -> Node:
        name = node.name
        if name == "Q":
            if len(node.args) != 1 or node.args[0].kind != "constant":
                raise ValueError("Q() takes the name of a column, in quotes")
            return self._column(str(node.args[0].value))
        if name != "I" and self._has_function(name):
            return _recognised(node, self._namespace[name])
        is_constant = all(arg.kind == "constant" for arg in node.args)
        if name in STATISTICS and is_constant:
            if name in ("min", "max", "sum"):
                return node._replace(value={"min": min, "max": max, "sum": sum}[name])
            return node._replace(value=getattr(np, name))
        if name in _TYPED_TRANSFORMS and not (name == "range" and is_constant):
            return node._replace(kind="transform")
        if name in SMOOTHS:
            raise ValueError(f"{name}() is a term of its own, and cannot be used inside another")
        if name in _TYPED_FUNCTIONS:
            return node._replace(kind="function")
        if callable(functions.CONSTANTS.get(name)):
            return node._replace(value=functions.CONSTANTS[name])
        raise self._unknown_function(name)

    def _unknown_function(self, name: str) -> FormulaError:
        own = [key for key in self._namespace if callable(self._namespace[key])]
        known = [*_TYPED_FUNCTIONS, *_TYPED_TRANSFORMS, *R_CALLS, *functions.WRAPPERS, *own]
        return FormulaError(
            f"The formula calls {show(name)}, which is not a known function.{nearest(name, known)}"
        )


def _recognised(node: Node, function: Any) -> Node:
    """A call of this function object, by its built-in name if it has one."""
    if all(arg.kind == "constant" for arg in node.args):
        return node._replace(value=function)
    if id(function) in functions.NAME_OF_FUNCTION:
        return node._replace(kind="function", name=functions.NAME_OF_FUNCTION[id(function)])
    name = _NUMPY_STATISTICS.get(id(function))
    if name is None or "axis" in node.keywords:
        return node._replace(value=function)
    if name in ("std", "var") and "ddof" not in node.keywords:
        node = node._replace(args=(*node.args, constant(0)), keywords=(*node.keywords, "ddof"))
    return node._replace(kind="transform", name=name)


def _chained(operator: str, nodes: list[Node]) -> Node:
    while len(nodes) > 1:
        pairs = [tuple(nodes[start : start + 2]) for start in range(0, len(nodes), 2)]
        nodes = [folded(Node("operator", operator, x)) if len(x) == 2 else x[0] for x in pairs]
    return nodes[0]


def _public(attribute: str) -> str:
    if attribute.startswith("_"):
        raise ValueError(f"a formula cannot use the private attribute {attribute}")
    return attribute
