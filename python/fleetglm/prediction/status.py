"""What became of each row that was scored, and the warnings that tell of it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from fleetglm.base.arrays import Mask
from fleetglm.base.messages import counted, warn
from fleetglm.errors import AliasingWarning, DataWarning
from fleetglm.prediction.spec import Spec

Flags: TypeAlias = dict[str, Mask]

# A row has the first status that applies to it, or else "ok".
_MEANINGS = {
    "missing": "left blank for a missing value",
    "unseen": "left blank for a level that was not seen in training",
    "outside": "left blank, as {why}",
    "undetermined": "left blank, as the training data does not determine the prediction",
    "limit": "given the limit of a separated fit",
    "fallback": "given a fallback for a level that was not seen in training",
    "aliased": "",
    "impossible": "",
}
BLANK = ("missing", "unseen", "outside")


def flag(flags: Flags, name: str, rows: Mask | None) -> None:
    if rows is not None and rows.any():
        flags[name] = flags[name] | rows if name in flags else rows


def any_of(flags: Flags, names: Iterable[str], n_rows: int) -> Mask:
    found = np.zeros(n_rows, bool)
    for name in flags.keys() & names:
        found |= flags[name]
    return found


def statuses(flags: Flags, n_rows: int) -> NDArray[Any]:
    found = np.full(n_rows, "ok", object)
    for name in reversed(_MEANINGS):
        if name in flags:
            found[flags[name]] = name
    return found


class Tally:
    """Counts rows over any number of chunks, so that they get one warning between them."""

    def __init__(self, spec: Spec) -> None:
        self._spec, self._why, self._mean, self.n_rows = spec, "", 0.0, 0
        self._counts: Counter[str] = Counter()
        self._first: dict[str, int] = {}

    def add(self, flags: Flags, values: NDArray[Any], why_outside: str) -> None:
        told = np.zeros(len(values) if flags else 0, bool)
        for name in (name for name in _MEANINGS if name in flags):
            rows = flags[name] & ~told if _MEANINGS[name] else flags[name]
            if rows.any():
                if name == "impossible" and name not in self._first:
                    self._mean = values[rows.argmax()]
                self._first.setdefault(name, self.n_rows + int(rows.argmax()))
                self._counts[name] += int(np.count_nonzero(rows))
                told |= rows
        self._why = self._why or why_outside
        self.n_rows += len(values)

    def warn(self, locate: Callable[[int], str], advice: str = " status=True shows which.") -> None:
        counts, spec = self._counts, self._spec
        first = {name: locate(row) for name, row in self._first.items()}
        told = [
            f"{counted(counts[name], 'row')} {meaning.format(why=self._why)} (first {first[name]})"
            for name, meaning in _MEANINGS.items()
            if meaning and name in counts
        ]
        if told:
            text = f"Of {counted(self.n_rows, 'row')} scored: {'; '.join(told)}."
            warn(text + advice, DataWarning)
        if "aliased" in counts:
            warn_inestimable(counts["aliased"], first["aliased"])
        if "impossible" in counts:
            warn(
                f"The {spec.family._label()} family cannot have the mean predicted for "
                f"{counted(counts['impossible'], 'row')}: {first['impossible']} gets "
                f"{self._mean:g}. The {spec.link._label()} link does not extrapolate that far.",
                DataWarning,
            )


def warn_inestimable(count: int, first: str) -> None:
    warn(
        f"The fit cannot estimate the mean of {counted(count, 'row')}, first {first}: columns "
        "that were aliased in the training data are not so there, and the prediction depends on "
        "an arbitrary choice among them. See fit.aliased.",
        AliasingWarning,
    )
