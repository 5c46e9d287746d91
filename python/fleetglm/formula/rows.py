"""The rows of one table that a model keeps, and the values of its variables on them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cached_property, partial
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from fleetglm._checks import side_label
from fleetglm.data.columns import Column, Labels, factorize, read_column
from fleetglm.data.frames import Frame
from fleetglm.data.messages import show
from fleetglm.data.values import all_finite, to_numbers
from fleetglm.errors import DataError, FormulaError
from fleetglm.formula.binding import blaming
from fleetglm.formula.nodes import Node, TextAsNumberError, as_floats, evaluate
from fleetglm.formula.summaries import Floats

Mask = NDArray[np.bool_]


def both(first: Mask | None, second: Mask | None) -> Mask | None:
    """The rows in two selections, where None is every row."""
    return second if first is None else first if second is None else first & second


def selected(values: NDArray[Any], rows: Any) -> NDArray[Any]:
    return values if rows is None else values[rows]


class Rows:
    """`keep` marks the rows that lack no value, and `counted` those of them with some weight."""

    def __init__(
        self,
        frame: Frame,
        columns: Iterable[str],
        side: Mapping[str, Any],
        missing: str = "drop",
        complete: bool = False,
    ) -> None:
        self.frame = frame
        self.keep: Mask | None = None
        self.gaps: dict[str, Mask] = {}
        self._values: dict[tuple[str, str], Column] = {}
        self._labels: dict[tuple[str, str], Labels] = {}
        self._inputs: dict[str, Any] = {}
        read = [(name, frame.column(name)) for name in columns]
        self.side: dict[str, NDArray[Any]] = {}
        self._side_columns = {role: x for role, x in side.items() if isinstance(x, str)}
        for role, given in side.items():
            if given is not None:
                name = given if isinstance(given, str) else role
                self.side[role] = to_numbers(self._beside(given, role), name, frame.row)
                read.append((name, self.side[role]))
        self.n_rows = frame.n_rows
        suspects = [(name, column) for name, column in read if not (complete or _is_clean(column))]
        for name, column in suspects:
            gaps = column.codes < 0 if isinstance(column, Labels) else np.isnan(column)
            if gaps.any():
                if missing == "raise":
                    raise DataError(
                        f"{show(name)} is missing in {frame.row(int(gaps.argmax()))}. Fill it in, "
                        'or leave out such rows with missing="drop".'
                    )
                self.gaps[name] = gaps
                self.keep = both(self.keep, ~gaps)
        for name, column in suspects:
            self._refuse_infinity(name, column)
        self.n_kept = self.n_rows if self.keep is None else int(np.count_nonzero(self.keep))

    def _beside(self, given: Any, role: str) -> Column:
        if isinstance(given, str):
            return self.frame.column(given)
        if isinstance(given, int | float | np.number):
            return np.broadcast_to(float(given), self.frame.n_rows)
        return self.frame.beside(given, role)

    def _refuse_infinity(self, name: str, column: Column) -> None:
        if isinstance(column, Labels):
            return
        infinite = both(np.isinf(column), self.keep)
        if infinite is not None and infinite.any():
            row = int(infinite.argmax())
            raise DataError(
                f"{show(name)} is {column[row]} in {self.frame.row(row)}. Infinite values cannot "
                "be used: correct it, or set it to NaN to leave the row out."
            )

    @cached_property
    def counted(self) -> Mask | None:
        counted = self.keep
        for role in ("weights", "freq_weights"):
            weights = self.side.get(role)
            if weights is not None and not weights.min(initial=1) > 0:
                negative = both(weights < 0, self.keep)
                if negative is not None and negative.any():
                    row = int(negative.argmax())
                    raise DataError(
                        f"{side_label(role, self._side_columns)} is {weights[row]} in "
                        f"{self.frame.row(row)}, but a weight cannot be negative. Correct it, or "
                        "set it to 0 to leave the row out."
                    )
                counted = both(counted, weights != 0)
        return counted

    @property
    def frequencies(self) -> Floats | None:
        """Of the counted rows."""
        given = self.side.get("freq_weights")
        return None if given is None else selected(given, self.counted).astype(float)

    def exposures(self) -> Floats | None:
        """Of the counted rows: the exposure, or else the weights, times the frequencies."""
        given, frequencies = self.side.get("exposure", self.side.get("weights")), self.frequencies
        if given is None:
            return frequencies
        exposures: Floats = selected(given, self.counted).astype(float)
        return exposures if frequencies is None else exposures * frequencies

    def row_among(self, rows: Mask | None, position: int) -> str:
        return self.frame.row(position if rows is None else int(np.flatnonzero(rows)[position]))

    def value(self, label: str, node: Node) -> Column:
        """One entry per row of the table, kept or not. A basis has several columns."""
        if node.kind == "column":
            return self.frame.column(node.name)
        key = (label, node.kind)
        if key not in self._values:
            self._values[key] = self._spread(self._computed(label, node))
        return self._values[key]

    def labels(self, label: str, node: Node) -> Labels:
        key = (label, node.kind)
        if key not in self._labels:
            column = self.value(label, node)
            if not isinstance(column, Labels) and column.ndim > 1:
                raise FormulaError(f"{label} has several columns, but a factor needs one.")
            self._labels[key] = factorize(column)
        return self._labels[key]

    def numbers(self, label: str, node: Node) -> NDArray[Any]:
        column = self.value(label, node)
        if isinstance(column, Labels) and self.keep is not None:
            column = column._replace(codes=np.where(self.keep, column.codes, -1))
        return to_numbers(column, label, self.frame.row)

    def counted_numbers(self, label: str, node: Node) -> Floats:
        """The values that a transform inside the variable `label` learns from."""
        column = self._spread(self._computed(label, node))
        values = to_numbers(column, ", ".join(node.columns()), self.frame.row)
        with blaming(label):
            if values.ndim > 1:
                raise ValueError("a transform takes single columns")
            return as_floats(selected(values, self.counted))

    def is_row_wise(self, label: str, node: Node) -> bool:
        """Whether a few rows, taken on their own, get the values that they get among all."""
        if node.surely_row_wise():
            return True
        whole = self.value(label, node)
        kept = np.arange(self.n_rows) if self.keep is None else np.flatnonzero(self.keep)
        for few in (kept[:2], kept[:-4:-1], kept[:: max(2, len(kept) // 100)]):
            try:
                alone = self._result(label, node, partial(self._input_at, few), len(few))
            except ValueError:
                return False
            if not _agree(alone, whole, few):
                return False
        return True

    def _input(self, name: str) -> Any:
        if name not in self._inputs:
            self._inputs[name] = self._input_at(self.keep, name)
        return self._inputs[name]

    def _input_at(self, rows: Any, name: str) -> Any:
        column = self.frame.column(name)
        if isinstance(column, Labels):
            return decoded(column._replace(codes=selected(column.codes, rows)))
        values = selected(column, rows)
        values = (values if values.dtype == bool else values.astype(float, copy=False)).view()
        values.flags.writeable = False
        return values

    def _result(self, label: str, node: Node, inputs: Any, n_rows: int) -> Column:
        with blaming(label), np.errstate(all="ignore"):
            try:
                result = evaluate(node, inputs)
            except TextAsNumberError as error:
                self._blame_text(label, node, error)
                raise
            if np.ndim(result) not in (1, 2) or len(result) != n_rows:
                raise ValueError("it does not give one value for each row")
            labelled = isinstance(result, pd.Series | pd.DataFrame)
            if labelled and not result.index.equals(pd.RangeIndex(n_rows)):
                raise ValueError("it gives its rows in another order")
            if np.ndim(result) == 2 and (np.shape(result)[1] != 1 or node.kind == "basis"):
                return as_floats(result)
            return read_column(result, label)

    def _blame_text(self, label: str, node: Node, error: TextAsNumberError) -> None:
        for name in node.columns():
            try:
                self.numbers(name, Node("column", name))
            except DataError as cause:
                raise DataError(f"Cannot compute {label}: {error}. {cause}") from None

    def _computed(self, label: str, node: Node) -> Column:
        column = self._result(label, node, self._input, self.n_kept)
        if _is_clean(column):
            return column
        bad = column.codes < 0 if isinstance(column, Labels) else ~np.isfinite(column)
        position = int(bad.reshape(len(bad), -1).any(axis=1).argmax())
        value = "missing" if isinstance(column, Labels) else np.extract(bad, column)[0]
        inputs = ", ".join(
            f"{name} is {show(np.asarray(self._input(name))[position])}" for name in node.columns()
        )
        raise DataError(
            f"{label} is {value} in {self.row_among(self.keep, position)}, where {inputs}. "
            "Change the expression so that it has a finite value there, or leave the row out."
        )

    def _spread(self, column: Column) -> Column:
        if self.keep is None:
            return column
        if isinstance(column, Labels):
            codes = np.full(self.n_rows, -1, np.int32)
            codes[self.keep] = column.codes
            return column._replace(codes=codes)
        values = np.zeros((self.n_rows, *column.shape[1:]), column.dtype)
        values[self.keep] = column
        return values


def _is_clean(column: Column) -> bool:
    if isinstance(column, Labels):
        return bool(np.minimum.reduce(column.codes, initial=0) >= 0)
    return all_finite(column)


def decoded(column: Labels) -> Any:
    codes, kind = column.codes, column.kind
    levels: list[Any] = list(column.levels)
    if kind == "date":
        return pd.Series(pd.to_datetime(levels, format="ISO8601").take(codes))
    if all(isinstance(level, bool) for level in levels):
        return np.array(levels, bool)[codes]
    if not any(isinstance(level, str) for level in levels):
        return np.array(levels, float)[codes]
    if kind == "declared":
        return pd.Series(pd.Categorical.from_codes(codes, pd.Index(levels), ordered=True))
    return pd.Series(pd.Index(levels).take(codes))


def _agree(alone: Column, whole: Column, rows: NDArray[Any]) -> bool:
    if isinstance(alone, Labels) and isinstance(whole, Labels):
        pairs = zip(alone.codes, whole.codes[rows], strict=True)
        return all(a >= 0 and alone.levels[a] == whole.levels[b] for a, b in pairs)
    if isinstance(alone, Labels) or isinstance(whole, Labels) or alone.shape != whole[rows].shape:
        return False
    expected = whole[rows].astype(float)
    rounding = 1e-5 if whole.dtype == np.float32 else 1e-10
    return bool(np.allclose(alone, expected, 0, rounding * np.abs(expected).max(initial=0)))
