"""The grammar of formulas: a response, and terms joined by operators. Nothing is evaluated."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from fleetglm.base.messages import show
from fleetglm.design.formula import limits
from fleetglm.design.formula.expressions import ExpressionParser
from fleetglm.design.formula.tokens import Cursor
from fleetglm.design.formula.trees import Tree, spell
from fleetglm.errors import FormulaError

# From the loosest to the tightest, as in R. Sums are looser still, and powers tighter.
_PRODUCTS = (("*", "/"), ("%in%",), (":",))
_JOINERS = ("+", "-", "*", "/", ":")
# Between terms these mean nothing, so brackets that hold one hold an expression.
_CONDITIONS = ("==", "!=", "<", "<=", ">", ">=", "&", "!", "%%", "%/%")
_WORDS = ("and", "or", "in", "if")
_SHAPE = 'Write a response, "~" and then the terms, as in "y ~ x".'
_ABSORBED = (
    'After one "|" come the effects to absorb, as in "y ~ x | a + b^c + g[z] + h[[z]]". Put '
    'arithmetic, or a logical "or", inside I().'
)
_RANDOM = (
    "A random effect is written (1 | g), (1 + x | g), (1 + x || g), (1 | a:b) or (1 | a/b). For a "
    'logical "or", write I(a | b).'
)


class Atom(NamedTuple):
    """A column's name, or an expression. Atoms of one `key` mean the same."""

    label: str
    tree: Tree | None = None
    key: str = ""

    @classmethod
    def of(cls, tree: Tree) -> Atom:
        return cls(spell(tree), tree, spell(tree, plainly=True))


LevelKind: TypeAlias = Literal["absorbed", "correlated", "independent"]


class Bar(NamedTuple):
    """Terms that differ by level, as in `(1 + x | g)` or `| g[x]`. Both sides are in postfix."""

    kind: LevelKind
    terms: tuple[Step, ...]
    groups: tuple[Step, ...]


Step: TypeAlias = Atom | Bar | int | str


def atoms_in(steps: Sequence[Step]) -> Iterator[Atom]:
    for step in steps:
        if isinstance(step, Bar):
            yield from atoms_in(step.terms + step.groups)
        elif isinstance(step, Atom):
            yield step


class Syntax(NamedTuple):
    """`steps` is the right-hand side in postfix order: atoms, numbers, "." and operators.

    A sign is the operator "u+" or "u-". Each absorbed term is a `Bar` that is added at the end.
    """

    response: Atom
    steps: tuple[Step, ...]

    def atoms(self) -> list[Atom]:
        return [self.response, *atoms_in(self.steps)]


def parse(formula: str) -> Syntax:
    if not isinstance(formula, str):
        raise FormulaError(f'The formula must be text such as "y ~ x", not {type(formula)}.')
    return _parse(formula)


@lru_cache(maxsize=256)
def _parse(formula: str) -> Syntax:
    cursor = Cursor(formula, "the formula")
    end = len(cursor.tokens) - 2
    tildes = [place for place in cursor.outermost(0, end) if cursor.tokens[place].text == "~"]
    if len(tildes) != 1 or not tildes[0]:
        raise cursor.error(_SHAPE)
    parser = _TermParser(cursor)
    response = parser.response(tildes[0])
    cursor.expect("~")
    parser.group(end)
    if cursor.accept("|"):
        parser.absorbed()
    cursor.expect("")
    return Syntax(response, tuple(parser.steps))


class _TermParser:
    def __init__(self, cursor: Cursor) -> None:
        self._cursor = cursor
        self._expressions = ExpressionParser(cursor)
        self.steps: list[Step] = []

    def response(self, stop: int) -> Atom:
        """Operators are arithmetic here."""
        cursor = self._cursor
        bare = [token for token in cursor.tokens[:stop] if token.text not in ("(", ")")]
        if cursor.next.text == "{" or (len(bare) == 1 and bare[0].kind != "sign"):
            self._operand()
            if isinstance(atom := self.steps.pop(), Atom) and not self.steps:
                return atom
            raise cursor.error(_SHAPE)
        tree = self._expressions.expression()
        if tree.kind == "operator" and tree.text == "+":
            first, second = map(spell, tree.args)
            if all(arg.kind != "constant" for arg in tree.args):
                raise cursor.error(
                    "R reads this as one response, and patsy as two. Write "
                    f"I({spell(tree)}) for the sum, or cbind({first}, {second}) for two counts."
                )
        return Atom.of(tree)

    def group(self, stop: int) -> None:
        """All up to the token at `stop`: one expression, or a sum of terms."""
        cursor = self._cursor
        places = cursor.outermost(cursor.place, stop)
        if not any(self._marks_expression(place, places[0]) for place in places):
            start = len(self.steps)
            self._sum()
            if cursor.next.text in ("|", "||") and cursor.tokens[stop].text == ")":
                self._random(start)
            elif cursor.next.text == "||":
                raise cursor.error('Put a random effect in brackets, as in "y ~ x + (x || g)".')
            return
        tree = self._expressions.expression()
        if cursor.next.text == "" and any(map(self._joins, places[1:])):
            raise cursor.error(
                "A condition takes in all the terms beside it. Put it in brackets, as in "
                '"y ~ x + (age > 25)".'
            )
        self.steps.append(Atom.of(tree))

    def absorbed(self) -> None:
        """What follows the bar: fixest's `a + b^c + g[z] + h[[z]]`."""
        cursor = self._cursor
        while True:
            keys = [self._expressions.primary()]
            while keys[-1].kind != "subscript" and cursor.next.text in ("^", ":"):
                cursor.take()
                keys.append(self._expressions.primary())
            terms: list[Step] = [1]
            if keys[-1].kind == "subscript":
                keys[-1], inner = keys[-1].args
                terms = [int(inner.kind != "list")]
                for slope in inner.args if inner.kind in ("list", "tuple") else [inner]:
                    terms += [self._after_bar(slope), "+"]
            groups = [*map(self._after_bar, keys), *":" * (len(keys) - 1)]
            self.steps += [Bar("absorbed", tuple(terms), tuple(groups)), "+"]
            if not cursor.accept("+"):
                break
        if cursor.next.text in ("|", "*", "/", "-", "^", ":"):
            raise cursor.error(_ABSORBED)

    def _after_bar(self, tree: Tree) -> Atom:
        if tree.kind not in ("name", "attribute", "call"):
            raise self._cursor.error(_ABSORBED)
        return Atom.of(tree) if tree.dotted is None else Atom(tree.dotted)

    def _random(self, start: int) -> None:
        """The terms from `start` on, and the grouping after the bar, become one step."""
        cursor, middle = self._cursor, len(self.steps)
        kind: LevelKind = "correlated" if cursor.take().text == "|" else "independent"
        self._sum()
        terms, groups = tuple(self.steps[start:middle]), tuple(self.steps[middle:])
        is_nested = any(isinstance(step, Bar) or step == "." for step in terms + groups)
        names_groups = all(isinstance(x, Atom) or x in (":", "/", "+", "*") for x in groups)
        if is_nested or not names_groups or cursor.next.text in ("|", "||"):
            raise cursor.error(_RANDOM)
        self.steps[start:] = [Bar(kind, terms, groups)]

    def _marks_expression(self, place: int, first: int) -> bool:
        tokens = self._cursor.tokens
        text, (kind, following) = tokens[place].text, tokens[place + 1]
        if text == "%in%":  # which before a term is nesting
            is_list = following in ("c", "seq") and tokens[place + 2].text == "("
            return is_list or following == "[" or kind in ("number", "text")
        if text == "|":
            return following == "(" and tokens[first].text not in ("0", "1")
        if text == "not":
            return kind in ("word", "quoted") or following == "("
        return text in _CONDITIONS or (text in _WORDS and place > first and self._follows(place))

    def _follows(self, place: int) -> bool:
        """Whether an operand ends just before."""
        kind, text = self._cursor.tokens[place - 1]
        return kind != "sign" or text in ")]}"

    def _joins(self, place: int) -> bool:
        return self._cursor.tokens[place].text in _JOINERS and self._follows(place)

    def _sum(self) -> None:
        sign = self._sign()
        self._product(0)
        self.steps += [f"u{sign}"] if sign else []
        while sign := self._sign():
            self._product(0)
            self.steps.append(sign)

    def _sign(self) -> str:
        signs = ""
        while self._cursor.next.text in ("+", "-"):
            signs += self._cursor.take().text
        return signs and "+-"[signs.count("-") % 2]

    def _product(self, level: int) -> None:
        if level == len(_PRODUCTS):
            self._power()
            return
        self._product(level + 1)
        while self._cursor.next.text in _PRODUCTS[level]:
            symbol = self._cursor.take().text
            self._product(level + 1)
            self.steps.append(symbol)

    def _power(self) -> None:
        self._operand()
        symbols: list[str] = []
        while self._cursor.next.text in ("**", "^"):
            symbols.append(self._cursor.take().text)
            limits.check_nesting(len(symbols), "powers in a row")
            self._operand()
        self.steps += reversed(symbols)

    def _operand(self) -> None:
        cursor = self._cursor
        kind, text = cursor.next
        if text in ("(", "{"):
            self._bracket()
        elif kind == "text":
            raise FormulaError(
                f"{text[:60]} is text, not a column. Write `{text[1:-1][:60]}` or Q({text[:60]})."
            )
        elif kind in ("sign", "end"):
            raise cursor.unexpected()
        elif kind != "number" and text != "." and self._has_trailer(cursor.place):
            self.steps.append(Atom.of(self._expressions.primary()))
        elif kind == "number" and not text.strip("0123456789.") and not self._is_count(text):
            raise FormulaError(f"{show(text)} cannot be a term. Put arithmetic inside I().")
        else:
            cursor.take()
            is_count = kind == "number" and self._is_count(text)
            self.steps.append(int(text) if is_count else text if text == "." else _column(text))

    def _bracket(self) -> None:
        cursor = self._cursor
        stop = cursor.partners[cursor.place]
        if cursor.next.text == "(" and self._has_trailer(stop):
            self.steps.append(Atom.of(self._expressions.primary()))
            return
        if cursor.take().text == "{":
            self.steps.append(Atom.of(self._expressions.expression()))
        else:
            self.group(stop)
        cursor.expect(cursor.tokens[stop].text)

    def _has_trailer(self, place: int) -> bool:
        kind, text = self._cursor.tokens[place + 1]
        is_attribute = kind == "word" and text[0] == "." and text[1:2].isidentifier()
        is_name = self._cursor.tokens[place].kind != "sign"
        return is_attribute or (is_name and text in ("(", "[", "::"))

    @staticmethod
    def _is_count(text: str) -> bool:
        return text.isdigit() and len(text) < 19


def _column(typed: str) -> Atom:
    return Atom(typed[1:-1] if typed[0] == "`" else typed)
