"""Schemas that differ from a fitted one in a term or in their contrasts."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from fleetglm.design.formula.contrasts import Coding, Contrast, coding
from fleetglm.design.formula.factors import Factor
from fleetglm.design.formula.outline import Outline, outline
from fleetglm.design.formula.schema import FormulaSchema
from fleetglm.design.formula.syntax import parse
from fleetglm.design.formula.terms import Product, with_one_spelling
from fleetglm.errors import FormulaError

_NO_RESPONSE = "fleetglm_response"


def with_sum_contrasts(schema: FormulaSchema) -> FormulaSchema:
    """Itself, if contrasts cannot change what leaving out a term means."""
    first = dict(schema.twins)
    products = with_one_spelling(schema.products, schema.twins)
    matter = {i for term in products if len(term) > 1 or not schema.has_constant for i in term}
    variables = tuple(
        _centred(x) if isinstance(x, Factor) and first.get(place, place) in matter else x
        for place, x in enumerate(schema.variables)
    )
    is_same = all(x is y for x, y in zip(variables, schema.variables, strict=True))
    if is_same and not schema.all_levels:
        return schema
    return replace(schema, variables=variables, all_levels=False)


def _centred(factor: Factor) -> Factor:
    if len(factor.levels) < 2:
        return factor
    if factor.coding is None:
        return replace(factor, coding=coding(Contrast("sum"), factor.levels, factor.base))
    table, suffixes = factor.coding  # which may have too few columns to span every contrast
    return replace(factor, coding=Coding(table - table.mean(axis=0), suffixes))


def as_formula(terms: str) -> str:
    return f"{_NO_RESPONSE} ~ {terms}"


def outline_of(terms: str, columns: Collection[str], namespace: Mapping[str, Any]) -> Outline:
    """That of a right-hand side alone."""
    if "." in parse(as_formula(terms)).steps:
        raise FormulaError('Name the terms to add, as in "age + region:age", without ".".')
    stated = outline(as_formula(terms), [*columns, _NO_RESPONSE], {}, namespace)
    if stated.levelled:
        raise FormulaError(
            "An absorbed or random term cannot be added here. Fit the model with it, and compare "
            "the two with fleetglm.anova()."
        )
    if stated.offsets:
        raise FormulaError(
            "An offset is not a term to test. Fit the model with it, and compare aic."
        )
    variables = stated.variables[1:]
    return stated._replace(variables=variables, predictors=range(len(variables)))


def with_term(schema: FormulaSchema, other: FormulaSchema, term: Product) -> FormulaSchema | None:
    """With a term of the `other` at its end, or None if it has that already."""
    variables, own = list(schema.variables), []
    for variable in (other.variables[place] for place in term):
        places = [k for k, x in enumerate(variables) if _is_same(x, variable)]
        own.append(places[0] if places else len(variables))
        variables += [] if places else [variable]
    *before, added = map(set, with_one_spelling((*schema.products, tuple(own)), schema.twins))
    if added in before:
        return None
    products, types = (*schema.products, tuple(own)), {**other.types, **schema.types}
    return replace(schema, variables=tuple(variables), products=products, types=types)


def _is_same(first: Any, second: Any) -> bool:
    return bool(first.label.replace(" ", "") == second.label.replace(" ", "")) and (
        first.node.columns() == second.node.columns()
    )
