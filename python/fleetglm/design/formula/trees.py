"""An expression as it was typed, and its one spelling in the names of coefficients."""

from __future__ import annotations

import keyword
from collections.abc import Iterator
from typing import Any, NamedTuple

COMPARISONS = ("==", "!=", "<", "<=", ">", ">=", "in", "not in")
# From the loosest to the tightest. "u-" is a sign. &, | and ! stand where R has them.
_ORDER = (
    *(("if",), ("or",), ("and",), ("unot",), ("|",), ("&",), ("u!",), COMPARISONS, ("+", "-")),
    *(("*", "/", "//", "%"), ("%in%", "%%", "%/%"), (":",), ("u-", "u+", "u~"), ("**", "^")),
)
LEVELS = {symbol: level for level, symbols in enumerate(_ORDER) for symbol in symbols}
# Python's printer brackets each further operand of "and" and "or" by the next of these.
_PYTHON_ORDER = (
    *(("if",), ("or",), ("and",), ("unot",), COMPARISONS, ("|",), (), ("&",), (), ("+", "-")),
    *(("*", "/", "//", "%"), ("u-", "u+", "u~"), ("**",)),
)
_PYTHON_LEVELS = {x: level for level, symbols in enumerate(_PYTHON_ORDER) for x in symbols}
_TIGHTEST = len(_ORDER)
_BRACKETS = {"list": "[]", "tuple": "()", "set": "{}"}


class Tree(NamedTuple):
    """The kinds, and what each holds:

    name: `text`, with `names` of ("`",) if it was in backticks, and the package of "splines::ns"
        in `value`
    constant: `value`
    attribute: the owner, and the attribute's `text`
    call: the function and then its arguments, with a keyword or "" for each in `names`
    operator: its operands, and its symbol in `text`; a chain such as a < b < c has them in `names`
    list, tuple, set, dict, subscript, slice: their parts in order
    """

    kind: str
    text: str = ""
    args: tuple[Tree, ...] = ()
    names: tuple[str, ...] = ()
    value: Any = None
    grouped: bool = False  # it was typed in brackets
    depth: int = 1

    def walk(self) -> Iterator[Tree]:
        yield self
        for arg in self.args:
            yield from arg.walk()

    @property
    def dotted(self) -> str | None:
        """The name that `a` or `a.b.c` spells."""
        if self.kind == "attribute" and (owner := self.args[0].dotted) is not None:
            return f"{owner}.{self.text}"
        return self.text if self.kind == "name" else None

    @property
    def called(self) -> str | None:
        return self.args[0].dotted if self.kind == "call" else None

    @property
    def arguments(self) -> list[tuple[str, Tree]]:
        """A call's, each with its keyword or ""."""
        return list(zip(self.names, self.args[1:], strict=True))


OMITTED = Tree("constant", "omitted")  # a slice's bound


def spell(tree: Tree, plainly: bool = False) -> str:
    """With the spaces, quotes and numbers that Python would print.

    `plainly` gives one text for spellings that differ only in brackets, or in R's from Python's.
    """
    parts = [spell(arg, plainly) for arg in tree.args]
    match tree.kind:
        case "name":
            return _name(tree, plainly)
        case "constant":
            return "" if tree is OMITTED else repr(tree.value)
        case "operator":
            return _operation(tree, parts, plainly)
        case "slice":
            return ":".join(parts if parts[2] else parts[:2])
        case "dict":
            return "{" + ", ".join(map("{}: {}".format, parts[::2], parts[1::2])) + "}"
        case "list" | "tuple" | "set":
            opening, closing = _BRACKETS[tree.kind][0], _BRACKETS[tree.kind][1]
            comma = "," * (tree.kind == "tuple" and len(parts) == 1)
            return opening + ", ".join(parts) + comma + closing
    owner = f"({parts[0]})" if tree.args[0].kind == "operator" else parts[0]
    if tree.kind == "attribute":
        return tree.text if plainly and owner in ("np", "numpy") else f"{owner}.{tree.text}"
    if tree.kind == "subscript":
        is_several = tree.args[1].kind == "tuple" and tree.args[1].args
        return f"{owner}[{parts[1][1:-1] if is_several else parts[1]}]"
    given = (f"{name}={x}" if name else x for name, x in zip(tree.names, parts[1:], strict=True))
    return f"{owner}({', '.join(given)})"


def _name(tree: Tree, plainly: bool) -> str:
    name = tree.text
    if plainly:
        return {"TRUE": "True", "FALSE": "False"}.get(name, name)
    if tree.value:
        return f"{tree.value}::{name}"
    is_plain = name.isidentifier() and not keyword.iskeyword(name)
    return f"`{name}`" if tree.names and not is_plain else name


def _operation(tree: Tree, parts: list[str], plainly: bool) -> str:
    symbol = "**" if plainly and tree.text == "^" else tree.text
    parts = [f"({x})" if _is_bracketed(tree, k, plainly) else x for k, x in enumerate(parts)]
    if len(parts) == 1:
        return symbol[1:] + " " * (symbol == "unot") + parts[0]
    if symbol == "if":
        return f"{parts[1]} if {parts[0]} else {parts[2]}"
    if tree.names:
        return parts[0] + "".join(map(" {} {}".format, tree.names, parts[1:]))
    return (symbol if symbol in ("^", ":") else f" {symbol} ").join(parts)


def _is_bracketed(tree: Tree, place: int, plainly: bool) -> bool:
    operand, symbol = tree.args[place], tree.text
    if operand.kind != "operator":
        return False
    if symbol == "if":
        may_tie = place == 2
    elif symbol in ("**", "^"):
        may_tie = place == 1
    else:
        may_tie = place == 0 and symbol not in (*COMPARISONS, "and", "or")
    if LEVELS[operand.text] < LEVELS[symbol] + (not may_tie):
        return True
    if plainly:
        return False
    in_python = _PYTHON_LEVELS.get(operand.text, _TIGHTEST)
    if symbol in ("and", "or"):
        return in_python <= min(_PYTHON_LEVELS[symbol] + place, _PYTHON_LEVELS["**"])
    return operand.grouped and symbol in ("&", "|", "u!") and operand.text in COMPARISONS
