"""An even draw of rows from all the data, which gives the solver its centres and its start."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from fleetglm.base.arrays import Mask
from fleetglm.data.chunks import tables
from fleetglm.data.chunks.tables import Table
from fleetglm.data.frames import Frame
from fleetglm.design.formula import Learner, Part

_MOST_BYTES = 40_000_000
_MOST_PIECES = 256

_SLACK = 1.3
_AIM = 0.99  # of the limit, since one row too many has all the others copied
_LEAST_ROWS = 10_000  # are kept, however many are expected, in case no later row counts


class Sample:
    """Each row gets a random key, seeded by its chunk's place, and the lowest keys are kept."""

    def __init__(self, limit: int, expected_rows: int | None = None) -> None:
        self._limit = limit
        self._expected_rows = expected_rows
        self._n_counted = 0
        self._threshold = 1.0
        self._pieces: list[Table] = []
        self._keys: list[NDArray[np.float64]] = []

    def add(self, table: Table, first_row: int, among: Mask | None) -> None:
        n_rows = tables.length(table)
        self._limit = min(self._limit, max(1, _MOST_BYTES * n_rows // tables.size(table)))
        keys = np.random.default_rng(first_row).random(n_rows)
        self._n_counted += n_rows if among is None else int(np.count_nonzero(among))
        if self._n_counted:
            # Rows that would only be thinned out again are not worth copying.
            share_read = (first_row + n_rows) / self._expected_rows if self._expected_rows else 1
            wanted = max(_AIM * self._limit * share_read, _LEAST_ROWS)
            self._threshold = min(self._threshold, wanted / self._n_counted)
        drawn = keys <= self._threshold
        rows = np.flatnonzero(drawn if among is None else drawn & among)
        if len(rows):
            self._pieces.append(tables.take(table, rows))
            self._keys.append(keys[rows])
            if sum(map(len, self._keys)) > _SLACK * self._limit:
                self._thin(self._limit)
            if len(self._keys) > _MOST_PIECES:
                self._join()

    def __add__(self, later: Sample) -> Sample:
        """Both draws, whole. They are even together if each had its share of the rows."""
        both = Sample(self._limit + later._limit)
        both._pieces, both._keys = self._pieces + later._pieces, self._keys + later._keys
        return both

    def pooled(self, later: Sample) -> Sample:
        """One draw from the rows of both, within this one's limit."""
        both = self + later
        both._limit = self._limit
        both.trim()
        if both._keys:
            both._join()
        return both

    def table(self, most_rows: int) -> Table:
        self._thin(min(self._limit, most_rows))
        self._join()
        return self._pieces[0]

    def trim(self) -> None:
        if self._keys:
            self._thin(self._limit)

    def _thin(self, limit: int) -> None:
        """Piece by piece, so that the rows are never held twice."""
        keys = np.concatenate(self._keys)
        if len(keys) > limit:
            highest = float(np.partition(keys, limit - 1)[limit - 1])
            self._threshold = min(self._threshold, highest)
        for place, own in enumerate(self._keys):
            rows = np.flatnonzero(own <= self._threshold)
            if len(rows) < len(own):
                self._pieces[place] = tables.take(self._pieces[place], rows)
                self._keys[place] = own[rows]

    def _join(self) -> None:
        self._keys, self._pieces = [np.concatenate(self._keys)], [tables.concatenate(self._pieces)]


def observe(learner: Learner, table: Table, first_row: int, sample: Sample) -> Part:
    """What a chunk shows the learner. Its rows that count are offered to the sample."""
    part, counted = learner.observe_frame(Frame(table, first_row))
    sample.add(table, first_row, counted)
    return part
