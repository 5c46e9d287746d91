"""Arrays and their labels, as statsmodels reads them."""

from __future__ import annotations

from typing import Any

import numpy as np
import pandas as pd

from fleetglm.base.arguments import check_choice
from fleetglm.base.arrays import Floats
from fleetglm.data.values import as_numeric
from fleetglm.errors import DataError

_FIRST_ROWS = 64


def add_constant(data: Any, prepend: bool = True, has_constant: str = "skip") -> Any:
    """`data` with a column of ones, which in a DataFrame is named "const".

    If there is a constant column already, `has_constant` says to "skip", "add" or "raise".
    """
    check_choice("has_constant", has_constant, ("skip", "add", "raise"))
    labelled = isinstance(data, pd.Series | pd.DataFrame)
    table = pd.DataFrame(data, copy=True) if labelled else as_matrix(data, "data")
    if has_constant != "add":
        numbers = pd.DataFrame(table).select_dtypes(["number", "bool"]) if labelled else table
        if constant_columns(as_matrix(numbers, "data")):
            if has_constant == "raise":
                raise DataError('The data has a constant column. Pass has_constant="add".')
            return table
    position = 0 if prepend else table.shape[1]
    if not isinstance(table, pd.DataFrame):
        return np.insert(table, position, 1.0, axis=1)
    ones = pd.Series(1.0, index=table.index, name="const")
    return pd.concat([ones, table] if prepend else [table, ones], axis=1)


def as_matrix(values: Any, name: str) -> Floats:
    """Doubles in two dimensions, with NaN for what is missing. Copies only if it must."""
    if hasattr(values, "toarray"):
        raise DataError(f"{name} is sparse. Use fleetglm.GLM.from_arrays, which keeps it so.")
    try:
        if isinstance(values, pd.Series | pd.DataFrame):
            values = values.to_numpy(np.float64, na_value=np.nan)
        elif isinstance(values, np.ma.MaskedArray):
            values = np.ma.filled(values.astype(np.float64), np.nan)
        matrix = np.asarray(values, np.float64)
    except (TypeError, ValueError) as error:
        raise DataError(f"{name} must hold numbers: {error}. A formula takes labels.") from None
    if matrix.ndim > 2:
        raise DataError(f"{name} must have one or two dimensions, not the shape {matrix.shape}.")
    return matrix if matrix.ndim == 2 else matrix.reshape(-1, 1)


def as_vector(values: Any, name: str, size: int) -> Floats:
    vector = np.asarray(as_numeric(values, name), np.float64)
    if len(vector) != size:
        raise DataError(f"{name} has {len(vector)} values, but needs {size}.")
    return vector


def constant_columns(matrix: Floats) -> list[int]:
    """Those that hold one value, other than zero."""
    if not len(matrix):
        return []
    first = matrix[0]
    likely = np.flatnonzero((matrix[:_FIRST_ROWS] == first).all(axis=0) & (first != 0))
    return [int(j) for j in likely if (matrix[:, j] == first[j]).all()]


def column_names(exog: Any, matrix: Floats) -> list[Any]:
    if isinstance(exog, pd.DataFrame):
        return list(exog.columns)
    if isinstance(exog, pd.Series) and exog.name is not None:
        return [exog.name]
    constant = constant_columns(matrix)[:1]
    names = [f"x{j + 1}" for j in range(matrix.shape[1] - len(constant))]
    for position in constant:
        names.insert(position, "const")
    return names


def index_of(values: Any) -> Any:
    return values.index if isinstance(values, pd.Series | pd.DataFrame) else None


def by_row(values: Any, index: Any) -> Any:
    return values if index is None else pd.Series(values, index=index)


def unsupported(argument: str, value: Any, way_out: str) -> NotImplementedError:
    return NotImplementedError(f"{argument}={value!r} is not supported. {way_out}")


def broadcast(values: Any, name: str, size: int) -> Floats:
    """Like `as_vector`, but one number stands for all."""
    return as_vector(
        np.full(size, np.ravel(values)[0]) if np.size(values) == 1 else values, name, size
    )
