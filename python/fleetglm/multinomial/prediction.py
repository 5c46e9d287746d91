"""Class probabilities, log odds and labels, for rows in memory or in chunks."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fleetglm import _core
from fleetglm.data.checks import Mask, complete_rows, describe_row
from fleetglm.design.parts import Design
from fleetglm.estimation.aliasing import inestimable_rows
from fleetglm.fitted.estimate import Estimate, Floats
from fleetglm.multinomial.classes import classes_of, core_order
from fleetglm.prediction import predictor as prediction
from fleetglm.prediction.spec import Spec

SCALES = ("response", "link", "label")


def on_scale(
    spec: Spec, estimate: Estimate, design: Design, keep: Mask | None, scale: str, threads: int
) -> NDArray[Any]:
    """Raises the core's NonFiniteError if a kept row has a gap."""
    order = core_order(spec)
    if scale == "link":
        block = _core.Block(design, keep=keep)
        eta = np.zeros((design.n_rows, len(order)))
        for k, at in zip(order[:-1], _predictors(estimate, len(order) - 1), strict=True):
            eta[:, k] = _core.linear_predictor(block, at, threads)
        eta[np.isnan(eta[:, order[0]]), order[-1]] = np.nan
        return eta
    block = _core.Block(design, keep=keep, classes=len(order))
    means = _core.class_probabilities(block, estimate.predictor(), threads)[:, np.argsort(order)]
    return means if scale == "response" else _likeliest(classes_of(spec), means)


def _predictors(estimate: Estimate, count: int) -> Iterator[_core.Predictor]:
    size = len(estimate.coefficients) // count
    for k in range(count):
        own = slice(k * size, (k + 1) * size)
        directions = estimate.directions[:, own].copy() if estimate.directions.size else None
        yield _core.Predictor(estimate.coefficients[own].copy(), None, directions)


def _likeliest(classes: tuple[Any, ...], means: Floats) -> NDArray[Any]:
    """An array of objects if the labels are text, or if some row has None for its label."""
    absent = np.isnan(means[:, 0])
    as_objects = absent.any() or any(isinstance(label, str) for label in classes)
    labels: NDArray[Any] = np.array(classes, object if as_objects else None)[means.argmax(axis=1)]
    if absent.any():
        labels[absent] = None
    return labels


def of_design(
    spec: Spec, estimate: Estimate, new: prediction.NewDesign, scale: str, threads: int
) -> tuple[NDArray[Any], Mask]:
    """The predictions, and the rows whose prediction rests on a choice among aliased columns."""
    design, keep = new.design, new.keep
    if spec.formula is None:
        keep = complete_rows(design, spec.schema.names, keep, new.row_labels, "drop")
    inestimable = np.zeros(design.n_rows, bool)
    size = design.n_coefficients
    for first in range(0, len(estimate.params) if estimate.aliased else 0, size):
        probe = estimate.null_probe
        one = estimate._replace(
            null_probe=None if probe is None else probe[first : first + size].copy(),
            empty_columns=tuple(j - first for j in estimate.empty_columns if 0 <= j - first < size),
        )
        inestimable |= inestimable_rows(one, design, keep, threads)
    return on_scale(spec, estimate, design, keep, scale, threads), inestimable


def of_table(
    spec: Spec, estimate: Estimate, data: Any, scale: str, unseen: Any, threads: int
) -> NDArray[Any]:
    new = prediction.new_design(spec, data, unseen, {}, threads)
    values, inestimable = of_design(spec, estimate, new, scale, threads)
    if inestimable.any():
        first = describe_row(int(inestimable.argmax()), new.row_labels)
        prediction.warn_inestimable(int(inestimable.sum()), first)
    return values


def of_source(
    spec: Spec, estimate: Estimate, source: Any, scale: str, unseen: Any, threads: int
) -> Iterator[NDArray[Any]]:
    """The predictions for each chunk, with one warning for them all."""
    from fleetglm.data.chunks.places import naming_rows
    from fleetglm.prediction.scoring import _Flagged, _located, frames_for

    start, flagged = 0, _Flagged()
    for frame in frames_for(source, spec, {}, ()):
        with naming_rows(partial(_located, source, start)):
            new = prediction.new_design(spec, frame, unseen, {}, threads)
            values, inestimable = of_design(spec, estimate, new, scale, threads)
        flagged.add(inestimable, np.zeros(len(values)), start)
        start += len(values)
        yield values
    if flagged.count:
        prediction.warn_inestimable(flagged.count, source.locate(flagged.first))


def write(spec: Spec, chunks: Iterator[NDArray[Any]], data: Any, output: Any) -> None:
    """A column `prediction` of labels, or `prediction[class]` for each class."""
    import pyarrow as pa

    from fleetglm.data.atomic import refuse_overwriting
    from fleetglm.prediction.scoring import _write, input_files
    from fleetglm.storage.document import local_name

    def columns(values: NDArray[Any]) -> dict[str, Any]:
        classes = classes_of(spec)
        if values.ndim == 1:
            return {"prediction": pa.array(values, pa.array(classes).type)}
        return {f"prediction[{label}]": values[:, k] for k, label in enumerate(classes)}

    name = local_name(output)
    refuse_overwriting(name, input_files(data))
    _write(map(columns, chunks), name, identified=False)
