"""Models fitted in stages, each to what the one before it left.

A chain's exposure always belongs to its last stage, which is how it is counted once.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import numpy as np

from fleetglm.data.checks import Mask, describe_row
from fleetglm.design.matrix import ArraySchema
from fleetglm.errors import DataError, FormulaError
from fleetglm.prediction import predictor as prediction
from fleetglm.prediction.spec import Spec
from fleetglm.rows.memory import MemoryRows

if TYPE_CHECKING:
    from fleetglm.api.fit import Fit
    from fleetglm.families import Family
    from fleetglm.fitted.estimate import Floats
    from fleetglm.links import Link
    from fleetglm.prediction.predictor import Unseen

__all__: list[str] = []

_BY_HAND = 'pass offset=earlier.predict(..., scale="link"), and no exposure that it includes'


def prepare(
    earlier: Fit,
    family: Family,
    link: Link,
    side: dict[str, Any],
    data: Any,
    formula: str | None = None,
    y: Any = None,
) -> dict[str, Any]:
    """Checks that a stage can follow `earlier`, and returns the `side` that it must use.

    `side` holds the new stage's weights, offset and exposure by role, as given. The result lacks
    the fit that was its "offset", and has the earlier exposure unless it has its own. An array
    model passes X as `data`, no `formula`, and its `y`.
    """
    _check_kinds(earlier, family, link, formula)
    side = {role: given for role, given in side.items() if role != "offset"}
    sources = earlier._spec.sources
    if formula is None:
        _check_same_columns(earlier, data, y)
    wanted = [role for role in ("offset", "exposure") if role in sources and role not in side]
    for role in wanted:
        if sources[role] is None:
            side[role] = _recovered(earlier, role, data, y)
        elif role == "exposure":
            side[role] = getattr(earlier._spec.schema, "side", {}).get(role, sources[role])
    return side


def offset_of(
    earlier: Fit, data: Any, first_row: int | None = None, among: Mask | None = None
) -> Floats:
    """What all the earlier stages add to the offset of each row of a table or X that is fitted.

    It is NaN where they miss a value or `among` is false, and never infinite. It has no exposure,
    which `prepare` moves to the new stage. `first_row` numbers the rows of a chunk in messages.
    """
    # In its own table, a level that the stage never saw lies on rows that it dropped.
    is_own = _same_rows(earlier, data, None) is not None and "subset" not in earlier._spec.sources
    unseen: Unseen = "nan" if is_own else "raise"
    rows, inestimable = prediction.earlier_rows(earlier, data, unseen, 0, first_row, among)
    labels = rows.row_labels if first_row is None else first_row
    if inestimable is not None and inestimable.any():
        first = describe_row(int(inestimable.argmax()), labels)
        prediction.warn_inestimable(int(inestimable.sum()), f"{first} (in the earlier stage)")
    infinite = np.isinf(rows.eta)
    if infinite.any():
        raise DataError(
            "The earlier stage is separated: its linear predictor is infinite in "
            f"{describe_row(int(infinite.argmax()), labels)}, and no later stage can change that. "
            "Leave out such rows, or merge the levels in its .separated, or penalise it."
        )
    return rows.eta


def columns_of(earlier: Fit) -> list[str]:
    """The columns that `offset_of` reads."""
    names: list[str] = []
    for stage in stages(earlier):
        schema, offset = stage._spec.schema, stage._spec.sources.get("offset")
        names += (
            schema.names[schema.intercept :] if isinstance(schema, ArraySchema) else schema.columns
        )
        names += stage._spec.side_columns("offset", offset) if offset else []
    return list(dict.fromkeys(names))


def stages(last: Fit | None) -> Iterator[Fit]:
    """A fit, and then each one before it."""
    while last is not None:
        yield last
        last = last._spec.earlier


def _check_kinds(earlier: Fit, family: Family, link: Link, formula: str | None) -> None:
    if family._multinomial or earlier.family._multinomial:
        raise FormulaError("A multinomial model takes no offset, so it cannot be a stage.")
    if earlier.link._simplest() != link._simplest():
        raise FormulaError(
            f"The earlier stage has the {earlier.link._label()} link and this one the "
            f"{link._label()} link, so their linear predictors cannot be added. Pass "
            "link=earlier.link."
        )
    if (formula is None) != (earlier._spec.formula is None):
        raise FormulaError(
            "Stages read the same data, so they must all be formula models or all array models. "
            f"Otherwise {_BY_HAND}."
        )


def _check_same_columns(earlier: Fit, X: Any, y: Any) -> None:
    """Unnamed columns of the right number could be other variables, which the same y betrays."""
    advice = f"Every stage of an array model reads the same X. For other columns, {_BY_HAND}."
    try:
        eta = prediction.earlier_rows(earlier, X, "raise", 0)[0].eta
    except DataError as error:
        raise DataError(f"{error} {advice}") from None
    rows = _same_rows(earlier, X, y)
    if rows is not None:
        before = earlier._spec.earlier
        eta = eta - (0 if before is None else offset_of(before, X))
        own = earlier.predict(scale="link") - (
            0 if rows.arrays.offset is None else rows.arrays.offset
        )
        both = np.isfinite(own) & np.isfinite(eta)
        if not np.allclose(own[both], eta[both], rtol=1e-6, atol=1e-6 * np.std(own[both])):
            raise DataError(f"The earlier stage was fitted to this y, but to another X. {advice}")


def _same_rows(earlier: Fit, data: Any, y: Any) -> MemoryRows | None:
    """The earlier stage's rows, if it still has them and they are those of the new stage."""
    rows = earlier._deferred._rows
    if not isinstance(rows, MemoryRows):
        return None
    if y is None:
        return rows if rows.data is data else None
    response, y = rows.arrays.response, np.asarray(y)
    assert response is not None
    same = y.dtype.kind in "fiub" and np.array_equal(response, y, equal_nan=True)
    return rows if same else None


def _recovered(earlier: Fit, role: str, data: Any, y: Any) -> Floats:
    """The offset or exposure that the earlier stage was given as an array."""
    sources = earlier._spec.sources
    both = sources.get("offset", "") is None and sources.get("exposure", "") is None
    if both or _same_rows(earlier, data, y) is None:
        way_out = "Pass exposure=" if role == "exposure" else "Give it as a column instead"
        raise DataError(
            f"The earlier stage was given an array as its {role}, whose values for these rows "
            f"are not known. {way_out}, or {_BY_HAND}."
        )
    without = prediction.encoded_rows(
        earlier._spec,
        earlier._estimate,
        data,
        "nan",
        {"offset": None, "exposure": None, role: float(role == "exposure")},
        0,
    )[0].eta
    with np.errstate(invalid="ignore"):
        share: Floats = earlier.predict(scale="link") - without
    share[np.isinf(without)] = 0  # so that `offset_of` refuses these rows, and none is dropped
    return np.exp(share) if role == "exposure" else share


def check_counted_once(spec: Spec) -> None:
    """An exposure written as an offset is part of its stage, and cannot be moved."""
    own = _offset_terms(spec, ("offset", "exposure"))
    for stage in stages(spec.earlier):
        for written, node in _offset_terms(stage._spec, ("offset",)):
            if any(node.is_same(other) for _, other in own):
                raise FormulaError(
                    f"{written} would be counted twice, as both stages have it. Leave it out of "
                    "the later one, or give it to either as exposure=."
                )


def _offset_terms(spec: Spec, roles: tuple[str, ...]) -> list[tuple[str, Any]]:
    from fleetglm.design.formula.outline import offset_terms

    schema = spec.schema
    assert not isinstance(schema, ArraySchema)
    texts = {role: text for role in roles if (text := spec.sources.get(role))}
    return offset_terms(schema.offsets, {x: schema.beside(x, y, [y]) for x, y in texts.items()})
