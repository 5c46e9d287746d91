"""Works on chunks in the background, in their order, while later ones are read."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor

from fleetglm.base.threads import is_serial
from fleetglm.data.chunks import tables
from fleetglm.data.chunks.tables import Table

# Reading is uneven, as a row group's first chunk takes the longest. A few in hand even it out.
_MOST_CHUNKS = 3


def work_behind(
    chunks: Iterable[Table], work: Callable[[Table], None], advance: Callable[[int], object]
) -> None:
    """Reading stays on the caller's thread, as a database connection may insist."""
    if is_serial.get():
        for table in chunks:
            advance(tables.length(table))
            work(table)
        return
    pool, tasks = ThreadPoolExecutor(1, "fleetglm"), deque[Future[None]]()
    try:
        for table in chunks:
            if len(tasks) == _MOST_CHUNKS:
                tasks.popleft().result()
            advance(tables.length(table))
            tasks.append(pool.submit(work, table))
        while tasks:
            tasks.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)
