"""The multinomial against nnet, glmnet and closed forms."""

import json
import pickle
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy import special, stats

import fleetglm as fg
from support.marks import quiet_scoring

R = json.loads((Path(__file__).parents[2] / "reference" / "multinomial.json").read_text())
FORMULA = "y ~ x + z + g"
COUNTS = "cbind(a, b, c) ~ x + z + g"


@pytest.fixture
def data():
    return pd.DataFrame(R["data"])


def model(formula, data, base=None, **options):
    return fg.GLM(formula, data, family=fg.families.Multinomial(base=base), **options)


def arrays(X, y, **options):
    return fg.GLM.from_arrays(X, y, family="multinomial", **options)


def matrix(data):
    return np.column_stack([data.x, data.z, data.g == "v", data.g == "w"])


def in_chunks(data, size=25):
    return lambda: (data.iloc[start : start + size] for start in range(0, len(data), size))


def assert_same(fit, other):
    assert fit.classes == other.classes
    assert_allclose(fit.params, other.params, rtol=1e-6, atol=1e-7)
    assert_allclose(fit.bse, other.bse, rtol=1e-6)
    for name in ("deviance", "null_deviance", "llf", "aic", "bic", "nobs", "df_resid"):
        assert getattr(fit, name) == pytest.approx(getattr(other, name), rel=1e-7), name


@pytest.mark.parametrize(
    ("case", "formula", "options"),
    [
        ("plain", FORMULA, {}),
        ("weights", FORMULA, {"weights": "w"}),
        ("frequencies", FORMULA, {"freq_weights": "f"}),
        ("base", "y ~ x * g", {"base": "b"}),
        ("base", "C(y, base='b') ~ x * g", {}),
    ],
)
def test_labels_match_nnet(data, case, formula, options):
    fit, want = model(formula, data, **options).fit(), R[case]
    assert isinstance(fit, fg.Fit)
    assert fit.classes == ["a", "b", "c"]
    assert list(fit.params.columns) == (["a", "c"] if case == "base" else ["b", "c"])
    assert_allclose(fit.params, want["params"], atol=2e-6)
    assert_allclose(fit.bse, want["bse"], rtol=1e-5)
    assert_allclose(fit.cov_params().iloc[1], want["cov_row"], atol=1e-6)
    for name in ("deviance", "null_deviance", "aic"):
        assert getattr(fit, name) == pytest.approx(want[name], rel=1e-9)
    order = [1, 0, 2] if case == "base" else [0, 1, 2]
    assert_allclose(fit.predict(data)[:4, order], want["fitted"], atol=1e-6)


def test_counts_match_nnet_and_the_multinomial_distribution(data):
    fit, want = model(COUNTS, data).fit(), R["counts"]
    assert fit.classes == ["a", "b", "c"]
    assert_allclose(fit.params, want["params"], atol=2e-6)
    assert_allclose(fit.bse, want["bse"], rtol=1e-5)
    gain = want["null_deviance"] - want["deviance"]
    assert fit.null_deviance - fit.deviance == pytest.approx(gain)
    counts = data[["a", "b", "c"]].to_numpy()
    trials = counts.sum(axis=1)
    assert fit.llf == pytest.approx(stats.multinomial.logpmf(counts, trials, fit.predict()).sum())
    assert_allclose(fit.residuals(), counts / trials[:, None] - fit.predict())
    assert_allclose(arrays(matrix(data), counts).fit().params, fit.params, atol=1e-7)


@pytest.mark.parametrize("labels", [["a", "b", "c"], [3, 1, 2]])
def test_a_table_of_counts_names_its_classes(data, labels, tmp_path):
    fit = arrays(matrix(data), data[["a", "b", "c"]].set_axis(labels, axis=1)).fit()
    assert_allclose(fit.params, R["counts"]["params"], atol=2e-6)
    fit.save(tmp_path / "fit.json")
    likeliest = np.array(labels)[fit.predict().argmax(axis=1)]
    for copy in (fit, fg.load(tmp_path / "fit.json")):
        assert copy.classes == labels
        assert_array_equal(copy.predict(matrix(data), scale="label"), likeliest)


@pytest.mark.parametrize("response", ["cbind(a, b)", "I(y == 'a')"])
@pytest.mark.parametrize("intercept", ["1", "0"])
def test_two_classes_are_the_binomial(data, response, intercept):
    formula = f"{response} ~ {intercept} + x + z"
    fit = model(formula, data, "b" if "cbind" in response else None, freq_weights="f").fit()
    want = fg.GLM(formula, data, family="binomial", freq_weights="f").fit()
    assert_allclose(fit.params.iloc[:, 0], want.params, atol=1e-7)
    assert_allclose(fit.pvalues.iloc[:, 0], want.pvalues, rtol=1e-5)
    assert_allclose(fit.conf_int(), want.conf_int(), atol=1e-6)
    for name in ("deviance", "null_deviance", "pearson_chi2", "bic", "df_resid", "df_model"):
        assert getattr(fit, name) == pytest.approx(getattr(want, name), rel=1e-6), name


@pytest.mark.parametrize(
    "labels", [(0, 1, 2), (3, 7, 9), (-1, 0, 1), (1.0, 2.0, 4.0), (-5, 1, 10**12), ("p", "q", "r")]
)
def test_any_labels_give_the_same_fit(data, labels):
    data["y"] = data.y.map(dict(zip("abc", labels, strict=True)))
    for fit, new in (
        (model(FORMULA, data).fit(), data),
        (arrays(matrix(data), data.y.to_numpy()).fit(), matrix(data)),
    ):
        assert fit.classes == list(labels)
        assert_allclose(fit.params, R["plain"]["params"], atol=2e-6)
        likeliest = np.array(labels)[fit.predict().argmax(axis=1)]
        assert_array_equal(fit.predict(new, scale="label"), likeliest)


def test_a_declared_order_is_kept(data):
    data["y"] = pd.Categorical(data.y.map({"a": 2, "b": 0, "c": 1}), [2, 5, 0, 1])
    for fit in (model(FORMULA, data).fit(), arrays(matrix(data), data.y).fit()):
        assert fit.classes == [2, 0, 1]
        assert_allclose(fit.params, R["plain"]["params"], atol=2e-6)


@pytest.mark.parametrize("numbers", [False, True])
def test_rows_that_do_not_count_give_no_class(data, numbers):
    data.loc[[0, 1], "y"] = ["A", "d"]
    if numbers:
        data["y"] = data.y.map(ord)
    data.loc[0, "x"], data.loc[1, "w"], data.loc[2, "y"] = np.nan, 0, None
    want = model(FORMULA, data[3:], weights="w").fit()
    for fit in (
        model(FORMULA, data, weights="w").fit(),
        arrays(matrix(data), data.y, weights=data.w).fit(),
    ):
        assert_same(fit, want)
        assert fit.n_dropped == 2
        assert np.isnan(fit.predict()[[0, 2]]).all()
        assert fit.predict(scale="label")[0] is None
        assert_allclose(np.asarray(fit.residuals())[3:], want.residuals(), atol=1e-7)
    assert_same(model(FORMULA, in_chunks(data), weights="w", memory_budget=0).fit(), want)


@quiet_scoring
def test_the_link_scale_is_the_log_odds_against_the_base(data):
    fit = model(FORMULA, data, "b").fit()
    eta = fit.predict(data, scale="link")
    assert_allclose(eta[:, [0, 2]], np.c_[np.ones(len(data)), matrix(data)] @ fit.params.values)
    assert_allclose(special.softmax(eta, axis=1), fit.fittedvalues)
    assert np.isnan(fit.predict(data.assign(g="new"), scale="link", unseen="nan")).all()


def test_tables_and_tests(data):
    fit = model(FORMULA, data).fit()
    assert fit.table().loc["c:z", "se"] == fit.bse.loc["z", "c"]
    assert list(fit.conf_int(names="x").index) == ["b:x", "c:x"]
    chosen = ["b:g[T.v]", "b:g[T.w]", "c:g[T.v]", "c:g[T.w]"]
    b = fit.table().estimate[chosen]
    chi2 = b @ np.linalg.solve(fit.cov_params().loc[chosen, chosen], b)
    assert fit.wald_test("g").pvalue == pytest.approx(stats.chi2.sf(chi2, 4))
    text = str(fit.summary())
    assert "multinomial" in text
    assert "c:g[T.w]" in text
    assert "on 230 df" in text


def test_nested_fits_are_compared_by_their_deviance(data):
    table = fg.anova(model("y ~ 1", data).fit(), model(FORMULA, data).fit())
    gain = R["plain"]["null_deviance"] - R["plain"]["deviance"]
    assert table.pvalue.iloc[1] == pytest.approx(stats.chi2.sf(gain, 8), rel=1e-6, abs=0)


@pytest.mark.parametrize("seed", range(5))
def test_counts_are_their_weighted_labels(seed):
    rng = np.random.default_rng(seed)
    n_classes = rng.integers(2, 8)
    X, counts = rng.normal(size=(60, 3)), rng.poisson(1.0, (60, n_classes))
    labels = np.tile(np.arange(n_classes), 60)
    fit = arrays(X, counts).fit()
    want = arrays(X.repeat(n_classes, axis=0), labels, freq_weights=counts.ravel()).fit()
    assert_allclose(fit.params, want.params, atol=1e-7)
    assert_allclose(fit.bse, want.bse, rtol=1e-6)
    assert_allclose(counts.sum(axis=1) @ fit.predict(), counts.sum(axis=0), rtol=1e-6)


def test_a_lasso_on_two_classes_is_the_binomial_lasso(data):
    penalty, formula = fg.penalties.Lasso(0.04), "I(y == 'b') ~ x + z + g"
    fit = model(formula, data).fit(penalty=penalty)
    want = fg.GLM(formula, data, family="binomial").fit(penalty=penalty)
    assert_allclose(fit.params.iloc[:, 0], want.params, atol=1e-7)
    assert fit.edf == want.edf < 5


def test_a_change_in_the_data_is_noticed(data):
    X = matrix(data)
    fit = arrays(X, data.y).fit(penalty=fg.penalties.Ridge(0.1))
    X[3, 0] += 1
    with pytest.raises(fg.DataError, match="has changed"):
        fit.predict()


def test_the_likelihood_and_its_derivatives(data):
    stated = model(FORMULA, data, weights="w")
    fit = stated.fit()
    assert stated.loglike(fit.params[["c", "b"]]) == pytest.approx(fit.llf)
    assert_allclose(stated.score(fit.params), np.zeros((5, 2)), atol=1e-5)
    assert_allclose(np.linalg.inv(stated.information(fit.params)), fit.cov_params(), atol=1e-7)
    assert stated.fit(start=fit.params).n_iter < fit.n_iter


@pytest.mark.parametrize("want", R["glmnet"])
@pytest.mark.parametrize("chunked", [False, True])
def test_penalties_match_glmnet_whatever_the_base(data, want, chunked):
    penalty = fg.penalties.ElasticNet(0.03, want["l1_ratio"], standardize=want["standardize"])
    options = {"weights": "w", "memory_budget": 0}
    source = in_chunks(data, 60) if chunked else data
    fit = model(FORMULA, source, **options).fit(penalty=penalty)
    assert_allclose(fit.params, want["params"], atol=2e-6)
    other = model(FORMULA, data, "c", **options).fit(penalty=penalty)
    assert_allclose(other.predict(data), fit.predict(data), atol=1e-6)
    assert other.aic == pytest.approx(fit.aic)
    assert np.isnan(fit.bse.values).all() == (want["l1_ratio"] > 0)


def test_a_ridge_has_the_covariance_of_its_contrasts(data):
    stated = model("y ~ x + z", data)
    fit = stated.fit(penalty=fg.penalties.Ridge(0.1))
    # The least sum of squares over three classes, for two contrasts c, is c' (I - 1/3) c.
    curvature = 0.1 * len(data) * np.kron(np.eye(2) - 1 / 3, np.diag([0, 1, 1]))
    information = stated.information(fit.params).values
    covariance = np.linalg.inv(information + curvature)
    assert_allclose(fit.cov_params(), covariance, atol=1e-7)
    assert_allclose(fit.table().se, np.sqrt(np.diag(covariance)), rtol=1e-6)
    assert fit.edf == pytest.approx(np.trace(covariance @ information))


@pytest.mark.parametrize("formula", [FORMULA, COUNTS, "code ~ x + z", "I(code > 1) ~ x"])
def test_a_class_may_first_appear_in_the_last_chunk(data, formula):
    data = data.assign(code=data.y.map({"a": 1, "b": 2, "c": 4})).sort_values("y", ascending=False)
    fit = model(formula, in_chunks(data), weights="w", memory_budget=0).fit()
    assert_same(fit, model(formula, data, weights="w").fit())
    with pytest.raises(fg.DataError, match="not in memory"):
        fit.predict()


def test_a_cluster_gives_the_fit_in_memory(data):
    distributed = pytest.importorskip("distributed")
    import dask.dataframe as dd

    data = data.assign(y=data.y.map(ord)).sort_values("y").reset_index(drop=True)
    options = {
        "processes": False,
        "n_workers": 1,
        "dashboard_address": None,
        "protocol": "inproc://",
    }
    with distributed.Client(**options):
        stated = model(FORMULA, dd.from_pandas(data, npartitions=3))
        for penalty in (None, fg.penalties.Ridge(0.1)):
            assert_same(stated.fit(penalty=penalty), model(FORMULA, data).fit(penalty=penalty))


def test_an_aliased_column_is_left_out_of_every_class(data):
    stated = model("y ~ x + z + g + twice", data.assign(twice=2 * data.x))
    with pytest.warns(fg.AliasingWarning, match="twice"):
        fit = stated.fit()
    assert fit.aliased == ["twice"]
    assert fit.params.loc["twice"].isna().all()
    assert_allclose(fit.params[:5], R["plain"]["params"], atol=2e-6)
    assert fit.aic == pytest.approx(R["plain"]["aic"])
    fit.predict(data.assign(twice=2 * data.x))
    with pytest.warns(fg.AliasingWarning, match="cannot estimate"):
        fit.predict(data.assign(twice=1.0))
    shared = stated.fit(aliased="min_norm").params
    assert_allclose(shared.loc["twice"], 0.4 * fit.params.loc["x"], atol=1e-7)
    with pytest.raises(fg.DataError, match="twice"):
        stated.fit(aliased="raise")


@pytest.mark.parametrize(
    ("level", "lacking", "signs"),
    [
        ("v", "c", {"c:g[T.v]": -1}),
        ("v", "a", {"b:g[T.v]": 1, "c:g[T.v]": 1}),
        ("u", "b", {"b:Intercept": -1, "b:g[T.v]": 1, "b:g[T.w]": 1}),
    ],
)
@pytest.mark.parametrize("chunked", [False, True])
@quiet_scoring
def test_separation_names_the_level_and_predicts_the_limit(data, level, lacking, signs, chunked):
    data = data[(data.g != level) | (data.y != lacking)]
    with pytest.warns(fg.SeparationWarning, match=f'g = {level} has no "{lacking}"'):
        fit = model("y ~ g", in_chunks(data, 60) if chunked else data, memory_budget=0).fit()
    assert fit.separated == signs
    shares = pd.crosstab(data.g, data.y, normalize="index")
    assert_allclose(fit.predict({"g": list("uvw")}), shares, atol=1e-7)
    assert fit.llf == pytest.approx(-fit.deviance / 2)
    assert "separated" in str(fit.summary())


@quiet_scoring
def test_complete_separation():
    x = np.arange(9.0)
    with pytest.warns(fg.SeparationWarning):
        fit = arrays(x, x // 3).fit()
    assert_allclose(fit.predict(x[:, None]), np.eye(3).repeat(3, axis=0))


@pytest.mark.parametrize("penalty", [None, fg.penalties.Ridge(0.1), fg.penalties.Lasso(0.02)])
def test_saving_and_pickling(data, tmp_path, penalty):
    for fit, new in (
        (model(FORMULA, data, "b").fit(penalty=penalty), data),
        (arrays(matrix(data), data.y.map(ord)).fit(penalty=penalty), matrix(data)),
    ):
        fit.save(tmp_path / "fit.json")
        for back in (fg.load(tmp_path / "fit.json"), pickle.loads(pickle.dumps(fit))):
            assert_array_equal(back.predict(new), fit.predict(new))
            assert_array_equal(back.predict(new, scale="label"), fit.predict(scale="label"))
            assert str(back.summary()) == str(fit.summary())


@pytest.mark.parametrize("name", ["out.csv", "out.parquet"])
def test_predictions_in_chunks_and_to_files(data, tmp_path, name):
    fit, path = model(FORMULA, data).fit(), tmp_path / name
    read = pd.read_csv if name.endswith("csv") else pd.read_parquet
    assert_allclose(fit.predict(in_chunks(data)), fit.predict())
    fit.predict(in_chunks(data), output=path)
    assert_allclose(read(path)["prediction[b]"], fit.predict()[:, 1])
    fit.predict(data, scale="label", output=path)
    assert list(read(path)["prediction"]) == list(fit.predict(scale="label"))


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda d: model("x ~ z", d), "needs classes"),
        (lambda d: model("x ~ z", in_chunks(d), memory_budget=0), "needs classes"),
        (lambda d: arrays(np.ones(5000), np.arange(5000)), "limit is 500"),
        (lambda d: model(FORMULA, d.assign(y="a")), "two classes or more"),
        (lambda d: model(FORMULA, d, "d"), 'base="d" is not a class'),
        (lambda d: model(COUNTS, d.assign(b=-1)), "cannot be negative"),
        (lambda d: model(FORMULA, d, offset="z"), "no offset"),
        (lambda d: model("y ~ x + offset(z)", d), "no offset"),
        (lambda d: model(FORMULA, d, link="probit"), "generalised logit"),
        (lambda d: model(FORMULA, d).fit(cov="HC3"), "multinomial"),
        (lambda d: model(FORMULA, d).fit(dispersion="pearson"), "multinomial"),
        (lambda d: model(FORMULA, d).fit(bounds={"x": (0, 1)}), "multinomial"),
        (lambda d: model(FORMULA, d).fit(penalty=fg.penalties.Firth()), "multinomial"),
        (lambda d: model(FORMULA, d).fit(penalty=fg.penalties.GroupLasso(0.1)), "multinomial"),
        (lambda d: model("y ~ x", d).fit_by("g"), "multinomial"),
        (lambda d: fg.SufficientStats(COUNTS, family="multinomial"), "a column of classes"),
        (lambda d: model(FORMULA, d).fit().influence(), "multinomial"),
        (lambda d: model(FORMULA, d).fit().predict_interval(d, kind="prediction"), "multinomial"),
        (lambda d: model(FORMULA, d).fit().plot, "multinomial"),
        (lambda d: model(FORMULA, d).fit().residuals("pearson"), "multinomial"),
    ],
)
def test_refusals(data, attempt, message):
    with pytest.raises(ValueError, match=message):
        attempt(data)


def test_the_family_has_no_scalar_functions():
    with pytest.raises(fg.FormulaError, match="multinomial"):
        fg.families.Multinomial().variance(0.5)


def test_fractional_counts_are_doubted(data):
    with pytest.warns(fg.DataWarning, match='count of "b"'):
        model(COUNTS, data.assign(b=data.b + 0.5))
