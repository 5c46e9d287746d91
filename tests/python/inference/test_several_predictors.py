"""What the shared code gives a multinomial, against R (tests/reference/multinomial_inference.R)."""

import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from scipy import special, stats

import fleetglm as fg

REFERENCE = Path(__file__).parents[2] / "reference"
R = json.loads((REFERENCE / "multinomial_inference.json").read_text())
DATA = pd.DataFrame(json.loads((REFERENCE / "multinomial.json").read_text())["data"])
DATA["unit"] = np.arange(len(DATA)) % 15
FORMULA = "y ~ x + z + g"


def chunks():
    return (DATA.iloc[start : start + 25] for start in range(0, len(DATA), 25))


@pytest.fixture(params=["memory", "chunks"])
def model(request):
    data, budget = (DATA, 64e6) if request.param == "memory" else (chunks, 0)
    return fg.GLM(FORMULA, data, family="multinomial", weights="w", memory_budget=budget)


@pytest.mark.parametrize(
    ("options", "case", "factor"),
    [
        ({"cov": "HC0"}, "hc0", 1),
        ({"cov": "HC1"}, "hc0", 120 / 110),
        ({"cluster": "unit"}, "clustered", 15 / 14 * 119 / 110),
    ],
)
def test_robust_errors(model, options, case, factor, tmp_path):
    model.fit(**options).save(tmp_path / "fit.json")
    errors = fg.load(tmp_path / "fit.json").table()["se"]
    assert_allclose(errors, np.sqrt(factor) * np.array(R[case]), rtol=1e-7)


@pytest.mark.parametrize("method", ["anova", "drop1"])
def test_tests_of_terms(model, method):
    table, df = getattr(model.fit(), method)(), [2, 2, 4]
    assert list(table["df"]) == df
    assert_allclose(table["deviance"], R[method], rtol=1e-7)
    assert_allclose(table["pvalue"], stats.chi2.sf(R[method], df), rtol=1e-6)


def test_profile_limits(model):
    limits = model.fit().conf_int(method="profile", names=["b:x", "c:z"])
    assert_allclose(limits, R["profile"], rtol=1e-5)


def test_intervals_of_probabilities(model):
    table = model.fit().predict_interval(DATA[:3])
    logits, errors = np.array(R["logits"]["estimate"]), np.array(R["logits"]["se"])
    expected = {
        "mean": R["means"]["estimate"],
        "se": R["means"]["se"],
        "lower": special.expit(logits - stats.norm.ppf(0.975) * errors),
        "upper": special.expit(logits + stats.norm.ppf(0.975) * errors),
    }
    for name, values in expected.items():
        found = np.concatenate([table[f"{name}[{label}]"] for label in "abc"])
        assert_allclose(found, values, rtol=1e-6)


@pytest.mark.parametrize(("case", "name"), [("slope", "x"), ("level", "g[T.v]")])
def test_marginal_effects(model, case, name):
    table = model.fit().marginal_effects().loc[[f"{label}:{name}" for label in "abc"]]
    assert_allclose(table["estimate"], R[case]["estimate"], rtol=1e-6)
    assert_allclose(table["se"], R[case]["se"], rtol=1e-5)


def test_counts_frequencies_and_repeated_rows_agree():
    rows = DATA.loc[DATA.index.repeat(DATA.f)]
    expected = fg.GLM(FORMULA, rows, family="multinomial").fit(cluster="unit")
    found = fg.GLM(FORMULA, DATA, family="multinomial", freq_weights="f").fit(cluster="unit")
    assert_allclose(found.bse, expected.bse, rtol=1e-7)
    assert_allclose(found.marginal_effects(), expected.marginal_effects(), rtol=1e-6)
    assert_allclose(found.drop1(), expected.drop1(), rtol=1e-6)


@pytest.mark.parametrize("options", [{}, {"weights": "w"}, {"freq_weights": "f"}])
@pytest.mark.parametrize("base", [None, "c"])
def test_sufficient_statistics(options, base, tmp_path):
    data = DATA.assign(high=DATA.z > 2.5).sort_values("y", ascending=False)
    options = {"family": fg.families.Multinomial(base=base), **options}
    first, second = (fg.SufficientStats("y ~ g + high", **options) for _ in range(2))
    first.update(data[:20])  # which has one class
    second.update(data[20:])
    first.save(tmp_path / "sums.json")
    found = (fg.load(tmp_path / "sums.json") + second).fit()
    expected = fg.GLM("y ~ g + high", data, **options).fit()
    assert (found.classes, found.base) == (expected.classes, expected.base)
    assert_allclose(found.table(), expected.table(), rtol=1e-6)
    for name in ("deviance", "null_deviance", "llf", "aic", "nobs", "df_resid", "pearson_chi2"):
        assert getattr(found, name) == pytest.approx(getattr(expected, name), rel=1e-8), name
    assert_allclose(found.predict(data), expected.predict(data), rtol=1e-7)
