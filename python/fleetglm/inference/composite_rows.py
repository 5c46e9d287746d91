"""Scores, residuals and draws for the rows of a composite family."""

from __future__ import annotations

from typing import Any

import numpy as np
from scipy import special

from fleetglm.base.arrays import Floats
from fleetglm.fitted.state import Fitted
from fleetglm.rows.base import Chunk


def scores(fit: Fitted, chunk: Chunk) -> Floats:
    """Zero for a row that does not count."""
    family: Any = fit.family
    rows, arrays, eta = chunk.counted(), chunk.arrays, fit.evaluated(chunk.block).eta
    assert arrays.response is not None
    found = np.zeros_like(eta)
    found[rows] = family._scores(
        fit.link, eta[rows], arrays.response[rows], arrays.prior_weights()[rows]
    )
    return found


def residuals(fit: Fitted, kind: str, seed: Any) -> Floats:
    family: Any = fit.family
    kinds = ("response", "quantile") if family._outcomes else ("response", "pearson", "quantile")
    if kind not in kinds:
        raise ValueError(
            f"The {family._label()} family has no {kind} residuals. Choose among "
            f"{', '.join(kinds)}."
        )
    chunk = fit.rows().whole("A residual")
    rows, arrays = chunk.counted(), chunk.arrays
    assert arrays.response is not None
    y, eta, weights = (
        arrays.response[rows],
        fit.evaluated(chunk.block).eta[rows],
        arrays.prior_weights()[rows],
    )
    found = np.full(arrays.design.n_rows, np.nan)
    if kind == "pearson":
        repeats = 1 if family._weights_are_precisions else weights
        found[rows] = (y - family._values("response", fit.link, eta)) * np.sqrt(
            repeats / family._variances(fit.link, eta, weights)
        )
        return found
    if family._outcomes:
        places = np.arange(len(y))[:, np.newaxis], y[:, np.newaxis] + np.arange(2)
        below, above = (x[places].T for x in family._tails(fit.link, eta))
    else:
        law, y = family._law_of(fit.link, eta, weights), y.astype(float)
        below, above = ((law.below(y, upper), law.tail(y, upper)) for upper in (False, True))
    share = np.random.default_rng(seed).random(len(y))
    below, above = ((1 - share) * x[0] + share * x[1] for x in (below, above))
    found[rows] = np.where(below < above, special.ndtri(below), -special.ndtri(above))
    return found


def draws(fit: Fitted, eta: Floats, weights: Floats, count: int, seed: Any) -> Any:
    """In a row for each draw. An ordinal fit's are its classes."""
    family: Any = fit.family
    rng, usable = np.random.default_rng(seed), ~np.isnan(eta).any(axis=1) & (weights > 0)
    found = np.full((count, len(eta)), np.nan)
    if not family._outcomes:
        law = family._law_of(fit.link, eta[usable], weights[usable])
        for draw in found:
            draw[usable] = law.draw(rng)
        return found
    below = family._tails(fit.link, eta[usable])[0][:, 1:-1]
    is_text = any(isinstance(x, str) for x in family._outcomes)
    labels = np.array(family._outcomes, object if is_text else float)
    found = np.full(found.shape, None) if is_text else found
    for draw in found:
        draw[usable] = labels[(rng.random((len(below), 1)) > below).sum(axis=1)]
    return found
