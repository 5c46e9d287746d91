"""One fit for each group, against separate fits and closed forms."""

import pickle

import numpy as np
import pandas as pd
import polars as pl
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy import sparse

import fleetglm as fg
from support.marks import quiet_scoring


@pytest.fixture
def data():
    rng, n = np.random.default_rng(3), 600
    frame = pd.DataFrame({"x": rng.normal(5, 1, n), "e": rng.uniform(1, 2, n)})
    frame["g"] = rng.choice(list("abc"), n)
    frame["k"], frame["side"] = rng.choice([30, -4, 7], n), rng.choice(["r", "l"], n)
    frame["y"] = rng.negative_binomial(2, 2 / (2 + frame.e * np.exp(0.3 * frame.x)))
    frame["w"] = rng.integers(0, 4, n)
    frame.loc[[3, 50], "x"] = np.nan
    return frame.set_axis(np.arange(n)[::-1] * 2)


@pytest.mark.parametrize(
    ("formula", "options"),
    [
        ("y ~ x * g", {"family": "poisson", "exposure": "e"}),
        ("y ~ x * C(g, Sum)", {"family": "gaussian", "weights": "w"}),
        ("y ~ 0 + g + offset(e)", {"family": "quasipoisson", "freq_weights": "w"}),
        ("y ~ x", {"family": "negative_binomial"}),
    ],
)
@pytest.mark.parametrize("by", ["k", ["side", "k"]])
@quiet_scoring
def test_groups_equal_separate_fits(data, formula, options, by, tmp_path):
    local = fg.GLM(formula, data, **options).fit_by(by)
    local.save(tmp_path / "local.json")
    copies = local, fg.load(tmp_path / "local.json"), pickle.loads(pickle.dumps(local))
    assert list(local) == [key for key, _ in data.groupby(by)]
    assert set(local.status) == {"fine"}
    for key, rows in data.groupby(by):
        own = fg.GLM(formula, rows, **options).fit()
        pd.testing.assert_series_equal(local[key].residuals(), own.residuals(), atol=1e-7)
        for copy in copies:
            assert_allclose(copy.params.loc[key], own.params, 1e-6)
            assert_allclose(copy.bse.loc[key], own.bse, 1e-6)
            assert_allclose(copy.predict(rows), own.predict(), 1e-6)
            assert_allclose(copy[key].aic, own.aic)
            assert copy[key].n_dropped == own.n_dropped
            table = copy.table.set_index(by).loc[key]
            assert_allclose(table.pvalue, own.pvalues, 1e-4)


@pytest.mark.parametrize("in_order", [False, True], ids=["scattered", "sorted"])
@pytest.mark.parametrize(
    ("formula", "options"),
    [
        ("y ~ x + narrow + whole + e + I(x * e)", {"family": "poisson"}),
        ("y ~ g + x + side + g:narrow + whole", {"family": "poisson", "exposure": "e"}),
        ("e ~ x * C(g, Sum)", {"family": "gamma", "weights": "w"}),
        ("cbind(hits, 6 - hits) ~ x + g", {"family": "binomial", "freq_weights": "w"}),
    ],
)
def test_many_groups_equal_separate_fits(formula, options, in_order, tmp_path):
    rng, n = np.random.default_rng(5), 3000
    data = pd.DataFrame({"x": rng.normal(size=n), "e": rng.uniform(1, 2, n)})
    data["narrow"], data["whole"] = rng.random(n, np.float32), rng.integers(-3, 4, n, np.int16)
    data["g"], data["side"] = rng.choice(list("abc"), n), rng.choice(["r", "l"], n)
    data["y"], data["w"] = rng.poisson(np.exp(1 + data.x / 3)), rng.integers(0, 4, n)
    data["hits"] = rng.binomial(6, 1 / (1 + np.exp(data.x)))
    data["k"] = rng.choice(12, n, p=np.arange(4, 16) / 114) + 3  # on both sides of a block's size
    data.loc[::97, "x"] = np.nan
    data = data.sort_values("k") if in_order else data
    model = fg.GLM(formula, data, **options)
    local = model.fit_by("k")
    assert_array_equal(model.fit_by("k", threads=1).params, local.params)
    local.save(tmp_path / "local.json")
    pd.testing.assert_frame_equal(fg.load(tmp_path / "local.json").params, local.params)
    for key, rows in data.groupby("k"):
        own = fg.GLM(formula, rows, **options).fit()
        assert_allclose(local.params.loc[key], own.params, 1e-7, 1e-9)
        assert_allclose(local.bse.loc[key], own.bse, 1e-7)
        assert_allclose(local[key].aic, own.aic)


@quiet_scoring
def test_bad_groups_get_a_status_and_one_warning(tmp_path):
    groups = {
        "fine": ("aabbcc", [1, 3, 2, 4, 5, 7]),
        "lacks c": ("aabb", [1, 3, 2, 4]),
        "lacks a": ("bbcc", [2, 4, 5, 7]),
        "zeros": ("aabbcc", [1, 3, 0, 0, 5, 7]),
        "single": ("a", [2]),
        "empty": ("a", [np.nan]),
    }
    data = pd.concat(pd.DataFrame({"k": k, "g": list(g), "y": y}) for k, (g, y) in groups.items())
    with pytest.warns(fg.DataWarning, match='g = a is missing from 1 group .*"lacks a"') as seen:
        local = fg.GLM("y ~ g", data, family="poisson").fit_by("k")
    assert len(seen) == 1
    local.save(tmp_path / "local.json")
    new = pd.DataFrame({"k": np.repeat(list(groups), 3), "g": list("abc") * 6})
    nan = np.nan
    means = [2, 3, 6, 2, 3, nan, nan, 3, 6, 2, 0, 6, 2, nan, nan, nan, nan, nan]
    for copy in local, fg.load(tmp_path / "local.json"):
        assert copy.status[list(groups)].tolist() == [
            *("fine", "aliased", "aliased", "separated", "too few rows", "too few rows")
        ]
        assert np.isnan(copy.params.loc["lacks c", "g[T.c]"])
        assert set(copy.table.query("note != ''").k) == {"lacks a"}
        with pytest.warns(fg.DataWarning, match=r"7 rows left blank, as the train.*first row 5"):
            assert_allclose(copy.predict(new), means)
        assert_allclose(copy.predict(new, unseen="nan"), means)
        assert copy["zeros"].separated == {"g[T.b]": -1}
        with pytest.raises(fg.DataError, match="no fit"):
            copy["empty"]


@quiet_scoring
def test_separation_by_a_number_gives_the_limit():
    data = {"x": np.tile(np.arange(100, 106), 2), "k": np.repeat([0, 1], 6)}
    data["y"] = [0, 0, 0, 1, 1, 1, 0, 1, 0, 1, 0, 1]
    with pytest.warns(fg.SeparationWarning):
        local = fg.GLM("y ~ x", data, family="binomial").fit_by("k")
    assert_array_equal(local.predict(data)[:6], data["y"][:6])


def test_not_converged(data):
    with pytest.warns(fg.ConvergenceWarning):
        local = fg.GLM("y ~ x", data, family="poisson").fit_by("k", max_iter=1)
    assert set(local.status) == {"not converged"}


@pytest.mark.parametrize("by", ["k", ["k", "side"]])
@quiet_scoring
def test_unseen_and_missing_keys(data, by):
    local = fg.GLM("y ~ 1", pl.from_pandas(data)).fit_by(by)
    means = data.groupby(by).y.mean()
    new = pd.DataFrame({"k": [30, np.nan, 8], "side": "r"})
    with pytest.raises(fg.DataError, match=r"group 8.* in row 2"):
        local.predict(new)
    assert_allclose(local.predict(new, unseen="nan"), [means.iloc[-1], np.nan, np.nan])
    assert_allclose(local.predict(new, unseen="reference")[2], means.iloc[0])
    with pytest.raises(KeyError, match="no group 8"):
        local[8]
    with pytest.raises(fg.DataError, match='no column "k"'):
        local.predict(new[["side"]])


@quiet_scoring
def test_array_model(data):
    X, keys = data[["x", "e"]].to_numpy(), data.side.to_numpy()
    local = fg.GLM.from_arrays(X, data.y.to_numpy()).fit_by(keys)
    for position, key in enumerate(local):
        rows = (keys == key) & ~np.isnan(X[:, 0])
        design = np.column_stack([np.ones(rows.sum()), X[rows]])
        expected = np.linalg.lstsq(design, data.y[rows], rcond=None)[0]
        assert_allclose(local.params[position], expected)
        assert_allclose(local.predict(X, groups=keys)[rows], design @ expected)
    with pytest.raises(fg.DataError, match="groups="):
        local.predict(X)


def test_penalty_applies_to_each_group(data):
    ridge = fg.penalties.Ridge(0.5)
    local = fg.GLM("y ~ x + g", data).fit_by("k", penalty=ridge)
    own = fg.GLM("y ~ x + g", data[data.k == 7]).fit(penalty=ridge)
    assert_allclose(local.params.loc[7], own.params)
    assert_allclose(local.bse.loc[7], own.bse)
    assert local[7].edf == pytest.approx(own.edf)


def test_changed_data_is_noticed():
    data = {"y": np.arange(8.0), "k": np.arange(8) % 2}
    local = fg.GLM("y ~ 1", data).fit_by("k")
    data["y"][0] = 5
    with pytest.raises(fg.DataError, match="changed"):
        local[0].residuals()


def test_refusals(data):
    with pytest.raises(fg.DataError, match="in memory"):
        fg.GLM("y ~ x", lambda: iter([data]), memory_budget=0).fit_by("k")
    with pytest.raises(fg.FormulaError, match="power"):
        fg.GLM("y ~ x", data, family="tweedie").fit_by("k")
    with pytest.raises(fg.FormulaError, match='Did you mean "side"'):
        fg.GLM("y ~ x", data).fit_by("sides")
    with pytest.raises(fg.DataError, match="missing in row 3"):
        fg.GLM("y ~ e", data, missing="raise").fit_by("x")


def test_sparse_rows_are_scored_by_their_own_group(data):
    X, keys = data[["x"]].fillna(0).to_numpy(), np.arange(len(data)) % 3
    local = fg.GLM.from_arrays(X, data.y, family="poisson").fit_by(keys)
    expected = np.exp(local.params[keys, 0] + local.params[keys, 1] * X[:, 0])
    assert_allclose(local.predict(sparse.csr_array(X), groups=keys), expected)
