"""Reading ahead of the work: how far, in what order, and what a failure does."""

import threading

import numpy as np
import pytest

from fleetglm.streams.backlog import _MOST_CHUNKS, Backlog


def numbered(count, on_read=lambda number: None):
    for number in range(count):
        on_read(number)
        yield {"x": np.full(2, number)}


def test_chunks_are_worked_on_in_order_and_few_are_read_ahead():
    done, ahead, counted = [], [], []
    chunks = numbered(50, lambda number: ahead.append(number - len(done)))
    Backlog().run(chunks, lambda table: done.append(table["x"][0]), counted.append)
    assert done == list(range(50))
    assert sum(counted) == 100
    assert max(ahead) <= _MOST_CHUNKS


def test_reading_is_urgent_only_until_a_chunk_waits():
    backlog, released, urgent = Backlog(), threading.Event(), []

    def on_read(number):
        urgent.append(backlog.is_running_out())
        if number == 2:
            released.set()

    backlog.run(numbered(3, on_read), lambda table: released.wait(60), lambda rows: None)
    assert urgent == [True, True, False]


@pytest.mark.parametrize("first_fault", [0, 8, 9])
def test_the_first_failure_is_raised_and_ends_the_reading(first_fault):
    read = []

    def work(table):
        if table["x"][0] >= first_fault:
            raise ValueError(f"chunk {table['x'][0]}")

    with pytest.raises(ValueError, match=f"chunk {first_fault}"):
        Backlog().run(numbered(10, read.append), work, lambda rows: None)
    assert read[-1] <= first_fault + _MOST_CHUNKS
