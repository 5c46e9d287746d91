"""Many tasks that share their passes over the rows, so that one read serves them all.

Each task runs on a thread of its own until it asks for a pass. Once every one has asked or ended,
the caller's thread reads the rows. Which requests meet thus never depends on timing.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from functools import partial
from queue import SimpleQueue
from threading import Semaphore
from typing import Any, NamedTuple, TypeVar

from fleetglm.rows.base import Change, Chunk

T = TypeVar("T")


class Wanted(NamedTuple):
    """A pass: `compute` on each chunk after its `change`, if any, and `combine` on the results."""

    compute: Callable[[Chunk], Any]
    combine: Callable[[Any, Any], Any]
    columns: Sequence[str]
    in_order: bool
    change: Change | None = None

    def on(self, chunk: Chunk) -> Any:
        return self.compute(chunk.changed(self.change))


class Lockstep:
    def __init__(self, read: Callable[[Wanted], Any], width: int, threads: int) -> None:
        """At most `width` tasks are under way at once, and `threads` of them at work."""
        self._read, self._width, self._turns = read, width, Semaphore(threads)
        self._news = SimpleQueue[tuple[Wanted, Future[Any]] | Future[Any]]()

    def ask(self, wanted: Wanted) -> Any:
        """For a task. It returns after the next read."""
        answer = Future[Any]()
        self._news.put((wanted, answer))
        self._turns.release()
        try:
            return answer.result()
        finally:
            self._turns.acquire()

    def run(self, tasks: Sequence[Callable[[], T]]) -> list[T]:
        waiting, started = deque(tasks), list[Future[T]]()
        asking: list[tuple[Wanted, Future[Any]]] = []
        with ThreadPoolExecutor(self._width, "fleetglm") as pool:
            try:
                while waiting or asking:
                    n_busy = len(asking)
                    self._answer(asking)
                    asking = []
                    while n_busy or (waiting and len(asking) < self._width):
                        if waiting and n_busy + len(asking) < self._width:
                            started.append(pool.submit(self._in_turn, waiting.popleft()))
                            started[-1].add_done_callback(self._news.put)
                            n_busy += 1
                            continue
                        news, n_busy = self._news.get(), n_busy - 1
                        if isinstance(news, Future):
                            news.result()  # raises what the task did
                        else:
                            asking.append(news)
            except BaseException:
                self._dismiss(asking, started)
                raise
        return [task.result() for task in started]

    def _in_turn(self, task: Callable[[], T]) -> T:
        with self._turns:
            return task()

    def _answer(self, asking: list[tuple[Wanted, Future[Any]]]) -> None:
        if not asking:
            return
        each = [wanted for wanted, _ in asking]
        columns = list(dict.fromkeys(name for wanted in each for name in wanted.columns))
        in_order = any(wanted.in_order for wanted in each)
        joint = Wanted(
            partial(_compute_each, each), partial(_combine_each, each), columns, in_order
        )
        for (_, answer), found in zip(asking, self._read(joint), strict=True):
            answer.set_result(found)

    def _dismiss(self, asking: list[tuple[Wanted, Future[Any]]], started: list[Future[T]]) -> None:
        """Ends each task at its next request."""
        for _, answer in asking:
            if not answer.done():
                answer.set_exception(CancelledError())
        while not all(task.done() for task in started):
            if not isinstance(news := self._news.get(), Future):
                news[1].set_exception(CancelledError())


def _compute_each(each: list[Wanted], chunk: Chunk) -> list[Any]:
    changed = {change: chunk.changed(change) for change in {wanted.change for wanted in each}}
    return [wanted.compute(changed[wanted.change]) for wanted in each]


def _combine_each(each: list[Wanted], first: list[Any], later: list[Any]) -> list[Any]:
    return [wanted.combine(a, b) for wanted, a, b in zip(each, first, later, strict=True)]
