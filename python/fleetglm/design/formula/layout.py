"""Where each term's coefficients lie, and how its variables become parts of a design."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from functools import cached_property, reduce
from typing import Any, NamedTuple, overload

import numpy as np
from numpy.typing import NDArray

from fleetglm.data.columns import recode
from fleetglm.design.formula import limits
from fleetglm.design.formula.factors import Factor
from fleetglm.design.formula.nodes import Node
from fleetglm.design.formula.terms import Piece, Term, Twins, full_rank_pieces
from fleetglm.design.parts import Coded, Contrasted, Dense, Design
from fleetglm.errors import FormulaError

_SMALLER = "Merge rare levels, or leave out the interaction."


class Numeric(NamedTuple):
    """A vector, or a matrix whose columns are numbered by `suffixes`."""

    label: str
    node: Node
    suffixes: range | None = None
    spans_intercept: bool = False

    def width(self, reduced: bool) -> int:
        return 1 if self.suffixes is None else len(self.suffixes) - reduced

    def names(self, reduced: bool) -> list[str]:
        if self.suffixes is None:
            return [self.label]
        return [f"{self.label}[{suffix}]" for suffix in self.suffixes[reduced:]]


class _Member(NamedTuple):
    """A variable in a block. Its next column is `stride` coefficients further on."""

    place: int
    variable: Any
    reduced: bool
    width: int
    stride: int


class _Block:
    """The coefficients of one piece of a term. Its first variable varies fastest."""

    def __init__(self, first: int, piece: Piece, variables: Sequence[Numeric | Factor]) -> None:
        self.first = first
        self.members: list[_Member] = []
        self.factors: list[_Member] = []
        self.numerics: list[_Member] = []
        self.width = self.n_products = self.n_cells = 1
        self.has_table = False
        for place, reduced in piece:
            variable = variables[place]
            member = _Member(place, variable, reduced, variable.width(reduced), self.width)
            self.members.append(member)
            self.width *= member.width
            if isinstance(variable, Factor):
                self.factors.append(member)
                self.n_cells *= len(variable.levels)
                self.has_table |= reduced and variable.coding is not None
            else:
                self.numerics.append(member)
                self.n_products *= member.width

    def names(self) -> list[str]:
        each = [member.variable.names(member.reduced) for member in self.members]
        if len(each) == 1:
            return list(each[0])
        return [":".join(names[::-1]) for names in itertools.product(*each[::-1])]

    @cached_property
    def positions(self) -> NDArray[np.int32]:
        """By code, the coefficient that goes with the first column of each numeric variable."""
        positions: Any = None
        for _, factor, reduced, _, stride in self.factors:
            slots = factor.slots if len(self.factors) == 1 else np.arange(len(factor.levels))
            own = (slots - (slots > factor.base) if reduced else slots) * stride
            own[(slots < 0) | (slots == factor.base) if reduced else slots < 0] = -1
            if positions is not None:
                absent = (own[:, None] < 0) | (positions < 0)
                own = np.where(absent, -1, own[:, None] + positions).ravel()
            positions = own
        return _shifted(positions, self.first)

    @cached_property
    def table(self) -> tuple[NDArray[np.float64], list[int]]:
        """By code, the products of the factors' columns; and how far on each coefficient is."""
        table, steps = np.ones((1, 1)), [0]
        for _, factor, reduced, width, stride in self.factors:
            if reduced and factor.coding is not None:
                own = factor.coding.table
            else:
                own = np.delete(np.eye(len(factor.levels)), [factor.base] * reduced, axis=1)
            table = np.kron(own[factor.slots] if len(self.factors) == 1 else own, table)
            steps = [column * stride + step for column in range(width) for step in steps]
        return np.ascontiguousarray(table), steps

    def codes(self, values: Sequence[NDArray[Any]]) -> NDArray[Any]:
        if len(self.factors) == 1:
            return values[self.factors[0].place]
        codes = np.zeros(len(values[0]), np.min_scalar_type(-2 * self.n_cells - 1))
        for place, factor, *_ in reversed(self.factors):
            in_order = np.array_equal(factor.slots, np.arange(len(factor.levels)))
            codes *= len(factor.levels)
            codes += values[place] if in_order else recode(values[place], factor.slots)
        return codes

    def products(self, values: Sequence[NDArray[Any]]) -> Iterator[tuple[int, NDArray[Any] | None]]:
        """Each product of numeric columns, and how far on its coefficients are."""
        each = []
        for place, _, reduced, _, stride in self.numerics:
            columns = [values[place]] if values[place].ndim == 1 else values[place].T[reduced:]
            each.append([(k * stride, column) for k, column in enumerate(columns)])
        for chosen in itertools.product(*each[::-1]):
            columns = [column for _, column in chosen]
            yield sum(step for step, _ in chosen), reduce(_times, columns) if columns else None

    def describe(self, code: int) -> str:
        if len(self.factors) == 1:
            factor = self.factors[0].variable
            return str(factor.describe(factor.slots[code]))
        levels = []
        for member in self.factors:
            code, slot = divmod(code, len(member.variable.levels))
            levels.append(member.variable.describe(slot))
        return ", ".join(levels)


def _times(left: NDArray[Any], right: NDArray[Any]) -> NDArray[Any]:
    with np.errstate(all="ignore"):
        product: NDArray[Any] = np.multiply(left, right, dtype=np.float64)
    return product


def _shifted(positions: NDArray[Any], step: int) -> NDArray[np.int32]:
    return np.where(positions < 0, -1, positions + step).astype(np.int32, copy=False)


class Layout:
    def __init__(
        self,
        variables: Sequence[Numeric | Factor],
        terms: tuple[Term, ...],
        intercept: bool,
        all_levels: bool,
        twins: Twins = (),
    ) -> None:
        self.intercept = intercept
        self.n_coefficients = int(intercept)
        self.terms: dict[str, range] = {}
        self.blocks: list[_Block] = []
        spans = tuple(variable.spans_intercept and not all_levels for variable in variables)
        by_term = full_rank_pieces(terms, spans, intercept, twins)
        for term, pieces in zip(terms, by_term, strict=True):
            label, first = ":".join([variables[place].label for place in term]), self.n_coefficients
            if label in self.terms or (intercept and label == "Intercept"):
                raise FormulaError(f'Two terms would be named "{label}". Rename the column.')
            for piece in pieces:
                block = _Block(self.n_coefficients, piece, variables)
                if block.width:
                    self.blocks.append(block)
                    self.n_coefficients += block.width
            subject = f"the formula, up to {label},"
            limits.check(
                self.n_coefficients, limits.COEFFICIENTS, subject, "coefficients", _SMALLER
            )
            self.terms[label] = range(first, self.n_coefficients)
        self.n_computed = sum(x.width(False) for x in variables if x.node.kind == "basis")
        self._check_sizes()

    def _check_sizes(self) -> None:
        parts = cells = entries = 0
        for block in self.blocks:
            cells += block.n_cells * block.n_products
            if block.has_table:
                entries += block.n_cells * block.width
            if len(block.members) > 1:
                parts += block.width if block.has_table else block.n_products
            if len(block.numerics) > 1:
                self.n_computed += block.n_products
        limits.check(parts, limits.PARTS, "the formula", "products of columns", _SMALLER)
        limits.check(cells, limits.CELLS, "the formula", "combinations of levels", _SMALLER)
        way_out = "Use the default treatment contrasts, which need no table."
        limits.check(entries, limits.CONTRAST_ENTRIES, "its contrasts", "entries", way_out)

    def check_rows(self, n_rows: int) -> None:
        limits.check_computed(n_rows, self.n_computed, "the formula")

    def design(self, n_rows: int, values: Sequence[NDArray[Any]]) -> Design:
        """`values` has each variable's numbers or codes."""
        dense: list[Dense] = []
        coded: list[Coded] = []
        contrasted: list[Contrasted] = []
        for block in self.blocks:
            first = block.first
            if len(block.members) == 1 and not block.has_table:
                member = block.members[0]
                own = values[member.place]
                if block.factors:
                    coded.append(Coded(own, block.positions))
                else:
                    dense.append(Dense(first, own[:, 1:] if member.reduced else own))
                continue
            codes = block.codes(values) if block.factors else None
            for step, product in block.products(values):
                if codes is None:
                    assert product is not None
                    dense.append(Dense(first + step, product))
                elif block.has_table:
                    contrasted += _contrasted(first + step, codes, *block.table, product)
                else:
                    coded.append(Coded(codes, _shifted(block.positions, step), product))
        return Design(
            n_rows,
            self.n_coefficients,
            self.intercept,
            tuple(dense),
            tuple(coded),
            tuple(contrasted),
        )

    def describe_level(self, coded_index: int, code: int) -> str:
        for block in self.blocks:
            if block.factors and not block.has_table:
                if coded_index < block.n_products:
                    return block.describe(code)
                coded_index -= block.n_products
        raise IndexError("The design has no such coded part.")


def _contrasted(
    first: int, codes: NDArray[Any], table: Any, steps: list[int], multiplier: Any
) -> list[Contrasted]:
    if steps[-1] == len(steps) - 1:
        return [Contrasted(first, codes, table, multiplier)]
    # The columns of a basis come between these, so each is a part of its own.
    return [
        Contrasted(first + step, codes, table[:, k : k + 1].copy(), multiplier)
        for k, step in enumerate(steps)
    ]


class Names(Sequence[str]):
    """The coefficients' names, which are spelt out only when one is first read."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout

    @cached_property
    def _all(self) -> list[str]:
        names = ["Intercept"] * self._layout.intercept
        for block in self._layout.blocks:
            names += block.names()
        return names

    def __len__(self) -> int:
        return self._layout.n_coefficients

    def __iter__(self) -> Iterator[str]:
        return iter(self._all)

    @overload
    def __getitem__(self, position: int) -> str: ...
    @overload
    def __getitem__(self, position: slice) -> list[str]: ...
    def __getitem__(self, position: int | slice) -> str | list[str]:
        return self._all[position]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Names | list | tuple) and self._all == list(other)

    def __repr__(self) -> str:
        return repr(self._all)
