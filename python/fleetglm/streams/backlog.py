"""Works on chunks in the background, in their order, while later ones are read."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor

from fleetglm.streams import tables
from fleetglm.streams.tables import Table

# Reading is uneven, as a row group's first chunk takes the longest. A few in hand even it out.
_MOST_CHUNKS = 3


class Backlog:
    """Serves one pass."""

    def __init__(self) -> None:
        self._tasks: deque[Future[None]] = deque()

    def is_running_out(self) -> bool:
        """Whether the work will stop unless the next chunk comes soon."""
        return sum(not task.done() for task in self._tasks) <= 1

    def run(
        self,
        chunks: Iterable[Table],
        work: Callable[[Table], None],
        advance: Callable[[int], object],
    ) -> None:
        """Reading stays on the caller's thread, as a database connection may insist."""
        pool = ThreadPoolExecutor(1, "fleetglm")
        try:
            for table in chunks:
                if len(self._tasks) == _MOST_CHUNKS:
                    self._tasks.popleft().result()
                advance(tables.length(table))
                self._tasks.append(pool.submit(work, table))
            while self._tasks:
                self._tasks.popleft().result()
        finally:
            pool.shutdown(cancel_futures=True)
