"""A formula and its options with every name resolved, before any row is read."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from itertools import combinations
from typing import Any, NamedTuple

import numpy as np

from fleetglm.base.messages import show, warn
from fleetglm.design.formula.bars import StatedLevels, grouping_columns, level_terms
from fleetglm.design.formula.binding import Binder, Variable, wrapper_of
from fleetglm.design.formula.contrasts import Contrast
from fleetglm.design.formula.nodes import Node
from fleetglm.design.formula.syntax import Atom, parse
from fleetglm.design.formula.terms import Product, Twins, expand
from fleetglm.design.schema import OffsetTerm
from fleetglm.errors import DataWarning, FormulaError


class Outline(NamedTuple):
    """`variables` are the responses, the predictors, the offsets and then the `keys` of groups.

    A place indexes these. `products` and `twins` index the predictors. `side` has, by role, a
    variable, number or array.
    """

    formula: str
    response_name: str
    variables: tuple[Variable, ...]
    predictors: range
    products: tuple[Product, ...]
    intercept: bool
    side: Mapping[str, Any]
    twins: Twins = ()
    # It holds for any caller who has none of these variables. None if it holds for this one alone.
    free_of: frozenset[str] | None = None
    levelled: tuple[StatedLevels, ...] = ()
    owners: tuple[str, ...] = ()  # the linear predictor of each product
    intercepts: tuple[str, ...] = ()  # the linear predictors whose formulas have one

    @property
    def n_keys(self) -> int:
        return len({place for term in self.levelled for place in term.keys})

    @property
    def offsets(self) -> tuple[Variable, ...]:
        return self.variables[self.predictors.stop : len(self.variables) - self.n_keys]

    @property
    def keys(self) -> tuple[Variable, ...]:
        return self.variables[len(self.variables) - self.n_keys :]

    def holds_for(self, namespace: Mapping[str, Any]) -> bool:
        return self.free_of is not None and all(
            name not in namespace or (name == "np" and namespace[name] is np)
            for name in self.free_of
        )

    @property
    def beside(self) -> dict[str, Variable]:
        return {role: x for role, x in self.side.items() if isinstance(x, Variable)}


def outline(
    formula: str,
    columns: Collection[str],
    side: Mapping[str, Any],
    namespace: Mapping[str, Any],
    others: Mapping[str, str] = {},
) -> Outline:
    """`others` are the formulas of a family's further predictors, which have no response."""
    syntax, binder = parse(formula), Binder(columns, namespace)
    side = {role: binder.beside(x, role) if isinstance(x, str) else x for role, x in side.items()}
    response = syntax.response
    is_several = wrapper_of(response) == "cbind"
    responses = binder.arguments(response) if is_several else [binder.variable(response)]

    dotted: tuple[str, ...] = ()
    if "." in syntax.steps:
        in_offsets = [x for x in syntax.atoms()[1:] if wrapper_of(x) == "offset"]
        taken = [*responses, *(x for atom in in_offsets for x in binder.arguments(atom))]
        taken += [x for role, x in side.items() if isinstance(x, Variable) and role != "subset"]
        spoken_for = {name for x in taken for name in x.node.columns()}
        spoken_for |= grouping_columns(syntax.steps, binder)
        dotted = tuple(name for name in columns if name not in spoken_for)
    expansion = expand(formula, dotted)
    for atom in expansion.removed:
        if wrapper_of(atom) == "offset":
            raise FormulaError(f"{atom.label} cannot be subtracted. Write offset(-x).")
        binder.smooth(atom) if binder.is_smooth(atom) else binder.variable(atom)

    predictors: list[Variable] = []
    offsets: list[Variable] = []
    places: dict[int, int] = {}
    smooths: dict[int, Atom | None] = {}
    for old, atom in enumerate(expansion.atoms):
        if wrapper_of(atom) == "offset":
            if any(old in term and len(term) > 1 for term in expansion.terms):
                raise FormulaError(f"{atom.label} cannot be part of an interaction.")
            offsets += binder.arguments(atom)
        elif atom.label == response.label:
            raise FormulaError(f"The response {show(atom.label)} is also a term. Remove it.")
        else:
            places[old] = len(predictors)
            if binder.is_smooth(atom):
                variable, smooths[places[old]] = binder.smooth(atom)
            predictors.append(variable if places[old] in smooths else binder.variable(atom))
    products = expansion.terms
    if offsets:
        products = tuple(tuple(places[x] for x in term) for term in products if term[0] in places)
    levelled: tuple[StatedLevels, ...] = ()
    keys: list[Variable] = []
    if expansion.bars:
        atoms = [expansion.atoms[old] for old in places]
        levelled, slopes, keys = level_terms(expansion.bars, atoms, response, binder)
        predictors += slopes
    if smooths:
        products = _with_smooths_last(products, smooths, predictors, binder)
    owners, intercepts = ["mean"] * len(products), ["mean"] * expansion.intercept
    for owner, text in others.items():
        own, has_intercept = _further_terms(owner, text, response, predictors, binder)
        products, owners = (*products, *own), owners + [owner] * len(own)
        intercepts += [owner] * has_intercept
    if side or len(offsets) > 1:
        _refuse_repeated_offset(offsets, side)
    for message in expansion.warnings:
        warn(message, DataWarning)
    return Outline(
        formula,
        response.label,
        (*responses, *predictors, *offsets, *keys),
        range(len(responses), len(responses) + len(predictors)),
        products,
        expansion.intercept,
        side,
        _twins(predictors),
        None if expansion.warnings or None in binder.consulted else frozenset(binder.consulted),
        levelled,
        tuple(owners),
        tuple(intercepts),
    )


def _further_terms(
    owner: str, text: str, response: Atom, predictors: list[Variable], binder: Binder
) -> tuple[list[Product], bool]:
    """The products of a formula beside the mean's, whose variables join the `predictors`."""
    formula = f"{owner} {text}"
    expansion, places = expand(formula), []
    is_plain = not any(wrapper_of(x) == "offset" or binder.is_smooth(x) for x in expansion.atoms)
    if expansion.bars or "." in parse(formula).steps or not is_plain:
        raise FormulaError(
            f"The formula of the {owner} takes plain terms. Smooths, random effects, offsets "
            'and "." '
            "belong in that of the mean."
        )
    if not (expansion.terms or expansion.intercept):
        raise FormulaError(f'The formula of the {owner} has no term. For a constant, write "~ 1".')
    for atom in expansion.atoms:
        if atom.label == response.label:
            raise FormulaError(f"The response {show(atom.label)} is also a term. Remove it.")
        if atom.label not in (x.label for x in predictors):
            predictors.append(binder.variable(atom))
        places.append([x.label for x in predictors].index(atom.label))
    return [tuple(places[j] for j in term) for term in expansion.terms], expansion.intercept


def _with_smooths_last(
    products: Sequence[Product],
    smooths: Mapping[int, Atom | None],
    predictors: list[Variable],
    binder: Binder,
) -> tuple[Product, ...]:
    """A smooth's product has its variable and then any `by`, which is added to the `predictors`."""
    linear, last = [], list[Product]()
    for product in products:
        own = [place for place in product if place in smooths]
        if not own:
            linear.append(product)
        elif product[1:]:
            raise FormulaError(
                f"{predictors[own[0]].label} cannot be part of an interaction. For a curve in each "
                "group write g + s(x, by=g), and for two numbers te(x, z)."
            )
        elif (by := smooths[own[0]]) is None:
            last.append(product)
        else:
            if by.label not in (x.label for x in predictors):
                predictors.append(binder.variable(by))
            last.append((*product, [x.label for x in predictors].index(by.label)))
    return (*linear, *last)


def offset_terms(offsets: Sequence[Any], side: Mapping[str, Any]) -> list[OffsetTerm]:
    """All that is added to the linear predictor. What is not a variable in `side` is an array."""
    terms = [OffsetTerm(k, f"offset({x.label})", x.node, _logged(x)) for k, x in enumerate(offsets)]
    for role in (role for role in ("offset", "exposure") if role in side):
        if not isinstance(x := side[role], Variable):
            terms.append(OffsetTerm(role, f"{role}="))
        elif role == "offset":
            terms.append(OffsetTerm(role, f"offset={show(x.label)}", x.node, _logged(x)))
        else:
            node = Node("function", "log", (x.node,))
            terms.append(OffsetTerm(role, f"exposure={show(x.label)}", node, x))
    return terms


def _logged(offset: Any) -> Variable | None:
    kind, name, args = offset.node[:3]
    if (kind, name, len(args)) != ("function", "log", 1):
        return None
    inner = re.fullmatch(r"[\w.]+\((.*)\)", offset.label)
    return Variable(inner[1] if inner else offset.label, args[0])


def _refuse_repeated_offset(offsets: Sequence[Variable], side: Mapping[str, Any]) -> None:
    for first, later in combinations(offset_terms(offsets, side), 2):
        if first.node and later.node and first.node.is_same(later.node):
            raise FormulaError(
                f"{first.written} and {later.written} are one thing, which would be counted "
                "twice. Leave one of them out."
            )


def _twins(predictors: Sequence[Variable]) -> Twins:
    """Where a column is made a factor in one way, its plain uses follow that, if it is one."""
    by_column = defaultdict(list)
    for place, (_, node, options) in enumerate(predictors):
        if node.kind == "column":
            by_column[node.name].append((place, options))
    twins = []
    for uses in (uses for uses in by_column.values() if len(uses) > 1):
        made = [place for place, options in uses if options is not None]
        special = [place for place, options in uses if not _is_plain(options)]
        if made and len(special) <= 1:
            first = (special or made)[0]
            twins += [(place, first) for place, _ in uses if place != first]
    return tuple(twins)


def _is_plain(options: Any) -> bool:
    if options is None:
        return True
    contrast: Contrast = options.contrast
    given = (contrast.level, options.levels, options.first)
    return contrast.kind == "treatment" and all(option is None for option in given)
