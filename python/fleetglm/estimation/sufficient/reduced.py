"""From sums to a few rows that have the same fit, once the levels and contrasts are settled."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from fleetglm import _core
from fleetglm.base.arrays import Floats
from fleetglm.data.checks import scanned
from fleetglm.data.columns import Labels
from fleetglm.data.levels import distinct
from fleetglm.design.formula import FormulaSchema
from fleetglm.design.formula.factors import Factor
from fleetglm.design.formula.linear import Block
from fleetglm.design.parts import Coded, Dense, Design
from fleetglm.design.schema import Shares
from fleetglm.errors import DataError
from fleetglm.estimation.problem import too_large
from fleetglm.estimation.sufficient.plan import Plan
from fleetglm.estimation.sufficient.sums import Codes, Sums, first_columns, groups_of
from fleetglm.fitted import scalars
from fleetglm.prediction.spec import Spec
from fleetglm.rows.base import RowArrays, no_weight

_SMALLEST_SQUARE = 1e-270  # below this, the low half of a sum underflows
_MOST_TABLE_COLUMNS = 20_000


class Reduced:
    """The model that the levels seen so far make."""

    def __init__(self, plan: Plan, sums: Sums) -> None:
        if plan.learner is None or not sums.part.n_rows:
            raise DataError("These statistics have seen no rows. Call update(frame) first.")
        schema = plan.learner.finish(sums.part)
        assert isinstance(schema, FormulaSchema)
        if not sums.nobs:
            raise no_weight()
        self.plan, self.sums, self.schema = plan, sums, schema
        self.spec: Spec = plan.spec(schema, plan.family._learn(schema.seen_response(sums.truth)))
        self._groups = groups_of(plan, sums.part)
        self._first_predictor = len(schema.responses)

    def cells(self) -> tuple[list[NDArray[Any]], Floats]:
        """Each factor's codes in the occupied cells, and the cells' sums. A class is their mean."""
        codes, values = self._codes(0), self.sums.values
        response = self.schema.responses[0]
        if isinstance(response, Factor):
            values = values.copy()
            values[:, 2] = response.slots[codes.pop(0)]
        if isinstance(response, Factor) and self.plan.family._one_mean:
            cells, grid = distinct(list(codes.values()), len(values))
            values = _core.pool_cells(values, cells, len(grid), self.plan.family._native())
            codes = dict(enumerate(grid.T))
        occupied = values[:, 0] > 0
        return [column[occupied] for column in codes.values()], values[occupied]

    def cell_rows(self) -> tuple[RowArrays, Floats]:
        """A row for each cell, and the cells' sums."""
        codes, values = self.cells()
        design = self.schema._layout.design(len(values), codes)
        counts, weights, means = values.T[:3]
        response = self.spec.family._encode([scanned("", means, len(means))], None, None)[0]
        return RowArrays(design, response, weights / counts, counts), values

    def shares(self) -> Shares:
        """Of linear regression's weights, for the factors of terms that have no number in them."""
        sums, variables = self.sums, [*self.schema.responses, *self.schema.variables]
        diagonal = sums.values[sums.values[:, 0] == sums.values[:, 1]]
        firsts, found = first_columns(self._groups, sums.grids), {}
        weights = np.bincount(diagonal[:, 0].astype(np.intp), diagonal[:, 2], firsts[-1])
        for k, piece in enumerate(self.plan.pieces(sums.part)):
            for place, codes in (
                self._codes(k).items() if len(piece) == len(self._groups[k].factors) else ()
            ):
                factor: Any = variables[place]
                own = weights[firsts[k] : firsts[k + 1]]
                totals = np.bincount(factor.slots[codes], own, len(factor.levels))
                found[factor.label] = scalars.as_shares(totals.astype(float))
        return found

    def products(self) -> Floats:
        """The cross products of the design's columns, with the response after them."""
        sums, plan = self.sums, self.plan
        diagonal = sums.values[sums.values[:, 0] == sums.values[:, 1]]
        ample = diagonal[diagonal[:, 2] >= _SMALLEST_SQUARE, 0]
        if not np.isin(sums.values[:, :2], ample).all():
            raise DataError(
                "A column, the response or the weights are too small for their squares to be "
                "summed: below about 1e-135. Rescale them, and start the sums again."
            )
        firsts = first_columns(self._groups, sums.grids)
        place_of = {piece: k for k, piece in enumerate(plan.pieces(sums.part))}
        parts = [_entries([firsts[-1]], [len(self.schema.names)], 1.0)]
        parts += [_entries([0], [0], 1.0)] * self.schema.intercept
        for block in self.schema._layout.blocks:
            k = place_of[tuple((self._first_predictor + x.place, x.reduced) for x in block.members)]
            cells, positions, weights = self._coding(block, k)
            for number, step in enumerate(_steps(block)):
                columns = firsts[k] + number * len(sums.grids[k]) + cells
                parts.append(_entries(columns, positions + step, weights))
        return _core.transform_products(sums.values, np.vstack(parts))

    def root(self) -> Root:
        schema, size = self.schema, len(self.schema.names)
        blocks = schema._layout.blocks
        coded = (x.positions[x.positions >= 0] for x in blocks if x.factors and not x.has_table)
        levels = max(coded, key=len, default=np.empty(0, np.int32))
        head = np.setdiff1d(np.arange(size + 1), levels)
        centred = np.zeros(size + 1, bool)
        centred[size] = schema.intercept
        for block in blocks:
            if not block.factors:
                centred[block.first : block.first + block.width] = schema.intercept
        products = self.products()
        products[:, :2] = np.argsort(np.append(head, levels))[products[:, :2].astype(np.intp)]
        try:
            lengths, matrix, shift = _core.products_root(products, len(levels), centred[head])
        except _core.TooLargeError as error:
            raise too_large(error) from None

        runs = np.split(np.arange(len(head) - 1), np.flatnonzero(np.diff(head[:-1]) > 1) + 1)
        dense = [Dense(int(head[x[0]]), matrix[:, x[0] : x[-1] + 1]) for x in runs if len(x)]
        lengths = np.append(lengths, np.zeros(len(head)))
        codes = np.where(lengths > 0, np.arange(len(lengths)), len(levels))
        factor = Coded(codes, np.append(levels, np.int32(-1)), lengths)
        design = Design(len(matrix), size, False, tuple(dense), (factor,) if len(levels) else ())
        centre = np.zeros(size + 1)
        centre[head] = shift
        constant = (Dense(0, matrix[:, 0]),) * schema.intercept
        null = Design(len(matrix), len(constant), False, constant)
        return Root(RowArrays(design, matrix[:, -1]), null, centre[:-1], centre[-1])

    def table(self) -> pd.DataFrame:
        return self._product_table() if self.plan.linear else self._cell_table()

    def _cell_table(self) -> pd.DataFrame:
        codes, values = self.cells()
        table = pd.DataFrame(values, columns=["nobs", "weight", "mean", "squares", "deviance"])
        table.insert(2, "total", table["weight"] * table["mean"])
        factors = [x for x in self.schema.variables if isinstance(x, Factor)]
        if not self.plan.family._one_mean:
            response: Any = self.schema.responses[0]
            factors.append(response)
            places = values[:, 2].astype(np.intp) - len(response.levels)
            codes.append(np.argsort(response.slots)[places])
            table = table[["nobs", "weight"]]
        if not factors:
            return table
        slots = [factor.slots[own] for factor, own in zip(factors, codes, strict=True)]
        index = pd.MultiIndex(
            [list(x.levels) for x in factors],
            [own.tolist() for own in slots],
            names=[x.label for x in factors],
        )
        table.index = index if len(factors) > 1 else index.get_level_values(0)
        return table.take(np.lexsort(slots[::-1]))

    def _product_table(self) -> pd.DataFrame:
        if len(self.schema.names) > _MOST_TABLE_COLUMNS:
            raise DataError(
                f"A table of the cross products of {len(self.schema.names):,} columns is too "
                f"large: the limit is {_MOST_TABLE_COLUMNS:,}. fit() and save() do not need it."
            )
        names, products = [*self.schema.names, self.schema.response_name], self.products()
        rows, columns = products[:, :2].astype(np.intp).T
        matrix = np.zeros((len(names), len(names)))
        matrix[rows, columns] = matrix[columns, rows] = products[:, 2]
        return pd.DataFrame(matrix, index=names, columns=names, copy=False)

    def _codes(self, group: int) -> dict[int, NDArray[Any]]:
        """By place, a grid's codes as the schema has them."""
        variables = [*self.schema.responses, *self.schema.variables]
        seen, codes = self.plan.levels(self.sums.part), {}
        for place, column in zip(
            self._groups[group].factors, self.sums.grids[group].T, strict=True
        ):
            factor = variables[place]
            assert isinstance(factor, Factor)
            codes[place] = factor.codes(Labels(column, seen[place].alphabet, seen[place].kind))
        return codes

    def _coding(self, block: Block, group: int) -> tuple[Codes, Codes, Floats | float]:
        """Which cells enter which coefficients' columns, and by how much."""
        if not block.factors:
            return np.zeros(1, np.int64), np.array([block.first]), 1.0
        own = self._codes(group)
        any_column = next(iter(own.values()))
        places = range(self._first_predictor, self._first_predictor + len(self.schema.variables))
        codes = block.codes([own.get(place, any_column) for place in places])
        if not block.has_table:
            cells = np.flatnonzero(block.positions[codes] >= 0)
            return cells, block.positions[codes[cells]].astype(np.int64), 1.0
        table, steps = block.table
        cells, columns = np.nonzero(table[codes])
        return cells, block.first + np.array(steps)[columns], table[codes[cells], columns]


class Root(NamedTuple):
    """Rows with the cross products of the centred design, whose intercept is a plain column."""

    arrays: RowArrays
    null_design: Design
    centre: Floats
    response_centre: float


def _steps(block: Block) -> list[int]:
    """How far on the coefficients of each product of numeric columns are, the first fastest."""
    steps = [0]
    for member in block.numerics:
        steps = [k * member.stride + step for k in range(member.width) for step in steps]
    return steps


def _entries(rows: Sequence[int] | Codes, columns: Sequence[int] | Codes, values: Any) -> Floats:
    return np.column_stack(np.broadcast_arrays(rows, columns, values, 0.0))
