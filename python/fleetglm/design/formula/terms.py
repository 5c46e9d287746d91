"""The algebra of terms: what `*`, `:`, `/`, `**` and `-` expand to, and how each is coded."""

from __future__ import annotations

import itertools
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from fleetglm.design.formula import limits
from fleetglm.design.formula.syntax import Atom, Bar, Step, parse
from fleetglm.errors import FormulaError

Product: TypeAlias = tuple[int, ...]
# Variables multiplied together, each with whether it gives up one column to a simpler term.
Piece: TypeAlias = tuple[tuple[int, bool], ...]
# Pairs of variables that are one factor under two labels. The second gives the coding.
Twins: TypeAlias = tuple[tuple[int, int], ...]

_FEWER = "Use fewer or lower interactions."


class Expansion(NamedTuple):
    """Terms are indices into `atoms`, lowest order first, or in `written` as they were typed.

    `removed` are atoms in no term, and `bars` the absorbed and random terms.
    """

    atoms: tuple[Atom, ...]
    terms: tuple[Product, ...]
    intercept: bool
    removed: tuple[Atom, ...]
    warnings: tuple[str, ...]
    written: tuple[Product, ...]
    bars: tuple[Bar, ...]


@lru_cache(maxsize=256)
def expand(formula: str, others: tuple[str, ...] = (), in_rounds: bool = False) -> Expansion:
    """`others` are the columns that "." stands for.

    With `in_rounds`, a power lists its base, then the pairs, and so on, as patsy's does.
    """
    return expand_steps(parse(formula).steps, others, in_rounds)


def expand_steps(
    steps: Iterable[Step], others: tuple[str, ...] = (), in_rounds: bool = False
) -> Expansion:
    algebra = _Algebra(in_rounds)
    stack: list[_Sum] = []
    for step in steps:
        if isinstance(step, Atom):
            stack.append(algebra.of([step]))
        elif isinstance(step, Bar):
            stack.append(_Sum(bars=(step,)))
        elif isinstance(step, int):
            stack.append(_Sum(intercept=bool(step), number=step))
        elif step == ".":
            stack.append(algebra.of(Atom(name) for name in others))
        else:
            right = stack.pop()
            left = _Sum() if step.startswith("u") else stack.pop()
            stack.append(algebra.apply(step.removeprefix("u"), left, right))
        limits.check(len(stack[-1].terms), limits.TERMS, "the formula", "terms or more", _FEWER)
    total = stack.pop()
    _refuse_number(total)
    terms = sorted(total.terms.values(), key=len)
    used = {old: new for new, old in enumerate(dict.fromkeys(itertools.chain(*terms)))}
    return Expansion(
        tuple(algebra.atoms[old] for old in used),
        tuple(tuple(used[old] for old in term) for term in terms),
        total.intercept is not False,
        tuple(atom for old, atom in enumerate(algebra.atoms) if old not in used),
        tuple(algebra.warnings),
        tuple(tuple(used[old] for old in term) for term in total.terms.values()),
        total.bars,
    )


@dataclass
class _Sum:
    terms: dict[frozenset[int], Product] = field(default_factory=dict)
    intercept: bool | None = None
    number: int | None = None
    bars: tuple[Bar, ...] = ()


def _refuse_number(operand: _Sum) -> None:
    if operand.number not in (None, 0, 1):
        raise FormulaError(
            f"The number {operand.number} cannot be a term. Put arithmetic inside I(), as in "
            f"I({operand.number} * x)."
        )


class _Algebra:
    def __init__(self, in_rounds: bool) -> None:
        self._in_rounds = in_rounds
        self.atoms: list[Atom] = []
        self.warnings: list[str] = []
        self._indices: dict[tuple[str, bool], int] = {}
        self._products = 0

    def of(self, atoms: Iterable[Atom]) -> _Sum:
        total = _Sum()
        for atom in atoms:
            key = atom.key or atom.label, atom.tree is None
            index = self._indices.setdefault(key, len(self.atoms))
            if index == len(self.atoms):
                self.atoms.append(atom)
            total.terms[frozenset([index])] = (index,)
        self._spend(len(total.terms))
        return total

    def apply(self, symbol: str, left: _Sum, right: _Sum) -> _Sum:
        if (right.bars and symbol != "+") or (left.bars and symbol not in "+-"):
            raise FormulaError(
                f'A random effect can only be added, and not joined with "{symbol}". Write a '
                'slope as (1 + x | g), and a logical "or" as I(a | b).'
            )
        total = self._applied(symbol, left, right)
        total.bars = left.bars + right.bars
        return total

    def _applied(self, symbol: str, left: _Sum, right: _Sum) -> _Sum:
        _refuse_number(left)
        if symbol in ("**", "^"):
            return self._power(symbol, left, right.number)
        _refuse_number(right)
        if symbol == "-":
            for key in right.terms:
                left.terms.pop(key, None)
            removed = right.intercept
            return _Sum(left.terms, left.intercept if removed is None else not removed)
        if symbol == "+":
            added = right.intercept
            return _Sum(
                _joined(left.terms, right.terms), left.intercept if added is None else added
            )
        for operand in (left, right):
            harmless = operand.intercept and operand.terms and symbol in "*/"
            if operand.intercept is not None and not harmless:
                raise FormulaError(
                    f'0 and 1 stand for the intercept, and cannot be joined with "{symbol}". '
                    "Put arithmetic inside I(), as in I(1 / x)."
                )
        if symbol == ":":
            return _Sum(self._crossed(left.terms, right.terms))
        if symbol == "%in%":
            return _Sum(self._crossed(left.terms, _as_one(right.terms)))
        if symbol == "/":
            return _Sum(_joined(left.terms, self._crossed(_as_one(left.terms), right.terms)))
        crossed = self._crossed(left.terms, right.terms)
        return _Sum(_joined(_joined(left.terms, right.terms), crossed))

    def _power(self, symbol: str, base: _Sum, exponent: int | None) -> _Sum:
        if not exponent:
            raise FormulaError(
                f'In a formula, "{symbol}" crosses terms and needs a positive whole number after '
                f"it. For a power of a variable, write I(x{symbol}p)."
            )
        if len(base.terms) == 1 and exponent > 1:
            label = ":".join(self.atoms[index].label for index in next(iter(base.terms.values())))
            self.warnings.append(
                f"In a formula, {label}{symbol}{exponent} crosses {label} with itself, which is "
                f"just {label}. For the power, write I({label}{symbol}{exponent})."
            )
        terms = base.terms
        for _ in range(min(exponent, len(base.terms)) - 1):
            if self._in_rounds:
                terms = _joined(dict(terms), self._crossed(base.terms, terms))
            else:
                terms = self._crossed(terms, base.terms)
        return _Sum(terms, base.intercept)

    def _spend(self, products: int) -> None:
        self._products += products
        limits.check(self._products, limits.PRODUCTS, "the formula", "products of terms", _FEWER)

    def _crossed(self, left: _Terms, right: _Terms) -> _Terms:
        self._spend(len(left) * len(right))
        crossed: _Terms = {}
        for left_key, left_term in left.items():
            for right_key, right_term in right.items():
                key = left_key | right_key
                if key not in crossed:
                    limits.check(len(key), limits.ORDER, "an interaction", "variables", _FEWER)
                    crossed[key] = left_term + tuple(i for i in right_term if i not in left_key)
            limits.check(len(crossed), limits.TERMS, "the formula", "terms or more", _FEWER)
        return crossed


_Terms: TypeAlias = dict[frozenset[int], Product]


def _joined(left: _Terms, right: _Terms) -> _Terms:
    for key, term in right.items():
        left.setdefault(key, term)
    return left


def _as_one(terms: _Terms) -> _Terms:
    term = tuple(dict.fromkeys(itertools.chain(*terms.values())))
    return {frozenset(term): term} if term else {}


def with_one_spelling(terms: tuple[Product, ...], twins: Twins) -> tuple[Product, ...]:
    first = dict(twins)
    return tuple(tuple(dict.fromkeys(first.get(i, i) for i in term)) for term in terms)


@lru_cache(maxsize=256)
def full_rank_pieces(
    terms: tuple[Product, ...],
    spans_intercept: tuple[bool, ...],
    intercept: bool,
    twins: Twins = (),
) -> tuple[tuple[Piece, ...], ...]:
    """For each term, pieces that span what it adds to the earlier terms and no more.

    A variable that spans the intercept is a constant plus its reduced columns, so a term is the
    sum of its margins. The new margins are kept, and joined again wherever two of them can be.
    """
    if twins:
        found = full_rank_pieces(with_one_spelling(terms, twins), spans_intercept, intercept)
        typed = [{dict(twins).get(i, i): i for i in term} for term in terms]
        return tuple(
            tuple(tuple((own[i], reduced) for i, reduced in piece) for piece in pieces)
            for own, pieces in zip(typed, found, strict=True)
        )
    n_margins = sum(2 ** sum(spans_intercept[i] for i in term) for term in terms)
    limits.check(n_margins, limits.MARGINS, "the formula", "margins of interactions", _FEWER)
    spanned: set[frozenset[tuple[int, bool]]] = {frozenset()} if intercept else set()
    by_term = []
    for term in terms:
        choices = [((i, True), None) if spans_intercept[i] else ((i, False),) for i in term]
        margins = (tuple(filter(None, margin)) for margin in itertools.product(*choices))
        new = sorted((margin for margin in margins if frozenset(margin) not in spanned), key=len)
        spanned.update(map(frozenset, new))
        by_term.append(_rejoined(new))
    return tuple(by_term)


def _rejoined(margins: list[Piece]) -> tuple[Piece, ...]:
    arrival: dict[Piece, int] = {}
    for time, piece in enumerate(margins):
        while partners := [
            (arrival[rest], k, rest)
            for k, (_, reduced) in enumerate(piece)
            if reduced and (rest := piece[:k] + piece[k + 1 :]) in arrival
        ]:
            _, k, rest = min(partners)
            del arrival[rest]
            piece = (*piece[:k], (piece[k][0], False), *piece[k + 1 :])
        arrival[piece] = time
    return tuple(arrival)
