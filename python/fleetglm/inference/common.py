"""What the kinds of inference share: names that users type, and refits."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import Any

from fleetglm import _core
from fleetglm.base.arrays import Floats, Mask
from fleetglm.base.messages import nearest, show, show_some
from fleetglm.design.formula.names import find
from fleetglm.design.schema import Schema
from fleetglm.estimation.options import FitOptions
from fleetglm.estimation.problem import Problem
from fleetglm.fitted.state import Fitted
from fleetglm.prediction.spec import Spec
from fleetglm.rows.base import Rows


def chosen(noun: str, wanted: str | Sequence[str] | None, known: Collection[str]) -> list[str]:
    """The names asked for, or all that are known."""
    if wanted is None:
        return list(known)
    names = []
    for typed in [wanted] if isinstance(wanted, str) else wanted:
        if (name := find(typed, known)) is None:
            hint = nearest(typed, known) or f" It has {show_some(list(known)) or 'none'}."
            raise ValueError(f"The model has no {noun} {show(typed)}.{hint}")
        names.append(name)
    return list(dict.fromkeys(names))


def positions_of(noun: str, wanted: str | Sequence[str], spec: Spec) -> list[int]:
    """Of the coefficients, columns and terms that are named."""
    known = spec.named_positions()
    return list(dict.fromkeys(j for name in chosen(noun, wanted, known) for j in known[name]))


def refit(
    fit: Fitted, rows: Rows | _core.Block, held: Mask, start: Floats | None
) -> _core.Solution:
    """The same model on the same rows, at the same shape, with some coefficients held."""
    problem = problem_for(fit, fit.spec.schema, FitOptions(start=start, threads=fit.threads), held)
    found: _core.Solution = (problem.attempt if isinstance(rows, _core.Block) else problem.refit)(
        rows
    )
    return found


def problem_for(fit: Fitted, schema: Schema, options: FitOptions, held: Mask | None = None) -> Any:
    """That of a fit's family with these columns."""
    spec = fit.spec._replace(schema=schema)
    if not fit.family._is_composite:
        return Problem(spec, options, held)
    from fleetglm.estimation.composite import CompositeProblem

    unknown = dict.fromkeys(fit.estimate.outer)  # its shapes are coefficients like any other
    return CompositeProblem(spec._replace(family=fit.family._knowing(**unknown)), options, held)
