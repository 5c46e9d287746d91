"""What some rows show of a model's variables, in a form that adds up over chunks."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias

import numpy as np
import pandas as pd

from fleetglm.base.arrays import both
from fleetglm.data.column_types import ColumnType
from fleetglm.data.levels import mixed_types
from fleetglm.data.values import all_finite, to_numbers
from fleetglm.design.formula import transforms
from fleetglm.design.formula.binding import blaming
from fleetglm.design.formula.evaluation import united
from fleetglm.design.formula.factors import SeenLevels
from fleetglm.design.formula.groupings import SeenGroups
from fleetglm.design.formula.nodes import Node, learnt, plan_of, variables_of
from fleetglm.design.formula.operands import (
    as_floats,
    as_labels,
    is_duration,
    is_text,
    is_time,
    zone_of,
)
from fleetglm.design.formula.rows import Rows
from fleetglm.design.formula.summaries import Timed
from fleetglm.errors import DataError

# Of one variable: its levels, the shape of a row of its numbers, or a summary for each of its
# transforms that is ready to learn. A summary is None if no row had a value for it.
# Of an absorbed or random term: its groups.
Finding: TypeAlias = SeenLevels | SeenGroups | tuple[int, ...] | list[Any]


@dataclass(frozen=True, eq=False)
class Part:
    """What some rows show, without the rows. Add parts in the order of their chunks.

    `unsettled` names the columns whose declared levels or time zone differ between chunks.
    """

    n_rows: int = 0
    n_dropped: int = 0
    gaps: Counter[str] = field(default_factory=Counter)
    findings: dict[tuple[int, str], Finding] | None = None  # None if no row counts
    across_rows: tuple[str, ...] = ()
    types: Mapping[str, ColumnType] = field(default_factory=dict)
    unsettled: frozenset[str] = frozenset()
    uncovered: Mapping[str, tuple[int, str]] = field(default_factory=dict)
    n_kept: int = 0

    def __add__(self, later: Part) -> Part:
        findings = later.findings if self.findings is None else self.findings
        if self.findings is not None and later.findings is not None:
            findings = {
                key: _merged(found, later.findings[key], key[1])
                for key, found in self.findings.items()
            }
        types, uncovered = {**self.types, **later.types}, {**self.uncovered, **later.uncovered}
        differing = {name for name, own in self.types.items() if own != types[name]}
        types |= {name: self.types[name].merge(types[name], name) for name in differing}
        for label in self.uncovered.keys() & later.uncovered.keys():
            count, example = self.uncovered[label]
            uncovered[label] = count + later.uncovered[label][0], example
        return Part(
            self.n_rows + later.n_rows,
            self.n_dropped + later.n_dropped,
            self.gaps + later.gaps,
            findings,
            tuple(dict.fromkeys(self.across_rows + later.across_rows)),
            types,
            self.unsettled | later.unsettled | differing,
            uncovered,
            self.n_kept + later.n_kept,
        )

    def __radd__(self, start: int) -> Part:
        return self if start == 0 else NotImplemented


def _merged(first: Finding, later: Finding, label: str) -> Finding:
    if isinstance(first, SeenLevels) and isinstance(later, SeenLevels):
        return first.merge(later, label)
    if isinstance(first, SeenGroups) and isinstance(later, SeenGroups):
        return first.merge(later, label)
    if isinstance(first, list) and isinstance(later, list):
        return [a.merge(b) if a and b else a or b for a, b in zip(first, later, strict=True)]
    if first != later:
        raise mixed_types(label)
    return first


def summaries(label: str, node: Node, rows: Rows, exact: bool) -> list[Any]:
    """For each transform that is ready, from the counted rows where its variables have values."""
    return [_summary(label, transform, rows, exact) for transform in node.ready_transforms()]


def after_learning(label: str, node: Node, found: list[Any]) -> Node:
    with blaming(label), np.errstate(all="ignore"):
        if None in found:
            raise ValueError("what it learns from is missing in every row")
        node = learnt(node, iter(found))
        if node.kind == "constant":
            raise ValueError("it is one number, and not a value for each row")
    return node


def _summary(label: str, transform: Node, rows: Rows, exact: bool) -> Any:
    parts, takes_labels = variables_of(transform), transform.name in transforms.OF_LABELS
    given = [rows.values.operand(label, part, takes_labels) for part in parts]
    gaps = united([value.gaps for value in given])
    among = both(rows.counted, None if gaps is None else gaps == 0)
    if among is not None and not among.any():
        return None
    outside = None if among is None else (~among).view(np.int8)
    columns = [value.within(outside) for value in given]
    with blaming(label), np.errstate(all="ignore"):
        if any(np.shape(x) != (rows.n_rows if among is None else among.sum(),) for x in columns):
            raise ValueError("a transform takes single columns, with a value for each row")
        summarise, frequencies = plan_of(transform).summarise, rows.frequencies(among)
        assert summarise is not None
        if takes_labels:
            return summarise(list(map(as_labels, columns)), frequencies, exact)
        if is_time(columns[0]) and transform.name in transforms.OF_TIMES:
            origin, microseconds = _since_origin(columns[0])
            return Timed(summarise(microseconds, frequencies, exact), origin)
        numbers = list(_numbers(label, parts, columns, rows, among))
        return summarise(np.column_stack(numbers) if parts[1:] else numbers[0], frequencies, exact)


def _since_origin(times: Any) -> tuple[Any, Any]:
    epoch = pd.Timestamp(0, unit="s", tz=zone_of(times))
    origin = pd.Timedelta(np.timedelta64(0, "s")) if is_duration(times) else epoch
    return origin, np.asarray(times - origin).astype("m8[us]").astype(np.int64).astype(float)


def _numbers(
    label: str, parts: tuple[Node, ...], columns: list[Any], rows: Rows, among: Any
) -> Iterator[Any]:
    for part, column in zip(parts, columns, strict=True):
        if is_text(column) or is_time(column):
            for name in part.columns():  # whose message has the row
                to_numbers(rows.values.column(name).column, name, rows.frame.row)
        numbers = as_floats(column)
        if not all_finite(numbers):
            position = int(np.isinf(numbers).argmax())
            row = position if among is None else int(np.flatnonzero(among)[position])
            raise DataError(
                f"{label} is given {numbers[position]} in {rows.frame.row(row)}, where "
                f"{rows.values.inputs_at(part, row)}. Infinite values cannot be used: correct it, "
                "or set it to NaN to leave the row out."
            )
        yield numbers
