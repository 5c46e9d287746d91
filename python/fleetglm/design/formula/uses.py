"""What a model's expressions do with each column, which says how it must be read."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from fleetglm.data.times import has_offset
from fleetglm.design.formula.nodes import Node

_TAKE_LABELS = ("interaction", "factor", "cells", "levels", "as.character")
COMPARE = ("Eq", "NotEq", "eq", "ne", "In", "NotIn", "isin", "%in%", "map", "replace")
_NEED_ORDER = ("Lt", "LtE", "Gt", "GtE", "lt", "le", "gt", "ge", "between", "clip", "cat")
_KEEP_ORDER = ("I", "fillna", "where", "mask", "ifelse", "IfExp")


class Uses(NamedTuple):
    computed: frozenset[str] = frozenset()  # inside some expression
    labels: frozenset[str] = frozenset()  # only ever as labels
    text: frozenset[str] = frozenset()  # through `.str`
    words: frozenset[str] = frozenset()  # compared with text
    clocks: frozenset[str] = frozenset()  # by the hour or the day that its clock shows
    ordered: frozenset[str] = frozenset()  # by the order of its levels, if they are text
    positions: frozenset[str] = frozenset()  # by the positions of its levels

    @classmethod
    def of(cls, variables: Iterable[tuple[Node, bool]]) -> Uses:
        """Each variable's expression, and whether it is a factor."""
        found: dict[str, set[str]] = {use: set() for use in (*cls._fields, "values")}
        for node, is_factor in variables:
            if node.kind == "column":
                found["labels" if is_factor else "values"].add(node.name)
                continue
            for step in node.walk():
                for use, name in _uses_in(step):
                    found[use].add(name)
        found["labels"] -= found.pop("values")
        return cls(*map(frozenset, found.values()))


def _uses_in(step: Node) -> Iterator[tuple[str, str]]:
    name = "" if step.kind == "own" else step.name
    for arg in step.args:
        if arg.kind == "column":
            yield "computed", arg.name
            yield "labels" if name in _TAKE_LABELS else "values", arg.name
    columns = [column for arg in step.args for column in _carried(arg)]
    if name != "tz_convert" and step.args and step.args[0].name == "dt":
        yield from (("clocks", column) for x in step.args[0].args for column in _carried(x))
    if name == "as.Date" or (name in (*COMPARE, *_NEED_ORDER) and any(map(_is_local, step.args))):
        yield from (("clocks", column) for column in columns)
    if name == "str":
        yield from (("text", column) for column in columns)
    elif name in COMPARE and any(texts_in(arg) for arg in step.args[:2]):
        yield from (("words", column) for column in columns)
    elif name in _NEED_ORDER or name == "as.numeric":
        yield from (("positions" if name == "as.numeric" else "ordered", x) for x in columns)


def _is_local(node: Node) -> bool:
    """Whether a constant may be a time with no zone, which takes that of its column."""
    is_naive = isinstance(node.value, pd.Timestamp) and node.value.tz is None
    return is_naive or not all(map(has_offset, texts_in(node)))


def _carried(node: Node) -> Iterator[str]:
    """The columns whose values the node passes on as they are."""
    if node.kind == "column":
        yield node.name
    elif node.kind != "own" and node.name in _KEEP_ORDER:
        has_test_first = node.name in ("ifelse", "IfExp", "where") and node.kind != "method"
        for arg in node.args[has_test_first:]:
            yield from _carried(arg)


def texts_in(node: Node) -> list[str]:
    """A constant's text: itself, its items, or its keys."""
    value: Any = node.value if node.kind == "constant" else None
    items = value.keys() if hasattr(value, "keys") else value
    listed = items if np.iterable(items) and not isinstance(items, str) else [items]
    return [str(item) for item in listed if isinstance(item, str)]
