"""Where patsy codes and names a formula's columns otherwise than R does."""

from __future__ import annotations

import contextlib
import itertools
import keyword
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from fleetglm.base.arrays import Floats
from fleetglm.design.formula import FormulaSchema
from fleetglm.design.formula.expressions import parse_expression
from fleetglm.design.formula.factors import Factor
from fleetglm.design.formula.linear import Numeric
from fleetglm.design.formula.tokens import Cursor, Token
from fleetglm.design.formula.trees import spell
from fleetglm.errors import FormulaError

_DEGREES = (".Constant", ".Linear", ".Quadratic", ".Cubic")
_TIGHT = {*"()[]{}", "=", ",", ":", "~"}


def with_whole_bases(schema: FormulaSchema) -> FormulaSchema:
    """patsy keeps every column of a basis, even where they add up to the intercept."""
    if not any(isinstance(x, Numeric) and x.spans_intercept for x in schema.variables):
        return schema
    variables = tuple(
        x._replace(spans_intercept=False) if isinstance(x, Numeric) else x for x in schema.variables
    )
    return replace(schema, variables=variables)


def recode(schema: FormulaSchema, matrix: Floats) -> None:
    """Where R has an indicator for each level, patsy has a constant and then the contrasts."""
    for block in schema._layout.blocks:
        for _, factor, reduced, width, stride in block.factors:
            if not reduced and _kind(factor):
                span = slice(block.first, block.first + block.width)
                levels = matrix[:, span].reshape(
                    len(matrix), block.width // (width * stride), width, stride
                )
                table = np.column_stack([np.ones(width), factor.coding.table])
                matrix[:, span] = np.einsum("nals,lc->nacs", levels, table).reshape(-1, block.width)


def names(schema: FormulaSchema, data: Any) -> list[str]:
    """In the schema's order."""
    typed = dict(_calls(schema.formula))
    found = ["Intercept"] * schema.intercept
    for block in schema._layout.blocks:
        each = [
            [typed.get(x.label, x.label) + suffix for suffix in _suffixes(x, reduced, data)]
            for _, x, reduced, _, _ in block.members
        ]
        found += [":".join(parts[::-1]) for parts in itertools.product(*each[::-1])]
    return found


def term_columns(schema: FormulaSchema) -> dict[str, range]:
    """Each term's name, and its columns in the schema."""
    typed = dict(_calls(schema.formula))
    found = {"Intercept": range(1)} if schema.intercept else {}
    spans = [span for name, span in schema.groups.items() if name != "Intercept"]
    for product, span in zip(filter(None, schema.products), spans, strict=True):
        labels = (schema.variables[k].label for k in product)
        found[":".join(typed.get(label, label) for label in labels)] = span
    return found


def _kind(factor: Factor) -> str:
    """The first letter of the suffixes of a contrast that patsy knows, and otherwise nothing."""
    first = factor.coding.suffixes[0] if factor.coding and factor.coding.suffixes else ""
    return first[0] if first[:2] in ("S.", "H.", "D.", ".L") else ""


def _suffixes(variable: Numeric | Factor, reduced: bool, data: Any) -> list[str]:
    if isinstance(variable, Numeric):
        return (
            [""] if variable.suffixes is None else [f"[{j}]" for j in range(len(variable.suffixes))]
        )
    floats = _holds_floats(variable, data)
    levels = [str(float(x) if floats else x) for x in variable.levels]
    kind, by_name = _kind(variable), dict(zip(map(str, variable.levels), levels, strict=True))
    if kind == ".":
        return [*_DEGREES, *(f"^{k}" for k in range(4, len(levels)))][reduced : len(levels)]
    if kind == "D":
        return [f"[D.{level}]" for level in levels[: len(levels) - reduced]]
    if kind:
        assert variable.coding is not None
        first = ["[mean]" if kind == "S" else "[H.intercept]"] * (not reduced)
        return first + [f"[{kind}.{by_name[x[2:]]}]" for x in variable.coding.suffixes]
    if not reduced:
        return [f"[{level}]" for level in levels]
    if variable.coding is not None:
        return [f"[{suffix}]" for suffix in variable.coding.suffixes]
    return [f"[T.{level}]" for k, level in enumerate(levels) if k != variable.base]


def _holds_floats(factor: Factor, data: Any) -> bool:
    if factor.node.kind != "column" or not isinstance(data, pd.DataFrame | dict):
        return False
    if factor.node.name not in data or not all(type(x) in (int, float) for x in factor.levels):
        return False
    dtype = pd.Series(data[factor.node.name]).dtype
    return (dtype.categories.dtype if isinstance(dtype, pd.CategoricalDtype) else dtype).kind == "f"


def _calls(formula: str) -> Iterator[tuple[str, str]]:
    """Each call's label, and its text with only the spaces made regular."""
    cursor, end = Cursor(formula, "the formula"), 0
    for opening, closing in sorted(cursor.partners.items()):
        if opening > end and cursor.tokens[opening - 1].kind == "word":
            text, end = _spaced(cursor.tokens[opening - 1 : closing + 1]), closing
            with contextlib.suppress(FormulaError):  # it is no variable, so it needs no name
                yield spell(parse_expression(text)), text


def _spaced(tokens: list[Token]) -> str:
    text, after_operand = "", False
    for kind, token in tokens:
        is_word = token in keyword.kwlist and token not in ("True", "False", "None")
        is_operator = is_word or (kind == "sign" and token not in _TIGHT)
        if is_operator and (after_operand or is_word):
            text = f"{text.rstrip(' ')} {token} "
        else:
            text += token + " " * (token == ",")
        after_operand = not is_operator and (kind != "sign" or token in ")]}")
    return text
