import copy
import pickle

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy import stats

import fleetglm as fg

N = 80


@pytest.fixture
def data():
    rng = np.random.default_rng(4)
    x = rng.normal(5, 1, N)
    columns = {
        "x": x,
        "z": rng.normal(size=N),
        "g": np.resize(list("abcd"), N),
        "y": rng.negative_binomial(2, 2 / (2 + np.exp(0.3 * x))).astype(float),
        "w": rng.uniform(0.5, 2, N),
    }
    return pd.DataFrame(columns, index=pd.RangeIndex(N) * 2)


def matrix(data, *columns):
    dummies = pd.get_dummies(data.g, drop_first=True, dtype=float)
    return np.column_stack([np.ones(len(data)), dummies, *(data[name] for name in columns)])


def test_a_linear_model_matches_its_closed_form(data):
    fit = fg.GLM("y ~ g + x", data, weights="w").fit()
    X, y, w = matrix(data, "x"), data.y.to_numpy(), data.w.to_numpy()
    unscaled = np.linalg.inv(X.T * w @ X)
    params = unscaled @ (X.T * w @ y)
    rss = w @ (y - X @ params) ** 2
    cov = unscaled * rss / (N - 5)
    se = np.sqrt(np.diag(cov))
    llf = stats.norm.logpdf(y, X @ params, np.sqrt(rss / N / w)).sum()
    assert (fit.nobs, fit.df_model, fit.df_resid) == (N, 4, N - 5)
    assert_allclose(fit.params, params)
    assert_allclose(fit.cov_params(), cov)
    assert_allclose(fit.tvalues, params / se)
    assert_allclose(fit.pvalues, 2 * stats.t.sf(np.abs(params / se), N - 5))
    assert_allclose(fit.conf_int(level=0.9).T, stats.t.interval(0.9, N - 5, params, se))
    assert_allclose([fit.deviance, fit.pearson_chi2, fit.dispersion * (N - 5)], rss)
    assert_allclose(fit.null_deviance, w @ (y - np.average(y, weights=w)) ** 2)
    assert_allclose([fit.llf, fit.aic, fit.bic], [llf, 12 - 2 * llf, 6 * np.log(N) - 2 * llf])


def test_formula_fits_are_labelled_and_array_fits_are_not(data):
    labelled, plain = fg.GLM("y ~ x", data).fit(), fg.GLM.from_arrays(data[["x"]], data.y).fit()
    for read, index in [
        *((lambda f, a=a: getattr(f, a), labelled.names) for a in ("params", "bse", "pvalues")),
        (lambda f: f.cov_params(), labelled.names),
        (lambda f: f.conf_int(), labelled.names),
        (lambda f: f.fittedvalues, data.index),
        (lambda f: f.residuals("pearson"), data.index),
    ]:
        assert list(read(labelled).index) == list(index)
        assert type(read(plain)) is np.ndarray
        assert_allclose(read(plain), read(labelled))


def test_residuals(data):
    fit = fg.GLM("y ~ x", data, family="poisson", weights="w").fit()
    y, w, mu = data.y, data.w, np.exp(fit.params.iloc[0] + fit.params.iloc[1] * data.x)
    deviances = 2 * w * (stats.poisson.logpmf(y, y) - stats.poisson.logpmf(y, mu))
    assert_allclose(fit.fittedvalues, mu)
    assert_allclose(fit.residuals("response"), y - mu)
    assert_allclose(fit.residuals("working"), (y - mu) / mu)
    assert_allclose(fit.residuals("pearson"), (y - mu) * np.sqrt(w / mu))
    assert_allclose(fit.residuals(), np.sign(y - mu) * np.sqrt(deviances))
    with pytest.raises(ValueError, match='Did you mean "pearson"'):
        fit.residuals("person")


def test_dispersion_scales_errors_and_chooses_the_test(data):
    model = fg.GLM("y ~ x", data, family="poisson")
    plain = model.fit()
    student = stats.t(N - 2)
    for option, scale, reference in [
        (None, 1, stats.norm),
        (4, 4, stats.norm),
        ("pearson", plain.pearson_chi2 / (N - 2), student),
        ("deviance", plain.deviance / (N - 2), student),
    ]:
        fit = model.fit(dispersion=option)
        assert_allclose(fit.dispersion, scale)
        assert_allclose(fit.bse, plain.bse * scale**0.5)
        assert_allclose(fit.pvalues, 2 * reference.sf(fit.tvalues.abs()))
        assert fit.aic == plain.aic


def test_an_estimated_theta_is_reported_and_counted(data):
    model = fg.GLM("y ~ x", data, family="negative_binomial")
    estimated = model.fit()
    given = fg.GLM("y ~ x", data, family=estimated.family).fit()
    assert model.family.theta is None and estimated.dispersion == 1
    assert_allclose([estimated.aic, estimated.null_deviance], [given.aic + 2, given.null_deviance])


def test_families_without_a_likelihood(data):
    quasi = fg.GLM("y ~ x", data, family="quasipoisson").fit()
    assert np.isnan([quasi.llf, quasi.aic, quasi.bic]).all()
    tweedie = fg.GLM("y ~ x", data, family=fg.families.Tweedie(1.5)).fit()
    assert tweedie.aic == pytest.approx(6 - 2 * tweedie.llf)
    assert pickle.loads(pickle.dumps(tweedie)).null_deviance == tweedie.null_deviance


def test_no_residual_degrees_of_freedom():
    fit = fg.GLM.from_arrays([0, 1], [1.0, 3.0]).fit()
    assert_allclose(fit.params, [1, 2])
    assert np.isnan([fit.dispersion, *fit.bse, *fit.pvalues, *fit.conf_int().flat]).all()
    assert "No degrees of freedom" in str(fit.summary())


def test_null_model_without_an_intercept(data):
    fit = fg.GLM("y ~ 0 + x", data, offset="z").fit()
    assert_allclose(fit.null_deviance, ((data.y - data.z) ** 2).sum())
    assert fit.df_model == 1
    assert np.isnan(fg.GLM("w ~ 0 + x", data, family="gamma").fit().null_deviance)


def test_table(data):
    fit = fg.GLM("y ~ x", data, family="poisson").fit()
    columns = [fit.params, fit.bse, fit.tvalues, fit.pvalues, fit.conf_int(level=0.8)]
    assert list(fit.table()) == ["estimate", "se", "statistic", "pvalue", "lower", "upper"]
    assert_allclose(fit.table(level=0.8), np.column_stack(columns))
    ratios = fit.table(exponentiate=True)
    assert_allclose(ratios[["lower", "upper"]], np.exp(fit.conf_int()))
    assert_allclose(
        ratios[["estimate", "se"]].T, [np.exp(fit.params), np.exp(fit.params) * fit.bse]
    )
    with pytest.raises(ValueError, match="between 0 and 1"):
        fit.conf_int(level=95)


def test_dropped_columns_are_nan_throughout(data):
    model = fg.GLM("y ~ x + I(2 * x) + z", data)
    with pytest.warns(fg.AliasingWarning, match=r"I\(2 \* x\)") as caught:
        fit = model.fit()
    assert [warning.filename for warning in caught] == [__file__]
    reduced = fg.GLM("y ~ x + z", data).fit()
    assert (fit.aliased, fit.df_model) == (["I(2 * x)"], 2)
    assert fit.table().loc["I(2 * x)"].isna().all()
    assert_allclose(fit.cov_params(), reduced.cov_params().reindex(fit.names, columns=fit.names))
    assert_allclose(fit.aic, reduced.aic)
    with pytest.raises(fg.DataError, match=r"I\(2 \* x\).*min_norm"):
        model.fit(aliased="raise")


def test_a_second_constant_column_gets_a_hint(data):
    with pytest.warns(fg.AliasingWarning, match="intercept=False"):
        fg.GLM.from_arrays(matrix(data, "x"), data.y).fit()


def test_min_norm_is_the_pseudoinverse(data):
    data = data.assign(shifted=2 * data.x + 3, nothing=0.0, b=(data.g == "b") * 5.0)
    columns = ["x", "shifted", "nothing", "b", "z"]
    fit = fg.GLM(f"y ~ g + {' + '.join(columns)}", data).fit(aliased="min_norm")
    inverse = np.linalg.pinv(matrix(data, *columns), 1e-10)
    cov = inverse @ inverse.T * fit.dispersion
    assert (fit.aliased, fit.df_resid) == (["shifted", "nothing", "b"], N - 6)
    assert_allclose(fit.params, inverse @ data.y, atol=1e-10)
    assert_allclose(fit.cov_params(), cov, atol=1e-10)
    assert_allclose(fit.bse, np.sqrt(np.diag(cov)), atol=1e-10)
    new = data.assign(shifted=1.0)
    with pytest.warns(fg.AliasingWarning):
        assert_allclose(fit.predict(new), matrix(new, *columns) @ fit.params)


def test_min_norm_shares_an_infinite_coefficient(data):
    rare = np.arange(N) < 6
    X = np.column_stack([rare, -1.0 * rare, data.x])
    with pytest.warns(fg.SeparationWarning):
        fit = fg.GLM.from_arrays(X, data.y * ~rare, family="poisson").fit(aliased="min_norm")
    rest = fg.GLM.from_arrays(data.x[6:], data.y[6:], family="poisson").fit()
    assert fit.separated == {"x0": -1, "x1": 1}
    assert_allclose(fit.params, [rest.params[0], -np.inf, np.inf, rest.params[1]], rtol=1e-6)
    assert_allclose(fit.bse, [rest.bse[0], np.nan, np.nan, rest.bse[1]], rtol=1e-6)
    assert_array_equal(fit.fittedvalues[:6], 0)


READERS = {
    "llf": lambda fit: fit.llf,
    "null_deviance": lambda fit: fit.null_deviance,
    "fittedvalues": lambda fit: fit.fittedvalues,
    "residuals": lambda fit: fit.residuals(),
    "interval": lambda fit: fit.predict_interval(),
}


@pytest.mark.parametrize("reader", READERS)
@pytest.mark.parametrize(
    ("name", "row", "value"),
    [("X", 5, 9), ("X", 5, np.nan), ("y", 5, 99), ("weights", 5, 0), ("offset", 5, 2), ("X", 0, 9)],
)
def test_changed_data_is_noticed(data, reader, name, row, value):
    arrays = dict(zip(["X", "y", "weights", "offset"], np.array(data[list("xywz")]).T, strict=True))
    arrays["weights"][0] = 0
    fit = fg.GLM.from_arrays(**arrays, family="poisson").fit()
    arrays[name][row] = value
    with pytest.raises(fg.DataError, match="changed since the fit"):
        READERS[reader](fit)


def test_a_fit_guided_by_a_sample_counts_and_watches_all_the_rows():
    rng, n = np.random.default_rng(2), 30_000
    X = rng.normal(size=(n, 60))
    y = (rng.random(n) < 1 / (1 + np.exp(-X[:, 0]))).astype(float)
    fit, unread = (fg.GLM.from_arrays(X, y, family="binomial").fit() for _ in range(2))
    assert fit.nobs == n
    assert_allclose(X.T @ (y - fit.predict()), 0, atol=1e-7)
    X[12_345, 7] += 1
    with pytest.raises(fg.DataError, match="changed"):
        unread.predict()


def test_results_once_read_outlast_a_change_to_the_data(data):
    x = np.array(data.x)
    fit = fg.GLM.from_arrays(x, data.y).fit()
    before = fit.llf, fit.fittedvalues.tolist()
    x[:] = 0
    assert (fit.llf, fit.fittedvalues.tolist()) == before


def test_changing_a_result_does_not_change_the_fit(data):
    fit = fg.GLM.from_arrays(data.x, data.y, family="poisson").fit()
    for read in [
        *(lambda a=a: getattr(fit, a) for a in ("params", "bse", "fittedvalues", "names")),
        lambda: fit.predict(scale="link"),
        fit.residuals,
        fit.cov_params,
    ]:
        before = copy.copy(read())
        read()[0] = 123
        assert_array_equal(read(), before)
    for name in "params", "deviance", "anything":
        with pytest.raises(AttributeError):
            setattr(fit, name, 1)


def test_a_pickle_leaves_the_data_out(data):
    fit = fg.GLM("y ~ g + x", data, family="poisson", exposure="w").fit()
    larger = fg.GLM("y ~ g + x", pd.concat([data] * 50), family="poisson", exposure="w").fit()
    assert len(pickle.dumps(larger)) < len(pickle.dumps(fit)) + 100
    loaded = pickle.loads(pickle.dumps(fit))
    assert str(loaded.summary()) == str(fit.summary())
    assert_array_equal(loaded.predict_interval(data), fit.predict_interval(data))
    with pytest.raises(fg.DataError, match="without its data"):
        loaded.residuals()
    assert_array_equal(copy.deepcopy(fit).residuals(), fit.residuals())
