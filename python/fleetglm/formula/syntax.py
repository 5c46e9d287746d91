"""A formula's text as a tree of operators and atoms. Nothing is evaluated."""

from __future__ import annotations

import ast
import keyword
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from fleetglm.data.messages import show
from fleetglm.errors import FormulaError
from fleetglm.formula import limits

_QUOTED_OR_WORD = re.compile(r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`[^`]*`|\w+""")
_KEYWORDS_IN_USE = {"and", "or", "not", "in", "if", "else", "True", "False", "None"}
_OPERATOR = re.compile(r"in|\*\*|[-+]+|.")


class Atom(NamedTuple):
    """A column's name, or a Python expression. In `tree`, a quoted name keeps its backticks."""

    label: str
    tree: ast.expr | None = None


class Syntax(NamedTuple):
    """`steps` is the right-hand side in postfix order: atoms, numbers, "." and operators.

    A sign is the operator "u+" or "u-".
    """

    response: Atom
    steps: tuple[Atom | int | str, ...]

    def atoms(self) -> list[Atom]:
        return [self.response, *(step for step in self.steps if isinstance(step, Atom))]


def parse(formula: str) -> Syntax:
    if not isinstance(formula, str):
        raise FormulaError(f'The formula must be text such as "y ~ x", not {type(formula)}.')
    return _parse(formula)


def dotted_name(tree: ast.expr) -> str | None:
    """The name that `a` or `a.b.c` spells, without backticks."""
    if isinstance(tree, ast.Name):
        return tree.id.strip("`")
    if isinstance(tree, ast.Attribute) and (owner := dotted_name(tree.value)) is not None:
        return f"{owner}.{tree.attr}"
    return None


@lru_cache(maxsize=256)
def _parse(formula: str) -> Syntax:
    from formulaic.errors import FormulaicError
    from formulaic.parser import DefaultOperatorResolver
    from formulaic.parser.algos import tokenize, tokens_to_ast

    way_out = 'Write "." for all the other columns.'
    limits.check(len(formula), limits.CHARACTERS, "the formula", "characters", way_out)
    masks = _Masks(formula)
    _check_shape(masks.text, formula)
    try:
        tokens = _single_operators(tokenize(masks.text))
        root = tokens_to_ast(tokens, DefaultOperatorResolver())
    except (FormulaicError, AttributeError, IndexError) as error:
        reason = _reworded(str(error)) if isinstance(error, FormulaicError) else ""
        raise _unreadable(formula, masks.restore(reason)) from None
    if not hasattr(root, "operator") or root.operator.symbol != "~" or len(root.args) != 2:
        raise _unreadable(formula, 'Write a response, "~" and then the terms, as in "y ~ x".')
    left, right = (_postfix(side, masks) for side in root.args)
    if len(left) != 1 or not isinstance(left[0], Atom):
        raise _unreadable(
            formula,
            "There must be one response. Write I(a / b) for arithmetic, or "
            "cbind(successes, failures) for binomial counts.",
        )
    return Syntax(left[0], right)


def _reworded(message: str) -> str:
    """The parser's complaint, in this library's words."""
    if gap := re.match("Missing operator between `(.*?)` and `(.*?)`", message):
        return (
            f'There is no operator between {gap[1]} and {gap[2]}. Join terms with "+", and put a '
            "column's name in backticks if it has spaces."
        )
    if operator := re.match("Operator `(.*?)`", message):
        return f'"{operator[1]}" lacks a term beside it, or is out of place.'
    return message.partition("\n")[0]


def _unreadable(formula: str, reason: str) -> FormulaError:
    return FormulaError(f"Cannot read the formula {show(formula)}. {reason}".strip())


def _check_shape(text: str, formula: str) -> None:
    operators = len(re.findall(r"[-+*/:^%]", text))
    way_out = 'Write "." for all the other columns.'
    limits.check(operators, limits.OPERATORS, "the formula", "operators", way_out)
    depth = 0
    for bracket in re.findall(r"[][(){}]", text):
        depth += 1 if bracket in "([{" else -1
        limits.check(depth, limits.NESTING, "the formula", "nested brackets", "Simplify it.")
    if depth or re.search("[`'\"]", text):
        raise _unreadable(formula, "A bracket or a quotation mark has no partner.")


def _single_operators(tokens: Any) -> Iterator[Any]:
    """The tokenizer joins neighbouring operators, as in "~ -1"."""
    from formulaic.parser.types import Token

    run = 0
    for token in tokens:
        if token.kind is not Token.Kind.OPERATOR:
            yield token
            continue
        for symbol in _OPERATOR.findall(token.token):
            if symbol == "|":
                raise FormulaError(
                    'Random effects and "|" are not supported. For one effect per level of g, '
                    'add C(g); for a logical "or", write I(a | b).'
                )
            if symbol[0] in "+-":
                symbol = "-" if symbol.count("-") % 2 else "+"
            # The parser holds every power of a chain at once, and copies them at each step.
            run = run + 1 if symbol in ("**", "^") else 0
            limits.check(run, limits.NESTING, "the formula", "powers in a row", "Simplify it.")
            yield Token(symbol, kind="operator")


def _postfix(root: Any, masks: _Masks) -> tuple[Atom | int | str, ...]:
    steps: list[Atom | int | str] = []
    pending = [root]
    while pending:
        node = pending.pop()
        if hasattr(node, "operator"):
            steps.append(("u" if len(node.args) == 1 else "") + node.operator.symbol)
            pending.extend(node.args)
        elif node.kind.value == "python":
            steps.append(masks.expression(node.token))
        elif node.token == ".":
            steps.append(".")
        elif node.kind.value == "name":
            steps.append(masks.name(node.token))
        elif node.token.isdigit() and len(node.token) < 19:
            steps.append(int(node.token))
        else:
            raise FormulaError(f"{show(node.token)} cannot be a term. Put arithmetic inside I().")
    return tuple(reversed(steps))


class _Masks:
    """Hides strings, and names that Python would reject or respell, behind plain identifiers."""

    def __init__(self, formula: str) -> None:
        self._prefix = "_m"
        while self._prefix in formula:
            self._prefix += f"{len(self._prefix)}m"
        self._mask = re.compile(self._prefix + r"(\d+)_")
        self._hidden: list[str] = []
        self.text = _QUOTED_OR_WORD.sub(self._hide, formula)

    def _hide(self, match: re.Match[str]) -> str:
        word = match[0]
        reserved = keyword.iskeyword(word) and word not in _KEYWORDS_IN_USE
        if word[0] not in "`'\"" and word.isascii() and not reserved:
            return word
        self._hidden.append(word)
        return f"{self._prefix}{len(self._hidden) - 1}_"

    def restore(self, text: str) -> str:
        return self._mask.sub(lambda match: self._hidden[int(match[1])], text)

    def name(self, token: str) -> Atom:
        name = self.restore(token)
        if name[0] in "'\"":
            raise FormulaError(f"{name} is text, not a column. Write `{name[1:-1]}` or Q({name}).")
        return Atom(name.strip("`"))

    def _restore_string(self, match: re.Match[str]) -> str:
        hidden = self._hidden[int(match[1])]
        return hidden if hidden[0] in "'\"" else match[0]

    def expression(self, token: str) -> Atom:
        source = self._mask.sub(self._restore_string, token).strip()
        try:
            tree = ast.parse(f"({source})", mode="eval").body
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            raise FormulaError(
                f"{show(self.restore(token))} is not a Python expression that a formula can hold. "
                "Put a column's name in backticks if it has spaces or signs."
            ) from None
        layer: list[ast.AST] = [tree]
        for _ in range(limits.DEPTH):
            for node in layer:
                if isinstance(node, ast.Name):
                    node.id = _needless_quotes_removed(self.restore(node.id))
                elif isinstance(node, ast.Attribute):
                    node.attr = self.restore(node.attr)
                elif isinstance(node, ast.keyword) and node.arg:
                    node.arg = self.restore(node.arg)
            layer = [child for node in layer for child in ast.iter_child_nodes(node)]
            if not layer:
                return Atom(ast.unparse(tree), tree)
        raise FormulaError(
            f"The model is too large: {show(self.restore(token))} is more than {limits.DEPTH} "
            "operations deep. Compute it as a column of the data."
        )


def _needless_quotes_removed(name: str) -> str:
    bare = name.strip("`")
    return bare if bare.isidentifier() and not keyword.iskeyword(bare) else name
