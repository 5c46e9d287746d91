"""A model matrix as the core reads it: views of the caller's columns, never dummies.

A value array may have any stride, and any of the native dtypes float64, float32, int64, int32,
int16, int8, uint8 and bool. It must be aligned. Codes may have any of the integer ones.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping
from itertools import takewhile
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from fleetglm.base.arrays import Floats, Positions

_STORED_ROWS = 16_384  # of splines at a time


class Dense(NamedTuple):
    """One column, or a matrix of them, whose coefficients start at position `first`."""

    first: int
    values: NDArray[Any]


class Coded(NamedTuple):
    """Indicator columns, each times `multiplier` if there is one.

    `positions[code]` is the coefficient of the rows with that code, or -1 if they have none (a
    reference or unused level). No two codes share a coefficient.

    Parts that name the same `grouping` have the same codes, so a level's coefficients meet no other
    level's. A name, unlike the arrays' identity, is the same in every chunk.

    Parts that are `absorbed` come last, and every code of theirs has a coefficient.
    """

    codes: NDArray[Any]
    positions: NDArray[np.int32]
    multiplier: NDArray[Any] | None = None
    grouping: Hashable = None
    absorbed: bool = False
    in_block: bool = False  # see `Design.in_blocks`
    is_random: bool = False


class Contrasted(NamedTuple):
    """The columns `table[codes]`, each times `multiplier`, for contrasts other than treatment."""

    first: int
    codes: NDArray[Any]
    table: NDArray[np.float64]
    multiplier: NDArray[Any] | None = None


class Margin(NamedTuple):
    """Piecewise cubics of one variable, in a row of `table` each. See cpp/design/splines.hpp."""

    breaks: Floats
    table: Floats

    @classmethod
    def through(cls, knots: Floats, heights: Floats, slopes: Floats) -> Margin:
        """Those with these heights and slopes at the knots, which go straight on at both ends."""
        gaps = np.diff(knots)[:, np.newaxis]
        if not (gaps > 0).all():
            raise ValueError("the knots must rise")
        chords, before, after = np.diff(heights, axis=0) / gaps, slopes[:-1], slopes[1:]
        table = np.zeros((len(knots) + 1, 4, heights.shape[1]))
        table[0, :2], table[1:, 0], table[1:, 1] = (heights[0], slopes[0]), heights, slopes
        table[1:-1, 2] = (3 * chords - 2 * before - after) / gaps
        table[1:-1, 3] = (before + after - 2 * chords) / gaps**2
        return cls(knots, table.reshape(-1, heights.shape[1]).T)

    @property
    def pieces(self) -> Floats:
        """By piece, power and function."""
        return self.table.T.reshape(-1, 4, len(self.table))

    def __call__(self, x: NDArray[Any]) -> Floats:
        places = np.searchsorted(self.breaks, x, "right")
        t, pieces = (x - self.breaks[np.maximum(places - 1, 0)])[:, np.newaxis], self.pieces
        values: Floats = pieces[places, 3]
        for power in (2, 1, 0):
            values = values * t + pieces[places, power]
        return values


class Splined(NamedTuple):
    """The products of one function from each margin, which the core computes as it reads the rows.

    The last margin's vary fastest. Those after the first `skipped`, less their `means`, are each
    times `multiplier`.
    """

    first: int
    values: tuple[NDArray[Any], ...]
    margins: tuple[Margin, ...]
    skipped: int
    means: Floats
    multiplier: NDArray[Any] | None = None

    def take(self, rows: Positions | slice) -> Splined:
        multiplier = None if self.multiplier is None else self.multiplier[rows]
        return self._replace(values=tuple(x[rows] for x in self.values), multiplier=multiplier)

    def stored(self) -> Dense:
        products = np.ones((len(self.values[0]), 1))
        for margin, x in zip(self.margins, self.values, strict=True):
            size = products.shape[1] * len(margin.table)
            products = (products[:, :, np.newaxis] * margin(x)[:, np.newaxis]).reshape(len(x), size)
        scale = 1 if self.multiplier is None else self.multiplier[:, np.newaxis]
        return Dense(self.first, (products[:, self.skipped :] - self.means) * scale)


class Sparse(NamedTuple):
    """The arrays of a CSR matrix, in which no row names a column twice. Never beside `Coded`."""

    first: int
    n_columns: int
    indptr: NDArray[Any]
    indices: NDArray[Any]
    data: NDArray[Any]

    @classmethod
    def of(cls, first: int, matrix: Any) -> Sparse:
        return cls(first, matrix.shape[1], matrix.indptr, matrix.indices, matrix.data)

    def matrix(self) -> Any:
        from scipy.sparse import csr_array

        shape = len(self.indptr) - 1, self.n_columns
        return csr_array((self.data, self.indices, self.indptr), shape=shape)


Part: TypeAlias = Dense | Coded | Contrasted | Splined | Sparse


class Design(NamedTuple):
    """Every coefficient belongs to exactly one part, but the intercept, which is position 0."""

    n_rows: int
    n_coefficients: int
    intercept: bool
    dense: tuple[Dense, ...] = ()
    coded: tuple[Coded, ...] = ()
    contrasted: tuple[Contrasted, ...] = ()
    sparse: Sparse | None = None
    splined: tuple[Splined, ...] = ()
    owners: tuple[int, ...] = ()  # for fitting a composite family: each coefficient's predictor

    @classmethod
    def of(cls, n_rows: int, n_coefficients: int, intercept: bool, parts: Iterable[Part]) -> Design:
        kinds: dict[type, list[Any]] = {
            Dense: [],
            Coded: [],
            Contrasted: [],
            Sparse: [],
            Splined: [],
        }
        for part in parts:
            kinds[type(part)].append(part)
        dense, coded, contrasted, sparse, splined = map(tuple, kinds.values())
        return cls(
            n_rows,
            n_coefficients,
            intercept,
            dense,
            coded,
            contrasted,
            sparse[0] if sparse else None,
            splined,
        )

    def block_parts(self) -> list[Coded]:
        """The largest factor and its slopes, if it has any: their information is block diagonal.

        Where there are random effects, it is the grouping that has the most of them.
        """
        groupings: dict[Hashable, list[Coded]] = {}
        for part in (part for part in self.coded if part.is_random):
            groupings.setdefault(part.grouping, []).append(part)
        if groupings:
            return max(groupings.values(), key=lambda own: len(own) * len(own[0].positions))
        ranked = sorted(self.coded, key=lambda part: len(part.positions))
        if len(ranked) < 2 or ranked[-1].grouping is None or self.coded[-1].absorbed:
            return []
        kind = ranked[-1].grouping, len(ranked[-1].positions)
        members = list(takewhile(lambda x: (x.grouping, len(x.positions)) == kind, ranked[::-1]))
        return members if len(members) > 1 else []

    def in_blocks(self) -> Design:
        """With the `block_parts` marked. Only an unpenalised fit of one mean can take that."""
        if not (members := set(map(id, self.block_parts()))):
            return self
        return self._replace(coded=tuple(x._replace(in_block=id(x) in members) for x in self.coded))

    def take(self, rows: Positions) -> Design:
        def of_codes(part: Any) -> Any:
            multiplier = None if part.multiplier is None else part.multiplier[rows]
            return part._replace(codes=part.codes[rows], multiplier=multiplier)

        parts: list[Part] = [Dense(first, values[rows]) for first, values in self.dense]
        parts += map(of_codes, (*self.coded, *self.contrasted))
        parts += (part.take(rows) for part in self.splined)
        if self.sparse is not None:
            parts.append(Sparse.of(self.sparse.first, self.sparse.matrix()[rows]))
        return Design.of(len(rows), self.n_coefficients, self.intercept, parts)

    def columns(self, kept: Positions) -> Design:
        """Only those at `kept`, which holds any intercept, of a design that has no factor."""
        parts: list[Part] = []
        for first, values in self.dense:
            matrix = values.reshape(len(values), -1)
            start, stop = np.searchsorted(kept, [first, first + matrix.shape[1]]).tolist()
            parts += [Dense(place, matrix[:, kept[place] - first]) for place in range(start, stop)]
        if self.sparse is not None and len(kept) > self.intercept:
            first = self.sparse.first
            parts.append(Sparse.of(first, self.sparse.matrix()[:, kept[first:] - first]))
        return Design.of(self.n_rows, len(kept), self.intercept, parts)

    def leading(self, width: int) -> Design:
        """Without the coded parts from this position on, which are all that lie there."""
        coded = tuple(part for part in self.coded if part.positions.max(initial=-1) < width)
        return self._replace(n_coefficients=width, coded=coded)

    def by_group(self, groups: NDArray[Any], n_groups: int) -> Design:
        """With a copy of the coefficients for each group in turn, and each row using its own."""
        width, groups = self.n_coefficients, groups.astype(np.int64, copy=False)
        size, starts = width * n_groups, np.arange(n_groups, dtype=np.int32) * width
        if self.sparse is not None:
            own = self.to_sparse(np.arange(self.n_rows))
            indices = own.indices + np.repeat(groups * width, np.diff(own.indptr))
            part = Sparse(0, size, own.indptr.astype(np.int64), indices, own.data)
            return Design.of(self.n_rows, size, False, [part])
        parts = [Coded(groups, starts)] * self.intercept
        for first, values in self.dense:
            columns: Any = [values] if values.ndim == 1 else values.T
            parts += [Coded(groups, starts + first + k, x) for k, x in enumerate(columns)]
        for first, codes, table, multiplier in self.contrasted:
            scale = 1 if multiplier is None else multiplier
            columns = table.take(codes, 0, mode="clip").T * scale
            parts += [Coded(groups, starts + first + k, x) for k, x in enumerate(columns)]
        for codes, positions, multiplier, *_ in self.coded:
            each = np.where(positions < 0, -1, starts[:, np.newaxis] + positions).ravel()
            parts.append(Coded(groups * len(positions) + codes, each, multiplier))
        return Design.of(self.n_rows, size, False, parts)

    def with_columns(self, columns: Mapping[int, Floats]) -> Design:
        """With other values at these positions, in a design that has no factor."""
        parts: list[Part] = []
        for first, values in self.dense:
            matrix, start = values.reshape(len(values), -1), 0
            for j in sorted(j - first for j in columns if 0 <= j - first < matrix.shape[1]):
                parts.append(Dense(first + start, matrix[:, start:j]))
                parts.append(Dense(first + j, columns[first + j]))
                start = j + 1
            parts.append(Dense(first + start, matrix[:, start:]))
        parts = [part for part in parts if isinstance(part, Dense) and part.values.size]
        if self.sparse is not None:
            from scipy.sparse import csr_array, eye_array

            first, matrix = self.sparse.first, self.sparse.matrix()
            places = eye_array(matrix.shape[1], format="csr")[[j - first for j in columns]]
            new = csr_array(np.array(list(columns.values())).reshape(-1, self.n_rows).T) @ places
            parts.append(Sparse.of(first, csr_array(matrix - matrix @ places.T @ places + new)))
        return Design.of(self.n_rows, self.n_coefficients, self.intercept, parts)

    def sums_by(self, groups: Positions, n_groups: int, weights: Floats, centre: Floats) -> Any:
        """A sparse row for each group: the weighted sum of its rows, less the `centre`.

        For each column of the `weights` in turn, a row has a copy of the coefficients.
        """
        from scipy.sparse import coo_array, csc_array, csr_array

        n_rows, count = weights.shape
        adding: Any = weights.T
        if n_groups > 1:
            places = (groups[:, np.newaxis] * count + np.arange(count)).ravel()
            starts = np.arange(n_rows + 1) * count
            adding = csc_array((weights.ravel(), places, starts), (n_groups * count, n_rows))

        def by_code(codes: NDArray[Any], size: int, multiplier: Any) -> Any:
            own = np.ones(n_rows) if multiplier is None else multiplier.astype(np.float64)
            return adding @ csr_array((own, codes, np.arange(n_rows + 1)), (n_rows, size))

        totals = (adding @ np.ones(n_rows))[:, np.newaxis]
        blocks: list[tuple[int, Any]] = [(0, totals)] * self.intercept
        for first, values in self.dense:
            matrix = values.reshape(len(values), -1)
            middle = centre[first : first + matrix.shape[1]]
            if any(matrix.strides[:1]) or (matrix[:1] != middle).any():  # or it is all zeros
                blocks.append((first, adding @ (matrix - middle)))
        for first, codes, table, multiplier in self.contrasted:
            middle = totals * centre[first : first + table.shape[1]]
            blocks.append((first, by_code(codes, len(table), multiplier) @ table - middle))
        for part in self.splined:
            cuts = (slice(k, k + _STORED_ROWS) for k in range(0, n_rows, _STORED_ROWS))
            sums = sum(adding[:, own] @ part.take(own).stored().values for own in cuts)
            blocks.append((part.first, sums - totals * centre[part.first :][: len(part.means)]))
        if self.sparse is not None:
            blocks.append((self.sparse.first, adding @ self.sparse.matrix()))

        def entries_of(block: Any) -> tuple[Any, Any, Any]:
            if not isinstance(block, np.ndarray):
                found = coo_array(block)
                return found.data, found.row, found.col
            rows, columns = block.nonzero()
            return block[rows, columns], rows, columns

        entries = [(x[0], x[1], x[2] + j) for j, x in ((j, entries_of(x)) for j, x in blocks)]
        for codes, positions, multiplier, *_ in self.coded:
            data, rows, own = entries_of(by_code(codes, len(positions), multiplier))
            used = positions[own] >= 0
            entries.append((data[used], rows[used], positions[own[used]]))
        shape = n_groups, count * self.n_coefficients
        if not entries:
            return csr_array(shape)
        data, rows, columns = map(np.concatenate, zip(*entries, strict=True))
        return csr_array(
            (data, (rows // count, rows % count * self.n_coefficients + columns)), shape
        )

    def coded_columns(self, rows: Positions) -> Any:
        """Some rows as a sparse matrix, with only the coded and sparse columns."""
        from scipy.sparse import csr_array

        shape = len(rows), self.n_coefficients
        if self.sparse is not None:
            part = self.sparse.matrix()[rows]
            indices = part.indices + self.sparse.first
            return csr_array((part.data.astype(np.float64), indices, part.indptr), shape=shape)
        matrix = csr_array(shape)
        for codes, positions, multiplier, *_ in self.coded:
            columns = positions[codes[rows]]
            found = np.flatnonzero(columns >= 0)
            values = np.ones(len(found)) if multiplier is None else multiplier[rows[found]]
            matrix = matrix + csr_array((values.astype(np.float64), (found, columns[found])), shape)
        return matrix

    def to_dense(self, rows: Positions) -> Floats:
        matrix: Floats = self.coded_columns(rows).toarray(order="F")
        for first, block in self._dense_blocks(rows):
            matrix[:, first : first + block.shape[1]] = block
        return matrix

    def to_sparse(self, rows: Positions) -> Any:
        from scipy import sparse

        entries = [(0, self.coded_columns(rows).tocoo())]
        entries += [(j, sparse.coo_array(x, dtype=np.float64)) for j, x in self._dense_blocks(rows)]
        values = np.concatenate([x.data for _, x in entries])
        at_rows = np.concatenate([x.row for _, x in entries])
        at_columns = np.concatenate([x.col + first for first, x in entries])
        return sparse.csr_array((values, (at_rows, at_columns)), (len(rows), self.n_coefficients))

    def _dense_blocks(self, rows: Positions) -> list[tuple[int, NDArray[Any]]]:
        blocks = [(0, np.ones((len(rows), 1)))] if self.intercept else []
        blocks += [(first, np.column_stack([values[rows]])) for first, values in self.dense]
        for first, codes, table, multiplier in self.contrasted:
            scale = 1 if multiplier is None else multiplier[rows, np.newaxis]
            blocks.append((first, table[codes[rows]] * scale))
        return [*blocks, *(part.take(rows).stored() for part in self.splined)]
