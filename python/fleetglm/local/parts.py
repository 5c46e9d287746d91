"""One group's rows, and the product of each row with its own group's coefficients."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fleetglm.data.columns import Column, Labels
from fleetglm.data.frames import Frame
from fleetglm.design.parts import Design, Sparse
from fleetglm.fitted.estimate import Floats
from fleetglm.rows.memory import MemoryRows, RowArrays

Positions = NDArray[np.intp]


class _SomeRows(Mapping[str, Column]):
    """Rows of a table, each of whose columns is read only when it is asked for."""

    def __init__(self, data: Any, chosen: Positions) -> None:
        self._frame, self._chosen = Frame(data), chosen

    def __getitem__(self, name: str) -> Column:
        if name not in self._frame.names:
            raise KeyError(name)
        column = self._frame.column(name)
        if isinstance(column, Labels):
            return column._replace(codes=column.codes[self._chosen])
        return column[self._chosen]

    def __iter__(self) -> Iterator[str]:
        return iter(self._frame.names)

    def __len__(self) -> int:
        return len(self._frame.names)


def take_rows(rows: MemoryRows, chosen: Positions) -> MemoryRows:
    """A copy of the chosen rows, as a model of them alone would hold them."""
    arrays = RowArrays(
        take_design(rows.arrays.design, chosen), *(_take(x, chosen) for x in rows.arrays[1:])
    )
    weighty = _take(rows._weighty, chosen)
    dropped = np.zeros(len(chosen), bool) if arrays.keep is None else ~arrays.keep
    index = None if rows.index is None else rows.index[chosen]
    data = None if rows.data is None else _SomeRows(rows.data, chosen)
    return MemoryRows(arrays, weighty, int(dropped.sum()), index, "drop", data)


def take_design(design: Design, chosen: Positions) -> Design:
    def coded(part: Any) -> Any:
        return part._replace(codes=part.codes[chosen], multiplier=_take(part.multiplier, chosen))

    sparse = design.sparse
    if sparse is not None:
        matrix = _matrix(sparse)[chosen]
        sparse = sparse._replace(indptr=matrix.indptr, indices=matrix.indices, data=matrix.data)
    return design._replace(
        n_rows=len(chosen),
        dense=tuple(part._replace(values=part.values[chosen]) for part in design.dense),
        coded=tuple(map(coded, design.coded)),
        contrasted=tuple(map(coded, design.contrasted)),
        sparse=sparse,
    )


def own_products(
    design: Design,
    vectors: Floats,
    groups: Positions,
    centres: Floats | None = None,
    each: Callable[[Any], Any] = np.asarray,
) -> Floats:
    """For each row x of the group g, the sum of each((x - centres[g]) * vectors[g]).

    Every code in the design must be valid.
    """
    total = np.zeros(design.n_rows)

    def add(values: Any, position: Any) -> None:
        np.add(total, each(values * vectors[groups, position]), out=total)

    if design.intercept:
        add(1.0, 0)
    for first, values in design.dense:
        for step, column in enumerate([values] if values.ndim == 1 else values.T):
            add(column if centres is None else column - centres[groups, first + step], first + step)
    for codes, positions, multiplier in design.coded:
        own = positions[codes.astype(np.intp, copy=False)]
        add((own >= 0) * (1.0 if multiplier is None else multiplier), own)
    for first, codes, table, multiplier in design.contrasted:
        for step, column in enumerate(table.T):
            values = column[codes.astype(np.intp, copy=False)]
            add(values if multiplier is None else values * multiplier, first + step)
    if design.sparse is not None:
        entries = _matrix(design.sparse).tocoo()
        terms = entries.data * vectors[groups[entries.row], design.sparse.first + entries.col]
        total += np.bincount(entries.row, each(terms), design.n_rows)
    return total


def _take(values: Any, chosen: Positions) -> Any:
    return values[chosen] if isinstance(values, np.ndarray) else values


def _matrix(part: Sparse) -> Any:
    from scipy.sparse import csr_array

    shape = len(part.indptr) - 1, part.n_columns
    return csr_array((part.data, part.indices, part.indptr), shape=shape)
