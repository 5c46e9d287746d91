"""Pieces of the messages about bad input."""

from __future__ import annotations

import os
import sys
import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from itertools import islice
from types import FrameType

_MAX_SHOWN = 60
_MOST_LISTED = 20
_MAX_CHOICES = 20_000
_PACKAGE = os.path.dirname(os.path.dirname(__file__)) + os.sep
_is_silenced = ContextVar("is_silenced", default=False)


def nearest(word: object, choices: Iterable[object]) -> str:
    """' Did you mean "x"?' for the choice most like `word`, or nothing if none is close."""
    import difflib

    by_key = {str(choice).casefold()[:200]: choice for choice in islice(choices, _MAX_CHOICES)}
    close = difflib.get_close_matches(str(word).casefold()[:200], by_key, n=1)
    return f" Did you mean {show(by_key[close[0]])}?" if close else ""


def show(value: object) -> str:
    """A value as a message gives it: text in quotes, and nothing very long."""
    text = str(value)
    if len(text) > _MAX_SHOWN:
        text = text[:_MAX_SHOWN] + "..."
    return f'"{text}"' if isinstance(value, str) else text


def show_some(values: Sequence[object], limit: int = 8) -> str:
    listed = ", ".join(show(value) for value in values[:limit])
    return listed + (f" and {len(values) - limit:,} more" if len(values) > limit else "")


def listed(items: Iterable[str], count: int) -> str:
    more = f" and {count - _MOST_LISTED:,} more" if count > _MOST_LISTED else ""
    return ", ".join(islice(items, _MOST_LISTED)) + more


def counted(count: float, noun: str) -> str:
    return f"{count:,.15g} {noun}{'' if count == 1 else 's'}"


def row_at(position: int) -> str:
    return f"row {position}"


@contextmanager
def silenced() -> Iterator[None]:
    """Drops this thread's warnings. The standard filters would drop every thread's."""
    token = _is_silenced.set(True)
    try:
        yield
    finally:
        _is_silenced.reset(token)


def warn(message: str, category: type[Warning]) -> None:
    """Warn at the caller's own line, however deep in the package this is called."""
    if _is_silenced.get():
        return
    level = 1
    frame: FrameType | None = sys._getframe()
    while frame is not None and frame.f_code.co_filename.startswith(_PACKAGE):
        level, frame = level + 1, frame.f_back
    warnings.warn(message, category, stacklevel=level)
