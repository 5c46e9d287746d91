"""Checks of the arguments that are not data."""

from __future__ import annotations

import math
from collections.abc import Collection, Mapping, Sequence
from numbers import Integral, Real
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from fleetglm.data.messages import nearest
from fleetglm.data.values import as_numeric
from fleetglm.errors import DataError, FormulaError

T = TypeVar("T")

_LARGEST_COUNT = 2**31 - 1
_SEPARATORS = str.maketrans("", "", "_-. ")


def is_number(value: object) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool)


def quoted(words: Collection[str]) -> str:
    return ", ".join(f'"{word}"' for word in words)


def check_choice(option: str, value: object, choices: Sequence[str]) -> None:
    if not (isinstance(value, str) and value in choices):
        hint = nearest(value, choices) if isinstance(value, str) else ""
        raise ValueError(f"{option} must be one of {quoted(choices)}, not {value!r}.{hint}")


def check_flag(option: str, value: object) -> None:
    if not isinstance(value, (bool, np.bool_)):
        raise ValueError(f"{option} must be True or False, not {value!r}.")


def positive_number(option: str, value: Any) -> float:
    if (type(value) is float or is_number(value)) and 0 < value < math.inf:
        return float(value)
    raise ValueError(f"{option} must be a positive, finite number, not {value!r}.")


def positive_count(option: str, value: Any) -> int:
    if type(value) is int and 0 < value <= _LARGEST_COUNT:
        return value
    if isinstance(value, Integral) and not isinstance(value, bool) and int(value) > 0:
        return min(int(value), _LARGEST_COUNT)
    raise ValueError(f"{option} must be a positive whole number, not {value!r}.")


def check_level(level: float) -> None:
    if not (is_number(level) and 0 < level < 1):
        raise ValueError(f"level must lie between 0 and 1, as 0.95 does, not {level!r}.")


def look_up(kind: str, name: str, known: Mapping[str, T], elsewhere: Mapping[str, str]) -> T:
    """The entry for `name`, whatever its letter case and separators.

    `elsewhere` maps what other software says to our name, for the suggestion only.
    """
    squeezed = name.lower().translate(_SEPARATORS)
    for candidate, entry in known.items():
        if candidate.translate(_SEPARATORS) == squeezed:
            return entry
    hint = nearest(elsewhere.get(squeezed, name), known)
    raise FormulaError(f'Unknown {kind} "{name}".{hint} The choices are {quoted(known)}.')


def coefficient_vector(option: str, values: Any, names: Sequence[str]) -> NDArray[np.float64]:
    """One finite number per coefficient, from a sequence, or by name from a dict or Series."""
    labels = list(values.keys()) if hasattr(values, "keys") else []
    if isinstance(values, Mapping) or any(isinstance(label, str) for label in labels):
        values = _in_order(option, dict(values.items()), names)
    vector = np.array(as_numeric(values, option), dtype=np.float64)
    if len(vector) != len(names):
        order = f', beginning with "{names[0]}"' if names else ""
        raise DataError(
            f"{option} has {len(vector)} values, but the model has {len(names)} "
            f"coefficients{order}. Give one for each of model.names."
        )
    finite = np.isfinite(vector)
    if not finite.all():
        position = int(finite.argmin())
        raise DataError(
            f'{option} is {vector[position]} for "{names[position]}". Give a finite number: 0 '
            "leaves an aliased column out."
        )
    return vector


def _in_order(option: str, by_name: dict[Any, Any], names: Sequence[str]) -> list[Any]:
    known = set(names)
    for name in by_name:
        if name not in known:
            hint = nearest(str(name), names)
            raise DataError(f'{option} names "{name}", which is not a coefficient.{hint}')
    for name in names:
        if name not in by_name:
            raise DataError(f'{option} has no value for "{name}". Give one for each coefficient.')
    return [by_name[name] for name in names]
