"""A schema as plain JSON values.

Expressions are stored as trees whose operations are looked up in fixed tables, so a file can
name no code of its own. The same checks are made on the way out and on the way in.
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
from fleetglm.design.formula.contrasts import Coding
from fleetglm.design.formula.factors import Factor
from fleetglm.design.formula.keys import Key
from fleetglm.design.formula.layout import Numeric
from fleetglm.design.formula.nodes import Node
from fleetglm.design.formula.r_calls import R_CALLS
from fleetglm.design.formula.schema import Schema
from fleetglm.errors import DataError, FormulaError

_ALLOWED: dict[str, Any] = {
    "operator": {*functions.OPERATORS, *functions.MEMBERSHIP},
    "function": functions.FUNCTIONS,
    "method": functions.METHODS,
    "attribute": functions.ATTRIBUTES,
}
_TYPES = {kind.__name__: kind for kind in (int, float, str, bool)}
_GROUPS = ("responses", "variables", "offsets")


class _NotAllowedError(ValueError):
    pass


@contextmanager
def refusing_code(subject: str) -> Iterator[None]:
    try:
        yield
    except _NotAllowedError as error:
        raise FormulaError(
            f"{subject} cannot be saved, because an expression uses {error}, and a saved file "
            "never holds code. Add the result to the data as a column and fit again, or use pickle."
        ) from None


def schema_to_dict(schema: Schema) -> dict[str, Any]:
    with refusing_code("This model"):
        _check_calls(schema.formula)
        groups = {name: [_variable_out(x) for x in getattr(schema, name)] for name in _GROUPS}
        # A subset has done its work once the model is fitted.
        side = side_out({role: x for role, x in schema.side.items() if role != "subset"})
    optional = {
        "expressions": side,
        "types": types_out(schema.types),
        "twins": [list(pair) for pair in schema.twins],
    }
    return {
        "formula": schema.formula,
        "response_name": schema.response_name,
        "intercept": schema.intercept,
        "all_levels": bool(schema.all_levels),
        "terms": [list(term) for term in schema.products],
        "across_rows": list(schema.across_rows),
        **groups,
        **{name: entry for name, entry in optional.items() if entry},
    }


def schema_from_dict(saved: Mapping[str, Any]) -> Schema:
    try:
        _check_calls(saved["formula"])
        responses, variables, offsets = (tuple(map(_variable_in, saved[name])) for name in _GROUPS)
        terms = tuple(tuple(map(int, term)) for term in saved["terms"])
        if not responses or len(terms) > limits.TERMS:
            raise ValueError("its terms are not valid")
        if not all(0 < len(term) <= limits.ORDER and min(term) >= 0 for term in terms):
            raise ValueError("its terms are not valid")
        return Schema(
            saved["formula"],
            str(saved["response_name"]),
            responses,
            variables,
            offsets,
            terms,
            bool(saved["intercept"]),
            bool(saved["all_levels"]),
            tuple(map(str, saved["across_rows"])),
            side_in(saved.get("expressions", {})),
            types_in(saved.get("types", {})),
            tuple((int(twin), int(first)) for twin, first in saved.get("twins", ())),
        )
    except _NotAllowedError as error:
        raise FormulaError(f"The saved formula uses {error}, which is not allowed.") from None
    except FormulaError:
        raise
    except (
        LookupError,
        TypeError,
        ValueError,
        AttributeError,
        ArithmeticError,
        RecursionError,
    ) as error:
        raise DataError(f"The saved formula is damaged ({error!r}). Save it again.") from error


def _check_calls(formula: str) -> None:
    if name := functions.unknown_call(formula, R_CALLS):
        raise _NotAllowedError(f"the function {name}")


def side_out(side: Mapping[str, Variable]) -> dict[str, Any]:
    return {role: {"label": x.label, "expression": _node_out(x.node)} for role, x in side.items()}


def side_in(saved: Mapping[str, Any]) -> dict[str, Variable]:
    return {role: Variable(str(x["label"]), _node_in(x["expression"])) for role, x in saved.items()}


def keys_out(keys: Sequence[Key]) -> list[dict[str, Any]]:
    with refusing_code("These fits"):
        return [
            {"label": key.label, "expression": _node_out(key.node), "types": types_out(key.types)}
            for key in keys
        ]


def keys_in(saved: Sequence[Mapping[str, Any]]) -> list[Key]:
    return [Key(str(x["label"]), _node_in(x["expression"]), types_in(x["types"])) for x in saved]


def types_out(types: Mapping[str, ColumnType]) -> dict[str, Any]:
    saved: dict[str, Any] = {name: {"kind": own.kind} for name, own in types.items()}
    for name, (kind, levels, zone) in types.items():
        saved[name] |= {"levels": _value_out(list(levels))} if kind == "levels" else {}
        saved[name] |= {"zone": zone} if zone else {}
    return saved


def types_in(saved: Mapping[str, Any]) -> dict[str, ColumnType]:
    types = {}
    for name, own in saved.items():
        levels, zone = tuple(_value_in(own.get("levels", []))), own.get("zone")
        is_valid = own["kind"] in KINDS and own.keys() <= {"kind", "levels", "zone"}
        if not (is_valid and isinstance(zone, str | None) and len(set(levels)) == len(levels)):
            raise ValueError(f"the type of {name} is not valid")
        types[name] = ColumnType(own["kind"], levels, zone)
    return types


def _variable_out(variable: Numeric | Factor) -> dict[str, Any]:
    saved: dict[str, Any] = {"label": variable.label, "expression": _node_out(variable.node)}
    if isinstance(variable, Numeric):
        suffixes = variable.suffixes
        return saved | {
            "columns": _range_out(suffixes),
            "spans_intercept": variable.spans_intercept,
        }
    saved |= {"levels": _value_out(list(variable.levels)), "base": variable.base}
    if variable.alphabet != variable.levels:
        saved["categories"] = _value_out(list(variable.alphabet))
    if variable.coding is not None:
        table, suffixes_out = variable.coding
        saved["contrasts"] = {"table": table.tolist(), "suffixes": list(suffixes_out)}
    return saved


def _variable_in(saved: Mapping[str, Any]) -> Any:
    label, node = str(saved["label"]), _node_in(saved["expression"])
    if "levels" not in saved:
        return Numeric(label, node, _range_in(saved["columns"]), bool(saved["spans_intercept"]))
    levels = tuple(_value_in(saved["levels"]))
    alphabet = tuple(_value_in(saved["categories"])) if "categories" in saved else levels
    place = {level: slot for slot, level in enumerate(levels)}
    slots = np.array([place.get(level, -1) for level in alphabet], np.int32)
    base = int(saved["base"])
    if not 0 <= base < len(levels) == len(place) == np.count_nonzero(slots >= 0):
        raise ValueError(f"the levels of {label} are not valid")
    coding = None
    if "contrasts" in saved:
        suffixes = tuple(map(str, saved["contrasts"]["suffixes"]))
        table = np.array(saved["contrasts"]["table"], float).reshape(len(levels), len(suffixes))
        coding = Coding(table, suffixes)
    return Factor(label, node, levels, alphabet, slots, base, coding)


def _check_node(kind: str, name: str) -> None:
    if kind not in ("column", "constant", "basis") and name not in _ALLOWED.get(kind, ()):
        raise _NotAllowedError(f"the {'function' if kind == 'own' else kind} {name}")


def _node_out(node: Node) -> dict[str, Any]:
    _check_node(node.kind, node.name)
    if node.kind == "constant":
        return {"kind": "constant", "value": _value_out(node.value)}
    saved: dict[str, Any] = {"kind": node.kind, "name": node.name}
    if node.args:
        saved |= {"args": [_node_out(arg) for arg in node.args], "keywords": list(node.keywords)}
    if node.kind == "basis":
        basis = node.value
        saved |= {"basis": basis.kind, "state": basis.state, "columns": _range_out(basis.suffixes)}
    return saved


def _node_in(saved: Mapping[str, Any]) -> Node:
    kind, name = saved["kind"], str(saved.get("name", ""))
    _check_node(kind, name)
    value = _value_in(saved["value"]) if kind == "constant" else None
    if kind == "basis":
        state = dict(saved["state"])
        if saved["basis"] not in EVALUATORS:
            raise _NotAllowedError(f"the basis {saved['basis']}")
        if state.get("degree", 0) > limits.DEGREE or len(state.get("knots", ())) > limits.KNOTS + 3:
            raise ValueError(f"{name}() is too large")
        value = Basis(saved["basis"], state, _range_in(saved["columns"]))
    args = tuple(map(_node_in, saved.get("args", ())))
    return Node(kind, name, args, tuple(map(str, saved.get("keywords", ()))), value)


def _range_out(suffixes: range | None) -> list[int] | None:
    return None if suffixes is None else [suffixes.start, suffixes.stop]


def _range_in(saved: list[int] | None) -> range | None:
    return None if saved is None else range(saved[0], saved[1])


def _value_out(value: Any) -> Any:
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
        return [_value_out(item) for item in value]
    if isinstance(value, tuple):
        return {"tuple": _value_out(list(value))}
    if isinstance(value, np.generic | np.ndarray | pd.Index) and value.dtype.kind in "biufUO":
        plain = _value_out(value.tolist())
        return plain if isinstance(value, np.generic) else {"array": plain}
    if isinstance(value, pd.Series):
        return {"series": _value_out([value.tolist(), value.index.tolist()])}
    if isinstance(value, dict):
        return {"dict": _value_out([list(pair) for pair in value.items()])}
    if isinstance(value, slice):
        return {"slice": _value_out([value.start, value.stop, value.step])}
    if any(value is kind for kind in _TYPES.values()):
        return {"type": value.__name__}
    raise _NotAllowedError(f"an object of the type {type(value).__name__}")


def _in_zone(moment: pd.Timestamp, zone: str | None) -> pd.Timestamp:
    return moment if zone is None else moment.tz_convert(zone)


def _value_in(saved: Any) -> Any:
    if isinstance(saved, list):
        return [_value_in(item) for item in saved]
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
    return makers[tag](_value_in(content))
