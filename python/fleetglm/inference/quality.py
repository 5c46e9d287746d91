"""How well a model fits: overdispersion, goodness of fit and pseudo-R2."""

from __future__ import annotations

import math
from functools import partial
from typing import Any, Literal, NamedTuple, TypeAlias, get_args

import numpy as np
import pandas as pd
from scipy import special

from fleetglm import _core
from fleetglm.base.arguments import check_choice, positive_count
from fleetglm.base.arrays import Floats
from fleetglm.errors import DataError
from fleetglm.families import Poisson, QuasiPoisson
from fleetglm.fitted import scalars
from fleetglm.fitted.needs import require
from fleetglm.fitted.state import Fitted
from fleetglm.rows.base import Chunk, RowArrays, add_each

R2Kind: TypeAlias = Literal["deviance", "mcfadden", "cox_snell", "nagelkerke"]

# Cochran's rule for when a chi-square distribution can be trusted.
_SMALL_COUNT = 5
_MOST_SMALL = 0.2


class _Counts(NamedTuple):
    """Sums over the observations. `excess` is Cameron and Trivedi's ((y - mu)^2 - y) / mu."""

    small: float
    between: float  # responses other than 0 and 1
    informative: float
    excess: float
    excess_squared: float


def overdispersion(fit: Fitted) -> pd.DataFrame:
    require(fit, "overdispersion_test()")
    counts = _counts_of(fit, "A test of overdispersion")
    if fit.family._binary and not counts.between:
        raise DataError(
            "Responses of only 0 and 1 cannot show overdispersion. Use goodness_of_fit(), or "
            "group the rows into successes and failures."
        )
    chi2, df = fit.estimate.pearson_chi2, fit.estimate.df_resid
    tests = {"pearson": _chi2_test(chi2, df, _dense(fit, counts))}
    ratios = [chi2 / df if df > 0 else math.nan]
    if isinstance(fit.family, Poisson | QuasiPoisson):
        n = np.float64(counts.informative)
        with np.errstate(divide="ignore", invalid="ignore"):
            mean = counts.excess / n
            z = mean / np.sqrt((counts.excess_squared / n - mean**2) / (n - 1))
        tests["cameron_trivedi"] = z, math.nan, special.ndtr(-z), bool(np.isfinite(z))
        ratios.append(1 + mean)
    return _table(tests).assign(dispersion=ratios)


def goodness_of_fit(fit: Fitted, groups: int) -> pd.DataFrame:
    require(fit, "goodness_of_fit()")
    if positive_count("groups", groups) < 3:
        raise ValueError(f"groups must be at least 3, not {groups}.")
    estimate = fit.estimate
    if estimate.estimates_dispersion:
        raise ValueError(
            "A test of fit needs a known dispersion: this fit estimated it from the very residuals "
            "that would be tested. Look at the residuals, or give dispersion= to fit."
        )
    reliable = fit.family.name == "gaussian"  # elsewhere the chi-square is a limit of small spread
    if not fit.family._free_dispersion or fit.family._quasi:
        counts = _counts_of(fit, "A test of fit")
        if fit.family._binary and not counts.between:
            return _table({"hosmer_lemeshow": _hosmer_lemeshow(fit, groups)})
        reliable = _dense(fit, counts)
    statistics = {"deviance": estimate.deviance, "pearson": estimate.pearson_chi2}
    scale, df = estimate.dispersion, estimate.df_resid
    return _table({name: _chi2_test(x / scale, df, reliable) for name, x in statistics.items()})


def pseudo_r2(fit: Fitted, kind: R2Kind) -> float:
    check_choice("kind", kind, get_args(R2Kind))
    if kind == "deviance" and fit.family._is_composite and not fit.family._outcomes:
        raise ValueError(
            f'The {fit.family._label()} family has no saturated fit. Pass kind="cox_snell".'
        )
    if kind != "deviance" and fit.spec.schema.random_terms:
        raise ValueError('The likelihood of a mixed model is marginal. Pass kind="deviance".')
    with np.errstate(all="ignore"):
        if kind == "deviance":
            return float(1 - np.float64(fit.estimate.deviance) / scalars.null_deviance(fit))
        llf = np.float64(scalars.llf(fit))
        null = _null_likelihood(fit) if np.isfinite(llf) else math.nan
        if kind == "mcfadden":
            return float(1 - llf / null)
        cox_snell, most = -np.expm1(2 * np.array([null - llf, null]) / fit.estimate.nobs)
        return float(cox_snell if kind == "cox_snell" else cox_snell / most)


def _null_likelihood(fit: Fitted) -> float:
    """With the null model's own theta or dispersion, where the fit estimated one."""
    family, estimate = fit.family, fit.estimate
    has_theta = "theta" in estimate.outer
    if family._is_composite or not (has_theta or family._free_dispersion):
        return scalars.llf(fit) - (scalars.null_deviance(fit) - estimate.deviance) / 2
    source, link = fit.rows().source_after(RowArrays.null), fit.link._native()
    try:
        null = _core.fit(source, family._native(), link, has_theta, threads=fit.threads)
    except _core.NoValidStartError:
        return math.nan
    family = family._knowing(theta=null.theta) if has_theta else family
    model = source, family._native(), link, null.predictor
    at = partial(_core.log_likelihood, *model, threads=fit.threads)
    return family._log_likelihood(at, null.deviance, estimate.nobs)


def _table(tests: dict[str, tuple[Any, ...]]) -> pd.DataFrame:
    columns = ["statistic", "df", "pvalue", "reliable"]
    return pd.DataFrame(list(tests.values()), index=list(tests), columns=columns)


def _chi2_test(statistic: float, df: float, reliable: bool) -> tuple[Any, ...]:
    return statistic, df, special.chdtrc(df, statistic) if df > 0 else math.nan, reliable and df > 0


def _dense(fit: Fitted, counts: _Counts) -> bool:
    return bool(counts.small <= _MOST_SMALL * fit.estimate.nobs)


def _counts_of(fit: Fitted, what: str) -> _Counts:
    if not (fit.family._counts or fit.family._quasi):
        raise ValueError(
            f"{what} is for counts. The {fit.family._label()} family has a dispersion of its own: "
            "see fit.dispersion."
        )
    return _Counts(*fit.rows().fold(partial(_count, fit.for_chunks()), add_each))


def _observed(fit: Fitted, chunk: Chunk) -> tuple[Floats, Floats, Floats, Floats]:
    """The frequency, prior weight, response and mean of each row that counts."""
    arrays, frequencies = chunk.arrays, chunk.arrays.repeats()
    counted = frequencies > 0
    block = _core.Block(arrays.design, offset=arrays.offset, keep=counted)
    eta = fit.evaluated(block).eta[counted]
    weights, y = arrays.prior_weights()[counted], arrays.observed(fit.family)[counted]
    return frequencies[counted], weights, y, fit.link.mean(eta)


def _count(fit: Fitted, chunk: Chunk) -> tuple[Any, ...]:
    frequencies, weights, y, mu = _observed(fit, chunk)
    expected = weights * (np.minimum(mu, 1 - mu) if fit.family._binary else mu)
    excess = np.divide(weights * np.square(y - mu) - y, mu, out=np.zeros_like(mu), where=mu > 0)
    columns = expected < _SMALL_COUNT, (y != 0) & (y != 1), mu > 0, excess, np.square(excess)
    return tuple(float(np.sum(frequencies * column)) for column in columns)


def _hosmer_lemeshow(fit: Fitted, groups: int) -> tuple[Any, ...]:
    chunk = fit.rows().whole("The Hosmer-Lemeshow test")
    frequencies, weights, y, mu = _observed(fit, chunk)
    weights = weights * frequencies
    order = np.argsort(mu)
    reached = np.cumsum(weights[order])
    # R's default quantiles, of the rows repeated by their weights, cut after these observations.
    cuts = np.floor((reached[-1] - 1) * np.arange(1, min(groups, len(mu))) / min(groups, len(mu)))
    edges = np.unique(mu[order][np.searchsorted(reached, np.maximum(cuts, 0), side="right")])
    group = np.searchsorted(edges, mu)
    sizes, events, expected = (np.bincount(group, weights * column) for column in (1, y, mu))
    filled = sizes > 0
    sizes, events, expected = sizes[filled], events[filled], expected[filled]
    variances = expected * (1 - expected / sizes)
    terms = np.square(events - expected)[variances > 0] / variances[variances > 0]
    small = np.mean(np.concatenate([expected, sizes - expected]) < _SMALL_COUNT)
    return _chi2_test(float(terms.sum()), len(sizes) - 2, bool(small <= _MOST_SMALL))
