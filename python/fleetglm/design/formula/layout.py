"""Where each term's coefficients lie."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain, groupby
from operator import itemgetter
from typing import Any, overload

from numpy.typing import NDArray

from fleetglm.design.formula import limits
from fleetglm.design.formula.factors import Factor
from fleetglm.design.formula.level_terms import ByLevel, LevelTerm
from fleetglm.design.formula.linear import Block, LinearTerm, Numeric
from fleetglm.design.formula.smooth_terms import SmoothTerm, is_smooth
from fleetglm.design.formula.terms import Piece, Product, Twins, full_rank_pieces
from fleetglm.design.parts import Design
from fleetglm.errors import FormulaError

_SMALLER = "Merge rare levels, or leave out the interaction."


class Layout:
    def __init__(
        self,
        variables: Sequence[Numeric | Factor],
        terms: tuple[Product, ...],
        intercept: bool,
        all_levels: bool,
        twins: Twins = (),
        levelled: Sequence[ByLevel] = (),
        owners: Sequence[str] = (),
        intercepts: Sequence[str] | None = None,
    ) -> None:
        self.intercept = intercept
        self.has_constant = intercept or any(x.kind == "absorbed" and x.intercept for x in levelled)
        self.n_coefficients = int(intercept)
        self.terms: dict[str, LinearTerm | SmoothTerm] = {}
        self.blocks: list[Block] = []
        self.smooth_terms: list[SmoothTerm] = []
        self.n_computed = sum(x.width(False) for x in variables if x.node.kind == "basis")
        spans = tuple(variable.spans_intercept and not all_levels for variable in variables)
        for owner, members in groupby(
            zip(terms, owners or ["mean"] * len(terms), strict=True), itemgetter(1)
        ):
            products = [term for term, _ in members]
            linear = tuple(term for term in products if not is_smooth(variables[term[0]]))
            has_constant = self.has_constant if intercepts is None else owner in intercepts
            for term, pieces in zip(
                linear, full_rank_pieces(linear, spans, has_constant, twins), strict=True
            ):
                self._add_linear(term, pieces, variables, "" if owner == "mean" else f"{owner}~")
            for term in products[len(linear) :]:
                self._add_smooth(SmoothTerm(self.n_coefficients, term, variables))
        self._check_sizes()
        self.n_reported = self.n_coefficients
        self.level_terms: list[LevelTerm] = []
        for place, stated in enumerate(levelled, len(variables)):
            inner = Layout(variables, stated.products, stated.intercept, False, twins)
            subject = f"each level of {stated.name}"
            limits.check(inner.n_coefficients, limits.BY_LEVEL, subject, "effects", "Use fewer.")
            if not inner.n_coefficients:
                raise FormulaError(f"Nothing differs by {stated.name}. Leave it out.")
            if inner.smooth_terms:
                raise FormulaError(
                    f"A smooth cannot differ by level. Write s(x, by={stated.name})."
                )
            slopes = [term for term in inner.terms.values() if isinstance(term, LinearTerm)]
            own = LevelTerm(stated, self.n_coefficients, place, slopes)
            self.level_terms.append(own)
            self.n_coefficients = own.positions.stop
            limits.check(self.n_coefficients, limits.EFFECTS, "the formula", "effects", _SMALLER)

    def _add_linear(
        self,
        term: Product,
        pieces: Sequence[Piece],
        variables: Sequence[Numeric | Factor],
        prefix: str,
    ) -> None:
        label, first = (
            prefix + ":".join([variables[place].label for place in term]),
            self.n_coefficients,
        )
        if label in self.terms or (self.intercept and label == f"{prefix}Intercept"):
            raise FormulaError(f'Two terms would be named "{label}". Rename the column.')
        blocks = []
        for piece in pieces:
            block = Block(self.n_coefficients, piece, variables)
            if block.width:
                blocks.append(block)
                self.n_coefficients += block.width
        subject = f"the formula, up to {label},"
        limits.check(self.n_coefficients, limits.COEFFICIENTS, subject, "coefficients", _SMALLER)
        self.terms[label] = LinearTerm(label, range(first, self.n_coefficients), blocks, prefix)
        self.blocks += blocks

    def _add_smooth(self, term: SmoothTerm) -> None:
        self.terms[term.label], self.n_coefficients = term, term.positions.stop
        self.smooth_terms.append(term)
        self.n_computed += 0 if term.basis.margins else len(term.positions)
        total = self.n_coefficients - self.smooth_terms[0].positions.start
        way_out = "Lower k, or merge the levels of by=."
        limits.check(total, 5 * limits.SMOOTH_COLUMNS, "the smooths", "coefficients", way_out)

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
        """`values` has each variable's numbers or codes, and then each level term's codes."""
        terms: list[LinearTerm | SmoothTerm | LevelTerm] = [*self.terms.values(), *self.level_terms]
        parts = (part for term in terms for part in term.parts(values))
        return Design.of(n_rows, self.n_coefficients, self.intercept, parts)

    @property
    def coded_blocks(self) -> list[Block]:
        """That of each of a design's coded parts, up to those of the level terms."""
        coded = (x for x in self.blocks if x.factors and not x.has_table)
        return [block for block in coded for _ in range(block.n_products)]

    @property
    def coded_owners(self) -> list[Block | LevelTerm]:
        """That of each of a design's coded parts."""
        return [*self.coded_blocks, *(term for term in self.level_terms for _ in term.columns)]

    def codes_in(self, design: Design) -> dict[Block, NDArray[Any]]:
        """For each block that has a factor."""
        tabled = {block.first: block for block in self.blocks if block.has_table}
        found = {tabled[x.first]: x.codes for x in design.contrasted if x.first in tabled}
        coded = (part.codes for part in design.coded)
        return found | dict(zip(self.coded_blocks, coded, strict=False))


class Names(Sequence[str]):
    """The coefficients' names, which are spelt out only when one is first read.

    Those of absorbed and random levels are made one at a time, and never kept.
    """

    def __init__(self, layout: Layout) -> None:
        self._layout = layout

    @cached_property
    def reported(self) -> list[str]:
        names = ["Intercept"] * self._layout.intercept
        for term in self._layout.terms.values():
            names += term.names()
        return names

    def __len__(self) -> int:
        return self._layout.n_coefficients

    def __iter__(self) -> Iterator[str]:
        return chain(self.reported, map(self.__getitem__, range(len(self.reported), len(self))))

    @overload
    def __getitem__(self, position: int) -> str: ...
    @overload
    def __getitem__(self, position: slice) -> list[str]: ...
    def __getitem__(self, position: int | slice) -> str | list[str]:
        if not self._layout.level_terms:
            return self.reported[position]
        chosen = range(len(self))[position]
        if isinstance(chosen, range):
            return list(map(self.__getitem__, chosen))
        owners = (term for term in self._layout.level_terms if chosen in term.positions)
        return (
            self.reported[chosen] if chosen < len(self.reported) else next(owners).name_at(chosen)
        )

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Names | list | tuple) and list(self) == list(other)

    def __repr__(self) -> str:
        return repr(self.reported)
