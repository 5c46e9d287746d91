"""Fits with several linear predictors, crossed with the rest of the library."""

import pickle

import duckdb
import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from scipy import stats

import fleetglm as fg
from support.marginal import MORE

NB = "negative_binomial"
MODELS = {
    "ordinal": ("grade ~ x + f", {"family": "ordinal", "link": "cloglog"}),
    "inflated": (
        "visits ~ x + f",
        {"family": NB, "zero_inflation": "~ z + f + x", "exposure": "t"},
    ),
    "hurdle": (
        "visits ~ x + f",
        {"family": NB, "hurdle": "~ z + x", "dispersion_formula": "~ x", "exposure": "t"},
    ),
    "costs": ("cost ~ x + f", {"family": "gamma", "link": "log", "hurdle": "~ z"}),
    "beta": ("share ~ x + f", {"family": "beta", "dispersion_formula": "~ z"}),
    "normal": ("height ~ x + f", {"dispersion_formula": "~ z"}),
    "tweedie": ("m_tweedie ~ x + f", {"family": "tweedie", "dispersion_formula": "~ z"}),
    "mixed": ("visits ~ s(x, k=5) + f + (1 | g)", {"family": "poisson", "zero_inflation": "~ z"}),
}
each_model = pytest.mark.parametrize("name", MODELS)
each_fixed = pytest.mark.parametrize("name", [x for x in MODELS if x != "mixed"])


def model(name, data=MORE, **options):
    formula, own = MODELS[name]
    return fg.GLM(formula, data, **own | options)


def assert_alike(fit, other, rtol=1e-4):
    assert_allclose(fit.predict_interval(MORE), other.predict_interval(MORE), rtol=rtol)
    assert_allclose([fit.aic, fit.null_deviance], [other.aic, other.null_deviance], rtol=rtol)


@each_model
def test_frequencies_missing_rows_and_streams(name, tmp_path):
    import dask.dataframe as dd

    fit = model(name, freq_weights="w").fit()
    assert_alike(fit, model(name, MORE.loc[MORE.index.repeat(MORE["w"])]).fit())
    gaps = pd.concat([MORE[:9].assign(z=np.nan, x=np.nan), MORE], ignore_index=True)
    gaps.to_parquet(tmp_path / "rows.parquet", row_group_size=200)
    for source in (gaps, tmp_path / "rows.parquet", dd.from_pandas(gaps, 3)):
        assert_alike(model(name, source, freq_weights="w", memory_budget=0).fit(), fit)


def test_a_row_that_only_another_formula_lacks_is_dropped():
    data = MORE.assign(z=MORE["z"].mask(MORE.index < 9))
    assert_alike(model("inflated", data).fit(), model("inflated", MORE[9:]).fit())


@each_model
def test_saving_keeps_everything(name, tmp_path):
    fit = model(name).fit()
    fit.save(tmp_path / "fit.fglm")
    for other in (fg.load(tmp_path / "fit.fglm"), pickle.loads(pickle.dumps(fit))):
        assert_alike(other, fit, 1e-12)
        assert str(other.summary()) == str(fit.summary())
        assert other.family == fit.family
        for scale in fit.family._scales:
            assert_allclose(other.predict(MORE, scale=scale), fit.predict(scale=scale))


@each_model
def test_sql_predicts_the_same(name):
    fit, new = model(name).fit(), MORE[:50]
    for scale in set(fit.family._scales) - {"probabilities"}:
        expected = fit.predict(new, scale=scale)
        outcome = {"outcome": 3} if expected.ndim == 2 else {}
        (found,) = (
            duckdb.sql(f"select {fit.to_sql(scale=scale, **outcome)} from new")
            .fetchnumpy()
            .values()
        )
        assert_allclose(found, expected[:, 2] if outcome else expected, rtol=1e-9)


@pytest.mark.parametrize("name", ["ordinal", "beta", "normal", "costs", "hurdle"])
def test_errors_of_predictions_and_effects_are_the_delta_methods(name):
    fit, new = model(name).fit(), MORE[:7]
    above, below = (MORE.assign(x=MORE["x"] + step) for step in (1e-4, -1e-4))
    scales = [x for x in fit.family._scales if x not in ("label", "probabilities")]

    def estimates(change):
        values = fit._fitted.coefficients.values.copy()
        values[fit._fitted.spec.reported] += change
        predictor = fit._fitted.predictor._replace(
            coefficients=fit._fitted.coefficients._replace(values=values)
        )
        moved = type(fit)(fit._fitted._replace(predictor=predictor))
        slopes = (moved.predict(above) - moved.predict(below)).mean(axis=0) / 2e-4
        return np.concatenate(
            [np.ravel(slopes), *(moved.predict(new, scale=x).T.ravel() for x in scales)]
        )

    steps = 1e-5 * np.eye(len(fit.params))
    gradients = np.array([estimates(step) - estimates(-step) for step in steps]) / 2e-5
    expected = np.sqrt(np.einsum("ji,jk,ki->i", gradients, fit.cov_params(), gradients))
    effects = fit.marginal_effects().filter(regex="x$", axis=0)
    errors = [
        fit.predict_interval(new, scale=x).filter(regex="^se").to_numpy().T.ravel() for x in scales
    ]
    assert_allclose(effects["estimate"], estimates(0)[: len(effects)], rtol=1e-5)
    assert_allclose(np.concatenate([effects["se"], *errors]), expected, rtol=1e-4, atol=1e-9)


@each_model
def test_marginal_means_are_predictions(name):
    fit = model(name).fit()
    at = (
        {"x": 0.3}
        | ({"z": 0.6} if name != "ordinal" else {})
        | ({"t": 2} if "exposure" in MODELS[name][1] else {})
    )
    new = pd.DataFrame({"f": list("abc"), **at})
    for scale in ("response", "link"):
        found = fit.marginal_means("f", at=at, scale=scale).table["estimate"]
        assert_allclose(
            np.sort(found), np.sort(fit.predict(new, scale=scale, random=False), axis=None)
        )
    assert len(fit.marginal_means("f").pairs()) == 3


@each_model
def test_draws_have_the_mean_and_normal_quantile_residuals(name):
    fit = model(name).fit()
    draws = fit.simulate(draws=200, seed=1)
    mean = fit.predict(scale="mean" if name == "ordinal" else "response")
    assert abs(stats.ttest_1samp(draws.mean() - mean.mean(), 0).statistic) < 4
    again = model(name, MORE.assign(**{MODELS[name][0].split()[0]: draws[0]})).fit()
    assert stats.kstest(again.residuals("quantile", seed=2), "norm").pvalue > 0.05
    if name != "ordinal":
        spread = (MORE[MODELS[name][0].split()[0]] - mean) / fit.residuals("pearson")
        assert_allclose((draws.var(axis=1) / spread**2).mean(), 1, atol=0.03)


@each_fixed
def test_robust_errors_and_tests(name):
    fit = model(name).fit()
    plain, clustered = (
        fit.with_cov(cov="HC0").bse,
        model(name, MORE.assign(row=MORE.index)).fit(cluster="row").bse,
    )
    assert_allclose(clustered, plain, rtol=0.02)
    assert_allclose(np.median(plain / fit.bse), 1, rtol=0.3)
    formula, own = MODELS[name]
    smaller = fg.GLM(formula.replace("x + ", ""), MORE, **own).fit()
    ratio = 2 * (fit.llf - smaller.llf)
    assert fit.drop1().loc["x", "statistic"] == pytest.approx(ratio, abs=1e-5)
    assert fg.anova(smaller, fit)["pvalue"].iloc[1] == pytest.approx(
        stats.chi2.sf(ratio, 1), rel=1e-4
    )
    assert fit.wald_test("x").pvalue == pytest.approx(fit.pvalues["x"])
    assert fit.contrast("2 * x")["se"].iloc[0] == pytest.approx(2 * fit.bse["x"])
    assert_allclose(
        fit.conf_int(method="profile").loc["x"], fit.conf_int().loc["x"], atol=0.2 * fit.bse["x"]
    )


def test_other_parts_can_be_tested():
    def fit(**options):
        return fg.GLM("visits ~ x", MORE, family="poisson", **options).fit()

    fits = fit(), fit(zero_inflation="~ 1"), fit(zero_inflation="~ f")
    found, gains = fg.anova(*fits), 2 * np.diff([x.llf for x in fits])
    assert_allclose(found["pvalue"][1:], stats.chi2.sf(gains, [1, 2]) * [0.5, 1])
    assert fits[2].drop1().loc["zero~f", "statistic"] == pytest.approx(gains[1], abs=1e-5)
    with pytest.raises(ValueError, match="not nested"):
        fg.anova(fits[1], fit(hurdle="~ f"))


def test_type_3_tests_with_an_interaction():
    fit = fg.GLM("visits ~ x * f", MORE, family="poisson", zero_inflation="~ z").fit()
    assert_allclose(fit.anova(type=3).loc[["x:f", "zero~z"], "statistic"], fit.drop1()["statistic"])


def test_what_takes_one_mean_refuses():
    fit, severity = model("inflated").fit(), fg.GLM("m_gamma ~ x", MORE, family="gamma", link="log")
    for call in (
        lambda: fit * severity.fit(),
        lambda: fg.compare({"fit": fit}, MORE, actual="visits"),
        lambda: fg.GLM("visits ~ u", MORE, family="poisson", offset=fit),
        lambda: fg.SufficientStats("share ~ f", family="beta"),
        fit.pseudo_r2,
    ):
        with pytest.raises(ValueError, match="zero-inflated|beta"):
            call()


def test_the_exposure_is_the_means_alone():
    fit = model("inflated").fit()
    doubled = MORE.assign(t=2 * MORE["t"])
    assert_allclose(fit.predict(doubled), 2 * fit.predict(MORE))
    assert_allclose(fit.predict(doubled, scale="zero"), fit.predict(MORE, scale="zero"))
    assert_allclose(
        fit.predict(MORE), (1 - fit.predict(scale="zero")) * fit.predict(scale="conditional")
    )
    assert fit.predict(MORE[:2].assign(t=0)).tolist() == [0, 0]


@each_model
def test_plots(name):
    plt = pytest.importorskip("matplotlib.pyplot")
    fit = model(name).fit()
    assert fit.plot.qq().has_data()
    assert fit.plot.residuals().has_data()
    assert fit.plot.coefficients().has_data()
    assert fit.plot.effect("x").has_data()
    assert fit.plot.diagnostics().axes
    if fit.family._counts:
        expected = fit.predict(scale="probabilities").sum(axis=0)
        assert_allclose(fit.plot.rootogram().lines[0].get_ydata()[:5] ** 2, expected[:5])
    plt.close("all")
