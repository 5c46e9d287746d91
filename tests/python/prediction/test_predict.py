import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy import special, stats

import fleetglm as fg
from support.marks import quiet_scoring

N = 60


@pytest.fixture
def data():
    rng = np.random.default_rng(5)
    x, t = rng.uniform(1, 3, N), rng.uniform(0.5, 2, N)
    y = rng.poisson(t * np.exp(0.7 * x))
    return pd.DataFrame({"x": x, "g": np.resize(list("abc"), N), "t": t, "y": y})


@pytest.fixture
def new():
    return pd.DataFrame({"x": [1.5, 4.0], "g": ["c", "a"], "t": [2.0, 0.5]}, index=["p", "q"])


NEW_MATRIX = np.array([[1, 0, 1, 1.5], [1, 0, 0, 4.0]])


def test_a_named_exposure_is_found_in_the_new_data(data, new):
    fit = fg.GLM("y ~ g + x", data, family="poisson", exposure="t").fit()
    rate = np.exp(NEW_MATRIX @ fit.params)
    assert type(fit.predict(new)) is np.ndarray
    assert_allclose(fit.predict(new), rate * new.t)
    assert_allclose(fit.predict(new, scale="link"), np.log(rate * new.t))
    assert_allclose(fit.predict(new.drop(columns="t"), exposure=1), rate)
    assert_allclose(fit.predict(new, exposure="x"), rate * new.x)
    assert_allclose(fit.predict(new, exposure=[3, 4], offset=1), rate * [3, 4] * np.e)
    assert_allclose(fit.predict(), fit.predict(data))
    with pytest.raises(ValueError, match='"t"'):
        fit.predict(new.drop(columns="t"))
    with pytest.raises(fg.DataError, match=r"\"t\" is -1.0 in row 1 \(index 'q'\)"):
        fit.predict(new.assign(t=[1.0, -1.0]))
    with pytest.raises(ValueError, match="pass the data too"):
        fit.predict(exposure=1)


@pytest.mark.parametrize("role", ["offset", "exposure"])
def test_an_array_offset_is_never_forgotten(data, role):
    options = {"family": "poisson", role: data.t.to_numpy()}
    for model, rows in [
        (fg.GLM("y ~ x", data, **options), data),
        (fg.GLM.from_arrays(data.x, data.y, **options), data.x),
    ]:
        fit = model.fit()
        assert_allclose(fit.predict(rows, **{role: data.t}), fit.fittedvalues)
        for method in fit.predict, fit.predict_interval:
            with pytest.raises(fg.DataError, match=f"pass {role}="):
                method(rows)
        with pytest.raises(fg.DataError, match="2"):
            fit.predict(rows, **{role: [1, 2]})


def test_an_offset_in_the_formula_follows_the_new_data(data, new):
    fit = fg.GLM("y ~ g + x + offset(log(t))", data, family="poisson", weights="x").fit()
    assert_allclose(fit.predict(new), np.exp(NEW_MATRIX @ fit.params) * new.t)


@quiet_scoring
def test_unseen_levels_and_missing_values(data, new):
    fit = fg.GLM("y ~ g + x", data).fit()
    expected, unseen = NEW_MATRIX @ fit.params, new.assign(g=["c", "zebra"])
    with pytest.raises(fg.DataError, match="zebra"):
        fit.predict(unseen)
    assert_allclose(fit.predict(unseen, unseen="reference"), expected)
    assert_allclose(fit.predict(unseen, unseen="nan"), [expected[0], np.nan])
    assert_allclose(fit.predict(new.assign(x=[np.nan, 4])), [np.nan, expected[1]])
    assert fit.predict_interval(unseen, unseen="nan").loc["q"].isna().all()
    assert fit.predict(new[:0]).shape == (0,)


@quiet_scoring
def test_new_rows_of_an_array_model(data):
    fit = fg.GLM.from_arrays(data[["x", "t"]], data.y).fit()
    expected = fit.params @ [1, 2, 3]
    assert_allclose(fit.predict([2, 3]), [expected])
    assert_allclose(fit.predict([[2, 3], [np.nan, 1]]), [expected, np.nan])
    assert_allclose(fit.predict(pd.DataFrame({"g": ["a"], "t": [3], "x": [2]})), [expected])
    assert fit.predict(np.empty((0, 2))).shape == (0,)
    with pytest.raises(fg.DataError, match='no column "t"'):
        fit.predict(data[["x", "y"]])
    with pytest.raises(fg.DataError, match="3 columns.*intercept"):
        fit.predict(np.ones((4, 3)))
    with pytest.raises(fg.DataError, match='"t" is inf in row 1'):
        fit.predict([[2, 3], [1, np.inf]])
    with pytest.raises(fg.FormulaError, match="exposure"):
        fit.predict([2, 3], exposure=2)
    with pytest.raises(ValueError, match="scale must be"):
        fit.predict([2, 3], scale="linear")


@pytest.mark.parametrize(
    ("formula", "family", "inverse", "slope", "reference"),
    [
        ("y", "gaussian", lambda e: e, np.ones_like, stats.t(N - 4)),
        ("y", "poisson", np.exp, np.exp, stats.norm),
        ("I(y > 4)", "binomial", special.expit, stats.logistic.pdf, stats.norm),
        ("t", "gamma", lambda e: 1 / e, lambda e: e**-2, stats.t(N - 4)),
    ],
)
def test_confidence_intervals(data, new, formula, family, inverse, slope, reference):
    fit = fg.GLM(f"{formula} ~ g + x", data, family=family).fit()
    eta = NEW_MATRIX @ fit.params
    se = np.sqrt(np.diag(NEW_MATRIX @ fit.cov_params().to_numpy() @ NEW_MATRIX.T))
    ends = eta + np.outer(reference.interval(0.9), se)
    interval = fit.predict_interval(new, level=0.9)
    assert list(interval) == ["mean", "se", "lower", "upper"]
    assert list(interval.index) == ["p", "q"]
    assert_allclose(interval.T, [inverse(eta), slope(eta) * se, *np.sort(inverse(ends), axis=0)])
    assert_allclose(fit.predict_interval(new, level=0.9, scale="link").T, [eta, se, *ends])
    assert_allclose(fit.predict_interval(), fit.predict_interval(data))


@pytest.mark.parametrize(
    ("link", "end", "limit"),
    [("inverse", "upper", np.inf), ("sqrt", "lower", 0), ("identity", "lower", 0)],
)
def test_an_interval_stops_where_the_link_or_the_family_does(link, end, limit):
    fit = fg.GLM.from_arrays(np.empty((2, 0)), [1.0, 9.0], family="gamma", link=link).fit()
    interval = fit.predict_interval().iloc[0]
    assert interval[end] == limit
    assert interval["lower"] < 5 < interval["upper"]


def test_an_impossible_mean_warns():
    fit = fg.GLM.from_arrays([0, 1], [2, 4], family="poisson", link="identity").fit()
    with pytest.warns(fg.DataWarning, match="row 1 gets -8") as caught:
        assert_allclose(fit.predict([0.5, -5]), [3, -8])
    assert [warning.filename for warning in caught] == [__file__]


@pytest.mark.parametrize("aliased", ["drop", "min_norm"])
@pytest.mark.filterwarnings("ignore:Aliased columns")
def test_rows_that_aliasing_leaves_open_warn(data, aliased):
    rare = np.arange(N) < 9
    X = np.column_stack([data.x * 1e6, data.t, data.x * 1e6 + data.t, rare, rare * 1e-6, 0 * rare])
    fit = fg.GLM.from_arrays(X, data.y).fit(aliased=aliased)
    assert fit.aliased == ["x2", "x4", "x5"]
    assert_allclose(fit.predict(X), fit.fittedvalues)
    for column in 2, 4, 5:
        other = X[:3].copy()
        other[1, column] = 2 * other[1, column] + 1e-6
        with pytest.warns(fg.AliasingWarning, match="1 row, first row 1"):
            fit.predict(other)


@quiet_scoring
def test_a_separated_level_predicts_its_limit(data, new):
    with pytest.warns(fg.SeparationWarning, match="only zeros: g = .?a"):
        fit = fg.GLM("y ~ g", data.assign(y=data.y * (data.g != "a")), family="poisson").fit()
    assert_allclose(fit.predict(new), [data.y[data.g == "c"].mean(), 0])
    assert_array_equal(fit.predict_interval(new).isna(), [[False] * 4, [False, True, True, True]])
