"""The values of a model's variables in all the rows of one table."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from fleetglm.base.messages import show
from fleetglm.data.column_types import ColumnType, cast, no_order, type_of
from fleetglm.data.columns import Column, Labels, factorize, read_column, take, with_gaps
from fleetglm.data.frames import Frame
from fleetglm.data.values import all_finite, to_numbers
from fleetglm.design.formula import functions
from fleetglm.design.formula.binding import blaming
from fleetglm.design.formula.evaluation import MISSING, Evaluation, Gaps, Value, is_strict, united
from fleetglm.design.formula.nodes import Node, variables_of
from fleetglm.design.formula.operands import TextAsNumberError, as_floats, operand
from fleetglm.design.formula.transforms import BASES
from fleetglm.design.formula.uses import Uses
from fleetglm.errors import DataError

_NO_USES = Uses()


class Computed(NamedTuple):
    """`column` has an entry for every row, which in a gap means nothing. A basis is a matrix."""

    column: Column
    gaps: Gaps | None = None
    is_finite: bool = True  # outside the gaps

    @classmethod
    def of(cls, column: Column) -> Computed:
        if isinstance(column, Labels):
            is_complete = np.minimum.reduce(column.codes, initial=0) >= 0
            return cls(column, None if is_complete else _missing(column.codes < 0))
        if all_finite(column):
            return cls(column)
        absent = np.isnan(column)
        return cls(column, _missing(absent) if absent.any() else None, not np.isinf(column).any())

    def marked(self) -> Column:
        """With NaN, or the code -1, in the gaps."""
        return self.column if self.gaps is None else with_gaps(self.column, self.gaps > 0)


def _missing(absent: NDArray[np.bool_]) -> Gaps:
    return absent.view(np.int8) * np.int8(MISSING)


class Values:
    """Columns are cast to their `types`, and each expression is computed once.

    `complete` promises that the columns which are variables hold no missing or infinite value.
    """

    def __init__(
        self,
        frame: Frame,
        types: Mapping[str, ColumnType] = {},
        uses: Uses = _NO_USES,
        unseen: str = "raise",
        complete: bool = False,
    ) -> None:
        self.frame = frame
        self._types, self._uses, self._unseen, self._complete = types, uses, unseen, complete
        self._columns: dict[str, Computed] = {}
        self._inputs: dict[tuple[str, bool], Value] = {}
        self._results: dict[int, tuple[Node, Computed]] = {}
        self._unplaced: dict[str, Gaps] = {}  # new levels of columns whose order is used
        self._labels: dict[int | str, Labels] = {}

    def of(self, label: str, node: Node) -> Computed:
        if node.kind == "column":
            return self.column(node.name)
        if id(node) not in self._results:
            result = self._computed(label, node, Evaluation(self.frame.n_rows, self._input))
            if self._unplaced:
                unplaced = map(self._unplaced.get, node.columns())
                result = result._replace(gaps=united([result.gaps, *unplaced]))
            self._results[id(node)] = node, result
        return self._results[id(node)][1]

    def labels(self, label: str, node: Node) -> Labels:
        key = node.name if node.kind == "column" else id(node)
        if key not in self._labels:
            column, gaps, _ = self.of(label, node)
            labels = factorize(column)
            if gaps is not None and not isinstance(column, Labels) and node.kind != "column":
                labels = labels._replace(codes=np.where(gaps, -1, labels.codes))
            self._labels[key] = labels
        return self._labels[key]

    def column(self, name: str) -> Computed:
        if name not in self._columns:
            column, wanted = self.frame.column(name), self._types.get(name)
            if wanted is not None and wanted.kind == "date":
                column = cast(column, wanted, name, self.frame.row)
            is_vouched = self._complete and name not in self._uses.computed
            self._columns[name] = Computed(column) if is_vouched else Computed.of(column)
        return self._columns[name]

    def only_lacks_inputs(self, computed: Computed) -> bool:
        """Whether its only fault is the missing values of one column."""
        return computed.is_finite and any(computed.gaps is x.gaps for x in self._columns.values())

    def type_of(self, name: str) -> ColumnType | None:
        """None if every value is missing."""
        if name in self._types:
            return self._types[name]
        column, gaps, _ = self.column(name)
        if not self.frame.n_rows or (gaps is not None and gaps.all()):
            return None
        return type_of(column, name in self._uses.computed)

    def sure_gaps(self, label: str, node: Node) -> Gaps | None:
        """The rows that will have no value, whatever the node's transforms learn."""
        if node.kind == "constant":
            return None
        if node.is_learnt() and node.kind != "basis":
            return self.operand(label, node).gaps
        if node.kind == "transform":
            parts = variables_of(node) if node.name in BASES else ()
        else:
            parts = node.args if is_strict(node) else ()
        opened = (x.args[0] if x.kind == "attribute" else x for x in parts)
        return united([self.sure_gaps(label, part) for part in opened])

    def operand(self, label: str, node: Node, categories: bool = False) -> Value:
        """A part of the variable `label`, as the step above it would be given it."""
        return self._evaluated(label, node, Evaluation(self.frame.n_rows, self._input), categories)

    def inputs_at(self, node: Node, row: int) -> str:
        def shown(column: Column) -> str:
            if isinstance(column, Labels):
                return show(column.levels[code]) if (code := column.codes[row]) >= 0 else "missing"
            return show(column[row])

        return ", ".join(f"{x} is {shown(self.column(x).column)}" for x in node.columns())

    def is_row_wise(self, label: str, node: Node) -> bool:
        """Whether a few rows, taken on their own, get the values that they get among all."""
        if node.surely_row_wise():
            return True
        steps = [step.name for step in node.walk() if step.kind == "method"]
        if functions.MIX_ROWS.intersection(steps):
            return False
        whole = self.of(label, node)
        present = np.ones(self.frame.n_rows, bool) if whole.gaps is None else whole.gaps == 0
        rows = np.flatnonzero(present)
        trials = [rows[:2], rows[:-4:-1], rows[:: max(2, len(rows) // 100)]]
        if (gaps := united([self.column(name).gaps for name in node.columns()])) is not None:
            trials.append(np.flatnonzero(present & (gaps > 0))[:3])  # which the code has filled
        for few in filter(len, trials):
            try:
                alone = self._computed(label, node, Evaluation(len(few), partial(self._at, few)))
            except ValueError:
                return False
            if alone.gaps is not None or not _agree(alone.column, whole.column, few):
                return False
        return True

    def _input(self, name: str, categories: bool) -> Value:
        if (name, categories) not in self._inputs:
            self._inputs[name, categories] = self._at(None, name, categories)
        return self._inputs[name, categories]

    def _at(self, rows: NDArray[np.intp] | None, name: str, categories: bool) -> Value:
        column, gaps = self._typed(name)
        if rows is not None:
            column, gaps = take(column, rows), None if gaps is None else gaps[rows]
        if gaps is None or not gaps.any():
            return Value(operand(column, categories))
        return Value(operand(take(column, gaps == 0), categories), gaps)

    def _typed(self, name: str) -> tuple[Column, Gaps | None]:
        (column, gaps, _), wanted, uses = self.column(name), self._types.get(name), self._uses
        if wanted is None or (name in uses.labels and wanted.kind != "levels"):
            return column, gaps
        column = cast(column, wanted, name, self.frame.row)
        if needs_order(name, wanted, uses) and isinstance(column, Labels):
            is_new = column.codes >= len(wanted.levels)
            if is_new.any():
                if self._unseen != "nan":
                    raise no_order(column, wanted.levels, name, self.frame.row)
                self._unplaced[name] = _missing(is_new)
        return column, gaps

    def _evaluated(
        self, label: str, node: Node, evaluation: Evaluation, categories: bool = False
    ) -> Value:
        if not evaluation.n_rows:  # which few functions expect
            return Value(np.zeros(0))
        with blaming(label), np.errstate(all="ignore"):
            try:
                return evaluation.of(node, categories)
            except TextAsNumberError as error:
                self._blame_text(label, node, error)
                raise

    def _computed(self, label: str, node: Node, evaluation: Evaluation) -> Computed:
        data, gaps = self._evaluated(label, node, evaluation)
        n_present = evaluation.n_rows - (0 if gaps is None else np.count_nonzero(gaps))
        with blaming(label):
            if np.ndim(data) not in (1, 2) or len(data) != n_present:
                raise ValueError("it does not give one value for each row")
            is_matrix = np.ndim(data) == 2 and (np.shape(data)[1] != 1 or node.kind == "basis")
            column = as_floats(data) if is_matrix else read_column(data, label)
        is_finite = isinstance(column, Labels) or all_finite(column)
        return Computed(column if gaps is None else _spread(column, gaps == 0), gaps, is_finite)

    def _blame_text(self, label: str, node: Node, error: TextAsNumberError) -> None:
        for name in node.columns():
            try:
                to_numbers(self.column(name).column, name, self.frame.row)
            except DataError as cause:
                raise DataError(f"Cannot compute {label}: {error}. {cause}") from None


def needs_order(name: str, known: ColumnType, uses: Uses) -> bool:
    is_compared = name in uses.ordered and known.holds_text
    return known.kind == "levels" and (is_compared or name in uses.positions)


def _spread(column: Column, present: NDArray[np.bool_]) -> Column:
    if isinstance(column, Labels):
        codes = np.full(len(present), -1, np.int32)
        codes[present] = column.codes
        return column._replace(codes=codes)
    values = np.zeros((len(present), *column.shape[1:]), column.dtype)
    values[present] = column
    return values


def _agree(alone: Column, whole: Column, rows: NDArray[Any]) -> bool:
    if isinstance(alone, Labels) and isinstance(whole, Labels):
        pairs = zip(alone.codes, whole.codes[rows], strict=True)
        return all(a >= 0 and alone.levels[a] == whole.levels[b] for a, b in pairs)
    if isinstance(alone, Labels) or isinstance(whole, Labels):
        return _agree(factorize(alone), factorize(whole), rows)
    if alone.shape != whole[rows].shape:
        return False
    expected = whole[rows].astype(float)
    size = np.abs(expected[np.isfinite(expected)]).max(initial=0)
    return bool(np.allclose(alone, expected, 0, size * (1e-5 if whole.dtype == "f4" else 1e-10)))
