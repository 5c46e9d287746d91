"""How well a model fits: overdispersion, goodness of fit and pseudo-R2."""

from __future__ import annotations

import math
from functools import partial
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeAlias, get_args

import numpy as np
import pandas as pd
from scipy import special

from fleetglm import _core
from fleetglm.base.arguments import check_choice, positive_count
from fleetglm.errors import DataError
from fleetglm.families import NegativeBinomial, Poisson, QuasiPoisson, Tweedie
from fleetglm.fitted.estimate import Floats
from fleetglm.inference.common import (
    add_each,
    prior_weights,
    repeats,
    require_stationary,
    responses,
    whole,
)
from fleetglm.inference.sandwich import Scorer
from fleetglm.rows.memory import Chunk

if TYPE_CHECKING:
    from fleetglm.api.fit import Fit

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


def overdispersion(fit: Fit) -> pd.DataFrame:
    require_stationary(fit, "overdispersion_test()")
    counts = _counts_of(fit, "A test of overdispersion")
    if fit.family._binary and not counts.between:
        raise DataError(
            "Responses of only 0 and 1 cannot show overdispersion. Use goodness_of_fit(), or "
            "group the rows into successes and failures."
        )
    tests = {"pearson": _chi2_test(fit.pearson_chi2, fit.df_resid, _dense(fit, counts))}
    ratios = [fit.pearson_chi2 / fit.df_resid if fit.df_resid > 0 else math.nan]
    if isinstance(fit.family, Poisson | QuasiPoisson):
        n = np.float64(counts.informative)
        with np.errstate(divide="ignore", invalid="ignore"):
            mean = counts.excess / n
            z = mean / np.sqrt((counts.excess_squared / n - mean**2) / (n - 1))
        tests["cameron_trivedi"] = z, math.nan, special.ndtr(-z), bool(np.isfinite(z))
        ratios.append(1 + mean)
    return _table(tests).assign(dispersion=ratios)


def goodness_of_fit(fit: Fit, groups: int) -> pd.DataFrame:
    require_stationary(fit, "goodness_of_fit()")
    if positive_count("groups", groups) < 3:
        raise ValueError(f"groups must be at least 3, not {groups}.")
    estimate = fit._estimate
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
    statistics = {"deviance": fit.deviance, "pearson": fit.pearson_chi2}
    return _table(
        {
            name: _chi2_test(value / fit.dispersion, fit.df_resid, reliable)
            for name, value in statistics.items()
        }
    )


def pseudo_r2(fit: Fit, kind: R2Kind) -> float:
    check_choice("kind", kind, get_args(R2Kind))
    with np.errstate(all="ignore"):
        if kind == "deviance":
            return float(1 - np.float64(fit.deviance) / fit.null_deviance)
        llf = np.float64(fit.llf)
        null = _null_likelihood(fit) if np.isfinite(llf) else math.nan
        if kind == "mcfadden":
            return float(1 - llf / null)
        cox_snell = -np.expm1(2 * (null - llf) / fit.nobs)
        return float(
            cox_snell if kind == "cox_snell" else cox_snell / -np.expm1(2 * null / fit.nobs)
        )


def _null_likelihood(fit: Fit) -> float:
    """With the null model's own theta or dispersion, where the fit estimated one."""
    family, estimate, threads = fit.family, fit._estimate, fit._deferred.threads
    estimate_theta = estimate.theta_error is not None
    if not (estimate_theta or family._free_dispersion):
        return fit.llf - (fit.null_deviance - fit.deviance) / 2
    source, link = fit._deferred.rows().null_source(), fit.link._native()
    try:
        null = _core.fit(source, family._native(), link, estimate_theta, threads=threads)
    except _core.NoValidStartError:
        return math.nan
    if isinstance(family, Tweedie):
        from fleetglm.estimation.power import log_likelihood

        totals = null.deviance, estimate.nobs
        return log_likelihood(source, fit._spec, null.predictor, *totals, threads)[0]
    family = NegativeBinomial(null.theta) if estimate_theta else family
    dispersion = family._likelihood_dispersion(null.deviance, estimate.nobs)
    return _core.log_likelihood(source, family._native(), link, null.predictor, dispersion, threads)


def _table(tests: dict[str, tuple[Any, ...]]) -> pd.DataFrame:
    columns = ["statistic", "df", "pvalue", "reliable"]
    return pd.DataFrame(list(tests.values()), index=list(tests), columns=columns)


def _chi2_test(statistic: float, df: float, reliable: bool) -> tuple[Any, ...]:
    return statistic, df, special.chdtrc(df, statistic) if df > 0 else math.nan, reliable and df > 0


def _dense(fit: Fit, counts: _Counts) -> bool:
    return bool(counts.small <= _MOST_SMALL * fit.nobs)


def _counts_of(fit: Fit, what: str) -> _Counts:
    if not (fit.family._counts or fit.family._quasi):
        raise ValueError(
            f"{what} is for counts. The {fit.family._label()} family has a dispersion of its own: "
            "see fit.dispersion."
        )
    return _Counts(*fit._deferred.rows().fold(partial(_count, Scorer.of(fit)), add_each))


def _observed(scorer: Scorer, chunk: Chunk) -> tuple[Floats, Floats, Floats, Floats]:
    """The frequency, prior weight, response and mean of each row that counts."""
    arrays, frequencies = chunk.arrays, repeats(chunk.arrays)
    counted = frequencies > 0
    block = _core.Block(arrays.design, offset=arrays.offset, keep=counted)
    eta = _core.linear_predictor(block, scorer.estimate.predictor(), scorer.threads)[counted]
    weights, y = prior_weights(arrays)[counted], responses(arrays)[counted]
    return frequencies[counted], weights, y, scorer.link.mean(eta)


def _count(scorer: Scorer, chunk: Chunk) -> tuple[Any, ...]:
    frequencies, weights, y, mu = _observed(scorer, chunk)
    expected = weights * (np.minimum(mu, 1 - mu) if scorer.family._binary else mu)
    excess = np.divide(weights * np.square(y - mu) - y, mu, out=np.zeros_like(mu), where=mu > 0)
    columns = expected < _SMALL_COUNT, (y != 0) & (y != 1), mu > 0, excess, np.square(excess)
    return tuple(float(np.sum(frequencies * column)) for column in columns)


def _hosmer_lemeshow(fit: Fit, groups: int) -> tuple[Any, ...]:
    chunk = whole(fit, "The Hosmer-Lemeshow test")
    frequencies, weights, y, mu = _observed(Scorer.of(fit), chunk)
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
