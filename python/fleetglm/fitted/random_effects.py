"""The variances of random terms, their levels' effects, and a fit without them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import numpy as np

from fleetglm.base.arrays import Floats
from fleetglm.design.parts import Design
from fleetglm.fitted.marginal import FittedLevels
from fleetglm.fitted.state import Fitted
from fleetglm.prediction.spec import Predictor

if TYPE_CHECKING:
    import pandas as pd


def terms_of(fitted: Fitted) -> list[tuple[Any, FittedLevels]]:
    marginal = fitted.estimate.marginal
    return (
        list(zip(fitted.spec.schema.random_terms, marginal.levels, strict=True)) if marginal else []
    )


def variances(fitted: Fitted) -> dict[str, pd.DataFrame]:
    """Terms of one grouping are independent blocks of its matrix."""
    import pandas as pd
    from scipy.linalg import block_diag

    found, terms = {}, terms_of(fitted)
    for name in dict.fromkeys(term.name for term, _ in terms):
        columns = [x for term, _ in terms if term.name == name for x in term.columns]
        blocks = [own.root @ own.root.T for term, own in terms if term.name == name]
        found[name] = pd.DataFrame(block_diag(*blocks), columns, columns)
    return found


def effects(fitted: Fitted, terms: list[Any]) -> pd.DataFrame:
    import pandas as pd

    columns: dict[str, Floats] = {}
    for term, own in (pair for pair in terms_of(fitted) if pair[0] in terms):
        prior = np.square(own.root).sum(axis=1)
        kept = np.divide(own.errors**2, prior, out=np.ones_like(own.errors), where=prior > 0)
        values = fitted.coefficients.values[term.by_level]
        for j, name in enumerate(term.columns):
            is_intercept = term.has_intercept and not j
            names = (
                ("estimate", "se", "credibility")
                if is_intercept
                else (name, f"{name}_se", f"{name}_credibility")
            )
            columns |= dict(
                zip(
                    names,
                    (values[:, j], own.errors[:, j], np.clip(1 - kept[:, j], 0, 1)),
                    strict=True,
                )
            )
    return pd.DataFrame(columns, terms[0].index())


def boundaries(fitted: Fitted) -> Iterator[str]:
    """In words, each way in which a term's effects do not vary."""
    for term, own in terms_of(fitted):
        varies = own.root.any(axis=1)
        for name in np.array(term.columns)[~varies]:
            yield f"the variance of {name} in {term.label} is 0"
        if own.root.shape[1] < varies.sum():
            is_pair = varies.sum() == 2
            sign = "+" if own.root[varies, 0].prod() > 0 else "-"
            yield (
                f"the correlation in {term.label} is {sign}1"
                if is_pair
                else f"the effects in {term.label} are perfectly correlated"
            )


def new_level_variances(fitted: Fitted, design: Design) -> Floats:
    """What the unknown effects of new levels add to the variance of each row's predictor."""
    added = np.zeros(design.n_rows)
    for term, own in terms_of(fitted):
        parts = term.parts_in(design)
        rows = np.flatnonzero(parts[0].codes == term.n_levels)
        columns = [
            np.ones(len(rows)) if x.multiplier is None else x.multiplier[rows] for x in parts
        ]
        added[rows] += np.square(np.column_stack(columns) @ own.root).sum(axis=1)
    return added


def population(fitted: Fitted, own_rows: bool) -> Fitted:
    """With every random effect at zero. For other rows the terms go, with their need of columns."""
    if own_rows and any(stage.schema.random_terms for stage in list(fitted.spec.stages())[1:]):
        raise ValueError("random=False needs the data, as an earlier stage has random effects.")
    earlier = fitted.earlier and population(fitted.earlier, own_rows)
    spec, at = (
        fitted.spec._replace(earlier=earlier and earlier.predictor.as_stage()),
        fitted.coefficients,
    )
    covariance, estimate = fitted.covariance, fitted.estimate
    if spec.schema.random_terms and estimate.marginal:
        size, schema = spec.schema.n_reported, spec.schema
        covariance = covariance._replace(level_root=None, levels=None)
        if own_rows:
            is_fixed = np.arange(spec.size) % len(schema.names) < size
            at = at._replace(values=at.values * is_fixed)
            root = covariance.dense_root * is_fixed[:, np.newaxis]
            covariance = covariance._replace(
                dense_root=root, diagonal=covariance.diagonal * is_fixed
            )
        else:
            kept = np.flatnonzero(np.arange(spec.size) % len(schema.names) < size)
            spec = spec._replace(schema=replace(schema, levelled=()))  # type: ignore[type-var]
            at, covariance = at.take(kept), covariance.take(kept)
            estimate = estimate._replace(marginal=estimate.marginal._replace(levels=()))
    known = {} if own_rows else fitted.known
    return fitted._replace(
        predictor=Predictor(spec, at),
        covariance=covariance,
        estimate=estimate,
        earlier=earlier,
        known=known,
    )
