"""A progress bar for each pass, once the work has gone on for long enough to need one."""

from __future__ import annotations

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_PATIENCE = 1.0  # seconds


class Progress:
    """`shown` is True, False, or None for long work that somebody is watching."""

    def __init__(self, shown: bool | None) -> None:
        self.shown = shown
        self._n_passes = 0
        self._began = self._ended = -float("inf")

    def is_shown(self) -> bool:
        return _is_watched() if self.shown is None else self.shown

    @contextmanager
    def of_pass(self, n_rows: int | None, title: str = "") -> Iterator[Callable[[int], object]]:
        """Gives the function to call with each number of rows done."""
        if not self.is_shown():
            yield int
            return
        from tqdm import tqdm

        now = time.monotonic()
        if now - self._ended > _PATIENCE:  # many short passes in a row are long work too
            self._began = now
        self._n_passes += 1
        bar = tqdm(
            desc=title or f"Pass {self._n_passes}",
            total=n_rows,
            unit=" rows",
            unit_scale=True,
            leave=False,
            delay=0 if self.shown else max(0, self._began + _PATIENCE - now),
        )
        try:
            yield bar.update
        finally:
            bar.close()
            self._ended = time.monotonic()


def _is_watched() -> bool:
    return sys.stderr is not None and ("ipykernel" in sys.modules or sys.stderr.isatty())
