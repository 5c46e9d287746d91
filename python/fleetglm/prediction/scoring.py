"""Predictions for data of any size, a chunk at a time, to memory or to a file."""

from __future__ import annotations

import os
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, get_args

import numpy as np

from fleetglm.base.arguments import check_choice, is_number
from fleetglm.base.messages import row_at
from fleetglm.data.atomic import refuse_overwriting
from fleetglm.data.checks import Mask
from fleetglm.data.chunks.places import naming_rows
from fleetglm.data.columns import library_of
from fleetglm.data.sources import Scan, Source, as_source, scan
from fleetglm.data.sources.base import Reading, frame_length
from fleetglm.data.values import as_numeric
from fleetglm.design.matrix import ArraySchema
from fleetglm.errors import DataError
from fleetglm.estimation.stages import columns_of, stages
from fleetglm.fitted import wald
from fleetglm.fitted.estimate import Floats
from fleetglm.prediction import predictor as prediction
from fleetglm.prediction.predictor import Unseen
from fleetglm.prediction.spec import Spec
from fleetglm.storage.document import Path, local_name

if TYPE_CHECKING:
    from fleetglm.api.fit import Fit

_PREDICTION = "prediction"
_INTERVAL = ("mean", "se", "lower", "upper")


def score(
    fit: Fit,
    data: Any,
    output: Path | None = None,
    *,
    scale: str = "response",
    unseen: Unseen = "raise",
    offset: Any = None,
    exposure: Any = None,
    level: float | None = None,
    keep: Sequence[str] = (),
) -> Any:
    """Writes `output`, or else returns an array of predictions or a DataFrame of intervals.

    `level` asks for confidence intervals, and `keep` names columns to copy to the output.
    """
    check_choice("scale", scale, ("response", "link"))
    check_choice("unseen", unseen, get_args(Unseen))
    if data is None:
        raise ValueError("output= belongs to new rows: pass the data too.")
    for name in set(keep) & set([_PREDICTION] if level is None else _INTERVAL):
        raise DataError(f'Cannot keep the column "{name}": the output has its own of that name.')
    source = as_source(data)
    side = prediction.side_inputs(fit._spec, {"offset": offset, "exposure": exposure})
    scorer = _Scorer(fit, scale, unseen, level)
    if source is None:
        chunks = scorer.in_memory(data, side, keep)
    else:
        chunks = scorer.chunks(source, side, keep)
    if output is not None:
        name = local_name(output)
        refuse_overwriting(name, input_files(data))
        return _write(chunks, name, identified=bool(keep))
    parts = list(chunks)
    columns = {name: np.concatenate([part[name] for part in parts]) for name in parts[0]}
    if level is None and not keep:
        return columns[_PREDICTION]
    import pandas as pd

    return pd.DataFrame(columns)


def input_files(data: Any) -> list[str]:
    from fleetglm.data.sources.finding import find_files

    paths = data if isinstance(data, list | tuple) else [data]
    if all(isinstance(path, str | os.PathLike) for path in paths):
        data = scan(paths)
    if not isinstance(data, Scan):
        return list(getattr(data, "files", ())) if library_of(data) == "pyarrow" else []
    with warnings.catch_warnings(action="ignore"):  # reading gives them
        return [file.path for file in find_files(data.paths) if file.is_local]


def _write(chunks: Iterator[dict[str, Any]], name: str, identified: bool) -> None:
    from fleetglm.data.sources.files import PARQUET_SUFFIXES
    from fleetglm.data.sources.writer import write_chunks

    is_text = not name.lower().endswith(PARQUET_SUFFIXES)
    write_chunks(_numbered(chunks) if is_text and not identified else chunks, name)


def _numbered(chunks: Iterator[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    """A missing prediction alone would be an empty line, which readers skip."""
    start = 1
    for chunk in chunks:
        stop = start + frame_length(chunk)
        yield {"row": np.arange(start, stop), **chunk}
        start = stop


class _Flagged:
    """Rows that deserve one warning between them, however many chunks they are in."""

    def __init__(self) -> None:
        self.count = self.first = 0
        self.value = 0.0

    def add(self, found: Mask | None, values: Floats, start: int) -> None:
        if found is not None and found.any():
            if not self.count:
                self.first, self.value = start + int(found.argmax()), values[found.argmax()]
            self.count += int(found.sum())


class _Scorer:
    def __init__(self, fit: Fit, scale: str, unseen: Unseen, level: float | None) -> None:
        self._fit, self._scale, self._unseen = fit, scale, unseen
        self._critical = None if level is None else wald.critical_value(fit._estimate, level)
        self._inestimable, self._impossible = _Flagged(), _Flagged()

    def in_memory(
        self, data: Any, side: dict[str, Any], keep: Sequence[str]
    ) -> Iterator[dict[str, Any]]:
        yield {name: data[name] for name in keep} | self._columns(data, side, 0)
        self._warn(row_at)

    def chunks(
        self, source: Source, side: dict[str, Any], keep: Sequence[str]
    ) -> Iterator[dict[str, Any]]:
        named = {role: value for role, value in side.items() if isinstance(value, str)}
        arrays = {
            role: as_numeric(value, role)
            for role, value in side.items()
            if role not in named and not is_number(value)
        }
        spec, start = self._fit._spec, 0
        for frame in frames_for(source, spec, named, keep):
            stop = start + frame_length(frame)
            here = side | {role: values[start:stop] for role, values in arrays.items()}
            if isinstance(spec.schema, ArraySchema):
                here |= {role: frame[column] for role, column in named.items()}
            _check_lengths(arrays, stop, source, at_the_end=False)
            with naming_rows(partial(_located, source, start)):
                columns = self._columns(frame, here, start)
            yield {name: frame[name] for name in keep} | columns
            start = stop
        _check_lengths(arrays, start, source, at_the_end=True)
        self._warn(source.locate)

    def _columns(self, data: Any, side: dict[str, Any], start: int) -> dict[str, Floats]:
        fit, spec = self._fit, self._fit._spec
        rows, inestimable = prediction.encoded_rows(
            spec, fit._estimate, data, self._unseen, side, fit._deferred.threads
        )
        self._inestimable.add(inestimable, rows.eta, start)
        values = rows.eta
        if self._scale == "response":
            values = spec.link.mean(rows.eta)
            self._impossible.add(prediction.impossible_means(spec, rows.eta, values), values, start)
        if self._critical is None:
            return {_PREDICTION: values}
        errors = fit._predictor_errors(rows.block)
        columns = prediction.link_interval(rows.eta, errors, self._critical)
        if self._scale == "link":
            return columns
        return prediction.response_interval(spec, values, columns)

    def _warn(self, locate: Callable[[int], str]) -> None:
        if (rows := self._inestimable).count:
            prediction.warn_inestimable(rows.count, locate(rows.first))
        if (rows := self._impossible).count:
            prediction.warn_impossible(self._fit._spec, rows.count, locate(rows.first), rows.value)


def frames_for(
    source: Source, spec: Spec, side: Mapping[str, str], keep: Sequence[str]
) -> Iterator[Any]:
    """A CSV column takes its type from the model, not from what this file happens to hold."""
    schema = spec.schema
    before = [] if spec.earlier is None else columns_of(spec.earlier)
    if isinstance(schema, ArraySchema):
        used = list(dict.fromkeys([*schema.names[schema.intercept :], *side.values(), *before]))
        return source.chunks([*used, *keep], Reading(text=set(keep) - set(used)))
    from fleetglm.design.formula.needs import possible_columns
    from fleetglm.design.formula.reading import for_scoring

    used, beside = [*schema.columns, *before], []
    for role, text in side.items():
        is_own = text == spec.sources.get(role)
        names = () if is_own else source.names([*used, *possible_columns(text)])
        beside += [] if is_own and role in schema.side else spec.side_columns(role, text, names)
        used += spec.side_columns(role, text, names)
    numeric_response = schema.response_columns if spec.outcomes is None else ()
    copied = Reading(text=set(keep) - {*used, *numeric_response})
    schemas: list[Any] = [schema, *(stage._spec.schema for stage in stages(spec.earlier))]
    return source.chunks([*used, *keep], for_scoring(schemas).with_numbers(beside) | copied)


def _located(source: Source, start: int, row: int) -> str:
    return source.locate(start + row)


def _check_lengths(arrays: dict[str, Any], n_rows: int, source: Source, at_the_end: bool) -> None:
    for role, values in arrays.items():
        if len(values) < n_rows or (at_the_end and len(values) > n_rows):
            raise DataError(
                f"{role} has {len(values):,} values, but there are "
                f"{f'{n_rows:,}' if at_the_end else 'more'} rows in {source.label}. Give one "
                "value for each row."
            )
