"""Rows with their responses and predictions: those that were fitted, or new ones."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from fleetglm.base.arrays import Floats, Positions
from fleetglm.base.messages import show, show_some
from fleetglm.data.checks import check_index, describe_row
from fleetglm.data.frames import Frame
from fleetglm.design.formula.schema import FormulaSchema
from fleetglm.design.matrix import read_response
from fleetglm.design.schema import Unseen
from fleetglm.errors import DataError
from fleetglm.fitted import per_row, scalars
from fleetglm.fitted.state import Fitted
from fleetglm.inference.ranking import equal_groups as equal_groups
from fleetglm.prediction.scorer import Scorer
from fleetglm.prediction.scoring import scored
from fleetglm.prediction.spec import Spec
from fleetglm.rows.base import RowArrays
from fleetglm.rows.inputs import checked_arrays


class Observed(NamedTuple):
    """`rows` are the positions in `arrays` and `frame` of those that count. The rest is theirs."""

    arrays: RowArrays
    frame: Callable[[], Frame | None]
    rows: Positions
    y: Floats
    eta: Floats
    mu: Floats
    variances: Floats  # at weight and dispersion 1
    weights: Floats
    exposure: Floats | None

    def only(self, chosen: Any) -> Observed:
        """`chosen` has a truth value for each row of the data."""
        kept = chosen[self.rows]
        own: list[Any] = [None if values is None else values[kept] for values in self[2:]]
        return Observed(self.arrays, self.frame, *own)


def response_label(spec: Spec) -> str:
    name, outcomes = spec.schema.response_name, spec.family._outcomes
    return f"P({name} = {outcomes[-1]})" if outcomes else name


def observe(
    fit: Fitted,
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
        if not fit.rows().in_memory:
            raise DataError(
                "This plot needs every row at once, and the model reads its data in chunks. Pass "
                "a sample of the rows as data=."
            )
        chunk = fit.rows().whole("This plot")
        arrays, frame, eta = chunk.arrays, chunk.frame, per_row.own_rows(fit).eta
        log_exposure = arrays.log_exposure
    else:
        scorer = Scorer(scalars.predictor_for(fit, unseen), unseen, offset, exposure, fit.threads)
        arrays, frame = _new_arrays(fit.spec, data, y, weights, unseen), partial(Frame, data)
        ((_, scored_rows, _),) = scored(scorer, data, "link")
        eta, log_exposure = scored_rows.eta, scored_rows.log_exposure
    total = arrays.total_weights()
    usable = (total > 0) & ~np.isnan(eta.reshape(len(eta), -1)).any(axis=1)
    rows = np.flatnonzero(usable if log_exposure is None else usable & (log_exposure > -np.inf))
    if not len(rows):
        raise DataError("There are no rows to plot: each misses a value, or has no weight.")
    exposures = None if log_exposure is None else np.exp(log_exposure[rows], dtype=np.float64)
    y, eta = arrays.observed(fit.family)[rows], eta[rows]
    with np.errstate(all="ignore"):  # new rows may get means that the family cannot have
        y, mu, variances = fit.family._as_numbers(fit.link, y, eta, arrays.prior_weights()[rows])
        eta = eta if eta.ndim == 1 else fit.family._link_of_mean(fit.link).predictor(mu)
    return Observed(arrays, frame, rows, y, eta, mu, variances, total[rows], exposures)


def _new_arrays(spec: Spec, data: Any, y: Any, weights: Any, unseen: Unseen) -> RowArrays:
    """The design, the response and the weights."""
    side = {} if weights is None else {"weights": weights}
    for role in ("weights", "freq_weights", "sampling_weights"):
        if spec.sources.get(role) is not None:
            side.setdefault(role, spec.sources[role])
        elif role in spec.sources and weights is None:
            raise DataError(
                f"The model was fitted with an array as its {role}, so new rows need theirs: pass "
                "weights=, or weights=1 to weigh them alike."
            )
    schema = spec.schema.without_offsets()
    if isinstance(schema, FormulaSchema):
        if y is not None:
            raise ValueError("y= is for array models. A formula finds its response in the data.")
        encoded = schema.encode(data, side=side, response=True, unseen=unseen)
    elif y is None:
        raise ValueError("An array model needs the responses of new rows: pass y= too.")
    else:
        check_index({"X": data, "y": y})
        encoded = schema.encode(data, side=side)._replace(response=_coded_response(spec, y))
    return checked_arrays(spec, encoded, None, "drop", None)[0]


def _coded_response(spec: Spec, y: Any) -> Any:
    """Labels get the codes that they had in the fit, even if only one of them occurs here."""
    values, labels = read_response(y, spec.family._outcomes is not None)
    if labels is None or spec.family._outcomes is None:
        return values
    known = spec.family._outcomes
    codes = np.array([*(known.index(x) if x in known else 2 for x in labels), -1])
    unknown = np.flatnonzero(codes[values] == 2)
    if len(unknown):
        raise DataError(
            f"y is {show(labels[values[unknown[0]]])} in {describe_row(int(unknown[0]), None)}, "
            f"but the model knows only {show_some(spec.family._outcomes)}. Recode it."
        )
    return codes[values]


def group_means(groups: Positions, values: Floats, weights: Floats) -> Floats:
    with np.errstate(invalid="ignore"):  # a group may have no weight
        return np.asarray(np.bincount(groups, weights * values) / np.bincount(groups, weights))
