"""The values that expressions compute with.

Numbers and truth values are arrays, and labels and times are Series. Integers that a float would
round are an array of Python's own, so that identifiers can be compared and split.
"""

from __future__ import annotations

from typing import Any

import numpy as np
import pandas as pd

from fleetglm.base.arrays import Floats
from fleetglm.data import times
from fleetglm.data.columns import (
    EXACT_INTEGERS,
    Column,
    Labels,
    factorize,
    floats_would_round,
    read_column,
)


class TextAsNumberError(TypeError):
    """Labels were given to something that computes with numbers."""


def operand(column: Column, categories: bool = False) -> Any:
    """A column with no gaps. With `categories`, numbers keep a declared order."""
    if isinstance(column, Labels):
        return decoded(column, categories)
    if floats_would_round(column):
        return column.astype(object)
    values = (column if column.dtype == bool else column.astype(float, copy=False)).view()
    values.flags.writeable = False
    return values


def decoded(column: Labels, categories: bool = False) -> Any:
    codes, kind = column.codes, column.kind
    levels: list[Any] = list(column.levels)
    if kind == "date":
        return pd.Series(times.parsed(levels, column.zone).take(codes))
    has_text = kind != "number" and any(isinstance(level, str) for level in levels)
    if kind == "declared" and (has_text or categories):
        return as_factor(codes, levels)
    if has_text:
        return pd.Series(pd.Index(levels).take(codes))
    if all(isinstance(level, bool) for level in levels):
        return np.array(levels, bool)[codes]
    numbers = [float(level) if isinstance(level, str) else level for level in levels]
    return np.array(numbers, object if any(map(is_long, numbers)) else float)[codes]


def as_factor(codes: Any, levels: Any) -> pd.Series:
    return pd.Series(pd.Categorical.from_codes(codes, pd.Index(levels), ordered=True))


def as_labels(value: Any) -> Labels:
    return factorize(read_column(value, "its argument"))


def as_text(value: Any) -> pd.Series:
    """Whole numbers reach an expression as floats, but are spelt "30"."""
    labels = as_labels(value)
    spelt = np.array([*map(str, labels.levels), None], object)
    return pd.Series(spelt[labels.codes])


def as_floats(value: Any) -> Floats:
    if is_text(value):
        raise TextAsNumberError("it needs numbers, but was given text")
    if is_time(value):
        raise TypeError("it needs numbers, but was given dates or times")
    return np.asarray(value, np.float64)


def as_truth(value: Any) -> Any:
    if getattr(value, "dtype", None) == np.bool_:
        return np.asarray(value)
    numbers = as_floats(value)
    if not np.isin(numbers, (0, 1)).all():
        raise TypeError("logical operators need true or false values, as in x > 0 & z > 0")
    return numbers != 0


def is_long(value: Any) -> bool:
    if isinstance(value, np.ndarray):
        return value.dtype == object and not is_text(value)
    return type(value) is int and abs(value) >= EXACT_INTEGERS


def is_absent(value: Any) -> bool:
    """Whether a constant stands for a missing value."""
    return (
        value is None
        or value is pd.NA
        or value is pd.NaT
        or (isinstance(value, float) and value != value)
    )


def is_time(value: Any) -> bool:
    kind = getattr(getattr(value, "dtype", None), "kind", "")
    return kind in ("M", "m") or isinstance(value, pd.Timestamp | pd.Timedelta)


def is_duration(value: Any) -> bool:
    return isinstance(value, pd.Timedelta) or getattr(value, "dtype", np.dtype(int)).kind == "m"


def zone_of(value: Any) -> Any:
    return getattr(getattr(value, "dtype", value), "tz", None)


def is_factor(value: Any) -> bool:
    return isinstance(getattr(value, "dtype", None), pd.CategoricalDtype)


def is_text(value: Any) -> bool:
    dtype = getattr(value, "dtype", None)
    if isinstance(dtype, pd.CategoricalDtype):
        return bool(dtype.categories.dtype.kind not in "iufb")
    if dtype is not None and dtype.kind == "O":
        return bool(pd.api.types.infer_dtype(value) in ("string", "mixed", "mixed-integer"))
    return isinstance(value, str) or getattr(dtype, "kind", "") == "U"
