"""Each row's linear predictor under its own group's model, for all groups at once."""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np

from fleetglm._checks import Mask
from fleetglm._design import Design
from fleetglm.local.parts import Positions, own_products
from fleetglm.results.aliasing import _ESTIMABLE
from fleetglm.results.estimate import Estimate, Floats, move_origin


class Predictors:
    """`irregular` holds the groups whose `params` do not suffice: the aliased and the separated."""

    def __init__(self, params: Floats, irregular: Mapping[int, Estimate]) -> None:
        self._coefficients = params.copy()
        self._probes, self._empty = np.zeros_like(params), np.zeros_like(params)
        self._directions: list[Floats] = []
        for group, estimate in irregular.items():
            centre = estimate.centre if estimate.centre.size else np.zeros(params.shape[1])
            self._coefficients[group] = move_origin(estimate.coefficients, -centre)
            if estimate.null_probe is not None:
                self._probes[group] = estimate.null_probe
            self._empty[group, list(estimate.empty_columns)] = 1
            for depth, direction in enumerate(estimate.directions):
                if depth == len(self._directions):
                    self._directions.append(np.zeros_like(params))
                self._directions[depth][group] = move_origin(direction, -centre)

    def linear(self, design: Design, groups: Positions) -> Floats:
        """Without the offset. NaN in a group that has no fit."""
        eta = own_products(design, self._coefficients, groups)
        for directions in reversed(self._directions):  # the first that applies has the last word
            lead = own_products(design, directions, groups)
            eta = np.where(np.abs(lead) > 1, np.copysign(np.inf, lead), eta)
        return eta

    def inestimable(self, design: Design, groups: Positions) -> Mask:
        """The rows whose mean their group's rows say nothing about."""
        found = np.zeros(design.n_rows, bool)
        if self._empty.any():
            found |= own_products(design, self._empty, groups, 2) > 0
        if self._probes.any():
            size = np.sqrt(own_products(design, self._probes, groups, 2))
            found |= np.abs(own_products(design, self._probes, groups)) > _ESTIMABLE * size
        return found
