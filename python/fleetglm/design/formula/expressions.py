"""The grammar of expressions: Python's, with R's operators and R's precedence for &, | and !."""

from __future__ import annotations

import ast
import warnings
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import TypeVar

from fleetglm.base.messages import show
from fleetglm.design.formula import limits
from fleetglm.design.formula.tokens import Cursor
from fleetglm.design.formula.trees import COMPARISONS, LEVELS, OMITTED, Tree

T = TypeVar("T")

_PACKAGES = frozenset(["base", "stats", "splines", "MASS"])  # whose functions formulas have
_LITERALS = {"True": True, "False": False, "None": None}
_MOST_DIGITS = 400
_RESERVED = frozenset(["and", "or", "not", "in", "if", "else"])


@lru_cache(maxsize=256)
def parse_expression(text: str, subject: str = "the expression") -> Tree:
    cursor = Cursor(text, subject)
    tree = ExpressionParser(cursor).expression()
    cursor.expect("")
    return tree


def _tree(kind: str, text: str, args: Sequence[Tree], names: Sequence[str] = ()) -> Tree:
    depth = 1 + max((arg.depth for arg in args), default=0)
    limits.check_depth(depth)
    return Tree(kind, text, tuple(args), tuple(names), depth=depth)


class ExpressionParser:
    """Precedence climbing. With `ranges` false, a colon is left for a slice or a dict."""

    def __init__(self, cursor: Cursor) -> None:
        self._cursor = cursor
        self._depth = 0

    def expression(self, loosest: int = 0, ranges: bool = True) -> Tree:
        self._depth += 1
        limits.check_depth(self._depth)
        left = self._signed(ranges)
        while (symbol := self._infix(ranges)) is not None and LEVELS[symbol] >= loosest:
            left = self._operation(left, symbol, ranges)
        self._depth -= 1
        return left

    def primary(self) -> Tree:
        """A name, a constant or a bracket, with the calls, subscripts and attributes after it."""
        cursor, tree = self._cursor, self._operand()
        while True:
            if cursor.accept("("):
                given = self._listed(")", self._argument)
                args, names = [tree, *(x for _, x in given)], [name for name, _ in given]
                tree = _tree("call", "", args, names)
            elif cursor.accept("["):
                tree = _tree("subscript", "", [tree, self._one_or_tuple("]", self._index)])
            elif cursor.next.kind == "word" and cursor.next.text[0] == ".":
                attributes = cursor.next.text.split(".")[1:]
                if not all(map(str.isidentifier, attributes)):
                    return tree
                cursor.take()
                tree = _with_attributes(tree, attributes)
            else:
                return tree

    def _signed(self, ranges: bool) -> Tree:
        symbol = f"u{self._cursor.next.text}"
        if symbol not in LEVELS:
            return self.primary()
        self._cursor.take()
        return _tree("operator", symbol, [self.expression(LEVELS[symbol], ranges)])

    def _infix(self, ranges: bool) -> str | None:
        cursor = self._cursor
        symbol = cursor.next.text
        if symbol == "not" and cursor.tokens[cursor.place + 1].text == "in":
            return "not in"
        is_operator = symbol in LEVELS and not symbol.startswith("u")
        return symbol if is_operator and (ranges or symbol != ":") else None

    def _operation(self, left: Tree, symbol: str, ranges: bool) -> Tree:
        cursor, level = self._cursor, LEVELS[symbol]
        if symbol == "if":
            cursor.take()
            test = self.expression(level + 1, ranges)
            cursor.expect("else")
            return _tree("operator", symbol, [test, left, self.expression(level, ranges)])
        if symbol in (*COMPARISONS, "and", "or"):
            operands, symbols = [left], []
            while (link := self._infix(ranges)) is not None and LEVELS[link] == level:
                cursor.place += len(link.split())
                symbols.append(link)
                operands.append(self.expression(level + 1, ranges))
            return _tree("operator", symbol, operands, symbols if symbol in COMPARISONS else ())
        cursor.take()
        right = self.expression(level + (symbol not in ("**", "^")), ranges)
        return _tree("operator", symbol, [left, right])

    def _operand(self) -> Tree:
        cursor = self._cursor
        kind, text = cursor.next
        if kind == "end" or text in _RESERVED or (kind == "sign" and text not in "([{"):
            raise cursor.unexpected()
        if kind == "text":
            return Tree("constant", value=self._text())
        cursor.take()
        if kind == "number":
            return Tree("constant", value=self._number(text))
        if kind == "quoted":
            return Tree("name", text[1:-1], names=("`",))
        if kind == "word":
            return self._word(text)
        if text == "[":
            return _tree("list", "", self._listed("]", self.expression))
        if text == "{":
            return self._braces()
        if cursor.accept(")"):
            return Tree("tuple")
        return self._one_or_tuple(")", self.expression)._replace(grouped=True)

    def _word(self, word: str) -> Tree:
        cursor, package = self._cursor, None
        if word in _LITERALS:
            return Tree("constant", value=_LITERALS[word])
        if word in _PACKAGES and cursor.accept("::"):
            if cursor.next.kind != "word":
                raise cursor.unexpected()
            package, word = word, cursor.take().text
        first, *attributes = parts = word.split(".")
        if not all(map(str.isidentifier, parts)):
            return Tree("name", word, value=package)
        return _with_attributes(Tree("name", first, value=package), attributes)

    def _text(self) -> str:
        cursor, pieces = self._cursor, []
        while cursor.next.kind == "text":
            typed = cursor.take().text
            if "\\" not in typed:
                pieces.append(typed.lstrip("rRuU")[1:-1])
                continue
            try:
                with warnings.catch_warnings(action="ignore"):  # "\d" keeps its backslash
                    pieces.append(ast.literal_eval(typed))
            except (SyntaxError, ValueError):
                raise cursor.error(f"A backslash in {show(typed[1:-1])} is misused.") from None
        return "".join(pieces)

    def _number(self, text: str) -> int | float:
        digits = text.removesuffix("L")
        if len(digits) <= _MOST_DIGITS:
            with suppress(ValueError):
                if digits[:2] in ("0x", "0o", "0b"):
                    return int(digits, 0)
                return int(digits) if digits.replace("_", "").isdigit() else float(digits)
        raise self._cursor.error(f"{show(text)} is not a number that it can hold.")

    def _braces(self) -> Tree:
        entries = self._listed("}", self._entry)
        if len(set(map(len, entries))) > 1:
            raise self._cursor.error("Every key of a dict needs a value.")
        kind = "set" if entries and len(entries[0]) == 1 else "dict"
        return _tree(kind, "", [part for entry in entries for part in entry])

    def _entry(self) -> list[Tree]:
        key = self.expression(ranges=False)
        return [key, self.expression()] if self._cursor.accept(":") else [key]

    def _argument(self) -> tuple[str, Tree]:
        cursor, keyword = self._cursor, ""
        if cursor.next.kind == "word" and cursor.tokens[cursor.place + 1].text == "=":
            keyword = cursor.take().text
            cursor.take()
        return keyword, self.expression()

    def _index(self) -> Tree:
        cursor, bounds = self._cursor, list[Tree]()
        while len(bounds) < 3:
            is_omitted = cursor.next.text in (":", "::", ",", "]")
            bounds.append(OMITTED if is_omitted else self.expression(ranges=False))
            if len(bounds) == 1 and cursor.accept("::"):
                bounds.append(OMITTED)
            elif len(bounds) == 3 or not cursor.accept(":"):
                break
        if len(bounds) > 1:
            return _tree("slice", "", [*bounds, OMITTED][:3])
        if bounds[0] is OMITTED:
            raise cursor.unexpected()
        return bounds[0]

    def _one_or_tuple(self, closing: str, item: Callable[[], Tree]) -> Tree:
        first = item()
        if self._cursor.accept(","):
            return _tree("tuple", "", [first, *self._listed(closing, item)])
        self._cursor.expect(closing)
        return first

    def _listed(self, closing: str, item: Callable[[], T]) -> list[T]:
        items = []
        while not self._cursor.accept(closing):
            items.append(item())
            if self._cursor.next.text != closing:
                self._cursor.expect(",")
        return items


def _with_attributes(tree: Tree, attributes: list[str]) -> Tree:
    for attribute in attributes:
        tree = _tree("attribute", attribute, [tree])
    return tree
