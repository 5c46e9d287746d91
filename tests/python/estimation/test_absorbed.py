"""Absorbed effects against fixest, and against the same model with a coefficient for each level."""

import json
import warnings
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import fleetglm as fg

R = json.loads((Path(__file__).parents[2] / "reference/absorbed.json").read_text())
PANEL = pd.DataFrame(R["data"])


def quietly(formula, data, fit=None, **options):
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return fg.GLM(formula, data, **options).fit(**fit or {})


def crossed(seed, n=1500):
    rng = np.random.default_rng(seed)
    data = pd.DataFrame(
        {name: rng.integers(0, k, n) for name, k in zip("abc", (30, 12, 4), strict=True)}
    )
    data = data.assign(x=rng.normal(size=n), z=rng.normal(3, 1, n), f=rng.choice(list("pqr"), n))
    eta = 0.3 * data.x + rng.normal(0, 0.4, 30)[data.a] + rng.normal(0, 0.3, 12)[data.b]
    return data.assign(
        w=rng.uniform(0.5, 2, n),
        k=rng.integers(1, 4, n),
        normal=eta + rng.normal(size=n),
        count=rng.poisson(np.exp(eta) * rng.gamma(3, 1 / 3, n)),
        event=1 * (rng.logistic(size=n) < eta),
        size=rng.gamma(3, np.exp(eta) / 3),
    )


@pytest.mark.parametrize(
    "case", R["cases"], ids=lambda x: f"{x['family']} {x['link']} {x['formula']}"
)
def test_estimates_counts_and_errors_are_fixests(case):
    side = {"weights": "w" if case["weights"] else None, "offset": "o" if case["offset"] else None}
    fit = fg.GLM(case["formula"], PANEL, family=case["family"], link=case["link"], **side).fit()
    assert_allclose(fit.params, case["params"], atol=2e-7)
    assert (fit.nobs, fit.df_resid) == (case["nobs"], case["df_resid"])
    for name, errors in case["errors"].items():
        asked = {"cov": name} if name in ("model", "HC1") else {"cluster": name.split()}
        assert_allclose(fit.with_cov(**asked).bse, errors, rtol=2e-6, err_msg=name)


GROUPINGS = {
    "a": "C(a)",
    "a + b^c": "C(a) + C(b):C(c)",
    "a[z] + b + c": "C(a) * z + C(b) + C(c)",
    "b + c[[z]]": "C(b) + C(c):z",
}
MODELS = [
    ("normal", {"weights": "w"}),
    ("normal", {"sampling_weights": "w"}),
    ("count", {"family": "poisson", "exposure": "w"}),
    ("count", {"family": "poisson", "link": "log", "freq_weights": "k"}),
    ("count", {"family": "negative_binomial"}),
    ("count", {"family": fg.families.Tweedie(1.4), "weights": "w"}),
    ("count", {"family": "tweedie"}),
    ("event", {"family": "binomial", "link": "cloglog", "subset": "x > -1"}),
    ("size", {"family": "gamma"}),
    ("size", {"family": "inverse_gaussian", "link": "log"}),
]


@pytest.mark.parametrize("absorbed", GROUPINGS)
@pytest.mark.parametrize(("response", "options"), MODELS)
def test_it_is_the_model_with_a_coefficient_for_each_level(absorbed, response, options):
    data = crossed(1)
    data.loc[::50, "x"], data.loc[7::90, "a"] = np.nan, np.nan
    fit = fg.GLM(f"{response} ~ x + f | {absorbed}", data, **options).fit()
    full = quietly(f"{response} ~ x + f + {GROUPINGS[absorbed]}", data, **options)
    assert_allclose(fit.params, full.params[fit.names], atol=1e-8)
    assert (fit.nobs, fit.n_dropped, fit.edf) == (full.nobs, full.n_dropped, full.edf)
    for name in ("deviance", "null_deviance", "llf", "aic", "df_model"):
        assert_allclose(getattr(fit, name), getattr(full, name), rtol=1e-8, err_msg=name)
    assert_allclose(fit.fittedvalues, full.fittedvalues, rtol=1e-6, atol=1e-8)
    if "sampling_weights" not in options:
        fit, full = fit.with_cov("HC0"), full.with_cov("HC0")
    assert_allclose(fit.bse, full.bse[fit.names], rtol=1e-6)


@pytest.mark.parametrize(
    ("response", "family", "link"), [("event", "binomial", "log"), ("count", "poisson", "identity")]
)
def test_a_maximum_on_the_boundary(response, family, link):
    with pytest.warns(fg.BoundaryWarning):
        fit = fg.GLM(f"{response} ~ x | a + b", PANEL, family=family, link=link).fit()
    kept = PANEL[fit.fittedvalues.notna()]
    full = quietly(f"{response} ~ x + C(a) + C(b)", kept, family=family, link=link)
    assert_allclose([fit.params["x"], fit.deviance], [full.params["x"], full.deviance], rtol=1e-6)


def test_removal_runs_to_a_fixed_point_and_is_counted():
    data = crossed(2)[["a", "b", "x", "count"]]
    # Level 100 has only zeros. Without it, 200 has one row, and without that so has 101.
    chain = {"a": [100, 100, 101, 101], "b": [0, 200, 200, 1], "x": 1.0, "count": [0, 0, 3, 2]}
    longer = pd.concat([data, pd.DataFrame(chain)], ignore_index=True)
    fit, clean = (fg.GLM("count ~ x | a + b", x, family="poisson").fit() for x in (longer, data))
    assert (fit.nobs, fit.df_resid, fit.n_dropped) == (clean.nobs, clean.df_resid, 0)
    assert_allclose([fit.params, fit.bse], [clean.params, clean.bse], rtol=1e-8)
    assert "2 rows removed, in absorbed levels with only one row" in str(fit.summary())
    assert "2 rows removed, in absorbed levels with only one outcome" in str(fit.summary())
    assert fit.fittedvalues.isna().tolist() == [False] * len(data) + [True] * 4
    assert fit.effects("a")["estimate"].isna().tolist() == [False] * 30 + [True] * 2
    with pytest.warns(fg.DataWarning, match="4 rows left blank"):
        assert_allclose(fit.predict(longer), fit.fittedvalues)


def test_a_repeated_row_is_no_singleton():
    data = PANEL.assign(k=1 + np.arange(len(PANEL)) % 3)
    fit = fg.GLM("normal ~ x | a + b", data, freq_weights="k").fit(cluster="cl")
    long = fg.GLM("normal ~ x | a + b", data.loc[data.index.repeat(data.k)]).fit(cluster="cl")
    assert (fit.nobs, fit.df_resid) == (long.nobs, long.df_resid)
    assert_allclose(fit.bse, long.bse)


def test_rows_of_no_weight_neither_keep_nor_connect_levels():
    data = PANEL.assign(w=PANEL.w * (PANEL.a % 7 > 0) * (np.arange(len(PANEL)) % 5 > 0))
    fit = fg.GLM("count ~ x | a + b", data, family="poisson", weights="w").fit(cluster="a")
    rest = fg.GLM("count ~ x | a + b", data[data.w > 0], family="poisson", weights="w")
    assert_allclose(fit.bse, rest.fit(cluster="a").bse)
    assert fit.fittedvalues[data.a % 7 == 0].isna().all()


def test_nothing_left_is_an_error():
    with pytest.raises(fg.DataError, match="No rows are left once the absorbed levels"):
        fg.GLM("normal ~ x | id", PANEL.assign(id=range(len(PANEL)))).fit()


@pytest.mark.parametrize("column", ["a * 2.5", "a - 3 * b + 1e6", "1 + 0 * x", "x + b"])
def test_a_column_that_the_effects_absorb_is_aliased(column):
    data = crossed(3).eval(f"v = {column}")
    with pytest.warns(fg.AliasingWarning, match="and the absorbed effects: v"):
        fit = fg.GLM("count ~ x + v + z | a + b", data, family="poisson").fit(cluster="c")
    clean = fg.GLM("count ~ x + z | a + b", data, family="poisson").fit(cluster="c")
    assert (fit.aliased, fit.df_resid) == (["v"], clean.df_resid)
    assert_allclose([fit.params.dropna(), fit.bse.dropna()], [clean.params, clean.bse], rtol=1e-7)
    assert_allclose(fit.predict(data), clean.predict(data), rtol=1e-7)
    with pytest.warns(fg.AliasingWarning, match="cannot estimate the mean"):
        fit.predict(data.assign(v=data.v + 1))


@pytest.mark.parametrize("shift", [1e4, 1e7])
def test_a_column_far_from_zero_keeps_its_digits(shift):
    data = crossed(4).round({"x": 0, "z": 0})
    model = "count ~ x | a[z] + b"
    near = fg.GLM(model, data, family="poisson").fit(cov="HC1")
    for column in "xz":
        far = fg.GLM(model, data.assign(**{column: data[column] + shift}), family="poisson")
        far = far.fit(cov="HC1")
        assert_allclose([far.params, far.bse], [near.params, near.bse], rtol=1e-6, err_msg=column)


def test_separation_by_a_column_and_the_effects_together():
    data = crossed(5)
    marked = (data["count"] == 0) & (data.index % 9 == 0)
    data["v"] = data.a - data.b + 1.0 * marked
    with pytest.warns(fg.SeparationWarning, match=rf"{marked.sum()} rows .* v \(-inf\)"):
        fit = fg.GLM("count ~ x + v | a + b", data, family="poisson").fit(cov="HC0")
    rest = fg.GLM("count ~ x | a + b", data[~marked], family="poisson").fit(cov="HC0")
    assert fit.converged
    assert fit.separated == {"v": -1}
    assert_allclose([fit.params["x"], fit.bse["x"]], [rest.params["x"], rest.bse["x"]], rtol=1e-7)
    assert_array_equal(fit.predict(data[~marked]) > 0, True)
    assert_array_equal(fit.fittedvalues == 0, marked)


def test_separation_by_the_effects_alone():
    """Two blocks are joined only by zeros, all from a's in the first to b's in the second."""
    first, second = crossed(6, 600), crossed(7, 600).eval("a = a + 100\nb = b + 100")
    bridge = first[:5].assign(b=100 + np.arange(5), count=0)
    data = pd.concat([first, second, bridge], ignore_index=True)
    with pytest.warns(fg.SeparationWarning, match=r"5 rows .* a = \d+, b = 100"):
        fit = fg.GLM("count ~ x | a + b", data, family="poisson").fit(cov="HC0")
    rest = fg.GLM("count ~ x | a + b", data[:-5], family="poisson").fit(cov="HC0")
    assert fit.converged
    assert_allclose([fit.params, fit.bse], [rest.params, rest.bse], rtol=1e-7)
    assert_allclose(fit.fittedvalues, [*rest.fittedvalues, 0, 0, 0, 0, 0], rtol=1e-6)


@pytest.mark.parametrize("seed", range(40))
@pytest.mark.parametrize("family", ["poisson", "binomial"])
def test_sparse_tables_have_the_limits_of_the_full_model(seed, family):
    rng, n = np.random.default_rng(seed), 90
    data = pd.DataFrame(
        {name: rng.integers(0, k, n) for name, k in zip("abc", (14, 10, 5), strict=True)}
    )
    data = data.assign(x=rng.normal(size=n), v=1.0 * (rng.random(n) < 0.06))
    data["y"] = rng.poisson(0.45, n) if family == "poisson" else rng.integers(0, 2, n)
    fit = quietly("y ~ x + v | a + b + c", data, family=family)
    kept = data[fit.fittedvalues.notna()]
    full = quietly("y ~ C(a) + C(b) + C(c) + x + v", data, family=family)
    assert fit.converged
    assert_allclose(fit.deviance, full.deviance, atol=1e-6)
    assert_allclose(fit.fittedvalues[kept.index], full.fittedvalues[kept.index], atol=1e-6)
    ours, theirs = (x.params[["x", "v"]].replace([np.inf, -np.inf], np.nan) for x in (fit, full))
    assert_allclose(ours, theirs, atol=1e-6)


def chain_of_firms(firms):
    """Each worker joins two neighbours, so that the graph is one long path."""
    rng, worker = np.random.default_rng(8), np.repeat(np.arange(firms - 1), 4)
    firm = worker + np.tile([0, 0, 1, 1], firms - 1)
    x = firm / 10 + rng.normal(size=len(firm))
    y = 0.5 * x + firm / 5 + rng.normal(size=len(firm))
    return pd.DataFrame({"worker": worker, "firm": firm, "x": x, "y": y})


def test_a_barely_connected_panel():
    data = chain_of_firms(20_000)
    fit = fg.GLM("y ~ x | worker + firm", data).fit()
    # The graph is a tree, so the effects fit the mean of every spell.
    within = data[["x", "y"]] - data.groupby(["worker", "firm"])[["x", "y"]].transform("mean")
    assert_allclose(fit.params["x"], within.x @ within.y / (within.x @ within.x), atol=1e-10)


def test_running_out_of_iterations_is_a_warning():
    with pytest.warns(fg.ConvergenceWarning, match="Raise max_iter"):
        fit = fg.GLM("count ~ x | a + b", crossed(9), family="poisson").fit(max_iter=2)
    assert not fit.converged


def test_any_number_of_threads_gives_the_same_bits():
    data = crossed(10, 150_000).eval("a = a * 200 + index % 200\nb = b * 100 + index % 97")
    model = fg.GLM("count ~ x + f | a + b + c[z]", data, family="poisson")
    first, *others = (model.fit(cluster="b", threads=threads) for threads in (1, 2, 5))
    for other in others:
        assert_array_equal([other.params, other.bse], [first.params, first.bse])
        pd.testing.assert_frame_equal(other.effects("a"), first.effects("a"), check_exact=True)


@pytest.mark.parametrize("term", ["a", "a[z]"])
def test_two_groupings_too_large_for_the_cache(term):
    """Least squares leaves residuals that are orthogonal to every column."""
    rng, a = np.random.default_rng(0), np.repeat(np.arange(20_000), 6)
    b = (rng.integers(0, 10_000, 20_000)[a] + rng.integers(0, 40, len(a))) % 10_000
    data = pd.DataFrame(rng.normal(size=(len(a), 3)), columns=list("xzy")).assign(a=a, b=b)
    data = data.sample(frac=1, random_state=0)
    fit = fg.GLM(f"y ~ x | {term} + b", data).fit()
    of_a, of_b = fit.effects("a").loc[data.a], fit.effects("b").loc[data.b]
    slopes = np.asarray(of_a.get("z", 0))
    effects = of_a.estimate.to_numpy() + slopes * data.z + of_b.estimate.to_numpy()
    left = data.y - fit.params["x"] * data.x - effects
    assert left.count() == fit.nobs > 0.999 * len(data)
    sums = [left.groupby(data.a).sum(), left.groupby(data.b).sum(), [(left * data.x).sum()]]
    sums += [(left * data.z).groupby(data.a).sum()] * (term != "a")
    assert_allclose(np.concatenate(sums), 0, atol=1e-6)
