"""The levels of factors that a warning names. An array model has none."""

from __future__ import annotations

from functools import partial
from typing import Any

import numpy as np

from fleetglm import _core
from fleetglm.base.arrays import Mask, Positions
from fleetglm.base.messages import show
from fleetglm.families import Family
from fleetglm.prediction.coefficients import Coefficients
from fleetglm.prediction.keys import Codes
from fleetglm.prediction.spec import Spec
from fleetglm.rows.base import Chunk, Rows, add_each

_NAMED_ROWS = 5


def _coded_blocks(spec: Spec) -> list[Any]:
    layout = getattr(spec.schema, "_layout", None)
    return [] if layout is None else layout.coded_blocks


def separated_levels(spec: Spec, rows: Rows, solution: _core.Solution) -> list[tuple[str, int]]:
    """Those whose responses all lie at one end, or in which some class never occurs."""
    if spec.schema.absorbed:
        return rows.fold(partial(_first_cells, spec, Coefficients.of(solution.predictor)), _first)
    layout = getattr(spec.schema, "_layout", None)
    blocks, classes = [] if layout is None else layout.coded_owners, spec.family._outcomes or ()
    if spec.family._one_mean or not blocks:
        found = solution.separated_levels if blocks else []
        return [(blocks[part].describe(code), sign) for part, code, sign in found]
    lacking = []
    for block, seen in zip(blocks, rows.fold(partial(_seen, spec.family), add_each), strict=True):
        for code, k in np.argwhere(seen.any(axis=1, keepdims=True) & ~seen).tolist():
            lacking.append((f"{block.describe(code)} has no {show(classes[k])}", -1))
    return list(dict.fromkeys(lacking))


def _first_cells(spec: Spec, at: Coefficients, chunk: Chunk) -> list[tuple[str, int]]:
    """The absorbed levels of the first rows that are separated."""
    eta = _core.linear_predictor(chunk.block, at.native())
    rows = np.flatnonzero(np.isinf(eta) & chunk.arrays.counts())[:_NAMED_ROWS]
    codes = [(x, x.parts_in(chunk.arrays.design)[0].codes) for x in spec.schema.absorbed]
    return [
        (", ".join(term.describe(int(own[row])) for term, own in codes), int(np.sign(eta[row])))
        for row in rows
    ]


def _first(cells: list[tuple[str, int]], later: list[tuple[str, int]]) -> list[tuple[str, int]]:
    return [*cells, *later][:_NAMED_ROWS]


def _seen(family: Family, chunk: Chunk) -> tuple[Mask, ...]:
    """For each coded part, whether each code has each class."""
    rows, found = chunk.counted(), []
    shares = chunk.arrays.observed(family)[rows]
    places, classes = np.nonzero(shares)
    for codes, positions, multiplier, *_ in chunk.arrays.design.coded:
        found.append(np.zeros((len(positions), shares.shape[1]), bool))
        found[-1][codes[rows[places]], classes] = multiplier is None
    return tuple(found)


def missing_references(
    spec: Spec, chunk: Chunk, groups: Codes, n_groups: int
) -> dict[str, Positions]:
    """For each reference level, such as "region = north", the groups whose rows all lack it."""
    rows = chunk.counted()
    rows = rows[groups[rows] >= 0]
    has_rows, found = np.bincount(groups[rows], minlength=n_groups) > 0, {}
    for block, part in zip(_coded_blocks(spec), chunk.arrays.design.coded, strict=False):
        member = block.factors[0]
        if len(block.factors) == 1 and member.reduced:
            at_reference = rows[part.positions[part.codes[rows].astype(np.intp)] < 0]
            lacking = has_rows & (np.bincount(groups[at_reference], minlength=n_groups) == 0)
            if lacking.any():
                found[member.variable.describe(member.variable.base)] = np.flatnonzero(lacking)
    return found
