"""From the response, weights, offset and exposure as given to the rows that a model holds."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from fleetglm.base.messages import show, show_some, warn
from fleetglm.data.checks import (
    Column,
    Mask,
    both,
    describe_row,
    first_fraction,
    present_rows,
    refuse,
    scanned,
    side_label,
    total_offset,
)
from fleetglm.design.parts import Design
from fleetglm.errors import DataError, DataWarning, FormulaError
from fleetglm.families import Family
from fleetglm.prediction.spec import Numbers, Spec
from fleetglm.rows.memory import MemoryRows, RowArrays

if TYPE_CHECKING:
    from fleetglm.api.fit import Fit
    from fleetglm.design.formula import Encoded


class Inputs(NamedTuple):
    """Unchecked arrays, with an entry for every row. A response of labels comes as codes."""

    design: Design
    response: NDArray[Any]
    side: Mapping[str, NDArray[Any]]
    formula_offset: NDArray[Any] | None = None
    keep: Mask | None = None
    row_labels: Any = None
    earlier_offset: NDArray[Any] | None = None
    n_idle: int = 0  # rows that miss nothing, but are not kept: see `Encoded`

    @classmethod
    def of(cls, encoded: Encoded, row_labels: Any) -> Inputs:
        assert encoded.response is not None
        keep = encoded.keep
        n_idle = 0 if keep is None else len(keep) - int(np.count_nonzero(keep)) - encoded.n_dropped
        given = encoded.design, encoded.response, encoded.side, encoded.offset
        return cls(*given, keep, row_labels, None, n_idle)

    def after(self, earlier: Fit | None, data: Any, first_row: int | None = None) -> Inputs:
        """With the offset that an earlier stage, if there is one, gives the rows of `data`."""
        if earlier is None:
            return self
        from fleetglm.estimation.stages import offset_of

        return self._replace(earlier_offset=offset_of(earlier, data, first_row, self.keep))


def binary_outcomes(
    family: Family, name: str, response: NDArray[Any], levels: tuple[Any, ...] | None
) -> tuple[Any, ...] | None:
    """The two labels of a binary response that has labels, the event last; or the classes."""
    if family._multinomial:
        from fleetglm.multinomial.classes import find_classes

        return find_classes(name, response, levels)
    if levels is None:
        return (False, True) if family._binary and response.dtype.kind == "b" else None
    if len(levels) != 2:
        raise DataError(
            f'The {family.name} family needs a response of two labels, but "{name}" has '
            f"{len(levels)}{': ' if levels else ''}{show_some(levels)}. Recode it as True for "
            "the event and False otherwise."
        )
    return levels


def checked_rows(
    spec: Spec, inputs: Inputs, missing: str, reword: Callable[[str], str] = str
) -> MemoryRows:
    """Leaves out the rows that miss a value, and refuses values that the model cannot take."""
    design, index = inputs.design, inputs.row_labels
    if design.n_rows == 0:
        raise DataError("The data has no rows. Check how it was read or filtered.")
    doubts: dict[str, str] = {}
    rows = MemoryRows(*checked_arrays(spec, inputs, missing, doubts), index, missing)
    for message in doubts.values():
        warn(reword(message), DataWarning)
    return rows


def checked_arrays(
    spec: Spec, inputs: Inputs, missing: str, doubts: dict[str, str] | None
) -> tuple[RowArrays, Mask | None, int]:
    """The arrays, the rows of positive weight, and how many were dropped. No row need be left.

    Warnings are put in `doubts`, by kind, or are not looked for if that is None.
    """
    design, index = inputs.design, inputs.row_labels
    n_rows, family = design.n_rows, spec.family
    if family._multinomial:
        from fleetglm.multinomial import classes

        classes.check_model(spec, inputs.formula_offset is not None)
    responses = _response_columns(spec, inputs.response, n_rows)
    side = {}
    for role, values in inputs.side.items():
        side[role] = scanned(side_label(role, spec.sources), values, n_rows)
    offsets = [side["offset"]] if "offset" in side else []
    if inputs.formula_offset is not None:
        offsets.append(scanned("The formula's offset", inputs.formula_offset, n_rows))
    if inputs.earlier_offset is not None:
        offsets.append(scanned("The earlier stage's prediction", inputs.earlier_offset, n_rows))
    columns, keep, n_idle = [*responses, *side.values(), *offsets], inputs.keep, inputs.n_idle
    weights, frequencies = side.get("weights"), side.get("freq_weights")
    if side and (idle := _weightless_faults(columns, (weights, frequencies), missing)) is not None:
        n_idle += int(np.count_nonzero(both(keep, idle)))
        keep = both(keep, ~idle)
    keep = present_rows(columns, keep, index, missing)
    n_dropped = 0 if keep is None else n_rows - int(np.count_nonzero(keep)) - n_idle

    weighty = _positive_weights((weights, frequencies), keep, index) if side else None
    counted = keep if weighty is None else both(keep, weighty)
    if family._multinomial:
        response, trials = classes.core_response(spec, responses, counted, index)
    elif len(responses) == 1:
        response, trials = responses[0].values, None
        _check_support(family, responses[0], counted, index)
    else:
        response, trials = _proportions(responses, counted, index)
    if trials is not None and not trials.all():
        weighty = both(weighty, trials > 0)

    exposure = side.get("exposure")
    offset = total_offset(offsets, exposure, counted, index)
    if exposure is not None and exposure.low <= 0:
        keep = both(keep, exposure.values > 0)  # these have weight zero, and no predictor either
    arrays = RowArrays(
        design,
        response,
        None if weights is None else weights.values,
        None if frequencies is None else frequencies.values,
        trials,
        offset,
        keep,
        len(spec.outcomes or ()) if family._multinomial else 0,
    )
    if doubts is not None:
        if family._counts and not all(column.whole for column in responses):
            message = _fractional_counts(family, responses, weights, counted, index)
            doubts |= {"response": message} if message else {}
        if frequencies is not None and not frequencies.whole:
            advice = "Each row stands for that many observations; for precisions, use weights=."
            message = _fraction(frequencies, None, counted, index, "not a whole number", advice)
            doubts |= {"frequencies": message} if message else {}
    return arrays, weighty, n_dropped


def _response_columns(spec: Spec, response: NDArray[Any], n_rows: int) -> list[Column]:
    label = f'The response "{spec.response_name}"'
    coded = spec.outcomes is not None and not isinstance(spec.outcomes, Numbers)
    if response.ndim == 2 and response.shape[1] == 1:
        response = response[:, 0]
    if response.ndim == 1:
        column = scanned(label, response, n_rows)
        if coded and column.low < 0:  # the code of a missing label
            column = scanned(label, np.where(response < 0, np.float32("nan"), response), n_rows)
        return [column]
    if spec.family._multinomial:
        return [
            scanned(f'The count of {show(outcome)} in "{spec.response_name}"', values, n_rows)
            for outcome, values in zip(spec.outcomes or (), response.T, strict=True)
        ]
    if not spec.family._binary or response.shape[1] != 2:
        error = DataError if spec.formula is None else FormulaError
        raise error(
            f"{label} has {response.shape[1]} columns. Give one or, for a binomial family, two: "
            "successes and failures."
        )
    return [
        scanned(f'The count of {outcome} in "{spec.response_name}"', values, n_rows)
        for outcome, values in zip(("successes", "failures"), response.T, strict=True)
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


def _check_support(family: Family, response: Column, counted: Mask | None, index: Any) -> None:
    low, high, includes_low, wording = family._support()
    if (response.low >= low if includes_low else response.low > low) and response.high <= high:
        return
    values = response.values
    outside = (values < low if includes_low else values <= low) | (values > high)
    if family._binary:
        way_out = (
            "Give 0 and 1, two labels, a proportion with the trials as weights, or two columns: "
            "cbind(successes, failures)."
        )
    elif not includes_low and response.low == low:
        way_out = "For amounts with exact zeros, use fleetglm.families.Tweedie(power=1.5)."
    else:
        way_out = "Correct or leave out such rows, or choose another family."
    advice = f"The {family._label()} family needs a response that is {wording}. {way_out}"
    refuse(response, outside, counted, index, advice)


def _proportions(
    counts: list[Column], counted: Mask | None, index: Any
) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """The share of successes, and the number of trials."""
    for column in counts:
        if column.low < 0:
            advice = "Counts cannot be negative: give successes, then trials less successes."
            refuse(column, column.values < 0, counted, index, advice)
    successes, failures = (column.values for column in counts)
    with np.errstate(all="ignore"):  # rows that do not count may hold anything
        trials = np.add(successes, failures, dtype=np.float64)
        np.maximum(trials, 0, out=trials)
        return np.divide(successes, trials, out=np.zeros_like(trials), where=trials > 0), trials


def _fractional_counts(
    family: Family,
    responses: list[Column],
    weights: Column | None,
    counted: Mask | None,
    index: Any,
) -> str | None:
    problem, scale = "not a whole number", None
    if family._multinomial:
        if len(responses) == 1:
            return None
        advice = "Standard errors are those of counts: multiply shares by their number of trials."
    elif not family._binary:
        if weights is not None:
            return None  # a rate, weighted by its exposure
        advice = (
            f"The {family.name} family's standard errors are those of counts: model the count "
            'with exposure=, give a rate its exposure as weights=, or use family="quasipoisson".'
        )
    elif len(responses) == 2:
        advice = 'Give counts, or use family="quasibinomial".'
    else:
        if weights is not None:
            problem, scale = "no whole number of successes at that weight", weights.values
        advice = 'Give a proportion its trials as weights=, or use family="quasibinomial".'
    for column in responses:
        if message := _fraction(column, scale, counted, index, problem, advice):
            return message
    return None


def _fraction(
    column: Column, scale: Any, counted: Mask | None, index: Any, problem: str, advice: str
) -> str | None:
    row = first_fraction(column.values, scale, counted)
    if row is None:
        return None
    where = describe_row(row, index)
    return f"{column.label} is {column.values[row]:g} in {where}, which is {problem}. {advice}"
