"""Coefficients in text. Their names hold any characters, so they give way to plain ones."""

from __future__ import annotations

import re
from collections.abc import Mapping

from fleetglm.design.formula.names import find, outermost

_CALL = re.compile(r"([\w.]*)\((.*)\)", re.DOTALL)


def numbered(text: str, positions: Mapping[str, int]) -> str:
    """With `_3_` for the coefficient at that position. R's `(Intercept)` and backticks do too."""
    plain = _by_operand(text, positions)
    names = sorted((name for name in positions if name in plain), key=len, reverse=True)
    if not names:
        return plain
    pattern = rf"(?<![\w.])(?:{'|'.join(map(re.escape, names))})(?![\w.])"
    return re.sub(pattern, lambda found: f"_{positions[found[0]]}_", plain)


def position_in(name: str, size: int) -> int | None:
    is_ours = re.fullmatch(r"_\d+_", name) and int(name[1:-1]) < size
    return int(name[1:-1]) if is_ours else None


def _by_operand(text: str, positions: Mapping[str, int]) -> str:
    """For a coefficient with a call or an interaction, which can be spelt in several ways."""
    pieces = []
    for piece in outermost(text, "+-*/^=,"):
        typed = piece.strip()
        if typed not in positions and len(typed) > 2 and typed[0] == typed[-1] == "`":
            typed = typed[1:-1]
        if name := find(typed, positions) if re.search(r"[(:\[`]", piece) else None:
            piece = f"_{positions[name]}_"
        elif call := _CALL.fullmatch(typed):
            piece = f"{call[1]}({_by_operand(call[2], positions)})"
        pieces.append(piece)
    return "".join(pieces)
