"""A stream gives the fit in memory, which other tests hold to R's."""

import json
from pathlib import Path

import numpy as np
import pandas as pd
import polars as pl
import pytest
from numpy.testing import assert_allclose

import fleetglm as fg
from fleetglm.rows import encoder, opening

from .helpers import Chunks, assert_same_fit, simulated, with_warnings

DATA = simulated()
BUDGETS = pytest.mark.parametrize("budget", [0, 1e9], ids=["streamed", "held"])
HARD_CASES = sorted((Path(__file__).parents[2] / "hard_cases").glob("*.json"))


@pytest.fixture(autouse=True)
def _small_sample(monkeypatch):
    """As with large data, the sample is a small part of the rows."""
    monkeypatch.setattr(opening, "_SAMPLE_ROWS", 150)


def check(formula, data, source=None, budget=0, likelihood=True, **options):
    source = Chunks(data) if source is None else source
    expected, wanted = with_warnings(lambda: fg.GLM(formula, data, **options).fit())
    fit, warned = with_warnings(
        lambda: fg.GLM(formula, source, memory_budget=budget, **options).fit()
    )
    assert warned == wanted
    assert_same_fit(fit, expected, likelihood)
    return fit


@pytest.mark.parametrize(
    "side", [{}, {"weights": "w"}, {"freq_weights": "f", "offset": "small"}], ids=str
)
@pytest.mark.parametrize(
    ("response", "family", "link"),
    [
        ("amount", "gaussian", None),
        ("amount", "gaussian", "log"),
        ("amount", "gamma", None),
        ("amount", "inverse_gaussian", "log"),
        ("event", "binomial", None),
        ("label", "binomial", "probit"),
        ("flag", "binomial", "cauchit"),
        ("cbind(count, k)", "binomial", "cloglog"),
        ("event", "quasibinomial", None),
        ("count", "poisson", None),
        ("count", "quasipoisson", "sqrt"),
        ("count", "negative_binomial", None),
        ("count", fg.families.Tweedie(power=1.5), None),
    ],
    ids=str,
)
@pytest.mark.slow
def test_families(response, family, link, side):
    data = DATA.assign(small=DATA.z / 50)
    has_density = isinstance(family, str)
    check(f"{response} ~ x + g", data, None, 0, has_density, family=family, link=link, **side)


@BUDGETS
@pytest.mark.parametrize(
    "terms",
    [
        "1",
        "0 + x",
        "bs(z, df=5) + poly(x, 3)",
        "ns(z, df=3):g + scale(x) + cr(expo, df=4)",
        "I(center(x)**2) + C(k, Sum) * flag",
        "C(g, base='most_exposed') + offset(log(z))",
    ],
)
def test_terms_learn_from_all_rows_however_sorted(terms, budget):
    data = DATA.sort_values(["g", "z"], ascending=False)
    check(f"count ~ {terms}", data, budget=budget, family="poisson", exposure="expo")


@BUDGETS
def test_reference_level_first_seen_in_the_last_chunk(budget):
    data = DATA.copy()
    data.loc[data.index[-4:], "g"] = "a"
    assert "g[T.b]" in check("amount ~ x + g", data, budget=budget).names


@BUDGETS
def test_categories_that_differ_between_chunks(budget):
    data = DATA.sort_values("g", ascending=False)

    def frames():
        return (chunk.astype({"g": "category"}) for chunk in Chunks(data)())

    check("amount ~ g", data, frames, budget)


@BUDGETS
def test_missing_rows_and_chunks_with_none_left(budget):
    data = DATA.astype({"flag": object, "g": object})
    data.loc[:280, "g"] = None
    data.loc[::7, "x"] = np.nan
    data.loc[500:520, ["flag", "w"]] = None
    data.loc[890:, "label"] = None
    fit = check("label ~ x + g + flag", data, budget=budget, family="quasibinomial", weights="w")
    assert fit.n_dropped > 380


def test_few_rows_count():
    data = DATA.assign(w=(DATA.index % 100 == 99) * 1.0, trials=(DATA.index > 896) * 4)
    check("amount ~ x", data, weights="w")
    check("cbind(trials, I(trials * z // 1)) ~ x", data, family="binomial")


@BUDGETS
def test_aliasing_and_separation(budget):
    data = DATA.assign(twice=2 * DATA.x, rare=np.where(DATA.index == 898, "r", "common"))
    data.loc[data.g == "d", "event"] = 0
    fit = check("event ~ x + twice + g + rare", data, budget=budget, family="binomial")
    assert fit.aliased == ["twice"]
    assert set(fit.separated) == {"g[T.d]", "rare[T.r]"}


@pytest.mark.parametrize("path", HARD_CASES, ids=lambda path: path.stem)
def test_hard_cases(path):
    case = json.loads(path.read_text())
    side = {role: role for role in ("weights", "offset") if case.get(role) is not None}
    data = pd.DataFrame({**case["columns"], **{name: case[name] for name in ["y", *side]}})
    formula = "y ~ " + " + ".join([str(int(case["intercept"])), *case["columns"]])
    family = case["family"]
    if family == "tweedie":
        family = fg.families.Tweedie(**case["family_args"])
    options = {"family": family, "link": case["link"], **side}
    expected, wanted = with_warnings(lambda: fg.GLM(formula, data, **options).fit())
    model = fg.GLM(formula, Chunks(data), memory_budget=0, **options)
    fit, warned = with_warnings(model.fit)
    assert (warned, fit.aliased, fit.separated) == (wanted, expected.aliased, expected.separated)
    assert fit.on_boundary == expected.on_boundary
    for name in ("deviance", "null_deviance"):
        assert_allclose(getattr(fit, name), getattr(expected, name), rtol=1e-6, atol=1e-20)
    if case["expect"]["outcome"] == "fit":
        scale = np.fmax(np.abs(expected.params), expected.bse)
        assert np.all(np.abs(fit.params - case["expect"]["coef"]) <= case["expect"]["rtol"] * scale)


@BUDGETS
@pytest.mark.parametrize("kind", ["parquet", "csv", "glob", "lazy"])
def test_each_kind_of_source(kind, budget, tmp_path):
    data = DATA.sort_values("g")
    for number, chunk in enumerate(Chunks(data)()):
        chunk.to_csv(tmp_path / f"part{number}.csv", index=False)
    data.to_csv(tmp_path / "all.csv", index=False)
    data.to_parquet(tmp_path / "all.parquet", row_group_size=100)
    source = {
        "parquet": tmp_path / "all.parquet",
        "csv": fg.scan(tmp_path / "all.csv"),
        "glob": str(tmp_path / "part*.csv"),
        "lazy": pl.scan_parquet(tmp_path / "all.parquet"),
    }[kind]
    check("label ~ x + g + C(k) + flag", data, source, budget, family="binomial", freq_weights="f")


def test_a_wide_basis_is_encoded_in_pieces(monkeypatch):
    monkeypatch.setattr(encoder, "_MOST_COMPUTED_VALUES", 600)
    check("count ~ bs(z, df=6)", DATA, family="poisson")


def test_likelihood_and_its_derivatives():
    memory = fg.GLM("count ~ x + g", DATA, family="poisson")
    stream = fg.GLM("count ~ x + g", Chunks(DATA), family="poisson", memory_budget=0)
    for name in ("loglike", "score", "information"):
        at = [0.1, 0.2, -0.1, 0.3]
        assert_allclose(getattr(stream, name)(at), getattr(memory, name)(at), rtol=1e-12)


@BUDGETS
def test_a_function_may_reuse_its_buffers(budget):
    def frames():
        buffers = {"amount": np.empty(100), "x": np.empty(100)}
        for start in range(0, len(DATA), 100):
            for name, buffer in buffers.items():
                buffer[:] = DATA[name][start : start + 100]
            yield buffers

    check("amount ~ x", DATA, frames, budget)


def test_rows_may_come_in_another_order_and_cut_on_each_pass():
    rng = np.random.default_rng(1)

    def frames():
        return Chunks(DATA.sample(frac=1, random_state=rng), (0, rng.random(), 1))()

    check("count ~ x + g + flag", DATA, frames, family="poisson")


@BUDGETS
@pytest.mark.parametrize("options", [{"cov": "HC3"}, {"cluster": "k"}], ids=str)
def test_robust_covariances(options, budget, tmp_path):
    data = DATA.assign(x=DATA.x.mask(DATA.index % 9 == 0))
    data.to_csv(tmp_path / "data.csv", index=False)
    expected = fg.GLM("count ~ x + g", data, family="poisson").fit(**options)
    for source in (Chunks(data), tmp_path / "data.csv"):
        model = fg.GLM("count ~ x + g", source, family="poisson", memory_budget=budget)
        assert_allclose(model.fit(**options).bse, expected.bse, rtol=1e-8)
