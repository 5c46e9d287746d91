"""Checks on a saved formula, so that damage shows on loading and not in a later prediction."""

from __future__ import annotations

from typing import Any

import numpy as np

from fleetglm.base.messages import show
from fleetglm.design.formula import Schema
from fleetglm.design.formula.factors import Factor
from fleetglm.design.formula.layout import Numeric
from fleetglm.design.formula.nodes import Node
from fleetglm.storage.fields import known_entries


def checked_schema(saved: Any) -> Schema:
    schema = Schema.from_dict(saved)
    known_entries(saved, schema.to_dict().keys(), "model.formula")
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
