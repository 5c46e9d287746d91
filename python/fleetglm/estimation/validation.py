"""The choice of alpha by the loss on rows that are held out."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from fleetglm import _core
from fleetglm.base.arguments import check_choice
from fleetglm.data.checks import Mask, both
from fleetglm.errors import DataError
from fleetglm.estimation.folds import Fold, Selector, make_folds
from fleetglm.estimation.paths import Path, Plan, Source, Trace, warn_unconverged
from fleetglm.estimation.problem import native_family
from fleetglm.families import Family, NegativeBinomial
from fleetglm.fitted.estimate import Floats
from fleetglm.links import Link
from fleetglm.multinomial.deferred import core_model
from fleetglm.rows.memory import Chunk, MemoryRows, RowArrays, Rows

if TYPE_CHECKING:
    import pandas as pd

    from fleetglm.api.fit import Fit

_Loss = str | Callable[[Any, Any], Any]
_Blocker = Callable[[RowArrays], _core.Block]

_LOSSES: dict[str, Callable[[Floats, Floats], Any]] = {
    "mse": lambda y, mu: np.square(y - mu),
    "mae": lambda y, mu: np.abs(y - mu),
    "misclassification": lambda y, mu: np.where(mu > 0.5, 1 - y, y),
}
_EXTENSION = 30  # the factor by which a grid grows at a time
_MOST_EXTENSIONS = 14
_LEAST_FALL = 1e-3  # of the loss, as alpha changes by a factor of e
_MOST_WAITING = 1 << 23  # coefficients held until one pass scores them all


class CrossValidation:
    """What `GLM.cross_validate` found. Every result is a copy."""

    __slots__ = ("_errors", "_fit", "_loss", "_means", "_path")

    def __init__(self, path: Path, means: Floats, errors: Floats, loss: str) -> None:
        self._path, self._means, self._errors, self._loss = path, means, errors, loss
        self._fit = path.fit_at(self.alpha_min)

    @property
    def alpha_min(self) -> float:
        """The alpha with the least mean loss."""
        return float(self._path.alphas[self._means.argmin()])

    @property
    def alpha_1se(self) -> float:
        """The largest alpha whose mean loss is within one standard error of the least."""
        best = self._means.argmin()
        return float(self._path.alphas[self._means <= self._means[best] + self._errors[best]][0])

    @property
    def table(self) -> pd.DataFrame:
        """For each `alpha`, the `mean` loss, its `se` over the folds, and `n_nonzero`."""
        import pandas as pd

        alphas, n_nonzero = self._path.alphas, self._path.n_nonzero
        return pd.DataFrame(
            {"alpha": alphas, "mean": self._means, "se": self._errors, "n_nonzero": n_nonzero}
        )

    @property
    def loss(self) -> str:
        """The name of the loss."""
        return self._loss

    @property
    def fit(self) -> Fit:
        """The fit to all the rows at `alpha_min`."""
        return self._fit

    @property
    def path(self) -> Path:
        """The path on all the rows. `path.fit_at(alpha_1se)` gives the sparser fit."""
        return self._path

    def plot(self, *, ax: Any = None) -> Any:
        """Draws the loss against alpha. It needs matplotlib."""
        from fleetglm import plots

        return plots.cross_validation(self, ax=ax)

    def __repr__(self) -> str:
        if self._path.penalty is None:
            return f"<CrossValidation: {self._loss} {self._means[0]:.6g}, se {self._errors[0]:.3g}>"
        at_end = " (the smallest tried)" if self.alpha_min == self._path.alphas[-1] else ""
        return (
            f"<CrossValidation: {self._path.penalty!r} by {self._loss}, "
            f"alpha_min {self.alpha_min:.4g}{at_end}, alpha_1se {self.alpha_1se:.4g}>"
        )


def cross_validate(
    planned: Plan, folds: Any, groups: Any, seed: Any, loss: _Loss
) -> CrossValidation:
    if not callable(loss):
        check_choice("loss, unless a function,", loss, ("deviance", *_LOSSES))
    family = planned.model.family
    if loss == "misclassification" and not (family._binary or family._multinomial):
        raise ValueError('loss="misclassification" needs a response of classes. Use "deviance".')
    if family._multinomial and loss not in ("deviance", "misclassification"):
        raise ValueError('A multinomial takes loss="deviance" or "misclassification".')
    has_frequencies = "freq_weights" in planned.model._spec.sources
    made = make_folds(planned.rows, folds, groups, seed, has_frequencies)
    splits, weights = _weighed(planned.rows, made)
    tried = _Trial.of(planned, splits, weights, loss)
    if planned.may_grow:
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
    return CrossValidation(path, tried.means, tried.errors, name)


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
            traced = Trace.of(planned, advance)
            totals, converged = zip(
                *(_test(planned, x, loss, advance) for x in splits), strict=True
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
    needed = planned.low_enough()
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
    return np.array([[_among(x, chunk).total_weights().sum() for x in fold[:2]] for fold in folds])


def _test(
    planned: Plan, fold: Fold, loss: _Loss, advance: Callable[[], object]
) -> tuple[Floats, list[bool]]:
    """At each alpha, the total loss on the fold's test rows, and whether its fit converged."""
    rows, threads, model = planned.rows, planned.options.threads, planned.model
    scorer = _Scorer(model.family, model.link, loss, fold.test, threads)
    most_waiting = _MOST_WAITING // max(1, len(planned.target.names()))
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

    planned.run(_training_rows(rows, fold, planned.target.block), visit)
    return np.concatenate(totals), converged


def _among(select: Selector, chunk: Chunk) -> RowArrays:
    arrays, chosen = chunk.arrays, select(chunk)
    if chosen.dtype != bool:
        arrays = arrays._replace(frequencies=chosen)
    return arrays._replace(keep=both(arrays.keep, chosen > 0))


def _training_rows(rows: Rows, fold: Fold, block: _Blocker) -> Source:
    if isinstance(rows, MemoryRows):
        return block(_among(fold.train, Chunk(rows.arrays, rows.source, rows.data, 0)))
    from fleetglm.rows.chunked import ChunkedRows, _merged

    assert isinstance(rows, ChunkedRows)
    assert rows._sample is not None

    def answer(request: _core.Request) -> _core.Statistics:
        evaluate = partial(_evaluate, block, fold.train, request, rows._threads)
        return rows.fold(evaluate, _merged, fold.columns, in_order=False)

    # The sample has test rows too, but it decides only where the solver starts.
    return _core.Evaluator(block(rows._sample), answer)


def _evaluate(
    block: _Blocker, select: Selector, request: _core.Request, threads: int, chunk: Chunk
) -> _core.Statistics:
    return block(_among(select, chunk)).evaluate(request, threads)


class _Scorer(NamedTuple):
    family: Family
    link: Link
    loss: _Loss
    select: Selector
    threads: int

    def totals(self, fits: list[tuple[_core.Predictor, float]], chunk: Chunk) -> Floats:
        arrays = _among(self.select, chunk)
        weights = arrays.total_weights()
        tested = weights > 0
        if not tested.any():
            return np.zeros(len(fits))
        block = _core.Block(*arrays._replace(keep=tested))
        if self.loss == "deviance":
            return np.array([self._deviance(block, at, theta) for at, theta in fits])
        assert arrays.response is not None
        if self.family._multinomial:
            return np.array(
                [weights[tested] @ self._missed(arrays, block, at, tested) for at, _ in fits]
            )
        of_rows = _LOSSES[self.loss] if isinstance(self.loss, str) else self.loss
        y, weights, totals = arrays.response[tested].astype(np.float64), weights[tested], []
        for at, _ in fits:
            mu = self.link.mean(_core.linear_predictor(block, at, self.threads)[tested])
            with np.errstate(over="ignore", invalid="ignore"):
                losses = np.asarray(of_rows(y, mu), dtype=np.float64)
            if losses.shape != y.shape:
                raise ValueError(
                    "The loss function must return one value for each row, not a mean."
                )
            totals.append(weights @ losses)
        return np.array(totals)

    def _missed(
        self, arrays: RowArrays, block: _core.Block, at: _core.Predictor, tested: Mask
    ) -> Floats:
        """The share of each row that is not of the likeliest class."""
        assert arrays.response is not None
        likeliest = _core.class_probabilities(block, at, self.threads)[tested].argmax(axis=1)
        y = arrays.response[tested]
        hits = y == likeliest if y.ndim == 1 else y[np.arange(len(y)), likeliest] / y.sum(axis=1)
        return np.asarray(1.0 - hits)

    def _deviance(self, block: _core.Block, at: _core.Predictor, theta: float) -> float:
        if self.family._multinomial:
            return _core.deviance(block, *core_model(), at, self.threads)
        (family, estimates_theta), link = native_family(self.family), self.link._native()
        if not estimates_theta:
            return _core.deviance(block, family, link, at, self.threads)
        # Deviances at different thetas are on different scales, and likelihoods are not.
        family = NegativeBinomial(theta)._native()
        return -2 * _core.log_likelihood(block, family, link, at, 1.0, self.threads)
