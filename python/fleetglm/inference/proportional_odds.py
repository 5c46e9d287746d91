"""The score test that a term's effect is the same at every threshold of an ordinal fit."""

from __future__ import annotations

from functools import partial
from typing import Any

import numpy as np
import pandas as pd
from scipy import special

from fleetglm.base.arrays import Floats
from fleetglm.design.schema import spans_of
from fleetglm.errors import DataError
from fleetglm.fitted.needs import require
from fleetglm.fitted.state import Fitted
from fleetglm.rows.base import Chunk, add_each

_MOST_COEFFICIENTS = 5_000
_ROWS_AT_ONCE = 20_000


def test(fit: Fitted) -> pd.DataFrame:
    require(fit, "proportional_odds_test()")
    count, width = fit.spec.n_predictors - 1, len(fit.spec.schema.names)
    if count < 2 or fit.estimate.is_separated or fit.is_robust:
        raise ValueError(
            "proportional_odds_test() needs three classes or more, no separation, and the "
            "model's own covariance."
        )
    if count * width > _MOST_COEFFICIENTS:
        raise DataError(
            f"The test would need {count * width:,} coefficients, and the limit is "
            f"{_MOST_COEFFICIENTS:,}."
        )
    score, information = fit.rows().fold(partial(_sums, fit.for_chunks()), add_each)
    kept = [j for j in range(1, width) if j not in fit.estimate.aliased]
    terms = {
        label: [j for j in span if j in kept] for label, span in spans_of(fit.spec.schema).items()
    }
    rows = {}
    for label, own in (terms | {"All terms": kept}).items():
        # The columns of the model in which these terms have a coefficient at each threshold.
        each = np.eye(count * width).reshape(-1, count, width)
        shared = each[:, :, [j for j in kept if j not in own]].sum(axis=1)
        basis = np.hstack([each[:, :, [0, *own]].reshape(len(each), -1), shared])
        matrix = basis.T @ information @ basis
        scales = 1 / np.sqrt(np.where(np.diag(matrix) > 0, np.diag(matrix), np.inf))
        gradient = scales * (score @ basis)
        step, _, rank, _ = np.linalg.lstsq(matrix * np.outer(scales, scales), gradient, rcond=1e-11)
        statistic, df = float(gradient @ step), rank - count - len(kept)
        rows[label] = (
            statistic,
            df,
            special.chdtrc(df, statistic) if df > 0 and statistic >= 0 else np.nan,
        )
    return pd.DataFrame.from_dict(rows, "index", None, ["statistic", "df", "pvalue"])


def _sums(fit: Fitted, chunk: Chunk) -> tuple[Floats, Floats]:
    """The score and the observed information, with every column free at every threshold."""
    family: Any = fit.family
    arrays, eta = chunk.arrays, fit.evaluated(chunk.block).eta
    count, width, weights = eta.shape[1] - 1, arrays.design.n_coefficients, arrays.total_weights()
    score, information = (
        np.zeros((count + 2, width)),
        np.zeros((count + 2, width, count + 2, width)),
    )
    for k in range(count + 1):
        members = np.flatnonzero((arrays.response == k) & (weights > 0))
        for rows in np.split(members, range(_ROWS_AT_ONCE, len(members), _ROWS_AT_ONCE)):
            x = arrays.design.to_dense(rows)
            first, second = (
                own * weights[rows, np.newaxis]
                for own in family._terms(fit.link, eta[rows], np.full(len(rows), k))[1:]
            )
            score[[k + 1, k]] += first[:, 1:].T @ x
            for a, b, pair in ((k + 1, k + 1, 2), (k + 1, k, 4), (k, k + 1, 4), (k, k, 5)):
                information[a, :, b] += x.T * second[:, pair] @ x
    return score[1:-1].ravel(), information[1:-1, :, 1:-1].reshape(count * width, -1)
