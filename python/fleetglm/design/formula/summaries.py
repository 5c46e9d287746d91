"""Bounded summaries of a weighted column, which merge across chunks."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from fleetglm.base.arrays import Floats

EXACT_VALUES = 200_000
_BLOCK = 65_536


@dataclass(frozen=True)
class Moments:
    count: float
    mean: float
    squares: float  # about the mean
    low: float
    high: float

    @classmethod
    def of(cls, x: Floats, weights: Floats | None) -> Moments:
        count = float(len(x) if weights is None else weights.sum())
        low, high = float(x.min()), float(x.max())
        mean = low + float(np.average(x - low, weights=weights))
        return cls(
            count, mean, count * float(np.average((x - mean) ** 2, weights=weights)), low, high
        )

    def merge(self, later: Moments) -> Moments:
        count = self.count + later.count
        gap, share = later.mean - self.mean, later.count / count
        squares = self.squares + later.squares + gap * gap * self.count * share
        low, high = min(self.low, later.low), max(self.high, later.high)
        return Moments(count, self.mean + gap * share, squares, low, high)


@dataclass(frozen=True)
class Quadrature:
    """At most `size` weighted points with the data's moments up to the order 2 size - 1.

    That is the Gauss rule of the data, and is all that orthogonal polynomials depend on.
    """

    size: int
    points: Floats
    weights: Floats

    @classmethod
    def of(cls, x: Floats, weights: Floats | None, size: int) -> Quadrature:
        weights = np.ones(len(x)) if weights is None else weights
        rule = cls._reduced(x[:_BLOCK], weights[:_BLOCK], size)
        for start in range(_BLOCK, len(x), _BLOCK):
            block = slice(start, start + _BLOCK)
            rule = rule.merge(cls._reduced(x[block], weights[block], size))
        return rule

    def merge(self, later: Quadrature) -> Quadrature:
        points, weights = (
            np.append(self.points, later.points),
            np.append(self.weights, later.weights),
        )
        return self._reduced(points, weights, self.size)

    @classmethod
    def _reduced(cls, x: Floats, weights: Floats, size: int) -> Quadrature:
        if len(np.unique(x[:256])) <= size:
            x, weights = _tally(x, weights)
            if len(x) <= size:
                return cls(size, x, weights)
        centre = np.average(x, weights=weights)
        diagonal, beside = recurrence(x - centre, weights, size)
        points, vectors = np.linalg.eigh(np.diag(diagonal) + np.diag(beside, -1))
        return cls(size, points + centre, weights.sum() * vectors[0] ** 2)


def recurrence(x: Floats, weights: Floats, size: int) -> tuple[Floats, Floats]:
    """The three-term recurrence of the first `size` orthonormal polynomials, by Lanczos' method."""
    vectors = np.empty((size, len(x)))
    vectors[0] = np.sqrt(weights / weights.sum())
    diagonal, beside = np.empty(size), np.empty(size - 1)
    for k in range(size):
        following = x * vectors[k]
        diagonal[k] = following @ vectors[k]
        if k + 1 < size:
            for _ in range(2):
                following -= (vectors[: k + 1] @ following) @ vectors[: k + 1]
            beside[k] = np.linalg.norm(following)
            vectors[k + 1] = following / beside[k]
    return diagonal, beside


@dataclass(frozen=True)
class Distribution:
    """The distinct values and their counts, thinned once there are more than `limit`.

    `values` then lie at evenly spaced ranks, and `distinct` is an even sample of the distinct
    values. The least and the greatest are always exact.
    """

    values: Floats
    counts: Floats
    distinct: Floats
    low: float
    high: float
    limit: int | None

    @classmethod
    def of(cls, x: Floats, weights: Floats | None, exact: bool) -> Distribution:
        values, counts = _tally(x, weights)
        limit = None if exact else EXACT_VALUES
        return cls(values, counts, values, float(values[0]), float(values[-1]), limit)._thinned()

    def merge(self, later: Distribution) -> Distribution:
        both = _tally(np.append(self.values, later.values), np.append(self.counts, later.counts))
        distinct = _tally(np.append(self.distinct, later.distinct), None)[0]
        low, high = min(self.low, later.low), max(self.high, later.high)
        return Distribution(*both, distinct, low, high, self.limit)._thinned()

    def _thinned(self) -> Distribution:
        values, counts, distinct, limit = self.values, self.counts, self.distinct, self.limit
        if limit is not None and len(values) > limit:
            size, ranks = limit // 2, np.cumsum(counts)
            chosen = values[np.searchsorted(ranks, (np.arange(size) + 0.5) * (ranks[-1] / size))]
            values, counts = _tally(chosen, np.full(size, ranks[-1] / size))
        if limit is not None and len(distinct) > limit:
            distinct = distinct[np.sort(np.argpartition(_scrambled(distinct), limit)[:limit])]
        return Distribution(values, counts, distinct, self.low, self.high, limit)

    def quantiles(self, levels: Any, low: float = -np.inf, high: float = np.inf) -> Floats:
        """R's default quantiles of the repeated values that lie from `low` to `high`."""
        inside = (self.values >= low) & (self.values <= high)
        if not inside.any():
            raise ValueError("no value lies between the bounds")
        values, ranks = self.values[inside], np.cumsum(self.counts[inside])
        position = max(ranks[-1] - 1, 0) * np.asarray(levels, float)
        whole = np.floor(position)
        below, above = (
            values[np.minimum(np.searchsorted(ranks, rank, "right"), len(values) - 1)]
            for rank in (whole, whole + 1)
        )
        result: Floats = below + (position - whole) * (above - below)
        return result


@dataclass(frozen=True)
class Points:
    """The distinct rows of a matrix, or the `limit` of them that come first in a fixed shuffle."""

    rows: Floats
    limit: int

    @classmethod
    def of(cls, rows: Floats, limit: int) -> Points:
        return cls(rows[np.unique(scrambled_rows(rows), return_index=True)[1][:limit]], limit)

    def merge(self, later: Points) -> Points:
        return self.of(np.vstack([self.rows, later.rows]), self.limit)


@dataclass(frozen=True)
class Timed:
    """A summary of times, as the microseconds since `origin`."""

    of_numbers: Any
    origin: Any

    def merge(self, later: Timed) -> Timed:
        return Timed(self.of_numbers.merge(later.of_numbers), self.origin)

    def time(self, microseconds: float | list[float]) -> Any:
        if isinstance(microseconds, list):
            return [self.time(each) for each in microseconds]
        return self.origin + pd.Timedelta(np.timedelta64(round(microseconds), "us"))


Summary: TypeAlias = Moments | Quadrature | Distribution | Points


def _tally(x: Floats, weights: Floats | None) -> tuple[Floats, Floats]:
    if weights is None:
        values, counts = np.unique(x + 0.0, return_counts=True)
        return values, counts.astype(float)
    values, inverse = np.unique(x + 0.0, return_inverse=True)
    return values, np.bincount(inverse, weights).astype(float)


def scrambled_rows(rows: Floats) -> NDArray[np.uint64]:
    keys = np.zeros(len(rows), np.uint64)
    for column in rows.T:
        keys = _scrambled(keys ^ _scrambled(column + 0.0))
    return keys


def _scrambled(values: NDArray[Any]) -> NDArray[np.uint64]:
    """A one-to-one hash of 64 bits, so that a sample does not depend on the order of the rows."""
    bits = values.view(np.uint64)
    for _ in range(3):
        bits = (bits ^ (bits >> np.uint64(31))) * np.uint64(0x9E3779B97F4A7C15)
    return bits
