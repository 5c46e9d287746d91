"""Scoring accounts for every row."""

import itertools

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import fleetglm as fg
from support.fits import fit_and_warnings
from support.marks import quiet_scoring

# The rates are 1, 3 and 0, on exposures of 4, 2 and 2.
BOOK = pd.DataFrame(
    {"zone": list("aabbcc"), "t": [1.0, 3, 1, 1, 1, 1], "y": [2, 2, 1, 5, 0, 0], "age": 10}
)
NEW = pd.DataFrame(
    {
        "id": [11, 12, 13, 14, 15],
        "zone": ["b", None, "new", "c", "a"],
        "t": [2.0, 1, 1, 1, 0],
    },
    index=list("vwxyz"),
)


@pytest.fixture(scope="module")
def fit():
    return fit_and_warnings(fg.GLM("y ~ zone", BOOK, family="poisson", exposure="t"))[0]


def book(n=500):
    rng = np.random.default_rng(0)
    data = pd.DataFrame({"x": rng.normal(size=n), "t": rng.uniform(0.2, 2, n)})
    data["g"] = rng.choice(list("abc"), n, p=[0.6, 0.3, 0.1])
    data["h"] = rng.choice(list("uv"), n, p=[0.7, 0.3])
    data["y"] = rng.poisson(data.t * np.exp(1 + 0.3 * data.x + (data.g == "b") - (data.h == "v")))
    return data


@pytest.mark.parametrize(
    ("unseen", "value", "status", "told"),
    [
        ("nan", np.nan, "unseen", "1 row left blank for a level"),
        ("reference", 1, "fallback", "1 row given a fallback"),
        ("average", 3 ** (1 / 3), "fallback", "1 row given a fallback"),
    ],
)
@pytest.mark.parametrize("source", ["frame", "file"])
def test_one_warning_counts_the_rows_and_each_has_a_status(
    fit, unseen, value, status, told, source, tmp_path
):
    NEW.to_parquet(tmp_path / "new.parquet", row_group_size=2, index=False)
    data = NEW if source == "frame" else tmp_path / "new.parquet"
    with pytest.warns(fg.DataWarning) as caught:
        found = fit.predict(data, unseen=unseen, keep=["id"], status=True)
    (message,) = (str(warning.message) for warning in caught)
    for part in ("Of 5 rows", "1 row left blank for a missing", told, "1 row given the limit"):
        assert part in message
    assert list(found.columns) == ["id", "prediction", "status"]
    assert list(found.index) == (list("vwxyz") if source == "frame" else list(range(5)))
    assert list(found.id) == [11, 12, 13, 14, 15]
    assert list(found.status) == ["ok", "missing", status, "limit", "ok"]
    assert_allclose(found.prediction, [6, np.nan, value, 0, 0], rtol=1e-8)


@quiet_scoring
@pytest.mark.parametrize("name", ["out.csv", "out.parquet"])
def test_a_file_gets_what_a_frame_does(fit, name, tmp_path):
    options = {"unseen": "nan", "keep": "id", "status": True}
    for method in (fit.predict, fit.predict_interval):
        method(NEW, output=tmp_path / name, **options)
        found = (pd.read_csv if name == "out.csv" else pd.read_parquet)(tmp_path / name)
        expected = method(NEW, **options).reset_index(drop=True)
        pd.testing.assert_frame_equal(found, expected, check_dtype=False)


@pytest.mark.parametrize("convert", [pd.DataFrame, pl.DataFrame, pa.table, dict])
def test_kept_columns_lose_nothing(fit, convert):
    new = {"zone": ["a", "b"], "t": [1, 1], "id": [2**62 + 1, 3], "code": ["007", "1e3"]}
    found = fit.predict(convert(new), keep=["id", "code", "zone"])
    assert found.drop(columns="prediction").to_dict("list") == {
        name: new[name] for name in ("id", "code", "zone")
    }


def test_kept_columns_must_exist_and_not_clash(fit):
    with pytest.raises(fg.DataError, match=r'"idd".*keep'):
        fit.predict(NEW[:1], keep="idd")
    with pytest.raises(fg.DataError, match='Cannot keep the column "status"'):
        fit.predict(NEW[:1].assign(status=1), keep="status", status=True)


@pytest.mark.parametrize(
    "row",
    [
        {"zone": "b", "t": 2},
        pd.Series({"zone": "b", "t": 2.0, "note": None}),
        [{"zone": "b", "t": 2}],
        NEW.iloc[0],
    ],
)
def test_one_row(fit, row):
    assert_allclose(fit.predict(row), [6])
    assert_allclose(fit.predict_interval(row)["mean"], [6])


def test_a_record_that_lacks_a_key_misses_that_value(fit):
    with pytest.warns(fg.DataWarning, match="1 row left blank for a missing"):
        assert_allclose(fit.predict([{"t": 1}, {"zone": "b", "t": 1}]), [np.nan, 3])


def test_a_source_that_promises_no_order_needs_keep(fit):
    duckdb = pytest.importorskip("duckdb")
    new = pd.DataFrame({"id": [1, 2, 3], "zone": list("aba"), "t": [1.0, 2, 3]})
    grouped = pl.from_pandas(new).lazy().group_by("id").first()
    for source in (duckdb.connect().from_df(new), grouped):
        with pytest.raises(fg.DataError, match=r"any order.*keep="):
            fit.predict(source)
        with pytest.raises(fg.DataError, match="any order"):
            fit.predict(source, keep="id", exposure=[1, 2, 3])
        assert_allclose(fit.predict(source, keep="id").sort_values("id").prediction, [1, 6, 3])


def test_a_value_outside_the_bands_does_not_stop_the_batch():
    data = {"age": [1, 4, 8, 12], "y": [1, 3, 5, 7]}
    fit = fg.GLM("y ~ cut(age, [0, 5, 20])", data, family="poisson").fit()
    with pytest.warns(fg.DataWarning, match="1 row left blank, as .* where age is 0"):
        found = fit.predict({"age": [4, 0]}, unseen="nan", status=True)
    assert_allclose(found.prediction, [2, np.nan])
    assert list(found.status) == ["ok", "outside"]


@pytest.mark.parametrize("formula", ["y ~ g + h", "y ~ h + g"])
def test_a_limit_that_the_data_leaves_open_is_nan(formula, tmp_path):
    data = {"g": list("aaaaccaa"), "h": list("uuuuuuww"), "y": [0, 1, 1, 0, 1, 1, 0, 0]}
    fit_and_warnings(fg.GLM(formula, data, family="binomial"))[0].save(tmp_path / "fit.json")
    with pytest.warns(fg.DataWarning, match="does not determine"):
        found = fg.load(tmp_path / "fit.json").predict(
            {"g": list("acac"), "h": list("uuww")}, status=True
        )
    assert_allclose(found.prediction, [0.5, 1, 0, np.nan])
    assert list(found.status) == ["ok", "limit", "limit", "undetermined"]


@quiet_scoring
@pytest.mark.parametrize(
    "terms", ["g + h + x", "g * x + h", "g * h", "C(g, Sum) * x + h", "0 + g + h:x", "g:h + x"]
)
@pytest.mark.parametrize("kept_as", ["fit", "file", "stream"])
def test_the_average_is_the_exposure_weighted_mean_over_the_levels(terms, kept_as, tmp_path):
    data = book()
    source = (lambda: (data[:200], data[200:])) if kept_as == "stream" else data
    fit = fg.GLM(f"y ~ {terms}", source, family="poisson", exposure="t", memory_budget=0).fit()
    if kept_as == "file":
        fit.save(tmp_path / "fit.json")
        fit = fg.load(tmp_path / "fit.json")
    g, h = (data.groupby(name).t.sum() / data.t.sum() for name in "gh")
    grid = pd.DataFrame(itertools.product(g.index, h.index), columns=["g", "h"]).assign(x=0.7, t=1)
    model = fg.GLM(f"y ~ {terms}", data, family="poisson", exposure="t")
    rows = np.array([np.kron(g, [0, 1]), np.kron([0, 1, 0], h), np.kron(g, h)])
    rows = rows @ model.matrix(grid).to_numpy()
    new = {"g": ["new", "b", "new"], "h": ["v", "new", "new"], "x": [0.7] * 3, "t": [1] * 3}
    known = fit.params.notna().to_numpy()
    found = fit.predict_interval(new, unseen="average", scale="link")
    assert known.all()
    assert_allclose(found["mean"], rows @ fit.params, rtol=1e-8)
    assert_allclose(found["se"] ** 2, np.diag(rows @ fit.cov_params().to_numpy() @ rows.T), 1e-7)


@quiet_scoring
def test_the_average_serves_stages_sums_and_classes(tmp_path):
    data, new = book(), {"g": ["a", "b", "c", "new"], "h": ["u"] * 4, "x": [1] * 4, "t": [1] * 4}
    by_exposure = data.groupby("g").t.sum()
    first = fg.GLM("y ~ g", data, family="poisson", exposure="t").fit()
    fg.GLM("y ~ x", data, family="poisson", offset=first).fit().save(tmp_path / "chain.json")
    sums = fg.SufficientStats("y ~ g + h", family="poisson", exposure="t")
    sums.update(data)
    classes = fg.GLM("h ~ g + x", data, family="multinomial").fit()
    for fit, weights in [
        (fg.load(tmp_path / "chain.json"), by_exposure),
        (sums.fit(), by_exposure),
        (classes, data.groupby("g").size()),
    ]:
        eta = fit.predict(new, unseen="average", scale="link")
        assert_allclose(eta[3], np.average(eta[:3], axis=0, weights=weights), rtol=1e-8)


@quiet_scoring
def test_with_all_levels_a_new_level_does_not_get_the_first():
    model = fg.GLM("y ~ g", book(), family="poisson", all_levels=True)
    fit = model.fit(penalty=fg.penalties.Ridge(0.01))
    eta = fit.predict({"g": ["a", "b", "c", "new"]}, unseen="reference", scale="link")
    assert eta[3] == pytest.approx(eta[:3].mean())


@quiet_scoring
def test_local_fits_account_for_rows_too(tmp_path):
    data = book().assign(code=lambda d: d.g.map({"a": "007", "b": "7", "c": "x"}))
    local = fg.GLM("y ~ x", data, family="poisson", exposure="t").fit_by("code")
    (tmp_path / "new.csv").write_text("id,code,x,t\n1,007,1,2\n2,7,1,0\n3,07,1,1\n4,,1,1\n")
    found = local.predict(tmp_path / "new.csv", unseen="nan", keep="id", status=True)
    assert_array_equal(found.status, ["ok", "ok", "unseen", "missing"])
    assert_allclose(found.prediction, [2 * np.exp(local["007"].params.sum()), 0, np.nan, np.nan])
