"""Expressions, and the types of the columns that they read, as plain JSON values.

Their operations are looked up in fixed tables, so a file can name no code of its own. The same
checks are made on the way out and on the way in.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import numpy as np
import pandas as pd

from fleetglm.data.column_types import KINDS, ColumnType
from fleetglm.data.times import zone_name
from fleetglm.design.formula import functions, limits
from fleetglm.design.formula.bases import EVALUATORS, Basis
from fleetglm.design.formula.binding import Variable
from fleetglm.design.formula.keys import Key
from fleetglm.design.formula.nodes import Node
from fleetglm.design.formula.r_calls import R_CALLS
from fleetglm.errors import FormulaError
from fleetglm.storage.fields import DamagedError

_ALLOWED: dict[str, Any] = {
    "operator": {*functions.OPERATORS, *functions.MEMBERSHIP},
    "function": functions.FUNCTIONS,
    "method": functions.METHODS,
    "attribute": functions.ATTRIBUTES,
}
_TYPES = {kind.__name__: kind for kind in (int, float, str, bool)}


class NotAllowedError(DamagedError):
    def __init__(self, code: str) -> None:
        super().__init__(f"its formula uses {code}, which is not allowed")
        self.code = code


@contextmanager
def refusing_code(subject: str) -> Iterator[None]:
    try:
        yield
    except NotAllowedError as error:
        raise FormulaError(
            f"{subject} cannot be saved, because an expression uses {error.code}, and a saved file "
            "never holds code. Add the result to the data as a column and fit again, or use pickle."
        ) from None


def check_calls(formula: str) -> None:
    if name := functions.unknown_call(formula, R_CALLS):
        raise NotAllowedError(f"the function {name}")


def side_out(side: Mapping[str, Variable]) -> dict[str, Any]:
    return {role: {"label": x.label, "expression": node_out(x.node)} for role, x in side.items()}


def side_in(saved: Mapping[str, Any]) -> dict[str, Variable]:
    return {role: Variable(str(x["label"]), node_in(x["expression"])) for role, x in saved.items()}


def keys_out(keys: Sequence[Key]) -> list[dict[str, Any]]:
    with refusing_code("These fits"):
        return [
            {"label": key.label, "expression": node_out(key.node), "types": types_out(key.types)}
            for key in keys
        ]


def keys_in(saved: Sequence[Mapping[str, Any]]) -> list[Key]:
    return [Key(str(x["label"]), node_in(x["expression"]), types_in(x["types"])) for x in saved]


def types_out(types: Mapping[str, ColumnType]) -> dict[str, Any]:
    saved: dict[str, Any] = {name: {"kind": own.kind} for name, own in types.items()}
    for name, (kind, levels, zone) in types.items():
        saved[name] |= {"levels": value_out(list(levels))} if kind == "levels" else {}
        saved[name] |= {"zone": zone} if zone else {}
    return saved


def types_in(saved: Mapping[str, Any]) -> dict[str, ColumnType]:
    types = {}
    for name, own in saved.items():
        levels, zone = tuple(value_in(own.get("levels", []))), own.get("zone")
        is_valid = own["kind"] in KINDS and own.keys() <= {"kind", "levels", "zone"}
        if not (is_valid and isinstance(zone, str | None) and len(set(levels)) == len(levels)):
            raise ValueError(f"the type of {name} is not valid")
        types[name] = ColumnType(own["kind"], levels, zone)
    return types


def _check_node(kind: str, name: str) -> None:
    if kind not in ("column", "constant", "basis") and name not in _ALLOWED.get(kind, ()):
        raise NotAllowedError(f"the {'function' if kind == 'own' else kind} {name}")


def node_out(node: Node) -> dict[str, Any]:
    _check_node(node.kind, node.name)
    if node.kind == "constant":
        return {"kind": "constant", "value": value_out(node.value)}
    saved: dict[str, Any] = {"kind": node.kind, "name": node.name}
    if node.args:
        saved |= {"args": [node_out(arg) for arg in node.args], "keywords": list(node.keywords)}
    if node.kind == "basis":
        basis = node.value
        saved |= {"basis": basis.kind, "state": basis.state, "columns": range_out(basis.suffixes)}
    return saved


def node_in(saved: Mapping[str, Any]) -> Node:
    kind, name = saved["kind"], str(saved.get("name", ""))
    _check_node(kind, name)
    value = value_in(saved["value"]) if kind == "constant" else None
    if kind == "basis":
        state = dict(saved["state"])
        if saved["basis"] not in EVALUATORS:
            raise NotAllowedError(f"the basis {saved['basis']}")
        if state.get("degree", 0) > limits.DEGREE or len(state.get("knots", ())) > limits.KNOTS + 3:
            raise ValueError(f"{name}() is too large")
        value = Basis(saved["basis"], state, range_in(saved["columns"]))
    args = tuple(map(node_in, saved.get("args", ())))
    return Node(kind, name, args, tuple(map(str, saved.get("keywords", ()))), value)


def range_out(suffixes: range | None) -> list[int] | None:
    return None if suffixes is None else [suffixes.start, suffixes.stop]


def range_in(saved: list[int] | None) -> range | None:
    return None if saved is None else range(saved[0], saved[1])


def value_out(value: Any) -> Any:
    """JSON's own values stand for themselves. Any other is an object of one tagged entry."""
    if value is None or type(value) in (str, int, bool):
        return value
    if isinstance(value, float):
        return float(value) if math.isfinite(value) else {"float": str(value)}
    if isinstance(value, pd.Timestamp):
        moment = value if value.tz is None else value.tz_convert("UTC")
        return {"time": [moment.isoformat(), zone_name(value.tz)]}
    if isinstance(value, pd.Timedelta):
        return {"duration": [int(value.to_timedelta64().astype(np.int64)), value.unit]}
    if isinstance(value, list | range | set | frozenset):
        return [value_out(item) for item in value]
    if isinstance(value, tuple):
        return {"tuple": value_out(list(value))}
    if isinstance(value, np.generic | np.ndarray | pd.Index) and value.dtype.kind in "biufUO":
        plain = value_out(value.tolist())
        return plain if isinstance(value, np.generic) else {"array": plain}
    if isinstance(value, pd.Series):
        return {"series": value_out([value.tolist(), value.index.tolist()])}
    if isinstance(value, dict):
        return {"dict": value_out([list(pair) for pair in value.items()])}
    if isinstance(value, slice):
        return {"slice": value_out([value.start, value.stop, value.step])}
    if any(value is kind for kind in _TYPES.values()):
        return {"type": value.__name__}
    raise NotAllowedError(f"an object of the type {type(value).__name__}")


def _in_zone(moment: pd.Timestamp, zone: str | None) -> pd.Timestamp:
    return moment if zone is None else moment.tz_convert(zone)


def value_in(saved: Any) -> Any:
    if isinstance(saved, list):
        return [value_in(item) for item in saved]
    if not isinstance(saved, dict):
        return saved
    ((tag, content),) = saved.items()
    makers: dict[str, Any] = {
        "float": float,
        "tuple": tuple,
        "array": np.array,
        "series": lambda parts: pd.Series(parts[0], parts[1]),
        "time": lambda parts: _in_zone(pd.Timestamp(parts[0]), parts[1]),
        "duration": lambda parts: pd.Timedelta(np.timedelta64(parts[0], parts[1])),
        "dict": dict,
        "slice": lambda parts: slice(*parts),
        "type": _TYPES.__getitem__,
    }
    return makers[tag](value_in(content))
