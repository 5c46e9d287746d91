"""Families of events: two labels, a proportion of trials, or successes and failures."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from fleetglm import _core, links
from fleetglm.base.arrays import Floats, Mask
from fleetglm.base.messages import show_some
from fleetglm.data.checks import Column, refuse
from fleetglm.errors import DataError, FormulaError
from fleetglm.families import distributions
from fleetglm.families.base import PROPORTION, Family, SeenResponse, compiled


class _Proportion(Family):
    """Its outcomes, if it has labels, are two: the event last."""

    _default_link = links.Logit()
    _responses = PROPORTION
    _binary = _takes_labels = True

    def _native(self) -> _core.Family:
        return compiled("binomial")

    def _learn(self, seen: SeenResponse) -> Self:
        labels = seen.labels if seen.n_columns == 1 else None
        if labels is not None:
            if seen.base:
                raise FormulaError(
                    f"The event is the last level of {seen.name}, whatever its base. To put "
                    f'another level first, write relevel(y, "{labels[seen.base]}").'
                )
            self._check_labels(seen.name, labels, least=2)
        outcomes = labels or ((False, True) if seen.is_truth else None)
        return self if outcomes is self._outcomes else self._knowing(_outcomes=outcomes)

    def _check_labels(self, name: str, labels: Sequence[Any], least: int = 0) -> None:
        if not least <= len(labels) <= 2:
            raise DataError(
                f'The {self.name} family needs a response of two labels, but "{name}" has '
                f"{len(labels)}{': ' if labels else ''}{show_some(labels)}. Recode it as True for "
                "the event and False otherwise."
            )

    def _column_meanings(self, n_columns: int) -> Sequence[str] | None:
        return ("successes", "failures") if n_columns == 2 else None

    def _encode(
        self, columns: Sequence[Column], counted: Mask | None, index: Any
    ) -> tuple[NDArray[Any], Floats | None]:
        if len(columns) == 1:
            return super()._encode(columns, counted, index)
        for column in columns:
            if column.low < 0:
                advice = "Counts cannot be negative: give successes, then trials less successes."
                refuse(column, column.values < 0, counted, index, advice)
        successes, failures = (column.values for column in columns)
        with np.errstate(all="ignore"):  # rows that do not count may hold anything
            trials = np.add(successes, failures, dtype=np.float64)
            np.maximum(trials, 0, out=trials)
            return np.divide(successes, trials, out=np.zeros_like(trials), where=trials > 0), trials

    def _way_out(self, response: Column) -> str:
        return (
            "Give 0 and 1, two labels, a proportion with the trials as weights, or two columns: "
            "cbind(successes, failures)."
        )

    def _remarks(self, response_name: str) -> list[str]:
        if self._outcomes is None:
            return []
        other, event = self._outcomes
        return [f'The event is {response_name} = "{event}", as against "{other}".']


class Binomial(_Proportion):
    """Variance mu (1 - mu). The default link is the logit.

    In `log_density`, y is a proportion of 1 / dispersion trials.
    """

    name = "binomial"
    _free_dispersion = False
    _counts = True
    _law = distributions.Binomial()

    def _fractions(self, n_columns: int, is_weighted: bool) -> tuple[bool, str]:
        if n_columns == 2:
            return False, 'Give counts, or use family="quasibinomial".'
        return (
            is_weighted,
            'Give a proportion its trials as weights=, or use family="quasibinomial".',
        )


class QuasiBinomial(_Proportion):
    """The binomial's mean and variance, with an estimated dispersion and no likelihood."""

    name = "quasibinomial"
    _quasi = True
