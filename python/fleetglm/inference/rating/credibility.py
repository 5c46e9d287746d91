"""The tables of random terms, in which a level that is not listed has a relativity of 1."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
from scipy import sparse

from fleetglm.base.arrays import Floats
from fleetglm.inference.estimands import grid
from fleetglm.inference.estimands.inputs import Axis, Inputs
from fleetglm.inference.rating.tables import Table
from fleetglm.rows.base import Chunk, add_each


def tables_of_levels(inputs: Inputs) -> Iterator[tuple[Table, Floats | None]]:
    """One for each effect that a level has, with the levels' exposures if the rows are there."""
    starts = grid.starts_of(inputs)
    for stage, start in zip(inputs.stages, starts, strict=False):
        terms: Any = stage.spec.schema.random_terms
        exposures = (
            stage.rows().fold(partial(_exposures, terms), add_each)
            if terms and stage.sealed
            else [None] * len(terms)
        )
        for term, exposure in zip(terms, exposures, strict=True):
            labels = map(term.stated.grouping.labels_of, range(term.n_levels))
            axis = Axis(term.name, tuple(":".join(map(str, x)) if x[1:] else x[0] for x in labels))
            for j, column in enumerate(term.columns):
                per = () if term.has_intercept and not j else (column,)
                rows = sparse.eye_array(
                    term.n_levels, starts[-1] + 1, k=start + int(term.by_level[0, j]), format="csr"
                )
                yield Table(":".join([term.label, *per]), (axis,), per, rows), exposure


def _exposures(terms: list[Any], chunk: Chunk) -> tuple[Floats, ...]:
    rows, design = chunk.counted(), chunk.arrays.design
    amounts = chunk.arrays.exposures(rows)
    return tuple(
        np.bincount(x.parts_in(design)[0].codes[rows], amounts, x.n_levels).astype(float)
        for x in terms
    )
