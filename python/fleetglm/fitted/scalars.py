"""Numbers that take another pass over the rows, computed on first use and then kept."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

import numpy as np

from fleetglm import _core
from fleetglm.base.arrays import Floats
from fleetglm.base.messages import warn
from fleetglm.design.schema import Shares, Unseen
from fleetglm.errors import ConvergenceWarning, DataError
from fleetglm.fitted import balance, extents
from fleetglm.fitted.state import Fitted
from fleetglm.prediction.spec import Predictor
from fleetglm.rows.base import Chunk, RowArrays

# The deviance is off by the square of this, and each step saved is a pass over the data.
_CHUNKED_NULL_TOL = 1e-6


def llf(fitted: Fitted) -> float:
    return _kept(fitted, "llf", _log_likelihood)


def null_deviance(fitted: Fitted) -> float:
    return _kept(fitted, "null_deviance", _fit_null_model)


def all_of(fitted: Fitted) -> dict[str, float]:
    """Every scalar that the fit has. NaN for one that was lost, as its data has changed or gone."""
    found = {}
    for name, compute in (
        ("null_deviance", _fit_null_model),
        ("llf", _log_likelihood),
        ("balance", _balance),
    ):
        if name in fitted.known or fitted.sealed is not None:
            try:
                found[name] = _kept(fitted, name, compute)
            except DataError:
                found[name] = math.nan
            except NotImplementedError:
                continue
    return found


def shares(fitted: Fitted) -> Shares | None:
    """Over the rows whose prediction is finite. None if they can no longer be found."""
    with suppress(DataError):
        _describe_inputs(fitted)
    return fitted.known.get("shares")


def input_extents(fitted: Fitted) -> dict[str, extents.Extent]:
    """Of the columns that a formula computes with. A stored fit has only those of numbers."""
    _describe_inputs(fitted)
    return dict(fitted.known.get("extents", {}))


def _describe_inputs(fitted: Fitted) -> None:
    if fitted.sealed and fitted.spec.schema.formula and "extents" not in fitted.known:
        compute = partial(_inputs_of, fitted.for_chunks(), extents.computed_with(fitted.spec))
        totals, fitted.known["extents"] = fitted.rows().fold(compute, _add_inputs)
        fitted.known["shares"] = {x: as_shares(total) for x, total in totals.items()}


def as_shares(totals: Floats) -> Floats:
    return totals / totals.sum() if totals.any() else np.full(len(totals), 1 / len(totals))


def predictor_for(fitted: Fitted, unseen: Unseen) -> Predictor:
    """With what that choice needs, in every stage."""
    if unseen != "average":
        return fitted.predictor
    earlier = fitted.earlier and predictor_for(fitted.earlier, unseen).as_stage()
    return Predictor(fitted.spec._replace(earlier=earlier), fitted.coefficients, shares(fitted))


def detached(fitted: Fitted, with_shares: bool = True) -> Fitted:
    """Without its rows, but with all the numbers that they can still give."""
    known: dict[str, Any] = all_of(fitted)
    if with_shares and (found := shares(fitted)):
        known["shares"] = found
    numbers = {x: y.to_keep() for x, y in fitted.known.get("extents", {}).items() if y.weight}
    known |= {"extents": numbers} if with_shares and numbers else {}
    earlier = fitted.earlier and detached(fitted.earlier)
    return fitted.for_chunks()._replace(
        model_covariance=fitted.covariance, known=known, threads=0, earlier=earlier
    )


def _kept(fitted: Fitted, name: str, compute: Callable[[Fitted], float]) -> float:
    known, rows = fitted.known, fitted.sealed and fitted.sealed.rows
    is_shared = rows is not None and not (rows.in_memory or fitted.family._is_composite)
    if name not in known and rows is not None and is_shared and "shared" not in known:
        from fleetglm.fitted.shared_pass import cheap_scalars

        known |= cheap_scalars(fitted, rows) | known | {"shared": True}
    if name not in known:
        known[name] = compute(fitted)
    return float(known[name])


def _log_likelihood(fitted: Fitted) -> float:
    if fitted.sealed is None:
        raise NotImplementedError(
            "The density of a Tweedie, or of a Gamma with weights, depends on every single "
            "row, so sums such as those of SufficientStats give no log-likelihood, AIC or BIC. "
            "Fit the rows with GLM, or compare fits of one family by their deviance."
        )
    if fitted.family._quasi:
        return math.nan
    model = fitted.rows().source, *fitted.model()
    at = partial(_core.log_likelihood, *model, threads=fitted.threads)
    return fitted.family._log_likelihood(at, fitted.estimate.deviance, fitted.estimate.nobs)


def _balance(fitted: Fitted) -> float:
    if balance.is_certain(fitted):
        return 1.0
    totals = partial(balance.totals, fitted.for_chunks())
    return balance.ratio(fitted.rows().fold(totals, operator.add))


def _fit_null_model(fitted: Fitted) -> float:
    rows = fitted.rows()
    if fitted.null_model is not None:
        return fitted.null_model(rows)
    tol = 1e-8 if rows.in_memory else _CHUNKED_NULL_TOL
    try:
        source = rows.source_after(RowArrays.null)
        null = _core.fit(source, *fitted.model()[:2], tol=tol, threads=fitted.threads)
    except _core.NoValidStartError:
        return math.nan  # as with no intercept under the inverse link, where the mean is 1/0
    if not null.converged:
        warn("The null model did not converge: its deviance is too high.", ConvergenceWarning)
    return null.deviance


def _level_totals(fitted: Fitted, chunk: Chunk) -> dict[str, Floats]:
    rows = chunk.counted()
    if fitted.estimate.is_separated:
        eta = fitted.evaluated(chunk.block).eta[rows]
        rows = rows[np.isfinite(eta).reshape(len(rows), fitted.spec.n_predictors).all(axis=1)]
    amounts = chunk.arrays.exposures(rows)
    levels = fitted.spec.schema.levels_in(chunk.arrays.design, rows)
    return {x: np.bincount(slots, amounts, n).astype(float) for x, (slots, n) in levels.items()}


def _inputs_of(fitted: Fitted, names: list[str], chunk: Chunk) -> tuple[Any, Any]:
    return _level_totals(fitted, chunk), extents.of_chunk(fitted.family, names, chunk)


def _add_inputs(first: tuple[Any, Any], later: tuple[Any, Any]) -> tuple[Any, Any]:
    totals = {key: total + later[0][key] for key, total in first[0].items()}
    return totals, extents.merged(first[1], later[1])
