"""The log-likelihood and the null deviance of chunked rows, in one pass or in none."""

from __future__ import annotations

import math
import operator
from functools import partial

import numpy as np

from fleetglm import _core
from fleetglm.families import Family
from fleetglm.fitted import balance
from fleetglm.fitted.estimate import Estimate, Floats
from fleetglm.links import Link
from fleetglm.prediction.spec import Spec
from fleetglm.rows.chunked import ChunkedRows
from fleetglm.rows.memory import Chunk, null_block


def cheap_scalars(
    spec: Spec, estimate: Estimate, rows: ChunkedRows, dispersion: float | None, threads: int
) -> dict[str, float]:
    """The llf, if it has a `dispersion`, and the null deviance, unless that takes a fit."""
    totals, family = rows.totals(), spec.family._native()
    mean = totals.weighted_response / totals.weight
    # With an intercept and no offset, the null model's mean is the weighted mean, under any link.
    constant: float | None = None
    if spec.schema.intercept and not rows.has_offset:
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
        bare = spec.family, spec.link, estimate.predictor()
        weighs = not balance.is_certain(spec, estimate)
        llf, deviance, *sums = rows.fold(
            partial(_sums, *bare, dispersion, constant, weighs, threads),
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
    family: Family,
    link: Link,
    at: _core.Predictor,
    dispersion: float | None,
    constant: float | None,
    weighs: bool,
    threads: int,
    chunk: Chunk,
) -> Floats:
    model, sums = (family._native(), link._native()), np.zeros(5)
    if dispersion is not None:
        sums[0] = _core.log_likelihood(chunk.block, *model, at, dispersion, threads)
    if constant is not None:
        null = null_block(chunk.arrays)
        sums[1] = _core.derivatives(null, *model, np.array([constant]), "none", threads)[0]
    if weighs:
        sums[2:] = balance.totals(link, at, threads, chunk)
    return sums
