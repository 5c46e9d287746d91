"""The Tweedie density, the likelihood of a fit, and the estimate of the power."""

import json
import pickle
import re
from pathlib import Path

import mpmath
import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from scipy import optimize, stats

import fleetglm as fg
from fleetglm.families import Tweedie
from support.fits import fit_and_warnings

R = json.loads((Path(__file__).parents[2] / "reference" / "tweedie.json").read_text())
DATA = pd.DataFrame(R["data"])


def model(data=DATA, family="tweedie", **options):
    return fg.GLM("y ~ x + g", data, family=family, exposure="e", **options)


def test_density_matches_mgcv():
    for row in pd.DataFrame(R["density"]).itertuples():
        found = Tweedie(row.power).log_density(row.y, row.mu, row.dispersion)
        assert found == pytest.approx(row.value, rel=1e-9, abs=1e-9), row


def test_density_is_continuous_at_the_inverse_gaussian():
    y = np.array([0.02, 0.5, 3, 40])
    for dispersion in (0.05, 1, 9):
        expected = stats.invgauss.logpdf(y, 2 * dispersion, scale=1 / dispersion)
        assert_allclose(Tweedie(3 + 1e-10).log_density(y, 2, dispersion), expected, 1e-7, 1e-7)


@pytest.mark.parametrize("power", [2.2, 2.5, 4])
@pytest.mark.parametrize(("y", "dispersion"), [(0.6, 1.5), (5, 0.4)])
def test_density_above_two_matches_its_series(power, y, dispersion):
    with mpmath.workdps(80):
        p, mu = mpmath.mpf(power), mpmath.mpf(2)
        alpha = (2 - p) / (1 - p)
        z = dispersion ** (alpha - 1) * (p - 1) ** alpha / ((p - 2) * y**alpha)
        total = mpmath.fsum(
            mpmath.gammaprod([1 + alpha * k], [1 + k]) * (-z) ** k * mpmath.sinpi(-k * alpha)
            for k in range(1, 250)
        )
        tilt = (y * mu ** (1 - p) / (1 - p) - mu ** (2 - p) / (2 - p)) / dispersion
        expected = float(mpmath.log(total / (mpmath.pi * y)) + tilt)
    assert Tweedie(power).log_density(y, 2, dispersion) == pytest.approx(expected, abs=1e-8)


@pytest.mark.parametrize(("case", "weights"), [("plain", None), ("weighted", "w")])
def test_power_maximises_mgcvs_density(case, weights):
    fit, expected = model(weights=weights).fit(), R[case]
    assert fit.family.power == pytest.approx(expected["power"], abs=2e-5)
    assert_allclose(fit.power_interval, expected["interval"], atol=2e-5)
    assert fit.llf == pytest.approx(expected["llf"], abs=1e-6)
    assert fit.aic == pytest.approx(2 * 6 - 2 * expected["llf"], abs=1e-5)
    given = model(family=Tweedie(1.6), weights=weights).fit()
    assert given.aic == pytest.approx(2 * 5 - 2 * expected["llf_at_1.6"], abs=1e-6)
    assert given.power_interval is None


@pytest.mark.parametrize(("case", "frequencies"), [("plain", None), ("repeated", "w")])
def test_power_matches_mgcv(case, frequencies):
    fit = model(freq_weights=frequencies).fit()
    assert fit.family.power == pytest.approx(R["mgcv"][case]["power"], abs=2e-5)
    assert_allclose(fit.params, R["mgcv"][case]["params"], atol=1e-5)


def test_a_rate_weighted_by_its_exposure_recovers_the_power():
    rng = np.random.default_rng(0)
    years = rng.uniform(0.01, 1, 20_000)
    rate = rng.gamma(2.0 * rng.poisson(0.25 * years), 500.0) / years
    fit = fg.GLM("rate ~ 1", {"rate": rate}, family="tweedie", weights=years).fit()
    assert fit.family.power == pytest.approx((2 + 2) / (2 + 1), abs=0.025)


@pytest.mark.parametrize(
    "family", ["gaussian", "gamma", "inverse_gaussian", Tweedie(1.3), Tweedie(2.5), "tweedie"]
)
def test_the_unit_of_the_weights_changes_nothing(family):
    data = DATA if family == "tweedie" else DATA[DATA.y > 0]
    years, days = (model(data, family, link="log", weights=k * data.w).fit() for k in (1, 365))
    assert days.aic == pytest.approx(years.aic, abs=1e-5)
    assert days.pseudo_r2("cox_snell") == pytest.approx(years.pseudo_r2("cox_snell"), abs=1e-6)
    assert_allclose(days.conf_int(), years.conf_int(), atol=1e-4)
    assert_allclose(days.power_interval or 0, years.power_interval or 0, atol=1e-4)


@pytest.mark.parametrize("in_chunks", [False, True])
def test_a_summary_shows_totals_that_differ(in_chunks, tmp_path):
    source = (lambda: iter([DATA[:70], DATA[70:]])) if in_chunks else DATA
    fit = model(source, Tweedie(1.8), weights="w", memory_budget=0).fit()
    ratio = DATA.w @ fit.predict(DATA) / (DATA.w @ DATA.y)
    fit.save(tmp_path / "fit.json")
    for copy in fit, fg.load(tmp_path / "fit.json"):
        assert re.search(rf"Predicted / actual\W+{ratio:.4f}", str(copy.summary()))
    assert "Predicted" not in str(model(source, "quasipoisson", memory_budget=0).fit().summary())


def test_the_identity_link_finds_the_best_of_many_starts():
    for seed in range(15, 35):
        rng = np.random.default_rng(seed)
        X = rng.normal(size=(20, 4))
        y = rng.gamma(1.0 * rng.poisson(np.exp(0.7 * X[:, 0])), 1)
        stated = fg.GLM.from_arrays(X, y, family=Tweedie(1.5), link="identity")
        starts = [[rng.uniform(1, 3), *rng.normal(size=4) * 0.3] for _ in range(10)]
        valid = [start for start in starts if (start[0] + X @ start[1:] > 0).all()]
        best = min(fit_and_warnings(stated, start=start)[0].deviance for start in valid)
        assert fit_and_warnings(stated)[0].deviance <= best + 1e-3, seed


def test_likelihood_at_two_is_the_gammas_maximum():
    data = DATA[DATA.y > 0]
    fit = model(data, Tweedie(2)).fit()
    best = optimize.minimize_scalar(
        lambda shape: -stats.gamma.logpdf(data.y, shape, scale=fit.predict() / shape).sum(),
        bounds=(0.1, 20),
    )
    assert fit.llf == pytest.approx(-best.fun, abs=1e-6)


def test_power_from_a_stream_and_after_saving(tmp_path):
    fit = model(lambda: iter([DATA[:70], DATA[70:]]), memory_budget=0).fit()
    fit.save(tmp_path / "fit.json")
    for copy in fit, fg.load(tmp_path / "fit.json"), pickle.loads(pickle.dumps(fit)):
        assert copy.family.power == pytest.approx(R["plain"]["power"], abs=2e-5)
        assert_allclose(copy.power_interval, R["plain"]["interval"], atol=2e-5)
        assert copy.aic == pytest.approx(12 - 2 * R["plain"]["llf"], abs=1e-5)


@pytest.mark.parametrize("end", [1.01, 1.99])
def test_power_at_an_end_warns(end):
    rng = np.random.default_rng(0)
    y = rng.poisson(1.5, 150) if end < 1.5 else rng.wald(1, 1, 150)
    with pytest.warns(fg.BoundaryWarning, match=f"power is {end}"):
        fit = fg.GLM("y ~ 1", {"y": y}, family="tweedie").fit()
    assert fit.family.power == end
    assert fit.on_boundary
    assert end in fit.power_interval
    assert f"power is {end}" in " ".join(str(fit.summary()).split())


@pytest.mark.parametrize("y", [[1.0, 2.0], [0.0] * 4, [2.0] * 4])
def test_exact_fit_has_no_power(y):
    with pytest.raises(fg.DataError, match="power cannot be estimated"):
        fg.GLM("y ~ x", {"y": y, "x": np.arange(len(y))}, family="tweedie").fit()


def test_sums_have_no_likelihood_and_no_power(tmp_path):
    with pytest.raises(fg.FormulaError, match="power"):
        fg.SufficientStats("y ~ g", family="tweedie")
    sums = fg.SufficientStats("y ~ g", family=Tweedie(1.5))
    sums.update(DATA)
    sums.fit().save(tmp_path / "fit.json")
    for fit in sums.fit(), fg.load(tmp_path / "fit.json"):
        assert "AIC" not in str(fit.summary())
        with pytest.raises(NotImplementedError, match="SufficientStats"):
            _ = fit.llf


def test_the_null_model_explains_nothing():
    rng = np.random.default_rng(2)
    y = rng.gamma(2.0 * rng.poisson(1.5, 200))
    fit = fg.GLM("y ~ 1", {"y": y}, family=fg.families.Tweedie(power=1.4)).fit()
    assert fit.pseudo_r2("mcfadden") == pytest.approx(0, abs=1e-9)
