"""The test that a smooth is zero, by Wood (2013), On p-values for smooth components."""

from __future__ import annotations

import math

import numpy as np
import pandas as pd
from scipy import special

from fleetglm.base.arrays import Floats
from fleetglm.fitted.state import Fitted

_NODES = 48


def table(fit: Fitted) -> pd.DataFrame:
    estimate, rows = fit.estimate, {}
    df_resid = max(round(estimate.df_resid), 1) if estimate.uses_t else None
    for smooth, own in zip(
        fit.spec.schema.smooths, estimate.marginal.smooths if estimate.marginal else (), strict=True
    ):
        at = np.array(smooth.positions)
        sizes, turn = np.linalg.eigh(own.gram)
        columns = (turn * np.sqrt(np.maximum(sizes, 0))).T  # as good as the rows of the design
        root = columns @ fit.covariance.dense_root[at] * math.sqrt(fit.covariance.scale)
        test = _test(columns @ fit.coefficients.values[at], root @ root.T, own.test_edf, df_resid)
        is_separated = any(j in estimate.separated for j in smooth.positions)
        rows[smooth.label] = own.edf, *((test[0], math.nan, math.nan) if is_separated else test)
    return pd.DataFrame.from_dict(rows, "index", float, ["edf", "df", "statistic", "pvalue"])


def _test(
    values: Floats, covariance: Floats, rank: float, df_resid: int | None
) -> tuple[float, float, float]:
    """Wald's, with an inverse of fractional rank. The statistic is F if `df_resid` is given."""
    sizes, turn = (x[..., ::-1] for x in np.linalg.eigh(covariance))
    usable = int(np.count_nonzero(sizes > max(sizes[0] * 1e-14, 0)))
    if not usable:
        return 0.0, 0.0, 1.0
    rank = min(max(rank, 1), usable)
    whole = int(rank + 1e-8)
    part, z = max(rank - whole, 0), values @ turn[:, :usable] / np.sqrt(sizes[:usable])
    last, following = z[whole - 1], z[whole] if whole < usable else 0
    middle = float(z[:whole] @ z[:whole] + part * following**2)
    # The signs of eigenvectors are arbitrary, so both choices count.
    cross = math.sqrt(2 * part * (1 - part)) * last * following
    pvalue = np.mean([_tail(middle + side * cross, whole, part, df_resid) for side in (-1, 1)])
    return rank, middle / (1 if df_resid is None else rank), float(pvalue)


def _tail(statistic: float, whole: int, part: float, df_resid: int | None) -> float:
    """Of a sum of whole + 1 squared normals, of which the last two have weights other than 1.

    That is a chi-square times a factor that depends on the direction alone.
    """
    larger = (1 + part + math.sqrt(1 - part**2)) / 2
    angles = (np.arange(_NODES) + 0.5) * np.pi / (2 * _NODES)
    pair = larger * np.cos(angles) ** 2 + (1 + part - larger) * np.sin(angles) ** 2
    shares, weights = np.ones(1), np.ones(1)  # that the pair has of the chi-square
    if whole > 1:
        nodes, weights = special.roots_jacobi(_NODES, (whole - 3) / 2, 0)
        shares = (nodes + 1) / 2
    limits = statistic / (1 + np.outer(pair - 1, shares))
    if df_resid is None:
        tails = special.chdtrc(whole + 1, limits)
    else:
        tails = special.fdtrc(whole + 1, df_resid, limits / (whole + 1))
    return float(np.average(tails.mean(axis=0), weights=weights))
