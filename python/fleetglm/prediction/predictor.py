"""Predictions for new rows, and intervals for their means."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from fleetglm import _core
from fleetglm.base.arguments import is_number
from fleetglm.base.messages import warn
from fleetglm.data.checks import (
    Mask,
    both,
    complete_rows,
    describe_row,
    present_rows,
    scanned,
    side_label,
    total_offset,
)
from fleetglm.data.values import as_numeric
from fleetglm.design.matrix import ArraySchema, pandas_index
from fleetglm.design.parts import Design
from fleetglm.errors import AliasingWarning, DataError, DataWarning
from fleetglm.estimation.aliasing import inestimable_rows
from fleetglm.fitted.estimate import Estimate, Floats
from fleetglm.fitted.notes import counted
from fleetglm.prediction.spec import Spec, check_exposure_link

if TYPE_CHECKING:
    from fleetglm.api.fit import Fit

Unseen: TypeAlias = Literal["raise", "nan", "reference"]

_ON_THE_EDGE = 1e-6  # of the largest coefficient
_EDGE_ROUNDING = 1e-9
_EARLIER = "In the earlier stage: "


class NewRows(NamedTuple):
    block: _core.Block
    eta: Floats
    row_labels: Any


def new_rows(
    spec: Spec, estimate: Estimate, data: Any, unseen: Unseen, given: dict[str, Any], threads: int
) -> NewRows:
    """Encodes `data`. `given` holds the offset and the exposure, each None if not passed."""
    rows, inestimable = encoded_rows(spec, estimate, data, unseen, given, threads)
    if inestimable is not None and inestimable.any():
        first = describe_row(int(inestimable.argmax()), rows.row_labels)
        warn_inestimable(int(inestimable.sum()), first)
    return rows


class NewDesign(NamedTuple):
    """Rows to predict. `limit` is the earlier stages' predictor where that is infinite, else 0."""

    design: Design
    offset: NDArray[Any] | None
    keep: Mask | None
    row_labels: Any
    limit: Floats | None = None
    inestimable: Mask | None = None  # by an earlier stage


def new_design(
    spec: Spec,
    data: Any,
    unseen: Unseen,
    given: dict[str, Any],
    threads: int,
    first_row: int | None = None,
) -> NewDesign:
    """All that prediction needs apart from the coefficients. A "subset" is the rows to predict."""
    among = given.get("subset")
    side = side_inputs(spec, {role: x for role, x in given.items() if role != "subset"})
    sources = {role: value for role, value in side.items() if isinstance(value, str)}
    arrays = {role: value for role, value in side.items() if not is_number(value)}
    schema = spec.schema
    if isinstance(schema, ArraySchema):
        for role, column in sources.items():
            raise DataError(f'{role}="{column}" names a column: an array model needs its values.')
        design, formula_offset, keep, index = schema.encode(data), None, None, pandas_index(data)
        arrays = {role: as_numeric(values, role) for role, values in arrays.items()}
    else:
        arrays["subset"] = among
        encoded = schema.encode(data, side=arrays, unseen=unseen, first_row=first_row)
        for label, (_, example) in encoded.uncovered.items() if unseen != "nan" else ():
            warn(
                f"{label} has no value where {example}, so the prediction is NaN in such rows. "
                'Pass unseen="nan" to accept that.',
                DataWarning,
            )
        design, formula_offset, arrays = encoded.design, encoded.offset, encoded.side
        keep, index = encoded.keep, encoded.index

    n_rows = design.n_rows
    columns = {
        role: scanned(
            side_label(role, sources),
            arrays[role] if role in arrays else np.broadcast_to(float(value), n_rows),
            n_rows,
        )
        for role, value in side.items()
    }
    offsets = [columns["offset"]] if "offset" in columns else []
    if formula_offset is not None:
        offsets.append(scanned("The formula's offset", formula_offset, n_rows))
    keep = present_rows(list(columns.values()), keep, index, "drop")
    offset = total_offset(offsets, columns.get("exposure"), keep, index)

    if spec.earlier is None:
        return NewDesign(design, offset, keep, index)
    before, inestimable = earlier_rows(spec.earlier, data, unseen, threads, first_row, among)
    limit = np.where(np.isinf(before.eta), before.eta, 0.0)
    finite = np.where(limit == 0, before.eta, 0.0)
    offset = finite if offset is None else finite + offset
    return NewDesign(design, offset, both(keep, ~np.isnan(finite)), index, limit, inestimable)


def earlier_rows(
    earlier: Fit,
    data: Any,
    unseen: Unseen,
    threads: int,
    first_row: int | None = None,
    among: Mask | None = None,
) -> tuple[NewRows, Mask | None]:
    """As `encoded_rows`, less the exposure and any array of offsets: the last stage has those."""
    spec = earlier._spec
    named = {role: column for role, column in spec.sources.items() if role == "offset" and column}
    spec = spec._replace(sources=dict(named))
    try:
        given = {"offset": None, "subset": among}
        return encoded_rows(spec, earlier._estimate, data, unseen, given, threads, first_row)
    except DataError as error:
        raise DataError(_EARLIER + str(error).removeprefix(_EARLIER)) from None


def encoded_rows(
    spec: Spec,
    estimate: Estimate,
    data: Any,
    unseen: Unseen,
    given: dict[str, Any],
    threads: int,
    first_row: int | None = None,
) -> tuple[NewRows, Mask | None]:
    """The rows, and in place of a warning those whose mean cannot be estimated."""
    new = new_design(spec, data, unseen, given, threads, first_row)
    design, offset, keep, index, limit, inestimable = new
    schema = spec.schema
    at = estimate.predictor()
    block = _core.Block(design, offset=offset, keep=keep)
    try:
        eta = _core.linear_predictor(block, at, threads)
    except _core.NonFiniteError:
        eta = None
    if eta is None or (isinstance(schema, ArraySchema) and not np.isfinite(eta).all()):
        keep = complete_rows(design, schema.names, keep, index, "drop")
        block = _core.Block(design, offset=offset, keep=keep)
        eta = _core.linear_predictor(block, at, threads)
    if limit is not None:
        with np.errstate(invalid="ignore"):  # opposite limits leave the prediction open
            eta += limit
    if estimate.aliased:
        own = inestimable_rows(estimate, design, keep, threads)
        inestimable = own if inestimable is None else own | inestimable
    return NewRows(block, eta, index), inestimable


def predict_chunks(fit: Fit, data: Any, output: Any = None, **options: Any) -> Any:
    """`Fit.predict` for a chunked source or to a file. `score` has the options."""
    from fleetglm.prediction.scoring import score

    return score(fit, data, output, **options)


def means(spec: Spec, rows: NewRows) -> Floats:
    """The means of new rows, with a warning for any that the family cannot have."""
    return checked_means(spec, rows.eta, rows.row_labels)


def checked_means(spec: Spec, eta: Floats, row_labels: Any) -> Floats:
    mean: Floats = spec.link.mean(eta)
    outside = impossible_means(spec, eta, mean)
    if outside is not None and outside.any():
        row = int(outside.argmax())
        warn_impossible(spec, int(outside.sum()), describe_row(row, row_labels), mean[row])
    return mean


def impossible_means(spec: Spec, eta: Floats, mean: Floats) -> Mask | None:
    low, high = spec.family._support()[:2]
    smallest, largest, n_missing, _ = _core.scan(mean)
    if not (n_missing or smallest < low or largest > high):
        return None
    outside: Mask = (mean < low - _EDGE_ROUNDING) | (mean > high + _EDGE_ROUNDING)
    outside |= np.isnan(mean) & np.isfinite(eta)
    return outside


def off_the_edge(spec: Spec, estimate: Estimate, eta: Floats, errors: Floats) -> Floats:
    """The errors, but NaN on a boundary, where they show only how near the solver went."""
    if not estimate.on_boundary or estimate.theta_error is not None:
        return errors
    near = _ON_THE_EDGE * np.abs(estimate.coefficients).max()
    ends = _core.predictor_range(spec.family._native(), spec.link._native())
    for end in filter(math.isfinite, ends):
        errors = np.where(np.abs(eta - end) <= near, np.nan, errors)
    return errors


def link_interval(eta: Floats, errors: Floats, critical: float) -> dict[str, Floats]:
    reach = critical * errors
    return {"mean": eta, "se": errors, "lower": eta - reach, "upper": eta + reach}


def response_interval(spec: Spec, mean: Floats, on_link: dict[str, Floats]) -> dict[str, Floats]:
    """Carries an interval through the inverse link, and its error by the delta method."""
    link, eta = spec.link._simplest(), on_link["mean"]
    lower, upper = on_link["lower"], on_link["upper"]
    if link._breaks_at_zero:
        nearest_zero = math.ulp(0.0)
        lower = np.where((eta > 0) & (lower <= 0), nearest_zero, lower)
        upper = np.where((eta < 0) & (upper >= 0), -nearest_zero, upper)
    ends = link.mean(lower), link.mean(upper)
    low, high = spec.family._support()[:2]
    in_range = (low <= mean) & (mean <= high)
    lower, upper = (
        np.where(in_range, np.clip(end, low, high), end)
        for end in (np.minimum(*ends), np.maximum(*ends))
    )
    with np.errstate(invalid="ignore", over="ignore"):
        errors = np.abs(link.slope(eta)) * on_link["se"]
    return {"mean": mean, "se": errors, "lower": lower, "upper": upper}


def side_inputs(spec: Spec, given: dict[str, Any]) -> dict[str, Any]:
    """By role, a column name, an array or a number. What the fit used is never forgotten."""
    side = {}
    for role, value in given.items():
        if value is None and role in spec.sources:
            value = spec.sources[role]
            if value is None:
                neutral = 1 if role == "exposure" else 0
                raise DataError(
                    f"The model was fitted with an array as its {role}, so new rows need theirs: "
                    f"pass {role}=, or {role}={neutral} to leave it out."
                )
        if value is not None:
            side[role] = value
    if "exposure" in side:
        check_exposure_link(spec.link)
    return side


def warn_impossible(spec: Spec, count: int, first: str, mean: float) -> None:
    warn(
        f"The {spec.family._label()} family cannot have the mean predicted for "
        f"{counted(count, 'row')}: {first} gets {mean:g}. The {spec.link._label()} link does not "
        "extrapolate that far.",
        DataWarning,
    )


def warn_inestimable(count: int, first: str) -> None:
    warn(
        f"The fit cannot estimate the mean of {counted(count, 'row')}, first {first}: columns "
        "that were aliased in the training data are not so there, and the prediction depends on "
        "an arbitrary choice among them. See fit.aliased.",
        AliasingWarning,
    )
