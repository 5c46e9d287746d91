"""What C(), factor() and relevel() ask of a variable that they make a factor."""

from __future__ import annotations

from typing import Any, NamedTuple

from fleetglm.data.columns import Level, plain_level
from fleetglm.design.formula.contrasts import Contrast, contr, custom
from fleetglm.design.formula.r_calls import FACTOR_CALLS, Bind, factor_arguments, matched
from fleetglm.design.formula.trees import Tree, spell
from fleetglm.errors import FormulaError

_C_OPTIONS = {"contrasts": "contrasts", "contrast": "contrasts", "contr": "contrasts"} | {
    name: name for name in ("base", "levels")
}


class FactorOptions(NamedTuple):
    """`first` is the level that relevel() moves to the front."""

    contrast: Contrast = Contrast()
    levels: tuple[Level, ...] | None = None
    first: Any = None


def unwrap(tree: Tree, bind: Bind, own: frozenset[str]) -> tuple[Tree, FactorOptions | None]:
    """What holds the labels, and its options if the call makes it a factor.

    `bind` sees no columns. `own` are the names under which the user has functions.
    """
    name = None if tree.called in own else tree.called
    if tree.called == "C":
        return _c(tree, bind, own)
    if name == "relevel":
        given = matched(tree, "x ref")
        inner, options = unwrap(given["x"], bind, own)
        if options is None or options.first is None:
            first = _constant(given["ref"], bind)
            return inner, (options or FactorOptions())._replace(first=first)
    if name in FACTOR_CALLS:
        given = factor_arguments(tree)
        is_ordered = "ordered" in str(name)
        if "ordered" in given:
            is_ordered = bool(_constant(given.pop("ordered"), bind))
        inner, options = unwrap(given["x"], bind, own) if len(given) == 1 else (tree, None)
        options = options or FactorOptions()
        return inner, options._replace(contrast=Contrast("poly")) if is_ordered else options
    return tree, FactorOptions() if name == "as.character" else None


def _c(call: Tree, bind: Bind, own: frozenset[str]) -> tuple[Tree, FactorOptions]:
    unnamed = [tree for name, tree in call.arguments if not name]
    if not 1 <= len(unnamed) <= 2:
        raise ValueError("C() takes a column, and perhaps its contrasts")
    trees = {"contrasts": unnamed[1]} if len(unnamed) == 2 else {}
    for name, tree in call.arguments:
        if name and name not in _C_OPTIONS:
            raise ValueError(f"C() takes base, levels and contrasts, not {name}")
        trees |= {_C_OPTIONS[name]: tree} if name else {}
    inner, before = unwrap(unnamed[0], bind, own)
    options = before or FactorOptions()
    if "contrasts" in trees:
        options = options._replace(contrast=_contrast(trees["contrasts"], bind))
    base = _constant(trees["base"], bind) if "base" in trees else None
    if base is not None:
        if options.contrast.kind not in ("treatment", "last") or options.contrast.level is not None:
            raise ValueError("base goes only with treatment contrasts that name no level")
        as_in_r = "contrasts" in trees and options.contrast.reading != "patsy"
        reading = "position" if before is not None else "either" if as_in_r else "base"
        options = options._replace(contrast=options.contrast._replace(level=base, reading=reading))
    levels = _constant(trees["levels"], bind) if "levels" in trees else None
    if levels is not None:
        listed = tuple(map(plain_level, levels))
        if isinstance(levels, str | set) or len(set(listed)) < len(listed):
            raise ValueError("levels must be a list with no repeats")
        options = options._replace(levels=listed)
    return inner, options


def _contrast(tree: Tree, bind: Bind) -> Contrast:
    try:
        given = _constant(tree, bind)
    except ValueError:
        if tree.kind != "name" or tree.text not in vars(contr):
            raise
        given = tree.text  # R's C(g, sum)
    if isinstance(given, str) and given.removeprefix("contr.") in vars(contr):
        given = getattr(contr, given.removeprefix("contr."))
    given = given() if callable(given) else Contrast() if given is None else given
    return given if isinstance(given, Contrast) else custom(given)


def _constant(tree: Tree, bind: Bind) -> Any:
    try:
        return bind(tree).value
    except FormulaError:
        raise ValueError(
            f"{spell(tree)} is not defined. A level is written in quotes, and the contrasts are "
            "Treatment, Sum, Helmert, Diff and Poly"
        ) from None
