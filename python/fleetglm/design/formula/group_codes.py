"""A table's rows and the groups of absorbed and random terms: learning them, and finding them."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from fleetglm.base.messages import show
from fleetglm.data.columns import Column, Labels
from fleetglm.design.formula.bars import StatedLevels
from fleetglm.design.formula.factors import warn_if_alike
from fleetglm.design.formula.groupings import Codes, Grouping, SeenGroups
from fleetglm.design.formula.level_terms import ByLevel, GroupKey
from fleetglm.design.formula.rows import Labelled, Rows
from fleetglm.errors import DataError, FormulaError


def seen_groups(keys: Sequence[Labelled], rows: Rows) -> SeenGroups:
    grouping, codes = Grouping.of(_columns(keys, rows), rows.counted)
    if rows.counted is rows.keep:
        rows.grouped[tuple(key.label for key in keys)] = codes
    return SeenGroups((grouping,))


def learnt_levels(stated: StatedLevels, keys: Sequence[Labelled], seen: SeenGroups) -> ByLevel:
    grouping = Grouping.united(seen.parts, stated.name).without_unused()
    for key, alphabet in zip(keys, grouping.alphabets, strict=True):
        if alphabet.kind in ("text", "category"):
            warn_if_alike(key.label, alphabet.levels)
    if stated.kind != "absorbed" and len(grouping) == 1:
        only = ", ".join(map(show, grouping.labels_of(0)))
        raise DataError(
            f"{stated.name} has only the level {only} in the rows that are used, so it has no "
            "variance between levels. Leave its random effect out of the formula."
        )
    own = tuple(GroupKey(key.label, key.node) for key in keys)
    return ByLevel(stated.name, stated.kind, own, grouping, stated.products, stated.intercept)


def group_codes(term: ByLevel, rows: Rows) -> Codes:
    """-1 for a level that was not seen in training. Rows that are not kept may have any code."""
    names = tuple(key.label for key in term.keys)
    if (codes := rows.grouped.get(names)) is not None:  # these are the rows that it was learnt from
        if rows.keep is None:
            return codes
        spread = np.zeros(rows.n_rows, np.int32)
        spread[rows.keep] = codes
        return spread
    columns = _columns(term.keys, rows)
    if rows.keep is not None:  # whose gaps would keep whole numbers from their quick path
        example = int(rows.keep.argmax())
        columns = [
            x if isinstance(x, Labels) else np.where(rows.keep, x, x[example]) for x in columns
        ]
    return term.grouping.codes(columns, names)


def labels_at(term: ByLevel, rows: Rows, row: int) -> str:
    each = (rows.labels(key.label, key.node) for key in term.keys)
    return ", ".join(show(column.levels[column.codes[row]]) for column in each)


def _columns(keys: Sequence[Labelled], rows: Rows) -> list[Column]:
    columns = [rows.value(key.label, key.node) for key in keys]
    for key, column in zip(keys, columns, strict=True):
        if not isinstance(column, Labels) and column.ndim > 1:
            raise FormulaError(f"{key.label} has several columns, but a grouping needs one.")
    return columns
