"""Whether each smooth has enough functions: a score test of steps much finer than its basis."""

from __future__ import annotations

import math
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
from scipy import special

from fleetglm import _core
from fleetglm.base.arrays import Floats
from fleetglm.design.formula.factors import Factor
from fleetglm.fitted.needs import require
from fleetglm.fitted.state import Fitted
from fleetglm.rows.base import Chunk, add_each

_CELLS_PER_FUNCTION = 4
_LEAST_INFORMATION = 2  # of a cell whose score can pass for normal, in a model of counts
_DOUBT = 0.01


def table(fit: Fitted) -> pd.DataFrame:
    require(fit, "check_smooths()")
    marginal, rows = fit.estimate.marginal, {}
    if marginal and marginal.smooths:
        sums = fit.rows().fold(partial(_cell_sums, fit.for_chunks()), add_each)
        least = 0 if fit.estimate.estimates_dispersion else _LEAST_INFORMATION
        for smooth, own, (scores, weights, information) in zip(
            fit.spec.schema.smooths, marginal.smooths, sums, strict=True
        ):
            used = (information > least) & (weights > 0)
            statistic = np.sum(scores[used] ** 2 / weights[used]) / fit.estimate.dispersion
            df = used.sum() - own.test_edf
            pvalue = special.chdtrc(df, statistic) if df >= 1 else math.nan
            rows[smooth.label] = len(smooth.positions), own.edf, statistic, df, pvalue
    found = pd.DataFrame.from_dict(
        rows, "index", float, ["columns", "edf", "statistic", "df", "pvalue"]
    )
    # A smooth that uses few of its functions would not use more: its misfit has another cause.
    return found.assign(
        enough=~((found["pvalue"] < _DOUBT) & (found["edf"] > found["columns"] / 2))
    )


def _cell_sums(fit: Fitted, chunk: Chunk) -> tuple[Floats, ...]:
    schema: Any = fit.spec.schema
    rows, frequencies = chunk.counted(), chunk.arrays.frequencies
    each = _core.row_scores(chunk.block, *fit.model(), fit.threads)
    scores, information = (
        x[rows] * (1 if frequencies is None else frequencies[rows]) for x in each
    )
    values, found = schema.values(chunk.frame(), "nan"), list[Any]()
    for term in schema.smooth_terms:
        read: dict[int, Any] = {}
        for place in term.places:
            variable = schema.variables[place]
            if isinstance(variable, Factor):
                read[place] = variable.codes(values.labels(variable.label, variable.node))[rows]
            else:
                read[place] = np.asarray(values.of(variable.label, variable.node).column)[rows]
        cells, n_cells = _cells(
            term.basis, read[term.places[0]].reshape(len(rows), len(term.basis.ranges))
        )
        for by in term.multipliers(read):
            x = np.ones(len(rows)) if by is None else by.astype(float)
            amounts = scores * x, information * x**2, information * (x != 0)
            found.append(np.array([np.bincount(cells, own, n_cells) for own in amounts]))
    return tuple(found)


def _cells(basis: Any, points: Floats) -> tuple[Any, int]:
    count = len(basis.ranges)
    knots = [margin.breaks for margin in basis.margins] or basis.ranges
    sizes = [len(x.table) for x in basis.margins] or [len(basis.means) ** (1 / count)] * count
    cells, n_cells = np.zeros(len(points), np.intp), 1
    for x, own, size in zip(points.T, knots, sizes, strict=True):
        n = math.ceil(size * _CELLS_PER_FUNCTION ** (1 / count))
        edges = np.interp(np.arange(1, n) / n, np.linspace(0, 1, len(own)), own)
        cells, n_cells = cells * n + np.searchsorted(edges, x), n_cells * n
    return cells, n_cells
