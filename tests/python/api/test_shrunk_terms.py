"""Smooths, random effects and monotone terms, crossed with the rest of the library."""

import pickle

import duckdb
import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

import fleetglm as fg
from support.marginal import DATA

MODELS = {
    "curves": ("s(x) + s(z, bs='cc') + f", {}),
    "by": ("f + s(x, by=f, bs='cr') + s(z, by=u, k=5)", {}),
    "surfaces": ("te(x, z) + s(u, day, k=12)", {}),
    "levels": ("x + (1 + day | g) + (1 | h/f)", {}),
    "all": ("s(x, bs='ps') + f + (1 | g)", {"monotone": {"x": "decreasing"}}),
}
OPTIONS = {"family": "poisson", "exposure": "t"}
each_model = pytest.mark.parametrize("name", MODELS)


def fitted(name, data=DATA, **options):
    terms, own = MODELS[name]
    return fg.GLM(f"I(s_count + m_count) ~ {terms}", data, **OPTIONS | options).fit(**own)


def assert_alike(fit, other, rtol=1e-4):
    assert_allclose(fit.predict_interval(DATA), other.predict_interval(DATA), rtol=rtol)
    assert_allclose([fit.edf, fit.llf], [other.edf, other.llf], rtol=rtol)


@each_model
def test_frequencies_are_repeated_rows(name):
    assert_alike(
        fitted(name, freq_weights="w"), fitted(name, DATA.loc[DATA.index.repeat(DATA["w"])])
    )


@each_model
def test_rows_that_are_missing_or_weightless_are_left_out(name):
    extra = DATA[:20].assign(x=[np.nan] * 10 + [50] * 10, g="other", one=[1] * 10 + [0] * 10)
    data = pd.concat([DATA.assign(one=1), extra], ignore_index=True)
    assert_alike(fitted(name, data, weights="one"), fitted(name))


@pytest.mark.parametrize("terms", ["s(x)", "x + (1 | g)"])
def test_the_unit_of_precisions_does_not_matter(terms):
    fits = [
        fg.GLM(f"m_gamma ~ {terms}", DATA, family="gamma", link="log", weights=x).fit()
        for x in ("w", "w * 1e6")
    ]
    assert_alike(*fits)


@each_model
def test_files_and_dask_give_the_same(name, tmp_path):
    import dask.dataframe as dd

    DATA.to_parquet(tmp_path / "rows.parquet", row_group_size=100)
    for source in (tmp_path / "rows.parquet", dd.from_pandas(DATA, 3)):
        fit = fitted(name, source, memory_budget=0)
        assert_alike(fit, fitted(name))
        assert_allclose(
            fit.check_smooths()["statistic"], fitted(name).check_smooths()["statistic"], rtol=1e-3
        )


@pytest.mark.parametrize(
    ("response", "family"),
    [("s_binary", "binomial"), ("s_spread", "negative_binomial"), ("s_tweedie", "tweedie")],
)
def test_smooths_read_a_stream_few_times(response, family):
    reads = []

    def chunks():
        reads.append(1)
        return (DATA[k : k + 200] for k in range(0, 600, 200))

    fit = fg.GLM(f"{response} ~ s(x) + s(z) + f", chunks, family=family, memory_budget=0).fit()
    assert fit.converged
    assert len(reads) <= 12


@each_model
def test_saving_keeps_everything(name, tmp_path):
    fit = fitted(name)
    fit.save(tmp_path / "fit.fglm")
    for other in (fg.load(tmp_path / "fit.fglm"), pickle.loads(pickle.dumps(fit))):
        assert_alike(other, fit, 1e-12)
        assert str(other.summary()) == str(fit.summary())
        for group in fit.variances:
            assert other.effects(group).equals(fit.effects(group))


def test_a_saved_linear_model_keeps_its_degrees_of_freedom(tmp_path):
    fit = fg.GLM("m_normal ~ u + f + (1 | g)", DATA).fit()
    fit.save(tmp_path / "fit.fglm")
    other = fg.load(tmp_path / "fit.fglm")
    assert other.table().equals(fit.table())
    assert other.contrast("2 * u").equals(fit.contrast("2 * u"))


@each_model
def test_sql_predicts_the_same(name):
    fit = fitted(name)
    new = DATA[:60].assign(x=np.linspace(-0.3, 1.3, 60), z=np.linspace(1.2, -0.2, 60))
    new.loc[:5, "g"], new.loc[3:9, "h"] = "new", "new"
    found = duckdb.sql(f"select {fit.to_sql(dialect='duckdb')} from new").fetchnumpy()
    assert_allclose(*found.values(), fit.predict(new), rtol=1e-9)


@each_model
def test_estimands_follow_the_predictions(name):
    fit = fitted(name)
    step = fit.predict(DATA.assign(x=DATA["x"] + 1e-6)) - fit.predict(
        DATA.assign(x=DATA["x"] - 1e-6)
    )
    effects = fit.marginal_effects()
    assert_allclose(effects.loc["x", "estimate"], step.mean() / 2e-6, rtol=1e-4)
    assert effects.loc["x", "se"] > 0
    if name in ("curves", "all"):
        means = fit.marginal_means("f", at={"x": 0.3}, scale="link").table
        assert_allclose(np.diff(means["estimate"])[0], fit.params["f[T.b]"])


def test_a_new_level_of_by_can_take_the_average():
    fit = fitted("by")
    each = [fit.predict(DATA[:5].assign(f=x), scale="link") for x in "abc"]
    with pytest.warns(fg.DataWarning):
        found = fit.predict(DATA[:5].assign(f="new"), scale="link", unseen="average")
    assert_allclose(found, np.average(each, 0, DATA.groupby("f")["t"].sum()))


def test_a_rating_table_has_the_curve_and_the_levels(tmp_path):
    fit = fitted("all")
    tables = fit.relativities(grid={"x": [0.2, 0.7]})
    base = DATA[:1].assign(t=1)
    curve = [fit.predict(base.assign(x=x))[0] for x in (0.2, 0.7)]
    assert_allclose(np.divide(*tables.dropna(subset="x")["relativity"]), np.divide(*curve))
    levels = tables[tables["term"] == "(1 | g)"].set_index("g")
    assert_allclose(levels["relativity"], np.exp(fit.effects("g")["estimate"]))
    assert_allclose(levels["exposure"], DATA.groupby("g")["t"].sum())
    assert_allclose(
        tables["relativity"][0]
        * levels["relativity"]["g05"]
        * tables.dropna(subset="x")["relativity"].iloc[0],
        fit.predict(base.assign(x=0.2, f="a", g="g05")),
    )
    fitted("levels").export(tmp_path / "tariff.xlsx")
    assert len(pd.read_excel(tmp_path / "tariff.xlsx", sheet_name=None)) > 5


def test_plots():
    plt = pytest.importorskip("matplotlib.pyplot")
    fit = fitted("curves")
    x, y = fit.plot.smooth("x").lines[0].get_data()
    eta = fit.predict(DATA.iloc[[0] * len(x)].assign(x=x), scale="link")
    assert_allclose(y - y[0], eta - eta[0], atol=1e-10)
    assert len(fitted("by").plot.smooth("x").collections) == 3
    assert fitted("surfaces").plot.smooth("te(x, z)").get_ylabel() == "z"
    assert fitted("all").plot.effect("x").lines
    assert fitted("all").plot.diagnostics().axes
    plt.close("all")


@pytest.mark.parametrize("name", ["curves", "levels"])
def test_what_would_ignore_the_shrinkage_is_refused(name):
    fit = fitted(name)
    model = fg.GLM(f"s_count ~ {MODELS[name][0]}", DATA, **OPTIONS)
    ridge = fg.penalties.Ridge(1)
    for call in (
        lambda: fit.with_cov(cov="HC0"),
        lambda: fit.conf_int(method="profile"),
        lambda: model.fit(cluster="h"),
        lambda: model.fit(penalty=ridge),
        lambda: model.path(fg.penalties.Lasso()),
        lambda: model.fit_by("h"),
        lambda: fg.SufficientStats(f"s_normal ~ {MODELS[name][0]}").update(DATA).fit(),
        lambda: fg.GLM(f"C(w) ~ {MODELS[name][0]}", DATA, family="multinomial").fit(),
    ):
        with pytest.raises(fg.FormulaError, match=r"not available|cannot"):
            call()
