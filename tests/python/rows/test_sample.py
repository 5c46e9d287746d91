"""The rows that are kept from a stream to start the fit."""

import numpy as np
import pytest

from fleetglm.rows.sample import Sample

N_ROWS, CHUNK, LIMIT = 1_000_000, 50_000, 40_000


def drawn(expected_rows, counts):
    sample = Sample(LIMIT, expected_rows)
    for first in range(0, N_ROWS, CHUNK):
        rows = np.arange(first, first + CHUNK)
        sample.add({"row": rows}, first, counts(rows))
    return sample.table(N_ROWS)["row"]


@pytest.mark.parametrize("expected_rows", [None, N_ROWS])
def test_the_sample_is_full_and_even(expected_rows):
    rows = drawn(expected_rows, lambda rows: None)
    assert len(np.unique(rows)) == len(rows) <= LIMIT
    by_tenth = np.bincount(rows * 10 // N_ROWS, minlength=10)
    np.testing.assert_allclose(by_tenth, LIMIT / 10, atol=5 * np.sqrt(LIMIT / 10))


@pytest.mark.parametrize("first", [0, N_ROWS - 300])
def test_a_few_rows_that_count_are_all_kept_wherever_they_lie(first):
    rows = drawn(1_000 * N_ROWS, lambda rows: (rows >= first) & (rows < first + 300))
    np.testing.assert_array_equal(rows, np.arange(first, first + 300))
