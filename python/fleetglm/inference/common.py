"""What the kinds of inference share: terms, refits, and each row's weights."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from fleetglm import _core
from fleetglm.base.messages import nearest, show, show_some
from fleetglm.design.formula.names import find
from fleetglm.design.matrix import ArraySchema
from fleetglm.errors import DataError
from fleetglm.fitted.covariance import NO_ERRORS
from fleetglm.fitted.estimate import Estimate, Floats
from fleetglm.prediction.spec import Spec
from fleetglm.rows.memory import Chunk, RowArrays

if TYPE_CHECKING:
    from fleetglm.api.fit import Fit

Positions = NDArray[np.intp]


def terms_of(spec: Spec) -> dict[str, range]:
    """Each term's coefficients. In an array model each column is a term."""
    schema = spec.schema
    if not isinstance(schema, ArraySchema):
        return schema.terms
    return {name: range(j, j + 1) for j, name in enumerate(schema.names) if j >= schema.intercept}


def chosen(noun: str, wanted: str | Sequence[str] | None, known: Collection[str]) -> list[str]:
    """The names asked for, or all that are known."""
    if wanted is None:
        return list(known)
    names = []
    for typed in [wanted] if isinstance(wanted, str) else wanted:
        if (name := find(typed, known)) is None:
            hint = nearest(typed, known) or f" It has {show_some(list(known)) or 'none'}."
            raise ValueError(f"The model has no {noun} {show(typed)}.{hint}")
        names.append(name)
    return list(dict.fromkeys(names))


def centre_of(estimate: Estimate) -> Floats:
    return estimate.centre if estimate.centre.size else np.zeros(len(estimate.params))


def is_robust(fit: Fit) -> bool:
    return fit._covariance.label not in ("model", NO_ERRORS)


def require_plain(fit: Fit, what: str) -> None:
    """Refuses a fit that is not the maximum of the likelihood over all its coefficients."""
    require_stationary(fit, what)
    if fit._estimate.bounds is not None:
        raise ValueError(f"{what} does not hold under bounds. Fit without them.")
    if fit._estimate.chosen_by is not None:
        raise ValueError(
            f"{what} does not hold for a refit on the columns that a penalty chose. State a model "
            "of those terms, and test it on new data."
        )


def require_stationary(fit: Fit, what: str) -> None:
    """Refuses a fit whose score is not zero, or whose information is not known."""
    estimate = fit._estimate
    if estimate.is_penalized:
        raise ValueError(
            f"{what} does not hold for a penalised fit, and this one has {estimate.penalty!r}. "
            "Fit without the penalty, or compare penalised models with cross_validate()."
        )
    if estimate.at_bound:
        raise ValueError(
            f"{what} does not hold with {show(fit.at_bound[0])} at a bound. Fit without bounds, "
            "or move that term to the offset."
        )
    fit._model_covariance.require(what)


def refit(
    fit: Fit, source: _core.Block | _core.Evaluator, held: NDArray[np.bool_], start: Floats | None
) -> _core.Solution:
    """The same model on the same rows, at the same theta, with some coefficients held."""
    family, link, threads = fit.family._native(), fit.link._native(), fit._deferred.threads
    return _core.fit(source, family, link, start=start, held=held, threads=threads)


def whole(fit: Fit, what: str) -> Chunk:
    """All the fitted rows at once."""
    rows = fit._deferred.rows()
    if not rows.in_memory:
        raise DataError(
            f"{what} needs every row at once, and this model reads its data in chunks. Fit it to "
            "a frame in memory, or to a sample."
        )
    return rows.fold(_itself, _first)


def _itself(chunk: Chunk) -> Chunk:
    return chunk


def _first(first: Chunk, _: Chunk) -> Chunk:
    return first


def add_each(first: tuple[Any, ...], second: tuple[Any, ...]) -> tuple[Any, ...]:
    return tuple(a + b for a, b in zip(first, second, strict=True))


def _product(arrays: RowArrays, *columns: NDArray[Any] | None) -> Floats:
    product = np.ones(arrays.design.n_rows)
    with np.errstate(all="ignore"):  # rows that are not kept may hold anything
        for column in columns:
            if column is not None:
                product *= column
    return product if arrays.keep is None else np.where(arrays.keep, product, 0.0)


def prior_weights(arrays: RowArrays) -> Floats:
    """Weights times trials, and zero for a row that is not kept."""
    return _product(arrays, arrays.weights, arrays.trials)


def repeats(arrays: RowArrays) -> Floats:
    """How many observations each row stands for: zero if it does not count."""
    return np.where(prior_weights(arrays) > 0, _product(arrays, arrays.frequencies), 0.0)


def responses(arrays: RowArrays) -> Floats:
    return np.asarray(arrays.response, dtype=np.float64)
