"""The type that each input column had in training, and other data made to have it."""

from __future__ import annotations

from typing import Any, Literal, NamedTuple

import numpy as np
import pandas as pd

from fleetglm.base.messages import show, show_some
from fleetglm.data import times
from fleetglm.data.columns import Column, Labels, Level, factorize, read_column, recode
from fleetglm.data.levels import mixed_types, positions, united_levels, value_of
from fleetglm.data.values import RowNamer
from fleetglm.errors import DataError

KINDS = ("number", "boolean", "text", "levels", "date")


class ColumnType(NamedTuple):
    """`levels` are the declared ones, which are kept only if an expression reads the column."""

    kind: Literal["number", "boolean", "text", "levels", "date"]
    levels: tuple[Level, ...] = ()
    zone: str | None = None

    @property
    def holds_text(self) -> bool:
        return self.kind == "text" or any(isinstance(level, str) for level in self.levels)

    def merge(self, later: ColumnType, name: str) -> ColumnType:
        if self.holds_text != later.holds_text or (self.kind == "date") != (later.kind == "date"):
            raise mixed_types(name)
        if self.kind != later.kind:
            return TEXT if self.holds_text else NUMBER
        return self._replace(levels=united_levels(self.levels, later.levels, declared=True))


NUMBER, BOOLEAN, TEXT = ColumnType("number"), ColumnType("boolean"), ColumnType("text")


def type_of(column: Column, with_levels: bool) -> ColumnType:
    if not isinstance(column, Labels):
        return BOOLEAN if column.dtype == bool else NUMBER
    if column.kind == "date" or column.zone:
        return ColumnType("date", zone=column.zone)
    if column.kind == "declared" and with_levels:
        return ColumnType("levels", column.levels)
    if column.kind == "number":
        return NUMBER
    if column.kind == "text" or str in map(type, column.levels):
        return TEXT
    return BOOLEAN if set(map(type, column.levels)) == {bool} else NUMBER


def cast(column: Column, wanted: ColumnType, name: str, where: RowNamer) -> Column:
    """Each row goes by its own value alone. New levels come after the declared ones."""
    found = type_of(column, with_levels=False)
    if found == wanted and getattr(column, "kind", "") not in ("declared", "category"):
        return column
    if wanted == NUMBER and not isinstance(column, Labels):
        return column.view(np.int8) if column.dtype == bool else column
    labels = _without_unused(factorize(column))
    if not labels.levels:
        return labels
    problem = _Problem(labels, wanted, name, where)
    if wanted.kind == "levels":
        return _as_levels(labels, wanted.levels, name)
    if wanted.kind == "date":
        return _as_times(labels, found, wanted.zone, problem)
    if wanted.kind == "boolean":
        values = [value_of(level) for level in labels.levels]
        problem.refuse([value not in (0, 1) for value in values], "Give True and False.")
        return Labels(recode(labels.codes, np.array(values, np.intp)), (False, True), "bool")
    if wanted.kind == "text":
        advice = "Give it as text, as a number may have lost zeros: read it with dtype=str."
        problem.refuse([found != TEXT] * len(labels.levels), advice)
        return labels._replace(kind="text")
    is_text = [found != NUMBER and isinstance(level, str) for level in labels.levels]
    problem.refuse(is_text, "Convert it to numbers, and mark what is not a number as missing.")
    numbers = tuple(int(x) if isinstance(x, bool) else x for x in labels.levels)
    return Labels(labels.codes, numbers, "number")


def _without_unused(labels: Labels) -> Labels:
    used = np.zeros(len(labels.levels) + 1, bool)
    used[labels.codes] = True
    if used[:-1].all():
        return labels
    levels = tuple(labels.levels[code] for code in np.flatnonzero(used[:-1]))
    return labels._replace(codes=recode(labels.codes, np.cumsum(used[:-1]) - 1), levels=levels)


class _Problem(NamedTuple):
    labels: Labels
    wanted: ColumnType
    name: str
    where: RowNamer

    def refuse(self, by_level: Any, advice: str) -> None:
        if np.any(by_level):
            row = int(np.append(by_level, False)[self.labels.codes].argmax())
            held = {"number": "numbers", "boolean": "truth values", "date": "dates or times"}
            zone = f" in the zone {self.wanted.zone}" if self.wanted.zone else ""
            raise DataError(
                f"{show(self.name)} held {held.get(self.wanted.kind, 'text')}{zone} in training, "
                f"but has {show(self.labels.levels[self.labels.codes[row]])} in "
                f"{self.where(row)}. {advice}"
            )


def _as_levels(labels: Labels, declared: tuple[Level, ...], name: str) -> Labels:
    known = {level: code for code, level in enumerate(declared)}
    codes = np.array(positions(labels.levels, known, name), np.intp)
    new = np.flatnonzero(codes < 0)
    codes[new] = len(declared) + np.arange(len(new))
    levels = declared + tuple(labels.levels[code] for code in new)
    return Labels(recode(labels.codes, codes), levels, "declared")


def no_order(column: Labels, declared: tuple[Level, ...], name: str, where: RowNamer) -> DataError:
    row = int((column.codes >= len(declared)).argmax())
    return DataError(
        f"{show(name)} has {show(column.levels[column.codes[row]])} in {where(row)}, which has no "
        f"place in the order that the model uses: {show_some(declared)}. Correct it or, to "
        'predict NaN there, pass unseen="nan".'
    )


def _as_times(labels: Labels, found: ColumnType, zone: str | None, problem: _Problem) -> Labels:
    texts = list(map(str, labels.levels))
    if found.zone:
        moments, is_zoned = times.parsed(texts, found.zone), np.ones(len(texts), bool)
    else:
        moments = pd.to_datetime(texts, format="ISO8601", utc=True, errors="coerce")
        is_date = [found.kind != "number" and text[4:5] == "-" for text in texts]
        advice = "Convert it with pandas.to_datetime, or write each as 2020-01-31."
        problem.refuse(moments.isna() | ~np.array(is_date), advice)
        is_zoned = np.array(list(map(times.has_offset, texts)))
    if zone is None:
        problem.refuse(is_zoned, "They had no time zone: remove it with .dt.tz_localize(None).")
    else:
        problem.refuse(~is_zoned, "It has no time zone: give it one with .dt.tz_localize().")
    converted = read_column(pd.Series(moments.tz_convert(zone)), problem.name)
    assert isinstance(converted, Labels)
    return converted._replace(codes=recode(labels.codes, converted.codes))
