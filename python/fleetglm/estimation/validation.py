"""The choice of alpha by the loss on rows that are held out."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable
from functools import partial, reduce
from typing import Any, NamedTuple

import numpy as np

from fleetglm import _core
from fleetglm.base.arguments import check_choice
from fleetglm.base.arrays import Floats, Mask
from fleetglm.errors import DataError
from fleetglm.estimation.folds import Fold, make_folds
from fleetglm.estimation.paths import Followed, Plan, Trace, warn_unconverged
from fleetglm.families import Family
from fleetglm.families.base import Evaluated
from fleetglm.links import Link
from fleetglm.rows.base import Chunk, Rows, Selector

_Loss = str | Callable[[Any, Any], Any]

_LOSSES: dict[str, Callable[[Floats, Floats], Any]] = {
    "mse": lambda y, mu: np.square(y - mu),
    "mae": lambda y, mu: np.abs(y - mu),
    "misclassification": lambda y, mu: (
        np.where(mu > 0.5, 1 - y, y) if y.ndim == 1 else 1 - y[np.arange(len(y)), mu.argmax(axis=1)]
    ),
}
_EXTENSION = 30  # the factor by which a grid grows at a time
_MOST_EXTENSIONS = 14
_LEAST_FALL = 1e-3  # of the loss, as alpha changes by a factor of e
_MOST_WAITING = 1 << 23  # coefficients held until one pass scores them all


class Validated(NamedTuple):
    """The path on all the rows, and at each alpha the mean held-out loss and its error."""

    path: Followed
    means: Floats
    errors: Floats
    loss: str

    @property
    def alpha_min(self) -> float:
        return float(self.path.plan.alphas[self.means.argmin()])

    @property
    def alpha_1se(self) -> float:
        best = self.means.argmin()
        return float(self.path.plan.alphas[self.means <= self.means[best] + self.errors[best]][0])


def cross_validate(planned: Plan, folds: Any, groups: Any, seed: Any, loss: _Loss) -> Validated:
    if not callable(loss):
        check_choice("loss, unless a function,", loss, ("deviance", *_LOSSES))
    family = planned.spec.family
    if loss == "misclassification" and not family._takes_labels:
        raise ValueError('loss="misclassification" needs a response of classes. Use "deviance".')
    if not family._one_mean and loss not in ("deviance", "misclassification"):
        raise ValueError(f'A {family.name} takes loss="deviance" or "misclassification".')
    has_frequencies = "freq_weights" in planned.spec.sources
    made = make_folds(planned.rows, folds, groups, seed, has_frequencies)
    splits, weights = _weighed(planned.rows, made)
    tried = _Trial.of(planned, splits, weights, loss)
    if planned.low_enough is not None:
        tried = _with_both_ends(
            planned, tried, partial(_Trial.of, splits=splits, weights=weights, loss=loss)
        )
    path = tried.traced.path(planned._replace(alphas=tried.alphas))
    warn_unconverged(tried.alphas, tried.converged, "A fold")
    if np.isinf(tried.means).all():
        raise DataError(
            "The held-out loss is not finite at any alpha: some fold predicts a mean that its "
            "test rows cannot have. Penalise every term, or use a link that keeps means in range."
        )
    name = loss if isinstance(loss, str) else getattr(loss, "__name__", "loss")
    return Validated(path, tried.means, tried.errors, name)


class _Trial(NamedTuple):
    """The path and the held-out loss at some alphas."""

    alphas: Floats
    means: Floats
    errors: Floats
    converged: Mask
    traced: Trace

    @classmethod
    def of(cls, planned: Plan, splits: list[Fold], weights: Floats, loss: _Loss) -> _Trial:
        with planned.progress("Cross-validation", len(splits) + 1) as advance:
            tests = [partial(_test, fold=x, loss=loss, advance=advance) for x in splits]
            jobs: list[Callable[[Plan], Any]] = [partial(Trace.of, advance=advance), *tests]
            legs, *tested = planned.in_legs(jobs)
        traced = reduce(Trace.then, legs)
        totals, converged = (
            [np.concatenate([x[k] for x in fold]) for fold in tested] for k in (0, 1)
        )
        losses = np.array(totals) / weights[:, np.newaxis]
        with np.errstate(invalid="ignore", over="ignore"):
            means = np.average(losses, axis=0, weights=weights)
            variances = np.average(np.square(losses - means), axis=0, weights=weights)
        means[~np.isfinite(means)] = np.inf
        errors = np.sqrt(variances / (len(splits) - 1))
        return cls(planned.alphas, means, errors, np.all(converged, axis=0), traced)

    def then(self, later: _Trial) -> _Trial:
        alphas, means, errors = map(np.concatenate, zip(self[:3], later[:3], strict=True))
        converged = np.append(self.converged, later.converged)
        return _Trial(alphas, means, errors, converged, self.traced.then(later.traced))

    def falls_at(self, end: int, inner: int) -> bool:
        """Whether the loss is least at this end of the grid, and still falling to speak of."""
        means, stretch = self.means, abs(math.log(self.alphas[end] / self.alphas[inner]))
        if not (means[end] == means.min() and np.isfinite(means[[0, end, inner]]).all()):
            return False
        least = _LEAST_FALL * max(abs(means[end]), _LEAST_FALL * abs(means[0]))
        return bool(means[inner] - means[end] > least * stretch)


def _with_both_ends(planned: Plan, tried: _Trial, attempt: Callable[[Plan], _Trial]) -> _Trial:
    """Extends the grid at its own spacing, until the least loss cannot lie beyond it."""
    spacing = tried.alphas[1] / tried.alphas[0]
    steps = spacing ** np.arange(1, math.ceil(math.log(_EXTENSION) / -math.log(spacing)) + 1)
    # Columns in small units may not have begun to count, though the loss has come to rest.
    needed = planned.low_enough or 0.0
    for _ in range(_MOST_EXTENSIONS):
        if tried.converged[-1] and (tried.alphas[-1] > needed or tried.falls_at(-1, -2)):
            tried = tried.then(attempt(planned._replace(alphas=tried.alphas[-1] * steps)))
        elif tried.falls_at(0, 1):
            tried = attempt(planned._replace(alphas=tried.alphas[0] / steps[::-1])).then(tried)
        else:
            break
    return tried


def _weighed(rows: Rows, folds: list[Fold]) -> tuple[list[Fold], Floats]:
    """The folds that have rows to test, and the weight of those rows."""
    columns = folds[0].columns if folds else ()
    train, test = rows.fold(partial(_weights, folds), operator.add, columns).reshape(-1, 2).T
    if np.count_nonzero(test) < 2 or not train[test > 0].all():
        raise DataError(
            "Cross-validation needs two or more folds, each with rows to train on and rows to "
            "test. Check folds= and groups=."
        )
    return [fold for fold, weight in zip(folds, test, strict=True) if weight > 0], test[test > 0]


def _weights(folds: list[Fold], chunk: Chunk) -> Floats:
    return np.array([[chunk.among(x).total_weights().sum() for x in fold[:2]] for fold in folds])


def _test(
    planned: Plan, fold: Fold, loss: _Loss, advance: Callable[[], object]
) -> tuple[Floats, list[bool]]:
    """At each alpha, the total loss on the fold's test rows, and whether its fit converged."""
    rows, spec = planned.rows, planned.spec
    scorer = _Tester(spec.family, spec.link, loss, fold.test, planned.options.threads)
    most_waiting = _MOST_WAITING // max(1, spec.size)
    waiting: list[tuple[_core.Predictor, float]] = []
    totals: list[Floats] = []
    converged: list[bool] = []

    def visit(solution: _core.Solution) -> None:
        waiting.append((solution.predictor, solution.theta))
        converged.append(solution.converged)
        if len(waiting) >= most_waiting or len(converged) == len(planned.alphas):
            totals.append(
                rows.fold(partial(scorer.totals, waiting.copy()), operator.add, fold.columns)
            )
            waiting.clear()
        advance()

    planned.run(rows.select(fold.train, fold.columns), visit)
    return np.concatenate(totals), converged


class _Tester(NamedTuple):
    family: Family
    link: Link
    loss: _Loss
    select: Selector
    threads: int

    def totals(self, fits: list[tuple[_core.Predictor, float]], chunk: Chunk) -> Floats:
        arrays = chunk.among(self.select)
        weights = arrays.total_weights()
        tested = weights > 0
        if not tested.any():
            return np.zeros(len(fits))
        block = arrays._replace(keep=tested).block()
        if self.loss == "deviance":
            return np.array([self._deviance(block, at, theta) for at, theta in fits])
        of_rows = _LOSSES[self.loss] if isinstance(self.loss, str) else self.loss
        y, weights, totals = arrays.observed(self.family)[tested], weights[tested], []
        for at, _ in fits:
            rows = Evaluated.of(block, at, self.threads)
            mu = self.family._predict("response", self.link, rows)[tested]
            with np.errstate(over="ignore", invalid="ignore"):
                losses = np.asarray(of_rows(y, mu), dtype=np.float64)
            if losses.shape != weights.shape:
                raise ValueError(
                    "The loss function must return one value for each row, not a mean."
                )
            totals.append(weights @ losses)
        return np.array(totals)

    def _deviance(self, block: _core.Block, at: _core.Predictor, theta: float) -> float:
        (family, estimates_theta), link = self.family._for_solver(), self.link._native()
        if not estimates_theta:
            return _core.deviance(block, family, link, at, self.threads)
        # Deviances at different thetas are on different scales, and likelihoods are not.
        family = self.family._knowing(theta=theta)._native()
        return -2 * _core.log_likelihood(block, family, link, at, 1.0, self.threads)
