"""Stages, against offsets worked out by hand."""

import pickle

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

import fleetglm as fg
from support.marks import quiet_scoring


@pytest.fixture
def data():
    rng, n = np.random.default_rng(5), 200
    frame = pd.DataFrame({"x": rng.normal(size=n), "z": rng.normal(size=n)})
    frame["e"], frame["g"] = rng.uniform(1, 3, n), rng.choice(list("abc"), n)
    frame["y"] = rng.poisson(frame.e * np.exp(0.4 * frame.x + 0.2 * frame.z))
    frame.loc[4, "x"] = frame.loc[9, "z"] = np.nan
    return frame


def poisson(formula, data, **options):
    return fg.GLM(formula, data, family="poisson", **options).fit()


@pytest.mark.parametrize("earlier", [None, "column", "array"])
@pytest.mark.parametrize("later", [None, "column", "array"])
@quiet_scoring
def test_exposure_counts_once(data, earlier, later, tmp_path):
    forms = {None: None, "column": "e", "array": data.e.to_numpy()}
    first = poisson("y ~ x", data, exposure=forms[earlier])
    second = poisson("y ~ z", data, exposure=forms[later], offset=first)
    offset = first.params.iloc[0] + first.params.x * data.x
    offset += np.log(data.e) if earlier or later else 0
    by_hand = poisson("y ~ z", data, offset=offset)
    assert second.n_dropped == 2
    assert_allclose(second.bse, by_hand.bse)
    assert_allclose(second.fittedvalues, by_hand.fittedvalues)
    second.save(tmp_path / "chain.json")
    given = {"exposure": data.e} if (later or earlier) == "array" else {}
    for copy in second, fg.load(tmp_path / "chain.json"), pickle.loads(pickle.dumps(second)):
        assert_allclose(copy.predict(data, **given), by_hand.predict())
        assert_allclose(copy.predict(data, exposure=2), 2 * copy.predict(data, exposure=1))
        assert "fixed" in str(copy.summary())
        if given:
            with pytest.raises(fg.DataError, match="exposure="):
                copy.predict(data)


@quiet_scoring
def test_three_stages_from_files(data, tmp_path):
    path = tmp_path / "data.csv"
    data.to_csv(path, index=False)
    first = poisson("y ~ g", data, exposure="e")
    second = poisson("y ~ x", data, offset=first)
    by_hand = poisson("y ~ z", data, offset=second.predict(scale="link"))
    for budget in (0, 1e6):
        poisson("y ~ z", path, offset=second, memory_budget=budget).save(tmp_path / "chain.json")
        third = fg.load(tmp_path / "chain.json")
        assert_allclose(third.predict(path), by_hand.predict(), 1e-6)
        assert_allclose(third.predict_interval(path), by_hand.predict_interval(), 1e-6)


@pytest.mark.parametrize("as_array", [False, True])
@quiet_scoring
def test_earlier_offset_is_kept(data, as_array):
    first = poisson("y ~ x", data, offset=data.e if as_array else "e")
    second = poisson("y ~ g", data, offset=first)
    expected = poisson("y ~ g", data, offset=first.predict(scale="link")).predict()
    assert_allclose(second.predict(), expected)
    assert_allclose(second.predict(data, offset=data.e if as_array else None), expected)


@quiet_scoring
def test_local_fits_after_a_stage(data, tmp_path):
    first = poisson("y ~ x", data, exposure="e")
    fg.GLM("y ~ 1", data, family="poisson", offset=first).fit_by("g").save(tmp_path / "local.json")
    sums = data.assign(mean=first.predict()).dropna(subset="x").groupby("g")[["y", "mean"]].sum()
    expected = first.predict() * data.g.map(sums.y / sums["mean"])
    assert_allclose(fg.load(tmp_path / "local.json").predict(data), expected)


@quiet_scoring
def test_array_stages_read_the_same_columns(data):
    X, y = data[["x", "z"]].to_numpy(), data.y.to_numpy()
    first = fg.GLM.from_arrays(X[:100], y[:100]).fit()
    second = fg.GLM.from_arrays(X, y, offset=first).fit()
    assert_allclose(second.predict(X), fg.GLM.from_arrays(X, y).fit().predict())
    first = fg.GLM.from_arrays(X[:, :1], y).fit()
    for other in X, X[:, 1:]:
        with pytest.raises(fg.DataError, match="same X"):
            fg.GLM.from_arrays(other, y, offset=first)


@quiet_scoring
def test_separated_stage(data):
    data.loc[data.g == "c", "y"] = 0
    with pytest.warns(fg.SeparationWarning):
        first = poisson("y ~ g", data)
    with pytest.raises(fg.DataError, match="earlier stage is separated"):
        poisson("y ~ x", data, offset=first)
    second = poisson("y ~ e", data[data.g != "c"], offset=first)
    assert ((second.predict(data) == 0) == (data.g == "c")).all()


@quiet_scoring
def test_unseen_level_in_the_earlier_stage(data):
    second = poisson("y ~ e", data, offset=poisson("y ~ g", data))
    new = pd.DataFrame({"e": 1, "g": ["a", "new"]})
    with pytest.raises(fg.DataError, match=r'earlier stage.*"new"'):
        second.predict(new)
    assert np.isnan(second.predict(new, unseen="nan")).tolist() == [False, True]


def test_refusals(data):
    first = poisson("y ~ x + offset(log(e))", data)
    with pytest.raises(fg.FormulaError, match="log link and this one the identity"):
        fg.GLM("y ~ z", data, offset=first)
    with pytest.raises(fg.FormulaError, match="twice"):
        poisson("y ~ z", data, offset=first, exposure="e")
    with pytest.raises(fg.FormulaError, match="twice"):
        poisson("y ~ z + offset(log(e))", data, offset=first)
    with pytest.raises(fg.DataError, match="Pass exposure="):
        poisson("y ~ z", data[::-1], offset=poisson("y ~ x", data, exposure=data.e))


def test_only_a_single_fit_is_a_stage(data):
    local = fg.GLM("y ~ x", data, family="poisson").fit_by("g")
    with pytest.raises(fg.DataError, match="Only a single Fit"):
        poisson("y ~ z", data, offset=local)
    with pytest.raises(fg.DataError, match="Only a single Fit"):
        fg.GLM.from_arrays(data[["z"]], data.y, family="poisson", offset=local)


def test_level_only_on_a_dropped_row(data):
    data.loc[7, ["g", "y"]] = "rare", np.nan
    second = poisson("y ~ e", data, offset=poisson("y ~ g", data))
    assert np.flatnonzero(np.isnan(second.predict())).tolist() == [7]


def test_rating_table_gives_the_exposure_without_the_earlier_stage(data):
    fit = poisson("y ~ z + g", data, offset=poisson("y ~ x", data, exposure="e"))
    table = fit.relativities()
    assert table["exposure"].dtype == float
    assert_allclose(table[table.term == "g"]["exposure"], data.dropna().groupby("g").e.sum())
