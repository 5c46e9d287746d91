"""A formula's schema, with checks so that damage shows on loading and not in a later prediction."""

from __future__ import annotations

import dataclasses
from collections.abc import Mapping
from typing import Any

import numpy as np

from fleetglm.base.messages import show
from fleetglm.design.formula import FormulaSchema, limits
from fleetglm.design.formula.contrasts import Coding
from fleetglm.design.formula.factors import Factor
from fleetglm.design.formula.linear import Numeric
from fleetglm.design.formula.nodes import Node
from fleetglm.storage import expressions as e
from fleetglm.storage import fields as f
from fleetglm.storage import groupings
from fleetglm.storage.fields import Field


def to_entries(schema: FormulaSchema) -> dict[str, Any]:
    values = {x.name: getattr(schema, x.name) for x in dataclasses.fields(schema) if x.init}
    # A subset has done its work once the model is fitted.
    values["side"] = {role: x for role, x in schema.side.items() if role != "subset"}
    with e.refusing_code("This model"):
        e.check_calls(schema.formula)
        return f.to_entries(_SCHEMA, values)


def from_entries(saved: object) -> FormulaSchema:
    values = f.from_entries(_SCHEMA, saved, "model.formula")
    e.check_calls(values["formula"])
    if not values["responses"] or len(values["products"]) > limits.TERMS:
        raise ValueError("its terms are not valid")
    schema = FormulaSchema(**values)
    for variable in (*schema.variables, *schema.offsets):
        bases = (node for node in variable.node.walk() if node.kind == "basis")
        if not (_is_consistent(variable) and all(map(_can_be_computed, bases))):
            raise ValueError(f"the variable {show(variable.label)} is not valid")
    return schema


def _is_consistent(variable: Numeric | Factor) -> bool:
    if isinstance(variable, Numeric):
        return variable.suffixes is not None or not variable.spans_intercept
    finite = variable.coding is None or bool(np.isfinite(variable.coding.table).all())
    return finite and all(isinstance(level, str | int | float) for level in variable.alphabet)


def _can_be_computed(node: Node) -> bool:
    basis = node.value
    try:
        with np.errstate(all="ignore"):
            values = basis(*[np.zeros(1) for _ in node.args])
    except (ValueError, TypeError, LookupError, ArithmeticError):
        return False
    return bool(values.shape == ((1,) if basis.suffixes is None else (1, len(basis.suffixes))))


def _variable_out(variable: Numeric | Factor) -> dict[str, Any]:
    saved: dict[str, Any] = {"label": variable.label, "expression": e.node_out(variable.node)}
    if isinstance(variable, Numeric):
        columns = e.range_out(variable.suffixes)
        return saved | {"columns": columns, "spans_intercept": variable.spans_intercept}
    saved |= {"levels": e.value_out(list(variable.levels)), "base": variable.base}
    if variable.alphabet != variable.levels:
        saved["categories"] = e.value_out(list(variable.alphabet))
    if variable.coding is not None:
        table, suffixes_out = variable.coding
        saved["contrasts"] = {"table": table.tolist(), "suffixes": list(suffixes_out)}
    return saved


def _variable_in(saved: Mapping[str, Any]) -> Any:
    label, node = str(saved["label"]), e.node_in(saved["expression"])
    if "levels" not in saved:
        return Numeric(label, node, e.range_in(saved["columns"]), bool(saved["spans_intercept"]))
    levels = tuple(e.value_in(saved["levels"]))
    alphabet = tuple(e.value_in(saved["categories"])) if "categories" in saved else levels
    place = {level: slot for slot, level in enumerate(levels)}
    slots = np.array([place.get(level, -1) for level in alphabet], np.int32)
    base = int(saved["base"])
    if not 0 <= base < len(levels) == len(place) == np.count_nonzero(slots >= 0):
        raise ValueError(f"a valid variable, but the levels of {label} are not valid")
    coding = None
    if "contrasts" in saved:
        suffixes = tuple(map(str, saved["contrasts"]["suffixes"]))
        table = np.array(saved["contrasts"]["table"], float).reshape(len(levels), len(suffixes))
        coding = Coding(table, suffixes)
    return Factor(label, node, levels, alphabet, slots, base, coding)


def _product(saved: Any) -> tuple[int, ...]:
    places: tuple[int, ...] = f.list_of(f.whole(), tuple)(saved)
    if not 0 < len(places) <= limits.ORDER:
        raise ValueError(f"from 1 to {limits.ORDER} positions")
    return places


def _variables(entry: str) -> Field:
    return Field(
        entry, f.list_of(_variable_in, tuple), plain=lambda own: list(map(_variable_out, own))
    )


def _lists(rows: Any) -> list[list[int]]:
    return list(map(list, rows))


# These are the entries of sufficient statistics too.
STATED = (
    Field("formula", f.text),
    Field("response_name", f.text),
    Field("intercept", f.flag),
    Field("terms", f.list_of(_product, tuple), "products", plain=_lists),
    Field("expressions", e.side_in, "side", default={}, plain=e.side_out),
    Field("types", e.types_in, default={}, plain=e.types_out),
    Field("twins", f.list_of(f.pair(f.whole(), f.whole()), tuple), default=(), plain=_lists),
)
_SCHEMA = (
    *STATED,
    *map(_variables, ("responses", "variables", "offsets")),
    Field(
        "by_level",
        f.list_of(groupings.term_in, tuple),
        "levelled",
        default=(),
        plain=lambda own: list(map(groupings.term_out, own)),
    ),
    Field("predictors", f.list_of(f.text, tuple), "owners", default=(), plain=list),
    Field("intercepts", f.list_of(f.text, tuple), "own_intercepts", default=None, plain=list),
    Field("all_levels", f.flag),
    Field("across_rows", f.list_of(f.text, tuple), plain=list),
)
