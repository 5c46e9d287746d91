"""Any function of the coefficients, differentiated exactly."""

from __future__ import annotations

import ast
import operator
import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from scipy import sparse, special

from fleetglm.base.arguments import check_flag, check_level
from fleetglm.base.arrays import Floats
from fleetglm.base.messages import nearest, show
from fleetglm.fitted.needs import require
from fleetglm.fitted.state import Fitted
from fleetglm.inference.coefficient_text import numbered, position_in
from fleetglm.inference.estimands import delta
from fleetglm.prediction.coefficients import move_origin


def _density(x: Any) -> Any:
    return np.exp(-x * x / 2) / np.sqrt(2 * np.pi)


# Each with its derivative.
_FUNCTIONS: dict[str, tuple[Callable[[Any], Any], Callable[[Any], Any]]] = {
    "exp": (np.exp, np.exp),
    "expm1": (np.expm1, np.exp),
    "log": (np.log, np.reciprocal),
    "log1p": (np.log1p, lambda x: 1 / (1 + x)),
    "log2": (np.log2, lambda x: 1 / (x * np.log(2))),
    "log10": (np.log10, lambda x: 1 / (x * np.log(10))),
    "sqrt": (np.sqrt, lambda x: 0.5 / np.sqrt(x)),
    "abs": (np.abs, np.sign),
    "sin": (np.sin, np.cos),
    "cos": (np.cos, lambda x: -np.sin(x)),
    "tan": (np.tan, lambda x: np.cos(x) ** -2),
    "atan": (np.arctan, lambda x: 1 / (1 + x * x)),
    "tanh": (np.tanh, lambda x: np.cosh(x) ** -2),
    "plogis": (special.expit, lambda x: special.expit(x) * special.expit(-x)),
    "qlogis": (special.logit, lambda x: 1 / (x * (1 - x))),
    "pnorm": (special.ndtr, _density),
    "qnorm": (special.ndtri, lambda x: 1 / _density(special.ndtri(x))),
}
_FUNCTIONS |= {"expit": _FUNCTIONS["plogis"], "logit": _FUNCTIONS["qlogis"]}
# Each with its derivatives in the left and the right operand.
_OPERATORS: dict[type, tuple[Any, Any]] = {
    ast.Add: (operator.add, lambda a, b: (1, 1)),
    ast.Sub: (operator.sub, lambda a, b: (1, -1)),
    ast.Mult: (operator.mul, lambda a, b: (b, a)),
    ast.Div: (operator.truediv, lambda a, b: (1 / b, -a / b**2)),
    ast.Pow: (operator.pow, lambda a, b: (b * a ** (b - 1), a**b * np.log(a))),
}


class _Dual(NamedTuple):
    value: Any
    gradient: dict[int, float]


def contrast(fit: Fitted, expressions: Any, level: float, exponentiate: bool) -> pd.DataFrame:
    require(fit, "contrast()")
    check_level(level)
    check_flag("exponentiate", exponentiate)
    labels, trees = _parsed(fit, expressions)
    finite = move_origin(fit.coefficients.values, -fit.coefficients.origin)
    rows: Any = sparse.lil_array((len(trees), fit.spec.size))
    with np.errstate(all="ignore"):
        duals = [_evaluated(tree, finite) for tree in trees]
        for row, dual in enumerate(duals):
            rows[row, list(dual.gradient)] = list(dual.gradient.values())
        values = np.array([dual.value for dual in duals], np.float64)
        rows = rows.tocsr()
        no_slope = ~np.isfinite(rows.sum(axis=1))
        rows.data[~np.isfinite(rows.data)] = 0
        found = delta.of_stage(fit, rows)
        reported = np.where(
            np.isin(np.arange(len(finite)), fit.estimate.aliased), finite, fit.estimate.params
        )
        for row in np.flatnonzero(found.at_limit).tolist():
            limit = _evaluated(trees[row], reported).value
            values[row] = found.values[row] if np.isnan(limit) and _is_linear(trees[row]) else limit
    found = found._replace(values=values, at_limit=found.at_limit | (no_slope & ~np.isnan(values)))
    if not fit.estimate.min_norm:  # whose coefficients are those that were asked for
        found = delta.settled(fit, found, labels.__getitem__, "value")
    return pd.DataFrame(delta.columns(fit, found, level, exponentiate), index=labels)


def _parsed(fit: Fitted, expressions: Any) -> tuple[list[Any], list[ast.expr]]:
    named = isinstance(expressions, Mapping)
    given = expressions.values() if named else expressions
    texts = [given] if isinstance(given, str) else list(given) if np.iterable(given) else []
    if not texts or not all(isinstance(text, str) for text in texts):
        raise TypeError(
            'Give an expression of the coefficients as text, such as "-Intercept / dose", a list '
            "of them, or a dict of them by name."
        )
    positions, trees = dict(zip(fit.spec.reported_labels, fit.spec.reported, strict=True)), []
    for text in texts:
        plain = re.sub(r"\b(np|numpy|math)\.", "", numbered(text, positions)).replace("^", "**")
        try:
            trees.append(ast.parse(plain.strip(), mode="eval").body)
            with np.errstate(all="ignore"):
                is_constant = not _evaluated(trees[-1], np.ones(fit.spec.size)).gradient
        except (SyntaxError, ValueError, RecursionError, OverflowError) as error:
            word = error.args[0] if type(error) is ValueError and error.args else text
            raise ValueError(
                f"{show(text)} is not a function of the coefficients.{nearest(word, positions)} "
                f"Use fit.names, numbers, + - * / ^ and {', '.join(_FUNCTIONS)}."
            ) from None
        if is_constant:
            raise ValueError(f"{show(text)} names no coefficient. See fit.names.")
    return list(expressions) if named else texts, trees


def _evaluated(tree: ast.expr, params: Floats) -> _Dual:
    match tree:
        case ast.Constant(int() | float() as number):
            return _Dual(np.float64(number), {})
        case ast.Name(name):
            if (position := position_in(name, len(params))) is not None:
                return _Dual(params[position], {position: 1.0})
            if name != "pi":
                raise ValueError(name)
            return _Dual(np.float64(np.pi), {})
        case ast.UnaryOp(ast.USub() | ast.UAdd() as sign, operand):
            inner, factor = _evaluated(operand, params), -1 if isinstance(sign, ast.USub) else 1
            return _Dual(factor * inner.value, _chained((inner, factor)))
        case ast.BinOp(left, sign, right) if type(sign) in _OPERATORS:
            (compute, slopes), a, b = (
                _OPERATORS[type(sign)],
                *(_evaluated(x, params) for x in (left, right)),
            )
            parts = zip((a, b), slopes(a.value, b.value), strict=True)
            return _Dual(compute(a.value, b.value), _chained(*parts))
        case ast.Call(ast.Name(name), [argument], []) if name in _FUNCTIONS:
            (function, slope), inner = _FUNCTIONS[name], _evaluated(argument, params)
            return _Dual(function(inner.value), _chained((inner, slope(inner.value))))
    raise ValueError


def _chained(*parts: tuple[_Dual, Any]) -> dict[int, float]:
    gradient: dict[int, float] = {}
    for inner, slope in parts:
        for position, own in inner.gradient.items():
            gradient[position] = gradient.get(position, 0.0) + slope * own
    return gradient


def _is_linear(tree: ast.expr) -> bool:
    size = 1 + max(position_in(getattr(x, "id", ""), 2**62) or 0 for x in ast.walk(tree))
    first, second = (_evaluated(tree, x) for x in np.random.default_rng(0).uniform(1, 2, (2, size)))
    return first.gradient == second.gradient
