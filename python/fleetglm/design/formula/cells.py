"""The combinations of labels that occur in some columns. They merge across chunks."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from fleetglm.data.columns import Labels, Level
from fleetglm.data.levels import sort_key, united_levels


def crossed(columns: Sequence[Labels]) -> tuple[Any, list[tuple[Level, ...]]]:
    """Each row's combination of labels, as a code into those that occur."""
    codes = np.zeros(len(columns[0].codes), np.int64)
    for column in columns:
        codes = pd.factorize(codes * len(column.levels) + column.codes)[0].astype(np.int64)
    examples = np.zeros(codes.max(initial=-1) + 1, np.intp)
    examples[codes] = np.arange(len(codes))
    each = ([x.levels[code] for code in x.codes[examples].tolist()] for x in columns)
    return codes, list(zip(*each, strict=True))


@dataclass(frozen=True)
class Cells:
    """`orders` has each column's declared levels, or None if it has none."""

    seen: frozenset[tuple[Level, ...]]
    orders: tuple[tuple[Level, ...] | None, ...]

    @classmethod
    def of(cls, columns: Sequence[Labels]) -> Cells:
        orders = tuple(x.levels if x.kind == "declared" else None for x in columns)
        return cls(frozenset(crossed(columns)[1]), orders)

    def merge(self, later: Cells) -> Cells:
        orders = tuple(
            united_levels(ours, theirs, declared=True) if ours and theirs else None
            for ours, theirs in zip(self.orders, later.orders, strict=True)
        )
        return Cells(self.seen | later.seen, orders)

    def in_order(self) -> list[list[Level]]:
        """As in R, the first column varies fastest."""
        ranks = [{level: k for k, level in enumerate(order or ())} for order in self.orders]

        def key(cell: tuple[Level, ...]) -> list[Any]:
            pairs = zip(cell, ranks, strict=True)
            return [rank[level] if rank else sort_key(level) for level, rank in pairs][::-1]

        return [list(cell) for cell in sorted(self.seen, key=key)]
