"""The classes of a response, and that response as the core reads it: with the base last."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fleetglm import _core, links
from fleetglm.base.messages import nearest, show, show_some
from fleetglm.data.checks import Column, Mask, refuse
from fleetglm.data.values import used_codes
from fleetglm.errors import DataError, FormulaError
from fleetglm.families import Multinomial
from fleetglm.prediction.spec import Numbers, Spec
from fleetglm.rows.memory import Chunk, MemoryRows, Rows

MOST_CLASSES = 500
_WIDEST_TABLE = 1 << 16  # of whole numbers, from the least to the greatest


def find_classes(
    name: str, response: NDArray[Any], levels: tuple[Any, ...] | None
) -> tuple[Any, ...]:
    """In level order. `levels` are those of a response of codes, or the names of its columns."""
    if levels is not None:
        classes = levels
    elif response.ndim == 2:
        classes = tuple(range(response.shape[1]))
    elif response.dtype == bool:
        classes = (False, True)
    else:
        classes = Numbers(_whole_numbers(name, response))
    check_count(name, len(classes))
    return classes


def check_count(name: str, count: int) -> None:
    if count > MOST_CLASSES:
        raise DataError(
            f'The response "{name}" has {count:,} classes or more, and the limit is '
            f"{MOST_CLASSES}. Merge the rare ones, or choose another family if it is a quantity."
        )


def _whole_numbers(name: str, values: NDArray[Any]) -> list[int]:
    low, high, n_missing, whole = _core.scan(values)
    if n_missing == len(values):
        return []
    if not whole or low == -math.inf or high == math.inf:
        odd = values[(np.isinf(values) | (values != np.floor(values))) & ~np.isnan(values)]
        raise DataError(
            f'The multinomial family needs classes, but the response "{name}" holds {odd[0]:g}. '
            "Give labels or whole numbers, or a column of counts for each class. If such numbers "
            "are labels, make the column categorical; if they measure something, choose another "
            "family."
        )
    present = values[~np.isnan(values)] if n_missing else values
    if max(-low, high) < _WIDEST_TABLE:
        codes = present if low >= 0 and present.dtype.kind != "f" else _from(present, int(low))
        shift = 0 if codes is present else int(low)
        return [code + shift for code in used_codes(codes, int(high) - shift + 1).tolist()]
    check_count(name, len(np.unique(present[:_WIDEST_TABLE])))  # before sorting them all
    return [int(value) for value in np.unique(present).tolist()]


def _from(values: NDArray[Any], low: int) -> NDArray[np.intp]:
    return values.astype(np.intp) - low


def check_model(spec: Spec, formula_offset: bool) -> None:
    """Refuses what a multinomial cannot have."""
    if formula_offset or spec.earlier is not None or {"offset", "exposure"} & {*spec.sources}:
        raise FormulaError(
            "A multinomial model takes no offset, exposure or earlier stage: one number added to "
            "every class changes no probability. Make it a term of the model instead."
        )
    if not isinstance(spec.link, links.Logit):
        raise FormulaError(
            f"The multinomial family has only the generalised logit link, not "
            f"{spec.link._label()}. Leave link= out."
        )


def classes_of(spec: Spec) -> tuple[Any, ...]:
    assert spec.outcomes is not None
    return spec.outcomes


def core_order(spec: Spec) -> list[int]:
    """The position among the classes of each of the core's: the others in order, then the base."""
    classes, family = classes_of(spec), spec.family
    assert isinstance(family, Multinomial)
    if len(classes) < 2:
        found = f"only {show(classes[0])}" if classes else "none"
        raise DataError(
            f'The multinomial family needs two classes or more, but "{spec.response_name}" has '
            f"{found} in the rows that are used."
        )
    for name, count in Counter(map(str, classes)).items():
        if count > 1:
            raise DataError(f"{count} classes are named {show(name)}. Give each its own name.")
    if family.base is not None and family.base not in classes:
        raise DataError(
            f'base={show(family.base)} is not a class of "{spec.response_name}" in the rows that '
            f"are used.{nearest(family.base, classes)} The classes are {show_some(classes)}."
        )
    base = _default_base(spec) if family.base is None else classes.index(family.base)
    return [*(k for k in range(len(classes)) if k != base), base]


def _default_base(spec: Spec) -> int:
    """The first level, unless the formula says C(y, base=...)."""
    responses = getattr(spec.schema, "responses", ())
    return int(getattr(responses[0], "base", 0)) if responses else 0


def core_response(
    spec: Spec, columns: Sequence[Column], counted: Mask | None, index: Any
) -> tuple[NDArray[Any], NDArray[np.float64] | None]:
    """Each row's class (-1 for a value that is none), or else the counts and their sums."""
    classes = classes_of(spec)
    if isinstance(classes, Numbers) and not classes:  # they are still being looked for
        return columns[0].values, None
    order = core_order(spec)
    if len(columns) > 1:
        for column in columns:
            if column.low < 0:
                advice = "Counts cannot be negative: correct it, or leave the row out."
                refuse(column, column.values < 0, counted, index, advice)
        counts = np.array([columns[k].values for k in order], dtype=np.float64).T
        with np.errstate(all="ignore"):  # rows that do not count may hold anything
            return counts, np.maximum(counts.sum(axis=1), 0)
    (column,) = columns
    labels = np.array(classes if isinstance(classes, Numbers) else range(len(classes)))
    codes, values = np.argsort(order).astype(np.int16), column.values
    if values.dtype.kind != "f" and column.low >= 0 <= labels[0] and column.high < _WIDEST_TABLE:
        table = np.full(_WIDEST_TABLE + 1, -1, np.int16)
        table[np.minimum(labels, _WIDEST_TABLE)] = codes
        return table.take(values), None
    places = np.minimum(np.searchsorted(labels, values), len(labels) - 1)
    return np.where(labels[places] == values, codes[places], np.int16(-1)), None


def class_weights(chunk: Chunk) -> NDArray[np.float64]:
    """The weighted count of each class, in the core's order."""
    arrays = chunk.arrays
    assert arrays.response is not None
    weights = arrays._replace(trials=None).total_weights()
    counted = weights > 0
    response, weights = arrays.response[counted], weights[counted]
    if response.ndim == 2:
        return np.asarray(weights @ response)
    return np.bincount(response, weights, arrays.classes).astype(np.float64)


def without_absent(spec: Spec, rows: Rows) -> tuple[Spec, Rows]:
    """A label is no class if all its rows are dropped or have no weight."""
    if not isinstance(rows, MemoryRows):
        return spec, rows  # their classes came from the rows that count
    arrays, classes = rows.arrays, classes_of(spec)
    all_count = arrays.keep is None and arrays.weights is None and arrays.frequencies is None
    if arrays.trials is not None or (all_count and classes[0] is not False):
        return spec, rows
    present = class_weights(Chunk(arrays, rows.source, None, 0)) > 0
    if present.all():
        return spec, rows
    before = core_order(spec)
    left = sorted(k for k, is_present in zip(before, present, strict=True) if is_present)
    spec = spec._replace(outcomes=tuple(classes[k] for k in left))
    after = {left[k]: code for code, k in enumerate(core_order(spec))}
    recoded = np.array([*(after.get(k, -1) for k in before), -1], np.int16)[arrays.response]
    return spec, rows.with_arrays(arrays._replace(response=recoded, classes=len(left)))
