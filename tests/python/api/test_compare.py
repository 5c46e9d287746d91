"""Scores on held-out data, against closed forms and scikit-learn."""

import pickle
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from pandas.testing import assert_frame_equal

import fleetglm as fg

metrics = pytest.importorskip("sklearn.metrics")


def book(n, seed):
    rng = np.random.default_rng(seed)
    x, g, t = rng.normal(size=n), rng.choice(["a", "b", "c"], n), rng.uniform(0.1, 2, n)
    y = rng.poisson(t * np.exp(0.4 * x + 0.5 * (g == "b") + rng.normal(0, 0.5, n)))
    trials = rng.integers(1, 6, n)
    return pd.DataFrame(
        {
            "y": y,
            "x": x,
            "g": g,
            "t": t,
            "cost": rng.gamma(2.0 * y, 50),
            "trials": trials,
            "hits": rng.binomial(trials, 1 / (1 + np.exp(-x))),
            "f": rng.integers(0, 4, n),
            "k": rng.choice([1, 2, 10], n),
            "ill": np.where(y > 0, "yes", "no"),
            "premium": t * np.where(g == "b", 1.9, 1.2),
        },
        index=np.arange(n) + 1000,
    )


OLD, NEW = book(1500, 1), book(600, 2)
COUNT = fg.GLM("y ~ x + g", OLD, family="poisson", exposure="t").fit()
RATE = fg.GLM("y / t ~ x + g", OLD, family="poisson", weights="t").fit()
SEVERITY = fg.GLM("cost / y ~ x", OLD, family="gamma", link="log", weights="y").fit()
ILL = fg.GLM("ill ~ x + g", OLD, family="binomial").fit()
BOTH = {"glm": COUNT, "old": "premium"}


def gini(actual, rate, exposure):
    """By pairs of rows, with no sorting."""
    signs = np.sign(np.subtract.outer(*[np.round(np.asarray(rate), 10)] * 2))
    return np.asarray(actual) @ signs @ np.asarray(exposure) / actual.sum() / exposure.sum()


def scores(actual, expected, exposure, power):
    rates = actual / exposure, expected / exposure
    mean = metrics.mean_tweedie_deviance(*rates, sample_weight=exposure, power=power)
    ratio = actual.sum() / expected.sum()
    return [mean * exposure.sum(), mean, gini(actual, rates[1], exposure), ratio]


def test_counts_rates_columns_and_arrays_are_on_one_scale():
    mu = COUNT.predict(NEW)
    written = fg.GLM("y ~ x + g + offset(log(t))", OLD, family="quasipoisson").fit()
    same = {"count": COUNT, "rate": RATE, "written": written, "array": mu, "yearly": mu / NEW.t}
    found = fg.compare(same | {"old": "premium", "half": "premium / 2"}, NEW, rates="yearly")
    assert list(found.table) == ["deviance", "mean_deviance", "gini", "actual_over_expected"]
    expected = [mu] * 5 + [NEW.premium, NEW.premium / 2]
    for row, own in zip(found.table.to_numpy(), expected, strict=True):
        deviance, _, *others = scores(NEW.y, own, NEW.t, 1)
        assert_allclose(row, [deviance, deviance / NEW.t.sum(), *others], rtol=1e-6)


@pytest.mark.parametrize(
    ("formula", "options"),
    [
        ("y ~ x", {"family": "negative_binomial", "exposure": "t"}),
        ("y ~ x", {"family": "poisson", "exposure": "t", "weights": "trials", "freq_weights": "f"}),
        ("y ~ x", {"family": "poisson", "offset": "x / 3"}),
        ("y ~ x", {"family": "poisson", "offset": COUNT}),
        ("cost ~ x", {"family": fg.families.Tweedie(1.4), "exposure": "t"}),
        ("cost / t ~ x", {"family": "tweedie", "weights": "t", "freq_weights": "f"}),
        ("cost / y ~ x", {"family": "gamma", "link": "log", "weights": "y"}),
        ("x ~ g", {"weights": "t"}),
        ("ill ~ x", {"family": "binomial", "link": "cloglog", "exposure": "t"}),
        ("cbind(hits, trials - hits) ~ x", {"family": "binomial", "freq_weights": "f"}),
        ("hits / trials ~ x", {"family": "binomial", "weights": "trials"}),
    ],
)
def test_on_the_fitted_rows_the_deviance_is_the_fits(formula, options):
    fit = fg.GLM(formula, OLD, **options).fit()
    assert_allclose(fg.compare({"a": fit}, OLD).table.deviance, fit.deviance, rtol=1e-9)


def test_severity_is_weighted_by_claims_and_ignores_rows_with_none():
    claims = NEW[NEW.y > 0]
    expected = scores(claims.cost, SEVERITY.predict(claims) * claims.y, claims.y, 2)
    for actual in (None, "cost", "cost / y"):
        found = fg.compare({"a": SEVERITY}, NEW, actual=actual)
        assert_allclose(found.table.loc["a"], expected)
        assert (found.n_rows, found.n_left_out) == (len(claims), len(NEW) - len(claims))


def test_product_against_a_tweedie_rate():
    tweedie = fg.GLM("cost / t ~ x", OLD, family=fg.families.Tweedie(1.5), weights="t").fit()
    both, totals = COUNT * SEVERITY, COUNT.predict(NEW) * SEVERITY.predict(NEW)
    table = fg.compare({"product": both, "tweedie": tweedie}, NEW).table
    assert_allclose(table.loc["product"], scores(NEW.cost, totals, NEW.t, 1.5))
    assert_allclose(
        table.loc["tweedie"], scores(NEW.cost, tweedie.predict(NEW) * NEW.t, NEW.t, 1.5)
    )
    alone = fg.compare({"a": both}, NEW, actual="cost")
    assert_allclose(alone.table.loc["a"], scores(NEW.cost, totals, NEW.t, 1))
    with pytest.raises(fg.DataError, match="actual="):
        fg.compare({"a": both}, NEW)


def test_product_of_rates_gives_totals():
    entries, options = {"a": RATE * SEVERITY}, {"actual": "cost", "exposure": "t"}
    totals = COUNT.predict(NEW) * SEVERITY.predict(NEW)
    found = fg.compare(entries, NEW, **options)
    assert_allclose(found.table.loc["a"], scores(NEW.cost, totals, NEW.t, 1), rtol=1e-6)


@pytest.mark.parametrize("actual", [None, "ill", NEW.ill, "y > 0", 'ill == "yes"'])
def test_two_labels(actual):
    tied = ILL.predict(NEW).round(1).clip(0.1, 0.9)
    table = fg.compare({"a": ILL, "tied": tied}, NEW, actual=actual).table
    for name, chances in {"a": ILL.predict(NEW), "tied": tied}.items():
        assert_allclose(table.auc[name], metrics.roc_auc_score(NEW.y > 0, chances))
        assert_allclose(table.mean_deviance[name], 2 * metrics.log_loss(NEW.y > 0, chances))


def test_auc_counts_trials():
    fit = fg.GLM("cbind(hits, trials - hits) ~ x", OLD, family="binomial").fit()
    chances, weights = np.tile(fit.predict(NEW), 2), np.r_[NEW.hits, NEW.trials - NEW.hits]
    auc = metrics.roc_auc_score(np.repeat([1, 0], len(NEW)), chances, sample_weight=weights)
    assert_allclose(fg.compare({"a": fit}, NEW).table.auc, auc)
    renamed = NEW.rename(columns={"hits": "events"})
    assert_allclose(
        fg.compare({"a": fit}, renamed, actual="events", exposure="trials").table.auc, auc
    )


@pytest.mark.parametrize(
    ("actual", "family"), [("y > 0", "binomial"), ("y", "poisson"), ("x", "gaussian")]
)
def test_default_family_of_columns(actual, family):
    assert fg.compare({"a": "t / 3"}, NEW, actual=actual).family.name == family


def test_frequencies_are_repeated_rows_and_order_does_not_matter():
    repeated = NEW.loc[NEW.index.repeat(NEW.f)].sample(frac=1, random_state=0)
    first, second = fg.compare(BOTH, NEW, freq_weights="f"), fg.compare(BOTH, repeated)
    assert_frame_equal(first.table, second.table)
    assert_frame_equal(first.by("x"), second.by("x"))
    assert_frame_equal(first.lorenz(), second.lorenz())
    assert_frame_equal(first.double_lift(), second.double_lift())


def test_exposure_only_orders_and_weighs_unless_the_fit_lacks_its_own():
    mu = COUNT.predict(NEW)
    table = fg.compare({"count": COUNT, "rate": RATE}, NEW, exposure="premium").table
    assert_allclose(table.gini, gini(NEW.y, mu / NEW.premium, NEW.premium))
    assert_allclose(table.actual_over_expected, NEW.y.sum() / mu.sum())
    renamed = NEW.rename(columns={"t": "years"})
    table = fg.compare({"count": COUNT, "rate": RATE}, renamed, exposure="years").table
    assert_allclose(table, [scores(NEW.y, mu, NEW.t, 1)] * 2, rtol=1e-6)


@pytest.mark.parametrize(
    ("entries", "options", "message"),
    [
        ({"a": RATE, "b": "premium"}, {"actual": "y / t"}, "does not predict actual="),
        ({"a": COUNT}, {"actual": "cost"}, "does not predict actual="),
        ({"a": fg.GLM("log(t) ~ x", OLD).fit()}, {"actual": "t"}, "does not predict actual="),
        ({"a": COUNT, "b": SEVERITY}, {}, "do not share one"),
        ({"a": COUNT, "b": SEVERITY}, {"family": "poisson"}, "differ in their exposure"),
        ({"a": COUNT, "b": ILL}, {"family": "poisson"}, "differ in their outcome"),
        (
            {"a": RATE, "b": SEVERITY},
            {"family": "poisson", "exposure": "t", "actual": "y"},
            "weights",
        ),
        ({"a": COUNT}, {"rates": ["a"]}, "include its exposure"),
        ({"a": COUNT}, {"rates": ["b"]}, "no entry"),
        ({"a": "t"}, {"actual": "y", "rates": ["a"]}, "no exposure="),
        ({"a": COUNT}, {"family": "gamma"}, "outcome that is positive"),
        ({"a": COUNT}, {"family": "tweedie"}, "power"),
        ({"a": COUNT}, {"exposure": "x"}, "not negative"),
        ({"a": COUNT}, {"exposure": 0}, "no rows to compare"),
        ({"a": COUNT}, {"offset": "x"}, "Leave it out"),
        ({"a": ILL}, {"actual": "g"}, "know only"),
        ({"a": COUNT, "b": "premum"}, {}, 'Did you mean "premium"'),
        ({"a": COUNT, "b": NEW.premium[::-1]}, {}, "index"),
        ({"a": COUNT, "b": np.ones(3)}, {}, "has 3 values"),
        ({"a": fg.GLM("g ~ x", OLD, family="multinomial").fit()}, {}, "a mean for each class"),
    ],
)
def test_refusals(entries, options, message):
    with pytest.raises(ValueError, match=message):
        fg.compare(entries, NEW, **options)


def test_what_is_not_an_entry():
    for entries in ([COUNT], {}, {"a": fg.GLM("y ~ x", OLD)}):
        with pytest.raises(TypeError):
            fg.compare(entries, NEW)


def test_a_column_that_looks_like_a_rate():
    with pytest.warns(fg.DataWarning, match=r'rates=\["old"\]'):
        fg.compare({"a": COUNT, "old": "premium / t"}, NEW)


def test_blank_rows_are_left_out_for_all_with_one_warning():
    data = NEW.astype({"y": float})
    data.loc[1000, "x"] = data.loc[1001, "premium"] = data.loc[1002, "y"] = np.nan
    data.loc[1003, "g"] = "new"
    data.loc[[1004, 1005], ["t", "y"]] = [[0, 0], [0, 2]]
    with pytest.raises(fg.DataError, match=r'For "glm".*not seen'):
        fg.compare(BOTH, data)
    with pytest.warns(fg.DataWarning) as caught:
        found = fg.compare(BOTH, data, unseen="nan")
    (message,) = (str(x.message) for x in caught)
    assert "594 of 600 rows" in message
    assert "1 row left out for an outcome with no exposure (first row 5 (index 1005))" in message
    assert '2 rows left out, as "glm"' in message
    assert_frame_equal(found.table, fg.compare(BOTH, NEW[6:]).table)
    assert_frame_equal(found.by("g"), fg.compare(BOTH, NEW[6:]).by("g"))
    with pytest.warns(fg.DataWarning, match="1 row given a fallback"):
        assert fg.compare(BOTH, data, unseen="average").n_left_out == 5


@pytest.mark.parametrize("fit", [COUNT, RATE])
def test_an_outcome_with_no_exposure_is_reported(fit):
    data = NEW.assign(t=NEW.t.where(NEW.x < 2, 0))
    lost = ((data.t == 0) & (data.y > 0)).sum()
    with pytest.warns(fg.DataWarning, match=f"{lost} rows left out for an outcome with no exp"):
        assert_frame_equal(
            fg.compare({"a": fit}, data).table, fg.compare({"a": fit}, NEW[NEW.x < 2]).table
        )


def test_an_expected_value_of_zero():
    old = OLD.assign(y=OLD.y * (OLD.g != "c"))
    with pytest.warns(fg.SeparationWarning):
        fit = fg.GLM("y ~ g", old, family="poisson", exposure="t").fit()
    with pytest.warns(fg.DataWarning, match="limit of a separated fit"):
        assert_allclose(fg.compare({"a": fit}, old).table.deviance, fit.deviance)
    with pytest.warns(fg.DataWarning, match="infinite deviance"):
        found = fg.compare({"a": fit, "b": COUNT}, NEW)
    assert found.table.deviance["a"] == np.inf
    rates = old.groupby("g").y.sum() / old.groupby("g").t.sum()
    assert_allclose(found.table.gini["a"], gini(NEW.y, NEW.g.map(rates), NEW.t))
    assert found.double_lift("b", "a").loc["a"].index[-1].right == np.inf
    with pytest.warns(fg.DataWarning, match="no deviance"):
        assert np.isnan(fg.compare({"a": "x"}, NEW, actual="y").table.deviance["a"])


def test_array_models():
    X, new = OLD[["x"]].to_numpy(), NEW[["x"]].to_numpy()
    y, t = OLD.y.to_numpy(), OLD.t.to_numpy()
    entries = {
        "exposure": fg.GLM.from_arrays(X, y, family="poisson", exposure=t).fit(),
        "offset": fg.GLM.from_arrays(X, y, family="poisson", offset=np.log(t)).fit(),
        "weights": fg.GLM.from_arrays(X, y / t, family="poisson", weights=t).fit(),
    }
    table = fg.compare(entries, new, actual=NEW.y, exposure=NEW.t, offset=np.log(NEW.t)).table
    expected = scores(NEW.y, entries["weights"].predict(new) * NEW.t, NEW.t, 1)
    assert_allclose(table, [expected] * 3, rtol=1e-6)
    for name, option in {
        "exposure": "exposure=",
        "offset": "offset=",
        "weights": "exposure=",
    }.items():
        with pytest.raises(fg.DataError, match=option):
            fg.compare({name: entries[name]}, new, actual=NEW.y)
    with pytest.warns(fg.DataWarning, match="multiply actual="):
        fg.compare({"a": entries["weights"]}, X, actual=y / t, exposure=t)
    with pytest.raises(fg.DataError, match="index"):
        fg.compare({"a": entries["weights"]}, new, actual=NEW.y, exposure=NEW.t[::-1])


def test_local_and_saved_fits(tmp_path):
    local = fg.GLM("y ~ x", OLD, family="poisson", exposure="t").fit_by("g")
    local.save(tmp_path / "local")
    RATE.save(tmp_path / "rate")
    entries = {"local": local, "saved": fg.load(tmp_path / "local")}
    entries |= {"rate": fg.load(tmp_path / "rate"), "pickled": pickle.loads(pickle.dumps(RATE))}
    expected = [scores(NEW.y, x.predict(NEW), NEW.t, 1) for x in (local, local, COUNT, COUNT)]
    assert_allclose(fg.compare(entries, NEW).table, expected, rtol=1e-6)


def sources(data, folder):
    pl, pa = pytest.importorskip("polars"), pytest.importorskip("pyarrow")
    data.to_csv(folder / "new.csv", index=False)
    data.to_parquet(folder / "new.parquet", row_group_size=100)
    return SimpleNamespace(
        polars=pl.from_pandas(data),
        lazy=pl.from_pandas(data).lazy(),
        arrow=pa.Table.from_pandas(data),
        dict={name: data[name].to_numpy() for name in data},
        csv=folder / "new.csv",
        parquet=folder / "new.parquet",
        function=lambda: (data[k : k + 70] for k in range(0, len(data), 70)),
    )


@pytest.mark.parametrize("kind", ["polars", "lazy", "arrow", "dict", "csv", "parquet", "function"])
def test_every_source_gives_the_same(kind, tmp_path):
    data = NEW.assign(h=NEW.g.where(NEW.x < 1), z=NEW.x.round(2).where(NEW.x < 1))
    source = getattr(sources(data, tmp_path), kind)
    coded = fg.GLM("y ~ C(k)", OLD, family="poisson", exposure="t").fit()
    counted = fg.GLM("y ~ k", OLD, family="poisson", exposure="t").fit()
    for entries in (BOTH | {"rate": RATE, "coded": coded, "k": counted}, {"a": ILL}, {"a": coded}):
        found, expected = fg.compare(entries, source), fg.compare(entries, data)
        assert_frame_equal(found.table, expected.table)
        for column in ("h", "z", "k", "x > 0", "cut(x, c(-9, -1, 0.5, 9))"):
            assert_frame_equal(found.by(column), expected.by(column))


def test_arrays_beside_a_file(tmp_path):
    source = sources(NEW, tmp_path).function
    found = fg.compare({"glm": COUNT, "old": NEW.premium.to_numpy()}, source)
    assert_frame_equal(found.table, fg.compare(BOTH, NEW).table)
    for length in (599, 601):
        with pytest.raises(fg.DataError, match=f"has {length} values"):
            fg.compare({"glm": COUNT, "old": np.ones(length)}, source)
    with pytest.raises(fg.FormulaError, match="other rows"):
        fg.compare({"glm": COUNT, "old": "t * mean(y)"}, source)


def test_by_levels_and_bands():
    data = NEW.assign(h=pd.Categorical(NEW.g.where(NEW.x < 1), ["c", "z", "a", "b"]))
    found, data = fg.compare(BOTH, data), data.assign(mu=COUNT.predict(NEW))
    sums = data.groupby("h", dropna=False, observed=True)[["t", "y", "mu"]].sum()
    assert_allclose(found.by("h").loc["glm"], sums.assign(ratio=sums.y / sums.mu))
    assert found.by("h").loc["old"].index[:3].tolist() == ["c", "a", "b"]
    bands = found.by("x", groups=4).loc["old"]
    assert_allclose(bands.exposure, NEW.t.sum() / 4, atol=2)
    for band, row in bands.iterrows():
        inside = NEW[NEW.x.between(band.left, band.right)]
        assert_allclose(row.iloc[:3], inside[["t", "y", "premium"]].sum())
    assert len(found.by("x", groups=None)) == 2 * len(NEW)
    assert_frame_equal(found.by(NEW.g), found.by("g"))


def test_by_notices_changed_data():
    data = NEW.copy()
    found = fg.compare(BOTH, data)
    data["premium"] *= 2
    with pytest.raises(fg.DataError, match="has changed"):
        found.by("g")


def test_lorenz_and_double_lift_by_hand():
    data = {"y": [0, 1, 1, 6], "t": [1, 1, 2, 4], "a": [1, 1, 4, 12], "b": [2, 2, 4, 8]}
    found = fg.compare({"a": "a", "b": "b"}, data, actual="y", exposure="t")
    curves = found.lorenz(points=8)
    assert_allclose(curves.a * 8, [0, 0.5, 1, 1.5, 2, 3.5, 5, 6.5, 8])
    assert_allclose(curves.b, curves.index)
    assert_allclose(found.table.gini, [0.25, 0], atol=1e-15)
    lift = found.double_lift("b", "a").loc["a"]
    assert_allclose([band.left for band in lift.index], [2 / 3, 1, 2])
    assert_allclose(lift, [[4, 6, 12, 0.5], [2, 1, 4, 0.25], [2, 1, 2, 0.5]])
    with pytest.raises(ValueError, match="no entry"):
        found.double_lift("a", "c")
