"""subset=, and expressions in weights, offset, exposure, cluster and fit_by."""

import pickle

import numpy as np
import pytest
from numpy.testing import assert_allclose

import fleetglm as fg
from design.formula.helpers import sample

DATA = sample(240).assign(days=lambda data: 30 + data.index % 300, id=np.arange(240))
READY = DATA.assign(years=DATA.days / 365, w=DATA.x / DATA.x.mean(), o=np.log(DATA.k) / 9)
TYPED = {"exposure": "days / 365", "weights": "x / mean(x)", "offset": "log(k) / 9"}
NAMED = {"exposure": "years", "weights": "w", "offset": "o"}


def poisson(formula, data=DATA, **options):
    return fg.GLM(formula, data, family="poisson", **options)


@pytest.fixture(params=["frame", "csv", "chunks", "parquet"])
def source(request, tmp_path):
    DATA.to_csv(tmp_path / "data.csv", index=False)
    DATA.to_parquet(tmp_path / "data.parquet")
    return {
        "frame": {"data": DATA},
        "csv": {"data": tmp_path / "data.csv"},
        "chunks": {"data": lambda: [DATA[:7], DATA[7:100], DATA[100:]], "memory_budget": 0},
        "parquet": {"data": tmp_path / "data.parquet", "memory_budget": 0},
    }[request.param]


def test_expressions_equal_columns(source, tmp_path):
    fit, expected = (
        poisson("y ~ z + g", **source, **TYPED).fit(),
        poisson("y ~ z + g", READY, **NAMED).fit(),
    )
    assert_allclose(fit.table(), expected.table())
    ours, theirs = (x.relativities().query("term == 'g'")["exposure"] for x in (fit, expected))
    assert_allclose(ours, theirs)
    assert len(ours) == 3
    assert "days / 365" in str(fit.summary())
    fit.save(tmp_path / "fit")
    for copy in (fg.load(tmp_path / "fit"), pickle.loads(pickle.dumps(fit))):
        assert_allclose(copy.predict(source["data"]), expected.fittedvalues)
        assert_allclose(
            copy.predict(source["data"], exposure="days / 730"), expected.fittedvalues / 2
        )
        assert_allclose(copy.simulate(DATA[:9], seed=1), expected.simulate(READY[:9], seed=1))


@pytest.mark.parametrize(
    ("subset", "rows"),
    [
        ("g != 'a' & x > 2", (DATA.g != "a") & (DATA.x > 2)),
        ("g %in% c('b', 'c')", DATA.g != "a"),
        ("z > median(z)", DATA.z > DATA.z.median()),
        ("id >= 100", DATA.id >= 100),
        ("id %% 2", DATA.id % 2 == 1),
    ],
)
def test_a_subset_equals_those_rows_alone(source, subset, rows, tmp_path):
    formula = "y ~ g + ns(x, df=2) + scale(z)"
    fit, expected = (
        poisson(formula, **source, subset=subset).fit(),
        poisson(formula, DATA[rows]).fit(),
    )
    assert (fit.names, fit.nobs, fit.n_dropped) == (expected.names, rows.sum(), 0)
    assert_allclose(fit.table(), expected.table(), rtol=1e-6)
    assert (fit.aic, fit.null_deviance) == pytest.approx((expected.aic, expected.null_deviance))
    fit.save(tmp_path / "fit")
    loaded, others = fg.load(tmp_path / "fit"), DATA[DATA.g != "a"].drop(columns="id")
    assert subset in str(loaded.summary())
    assert_allclose(loaded.predict(others), expected.predict(others), rtol=1e-6)


def test_rows_outside_a_subset_are_not_validated():
    data = DATA.assign(x=DATA.x.mask(DATA.id == 0, np.nan), y=DATA.y.mask(DATA.id == 1, -1))
    chosen = (DATA.z > 0) & (DATA.id > 1)
    fit = poisson("y ~ x + log(z)", data, subset=chosen, exposure="z", missing="raise").fit()
    assert_allclose(fit.params, poisson("y ~ x + log(z)", DATA[chosen], exposure="z").fit().params)
    assert fit.fittedvalues.notna().equals(chosen)
    assert poisson("y ~ z", data, subset="x > 0 & id != 1").fit().n_dropped == 1


def test_a_name_wins_over_an_expression():
    data = DATA.assign(**{"x/k": DATA.days})
    assert_allclose(
        poisson("y ~ z", data, weights="x/k").fit().params,
        poisson("y ~ z", weights="days").fit().params,
    )


def test_the_callers_variables_are_copied(tmp_path):
    year = 365
    first = fg.GLM("y ~ z", DATA, family="poisson", exposure="days / year").fit()
    first.save(tmp_path / "fit")
    year = 1  # noqa: F841
    second = poisson("y ~ g", offset=fg.load(tmp_path / "fit")).fit()
    expected = poisson("y ~ g", READY, offset=poisson("y ~ z", READY, exposure="years").fit()).fit()
    assert_allclose(second.predict(DATA), expected.fittedvalues)


def test_stages_with_subsets():
    first = poisson("y ~ g", subset="g != 'a'").fit()
    second = poisson("y ~ z", offset=first, subset="g != 'a'").fit()
    assert_allclose(second.params, poisson("y ~ z", DATA[DATA.g != "a"], offset=first).fit().params)
    with pytest.raises(fg.DataError, match='earlier stage.*"a"'):
        poisson("y ~ z", offset=first)


@pytest.mark.parametrize(
    ("typed", "ids"),
    [("id %/% 10", DATA.id // 10), ("interaction(g, k)", DATA.g + DATA.k.astype(str))],
)
def test_clusters_and_folds(source, typed, ids):
    model, plain = poisson("y ~ x", **source), poisson("y ~ x")
    assert_allclose(model.fit(cluster=typed).bse, plain.fit(cluster=ids).bse)
    ridge = {"penalty": fg.penalties.Ridge(), "alphas": [1, 0.1]}
    found, expected = (
        x.cross_validate(folds=y, **ridge) for x, y in ((model, typed), (plain, ids))
    )
    assert_allclose(found.table, expected.table, rtol=1e-4)


def test_groups(tmp_path):
    local = poisson("y ~ z").fit_by(["x > median(x)", "h"])
    high = DATA.x > DATA.x.median()
    assert_allclose(
        local[True, "u"].params, poisson("y ~ z", DATA[high & (DATA.h == "u")]).fit().params
    )
    local.save(tmp_path / "local")
    assert_allclose(fg.load(tmp_path / "local").predict(DATA[high]), local.predict(DATA)[high])
    assert poisson("y ~ z", subset="g != 'a'").fit_by("g").keys() == ["b", "c"]


def test_sufficient_statistics(tmp_path):
    options = {"exposure": "days / 365", "subset": "x > 2", "family": "poisson"}
    fg.SufficientStats("y ~ factor(k) + (z > 0)", **options).update(DATA[:99]).save(tmp_path / "s")
    fit = fg.load(tmp_path / "s").update(DATA[99:]).fit()
    expected = fg.GLM("y ~ factor(k) + (z > 0)", DATA, **options).fit()
    assert_allclose(fit.predict(DATA), expected.predict(DATA))
    assert (fit.nobs, fit.n_dropped) == (expected.nobs, 0)
    with pytest.raises(fg.FormulaError, match="no value until"):
        fg.SufficientStats("y ~ x", weights="x / mean(x)").update(DATA)


@pytest.mark.parametrize(
    ("formula", "options", "message"),
    [
        (
            "y ~ x",
            {"weights": "day s"},
            'weights="day s": .*no column "day s". Did you mean "days"',
        ),
        ("y ~ x", {"exposure": "dys / 365"}, 'no column "dys"'),
        ("y ~ x", {"subset": "g = 'a'"}, 'write "=="'),
        ("y ~ x", {"subset": "k"}, "must be true or false"),
        ("y ~ x", {"subset": "x > 99"}, "the subset holds none"),
        ("y ~ x", {"subset": [1, 5]}, "has 2 values"),
        ("y ~ x", {"weights": "z * 2"}, r'expression "z \* 2" is -.*negative'),
        ("y ~ x", {"weights": "1 / (k - 4)"}, "is inf in row"),
        ("y ~ offset(np.log(days))", {"exposure": "days"}, "counted twice"),
        ("y ~ x", {"exposure": "days", "offset": "log(days)"}, "counted twice"),
    ],
)
def test_mistakes(formula, options, message):
    with pytest.raises(ValueError, match=message):
        poisson(formula, **options)


def test_what_needs_other_rows_is_refused_on_chunks():
    def chunks():
        return [DATA[:100], DATA[100:]]

    assert poisson("y ~ x", subset="~k.duplicated()").fit().nobs == 4
    with pytest.raises(fg.FormulaError, match="depends on other rows"):
        poisson("y ~ x", chunks, subset="~k.duplicated()", memory_budget=0)
    with pytest.raises(fg.FormulaError, match="depends on other rows"):
        poisson("y ~ x", chunks, memory_budget=0).fit(cluster="cut(z, 9)")
    with pytest.raises(fg.FormulaError, match="depends on other rows"):
        poisson("y ~ x").fit().predict(DATA, exposure="x / mean(x)")
