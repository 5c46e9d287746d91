"""What an expression may use that is known to be harmless and, mostly, to work row by row.

Anything else is the user's own code: it runs in a fit, but is never written to a file or read
from one.
"""

from __future__ import annotations

import ast
import operator
from collections.abc import Callable
from typing import Any

import numpy as np
import pandas as pd

from fleetglm.formula.contrasts import CONTRASTS, contr
from fleetglm.formula.transforms import TRANSFORMS


def exp10(x: Any) -> Any:
    return np.power(10.0, x)


def identity(x: Any) -> Any:
    return x


_UFUNCS = {
    name: function
    for name, function in vars(np).items()
    if isinstance(function, np.ufunc) and function.signature is None and function.nout == 1
}
_ROW_WISE = "where clip round isin digitize interp select sinc column_stack"

FUNCTIONS: dict[str, Callable[..., Any]] = {
    **_UFUNCS,
    **{name: getattr(np, name) for name in _ROW_WISE.split()},
    "exp10": exp10,
    "I": identity,
    "pmin": np.minimum,
    "pmax": np.maximum,
    "ifelse": np.where,
    "cut": pd.cut,
}
NAME_OF_FUNCTION = {id(function): name for name, function in reversed(FUNCTIONS.items())}
# These take labels or truth values as they are. All the others compute with numbers.
NOT_ARITHMETIC = frozenset(
    map(id, (identity, np.where, np.isin, np.select, np.invert, np.bitwise_and, np.bitwise_or))
)

MAY_MIX_ROWS = frozenset(["cut", "isin", "interp", "digitize", "In", "NotIn", "Subscript"])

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
    "In": lambda x, choices: pd.Series(x).isin(choices).to_numpy(),
    "NotIn": lambda x, choices: ~pd.Series(x).isin(choices).to_numpy(),
    "IfExp": np.where,
    "List": lambda *items: list(items),
    "Tuple": lambda *items: items,
    "Dict": lambda *items: dict(zip(items[::2], items[1::2], strict=True)),
    "Slice": slice,
    "Subscript": operator.getitem,
}
OPERATORS = ARITHMETIC | COMPARISONS | LOGIC | STRUCTURE

_METHODS = """abs astype between clip isin map mask replace round where eq ne lt le gt ge
    lower upper strip startswith endswith slice len day_name month_name total_seconds"""
_ATTRIBUTES = """str dt values year quarter month day hour minute second days
    dayofweek day_of_week weekday dayofyear day_of_year"""
METHODS = frozenset(_METHODS.split())
ATTRIBUTES = frozenset(_ATTRIBUTES.split())
# Rows with a missing value are gone before these could see them.
ABOUT_MISSING = frozenset(
    ["fillna", "isna", "isnull", "notna", "notnull", "isnan", "nan_to_num", "ffill", "bfill"]
)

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
    **{kind.__name__: kind for kind in (int, float, str, bool, list, tuple, dict, range)},
    "len": len,
    "sorted": sorted,
    "c": lambda *items: list(items),
}
_CONSTANT_MAKERS = ("array", "asarray", "arange", "linspace", "logspace", "geomspace", "tolist")
_KNOWN_CALLS = frozenset(
    [*FUNCTIONS, *TRANSFORMS, *METHODS, *WRAPPERS, *CONSTANTS, *vars(contr), *_CONSTANT_MAKERS]
) | {"Q", "sd"}


def unknown_call(tree: ast.expr) -> str | None:
    """The first function in a syntax tree that is not on the lists above."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Call):
            name = getattr(node.func, "id", None) or getattr(node.func, "attr", None)
            if name not in _KNOWN_CALLS:
                return ast.unparse(node.func)
    return None
