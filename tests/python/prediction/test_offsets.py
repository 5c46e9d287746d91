"""An exposure is one thing, however it is written."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

import fleetglm as fg

SPELLINGS = [
    ("", {"exposure": "t"}),
    (" + offset(log(t))", {}),
    (" + offset(np.log(t))", {}),
    (" + offset(log(days / 365))", {}),
    ("", {"offset": "log(t)"}),
]


@pytest.fixture
def data():
    rng = np.random.default_rng(0)
    data = pd.DataFrame({"x": rng.normal(size=300), "z": rng.normal(size=300) / 4})
    data["t"] = rng.uniform(0.5, 3, 300)
    return data.assign(days=365 * data.t, y=rng.poisson(data.t * np.exp(0.3 * data.x)))


def poisson(formula, data, **options):
    return fg.GLM(formula, data, family="poisson", **options).fit()


def rate(fit, data):
    return np.exp(fit.params["Intercept"] + fit.params["x"] * data.x)


@pytest.mark.parametrize(("term", "options"), SPELLINGS)
def test_a_new_exposure_takes_the_place_of_the_models(data, term, options, tmp_path):
    fit = poisson("y ~ x" + term, data, **options)
    fit.save(tmp_path / "fit.json")
    data[["x"]].to_csv(tmp_path / "new.csv")
    for scorer in (fit, fg.load(tmp_path / "fit.json")):
        assert_allclose(scorer.predict(data), data.t * rate(fit, data))
        assert_allclose(scorer.predict(data[["x"]], exposure=1), rate(fit, data))
        assert_allclose(scorer.predict(tmp_path / "new.csv", exposure=2), 2 * rate(fit, data))
        assert_allclose(scorer.predict_interval(data, exposure=1)["mean"], rate(fit, data))


@pytest.mark.parametrize(("term", "options"), SPELLINGS)
def test_no_exposure_gives_zero_and_a_negative_one_is_refused(data, term, options):
    fit = poisson("y ~ x" + term, data, **options)
    assert fit.predict({"x": 1, "t": 0, "days": 0}) == [0]
    interval = fit.predict_interval({"x": 1, "t": 0, "days": 0})
    assert interval.to_numpy().tolist() == [[0, 0, 0, 0]]
    with pytest.raises(fg.DataError, match="cannot be negative"):
        fit.predict({"x": 1, "t": -1, "days": -1})


@pytest.mark.parametrize(("term", "options"), SPELLINGS)
def test_results_do_not_depend_on_the_spelling(data, term, options):
    data["g"] = np.where(data.x > 0, "a", "b")
    fit = poisson("y ~ g + t" + term, data, **options)
    expected = poisson("y ~ g + t", data, exposure="t")
    assert_allclose(fit.marginal_effects(["g", "t"]), expected.marginal_effects(), rtol=1e-5)
    assert_allclose(fit.relativities().exposure, expected.relativities().exposure)


def test_other_offsets_stay_when_the_exposure_is_replaced(data):
    fit = poisson("y ~ x + offset(z) + offset(log(t))", data)
    assert_allclose(fit.predict(data, exposure=1), rate(fit, data) * np.exp(data.z))
    assert_allclose(fit.predict(data, offset=0), rate(fit, data))


def test_an_exposure_that_may_hide_in_an_offset_is_not_added(data):
    fit = poisson("y ~ x", data.assign(log_t=np.log(data.t)), offset="log_t")
    with pytest.raises(fg.DataError, match=r"may be in .*log_t.* Give offset= too"):
        fit.predict(data, exposure=1)
    assert_allclose(fit.predict(data, offset=0, exposure=2), 2 * rate(fit, data))


def test_an_earlier_stages_exposure_is_replaced_too(data):
    first = poisson("y ~ 1 + offset(log(t))", data)
    second = poisson("y ~ x", data, offset=first)
    expected = rate(second, data) * np.exp(first.params["Intercept"])
    assert_allclose(second.predict(data[["x"]], exposure=1), expected)


def test_the_same_exposure_twice_is_refused(data):
    twice = [
        lambda: poisson("y ~ x + offset(log(t))", data, exposure="t"),
        lambda: poisson("y ~ x + offset(log(t))", data, offset="np.log(t)"),
        lambda: poisson("y ~ x + offset(log(t))", data, exposure=data.t),
        lambda: poisson("y ~ x", data.assign(own=np.log(data.t)), offset="own", exposure="t"),
        lambda: fg.GLM.from_arrays(
            data[["x"]], data.y, family="poisson", offset=np.log(data.t), exposure=data.t
        ),
    ]
    for build in twice:
        with pytest.raises(ValueError, match="twice"):
            build()


def test_anova_refuses_different_offsets(data):
    with pytest.raises(ValueError, match="offset"):
        fg.anova(poisson("y ~ x", data), poisson("y ~ x + z", data, exposure="t"))


def test_anova_takes_offsets_that_leave_the_models_nested(data):
    small = poisson("y ~ x", data, exposure="t")
    for large in (poisson("y ~ x + z + offset(log(t))", data), poisson("y ~ x + log(t)", data)):
        table = fg.anova(small, large)
        assert table["statistic"].iloc[1] == pytest.approx(small.deviance - large.deviance)
