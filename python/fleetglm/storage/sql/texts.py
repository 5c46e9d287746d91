"""The methods of `.str`. Those that change case are absent, as databases differ on accents."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from fleetglm.storage.sql.graph import Expr, any_of, case, integer, make
from fleetglm.storage.sql.limits import UnwritableError
from fleetglm.storage.sql.values import Value, number, of_constant, truth

_SPACES = "".join(filter(str.isspace, map(chr, range(0x3001))))


def _length(x: Value) -> Expr:
    return make("LENGTH", x.of_kind("text"))


def _place(x: Value, index: int) -> Expr:
    """Python's index as a count of characters, in whole numbers."""
    if index >= 0:
        return integer(index)
    back = integer(-index)
    return case((_length(x) > back, _length(x) - back), otherwise=integer(0))


def _sliced(x: Value, start: int | None, stop: int | None) -> Expr:
    text = x.of_kind("text")
    if stop is not None:
        text = make("SUBSTR", text, integer(1), _place(x, stop))
    return make("SUBSTR", text, _place(x, start) + integer(1)) if start else text


def sliced(x: Value, *args: Value, **named: Value) -> Value:
    options = dict(zip(("start", "stop", "step"), args, strict=False)) | named
    start, stop, step = (
        options[name].option if name in options else None for name in ("start", "stop", "step")
    )
    if step not in (None, 1):
        raise UnwritableError("a slice with a step")
    return Value("text", _sliced(x, start, stop))


def subscript(x: Value, key: Value) -> Value:
    part = key.option
    if isinstance(part, slice):
        return sliced(x, *map(of_constant, (part.start, part.stop, part.step)))
    is_there = _length(x) >= integer(part + 1 if part >= 0 else -part)
    return Value("text", case((is_there, _sliced(x, part, part + 1 or None))))


def _has_at_end(is_start: bool, x: Value, pat: Value) -> Value:
    def has(text: str) -> Expr:
        size = len(text)
        return (_sliced(x, 0, size) if is_start or not size else _sliced(x, -size, None)).eq(text)

    return truth(any_of(map(has, [pat.option] if isinstance(pat.option, str) else pat.option)))


def _strip(x: Value, to_strip: Value | None = None) -> Value:
    characters = _SPACES if to_strip is None or to_strip.option is None else to_strip.option
    return Value("text", make("trim_these", x.of_kind("text"), characters))


def _zfill(x: Value, width: Value) -> Value:
    text, size = x.of_kind("text"), int(width.option)
    zeros, first = make("SUBSTR", "0" * size, _length(x) + integer(1)), _sliced(x, 0, 1)
    signed = make("||", make("||", first, zeros), _sliced(x, 1, None))
    has_sign = first.eq("-") | first.eq("+")
    return Value("text", case((has_sign, signed), otherwise=make("||", zeros, text)))


def _replace(x: Value, pat: Value, repl: Value, regex: Value | None = None) -> Value:
    if not pat.option or (regex is not None and regex.option):
        raise UnwritableError("a regular expression")
    return Value("text", make("REPLACE", x.of_kind("text"), pat.expr, repl.of_kind("text")))


ACCESSED: dict[str, Callable[..., Value]] = {
    "len": lambda x: number(make("to_double", _length(x))),
    "slice": sliced,
    "Subscript": subscript,
    "startswith": partial(_has_at_end, True),
    "endswith": partial(_has_at_end, False),
    "strip": _strip,
    "zfill": _zfill,
    "replace": _replace,
}
