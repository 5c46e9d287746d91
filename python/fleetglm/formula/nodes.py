"""Expressions with every name resolved, and their evaluation. No text is ever run as Python."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from fleetglm.data.columns import plain_level
from fleetglm.formula import functions, limits
from fleetglm.formula.summaries import Floats
from fleetglm.formula.transforms import TRANSFORMS, Plan


class Node(NamedTuple):
    """The last of `args` are passed by the names in `keywords`. The kinds are:

    column, operator, function, method, attribute: identified by `name`
    constant, own (the user's function), basis: held in `value`
    transform: has yet to learn from the data, and then becomes a basis or a constant
    """

    kind: str
    name: str = ""
    args: tuple[Node, ...] = ()
    keywords: tuple[str, ...] = ()
    value: Any = None

    def walk(self) -> Iterator[Node]:
        yield self
        for arg in self.args:
            yield from arg.walk()

    def columns(self) -> list[str]:
        if self.kind == "column":
            return [self.name]
        return list(dict.fromkeys(node.name for node in self.walk() if node.kind == "column"))

    def is_learnt(self) -> bool:
        return self.kind != "transform" and all(arg.is_learnt() for arg in self.args)

    def ready_transforms(self) -> list[Node]:
        """Those with no other transform inside, in the order that `learnt` takes them."""
        inner = [node for arg in self.args for node in arg.ready_transforms()]
        return [self] if self.kind == "transform" and not inner else inner

    def surely_row_wise(self) -> bool:
        return not any(
            node.kind in ("own", "method", "attribute")
            or (node.kind != "column" and node.name in functions.MAY_MIX_ROWS)
            or (node.kind == "constant" and not isinstance(node.value, int | float | str))
            for node in self.walk()
        )


class TextAsNumberError(TypeError):
    """Labels were given to something that computes with numbers."""


def constant(value: Any) -> Node:
    if isinstance(value, np.number | np.bool_ | np.str_):
        value = value.item()
    elif isinstance(value, np.ndarray | pd.Series | pd.Index | pd.DataFrame):
        value = value.copy()
    return Node("constant", value=value)


def folded(node: Node) -> Node:
    """The node's result, if that needs no data."""
    if node.kind != "transform":
        is_constant = all(arg.kind == "constant" for arg in node.args)
        return constant(_apply(node, [arg.value for arg in node.args])) if is_constant else node
    if all(option.is_learnt() for option in node.args[len(variables_of(node)) :]):
        plan = plan_of(node)
        if plan.summarise is None:
            return _finished(node, plan.finish(None))
    return node


def variables_of(transform: Node) -> tuple[Node, ...]:
    n_positional = len(transform.args) - len(transform.keywords)
    return transform.args[: n_positional if transform.name == "rbf" else min(n_positional, 1)]


def plan_of(transform: Node) -> Plan:
    variables = variables_of(transform)
    options = transform.args[len(variables) :]
    if not variables or any(variable.kind == "constant" for variable in variables):
        raise ValueError(f"{transform.name}() needs a column of the data first")
    if transform.name in ("min", "max") and options:
        raise ValueError(
            f"for the {transform.name} in each row, write np.{transform.name}imum(a, b)"
        )
    if any(option.kind != "constant" for option in options):
        raise ValueError(f"the options of {transform.name}() cannot be columns")
    args, keywords = _split([option.value for option in options], transform.keywords)
    counted = [len(variables)] if transform.name == "rbf" else []
    return TRANSFORMS[transform.name](*counted, *args, **keywords)


def learnt(node: Node, summaries: Iterator[Any]) -> Node:
    """The node after its ready transforms have each taken the next summary."""
    if node.is_learnt():
        return node
    if all(arg.is_learnt() for arg in node.args):
        return _finished(node, plan_of(node).finish(next(summaries)))
    return folded(node._replace(args=tuple(learnt(arg, summaries) for arg in node.args)))


def _finished(transform: Node, result: Any) -> Node:
    if isinstance(result, float | list):
        return constant(result)
    return Node("basis", transform.name, variables_of(transform), value=result)


def evaluate(node: Node, column: Callable[[str], Any]) -> Any:
    """`column` gives numbers and truth values as arrays, and labels and dates as Series."""
    if node.kind == "column":
        return column(node.name)
    if node.kind == "constant":
        return node.value
    return _apply(node, [evaluate(arg, column) for arg in node.args])


def as_floats(value: Any) -> Floats:
    if _is_text(value):
        raise TextAsNumberError("it needs numbers, but was given text")
    if _is_time(value):
        raise TypeError("it needs numbers, but was given dates or times")
    return np.asarray(value, np.float64)


def _split(values: list[Any], keywords: tuple[str, ...]) -> tuple[list[Any], dict[str, Any]]:
    n_positional = len(values) - len(keywords)
    return values[:n_positional], dict(zip(keywords, values[n_positional:], strict=True))


def _apply(node: Node, values: list[Any]) -> Any:
    if node.kind == "operator":
        return _operate(node.name, values)
    if node.kind == "basis":
        variables = [as_floats(value) for value in values]
        if any(variable.ndim != 1 for variable in variables):
            raise ValueError(f"{node.name}() takes single columns")
        limits.check_computed(len(variables[0]), len(node.value.suffixes or "x"), f"{node.name}()")
        return node.value(*variables)
    if node.kind == "function":
        return _call(node.name, *_split(values, node.keywords))
    # Copies, since the user's code might write to them.
    values = [
        pd.Series(value, name=arg.name or None, copy=True)
        if arg.kind != "constant" and getattr(value, "ndim", 0) == 1 and hasattr(value, "dtype")
        else value
        for arg, value in zip(node.args, values, strict=True)
    ]
    args, keywords = _split(values, node.keywords)
    if node.kind == "attribute":
        return getattr(args[0], node.name)
    if node.kind == "method":
        if node.name == "map" and isinstance(getattr(args[0], "dtype", None), pd.CategoricalDtype):
            args[0] = args[0].astype(object)
        if node.name == "astype" and args[1:] in ([str], ["str"]) and args[0].dtype.kind == "f":
            # Whole numbers reach an expression as floats, but must still be spelt "30".
            return args[0].map(lambda number: str(plain_level(number)))
        return getattr(args[0], node.name)(*args[1:], **keywords)
    return node.value(*args, **keywords)


def _call(name: str, args: list[Any], keywords: dict[str, Any]) -> Any:
    function = functions.FUNCTIONS[name]
    if isinstance(function, np.ufunc) and (len(args) != function.nin or keywords):
        raise TypeError(f"{name}() takes exactly {function.nin} argument(s)")
    if id(function) not in functions.NOT_ARITHMETIC and args:
        n_numeric = len(args) if isinstance(function, np.ufunc) else 1
        args[:n_numeric] = map(as_floats, args[:n_numeric])
    return function(*args, **keywords)


def _operate(name: str, values: list[Any]) -> Any:
    function = functions.OPERATORS[name]
    if name in functions.LOGIC:
        values = [np.asarray(value) for value in values]
        if not all(value.dtype == bool or np.isin(value, (0, 1)).all() for value in values):
            hint = "a power is written **" if name == "BitXor" else "write (x > 0) & (z > 0)"
            raise TypeError(f"logical operators need true or false values; {hint}")
        if name == "BitXor" and any(value.dtype != bool for value in values):
            raise TypeError("a power is written **")
    elif name in functions.STRUCTURE:
        if name in ("In", "NotIn") and any(_is_text(x) != _is_text(values[0]) for x in values[1]):
            raise TextAsNumberError("it compares text with a number")
    elif any(isinstance(value, list | tuple) for value in values):
        if name != "Add" or len(set(map(type, values))) > 1:
            raise TypeError("to compute with a list, make it an np.array")
    elif any(map(_is_time, values)):
        pass
    elif all(map(_is_text, values)) and name in functions.COMPARISONS:
        if name in ("Eq", "NotEq") and not any(isinstance(value, str) for value in values):
            values = [np.asarray(value, object) for value in values]
    elif all(map(_is_text, values)) and name == "Add":
        values = [x if isinstance(x, str) else np.asarray(x, object) for x in values]
    else:
        # In floats, small integers cannot overflow and truth values add as 0 and 1.
        with np.errstate(all="ignore"):
            result = function(*map(as_floats, values))
        if all(type(value) is int for value in values) and name in functions.ARITHMETIC:
            return int(result) if result.is_integer() else result
        return result
    return function(*values)


def _is_time(value: Any) -> bool:
    return getattr(getattr(value, "dtype", None), "kind", "") in ("M", "m")


def _is_text(value: Any) -> bool:
    dtype = getattr(value, "dtype", None)
    if isinstance(dtype, pd.CategoricalDtype):
        return bool(dtype.categories.dtype.kind not in "iufb")
    if dtype is not None and dtype.kind == "O":
        return bool(pd.api.types.infer_dtype(value) in ("string", "mixed", "mixed-integer"))
    return isinstance(value, str) or getattr(dtype, "kind", "") == "U"
