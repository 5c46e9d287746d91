"""Newey and West's meat by sparse products, where a window has few of a large factor's levels."""

from __future__ import annotations

from typing import Any

import numpy as np
from scipy import sparse

from fleetglm.base import plain
from fleetglm.base.arrays import Floats, Positions
from fleetglm.design.parts import Design
from fleetglm.fitted.state import Fitted
from fleetglm.inference.sandwich import Sums

_SPARSE_SHARE = 0.05
_ROWS_PROBED = 1000


def few_touched(
    fit: Fitted, design: Design, rows: Positions, lags: int, n_predictors: int
) -> float | None:
    """About how many coefficients a window touches, or None unless that is a small share."""
    if plain.ON:
        return None
    coded = design.coded_columns(rows[:_ROWS_PROBED])
    n_dense = design.n_coefficients - sum(np.count_nonzero(x.positions >= 0) for x in design.coded)
    n_dense -= design.sparse.n_columns if design.sparse else 0
    touched = float(n_dense + (lags + 1) * coded.nnz / coded.shape[0]) * n_predictors
    return max(touched, 1) if touched < _SPARSE_SHARE * fit.spec.size else None


def run(lags: int, by_predictor: list[Sums]) -> tuple[Floats, Floats, Floats]:
    """The meat of consecutive rows, and their first and last `lags` scores."""
    scores = sparse.hstack([_by_rows(sums) for sums in by_predictor], format="csr")
    n = scores.shape[0]
    band = sparse.diags_array([1.0] * (lags + 1), offsets=-np.arange(lags + 1), shape=(n + lags, n))
    windows = band.tocsr() @ scores
    head, tail = scores[:lags].toarray(), scores[max(n - lags, 0) :].toarray()
    return (windows.T @ windows).toarray(), head, tail


def _by_rows(sums: Sums) -> Any:
    placing = sparse.eye_array(sums.coded.shape[1], format="csr")[sums.positions]
    return sums.coded + sparse.csr_array(sums.dense.T) @ placing
