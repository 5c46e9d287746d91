"""The words and signs of a formula, and a place among them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from fleetglm.base.messages import show
from fleetglm.design.formula import limits
from fleetglm.errors import FormulaError

_LETTER = r"(?:\w|[^\x00-\x7f\s])"  # \w alone lacks the combining marks of many scripts
_DECIMAL = r"(?:[0-9][0-9_]*\.?[0-9_]*|\.[0-9][0-9_]*)(?:[eE][-+]?[0-9]+)?L?"
_TOKEN = re.compile(
    rf"""(?P<text>[rRuU]?(?:"(?:\\.|[^"\\])*+"|'(?:\\.|[^'\\])*+'))
    |(?P<quoted>`[^`]*`)
    |(?P<number>(?>0[xob][0-9a-fA-F_]+|{_DECIMAL})(?!{_LETTER}|\.))
    |(?P<word>(?:{_LETTER}|\.)+)
    |(?P<sign>%in%|%/%|%%|\*\*|//|::|&&|\|\||[<>=!]=|\S)""",
    re.VERBOSE | re.DOTALL,
)
_CLOSERS = {"(": ")", "[": "]", "{": "}"}
_USE_DOT = 'Write "." for all the other columns.'


class Token(NamedTuple):
    kind: str
    text: str


END = Token("end", "")


def tokens_of(text: str) -> list[Token]:
    return [Token(str(found.lastgroup), found[0]) for found in _TOKEN.finditer(text)]


def called_names(text: str) -> Iterator[str]:
    """Each word that a round bracket follows. Any text will do."""
    for token, following in pairwise(tokens_of(text)):
        if token.kind in ("word", "quoted") and following.text == "(":
            yield token.text


class Cursor:
    """`subject` is what messages call the text. `partners` pairs the places of brackets."""

    def __init__(self, text: str, subject: str) -> None:
        limits.check(len(text), limits.CHARACTERS, "the formula", "characters", _USE_DOT)
        self._source, self._subject = text, subject
        self.tokens = [*tokens_of(text), END, END]
        self.place = 0
        self.partners = self._paired_brackets()

    def _paired_brackets(self) -> dict[int, int]:
        signs = [(place, x.text) for place, x in enumerate(self.tokens) if x.kind == "sign"]
        n_operators = sum(sign[0] in "-+*/:^%" for _, sign in signs)
        limits.check(n_operators, limits.OPERATORS, "the formula", "operators", _USE_DOT)
        lonely = self.error("A bracket or a quotation mark has no partner.")
        partners: dict[int, int] = {}
        waiting: list[int] = []
        for place, sign in signs:
            if sign in _CLOSERS:
                waiting.append(place)
                limits.check_nesting(len(waiting), "nested brackets")
            elif sign in ")]}`'\"":
                if not waiting or _CLOSERS[self.tokens[waiting[-1]].text] != sign:
                    raise lonely
                partners[waiting.pop()] = place
        if waiting:
            raise lonely
        return partners

    @property
    def next(self) -> Token:
        return self.tokens[self.place]

    def take(self) -> Token:
        self.place += 1
        return self.tokens[self.place - 1]

    def accept(self, text: str) -> bool:
        found = self.next.text == text
        self.place += found
        return found

    def expect(self, text: str) -> None:
        if self.next.text != text:
            raise self.unexpected()
        self.place += 1

    def outermost(self, start: int, stop: int) -> list[int]:
        """The places in this range that are inside no further bracket."""
        places = []
        while start < stop:
            places.append(start)
            start = self.partners.get(start, start) + 1
        return places

    def error(self, reason: str) -> FormulaError:
        return FormulaError(f"Cannot read {self._subject} {show(self._source)}. {reason}")

    def unexpected(self) -> FormulaError:
        """For the next token, which cannot follow the one before."""
        token, before = self.next, self.tokens[self.place - 1]
        words = {token.text, before.text}
        if words & {"lambda", "for"}:
            return self.error("It cannot hold a lambda or a comprehension. Move it to a function.")
        if token.text in _ADVICE:
            return self.error(f'"{token.text}" is out of place. {_ADVICE[token.text]}')
        ends_operand = before is not END and (before.kind != "sign" or before.text in ")]}")
        if token.kind not in ("sign", "end") and ends_operand:
            return self.error(
                f"There is no operator between {before.text[:60]} and {token.text[:60]}. Join "
                'terms with "+", and put a column\'s name in backticks if it has spaces.'
            )
        culprit = before if token.text in ("", ")", "]", "}", ",") and not ends_operand else token
        if culprit is END:
            return self.error("It ends too soon.")
        return self.error(f'"{culprit.text[:60]}" lacks a term beside it, or is out of place.')


_ADVICE = {
    "=": 'To compare, write "==".',
    "&&": 'To join conditions in each row, write "&".',
    "||": 'To join conditions in each row, write "|".',
    "::": "Functions of base, stats, splines and MASS may have it; leave it out for any other.",
    "$": "Name the column alone, and put it in backticks if its name has signs.",
}
