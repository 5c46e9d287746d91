"""Expressions with every name resolved. No text is ever run as Python."""

from __future__ import annotations

import datetime
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from fleetglm.design.formula import functions, limits
from fleetglm.design.formula.bases import Basis, Plan
from fleetglm.design.formula.operands import as_floats
from fleetglm.design.formula.operations import call_function, call_method, operate
from fleetglm.design.formula.summaries import Timed
from fleetglm.design.formula.transforms import OF_SEVERAL, TRANSFORMS
from fleetglm.errors import DataError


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

    def is_same(self, other: Node) -> bool:
        if (*self[:2], self.keywords, len(self.args)) != (
            *other[:2],
            other.keywords,
            len(other.args),
        ):
            return False
        is_equal = self.value is other.value or repr(self.value) == repr(other.value)
        return is_equal and all(map(Node.is_same, self.args, other.args))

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
            or (node.name not in _TAKE_LISTS and any(map(_is_several, node.args)))
            for node in self.walk()
        )


_RENAMED = {"dayofyear": "day_of_year", "dayofweek": "day_of_week", "weekday": "day_of_week"}
_TAKE_LISTS = ("bands", "factor", "interaction", "%in%")


def _is_several(node: Node) -> bool:
    return node.kind == "constant" and not isinstance(node.value, int | float | str | None)


def constant(value: Any) -> Node:
    if isinstance(value, datetime.date | np.datetime64):
        value = pd.Timestamp(value)
    elif isinstance(value, datetime.timedelta | np.timedelta64):
        value = pd.Timedelta(value)
    elif isinstance(value, np.number | np.bool_ | np.str_):
        value = value.item()
    elif isinstance(value, np.ndarray | pd.Series | pd.Index | pd.DataFrame):
        value = value.copy()
    return Node("constant", value=value)


def folded(node: Node) -> Node:
    """The node's result, if that needs no data."""
    if node.kind != "transform":
        if not all(arg.kind == "constant" for arg in node.args):
            return node
        try:
            return constant(apply(node, [arg.value for arg in node.args]))
        except DataError as error:  # the fault is the formula's, as no data has been read
            raise ValueError(f"{node.name}() needs a column of the data") from error
    if all(option.is_learnt() for option in node.args[len(variables_of(node)) :]):
        plan = plan_of(node)
        if plan.summarise is None:
            return _finished(node, plan.finish(None))
    return node


def variables_of(transform: Node) -> tuple[Node, ...]:
    n_positional = len(transform.args) - len(transform.keywords)
    return transform.args[: n_positional if transform.name in OF_SEVERAL else min(n_positional, 1)]


def plan_of(transform: Node) -> Plan:
    variables = variables_of(transform)
    options = transform.args[len(variables) :]
    if not variables or any(variable.kind == "constant" for variable in variables):
        raise ValueError(f"{transform.name}() needs a column of the data first")
    if transform.name in ("min", "max") and options:
        raise ValueError(
            f"for the {transform.name} in each row, write p{transform.name}(a, b) or "
            f"np.{transform.name}imum(a, b)"
        )
    if any(option.kind != "constant" for option in options):
        raise ValueError(f"the options of {transform.name}() cannot be columns")
    args, keywords = split([option.value for option in options], transform.keywords)
    counted = [len(variables)] if transform.name in OF_SEVERAL and transform.name != "cells" else []
    return TRANSFORMS[transform.name](*counted, *args, **keywords)


def learnt(node: Node, summaries: Iterator[Any]) -> Node:
    """The node after its ready transforms have each taken the next summary."""
    if node.is_learnt():
        return node
    if all(arg.is_learnt() for arg in node.args):
        summary, finish = next(summaries), plan_of(node).finish
        is_timed = isinstance(summary, Timed)
        return _finished(
            node, summary.time(finish(summary.of_numbers)) if is_timed else finish(summary)
        )
    return folded(node._replace(args=tuple(learnt(arg, summaries) for arg in node.args)))


def _finished(transform: Node, result: Any) -> Node:
    if not isinstance(result, Basis):
        return constant(result)
    return Node("basis", transform.name, variables_of(transform), value=result)


def split(values: list[Any], keywords: tuple[str, ...]) -> tuple[list[Any], dict[str, Any]]:
    n_positional = len(values) - len(keywords)
    return values[:n_positional], dict(zip(keywords, values[n_positional:], strict=True))


def apply(node: Node, values: list[Any]) -> Any:
    """The node's own step, given the values of its arguments."""
    if node.kind == "operator":
        return operate(node.name, values)
    if node.kind == "basis":
        variables = [as_floats(value) for value in values]
        if any(variable.ndim != 1 for variable in variables):
            raise ValueError(f"{node.name}() takes single columns")
        limits.check_computed(len(variables[0]), len(node.value.suffixes or "x"), f"{node.name}()")
        return node.value(*variables)
    if node.kind == "function":
        return call_function(node.name, *split(values, node.keywords))
    # Copies, since the user's code might write to them.
    values = [
        pd.Series(value, name=arg.name or None, copy=True)
        if arg.kind != "constant" and isinstance(value, np.ndarray | pd.Series) and value.ndim == 1
        else value
        for arg, value in zip(node.args, values, strict=True)
    ]
    args, keywords = split(values, node.keywords)
    if node.kind == "attribute":
        return getattr(args[0], _RENAMED.get(node.name, node.name))
    if node.kind == "method":
        return call_method(node.name, args[0], args[1:], keywords)
    return node.value(*args, **keywords)
