"""From the response, weights, offset and exposure as given to the rows that a model holds."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import combinations
from typing import Any

import numpy as np

from fleetglm.base.arrays import Mask, both
from fleetglm.data.checks import (
    Column,
    describe_row,
    first_fraction,
    present_rows,
    refuse,
    scanned,
    side_label,
)
from fleetglm.design.schema import Encoded
from fleetglm.errors import DataError, FormulaError
from fleetglm.prediction.offsets import offset_columns, total_offset
from fleetglm.prediction.scorer import Linear, Scorer, in_earlier_stage
from fleetglm.prediction.spec import Spec
from fleetglm.prediction.status import BLANK, any_of, warn_inestimable
from fleetglm.rows.base import RowArrays

_NOT_POSITIVE = "Exposure must be positive, as its log is taken: leave such rows out."


def earlier_rows(
    scorer: Scorer | None, data: Any, among: Mask | None, first_row: int | None = None
) -> Linear | None:
    """What the earlier stages give the rows that are fitted: NaN or finite, and no exposure."""
    if scorer is None:
        return None
    try:
        rows = scorer.linear(data, {}, among, first_row)
    except DataError as error:
        raise in_earlier_stage(error) from None
    labels = rows.labels if first_row is None else first_row
    if (inestimable := rows.flags.get("aliased")) is not None:
        first = describe_row(int(inestimable.argmax()), labels)
        warn_inestimable(int(inestimable.sum()), f"{first} (in the earlier stage)")
    infinite = ~(np.isfinite(rows.eta) | any_of(rows.flags, BLANK, len(rows.eta)))
    if infinite.any():
        row = describe_row(int(infinite.argmax()), labels)
        if any_of(rows.flags, ["zero"], len(infinite))[infinite.argmax()]:
            raise DataError(f"The earlier stage's exposure is 0 in {row}. {_NOT_POSITIVE}")
        if np.isnan(rows.eta[infinite.argmax()]):
            raise DataError(
                f"The earlier stage has no prediction for {row}, as its data leaves that open or "
                "the row's absorbed level was removed. Leave out such rows."
            )
        raise DataError(
            f"The earlier stage is separated: its linear predictor is infinite in {row}, and no "
            "later stage can change that. Leave out such rows, or merge the levels in its "
            ".separated, or penalise it."
        )
    return rows


def checked_arrays(
    spec: Spec,
    encoded: Encoded,
    earlier: Linear | None,
    missing: str,
    doubts: dict[str, str] | None,
) -> tuple[RowArrays, Mask | None, int]:
    """The arrays, the rows of positive weight, and how many were dropped. No row need be left.

    It leaves out the rows that miss a value, and refuses values that the model cannot take.
    Warnings are put in `doubts`, by kind, or are not looked for if that is None.
    """
    design, index, keep, family = encoded.design, encoded.labels, encoded.keep, spec.family
    n_rows = design.n_rows
    responses = _response_columns(spec, encoded.response, n_rows)
    side = {x: scanned(side_label(x, spec.sources), y, n_rows) for x, y in encoded.side.items()}
    offsets = offset_columns(encoded, side)
    if earlier is not None:
        offsets["earlier"] = scanned("The earlier stage's prediction", earlier.eta, n_rows)
    columns = [*responses, *side.values(), *offsets.values()]
    n_idle = 0 if keep is None else n_rows - int(np.count_nonzero(keep)) - encoded.n_dropped
    weights, frequencies = (
        side.get("weights"),
        side.get("freq_weights", side.get("sampling_weights")),
    )
    if side and (idle := _weightless_faults(columns, (weights, frequencies), missing)) is not None:
        n_idle += int(np.count_nonzero(both(keep, idle)))
        keep = both(keep, ~idle)
    keep = present_rows(columns, keep, index, missing)
    n_dropped = 0 if keep is None else n_rows - int(np.count_nonzero(keep)) - n_idle

    weighty = _positive_weights((weights, frequencies), keep, index) if side else None
    counted = both(keep, weighty)
    response, trials = family._encode(responses, counted, index)
    if trials is not None and not trials.all():
        weighty = both(weighty, trials > 0)

    logs = {role: column.values for role, column in offsets.items()}
    if (exposure := side.get("exposure")) is not None:
        if exposure.low <= 0:
            refuse(exposure, exposure.values <= 0, counted, index, _NOT_POSITIVE)
            keep = both(keep, exposure.values > 0)  # these have weight zero, and no predictor
        with np.errstate(all="ignore"):
            logs = {"exposure": np.log(exposure.values, dtype=np.float64), **logs}
    log_exposure = None
    if logs and (found := spec.exposure()):
        log_exposure = earlier and earlier.log_exposure if found[0] else logs.get(found[1].role)
    arrays = RowArrays(
        design,
        response,
        None if weights is None else weights.values,
        None if frequencies is None else frequencies.values,
        trials,
        total_offset(list(logs.values())),
        keep,
        log_exposure,
    )
    if doubts is not None:
        if len(logs) > 1:
            logs["earlier"] = earlier and earlier.log_exposure  # type: ignore[assignment]
            _refuse_twice(logs, counted, is_chunk=isinstance(index, int))
        fractional = [column for column in responses if not column.whole]
        # Design-based errors do not rest on the response being a count.
        fractional = [] if spec.is_sampled else fractional
        if fractional and (expected := family._fractions(len(responses), weights is not None)):
            scale = weights.values if weights is not None and expected[0] else None
            messages = (_fraction(x, scale, counted, index, expected[1]) for x in fractional)
            message = next(filter(None, messages), None)
            doubts |= {"response": message} if message else {}
        if frequencies is not None and not (frequencies.whole or spec.is_sampled):
            advice = "Each row stands for that many observations; for precisions, use weights=."
            message = _fraction(frequencies, None, counted, index, advice)
            doubts |= {"frequencies": message} if message else {}
    return arrays, weighty, n_dropped


def _refuse_twice(logs: Mapping[str | int, Any], counted: Mask | None, is_chunk: bool) -> None:
    """One exposure under two names. In a chunk, a few values might agree by chance."""
    rows = slice(None) if counted is None else counted
    names = {"offset": "offset=", "exposure": "exposure=", "earlier": "the earlier stage's offset"}
    for (one, first), (other, second) in combinations(logs.items(), 2):
        if second is None or not np.allclose(first[rows][:64], second[rows][:64], 0, 1e-6):
            continue
        own = first[rows]
        is_telling = len(np.unique(own)) > 2 if is_chunk else np.abs(own).max(initial=0) > 1e-6
        if is_telling and np.allclose(own, second[rows], 0, 1e-6):
            pair = " and ".join(names.get(str(x), "an offset of the formula") for x in (one, other))
            raise FormulaError(
                f"{pair} add the same values, so one exposure would be counted twice. Leave one of "
                "them out."
            )


def _response_columns(spec: Spec, response: Any, n_rows: int) -> list[Column]:
    name = spec.schema.response_name
    label = f'The response "{name}"'
    if response.ndim == 2 and response.shape[1] == 1:
        response = response[:, 0]
    if response.ndim == 1:
        column = scanned(label, response, n_rows)
        if spec.family._outcomes and column.low < 0:  # the code of a missing label
            column = scanned(label, np.where(response < 0, np.float32("nan"), response), n_rows)
        return [column]
    if (meanings := spec.family._column_meanings(response.shape[1])) is None:
        raise (DataError if spec.schema.formula is None else FormulaError)(
            f"{label} has {response.shape[1]} columns. Give one or, for a binomial family, two: "
            "successes and failures."
        )
    return [
        scanned(f'The count of {meaning} in "{name}"', values, n_rows)
        for meaning, values in zip(meanings, response.T, strict=True)
    ]


def _weightless_faults(
    columns: list[Column], weights: tuple[Column | None, ...], missing: str
) -> Mask | None:
    """The rows of weight zero that hold what would otherwise be refused."""
    zeros = [column.values == 0 for column in weights if column is not None and column.low <= 0]
    faults = [np.isinf(x.values) for x in columns if zeros and np.isinf([x.low, x.high]).any()]
    faults += [np.isnan(x.values) for x in columns if zeros and x.n_missing and missing == "raise"]
    return np.any(zeros, axis=0) & np.any(faults, axis=0) if faults else None


def _positive_weights(
    columns: tuple[Column | None, ...], keep: Mask | None, index: Any
) -> Mask | None:
    """The rows whose weights are all positive, or None if that is every row."""
    weighty = None
    for column in columns:
        if column is not None and column.low <= 0:
            if column.low < 0:
                advice = "Weights cannot be negative: correct it, or use 0 to leave the row out."
                refuse(column, column.values < 0, keep, index, advice)
            weighty = both(weighty, column.values > 0)
    return weighty


def _fraction(
    column: Column, scale: Any, counted: Mask | None, index: Any, advice: str
) -> str | None:
    row = first_fraction(column.values, scale, counted)
    if row is None:
        return None
    problem = (
        "not a whole number" if scale is None else "no whole number of successes at that weight"
    )
    where = describe_row(row, index)
    return f"{column.label} is {column.values[row]:g} in {where}, which is {problem}. {advice}"
