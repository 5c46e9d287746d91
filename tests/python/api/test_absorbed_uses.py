"""A fit with absorbed effects, crossed with everything that a fit can do."""

import pickle

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from pandas.testing import assert_frame_equal

import fleetglm as fg

from ..estimation.test_absorbed import PANEL, crossed, quietly

DATA = crossed(11).assign(a=lambda d: "firm " + d.a.astype(str), t=lambda d: np.arange(len(d)))
OPTIONS = {"family": "poisson", "exposure": "w"}


@pytest.fixture(scope="module")
def fit():
    return fg.GLM("count ~ x * f | a[z] + b^c", DATA, **OPTIONS).fit()


@pytest.fixture(scope="module")
def full():
    return quietly("count ~ x * f + C(a) * z + C(b):C(c)", DATA, **OPTIONS)


def test_effects_add_up_to_the_linear_predictor():
    fit = fg.GLM("count ~ x | a[z] + b^c", DATA, **OPTIONS).fit()
    firms, cells = fit.effects("a").loc[DATA.a], fit.effects("b ^ c")
    assert list(firms) == ["estimate", "z", "component"]
    assert cells.index.names == ["b", "c"]
    eta = fit.params["x"] * DATA.x + np.log(DATA.w) + firms["estimate"].to_numpy()
    eta += firms["z"].to_numpy() * DATA.z + DATA.join(cells, on=["b", "c"])["estimate"]
    assert_allclose(eta, fit.predict(DATA, scale="link"), atol=1e-12)
    with pytest.raises(ValueError, match=r"not an absorbed or random term.*a\[z\]"):
        fit.effects("b")


def test_new_rows_of_other_types(fit, full):
    import polars as pl

    new = DATA.assign(x=DATA.x + 1, b=DATA.b[::-1].to_numpy())
    expected = full.predict(new)
    for other in (new, new.astype({"a": "category", "b": float}), pl.from_pandas(new)):
        assert_allclose(fit.predict(other), expected, rtol=1e-7)


def test_a_new_level(fit):
    new = DATA[:2].assign(a=["firm 1", "another"])
    with pytest.raises(fg.DataError, match="another"):
        fit.predict(new)
    with pytest.warns(fg.DataWarning):
        assert np.isnan(fit.predict(new, unseen="nan")).tolist() == [False, True]
    with pytest.warns(fg.DataWarning):
        found = fit.predict(new, unseen="average", scale="link")[1]
    each = fit.predict(new.iloc[[1] * len(DATA)].assign(a=DATA.a.to_numpy()), scale="link")
    assert_allclose(found, np.average(each, weights=DATA.w))


@pytest.mark.parametrize("absorbed", ["a + b", "a + b + c", "c + a[z] + b"])
def test_a_prediction_that_joins_components_is_nan(absorbed):
    data = pd.concat([crossed(12), crossed(13).eval("a = a + 100\nb = b + 100")], ignore_index=True)
    fit = fg.GLM(f"normal ~ x | {absorbed}", data).fit()
    new = data[:4].assign(a=[0, 0, 100, 100], b=[0, 100, 0, 100])
    with pytest.warns(fg.DataWarning, match="does not determine"):
        assert np.isnan(fit.predict(new)).tolist() == [False, True, True, False]
    components = fit.effects("a")["component"]
    assert components.groupby(components.index >= 100).nunique().tolist() == [1, 1]
    assert components.nunique() == 2


def test_an_age_period_and_cohort_that_no_row_could_have():
    data = crossed(14).eval("cohort = b - c")
    fit = fg.GLM("normal ~ x | b + c + cohort", data).fit()
    with pytest.warns(fg.DataWarning, match="does not determine"):
        found = fit.predict(data[:2].assign(b=5, c=2, cohort=[3, 4]))
    assert np.isnan(found).tolist() == [False, True]


def test_a_limit_that_the_data_leaves_open_is_nan():
    data = crossed(15).assign(u=0.0, v=0.0)
    zeros = np.flatnonzero(data["count"] == 0)
    data.loc[zeros[:5], "u"] = data.loc[zeros[5:10], "v"] = 1
    fit = quietly("count ~ x + u + v | a + b", data, family="poisson")
    assert fit.separated == {"u": -1, "v": -1}
    with pytest.warns(fg.DataWarning):
        assert np.isnan(fit.predict(data[:2].assign(u=[0, 2], v=[0, -1]))).tolist() == [False, True]


@pytest.mark.parametrize("recipe", [{}, {"cluster": ["a", "b"]}])
def test_saving(recipe, tmp_path):
    fit = quietly("count ~ x | a + b^c", PANEL, recipe, family="poisson")
    fit.save(tmp_path / "fit.json")
    kept = PANEL[fit.fittedvalues > 0]
    for stored in (fg.load(tmp_path / "fit.json"), pickle.loads(pickle.dumps(fit))):
        assert str(stored.summary()) == str(fit.summary())
        assert_frame_equal(stored.effects("b^c"), fit.effects("b^c"))
        assert_frame_equal(stored.contrast("2 * x"), fit.contrast("2 * x"))
        assert_allclose(stored.predict(kept), fit.predict(kept), rtol=1e-14)


@pytest.mark.parametrize("recipe", [{"cov": "HC0"}, {"cov": "HC0", "cluster": "a"}, {}])
@pytest.mark.parametrize("asked", [{}, {"by": "c"}])
def test_marginal_effects_count_the_errors_of_the_effects(fit, full, recipe, asked):
    ours, theirs = (
        (x.with_cov(**recipe) if recipe else x).marginal_effects(["x", "f", "z"], **asked)
        for x in (fit, full)
    )
    factor = 1 if recipe else ((fit.nobs - 1) / fit.df_resid) ** 0.5
    assert_allclose(ours["estimate"], theirs["estimate"], rtol=1e-6)
    assert_allclose(ours["se"], theirs["se"] * factor, rtol=1e-6)


def test_marginal_means_are_at_the_mean_effect_of_the_rows():
    fit = fg.GLM("normal ~ x + f | a[z] + b", DATA).fit()
    full = fg.GLM("normal ~ x + f + C(a) * z + C(b)", DATA).fit()
    ours, theirs = fit.marginal_means("f"), full.marginal_means("f", weights="observed")
    assert_frame_equal(ours.table, theirs.table, rtol=1e-7)
    assert_frame_equal(ours.pairs(), theirs.pairs(), rtol=1e-6)


def test_tests_of_terms_keep_the_effects():
    fit = fg.GLM("normal ~ x + f | a + b", DATA).fit()
    full = fg.GLM("normal ~ C(a) + C(b) + x + f", DATA).fit()
    for table in (fg.Fit.anova, fg.Fit.drop1, lambda x: x.anova(type=3), lambda x: x.add1("z")):
        ours = table(fit)
        assert_frame_equal(ours, table(full).loc[ours.index], rtol=1e-6)
    ours = fit.with_cov("HC1").anova()
    assert_frame_equal(ours, full.with_cov("HC1").anova().loc[ours.index], rtol=1e-6)
    assert_allclose(fit.wald_test("f").statistic, full.wald_test("f").statistic)
    assert_allclose(fit.cov_params(), full.cov_params().loc[fit.names, fit.names], atol=1e-12)


def test_a_profile_interval(fit, full):
    ours, theirs = (x.conf_int(method="profile", names=["x"]) for x in (fit, full))
    assert_allclose(ours, theirs, rtol=1e-5)


def test_a_series_and_a_survey():
    for recipe in ({"cov": "HAC", "lags": 3, "order": "t"}, {"cluster": "k", "strata": "c"}):
        data = PANEL.assign(t=range(len(PANEL)), k=np.arange(len(PANEL)) // 2 * 3 + PANEL.c)
        fit = fg.GLM("normal ~ x | a + b", data).fit(**recipe)
        full = quietly("normal ~ x + C(a) + C(b)", data, recipe)
        assert_allclose(fit.bse, full.bse[["x"]], rtol=1e-7, err_msg=str(recipe))


def test_no_coefficient_at_all():
    fit = fg.GLM("count ~ 1 | a + b", DATA, **OPTIONS).fit(cluster="a")
    assert fit.names == []
    assert_allclose(fit.deviance, fg.GLM("count ~ a + C(b)", DATA, **OPTIONS).fit().deviance)
    assert "Absorbed: a (30 levels), b (12 levels)" in str(fit.summary())


def test_each_group_is_fitted_as_if_alone(tmp_path):
    formula = "count ~ x | a + b"
    local = fg.GLM(formula, PANEL.assign(g=PANEL.cl % 2), family="poisson").fit_by("g")
    local.save(tmp_path / "local.json")
    for key, rows in PANEL.assign(g=PANEL.cl % 2).groupby("g"):
        alone = fg.GLM(formula, rows, family="poisson").fit()
        kept = rows[alone.fittedvalues.notna()]
        for own in (local, fg.load(tmp_path / "local.json")):
            assert_allclose([own.params.loc[key], own.bse.loc[key]], [alone.params, alone.bse])
            assert_allclose(own.predict(kept), alone.predict(kept), rtol=1e-7)
            assert (
                str(own[key].summary()).splitlines()[-3:] == str(alone.summary()).splitlines()[-3:]
            )
        assert_allclose(local[key].with_cov(cluster="a").bse, alone.with_cov(cluster="a").bse)
    assert list(local.table["term"]) == ["x", "x"]


@pytest.mark.parametrize("source", ["parquet", "csv", "dask"])
def test_rows_in_chunks(source, tmp_path):
    data = PANEL.assign(x=PANEL.x.where(PANEL.index % 37 > 0)).sort_values("b")
    if source == "dask":
        rows = pytest.importorskip("dask.dataframe").from_pandas(data, npartitions=4)
    else:
        for k in range(4):
            getattr(data[k::4], f"to_{source}")(tmp_path / f"{k}.{source}", index=False)
        rows = str(tmp_path / f"*.{source}")
    models = (fg.GLM("count ~ x | a + b^c", x, **OPTIONS) for x in (data, rows))
    whole, chunked = (model.fit(cluster=["up", "cl"]) for model in models)
    assert_allclose([chunked.params, chunked.bse], [whole.params, whole.bse], rtol=1e-8)
    assert str(chunked.summary()).splitlines()[-4:] == str(whole.summary()).splitlines()[-4:]
    assert_frame_equal(chunked.effects("a"), whole.effects("a"), atol=1e-7)
    assert_frame_equal(chunked.marginal_effects("x"), whole.marginal_effects("x"), rtol=1e-6)


REFUSED = {
    "ridge": lambda model, fit: model.fit(penalty=fg.penalties.Ridge(0.1)),
    "firth": lambda model, fit: model.fit(penalty=fg.penalties.Firth()),
    "path": lambda model, fit: model.path(fg.penalties.Lasso()),
    "folds": lambda model, fit: model.cross_validate(fg.penalties.Lasso()),
    "bounds": lambda model, fit: model.fit(bounds={"x": (0, 1)}),
    "lbfgs": lambda model, fit: model.fit(solver="lbfgs"),
    "min_norm": lambda model, fit: model.fit(aliased="min_norm"),
    "HC3": lambda model, fit: model.fit(cov="HC3"),
    "CR2": lambda model, fit: fit.with_cov("CR2", cluster="a"),
    "influence": lambda model, fit: fit.influence(),
    "interval": lambda model, fit: fit.predict_interval(DATA),
    "relativities": lambda model, fit: fit.relativities(),
    "sql": lambda model, fit: fit.to_sql(),
    "sums": lambda model, fit: fg.SufficientStats("normal ~ x | a").update(DATA),
    "classes": lambda model, fit: fg.GLM("f ~ x | a", DATA, family="multinomial").fit(),
}


@pytest.mark.parametrize("use", REFUSED)
def test_what_needs_each_levels_error_is_refused(use):
    model = fg.GLM("count ~ x | a + b", DATA, **OPTIONS)
    with pytest.raises(fg.FormulaError, match=r"absorbed (or random )?term"):
        REFUSED[use](model, model.fit())


def test_a_model_that_is_too_large_is_given_the_formula_that_absorbs_it():
    rows = np.arange(200_000)
    data = pd.DataFrame({"y": rows % 7, "x": rows % 11, "a": rows % 50_000, "b": rows % 30_011})
    with pytest.raises(fg.DataError, match=r'"y ~ x \| a \+ b"'):
        fg.GLM("y ~ x + C(a) + C(b)", data).fit()


def test_a_table_of_models_shows_what_each_absorbs():
    fits = [fg.GLM(f"normal ~ x | {terms}", DATA).fit() for terms in ("a", "a + b")]
    lines = [
        line.split() for line in str(fg.summary_table(fits)).splitlines() if "Absorbed" in line
    ]
    assert lines == [["Absorbed:", "a", "Yes", "Yes"], ["Absorbed:", "b", "Yes"]]


def test_comparing_models_with_slopes_for_each_level():
    data = PANEL.groupby("a").filter(lambda rows: len(rows) > 3)
    formulas = {"absorbed": "x ~ count | a[z]", "full": "x ~ count + C(a) * z"}
    fits = {name: fg.GLM(formula, data).fit() for name, formula in formulas.items()}
    assert_allclose(fg.compare(fits, data).table.deviance, fits["full"].deviance)


def test_a_tariff_cannot_leave_out_the_effects_of_an_earlier_stage():
    first = fg.GLM("count ~ x | b", PANEL, family="poisson").fit()
    second = fg.GLM("count ~ z", PANEL, family="poisson", offset=first).fit()
    with pytest.raises(fg.FormulaError, match="absorbed term b"):
        second.relativities()


def test_a_scikit_learn_estimator():
    from fleetglm.sklearn import GLMRegressor

    X = PANEL[["x", "b"]]
    ours, full = (GLMRegressor(formula=x).fit(X, PANEL.z) for x in ("x | b", "x + C(b)"))
    assert_allclose(ours.predict(X), full.predict(X))
    assert_allclose(ours.coef_, [full.fit_.params["x"], 0])


def test_removed_rows_are_named_as_the_cause():
    data = PANEL.assign(b=PANEL.b.mask(PANEL.index == 0, -1))
    plain, absorbed = (fg.GLM(formula, data).fit() for formula in ("z ~ x", "z ~ x | b"))
    with pytest.raises(fg.DataError, match="absorbed terms remove 0 and 1"):
        fg.anova(plain, absorbed)
    with pytest.raises(fg.DataError, match="absorbed level was removed"):
        fg.GLM("z ~ count", data, offset=absorbed).fit()


@pytest.mark.parametrize("asked", [{}, {"cluster": "cl"}], ids=str)
def test_models_that_are_stated_again_from_chunks_leave_out_the_removed_rows(asked):
    data = PANEL.assign(f=np.where(PANEL.index % 3, "p", "q"), b=PANEL.b.mask(PANEL.index == 0, -1))
    sources = data, lambda: [data[:100], data[100:]]
    models = (fg.GLM("count ~ x * f | b", x, family="poisson", memory_budget=0) for x in sources)
    whole, chunked = (model.fit(**asked) for model in models)
    assert chunked.nobs < len(data)
    assert_frame_equal(chunked.add1("z"), whole.add1("z"), rtol=1e-6)
    assert_frame_equal(chunked.anova(type=3), whole.anova(type=3), rtol=1e-6)
