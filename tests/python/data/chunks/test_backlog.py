"""Reading ahead of the work: how far, in what order, and what a failure does."""

import numpy as np
import pytest

from fleetglm.data.chunks.backlog import _MOST_CHUNKS, work_behind


def numbered(count, on_read=lambda number: None):
    for number in range(count):
        on_read(number)
        yield {"x": np.full(2, number)}


def test_chunks_are_worked_on_in_order_and_few_are_read_ahead():
    done, ahead, counted = [], [], []
    chunks = numbered(50, lambda number: ahead.append(number - len(done)))
    work_behind(chunks, lambda table: done.append(table["x"][0]), counted.append)
    assert done == list(range(50))
    assert sum(counted) == 100
    assert max(ahead) <= _MOST_CHUNKS


@pytest.mark.parametrize("first_fault", [0, 8, 9])
def test_the_first_failure_is_raised_and_ends_the_reading(first_fault):
    read = []

    def work(table):
        if table["x"][0] >= first_fault:
            raise ValueError(f"chunk {table['x'][0]}")

    with pytest.raises(ValueError, match=f"chunk {first_fault}"):
        work_behind(numbered(10, read.append), work, lambda rows: None)
    assert read[-1] <= first_fault + _MOST_CHUNKS
