"""The grid of an effect plot: one variable varies, and the others are typical."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fleetglm import _core
from fleetglm.base.arrays import Floats
from fleetglm.data.columns import Column, Labels, factorize, take
from fleetglm.design.schema import spans_of
from fleetglm.errors import DataError
from fleetglm.fitted.state import Fitted
from fleetglm.inference.estimands import grid
from fleetglm.inference.estimands.inputs import Axis, Inputs, variables_of
from fleetglm.plots.observed import Observed


class Typical:
    """Every input is a column here: a factor such as cut(age) follows its own."""

    def __init__(self, fit: Fitted, seen: Observed, at: Mapping[str, Any] | None) -> None:
        self.inputs, self._fit, self._seen = Inputs([fit], fit.spec.columns()), fit, seen
        self._frame, self.at = seen.frame(), self.inputs.given("at", at)
        for axis in (axis for axis in self.at.values() if axis.size > 1):
            raise ValueError(f'at= takes one value of "{axis.name}". For several, use by=.')
        pieces = grid.pieces_of(self.inputs)
        options = (x for x in pieces if x.is_exposure or (x.offset and x.offset.role == "offset"))
        left_out = [x for x in options if self.at.keys().isdisjoint(x.inputs)]
        self._pieces = [piece for piece in pieces if not any(piece is x for x in left_out)]

    def values(self, name: str) -> Column:
        """On the observed rows."""
        rows = self._seen.rows
        if self._frame is None:
            unit = (
                np.arange(len(self._fit.spec.schema.names))
                == spans_of(self._fit.spec.schema)[name].start
            )
            return _core.linear_predictor(self._block(), _core.Predictor(unit * 1.0))[rows]
        schemas: list[Any] = [stage.schema for stage in self._fit.spec.stages()]
        schema = next((x for x in schemas if name in x.types), schemas[0])
        column = schema.values(self._frame).column(name).column
        is_factor = name in self.inputs.factors or getattr(column, "dtype", None) == np.dtype(bool)
        return take(factorize(column) if is_factor else column, rows)

    def is_stepped(self, name: str) -> bool:
        """Between the values that occur, a factor made of it may have unseen levels."""
        variables = (x for stage in self.inputs.stages for x in variables_of(stage))
        return any(hasattr(x, "levels") and name in x.node.columns() for x in variables)

    def rows(self, varied: Sequence[Axis]) -> Any:
        """Of the design, for each cell of these axes."""
        axes = self.at | {axis.name: axis for axis in varied}
        names = {name for piece in self._pieces for name in piece.inputs} - axes.keys()
        if self._frame is None:
            axes = self._means() | axes
        else:
            axes |= {name: typical(name, self.values(name), self._seen.weights) for name in names}
        return grid.averaged_rows(self.inputs, self._pieces, axes, [x.name for x in varied])

    def _block(self, response: Floats | None = None) -> _core.Block:
        design = self._seen.arrays.design
        return _core.Block(
            design, response, keep=np.isin(np.arange(design.n_rows), self._seen.rows)
        )

    def _means(self) -> dict[str, Axis]:
        seen, names = self._seen, self._fit.spec.schema.names
        if len(self.inputs.names) > len(spans_of(self._fit.spec.schema)):
            raise DataError("An earlier stage reads other columns, so there is no typical row.")
        shares = np.zeros(seen.arrays.design.n_rows)
        shares[seen.rows] = seen.weights / seen.weights.sum()
        means = _core.column_sums(self._block(shares), np.zeros(len(names)), self._fit.threads)
        return {name: Axis(name, None, means[j : j + 1]) for j, name in enumerate(names)}


def is_present(column: Column) -> NDArray[np.bool_]:
    return column.codes >= 0 if isinstance(column, Labels) else ~np.isnan(column)


def typical(name: str, column: Column, weights: Floats) -> Axis:
    """The level of most weight, or the weighted median."""
    present = is_present(column)
    if not present.any():
        return Axis(name, None, np.full(1, np.nan))
    if isinstance(column, Labels):
        totals = np.bincount(column.codes[present], weights[present])
        return Axis(name, (column.levels[totals.argmax()],))
    median = np.quantile(column[present], [0.5], weights=weights[present], method="inverted_cdf")
    return Axis(name, None, median.astype(np.float64))
