"""What a kind of term must offer, for the rest of the package to work with it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, Protocol

from fleetglm.design.parts import Part


class Term(Protocol):
    """A run of coefficients. The kinds are `formula.linear.LinearTerm` and `matrix.MatrixTerm`."""

    @property
    def positions(self) -> range: ...

    def names(self) -> Sequence[str]:
        """One for each coefficient."""

    def spans(self) -> dict[str, range]:
        """By label, the coefficients that are tested together."""

    def parts(self, values: Any) -> Iterable[Part]:
        """Its columns, from the values that its schema has read."""
