"""The model of a matrix X and a response y."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fleetglm import _core, families, links
from fleetglm.base.arrays import both
from fleetglm.data.checks import check_index, scanned
from fleetglm.data.columns import is_ordered, library_of
from fleetglm.data.values import as_numeric
from fleetglm.design.gaps import complete_rows
from fleetglm.design.matrix import (
    ArraySchema,
    counted_classes,
    named_columns,
    pandas_index,
    read_matrix,
    read_response,
)
from fleetglm.design.parts import Dense, Design
from fleetglm.design.schema import Encoded
from fleetglm.errors import DataError, FormulaError
from fleetglm.families.base import SeenResponse
from fleetglm.prediction.spec import Spec
from fleetglm.rows.base import RowArrays
from fleetglm.rows.memory import MemoryRows
from fleetglm.rows.origin import Origin
from fleetglm.rows.statement import Statement


def array_model(
    statement: Statement, X: Any, y: Any, intercept: bool, names: Any
) -> tuple[Spec, MemoryRows]:
    family, side = statement.family, {}
    if family._is_composite and not (intercept or family._needs_order):
        raise FormulaError(f"For the {family.name} family with no intercept, use a formula.")
    schema, design = read_matrix(X, intercept or family._is_composite, names)
    response, labels = read_response(y, family._takes_labels)
    family._check_order("y", labels or (), not (labels and family._needs_order) or is_ordered(y))
    for role, values in statement.side.items():
        if isinstance(values, str):
            raise DataError(f'{role}="{values}" names a column: from_arrays needs its values.')
        side[role] = as_numeric(values, role)
    origin = _origin(X, design, {"y": y, **statement.side})
    encoded = Encoded(design, response, (), side, None, 0, pandas_index(X), is_checked=False)

    def complete(rows: Encoded) -> Encoded:
        keep = complete_rows(design, schema.names, rows.keep, rows.labels, statement.missing)
        n_dropped = 0 if keep is None else len(keep) - int(np.count_nonzero(keep))
        return rows._replace(keep=keep, n_dropped=n_dropped)

    if response.ndim == 2:
        labels = counted_classes(y)
    elif family._classes_in is not None:
        encoded, labels = _with_classes(family._classes_in, complete(encoded), labels)
    n_columns = response.shape[1] if response.ndim == 2 else 1
    family = family._learn(SeenResponse("y", labels, n_columns, response.dtype == bool))
    spec = Spec(schema, family, statement.link, dict.fromkeys(side), statement.earlier_predictor)
    try:
        return spec, statement.rows(spec, encoded, X, origin)
    except DataError:
        # The value at fault may lie on a row that a gap in X leaves out.
        if encoded.keep is not None or (encoded := complete(encoded)).keep is None:
            raise
        return spec, statement.rows(spec, encoded, X, origin)


def _origin(X: Any, design: Design, given: Mapping[str, Any]) -> Origin:
    """Only the fit reads a matrix, so it is watched only if a change might not show elsewhere."""
    views = list(map(_numbers_in, given.values()))
    columns = None if type(X) is np.ndarray else named_columns(X)
    if columns or any(view is None for view in views):
        views += [part.values for part in design.dense]
        views += design.sparse[2:] if design.sparse else ()
    labelled = check_index({"X": X, **given})
    return Origin([view for view in views if view is not None], (columns, given), labelled)


def _numbers_in(values: Any) -> NDArray[Any] | None:
    """The caller's own array, if the values are numbers or codes in one."""
    if library_of(values) == "pandas":
        values = getattr(values, "array", values)
        is_plain = type(values).__name__ == "NumpyExtensionArray"
        values = np.asarray(values) if is_plain else getattr(values, "codes", None)
    return values if type(values) is np.ndarray and values.dtype.kind in "biuf" else None


def _with_classes(
    classes_in: Callable[[str, NDArray[Any]], list[int]], rows: Encoded, labels: Any
) -> tuple[Encoded, tuple[Any, ...]]:
    """The response as codes. A value is no class if its rows are all dropped or have no weight."""
    values, n_rows = rows.response, rows.design.n_rows
    assert values is not None
    absent = values < 0 if labels else None
    for name, column in {'The response "y"': values, **rows.side}.items():
        if scanned(name, column, n_rows).n_missing:
            absent = np.isnan(column) if absent is None else absent | np.isnan(column)
    counted = both(rows.keep, None if absent is None else ~absent)
    for weights in rows.side.values():
        counted = both(counted, weights != 0)
    found = classes_in("y", values if counted is None else values[counted])
    labels = labels or ((False, True) if values.dtype == bool else None)
    classes = tuple([labels[code] for code in found] if labels else found)
    if not found or (counted is None and found == list(range(len(found)))):
        return rows, classes
    codes = np.minimum(np.searchsorted(found, values), len(found) - 1)
    is_class = np.array(found)[codes] == values
    keep = both(rows.keep, is_class if absent is None else is_class | absent)
    return rows._replace(response=np.where(is_class, codes, -1), keep=keep), classes


def plain_model(X: Any, y: Any, family: str, link: str | None) -> tuple[Spec, MemoryRows] | None:
    """A short way for two clean NumPy arrays and no other input.

    On a few hundred rows, as in a bootstrap, the general checks take as long as the fit. This
    raises nothing: whatever it doubts goes the general way, which has the messages.
    """
    if type(X) is not np.ndarray or type(y) is not np.ndarray or X.ndim != 2 or y.ndim != 1:
        return None
    n_rows, width = X.shape
    spec, least, most, counts = _settled(family, link, width)
    if not (n_rows and width) or y.dtype.kind == "b":
        return None
    try:
        low, high, n_missing, whole = _core.scan(y)
        if n_missing or low < least or high > most or (counts and not whole):
            return None
        design = Design(n_rows, width + 1, True, (Dense(1, X),))
        return spec, MemoryRows(RowArrays(design, y))
    except (TypeError, ValueError):  # a type or a length that the core refuses
        return None


@lru_cache(maxsize=64)
def _settled(name: str, link: str | None, width: int) -> tuple[Spec, float, float, bool]:
    """The model, the least and greatest response that it takes, and whether that is a count."""
    family = families._resolve(name)
    chosen = family._default_link if link is None else links._resolve(link)
    spec = Spec(ArraySchema(width, True, None, False), family, chosen, {})
    if not family._one_mean or family.name == "beta":
        return spec, math.inf, -math.inf, False
    low, high, includes_low, _ = family._support()
    least = low if includes_low else math.nextafter(low, math.inf)
    return spec, least, min(high, math.nextafter(math.inf, 0)), family._counts
