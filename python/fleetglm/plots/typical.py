"""Rows that differ in one variable, and are typical in all the others."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fleetglm import _core
from fleetglm.data.columns import Labels, factorize, take
from fleetglm.design.formula import FormulaSchema
from fleetglm.design.formula.factors import Factor
from fleetglm.design.formula.names import find
from fleetglm.design.formula.operands import decoded
from fleetglm.design.schema import spans_of
from fleetglm.errors import DataError
from fleetglm.fitted.state import Fitted
from fleetglm.inference.common import chosen
from fleetglm.plots.observed import Observed

NEUTRAL = {"offset": 0.0, "exposure": 1.0}
_MOST_CELLS = 50_000_000


class TypicalFrame:
    """`values` is the variable on the observed rows. `levels` gives its order if it is a factor."""

    def __init__(self, fit: Fitted, seen: Observed, name: str, at: Mapping[str, Any]) -> None:
        specs = list(fit.spec.stages())
        schemas = [spec.schema for spec in specs if isinstance(spec.schema, FormulaSchema)]
        columns = dict.fromkeys(column for schema in schemas for column in schema.columns)
        factors = [x for schema in schemas for x in schema.variables if isinstance(x, Factor)]
        direct = {x.node.name: x for x in factors if x.node.kind == "column"}
        name = find(name, columns) or name
        self.name = next((column for column, x in direct.items() if x.label == name), name)
        chosen("variable", [self.name, *at], columns)
        for spec in specs[1:]:  # whose offsets a prediction cannot replace
            if (computed := getattr(spec.schema, "side", {}).get("offset")) is not None:
                columns |= dict.fromkeys(computed.node.columns())
        frame = seen.frame()
        assert frame is not None
        self._fixed: dict[str, Any] = {
            column: [NEUTRAL[role]]
            for spec in specs
            for role, column in spec.sources.items()
            if role in NEUTRAL and column is not None
        }
        own = frame.column(self.name)
        # A row that misses the plotted variable has no place on its axis.
        self.seen = seen = seen.only(own.codes >= 0 if isinstance(own, Labels) else ~np.isnan(own))
        for other in columns:
            values = frame.column(other)
            values = factorize(values) if other in direct or _is_truth(values) else values
            values = take(values, seen.rows)
            if other == self.name:
                self.values: Labels | NDArray[Any] = values
            else:
                self._fixed[other] = [at[other]] if other in at else _typical(values, seen.weights)
        self.levels = direct[self.name].levels if self.name in direct else None
        # Between the values that occur, such a factor may have levels that the fit never saw.
        self.stepped = any(self.name in factor.node.columns() for factor in factors)

    def rows(self, values: NDArray[Any]) -> Any:
        """`values` are numbers, or codes of the variable's labels."""
        import pandas as pd

        first = np.zeros(len(values), np.intp)
        rows = {name: pd.Series(x).array.take(first) for name, x in self._fixed.items()}
        if isinstance(self.values, Labels):
            values = decoded(self.values._replace(codes=values))
        return pd.DataFrame({**rows, self.name: values})


class TypicalMatrix:
    """The same for an array model, whose other columns stand at their means."""

    levels, stepped = None, False

    def __init__(self, fit: Fitted, seen: Observed, name: str, at: Mapping[str, Any]) -> None:
        self.seen, terms, design = seen, spans_of(fit.spec.schema), seen.arrays.design
        chosen("variable", [name, *at], terms)
        keep, shares = np.zeros(design.n_rows, bool), np.zeros(design.n_rows)
        keep[seen.rows], shares[seen.rows] = True, seen.weights / seen.weights.sum()
        block, unit = _core.Block(design, shares, keep=keep), np.zeros(design.n_coefficients)
        means = _core.column_sums(block, unit, fit.threads)
        for other, value in at.items():
            means[terms[other].start] = value
        unit[terms[name].start] = 1
        self.name, self._means = name, means[int(design.intercept) :]
        self._position = terms[name].start - design.intercept
        self.values: Labels | NDArray[Any] = _core.linear_predictor(
            block, _core.Predictor(unit), fit.threads
        )[seen.rows]

    def rows(self, values: NDArray[Any]) -> Any:
        if len(values) * len(self._means) > _MOST_CELLS:
            raise DataError(
                f"{len(self._means):,} columns are too many for a plot of one's effect. Use "
                "plot.coefficients."
            )
        matrix = np.tile(self._means, (len(values), 1))
        matrix[:, self._position] = values
        return matrix


def typical_rows(
    fit: Fitted, seen: Observed, name: str, at: Mapping[str, Any]
) -> TypicalFrame | TypicalMatrix:
    if name in at:
        raise ValueError(f'"{name}" is the variable that is plotted, so at= cannot hold it still.')
    return (TypicalFrame if fit.spec.schema.formula else TypicalMatrix)(fit, seen, name, at)


def _is_truth(column: Labels | NDArray[Any]) -> bool:
    return not isinstance(column, Labels) and column.dtype == bool


def _typical(column: Labels | NDArray[Any], weights: NDArray[Any]) -> Any:
    """The level of most weight, or the weighted median, as a column of one row."""
    present = column.codes >= 0 if isinstance(column, Labels) else ~np.isnan(column)
    if not present.any():
        return [np.nan]
    if isinstance(column, Labels):
        totals = np.bincount(column.codes[present], weights[present])
        return decoded(column._replace(codes=totals.argmax(axis=0, keepdims=True)))
    return np.quantile(column[present], [0.5], weights=weights[present], method="inverted_cdf")
