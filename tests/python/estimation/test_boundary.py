"""Constrained and multi-modal likelihoods, against general-purpose optimisers."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import optimize

import fleetglm as fg
from support import oracles
from support.fits import fit_and_warnings
from support.simulation import draw, simulate, with_intercept

# The true coefficients, which put some means close to the edge, and the predictor's valid side.
CONSTRAINED = {
    ("binomial", "log"): ([-1.5, 1.0, 0.5], -1),
    ("poisson", "identity"): ([0.001, 1.0, 0.5], 1),
    ("gamma", "inverse"): ([0.01, 2.0, 1.0], 1),
    ("inverse_gaussian", "inverse_squared"): ([0.01, 2.0, 1.0], 1),
}


def constrained_problem(family, link, seed):
    """X, y, the least deviance, and whether it lies on the boundary."""
    rng = np.random.default_rng(seed)
    truth, side = CONSTRAINED[family, link]
    X = with_intercept(rng.random((80, 2)))
    y = draw(rng, family, oracles.LINKS[link][0](X @ truth))
    params, deviance = oracles.constrained_minimum(X, y, family, link, truth, side)
    return X, y, deviance, np.abs(X @ params).min() < 1e-8


@pytest.mark.parametrize(("family", "link"), CONSTRAINED)
@pytest.mark.parametrize("seed", range(10))
def test_converges_without_a_start_and_reports_the_boundary(family, link, seed):
    X, y, deviance, on_boundary = constrained_problem(family, link, seed)
    fit, warned = fit_and_warnings(fg.GLM.from_arrays(X[:, 1:], y, family=family, link=link))
    assert fit.converged
    assert fit.deviance == pytest.approx(deviance, rel=1e-6)
    assert fit.on_boundary == on_boundary
    assert warned == ({fg.BoundaryWarning} if on_boundary else set())
    assert (CONSTRAINED[family, link][1] * (X @ fit.params)).min() > -1e-12


@pytest.mark.parametrize(("family", "link"), [("binomial", "log"), ("poisson", "identity")])
def test_the_seeds_give_optima_of_both_kinds(family, link):
    assert {constrained_problem(family, link, seed)[3] for seed in range(10)} == {False, True}


@pytest.mark.parametrize(
    ("family", "link", "y", "means"),
    [
        ("binomial", "log", [0, 1, 0, 0, 1, 1, 1, 1], [0.25, 1]),
        ("poisson", "identity", [1, 2, 3, 6, 0, 0, 0, 0], [3, 0]),
    ],
)
def test_a_level_at_the_edge_is_a_boundary_and_not_separation(family, link, y, means):
    model = fg.GLM("y ~ g", {"y": y, "g": list("aaaabbbb")}, family=family, link=link)
    fit, warned = fit_and_warnings(model)
    assert warned == {fg.BoundaryWarning}
    assert fit.on_boundary and not fit.separated
    assert "boundary" in str(fit.summary()).lower()
    assert_allclose(fit.fittedvalues, np.repeat(means, 4), atol=1e-6)


def test_an_offset_that_makes_the_plain_start_invalid():
    rng = np.random.default_rng(0)
    X, offset = rng.random((200, 1)), rng.uniform(-20, 20, 200)
    y = draw(rng, "poisson", 25 + X[:, 0] + offset) + 1
    fit = fg.GLM.from_arrays(X, y, family="poisson", link="identity", offset=offset).fit()
    score, _ = oracles.score_and_information(
        with_intercept(X), y, "poisson", "identity", fit.params, offset=offset
    )
    assert_allclose(score * fit.bse, 0, atol=1e-7)


@pytest.mark.parametrize("seed", range(10))
def test_cauchit_finds_the_higher_of_its_modes(seed):
    rng = np.random.default_rng(seed)
    x = np.r_[rng.normal(size=40), rng.uniform(15, 60, 2) * [1, -1]]
    y = np.r_[draw(rng, "binomial", oracles.LINKS["logit"][0](2 * x[:40])), 0, 1]

    def deviance(params):
        return oracles.deviance(with_intercept(x), y, "binomial", "cauchit", params)

    starts = [(0, slope) for slope in [-1, -0.1, 0, 1, 5]]
    best = min(optimize.minimize(deviance, start).fun for start in starts)
    fit = fg.GLM.from_arrays(x[:, None], y, family="binomial", link="cauchit").fit()
    assert fit.deviance == pytest.approx(best, rel=1e-7)


@pytest.mark.parametrize("rare", [False, True], ids=["plain", "rare indicator"])
@pytest.mark.parametrize("seed", range(16))
def test_cauchit_finds_the_higher_mode_when_a_sample_lacks_the_lower(seed, rare):
    rng = np.random.default_rng(seed)
    x = np.r_[rng.normal(size=14_700), rng.uniform(15, 60, 300) * rng.choice([-1, 1], 300)]
    y = np.r_[draw(rng, "binomial", oracles.LINKS["logit"][0](5 * x[:14_700])), x[14_700:] < 0]
    X = np.column_stack([x, np.arange(15_000) % 400 == 0][: 1 + rare])
    order = rng.permutation(15_000)
    X, y = X[order], y[order]

    def deviance(params):
        return oracles.deviance(with_intercept(X), y, "binomial", "cauchit", params)

    best = optimize.minimize(deviance, [0, 5, 0][: 2 + rare]).fun
    fit = fg.GLM.from_arrays(X, y, family="binomial", link="cauchit").fit()
    assert fit.deviance == pytest.approx(best, rel=1e-7)


@pytest.mark.parametrize("seed", range(3))
def test_underdispersed_counts_have_infinite_theta(seed):
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(150, 1))
    y = rng.binomial(8, oracles.LINKS["logit"][0](0.5 + 0.3 * X[:, 0])).astype(float)
    with pytest.warns(fg.BoundaryWarning):
        fit = fg.GLM.from_arrays(X, y, family="negative_binomial").fit()
    params, errors = oracles.fisher_scoring(with_intercept(X), y, "poisson", "log")
    assert fit.on_boundary and fit.family.theta == np.inf
    assert_allclose(fit.params, params, rtol=1e-8)
    assert_allclose(fit.bse, errors, rtol=1e-7)


def test_a_fit_that_stops_short_says_so_at_the_top_of_its_summary():
    X, y = simulate("binomial", "cloglog", 200, 3)
    with pytest.warns(fg.ConvergenceWarning):
        fit = fg.GLM.from_arrays(X, y, family="binomial", link="cloglog").fit(max_iter=1)
    assert not fit.converged
    assert "converge" in " ".join(str(fit.summary()).splitlines()[:3]).lower()


@pytest.mark.parametrize("options", [{}, {"freq_weights": [1] * 8}])
def test_a_coefficient_on_the_edge_has_profile_limits_and_no_error(options, tmp_path):
    data = {"g": list("aaaabbbb"), "y": [0, 0, 0, 0, 1, 0, 0, 1]}
    model = fg.GLM("y ~ g - 1", data, family="binomial", link="identity", **options)
    fit = fit_and_warnings(model)[0]
    assert_allclose(fit.bse, [np.nan, 0.25], rtol=1e-5)
    # The deviance of no events in four trials is -8 log(1 - p).
    assert_allclose(fit.conf_int().iloc[0], [0, 1 - np.exp(-3.841459 / 8)], atol=1e-5)
    assert_allclose(fit.table()[["lower", "upper"]], fit.conf_int())
    assert_allclose(fit.predict_interval({"g": ["a", "b"]})["se"], [np.nan, 0.25], rtol=1e-5)
    assert "boundary" in str(fit.summary())
    fit.save(tmp_path / "fit.json")
    assert fg.load(tmp_path / "fit.json").conf_int().iloc[0].isna().all()


def test_firth_says_where_its_penalty_is_unbounded():
    rng = np.random.default_rng(0)
    X = rng.normal(size=(300, 3))
    model = fg.GLM.from_arrays(
        X, rng.gamma(2, np.exp(0.3 * X[:, 0]) / 2), family="inverse_gaussian"
    )
    with pytest.warns(UserWarning, match="Firth's penalty can be unbounded") as caught:
        model.fit(penalty=fg.penalties.Firth())
    assert not any("max_iter" in str(x.message) for x in caught)
