"""Fits from sums equal fits from rows, which other tests hold to R's."""

import json
import pickle
import warnings
from pathlib import Path

import numpy as np
import pandas as pd
import polars as pl
import pytest
from numpy.testing import assert_allclose

import fleetglm as fg
from support.marks import quiet_scoring

NIST = Path(__file__).parents[4] / "shared" / "nist"
NIST_SETS = ["Filip", "Longley", "NoInt1", "NoInt2", "Norris", "Pontius"]
NIST_SETS += [f"Wampler{k}" for k in range(1, 6)]


@pytest.fixture
def data():
    rng, n = np.random.default_rng(5), 600
    frame = pd.DataFrame(
        {
            "x": rng.normal(size=n),
            "z": rng.uniform(1, 3, n),
            "g": rng.choice(list("abcd"), n),
            "h": rng.choice(list("pqr"), n),
            "k": rng.integers(10, 14, n),
            "flag": rng.random(n) < 0.5,
            "w": rng.uniform(0.5, 2, n),
            "f": rng.integers(0, 4, n),
            "count": rng.poisson(3, n),
            "other": rng.poisson(1, n),
            "amount": rng.gamma(3, size=n),
            "event": rng.random(n) < 0.4,
        }
    )
    frame["y"] = 5 + frame.x + (frame.g == "b") + rng.normal(size=n)
    frame["answer"] = np.where(frame.event, "yes", "no")
    frame.loc[::50, "g"] = None
    # The reference level comes last, and most parts see one level alone.
    return frame.sort_values(["g", "event"], ascending=False, ignore_index=True)


def parts_of(formula, data, n_parts=7, **model):
    cuts = np.array_split(np.arange(len(data)), n_parts)
    return [fg.SufficientStats(formula, **model).update(data.iloc[rows]) for rows in cuts]


def with_warnings(fit):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        return fit(), [str(warning.message) for warning in caught]


def assert_same_fit(formula, data, options=None, rtol=1e-8, **model):
    options = options or {}
    ours, said = with_warnings(lambda: sum(parts_of(formula, data, **model)).fit(**options))
    theirs, expected = with_warnings(lambda: fg.GLM(formula, data, **model).fit(**options))
    assert said == expected
    for name in ("names", "aliased", "separated", "nobs", "n_dropped", "df_resid", "converged"):
        assert getattr(ours, name) == getattr(theirs, name), name
    scalars = ["bse", "deviance", "null_deviance", "pearson_chi2", "dispersion"]
    by_row = ours.family.name == "tweedie" or (ours.family.name == "gamma" and "weights" in model)
    for name in scalars + ["llf", "aic"] * (not by_row):
        assert_allclose(getattr(ours, name), getattr(theirs, name), rtol=rtol, err_msg=name)
    assert_allclose(ours.params, theirs.params, rtol=rtol, atol=1e-9)
    assert_allclose(ours.predict_interval(data), theirs.predict_interval(data), rtol=100 * rtol)
    assert ours.summary().notes == theirs.summary().notes
    return ours


@pytest.mark.parametrize(
    "terms",
    [
        "1",
        "0 + x",
        "x + np.log(z) + x:z",
        "g + h + flag + C(k)",
        "0 + g + x",
        "g * h * x",
        "g:h + z:h",
        "C(g, base='c') + C(h, base='most_exposed') + x",
        "C(g, Sum) * x + C(h, Helmert) * C(k, Poly)",
        "C(g, Diff):poly(x, 2, raw=True) + poly(z, 2, raw=True):h",
        "bs(z, knots=[2], lower_bound=1, upper_bound=3) * h + offset(x)",
        "cr(z, knots=[2], lower_bound=1, upper_bound=3) + g",
        "poly(x, 2, raw=True):poly(w, 3, raw=True)",
    ],
)
@quiet_scoring
def test_linear_regression_on_any_design(data, terms):
    assert_same_fit(f"y ~ {terms}", data)
    assert_same_fit(f"y ~ {terms}", data, weights="w", freq_weights="f", offset="amount")


@pytest.mark.parametrize(
    ("response", "model"),
    [
        ("event", {"family": "binomial"}),
        ("answer", {"family": "binomial", "link": "probit"}),
        ("cbind(count, other)", {"family": "binomial", "link": "cloglog"}),
        ("cbind(count, other)", {"family": "quasibinomial", "weights": "w"}),
        ("count", {"family": "poisson", "exposure": "z"}),
        ("count", {"family": "poisson", "link": "identity", "weights": "w"}),
        ("count", {"family": "quasipoisson", "offset": "x"}),
        ("count", {"family": fg.families.NegativeBinomial(2.5), "weights": "w"}),
        ("count", {"family": fg.families.Tweedie(1.4), "exposure": "z", "weights": "w"}),
        ("amount", {"family": "gamma", "weights": "w"}),
        ("amount", {"family": "gamma", "link": "log", "exposure": "z"}),
        ("amount", {"family": "inverse_gaussian", "link": "log", "exposure": "z", "weights": "w"}),
        ("y", {"link": "log", "exposure": "z", "weights": "w"}),
    ],
)
@quiet_scoring
def test_any_family_on_factors(data, response, model):
    assert_same_fit(f"{response} ~ 1", data, **model)
    assert_same_fit(f"{response} ~ g * flag + C(h, Sum)", data, freq_weights="f", **model)


@pytest.mark.parametrize("aliased", ["drop", "min_norm"])
@quiet_scoring
def test_aliasing(data, aliased):
    data = data.assign(twice=2 * data.x + 1, same=data.g, constant=0.1, zero=0.0)
    formula = "y ~ x + g + twice + same + constant + zero + z"
    assert len(assert_same_fit(formula, data, {"aliased": aliased}).aliased) == 6
    gap = data[(data.g != "c") | (data.h != "q")]
    assert assert_same_fit("y ~ g * h", gap).aliased == ["g[T.c]:h[T.q]"]
    assert assert_same_fit("count ~ g * h", gap, family="poisson").aliased == ["g[T.c]:h[T.q]"]


def test_a_small_difference_of_huge_columns_is_aliased(data):
    start = 1.7e9 + 1e3 * data.x
    data = data.assign(start=start, end=start + data.z)
    fit = assert_same_fit("y ~ start + end + I(end - start)", data, weights="w", rtol=1e-7)
    assert fit.aliased == ["I(end - start)"]


@pytest.mark.parametrize("level", ["a", "c"])
@quiet_scoring
def test_separation(data, level):
    data.loc[data.g == level, ["count", "answer"]] = 0, "yes"
    assert assert_same_fit("count ~ g + h", data, family="poisson", exposure="z").separated
    assert assert_same_fit("answer ~ g + h", data, family="binomial", freq_weights="f").separated


@pytest.mark.parametrize(("mean", "rtol"), [(1e6, 1e-12), (1e9, 1e-11), (1e12, 1e-6)])
def test_a_huge_mean_changes_only_the_intercept(data, mean, rtol):
    far = data.assign(x=data.x + mean, y=data.y + mean)
    near = far.assign(x=far.x - mean, y=far.y - mean)
    ours, theirs = sum(parts_of("y ~ x + g", far)).fit(), fg.GLM("y ~ x + g", near).fit()
    assert_allclose(ours.params[1:], theirs.params[1:], rtol=rtol, atol=rtol)
    assert_allclose(ours.bse[1:], theirs.bse[1:], rtol=rtol)


@pytest.mark.parametrize("name", NIST_SETS)
def test_nist_in_parts(name):
    if not NIST.is_dir():
        pytest.skip("NIST's sets are not in ../shared/nist")
    case = json.loads((NIST / f"{name}.json").read_text())
    columns = {f"x{j}": values for j, values in enumerate(case["columns"].values())}
    formula = f"y ~ {int(case['intercept'])} + {' + '.join(columns)}"
    fit = sum(parts_of(formula, pd.DataFrame(columns).assign(y=case["y"]), 5)).fit()
    expect = case["expect"]
    coef, se = np.array(expect["coef"]), np.array(expect["se"])
    assert (abs(fit.params - coef) / np.maximum(abs(coef), se)).max() <= expect["rtol"]
    assert_allclose(fit.bse, se, rtol=max(expect["rtol"], 1e-6), atol=1e-9 * (not se.any()))


def test_a_large_factor_keeps_sums_linear_in_its_levels():
    rng, n, levels = np.random.default_rng(0), 60_000, 20_000
    data = pd.DataFrame({"id": rng.permutation(n) % levels, "x": rng.normal(size=n)})
    data["y"] = data.x + rng.normal(size=n)
    stats = sum(parts_of("y ~ x + C(id)", data, 2))
    within = data - data.groupby("id").transform("mean")
    assert_allclose(stats.fit().params["x"], within.x @ within.y / (within.x @ within.x))
    assert len(pickle.dumps(stats)) < 200 * levels


def test_the_sums_are_shown(data):
    data = data.dropna()
    table = sum(parts_of("count ~ g + h", data, family="poisson", exposure="z")).table()
    cells = data.groupby(["g", "h"])
    assert list(table.index) == list(cells.size().index)
    assert_allclose(table.nobs, cells.size())
    assert_allclose(table[["weight", "total"]], cells[["z", "count"]].sum())
    table = sum(parts_of("y ~ x + flag", data, weights="w")).table()
    columns = data.assign(one=1)[["one", "x", "flag", "y"]].to_numpy(float)
    assert list(table) == ["Intercept", "x", "flag[T.True]", "y"]
    assert_allclose(table, columns.T * data.w.to_numpy() @ columns)


@pytest.mark.parametrize(
    ("formula", "model"),
    [
        ("y ~ C(g, Sum) * x + bs(z, knots=knots, lower_bound=1, upper_bound=3)", {"weights": "w"}),
        ("y ~ . - answer", {}),
        ("answer ~ C(g, base='a') + flag", {"family": "binomial"}),
        ("count ~ g", {"family": fg.families.NegativeBinomial(2), "link": fg.links.Power(0.3)}),
    ],
)
def test_saved_and_pickled_statistics_carry_on(data, formula, model, tmp_path):
    knots = [1.5, 2.5]  # noqa: F841
    stats = pickle.loads(pickle.dumps(fg.SufficientStats(formula, **model)))
    stats.update(data[:40]).save(tmp_path / "stats.json")
    loaded, unpickled = fg.load(tmp_path / "stats.json"), pickle.loads(pickle.dumps(stats))
    rest = fg.SufficientStats(formula, **model).update(data[40:])
    expected = stats.update(data[40:]).fit()
    for fit in ((loaded + rest).fit(), loaded.update(data[40:]).fit(), (unpickled + rest).fit()):
        assert str(fit.summary()) == str(expected.summary())
    expected.save(tmp_path / "fit.json")
    assert fg.load(tmp_path / "fit.json").deviance == expected.deviance


def test_a_function_of_the_user_is_not_saved(data, tmp_path):
    def twice(x):
        return 2 * x

    with pytest.raises(fg.FormulaError, match="twice"):
        fg.SufficientStats("y ~ twice(x)").update(data).save(tmp_path / "stats.json")
    assert not list(tmp_path.iterdir())


def test_frames_of_any_library_and_frames_with_no_usable_row(data):
    data = data.dropna()
    stats = fg.SufficientStats("y ~ x + g", weights="w")
    for frame in (data[:0], data[:5].assign(x=np.nan), data[:5].assign(w=0.0, g="new")):
        with pytest.raises(fg.DataError, match=r"[Nn]o rows"):
            stats.update(frame).fit()
    stats.update(pl.from_pandas(data[:300])).update(data[300:].astype({"g": "category"}))
    fit = stats.fit()
    assert (fit.nobs, fit.n_dropped) == (len(data), 5)
    assert_allclose(fit.params, fg.GLM("y ~ x + g", data, weights="w").fit().params)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"x": np.inf}, "Infinite"),
        ({"x": 1e200}, "overflow"),
        ({"x": "text"}, "numeric in some"),
        ({"w": -1.0}, "negative"),
        ({"y": np.nan}, "missing"),
    ],
)
def test_a_failed_update_changes_nothing(data, change, message):
    data = data.dropna()
    stats = fg.SufficientStats("y ~ x + g", weights="w", missing="raise").update(data)
    before = stats.table()
    with pytest.raises(fg.DataError, match=message):
        stats.update(data.assign(g="new", **change))
    assert stats.table().equals(before)


def test_bad_responses_and_tiny_columns_are_refused(data):
    stats = fg.SufficientStats("answer ~ g", family="binomial").update(data)
    with pytest.raises(fg.DataError, match="two labels"):
        stats.update(data.assign(answer="maybe"))
    with pytest.raises(fg.DataError, match="zero or positive"):
        fg.SufficientStats("x ~ g", family="poisson").update(data)
    with pytest.raises(fg.DataError, match="too small"):
        fg.SufficientStats("y ~ I(x * 1e-170)").update(data).fit()


@pytest.mark.parametrize(
    ("formula", "model", "reason"),
    [
        ("count ~ g + x", {"family": "poisson"}, "x is numeric"),
        ("count ~ g", {"family": "negative_binomial"}, "theta"),
        ("event ~ g + offset(x)", {"family": "binomial"}, "offset"),
        ("count ~ g", {"family": fg.families.NegativeBinomial(2), "exposure": "z"}, "offset"),
        ("amount ~ g", {"family": "gamma", "offset": "z"}, "offset"),
        ("y ~ center(x)", {}, "all the data"),
        ("y ~ bs(x, df=4)", {}, "all the data"),
        ("y ~ I(x - np.mean(x))", {}, "all the data"),
    ],
)
def test_what_one_pass_cannot_do_points_to_streams(data, formula, model, reason):
    with pytest.raises(fg.FormulaError, match=f"{reason}.*stream"):
        fg.SufficientStats(formula, **model).update(data)


def test_what_needs_the_rows_says_so(data):
    stats = fg.SufficientStats("y ~ x").update(data)
    fit = stats.fit()
    for ask in (fit.residuals, fit.predict, lambda: fit.fittedvalues, lambda: stats.fit(cov="HC1")):
        with pytest.raises(ValueError, match="stream"):
            ask()


def test_only_the_same_model_adds_and_neither_part_changes(data):
    def shifted(by, **model):
        return fg.SufficientStats("y ~ I(x + by)", **model).update(data)

    stats = shifted(1)
    assert (stats + stats).nobs == 2 * sum([stats]).update(data).nobs - 2 * len(data)
    assert stats.nobs == len(data)
    for other in (shifted(2), shifted(1, weights="w"), fg.SufficientStats("y ~ x")):
        with pytest.raises(fg.FormulaError, match="differ"):
            stats + other
