"""The linear term: how products of numbers and factors become parts of a design."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from functools import cached_property, reduce
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from fleetglm.data.columns import recode
from fleetglm.design.formula.factors import Factor
from fleetglm.design.formula.nodes import Node
from fleetglm.design.formula.terms import Piece
from fleetglm.design.parts import Coded, Contrasted, Dense, Part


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


class Block:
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
        self.grouping = tuple(member.place for member in self.factors)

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

    def parts(self, values: Sequence[NDArray[Any]]) -> Iterator[Part]:
        if len(self.members) == 1 and not self.has_table:
            member = self.members[0]
            own = values[member.place]
            if self.factors:
                yield Coded(own, self.positions, None, self.grouping)
            else:
                yield Dense(self.first, own[:, 1:] if member.reduced else own)
            return
        codes = self.codes(values) if self.factors else None
        for step, product in self.products(values):
            if codes is None:
                assert product is not None
                yield Dense(self.first + step, product)
            elif self.has_table:
                yield from _contrasted(self.first + step, codes, *self.table, product)
            else:
                yield Coded(codes, _shifted(self.positions, step), product, self.grouping)

    def slots(self, codes: NDArray[Any]) -> Sequence[NDArray[Any]]:
        """From the codes of its parts, each factor's places among its levels."""
        if len(self.factors) == 1:
            return [self.factors[0].variable.slots[codes]]
        shape = [len(member.variable.levels) for member in self.factors]
        return np.unravel_index(codes.astype(np.intp), shape, order="F")

    def describe(self, code: int) -> str:
        pairs = zip(self.factors, self.slots(np.array([code])), strict=True)
        return ", ".join(member.variable.describe(slots[0]) for member, slots in pairs)


class LinearTerm(NamedTuple):
    """A product of numbers and factors, in as many blocks as keep the design's rank full."""

    label: str
    positions: range
    blocks: list[Block]
    prefix: str = ""  # of its names, such as "zero~"

    def names(self) -> list[str]:
        return [self.prefix + name for block in self.blocks for name in block.names()]

    def spans(self) -> dict[str, range]:
        return {self.label: self.positions}

    def parts(self, values: Sequence[NDArray[Any]]) -> Iterator[Part]:
        for block in self.blocks:
            yield from block.parts(values)


def _times(left: NDArray[Any], right: NDArray[Any]) -> NDArray[Any]:
    with np.errstate(all="ignore"):
        product: NDArray[Any] = np.multiply(left, right, dtype=np.float64)
    return product


def _shifted(positions: NDArray[Any], step: int) -> NDArray[np.int32]:
    return np.where(positions < 0, -1, positions + step).astype(np.int32, copy=False)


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
