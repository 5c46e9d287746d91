"""Checks of a penalty's arguments and of bounds, as far as they go without a model."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from fleetglm.base.arguments import is_number

Limits: TypeAlias = tuple[float, float]
Bounds: TypeAlias = dict[str, Limits] | Limits

MOST_IN_A_MATRIX = 10_000
_ROUNDING = 1e-10


def non_negative(option: str, value: Any) -> float:
    if not (is_number(value) and 0 <= value < math.inf):
        raise ValueError(f"{option} must be a finite number, zero or more, not {value!r}.")
    return float(value)


def factors(weights: Any) -> dict[str, float] | NDArray[np.float64] | None:
    if weights is None:
        return None
    if _is_labelled(weights):
        return {
            str(name): non_negative(f'The penalty weight of "{name}"', factor)
            for name, factor in weights.items()
        }
    values = np.asarray(weights)
    if values.ndim != 1 or values.dtype.kind not in "fiub":
        raise ValueError(
            'A penalty\'s weights must be a dict such as {"age": 0}, or a number for each '
            f"coefficient, not {weights!r}."
        )
    values = values.astype(np.float64)
    for position in np.flatnonzero(~np.isfinite(values) | (values < 0))[:1]:
        non_negative(f"The penalty weight at position {position}", float(values[position]))
    return values


def grouping(groups: Any) -> dict[str, tuple[str, ...]] | NDArray[np.str_] | None:
    if groups is None:
        return None
    if isinstance(groups, Mapping):
        if all(isinstance(members, Iterable) for members in groups.values()):
            return {str(label): _names(members) for label, members in groups.items()}
    elif isinstance(groups, Iterable) and not isinstance(groups, str):
        labels = np.asarray(groups, dtype=object)
        if labels.ndim == 1 and not any(isinstance(x, list | tuple) for x in labels[:1]):
            return labels.astype(str)
    raise ValueError(
        'groups must be a dict such as {"size": ["height", "width"]}, or a label for each '
        "coefficient but the intercept."
    )


def quadratic_form(matrix: Any, names: Any) -> tuple[NDArray[np.float64], tuple[str, ...] | None]:
    """A symmetric copy of the matrix, and the coefficients that it covers if they are named."""
    shape = np.shape(matrix)
    if len(shape) != 2 or shape[0] != shape[1] or not 0 < shape[0] <= MOST_IN_A_MATRIX:
        raise ValueError(
            f"A quadratic penalty needs a square matrix of 1 to {MOST_IN_A_MATRIX:,} rows, but "
            f"this one's shape is {shape}."
        )
    if hasattr(matrix, "iloc") and any(isinstance(label, str) for label in matrix.columns):
        if not matrix.columns.is_unique or set(matrix.index) != set(matrix.columns):
            raise ValueError("Label the matrix's rows and columns with the same distinct names.")
        matrix = matrix.loc[matrix.columns]
        names = matrix.columns if names is None else names
    values = np.array(matrix.toarray() if hasattr(matrix, "toarray") else matrix, dtype=np.float64)
    if not np.isfinite(values).all():
        raise ValueError("The penalty's matrix has a value that is not finite. Correct it.")
    slack = _ROUNDING * np.abs(values).max()
    if np.abs(values - values.T).max() > slack:
        raise ValueError("The penalty's matrix is not symmetric. For differences D, pass D.T @ D.")
    values = (values + values.T) / 2
    least = np.linalg.eigvalsh(values)[0]
    if least < -slack * len(values):
        raise ValueError(
            f"The penalty's matrix has the eigenvalue {least:.3g}, so it would reward large "
            "coefficients. Give a positive semi-definite one."
        )
    labels = None if names is None else _names(names)
    if labels is not None and (len(labels) != len(values) or max(Counter(labels).values()) > 1):
        raise ValueError(f"names must be {len(values)} distinct coefficients, one for each row.")
    return values, labels


def checked_bounds(bounds: Any) -> Bounds | None:
    """Limits by name, or one pair for all but the intercept. None in a pair becomes infinite."""
    if isinstance(bounds, Mapping):
        return {
            str(name): _limits(f'The bounds of "{name}"', pair) for name, pair in bounds.items()
        } or None
    return _limits("bounds, unless a dict by name,", bounds)


def _limits(option: str, pair: Any) -> Limits:
    ends = list(pair) if isinstance(pair, Iterable) else []
    if len(ends) == 2 and all(end is None or is_number(end) for end in ends):
        low = -math.inf if ends[0] is None else float(ends[0])
        high = math.inf if ends[1] is None else float(ends[1])
        if low <= high and low < math.inf and high > -math.inf:
            return low, high
    raise ValueError(
        f"{option} must be a pair (low, high) with low <= high, such as (0, None), not {pair!r}."
    )


def _is_labelled(values: Any) -> bool:
    return isinstance(values, Mapping) or (
        hasattr(values, "iloc") and any(isinstance(label, str) for label in values.index)
    )


def _names(names: Any) -> tuple[str, ...]:
    return (names,) if isinstance(names, str) else tuple(map(str, names))
