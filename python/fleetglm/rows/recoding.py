"""A fit's own rows, responses, weights and offsets, under another design."""

from __future__ import annotations

import copy
import operator
from collections.abc import Mapping
from functools import partial
from typing import Any

from fleetglm.base.messages import counted, show
from fleetglm.design.formula import FormulaSchema, Learner, Part, needs
from fleetglm.design.formula.variants import as_formula, outline_of
from fleetglm.errors import DataError
from fleetglm.prediction.spec import Spec
from fleetglm.rows.base import Chunk, RowArrays, Rows
from fleetglm.rows.chunked import ChunkedRows
from fleetglm.rows.memory import MemoryRows


def learnt(spec: Spec, rows: Rows, terms: str, namespace: Mapping[str, Any]) -> FormulaSchema:
    """The schema of these terms alone, from the rows that count. None may miss a value."""
    needed = needs(as_formula(terms), namespace)
    names = rows.column_names([*needed.columns[1:], *needed.optional])
    assert names is not None
    stage: FormulaSchema | Learner = Learner.of(outline_of(terms, names, namespace), spec.family)
    while isinstance(stage, Learner):
        observe = partial(_observe, stage, "freq_weights" in spec.sources, rows.in_memory)
        part = rows.fold(observe, operator.add, stage.columns)
        if part.n_dropped or part.uncovered:
            name = next(iter([*dict(part.gaps.most_common()), *part.uncovered]))
            raise DataError(
                f"{show(name)} is missing in {counted(part.gaps[name] or part.n_dropped, 'row')} "
                "that the fit uses, and models of different rows cannot be compared. Fill it in, "
                "or fit the model to the rows that have it, and add the term to that."
            )
        stage = stage.finish(part)
    return stage


def _observe(learner: Learner, has_frequencies: bool, is_whole: bool, chunk: Chunk) -> Part:
    repeats, frame = chunk.arrays.repeats(), chunk.frame()
    assert frame is not None
    side = {"subset": repeats > 0} | ({"freq_weights": repeats} if has_frequencies else {})
    learner = copy.copy(learner)
    learner.outline = learner.outline._replace(side=side)
    if is_whole:
        return learner.observe_rows(learner.rows(learner.values(frame)), exact=True)
    return learner.observe_frame(frame)[0]


def recoded(rows: Rows, schema: FormulaSchema) -> Rows:
    change = partial(_in_design, schema.without_offsets())
    if isinstance(rows, ChunkedRows):
        return rows.changed(change, schema.columns)
    assert isinstance(rows, MemoryRows)
    arrays = change(rows.whole(""))
    return MemoryRows(arrays, None, rows.n_dropped, rows.index, "drop", rows.origin, True)


def _in_design(schema: FormulaSchema, chunk: Chunk) -> RowArrays:
    keep, frame = chunk.arrays.repeats() > 0, chunk.frame()
    assert frame is not None
    chosen = schema.rows(schema.values(frame), {"subset": keep}, response=False)
    design = schema.encode_rows(chosen, response=False, unseen="raise").design
    return chunk.arrays._replace(design=design, keep=keep)
