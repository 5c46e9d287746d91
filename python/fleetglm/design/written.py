"""A design written out as a matrix, which a fit never needs."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from fleetglm.design.parts import Design


def dense_columns(design: Design, rows: Any) -> list[tuple[int, NDArray[Any]]]:
    """The blocks that are neither coded nor sparse, each with its first position."""
    n_rows = len(np.arange(design.n_rows)[rows])
    blocks = [(0, np.ones((n_rows, 1)))] if design.intercept else []
    blocks += [(first, np.column_stack([values[rows]])) for first, values in design.dense]
    for first, codes, table, multiplier in design.contrasted:
        scale = 1 if multiplier is None else multiplier[rows, np.newaxis]
        blocks.append((first, table[codes[rows]] * scale))
    return blocks


def coded_columns(design: Design, rows: NDArray[np.intp]) -> Any:
    """Some rows of the design as a sparse matrix, with only its coded and sparse columns."""
    if design.sparse is not None:
        first, width, indptr, indices, data = design.sparse
        part = sparse.csr_array((data, indices, indptr), shape=(design.n_rows, width))[rows]
        entries = part.data.astype(np.float64), part.indices + first, part.indptr
        return sparse.csr_array(entries, shape=(len(rows), design.n_coefficients))
    matrix = sparse.csr_array((len(rows), design.n_coefficients))
    for codes, positions, multiplier in design.coded:
        columns = positions[codes[rows]]
        found = np.flatnonzero(columns >= 0)
        values = np.ones(len(found)) if multiplier is None else multiplier[rows[found]]
        cells = values.astype(np.float64), (found, columns[found])
        matrix = matrix + sparse.csr_array(cells, shape=matrix.shape)
    return matrix


def as_dense(design: Design, rows: NDArray[np.intp]) -> NDArray[np.float64]:
    matrix: NDArray[np.float64] = coded_columns(design, rows).toarray(order="F")
    for first, block in dense_columns(design, rows):
        matrix[:, first : first + block.shape[1]] = block
    return matrix


def as_sparse(design: Design, rows: NDArray[np.intp]) -> Any:
    entries = [coded_columns(design, rows).tocoo()]
    places = [0]
    for first, block in dense_columns(design, rows):
        entries.append(sparse.coo_array(block, dtype=np.float64))
        places.append(first)
    values = np.concatenate([x.data for x in entries])
    at_rows = np.concatenate([x.row for x in entries])
    at_columns = np.concatenate([x.col + first for x, first in zip(entries, places, strict=True)])
    return sparse.csr_array((values, (at_rows, at_columns)), (len(rows), design.n_coefficients))
