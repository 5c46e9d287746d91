"""Random effects against lmerTest, glmmTMB and closed forms, and where they have trouble."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from scipy import stats

import fleetglm as fg
from support.marginal import DATA, SHOWN, each_case


def variances(fit):
    return np.sort(np.concatenate([np.diag(x) for x in fit.variances.values()]))


def assert_equals_r(fit, case):
    assert fit.converged
    assert_allclose(fit.params, case["params"], atol=2e-4)
    assert_allclose(fit.bse, case["bse"], rtol=3e-4)
    assert_allclose([fit.llf, fit.aic], [case["llf"], case["aic"]], atol=3e-4)
    assert_allclose(variances(fit), case["variances"], rtol=1e-3, atol=1e-6)
    assert_allclose(fit.predict(SHOWN, scale="link"), case["eta"], atol=2e-4)


@each_case("linear")
def test_linear_models_equal_lmer(case):
    fit = fg.GLM(case["formula"], DATA, **(case["model"] or {})).fit(reml=case["reml"])
    assert_equals_r(fit, case)
    assert_allclose(fit.dispersion, case["dispersion"], rtol=1e-6)
    reach = stats.t.ppf(0.975, case["df"]) * case["bse"]
    assert_allclose(np.ptp(fit.conf_int().to_numpy(), axis=1) / 2, reach, rtol=1e-4)
    assert_allclose(np.log(fit.pvalues), np.log(case["pvalues"]), rtol=2e-3)
    assert fit.wald_test(f"{fit.params.index[1]} = 0").pvalue == pytest.approx(fit.pvalues.iloc[1])
    assert_allclose(fit.effects("g")["estimate"], case["effects"], atol=1e-6)
    if case["effect_errors"]:
        assert_allclose(fit.effects("g")["se"], case["effect_errors"], rtol=1e-5)


@each_case("mixed")
def test_other_models_equal_glmmtmb(case):
    fit = fg.GLM(case["formula"], DATA, **case["model"]).fit()
    assert_equals_r(fit, case)
    assert_allclose(fit.pvalues, 2 * stats.norm.sf(np.abs(fit.params / fit.bse)))
    if fit.family.name == "negative_binomial":
        assert_allclose(fit.family.theta, case["sigma"], rtol=1e-4)
    if fit.family.name == "tweedie":
        assert_allclose(
            [fit.family.power, fit.dispersion], [case["power"], case["sigma"]], rtol=1e-4
        )


def balanced(spread, seed=0, groups=12, size=5):
    rng = np.random.default_rng(seed)
    g = np.repeat(np.arange(groups), size)
    return pd.DataFrame(
        {"g": g, "y": spread * rng.normal(size=groups)[g] + rng.normal(size=len(g))}
    )


@pytest.mark.parametrize("spread", [1, 1e2, 1e5])
def test_a_balanced_design_has_buhlmann_credibility(spread):
    data = balanced(spread)
    within = data.groupby("g")["y"].var().mean()
    between = data.groupby("g")["y"].mean().var() - within / 5
    fit = fg.GLM("y ~ (1 | g)", data).fit()
    assert fit.converged
    assert_allclose([fit.variances["g"].iloc[0, 0], fit.dispersion], [between, within], rtol=1e-3)
    assert_allclose(fit.effects("g")["credibility"], 5 / (5 + within / between), rtol=1e-6)


def test_a_variance_of_zero_is_exact_and_gives_the_plain_fit():
    data = balanced(0)
    data["y"] -= 0.9 * data.groupby("g")["y"].transform("mean")
    fit, plain = fg.GLM("y ~ (1 | g)", data).fit(), fg.GLM("y ~ 1", data).fit()
    assert fit.variances["g"].iloc[0, 0] == 0
    assert fit.on_boundary
    assert "variance of Intercept in (1 | g) is 0" in " ".join(str(fit.summary()).split())
    assert_allclose(fit.table(), plain.table(), rtol=1e-5)


def test_a_correlation_of_one_is_exact():
    rng = np.random.default_rng(3)
    g, x = np.repeat(np.arange(20), 6), np.tile(np.arange(6.0), 20)
    noise = np.tile([1, -2, 1, -1, 2, -1], 20) * rng.normal(size=20)[g]
    data = pd.DataFrame({"g": g, "x": x, "y": rng.normal(size=20)[g] * (2 - x) + noise})
    fit = fg.GLM("y ~ x + (x | g)", data).fit()
    (a, b), (_, c) = fit.variances["g"].to_numpy()
    assert b / np.sqrt(a * c) == pytest.approx(-1, abs=1e-14)
    assert fit.on_boundary
    assert "is -1" in str(fit.summary())


@pytest.mark.parametrize(("response", "family"), [("m_normal", "gaussian"), ("m_count", "poisson")])
@pytest.mark.parametrize(("scale", "shift"), [(1e-8, 0), (1e8, 0), (1, 2020), (1, 2.46e6)])
def test_units_and_order_do_not_matter(response, family, scale, shift):
    fit = fg.GLM(f"{response} ~ day + (1 + day | g) + (1 | h)", DATA, family=family).fit(reml=False)
    moved = DATA.assign(day=DATA["day"] * scale + shift)
    other = fg.GLM(f"{response} ~ (1 | h) + (1 + day | g) + day", moved[::-1], family=family).fit(
        reml=False
    )
    assert other.converged
    assert other.llf == pytest.approx(fit.llf, abs=1e-6)
    assert_allclose(other.predict_interval(moved), fit.predict_interval(DATA), rtol=1e-4, atol=1e-5)
    assert_allclose(other.predict()[::-1], fit.predict(), rtol=1e-4, atol=1e-5)
    assert_allclose(
        other.variances["g"].iloc[1, 1] * scale**2, fit.variances["g"].iloc[1, 1], rtol=1e-4
    )


def test_a_new_level_predicts_the_population_and_adds_its_variance():
    fit = fg.GLM("m_normal ~ day + (1 + day | g)", DATA).fit()
    new, x = pd.DataFrame({"day": [3], "g": ["new"]}), np.array([1, 3])
    found, mean = fit.predict_interval(new), fit.predict_interval(new[["day"]], random=False)
    assert_allclose([found["mean"][0], mean["mean"][0]], x @ fit.params)
    assert_allclose(mean["se"] ** 2, x @ fit.cov_params() @ x)
    assert_allclose(found["se"] ** 2, x @ (fit.cov_params() + fit.variances["g"]) @ x)
    assert_allclose(fit.predict(random=False), fit.params.iloc[0] + fit.params["day"] * DATA["day"])


def test_counts_no_more_spread_than_the_poisson_reach_an_infinite_theta():
    data = DATA.assign(
        y=np.random.default_rng(0).binomial(8, 1 / (1 + np.exp(-DATA["m_normal"] / 3)))
    )
    with pytest.warns(fg.BoundaryWarning):
        fit = fg.GLM("y ~ u + (1 | g)", data, family="negative_binomial").fit()
    poisson = fg.GLM("y ~ u + (1 | g)", data, family="poisson").fit()
    assert fit.family.theta == np.inf
    assert_allclose(fit.table(), poisson.table(), rtol=1e-3, atol=1e-6)


def test_separation_in_the_fixed_part():
    data = DATA.assign(y=DATA["m_binary"] * (DATA["f"] != "c"))
    with pytest.warns(fg.SeparationWarning):
        fit = fg.GLM("y ~ u + f + (1 | g)", data, family="binomial").fit()
    rest = fg.GLM("y ~ u + f + (1 | g)", data[data["f"] != "c"], family="binomial").fit()
    assert fit.params["f[T.c]"] == -np.inf
    assert_allclose(fit.table()[:3], rest.table(), rtol=1e-4)
    assert fit.llf == pytest.approx(rest.llf)


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize(
    "kind", ["huge counts", "rare events", "inverse link", "identity link", "small slopes"]
)
def test_fits_that_trouble_other_packages_converge(kind, seed):
    rng = np.random.default_rng(seed)
    g = np.repeat(np.arange(40), 8)
    x, effect = rng.normal(size=320), rng.normal(size=40)[g]
    formula, model = "y ~ x + (1 | g)", {"family": "poisson"}
    if kind == "huge counts":
        y = rng.poisson(np.exp(12 + 3 * effect + x))
    elif kind == "rare events":
        y, model = (
            rng.random(320) < stats.logistic.cdf(-3.5 + 2 * effect + x),
            {"family": "binomial"},
        )
    elif kind == "inverse link":
        y, model = rng.gamma(20, 500 / 20 / (1 + 0.15 * effect + 0.05 * x)), {"family": "gamma"}
    elif kind == "identity link":
        y, model = rng.poisson(30 + 5 * effect + x), {"family": "poisson", "link": "identity"}
    else:
        y, formula = rng.poisson(np.exp(0.3 * effect)), "y ~ x + (1 + x + I(x**2) | g)"
    data = pd.DataFrame({"g": g, "x": x, "y": y})
    fit = fg.GLM(formula, data, **model).fit()
    other = fg.GLM(formula, data[::-1].assign(x=7 * data["x"]), **model).fit()
    assert fit.converged
    assert np.isfinite(fit.bse).all()
    assert other.llf == pytest.approx(fit.llf, abs=1e-4)
    assert fit.llf >= fg.GLM("y ~ x", data, **model).fit().llf - 1e-6


def test_likelihood_ratios():
    small, large = (fg.GLM(f"m_normal ~ {x} + (1 | g)", DATA) for x in ("u", "u + f"))
    with pytest.raises(ValueError, match="reml=False"):
        fg.anova(small.fit(), large.fit())
    fits = small.fit(reml=False), large.fit(reml=False)
    expected = stats.chi2.sf(2 * (fits[1].llf - fits[0].llf), 2)
    assert fg.anova(*fits)["pvalue"].iloc[1] == pytest.approx(expected)
    fits = small.fit(), fg.GLM("m_normal ~ u + (1 | g) + (1 | h)", DATA).fit()
    expected = stats.chi2.sf(2 * (fits[1].llf - fits[0].llf), 1) / 2
    assert fg.anova(*fits)["pvalue"].iloc[1] == pytest.approx(expected)


@pytest.mark.parametrize(
    ("term", "message"), [("(1 | one)", "only the level"), ("(1 | row)", "a level for each")]
)
def test_what_cannot_be_fitted_is_explained(term, message):
    with pytest.raises(fg.DataError, match=message):
        fg.GLM(f"m_normal ~ u + {term}", DATA.assign(one="a", row=DATA.index)).fit()


def reported(number, rng):
    """The situation in this issue of lme4: a formula, data and the model's options."""
    g = np.repeat(np.arange(24), 4 if number != 573 else 30)
    data = pd.DataFrame({"g": g, "x": rng.normal(size=len(g)), "k": np.arange(len(g)) % 4})
    data["row"], effect = data.index, rng.normal(size=24)[g]
    if number == 179:  # the log link, with shares that reach 1
        data["y"] = rng.integers(1, 11, len(g))
        return "cbind(y, 10 - y) ~ x + k + (1 | g)", data, {"family": "binomial", "link": "log"}
    if number == 573:  # skewed scores in nested groups, with the identity link
        data["family"] = data.index // 2
        data["y"] = rng.gamma(2, (10 + effect + 0.5 * data["x"]) / 2)
        return "y ~ x + (1 | g/family)", data, {"family": "gamma", "link": "identity"}
    if number == 67:  # four blocks, and an effect for each row
        data["y"] = rng.binomial(12, stats.logistic.cdf(effect + rng.normal(size=len(g))))
        return "cbind(y, 12 - y) ~ C(g) + (1 | k) + (1 | row)", data, {"family": "binomial"}
    if number == 124:  # a column that separates one row
        data["y"] = rng.integers(2, size=len(g))
        return "y ~ x + I(row == 0) + (1 | g)", data, {"family": "binomial"}
    data["y"] = rng.poisson(np.exp(effect - 2))  # few events for many coefficients
    return "y ~ x * C(k) + (1 | g) + (1 | row)", data, {"family": "poisson"}


@pytest.mark.filterwarnings("ignore::fleetglm.SeparationWarning")
@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("number", [67, 124, 133, 179, 573])
def test_fits_from_the_bug_reports_of_lme4(number, seed):
    formula, data, model = reported(number, np.random.default_rng(seed))
    fit, other = (fg.GLM(formula, own, **model).fit() for own in (data, data[::-1]))
    assert fit.converged
    assert other.llf == pytest.approx(fit.llf, abs=1e-4)
    assert fit.llf >= fg.GLM(formula.split(" + (1")[0], data, **model).fit().llf - 1e-4


@pytest.mark.parametrize("shift", [0, 2020])
def test_theta_with_correlated_slopes(shift):
    data, formula = DATA.assign(day=DATA["day"] + shift), "m_spread ~ day + (1 + day | g)"
    sources = data, lambda: (data[k : k + 200] for k in range(0, 600, 200))
    fits = [fg.GLM(formula, x, family="negative_binomial", memory_budget=0).fit() for x in sources]
    assert fits[0].llf == pytest.approx(fits[1].llf, abs=1e-5)
