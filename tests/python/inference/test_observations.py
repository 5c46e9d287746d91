import numpy as np
import pandas as pd
import pytest
from scipy import stats

import fleetglm as fg
from support.marks import quiet_scoring

from .cases import DATA, close, fitted

# Each draws responses of mean mu at weight w, without the code under test.
DRAWS = {
    "gaussian": lambda rng, mu, w: rng.normal(mu, w**-0.5),
    "poisson": lambda rng, mu, w: rng.poisson(mu * w) / w,
    "binomial": lambda rng, mu, w: rng.binomial(w, mu / 8) / w,
    "gamma": lambda rng, mu, w: rng.gamma(w / 20, 20 * mu / w),
    "inverse_gaussian": lambda rng, mu, w: rng.wald(mu, w / 5),
    fg.families.NegativeBinomial(2): lambda rng, mu, w: (
        rng.negative_binomial(2 * w, 2 / (2 + mu)) / w
    ),
    fg.families.Tweedie(1.5): lambda rng, mu, w: rng.gamma(
        rng.poisson(2 * w * mu**0.5 / 60), 30 * mu**0.5 / w
    ),
}


@pytest.mark.parametrize("family", DRAWS, ids=str)
def test_residuals_draws_and_intervals_are_calibrated(family):
    rng, n = np.random.default_rng(3), 3000
    data = pd.DataFrame({"x": rng.random(n), "w": rng.integers(30, 200, n)})
    mu = np.exp(0.5 + data.x)
    data["y"] = DRAWS[family](rng, mu, data.w)
    fit = fg.GLM("y ~ x", data, family=family, link="log", weights="w").fit()
    assert stats.kstest(fit.residuals("quantile", seed=1), "norm").pvalue > 0.01
    draws = fit.simulate(draws=2, seed=1)
    assert draws.equals(fit.simulate(data, draws=2, seed=1))
    assert stats.ks_2samp((draws[0] - fit.fittedvalues), data.y - fit.fittedvalues).pvalue > 0.01
    limits = fit.predict_interval(data[:100], kind="prediction", level=0.9)
    fresh = np.array([DRAWS[family](rng, mu[:100], data.w[:100]) for _ in range(100)])
    lower, upper = limits.lower.to_numpy(), limits.upper.to_numpy()
    assert np.mean((lower <= fresh) & (fresh <= upper)) > 0.885
    assert np.mean((lower < fresh) & (fresh < upper)) < 0.915
    close(np.mean(fresh.var(axis=0) / limits.se**2), 1, 0.1)


def test_intervals_include_the_coefficients_uncertainty():
    """At this exposure an interval from the fitted mean alone would cover about one in six."""
    rng, covered = np.random.default_rng(4), []
    for _ in range(120):
        x = rng.random((20, 1))
        y = rng.poisson(20 * np.exp(x[:, 0]))
        fit = fg.GLM.from_arrays(x, y, family="poisson", exposure=np.full(20, 20)).fit()
        row = fit.predict_interval([[1.0]], kind="prediction", level=0.9, exposure=1e4).iloc[0]
        covered.append(row.lower <= rng.poisson(1e4 * np.e) <= row.upper)
    assert 0.83 < np.mean(covered) < 0.97


def test_a_count_lies_within_its_step():
    fit = fitted("poisson")
    uniform, mu = stats.norm.cdf(fit.residuals("quantile", seed=0)), fit.fittedvalues
    low, high = (stats.poisson.cdf(DATA["count"] - k, mu) for k in (1, 0))
    assert ((low < uniform) & (uniform < high)).tolist() == mu.notna().tolist()


@quiet_scoring
def test_trials_and_distributions_are_never_assumed():
    fit = fitted("binomial")
    with pytest.raises(fg.DataError, match="pass trials="):
        fit.predict_interval(DATA, kind="prediction")
    with pytest.raises(fg.DataError, match="whole number"):
        fit.simulate(DATA, trials=2.5)
    close(
        fit.predict_interval(DATA, kind="prediction", trials=DATA.s + DATA.f),
        fit.predict_interval(kind="prediction"),
    )
    assert fit.simulate().isna()[0].tolist() == DATA.z.isna().tolist()
    with pytest.raises(ValueError, match="needs a distribution"):
        fitted("quasipoisson").simulate()
