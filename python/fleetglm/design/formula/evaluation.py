"""An expression's value in every row of a table, and the rows in which it has none.

Most steps have no value where an argument has none, and never see those rows. The others, such as
is.na(), ifelse(), fillna() and "&", are listed here.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import reduce
from typing import Any, NamedTuple, TypeAlias

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from fleetglm.data.values import all_finite
from fleetglm.design.formula import functions
from fleetglm.design.formula.nodes import Node, apply
from fleetglm.design.formula.operands import (
    as_factor,
    as_floats,
    as_labels,
    as_text,
    as_truth,
    is_absent,
    is_factor,
    is_long,
    is_text,
    is_time,
)
from fleetglm.design.formula.operations import alike_times

# Why a row has no value. Where two reasons meet, the greater stands.
UNCOVERED = 1  # it lies outside the breaks, levels or keys of a look-up
UNDEFINED = 2  # as the root of a negative number is
MISSING = 3
Gaps: TypeAlias = NDArray[np.int8]

_SEE_GAPS = frozenset(["replace", "fmin", "fmax", "nan_to_num", "Subscript"])
_ARRAYS = (np.ndarray, pd.Series, pd.DataFrame, pd.Categorical, list)
_CONTAINERS = ("List", "Tuple", "Dict", "Slice")


class Value(NamedTuple):
    """`data` has only the rows whose entry in `gaps` is 0, or is one thing for all the rows."""

    data: Any
    gaps: Gaps | None = None

    def within(self, gaps: Gaps | None) -> Any:
        """The data in the rows that are outside `gaps`, which include its own."""
        if gaps is self.gaps or gaps is None:
            return self.data
        rows = gaps == 0 if self.gaps is None else gaps[self.gaps == 0] == 0
        return _taken(self.data, rows) if _is_per_row(self.data, len(rows)) else self.data


def is_strict(node: Node) -> bool:
    """Whether the step has no value wherever one of its arguments has none."""
    if node.kind in ("basis", "attribute") or _is_through_accessor(node):
        return True
    if node.kind == "own" or (node.kind == "method" and node.name not in functions.METHODS):
        return False
    return node.name not in _SEE_GAPS and _rule_for(node) is None


def _is_accessor(node: Node) -> bool:
    return node.kind == "attribute" and node.name in functions.ACCESSORS


def _is_through_accessor(node: Node) -> bool:
    return bool(node.args) and _is_accessor(node.args[0])


def _is_elementwise(node: Node) -> bool:
    if node.kind == "function":
        return isinstance(functions.FUNCTIONS[node.name], np.ufunc)
    return node.kind == "operator" and node.name not in (
        *functions.STRUCTURE,
        *functions.MEMBERSHIP,
    )


def _is_arithmetic(node: Node) -> bool:
    """A NaN passes through these unchanged, so nobody need look for one until later."""
    if node.kind == "operator":
        return node.name in functions.ARITHMETIC and node.name != "Pow"
    return node.kind == "basis" or (node.kind == "function" and node.name == "I")


class Evaluation:
    """`column(name, categories)` gives an input. See `operands.operand`."""

    def __init__(self, n_rows: int, column: Callable[[str, bool], Value]) -> None:
        self.n_rows = n_rows
        self._column = column

    def of(self, node: Node, categories: bool = False) -> Value:
        if node.kind == "column":
            return self._column(node.name, categories)
        if node.kind == "constant":
            return Value(node.value)
        value = self._unsettled(node)
        if node.kind == "own" or (node.name in functions.LOOK_UPS and node.kind != "basis"):
            return self._settled(value, UNCOVERED)
        return self._settled(value, MISSING if node.kind == "method" else UNDEFINED)

    def _unsettled(self, node: Node) -> Value:
        if node.kind in ("column", "constant"):
            return self.of(node)
        if is_strict(node):
            return self._on_complete_rows(node)
        rule = _rule_for(node)
        return self._on_all_rows(node) if rule is None else rule(self, node)

    def _on_complete_rows(self, node: Node) -> Value:
        leaves = list(_leaves(node))
        if _is_arithmetic(node):
            values = [self._unsettled(x) if _is_arithmetic(x) else self.of(x) for x in leaves]
        else:
            categories = node.kind == "function" and node.name in functions.TAKE_CATEGORIES
            values = [self.of(leaf, categories) for leaf in leaves]
        elementwise = _is_elementwise(node)
        if elementwise and any(is_absent(value.data) for value in values):
            return self._nowhere(MISSING)
        gaps = united([value.gaps for value in values])
        if gaps is not None and gaps.all():  # few functions expect no rows
            return Value(np.zeros(0), gaps)
        kept = [
            value.data if leaf.kind == "constant" and not elementwise else value.within(gaps)
            for leaf, value in zip(leaves, values, strict=True)
        ]
        value = Value(_assembled(node, iter(kept)), gaps)
        is_per_row = gaps is None or _is_per_row(value.data, self._n_present(value))
        return value if is_per_row else Value(value.data)

    def _on_all_rows(self, node: Node) -> Value:
        """For code that may fill a gap, or move a value to another row."""
        values = [self.of(leaf) for leaf in _leaves(node)]
        gaps = united([value.gaps for value in values])
        if gaps is None:
            return Value(_assembled(node, (value.data for value in values)))
        # With pandas' NA, a comparison in the user's code has no value either.
        is_known = node.kind != "own" and node.name in _SEE_GAPS
        spread = (self.spread(x) if is_known else self._with_na(x) for x in values)
        try:
            data = _assembled(node, spread)
        except (TypeError, ValueError, AttributeError, LookupError):
            return self._on_complete_rows(node)  # the code cannot take a gap
        if not _is_per_row(data, self.n_rows):
            return Value(data)
        value = self._settled(Value(data), UNCOVERED if node.kind == "own" else MISSING)
        if value.gaps is None:
            return value
        reasons = np.where((value.gaps > 0) & (gaps > 0), gaps, value.gaps)
        if (gaps == UNDEFINED).any():  # which a lag would otherwise pass off as missing
            reasons[(value.gaps > 0) & (gaps == 0)] = UNDEFINED
        return Value(value.data, reasons)

    def _settled(self, value: Value, reason: int) -> Value:
        """With any NaN or NA in the data moved to the gaps."""
        data = value.data
        if isinstance(data, np.ndarray) and data.dtype.kind in "fbiu" and all_finite(data):
            return value
        n_rows = self._n_present(value)
        if not _is_per_row(data, n_rows):
            return value
        if isinstance(data, pd.Series | pd.DataFrame) and not data.index.equals(
            pd.RangeIndex(n_rows)
        ):
            raise ValueError("it gives its rows in another order")
        absent: Any = np.asarray(pd.isna(data)).reshape(n_rows, -1 if n_rows else 1).any(axis=1)
        if not absent.any():
            return Value(_plain(data), value.gaps)
        gaps = self.reasons(value).copy()
        gaps[np.flatnonzero(gaps == 0)[absent]] = reason
        return Value(_plain(_taken(data, ~absent)), gaps)

    def _n_present(self, value: Value) -> int:
        return self.n_rows - (0 if value.gaps is None else int(np.count_nonzero(value.gaps)))

    def _nowhere(self, reason: int) -> Value:
        return Value(np.zeros(0), np.full(self.n_rows, reason, np.int8))

    def reasons(self, value: Value) -> Gaps:
        if value.gaps is not None:
            return value.gaps
        return np.full(self.n_rows, MISSING * is_absent(value.data), np.int8)

    def spread(self, value: Value) -> Any:
        """With an entry for every row: NaN in a gap."""
        data, gaps = value
        if gaps is None:
            return data
        if isinstance(data, pd.Series):
            return data.set_axis(np.flatnonzero(gaps == 0)).reindex(pd.RangeIndex(self.n_rows))
        data = np.asarray(data)
        spread = np.full(
            (self.n_rows, *data.shape[1:]), np.nan, float if data.dtype.kind in "fiub" else object
        )
        spread[gaps == 0] = data
        return spread

    def truth(self, value: Value, read: Callable[[Any], Any] = as_truth) -> NDArray[np.bool_]:
        """False in a gap."""
        truth = np.zeros(self.n_rows, bool)
        if not is_absent(value.data):
            truth[slice(None) if value.gaps is None else value.gaps == 0] = read(value.data)
        return truth

    def _with_na(self, value: Value) -> Any:
        data, spread = value.data, self.spread(value)
        if value.gaps is None or np.ndim(data) != 1 or is_factor(data) or is_time(data):
            return spread
        if is_text(data):
            return pd.Series(spread).astype("string")
        if is_long(data):
            return spread
        return pd.Series(spread).astype("boolean" if data.dtype == bool else "Float64")

    def chosen(self, test: Value, yes: Value, no: Value) -> Value:
        truth = self.truth(test, lambda data: as_floats(data) != 0)
        gaps: Gaps | None = None
        if any(value.gaps is not None or is_absent(value.data) for value in (test, yes, no)):
            unknown = self.reasons(test)
            gaps = np.where(unknown, unknown, np.where(truth, *map(self.reasons, (yes, no))))
            if gaps.all():
                return Value(np.zeros(0), gaps)
            gaps = gaps if gaps.any() else None
        branches = [x for x in (yes, no) if not is_absent(x.data) and self._n_present(x)]
        data = _either(truth, [x.data for x in branches], [self.spread(x) for x in branches])
        return Value(Value(data).within(gaps), gaps)


def united(each: list[Gaps | None]) -> Gaps | None:
    distinct = list({id(gaps): gaps for gaps in each if gaps is not None}.values())
    return reduce(np.maximum, distinct) if distinct else None


def _either(truth: NDArray[np.bool_], given: list[Any], spread: list[Any]) -> Any:
    """The result's type follows from those of the branches, and not from which are taken."""
    if any(map(is_time, given)):
        yes, no = (pd.Series(x, pd.RangeIndex(len(truth))) for x in _two(alike_times(spread, True)))
        return yes.where(truth, no)
    if any(map(is_factor, given)) and all(is_factor(x) or np.ndim(x) == 0 for x in given):
        each = [as_labels(x if is_factor(x) else [x]) for x in spread]
        declared_first = sorted(each, key=lambda labels: labels.kind != "declared")
        levels = list(dict.fromkeys(x for labels in declared_first for x in labels.levels))
        place = {level: code for code, level in enumerate(levels)}
        codes = [np.array([*(place[x] for x in own.levels), -1])[own.codes] for own in each]
        return as_factor(np.where(truth, *_two(codes)), levels)
    if any(map(is_text, given)):
        texts = [np.asarray(as_text(x if np.ndim(x) else [x]), object) for x in spread]
        return pd.Series(np.where(truth, *_two(texts)))
    if any(map(is_long, given)):
        return np.where(truth, *_two([np.asarray(x, object) for x in spread]))
    numbers = np.where(truth, *_two(spread))
    return numbers == 1 if all(np.asarray(x).dtype == bool for x in given) else as_floats(numbers)


def _two(branches: list[Any]) -> tuple[Any, Any]:
    """A branch that has no value anywhere is never taken, so the other may stand in for it."""
    return branches[0], branches[-1]


def _leaves(node: Node) -> Iterator[Node]:
    """The arguments, with lists and accessors such as `.str` opened up."""
    for arg in node.args:
        yield from _leaves(arg) if _is_open(arg) else [arg]


def _is_open(node: Node) -> bool:
    return _is_accessor(node) or (node.kind == "operator" and node.name in _CONTAINERS)


def _assembled(node: Node, leaves: Iterator[Any]) -> Any:
    return apply(node, [_assembled(x, leaves) if _is_open(x) else next(leaves) for x in node.args])


def _is_per_row(data: Any, n_rows: int) -> bool:
    return isinstance(data, _ARRAYS) and getattr(data, "ndim", 1) > 0 and len(data) == n_rows


def _taken(data: Any, rows: NDArray[np.bool_]) -> Any:
    if isinstance(data, pd.Series | pd.DataFrame):
        return data[rows].reset_index(drop=True)
    return (np.array(data, object) if isinstance(data, list) else data)[rows]


def _plain(data: Any) -> Any:
    """Numbers and truth values that have no gaps, in the form that the next step expects."""
    if isinstance(data, list | pd.Categorical) or (getattr(data, "dtype", None) == np.object_):
        inferred = pd.api.types.infer_dtype(data) if np.ndim(data) == 1 else "matrix"
        if inferred == "integer":
            return np.asarray(data, object)
        data = np.asarray(data) if inferred == "matrix" else pd.Series(data).infer_objects()
    if isinstance(data, pd.Series) and data.dtype.kind in "fiub":
        return data.to_numpy(getattr(data.dtype, "numpy_dtype", None))
    return data


def _test_of_gaps(wanted: bool) -> Rule:
    def rule(evaluation: Evaluation, node: Node) -> Value:
        (value,) = _arguments(evaluation, node, 1)
        return Value((evaluation.reasons(value) > 0) == wanted)

    return rule


def _is_finite(evaluation: Evaluation, node: Node) -> Value:
    (value,) = _arguments(evaluation, node, 1)
    return Value(evaluation.truth(value, lambda data: np.isfinite(as_floats(data))))


def _if_else(evaluation: Evaluation, node: Node) -> Value:
    return evaluation.chosen(*_arguments(evaluation, node, 3))


def _where(evaluation: Evaluation, node: Node) -> Value:
    """The methods where() and mask(), whose other value is missing if none is given."""
    own, test, other = [*_arguments(evaluation, node, 2, 3), Value(None)][:3]
    return evaluation.chosen(test, *((own, other) if node.name == "where" else (other, own)))


def _select(evaluation: Evaluation, node: Node) -> Value:
    if len(node.args) not in (2, 3) or node.keywords not in ((), ("default",)):
        raise TypeError("select() takes a list of conditions, a list of choices and a default")
    tests, choices = (
        [Value(x) for x in arg.value] if arg.kind == "constant" else map(evaluation.of, arg.args)
        for arg in node.args[:2]
    )
    result = evaluation.of(node.args[2]) if len(node.args) == 3 else Value(0)
    for test, choice in reversed(list(zip(tests, choices, strict=True))):
        result = evaluation.chosen(test, choice, result)
    return result


def _fill(evaluation: Evaluation, node: Node) -> Value:
    value, filler = _arguments(evaluation, node, 2)
    return evaluation.chosen(Value(evaluation.reasons(value) == 0), value, filler)


def _add_level(evaluation: Evaluation, node: Node) -> Value:
    (value,) = _arguments(evaluation, node, 1)
    if is_factor(value.data):
        if "NA" in value.data.cat.categories:
            raise ValueError('it has a level "NA" already. Write x.fillna("another name")')
        value = value._replace(data=value.data.cat.rename_categories(str))
    is_present = evaluation.reasons(value) != MISSING
    return evaluation.chosen(Value(is_present), value, Value("NA"))


def _logic(evaluation: Evaluation, node: Node) -> Value:
    """As in R, one side that settles the result is enough."""
    values = _arguments(evaluation, node, 2)
    truths, gaps = [evaluation.truth(x) for x in values], [evaluation.reasons(x) for x in values]
    if node.name in ("And", "BitAnd"):
        result = truths[0] & truths[1]
        is_settled = (~truths[0] & (gaps[0] == 0)) | (~truths[1] & (gaps[1] == 0))
    else:
        result = is_settled = truths[0] | truths[1]
    reasons = np.maximum(*gaps) * ~is_settled
    return Value(result[reasons == 0], reasons) if reasons.any() else Value(result)


def _membership(evaluation: Evaluation, node: Node) -> Value:
    """A gap is in a list that holds a missing value. To R's %in%, it is not in any other."""
    value = evaluation._on_complete_rows(node)
    choices = node.args[-1].value if node.args[-1].kind == "constant" else ()
    is_listed = any(map(is_absent, choices if np.iterable(choices) else [choices]))
    if value.gaps is None or not (is_listed or node.name == "%in%"):
        return value
    is_decided = (value.gaps > 0) & (value.gaps != UNDEFINED)
    value = value._replace(data=as_truth(value.data))
    return evaluation.chosen(Value(is_decided), Value(is_listed != (node.name == "NotIn")), value)


def _arguments(evaluation: Evaluation, node: Node, *counts: int) -> list[Value]:
    if len(node.args) not in counts or set(node.keywords) - {"value", "other"}:
        n_own = counts[-1] - (node.kind == "method")
        raise TypeError(f"{node.name}() takes {n_own} argument(s), in their order")
    return [evaluation.of(arg) for arg in node.args]


Rule: TypeAlias = Callable[[Evaluation, Node], Value]
_RULES: dict[str, dict[str, Rule]] = {
    "operator": {
        **dict.fromkeys(["And", "BitAnd", "Or", "BitOr"], _logic),
        **dict.fromkeys(functions.MEMBERSHIP, _membership),
        "IfExp": _if_else,
    },
    "function": {
        **dict.fromkeys(["is.na", "isnan", "isnat"], _test_of_gaps(True)),
        **dict.fromkeys(["where", "ifelse"], _if_else),
        **dict.fromkeys(["isin", "%in%"], _membership),
        "isfinite": _is_finite,
        "select": _select,
        "addNA": _add_level,
    },
    "method": {
        **dict.fromkeys(["isna", "isnull"], _test_of_gaps(True)),
        **dict.fromkeys(["notna", "notnull"], _test_of_gaps(False)),
        **dict.fromkeys(["where", "mask"], _where),
        "isin": _membership,
        "fillna": _fill,
    },
}


def _rule_for(node: Node) -> Rule | None:
    return _RULES.get(node.kind, {}).get(node.name)
