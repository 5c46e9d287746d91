"""Statistics as the content of a saved document. docs/reference/formats.md describes it."""

from __future__ import annotations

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
from fleetglm.estimation.sufficient.plan import Plan
from fleetglm.estimation.sufficient.sums import Sums, first_columns, groups_of
from fleetglm.storage import fields as f
from fleetglm.storage import formula, model
from fleetglm.storage.expressions import node_in, node_out, refusing_code, value_in, value_out
from fleetglm.storage.fields import Field

_OPTIONAL = ("reading", "n_levels")  # entries of a contrast
_TOTALS = ("nobs", "weight_sum", "saturated", "truth", "grids", "values")


def to_content(plan: Plan, sums: Sums) -> dict[str, Any]:
    stated, part = plan.bound.outline, sums.part
    values = {name: getattr(sums, name) for name in _TOTALS}
    values |= {name: getattr(part, name) for name in ("n_rows", "n_dropped", "gaps", "types")}
    unsaved = ("free_of", "levelled", "owners", "intercepts")
    values |= {name: getattr(stated, name) for name in stated._fields if name not in unsaved}
    values |= {
        "side": {role: x for role, x in stated.beside.items() if x.node.kind != "column"},
        "seen": list((part.findings or {}).values()),
        "precisions": _weighs_shapes(plan),
    }
    values |= {name: getattr(plan, name) for name in ("family", "link", "missing")}
    values["sources"] = plan.side
    with refusing_code("These statistics"):
        return f.to_entries(_FIELDS, values)


def from_content(content: Mapping[str, Any]) -> tuple[Plan, Sums]:
    saved = f.from_entries(_FIELDS, content, "content")
    plan = Plan(*(saved[name] for name in ("formula", "family", "link", "sources", "missing")))
    side = {role: Variable(name, Node("column", name)) for role, name in plan.side.items()}
    own = {name: saved[name] for name in Outline._fields if name in saved}
    stated = Outline(**own | {"side": side | saved["side"]})
    plan = plan._replace(learner=Learner.of(stated, plan.family, plan.missing))
    plan.check()
    keys = [(place, variable.label) for place, variable in enumerate(plan.variables)]
    findings = dict(zip(keys, saved["seen"], strict=True)) if saved["seen"] else None
    part = Part(saved["n_rows"], saved["n_dropped"], saved["gaps"], findings, types=saved["types"])
    if _weighs_shapes(plan) and not saved["precisions"]:
        saved["saturated"] = math.nan  # it was summed with the weights as frequencies
    sums = Sums(part, **{name: saved[name] for name in _TOTALS})
    if findings or sums.grids:
        _check_shapes(plan, sums)
    return plan, sums


def _weighs_shapes(plan: Plan) -> bool:
    return "weights" in plan.side and isinstance(
        plan.family, families.Gamma | families.InverseGaussian
    )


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
    saved = {"label": variable.label, "expression": node_out(variable.node)}
    if variable.options is None:
        return saved
    contrast, levels, first = variable.options
    options = {
        name: value_out(value)
        for name, value in contrast._asdict().items()
        if name not in _OPTIONAL or value != Contrast._field_defaults[name]
    }
    saved |= {"contrast": options, "levels": value_out(levels)}
    return saved if first is None else saved | {"first": value_out(first)}


def _variable_in(saved: Mapping[str, Any]) -> Variable:
    options = None
    if "contrast" in saved:
        contrast = Contrast(**{name: value_in(x) for name, x in saved["contrast"].items()})
        options = FactorOptions(contrast, value_in(saved["levels"]), saved.get("first"))
    return Variable(str(saved["label"]), node_in(saved["expression"]), options)


def _finding_out(found: Any) -> dict[str, Any]:
    if not isinstance(found, SeenLevels):
        return {"shape": found}
    return {name: getattr(found, name) for name in ("alphabet", "kind", "used", "exposure", "text")}


def _finding_in(saved: Mapping[str, Any]) -> Any:
    if "shape" in saved:
        return tuple(saved["shape"])
    text = saved["text"]
    numbers = None if text is None else NumbersInText(text[0], text[1], tuple(text[2]))
    return SeenLevels(
        tuple(saved["alphabet"]), saved["kind"], saved["used"], saved["exposure"], numbers
    )


_FIELDS = (
    *formula.STATED,
    *model.LIKELIHOOD,
    Field("missing", f.one_of(("drop", "raise"))),
    Field(
        "predictors",
        lambda x: range(*f.pair(f.whole(), f.whole())(x)),
        plain=lambda x: [x.start, x.stop],
    ),
    Field("variables", f.list_of(_variable_in, tuple), plain=lambda x: list(map(_variable_out, x))),
    Field("seen", f.list_of(_finding_in), plain=lambda x: list(map(_finding_out, x))),
    Field("n_rows", f.whole()),
    Field("n_dropped", f.whole()),
    Field("gaps", Counter, plain=dict),
    Field("nobs", f.non_negative),
    Field("weight_sum", f.non_negative),
    Field("saturated", f.number),
    Field("truth", f.flag),
    Field("grids", f.list_of(f.of_type("an array", np.ndarray), tuple)),
    Field("sums", f.floats(None, None), "values"),
    Field("precisions", f.flag, default=False),
)
