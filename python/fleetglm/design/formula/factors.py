"""The levels of a factor: gathered from chunks, put in order, and found again in new rows."""

from __future__ import annotations

import unicodedata
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fleetglm.base.arrays import Floats
from fleetglm.base.messages import show, warn
from fleetglm.data.columns import Kind, Labels, Level, recode
from fleetglm.data.levels import in_order, mixed_types, positions, united_levels
from fleetglm.data.values import NumbersInText, used_codes
from fleetglm.design.formula.binding import Variable, blaming
from fleetglm.design.formula.contrasts import Coding, coding, locate
from fleetglm.design.formula.factor_calls import FactorOptions
from fleetglm.design.formula.nodes import Node
from fleetglm.design.formula.r_functions import first_in_order
from fleetglm.design.formula.rows import Rows, selected
from fleetglm.errors import DataError, DataWarning

_MOST_EXPOSED = "most_exposed"
_DEFAULT_OPTIONS = FactorOptions()


@dataclass(frozen=True, eq=False)
class Factor:
    """Codes index `alphabet`, and `slots[code]` is the place in `levels`, or -1 if there is none.

    The alphabet is that of a categorical column if there was one, so its codes serve as they are.
    """

    label: str
    node: Node
    levels: tuple[Level, ...]
    alphabet: tuple[Level, ...]
    slots: NDArray[np.int32]
    base: int
    coding: Coding | None = None

    spans_intercept = True

    def __reduce__(self) -> tuple[Any, ...]:
        return Factor, tuple(getattr(self, field.name) for field in fields(self))

    def width(self, reduced: bool) -> int:
        if reduced and self.coding is not None:
            return len(self.coding.suffixes)
        return len(self.levels) - reduced

    def names(self, reduced: bool) -> list[str]:
        label = self.label
        if not reduced:
            return [f"{label}[{level}]" for level in self.levels]
        if self.coding is not None:
            return [f"{label}[{suffix}]" for suffix in self.coding.suffixes]
        others = self.levels[: self.base] + self.levels[self.base + 1 :]
        return [f"{label}[T.{level}]" for level in others]

    def describe(self, slot: int) -> str:
        return (
            f"{self.node.name if self.node.kind == 'column' else self.label} = {self.levels[slot]}"
        )

    @cached_property
    def _code_of(self) -> dict[Level, int]:
        pairs = zip(self.alphabet, self.slots.tolist(), strict=True)
        return {x: code for code, (x, slot) in enumerate(pairs) if slot >= 0 and x is not None}

    @property
    def fallback_code(self) -> int:
        """That of the spare level, None, if it has been given one; and else of the reference."""
        has_spare = self.alphabet[-1] is None
        return len(self.alphabet) - 1 if has_spare else int((self.slots == self.base).argmax())

    def codes(self, column: Labels, known: bool = False) -> NDArray[Any]:
        """The column in this alphabet, with -1 for a level that was not seen in training.

        `known` promises that there is no such level in a row that matters.
        """
        if column.levels is self.alphabet or column.levels == self.alphabet:
            in_place = known or len(self.levels) == len(self.alphabet)
            if in_place and (column.codes.itemsize < 4 or column.kind == "declared"):
                return column.codes
        found = positions(column.levels, self._code_of, self.label)
        return recode(column.codes, np.array(found, np.intp))


@dataclass(frozen=True, eq=False)
class SeenLevels:
    """Which of the `alphabet` occur in the rows that count, and perhaps their total exposure."""

    alphabet: tuple[Level, ...]
    kind: Kind
    used: NDArray[np.bool_]
    exposure: Floats | None
    text: NumbersInText | None

    @classmethod
    def of(cls, variable: Variable, column: Labels, rows: Rows) -> SeenLevels:
        options = variable.options or _DEFAULT_OPTIONS
        codes = selected(column.codes, rows.counted)
        used = np.zeros(len(column.levels), bool)
        used[used_codes(codes, len(used))] = True

        def where(position: int) -> str:
            return rows.row_among(rows.counted, position)

        exposure, text = None, None
        if isinstance(options.contrast.level, str) and options.contrast.level == _MOST_EXPOSED:
            exposure = np.bincount(codes, rows.exposures(), len(used)).astype(float)
        if variable.options is None and column.kind == "text":
            frequencies = rows.frequencies(rows.counted)
            text = NumbersInText.of(column._replace(codes=codes), where, frequencies)
        if options.levels is not None:
            unlisted = np.less(_ranks(column.levels, options.levels, variable.label), 0)[codes]
            if unlisted.any():
                position = int(unlisted.argmax())
                raise DataError(
                    f"{variable.label} has {show(column.levels[codes[position]])} in "
                    f"{where(position)}, which is not among its levels. Add it to levels, or "
                    "leave such rows out."
                )
        return cls(column.levels, column.kind, used, exposure, text)

    def merge(self, later: SeenLevels, label: str) -> SeenLevels:
        if self._holds_text() != later._holds_text():
            raise mixed_types(label)
        first, second = self, later
        kind = self.kind if self.kind == later.kind else "category"
        if self.alphabet != later.alphabet:
            alphabet = united_levels(self.alphabet, later.alphabet, kind == "declared")
            place = {level: code for code, level in enumerate(alphabet)}
            first, second = self._widened(alphabet, place), later._widened(alphabet, place)
        exposure = None
        if first.exposure is not None and second.exposure is not None:
            exposure = first.exposure + second.exposure
        text = self.text.merge(later.text) if self.text and later.text else self.text or later.text
        return SeenLevels(first.alphabet, kind, first.used | second.used, exposure, text)

    def _holds_text(self) -> bool:
        return self.kind != "number" and any(isinstance(level, str) for level in self.alphabet)

    def _widened(self, alphabet: tuple[Level, ...], place: dict[Level, int]) -> SeenLevels:
        codes = [place[level] for level in self.alphabet]
        used, exposure = np.zeros(len(alphabet), bool), np.zeros(len(alphabet))
        used[codes] = self.used
        if self.exposure is None:
            return replace(self, alphabet=alphabet, used=used)
        exposure[codes] = self.exposure
        return replace(self, alphabet=alphabet, used=used, exposure=exposure)

    def finish(self, variable: Variable) -> Factor:
        options, alphabet = variable.options or _DEFAULT_OPTIONS, self.alphabet
        # As in R, a truth value has both its levels even if only one occurs.
        if self.kind == "bool" and variable.options is None:
            return Factor(
                variable.label, variable.node, _TRUTH, _TRUTH, np.arange(2, dtype="i4"), 0
            )
        with blaming(variable.label):
            order = self._order(options, variable.label)
            special = 0 if variable.options is None else self._special(variable, order)
        unchanged = self.kind == "declared" and order == list(range(len(alphabet)))
        levels = alphabet if unchanged else tuple([alphabet[code] for code in order])
        if self.text is not None:
            self.text.check(variable.label, levels)
        if self.kind in ("text", "category") and options.levels is None:
            warn_if_alike(variable.label, levels)
        slots = np.arange(len(levels), dtype=np.int32)
        if unchanged or self.kind != "declared" or len(alphabet) > 2 * len(levels) + 256:
            alphabet = levels
        else:
            slots = np.full(len(alphabet), -1, np.int32)
            slots[order] = np.arange(len(order))
        if variable.options is None:
            return Factor(variable.label, variable.node, levels, alphabet, slots, 0)
        with blaming(variable.label):
            table = coding(options.contrast, levels, special)
        base = special if table is None else 0
        return Factor(variable.label, variable.node, levels, alphabet, slots, base, table)

    def _order(self, options: FactorOptions, label: str) -> list[int]:
        """The codes that are used, in the order of their levels."""
        order: list[int] = self.used.nonzero()[0].tolist()
        if options.levels is None:
            order = in_order(order, self.alphabet, self.kind)
        else:
            order.sort(key=_ranks(self.alphabet, options.levels, label).__getitem__)
        if options.first is None:
            return order
        # As in R, a position counts the declared levels that no row has.
        declared = self.kind == "declared" and options.levels is None
        among = list(range(len(self.alphabet))) if declared else order
        moved = first_in_order([self.alphabet[code] for code in among], options.first)
        if not self.used[among[moved[0]]]:
            raise ValueError(f"no row that is used has {show(self.alphabet[among[moved[0]]])}")
        return [among[place] for place in moved if self.used[among[place]]]

    def _special(self, variable: Variable, order: list[int]) -> int:
        assert variable.options is not None
        contrast, levels = variable.options.contrast, [self.alphabet[code] for code in order]
        if self.exposure is not None and _MOST_EXPOSED not in levels:
            return int(self.exposure[order].argmax())
        return locate(contrast, levels, self.kind == "number", variable.label)


def _ranks(levels: tuple[Level, ...], listed: tuple[Level, ...], label: str) -> list[int]:
    return positions(levels, {level: place for place, level in enumerate(listed)}, label)


_TRUTH = (False, True)


def warn_if_alike(label: str, levels: tuple[Level, ...]) -> None:
    texts = [level for level in levels if isinstance(level, str)]
    plain = texts if "".join(texts).isascii() else [unicodedata.normalize("NFKC", x) for x in texts]
    keys = list(map(str.casefold, map(str.strip, plain)))
    n_alike = len(keys) - len(set(keys))
    if not n_alike:
        return
    first: dict[str, str] = {}
    pairs = ((first.setdefault(key, text), text) for key, text in zip(keys, texts, strict=True))
    one, other = next(pair for pair in pairs if pair[0] != pair[1])
    if unicodedata.normalize("NFKC", one) == unicodedata.normalize("NFKC", other):
        one, other = (x.encode("ascii", "backslashreplace").decode() for x in (one, other))
    more = f" (and {n_alike - 1:,} more like them)" if n_alike > 1 else ""
    warn(
        f"{label} has the levels {show(one)} and {show(other)}{more}, which differ only in case, "
        "outer spaces or Unicode form, and are fitted apart. Spell them alike or, if they do "
        "differ, list the levels with C(..., levels=[...]) or as pandas categories.",
        DataWarning,
    )
