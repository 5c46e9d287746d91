"""Finding a value among levels as `data.levels.positions` does, and the calls that make factors."""

from __future__ import annotations

import unicodedata
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

import numpy as np
import pandas as pd

from fleetglm.data import times
from fleetglm.data.columns import Level, plain_level
from fleetglm.data.levels import value_of
from fleetglm.design.formula import r_functions
from fleetglm.design.formula.operands import is_long
from fleetglm.storage.sql import limits
from fleetglm.storage.sql.graph import (
    Expr,
    Operand,
    any_of,
    case,
    has_fixed_results,
    look_up,
    make,
    total,
)
from fleetglm.storage.sql.limits import UnwritableError
from fleetglm.storage.sql.values import Value, labels_of, microseconds, number


def by_level(x: Value, table: Mapping[Level, Operand], new: Operand = None) -> Expr:
    """NULL where `x` is, and `new` for a level that the table lacks."""
    key, keys = _keys(x, list(table))
    found = look_up(key, {spelt: table[level] for spelt, level in keys.items()}, new)
    return found if new is None else case((~x.expr.is_null(), found))


def place_among(x: Value, levels: Sequence[Level], first: int = 0, new: Operand = None) -> Expr:
    return by_level(x, {level: k for k, level in enumerate(levels, first)}, new)


def _keys(x: Value, levels: list[Level]) -> tuple[Expr, dict[Any, Level]]:
    """What to look up, and the level that each of its values means."""
    if x.kind == "time":
        moments = times.parsed(levels, times.zone_name(x.zone))
        return x.expr, dict(zip(map(microseconds, moments), levels, strict=True))
    if x.kind in ("text", "cell"):
        return _text_keys(x, levels)
    pairs = [(y, level) for level in levels if not isinstance(y := value_of(level), str)]
    if any(is_long(value) for value, _ in pairs):
        if (stored := x.as_stored()) is None:
            raise UnwritableError("computed levels that a double would round")
        return stored, {int(y) if isinstance(y, bool) else y: level for y, level in pairs}
    keys = {float(value): level for value, level in pairs}
    if x.as_stored() is not None:  # in which a float32's 0.1 is the level 0.1
        with np.errstate(over="ignore"):
            narrow = {np.float32(value): level for value, level in keys.items()}
        alike = {float(y): level for y, level in narrow.items() if float(str(y)) == level}
        keys |= {value: level for value, level in alike.items() if value not in keys}
    return x.number, keys


def _text_keys(x: Value, levels: list[Level]) -> tuple[Expr, dict[Any, Level]]:
    exact = {str(level): level for level in levels}
    if x.kind == "cell" or has_fixed_results(x.expr):
        return x.expr, exact
    alike: dict[str, list[Level]] = {}
    for text, level in exact.items():
        for spelt in {unicodedata.normalize(form, text.strip()) for form in ("NFC", "NFD")}:
            alike.setdefault(spelt, []).append(level)
    others = {y: own[0] for y, own in sorted(alike.items()) if len(own) == 1 and y not in exact}
    padded = {text: text for text in exact if text != text.strip(" ")}
    return look_up(x.expr, padded, make("trim", x.expr)), exact | others


def declared(x: Value, levels: tuple[Level, ...]) -> Value:
    """A column with the levels of training, spelt as they were. New ones stay as they are."""
    if x.kind != "text":
        return x._replace(levels=levels)
    known = by_level(x, {level: str(level) for level in levels})
    return Value("text", make("COALESCE", known, x.expr), levels)


def _labelled(codes: Expr, names: Sequence[Level]) -> Value:
    kind, labels = labels_of(names)
    found = look_up(codes, {float(k): labels[name] for k, name in enumerate(names)})
    return Value(kind, found, tuple(labels))


def _listed(given: Any) -> list[Level]:
    return [plain_level(x) for x in ([given] if isinstance(given, str) else given)]


def _band(x: Expr, edges: Sequence[float], right: bool, include_lowest: bool) -> Expr:
    limits.check(len(edges), limits.NUMBERS, "breaks")
    last = len(edges) - 1
    tests = [
        x <= edge if right != (include_lowest and k == (0 if right else last)) else x < edge
        for k, edge in enumerate(edges)
    ]
    return case(*zip(tests, [None, *range(last)], strict=True))


def bands(x: Value, *options: Value) -> Value:
    breaks, labels, include_lowest, right, *digits = (option.option for option in options)
    edges = np.sort(np.asarray(breaks, float), axis=None)
    codes = _band(x.number, edges.tolist(), bool(right), bool(include_lowest))
    if labels is False:
        return number(codes + 1)
    if labels is None:
        labels = r_functions.bands(
            edges, edges, None, include_lowest, right, *digits
        ).cat.categories
    return _labelled(codes, _listed(labels))


def pandas_cut(x: Value, bins: Value, *rest: Value, **named: Value) -> Value:
    names = "right", "labels", "retbins", "precision", "include_lowest"
    options = {k: y.option for k, y in (dict(zip(names, rest, strict=False)) | named).items()}
    if np.ndim(bins.option) != 1 or isinstance(bins.option, pd.IntervalIndex):
        raise UnwritableError("pd.cut() without a list of breaks")
    edges, right = np.unique(np.asarray(bins.option, float)), bool(options.get("right", True))
    codes = _band(x.number, edges.tolist(), right, right and bool(options.get("include_lowest")))
    if options.get("labels") is False:
        return number(codes)
    inside = edges[1:] if right else edges[:-1]
    made: Any = pd.cut(inside, bins.option, **options)
    return _labelled(codes, _listed(made))._replace(levels=tuple(_listed(made.categories)))


def factor(x: Value, levels: Value, labels: Value | None = None) -> Value:
    listed = _listed(levels.option)
    names = listed if labels is None or labels.option is None else _listed(labels.option)
    return _labelled(place_among(x, listed), names)


def interaction(*columns: Value, cells: Value, sep: Value | None = None) -> Value:
    seen = [tuple(cell) for cell in cells.option]
    if len(columns) == 1 and columns[0].kind in ("text", "number", "truth"):
        return declared(columns[0], tuple(level for (level,) in seen))
    codes, keys, stride = [], [0.0] * len(seen), 1
    for k, x in enumerate(columns):
        places = {level: j for j, level in enumerate(dict.fromkeys(cell[k] for cell in seen))}
        codes.append(by_level(x, {level: j * stride for level, j in places.items()}))
        keys = [key + places[cell[k]] * stride for key, cell in zip(keys, seen, strict=True)]
        stride *= len(places)
    limits.check(stride, 2**53, "combinations of levels")
    names = [(sep.option if sep else ".").join(map(str, cell)) for cell in seen]
    found = look_up(total(codes), dict(zip(keys, names, strict=True)), _new_name(names))
    is_missing = any_of(x.expr.is_null() for x in columns)
    return Value("cell", case((is_missing, None), otherwise=found), tuple(names))


def _new_name(names: Sequence[Level]) -> str:
    name = "(new)"
    while name in names:
        name += "+"
    return name


def relevel(x: Value, ref: Value) -> Value:
    levels = order_of(x)
    with suppress(ValueError):
        return x._replace(
            levels=tuple(levels[k] for k in r_functions.first_in_order(levels, ref.option))
        )
    raise UnwritableError("relevel() to a level that training did not see")


def with_missing_level(x: Value, is_missing: Expr) -> Value:
    names = [str(level) for level in order_of(x)]
    if x.kind not in ("text", "cell"):
        x = Value("cell", by_level(x, dict(zip(order_of(x), names, strict=True)), _new_name(names)))
    return Value(x.kind, case((is_missing, "NA"), otherwise=x.expr), (*names, "NA"))


def order_of(x: Value) -> tuple[Level, ...]:
    if x.levels is None:
        raise UnwritableError("the order of levels that were not declared")
    return x.levels
