"""The numbers behind the charts of a comparison."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from fleetglm.base.arguments import positive_count
from fleetglm.base.arrays import Floats, Positions
from fleetglm.base.messages import nearest, show, show_some
from fleetglm.data.columns import Kind, Labels, Level, plain_level
from fleetglm.data.levels import in_order, united_levels
from fleetglm.errors import DataError
from fleetglm.inference.ranking import equal_groups
from fleetglm.inference.validation.checks import Audit
from fleetglm.inference.validation.inputs import Given
from fleetglm.inference.validation.reader import Totals
from fleetglm.inference.validation.scores import Compared, lorenz_curve, repeated


class Breakdown(NamedTuple):
    """`sums` has a column for each level: its exposure, its actual, and then each name's expected.

    A band is an interval, and the level of a missing value is NaN. `is_ordered` says whether the
    order of the levels means something.
    """

    title: str
    levels: list[Any]
    names: Sequence[str]
    sums: Floats
    is_ordered: bool

    def frame(self) -> pd.DataFrame:
        count, (exposure, actual), expected = len(self.names), self.sums[:2], self.sums[2:].ravel()
        levels = pd.Index(self.levels, dtype=object)
        # By codes, which are in order though the levels are not, so that pandas can slice it.
        codes = np.indices((count, len(levels))).reshape(2, -1)
        titles = ["name", "level" if self.title == "name" else self.title]
        index = pd.MultiIndex([list(self.names), levels], codes.tolist(), names=titles)
        columns = {"exposure": np.tile(exposure, count), "actual": np.tile(actual, count)}
        frame = pd.DataFrame(columns | {"expected": expected}, index)
        return frame.assign(actual_over_expected=frame["actual"] / frame["expected"])


def lorenz(result: Compared, points: int) -> pd.DataFrame:
    shares = np.linspace(0, 1, positive_count("points", points) + 1)
    curves = {x: np.interp(shares, *lorenz_curve(result.rows, x)) for x in result.reader.names}
    return pd.DataFrame(curves, pd.Index(shares.round(12), name="exposure"))


def double_lift(result: Compared, a: str | None, b: str | None, n_groups: int) -> Breakdown:
    rows, pair = result.rows, _pair(result.reader.names, a, b)
    above, below = (rows.expected[name] for name in pair)
    for name in (name for name in pair if rows.expected[name].min() < 0):
        raise DataError(
            f"A double lift sorts by a ratio, and {show(name)} has negative values. Use .by() "
            "with the difference of the two."
        )
    with np.errstate(divide="ignore", invalid="ignore"):
        ratios = np.where(above == below, 1, above / np.abs(below))
    columns = _columns(rows, pair)
    groups = equal_groups(ratios, columns[0], positive_count("groups", n_groups))
    sums = _sums(groups, columns)
    return Breakdown(f"{pair[0]} / {pair[1]}", _bands(ratios, groups), pair, sums, True)


def by(result: Compared, column: Any, n_groups: int | None) -> Breakdown:
    """It scores the rows again, so a source need not give them in the same order."""
    n_groups = None if n_groups is None else positive_count("groups", n_groups)
    if isinstance(column, list | tuple) and len(column) < len(result.rows.actual):
        raise ValueError('by() takes one column. To cross two, write "interaction(a, b)".')
    title = column if isinstance(column, str) else str(getattr(column, "name", None) or "level")
    reader, names = result.reader, result.reader.names
    labels, numbers, missing = _Labelled(), list[tuple[Any, Floats]](), np.zeros(2 + len(names))
    for rows, keys in reader.read(Audit(), Given("by", column, reader.data)):
        assert keys is not None
        if isinstance(keys, Labels):
            codes, count = keys.codes, len(keys.levels)
        else:
            codes, distinct = pd.factorize(keys)
            count = len(distinct)
        sums = _sums(codes.astype(np.intp) + 1, _columns(rows, names), count + 1)
        missing += sums[:, 0]
        if isinstance(keys, Labels):
            labels.add(keys, sums[:, 1:])
        elif count:
            numbers.append((distinct, sums[:, 1:]))
    if numbers and not labels.sums:
        levels, sums = _banded(numbers, n_groups)
    else:
        for values, own in numbers:  # a chunk with no gaps may hold the same column as numbers
            labels.add(Labels(values, tuple(map(plain_level, values)), labels.kind), own)
        levels, sums = labels.ordered(len(missing))
    if missing[0] > 0:
        levels, sums = [*levels, np.nan], np.column_stack([sums, missing])
    _check_unchanged(result, sums)
    is_ordered = bool(numbers) or labels.kind in ("declared", "number", "date")
    return Breakdown(title, levels, names, sums, is_ordered)


class _Labelled:
    """Sums by level, over chunks that each have levels of their own."""

    def __init__(self) -> None:
        self.sums: dict[Level, Floats] = {}
        self.kind: Kind = "text"
        self._alphabet: tuple[Level, ...] = ()

    def add(self, labels: Labels, sums: Floats) -> None:
        self.kind = labels.kind
        self._alphabet = united_levels(self._alphabet, labels.levels, self.kind == "declared")
        for code in np.flatnonzero(sums[0]):
            level = labels.levels[code]
            self.sums[level] = self.sums.get(level, 0) + sums[:, code]

    def ordered(self, height: int) -> tuple[list[Any], Floats]:
        used = [code for code, level in enumerate(self._alphabet) if level in self.sums]
        levels = [self._alphabet[code] for code in in_order(used, self._alphabet, self.kind)]
        return levels, np.reshape([self.sums[level] for level in levels], (-1, height)).T


def _banded(chunks: list[tuple[Any, Floats]], n_groups: int | None) -> tuple[list[Any], Floats]:
    """From each chunk's distinct numbers, and their sums."""
    values, codes = np.unique(np.concatenate([x for x, _ in chunks]), return_inverse=True)
    height = len(chunks[0][1])
    sums: Any = np.array(
        [np.bincount(codes, np.concatenate([x[k] for _, x in chunks])) for k in range(height)]
    )
    if n_groups is None or len(values) <= n_groups:
        return list(map(plain_level, values)), sums
    groups = equal_groups(values.astype(np.float64), sums[0], n_groups)
    return _bands(values, groups), _sums(groups, list(sums))


def _bands(values: Any, groups: Positions) -> list[Any]:
    ends = pd.Series(values, copy=False).groupby(groups).agg(["min", "max"])
    return [pd.Interval(low, high, "both") for low, high in ends.to_numpy().tolist()]


def _columns(rows: Totals, names: Sequence[str]) -> list[Floats]:
    own = rows.exposure, rows.actual, *(rows.expected[name] for name in names)
    return [repeated(rows, values) for values in own]


def _sums(groups: Positions, columns: Sequence[Floats], count: int = 0) -> Floats:
    return np.array([np.bincount(groups, values, count) for values in columns], np.float64)


def _pair(names: Sequence[str], a: str | None, b: str | None) -> Sequence[str]:
    if a is None and b is None and len(names) == 2:
        return names
    if a is None or b is None or a == b:
        raise ValueError(f"A double lift needs two different entries, of {show_some(names)}.")
    for name in (name for name in (a, b) if name not in names):
        hint = nearest(name, names) or f" The entries are {show_some(names)}."
        raise ValueError(f"There is no entry {show(name)}.{hint}")
    return a, b


def _check_unchanged(result: Compared, sums: Floats) -> None:
    for now, before in zip(sums, _columns(result.rows, result.reader.names), strict=True):
        if abs(now.sum() - before.sum()) > 1e-9 * np.abs(before).sum():
            raise DataError("The data has changed since it was compared. Call compare() again.")
