"""All that a model remembers of its formula and training data, to encode any rows alike."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fleetglm.base.arrays import Positions, both
from fleetglm.data.column_types import ColumnType
from fleetglm.data.columns import Level
from fleetglm.data.frames import Frame, unknown_column
from fleetglm.data.values import all_finite, to_numbers
from fleetglm.design.formula.binding import Binder, Variable
from fleetglm.design.formula.encoder import VariableEncoder
from fleetglm.design.formula.factors import Factor
from fleetglm.design.formula.layout import Layout, Names
from fleetglm.design.formula.level_terms import ByLevel, GroupKey, LevelTerm
from fleetglm.design.formula.linear import LinearTerm, Numeric
from fleetglm.design.formula.needs import possible_columns
from fleetglm.design.formula.nodes import Node
from fleetglm.design.formula.outline import offset_terms
from fleetglm.design.formula.rows import Labelled, Rows
from fleetglm.design.formula.smooth_terms import SmoothTerm
from fleetglm.design.formula.terms import Product, Twins
from fleetglm.design.formula.uses import Uses
from fleetglm.design.formula.values import Values
from fleetglm.design.parts import Coded, Contrasted, Design
from fleetglm.design.schema import Encoded, OffsetTerm, Shares, Unseen
from fleetglm.design.terms import Smooth
from fleetglm.errors import DataError, FormulaError
from fleetglm.families.base import SeenResponse


@dataclass(frozen=True, eq=False)
class FormulaSchema:
    """`products` are the terms, as indices into `variables`. `responses` has cbind()'s columns.

    `across_rows` are the labels of expressions that were found to look at other rows. `side` has,
    by role, the options such as `exposure` that are expressions, and `types` the input columns'.
    """

    formula: str
    response_name: str
    responses: tuple[Numeric | Factor, ...]
    variables: tuple[Numeric | Factor, ...]
    offsets: tuple[Numeric, ...]
    products: tuple[Product, ...]
    intercept: bool
    all_levels: bool
    across_rows: tuple[str, ...] = ()
    side: Mapping[str, Variable] = field(default_factory=dict)
    types: Mapping[str, ColumnType] = field(default_factory=dict)
    twins: Twins = ()
    levelled: tuple[ByLevel, ...] = ()  # the random terms, and then the absorbed
    # In a composite family: the predictor of each product, and those whose formulas have an
    # intercept. The design then always has that column.
    owners: tuple[str, ...] = ()
    own_intercepts: tuple[str, ...] | None = None
    _layout: Layout = field(init=False, repr=False)
    names: Names = field(init=False, repr=False)

    def __post_init__(self) -> None:
        stated = self.products, self.intercept, self.all_levels, self.twins, self.levelled
        layout = Layout(self.variables, *stated, self.owners, self.own_intercepts)
        object.__setattr__(self, "_layout", layout)
        object.__setattr__(self, "names", Names(layout))

    def __reduce__(self) -> tuple[Any, ...]:
        return FormulaSchema, tuple(getattr(self, own.name) for own in fields(self) if own.init)

    @property
    def terms(self) -> list[LinearTerm | SmoothTerm | LevelTerm]:
        return [*self._layout.terms.values(), *self.level_terms]

    @property
    def level_terms(self) -> list[LevelTerm]:
        return self._layout.level_terms

    @property
    def absorbed(self) -> list[LevelTerm]:
        return [term for term in self.level_terms if term.is_absorbed]

    @property
    def intercepts(self) -> tuple[str, ...]:
        return ("mean",) * self.intercept if self.own_intercepts is None else self.own_intercepts

    @property
    def owned(self) -> list[tuple[str, range]]:
        """The columns that are not the mean's, with their predictors."""
        each = zip(self.owners, self._layout.terms.values(), strict=False)
        return [(owner, term.positions) for owner, term in each if owner != "mean"]

    @property
    def random_terms(self) -> list[LevelTerm]:
        return [term for term in self.level_terms if not term.is_absorbed]

    @property
    def smooth_terms(self) -> list[SmoothTerm]:
        return self._layout.smooth_terms

    @property
    def smooths(self) -> list[Smooth]:
        return [smooth for term in self.smooth_terms for smooth in term.smooths]

    @property
    def n_reported(self) -> int:
        return self._layout.n_reported

    @property
    def reported_names(self) -> Sequence[str]:
        return self.names.reported

    @property
    def has_constant(self) -> bool:
        return self._layout.has_constant

    @property
    def keys(self) -> list[GroupKey]:
        return list({key.label: key for term in self.levelled for key in term.keys}.values())

    @property
    def groups(self) -> dict[str, range]:
        return {term.label: term.positions for term in self._layout.terms.values()}

    @property
    def n_computed(self) -> int:
        """How many columns of bases and products are stored for each row."""
        return self._layout.n_computed

    def seen_response(self, is_truth: bool = False) -> SeenResponse:
        name, first = self.response_name, self.responses[0]
        if isinstance(first, Factor):
            unused = tuple(x for x in first.alphabet if x not in first.levels)
            return SeenResponse(name, first.levels, base=first.base, unused=unused)
        labels = tuple(x.label for x in self.responses) if self.responses[1:] else None
        return SeenResponse(name, labels, len(self.responses), is_truth)

    @property
    def columns(self) -> tuple[str, ...]:
        """Those that the right-hand side reads."""
        return _columns([*self.variables, *self.offsets, *self.keys])

    @property
    def response_columns(self) -> tuple[str, ...]:
        return _columns(self.responses)

    @property
    def factors(self) -> dict[str, tuple[Level, ...]]:
        return {x.label: x.levels for x in self.variables if isinstance(x, Factor)}

    @property
    def share_sizes(self) -> dict[str, int]:
        """How many levels there are in each factor and absorbed term, by its label in `Shares`."""
        absorbed = {term.share_label: term.n_levels for term in self.absorbed}
        return {label: len(levels) for label, levels in self.factors.items()} | absorbed

    @cached_property
    def uses(self) -> Uses:
        variables = (*self.responses, *self.variables, *self.offsets, *self.side.values())
        keys = [(key.node, True) for key in self.keys]
        return Uses.of([*((x.node, isinstance(x, Factor)) for x in variables), *keys])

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

    def side_columns(self, role: str, text: str, names: Collection[str] = ()) -> list[str]:
        return self.beside(role, text, names or [text]).node.columns()

    def offset_terms(self, sources: Mapping[str, str | None]) -> list[OffsetTerm]:
        side = {role: text and self.beside(role, text, [text]) for role, text in sources.items()}
        return offset_terms(self.offsets, side)

    def without_offsets(self, places: Collection[str | int] | None = None) -> FormulaSchema:
        left = [] if places is None else [x for k, x in enumerate(self.offsets) if k not in places]
        other = object.__new__(FormulaSchema)  # which shares the layout
        vars(other).update(vars(self), offsets=tuple(left), uses=self.uses)
        return other

    def levels_in(self, design: Design, rows: Positions) -> dict[str, tuple[NDArray[Any], int]]:
        """A factor that is in no block counts as its first level."""
        found = {x: (np.zeros(len(rows), np.int8), len(own)) for x, own in self.factors.items()}
        for term in self.absorbed:
            found[term.share_label] = term.parts_in(design)[0].codes[rows], term.n_levels
        for block, codes in self._layout.codes_in(design).items():
            for member, slots in zip(block.factors, block.slots(codes[rows]), strict=True):
                found[member.variable.label] = slots, len(member.variable.levels)
        return found

    def with_fallback(self, unseen: Unseen, shares: Shares | None) -> tuple[FormulaSchema, Any]:
        sizes = self.share_sizes
        if unseen == "reference" and not self.all_levels:
            sizes = {label: size for label, size in sizes.items() if label not in self.factors}
        if unseen == "reference" and sizes:  # they have none, so no level is favoured
            shares = {label: np.full(size, 1 / size) for label, size in sizes.items()}
        elif unseen != "average" or not sizes:
            return self, None
        if shares is None or not shares.keys() >= sizes.keys():
            raise DataError(
                'unseen="average" needs the exposure at each level, which this model lacks: it '
                "was saved without it, or its data has changed. Fit it again, or pass "
                'unseen="nan" or unseen="reference".'
            )
        from fleetglm.design.formula.fallback import mixture, with_spare_level

        variables = (
            with_spare_level(x, shares[x.label])
            if isinstance(x, Factor) and x.label in sizes
            else x
            for x in self.variables
        )
        levelled = tuple(x._replace(has_spare=x.kind == "absorbed") for x in self.levelled)
        wider = replace(self, variables=tuple(variables), levelled=levelled)
        return wider, mixture(wider._layout, shares)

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
        """`complete` promises that the columns hold no missing or infinite value."""
        used: list[Labelled] = [*self.variables, *self.offsets, *self.keys]
        used += self.responses if response else ()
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
        return Rows(values, [*used, *self.keys], side, missing)

    def encode_rows(
        self, rows: Rows, response: bool, unseen: Unseen, training: bool = False
    ) -> Encoded:
        self._layout.check_rows(rows.n_rows)
        encoder = VariableEncoder(rows, training)
        values = [encoder.values(variable, unseen) for variable in self.variables]
        values += [encoder.groups(term, unseen) for term in self.levelled]
        design = self._layout.design(rows.n_rows, values)
        offsets = [encoder.values(offset, unseen) for offset in self.offsets]
        responses = [encoder.response(variable) for variable in self.responses] if response else []
        if len(responses) > 1:
            responses = [np.column_stack(responses).astype(float, copy=False)]
        if any(len(term) > 1 for term in self.products):
            self._refuse_overflow(design, values, encoder)
        why = (f"{label} has no value where {x}" for label, (_, x) in rows.uncovered.items())
        return Encoded(
            *(design, responses[0] if responses else None, offsets, rows.side, encoder.keep),
            *(rows.n_dropped + encoder.n_unseen, rows.frame.index, True),
            *(encoder.unseen, rows.outside, next(why, "")),
        )

    def _refuse_overflow(self, design: Design, values: list[Any], encoder: VariableEncoder) -> None:
        checked = set(map(id, values))
        products = [part.values for part in design.dense]
        parts: list[Coded | Contrasted] = [*design.coded, *design.contrasted]
        products += [part.multiplier for part in parts if part.multiplier is not None]
        for product in products:
            if id(product) not in checked and product.ndim == 1 and not all_finite(product):
                overflows = both(encoder.keep, ~np.isfinite(product))
                if overflows.any():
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
