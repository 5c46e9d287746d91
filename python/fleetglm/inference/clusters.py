"""Cluster-robust covariances, one way or two, as R's vcovCL gives them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import count, pairwise
from typing import Any, TypeAlias

import numpy as np
from scipy import sparse

from fleetglm import _core
from fleetglm.base.arrays import Floats, Positions
from fleetglm.design.parts import Dense, Design
from fleetglm.errors import DataError
from fleetglm.fitted.state import Fitted
from fleetglm.inference.sandwich import (
    Parts,
    Sums,
    compact_sandwich,
    direct_sandwich,
    full_sandwich,
    row_scores,
)
from fleetglm.rows.base import Chunk, Rows
from fleetglm.rows.ids import check_readable, columns_of, ids_of, label_of

_BATCH_ENTRIES = 1 << 21
_BATCH_ROWS = 1 << 17
_MOST_DIRECT_ENTRIES = 1 << 26
_MOST_CROSSED_LEVELS = 5_000


_Scores: TypeAlias = Callable[[Chunk], Floats]


def sandwich(
    rows: Rows, fit: Fitted, ways: list[Any], adjusted: _Scores | None = None
) -> tuple[Parts, str, int]:
    """The covariance, a description, and the least number of clusters G.

    Each way has the factor G / (G - 1), unless the scores are `adjusted` for the same bias. With
    absorbed effects every way has that of the least G, as in fixest.
    """
    for way in ways:
        check_readable(rows, cluster=way)
    found = _by_way(rows, fit, ways, adjusted or partial(_repeated_scores, fit), slice(None))
    names = list(map(label_of, ways))
    for name, (_, size) in zip(names, found, strict=False):
        if size < 2:
            raise DataError(
                f"Clustering by {name} puts every row in one cluster. It needs at least two, and "
                "some dozens to be reliable."
            )
    least = min(size for _, size in found)
    counts = [least if fit.spec.schema.absorbed else size for _, size in found]
    total, *others = (
        parts.times(sign if adjusted else sign * size / (size - 1))
        for (parts, _), size, sign in zip(found, counts, (1, 1, -1), strict=False)
    )
    for parts in others:
        total = total.plus(parts)
    sizes = (f"{name} ({size:,})" for name, (_, size) in zip(names, found, strict=False))
    return total, " and ".join(sizes), least


def of_cells(rows: Rows, fit: Fitted, ways: list[Any], scores: _Scores) -> Parts:
    """The bare sandwich of the totals of `scores` in each combination of the ways' ids."""
    return _by_way(rows, fit, ways, scores, slice(-1, None))[0][0]


def _repeated_scores(fit: Fitted, chunk: Chunk) -> Floats:
    scores, frequencies = row_scores(fit, chunk)[0], chunk.arrays.frequencies
    return scores if frequencies is None else scores * chunk.arrays.repeats()[:, np.newaxis]


def _by_way(
    rows: Rows, fit: Fitted, ways: list[Any], scores: _Scores, wanted: slice
) -> list[tuple[Parts, int]]:
    """The sandwich and G of those that are wanted, of each way and then their intersection."""
    group = partial(_Grouping, fit, ways, scores)
    if rows.in_memory:
        return rows.fold(partial(_in_memory, group, wanted), list.__add__)
    tables = rows.fold(partial(_tabulate, group, wanted), _merge_tables, columns_of(*ways))
    return [(_from_sums(fit, [t.sums()], len(t.places)), len(t.places)) for t in tables]


class _Grouping:
    """A chunk's scores, and the codes of its rows in each way and in the intersection of two."""

    def __init__(self, fit: Fitted, ways: list[Any], scores: _Scores, chunk: Chunk) -> None:
        self.fit, self.chunk = fit, chunk
        members = chunk.counted()
        self.ids = [ids_of(chunk, way, members) for way in ways]
        self.members = members if len(members) < chunk.arrays.design.n_rows else None
        del members
        self.scores = scores(chunk)
        self.codes = [ids.codes for ids in self.ids]
        if len(ways) == 2:
            self.codes.append(self.codes[0] * len(self.ids[1].levels) + self.codes[1])

    def sort(self, codes: Positions) -> tuple[Positions, Positions]:
        """An order that brings each cluster's rows together, and where each starts and ends."""
        size = int(codes.max(initial=0)) + 1
        if size > 4 * len(codes):
            order = np.argsort(codes, kind="stable")
            return order, np.append(np.flatnonzero(np.diff(codes[order], prepend=-1)), len(order))
        # Transposing a sparse matrix is a counting sort.
        kind = np.int32 if max(size, len(codes)) < 2**31 else np.int64
        places = np.arange(len(codes) + 1, dtype=kind)
        entries: Any = np.empty(len(codes), bool), codes.astype(kind), places
        table: Any = sparse.csc_array(entries, shape=(size, len(codes))).tocsr()
        starts = table.indptr[np.diff(table.indptr, prepend=-1) > 0]
        return table.indices, starts.astype(np.intp)

    def sums(self, order: Positions, starts: Positions) -> Sums:
        places, starts = order[starts[0] : starts[-1]], starts - starts[0]
        members = places.astype(np.intp) if self.members is None else self.members.take(places)
        fit, width = self.fit, self.chunk.arrays.design.n_coefficients
        centre, shape = fit.coefficients.origin[:width], (len(starts) - 1, len(members))
        columns, found = self.chunk.arrays.design.coded_columns(members), []
        for k, scores in enumerate(np.ascontiguousarray(self.scores.take(members, axis=0).T)):
            dense, positions = _core.cluster_sums(
                self.chunk.block, centre, members, starts, scores, fit.threads
            )
            adder = sparse.csr_array((scores, np.arange(len(members)), starts), shape=shape)
            found.append(Sums(dense, positions + k * width, adder @ columns))
        if len(found) == 1:
            return found[0]
        denses, places, coded = zip(*found, strict=True)
        return Sums(np.vstack(denses), np.concatenate(places), sparse.hstack(coded, format="csr"))

    def batches(self, order: Positions, starts: Positions) -> Iterator[Sums]:
        design = self.chunk.arrays.design
        n_coded = sum(np.count_nonzero(part.positions >= 0) for part in design.coded)
        step = max(1, _BATCH_ENTRIES // (1 + design.n_coefficients - n_coded + len(design.coded)))
        step = max(1, step // self.fit.spec.n_predictors)
        by_rows = np.searchsorted(starts, np.arange(0, starts[-1], _BATCH_ROWS))
        cuts = np.union1d(by_rows, [*range(0, len(starts), int(step)), len(starts) - 1])
        for first, last in pairwise(cuts):
            yield self.sums(order, starts[first : last + 1])


def _in_memory(
    group: Callable[[Chunk], _Grouping], wanted: slice, chunk: Chunk
) -> list[tuple[Parts, int]]:
    """Every cluster is whole, so their sums are made and used up a batch at a time."""
    grouping, found = group(chunk), []
    for codes in grouping.codes[wanted]:
        order, starts = grouping.sort(codes)
        size = len(starts) - 1
        found.append((_from_sums(grouping.fit, grouping.batches(order, starts), size), size))
    return found


class _Table:
    """Running sums by id, for clusters that may go on in any later chunk."""

    def __init__(self, keys: Sequence[Any], sums: Sums) -> None:
        self.places = dict(zip(keys, count()))
        self._sums = sums
        self._waiting: list[tuple[Positions, Sums]] = []
        self._n_waiting = 0

    def absorb(self, later: _Table) -> None:
        places = self.places
        targets = np.array([places.setdefault(key, len(places)) for key in later.places], np.intp)
        self._waiting.append((targets, later.sums()))
        self._n_waiting += len(targets)
        # Adding up only when as much is waiting as is held keeps the work linear.
        if self._n_waiting > self._sums.dense.shape[1]:
            self.sums()

    def sums(self) -> Sums:
        if self._waiting:
            held = np.arange(self._sums.dense.shape[1]), self._sums
            targets, pieces = zip(held, *self._waiting, strict=True)
            rows = np.concatenate(targets)
            entries = np.ones(len(rows)), (rows, np.arange(len(rows)))
            adder = sparse.csr_array(entries, shape=(len(self.places), len(rows)))
            dense = adder @ np.vstack([piece.dense.T for piece in pieces])
            coded = adder @ sparse.vstack([piece.coded for piece in pieces], format="csr")
            self._sums = Sums(dense.T, self._sums.positions, coded)
            self._waiting, self._n_waiting = [], 0
        return self._sums


def _tabulate(group: Callable[[Chunk], _Grouping], wanted: slice, chunk: Chunk) -> list[_Table]:
    grouping, tables = group(chunk), []
    for way, codes in list(enumerate(grouping.codes))[wanted]:
        order, starts = grouping.sort(codes)
        # As text, since one file's reader may give 1000 where another's gave "1000".
        keys = [
            [str(ids.levels[code]) for code in ids.codes[order[starts[:-1]]].tolist()]
            for ids in (grouping.ids[way : way + 1] or grouping.ids)
        ]
        tables.append(_Table(list(zip(*keys, strict=True)), grouping.sums(order, starts)))
    return tables


def _merge_tables(tables: list[_Table], later: list[_Table]) -> list[_Table]:
    for table, more in zip(tables, later, strict=True):
        table.absorb(more)
    return tables


def _from_sums(fit: Fitted, batches: Iterable[Sums], n_clusters: int) -> Parts:
    """Takes the route whose result is smallest."""
    bread, size = fit.model_covariance, len(fit.coefficients.origin)
    levels = np.flatnonzero(bread.diagonal)
    if n_clusters <= size and n_clusters * size <= _MOST_DIRECT_ENTRIES:
        return direct_sandwich(bread, np.hstack([sums.whole() for sums in batches]))
    meat, nested = _Meat(size), True
    for sums in batches:
        nested &= bool(np.diff(sums.coded[:, levels].indptr).max() <= 1)
        if not nested and len(levels) > _MOST_CROSSED_LEVELS:
            raise DataError(
                f"The {n_clusters:,} clusters cut across a factor of {len(levels):,} levels, and "
                f"the limit for that is {_MOST_CROSSED_LEVELS:,}. Cluster by the factor itself, "
                "use fewer clusters, or merge levels."
            )
        meat.add(sums, fit.threads)
    if nested:
        return compact_sandwich(bread, meat.times(bread.root), meat.diagonal())
    root = bread.spread(levels)[0]
    return full_sandwich(root, meat.times(root), meat.diagonal())


class _Meat:
    """The sum of the clusters' squared scores, in dense, crossed and coded blocks."""

    def __init__(self, size: int) -> None:
        self.dense: Any = 0.0
        self.crossed: Any = 0.0
        self.coded: Any = sparse.csr_array((size, size))
        self.positions: Positions = np.arange(0)

    def add(self, sums: Sums, threads: int) -> None:
        width, n_clusters = sums.dense.shape
        block = _core.Block(
            Design(n_clusters, width, False, (Dense(0, sums.dense.T),) * (width > 0))
        )
        self.dense += _core.cross_products(block, np.zeros(width), np.eye(width), threads)[0]
        self.crossed += sums.coded.T @ sums.dense.T
        self.coded += sums.coded.T @ sums.coded
        self.positions = sums.positions

    def diagonal(self) -> Floats:
        squares: Floats = self.coded.diagonal()
        squares[self.positions] = self.dense.diagonal()
        return squares

    def times(self, vectors: Floats) -> Floats:
        dense = vectors[self.positions]
        products: Floats = self.coded @ vectors + self.crossed @ dense
        products[self.positions] = self.dense @ dense + self.crossed.T @ vectors
        return products
