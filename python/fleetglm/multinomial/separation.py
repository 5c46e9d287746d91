"""The report of separation, which for a multinomial rules classes out of rows."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from fleetglm.base.messages import show
from fleetglm.design.matrix import ArraySchema
from fleetglm.errors import SeparationWarning
from fleetglm.fitted import notes
from fleetglm.fitted.estimate import Estimate
from fleetglm.multinomial.classes import classes_of, core_order
from fleetglm.multinomial.stacked import labels, stacked_spec
from fleetglm.prediction.spec import Spec
from fleetglm.rows.memory import Chunk, Rows

_Seen = dict[int, NDArray[np.bool_]]  # for each coded part, whether each code has each class


def lacking_levels(spec: Spec, rows: Rows) -> list[tuple[str, int]]:
    """Each level of a factor in which some class never occurs, the reference level included."""
    if isinstance(spec.schema, ArraySchema):
        return []
    classes, order, found = classes_of(spec), core_order(spec), []
    for part, seen in rows.fold(_seen, _either).items():
        for code, k in np.argwhere(seen.any(axis=1, keepdims=True) & ~seen).tolist():
            level = spec.schema.describe_level(part, code)
            found.append((f"{level} has no {show(classes[order[k]])}", -1))
    return list(dict.fromkeys(found))


def _seen(chunk: Chunk) -> _Seen:
    arrays, found = chunk.arrays, {}
    assert arrays.response is not None
    rows = np.flatnonzero(arrays.total_weights() > 0)
    classes = arrays.response[rows]
    if classes.ndim == 2:
        places, classes = np.nonzero(classes)
        rows = rows[places]
    for part, coded in enumerate(arrays.design.coded):
        if coded.multiplier is None:
            found[part] = np.zeros((len(coded.positions), arrays.classes), bool)
            found[part][coded.codes[rows], classes] = True
    return found


def _either(first: _Seen, later: _Seen) -> _Seen:
    return {part: seen | later[part] for part, seen in first.items()}


def troubles(spec: Spec, estimate: Estimate) -> Iterator[tuple[type[Warning], str]]:
    """What deserves a warning."""
    for kind, message in notes.troubles(stacked_spec(spec), estimate):
        is_proved = kind is SeparationWarning and bool(estimate.separated)
        yield kind, _message(spec, estimate) if is_proved else message


def _message(spec: Spec, estimate: Estimate) -> str:
    names, levels = labels(spec), [level for level, _ in estimate.separated_levels]
    rows = notes.counted(estimate.n_separated_rows, "row")
    text = f"Separation: in {rows}, some class can be ruled out with certainty."
    if levels:
        text += f" Levels that lack a class: {notes._listed(levels, len(levels))}."
    coefficients = notes._listed(
        (f"{names[j]} ({notes._LIMITS[sign]})" for j, sign in sorted(estimate.separated.items())),
        len(estimate.separated),
    )
    return (
        f"{text} These coefficients have no finite estimate, standard error or p-value: "
        f"{coefficients}. Any others stand, and predictions give the limit. For finite "
        "estimates, merge rare levels or classes, or pass a ridge penalty."
    )
