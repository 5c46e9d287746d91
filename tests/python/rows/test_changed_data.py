"""A fit never mixes old data with new, and outlives its data."""

import pickle

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

import fleetglm as fg
from fleetglm.sklearn import GLMRegressor
from fleetglm.statsmodels import api as sm

FORMULA = "y ~ x + I(x**2) + g"


def columns(n=400):
    rng = np.random.default_rng(0)
    data = {"x": rng.uniform(1, 3, n), "g": rng.choice(list("abc"), n), "t": rng.uniform(1, 2, n)}
    data["y"] = rng.poisson(data["t"] * np.exp(0.5 * data["x"])).astype(float)
    return data | {"unit": np.arange(n) % 20}


def poisson(data, **options):
    return fg.GLM(FORMULA, data, family="poisson", exposure="t", **options)


ENTRANCES = {
    "fit": lambda model: model.fit().params,
    "clustered": lambda model: model.fit(cluster="unit").bse,
    "path": lambda model: model.path(fg.penalties.Lasso(), n_alphas=3).params,
    "folds": lambda model: model.cross_validate(folds=3, groups="unit").table,
    "groups": lambda model: model.fit_by("unit > 9").params,
    "loglike": lambda model: model.loglike(np.full(5, 0.1)),
    "matrix": lambda model: model.matrix(),
}


def assert_refused_or_equal(compute, expected):
    try:
        found = compute()
    except fg.DataError as error:
        if "has changed" not in str(error):
            raise
    else:
        assert_allclose(found, expected, rtol=1e-12)


def cap(data):
    data.loc[data.x > 2.5, "x"] = 2.5


@pytest.mark.filterwarnings("ignore:The inplace keyword")
@pytest.mark.parametrize("entrance", ENTRANCES.values(), ids=ENTRANCES)
@pytest.mark.parametrize("change", [cap, lambda data: data.sort_values("y", inplace=True)])
def test_a_changed_frame_gives_the_old_answer_or_none(entrance, change):
    data = pd.DataFrame(columns())
    expected, model = entrance(poisson(data.copy())), poisson(data)
    change(data)
    assert_refused_or_equal(lambda: entrance(model), expected)


@pytest.mark.parametrize("entrance", ENTRANCES.values(), ids=ENTRANCES)
@pytest.mark.parametrize("name", ["x", "y", "t"])
def test_an_array_that_is_sorted_in_place_is_noticed(entrance, name):
    data = columns()
    model = poisson(data)
    data[name].sort()
    with pytest.raises(fg.DataError, match="has changed"):
        entrance(model)


@pytest.mark.parametrize("name", ["x", "y", "t"])
def test_an_array_model_gives_the_new_answer_or_none(name):
    data = columns()

    def build():
        return fg.GLM.from_arrays(
            data["x"][:, None], data["y"], family="poisson", exposure=data["t"]
        )

    model = build()
    data[name].sort()
    assert_refused_or_equal(lambda: model.fit().params, build().fit().params)


@pytest.mark.parametrize("fate", ["edited", "rewritten", "deleted"])
@pytest.mark.parametrize("options", [{}, {"penalty": fg.penalties.Ridge(0.1)}])
def test_a_fit_outlives_its_data(fate, options, tmp_path):
    data, file = columns(), tmp_path / "rows.parquet"
    pd.DataFrame(data).to_parquet(file)
    new = pd.DataFrame(data)[:5].copy()
    fit = poisson(data if fate == "edited" else file, memory_budget=0).fit(**options)
    expected = fit.predict_interval(new)
    data["y"] += 1
    file.unlink() if fate == "deleted" else pd.DataFrame(data)[:100].to_parquet(file)

    assert "Null deviance:  missing" in str(fit.summary())
    fit.save(tmp_path / "fit.json")
    for kept in (fg.load(tmp_path / "fit.json"), pickle.loads(pickle.dumps(fit))):
        assert kept.predict_interval(new).equals(expected)
        assert np.isnan(kept.null_deviance)
        assert "missing" in str(kept.summary())


def test_an_estimator_pickles_after_its_data_changes():
    data = columns()
    X = np.column_stack([data["x"], data["t"]])
    model = GLMRegressor(family="poisson").fit(X, data["y"])
    X *= 2
    assert_allclose(pickle.loads(pickle.dumps(model)).predict(X), model.predict(X))


def mismatches():
    data = pd.DataFrame(columns())
    mixed = data.sample(frac=1, random_state=1)
    X, model = mixed[["x"]], fg.GLM("y ~ x", mixed, family="poisson")
    arrays = fg.GLM.from_arrays(X, mixed.y, family="poisson")
    yield lambda: fg.GLM.from_arrays(X, data.y)
    for role in ("weights", "freq_weights", "offset", "exposure"):
        given = {"family": "poisson", role: data.unit + 1}
        yield lambda given=given: fg.GLM("y ~ x", mixed, **given)
        yield lambda given=given: fg.GLM.from_arrays(X, mixed.y, **given)
    yield lambda: fg.GLM("y ~ x", mixed, subset=data.x > 2)
    for own in (model, arrays):
        yield lambda own=own: own.fit(cluster=data.unit)
        yield lambda own=own: own.fit_by(data.g)
        yield lambda own=own: own.cross_validate(groups=data.unit)
        yield lambda own=own: own.cross_validate(folds=data.unit % 2)
        yield lambda own=own: own.fit().predict(X, exposure=data.t)
        yield lambda own=own: own.fit().simulate(X, weights=data.t)
        yield lambda own=own: own.fit_by(mixed.g).predict(X, groups=data.g)
    yield lambda: GLMRegressor().fit(X, data.y)
    yield lambda: GLMRegressor().fit(X, mixed.y, sample_weight=data.t)
    yield lambda: sm.GLM(data.y, X).fit()
    yield lambda: sm.GLM(mixed.y, X, var_weights=data.t).fit()
    yield lambda: sm.GLM(mixed.y, X).fit(cov_type="cluster", cov_kwds={"groups": data.unit})


@pytest.mark.parametrize("call", list(mismatches()))
def test_every_series_is_checked_against_the_index(call):
    with pytest.raises(fg.DataError, match="index"):
        call()
