"""The multinomial family. The core has its classes in their order, but with the base last."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any, ClassVar, Self

import numpy as np
from numpy.typing import NDArray

from fleetglm import _core, links
from fleetglm.base.arrays import Floats, Mask
from fleetglm.base.messages import listed, nearest, show, show_some
from fleetglm.data.checks import Column, refuse
from fleetglm.data.values import used_codes
from fleetglm.errors import DataError, FormulaError
from fleetglm.families.base import PROPORTION, Evaluated, Family, SeenResponse, compiled

_MOST_CLASSES = 500
_WIDEST_TABLE = 1 << 16  # of whole numbers, from the least to the greatest


def _check_count(name: str, count: int) -> None:
    if count > _MOST_CLASSES:
        raise DataError(
            f'The response "{name}" has {count:,} classes or more, and the limit is '
            f"{_MOST_CLASSES}. Merge the rare ones, or choose another family if it is a quantity."
        )


def _whole_numbers(name: str, values: NDArray[Any]) -> list[int]:
    """The distinct ones, in order. None is missing."""
    if not len(values):
        return []
    low, high, _, whole = _core.scan(values)
    if not whole or low == -math.inf or high == math.inf:
        odd = values[np.isinf(values) | (values != np.floor(values))]
        raise DataError(
            f'The multinomial family needs classes, but the response "{name}" holds {odd[0]:g}. '
            "Give labels or whole numbers, or a column of counts for each class. If such numbers "
            "are labels, make the column categorical; if they measure something, choose another "
            "family."
        )
    if max(-low, high) < _WIDEST_TABLE:
        shift = 0 if low >= 0 and values.dtype.kind in "iu" else int(low) - 1
        codes = values.astype(np.intp) - shift if shift or values.dtype.kind not in "iu" else values
        found = [code + shift for code in used_codes(codes, int(high) - shift + 1).tolist()]
    else:
        _check_count(name, len(np.unique(values[:_WIDEST_TABLE])))  # before sorting them all
        found = [int(value) for value in np.unique(values).tolist()]
    _check_count(name, len(found))
    return found


def likeliest(classes: Sequence[Any], means: Floats) -> NDArray[Any]:
    absent = np.isnan(means).any(axis=1)
    as_objects = absent.any() or any(isinstance(label, str) for label in classes)
    labels = np.array(classes, object if as_objects else None)[means.argmax(axis=1)]
    return np.where(absent, np.array(None), labels) if absent.any() else labels


def class_columns(classes: Sequence[Any], name: str, values: NDArray[Any]) -> dict[str, Any]:
    if values.ndim == 2:
        return {f"{name}[{label}]": values[:, k] for k, label in enumerate(classes)}
    import pyarrow as pa

    return {name: pa.array(values, pa.array(classes).type)}


@dataclass(frozen=True)
class Multinomial(Family):
    """One of several classes, or counts of them, with the generalised logit link.

    Each linear predictor is the log odds of a class against `base`, by default the first level.
    Its mean is a vector, so the methods of the other families, which take numbers, are refused.
    """

    base: str | float | None = None
    name = "multinomial"
    _default_link = links.Logit()
    _responses = PROPORTION
    _free_dispersion = _one_mean = False
    _takes_labels = _counts = True
    _classes_in = staticmethod(_whole_numbers)
    _scales = ("response", "link", "label")
    _outcomes: ClassVar[tuple[Any, ...]] = ()
    _order: ClassVar[list[int]]  # each of the core's classes, as a place among the outcomes

    def __post_init__(self) -> None:
        if isinstance(self.base, np.generic):
            object.__setattr__(self, "base", self.base.item())
        if not isinstance(self.base, str | int | float | None):
            raise FormulaError(f"base must be one of the response's labels, not {self.base!r}.")

    def _native(self) -> _core.Family:
        return compiled(self.name, len(self._outcomes))

    def _symmetric(self) -> _core.Family:
        return compiled("symmetric_multinomial", len(self._outcomes))

    def _of_numbers(self) -> _core.Family:
        raise FormulaError(
            "This is not available for the multinomial family, whose rows have a mean for each "
            'class. To study one class, fit it against the others with family="binomial".'
        )

    def _check_model(self, link: links.Link, has_offset: bool) -> None:
        if has_offset:
            raise FormulaError(
                "A multinomial model takes no offset, exposure or earlier stage: one number added "
                "to every class changes no probability. Make it a term of the model instead."
            )
        if not isinstance(link, links.Logit):
            raise FormulaError(
                f"The multinomial family has only the generalised logit link, not "
                f"{link._label()}. Leave link= out."
            )

    def _learn(self, seen: SeenResponse) -> Self:
        classes = tuple(range(seen.n_columns)) if seen.labels is None else seen.labels
        _check_count(seen.name, len(classes))
        if len(classes) < 2:
            raise DataError(
                f'The multinomial family needs two classes or more, but "{seen.name}" has '
                f"{f'only {show(classes[0])}' if classes else 'none'} in the rows that are used."
            )
        for name, count in Counter(map(str, classes)).items():
            if count > 1:
                raise DataError(f"{count} classes are named {show(name)}. Give each its own name.")
        if self.base is not None and self.base not in classes:
            raise DataError(
                f'base={show(self.base)} is not a class of "{seen.name}" in the rows that are '
                f"used.{nearest(self.base, classes)} The classes are {show_some(classes)}."
            )
        base = seen.base if self.base is None else classes.index(self.base)
        others = [k for k in range(len(classes)) if k != base]
        predictors = tuple(classes[k] for k in others)
        return self._knowing(_outcomes=classes, _predictors=predictors, _order=[*others, base])

    def _check_labels(self, name: str, labels: Sequence[Any]) -> None:
        _check_count(name, len(labels))

    def _column_meanings(self, n_columns: int) -> Sequence[str]:
        return [show(label) for label in self._outcomes]

    def _encode(
        self, columns: Sequence[Column], counted: Mask | None, index: Any
    ) -> tuple[NDArray[Any], Floats | None]:
        if len(columns) == 1:
            values = columns[0].values
            if values.dtype.kind not in "iu":
                values = np.nan_to_num(values, nan=-1).astype(np.int16)
            return np.argsort(self._order).astype(np.int16).take(values, mode="clip"), None
        for column in columns:
            if column.low < 0:
                advice = "Counts cannot be negative: correct it, or leave the row out."
                refuse(column, column.values < 0, counted, index, advice)
        counts = np.array([columns[k].values for k in self._order], dtype=np.float64).T
        with np.errstate(all="ignore"):  # rows that do not count may hold anything
            return counts, np.maximum(counts.sum(axis=1), 0)

    def _fractions(self, n_columns: int, is_weighted: bool) -> tuple[bool, str]:
        return False, "Standard errors are those of counts: multiply shares by their trials."

    def _observed(self, response: NDArray[Any], trials: Floats | None) -> Floats:
        places = np.argsort(self._order)
        if trials is None:
            return np.asarray(response[:, np.newaxis] == places, dtype=np.float64)
        with np.errstate(all="ignore"):  # a row with no counts has no shares
            return np.asarray(response[:, places] / trials[:, np.newaxis])

    def _predict(self, scale: str, link: links.Link, rows: Evaluated) -> NDArray[Any]:
        places = np.argsort(self._order)
        if scale == "link":
            eta = rows.eta.reshape(len(rows.eta), len(places) - 1)
            return np.column_stack([eta, np.where(np.isnan(eta).all(axis=1), np.nan, 0)])[:, places]
        model = self._native(), link._native()
        means = _core.means(rows.block, *model, rows.at, rows.threads)[:, places]
        if scale == "response":
            return means
        return likeliest(self._outcomes, means)

    def _as_columns(self, name: str, values: NDArray[Any]) -> dict[str, Any]:
        return class_columns(self._outcomes, name, values)

    def _slopes(self, link: links.Link, eta: Floats, mean: Floats, outcome: int) -> Floats:
        own = self._order[:-1]
        return np.asarray(mean[:, [outcome]] * (np.equal(own, outcome) - mean[:, own]))

    def _bends(
        self, link: links.Link, eta: Floats, mean: Floats, outcome: int, rates: Floats
    ) -> Floats:
        own, centred = self._order[:-1], np.zeros_like(mean)
        centred[:, own] = rates
        centred -= (mean * centred).sum(axis=1, keepdims=True)
        of_mean = self._slopes(link, eta, mean, outcome) * centred[:, [outcome]]
        return np.asarray(of_mean - mean[:, [outcome]] * mean[:, own] * centred[:, own])

    def _interval(
        self,
        scale: str,
        link: links.Link,
        eta: Floats,
        values: Floats,
        errors_of: Callable[[Floats | None], Floats],
        critical: float,
    ) -> tuple[Floats, Floats, Floats]:
        """That of a probability is found on its logit."""
        against_base = np.eye(len(self._order))[np.argsort(self._order), :-1]
        if scale == "link":
            errors = np.column_stack([errors_of(row) for row in against_base])
            return errors, values - critical * errors, values + critical * errors
        # The logit's slopes in the classes' predictors sum to zero, so its variance is minus the
        # sum over pairs of their product times the variance of the pair's difference.
        rest = values @ (1 - np.eye(len(self._order)))
        means, likeliest_class = np.asfortranarray(values), values.argmax(axis=1)
        with_each, (of_all, of_others) = np.zeros_like(means), np.zeros((2, len(means)))
        with np.errstate(divide="ignore", invalid="ignore"):
            for a, b in combinations(range(len(self._order)), 2):
                pair = np.square(errors_of(against_base[a] - against_base[b]))
                with_each[:, a] += np.where(means[:, b] == 0, 0, means[:, b] * pair)
                with_each[:, b] += np.where(means[:, a] == 0, 0, means[:, a] * pair)
                product = means[:, a] * means[:, b]
                term = np.where(product == 0, 0, product * pair)
                of_all += term
                of_others += np.where((likeliest_class == a) | (likeliest_class == b), 0, term)
            # Those without each class. For the likeliest, a difference would lose their digits.
            without = of_all[:, np.newaxis] - means * with_each
            without[np.arange(len(means)), likeliest_class] = of_others
            variances = np.where(rest > 0, with_each / rest - without / rest**2, np.nan)
            errors = np.sqrt(np.where(values > 0, variances, np.nan))
            logits = np.log(values) - np.log(rest)
        lower, upper = (link.mean(logits + side * critical * errors) for side in (-1, 1))
        return values * rest * errors, lower, upper

    def _remarks(self, response_name: str) -> list[str]:
        return [
            f"The classes of {response_name} are {show_some(self._outcomes)}. Coefficients are "
            f"log odds against {show(self._outcomes[self._order[-1]])}."
        ]

    def _separation(self, rows: str, levels: Sequence[tuple[str, int]]) -> tuple[str, str]:
        text = f"in {rows}, some class can be ruled out with certainty."
        if levels:
            text += f" Levels that lack a class: {listed((x for x, _ in levels), len(levels))}."
        return text, "merge rare levels or classes, or pass a ridge penalty"
