"""Rows that collapse into cells give the answers of the rows themselves."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

import fleetglm as fg
from fleetglm.families import NegativeBinomial, Tweedie
from fleetglm.penalties import ElasticNet, Firth, Lasso, Ridge
from rows.helpers import Chunks, assert_same_fit, with_warnings
from support.plain import plainly, solutions


def policies(n=20_000, seed=0):
    rng = np.random.default_rng(seed)
    data = pd.DataFrame(
        {
            "g": rng.choice(list("abcdef"), n),
            "h": rng.choice(list("pqr"), n, p=[0.8, 0.15, 0.05]),
            "age": rng.integers(2000, 2008, n),
            "expo": rng.uniform(0.1, 1, n),
            "term": rng.choice([-0.25, 0, 0.5], n),
            "w": rng.choice([0, 0.5, 1, 2.3], n),
            "f": rng.integers(0, 4, n),
            "trials": rng.integers(0, 9, n),
        }
    )
    mean = np.exp(0.1 * (data.age - 2004) + 0.4 * (data.g == "c") - 0.3 * (data.h == "q"))
    data["count"] = rng.poisson(mean * rng.gamma(2, 0.5, n))
    data["amount"] = rng.gamma(5, mean / 5)
    data["loss"] = rng.gamma(2.0 * data["count"], 10)
    data["event"] = (rng.random(n) < 0.4 * mean / (1 + mean)).astype(int)
    data["wins"] = rng.binomial(data.trials, mean / (1 + mean))
    data["kind"] = np.minimum(data["count"], 2)
    return data


DATA = policies()
MODELS = {
    "poisson": ("count", {"family": "poisson", "exposure": "expo"}),
    "quasipoisson": ("count", {"family": "quasipoisson", "exposure": "expo"}),
    "square root": ("count", {"family": "poisson", "link": "sqrt", "offset": "term"}),
    "gamma": ("amount", {"family": "gamma", "link": "log", "exposure": "expo"}),
    "inverse": ("amount", {"family": "gamma"}),
    "inverse gaussian": ("amount", {"family": "inverse_gaussian", "link": "log", "offset": "expo"}),
    "tweedie": ("loss", {"family": Tweedie(1.6), "exposure": "expo"}),
    "log normal mean": ("amount", {"link": "log", "exposure": "expo"}),
    "known theta": ("count", {"family": NegativeBinomial(2), "offset": "term"}),
    "theta": ("count", {"family": "negative_binomial"}),
    "logit": ("event", {"family": "binomial", "offset": "term"}),
    "risk ratio": ("event", {"family": "binomial", "link": "log"}),
    "trials": ("cbind(wins, trials - wins)", {"family": "binomial", "link": "cloglog"}),
}


def both_ways(formula, data=DATA, fitting=None, collapses=True, **options):
    def fit():
        return fg.GLM(formula, data, **options).fit(**fitting or {})

    with solutions() as found:
        quick, warned = with_warnings(fit)
    assert bool(found[-1].n_cells) == collapses
    with plainly(), solutions() as found:
        slow, expected = with_warnings(fit)
    assert not found[-1].n_cells
    assert warned == expected
    return quick, slow


@pytest.mark.parametrize(
    "weights", [{}, {"weights": "w", "freq_weights": "f"}], ids=["", "weighted"]
)
@pytest.mark.parametrize("name", MODELS)
def test_every_family_has_the_fit_of_its_rows(name, weights):
    response, options = MODELS[name]
    quick, slow = both_ways(f"{response} ~ g + h + age", **options, **weights)
    assert_same_fit(quick, slow, likelihood=name != "quasipoisson")


def test_one_factor_has_its_closed_form():
    with solutions() as found:
        fit = fg.GLM("count ~ g - 1", DATA, family="poisson", exposure="expo").fit()
    assert found[0].n_cells == 6
    totals = DATA.groupby("g")[["count", "expo"]].sum()
    y, mu = DATA["count"], DATA.expo * DATA.g.map(totals["count"] / totals.expo)
    assert_allclose(fit.params, np.log(totals["count"] / totals.expo), rtol=1e-12)
    assert_allclose(fit.bse, totals["count"] ** -0.5, rtol=1e-8)
    assert_allclose(fit.pearson_chi2, ((y - mu) ** 2 / mu).sum(), rtol=1e-12)
    assert_allclose(fit.deviance, 2 * (y * np.log(np.maximum(y, 1) / mu)).sum(), rtol=1e-12)


@pytest.mark.parametrize(
    "terms", ["1", "g * age + h", "C(g, Sum) * h", "h + bs(age, df=5)", "g + poly(age, 2):h - 1"]
)
def test_every_kind_of_column_collapses(terms):
    assert_same_fit(*both_ways(f"count ~ {terms}", family="poisson", exposure="expo"))


def test_what_reads_rows_still_sees_them():
    data = DATA.assign(age=DATA.age.where(DATA.index % 17 > 0))
    options = {"family": "poisson", "exposure": "expo", "subset": "term >= 0"}
    quick, slow = both_ways("count ~ g + age", data, {"cov": "HC3"}, **options)
    assert_same_fit(quick, slow)
    assert_allclose(quick.residuals(), slow.residuals(), rtol=1e-7)
    assert_allclose(quick.influence(), slow.influence(), rtol=1e-6)
    assert_allclose(quick.drop1(), slow.drop1(), rtol=1e-6)


def test_sampling_weights_and_classes():
    assert_same_fit(*both_ways("event ~ g + h", family="binomial", sampling_weights="w"), False)
    quick, slow = both_ways("kind ~ g + age", family="multinomial", weights="w")
    for name in ("params", "bse", "deviance", "pearson_chi2", "llf"):
        assert_allclose(getattr(quick, name), getattr(slow, name), rtol=1e-7)


def test_separation_and_aliasing_are_found_in_cells():
    data = DATA.assign(count=DATA["count"].where((DATA.h != "r") & (DATA.age < 2007), 0))
    formula = "count ~ g + h + pmax(age - 2006, 0) + age + I(2 * age)"
    quick, slow = both_ways(formula, data, family="poisson", exposure="expo", freq_weights="f")
    assert len(quick.separated) == 2
    assert_same_fit(quick, slow)
    assert quick._estimate.n_separated_rows == slow._estimate.n_separated_rows


@pytest.mark.parametrize(
    "penalty", [Ridge(0.01), ElasticNet(0.01, 0.5, standardize=True), Firth()], ids=repr
)
def test_a_penalty_goes_by_the_prior_weights(penalty):
    options = {"family": "poisson", "exposure": "expo", "weights": "w"}
    quick, slow = both_ways("count ~ g + h + age", DATA, {"penalty": penalty}, **options)
    for name in ("params", "bse", "deviance", "pearson_chi2", "edf"):
        assert_allclose(getattr(quick, name), getattr(slow, name), rtol=1e-7, err_msg=name)


@pytest.mark.parametrize("penalty", [Lasso(), Ridge()], ids=repr)
def test_a_path_has_the_same_alphas(penalty):
    model = fg.GLM("amount ~ g + h + age", DATA, offset="expo", weights="w")
    quick = model.path(penalty, n_alphas=8, tol=1e-9)
    with plainly():
        slow = model.path(penalty, n_alphas=8, tol=1e-9)
    assert_allclose(quick.alphas, slow.alphas, rtol=1e-9)
    assert_allclose(quick.params, slow.params, rtol=1e-6, atol=1e-8)


def test_a_fit_that_is_nearly_perfect_keeps_the_digits_of_its_deviance():
    rng = np.random.default_rng(1)
    data = DATA.assign(count=rng.poisson(1e11 * DATA.expo * np.exp(DATA.age - 2004)))
    quick, slow = both_ways("count ~ age", data, family="poisson", exposure="expo")
    assert_allclose([quick.deviance, quick.pearson_chi2], [slow.deviance, slow.pearson_chi2], 1e-8)


def test_rows_that_cells_would_lose_are_kept():
    faint = DATA.assign(event=(DATA.h == "r") | (DATA.event == 1), w=1.0)
    faint.loc[(faint.h == "r").idxmax(), ["event", "w"]] = False, 1e-15
    both_ways("event ~ h", faint, collapses=False, family="binomial", weights="w")
    far = DATA.assign(shift=DATA.expo - 720)
    assert_same_fit(*both_ways("count ~ g", far, collapses=False, family="poisson", offset="shift"))


def test_too_many_cells_are_given_up():
    both_ways("count ~ g + expo", collapses=False, family="poisson")
    # The rows that repeat make the cells seem few, until the pass meets all the others.
    repeating = DATA.assign(x=np.where(DATA.index % 3 > 0, DATA.index // 6, -1 - DATA.index))
    assert_same_fit(*both_ways("count ~ x", repeating, collapses=False, family="poisson"))


def test_the_threads_change_no_bit():
    model = fg.GLM("count ~ g * h + C(age)", policies(100_000), family="poisson", exposure="expo")
    one, three = model.fit(threads=1), model.fit(threads=3)
    assert (one.params.tolist(), one.deviance) == (three.params.tolist(), three.deviance)


def streamed(formula, data, **options):
    source = Chunks(data)
    fit, warned = with_warnings(fg.GLM(formula, source, memory_budget=0, **options).fit)
    return fit, source.calls, warned


@pytest.mark.parametrize("name", ["poisson", "theta", "trials", "tweedie", "linear"])
def test_a_source_is_read_once(name):
    response, options = MODELS.get(name, ("I(amount + 1e6)", {"offset": "expo"}))
    data = DATA.assign(age=DATA.age.where(DATA.index % 17 > 0))
    fit, reads, _ = streamed(f"{response} ~ g + h + age", data, weights="w", **options)
    assert reads == 1
    with plainly():
        assert_same_fit(
            fit, fg.GLM(f"{response} ~ g + h + age", data, weights="w", **options).fit()
        )


def test_a_parquet_file_is_read_once(tmp_path, monkeypatch):
    from fleetglm.rows import early_cells, reader

    monkeypatch.setattr(early_cells, "_FIRST_ROWS", 10_000)
    monkeypatch.setattr(reader.Reader, "later_pass", None)
    data = policies(60_000).astype({"g": "category"})
    for part in range(4):
        data.iloc[part::4].to_parquet(tmp_path / f"{part}.parquet")
    options = {"family": "poisson", "exposure": "expo"}
    fit = fg.GLM("count ~ g + h", tmp_path, memory_budget=0, **options).fit()
    assert_allclose(fit.params, fg.GLM("count ~ g + h", data, **options).fit().params, rtol=1e-9)


@pytest.mark.parametrize("terms", ["g + h", "h + scale(age)"])
def test_a_schema_that_changes_late_costs_a_second_read(terms, monkeypatch):
    monkeypatch.setattr("fleetglm.rows.early_cells._FIRST_ROWS", 10_000)
    data = policies(40_000).sort_values("g", ascending=False)
    fit, reads, warned = streamed(f"count ~ {terms}", data, family="poisson")
    assert (reads, warned) == (2, [])
    assert_same_fit(fit, fg.GLM(f"count ~ {terms}", data, family="poisson").fit())


def test_the_one_read_gives_its_warnings_and_errors():
    with pytest.warns(fg.DataWarning, match="row 1 of") as caught:
        fg.GLM("amount ~ g", Chunks(DATA), family="poisson", memory_budget=0).fit()
    assert len(caught) == 1
    negative = DATA.assign(count=DATA["count"].mask(DATA.index == 19_000, -1))
    with pytest.raises(fg.DataError, match="row 19001"):
        fg.GLM("count ~ g", Chunks(negative), family="poisson", memory_budget=0).fit()
