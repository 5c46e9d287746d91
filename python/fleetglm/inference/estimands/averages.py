"""Sums of means over rows, with their gradients, for several groups at once."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from scipy import sparse

from fleetglm import _core
from fleetglm.base.arrays import Floats, Positions
from fleetglm.design.parts import Design
from fleetglm.fitted.state import Fitted


class Totals(NamedTuple):
    """An entry for each group, for each of a row's means in turn. They add over chunks."""

    values: Floats
    gradients: Any
    limited: Floats  # the weight of the rows that are at a limit

    @classmethod
    def interleaved(cls, parts: Sequence[Totals], n_groups: int) -> Totals:
        """For each outcome, each part's groups in turn."""
        values, gradients, limited = zip(*parts, strict=True)
        whole: Any = (
            np.concatenate(values),
            sparse.vstack(gradients, "csr"),
            np.concatenate(limited),
        )
        order = np.arange(len(whole[0])).reshape(len(parts), -1, n_groups).swapaxes(0, 1).ravel()
        return cls(*(part[order] for part in whole))

    def plus(self, other: Totals) -> Totals:
        with np.errstate(invalid="ignore"):
            return Totals(*(a + b for a, b in zip(self, other, strict=True)))


class Means:
    """Some rows' means, and their derivatives in each linear predictor times their weights."""

    def __init__(
        self,
        fit: Fitted,
        design: Design,
        offset: Any,
        weights: Floats,
        groups: Positions,
        n_groups: int,
    ) -> None:
        self._fit, self._design, self._weights = fit, design, weights
        self._groups, self._n_groups = groups, n_groups
        # The core takes no infinite offset, which an earlier stage's limit gives.
        is_limit = None if offset is None or np.isfinite(offset).all() else ~np.isfinite(offset)
        finite = offset if is_limit is None else np.where(is_limit, 0, offset)
        rows = fit.evaluated(_core.Block(design, offset=finite if np.any(finite) else None))
        if is_limit is not None:
            with np.errstate(invalid="ignore"):
                rows.eta.reshape(design.n_rows, -1)[is_limit, 0] += offset[is_limit]
        self.eta = rows.eta.reshape(design.n_rows, -1)
        self.mean = fit.family._predict("response", fit.link, rows).reshape(design.n_rows, -1)
        self.outcomes = range(self.mean.shape[1])

    def slopes(self, outcome: int) -> Floats:
        fit = self._fit
        return self._weighted(fit.family._slopes(fit.link, self.eta, self.mean, outcome))

    def bends(self, outcome: int, rates: Floats) -> Floats:
        fit = self._fit
        return self._weighted(fit.family._bends(fit.link, self.eta, self.mean, outcome, rates))

    def sum(self, values: Floats) -> Floats:
        return np.bincount(self._groups, values, self._n_groups).astype(np.float64)

    def column_sums(self, values: Floats, design: Design | None = None) -> Any:
        """For each linear predictor's values in turn. Another `design` is not centred."""
        centre = self._fit.coefficients.origin[: self._design.n_coefficients] * (design is None)
        return (design or self._design).sums_by(self._groups, self._n_groups, values, centre)

    def totals(self) -> Totals:
        weights = self._weights
        values = [self.sum(np.where(weights > 0, mean, 0) * weights) for mean in self.mean.T]
        gradients = [self.column_sums(self.slopes(k)) for k in self.outcomes]
        limited = self.sum(weights * ~np.isfinite(self.eta).all(axis=1))
        stacked = sparse.vstack(gradients, format="csr") if gradients[1:] else gradients[0]
        return Totals(np.concatenate(values), stacked, np.tile(limited, len(values)))

    def _weighted(self, values: Floats) -> Floats:
        return np.where(np.isfinite(values), values, 0) * self._weights[:, np.newaxis]
