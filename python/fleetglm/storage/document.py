"""The versioned JSON file that holds anything saved. docs/reference/formats.md describes it.

Content is JSON's own values, non-finite floats and numeric arrays, and comes back exactly.
Tuples come back as lists, and NumPy's scalars as Python's.
"""

from __future__ import annotations

import hashlib
import json
import math
import os
from collections.abc import Mapping
from typing import Any, NoReturn, TypeAlias

import numpy as np
from numpy.typing import NDArray

from fleetglm.base.messages import show
from fleetglm.base.version import __version__
from fleetglm.data.atomic import local_name, replacing
from fleetglm.errors import DataError

Path: TypeAlias = str | os.PathLike[str]

FORMAT = "fleetglm"
VERSION = 1

_NON_FINITE = {"nan": math.nan, "inf": math.inf, "-inf": -math.inf}
_ARRAY_TYPES = {"f": "float64", "i": "int64", "u": "int64", "b": "bool"}
_ITEM_TYPES: dict[str, set[type]] = {"float64": {float, int}, "int64": {int}, "bool": {bool}}
_START_BYTES = 4096


class NewerError(ValueError):
    """The file uses something that this release does not know. The message names it."""


def write(path: Path, kind: str, content: Mapping[str, Any]) -> None:
    """Replaces the file in one step, or leaves it as it was."""
    name, packed = local_name(path), _packed(content)
    document = {
        "format": FORMAT,
        "version": VERSION,
        "kind": kind,
        "written_by": __version__,
        "sha256": _checksum(packed),
        "content": packed,
    }
    text = json.dumps(document, allow_nan=False, separators=(",", ":"))
    with replacing(name) as stream:
        stream.write(f"{text}\n".encode())


def read(path: Path) -> tuple[str, dict[str, Any]]:
    """The kind and the content."""
    name = local_name(path)
    document = _parsed(name)
    version, kind, packed = (document.get(key) for key in ("version", "kind", "content"))
    if type(version) is not int or version < 1:
        raise damaged(name, f"its version is {show(version)}")
    if version > VERSION:
        raise newer(name, f"format version {show(version)}")
    if not (isinstance(kind, str) and isinstance(packed, dict)):
        raise damaged(name, "it has no kind or no content")
    try:
        if "sha256" in document and document["sha256"] != _checksum(packed):
            raise ValueError("it has changed since it was saved, as its checksum shows")
        return kind, {key: _unpacked(value) for key, value in _unescaped(packed).items()}
    except (ValueError, OverflowError, RecursionError) as error:
        raise damaged(name, str(error)) from None


def damaged(name: str, why: str) -> DataError:
    why = why.removesuffix(" Save it again.").rstrip(".")
    return DataError(f"{name} is damaged: {why}. Restore it from a copy, or save it again.")


def newer(name: str, what: str) -> DataError:
    return DataError(
        f"{name} has {what}, which fleetglm {__version__} does not know. If a newer "
        "release saved it, upgrade fleetglm."
    )


def _parsed(name: str) -> dict[str, Any]:
    foreign = DataError(f"{name} is not a model saved by fleetglm. Such a file comes from save().")
    try:
        with open(name, "rb") as stream:
            start = stream.read(_START_BYTES)
            # A data file given by mistake may be huge.
            if not start.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"{"):
                raise foreign if start else damaged(name, "it is empty")
            text = start + stream.read()
    except OSError as error:
        raise DataError(f"Cannot read {name}: {error.strerror}.") from error
    try:
        document: dict[str, Any] = json.loads(text, parse_constant=_refuse_constant)
    except (ValueError, RecursionError) as error:
        raise DataError(
            f"{name} is truncated or damaged, or is not a model saved by fleetglm: it is not "
            f"valid JSON ({error})."
        ) from None
    if document.get("format") != FORMAT:
        raise foreign
    return document


def _refuse_constant(word: str) -> NoReturn:
    raise ValueError(f"{word} is not a JSON number")


def _checksum(packed: object) -> str:
    """Of the values, not the bytes, so that indenting the file does no harm."""
    text = json.dumps(packed, allow_nan=False, separators=(",", ":"), sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()


def _packed(value: Any) -> Any:
    if isinstance(value, np.generic):
        value = value.item()
    if isinstance(value, float) and not math.isfinite(value):
        return {"$float": str(value)}
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, list | tuple):
        return [_packed(item) for item in value]
    if isinstance(value, np.ndarray) and value.dtype.kind in _ARRAY_TYPES:
        values = value.ravel().tolist()
        for position in np.flatnonzero(~np.isfinite(value)):
            values[position] = str(values[position])
        return {"$array": _ARRAY_TYPES[value.dtype.kind], "shape": value.shape, "values": values}
    if isinstance(value, Mapping) and all(isinstance(key, str) for key in value):
        return {"$" * key.startswith("$") + key: _packed(item) for key, item in value.items()}
    raise DataError(f"Cannot save {show(value)}, of the type {type(value).__name__}.")


def _unpacked(value: Any) -> Any:
    if isinstance(value, list):
        return [_unpacked(item) for item in value]
    if not isinstance(value, dict):
        return value
    if "$float" in value:
        return _non_finite(value["$float"])
    if "$array" in value:
        return _array(str(value["$array"]), value.get("shape"), value.get("values"))
    return {key: _unpacked(item) for key, item in _unescaped(value).items()}


def _unescaped(entries: dict[str, Any]) -> dict[str, Any]:
    return {key.removeprefix("$"): item for key, item in entries.items()}


def _non_finite(word: object) -> float:
    if not (isinstance(word, str) and word in _NON_FINITE):
        raise ValueError(f"{show(word)} is not a number")
    return _NON_FINITE[word]


def _array(dtype: str, shape: Any, values: Any) -> NDArray[Any]:
    if not (dtype in _ITEM_TYPES and isinstance(shape, list) and isinstance(values, list)):
        raise ValueError("an array has no valid type, shape or values")
    if not all(type(n) is int and n >= 0 for n in shape) or math.prod(shape) != len(values):
        raise ValueError(f"an array of the shape {show(shape)} has {len(values)} values")
    values = [_non_finite(item) if isinstance(item, str) else item for item in values]
    if not set(map(type, values)) <= _ITEM_TYPES[dtype]:
        raise ValueError(f"an array of {dtype} holds something else")
    return np.array(values, dtype).reshape(shape)
