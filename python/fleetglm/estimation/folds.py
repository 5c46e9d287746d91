"""Which rows each fold trains on and is tested on. A fold is a mask: no row is copied."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from numbers import Integral
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from fleetglm.base.arrays import Floats, Mask
from fleetglm.design.formula.keys import Key
from fleetglm.errors import DataError
from fleetglm.rows.base import Chunk, Rows, Selector
from fleetglm.rows.ids import columns_of, ids_of

_Assigner: TypeAlias = Callable[[Chunk], NDArray[np.intp]]


class Fold(NamedTuple):
    """For rows that are read in chunks, both functions pickle. They need `columns` of a chunk."""

    train: Selector
    test: Selector
    columns: Sequence[str] = ()


def make_folds(rows: Rows, folds: Any, groups: Any, seed: Any, has_frequencies: bool) -> list[Fold]:
    if isinstance(folds, Integral):
        if int(folds) < 2:
            raise ValueError(f"folds must be at least 2, not {folds}.")
        return _at_random(rows, int(folds), groups, np.random.default_rng(seed), has_frequencies)
    if hasattr(folds, "split"):
        return _from_pairs(rows, _split(rows, folds, groups))
    if groups is not None:
        raise ValueError("groups= goes with a number of folds or a splitter, not with given folds.")
    if isinstance(folds, Iterator):
        folds = list(folds)
    if not isinstance(folds, Iterable | Key):
        raise ValueError(
            "folds must be a whole number, a splitter, pairs of (train, test) row positions, or "
            f"each row's fold, not {folds!r}."
        )
    if isinstance(folds, list | tuple) and folds and isinstance(folds[0], list | tuple):
        return _from_pairs(rows, folds)
    labels = _labels(rows, folds, "folds")
    places = {label: place for place, label in enumerate(labels)}
    return _partition(rows, partial(_by_label, folds, "folds", places), len(labels), folds)


def _at_random(
    rows: Rows, count: int, groups: Any, random: np.random.Generator, has_frequencies: bool
) -> list[Fold]:
    if groups is None:
        rows.fix_order()
        salt = int(random.integers(2**62))
        if has_frequencies:
            return _dealt(rows, count, salt)
        if count > rows.n_rows:
            raise DataError(f"{count:,} folds are more than the rows. Use fewer.")
        return _partition(rows, partial(_by_position, count, salt), count)
    labels = _labels(rows, groups, "groups")
    if len(labels) < count:
        raise DataError(
            f"{count} folds need as many groups, but there are {len(labels)}. Use fewer."
        )
    places = dict(zip(labels, (random.permutation(len(labels)) % count).tolist(), strict=True))
    return _partition(rows, partial(_by_label, groups, "groups", places), count, groups)


def _by_position(count: int, salt: int, chunk: Chunk) -> NDArray[np.intp]:
    """Deals each run of `count` rows to the folds from a random one on, whatever the chunks."""
    from pandas.util import hash_array

    positions = np.arange(chunk.arrays.design.n_rows) + chunk.first_row
    turns = (hash_array(positions // count + salt) >> np.uint64(2)).astype(np.intp)
    return np.asarray((positions + turns) % count)


def _dealt(rows: Rows, count: int, salt: int) -> list[Fold]:
    """Folds that split each row's frequency, as they would split that many repeated rows."""
    deal: Callable[[Chunk], Floats] = partial(_deal, count, salt)
    if rows.in_memory:
        deal = partial(_known, rows.fold(deal, np.append))
    return [
        Fold(partial(_share, deal, k, False), partial(_share, deal, k, True)) for k in range(count)
    ]


def _deal(count: int, salt: int, chunk: Chunk) -> Floats:
    """A row for each fold. Up to one observation goes by position, and the others at random."""
    from pandas.util import hash_array
    from scipy.stats import binom

    assert chunk.arrays.frequencies is not None
    frequencies = np.where(chunk.arrays.total_weights() > 0, chunk.arrays.frequencies, 0.0)
    left = np.maximum(np.ceil(frequencies) - 1, 0)
    dealt = np.zeros((count, len(left)))
    dealt[_by_position(count, salt, chunk), np.arange(len(left))] = frequencies - left
    for fold in range(count - 1):
        several = np.flatnonzero(left)
        hashes = hash_array((several + chunk.first_row) * count + fold - salt)
        drawn = binom.ppf(
            ((hashes >> np.uint64(12)) + 0.5) / 2**52, left[several], 1 / (count - fold)
        )
        dealt[fold, several] += drawn
        left[several] -= drawn
    dealt[-1] += left
    return dealt


def _share(deal: Callable[[Chunk], Floats], fold: int, wanted: bool, chunk: Chunk) -> Floats:
    dealt = deal(chunk)
    return np.asarray(dealt[fold] if wanted else dealt.sum(axis=0) - dealt[fold])


def _labels(rows: Rows, way: Any, option: str) -> list[Any]:
    """The distinct labels of the rows that count, in an order that no chunking changes."""
    if not rows.in_memory and not isinstance(way, Key):
        raise DataError(f"For data read in chunks, {option} must name a column of it.")
    found = rows.fold(partial(_present, way, option), operator.or_, columns_of(way))
    return sorted(found, key=lambda label: (isinstance(label, str), label))


def _present(way: Any, option: str, chunk: Chunk) -> set[Any]:
    ids = ids_of(chunk, way, chunk.counted(), option)
    return {ids.levels[code] for code in np.unique(ids.codes).tolist()}


def _by_label(way: Any, option: str, places: dict[Any, int], chunk: Chunk) -> NDArray[np.intp]:
    members = chunk.counted()
    ids = ids_of(chunk, way, members, option)
    found = np.full(chunk.arrays.design.n_rows, -1)
    found[members] = np.array([places.get(label, -1) for label in ids.levels], np.intp)[ids.codes]
    return found


def _partition(rows: Rows, assign: _Assigner, count: int, way: Any = None) -> list[Fold]:
    if rows.in_memory:
        assign = partial(_known, rows.fold(assign, np.append))
    return [
        Fold(partial(_is_in, assign, k, False), partial(_is_in, assign, k, True), columns_of(way))
        for k in range(count)
    ]


def _known(values: NDArray[Any], chunk: Chunk) -> NDArray[Any]:
    return values


def _is_in(assign: _Assigner, fold: int, wanted: bool, chunk: Chunk) -> Mask:
    return np.asarray((assign(chunk) == fold) == wanted)


def _whole(rows: Rows) -> Chunk:
    if not rows.in_memory:
        raise DataError(
            "A splitter or row positions need the rows in memory. For data read in chunks, give "
            "folds a number, or the name of a column that holds each row's fold."
        )
    return rows.whole("")


def _split(rows: Rows, splitter: Any, groups: Any) -> Iterator[tuple[Any, Any]]:
    """The splitter sees only the rows that count, as scikit-learn's take no missing values."""
    chunk = _whole(rows)
    members = chunk.counted()
    assert chunk.arrays.response is not None
    labels = None if groups is None else ids_of(chunk, groups, members, "groups").codes
    stand_in = np.empty((len(members), 0))
    for train, test in splitter.split(stand_in, chunk.arrays.response[members], labels):
        yield members[train], members[test]


def _from_pairs(rows: Rows, pairs: Iterable[Any]) -> list[Fold]:
    n_rows = _whole(rows).arrays.design.n_rows
    folds = []
    for number, pair in enumerate(pairs):
        if len(pair) != 2:
            raise ValueError(f"Fold {number} must be a pair of row positions: (train, test).")
        train, test = (_mask(part, n_rows, number) for part in pair)
        if (train & test).any():
            raise DataError(
                f"Fold {number} both trains and tests on row {(train & test).argmax()}. Keep the "
                "two apart."
            )
        folds.append(Fold(partial(_known, train), partial(_known, test)))
    return folds


def _mask(part: Any, n_rows: int, number: int) -> Mask:
    given = np.asarray(part)
    if given.dtype.kind == "b" and given.shape == (n_rows,):
        return given
    if given.ndim == 1 and given.dtype.kind in "iu" and ((given >= 0) & (given < n_rows)).all():
        mask = np.zeros(n_rows, dtype=bool)
        mask[given] = True
        if np.count_nonzero(mask) == len(given):
            return mask
    raise DataError(f"Fold {number} must list distinct row positions from 0 to {n_rows - 1}.")
