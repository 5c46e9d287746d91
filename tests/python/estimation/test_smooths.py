"""Smooths against mgcv, and where it has trouble."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from scipy import integrate, stats

import fleetglm as fg
from fleetglm.design.smooths.thin_plate import _drawn_as_in_r
from fleetglm.inference.smooth_tests import _tail
from support.marginal import DATA, SHOWN, each_case


@each_case("smooths")
def test_smooths_equal_mgcv(case):
    fit = fg.GLM(case["formula"], DATA, **(case["model"] or {})).fit()
    found = fit.predict_interval(SHOWN, scale="link")
    assert fit.converged
    assert np.abs((found["mean"] - case["eta"]) / case["se"]).max() < 0.02
    assert_allclose(found["se"], case["se"], rtol=0.003)
    assert_allclose(fit.smooths["edf"], case["edf"], rtol=0.01)
    assert_allclose(fit.params["Intercept"], case["intercept"], atol=1e-5)
    if case["shape"]:
        assert_allclose(
            getattr(fit.family, "theta", None) or fit.family.power, case["shape"], rtol=1e-4
        )
    if '"cc"' not in case["formula"]:  # for which mgcv has another test
        assert_allclose(fit.smooths["df"], case["reference_df"], rtol=0.01)
        assert_allclose(fit.smooths["pvalue"], case["pvalue"], rtol=0.02, atol=3e-5)


def test_centres_are_drawn_as_r_draws():
    assert [x + 1 for x in _drawn_as_in_r(10, 9)] == [9, 4, 7, 1, 2, 5, 3, 10, 6]
    assert [x + 1 for x in _drawn_as_in_r(100_000, 3)] == [24388, 59521, 43307]


def test_the_tail_of_a_fractional_rank_equals_its_convolution():
    larger = (1.4 + np.sqrt(1 - 0.4**2)) / 2

    def beyond(u, v):
        rest = stats.chi2.sf(9 - larger * u**2 - (1.4 - larger) * v**2, 4)
        return rest * np.exp(-(u**2 + v**2) / 2) * 2 / np.pi

    nodes = np.linspace(0, 9, 901)
    expected = integrate.simpson(
        integrate.simpson(beyond(*np.meshgrid(nodes, nodes)), x=nodes), x=nodes
    )
    assert_allclose(_tail(9, 5, 0.4, None), expected, rtol=1e-6)


@pytest.mark.parametrize(
    "term", ["s(x)", 's(x, bs="cr")', 's(x, bs="ps")', 's(x, bs="cc")', "te(x, z)"]
)
@pytest.mark.parametrize(("scale", "shift"), [(1e-9, 0), (1e9, 0), (1, 1e6), (-3, 2)])
def test_units_and_order_do_not_matter(term, scale, shift):
    fit = fg.GLM(f"s_count ~ {term} + s(u) + f", DATA, family="poisson").fit()
    moved = DATA.assign(x=DATA["x"] * scale + shift)
    other = fg.GLM(f"s_count ~ f + s(u) + {term}", moved[::-1], family="poisson").fit()
    assert_allclose(other.predict(moved), fit.predict(DATA), rtol=2e-5)


def test_a_straight_line_is_reached_exactly():
    x = np.repeat(np.linspace(0, 1, 50), 2)
    data = pd.DataFrame({"x": x, "y": 2 * x + np.tile([-1, 1], 50)})
    fit, line = fg.GLM("y ~ s(x)", data).fit(), fg.GLM("y ~ x", data).fit()
    assert fit.edf == pytest.approx(2, abs=1e-12)
    assert_allclose(fit.predict_interval(data), line.predict_interval(data), atol=1e-9)


@pytest.mark.parametrize("response", ["1 + 2 * x", "np.sin(6 * x)", "0 * x"])
def test_responses_without_noise(response):
    data = DATA.assign(y=eval(response, {"np": np, "x": DATA["x"]}))
    fit = fg.GLM("y ~ s(x, k=20) + s(z)", data).fit()
    assert fit.converged
    assert_allclose(fit.predict(data), data["y"], atol=5e-3)


def test_skewed_and_tied_variables():
    rng = np.random.default_rng(1)
    x = np.where(rng.random(3000) < 0.6, 0, rng.lognormal(0, 3, 3000))
    data = pd.DataFrame({"x": x, "y": rng.poisson(np.exp(x / (x + 5)))})
    for bs in ("tp", "cr", "ps"):
        fit = fg.GLM(f"y ~ s(x, bs='{bs}', k=15)", data, family="poisson").fit()
        assert fit.converged
        assert fit.predict(data).sum() == pytest.approx(data["y"].sum())


def test_more_coefficients_than_rows():
    fit = fg.GLM("s_normal ~ s(x, k=20) + s(z, k=20) + s(u, k=20)", DATA[:40]).fit()
    assert fit.converged
    assert 4 <= fit.edf < 30


def test_separation_in_the_fixed_part_leaves_the_smooth_to_the_other_rows():
    data = DATA.assign(s_count=DATA["s_count"] * (DATA["f"] != "c"))
    formula = 's_count ~ f + s(x, bs="ps")'
    data.loc[data.index[data["f"] != "c"][:2], "x"] = [0, 1]  # so that both have one basis
    with pytest.warns(fg.SeparationWarning):
        fit = fg.GLM(formula, data, family="poisson").fit()
    rest = data[data["f"] != "c"]
    assert fit.params["f[T.c]"] == -np.inf
    assert_allclose(
        fit.predict(rest), fg.GLM(formula, rest, family="poisson").fit().predict(rest), rtol=1e-5
    )


def test_a_linear_term_beside_its_smooth_is_aliased():
    with pytest.warns(fg.AliasingWarning):
        fit = fg.GLM("s_normal ~ x + s(x)", DATA).fit()
    assert_allclose(
        fit.predict(DATA), fg.GLM("s_normal ~ s(x)", DATA).fit().predict(DATA), atol=1e-6
    )


def test_a_cycle_repeats():
    fit = fg.GLM('s_normal ~ s(x, bs="cc", knots=[0, 1])', DATA).fit()
    assert_allclose(fit.predict({"x": [-0.75, 1.25, 1]}), fit.predict({"x": [0.25, 0.25, 0]}))


def test_too_small_a_k_is_found():
    rng = np.random.default_rng(2)
    data = pd.DataFrame({"x": rng.random(4000), "z": rng.random(4000)})
    data["y"] = rng.poisson(np.exp(np.sin(24 * data["x"]) + 2 * data["x"] ** 2))
    for k, enough in ((8, False), (30, True)):
        fit = fg.GLM(f"y ~ s(x, k={k}) + s(z)", data, family="poisson").fit()
        assert fit.check_smooths()["enough"].iloc[0] == enough


@pytest.mark.parametrize(
    ("terms", "message"),
    [
        ("s(w)", "only 4 distinct value.*k=4"),
        ("s(x):f", "by=g"),
        ("I(s(x) + 1)", "term of its own"),
        ("s(x, m=3)", "not m"),
        ("s(g, bs='re')", r"\(1 \| g\)"),
        ("s(x, z, u)", r"te\(\)"),
        ("s(x, k=2)", "at least 3"),
        ("te(x, z, k=100)", "limit"),
        ("s(f)", "f"),
        ("s(x) | g", "absorbed"),
        ("(s(x) | g)", "term of its own|cannot differ"),
    ],
)
def test_what_cannot_be_fitted_is_explained(terms, message):
    with pytest.raises(ValueError, match=message):
        fg.GLM(f"s_normal ~ {terms}", DATA).fit()


@pytest.mark.parametrize(
    ("terms", "model"),
    [
        (
            "s(x, bs='cr', k=25) + s(z, bs='ps', k=25) + f + u + f:t",
            {"family": "poisson", "exposure": "t"},
        ),
        (
            "0 + s(x, bs='cc', k=30) + s(z, by=t, bs='cr', k=30)",
            {"family": "negative_binomial", "weights": "w"},
        ),
        ("te(x, z, k=9) + (1 | h)", {"family": "quasipoisson", "link": "sqrt"}),
        ("f + s(x, by=f, bs='cr', k=20)", {"family": "gaussian"}),
    ],
)
def test_many_rows_give_the_plain_answer_on_any_threads(terms, model, monkeypatch):
    rng = np.random.default_rng(4)
    data = DATA.sample(60_000, replace=True, random_state=0)
    data = data.assign(x=rng.random(len(data)), z=rng.random(len(data)))
    data["y"] = rng.negative_binomial(5, 5 / (5 + np.exp(1 + np.sin(6 * data["x"]) * data["z"])))
    data.iloc[::100, data.columns.get_loc("x")] = np.nan
    model = fg.GLM(f"y ~ {terms}", data, **model)
    fit = model.fit(threads=1)
    assert fit.params.equals(model.fit(threads=3).params)
    monkeypatch.setattr("fleetglm.base.plain.ON", True)
    found, plain = fit.predict_interval(DATA), model.fit().predict_interval(DATA)
    assert np.abs((found["mean"] - plain["mean"]) / plain["se"]).max() < 0.002
    assert_allclose(found["se"], plain["se"], rtol=1e-3)
    assert np.isfinite(fit.residuals().sum())  # which checks that the rows are those of the fit
