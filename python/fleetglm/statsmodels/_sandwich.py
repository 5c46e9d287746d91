"""statsmodels' robust covariances. Unlike R's, their bread is the observed information."""

from __future__ import annotations

from typing import Any

import numpy as np
import pandas as pd

from fleetglm.base.arrays import Floats
from fleetglm.base.messages import row_at, warn
from fleetglm.data.checks import check_index
from fleetglm.errors import DataError, DataWarning
from fleetglm.statsmodels._base import Model
from fleetglm.statsmodels._data import unsupported

_LEVERAGE_POWERS = {"HC0": 0, "HC1": 0, "HC2": 1, "HC3": 2}
_SPELLINGS = {name.upper(): name for name in ("nonrobust", "cluster", *_LEVERAGE_POWERS)}
_CLUSTER_KEYWORDS = ("groups", "use_correction", "df_correction")
_FULL_LEVERAGE = 1 - 1e-10


def check_covariance(cov_type: str, keywords: dict[str, Any]) -> str:
    """The type, in its usual spelling."""
    kind = (_SPELLINGS | {"EIM": "nonrobust"}).get(str(cov_type).upper())
    if kind is None:
        raise unsupported("cov_type", cov_type, f"Use one of {', '.join(_SPELLINGS.values())}.")
    for name in keywords:
        if kind != "cluster" or name not in _CLUSTER_KEYWORDS:
            raise TypeError(f'cov_type="{kind}" does not take {name!r} in cov_kwds.')
    if kind == "cluster" and "groups" not in keywords:
        raise TypeError('cov_type="cluster" needs cov_kwds={"groups": ...}.')
    return kind


def sandwich(
    model: Model, eta: Floats, root: Floats, kind: str, keywords: dict[str, Any]
) -> tuple[Floats, float]:
    """S, where the covariance is root S root', and the degrees of freedom of its t tests."""
    if model.df_resid <= 0:
        raise DataError("No residuals are left for a robust covariance. Use fewer columns.")
    scores, expected, observed = _row_derivatives(model, eta)
    repeats, df = model.freq_weights, model.df_resid
    whitened = model.exog @ root
    bread = np.linalg.pinv(whitened.T * (observed * repeats) @ whitened, hermitian=True)
    if kind == "cluster":
        corrected = keywords.get("use_correction", True)
        rows = whitened * (scores * repeats)[:, np.newaxis]
        meat, n_groups = _clustered(rows, _group_codes(model, keywords["groups"]), corrected)
        if corrected:
            meat *= (model.nobs - 1) / (model.nobs - model.exog.shape[1])
        df = df if keywords.get("df_correction") is False else n_groups - 1
    else:
        weights = np.square(scores) * repeats * (model.wnobs / df if kind == "HC1" else 1)
        leverage = np.square(whitened).sum(axis=1) * expected
        exact = leverage > _FULL_LEVERAGE
        if exact.any() and _LEVERAGE_POWERS[kind]:
            warn(
                f"Leverage is 1 in {row_at(int(exact.argmax()))}. Such rows are left out of "
                f"{kind}, so the errors of the coefficients that rest on them are too small.",
                DataWarning,
            )
        weights /= np.where(exact, np.inf, 1 - leverage) ** _LEVERAGE_POWERS[kind]
        meat = whitened.T * weights @ whitened
    return bread @ meat @ bread, df


def _row_derivatives(model: Model, eta: Floats) -> Floats:
    """The score and the expected and observed information in eta, of one of a row's repeats."""
    family, link = model.family, model.family.link._own
    mu = link.mean(eta)
    variance = family.variance(mu)
    used = (model._weights > 0) & np.isfinite(eta) & (variance > 0)
    eta, mu, variance = eta[used], mu[used], variance[used]
    weights, residuals = (model.var_weights * model.n_trials)[used], model.endog[used] - mu
    slope = link.slope(eta)
    ratio = slope / variance
    bend = link.curvature(eta) / variance - ratio**2 * family._variance_slope(mu)
    derivatives = np.zeros((3, model.nobs))
    derivatives[:, used] = weights * np.array(
        [residuals * ratio, slope * ratio, slope * ratio - residuals * bend]
    )
    return derivatives


def _group_codes(model: Model, groups: Any) -> list[Any]:
    check_index({"groups": groups}, model._labelled)
    if isinstance(groups, list | tuple) and len(groups) and np.ndim(groups[0]):
        check_index({f"groups[{way}]": ids for way, ids in enumerate(groups)}, model._labelled)
        groups = {way: np.asarray(ids) for way, ids in enumerate(groups)}
    table = pd.DataFrame(groups if isinstance(groups, dict) else np.asarray(groups))
    if len(table) == len(model._kept):
        table = table[model._kept]
    if len(table) != model.nobs or table.shape[1] not in (1, 2):
        raise DataError(
            f"groups needs one or two columns of {model.nobs} ids, not the shape {table.shape}."
        )
    ways = [pd.factorize(ids)[0] for _, ids in table.items()]
    for codes in ways:
        if codes.min() < 0:
            row = row_at(int(table.index[int(codes.argmin())]))
            raise DataError(f"groups misses an id in {row}. Fill it in, or leave out the row.")
        if codes.max() == 0:
            raise DataError("groups puts every row in one cluster. It needs at least two.")
    return ways


def _clustered(rows: Floats, ways: list[Any], corrected: bool) -> tuple[Floats, int]:
    """The meat, and the fewest clusters in any way."""
    fewest = min(int(codes.max()) + 1 for codes in ways)
    if len(ways) == 2:
        ways = [*ways, pd.factorize(ways[0] * (ways[1].max() + 1) + ways[1])[0]]
    meat = np.zeros((rows.shape[1],) * 2)
    for codes, sign in zip(ways, (1, 1, -1), strict=False):
        sums = pd.DataFrame(rows, copy=False).groupby(codes).sum().to_numpy()
        meat += sign * (len(sums) / (len(sums) - 1) if corrected else 1) * (sums.T @ sums)
    return meat, fewest
