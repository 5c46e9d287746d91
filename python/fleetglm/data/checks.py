"""Checks of the values in each row. Clean input costs one read and no memory."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from fleetglm import _core
from fleetglm.base.arrays import Mask, both
from fleetglm.errors import DataError

CHUNK_ENTRIES = 1 << 17
_SIGNS = frozenset("(+*/<>=")


class Column(NamedTuple):
    """One number per row, with what a scan found. `label` is how a message begins."""

    label: str
    values: NDArray[Any]
    low: float
    high: float
    n_missing: int
    whole: bool


def scanned(label: str, values: NDArray[Any], n_rows: int) -> Column:
    if len(values) != n_rows:
        raise DataError(
            f"{label} has {len(values)} values, but the data has {n_rows} rows. Give one value "
            "for each row."
        )
    return Column(label, values, *_core.scan(values))


def side_label(role: str, sources: Mapping[str, str | None]) -> str:
    column = sources.get(role)
    if column is None:
        return role
    return f'The {role} {"expression" if _SIGNS.intersection(column) else "column"} "{column}"'


def describe_row(row: int, index: Any) -> str:
    """`index` is None, a pandas index, or the number of a chunk's first row."""
    if index is None or isinstance(index, int):
        return f"row {row + (index or 0)}"
    (label,) = index[row : row + 1].tolist()
    return f"row {row}" if str(label) == str(row) else f"row {row} (index {label!r})"


def refuse(column: Column, bad: Mask, among: Mask | None, index: Any, advice: str) -> None:
    """Raises DataError for the first bad row `among` those given, if there is one."""
    bad = both(among, bad)
    count = np.count_nonzero(bad)
    if count:
        row = int(bad.argmax())
        value = column.values[row]
        several = count > 1 and not isinstance(index, int)  # a chunk's count would mislead
        others = f" (the first of {count:,} such rows)" if several else ""
        raise DataError(
            f"{column.label} is {'missing' if value != value else value!s} in "
            f"{describe_row(row, index)}{others}. {advice}"
        )


MISSING_ADVICE = 'Fill it in, or pass missing="drop" to leave such rows out.'
INFINITE_ADVICE = "Correct it, or set it to NaN to leave the row out."


def present_rows(
    columns: Sequence[Column], keep: Mask | None, index: Any, missing: str
) -> Mask | None:
    """`keep`, less the rows that miss a value. Infinities in the others are refused."""
    for column in columns:
        if column.n_missing:
            absent = np.isnan(column.values)
            if missing == "raise":
                refuse(column, absent, keep, index, MISSING_ADVICE)
            keep = both(keep, ~absent)
    for column in columns:
        if column.low == -math.inf or column.high == math.inf:
            refuse(column, np.isinf(column.values), keep, index, INFINITE_ADVICE)
    return keep


def check_index(inputs: Mapping[str, Any], known: tuple[str, Any] | None = None) -> Any:
    """Refuses pandas objects whose labels say that their rows, taken by position, do not match.

    Plain numbering says so only against its own numbers in another order. The result is `known`,
    or else the name and index that later inputs should be checked against.
    """
    for name, values in inputs.items():
        if not hasattr(values, "iloc"):
            continue
        index = values.index
        if known is not None and len(index) == len(known[1]) and not index.equals(known[1]):
            first_name, first = known
            if index.isin(first).all() or not (_is_plain(index) or _is_plain(first)):
                raise DataError(
                    f"The index of {name} differs from that of {first_name}, so their rows may "
                    f"not match. Use .reindex({first_name}.index) to match them by label, or "
                    ".to_numpy() to match them by position."
                )
        if known is None or (len(index) == len(known[1]) and _is_plain(known[1])):
            known = known if known and index.equals(known[1]) else (name, index)
    return known


def _is_plain(index: Any) -> bool:
    import pandas as pd

    return bool(index.equals(pd.RangeIndex(len(index))))


def first_fraction(values: NDArray[Any], scale: Any, among: Mask | None) -> int | None:
    """The first row where values x scale is not a whole number, by R's tolerance."""
    for start in range(0, len(values), CHUNK_ENTRIES):
        rows = slice(start, start + CHUNK_ENTRIES)
        with np.errstate(all="ignore"):
            counts = np.multiply(values[rows], 1 if scale is None else scale[rows], dtype=float)
            fractional = np.abs(counts - np.rint(counts)) > 1e-3
        if among is not None:
            fractional &= among[rows]
        if fractional.any():
            return start + int(fractional.argmax())
    return None
