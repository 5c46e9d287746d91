"""Operators and methods on values that have no gaps, with the checks that pandas does not make."""

from __future__ import annotations

from typing import Any

import numpy as np
import pandas as pd

from fleetglm.base.messages import show
from fleetglm.design.formula import functions
from fleetglm.design.formula.operands import (
    TextAsNumberError,
    as_floats,
    as_text,
    as_truth,
    is_absent,
    is_duration,
    is_factor,
    is_long,
    is_text,
    is_time,
    zone_of,
)

_COMPARING_METHODS = {"eq": "Eq", "ne": "NotEq", "lt": "Lt", "le": "LtE", "gt": "Gt", "ge": "GtE"}
_ANY_DATE = r"(\d{4}[-/]\d\d?[-/]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4})\b"
_ISO_DATE = r"\d{4}(-\d\d|$)"
_EXACT = frozenset([*functions.COMPARISONS, "Add", "Sub", "Mod", "FloorDiv"])


def operate(name: str, values: list[Any]) -> Any:
    if name in functions.MEMBERSHIP:
        return is_in(*values) ^ (name == "NotIn")
    function = functions.OPERATORS[name]
    if name in functions.LOGIC:
        values = [as_truth(value) for value in values]
    elif name in functions.STRUCTURE:
        pass
    elif any(isinstance(value, list | tuple) for value in values):
        if name != "Add" or len(set(map(type, values))) > 1:
            raise TypeError("to compute with a list, write it as c(...) or make it an np.array")
    elif any(map(is_time, values)):
        values = alike_times(values, name in functions.COMPARISONS)
    elif all(map(is_text, values)) and name in functions.COMPARISONS:
        if name in ("Eq", "NotEq") and not any(isinstance(value, str) for value in values):
            values = [np.asarray(value, object) for value in values]
        if name not in ("Eq", "NotEq"):
            _refuse_dates_as_text(values)
    elif all(map(is_text, values)) and name == "Add":
        values = [x if isinstance(x, str) else np.asarray(x, object) for x in values]
    else:
        return _arithmetic(name, values)
    return function(*values)


def _refuse_dates_as_text(values: list[Any]) -> None:
    """Text is in the order of its dates only if the year is first, and every part is padded."""
    plain = [pd.Series([x] if isinstance(x, str) else x) for x in values if not is_factor(x)]
    if len(plain) == len(values) and any(x[:1].str.match(_ANY_DATE).any() for x in plain):
        for texts in (pd.Series(x.unique()) for x in plain):
            if not (is_iso := texts.str.match(_ISO_DATE)).all():
                raise TypeError(
                    f"it would compare dates as text, such as {show(texts[~is_iso].iloc[0])}. "
                    "Convert the column with pandas.to_datetime, and write a date as '2020-01-31'"
                )


def _arithmetic(name: str, values: list[Any]) -> Any:
    function = functions.OPERATORS[name]
    if name == "Pow" and all(getattr(value, "dtype", None) == np.bool_ for value in values):
        raise TypeError('"^" is a power. For an exclusive or, write xor(a, b) or a != b')
    # In floats, small integers cannot overflow and truth values add as 0 and 1.
    floats = [as_floats(value) for value in values]
    if name in _EXACT and any(map(is_long, values)):
        return function(*(np.frompyfunc(_exact, 1, 1)(value) for value in values))
    with np.errstate(all="ignore"):
        result = function(*floats)
    if all(type(value) is int for value in values) and name in functions.ARITHMETIC:
        return int(result) if result.is_integer() else result
    return result


def _exact(number: Any) -> Any:
    return int(number) if isinstance(number, float) and number.is_integer() else number


def alike_times(values: list[Any], must_all_be_times: bool) -> list[Any]:
    """A constant with no zone is in that of the column. A column with none cannot be."""
    model = next(value for value in values if is_time(value))
    zone = next((zone for value in values if (zone := zone_of(value)) is not None), None)
    alike = []
    for value in values:
        if isinstance(value, str):
            value = pd.Timedelta(value) if is_duration(model) else pd.Timestamp(value)
        if must_all_be_times and not (is_time(value) and is_duration(value) == is_duration(model)):
            raise TypeError(
                "it compares a time with something else. Write a date as '2020-01-31', and turn "
                "a duration into a number with .dt.days or .dt.total_seconds()"
            )
        if zone is not None and is_time(value) and not is_duration(value) and not zone_of(value):
            if not isinstance(value, pd.Timestamp):
                raise TypeError(
                    "only some of its times have a zone. Give the others theirs with "
                    ".dt.tz_localize()"
                )
            value = value.tz_localize(zone)
        alike.append(value)
    return alike


def is_in(x: Any, choices: Any) -> Any:
    if isinstance(choices, str) or not hasattr(choices, "__iter__"):
        choices = [choices]
    choices = [choice for choice in choices if not is_absent(choice)]
    is_label = is_text(x)
    if is_time(x):
        dates = [choice if isinstance(choice, str) else pd.Timestamp(choice) for choice in choices]
        choices = alike_times([x, *dates], must_all_be_times=True)[1:]
    elif any(is_text(choice) != is_label for choice in choices):
        raise TextAsNumberError("it compares text with a number")
    elif not is_label and not is_long(x):
        return np.isin(as_floats(x), as_floats(choices))
    return pd.Series(x).isin(choices).to_numpy()


def call_function(name: str, args: list[Any], keywords: dict[str, Any]) -> Any:
    function = functions.FUNCTIONS[name]
    if name in ("isin", "%in%") and len(args) == 2 and not keywords:
        return is_in(*args)
    if isinstance(function, np.ufunc) and (len(args) != function.nin or keywords):
        raise TypeError(f"{name}() takes exactly {function.nin} argument(s)")
    if id(function) not in functions.NOT_ARITHMETIC and args:
        n_numeric = len(args) if isinstance(function, np.ufunc) else 1
        args[:n_numeric] = map(as_floats, args[:n_numeric])
    return function(*args, **keywords)


def call_method(name: str, owner: Any, args: list[Any], keywords: dict[str, Any]) -> Any:
    if isinstance(owner, pd.Series):
        given = [*args, *keywords.values()]
        if name == "isin" and len(given) == 1:
            return is_in(owner.to_numpy() if owner.dtype == object else owner, given[0])
        if name in _COMPARING_METHODS and len(given) == 1:
            return operate(_COMPARING_METHODS[name], [owner, *given])
        if name == "between" and all(map(is_text, [owner, *given[:2]])):
            _refuse_dates_as_text([owner, *given[:2]])
        if name == "astype" and given in ([str], ["str"]) and owner.dtype.kind == "f":
            return as_text(owner)
        if name in ("map", "replace") and is_factor(owner):
            owner = owner.astype(object)
    return getattr(owner, name)(*args, **keywords)
