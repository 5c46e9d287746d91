"""Turns a message's row numbers into files and lines.

Finding a line of a CSV file means reading up to it, so it waits until a message is shown.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from fleetglm.errors import DataError

# Quoted text is the user's, and is matched only to be passed over.
_ROW = re.compile(r'"[^"]*"|(?<= in )row (\d+)\b(?! of )')


def with_places(locate: Callable[[int], str], message: str) -> str:
    return _ROW.sub(lambda found: locate(int(found[1])) if found[1] else found[0], message)


@contextmanager
def naming_rows(locate: Callable[[int], str]) -> Iterator[None]:
    try:
        yield
    except DataError as error:
        # An error with a cause quotes the user's own code, whose rows are not ours.
        if error.__cause__ is None:
            error.args = (with_places(locate, str(error)),)
        raise
