"""What is watched as the rows go by: that scales match, and which rows need a word."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable

import numpy as np

from fleetglm.base.arrays import Floats, Mask
from fleetglm.base.messages import counted, show
from fleetglm.errors import DataError
from fleetglm.inference.validation.inputs import Chunk

_SAME = 1e-6  # allows for single precision
_SAME_SCALE = 0.01  # allows for a rate that was stored rounded
_STANDARD_ERRORS = 3


def agreed(each: dict[str, Floats], what: str, advice: str, chunk: Chunk) -> Floats | None:
    """The values that the models share, missing wherever one of them is."""
    if not each:
        return None
    first, *others = each
    shared = each[first]
    for name in others:
        if (differs := np.abs(shared - each[name]) > _SAME * np.abs(shared)).any():
            row = int(differs.argmax())
            raise DataError(
                f"The entries differ in their {what}: {show(first)} has {shared[row]:g} and "
                f"{show(name)} has {each[name][row]:g} in {chunk.frame.row(row)}. {advice}"
            )
        shared = np.where(np.isnan(each[name]), np.nan, shared)
    return shared


class Audit:
    """Sums over the chunks of one pass, so that its verdicts do not depend on their size."""

    def __init__(self) -> None:
        self.n_rows = 0
        self._counts = Counter[str]()
        self._first: dict[str, int] = {}
        self._responses = defaultdict[str, Floats](lambda: np.zeros(4))
        self._rivals = defaultdict[str, Floats](lambda: np.zeros(7))

    def count(self, what: str, rows: Mask) -> None:
        if rows.any():
            self._first.setdefault(what, self.n_rows + int(rows.argmax()))
            self._counts[what] += int(np.count_nonzero(rows))

    def remarks(self, locate: Callable[[int], str]) -> list[str]:
        return [
            f"{counted(count, 'row')} {what} (first {locate(self._first[what])})"
            for what, count in self._counts.items()
        ]

    def add_response(self, name: str, own: Floats, actual: Floats) -> None:
        known = ~np.isnan(own)
        own, actual = own[known], actual[known]
        sums = np.abs(own - actual).sum(), np.abs(actual).sum(), own.sum(), actual.sum()
        self._responses[name] += sums

    def check_response(self, name: str, response: str) -> None:
        gap, size, own, actual = self._responses[name]
        if gap > _SAME_SCALE * size:
            raise DataError(
                f"{show(name)} does not predict actual=: its response, {response}, comes to "
                f"{own:,.6g} in these rows, and actual= to {actual:,.6g}. actual= is each row's "
                "total, so a fit's response counts times its weights or trials. Give that total, "
                "or leave actual= out. If a fit without weights predicts a rate, name it in "
                "rates=; to judge it by another outcome, pass its predictions as an array."
            )

    def add_rival(self, remark: str, expected: Floats, actual: Floats, factor: Floats) -> None:
        """The `remark` is due if `expected` should have been multiplied by `factor`."""
        logs = np.log(factor)
        weighted = actual * logs
        self._rivals[remark] += (
            *(expected.sum(), expected @ factor, actual.sum(), weighted.sum()),
            *(actual @ actual, weighted @ actual, weighted @ weighted),
        )

    def doubts(self) -> list[str]:
        """The remarks whose rival explains the outcome clearly better.

        The measure is the Poisson likelihood, with each version scaled to the actual total.
        """
        found = []
        for remark, (plain, scaled, actual, logs, *squares) in self._rivals.items():
            if min(plain, scaled, actual) > 0:
                shift = np.log(scaled / plain)
                variance = np.dot(squares, [shift**2, -2 * shift, 1])
                noise = _STANDARD_ERRORS * np.sqrt(max(variance, 0)) + _SAME * actual
                found += [remark] if logs - shift * actual > noise else []
        return found
