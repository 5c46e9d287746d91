"""The ways to code k levels in fewer than k columns."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from types import SimpleNamespace
from typing import Any, NamedTuple

import numpy as np

from fleetglm.base.arrays import Floats
from fleetglm.base.messages import nearest, show, show_some
from fleetglm.data.columns import Level, plain_level
from fleetglm.data.levels import positions
from fleetglm.design.formula import limits
from fleetglm.errors import FormulaError


class Contrast(NamedTuple):
    """`level` is the reference, or the one that a sum contrast omits; None for the default.

    `reading` says how its spelling takes a whole number: see `locate`. `n_levels` is R's n.
    """

    kind: str = "treatment"
    level: Any = None
    forward: bool = False
    scaled: bool = False
    values: Any = None
    names: Sequence[str] | None = None
    reading: str = "level"
    n_levels: int | None = None


class Coding(NamedTuple):
    """A table with a row per level, and the suffixes of its columns."""

    table: Floats
    suffixes: tuple[str, ...]


def treatment(base: Any = None, *, reference: Any = None) -> Contrast:
    return Contrast("treatment", reference if base is None else base, reading="patsy")


def custom(contrasts: Any, names: Sequence[Any] | None = None) -> Contrast:
    if isinstance(contrasts, Mapping):
        names, contrasts = names or list(contrasts), np.transpose(list(contrasts.values()))
    table = np.array(contrasts, float)
    table = table[:, None] if table.ndim == 1 else table
    if table.ndim != 2 or not np.isfinite(table).all():
        raise ValueError("contrasts must be a finite matrix with a row for each level")
    names = range(1, table.shape[1] + 1) if names is None else names
    if len(set(map(str, names))) != table.shape[1]:
        raise ValueError("each column of the contrasts needs a name of its own")
    return Contrast("custom", values=table, names=[str(name) for name in names])


CONTRASTS: dict[str, Callable[..., Contrast]] = {
    "Treatment": treatment,
    "Sum": lambda omit=None: Contrast("sum", omit, reading="patsy"),
    "Helmert": lambda reverse=True, scale=False: Contrast("helmert", None, not reverse, scale),
    "Diff": lambda backward=True: Contrast("diff", forward=not backward),
    "Poly": lambda scores=None: Contrast("poly", values=scores),
}


def _of_r(make: Callable[..., Contrast]) -> Callable[..., Contrast]:
    """R's take the number of levels first, and then count a base from 1."""

    def contrast(*args: Any, n: Any = None, **options: Any) -> Contrast:
        if args and np.ndim(args[0]):
            raise ValueError(
                "R reads that list as names, and patsy as values. Give the number of levels, or "
                "write scores="
            )
        if args and type(args[0]) is int:
            n, args = args[0], args[1:]
        return make(*args, **options)._replace(n_levels=n, reading="position" if n else "base")

    return contrast


contr = SimpleNamespace(
    **{name.lower(): _of_r(make) for name, make in CONTRASTS.items()},
    sdif=_of_r(CONTRASTS["Diff"]),
    SAS=_of_r(lambda base=None: Contrast("last", base)),
    custom=custom,
)


def locate(contrast: Contrast, levels: Sequence[Level], are_numbers: bool, label: str) -> int:
    """The place of `contrast.level`. A whole number may be a level or a position:

    position: R's alone, so a position from 1
    base: a level in a column of numbers, which R would refuse; elsewhere either
    either: whichever fits, unless both do and differ
    patsy: a level, or else a position from 0
    level: as patsy, but text that spells the number is that level
    """
    if (n := contrast.n_levels) not in (None, len(levels)):
        raise FormulaError(
            f"{label} is for {n} levels, as in R, but there are {len(levels):,}. To make the level "
            f"{n} the reference, write Treatment({n})."
        )
    if contrast.level is None:
        return len(levels) - 1 if contrast.kind in ("last", "sum") else 0
    level, reading = plain_level(contrast.level), contrast.reading
    (named,) = positions([level], {known: k for k, known in enumerate(levels)}, label)
    placed = -1
    if type(level) is int and reading in ("patsy", "level"):
        placed = level % len(levels) if -len(levels) <= level < len(levels) else -1
    elif type(level) is int and not (reading == "base" and are_numbers):
        placed = level - 1 if 0 < level <= len(levels) else -1
    if type(level) is int and reading == "position":
        named = -1
    if reading == "level" or (reading == "patsy" and level in levels):
        placed = placed if named < 0 else named
    if min(named, placed) >= 0 and named != placed:
        raise FormulaError(
            f"In {label}, {level} could be the level {show(levels[named])} or the position of "
            f'{show(levels[placed])}. Put the level in quotes: "{levels[named]}" or '
            f'"{levels[placed]}".'
        )
    if max(named, placed) < 0:
        advice = " Put a level in quotes." * (reading == "position" and type(level) is int)
        raise FormulaError(
            f"{label} names the {'position' if advice else 'level'} {show(level)}, which no row "
            f"that is used has.{advice or nearest(level, levels)} The levels are "
            f"{show_some(levels)}."
        )
    return max(named, placed)


def coding(contrast: Contrast, levels: Sequence[Any], special: int) -> Coding | None:
    """None for treatment contrasts, which need no table. `special` locates `contrast.level`."""
    if contrast.kind in ("treatment", "last"):
        return None
    k = len(levels)
    if contrast.kind == "custom":
        if len(contrast.values) != k:
            raise ValueError(f"the contrasts have {len(contrast.values)} rows for {k} levels")
        return Coding(contrast.values, tuple(contrast.names or ()))
    way_out = "Use the default treatment contrasts, which need no table."
    limits.check(k * (k - 1), limits.CONTRAST_ENTRIES, "a table of contrasts", "entries", way_out)
    if contrast.kind == "poly":
        suffixes = (".L", ".Q", ".C", *(f"^{degree}" for degree in range(4, k)))
        return Coding(_polynomial(contrast.values, k), suffixes[: k - 1])
    if contrast.kind == "sum":
        table = np.delete(np.eye(k), special, axis=1)
        table[special] = -1
        return Coding(table, tuple(f"S.{x}" for i, x in enumerate(levels) if i != special))
    row, step = np.arange(k)[:, None], np.arange(1.0, k)
    if contrast.kind == "diff":
        table = step / k - (row < step)
    else:
        table = (step * (row == step) - (row < step)) / (step + 1 if contrast.scaled else 1)
    if contrast.forward:
        table = table[::-1, ::-1].copy()
    named = levels[:-1] if contrast.forward else levels[1:]
    return Coding(table, tuple(f"{contrast.kind[0].upper()}.{level}" for level in named))


def _polynomial(scores: Any, k: int) -> Floats:
    x = np.arange(k, dtype=float) if scores is None else np.array(scores, float)
    if x.shape != (k,) or len(np.unique(x)) < k or not np.isfinite(x).all():
        raise ValueError(f"the scores must be {k} distinct numbers, one for each level")
    limits.check(k, 100, "a polynomial contrast", "levels", "Use poly() of a numeric score.")
    x = x - x.mean()
    table = np.full((k, k), k**-0.5)
    for degree in range(1, k):
        column = x * table[:, degree - 1]
        for _ in range(2):
            column -= table[:, :degree] @ (column @ table[:, :degree])
        table[:, degree] = column / np.linalg.norm(column)
    return table[:, 1:].copy()
