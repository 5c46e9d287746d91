"""Statistics as the content of a saved document. docs/sufficient.md describes it.

Expressions are stored resolved, as a saved fit's are, so loading evaluates no text.
"""

from __future__ import annotations

import dataclasses
import math
from collections import Counter
from collections.abc import Mapping
from typing import Any

import numpy as np

from fleetglm import families
from fleetglm.data.values import NumbersInText
from fleetglm.design.formula import Learner, Part
from fleetglm.design.formula.binding import Variable
from fleetglm.design.formula.contrasts import Contrast
from fleetglm.design.formula.factor_calls import FactorOptions
from fleetglm.design.formula.factors import SeenLevels
from fleetglm.design.formula.nodes import Node
from fleetglm.design.formula.outline import Outline
from fleetglm.design.formula.saving import (
    _node_in,
    _node_out,
    _value_in,
    _value_out,
    refusing_code,
    side_in,
    side_out,
    types_in,
    types_out,
)
from fleetglm.estimation.sufficient.plan import Plan
from fleetglm.estimation.sufficient.sums import Sums, first_columns, groups_of
from fleetglm.storage.model import _LINKS, _named_in, _named_out

_OPTIONAL = ("reading", "n_levels")  # entries of a contrast
_TOTALS = ("nobs", "weight_sum", "saturated", "truth")


def to_content(plan: Plan, sums: Sums) -> dict[str, Any]:
    stated, part = plan.bound.outline, sums.part
    with refusing_code("These statistics"):
        variables = [_variable_out(variable) for variable in plan.variables]
        side = side_out({role: x for role, x in stated.beside.items() if x.node.kind != "column"})
    optional: dict[str, Any] = {
        "expressions": side,
        "types": types_out(part.types),
        "twins": stated.twins,
    }
    optional["precisions"] = _weighs_shapes(plan)
    return {
        "formula": plan.formula,
        "family": _named_out(plan.family, families._BY_NAME),
        "link": _named_out(plan.link, _LINKS),
        "columns": plan.side,
        "missing": plan.missing,
        "response_name": stated.response_name,
        "intercept": stated.intercept,
        "terms": stated.products,
        "predictors": [stated.predictors.start, stated.predictors.stop],
        "variables": variables,
        "seen": [_finding_out(found) for found in (part.findings or {}).values()],
        "n_rows": part.n_rows,
        "n_dropped": part.n_dropped,
        "gaps": dict(part.gaps),
        **{name: getattr(sums, name) for name in _TOTALS},
        "grids": sums.grids,
        "sums": sums.values,
        **{name: entry for name, entry in optional.items() if entry},
    }


def from_content(content: Mapping[str, Any]) -> tuple[Plan, Sums]:
    plan = Plan(
        str(content["formula"]),
        _named_in(content["family"], families._BY_NAME, "family"),
        _named_in(content["link"], _LINKS, "link"),
        dict(content["columns"]),
        content["missing"],
    )
    plan = plan._replace(learner=_learner_in(plan, content))
    plan.check()
    keys = [(place, variable.label) for place, variable in enumerate(plan.variables)]
    seen = [_finding_in(found) for found in content["seen"]]
    findings = dict(zip(keys, seen, strict=True)) if seen else None
    counts = content["n_rows"], content["n_dropped"], Counter(content["gaps"])
    part = Part(*counts, findings, types=types_in(content.get("types", {})))
    totals = {name: content[name] for name in _TOTALS}
    if _weighs_shapes(plan) and not content.get("precisions"):
        totals["saturated"] = math.nan  # it was summed with the weights as frequencies
    sums = Sums(part, **totals, grids=tuple(content["grids"]), values=content["sums"])
    if seen or sums.grids:
        _check_shapes(plan, sums)
    return plan, sums


def _weighs_shapes(plan: Plan) -> bool:
    return "weights" in plan.side and isinstance(
        plan.family, families.Gamma | families.InverseGaussian
    )


def _learner_in(plan: Plan, content: Mapping[str, Any]) -> Learner:
    side = {role: Variable(name, Node("column", name)) for role, name in plan.side.items()}
    stated = Outline(
        plan.formula,
        str(content["response_name"]),
        tuple(map(_variable_in, content["variables"])),
        range(*content["predictors"]),
        tuple(tuple(term) for term in content["terms"]),
        bool(content["intercept"]),
        side | side_in(content.get("expressions", {})),
        tuple((int(twin), int(first)) for twin, first in content.get("twins", ())),
    )
    return Learner.of(stated, plan.family._binary, plan.missing)


def _check_shapes(plan: Plan, sums: Sums) -> None:
    groups, levels, values = groups_of(plan, sums.part), plan.levels(sums.part), sums.values
    for group, grid in zip(groups, sums.grids, strict=True):
        sizes = [len(levels[place].alphabet) for place in group.factors]
        if np.shape(grid)[1:] != (len(sizes),) or ((grid < 0) | (grid >= sizes)).any():
            raise ValueError("a cell has a level that is not listed")
    if plan.linear:
        last = first_columns(groups, sums.grids)[-1]
        valid = np.shape(values)[1:] == (4,) and bool(np.isin(values[:, :2], range(last + 1)).all())
    else:
        valid = np.shape(values) == (len(sums.grids[0]), 5)
    if not (valid and np.isfinite(values).all()):
        raise ValueError("its sums do not suit its formula")


def _variable_out(variable: Variable) -> dict[str, Any]:
    saved = {"label": variable.label, "expression": _node_out(variable.node)}
    if variable.options is None:
        return saved
    contrast, levels, first = variable.options
    options = {
        name: _value_out(value)
        for name, value in contrast._asdict().items()
        if name not in _OPTIONAL or value != Contrast._field_defaults[name]
    }
    saved |= {"contrast": options, "levels": _value_out(levels)}
    return saved if first is None else saved | {"first": _value_out(first)}


def _variable_in(saved: Mapping[str, Any]) -> Variable:
    options = None
    if "contrast" in saved:
        contrast = Contrast(**{name: _value_in(x) for name, x in saved["contrast"].items()})
        options = FactorOptions(contrast, _value_in(saved["levels"]), saved.get("first"))
    return Variable(str(saved["label"]), _node_in(saved["expression"]), options)


def _finding_out(found: Any) -> dict[str, Any]:
    if not isinstance(found, SeenLevels):
        return {"shape": found}
    return {field.name: getattr(found, field.name) for field in dataclasses.fields(found)}


def _finding_in(saved: Mapping[str, Any]) -> Any:
    if "shape" in saved:
        return tuple(saved["shape"])
    text = saved["text"]
    numbers = None if text is None else NumbersInText(text[0], text[1], tuple(text[2]))
    return SeenLevels(
        tuple(saved["alphabet"]), saved["kind"], saved["used"], saved["exposure"], numbers
    )
