"""The log-likelihood and the null deviance of chunked rows, in one pass or in none."""

from __future__ import annotations

import math
import operator
from functools import partial

import numpy as np

from fleetglm import _core
from fleetglm.base.arrays import Floats
from fleetglm.fitted import balance
from fleetglm.fitted.state import Fitted
from fleetglm.rows.base import Chunk, Rows
from fleetglm.rows.chunked import ChunkedRows


def cheap_scalars(fitted: Fitted, rows: Rows) -> dict[str, float]:
    """The llf, unless it takes a search, and the null deviance, unless it takes a fit."""
    assert isinstance(rows, ChunkedRows)
    spec, estimate = fitted.spec, fitted.estimate
    totals, family = rows.totals(), spec.family._native()
    wanted = spec.family._likelihood_dispersion(estimate.deviance, estimate.nobs)
    dispersion = wanted if wanted > 0 else None
    mean = totals.weighted_response / totals.weight
    # With an intercept and no offset, the null model's mean is the weighted mean, under any link.
    constant: float | None = None
    if spec.schema.intercept and not rows.has_offset and spec.family._one_mean:
        eta = float(spec.link._native().predictor(mean))
        if math.isfinite(eta) and math.isclose(spec.link._native().mean(eta), mean, rel_tol=1e-12):
            constant = eta
    found = {}
    if spec.family._binary and totals.zero_or_one:
        if dispersion is not None:
            found["llf"] = -estimate.deviance / 2  # the saturated likelihood is 1
        if constant is not None:
            of_zero, of_one = family.unit_deviance(np.array([0.0, 1.0]), mean)
            found["null_deviance"] = totals.weight * float((1 - mean) * of_zero + mean * of_one)
    elif dispersion is not None or constant is not None:
        weighs = not balance.is_certain(fitted)
        llf, deviance, *sums = rows.fold(
            partial(_sums, fitted.for_chunks(), dispersion, constant, weighs),
            operator.add,
            in_order=False,
        )
        if weighs:
            found["balance"] = balance.ratio(np.array(sums))
        if dispersion is not None:
            found["llf"] = float(llf)
        if constant is not None:
            found["null_deviance"] = float(deviance)
    if not math.isfinite(found.get("null_deviance", 0)):
        del found["null_deviance"]
    return found


def _sums(
    fitted: Fitted, dispersion: float | None, constant: float | None, weighs: bool, chunk: Chunk
) -> Floats:
    (family, link, at), threads, sums = fitted.model(), fitted.threads, np.zeros(5)
    if dispersion is not None:
        sums[0] = _core.log_likelihood(chunk.block, family, link, at, dispersion, threads)
    if constant is not None:
        null = chunk.arrays.null().block()
        sums[1] = _core.derivatives(null, family, link, np.array([constant]), "none", threads)[0]
    if weighs:
        sums[2:] = balance.totals(fitted, chunk)
    return sums
