"""Rows with their responses and predictions: those that were fitted, or new ones."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from fleetglm.base.arguments import is_number
from fleetglm.base.messages import show, show_some
from fleetglm.data.checks import describe_row
from fleetglm.data.frames import Frame
from fleetglm.data.values import as_numeric
from fleetglm.design.matrix import ArraySchema, pandas_index, read_response
from fleetglm.errors import DataError
from fleetglm.fitted.estimate import Floats
from fleetglm.inference.common import Positions, prior_weights, repeats, responses, whole
from fleetglm.links import Log
from fleetglm.prediction.predictor import Unseen, side_inputs
from fleetglm.prediction.spec import Spec
from fleetglm.rows.inputs import Inputs, checked_arrays
from fleetglm.rows.memory import RowArrays

if TYPE_CHECKING:
    from fleetglm.api.fit import Fit


class Observed(NamedTuple):
    """`rows` are the positions, in `arrays` and `data`, of those that count. The rest is theirs."""

    arrays: RowArrays
    data: Any
    rows: Positions
    y: Floats
    eta: Floats
    mu: Floats
    weights: Floats
    exposure: Floats | None

    def only(self, chosen: Any) -> Observed:
        """`chosen` has a truth value for each row of the data."""
        kept = chosen[self.rows]
        own: list[Any] = [None if values is None else values[kept] for values in self[2:]]
        return Observed(self.arrays, self.data, *own)


def response_label(spec: Spec) -> str:
    return f"P({spec.response_name} = {spec.outcomes[-1]})" if spec.outcomes else spec.response_name


def observe(
    fit: Fit,
    data: Any,
    *,
    y: Any = None,
    weights: Any = None,
    offset: Any = None,
    exposure: Any = None,
    unseen: Unseen = "raise",
) -> Observed:
    if data is None:
        if any(given is not None for given in (y, weights, offset, exposure)):
            raise ValueError(
                "y=, weights=, offset= and exposure= belong to new rows: pass the data too."
            )
        if not fit._deferred.rows().in_memory:
            raise DataError(
                "This plot needs every row at once, and the model reads its data in chunks. Pass "
                "a sample of the rows as data=."
            )
        chunk = whole(fit, "This plot")
        arrays, data, eta = chunk.arrays, chunk.frame, fit.predict(scale="link")
    else:
        given = {"offset": offset, "exposure": exposure}
        arrays = _new_arrays(fit._spec, data, y, weights, given, unseen)
        eta = fit.predict(data, scale="link", unseen=unseen, **given)
    total = prior_weights(arrays) * repeats(arrays)
    rows = np.flatnonzero((total > 0) & ~np.isnan(eta))
    if not len(rows):
        raise DataError("There are no rows to plot: each misses a value, or has no weight.")
    exposures = _exposures(fit._spec, arrays, data, exposure, offset is not None, rows)
    eta = eta[rows]
    return Observed(
        arrays, data, rows, responses(arrays)[rows], eta, fit.link.mean(eta), total[rows], exposures
    )


def _new_arrays(
    spec: Spec, data: Any, y: Any, weights: Any, given: dict[str, Any], unseen: Unseen
) -> RowArrays:
    side = side_inputs(spec, given)
    if weights is not None:
        side["weights"] = weights
    for role in ("weights", "freq_weights"):
        if spec.sources.get(role) is not None:
            side.setdefault(role, spec.sources[role])
        elif role in spec.sources and weights is None:
            raise DataError(
                f"The model was fitted with an array as its {role}, so new rows need theirs: pass "
                "weights=, or weights=1 to weigh them alike."
            )
    schema = spec.schema
    if not isinstance(schema, ArraySchema):
        if y is not None:
            raise ValueError("y= is for array models. A formula finds its response in the data.")
        encoded = schema.encode(data, side=side, response=True, unseen=unseen)
        return checked_arrays(spec, Inputs.of(encoded, encoded.index), "drop", None)[0]
    if y is None:
        raise ValueError("An array model needs the responses of new rows: pass y= too.")
    design = schema.encode(data)
    side = {
        role: np.full(design.n_rows, float(x)) if is_number(x) else as_numeric(x, role)
        for role, x in side.items()
    }
    inputs = Inputs(design, _coded_response(spec, y), side, row_labels=pandas_index(data))
    return checked_arrays(spec, inputs, "drop", None)[0]


def _coded_response(spec: Spec, y: Any) -> Any:
    """Labels get the codes that they had in the fit, even if only one of them occurs here."""
    values, labels = read_response(y, spec.outcomes is not None)
    if labels is None or spec.outcomes is None:
        return values
    codes = np.array([*(spec.outcomes.index(x) if x in spec.outcomes else 2 for x in labels), -1])
    unknown = np.flatnonzero(codes[values] == 2)
    if len(unknown):
        raise DataError(
            f"y is {show(labels[values[unknown[0]]])} in {describe_row(int(unknown[0]), None)}, "
            f"but the model knows only {show_some(spec.outcomes)}. Recode it."
        )
    return codes[values]


def _exposures(
    spec: Spec, arrays: RowArrays, data: Any, given: Any, has_offset: bool, rows: Positions
) -> Floats | None:
    """Under the log link, an offset that stands alone is the log of an exposure."""
    schema, staged = spec.schema, spec.earlier is not None
    has_offset |= "offset" in spec.sources or bool(getattr(schema, "offsets", ()))
    if given is None and (has_offset or staged):
        given = spec.sources.get("exposure")
    if isinstance(given, str) and not isinstance(schema, ArraySchema):
        return schema.per_row("exposure", given, Frame(data))[rows].astype(float)
    if is_number(given):
        return np.full(len(rows), float(given))
    if given is not None:
        return as_numeric(given, "exposure")[rows].astype(float)
    if arrays.offset is None or staged:
        return None
    if isinstance(spec.link._simplest(), Log) or not has_offset:
        return np.exp(arrays.offset[rows].astype(np.float64))
    return None


def equal_groups(values: Floats, volume: Floats, n_groups: int) -> Positions:
    """Each row's group, in order of value and of about equal volume. Ties stay together."""
    order = np.argsort(values)
    ordered = values[order]
    # Rates that differ by rounding alone are ties too.
    starts = np.r_[True, ~np.isclose(ordered[1:], ordered[:-1], rtol=1e-12, atol=0)]
    tie = np.cumsum(starts) - 1
    sizes = np.bincount(tie, volume[order])
    if len(sizes) > n_groups:
        middles = (np.cumsum(sizes) - sizes / 2) / sizes.sum()
        slots = np.minimum(middles * n_groups, n_groups - 1).astype(np.intp)
        tie = np.cumsum(np.r_[False, np.diff(slots) > 0])[tie]
    groups = np.empty(len(values), np.intp)
    groups[order] = tie
    return groups


def group_means(groups: Positions, values: Floats, weights: Floats) -> Floats:
    with np.errstate(invalid="ignore"):  # a group may have no weight
        return np.asarray(np.bincount(groups, weights * values) / np.bincount(groups, weights))
