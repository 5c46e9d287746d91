"""Each row's linear predictor under its own group's model, for all groups at once."""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np

from fleetglm.data.checks import Mask
from fleetglm.design.parts import Design
from fleetglm.estimation.aliasing import _ESTIMABLE
from fleetglm.fitted.estimate import Estimate, Floats
from fleetglm.local.parts import Positions, own_products

# What the core takes for zero in a row's product with a direction of separation.
_ROUNDING, _CENTRING_ERROR = 1e-10, 8 * np.finfo(float).eps


class Predictors:
    """`irregular` holds the groups whose `params` do not suffice: the aliased and the separated."""

    def __init__(self, params: Floats, irregular: Mapping[int, Estimate]) -> None:
        self._coefficients = params.copy()
        self._probes, self._empty = np.zeros_like(params), np.zeros_like(params)
        self._centres = np.zeros_like(params)
        self._directions: list[Floats] = []
        for group, estimate in irregular.items():
            self._coefficients[group] = estimate.coefficients
            if estimate.centre.size:
                self._centres[group] = estimate.centre
            if estimate.null_probe is not None:
                self._probes[group] = estimate.null_probe
            self._empty[group, list(estimate.empty_columns)] = 1
            for depth, direction in enumerate(estimate.directions):
                if depth == len(self._directions):
                    self._directions.append(np.zeros_like(params))
                self._directions[depth][group] = direction

    def linear(self, design: Design, groups: Positions) -> Floats:
        """Without the offset. NaN in a group that has no fit."""
        centres = self._centres if self._centres.any() else None
        eta = own_products(design, self._coefficients, groups, centres)
        for directions in reversed(self._directions):  # the first that applies has the last word
            lead = own_products(design, directions, groups, centres)
            noise = _ROUNDING * own_products(design, directions, groups, centres, np.abs)
            noise += _CENTRING_ERROR * np.abs(directions * self._centres).sum(axis=1)[groups]
            eta = np.where(np.abs(lead) > noise, np.copysign(np.inf, lead), eta)
        return eta

    def inestimable(self, design: Design, groups: Positions) -> Mask:
        """The rows whose mean their group's rows say nothing about."""
        found = np.zeros(design.n_rows, bool)
        if self._empty.any():
            found |= own_products(design, self._empty, groups, each=np.square) > 0
        if self._probes.any():
            size = np.sqrt(own_products(design, self._probes, groups, each=np.square))
            found |= np.abs(own_products(design, self._probes, groups)) > _ESTIMABLE * size
        return found
