"""The choice of alpha by the loss on rows that are held out."""

from __future__ import annotations

import operator
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from fleetglm import _core
from fleetglm._checks import Mask, both
from fleetglm._options import check_choice
from fleetglm._rows import Chunk, MemoryRows, RowArrays, Rows
from fleetglm._solve import native_family
from fleetglm.errors import DataError
from fleetglm.families import Family, NegativeBinomial
from fleetglm.links import Link
from fleetglm.multinomial.deferred import core_model
from fleetglm.penalized.folds import Fold, Selector, make_folds
from fleetglm.penalized.paths import Path, Plan, Source, trace, warn_unconverged
from fleetglm.results.estimate import Floats

if TYPE_CHECKING:
    import pandas as pd

    from fleetglm.results.fit import Fit

_Loss = str | Callable[[Any, Any], Any]
_Blocker = Callable[[RowArrays], _core.Block]

_LOSSES: dict[str, Callable[[Floats, Floats], Any]] = {
    "mse": lambda y, mu: np.square(y - mu),
    "mae": lambda y, mu: np.abs(y - mu),
    "misclassification": lambda y, mu: np.where(mu > 0.5, 1 - y, y),
}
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
    splits, weights = _weighed(planned.rows, make_folds(planned.rows, folds, groups, seed))
    with planned.progress("Cross-validation", len(splits) + 1) as advance:
        path = trace(planned, advance)
        totals, converged = zip(*(_test(planned, x, loss, advance) for x in splits), strict=True)
    warn_unconverged(planned.alphas, np.all(converged, axis=0), "A fold")
    losses = np.array(totals) / weights[:, np.newaxis]
    with np.errstate(invalid="ignore", over="ignore"):
        means = np.average(losses, axis=0, weights=weights)
        variances = np.average(np.square(losses - means), axis=0, weights=weights)
    means[~np.isfinite(means)] = np.inf
    if np.isinf(means).all():
        raise DataError(
            "The held-out loss is not finite at any alpha: some fold predicts a mean that its "
            "test rows cannot have. Penalise every term, or use a link that keeps means in range."
        )
    name = loss if isinstance(loss, str) else getattr(loss, "__name__", "loss")
    return CrossValidation(path, means, np.sqrt(variances / (len(splits) - 1)), name)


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
    weights = chunk.arrays.total_weights()
    return np.array([(weights @ fold.train(chunk), weights @ fold.test(chunk)) for fold in folds])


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
    return chunk.arrays._replace(keep=both(chunk.arrays.keep, select(chunk)))


def _training_rows(rows: Rows, fold: Fold, block: _Blocker) -> Source:
    if isinstance(rows, MemoryRows):
        return block(_among(fold.train, Chunk(rows.arrays, rows.source, rows.data, 0)))
    from fleetglm.streams.rows import ChunkedRows, _merged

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
