"""The ordinal family. Its predictors are the mean's, and then each threshold."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, ClassVar, Self

import numpy as np
from numpy.typing import NDArray

from fleetglm import _core, links
from fleetglm.base.arrays import Floats, Mask
from fleetglm.base.messages import show, show_some, warn
from fleetglm.data.checks import Column
from fleetglm.errors import DataError, DataWarning, FormulaError
from fleetglm.families.base import PROPORTION, SeenResponse, compiled
from fleetglm.families.composite import Composite, Moments
from fleetglm.families.multinomial import class_columns, likeliest

_MOST_CLASSES = 200
_LINKS = (links.Logit, links.Probit, links.CLogLog, links.LogLog, links.Cauchit)
_MIRRORS = {links.CLogLog: links.LogLog(), links.LogLog: links.CLogLog()}


def _distinct_numbers(name: str, values: NDArray[Any]) -> list[Any]:
    Ordinal()._check_labels(name, np.unique(values[: 1 << 16]))  # before sorting them all
    found = np.unique(values).tolist()
    Ordinal()._check_labels(name, found)
    return [int(x) if float(x).is_integer() else x for x in found]


@dataclass(frozen=True)
class Ordinal(Composite):
    """Ordered classes, with P(y <= k) = F(threshold k - eta). The default link is the logit.

    The response is numbers, an ordered categorical, or `C(y, levels=[...])`.
    """

    name = "ordinal"
    _default_link = links.Logit()
    _responses = PROPORTION
    _takes_labels = _needs_order = True
    _classes_in = staticmethod(_distinct_numbers)
    _scales = ("response", "link", "label", "cumulative", "mean")
    _outcomes: ClassVar[tuple[Any, ...]] = ()

    def _native(self) -> _core.Family:
        return compiled(self.name, len(self._outcomes))

    def _check_model(self, link: links.Link, has_offset: bool) -> None:
        if not isinstance(link, _LINKS):
            raise FormulaError(
                "The ordinal family takes the logit, probit, cloglog, loglog or cauchit "
                f"link, not {link._label()}."
            )

    def _check_labels(self, name: str, labels: Any) -> None:
        if len(labels) > _MOST_CLASSES:
            raise DataError(
                f'The response "{name}" has {len(labels):,} classes or more, and the limit is '
                f"{_MOST_CLASSES}. Put its values in bands, or choose a family for a quantity."
            )

    def _learn(self, seen: SeenResponse) -> Self:
        classes = seen.labels or ()
        self._check_labels(seen.name, classes)
        if len(classes) < 2 or seen.n_columns > 1:
            raise DataError(
                f'The ordinal family needs one column with two classes or more, but "{seen.name}" '
                f"has {show_some(classes) or 'none'} in the rows that are used."
            )
        if seen.unused:
            warn(
                f'No row of "{seen.name}" that is used is {show_some(seen.unused)}. An empty '
                "category has no threshold, and is never predicted.",
                DataWarning,
            )
        return self._knowing(
            _outcomes=classes, _predictors=("mean", *(f"{a}|{b}" for a, b in pairwise(classes)))
        )

    def _encode(
        self, columns: Sequence[Column], counted: Mask | None, index: Any
    ) -> tuple[NDArray[Any], Floats | None]:
        values = columns[0].values
        return values if values.dtype.kind in "iu" else np.nan_to_num(values, nan=-1).astype(
            np.int16
        ), None

    def _observed(self, response: NDArray[Any], trials: Floats | None) -> Floats:
        return np.asarray(response[:, np.newaxis] == np.arange(len(self._outcomes)), np.float64)

    def _intercepts(self, stated: tuple[str, ...]) -> Mapping[str, str | None]:
        return {x: x for x in self._predictors[1:]}

    def _starts(self, link: links.Link, moments: Moments) -> list[list[float]]:
        thresholds = link.predictor(np.cumsum(moments.counts)[:-1] / moments.counts.sum())
        # The Cauchy's density is not log-concave, so its likelihood can have several peaks.
        spreads = (1, 0.3, 3) if isinstance(link, links.Cauchit) else (1,)
        return [[0, *(spread * thresholds + moments.offset)] for spread in spreads]

    def _terms(self, link: links.Link, eta: Floats, y: NDArray[Any]) -> tuple[Floats, ...]:
        """The core's, in the mean's predictor and the thresholds above and below each row."""
        padded, rows = np.pad(eta, [(0, 0), (0, 1)]), np.arange(len(y))
        own = np.column_stack([eta[:, 0], padded[rows, y + 1], padded[rows, y]])
        return _core.composite_terms(self._native(), link._native(), y, np.ones(len(y)), own)

    def _scores(self, link: links.Link, eta: Floats, y: NDArray[Any], weights: Floats) -> Floats:
        y, rows = y.astype(np.intp), np.arange(len(y))
        own = self._terms(link, eta, y)[1] * weights[:, np.newaxis]
        scores = np.zeros((len(y), eta.shape[1] + 1))
        scores[rows, y + 1], scores[rows, y] = own[:, 1], own[:, 2]
        scores[:, 0] = own[:, 0]
        return scores[:, :-1]

    def _tails(self, link: links.Link, eta: Floats) -> tuple[Floats, Floats]:
        """P(y < k) and P(y >= k), for each class and one more."""
        gaps = np.pad(
            eta[:, 1:], [(0, 0), (1, 1)], constant_values=[(0, 0), (-np.inf, np.inf)]
        ) - np.nan_to_num(eta[:, :1], nan=np.nan)
        return link.mean(gaps), _MIRRORS.get(type(link), link).mean(-gaps)

    def _numbers(self) -> Floats:
        """What the classes count as in a mean: themselves if they are numbers, or else 1, 2, ..."""
        are_numbers = not any(isinstance(x, str) for x in self._outcomes)
        return (
            np.array(self._outcomes, float)
            if are_numbers
            else np.arange(1.0, len(self._outcomes) + 1)
        )

    def _values(self, scale: str, link: links.Link, eta: Floats) -> NDArray[Any]:
        below, above = self._tails(link, eta)
        if scale == "cumulative":
            return below[:, 1:]
        chances = np.where(below[:, :-1] < 0.5, np.diff(below), -np.diff(above))
        if scale == "label":
            return likeliest(self._outcomes, chances)
        return chances @ self._numbers() if scale == "mean" else chances

    def _as_columns(self, name: str, values: NDArray[Any]) -> dict[str, Any]:
        is_number = values.ndim == 1 and values.dtype.kind == "f"
        return {name: values} if is_number else class_columns(self._outcomes, name, values)

    def _slopes(self, link: links.Link, eta: Floats, mean: Floats, outcome: int) -> Floats:
        return self._slopes_of(link, eta, np.eye(len(self._outcomes))[outcome])

    def _slopes_of(self, link: links.Link, eta: Floats, worth: Floats) -> Floats:
        """Of the mean of what each class is `worth`."""
        slopes, steps = np.zeros_like(eta), np.flatnonzero(np.diff(worth))
        slopes[:, steps + 1] = -np.diff(worth)[steps] * link.slope(eta[:, steps + 1] - eta[:, :1])
        slopes[:, 0] = -slopes.sum(axis=1)
        return slopes

    def _interval_from(
        self,
        scale: str,
        link: links.Link,
        eta: Floats,
        values: Floats,
        errors_for: Callable[[Floats], Floats],
        critical: float,
    ) -> tuple[Floats, Floats, Floats]:
        if scale == "mean":
            errors = errors_for(self._slopes_of(link, eta, self._numbers()))
            return errors, values - critical * errors, values + critical * errors
        count = len(self._outcomes)
        worths, own = (
            (np.tri(count), link) if scale == "cumulative" else (np.eye(count), links.Logit())
        )
        errors = np.column_stack(
            [errors_for(self._slopes_of(link, eta, worth)) for worth in worths]
        )
        return self._carried_back(own, values, errors, critical)

    def _as_numbers(
        self, link: links.Link, y: Floats, eta: Floats, weights: Floats
    ) -> tuple[Floats, Floats, Floats]:
        chances, worth = self._values("response", link, eta), self._numbers()
        mean = chances @ worth
        return y @ worth, mean, (chances * (worth - mean[:, np.newaxis]) ** 2).sum(axis=1)

    def _link_of_mean(self, link: links.Link) -> links.Link:
        return links.Identity()

    def _remarks(self, response_name: str) -> list[str]:
        order = (
            " < ".join(map(show, self._outcomes))
            if len(self._outcomes) < 12
            else show_some(self._outcomes)
        )
        return [f"The classes are {order}. A positive coefficient favours the later ones."]

    def _separation(self, rows: str, levels: Sequence[tuple[str, int]]) -> tuple[str, str]:
        return (
            "in some rows, the lower or the higher classes can be ruled out.",
            "merge those levels or classes, or drop those terms",
        )
