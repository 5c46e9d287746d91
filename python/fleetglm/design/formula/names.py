"""Finds a term, a variable or a coefficient, however its name is spaced or ordered."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from functools import lru_cache

from fleetglm.design.formula.expressions import parse_expression
from fleetglm.design.formula.r_calls import FACTOR_CALLS
from fleetglm.design.formula.trees import Tree, spell
from fleetglm.errors import FormulaError

_PIECE = re.compile(r""""[^"]*"|'[^']*'|`[^`]*`|::|.""", re.DOTALL)
_WRAPPERS = ("C", "relevel", *FACTOR_CALLS)


def find(typed: object, known: Collection[str]) -> str | None:
    """The one name that `typed` can mean. `race` finds `C(race)` if nothing is nearer."""
    if not isinstance(typed, str) or typed in known:
        return typed if isinstance(typed, str) else None
    for loosely in (False, True):
        wanted = _key(typed, loosely)
        found = [name for name in known if _key(name, loosely) == wanted]
        if found:
            return found[0] if len(found) == 1 else None
    return None


def outermost(text: str, separators: str) -> Iterator[str]:
    """The text cut at the separators that are in no bracket or quotes. They are given too."""
    depth, start = 0, 0
    for piece in _PIECE.finditer(text):
        depth += (piece[0] in ("(", "[", "{")) - (piece[0] in (")", "]", "}"))
        if not depth and len(piece[0]) == 1 and piece[0] in separators:
            yield from (text[start : piece.start()], piece[0])
            start = piece.end()
    yield text[start:]


def _key(name: str, loosely: bool) -> list[tuple[str, str]]:
    parts = list(outermost(name, ":"))[::2] if ":" in name else [name]
    return sorted(_part(part.strip(), loosely) for part in parts)


def _part(text: str, loosely: bool) -> tuple[str, str]:
    """The variable, and the suffix that a coefficient has after it."""
    variable, suffix = text, ""
    if text.endswith("]"):
        depth = 0
        for piece in _PIECE.finditer(text):
            if piece[0] == "[" and not depth:
                variable, suffix = text[: piece.start()], text[piece.start() :]
                break
            depth += (piece[0] in ("(", "[", "{")) - (piece[0] in (")", "]", "}"))
    return _variable(variable, loosely), suffix


@lru_cache(maxsize=1024)
def _variable(text: str, loosely: bool) -> str:
    try:
        tree = parse_expression(text)
    except FormulaError:
        return text
    return spell(_unwrapped(tree) if loosely else tree, plainly=True)


def _unwrapped(tree: Tree) -> Tree:
    while tree.called in _WRAPPERS and len(tree.args) > 1:
        tree = tree.args[1]
    if tree.called == "Q" and len(tree.args) == 2:
        return Tree("name", str(tree.args[1].value))
    return tree
