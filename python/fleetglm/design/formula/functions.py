"""What an expression may use that is known to be harmless and, mostly, to work row by row.

Anything else is the user's own code: it runs in a fit, but is never written to a file or read
from one.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Collection
from typing import Any

import numpy as np
import pandas as pd

from fleetglm.design.formula import r_functions as r
from fleetglm.design.formula.contrasts import CONTRASTS, contr
from fleetglm.design.formula.operands import as_text
from fleetglm.design.formula.tokens import called_names
from fleetglm.design.formula.transforms import TRANSFORMS


def exp10(x: Any) -> Any:
    return np.power(10.0, x)


def identity(x: Any) -> Any:
    return x


_UFUNCS = {
    name: function
    for name, function in vars(np).items()
    if isinstance(function, np.ufunc) and function.signature is None and function.nout == 1
}
_ROW_WISE = "where clip round isin digitize interp select sinc column_stack nan_to_num"
_SPECIAL = {
    "qlogis": "logit",
    "plogis": "expit",
    "qnorm": "ndtri",
    "pnorm": "ndtr",
    "lgamma": "gammaln",
}
# These take labels as they are. A formula reaches them through r_calls.
_OF_LABELS: dict[str, Callable[..., Any]] = {
    "as.character": as_text,
    "as.Date": r.as_date,
    "as.numeric": r.as_numeric,
    "factor": r.factor,
    "interaction": r.interaction,
    "is.na": r.is_na,
    "relevel": r.relevel,
    # These two differ only in what they make of a gap, which is `evaluation`'s affair.
    "addNA": identity,
    "%in%": np.isin,
}

FUNCTIONS: dict[str, Callable[..., Any]] = {
    **_UFUNCS,
    **{name: getattr(np, name) for name in _ROW_WISE.split()},
    "exp10": exp10,
    "I": identity,
    "pmin": np.minimum,
    "pmax": np.maximum,
    "ifelse": np.where,
    "cut": pd.cut,
    "bands": r.bands,
    **{name: r.special(known_as) for name, known_as in _SPECIAL.items()},
    **_OF_LABELS,
}
NAME_OF_FUNCTION = {id(function): name for name, function in reversed(FUNCTIONS.items())}
# These take labels or truth values as they are. All the others compute with numbers.
NOT_ARITHMETIC = frozenset(
    map(id, (identity, np.where, np.isin, np.select, np.invert, np.bitwise_and, np.bitwise_or))
) | frozenset(map(id, _OF_LABELS.values()))
# To these, numbers in a declared order are a factor.
TAKE_CATEGORIES = frozenset(["as.numeric", "interaction", "cells", "levels"])
# These have no value for what lies outside their breaks, levels or keys.
LOOK_UPS = frozenset(["bands", "cut", "factor", "map"])

MAY_MIX_ROWS = frozenset(["cut", "isin", "interp", "digitize", "In", "NotIn", "Subscript"])
# A trial on a few rows could miss that these look at other rows.
MIX_ROWS = frozenset(["ffill", "bfill", "interpolate", "shift", "diff", "pct_change", "duplicated"])
WINDOWS = frozenset(["rolling", "expanding", "ewm", "groupby"])

ARITHMETIC: dict[str, Callable[..., Any]] = {
    "Add": operator.add,
    "Sub": operator.sub,
    "Mult": operator.mul,
    "Div": operator.truediv,
    "FloorDiv": operator.floordiv,
    "Mod": operator.mod,
    "Pow": operator.pow,
    "USub": operator.neg,
    "UAdd": operator.pos,
}
COMPARISONS: dict[str, Callable[..., Any]] = {
    "Eq": operator.eq,
    "NotEq": operator.ne,
    "Lt": operator.lt,
    "LtE": operator.le,
    "Gt": operator.gt,
    "GtE": operator.ge,
}
LOGIC: dict[str, Callable[..., Any]] = {
    "BitAnd": np.logical_and,
    "And": np.logical_and,
    "BitOr": np.logical_or,
    "Or": np.logical_or,
    "BitXor": np.logical_xor,
    "Invert": np.logical_not,
    "Not": np.logical_not,
}
STRUCTURE: dict[str, Callable[..., Any]] = {
    "IfExp": np.where,
    "List": lambda *items: list(items),
    "Tuple": lambda *items: items,
    "Dict": lambda *items: dict(zip(items[::2], items[1::2], strict=True)),
    "Slice": slice,
    "Subscript": operator.getitem,
}
OPERATORS = ARITHMETIC | COMPARISONS | LOGIC | STRUCTURE
MEMBERSHIP = ("In", "NotIn")

_METHODS = """abs astype between clip isin map mask replace round where eq ne lt le gt ge
    fillna isna isnull notna notnull lower upper strip startswith endswith slice len zfill
    day_name month_name total_seconds normalize tz_convert tz_localize"""
_ATTRIBUTES = """str dt cat values codes year quarter month day hour minute second days
    dayofweek day_of_week weekday dayofyear day_of_year"""
METHODS = frozenset(_METHODS.split())
ATTRIBUTES = frozenset(_ATTRIBUTES.split())
ACCESSORS = ("str", "dt", "cat")

WRAPPERS = frozenset(["C", "offset", "cbind"])
CONSTANTS: dict[str, Any] = {
    **CONTRASTS,
    "contr": contr,
    "np": np,
    "numpy": np,
    "pd": pd,
    "pi": np.pi,
    "TRUE": True,
    "FALSE": False,
    **dict.fromkeys(["NA", "NA_real_", "NA_integer_", "NA_character_", "NaN"], np.nan),
    "NULL": None,
    "Inf": np.inf,
    **{kind.__name__: kind for kind in (int, float, str, bool, list, tuple, dict, range)},
    "len": len,
    "sorted": sorted,
}
# Only as an option or beside "==": elsewhere these are more likely to be columns that are absent.
FLAGS = {"T": True, "F": False}
_CONSTANT_MAKERS = """array asarray arange linspace logspace geomspace tolist Timestamp Timedelta
    datetime64 timedelta64 date datetime timedelta to_datetime"""
_KNOWN_CALLS = frozenset(
    [*FUNCTIONS, *TRANSFORMS, *METHODS, *WRAPPERS, *CONSTANTS, *vars(contr), "Q"]
) | frozenset([*_CONSTANT_MAKERS.split(), "and", "or", "not", "in", "if", "else"])


def unknown_call(formula: str, also_known: Collection[str]) -> str | None:
    """The first function in a formula's text that is not on the lists above."""
    for name in called_names(formula):
        if name not in also_known and not {name, name.rpartition(".")[2]} & _KNOWN_CALLS:
            return name.lstrip(".")
    return None
