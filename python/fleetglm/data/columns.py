"""Any library's column, as an array of numbers or as coded labels.

The result depends on the values alone, never on which library held them.
"""

from __future__ import annotations

import datetime
from collections.abc import Callable, Mapping, Set
from decimal import Decimal
from functools import lru_cache
from typing import Any, Literal, NamedTuple, TypeAlias, cast

import numpy as np
from numpy.typing import NDArray

from fleetglm.data import times
from fleetglm.errors import DataError

Level: TypeAlias = str | int | float | bool
# "declared" is a categorical whose order is the user's; "category" is one with no order.
Kind: TypeAlias = Literal["text", "declared", "category", "bool", "number", "date"]

CORE_DTYPES = frozenset(np.dtype(code) for code in ("f8", "f4", "i8", "i4", "i2", "i1", "u1", "?"))
EXACT_INTEGERS = 2**53
_EXACT_DIGITS = 15


class Labels(NamedTuple):
    """Codes into distinct `levels`, with -1 for missing. Some levels may be unused.

    Booleans with gaps, and numbers that a float would round, are also held this way. Among such
    numbers, a fraction that no float spells is text. `zone` is that of dates, if they have one.
    """

    codes: NDArray[Any]
    levels: tuple[Level, ...]
    kind: Kind
    zone: str | None = None


Column: TypeAlias = NDArray[Any] | Labels


def library_of(value: object) -> str:
    """The frame library that a value comes from, found without importing any."""
    kind: type = type(value)
    return _library_of_type(kind)


@lru_cache(64)
def _library_of_type(kind: type) -> str:
    for base in kind.__mro__:
        package = base.__module__.partition(".")[0]
        if package in ("pandas", "polars", "pyarrow"):
            return package
    return ""


def read_column(values: Any, name: str) -> Column:
    """Numbers come in a dtype that the core reads, in place if they can, with NaN for missing."""
    if isinstance(values, np.ndarray):
        return _from_numpy(values, name)
    if isinstance(values, Labels):
        return values
    library = library_of(values)
    if library and len(getattr(values, "shape", ())) > 1:
        if values.shape[1] != 1:
            raise _not_a_column(name, values.shape)
        if library == "pandas":
            values = values.iloc[:, 0]
        else:
            values = values.to_series() if library == "polars" else values.column(0)
    if library == "pandas":
        return _from_pandas(values, name)
    if library == "polars":
        return _from_polars(values, name)
    if library == "pyarrow":
        return _from_arrow(values, name)
    if isinstance(values, str | bytes | Mapping | Set) or not hasattr(values, "__len__"):
        raise DataError(f'"{name}" must hold one value per row, not a {type(values).__name__}.')
    try:
        array = np.asarray(values)
    except ValueError as error:
        raise DataError(f'"{name}" must hold one value per row, not lists of them.') from error
    # NumPy would turn a NaN among strings into the text "nan".
    return _from_numpy(np.array(values, object) if array.dtype.kind == "U" else array, name)


def plain_level(value: Any) -> Level:
    """One spelling for each level: 3.0 is 3, and what is neither number nor bool is text."""
    if isinstance(value, bool | np.bool_):
        return bool(value)
    if isinstance(value, int | np.integer) and not isinstance(value, np.timedelta64):
        return int(value)
    if isinstance(value, Decimal) and value.is_finite():
        if value == value.to_integral_value():
            return int(value)
        if Decimal(repr(float(value))) != value:
            return f"{value:f}".rstrip("0")
    if isinstance(value, float | np.floating | Decimal):
        # By way of text, so that a float32's 0.1 is 0.1.
        number = float(str(value))
        return int(number) if number.is_integer() else number
    if isinstance(value, datetime.datetime):
        value = np.datetime64(value.replace(tzinfo=None))
    if isinstance(value, np.datetime64):
        return str(np.datetime_as_string(value, unit="auto"))
    return str(value)


def factorize(column: Column) -> Labels:
    if isinstance(column, Labels):
        return column
    if column.dtype == bool:
        return Labels(column.view(np.int8), (False, True), "bool")
    import pandas as pd

    codes, distinct = pd.factorize(column)
    return Labels(codes, _plain_levels(distinct), "number")


def take(column: Column, rows: NDArray[Any]) -> Column:
    return column._replace(codes=column.codes[rows]) if isinstance(column, Labels) else column[rows]


def recode(codes: NDArray[Any], new_codes: NDArray[Any]) -> NDArray[Any]:
    """`new_codes[codes]` in the narrowest dtype, with -1 staying -1."""
    narrow = np.min_scalar_type(-int(new_codes.max(initial=0)) - 1)
    recoded: NDArray[Any] = np.append(new_codes, -1).astype(narrow)[codes]
    return recoded


def _plain_levels(distinct: Any) -> tuple[Level, ...]:
    dtype = distinct.dtype
    if dtype.kind in "iub" or dtype.name in ("str", "string"):
        return tuple(distinct.tolist())
    if dtype == np.float64:
        return tuple(int(x) if x.is_integer() else x for x in distinct.tolist())
    return tuple(map(plain_level, np.asarray(distinct) if dtype.kind == "f" else distinct))


def _from_numpy(array: NDArray[Any], name: str) -> Column:
    if array.ndim == 2 and array.shape[1] == 1:
        array = (array if isinstance(array, np.ma.MaskedArray) else np.asarray(array))[:, 0]
    if array.ndim != 1:
        raise _not_a_column(name, array.shape)
    if type(array) is not np.ndarray:
        if np.ma.is_masked(array):
            gaps = cast(Any, array).mask
            return with_gaps(_from_numpy(np.asarray(array), name), gaps)
        array = np.asarray(array)
    if array.dtype in CORE_DTYPES:
        return array if array.flags.aligned else array.copy()
    kind = array.dtype.kind
    if kind == "f":
        return array.astype(np.float64)
    if kind in "iu":
        if array.size and array.max() > np.iinfo(np.int64).max:
            return factorize(array.astype(np.uint64))
        return array.astype(np.int64)
    if kind == "M":
        return _from_times(array)
    if kind in "OUT":
        return _from_objects(array.astype(object, copy=False), name)
    raise _unusable(name, array.dtype)


def _from_times(values: Any) -> Labels:
    import pandas as pd

    codes, distinct = pd.factorize(values)
    zone = times.zone_name(getattr(distinct, "tz", None))
    return Labels(codes, times.spelt(distinct), "date", zone)


def floats_would_round(values: NDArray[Any]) -> bool:
    if values.dtype != np.int64:
        return False
    return bool(max(values.max(initial=0), -float(values.min(initial=0))) >= EXACT_INTEGERS)


def with_gaps(column: Column, gaps: NDArray[np.bool_]) -> Column:
    if not isinstance(column, Labels) and column.dtype != bool and not floats_would_round(column):
        return np.where(gaps, np.nan, column)
    labels = factorize(column)
    return labels._replace(codes=np.where(gaps, -1, labels.codes))


def _from_objects(array: NDArray[Any], name: str) -> Column:
    import pandas as pd

    if pd.api.types.infer_dtype(array, skipna=True) == "string":
        codes, distinct = pd.factorize(array)
        return Labels(codes, tuple(map(str, distinct)), "text")
    gaps = pd.isna(array)
    present = array[~gaps]
    if not present.size:
        return np.full(len(array), np.nan)
    types = set(map(type, present))
    for unusable in types:
        if issubclass(unusable, _UNUSABLE_OBJECTS):
            raise _unusable(name, unusable.__name__)
    filled = np.where(gaps, present[:1], array)

    def all_are(*wanted: type) -> bool:
        return all(issubclass(found, wanted) for found in types)

    column: Column
    if all_are(bool, np.bool_):
        column = filled.astype(bool)
    elif all_are(int, np.integer) and max(map(abs, present)) < 2**63:
        column = filled.astype(np.int64)
    elif all_are(int, float, Decimal, np.integer, np.floating, np.bool_):
        column = filled.astype(np.float64)
        if not all_are(float, np.floating) and _merges(column, lambda: len(set(filled))):
            column = _exact_numbers(filled)
    elif all_are(datetime.datetime) and any(x.tzinfo is not None for x in present):
        zones = {x.tzinfo for x in present}
        if None in zones:
            raise DataError(f'Only some times of "{name}" have a time zone. Give all of them one.')
        in_utc = pd.DatetimeIndex(pd.to_datetime(filled, utc=True))
        column = _from_times(in_utc.tz_convert(zones.pop()) if len(zones) == 1 else in_utc)
    else:
        codes, distinct = pd.factorize(np.array([str(plain_level(x)) for x in filled], object))
        kind: Kind = "date" if all_are(datetime.date, np.datetime64) else "text"
        column = Labels(codes, tuple(distinct), kind)
    return with_gaps(column, gaps) if gaps.any() else column


def _merges(floats: NDArray[Any], count_distinct: Callable[[], int]) -> bool:
    """Whether these floats may have lost what tells two of the numbers behind them apart."""
    import pandas as pd

    finite = floats[np.isfinite(floats)]
    if np.abs(finite).max(initial=0) >= EXACT_INTEGERS:
        return True
    return len(pd.unique(floats[~np.isnan(floats)])) < count_distinct()


def _exact_numbers(values: NDArray[Any]) -> Labels:
    import pandas as pd

    codes, distinct = pd.factorize(values)
    places, levels = pd.factorize(np.array([plain_level(x) for x in distinct], object))
    return Labels(recode(codes, places), tuple(levels), "number")


_UNUSABLE_OBJECTS = (
    *(list, tuple, set, dict, np.ndarray, bytes, complex),
    *(datetime.timedelta, np.timedelta64),
)


def _from_pandas(values: Any, name: str) -> Column:
    dtype = values.dtype
    if isinstance(dtype, np.dtype):
        return _from_numpy(values.to_numpy(), name)
    import pandas as pd

    array = getattr(values, "array", values)
    if isinstance(dtype, pd.CategoricalDtype):
        if zone := getattr(dtype.categories, "tz", None):
            return Labels(
                array.codes, times.spelt(dtype.categories), "declared", times.zone_name(zone)
            )
        levels = _plain_levels(dtype.categories)
        if dtype.categories.dtype == object and len(set(map(str, levels))) < len(levels):
            raise DataError(f'Two categories of "{name}" are spelt alike. Rename or merge them.')
        return Labels(array.codes, levels, "declared")
    if isinstance(array, pd.arrays.ArrowExtensionArray):
        return _from_arrow(array.__arrow_array__(), name)
    if isinstance(dtype, pd.DatetimeTZDtype):
        return _from_times(pd.DatetimeIndex(array))
    if dtype.kind in "iufb" and hasattr(dtype, "numpy_dtype"):
        gaps = array.isna()
        if not gaps.any():
            return _from_numpy(array.to_numpy(dtype.numpy_dtype), name)
        return with_gaps(_from_numpy(array.to_numpy(dtype.numpy_dtype, na_value=0), name), gaps)
    return _from_numpy(np.asarray(array), name)


def _from_polars(series: Any, name: str) -> Column:
    import polars as pl

    if not isinstance(series, pl.Series):
        raise DataError(f'"{name}" must hold one value per row, not a {type(series).__name__}.')
    if series.dtype == pl.Object or str(series.dtype).endswith("Int128"):
        return read_column(series.to_list(), name)
    if series.dtype == pl.Enum:
        levels = tuple(series.dtype.categories.to_list())  # type: ignore[attr-defined]
        return Labels(
            series.to_physical().cast(pl.Int32).fill_null(-1).to_numpy(), levels, "declared"
        )
    return _from_arrow(series.to_arrow(), name)


def _from_arrow(array: Any, name: str) -> Column:
    import pyarrow as pa

    kind, types = array.type, pa.types
    if types.is_floating(kind):
        return _from_numpy(array.to_numpy(zero_copy_only=False), name)
    if types.is_string_view(kind):
        return _from_arrow(array.cast(pa.large_string()), name)
    if types.is_string(kind) or types.is_large_string(kind):
        encoded = _one_chunk(array.dictionary_encode())
        return Labels(_arrow_codes(encoded), tuple(encoded.dictionary.to_pylist()), "text")
    array = _one_chunk(array)
    if types.is_dictionary(kind):
        # A dictionary may repeat a value, or hold a null.
        entries = factorize(_from_arrow(array.dictionary, name))
        codes = recode(_arrow_codes(array), entries.codes)
        return entries._replace(codes=codes, kind="declared" if kind.ordered else "category")
    if types.is_null(kind):
        return np.full(len(array), np.nan)
    if types.is_decimal(kind):
        return _from_decimals(array)
    if types.is_timestamp(kind) and kind.tz is not None:
        return _from_pandas(array.to_pandas(), name)
    if array.null_count and (types.is_integer(kind) or types.is_boolean(kind)):
        filled = array.fill_null(False if types.is_boolean(kind) else 0)
        return with_gaps(_from_arrow(filled, name), array.is_null().to_numpy(zero_copy_only=False))
    if types.is_nested(kind):
        raise _unusable(name, kind)
    return _from_numpy(array.to_numpy(zero_copy_only=False), name)


def _from_decimals(array: Any) -> Column:
    # The direct cast is not correctly rounded.
    floats: NDArray[Any] = array.cast("string").cast("float64").to_numpy(zero_copy_only=False)
    is_long = array.type.precision > _EXACT_DIGITS
    if not (is_long and _merges(floats, lambda: len(array.drop_null().unique()))):
        return floats
    encoded = array.dictionary_encode()
    levels = tuple(map(plain_level, encoded.dictionary.to_pylist()))
    return Labels(_arrow_codes(encoded), levels, "number")


def _one_chunk(array: Any) -> Any:
    import pyarrow as pa

    if not hasattr(array, "chunks"):
        return array
    if array.num_chunks == 0:  # which older releases of pyarrow cannot combine for every type
        return pa.nulls(0, array.type)
    return array.chunk(0) if array.num_chunks == 1 else array.combine_chunks()


def _arrow_codes(encoded: Any) -> NDArray[Any]:
    codes: NDArray[Any] = encoded.indices.cast("int32").fill_null(-1).to_numpy()
    return codes


def _not_a_column(name: str, shape: tuple[int, ...]) -> DataError:
    return DataError(f'"{name}" must hold one value per row, but has the shape {shape}.')


def _unusable(name: str, dtype: object) -> DataError:
    return DataError(
        f'"{name}" holds values of the type {dtype}, which are neither numbers nor labels. '
        "Convert them to numbers or text."
    )


def is_ordered(values: Any) -> bool:
    """Whether the order of a column's categories was stated, and is not just their spelling's."""
    kind = getattr(values, "dtype", getattr(values, "type", None))
    if getattr(kind, "ordered", False) or type(kind).__name__ == "Enum":
        return True
    column = values if isinstance(values, Labels) else read_column(values, "y")
    if not isinstance(column, Labels) or column.kind != "declared":
        return False
    spellings = list(map(str, column.levels))
    return spellings != sorted(spellings)
