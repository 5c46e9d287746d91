"""What a family owns: its response, its linear predictors and its shape parameters.

The defaults here suit a family whose rows each have one mean.
"""

from __future__ import annotations

import copy
import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, ClassVar, NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from fleetglm import _core
from fleetglm.base.arrays import Floats, Mask
from fleetglm.base.messages import listed, show_some
from fleetglm.data.checks import Column, refuse
from fleetglm.errors import DataError
from fleetglm.families.distributions import Distribution
from fleetglm.links import Link

compiled = lru_cache(maxsize=64)(_core.Family)


class Support(NamedTuple):
    """The responses a family allows. Its means lie between the same ends."""

    low: float
    high: float
    includes_low: bool
    wording: str


REAL = Support(-math.inf, math.inf, False, "finite")
NON_NEGATIVE = Support(0.0, math.inf, True, "zero or positive")
POSITIVE = Support(0.0, math.inf, False, "positive")
PROPORTION = Support(0.0, 1.0, True, "between 0 and 1")


class SeenResponse(NamedTuple):
    """`labels` are the levels of a response of codes, or the names of its several columns."""

    name: str
    labels: tuple[Any, ...] | None = None
    n_columns: int = 1
    is_truth: bool = False
    base: int = 0  # the level that the formula names as such
    unused: tuple[Any, ...] = ()  # declared levels that no row has


class Evaluated(NamedTuple):
    """Rows and their linear predictors, which have a column each if there are several."""

    eta: Floats
    block: _core.Block
    at: _core.Predictor
    threads: int

    @classmethod
    def of(cls, block: _core.Block, at: _core.Predictor, threads: int) -> Evaluated:
        return cls(_core.linear_predictor(block, at, threads), block, at, threads)


@dataclass(frozen=True)
class Family:
    """The base of all families. Their methods broadcast, as NumPy's functions do."""

    name: ClassVar[str]
    _default_link: ClassVar[Link]
    _responses: ClassVar[Support]
    _law: ClassVar[Distribution | None] = None  # of one observation
    _free_dispersion: ClassVar[bool] = True
    _binary: ClassVar[bool] = False  # its response is a proportion of trials
    _counts: ClassVar[bool] = False  # its likelihood is that of whole numbers
    _quasi: ClassVar[bool] = False
    _one_mean: ClassVar[bool] = True  # and one linear predictor
    _is_composite: ClassVar[bool] = False  # see families/composite.py
    _formulas: ClassVar[Mapping[str, str]] = {}  # by predictor, those beside the model's own
    _greatest_count: ClassVar[int] = 0  # in training, if probabilities of counts can be predicted
    _needs_order: ClassVar[bool] = False  # of the response's labels
    _takes_labels: ClassVar[bool] = False
    # For a family that takes numbers as labels too, (name, values) -> the distinct ones, in order.
    _classes_in: ClassVar[Any] = None
    _shapes: ClassVar[tuple[str, ...]] = ()  # the fields that are estimated if they are None
    _scales: ClassVar[tuple[str, ...]] = ("response", "link")  # of predictions
    # What `_learn` finds: the response's labels, and those of the linear predictors.
    _outcomes: ClassVar[tuple[Any, ...] | None] = None
    _predictors: ClassVar[tuple[Any, ...]] = ()

    @property
    def canonical_link(self) -> Link:
        """The link whose predictor is the natural parameter, up to a constant factor."""
        return self._default_link

    def natural(self, mu: ArrayLike) -> Any:
        """The natural parameter at the mean `mu`."""
        return self._of_numbers().natural(mu)

    def cumulant(self, natural: ArrayLike) -> Any:
        """The cumulant function b."""
        return self._of_numbers().cumulant(natural)

    def mean(self, natural: ArrayLike) -> Any:
        """b', the mean at a natural parameter."""
        return self._of_numbers().mean(natural)

    def variance(self, mu: ArrayLike) -> Any:
        """b'' as a function of the mean: the variance at dispersion 1."""
        return self._of_numbers().variance(mu)

    def unit_deviance(self, y: ArrayLike, mu: ArrayLike) -> Any:
        """The deviance of one observation of weight 1."""
        return self._of_numbers().unit_deviance(y, mu)

    def log_density(self, y: ArrayLike, mu: ArrayLike, dispersion: ArrayLike = 1.0) -> Any:
        """The log density or log probability of `y`. NaN for a quasi family, which has none."""
        if self._quasi:
            return np.full(np.broadcast(y, mu, dispersion).shape, np.nan)[()]
        return self._of_numbers().log_density(y, mu, dispersion)

    # The model

    def _native(self) -> _core.Family:
        return compiled(self.name)

    def _of_numbers(self) -> _core.Family:
        return self._native()

    def _for_solver(self) -> tuple[_core.Family, bool]:
        """The core's family, and whether the core is to estimate its shape."""
        return self._native(), False

    def _symmetric(self) -> _core.Family | None:
        """For a penalty to act on, if the predictors are differences from a base."""
        return None

    def _estimated(self) -> list[str]:
        return [name for name in self._shapes if getattr(self, name) is None]

    def _check_model(self, link: Link, has_offset: bool) -> None:
        """Refuses a link or an offset that the family cannot have."""

    def _support(self) -> Support:
        return self._responses

    def _variance_power(self) -> float | None:
        """Of the mean, if the variance is one."""
        return None

    def _distribution(self, what: str) -> Distribution:
        if self._law is not None:
            return self._law
        raise ValueError(
            f"{what} needs a distribution, and the {self.name} family states only a mean and a "
            'variance. Fit a family that has one, such as "negative_binomial" or "binomial".'
        )

    def _likelihood_dispersion(self, deviance: float, nobs: float) -> float:
        """That of a fit's log-likelihood. NaN if there is none, or if it takes a search."""
        return math.nan if self._quasi else deviance / nobs if self._free_dispersion else 1.0

    def _log_likelihood(self, at: Callable[[float], float], deviance: float, nobs: float) -> float:
        """A fit's, given its value `at` any dispersion."""
        dispersion = self._likelihood_dispersion(deviance, nobs)
        if dispersion <= 0:
            return math.inf  # a continuous response, fitted exactly
        return math.nan if math.isnan(dispersion) else at(dispersion)

    # The response

    def _learn(self, seen: SeenResponse) -> Self:
        return self

    def _knowing(self, **learnt: Any) -> Self:
        """A copy with these shapes, or with what was learnt of the response."""
        other = copy.copy(self)
        vars(other).update(learnt)
        return other

    def _check_labels(self, name: str, labels: Sequence[Any]) -> None:
        """Refuses more labels than the family can have, though not all have been seen."""

    def _check_order(self, name: str, labels: Sequence[Any], is_ordered: bool) -> None:
        if self._needs_order and not is_ordered and any(isinstance(x, str) for x in labels):
            raise DataError(
                f'The {self.name} family needs classes in order, but "{name}" is text with none: '
                f"{show_some(labels)}. Make it an ordered categorical, or list them from the "
                f"lowest, as in C({name}, levels=[...]). From a file, classes whose order is "
                "that of "
                "the alphabet must be listed."
            )

    def _column_meanings(self, n_columns: int) -> Sequence[str] | None:
        """What each of a response's several columns counts. None if it cannot have so many."""
        return None

    def _encode(
        self, columns: Sequence[Column], counted: Mask | None, index: Any
    ) -> tuple[NDArray[Any], Floats | None]:
        """The response as the core reads it, and its trials. Refuses what it cannot be."""
        (response,) = columns
        low, high, includes_low, wording = self._support()
        values = response.values
        if (response.low < low if includes_low else response.low <= low) or response.high > high:
            outside = (values < low if includes_low else values <= low) | (values > high)
            advice = f"The {self._label()} family needs a response that is {wording}."
            refuse(response, outside, counted, index, f"{advice} {self._way_out(response)}")
        return values, None

    def _way_out(self, response: Column) -> str:
        if response.low == 0 and not self._support().includes_low:
            return "For amounts with exact zeros, use fleetglm.families.Tweedie(power=1.5)."
        return "Correct or leave out such rows, or choose another family."

    def _fractions(self, n_columns: int, is_weighted: bool) -> tuple[bool, str] | None:
        """Whether it is the response times its weight that should be whole, and what to do."""
        return None

    def _observed(self, response: NDArray[Any], trials: Floats | None) -> Floats:
        """An encoded response, laid out as its means are."""
        return np.asarray(response, dtype=np.float64)

    # Means. An outcome is a column of them.

    def _predict(self, scale: str, link: Link, rows: Evaluated) -> NDArray[Any]:
        return rows.eta if scale == "link" else np.asarray(link.mean(rows.eta))

    def _as_columns(self, name: str, values: NDArray[Any]) -> dict[str, Any]:
        return {name: values}

    def _as_numbers(
        self, link: Link, y: Floats, eta: Floats, weights: Floats
    ) -> tuple[Floats, Floats, Floats]:
        """For plots: one observed number for each row, its mean, and its variance at weight 1."""
        mu = link.mean(eta)
        return y, mu, self.variance(mu)

    def _link_of_mean(self, link: Link) -> Link:
        """On whose scale the mean of those numbers has symmetric errors."""
        return link

    def _slopes(self, link: Link, eta: Floats, mean: Floats, outcome: int) -> Floats:
        """A row's derivative of its mean in each linear predictor: zero at a limit."""
        return np.where(np.isfinite(eta), link.slope(eta), 0)

    def _bends(self, link: Link, eta: Floats, mean: Floats, outcome: int, rates: Floats) -> Floats:
        """The change in `_slopes` as the linear predictors move at these `rates`."""
        return np.asarray(np.where(np.isfinite(eta), link.curvature(eta), 0) * rates)

    def _interval(
        self,
        scale: str,
        link: Link,
        eta: Floats,
        values: Floats,
        errors_of: Callable[[Floats | None], Floats],
        critical: float,
    ) -> tuple[Floats, Floats, Floats]:
        """The errors and limits of predicted `values`, found on the link scale and carried back.

        `errors_of` gives each row's for a weighted sum of the predictors, or for the only one.
        """
        link, errors = link._simplest(), errors_of(None)
        lower, upper = eta - critical * errors, eta + critical * errors
        if scale == "link":
            return errors, lower, upper
        if link._breaks_at_zero:
            nearest_zero = math.ulp(0.0)
            lower = np.where((eta > 0) & (lower <= 0), nearest_zero, lower)
            upper = np.where((eta < 0) & (upper >= 0), -nearest_zero, upper)
        ends, (low, high) = (link.mean(lower), link.mean(upper)), self._support()[:2]
        in_range = (low <= values) & (values <= high)
        lower, upper = (
            np.where(in_range, np.clip(end, low, high), end)
            for end in (np.minimum(*ends), np.maximum(*ends))
        )
        with np.errstate(invalid="ignore", over="ignore"):
            return np.abs(link.slope(eta)) * errors, lower, upper

    # Words

    def _label(self) -> str:
        return self.name

    def _remarks(self, response_name: str) -> list[str]:
        return []

    def _shape_at_edge(self) -> str | None:
        """What to say if a shape that was estimated lies at an end of its range."""
        return None

    def _separation(self, rows: str, levels: Sequence[tuple[str, int]]) -> tuple[str, str]:
        """What has happened to these rows and levels, and how to get finite estimates."""
        text = f"{rows} can be predicted perfectly."
        ends = ("no events", "only events") if self._binary else ("only zeros", "one outcome")
        for upper, outcome in enumerate(ends):
            if own := [level for level, sign in levels if (sign > 0) == upper]:
                text += f" Levels with {outcome}: {listed(own, len(own))}."
        return text, "merge or drop those levels" if levels else "drop those terms"
