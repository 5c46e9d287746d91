"""Calls as R spells them, rewritten as the steps that a saved expression may hold."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial, reduce
from typing import TypeAlias

import numpy as np

from fleetglm.design.formula import r_functions
from fleetglm.design.formula.nodes import Node, constant, folded
from fleetglm.design.formula.operands import is_absent
from fleetglm.design.formula.trees import Tree, spell

Bind: TypeAlias = Callable[[Tree], Node]

FACTOR_CALLS = ("factor", "as.factor", "droplevels", "ordered", "as.ordered")
# A level that these never saw is added to the others, for the encoder to find unseen.
_OPEN_FACTORS = ("interaction", "relevel", "addNA")
_PYTHONS_NAMES = {"bins": "breaks", "decimals": "digits"}
_OUR_NAMES = {"intercept": "include_intercept", "probs": "q"}


def matched(call: Tree, required: str, optional: str = "") -> dict[str, Tree]:
    """The arguments by their parameters. As in R, names are matched first, and may be cut short."""
    parameters = f"{required} {optional}".split()
    usage = f"{call.called}() takes {', '.join(parameters)}"
    found: dict[str, Tree] = {}
    for typed, tree in call.arguments:
        if typed:
            name = _PYTHONS_NAMES.get(typed, typed).replace("_", ".")
            fitting = (
                [name] if name in parameters else [x for x in parameters if x.startswith(name)]
            )
            if len(fitting) != 1 or fitting[0] in found:
                raise ValueError(f"{usage}, not {typed}")
            found[fitting[0]] = tree
    unnamed = [tree for typed, tree in call.arguments if not typed]
    free = [name for name in parameters if name not in found]
    found |= zip(free, unnamed, strict=False)
    if len(unnamed) > len(free) or not found.keys() >= set(required.split()):
        raise ValueError(usage)
    return found


def function(name: str, *args: Node, **keywords: Node) -> Node:
    return folded(Node("function", name, (*args, *keywords.values()), tuple(keywords)))


def operator(name: str, *args: Node) -> Node:
    return folded(Node("operator", name, args))


def _statistic(name: str, *args: Node) -> Node:
    return folded(Node("transform", name, args))


def with_our_keywords(transform: Node) -> Node:
    """A spline's or a statistic's options under the names that its plan takes."""
    n_positional = len(transform.args) - len(transform.keywords)
    options = {}
    for name, node in zip(transform.keywords, transform.args[n_positional:], strict=True):
        if name == "Boundary.knots":
            if node.kind == "constant" and np.shape(node.value) != (2,):
                raise ValueError("Boundary.knots must be two numbers")
            options["lower_bound"] = operator("Subscript", node, constant(0))
            options["upper_bound"] = operator("Subscript", node, constant(1))
        elif name not in ("na.rm", "names"):  # a statistic never sees a missing value
            options[_OUR_NAMES.get(name, name)] = node
    args = (*transform.args[:n_positional], *options.values())
    return transform._replace(args=args, keywords=tuple(options))


def _given(bind: Bind, call: Tree, required: str, optional: str = "") -> dict[str, Node]:
    """Without those that are NULL."""
    nodes = {name: bind(tree) for name, tree in matched(call, required, optional).items()}
    return {name: x for name, x in nodes.items() if name in required.split() or not _is_null(x)}


def _is_null(node: Node) -> bool:
    return node.kind == "constant" and node.value is None


def _of_one(name: str, bind: Bind, call: Tree) -> Node:
    return function(name, _given(bind, call, "x")["x"])


def _combine(bind: Bind, call: Tree) -> Node:
    args = tuple(bind(tree) for _, tree in call.arguments)
    if any(arg.kind != "constant" and arg.is_learnt() for arg in args):
        raise ValueError("c() takes constants and statistics, not columns")
    return folded(Node("own", "c", args, value=r_functions.combine))


def _seq(bind: Bind, call: Tree) -> Node:
    given = _given(bind, call, "", "from to by length.out")
    names = tuple({"from": "start", "length.out": "length_out"}.get(x, x) for x in given)
    return sequence(*given.values(), names=names)


def sequence(*args: Node, names: tuple[str, ...] = ()) -> Node:
    if any(arg.kind != "constant" and arg.is_learnt() for arg in args):
        raise ValueError(
            "a sequence runs between numbers, not columns. For each pair of levels, write "
            "interaction(a, b)"
        )
    return folded(Node("own", "seq", args, names, r_functions.seq))


def _log(bind: Bind, call: Tree) -> Node:
    given = _given(bind, call, "x", "base")
    x, base = given["x"], given.get("base")
    if base is None:
        return function("log", x)
    if base.kind == "constant" and np.ndim(base.value) == 0 and base.value in (2, 10):
        return function(f"log{int(base.value)}", x)
    return operator("Div", function("log", x), function("log", base))


def _round(bind: Bind, call: Tree) -> Node:
    given = _given(bind, call, "x", "digits")
    return function("round", given.pop("x"), *given.values())


def _extreme(skipping_gaps: str, bind: Bind, call: Tree) -> Node:
    skips = [bind(tree).value for name, tree in call.arguments if name == "na.rm"]
    columns = [bind(tree) for name, tree in call.arguments if name != "na.rm"]
    if len(columns) < 2:
        raise ValueError(f"{call.called}() takes two or more arguments")
    return reduce(partial(function, skipping_gaps if any(skips) else str(call.called)), columns)


def _if_else(bind: Bind, call: Tree) -> Node:
    given = _given(bind, call, "test yes no")
    return function("ifelse", given["test"], given["yes"], given["no"])


def _xor(bind: Bind, call: Tree) -> Node:
    return operator("BitXor", *_given(bind, call, "x y").values())


def _as_logical(bind: Bind, call: Tree) -> Node:
    return operator("NotEq", _given(bind, call, "x")["x"], constant(0))


def _as_numeric(bind: Bind, call: Tree) -> Node:
    x = _given(bind, call, "x")["x"]
    if x.kind == "function" and x.name in _OPEN_FACTORS:
        x = function("factor", x, _statistic("levels", x))
    return function("as.numeric", x)


def _as_date(bind: Bind, call: Tree) -> Node:
    given = _given(bind, call, "x", "format")
    return function("as.Date", given.pop("x"), *given.values())


def _cut(bind: Bind, call: Tree) -> Node:
    parameters = "x breaks", "labels include.lowest right dig.lab"
    labels = matched(call, *parameters).get("labels")
    if labels is not None and labels.kind == "constant" and labels.value is False:
        raise ValueError(
            "R numbers the bands from 1, and pandas from 0. Write cut(..., labels=FALSE) for R's, "
            "or pd.cut(..., labels=False) for those of pandas"
        )
    defaults = {"labels": None, "include.lowest": False, "right": True, "dig.lab": 3}
    given = _given(bind, call, *parameters)
    x, breaks = given["x"], given["breaks"]
    if breaks.kind == "constant" and np.size(breaks.value) == 1:
        breaks = _statistic("even_breaks", x, constant(np.ravel(breaks.value)[0]))
    options = [given.get(name, constant(value)) for name, value in defaults.items()]
    return function("bands", x, breaks, *options)


def factor_arguments(call: Tree) -> dict[str, Tree]:
    return matched(call, "x", "levels labels exclude ordered")


def _factor(bind: Bind, call: Tree) -> Node:
    given = {name: bind(tree) for name, tree in factor_arguments(call).items()}
    x, levels, labels = given["x"], given.get("levels"), given.get("labels", constant(None))
    exclude = given.get("exclude", constant(np.nan))
    lists_gap = levels is not None and levels.kind == "constant" and _holds_gap(levels.value)
    if _is_null(exclude) and levels is None and _is_null(labels):
        return function("addNA", _open(x))
    if lists_gap or _is_null(exclude) or not is_absent(exclude.value) or exclude.columns():
        raise ValueError(
            "to make a level of the missing values, write addNA(x). To leave levels out, list "
            "the others in levels"
        )
    return function("factor", x, levels or _statistic("levels", x), labels)


def _holds_gap(values: object) -> bool:
    return any(map(is_absent, np.array(values, object, ndmin=1).tolist()))


def _open(x: Node) -> Node:
    """As a factor whose order is learnt, and which has room for new levels."""
    x = _unwrapped(x)
    if x.kind == "function" and x.name in ("bands", "factor", *_OPEN_FACTORS):
        return x
    return function("interaction", x, cells=_statistic("cells", x))


def _unwrapped(x: Node) -> Node:
    """The x of a plain factor(x)."""
    is_factor = x.kind == "function" and x.name == "factor"
    return x.args[0] if is_factor and x.args[1].name == "levels" and _is_null(x.args[2]) else x


def _add_na(bind: Bind, call: Tree) -> Node:
    return function("addNA", _open(_given(bind, call, "x", "ifany")["x"]))


def _relevel(bind: Bind, call: Tree) -> Node:
    given = _given(bind, call, "x ref")
    return function("relevel", _open(given["x"]), given["ref"])


def _interaction(bind: Bind, call: Tree) -> Node:
    columns = [_unwrapped(bind(tree)) for name, tree in call.arguments if not name]
    options = {name: bind(tree) for name, tree in call.arguments if name not in ("", "drop")}
    if not columns or options.keys() - {"sep"}:
        raise ValueError(f"{spell(call.args[0])}() takes columns, sep and drop")
    return function("interaction", *columns, cells=_statistic("cells", *columns), **options)


R_CALLS: dict[str, Callable[[Bind, Tree], Node]] = {
    **dict.fromkeys(FACTOR_CALLS, _factor),
    **dict.fromkeys(["as.numeric", "as.double"], _as_numeric),
    "addNA": _add_na,
    "as.character": partial(_of_one, "as.character"),
    "as.Date": _as_date,
    "as.integer": lambda bind, call: function("trunc", _as_numeric(bind, call)),
    "as.logical": _as_logical,
    "c": _combine,
    "ceiling": partial(_of_one, "ceil"),
    "cut": _cut,
    "ifelse": _if_else,
    "interaction": _interaction,
    "is.finite": partial(_of_one, "isfinite"),
    "is.na": partial(_of_one, "is.na"),
    "log": _log,
    "pmax": partial(_extreme, "fmax"),
    "pmin": partial(_extreme, "fmin"),
    "relevel": _relevel,
    "round": _round,
    "sd": lambda bind, call: _statistic("std", _given(bind, call, "x", "na.rm")["x"]),
    "seq": _seq,
    "xor": _xor,
}
