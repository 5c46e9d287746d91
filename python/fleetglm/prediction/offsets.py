"""Which offsets new rows get. An exposure is one thing, however it was written."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial, reduce
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from fleetglm.data.checks import Column, scanned
from fleetglm.design.schema import Encoded, Schema
from fleetglm.errors import DataError
from fleetglm.prediction.spec import Spec, check_exposure_link


class Offsets(NamedTuple):
    """One stage's schema, less the offsets that `side` takes the place of.

    `side` has, by role, a column's name or an expression, a variable, a number or an array.
    """

    schema: Schema
    side: dict[str, Any]


def for_new_rows(spec: Spec, offset: Any, exposure: Any) -> list[Offsets]:
    """For each stage, from the last back. What the fit used is never forgotten."""
    stages, terms, own = list(spec.stages()), spec.offset_terms(), spec.exposure()
    replaced = set()
    if offset is not None or exposure is not None:
        spec.family._check_model(spec.link, True)
    if offset is not None:
        roles = [term.role for depth, term in terms if not depth and term.role != "exposure"]
        replaced = {(0, role) for role in (["offset"] if "offset" in roles else roles)}
    if exposure is not None:
        check_exposure_link(spec.link)
        if own is not None:
            replaced.add((own[0], own[1].role))
        elif left := [x.written for depth, x in terms if (depth, x.role) not in replaced]:
            raise DataError(
                f"exposure= takes the place of the model's own, which may be in {', '.join(left)}. "
                "Give offset= too, or fit the model with exposure=."
            )
    found = []
    for depth, stage in enumerate(stages):
        gone = {role for at, role in replaced if at == depth}
        side: dict[str, Any] = {
            role: stage.sources[role]
            for role in ("offset", "exposure")
            if role in stage.sources and role not in gone
        }
        for role in (role for role, text in side.items() if text is None):
            raise DataError(
                f"The model was fitted with an array as its {role}, so new rows need theirs: "
                f"pass {role}=, or {role}={int(role == 'exposure')} to leave it out."
            )
        # As an exposure it may be zero, which inside a log it may not.
        if own and own[0] == depth and own[1].role not in {*gone, "exposure"}:
            gone.add(own[1].role)
            side = {role: x for role, x in side.items() if role not in gone}
            side["exposure"] = own[1].logged
        found.append(Offsets(stage.schema.without_offsets(gone) if gone else stage.schema, side))
    given = {"offset": offset, "exposure": exposure}
    found[0].side.update((role, x) for role, x in given.items() if x is not None)
    return found


def offset_columns(encoded: Encoded, side: Mapping[str, Column]) -> dict[str | int, Column]:
    """All but the exposure, by their role as an `OffsetTerm` has it."""
    found: dict[str | int, Column] = {
        place: scanned("The formula's offset", values, encoded.design.n_rows)
        for place, values in enumerate(encoded.offsets)
    }
    return found | {"offset": side["offset"]} if "offset" in side else found


def total_offset(offsets: Sequence[NDArray[Any]]) -> NDArray[Any] | None:
    """A lone offset is not copied."""
    if not offsets:
        return None
    with np.errstate(all="ignore"):  # rows that do not count may hold anything
        return reduce(partial(np.add, dtype=np.float64), offsets)
