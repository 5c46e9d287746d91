"""Resolves the names in a formula: to columns first, then to the caller's variables."""

from __future__ import annotations

import ast
import copy
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from types import ModuleType
from typing import Any, NamedTuple

import numpy as np

from fleetglm.data.columns import Level, plain_level
from fleetglm.data.frames import unknown_column
from fleetglm.data.messages import nearest, show
from fleetglm.errors import DataError, FormulaError
from fleetglm.formula import functions
from fleetglm.formula.contrasts import Contrast, custom
from fleetglm.formula.nodes import Node, constant, folded
from fleetglm.formula.syntax import Atom, dotted_name
from fleetglm.formula.transforms import STATISTICS, TRANSFORMS

# A name imported from one of these means what the built-in of that name means.
_STAND_INS = ("patsy", "formulaic", "math", "builtins", "statistics")
_NUMPY_STATISTICS = {
    id(getattr(np, prefix + name)): name for name in STATISTICS for prefix in ("", "nan")
}


class FactorOptions(NamedTuple):
    contrast: Contrast = Contrast()
    levels: tuple[Level, ...] | None = None


class Variable(NamedTuple):
    """An expression under its label. It has `options` if the user wrote C()."""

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
    tree = atom.tree
    name = dotted_name(tree.func) if isinstance(tree, ast.Call) else None
    return name if name in functions.WRAPPERS else None


class Binder:
    def __init__(self, columns: Collection[str], namespace: Mapping[str, Any]) -> None:
        self._columns = columns
        self._namespace = namespace

    def variable(self, atom: Atom) -> Variable:
        if atom.tree is None:
            return Variable(atom.label, self._column(atom.label))
        with blaming(atom.label):
            if isinstance(atom.tree, ast.Call) and wrapper_of(atom) == "C":
                return self._factor(atom.label, atom.tree)
            return Variable(atom.label, self._of_data(atom.tree))

    def arguments(self, atom: Atom) -> list[Variable]:
        """What offset() or cbind() holds."""
        assert isinstance(atom.tree, ast.Call)
        trees = [*atom.tree.args, *(keyword.value for keyword in atom.tree.keywords)]
        with blaming(atom.label):
            if not trees or (wrapper_of(atom) == "offset") != (len(trees) == 1):
                raise ValueError("offset() takes one column, and cbind() two or more")
            return [Variable(ast.unparse(tree), self._of_data(tree)) for tree in trees]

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

    def _of_data(self, tree: ast.expr) -> Node:
        node = self._bind(tree)
        if node.kind == "constant":
            called = {id(x.func) for x in ast.walk(tree) if isinstance(x, ast.Call)}
            for name in ast.walk(tree):
                if isinstance(name, ast.Name) and id(name) not in called:
                    value = self._namespace.get(name.id, functions.CONSTANTS.get(name.id))
                    if not isinstance(value, ModuleType):
                        self._column(name.id)
            raise ValueError("it uses no column of the data")
        return node

    def _factor(self, label: str, call: ast.Call) -> Variable:
        if not 1 <= len(call.args) <= 2:
            raise ValueError("C() takes a column, and perhaps its contrasts")
        trees = {"contrasts": call.args[1]} if len(call.args) == 2 else {}
        trees |= {str(keyword.arg): keyword.value for keyword in call.keywords}
        constants = Binder((), self._namespace)
        options = {}
        for name, tree in trees.items():
            if name not in (known := ("base", "levels", "contrasts", "contrast")):
                raise ValueError(f"C() takes base, levels and contrasts, not {name}")
            try:
                options[known[min(known.index(name), 2)]] = constants._bind(tree).value
            except FormulaError:
                raise ValueError(
                    f"{ast.unparse(tree)} is not defined. A level is written in quotes, and the "
                    "contrasts are Treatment, Sum, Helmert, Diff and Poly"
                ) from None
        contrast = options.get("contrasts")
        contrast = (
            contrast() if callable(contrast) else Contrast() if contrast is None else contrast
        )
        if not isinstance(contrast, Contrast):
            contrast = custom(contrast)
        if options.get("base") is not None:
            if contrast.kind not in ("treatment", "last") or contrast.level is not None:
                raise ValueError("base goes only with treatment contrasts that name no level")
            contrast = contrast._replace(level=options["base"])
        levels = options.get("levels")
        if levels is not None:
            unordered = isinstance(levels, str | set)
            levels = tuple(map(plain_level, levels))
            if unordered or len(set(levels)) < len(levels):
                raise ValueError("levels must be a list with no repeats")
        return Variable(label, self._of_data(call.args[0]), FactorOptions(contrast, levels))

    def _bind(self, tree: ast.expr | None) -> Node:
        match tree:
            case None:
                return constant(None)
            case ast.Constant(value):
                return constant(value)
            case ast.Name(name):
                return self._name(name)
            case ast.Attribute(owner, name):
                if (dotted := dotted_name(tree)) is not None and dotted in self._columns:
                    return Node("column", dotted)
                return folded(Node("attribute", _public(name), (self._owner(owner, name),)))
            case ast.Call():
                return self._call(tree)
            case ast.BinOp(left, op, right):
                return self._operator(op, left, right)
            case ast.UnaryOp(op, operand):
                return self._operator(op, operand)
            case ast.BoolOp(op, [first, *rest]):
                return _chained(type(op).__name__, [self._bind(x) for x in (first, *rest)])
            case ast.Compare(left, ops, rights):
                pairs = zip(ops, [left, *rights], rights, strict=False)
                return _chained("And", [self._operator(*pair) for pair in pairs])
            case ast.IfExp(test, body, otherwise):
                return self._operator(tree, test, body, otherwise)
            case ast.List(items) | ast.Tuple(items):
                return self._operator(tree, *items)
            case ast.Set(items):
                return self._operator(ast.List([]), *items)
            case ast.Dict(keys, values):
                return self._operator(tree, *(x for p in zip(keys, values, strict=True) for x in p))
            case ast.Subscript(owner, index):
                return self._operator(tree, owner, index)
            case ast.Slice(lower, upper, step):
                return self._operator(tree, lower, upper, step)
        raise ValueError(f"a formula cannot hold {ast.unparse(tree)}; move it into a function")

    def _operator(self, op: ast.AST, *operands: ast.expr | None) -> Node:
        name = type(op).__name__
        if name not in functions.OPERATORS:
            raise ValueError("it has an operator that formulas lack; move it into a function")
        return folded(Node("operator", name, tuple(map(self._bind, operands))))

    def _name(self, name: str) -> Node:
        if name not in self._columns:
            if self._is_users(name):
                value = self._namespace[name]
                return constant(copy.copy(value) if isinstance(value, list | dict) else value)
            if name in functions.CONSTANTS and name != "c":
                return constant(functions.CONSTANTS[name])
        return self._column(name.strip("`"))

    def _is_users(self, name: str) -> bool:
        if name not in self._namespace:
            return False
        package = str(getattr(self._namespace[name], "__module__", "")).partition(".")[0]
        built_in = name in functions.FUNCTIONS or name in functions.CONSTANTS or name in TRANSFORMS
        return not (built_in and package in _STAND_INS)

    def _owner(self, tree: ast.expr, attribute: str) -> Node:
        """What stands before a dot. There, a column named np does not hide NumPy."""
        name = dotted_name(tree)
        if name in ("np", "contr") and hasattr(functions.CONSTANTS[name], attribute):
            return constant(functions.CONSTANTS[name])
        return self._bind(tree)

    def _call(self, call: ast.Call) -> Node:
        name = call.func.id if isinstance(call.func, ast.Name) else getattr(call.func, "attr", "")
        if isinstance(call.func, ast.Name) and name in functions.WRAPPERS:
            raise ValueError(f"{name}() cannot be used here, or inside another expression")
        if any(keyword.arg is None for keyword in call.keywords):
            raise ValueError("write each argument out, without **")
        args = tuple(map(self._bind, [*call.args, *(keyword.value for keyword in call.keywords)]))
        node = Node("own", name, args, tuple(str(keyword.arg) for keyword in call.keywords))
        if isinstance(call.func, ast.Name):
            node = self._named_call(node)
        elif isinstance(call.func, ast.Attribute):
            owner = self._owner(call.func.value, name)
            if owner.kind == "constant":
                node = _recognised(node, getattr(owner.value, _public(name)))
            else:
                kind = "transform" if name in STATISTICS else "method"
                node = node._replace(kind=kind, name=_public(name), args=(owner, *args))
        else:
            node = _recognised(node, self._bind(call.func).value)
        if name in functions.ABOUT_MISSING and node.columns():
            raise ValueError(
                f"rows with a missing value are dropped before {name}() could see them. Add the "
                "result to the data as a column"
            )
        return node if node.kind == "column" else folded(node)

    def _named_call(self, node: Node) -> Node:
        name = node.name
        if name == "Q":
            if len(node.args) != 1 or node.args[0].kind != "constant":
                raise ValueError("Q() takes the name of a column, in quotes")
            return self._column(str(node.args[0].value))
        if name != "I" and self._is_users(name) and callable(self._namespace[name]):
            return _recognised(node, self._namespace[name])
        if name in STATISTICS and all(arg.kind == "constant" for arg in node.args):
            if name in ("min", "max", "sum"):
                return node._replace(value={"min": min, "max": max, "sum": sum}[name])
            return node._replace(value=getattr(np, name))
        if name in TRANSFORMS or name == "sd":
            return node._replace(kind="transform", name="std" if name == "sd" else name)
        if name in functions.FUNCTIONS:
            return node._replace(kind="function")
        if callable(functions.CONSTANTS.get(name)):
            return node._replace(value=functions.CONSTANTS[name])
        own = [key for key in self._namespace if callable(self._namespace[key])]
        hint = nearest(name, [*functions.FUNCTIONS, *TRANSFORMS, *functions.WRAPPERS, *own])
        if name in ("factor", "relevel"):
            hint = " For a factor, write C(g) or C(g, base=...)."
        raise FormulaError(f"The formula calls {show(name)}, which is not a known function.{hint}")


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
