"""Checks of the arguments that are not data."""

from __future__ import annotations

import math
from collections.abc import Collection, Mapping, Sequence
from numbers import Integral, Real
from typing import Any, TypeVar

import numpy as np

from fleetglm.base.messages import nearest
from fleetglm.errors import FormulaError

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


def check_known(method: str, given: Collection[str], known: Sequence[str]) -> None:
    for name in given:
        if name not in known:
            raise TypeError(
                f"{method}() has no option {name!r}.{nearest(name, known)} Of fit's options, it "
                f"takes {', '.join(known)}."
            )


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
