"""What a formula will ask of the data, found without any."""

from __future__ import annotations

import ast
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from fleetglm.formula import functions
from fleetglm.formula.binding import wrapper_of
from fleetglm.formula.syntax import Atom, dotted_name, parse


class Needs(NamedTuple):
    """`columns` must be in the data; `optional` are read from it if it has them.

    The optional ones are also the caller's variables, or dotted names such as `Sepal.Length`.
    `factors` are the columns used only as C(column). `everything` is true for "y ~ .".
    """

    columns: tuple[str, ...]
    optional: tuple[str, ...]
    factors: tuple[str, ...]
    everything: bool


def needs(formula: str, namespace: Mapping[str, Any] | None = None) -> Needs:
    namespace = {} if namespace is None else namespace
    syntax = parse(formula)
    certain: dict[str, bool] = {}
    only_factor: dict[str, bool] = {}
    for atom in syntax.atoms():
        names = list(_names(atom, namespace))
        for name, must in names:
            certain[name] = certain.get(name, False) or must
            only_factor[name] = only_factor.get(name, True) and _is_factor_of(atom, name)
    return Needs(
        tuple(name for name, must in certain.items() if must),
        tuple(name for name, must in certain.items() if not must),
        tuple(name for name, only in only_factor.items() if only),
        "." in syntax.steps,
    )


def _quoted(tree: ast.AST) -> str | None:
    match tree:
        case ast.Call(ast.Name("Q"), [ast.Constant(name)]):
            return str(name)
    return None


def _is_factor_of(atom: Atom, name: str) -> bool:
    if not isinstance(atom.tree, ast.Call) or wrapper_of(atom) != "C" or not atom.tree.args:
        return False
    return name in (dotted_name(atom.tree.args[0]), _quoted(atom.tree.args[0]))


def _names(atom: Atom, namespace: Mapping[str, Any]) -> Iterator[tuple[str, bool]]:
    """Each name that may be a column, and whether it must be."""
    if atom.tree is None:
        yield atom.label, True
        return
    pending: list[ast.AST] = [atom.tree]
    if isinstance(atom.tree, ast.Call) and wrapper_of(atom) == "C":
        pending = [*atom.tree.args[:1]]
    found = []
    while pending:
        tree = pending.pop()
        if (name := _quoted(tree)) is not None:
            found.append((name, True))
        elif isinstance(tree, ast.Call):
            owner = tree.func.value if isinstance(tree.func, ast.Attribute) else None
            is_module = owner is None or dotted_name(owner) in ("np", "numpy", "pd", "contr")
            inner = [*tree.args, *tree.keywords]
            pending += reversed(inner if owner is None or is_module else [owner, *inner])
        elif isinstance(tree, ast.Name):
            defined = tree.id in namespace or tree.id in functions.CONSTANTS
            found.append((tree.id.strip("`"), not defined))
        elif isinstance(tree, ast.Attribute) and (name := dotted_name(tree)) is not None:
            parts = name.split(".")
            found += [(".".join(parts[:end]), False) for end in range(len(parts), 0, -1)]
        else:
            pending += reversed(list(ast.iter_child_nodes(tree)))
    # An expression reads some column, so its only name is one, whatever else that may name.
    yield from [(found[0][0], True)] if len({name for name, _ in found}) == 1 else found
