"""A model matrix as the core reads it: views of the caller's columns, never dummies.

A value array may have any stride, and any of the native dtypes float64, float32, int64, int32,
int16, int8, uint8 and bool. It must be aligned. Codes may have any of the integer ones.
"""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray


class Dense(NamedTuple):
    """One column, or a matrix of them, whose coefficients start at position `first`."""

    first: int
    values: NDArray[Any]


class Coded(NamedTuple):
    """Indicator columns, each times `multiplier` if there is one.

    `positions[code]` is the coefficient of the rows with that code, or -1 if they have none (a
    reference or unused level). No two codes share a coefficient.
    """

    codes: NDArray[Any]
    positions: NDArray[np.int32]
    multiplier: NDArray[Any] | None = None


class Contrasted(NamedTuple):
    """The columns `table[codes]`, each times `multiplier`, for contrasts other than treatment."""

    first: int
    codes: NDArray[Any]
    table: NDArray[np.float64]
    multiplier: NDArray[Any] | None = None


class Sparse(NamedTuple):
    """The arrays of a CSR matrix, in which no row names a column twice. Never beside `Coded`."""

    first: int
    n_columns: int
    indptr: NDArray[Any]
    indices: NDArray[Any]
    data: NDArray[Any]


class Design(NamedTuple):
    """Every coefficient belongs to exactly one part, but the intercept, which is position 0."""

    n_rows: int
    n_coefficients: int
    intercept: bool
    dense: tuple[Dense, ...] = ()
    coded: tuple[Coded, ...] = ()
    contrasted: tuple[Contrasted, ...] = ()
    sparse: Sparse | None = None
