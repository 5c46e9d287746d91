"""What a kind of term must offer, for the rest of the package to work with it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, Protocol

from fleetglm.base.arrays import Floats, Positions
from fleetglm.design.parts import Coded, Design, Part


class Term(Protocol):
    """A run of coefficients. The kinds are `LinearTerm`, `SmoothTerm` and `MatrixTerm`."""

    @property
    def positions(self) -> range: ...

    def names(self) -> Sequence[str]:
        """One for each coefficient."""

    def spans(self) -> dict[str, range]:
        """By label, the coefficients that are tested together."""

    def parts(self, values: Any) -> Iterable[Part]:
        """Its columns, from the values that its schema has read."""


class Smooth(NamedTuple):
    """The coefficients that share penalties, whose diagonals are the columns of `penalties`."""

    label: str
    positions: range
    penalties: Floats


class TermByLevel(Term, Protocol):
    """An absorbed or random term, as `formula.level_terms.LevelTerm` is. It has no spans."""

    @property
    def name(self) -> str:
        """That of its grouping, such as "a^b", which several random terms may share."""

    @property
    def label(self) -> str:
        """Such as "a^b[z]" or "(1 + x | g)"."""

    @property
    def is_absorbed(self) -> bool: ...
    @property
    def has_intercept(self) -> bool: ...
    @property
    def n_levels(self) -> int: ...
    @property
    def columns(self) -> tuple[str, ...]:
        """The effects that each level has: "Intercept", if it is one, and then the slopes."""

    @property
    def correlated(self) -> list[list[int]]:
        """The sets of a random term's `columns` that share a covariance matrix."""

    @property
    def by_level(self) -> Positions:
        """The positions, in a row for each level and a column for each of `columns`."""

    def index(self) -> Any:
        """The levels as a pandas index."""

    def describe(self, level: int) -> str:
        """Such as "firm = 12, year = 2020"."""

    def parts_in(self, design: Design) -> list[Coded]:
        """One for each of `columns`. A random term codes a new level as `n_levels`."""
