"""The work of `GLM.matrix`."""

from __future__ import annotations

from typing import Any

import numpy as np
import pandas as pd
from scipy import sparse

from fleetglm.base.arrays import Mask
from fleetglm.data.sources import as_source
from fleetglm.design.gaps import complete_rows
from fleetglm.design.parts import Design
from fleetglm.design.schema import Schema
from fleetglm.errors import DataError
from fleetglm.prediction.coefficients import Coefficients
from fleetglm.prediction.scorer import Scorer
from fleetglm.prediction.scoring import tables_for
from fleetglm.prediction.spec import Predictor, Spec
from fleetglm.rows.base import Chunk, Rows

_MOST_DENSE_ENTRIES = 2**30


def model_matrix(spec: Spec, rows: Rows, data: Any, is_sparse: bool) -> Any:
    schema = spec.schema
    if data is None:
        pieces, index = rows.fold(_of_chunk, list.__add__), rows.index
    elif (source := as_source(data)) is not None:
        bare = spec._replace(schema=schema.without_offsets(), sources={}, earlier=None)
        frames = tables_for(Scorer(Predictor(bare, Coefficients(np.empty(0)))), source)
        pieces, index = [_encoded(schema, frame)[0] for frame in frames], None
    else:
        piece, index = _encoded(schema, data)
        pieces = [piece]
    starts = np.cumsum([0, *(n_rows for _, _, n_rows in pieces)])
    kept = np.concatenate([x[1] + start for x, start in zip(pieces, starts, strict=False)])
    pieces = [(design.leading(schema.n_reported), own, size) for design, own, size in pieces]
    names = schema.reported_names
    if is_sparse:
        return sparse.vstack([design.to_sparse(own) for design, own, _ in pieces], format="csr")
    if len(kept) * len(names) > _MOST_DENSE_ENTRIES:
        raise DataError(
            f"A matrix of {len(kept):,} rows and {len(names):,} columns is past the limit "
            f"of {_MOST_DENSE_ENTRIES:,} entries. Pass sparse=True, or some of the rows as data."
        )
    blocks = [design.to_dense(own) for design, own, _ in pieces]
    matrix = blocks[0] if len(blocks) == 1 else np.vstack(blocks)
    labels = kept if index is None else index[kept]
    return pd.DataFrame(matrix, index=labels, columns=list(names), copy=False)


def _piece(design: Design, keep: Mask | None) -> tuple[Design, Any, int]:
    return design, np.arange(design.n_rows) if keep is None else np.flatnonzero(keep), design.n_rows


def _of_chunk(chunk: Chunk) -> list[tuple[Design, Any, int]]:
    return [_piece(chunk.arrays.design, chunk.arrays.keep)]


def _encoded(schema: Schema, data: Any) -> tuple[tuple[Design, Any, int], Any]:
    rows = schema.without_offsets().encode(data, side={})
    keep = rows.keep
    if not rows.is_checked:
        keep = complete_rows(rows.design, schema.names, keep, rows.labels, "drop")
    return _piece(rows.design, keep), rows.labels
