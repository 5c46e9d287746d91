import pickle

import numpy as np
import pandas as pd
import pytest
from scipy import optimize, stats

import fleetglm as fg
from fleetglm.inference import clusters

from .cases import DATA, MODELS, close, fitted

ROBUST = [{"cov": "HC1"}, {"cov": "HC3"}, {"cluster": "firm"}, {"cluster": ["firm", "year"]}]


def everything(fit):
    tables = fit.anova(), fit.drop1(), fit.marginal_effects(), fit.overdispersion_test()
    rating = fit.relativities()[["relativity", "lower", "exposure"]]
    return np.concatenate([np.asarray(x, float).ravel() for x in (fit.bse, rating, *tables)])


@pytest.mark.parametrize("options", ROBUST)
def test_frequencies_are_repeated_rows(options):
    data = DATA.assign(w=DATA.w - 1)
    stated = {"family": "poisson", "exposure": "e"}
    weighted = fg.GLM("count ~ x + z + g", data, freq_weights="w", **stated)
    repeated = fg.GLM("count ~ x + z + g", data.loc[data.index.repeat(data.w)], **stated)
    close(everything(weighted.fit(**options)), everything(repeated.fit(**options)))
    close(*(x.fit().conf_int(method="profile", names="x") for x in (weighted, repeated)))


@pytest.mark.parametrize("options", ROBUST[1::2])
def test_a_stream_gives_what_memory_does(options):
    def chunks():
        return (DATA[first : first + 17] for first in (0, 17, 34))

    formula, stated = MODELS["poisson"]
    streamed = fg.GLM(formula, chunks, memory_budget=0, **stated).fit(**options)
    close(everything(streamed), everything(fitted("poisson", **options)))
    plain = fg.GLM(formula, chunks, memory_budget=0, **stated).fit(), fitted("poisson")
    close(*(x.conf_int(method="profile", names="x") for x in plain))
    for per_row in (streamed.influence, lambda: streamed.residuals("quantile")):
        with pytest.raises(fg.DataError, match="in chunks"):
            per_row()


@pytest.mark.parametrize("cluster", ["few", "level", "many", ["level", "many"]])
@pytest.mark.parametrize("formula", ["y ~ x + C(level)", "y ~ 0 + C(level)"])
@pytest.mark.filterwarnings("ignore:The robust variance is negative", "ignore:There is no robust")
def test_every_route_matches_the_definition(cluster, formula, monkeypatch):
    monkeypatch.setattr(clusters, "_BATCH_ENTRIES", 3000)
    rng, n = np.random.default_rng(1), 20_000
    data = pd.DataFrame({"x": rng.normal(50, 1, n), "y": rng.normal(size=n)})
    for name, size in (("few", 5), ("level", 30), ("many", 900)):
        data[name] = rng.integers(size, size=n)
    model = fg.GLM(formula, data)
    X = np.eye(30)[data.level]
    if "x" in formula:
        X = np.column_stack([np.ones(n), data.x, X[:, 1:]])
    scores = pd.DataFrame(X * model.fit().residuals("response").to_numpy()[:, None])

    def meat(*ways):
        sums = scores.groupby([data[way] for way in ways]).sum().to_numpy()
        return sums.T @ sums * len(sums) / (len(sums) - 1)

    middle = (
        meat(cluster) if isinstance(cluster, str) else meat("level") + meat("many") - meat(*cluster)
    )
    fit = model.fit(cluster=cluster, threads=1)
    assert fit.bse.equals(model.fit(cluster=cluster, threads=3).bse)
    bread, known = np.linalg.inv(X.T @ X), fit.bse.notna().to_numpy()
    expected = bread @ middle @ bread * (n - 1) / (n - X.shape[1])
    assert known[np.diag(expected) > 1e-12].all()
    assert not known[np.diag(expected) < -1e-12].any()
    close(fit.cov_params().to_numpy()[known][:, known], expected[known][:, known], 1e-5)


def test_arrays_and_ids_of_any_type():
    expected = fg.GLM("count ~ x + z", DATA, family="poisson").fit(cluster="year")
    model = fg.GLM.from_arrays(DATA[["x", "z"]].to_numpy(), DATA["count"], family="poisson")
    dates = pd.to_datetime(DATA.year.astype(str))
    for ids in (DATA.year / 7, DATA.year + 2**60, dates, list(map(str, DATA.year))):
        close(model.fit(cluster=ids).bse, expected.bse)
    fit = model.fit(cluster=DATA.year)
    close(fit.marginal_effects(), expected.marginal_effects())
    close(fit.drop1(), expected.drop1())
    close(fit.influence(), expected.influence())


def test_intervals_and_tests_use_the_covariance_and_survive_storage(tmp_path):
    fit = fitted("poisson", cluster=["firm", "year"])
    V, b = fit.cov_params().to_numpy(), fit.params.to_numpy()
    fit.save(tmp_path / "fit.json")
    for each in (fit, pickle.loads(pickle.dumps(fit)), fg.load(tmp_path / "fit.json")):
        close(each.wald_test("g").statistic, b[3:] @ np.linalg.solve(V[3:, 3:], b[3:]) / 2)
        row, x = {"x": [1], "z": [2], "g": ["b"], "e": [1]}, np.array([1, 1, 2, 1, 0])
        close(each.predict_interval(row, scale="link").se, np.sqrt(x @ V @ x))
        assert "clustered" in str(each.summary())


def test_hypotheses():
    fit = fitted("gaussian")
    close(fit.wald_test("g").pvalue, fit.drop1().pvalue["g"])
    close(fit.wald_test("x").pvalue, fit.pvalues["x"])
    L = np.array([[0, 1, -2, 0, 0], [0, 0, 0, 1, -0.5]])
    gap = L @ fit.params - [0, 1]
    F = gap @ np.linalg.solve(L @ fit.cov_params().to_numpy() @ L.T, gap) / 2
    text = "x = 2*z, g[T.b] - 1 = g[T.c] / 2"
    for test in (fit.wald_test(L, value=[0, 1]), fit.wald_test([text, "z - x/2"])):
        close(test[:3], [F, 2, stats.f.sf(F, 2, 41)])
    for bad in ("x * z = 0", "height", "x = 1, x = 2", "1 = 1", np.ones(3)):
        with pytest.raises(ValueError, match=r"neither|contradicts|column"):
            fit.wald_test(bad)
    with pytest.raises(fg.DataError, match="aliased"):
        fitted("aliased").wald_test("twice = x")
    with pytest.warns(fg.DataWarning, match="singular"):
        assert np.isnan(fitted("poisson", cluster="b").wald_test("g").pvalue)


def test_separation():
    data = DATA.assign(count=DATA["count"] * (DATA.g != "c"))
    with pytest.warns(fg.SeparationWarning):
        fit = fg.GLM("count ~ x + g", data, family="poisson").fit(cov="HC3")
    rest = fg.GLM("count ~ x + g", data[data.g != "c"], family="poisson").fit(cov="HC3")
    close(fit.bse, [*rest.bse, np.nan])
    close(fit.influence().leverage.dropna(), rest.influence().leverage)
    with pytest.warns(fg.SeparationWarning):
        fit = fg.GLM("count ~ x + g", data, family="poisson").fit()
    rest = fg.GLM("count ~ x + g", data[data.g != "c"], family="poisson").fit()
    limits = fit.conf_int(method="profile")
    close(limits[:3], rest.conf_int(method="profile"))

    def excess(value):
        model = fg.GLM(
            "count ~ x + I(g == 'b')", data, family="poisson", offset=value * (data.g == "c")
        )
        return model.fit().deviance - fit.deviance - stats.chi2.ppf(0.95, 1)

    close(limits.iloc[3], [-np.inf, optimize.brentq(excess, -9, 0)])
    assert np.isnan(fit.wald_test("g").pvalue)
    assert fit.marginal_effects().se.isna().tolist() == [False, False, True]
    assert fit.relativities().relativity.iloc[-1] == 0


@pytest.mark.parametrize("options", [{"cov": "HC0"}, {"cluster": "firm"}])
def test_a_far_origin_is_harmless_and_near_collinearity_is_told(options):
    def errors(formula):
        return fg.GLM(formula, DATA, family="poisson").fit(**options).bse

    close(errors("count ~ I(w + 1e9) + x")[1:], errors("count ~ w + x")[1:])
    close(errors("count ~ x + I(x + z / 1e4)").iloc[2] / 1e4, errors("count ~ x + z")["z"])
    with pytest.warns(fg.DataWarning, match="collinear"):
        errors("count ~ x + I(x + z / 1e7)")


def test_a_level_that_occurs_once_is_told():
    model = fg.GLM("amount ~ x + once", DATA.assign(once=DATA.index == 0))
    with pytest.warns(fg.DataWarning, match="Leverage is 1 in 1 row"):
        fit = model.fit(cov="HC3")
    close(fit.bse["x"], fg.GLM("amount ~ x", DATA[1:]).fit(cov="HC3").bse["x"])


def test_a_profile_follows_the_boundary():
    x, y = np.arange(1.0, 7), np.array([0, 1, 3, 2, 6, 7])
    with pytest.warns(fg.BoundaryWarning):
        fit = fg.GLM.from_arrays(x[:, None], y, family="poisson", link="identity").fit()

    def excess(intercept):
        def deviance(slope):
            return fit.family.unit_deviance(y, intercept + slope * x).sum()

        bounds = max(-intercept, -intercept / 6), 20
        best = optimize.minimize_scalar(deviance, bounds=bounds, options={"xatol": 1e-13})
        return min(best.fun, deviance(bounds[0])) - fit.deviance - stats.chi2.ppf(0.95, 1)

    expected = [optimize.brentq(excess, fit.params[0], end) for end in (-5, 5)]
    close(fit.conf_int(method="profile")[0], expected)


def test_bad_clusters_and_comparisons():
    for cluster, message in [
        ("firms", 'Did you mean "firm"'),
        (DATA.firm.where(DATA.index != 7), "missing in row 7"),
        (np.ones(48), "one cluster"),
        (np.arange(40), "40 values"),
        (["firm", "year", "g"], "list of two"),
    ]:
        with pytest.raises(ValueError, match=message):
            fitted("poisson", cluster=cluster)
    with pytest.raises(ValueError, match="does not apply"):
        fitted("poisson", cluster="firm", cov="HC3")
    for formula in ("amount ~ x", "count ~ z"):
        with pytest.raises(fg.DataError, match="same rows"):
            fg.anova(fg.GLM(formula, DATA, weights="w").fit(), fitted("gaussian"))
    with pytest.raises(ValueError, match="differ in family"):
        fg.anova(fitted("gamma"), fitted("gaussian"))


def test_changed_data_is_noticed():
    data = {name: np.array(column) for name, column in DATA.items()}
    fit = fitted("poisson", data)
    original, data["x"] = data["x"], data["x"] + 1
    with pytest.raises(fg.DataError, match="changed"):
        fit.marginal_effects()
    original[0] += 1
    for method in (fit.anova, fit.drop1, fit.influence, fit.overdispersion_test, fit.relativities):
        with pytest.raises(fg.DataError, match="changed"):
            method()
