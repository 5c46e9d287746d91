"""A stored column as its writer saw it, which pandas and polars tell in their metadata."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from fleetglm.base.messages import show_some
from fleetglm.data.levels import MOST_ORDERED, Order, united_levels
from fleetglm.errors import DataError

TEXT_TYPES = (pa.string(), pa.large_string(), pa.string_view())
_POLARS_ENUMS = (b"_PL_ENUM_VALUES2", b"_PL_ENUM_VALUES")


def index_columns(schema: pa.FormulaSchema) -> set[str]:
    listed = (schema.pandas_metadata or {}).get("index_columns", ())
    unnamed = (name for name in schema.names if name.startswith("__index_level_"))
    return {*(name for name in listed if isinstance(name, str)), *unnamed}


def written_type(schema: pa.FormulaSchema, name: str, part: str = "pandas_type") -> str:
    columns = (schema.pandas_metadata or {}).get("columns", ())
    return next((str(x[part]) for x in columns if x.get("field_name", x["name"]) == name), "")


class Conformer:
    """Gives a column one type in all the files, whose schemas are by name, or refuses."""

    def __init__(self, name: str, schemas: Mapping[str, pa.FormulaSchema]) -> None:
        self._name = name
        self._type, origin = pa.null(), ""
        self._is_category = self._is_declared = False
        self._spans: str | None = None  # the pandas type, if it holds periods or intervals
        self._levels: tuple[Any, ...] = ()
        self._last_origin = ""
        for where, schema in schemas.items():
            field, held_as = schema.field(name), written_type(schema, name, "numpy_type")
            self._spans = held_as if held_as.startswith(("period", "interval")) else self._spans
            kind = pa.string() if self._spans == held_as else _value_type(field.type)
            is_category = written_type(schema, name) == "categorical"
            self._is_category |= is_category or pa.types.is_dictionary(field.type)
            self._is_declared |= (
                kind == pa.string()
                and pa.types.is_dictionary(field.type)
                and (is_category or field.type.ordered or _enum_levels(field) is not None)
            )
            try:
                self._type = _united(self._type, kind)
            except (pa.ArrowTypeError, pa.ArrowInvalid):
                raise DataError(
                    f'Column "{name}" is {self._type} in {origin} but {kind} in {where}. '
                    "Write the files with one type for it."
                ) from None
            origin = origin if pa.types.is_null(kind) else where
        self.is_text = self._type == pa.string()

    def __call__(self, values: pa.Array, schema: pa.FormulaSchema, origin: str) -> pa.Array:
        if values.null_count == len(values):
            values = pa.nulls(len(values), self._type)
        elif self._spans:
            values = _spelt_out(values, self._spans)
        if not (self.is_text and pa.types.is_dictionary(values.type)):
            try:
                values = values if values.type == self._type else values.cast(self._type)
            except pa.ArrowInvalid as error:
                raise DataError(
                    f'Column "{self._name}" of {origin} would lose values as {self._type}, its '
                    f"type elsewhere ({error}). Write the files with one type for it."
                ) from None
            if not (self.is_text or self._is_category):
                return values
            return _recoded(values.dictionary_encode(), None, self._is_declared)
        field = schema.field(self._name)
        coded = _recoded(values, _enum_levels(field), self._is_declared)
        if getattr(field.type, "ordered", False) and origin != self._last_origin:
            self._check_order(tuple(coded.dictionary.to_pylist()), origin)
        return coded

    def _check_order(self, levels: tuple[Any, ...], origin: str) -> None:
        united = united_levels(self._levels, levels, declared=True)
        if levels != self._levels and len(united) <= MOST_ORDERED and not isinstance(united, Order):
            raise DataError(
                f'Column "{self._name}" has the order {show_some(levels)} in {origin}, but '
                f"{show_some(self._levels)} before. Write the files with one order."
            )
        self._levels, self._last_origin = united, origin


def _value_type(kind: pa.DataType) -> pa.DataType:
    kind = kind.value_type if pa.types.is_dictionary(kind) else kind
    return pa.string() if kind in TEXT_TYPES else kind


def _united(first: pa.DataType, later: pa.DataType) -> pa.DataType:
    both = [pa.schema({"": first}), pa.schema({"": later})]
    common = pa.unify_schemas(both, promote_options="permissive").field(0).type
    if pa.types.is_floating(common) and any(
        getattr(x, "precision", 0) > 15 for x in (first, later)
    ):
        raise pa.ArrowInvalid
    has_two_units = pa.types.is_timestamp(first) and pa.types.is_timestamp(later) and first != later
    return pa.timestamp("us", common.tz) if has_two_units else common  # nanoseconds end in 2262


def _recoded(values: pa.DictionaryArray, levels: pa.Array | None, is_declared: bool) -> pa.Array:
    codes, dictionary = values.indices.cast(pa.int32()), values.dictionary
    dictionary = dictionary.cast(_value_type(dictionary.type))
    if levels is not None:
        codes, dictionary = pc.index_in(dictionary, levels).take(codes), levels
    return pa.DictionaryArray.from_arrays(codes, dictionary, ordered=is_declared)


def _enum_levels(field: pa.Field) -> pa.Array | None:
    """A polars Enum's levels, which it lists in the metadata, each as "length;text"."""
    metadata = field.metadata or {}
    rest = next((metadata[key] for key in _POLARS_ENUMS if key in metadata), None)
    if rest is None:
        return None
    levels = []
    while rest:
        length, _, rest = rest.partition(b";")
        levels.append(rest[: int(length)].decode())
        rest = rest[int(length) :]
    return pa.array(levels, pa.string())


def _spelt_out(values: pa.Array, held_as: str) -> pa.Array:
    """Periods and intervals are labels, as they are in a frame."""
    import pandas as pd

    dtype: Any = pd.api.types.pandas_dtype(held_as)
    codes, distinct = pd.factorize(dtype.__from_arrow__(values))
    return pa.array(map(str, distinct), pa.string()).take(pa.array(codes, mask=codes < 0))
