"""What `prediction.scorer` does to a row, as a graph."""

from __future__ import annotations

from collections.abc import Iterator
from math import inf, log
from typing import Any, NamedTuple

from fleetglm.base.arguments import check_choice, is_number
from fleetglm.design.formula import functions
from fleetglm.design.formula.binding import Variable
from fleetglm.design.formula.needs import possible_columns
from fleetglm.design.formula.schema import FormulaSchema, across_rows_message
from fleetglm.design.formula.uses import Uses
from fleetglm.design.schema import Schema, Unseen
from fleetglm.errors import DataError, FormulaError
from fleetglm.prediction.offsets import Offsets, for_new_rows
from fleetglm.prediction.spec import Predictor, Spec
from fleetglm.storage.sql import composites, limits, means, numbers, separation
from fleetglm.storage.sql.graph import FALSE, Expr, any_of, case, lift, make, total
from fleetglm.storage.sql.terms import Terms
from fleetglm.storage.sql.values import column
from fleetglm.storage.sql.variables import Variables, refusing


class _Stage(NamedTuple):
    """`etas` leave out the limits of a separated fit, and an exposure of zero.

    A row is blank if the first of them is NULL, or one of the `inputs`.
    """

    etas: list[Expr]
    inputs: list[Expr]
    is_unexposed: Expr
    rises: Expr
    falls: Expr


def prediction(
    predictor: Predictor, scale: str, outcome: Any, unseen: Unseen, offset: Any, exposure: Any
) -> Expr:
    spec = predictor.spec
    check_choice("scale", scale, spec.family._scales)
    if outcome is not None and not (spec.family._predictors and spec.family._outcomes):
        raise ValueError("outcome= chooses a class of a multinomial model: leave it out.")
    planned = zip(_chain(predictor), for_new_rows(spec, offset, exposure), strict=True)
    stages = [_stage(own, offsets, unseen) for own, offsets in planned]
    etas = [total(each) for each in zip(*(stage.etas for stage in stages), strict=True)]
    is_blank = any_of(x.is_null() for x in dict.fromkeys(x for y in stages for x in y.inputs))
    if spec.family._predictors:
        if spec.family._is_composite:
            found = composites.prediction(spec, etas, stages[0].is_unexposed, scale, outcome)
        else:
            found = means.of_several(spec.family, etas, scale, outcome)
        return case((any_of([is_blank, etas[0].is_null()]), None), otherwise=found)
    is_link = scale == "link"
    low, high = (x if is_link else float(spec.link.mean(x)) for x in (-inf, inf))
    rises, falls = any_of(x.rises for x in stages), any_of(x.falls for x in stages)
    is_unexposed = any_of(x.is_unexposed for x in stages)
    if any_of([is_unexposed, rises, falls]) is not FALSE:
        is_blank = any_of([is_blank, etas[0].is_null()])
    return case(
        (is_blank, None),
        (is_unexposed, low),
        (FALSE if FALSE in (rises, falls) else rises & falls, None),
        (rises, high),
        (falls, low),
        otherwise=etas[0] if is_link else means.mean(spec.link, etas[0]),
    )


def _chain(predictor: Predictor | None) -> Iterator[Predictor]:
    while predictor is not None:
        yield predictor
        predictor = predictor.spec.earlier


def _stage(predictor: Predictor, offsets: Offsets, unseen: Unseen) -> _Stage:
    spec, at = predictor.spec, predictor.coefficients
    schema, mixture = offsets.schema.with_fallback(unseen, predictor.shares)
    if mixture is not None:
        from scipy import sparse

        at = at.mapped(sparse.block_diag([mixture] * spec.n_predictors, "csr"))
    if at.directions.size and spec.family._predictors:
        raise separation.refusal("it has several linear predictors")
    terms = Terms(schema, unseen)
    limits.check(
        (len(spec.copied_predictors) or 1) * sum(x.size for x in terms.pieces),
        limits.NUMBERS,
        "numbers",
    )
    side = {role: _option(spec, role, given) for role, given in offsets.side.items()}
    added = [_variable(schema, x) for x in getattr(schema, "offsets", ())]
    added += [side["offset"]] if "offset" in side else []
    is_unexposed = FALSE
    if (exposure := side.get("exposure")) is not None:
        if exposure.op == "constant":
            is_unexposed = lift(exposure.value == 0)
            added.append(lift(log(exposure.value or 1)))
        else:
            is_unexposed = exposure.eq(0)
            logged = make("LN", exposure, may_fail=True)
            added.append(case((exposure > 0, logged), (is_unexposed, 0)))
    vectors, centres = (x.reshape(spec.n_predictors, -1) for x in (at.values, at.origin))
    each = enumerate(zip(vectors, centres, strict=True))
    etas = [total(terms.shares(*pair) + ([] if k else added)) for k, pair in each]
    inputs = terms.may_be_blank(vectors[0], etas[0])
    return _Stage(etas, inputs, is_unexposed, *separation.rises_and_falls(terms, at))


def _option(spec: Spec, role: str, given: Any) -> Expr:
    schema = spec.schema
    if is_number(given):
        if not abs(given) < inf or (role == "exposure" and given < 0):
            needed = "finite and not negative" if role == "exposure" else "finite"
            raise DataError(f"{role} must be {needed}, not {given!r}.")
        return lift(float(given))
    if isinstance(given, str):
        if not isinstance(schema, FormulaSchema):
            return numbers.finite(column(given, "number"))
        # With no table at hand, every name is taken for a column, but for those such as pi.
        known = {*schema.types, *spec.columns()}
        if given in spec.sources.values():
            known.add(given)
        names = [x for x in possible_columns(given)[1:] if x not in functions.CONSTANTS]
        given = schema.beside(role, given, known.union(names))
    if not isinstance(given, Variable):
        raise DataError(
            f"SQL has no rows to match with an array: give {role}= as a number, the name of a "
            "column or an expression."
        )
    return _variable(schema, given)


def _variable(schema: Schema, variable: Any) -> Expr:
    assert isinstance(schema, FormulaSchema)
    if variable.label in schema.across_rows:
        raise FormulaError(across_rows_message(variable.label))
    with refusing(variable.label):
        variables = Variables(schema.types, Uses.of([(variable.node, False)]))
        return numbers.finite(variables.value(variable.node).number)
