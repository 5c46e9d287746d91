"""Statistics as the content of a saved document. docs/sufficient.md describes it.

Expressions are stored resolved, as a saved fit's are, so loading evaluates no text.
"""

from __future__ import annotations

import dataclasses
from collections import Counter
from collections.abc import Mapping
from typing import Any

import numpy as np

from fleetglm import families
from fleetglm.data.values import NumbersInText
from fleetglm.errors import FormulaError
from fleetglm.formula import Learner, Part
from fleetglm.formula.binding import FactorOptions, Variable
from fleetglm.formula.contrasts import Contrast
from fleetglm.formula.factors import SeenLevels
from fleetglm.formula.saving import _node_in, _node_out, _NotAllowedError, _value_in, _value_out
from fleetglm.saving.model import _LINKS, _named_in, _named_out
from fleetglm.sufficient.plan import Plan
from fleetglm.sufficient.sums import Sums, first_columns, groups_of

_TOTALS = ("nobs", "weight_sum", "saturated", "truth")


def to_content(plan: Plan, sums: Sums) -> dict[str, Any]:
    learner, part = plan.bound, sums.part
    try:
        variables = [_variable_out(variable) for variable in plan.variables]
    except _NotAllowedError as error:
        raise FormulaError(
            f"These statistics cannot be saved, because their formula uses {error}, and a saved "
            "file never holds code. Add the result to the data as a column, or use pickle."
        ) from None
    return {
        "formula": plan.formula,
        "family": _named_out(plan.family, families._BY_NAME),
        "link": _named_out(plan.link, _LINKS),
        "columns": plan.side,
        "missing": plan.missing,
        "response_name": learner._response_name,
        "intercept": learner._intercept,
        "terms": learner._products,
        "predictors": [learner._predictors.start, learner._predictors.stop],
        "variables": variables,
        "seen": [_finding_out(found) for found in (part.findings or {}).values()],
        "n_rows": part.n_rows,
        "n_dropped": part.n_dropped,
        "gaps": dict(part.gaps),
        **{name: getattr(sums, name) for name in _TOTALS},
        "grids": sums.grids,
        "sums": sums.values,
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
    part = Part(content["n_rows"], content["n_dropped"], Counter(content["gaps"]), findings)
    totals = {name: content[name] for name in _TOTALS}
    sums = Sums(part, **totals, grids=tuple(content["grids"]), values=content["sums"])
    if seen or sums.grids:
        _check_shapes(plan, sums)
    return plan, sums


def _learner_in(plan: Plan, content: Mapping[str, Any]) -> Learner:
    """A learner of a formula that reads nothing, given the saved one's variables and terms."""
    learner = Learner("y ~ 1", ["y"], side={}, labels=False, missing=plan.missing)
    variables = [_variable_in(saved) for saved in content["variables"]]
    learner._formula, learner._response_name = plan.formula, str(content["response_name"])
    learner._side, learner._intercept = dict(plan.side), bool(content["intercept"])
    learner._products = tuple(tuple(term) for term in content["terms"])
    learner._variables, learner._predictors = list(variables), range(*content["predictors"])
    learner._labels = plan.family._binary and learner._predictors.start == 1
    learner._read = tuple(dict.fromkeys(name for x in variables for name in x.node.columns()))
    learner.columns = tuple(dict.fromkeys([*learner._read, *plan.side.values()]))
    return learner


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
    contrast, levels = variable.options
    options = {name: _value_out(value) for name, value in contrast._asdict().items()}
    return saved | {"contrast": options, "levels": _value_out(levels)}


def _variable_in(saved: Mapping[str, Any]) -> Variable:
    options = None
    if "contrast" in saved:
        contrast = Contrast(**{name: _value_in(x) for name, x in saved["contrast"].items()})
        options = FactorOptions(contrast, _value_in(saved["levels"]))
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
