"""The smooth term: one curve or surface, or one for each level of a factor."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fleetglm.design.formula.factors import Factor
from fleetglm.design.formula.linear import Numeric
from fleetglm.design.parts import Part
from fleetglm.design.smooths.basis import SmoothBasis
from fleetglm.design.terms import Smooth


def is_smooth(variable: Numeric | Factor) -> bool:
    return variable.node.kind == "basis" and variable.node.value.kind == "smooth"


class SmoothTerm:
    """`places` are those of its variable and then of any `by`, among the schema's.

    Times a number, it keeps its constant. Otherwise it sums to zero over the training rows.
    """

    def __init__(
        self, first: int, places: Sequence[int], variables: Sequence[Numeric | Factor]
    ) -> None:
        self.places, self.variable = places, variables[places[0]]
        self.by = variables[places[1]] if places[1:] else None
        self.label, self.basis = self.variable.label, SmoothBasis(self.variable.node.value.state)
        self.is_centred = not isinstance(self.by, Numeric)
        penalties = self.basis.penalties[int(self.is_centred and self.basis.has_constant) :]
        width, labels = len(penalties), [self.label]
        if isinstance(self.by, Factor):
            labels = [f"{self.label}[{level}]" for level in self.by.levels]
        elif self.by is not None and self.by.suffixes is not None:
            raise ValueError(f"by= in {self.label} must be one column")
        self.positions = range(first, first + width * len(labels))
        self.smooths = [
            Smooth(label, self.positions[k * width : (k + 1) * width], penalties)
            for k, label in enumerate(labels)
        ]

    def names(self) -> list[str]:
        return [f"{x.label}[{j + 1}]" for x in self.smooths for j in range(len(x.positions))]

    def spans(self) -> dict[str, range]:
        return {self.label: self.positions}

    def parts(self, values: Sequence[NDArray[Any]]) -> Iterator[Part]:
        for smooth, by in zip(self.smooths, self.multipliers(values), strict=True):
            yield self.basis.part(
                smooth.positions.start, values[self.places[0]], by, self.is_centred
            )

    def multipliers(self, values: Sequence[NDArray[Any]]) -> list[Any]:
        """For each of its smooths."""
        if not isinstance(self.by, Factor):
            return [None if self.by is None else values[self.places[1]]]
        slots = np.append(self.by.slots, -1)[values[self.places[1]]]
        return [slots == k for k in range(len(self.smooths))]
