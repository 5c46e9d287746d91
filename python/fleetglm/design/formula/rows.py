"""The rows of one table that a model keeps: those in which every variable has a value."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from fleetglm.base.arrays import Floats, Mask, both
from fleetglm.base.messages import show
from fleetglm.data.checks import side_label
from fleetglm.data.columns import Column, Labels
from fleetglm.data.levels import value_of
from fleetglm.data.values import to_numbers
from fleetglm.design.formula.binding import Variable
from fleetglm.design.formula.evaluation import UNCOVERED, UNDEFINED, Gaps
from fleetglm.design.formula.nodes import Node
from fleetglm.design.formula.values import Computed, Values
from fleetglm.errors import DataError, FormulaError

_WEIGHTS = ("weights", "freq_weights", "sampling_weights")


def selected(values: NDArray[Any], rows: Any) -> NDArray[Any]:
    return values if rows is None else values[rows]


class Labelled(Protocol):
    @property
    def label(self) -> str: ...
    @property
    def node(self) -> Node: ...


class _Read(NamedTuple):
    label: str
    node: Node | None  # None for values that were given beside the table
    computed: Computed


class Rows:
    """`keep` marks the rows that lack no value, and `counted` those of them with some weight.

    `side` has, by role, a `Variable`, a number or an array. Rows outside its "subset", and rows of
    weight zero that the model could not take, are neither kept nor among the `n_dropped`.
    `gaps` counts the missing values by name, and `uncovered` the rows `outside` a look-up such as
    cut(), with the inputs of the first. Bases are large, so learning does without them.
    """

    def __init__(
        self,
        values: Values,
        variables: Iterable[Labelled],
        side: Mapping[str, Any],
        missing: str = "drop",
        with_bases: bool = True,
    ) -> None:
        self.values, self.frame = values, values.frame
        self.keep: Mask | None = None
        self.side: dict[str, NDArray[Any]] = {}
        self.gaps = Counter[str]()
        self.uncovered: dict[str, tuple[int, str]] = {}
        self.outside: Mask | None = None
        self.exposure: Variable | None = None  # if it is written as an offset
        self.grouped: dict[tuple[str, ...], NDArray[Any]] = {}  # by keys, the kept rows' groups
        self.n_dropped = 0
        self._sources = {role: x.label for role, x in side.items() if isinstance(x, Variable)}
        read = [_Read(x.label, x.node, self._so_far(x, with_bases)) for x in variables]
        read += [self._beside(role, given) for role, given in side.items() if given is not None]
        self.n_rows = self.frame.n_rows
        doubtful = [x for x in read if x.computed.gaps is not None or not x.computed.is_finite]
        if doubtful:
            doubtful = list(_distinct(doubtful))
            lacking = self._drop_missing(doubtful, missing)
            others = [x for x in doubtful if not values.only_lacks_inputs(x.computed)]
            for label, node, computed in others:
                lacking |= self._drop_uncovered(label, node, computed.gaps)
            for label, node, computed in others:
                self._refuse_undefined(label, node, computed)
            self.n_dropped = int(np.count_nonzero(lacking))
        self.n_kept = self.n_rows if self.keep is None else int(np.count_nonzero(self.keep))

    def _so_far(self, variable: Labelled, with_bases: bool) -> Computed:
        label, node = variable.label, variable.node
        if node.kind == "column" or (node.is_learnt() and (with_bases or node.kind != "basis")):
            return self.values.of(label, node)
        return Computed(np.empty(0), self.values.sure_gaps(label, node))

    def _beside(self, role: str, given: Any) -> _Read:
        frame, label, node = self.frame, role, None
        if isinstance(given, Variable):
            label, node = given.label, given.node
            computed = self.values.of(label, node)
        elif isinstance(given, int | float | np.number):
            computed = Computed.of(np.broadcast_to(float(given), frame.n_rows))
        else:
            computed = Computed.of(frame.beside(given, role))
        if not isinstance(computed.column, Labels) and computed.column.ndim == 2:
            raise FormulaError(f"{role}={show(label)} has several columns, but must have one.")
        if role == "subset":
            self.keep = _chosen(computed, label)
        else:
            self.side[role] = to_numbers(computed.marked(), label, frame.row)
        return _Read(label, node, computed)

    def _drop_missing(self, doubtful: list[_Read], missing: str) -> Mask:
        chosen, lacking = self.keep, np.zeros(self.n_rows, bool)
        for label, node, (_, gaps, _) in doubtful:
            absent = None if gaps is None else both(chosen, (gaps > 0) & (gaps != UNDEFINED))
            if absent is not None and absent.any():
                for name, rows in self._causes(label, node, absent):
                    self.gaps[name] = max(self.gaps[name], int(np.count_nonzero(rows)))
                    if missing == "raise":
                        self._refuse_missing(name, rows)
                lacking |= absent if gaps is None else absent & (gaps != UNCOVERED)
        self.keep = both(chosen, ~lacking) if lacking.any() else chosen
        return lacking

    def _drop_uncovered(self, label: str, node: Node | None, gaps: Gaps | None) -> Mask | bool:
        outside: Mask | None = None if gaps is None else both(self.keep, gaps == UNCOVERED)
        if node is None or outside is None or not outside.any():
            return False
        if (counted := outside & self._has_weight()).any():
            example = self.values.inputs_at(node, int(counted.argmax()))
            self.uncovered[label] = int(np.count_nonzero(counted)), example
        self.keep = both(self.keep, ~outside)
        self.outside = outside if self.outside is None else self.outside | outside
        return outside

    def _causes(self, label: str, node: Node | None, absent: Mask) -> Iterable[tuple[str, Mask]]:
        """The columns that are missing in these rows, and the label for any rows that remain."""
        for name in [] if node is None else node.columns():
            gaps = self.values.column(name).gaps
            if gaps is not None and (rows := absent & (gaps > 0)).any():
                yield name, rows
                absent = absent & ~rows
        if absent.any():
            yield label, absent

    def _refuse_missing(self, name: str, rows: Mask) -> None:
        if (rows := rows & self._has_weight()).any():
            raise DataError(
                f"{show(name)} is missing in {self.frame.row(int(rows.argmax()))}. Fill it in, "
                'or leave out such rows with missing="drop".'
            )

    def _has_weight(self) -> Mask:
        has_weight = np.ones(self.n_rows, bool)
        for role in _WEIGHTS:
            has_weight &= self.side.get(role, 1) != 0
        return has_weight

    def _refuse_undefined(self, label: str, node: Node | None, computed: Computed) -> None:
        """A row with no finite value is an error, or is left out if its weight is zero."""
        column, gaps, is_finite = computed
        bad = np.zeros(self.n_rows, bool) if gaps is None else gaps == UNDEFINED
        if not (is_finite or isinstance(column, Labels)):
            bad |= np.isinf(column).reshape(self.n_rows, -1).any(axis=1)
        if self.keep is not None:
            bad &= self.keep
        if not bad.any():
            return
        if not (refused := bad & self._has_weight()).any():
            self.keep = both(self.keep, ~bad)
            return
        row = int(refused.argmax())
        value: Any = "nan"
        if (gaps is None or not gaps[row]) and not isinstance(column, Labels):
            value = np.extract(np.isinf(column[row]), column[row])[0]
        if node is None or node.kind == "column":
            raise DataError(
                f"{show(label if node is None else node.name)} is {value} in "
                f"{self.frame.row(row)}. Infinite values cannot be used: correct it, or set it to "
                "NaN to leave the row out."
            )
        inputs = self.values.inputs_at(node, row)
        raise DataError(
            f"{label} is {value} in {self.frame.row(row)}, where {inputs}. "
            "Change the expression so that it has a finite value there, or leave the row out."
        )

    @cached_property
    def counted(self) -> Mask | None:
        counted = self.keep
        for role in _WEIGHTS:
            weights = self.side.get(role)
            if weights is not None and not weights.min(initial=1) > 0:
                negative = both(weights < 0, self.keep)
                if negative is not None and negative.any():
                    row = int(negative.argmax())
                    raise DataError(
                        f"{side_label(role, self._sources)} is {weights[row]} in "
                        f"{self.frame.row(row)}, but a weight cannot be negative. Correct it, or "
                        "set it to 0 to leave the row out."
                    )
                counted = both(counted, weights != 0)
        return counted

    def frequencies(self, among: Mask | None) -> Floats | None:
        given = self.side.get("freq_weights")
        return None if given is None else selected(given, among).astype(float)

    def exposures(self) -> Floats | None:
        """Of the counted rows: the exposure, or else the weights, times the frequencies."""
        given = self.side.get("exposure", self.side.get("weights"))
        if self.exposure is not None:
            given = self.numbers(self.exposure.label, self.exposure.node)
        frequencies = self.frequencies(self.counted)
        if (sampling := self.side.get("sampling_weights")) is not None:
            frequencies = selected(sampling, self.counted).astype(float)
        if given is None:
            return frequencies
        exposures: Floats = selected(given, self.counted).astype(float)
        return exposures if frequencies is None else exposures * frequencies

    def row_among(self, rows: Mask | None, position: int) -> str:
        return self.frame.row(position if rows is None else int(np.flatnonzero(rows)[position]))

    def value(self, label: str, node: Node) -> Column:
        """One entry per row of the table, kept or not. A basis has several columns."""
        return self.values.of(label, node).column

    def labels(self, label: str, node: Node) -> Labels:
        column = self.value(label, node)
        if not isinstance(column, Labels) and column.ndim > 1:
            raise FormulaError(f"{label} has several columns, but a factor needs one.")
        return self.values.labels(label, node)

    def numbers(self, label: str, node: Node) -> NDArray[Any]:
        column = self.value(label, node)
        if isinstance(column, Labels) and self.keep is not None:
            column = column._replace(codes=np.where(self.keep, column.codes, -1))
        return to_numbers(column, label, self.frame.row)


def _distinct(doubtful: list[_Read]) -> Iterator[_Read]:
    """Without those that only share the gaps of an earlier one, as log(x) does with x."""
    seen = set()
    for read in doubtful:
        if not read.computed.is_finite or id(read.computed.gaps) not in seen:
            seen.add(id(read.computed.gaps))
            yield read


def _chosen(subset: Computed, label: str) -> Mask:
    """The rows that a subset holds, and those where it has no value, which are missing."""
    column = subset.column
    if isinstance(column, Labels):
        column = np.array([*(_truth(value_of(x)) for x in column.levels), 1])[column.codes]
    unknown = False if subset.gaps is None else subset.gaps > 0
    if column.dtype != bool and not ((column == 0) | (column == 1) | unknown).all():
        raise DataError(
            f"The subset {show(label)} must be true or false in each row. Write a condition, such "
            'as subset="age >= 18", or give an array of truth values.'
        )
    chosen: Mask = (column != 0) | unknown
    return chosen


def _truth(value: Any) -> float:
    return np.nan if isinstance(value, str) else float(value)
