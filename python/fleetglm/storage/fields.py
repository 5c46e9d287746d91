"""Tables that tie a file's entries to a record's attributes, and check them on the way in.

An entry's name is part of the format for good; an attribute's may change. To add an entry, give
it a `default`: older files then load, and it is written only where it differs from that, so that
older releases refuse just the files that they would misread.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from fleetglm.base.messages import show
from fleetglm.errors import DataError
from fleetglm.storage.document import NewerError

Check: TypeAlias = Callable[[Any], Any]
"""Turns a saved value into an attribute, or raises ValueError with what it should have been."""

_REQUIRED = object()


class DamagedError(Exception):
    """Its text says, whole, what is wrong."""


class Field(NamedTuple):
    entry: str
    check: Check
    attribute: str | None = None  # if it is not named as the entry is
    default: Any = _REQUIRED
    plain: Callable[[Any], Any] | None = None  # the inverse of `check`, if one is needed


def to_entries(fields: Sequence[Field], values: Mapping[str, Any]) -> dict[str, Any]:
    """Refuses an attribute that the table lacks, as the loaded model would differ without it."""
    left, entries = dict(values), {}
    for field in fields:
        value = left.pop(field.attribute or field.entry)
        if isinstance(value, np.ndarray) or value != field.default:
            entries[field.entry] = field.plain(value) if field.plain else value
    for name in left:
        raise DataError(f"A saved model has no place for this fit's {name}. Use pickle.")
    return entries


def from_entries(fields: Sequence[Field], saved: object, section: str) -> dict[str, Any]:
    """The checked values, by attribute."""
    entries = known_entries(saved, [field.entry for field in fields], section)
    values = {}
    for field in fields:
        name, value = f"{section}.{field.entry}", field.default
        if field.entry in entries:
            try:
                value = field.check(entries[field.entry])
            except NewerError:
                raise
            except ValueError as error:
                raise ValueError(f"{name} must be {error}") from None
        elif value is _REQUIRED:
            raise ValueError(f"{name} is missing")
        values[field.attribute or field.entry] = value
    return values


def known_entries(saved: object, known: Collection[str], section: str) -> dict[str, Any]:
    if not isinstance(saved, dict):
        raise ValueError(f"{section} is missing, or is not an object")
    for entry in saved.keys() - known:
        raise NewerError(f"the entry {show(f'{section}.{entry}')}")
    return saved


def section(read: Check) -> Check:
    """For an entry that has entries of its own, whose faults `read` names in full."""

    def check(value: Any) -> Any:
        try:
            return read(value)
        except NewerError:
            raise
        except ValueError as error:
            raise DamagedError(str(error)) from error

    return check


def of_type(wording: str, *types: type) -> Check:
    def check(value: Any) -> Any:
        if type(value) not in types:
            raise ValueError(wording)
        return value

    return check


flag = of_type("true or false", bool)
text = of_type("text", str)
label = of_type("text, a number, true or false", str, int, float, bool)


def number(value: Any) -> Any:
    if not (type(value) is float or (type(value) is int and abs(value) < 1e308)):
        raise ValueError("a number")
    return value


def non_negative(value: Any) -> Any:
    """NaN passes: it stands for what could not be estimated."""
    if number(value) < 0:
        raise ValueError("zero or positive")
    return value


def whole(low: int = 0, high: int = 2**63) -> Check:
    def check(value: Any) -> int:
        if type(value) is not int or not low <= value <= high:
            raise ValueError(f"a whole number from {low} to {high}")
        return value

    return check


def one_of(choices: Collection[str]) -> Check:
    def check(value: Any) -> Any:
        if text(value) not in choices:
            raise NewerError(f"the value {show(value)}")
        return value

    return check


def or_null(inner: Check) -> Check:
    return lambda value: None if value is None else inner(value)


def list_of(item: Check, make: Callable[[Any], Any] = list) -> Check:
    def check(value: Any) -> Any:
        if not isinstance(value, list):
            raise ValueError("a list")
        try:
            return make(map(item, value))
        except NewerError:
            raise
        except ValueError as error:
            raise ValueError(f"a list in which each item is {error}") from None

    return check


def pair(first: Check, second: Check) -> Check:
    def check(value: Any) -> tuple[Any, Any]:
        if not (isinstance(value, list) and len(value) == 2):
            raise ValueError("a pair")
        return first(value[0]), second(value[1])

    return check


def floats(*shape: int | None, finite: bool = False) -> Check:
    """None in the shape allows any length."""

    def check(value: Any) -> Any:
        if not (
            isinstance(value, np.ndarray)
            and value.dtype == np.float64
            and value.ndim == len(shape)
            and all(want in (None, have) for want, have in zip(shape, value.shape, strict=True))
        ):
            size = " by ".join("any" if n is None else str(n) for n in shape)
            raise ValueError(f"an array of float64 of the size {size}")
        if finite and not np.isfinite(value).all():
            raise ValueError("finite")
        return value

    return check
