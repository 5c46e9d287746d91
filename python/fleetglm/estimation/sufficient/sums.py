"""The sums of some rows, and how they add. The arithmetic is the core's.

A grid lists the combinations of levels that occur, as codes into the alphabets seen so far. So no
reference level or contrast is chosen before the fit, and a new level only lengthens a grid.

Linear regression has a grid for each piece of the design, and keeps the cross products of their
indicator columns, times the piece's numbers. Any other model has one grid, of all its factors,
and keeps a few sums for each cell.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from fleetglm import _core
from fleetglm.base.arrays import Floats, Mask
from fleetglm.base.messages import warn
from fleetglm.data.frames import Frame
from fleetglm.data.levels import distinct
from fleetglm.design.formula import FormulaSchema, Part
from fleetglm.design.formula.linear import Block
from fleetglm.design.formula.rows import Rows, selected
from fleetglm.design.formula.terms import Piece
from fleetglm.design.parts import Coded, Dense, Design
from fleetglm.errors import DataError, DataWarning
from fleetglm.estimation.sufficient.plan import Plan, inexact
from fleetglm.families import Gamma
from fleetglm.families.base import SeenResponse
from fleetglm.rows.base import RowArrays
from fleetglm.rows.inputs import checked_arrays

Codes: TypeAlias = NDArray[np.int64]


class Sums(NamedTuple):
    """Never changed once made. It has no grids until some row counts."""

    part: Part = Part()
    nobs: float = 0.0
    weight_sum: float = 0.0
    saturated: float = 0.0  # the log-likelihood at dispersion 1 of an exact fit; NaN if unknown
    truth: bool = False  # the response is True and False
    grids: tuple[Codes, ...] = ()
    values: Floats = np.empty((0, 0))


class Group(NamedTuple):
    """What a grid crosses, and how many columns each of its cells has."""

    factors: list[int]
    n_products: int


def groups_of(plan: Plan, part: Part) -> list[Group]:
    levels, numerics = plan.levels(part), plan.numerics(part)
    if not plan.linear:
        return [Group(list(levels), 1)]
    return [
        Group([place for place, _ in piece if place in levels], _numbers(piece, numerics).width)
        for piece in plan.pieces(part)
    ]


def first_columns(groups: Sequence[Group], grids: Sequence[Codes]) -> list[int]:
    """Where each grid's columns start, with its cells varying fastest. The last is the response."""
    widths = (group.n_products * len(grid) for group, grid in zip(groups, grids, strict=True))
    return [0, *np.cumsum(list(widths)).tolist()]


def sum_rows(plan: Plan, frame: Frame, so_far: Part) -> Sums:
    """The frame is read by the types of those before it, as they cannot be read again."""
    rows = plan.bound.rows(plan.bound.values(frame, so_far.types), with_bases=True)
    part = plan.bound.observe_chunk(rows)
    if part.findings is None:
        return Sums(part)
    numerics, variables = plan.numerics(part), plan.variables
    predictors = [numerics[place] for place in plan.bound.outline.predictors if place in numerics]
    if predictors and not plan.linear:
        label = predictors[0].label
        raise inexact(
            f"{label} is numeric, so each row has a mean of its own, and only linear regression "
            f"can sum those before the coefficients are known. If it has few values, write "
            f"C({label})"
        )
    arrays, truth = _checked(plan, part, rows)
    codes = {
        place: selected(rows.labels(*variables[place][:2]).codes, rows.counted)
        for place in plan.levels(part)
    }
    n_counted = rows.n_rows if rows.counted is None else int(np.count_nonzero(rows.counted))
    groups = groups_of(plan, part)
    found = [distinct([codes[place] for place in group.factors], n_counted) for group in groups]
    cells = [_spread(own, rows.counted) for own, _ in found]
    grids = tuple(grid for _, grid in found)
    block, family = arrays.block(), plan.summed._native()
    if plan.linear:
        design = _indicators(plan, part, rows, cells, first_columns(groups, grids))
        values = _core.sum_products(arrays._replace(design=design).block())
    else:
        values = _core.cell_sums(block, cells[0], len(grids[0]), family, plan.power or 0.0)
    nobs, weight_sum, saturated = _core.row_totals(block, family)
    if isinstance(plan.family, Gamma) and "weights" in plan.side:
        saturated = math.nan  # each weight gives a shape of its own, which no sum keeps
    return Sums(part, nobs, weight_sum, saturated, truth, grids, values)


def add(plan: Plan, first: Sums, later: Sums) -> Sums:
    part = first.part + later.part
    for name in plan.learner.unsettled(part) if plan.learner else ():
        raise DataError(
            f'"{name}" has other levels or another time zone in some of the rows, and so another '
            "meaning. Give it one type in all of them."
        )
    if first.grids and later.grids:
        grids, values = _merged(plan, part, first, later)
    else:
        grids, values = (first if first.grids else later)[-2:]
    if not np.isfinite(values).all():
        raise DataError(
            "The sums overflow, so these rows were not added. Rescale the largest of the "
            "columns, the response, the weights and the offset."
        )
    labels = plan.levels(part).get(0) if part.findings else None
    if labels is not None and np.count_nonzero(labels.used) > 2:
        seen = tuple(labels.alphabet[code] for code in np.flatnonzero(labels.used))
        plan.family._check_labels(plan.variables[0].label, seen)
    return Sums(
        part,
        first.nobs + later.nobs,
        first.weight_sum + later.weight_sum,
        first.saturated + later.saturated,
        all(sums.truth for sums in (first, later) if sums.grids),
        grids,
        values,
    )


def _numbers(piece: Piece, numerics: Any) -> Block:
    return Block(0, tuple(member for member in piece if member[0] in numerics), numerics)


def _spread(cells: Codes, counted: Mask | None) -> Codes:
    if counted is None:
        return cells
    spread = np.zeros(len(counted), np.int64)
    spread[counted] = cells
    return spread


def _checked(plan: Plan, part: Part, rows: Rows) -> tuple[RowArrays, bool]:
    """The rows with no design but the intercept, and whether the response is a truth value."""
    stated, numerics = plan.bound.outline, plan.numerics(part)
    responses = tuple(x for place, x in numerics.items() if place < stated.predictors.start)
    offsets = tuple(x for place, x in numerics.items() if place >= stated.predictors.stop)
    schema = FormulaSchema(
        plan.formula, stated.response_name, responses, (), offsets, (), True, False
    )
    encoded = schema.encode_rows(rows, response=True, unseen="raise", training=True)
    # Which label is the event is not known yet, so labels make cells, as a factor's levels do.
    response = np.zeros(rows.n_rows) if encoded.response is None else encoded.response
    encoded = encoded._replace(response=response)
    spec = plan.spec(schema, plan.summed._learn(SeenResponse("")))
    doubts: dict[str, str] = {}
    arrays = checked_arrays(spec, encoded, None, plan.missing, doubts)[0]
    for message in doubts.values():
        warn(message, DataWarning)
    return arrays, response.dtype == bool


def _indicators(
    plan: Plan, part: Part, rows: Rows, cells: Sequence[Codes], firsts: Sequence[int]
) -> Design:
    numerics = plan.numerics(part)
    values: Any = {
        place: rows.numbers(*numerics[place][:2])
        for place in plan.bound.outline.predictors
        if place in numerics
    }
    dense, coded = [], []
    for k, piece in list(enumerate(plan.pieces(part)))[1:]:
        numbers = _numbers(piece, numerics)
        n_cells = (firsts[k + 1] - firsts[k]) // max(numbers.width, 1)
        for step, product in numbers.products(values):
            first = firsts[k] + step * n_cells
            if product is not None and len(numbers.members) == len(piece):
                dense.append(Dense(first, product))
            else:
                positions = np.arange(first, first + n_cells, dtype=np.int32)
                coded.append(Coded(cells[k], positions, product))
    return Design(rows.n_rows, firsts[-1], True, tuple(dense), tuple(coded))


def _merged(plan: Plan, part: Part, first: Sums, later: Sums) -> tuple[tuple[Codes, ...], Floats]:
    groups, both = groups_of(plan, part), (first, later)
    recodings: dict[int, list[Codes]] = {}
    for place, seen in plan.levels(part).items():
        code_of = {level: code for code, level in enumerate(seen.alphabet)}
        alphabets = (plan.levels(sums.part)[place].alphabet for sums in both)
        recodings[place] = [np.array([code_of[x] for x in own], np.int64) for own in alphabets]
    moves, grids = [], []
    for group, ours, theirs in zip(groups, first.grids, later.grids, strict=True):
        columns = [
            np.append(recodings[place][0][ours[:, k]], recodings[place][1][theirs[:, k]])
            for k, place in enumerate(group.factors)
        ]
        cells, grid = distinct(columns, len(ours) + len(theirs))
        moves.append(np.split(cells, [len(ours)]))
        grids.append(grid)
    values = np.vstack([first.values, later.values])
    if not plan.linear:
        cells, family = np.concatenate(moves[0]), plan.summed._native()
        return tuple(grids), _core.pool_cells(values, cells, len(grids[0]), family)
    firsts = first_columns(groups, grids)
    for side, entries in enumerate(np.split(values, [len(first.values)])):
        moved = [
            firsts[k] + step * len(grids[k]) + moves[k][side]
            for k, group in enumerate(groups)
            for step in range(group.n_products)
        ]
        entries[:, :2] = np.concatenate([*moved, firsts[-1:]])[entries[:, :2].astype(np.intp)]
    return tuple(grids), _core.combine_products(values)
