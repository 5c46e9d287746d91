"""The functions and methods that have SQL, by the names that a formula knows them by."""

from __future__ import annotations

import math
import sys
from collections.abc import Callable
from functools import partial
from math import inf, pi

import numpy as np

from fleetglm.storage.sql import clocks, levels, numbers
from fleetglm.storage.sql.graph import FALSE, NULL, Expr, case, lift, make, no_nan
from fleetglm.storage.sql.limits import UnwritableError
from fleetglm.storage.sql.operators import OPERATORS, by_value, chosen, compare, is_in
from fleetglm.storage.sql.values import Value, labels_of, number, of_constant, truth

_ABSENT, _ZERO = of_constant(None), of_constant(0)


def _periodic(name: str, x: Expr) -> Expr:
    return make(name, numbers.finite(x))


def _arc(name: str, x: Expr) -> Expr:
    return numbers.only(abs(x) <= 1, name, x)


def _skipping_gaps(pick: Callable[[Expr, Expr], Expr], a: Expr, b: Expr) -> Expr:
    return make("COALESCE", pick(a, b), a, b)


def _log_add_exp(unit: float, a: Expr, b: Expr) -> Expr:
    gap = case((a.eq(b), 0), otherwise=abs(no_nan(a - b)))
    return numbers.maximum(a, b) + numbers.log1p(numbers.exp(-unit * gap)) / unit


def _fmod(a: Expr, b: Expr) -> Expr:
    return numbers.sign(a) * numbers.quotient_and_remainder(abs(a), abs(b))[1]


def _cube_root(x: Expr) -> Expr:
    """Whole at the cubes."""
    rough = numbers.power(abs(x), 1 / 3)
    whole = numbers.rint(rough)
    return numbers.sign(x) * case((numbers.power(whole, 3).eq(abs(x)), whole), otherwise=rough)


_OF_NUMBERS: dict[str, Callable[..., Expr]] = {
    "abs absolute fabs": abs,
    "sign": numbers.sign,
    "conj conjugate": lambda x: x,
    "sqrt": numbers.sqrt,
    "cbrt": _cube_root,
    "square": lambda x: numbers.power(x, 2),
    "reciprocal": lambda x: numbers.divide(lift(1), x),
    "exp": numbers.exp,
    "exp2": partial(numbers.power, lift(2)),
    "exp10": partial(numbers.power, lift(10)),
    "expm1": numbers.expm1,
    "log": numbers.log,
    "log2": partial(numbers.log_in_base, 2),
    "log10": partial(numbers.log_in_base, 10),
    "log1p": numbers.log1p,
    "logaddexp": partial(_log_add_exp, 1),
    "logaddexp2": partial(_log_add_exp, math.log(2)),
    "floor": numbers.floor,
    "ceil": lambda x: -numbers.floor(-x),
    "trunc": numbers.trunc,
    "rint": numbers.rint,
    "fmod": _fmod,
    "minimum pmin": numbers.minimum,
    "maximum pmax": numbers.maximum,
    "fmin": partial(_skipping_gaps, numbers.minimum),
    "fmax": partial(_skipping_gaps, numbers.maximum),
    "heaviside": lambda x, at: case((at.is_null(), None), (x < 0, 0), (x > 0, 1), (x.eq(0), at)),
    "hypot": numbers.hypot,
    "sin": partial(_periodic, "SIN"),
    "cos": partial(_periodic, "COS"),
    "tan": partial(_periodic, "TAN"),
    "sinc": lambda x: case((x.eq(0), 1), otherwise=_periodic("SIN", pi * x) / (pi * x)),
    "arcsin asin": partial(_arc, "ASIN"),
    "arccos acos": partial(_arc, "ACOS"),
    "arctan atan": partial(make, "ATAN"),
    "arctan2 atan2": numbers.atan2,
    "sinh": numbers.sinh,
    "cosh": lambda x: numbers.exp(x) / 2 + numbers.exp(-x) / 2,
    "tanh": numbers.tanh,
    "arcsinh asinh": numbers.asinh,
    "arccosh acosh": numbers.acosh,
    "arctanh atanh": lambda x: (numbers.log1p(x) - numbers.log1p(-x)) / 2,
    "deg2rad radians": lambda x: x * (pi / 180),
    "rad2deg degrees": lambda x: x * (180 / pi),
    "plogis": numbers.logistic,
    "qlogis": numbers.logit,
    "pnorm": numbers.normal_probability,
    "qnorm": numbers.normal_quantile,
    "lgamma": numbers.log_gamma,
}
_AS_OPERATORS = {
    "add": "Add",
    "subtract": "Sub",
    "multiply": "Mult",
    "divide true_divide": "Div",
    "floor_divide": "FloorDiv",
    "mod remainder": "Mod",
    "power pow float_power": "Pow",
    "negative": "USub",
    "positive": "UAdd",
    "equal": "Eq",
    "not_equal": "NotEq",
    "less": "Lt",
    "less_equal": "LtE",
    "greater": "Gt",
    "greater_equal": "GtE",
    "logical_xor": "BitXor",
    "logical_not invert bitwise_not bitwise_invert": "Not",
}


def _of_numbers(function: Callable[..., Expr]) -> Callable[..., Value]:
    return lambda *args: number(function(*(x.number for x in args)))


def _both_known(join: Callable[[Expr, Expr], Expr], a: Value, b: Value) -> Value:
    """Unlike the operators, NumPy's functions of logic need both sides."""
    return truth(case((~(a.truth.is_null() | b.truth.is_null()), join(a.truth, b.truth))))


def _is_missing(x: Value) -> Value:
    return truth(x.expr.is_null())


def _round(x: Value, decimals: Value = _ZERO) -> Value:
    return number(numbers.rounded(x.number, int(decimals.option)))


def _clip(x: Value, a_min: Value = _ABSENT, a_max: Value = _ABSENT, **named: Value) -> Value:
    found = x.number
    for pick, bound in (
        (numbers.maximum, named.pop("min", a_min)),
        (numbers.minimum, named.pop("max", a_max)),
    ):
        found = found if bound.kind == "absent" else pick(found, bound.number)
    if named:
        raise UnwritableError(f"clip() with {', '.join(named)}")
    return number(found)


def _clip_series(x: Value, lower: Value = _ABSENT, upper: Value = _ABSENT) -> Value:
    if lower.kind == upper.kind == "number" and lower.is_constant and upper.is_constant:
        lower, upper = sorted([lower, upper], key=lambda bound: bound.given)  # as pandas does
    return _clip(x, lower, upper)


def _nan_to_num(
    x: Value, *, nan: Value = _ZERO, posinf: Value = _ABSENT, neginf: Value = _ABSENT
) -> Value:
    most = sys.float_info.max
    high = most if posinf.kind == "absent" else posinf.number
    low = -most if neginf.kind == "absent" else neginf.number
    y = x.number
    return number(
        case((y.is_null(), nan.number), (y.eq(inf), high), (y.eq(-inf), low), otherwise=y)
    )


def _digitize(x: Value, bins: Value, right: Value = _ZERO) -> Value:
    edges, y = np.asarray(bins.option, float), x.number
    places = range(len(edges) + 1)
    if len(edges) and edges[0] > edges[-1]:
        edges, places = edges[::-1], places[::-1]
    tests = [y <= edge if right.option else y < edge for edge in edges]
    return number(case(*zip([*tests, ~y.is_null()], places, strict=True)))


def _interp(x: Value, xp: Value, fp: Value, left: Value = _ABSENT, right: Value = _ABSENT) -> Value:
    y, at, heights = x.number, np.asarray(xp.option, float), np.asarray(fp.option, float)
    if (np.diff(at) <= 0).any():
        raise UnwritableError("interp() between points that do not rise")
    slopes = np.diff(heights) / np.diff(at)
    pieces = [(y < at[k + 1], slope * (y - at[k]) + heights[k]) for k, slope in enumerate(slopes)]
    return number(
        case(
            (y < at[0], heights[0] if left.kind == "absent" else left.number),
            *pieces,
            (y.eq(at[-1]), heights[-1]),
            (y > at[-1], heights[-1] if right.kind == "absent" else right.number),
        )
    )


def _as_numeric(x: Value) -> Value:
    if x.levels is not None:
        return number(levels.place_among(x, x.levels, first=1))
    if x.kind in clocks.KINDS:
        days = x.expr / clocks.DAY
        return number(case((days.eq(numbers.whole_below(days)), days)))
    if x.kind == "text":
        raise UnwritableError("as.numeric() of text")
    return number(x.number)


def _as_text(x: Value) -> Value:
    return Value("cell" if x.kind == "cell" else "text", x.spelt)


def _astype(x: Value, dtype: Value) -> Value:
    name = getattr(dtype.option, "__name__", str(dtype.option))
    if name == "str":
        return _as_text(x)
    if name in ("float", "float64"):
        return number(x.number)
    if name in ("int", "int64"):
        return number(numbers.trunc(numbers.finite(x.number)))
    if name == "bool":
        return truth(x.truth)
    raise UnwritableError(f"astype({name})")


def _between(x: Value, left: Value, right: Value, inclusive: Value | None = None) -> Value:
    closed = "both" if inclusive is None else inclusive.option
    above = compare("GtE" if closed in ("both", "left") else "Gt", x, left)
    below = compare("LtE" if closed in ("both", "right") else "Lt", x, right)
    return _both_known(Expr.__and__, above, below)


def _map(x: Value, arg: Value) -> Value:
    if not hasattr(arg.option, "items"):
        raise UnwritableError("map() without a dict")
    results = {key: of_constant(y) for key, y in arg.option.items()}
    given = {key: y for key, y in results.items() if y.kind != "absent"}
    kinds = {y.kind for y in given.values()}
    if not kinds <= {"number", "truth", "text"}:
        raise UnwritableError("map() to values that are neither numbers nor text")
    kind, labels = labels_of([y.given for y in given.values()])
    found = by_value(x, {key: labels[y.given] for key, y in given.items()})
    return truth(found.eq(1)) if kinds == {"truth"} else Value(kind, found)


def _replace(x: Value, to_replace: Value, value: Value | None = None) -> Value:
    old = to_replace.option
    if value is not None:
        keys, new = list(old) if np.ndim(old) else [old], value.option
        old = dict(zip(keys, new, strict=True)) if np.ndim(new) else dict.fromkeys(keys, new)
    table = {key: of_constant(y) for key, y in old.items()}
    is_text = x.kind == "text" or any(y.kind == "text" for y in table.values())
    if x.kind not in ("text", "number") or any(y.kind in clocks.KINDS for y in table.values()):
        raise UnwritableError("replace() of values that are neither numbers nor text")

    def read(y: Value) -> Expr:
        return y.spelt if is_text else y.number

    present = {key: read(y) for key, y in table.items() if of_constant(key).kind != "absent"}
    gap = next((read(y) for key, y in table.items() if key not in present), NULL)
    found = case((x.expr.is_null(), gap), otherwise=by_value(x, present, read(x)))
    return Value("text" if is_text else "number", found)


FUNCTIONS: dict[str, Callable[..., Value]] = {
    **{x: _of_numbers(y) for names, y in _OF_NUMBERS.items() for x in names.split()},
    **{x: OPERATORS[y] for names, y in _AS_OPERATORS.items() for x in names.split()},
    **dict.fromkeys(["logical_and", "bitwise_and"], partial(_both_known, Expr.__and__)),
    **dict.fromkeys(["logical_or", "bitwise_or"], partial(_both_known, Expr.__or__)),
    **dict.fromkeys(["is.na", "isnan", "isnat"], _is_missing),
    **dict.fromkeys(["where", "ifelse"], OPERATORS["IfExp"]),
    "I": lambda x: x,
    "isfinite": lambda x: truth(make("COALESCE", abs(x.number) < inf, FALSE)),
    "isinf": lambda x: truth(abs(x.number).eq(inf)),
    "isin": is_in,
    "%in%": partial(is_in, gap=False),
    "round": _round,
    "clip": _clip,
    "nan_to_num": _nan_to_num,
    "digitize": _digitize,
    "interp": _interp,
    "as.numeric": _as_numeric,
    "as.character": _as_text,
    "as.Date": clocks.as_date,
    "bands": levels.bands,
    "cut": levels.pandas_cut,
    "factor": levels.factor,
    "interaction": levels.interaction,
    "relevel": levels.relevel,
}
_COMPARING = {"eq": "Eq", "ne": "NotEq", "lt": "Lt", "le": "LtE", "gt": "Gt", "ge": "GtE"}
METHODS: dict[str, Callable[..., Value]] = {
    **{name: OPERATORS[operator] for name, operator in _COMPARING.items()},
    **dict.fromkeys(["isna", "isnull"], _is_missing),
    **dict.fromkeys(["notna", "notnull"], lambda x: truth(~x.expr.is_null())),
    "abs": lambda x: (
        Value("duration", abs(x.expr)) if x.kind == "duration" else number(abs(x.number))
    ),
    "astype": _astype,
    "between": _between,
    "clip": _clip_series,
    "fillna": lambda x, value: chosen(~x.expr.is_null(), x, value),
    "where": lambda x, test, other=_ABSENT: chosen(test.truth, x, other),
    "mask": lambda x, test, other=_ABSENT: chosen(test.truth, other, x),
    "isin": is_in,
    "map": _map,
    "replace": _replace,
    "round": _round,
    "values": lambda x: x,
}
