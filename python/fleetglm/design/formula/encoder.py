"""The numbers and codes of each variable in some rows, and what becomes of unseen levels."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fleetglm.base.arrays import Mask, both
from fleetglm.base.messages import nearest, show
from fleetglm.data.columns import Labels
from fleetglm.design.formula.factors import Factor
from fleetglm.design.formula.group_codes import group_codes, labels_at
from fleetglm.design.formula.level_terms import ByLevel
from fleetglm.design.formula.linear import Numeric
from fleetglm.design.formula.rows import Rows
from fleetglm.design.schema import Unseen
from fleetglm.errors import DataError


class VariableEncoder:
    """Reads variables, and narrows `keep` as it meets unseen levels."""

    def __init__(self, rows: Rows, training: bool) -> None:
        self.rows = rows
        self.keep = rows.keep
        self.n_unseen = 0
        self.unseen: Mask | None = None
        self._all_known = training and rows.counted is rows.keep

    def response(self, variable: Numeric | Factor) -> NDArray[Any]:
        if isinstance(variable, Factor):
            codes = self.values(variable, "raise")
            in_order = variable.levels == variable.alphabet
            return codes if in_order else np.append(variable.slots, np.int32(-1))[codes]
        column = self.rows.value(variable.label, variable.node)
        if isinstance(column, Labels) and column.kind == "bool":
            truth: NDArray[Any] = np.array([*column.levels, False])[column.codes]
            return truth
        return self.values(variable, "raise")

    def values(self, variable: Numeric | Factor, unseen: Unseen) -> NDArray[Any]:
        rows = self.rows
        if not rows.n_kept:
            # No expression is run on no rows: few functions expect that.
            if isinstance(variable, Factor):
                return np.zeros(rows.n_rows, np.int8)
            shape = () if variable.suffixes is None else (len(variable.suffixes),)
            return np.zeros((rows.n_rows, *shape))
        if isinstance(variable, Factor):
            return self._codes(variable, unseen)
        values = rows.numbers(variable.label, variable.node)
        if values.shape[1:] != (() if variable.suffixes is None else (len(variable.suffixes),)):
            raise DataError(f"{variable.label} has another number of columns than in training.")
        return values

    def groups(self, term: ByLevel, unseen: Unseen) -> NDArray[Any]:
        rows = self.rows
        codes = group_codes(term, rows) if rows.n_kept else np.zeros(rows.n_rows, np.int32)
        if codes.min(initial=0) >= 0:
            return codes
        new = both(self.keep, codes < 0)
        placed = both(rows.counted, new) if term.kind != "absorbed" else new & term.has_spare
        if term.kind == "absorbed" and new.any():
            self._note_unseen(new)
        if (left := new & ~placed).any():
            self._leave_out(left, unseen, term.name, lambda row: (labels_at(term, rows, row), ""))
        return np.where(placed, np.int32(len(term.grouping)), np.maximum(codes, 0))

    def _codes(self, factor: Factor, unseen: Unseen) -> NDArray[Any]:
        column = self.rows.labels(factor.label, factor.node)
        codes = factor.codes(column, self._all_known)
        if self._all_known or codes.min(initial=0) >= 0:
            return codes
        new = both(self.keep, codes < 0)
        if not new.any():
            return codes
        self._note_unseen(new)
        if unseen in ("reference", "average"):
            wide = np.promote_types(codes.dtype, np.min_scalar_type(-factor.fallback_code - 1))
            return np.where(new, factor.fallback_code, codes.astype(wide))

        def level_at(row: int) -> tuple[str, str]:
            level = column.levels[column.codes[row]]
            return show(level), nearest(level, factor.levels)

        self._leave_out(new, unseen, factor.label, level_at)
        return codes

    def _note_unseen(self, new: Mask) -> None:
        self.unseen = new if self.unseen is None else self.unseen | new

    def _leave_out(
        self, new: Mask, unseen: Unseen, label: str, level_at: Callable[[int], tuple[str, str]]
    ) -> None:
        """`level_at` gives a row's level, and a hint at what was meant."""
        counted = both(self.rows.counted, new)
        if unseen == "raise" and counted.any():
            row = int(counted.argmax())
            level, hint = level_at(row)
            raise DataError(
                f"{label} has the level {level} in {self.rows.frame.row(row)}, which "
                f"was not seen in training.{hint} To predict such rows, "
                'pass unseen="nan", unseen="reference" or unseen="average".'
            )
        self.n_unseen += int(np.count_nonzero(counted))
        self.keep = both(self.keep, ~new)
