"""A file that appears whole or not at all."""

from __future__ import annotations

import os
import re
import secrets
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import BinaryIO

from fleetglm.errors import DataError

URL = re.compile(r"([A-Za-z][A-Za-z0-9+]+)://")


def local_name(path: str | os.PathLike[str]) -> str:
    if not isinstance(path, str | os.PathLike):
        raise DataError(f"A path is text or a pathlib.Path, not {type(path).__name__}.")
    name = os.fsdecode(path)
    if found := URL.match(name):
        raise DataError(f"This takes only local paths, not a URL such as {found[0]}...")
    return os.path.expanduser(name)


def check_writable(name: str) -> None:
    """Refuses what is sure to fail, so that long work need not come first."""
    target = os.path.realpath(name)
    folder = os.path.dirname(target)
    if name.endswith(os.sep) or (os.path.exists(target) and not os.path.isfile(target)):
        raise DataError(f'Cannot write "{name}": it is not a regular file.')
    if not os.path.isdir(folder):
        raise DataError(f"Cannot write {name}: there is no folder {folder}.")
    if not os.access(folder, os.W_OK):
        raise DataError(f"Cannot write {name}: the folder {folder} is read-only.")


def refuse_overwriting(name: str, inputs: Iterable[str]) -> None:
    for source in inputs:
        with suppress(OSError):  # one of them is absent, so they differ
            if os.path.samefile(name, source):
                raise DataError(f"Writing {name} would replace the input. Choose another name.")


@contextmanager
def replacing(name: str) -> Iterator[BinaryIO]:
    """A stream whose bytes replace the file, with its permissions, once the block has ended."""
    check_writable(name)
    target = os.path.realpath(name)
    partial = os.path.join(os.path.dirname(target), f".fleetglm-{secrets.token_hex(8)}.partial")
    try:
        with open(partial, "xb") as stream:
            if os.path.exists(target):
                os.chmod(partial, os.stat(target).st_mode)
            yield stream
        with open(partial, "r+b") as stream:
            os.fsync(stream.fileno())
        os.replace(partial, target)
    except OSError as error:
        raise DataError(f"Cannot write {name}: {error.strerror or error}.") from error
    finally:
        with suppress(OSError):
            os.remove(partial)
