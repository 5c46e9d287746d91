"""s(), te() and ti(): what each must know of the data, and the basis that it then becomes."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial, reduce
from typing import Any

import numpy as np

from fleetglm import _core
from fleetglm.base.arrays import Floats
from fleetglm.design.formula import limits
from fleetglm.design.formula.bases import Basis, Plan
from fleetglm.design.formula.summaries import EXACT_VALUES, scrambled_rows
from fleetglm.design.parts import Design, Splined
from fleetglm.design.smooths import thin_plate
from fleetglm.design.smooths.basis import SmoothBasis, inputs
from fleetglm.design.smooths.margins import KINDS, Curves

_DEFAULT_K = {"curve": 10, "surface": 30, "margin": 5}


@dataclass(frozen=True)
class Cloud:
    """Rows with their counts. Chunks keep the distinct ones that come first in a fixed shuffle."""

    rows: Floats
    counts: Floats | None
    ranges: Floats  # the least and the greatest of each column

    @classmethod
    def of(cls, x: Floats, frequencies: Floats | None, exact: bool) -> Cloud:
        rows = x.reshape(len(x), -1)
        cloud = cls(rows, frequencies, np.array([[x.min(), x.max()] for x in rows.T]))
        return cloud if exact else cloud._thinned()

    def merge(self, later: Cloud) -> Cloud:
        assert self.counts is not None
        assert later.counts is not None
        ends = np.hstack([self.ranges, later.ranges])
        rows, counts = np.vstack([self.rows, later.rows]), np.append(self.counts, later.counts)
        return Cloud(rows, counts, np.column_stack([ends.min(1), ends.max(1)]))._thinned()

    def _thinned(self) -> Cloud:
        keys = scrambled_rows(self.rows)
        _, first, places = np.unique(keys, return_index=True, return_inverse=True)
        counts = np.bincount(places, self.counts).astype(float)
        return Cloud(self.rows[first[:EXACT_VALUES]], counts[:EXACT_VALUES], self.ranges)

    def means(self, part: Any) -> Floats:
        width = len(part.means) if isinstance(part, Splined) else part.values.shape[1]
        n_rows = len(self.rows)
        design = Design.of(n_rows, width, False, [part])
        block = _core.Block(design, np.broadcast_to(1.0, n_rows), self.counts)
        total = n_rows if self.counts is None else self.counts.sum()
        return _core.column_sums(block, np.zeros(width)) / total


def s(count: int, *, k: Any = None, bs: Any = "tp", knots: Any = None) -> Plan:
    if count == 1:
        return _planned(_Margins(count, _DEFAULT_K["curve"] if k is None else k, bs, knots).curve)
    if count > 2 or bs != "tp" or knots is not None:
        raise ValueError('s() takes one variable, or two with bs="tp". For others, use te()')
    size = limits.whole(_DEFAULT_K["surface"] if k is None else k, "k", 4, limits.SMOOTH_COLUMNS)
    return _planned(partial(_surface, size))


def _tensor(
    is_interaction: bool, count: int, *, k: Any = None, bs: Any = "cr", knots: Any = None
) -> Plan:
    margins = _Margins(count, _DEFAULT_K["margin"] if k is None else k, bs, knots)
    return _planned(partial(margins.tensor, is_interaction))


SMOOTHS: dict[str, Callable[..., Plan]] = {
    "s": s,
    "te": partial(_tensor, False),
    "ti": partial(_tensor, True),
}


def _planned(state_from: Callable[[Cloud], dict[str, Any]]) -> Plan:
    def finish(cloud: Cloud) -> Basis:
        state = state_from(cloud)
        state |= {"ranges": cloud.ranges.tolist(), "means": [0.0] * len(state["penalties"])}
        if state["has_constant"]:
            values = inputs(*cloud.rows.T, **state)
            state["means"] = cloud.means(SmoothBasis(state).part(0, values, None, False)).tolist()
        count = cloud.rows.shape[1]
        return Basis("smooth", state, range(count) if count > 1 else None)

    return Plan(Cloud.of, finish)


class _Margins:
    """The options of each variable."""

    def __init__(self, count: int, k: Any, bs: Any, knots: Any) -> None:
        names, sizes = _for_each(bs, count, "bs"), _for_each(k, count, "k")
        if any(name not in KINDS for name in names):
            hint = ". For a random effect, write (1 | g)" if "re" in names else ""
            raise ValueError(f'bs must be "tp", "cr", "ps" or "cc"{hint}')
        self.kinds = [KINDS[name] for name in names]
        self.sizes = [
            limits.whole(size, "k", kind.least_k, limits.SMOOTH_COLUMNS)
            for size, kind in zip(sizes, self.kinds, strict=True)
        ]
        limits.whole(math.prod(self.sizes), "the product of k", 1, limits.SMOOTH_COLUMNS)
        self.period = None if knots is None else np.asarray(knots, float)
        if self.period is not None and not (
            sum(kind.is_cyclic for kind in self.kinds) == 1
            and self.period.shape == (2,)
            and 0 < self.period[1] - self.period[0] < np.inf
        ):
            raise ValueError('knots gives the two ends of the cycle of one variable with bs="cc"')

    def curve(self, cloud: Cloud) -> dict[str, Any]:
        curves, low, high = self._curves(cloud, 0)
        curves, penalty = curves.diagonalized(has_constant=True)
        columns = _conditioning(curves.heights, penalty)
        margin = curves.combined(columns).stated(low, high, self.kinds[0].is_cyclic)
        penalties = penalty * np.diag(columns) ** 2
        return {
            "margins": [margin],
            "penalties": penalties[:, np.newaxis].tolist(),
            "has_constant": True,
        }

    def tensor(self, is_interaction: bool, cloud: Cloud) -> dict[str, Any]:
        margins, own = [], []
        for j, kind in enumerate(self.kinds):
            curves, low, high = self._curves(cloud, j)
            if is_interaction:
                x = (cloud.rows[:, j] - low) / (high - low)
                x = np.where((x < 0) | (x > 1), x % 1, x) if kind.is_cyclic else x
                none = np.zeros(curves.heights.shape[1])
                curves = curves.centred(cloud.means(Splined(0, (x,), (curves.margin(),), 0, none)))
            if not kind.by_heights:
                curves = curves.by_even_values()
            curves, penalty = curves.diagonalized(has_constant=not is_interaction)
            margins.append(curves.stated(low, high, kind.is_cyclic))
            own.append(penalty / penalty.max())
        # Each penalty is its margin's, for every function of the others.
        each = [
            [x if i == j else np.ones(len(x)) for i, x in enumerate(own)] for j in range(len(own))
        ]
        penalties = np.column_stack([reduce(np.kron, factors) for factors in each])
        return {
            "margins": margins,
            "penalties": penalties.tolist(),
            "has_constant": not is_interaction,
        }

    def _curves(self, cloud: Cloud, j: int) -> tuple[Curves, float, float]:
        kind, x, ends = self.kinds[j], cloud.rows[:, j], cloud.ranges[j]
        if kind.is_cyclic and self.period is not None:
            ends = self.period
            x = np.where(
                (x < ends[0]) | (x > ends[1]), ends[0] + (x - ends[0]) % (ends[1] - ends[0]), x
            )
        distinct = np.append(x, ends)
        distinct.sort()
        distinct = distinct[np.append(True, distinct[1:] != distinct[:-1])]
        _require_distinct(len(distinct), self.sizes[j], kind.least_k)
        low, high = float(ends[0]), float(ends[1])
        distinct -= low
        distinct /= high - low
        return kind.build(distinct, self.sizes[j]), low, high


def _surface(k: int, cloud: Cloud) -> dict[str, Any]:
    points = cloud.rows - cloud.ranges[:, 0]
    distinct = np.unique(points[:, 0] + 1j * points[:, 1])
    _require_distinct(len(distinct), k, 4)
    middle = np.average(points, 0, cloud.counts)
    centres = thin_plate.centres_among(np.column_stack([distinct.real, distinct.imag]), middle)
    flat = np.column_stack([np.ones(len(centres)), centres])
    if np.linalg.matrix_rank(centres - centres.mean(axis=0)) < 2:
        raise ValueError("its points lie on one line. Smooth one of the variables alone")
    weights, root = thin_plate.leading_functions(centres, k)
    penalty = np.append(np.zeros(3), np.diag(root) ** 2)
    columns = _conditioning(
        np.hstack([flat, thin_plate.kernel(centres, centres) @ weights]), penalty
    )
    return {
        "margins": [],
        "centres": centres.tolist(),
        "weights": (weights @ columns[3:]).tolist(),
        "plane": columns[:3].tolist(),
        "penalties": (penalty * np.diag(columns) ** 2)[:, np.newaxis].tolist(),
        "has_constant": True,
    }


def _conditioning(heights: Floats, penalty: Floats) -> Floats:
    """Takes the flat functions out of the others, and gives each a size of 1. The penalty stays."""
    flat, columns = np.count_nonzero(penalty == 0), np.eye(len(penalty))
    columns[:flat, flat:] = -np.linalg.lstsq(heights[:, :flat], heights[:, flat:])[0]
    return np.asarray(columns / np.sqrt(np.mean((heights @ columns) ** 2, axis=0)))


def _for_each(option: Any, count: int, name: str) -> list[Any]:
    given = [option] * count if np.ndim(option) == 0 else list(option)
    if len(given) != count:
        raise ValueError(f"{name} must be one value, or one for each of the {count} variables")
    return given


def _require_distinct(count: int, k: int, least: int) -> None:
    if count < k:
        way_out = f"Give k={count} or less" if count >= least else "Use it as a number or a factor"
        raise ValueError(f"k is {k}, but a variable has only {count} distinct value(s). {way_out}")
