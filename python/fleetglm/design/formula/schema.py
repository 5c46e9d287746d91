"""All that a model remembers of its formula and training data, to encode any rows alike."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from fleetglm.base.messages import nearest, show
from fleetglm.data.column_types import ColumnType
from fleetglm.data.columns import Labels, Level
from fleetglm.data.frames import Frame, unknown_column
from fleetglm.data.values import all_finite, to_numbers
from fleetglm.design.formula.binding import Binder, Variable
from fleetglm.design.formula.factors import Factor
from fleetglm.design.formula.layout import Layout, Names, Numeric
from fleetglm.design.formula.needs import possible_columns
from fleetglm.design.formula.nodes import Node
from fleetglm.design.formula.rows import Labelled, Mask, Rows, both
from fleetglm.design.formula.terms import Term, Twins
from fleetglm.design.formula.uses import Uses
from fleetglm.design.formula.values import Values
from fleetglm.design.parts import Coded, Contrasted, Design
from fleetglm.errors import DataError, FormulaError

Unseen = Literal["raise", "nan", "reference"]


@dataclass(frozen=True, eq=False)
class Encoded:
    """Every array has one entry per input row. Only those in `keep` (None: all) mean anything.

    `n_dropped` counts the rows that lack a value, or whose unseen level was asked to give NaN.
    Rows outside the subset, and rows of weight zero that the model cannot take, are not kept
    either, and not counted.
    """

    design: Design
    response: NDArray[Any] | None
    offset: NDArray[Any] | None
    side: dict[str, NDArray[Any]]
    keep: Mask | None
    n_dropped: int
    index: Any
    uncovered: Mapping[str, tuple[int, str]]  # see `Rows`


@dataclass(frozen=True, eq=False)
class Schema:
    """`products` are the terms, as indices into `variables`. `responses` has cbind()'s columns.

    `across_rows` are the labels of expressions that were found to look at other rows. `side` has,
    by role, the options such as `exposure` that are expressions, and `types` the input columns'.
    """

    formula: str
    response_name: str
    responses: tuple[Numeric | Factor, ...]
    variables: tuple[Numeric | Factor, ...]
    offsets: tuple[Numeric, ...]
    products: tuple[Term, ...]
    intercept: bool
    all_levels: bool
    across_rows: tuple[str, ...] = ()
    side: Mapping[str, Variable] = field(default_factory=dict)
    types: Mapping[str, ColumnType] = field(default_factory=dict)
    twins: Twins = ()
    _layout: Layout = field(init=False, repr=False)
    names: Sequence[str] = field(init=False, repr=False)

    def __post_init__(self) -> None:
        layout = Layout(self.variables, self.products, self.intercept, self.all_levels, self.twins)
        object.__setattr__(self, "_layout", layout)
        object.__setattr__(self, "names", Names(layout))

    def __reduce__(self) -> tuple[Any, ...]:
        return Schema, tuple(getattr(self, own.name) for own in fields(self) if own.init)

    @property
    def terms(self) -> dict[str, range]:
        return dict(self._layout.terms)

    @property
    def n_computed(self) -> int:
        """How many columns of bases and products are stored for each row."""
        return self._layout.n_computed

    @property
    def response_levels(self) -> tuple[Level, ...] | None:
        first = self.responses[0]
        return first.levels if isinstance(first, Factor) else None

    @property
    def binary_levels(self) -> tuple[Level, ...] | None:
        """The response's, for a family whose event is the last of them."""
        first = self.responses[0]
        if isinstance(first, Factor) and first.base:
            raise FormulaError(
                f"The event is the last level of {first.label}, whatever its base. To put "
                f'another level first, write relevel(y, "{first.levels[first.base]}").'
            )
        return self.response_levels

    @property
    def columns(self) -> tuple[str, ...]:
        """Those that the right-hand side reads."""
        return _columns([*self.variables, *self.offsets])

    @property
    def response_columns(self) -> tuple[str, ...]:
        return _columns(self.responses)

    @property
    def factors(self) -> dict[str, tuple[Level, ...]]:
        return {x.label: x.levels for x in self.variables if isinstance(x, Factor)}

    @cached_property
    def uses(self) -> Uses:
        variables = (*self.responses, *self.variables, *self.offsets, *self.side.values())
        return Uses.of((x.node, isinstance(x, Factor)) for x in variables)

    def values(self, frame: Frame, unseen: Unseen = "raise", complete: bool = False) -> Values:
        return Values(frame, self.types, self.uses, unseen, complete)

    def beside(self, role: str, text: str, columns: Collection[str]) -> Variable:
        """The model's own option for this role, or else what the text means on these columns."""
        own = self.side.get(role)
        if own is not None and own.label == text:
            return own
        if text in columns or possible_columns(text) == [text]:
            return Variable(text, Node("column", text))
        variable = Binder(columns, {}).beside(text, role)
        if not variable.node.is_learnt():
            raise FormulaError(across_rows_message(text))
        return variable

    def per_row(self, role: str, text: str, frame: Frame) -> NDArray[Any]:
        """An option's numbers in each row, with NaN where it has none."""
        label, node, _ = variable = self.beside(role, text, frame.names)
        _require(variable.node.columns(), frame)
        return to_numbers(self.values(frame).of(label, node).marked(), label, frame.row)

    def without_offsets(self) -> Schema:
        return replace(self, offsets=()) if self.offsets else self

    def describe_level(self, coded_index: int, code: int) -> str:
        return self._layout.describe_level(coded_index, code)

    def to_dict(self) -> dict[str, Any]:
        from fleetglm.design.formula.saving import schema_to_dict

        return schema_to_dict(self)

    @classmethod
    def from_dict(cls, saved: Mapping[str, Any]) -> Schema:
        from fleetglm.design.formula.saving import schema_from_dict

        return schema_from_dict(saved)

    def encode(
        self,
        data: Any,
        *,
        side: Mapping[str, Any],
        response: bool = False,
        unseen: Unseen = "raise",
        first_row: int | None = None,
        complete: bool = False,
    ) -> Encoded:
        """New rows, in the training design. `first_row` numbers a chunk's rows in messages.

        `complete` promises that the columns hold no missing or infinite value.
        """
        if unseen not in ("raise", "nan", "reference"):
            raise ValueError(f'unseen must be "raise", "nan" or "reference", not {show(unseen)}.')
        used = [*self.variables, *self.offsets, *(self.responses if response else ())]
        frame, side = Frame(data, first_row), dict(side)
        for role, given in side.items():
            if isinstance(given, str):
                side[role] = self.beside(role, given, frame.names)
        beside = [x for x in side.values() if isinstance(x, Variable)]
        for label in (x.label for x in (*used, *beside) if x.label in self.across_rows):
            raise FormulaError(across_rows_message(label))
        _require(_columns([*used, *beside]), frame)
        values = self.values(frame, unseen, complete)
        for role in ("offset", "exposure"):
            given = side.get(role)
            is_new = isinstance(given, Variable) and given is not self.side.get(role)
            if is_new and not values.is_row_wise(side[role].label, side[role].node):
                raise FormulaError(across_rows_message(side[role].label))
        return self.encode_rows(self.rows(values, side, response), response, unseen)

    def rows(
        self, values: Values, side: Mapping[str, Any], response: bool, missing: str = "drop"
    ) -> Rows:
        if self.n_computed:
            self._layout.check_rows(values.frame.n_rows)
        used = [*(self.responses if response else ()), *self.variables, *self.offsets]
        return Rows(values, used, side, missing)

    def encode_rows(
        self, rows: Rows, response: bool, unseen: Unseen, training: bool = False
    ) -> Encoded:
        self._layout.check_rows(rows.n_rows)
        encoder = _Encoder(rows, training)
        values = [encoder.values(variable, unseen) for variable in self.variables]
        design = self._layout.design(rows.n_rows, values)
        offsets = [encoder.values(offset, unseen) for offset in self.offsets]
        offset = np.sum(offsets, axis=0, dtype=float) if len(offsets) > 1 else [*offsets, None][0]
        responses = [encoder.response(variable) for variable in self.responses] if response else []
        if len(responses) > 1:
            responses = [np.column_stack(responses).astype(float, copy=False)]
        if any(len(term) > 1 for term in self.products):
            self._refuse_overflow(design, values, encoder)
        n_dropped = rows.n_dropped + encoder.n_unseen
        first_response = responses[0] if responses else None
        index, keep = rows.frame.index, encoder.keep
        return Encoded(
            design, first_response, offset, rows.side, keep, n_dropped, index, rows.uncovered
        )

    def _refuse_overflow(self, design: Design, values: list[Any], encoder: _Encoder) -> None:
        checked = set(map(id, values))
        products = [part.values for part in design.dense]
        parts: list[Coded | Contrasted] = [*design.coded, *design.contrasted]
        products += [part.multiplier for part in parts if part.multiplier is not None]
        for product in products:
            if id(product) not in checked and product.ndim == 1 and not all_finite(product):
                overflows = both(~np.isfinite(product), encoder.keep)
                if overflows is not None and overflows.any():
                    row = encoder.rows.frame.row(int(overflows.argmax()))
                    raise DataError(f"An interaction overflows in {row}. Rescale its variables.")


def across_rows_message(label: str) -> str:
    return (
        f"{label} depends on other rows than its own, so it would mean something else on other "
        "data: it cannot be used for prediction or on chunks. Add it to the data as a column, or "
        "use center(), scale() or fixed constants."
    )


def _require(columns: Sequence[str], frame: Frame) -> None:
    for name in columns:
        if name not in frame.names:
            raise DataError(f"{unknown_column(name, frame.names)} The model needs it.")


def _columns(variables: Sequence[Labelled]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(name for x in variables for name in x.node.columns()))


class _Encoder:
    """Reads variables, and narrows `keep` as it meets unseen levels."""

    def __init__(self, rows: Rows, training: bool) -> None:
        self.rows = rows
        self.keep = rows.keep
        self.n_unseen = 0
        self._all_known = training and rows.counted is rows.keep

    def response(self, variable: Numeric | Factor) -> NDArray[Any]:
        if isinstance(variable, Factor):
            codes = self.values(variable, "raise")
            in_order = variable.levels == variable.alphabet
            return codes if in_order else np.append(variable.slots, np.int32(-1))[codes]
        column = self.rows.value(variable.label, variable.node)
        if isinstance(column, Labels) and column.kind == "bool":
            truth: NDArray[Any] = np.array([*column.levels, False])[column.codes]
            return truth
        return self.values(variable, "raise")

    def values(self, variable: Numeric | Factor, unseen: Unseen) -> NDArray[Any]:
        rows = self.rows
        if not rows.n_kept:
            # No expression is run on no rows: few functions expect that.
            if isinstance(variable, Factor):
                return np.zeros(rows.n_rows, np.int8)
            shape = () if variable.suffixes is None else (len(variable.suffixes),)
            return np.zeros((rows.n_rows, *shape))
        if isinstance(variable, Factor):
            return self._codes(variable, unseen)
        values = rows.numbers(variable.label, variable.node)
        if values.shape[1:] != (() if variable.suffixes is None else (len(variable.suffixes),)):
            raise DataError(f"{variable.label} has another number of columns than in training.")
        return values

    def _codes(self, factor: Factor, unseen: Unseen) -> NDArray[Any]:
        column = self.rows.labels(factor.label, factor.node)
        codes = factor.codes(column, self._all_known)
        if self._all_known or codes.min(initial=0) >= 0:
            return codes
        new = both(codes < 0, self.keep)
        assert new is not None
        if not new.any():
            return codes
        counted = both(new, self.rows.counted)
        assert counted is not None
        if unseen == "reference":
            wide = np.promote_types(codes.dtype, np.min_scalar_type(-factor.base_code - 1))
            return np.where(new, factor.base_code, codes.astype(wide))
        if unseen == "raise" and counted.any():
            row = int(counted.argmax())
            level = column.levels[column.codes[row]]
            raise DataError(
                f"{factor.label} has the level {show(level)} in {self.rows.frame.row(row)}, which "
                f"was not seen in training.{nearest(level, factor.levels)} To predict such rows, "
                'pass unseen="nan" or unseen="reference".'
            )
        self.n_unseen += int(np.count_nonzero(counted))
        self.keep = both(self.keep, ~new)
        return codes
