"""The work of `GLM.matrix`."""

from __future__ import annotations

from typing import Any

import numpy as np
import pandas as pd
from scipy import sparse

from fleetglm.data.checks import Mask, complete_rows
from fleetglm.data.sources import as_source
from fleetglm.design.matrix import ArraySchema, pandas_index
from fleetglm.design.parts import Design
from fleetglm.design.written import as_dense, as_sparse
from fleetglm.errors import DataError
from fleetglm.prediction.spec import Spec
from fleetglm.rows.memory import Chunk, Rows

_MOST_DENSE_ENTRIES = 2**30


def model_matrix(spec: Spec, rows: Rows, data: Any, is_sparse: bool) -> Any:
    schema = spec.schema
    if data is None:
        pieces, index = rows.fold(_of_chunk, list.__add__), rows.index
    elif (source := as_source(data)) is not None:
        from fleetglm.prediction.scoring import frames_for

        frames = frames_for(source, spec._replace(sources={}, earlier=None), {}, ())
        pieces, index = [_encoded(spec, frame)[0] for frame in frames], None
    else:
        piece, index = _encoded(spec, data)
        pieces = [piece]
    starts = np.cumsum([0, *(n_rows for _, _, n_rows in pieces)])
    kept = np.concatenate([x[1] + start for x, start in zip(pieces, starts, strict=False)])
    if is_sparse:
        return sparse.vstack([as_sparse(*piece[:2]) for piece in pieces], format="csr")
    if len(kept) * len(schema.names) > _MOST_DENSE_ENTRIES:
        raise DataError(
            f"A matrix of {len(kept):,} rows and {len(schema.names):,} columns is past the limit "
            f"of {_MOST_DENSE_ENTRIES:,} entries. Pass sparse=True, or some of the rows as data."
        )
    blocks = [as_dense(*piece[:2]) for piece in pieces]
    matrix = blocks[0] if len(blocks) == 1 else np.vstack(blocks)
    labels = kept if index is None else index[kept]
    return pd.DataFrame(matrix, index=labels, columns=list(schema.names), copy=False)


def _piece(design: Design, keep: Mask | None) -> tuple[Design, Any, int]:
    return design, np.arange(design.n_rows) if keep is None else np.flatnonzero(keep), design.n_rows


def _of_chunk(chunk: Chunk) -> list[tuple[Design, Any, int]]:
    return [_piece(chunk.arrays.design, chunk.arrays.keep)]


def _encoded(spec: Spec, data: Any) -> tuple[tuple[Design, Any, int], Any]:
    schema = spec.schema
    if isinstance(schema, ArraySchema):
        design, index = schema.encode(data), pandas_index(data)
        return _piece(design, complete_rows(design, schema.names, None, index, "drop")), index
    encoded = schema.without_offsets().encode(data, side={})
    return _piece(encoded.design, encoded.keep), encoded.index
