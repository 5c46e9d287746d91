"""Terms with coefficients for every level of a grouping, which are kept out of `params`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from fleetglm.base.arrays import Positions
from fleetglm.design.formula.groupings import Grouping
from fleetglm.design.formula.linear import LinearTerm
from fleetglm.design.formula.nodes import Node
from fleetglm.design.formula.syntax import LevelKind
from fleetglm.design.formula.terms import Product
from fleetglm.design.parts import Coded, Contrasted, Dense, Design


class GroupKey(NamedTuple):
    """One of the columns or expressions whose labels make the groups."""

    label: str
    node: Node


class ByLevel(NamedTuple):
    """A term as a schema remembers it. Each level has the columns of `products` and `intercept`.

    `name` is the grouping's, such as "a^b". New levels have the code that follows the last. In an
    absorbed term that `has_spare`, it has coefficients. In a random term, it has none.
    """

    name: str
    kind: LevelKind
    keys: tuple[GroupKey, ...]
    grouping: Grouping
    products: tuple[Product, ...]
    intercept: bool
    has_spare: bool = False


@dataclass(frozen=True, eq=False)
class LevelTerm:
    """Its coefficients are those of all the levels for each of its `columns` in turn.

    `slopes` are the terms of one level's columns, and `place` is that of its codes in the values.
    """

    stated: ByLevel
    first: int
    place: int
    slopes: Sequence[LinearTerm]

    @property
    def name(self) -> str:
        return self.stated.name

    @property
    def is_absorbed(self) -> bool:
        return self.stated.kind == "absorbed"

    @property
    def has_intercept(self) -> bool:
        return self.stated.intercept

    @property
    def label(self) -> str:
        slopes, name, intercept = [x.label for x in self.slopes], self.name, self.stated.intercept
        if self.is_absorbed:
            inner = ", ".join(slopes)
            return f"{name}[{inner if intercept else f'[{inner}]'}]" if slopes else name
        bar = "|" if self.stated.kind == "correlated" else "||"
        return f"({' + '.join([str(int(intercept)), *slopes])} {bar} {name})"

    @property
    def share_label(self) -> str:
        """In `Shares`, where a factor may have its `name`."""
        return f"| {self.name}"

    @cached_property
    def columns(self) -> tuple[str, ...]:
        slopes = (name for term in self.slopes for name in term.names())
        return (*["Intercept"] * self.stated.intercept, *slopes)

    @property
    def correlated(self) -> list[list[int]]:
        columns = list(range(len(self.columns)))
        return [columns] if self.stated.kind == "correlated" else [[j] for j in columns]

    @property
    def n_levels(self) -> int:
        return len(self.stated.grouping) + self.stated.has_spare

    @property
    def positions(self) -> range:
        return range(self.first, self.first + self.n_levels * len(self.columns))

    @property
    def by_level(self) -> Positions:
        return np.arange(self.first, self.positions.stop).reshape(-1, self.n_levels).T

    def index(self) -> Any:
        return self.stated.grouping.index([key.label for key in self.stated.keys])

    def describe(self, level: int) -> str:
        pairs = zip(self.stated.keys, self.stated.grouping.labels_of(level), strict=True)
        return ", ".join(f"{key.label} = {label}" for key, label in pairs)

    def name_at(self, position: int) -> str:
        column, level = divmod(position - self.first, self.n_levels)
        is_spare = level == len(self.stated.grouping)
        labels = ["new"] if is_spare else self.stated.grouping.labels_of(level)
        name = f"{self.name}[{', '.join(map(str, labels))}]"
        return name if self.stated.intercept and not column else f"{name}:{self.columns[column]}"

    def names(self) -> list[str]:
        return list(map(self.name_at, self.positions))

    def spans(self) -> dict[str, range]:
        return {}

    def parts(self, values: Sequence[NDArray[Any]]) -> Iterator[Coded]:
        """One for each column, in order, and all with the same array of codes."""
        codes, grouping = values[self.place], (self.name, self.is_absorbed)
        has_new = not self.is_absorbed and codes.max(initial=0) == self.n_levels
        for own, multiplier in zip(self._positions, self.multipliers(values), strict=True):
            positions = np.append(own, np.int32(-1)) if has_new else own
            yield Coded(
                codes,
                positions,
                multiplier,
                grouping,
                self.is_absorbed,
                False,
                not self.is_absorbed,
            )

    def parts_in(self, design: Design) -> list[Coded]:
        return [part for part in design.coded if int(part.positions[0]) in self.positions]

    def multipliers(self, values: Sequence[NDArray[Any]]) -> list[NDArray[Any] | None]:
        """The values of each column, or None for the intercept."""
        found: dict[int, NDArray[Any] | None] = {0: None} if self.stated.intercept else {}
        n_rows, width = len(values[self.place]), len(self.columns)
        for part in (part for term in self.slopes for part in term.parts(values)):
            if isinstance(part, Dense):
                columns = [part.values] if part.values.ndim == 1 else list(part.values.T)
                found.update(enumerate(columns, part.first))
                continue
            if isinstance(part, Coded):
                own = part.positions[part.positions >= 0].tolist()
            else:
                assert isinstance(part, Contrasted)
                own = list(range(part.first, part.first + part.table.shape[1]))
            matrix = Design.of(n_rows, width, False, [part]).to_dense(np.arange(n_rows))
            found.update((j, matrix[:, j].copy()) for j in own)
        return [found[j] for j in range(width)]

    @cached_property
    def _positions(self) -> list[NDArray[np.int32]]:
        return list(self.by_level.T.astype(np.int32))
