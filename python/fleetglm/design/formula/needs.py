"""What a formula will ask of the data, found without any."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from fleetglm.design.formula import functions
from fleetglm.design.formula.expressions import parse_expression
from fleetglm.design.formula.r_calls import R_CALLS
from fleetglm.design.formula.syntax import Atom, parse
from fleetglm.design.formula.trees import Tree
from fleetglm.errors import FormulaError


class Needs(NamedTuple):
    """`columns` must be in the data; `optional` are read from it if it has them.

    The optional ones are also the caller's variables, or dotted names such as `Sepal.Length`.
    `everything` is true for "y ~ .".
    """

    columns: tuple[str, ...]
    optional: tuple[str, ...]
    everything: bool


def needs(formula: str, namespace: Mapping[str, Any] | None = None) -> Needs:
    namespace = {} if namespace is None else namespace
    syntax = parse(formula)
    certain: dict[str, bool] = {}
    for atom in syntax.atoms():
        for name, must in _names(atom, namespace):
            certain[name] = certain.get(name, False) or must
    return Needs(
        tuple(name for name, must in certain.items() if must),
        tuple(name for name, must in certain.items() if not must),
        "." in syntax.steps,
    )


def possible_columns(text: str) -> list[str]:
    """For an option such as `weights`: the text itself, and the names in it."""
    try:
        atom = Atom(text, parse_expression(text))
    except FormulaError:
        return [text]
    return list(dict.fromkeys([text, *(name for name, _ in _names(atom, {}))]))


def _quoted(tree: Tree) -> str | None:
    is_quoted = tree.called == "Q" and [arg.kind for arg in tree.args[1:]] == ["constant"]
    return str(tree.args[1].value) if is_quoted else None


def _names(atom: Atom, namespace: Mapping[str, Any]) -> Iterator[tuple[str, bool]]:
    """Each name that may be a column, and whether it must be."""
    if atom.tree is None:
        yield atom.label, True
        return
    pending, found = [atom.tree], []
    while pending:
        tree = pending.pop()
        if (name := _quoted(tree)) is not None:
            found.append((name, True))
        elif tree.kind == "call":
            pending += reversed(_operands(tree))
        elif tree.kind == "name":
            known = (namespace, functions.CONSTANTS, functions.FLAGS)
            found.append((tree.text, not any(tree.text in names for names in known)))
        elif (name := tree.dotted) is not None:
            parts = name.split(".")
            found += [(".".join(parts[:end]), False) for end in range(len(parts), 0, -1)]
        else:
            pending += reversed(tree.args)
    # An expression reads some column, so its only name is one, whatever else that may name.
    yield from [(found[0][0], True)] if len({name for name, _ in found}) == 1 else found


def _operands(call: Tree) -> tuple[Tree, ...]:
    function = call.args[0]
    if call.called == "C":
        return call.args[1:2]
    is_method = function.kind == "attribute" and call.called not in R_CALLS
    if is_method and function.args[0].dotted not in ("np", "numpy", "pd", "contr", "as", "is"):
        return function.args[0], *call.args[1:]
    return call.args[1:]
