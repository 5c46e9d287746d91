"""Newey and West's covariance, for rows that follow each other in time.

With Bartlett's weights, the meat is the sum of the squared totals of every window of `lags` + 1
rows, over `lags` + 1. Totals come from running sums, so the work does not grow with the lags.
"""

from __future__ import annotations

from contextlib import suppress
from functools import partial, reduce
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from fleetglm.base.arrays import Floats
from fleetglm.base.messages import show
from fleetglm.data import times
from fleetglm.data.columns import Labels
from fleetglm.errors import DataError
from fleetglm.fitted.state import Fitted
from fleetglm.inference import sparse_windows
from fleetglm.inference.sandwich import Parts, Sums, full_sandwich, row_scores, weighted_rows
from fleetglm.rows.base import Chunk, Rows
from fleetglm.rows.ids import check_readable, columns_of, ids_of, label_of

_BATCH_ENTRIES = 1 << 21
_MOST_COEFFICIENTS = 5_000
_UNSORTED = (
    'For cov="HAC", data that is read in chunks must already be sorted by order=, with no time '
    "repeated. Sort it, or give GLM a larger memory_budget."
)


class _Run(NamedTuple):
    """Consecutive rows: their own meat, their first and last `lags` scores, and their times."""

    meat: Floats
    head: Floats
    tail: Floats
    span: tuple[Any, Any] | None = None


def sandwich(rows: Rows, fit: Fitted, lags: int | None, order: Any) -> tuple[Parts, str]:
    """The covariance, and a description."""
    n = fit.estimate.nobs
    lags = min(int(4 * (n / 100) ** (2 / 9)), int(n) - 1) if lags is None else int(lags)
    if lags >= n:
        raise DataError(f"lags is {lags:,}, but there are only {n:,} observations. Use fewer.")
    if fit.spec.size > _MOST_COEFFICIENTS:
        raise DataError(
            f'cov="HAC" is limited to {_MOST_COEFFICIENTS:,} coefficients. Use fewer, or cluster '
            "by long periods."
        )
    check_readable(rows, order=order)
    compute = partial(_of_chunk, fit, lags, order, rows.in_memory)
    run = rows.fold(compute, partial(_joined, lags), columns_of(order))
    assert run is not None
    meat, bread = run.meat / (lags + 1), fit.model_covariance
    root = bread.spread(np.arange(len(meat)))[0]
    ordered = "in row order" if order is None else f"ordered by {label_of(order)}"
    label = f"HAC, Newey-West with {lags:,} lag{'s' * (lags != 1)}, {ordered}"
    return full_sandwich(root, meat @ root, meat.diagonal()), label


def _of_chunk(fit: Fitted, lags: int, order: Any, may_sort: bool, chunk: Chunk) -> _Run | None:
    members, span = chunk.counted(), None
    if not len(members):
        return None
    if order is not None:
        when = _as_times(ids_of(chunk, order, members, "order"), label_of(order))
        if may_sort:
            by_time = np.argsort(when, kind="stable")
            members, when = members[by_time], when[by_time]
        if (when[1:] == when[:-1]).any():
            raise DataError(
                f"Some rows share their time in {show(label_of(order))}, so they have no order. "
                'cov="HAC" is for one series: for a panel, cluster by its units.'
            )
        if (when[1:] < when[:-1]).any():
            raise DataError(_UNSORTED)
        span = when[0], when[-1]
    scores = row_scores(fit, chunk)[0]
    touched = sparse_windows.few_touched(fit, chunk.arrays.design, members, lags, scores.shape[1])
    step = max(int(_BATCH_ENTRIES / max(touched or fit.spec.size, 1)), lags)
    batches = (members[first : first + step] for first in range(0, len(members), step))
    each = ([weighted_rows(fit, chunk, rows, own) for own in scores[rows].T] for rows in batches)
    runs = (_Run(*sparse_windows.run(lags, x)) if touched else _run(lags, x) for x in each)
    return reduce(partial(_spliced, lags), runs)._replace(span=span)


def _as_times(ids: Labels, name: str) -> NDArray[Any]:
    """Values that sort as the times do, which text in general does not."""
    if ids.kind == "declared":
        return ids.codes
    used, codes = np.unique(ids.codes, return_inverse=True)
    levels = [ids.levels[code] for code in used.tolist()]
    if ids.kind == "date":
        return np.asarray(times.parsed(levels, ids.zone).to_numpy("M8[ns]")[codes])
    if not any(isinstance(level, str) for level in levels):
        return np.array(levels)[codes]
    for dtype in (np.int64, np.float64, "M8[us]"):
        with suppress(ValueError, OverflowError):
            return np.array(levels, dtype)[codes]
    raise DataError(
        f"The order {show(name)} holds text such as {show(levels[0])}, which has no order in "
        "time. Give numbers or dates."
    )


def _running(scores: Floats) -> Floats:
    """The totals of the first 0, 1, 2, ... rows."""
    return np.vstack([np.zeros((1, scores.shape[1])), np.cumsum(scores, axis=0)])


def _run(lags: int, by_predictor: list[Sums]) -> _Run:
    scores = np.hstack([sums.whole().T for sums in by_predictor])
    running, n = _running(scores), len(scores)
    ends = np.arange(1, n + lags + 1)
    windows = running[np.minimum(ends, n)] - running[np.maximum(ends - lags - 1, 0)]
    return _Run(windows.T @ windows, scores[:lags].copy(), _last(scores, lags).copy())


def _last(scores: Floats, count: int) -> Floats:
    return scores[max(len(scores) - count, 0) :]


def _spliced(lags: int, first: _Run, later: _Run) -> _Run:
    """Adds the products across the seam, from the windows that lie on both sides of it."""
    reach = np.arange(1, lags + 1)
    before = _running(first.tail[::-1])[np.minimum(reach, len(first.tail))]
    after = _running(later.head)[np.minimum(reach[::-1], len(later.head))]
    across = before.T @ after
    return _Run(
        first.meat + later.meat + across + across.T,
        np.vstack([first.head, later.head])[:lags],
        _last(np.vstack([first.tail, later.tail]), lags),
        first.span and later.span and (first.span[0], later.span[1]),
    )


def _joined(lags: int, first: _Run | None, later: _Run | None) -> _Run | None:
    if first is None or later is None:
        return first or later
    if first.span and later.span and not first.span[1] < later.span[0]:
        raise DataError(_UNSORTED)
    return _spliced(lags, first, later)
