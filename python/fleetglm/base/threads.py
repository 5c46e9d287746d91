"""Holds NumPy and the readers of files to a fit's `threads`. The core takes it as an argument."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from threading import Lock
from typing import Any

is_serial = ContextVar("is_serial", default=False)

# BLAS has one limit for the whole process, so the first to enter sets it and the last restores it.
_lock = Lock()
_holders: list[Any] = []


@contextmanager
def limited(threads: int) -> Iterator[None]:
    """Zero sets no limit."""
    if not threads:
        yield
        return
    token = is_serial.set(threads == 1)
    with _lock:
        _holders.append(None if _holders else _blas().limit(limits=threads))
    try:
        yield
    finally:
        is_serial.reset(token)
        with _lock:
            if (first := _holders.pop()) is not None:
                first.restore_original_limits()


@cache
def _blas() -> Any:
    from threadpoolctl import ThreadpoolController

    return ThreadpoolController().select(user_api="blas")
