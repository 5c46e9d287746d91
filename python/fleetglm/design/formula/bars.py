"""Absorbed and random terms with their names resolved, before any row is read."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from fleetglm.base.messages import show, warn
from fleetglm.design.formula.binding import Binder, Variable, wrapper_of
from fleetglm.design.formula.factor_calls import FactorOptions
from fleetglm.design.formula.syntax import Atom, Bar, LevelKind, Step, atoms_in
from fleetglm.design.formula.terms import Product, expand_steps
from fleetglm.errors import DataWarning, FormulaError


class StatedLevels(NamedTuple):
    """`keys` index the outline's keys, and `products` its predictors."""

    name: str
    kind: LevelKind
    keys: tuple[int, ...]
    products: tuple[Product, ...]
    intercept: bool

    @property
    def spans_intercept(self) -> bool:
        return self.kind == "absorbed" and self.intercept


def grouping_columns(steps: Iterable[Step], binder: Binder) -> set[str]:
    """Those that "." does not stand for."""
    bars = [step for step in steps if isinstance(step, Bar)]
    atoms = atoms_in([x for bar in bars for x in bar.groups + bar.terms * (bar.kind == "absorbed")])
    return {name for atom in atoms for name in binder.variable(atom).node.columns()}


def level_terms(
    bars: Sequence[Bar], predictors: Sequence[Atom], response: Atom, binder: Binder
) -> tuple[tuple[StatedLevels, ...], list[Variable], list[Variable]]:
    """The terms, with the absorbed ones last; the predictors that only they use; and the keys."""
    slopes, keys = _Places(predictors), _Places(())
    terms: list[StatedLevels] = []
    for bar in bars:
        for atom in atoms_in([bar]):
            if atom.label == response.label:
                raise FormulaError(f"The response {show(atom.label)} is also a term. Remove it.")
            if wrapper_of(atom) not in (None, "C"):
                raise FormulaError(f'{atom.label} cannot differ by level. Write it before any "|".')
        inner, groups = expand_steps(bar.terms), expand_steps(bar.groups)
        for message in inner.warnings:
            warn(message, DataWarning)
        products = tuple(tuple(slopes.of(inner.atoms[j]) for j in term) for term in inner.terms)
        for group in groups.terms:
            atoms = [groups.atoms[j] for j in group]
            name = ("^" if bar.kind == "absorbed" else ":").join(x.label for x in atoms)
            if not (products or inner.intercept):
                raise FormulaError(f"Nothing differs by {name}. Give it an intercept or a slope.")
            places = tuple(map(keys.of, atoms))
            _add(terms, StatedLevels(name, bar.kind, places, products, inner.intercept))
    added = [binder.variable(atom) for atom in slopes.atoms[len(predictors) :]]
    as_factors = [binder.variable(atom)._replace(options=FactorOptions()) for atom in keys.atoms]
    return tuple(terms), added, as_factors


def _add(terms: list[StatedLevels], term: StatedLevels) -> None:
    """Terms of one grouping share its name, and are one term if they are absorbed."""
    for place, other in enumerate(terms):
        if set(other.keys) != set(term.keys):
            continue
        known = set(map(frozenset, other.products))
        new = tuple(x for x in term.products if frozenset(x) not in known)
        if term.kind == other.kind == "absorbed":
            intercept = other.intercept or term.intercept
            terms[place] = other._replace(products=other.products + new, intercept=intercept)
            return
        if len(new) < len(term.products) or (other.intercept and term.intercept):
            raise FormulaError(
                f"The formula gives each level of {term.name} the same effect twice. Leave one "
                "out: a slope without an intercept is written (0 + x | g)."
            )
        if "absorbed" not in (term.kind, other.kind):
            term = term._replace(name=other.name, keys=other.keys)
    terms.append(term)


class _Places:
    def __init__(self, atoms: Sequence[Atom]) -> None:
        self.atoms = list(atoms)
        self._known = {_meaning(atom): place for place, atom in enumerate(atoms)}

    def of(self, atom: Atom) -> int:
        place = self._known.setdefault(_meaning(atom), len(self.atoms))
        self.atoms += [atom] * (place == len(self.atoms))
        return place


def _meaning(atom: Atom) -> tuple[str, bool]:
    return atom.key or atom.label, atom.tree is None
