"""A fit's covariance serves all of its tests, and an error that means nothing is not given."""

import numpy as np
import pandas as pd
import pytest

import fleetglm as fg

from .cases import DATA, MODELS, R, close, fitted

each_case = pytest.mark.parametrize("case", MODELS)
COMPLETE = DATA.dropna()
TEST = ["statistic", "pvalue"]


@each_case
def test_clusters_give_t_on_one_fewer(case, tmp_path):
    fit, expected = fitted(case, cluster="firm"), R["fits"][case]
    fit.save(tmp_path / "fit.json")
    for copy in fit, fg.load(tmp_path / "fit.json"):
        close(copy.pvalues.dropna(), expected["clustered_pvalues"])
        close(copy.conf_int().dropna(), expected["clustered_limits"])


def test_two_ways_take_the_fewer_clusters():
    from scipy import stats

    fit = fitted("poisson", cluster=["firm", "year"])
    close(fit.pvalues, 2 * stats.t.sf(np.abs(fit.params / fit.bse), COMPLETE.year.nunique() - 1))


@each_case
@pytest.mark.parametrize("in_chunks", [False, True])
@pytest.mark.filterwarnings("ignore::fleetglm.AliasingWarning")
def test_tables_of_a_clustered_fit(case, in_chunks):
    formula, stated = MODELS[case]
    source = (lambda: iter([DATA[:20], DATA[20:]])) if in_chunks else DATA
    fit = fg.GLM(formula, source, **stated, memory_budget=0).fit(cluster="firm")
    expected, added = R["fits"][case], fit.anova().query("df > 0")
    close(added[TEST], expected["clustered_in_turn"], 1e-5)
    alone = pd.DataFrame(expected["clustered_alone"], added.index)
    dropped = fit.drop1().query("df > 0")
    close(dropped[TEST], alone.loc[dropped.index], 1e-5)


def test_nested_robust_fits():
    stated = MODELS["poisson"][1]
    small = fg.GLM("count ~ x + z", DATA, **stated).fit(cluster="firm")
    large = fitted("poisson", cluster="firm")
    for pair in (small, large), (large, small):
        close(fg.anova(*pair)[TEST].iloc[1], R["fits"]["poisson"]["clustered_alone"][2])
    with pytest.raises(ValueError, match="needs the robust covariance"):
        fg.anova(small, fitted("poisson"))
    with pytest.raises(ValueError, match="wald_test"):
        fg.anova(fg.GLM("count ~ I(x + z)", DATA, **stated).fit(cluster="firm"), large)


@pytest.mark.parametrize("options", [{"cov": "HC1"}, {"cluster": "firm"}])
def test_a_robust_fit_has_no_profile(options):
    with pytest.raises(ValueError, match="would ignore this fit's robust"):
        fitted("poisson", **options).conf_int(method="profile")


@pytest.mark.parametrize("family", ["gaussian", "poisson"])
def test_an_error_that_is_zero_by_construction(family, tmp_path):
    with pytest.warns(fg.DataWarning, match="zero by construction"):
        fit = fg.GLM("count ~ g", DATA, family=family).fit(cluster="g")
    fit.save(tmp_path / "fit.json")
    for copy in fit, fg.load(tmp_path / "fit.json"):
        assert copy.bse.isna().all()
        assert copy.pvalues.isna().all()
        assert np.isnan(copy.wald_test("g").pvalue)
        assert copy.predict_interval(DATA.head())["se"].isna().all()
        assert "zero by construction" in " ".join(str(copy.summary()).split())
    assert fit.marginal_effects()["se"].isna().all()


def test_a_level_of_one_row_leaves_the_other_errors():
    data = DATA.assign(g=["alone", *DATA.g[1:]])
    with pytest.warns(fg.DataWarning, match=r"1 coefficient, first .g\[alone\]"):
        fit = fg.GLM("amount ~ g - 1", data).fit(cov="HC0")
    spreads = DATA[1:].groupby("g").amount.agg(lambda y: y.std(ddof=0) / len(y) ** 0.5)
    close(fit.bse.dropna(), spreads)


def test_poisson_against_negative_binomial():
    large = fitted("negative_binomial")
    for terms, expected in zip(["x + z + g", "x + z"], R["compare_poisson"], strict=True):
        small = fg.GLM(f"count ~ {terms}", DATA, family="poisson").fit()
        for pair in (small, large), (large, small):
            found = fg.anova(*pair).iloc[1]
            np.testing.assert_allclose([abs(found.df), *found[TEST]], expected, rtol=1e-6)


def test_counts_that_are_not_overdispersed_favour_the_poisson():
    data = {"y": [2, 3, 2, 3, 2, 3]}
    with pytest.warns(fg.BoundaryWarning):
        wider = fg.GLM("y ~ 1", data, family="negative_binomial").fit()
    assert fg.anova(fg.GLM("y ~ 1", data, family="poisson").fit(), wider).pvalue.iloc[1] == 1
