import pickle
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from scipy import optimize, stats

import fleetglm as fg


@pytest.fixture
def data():
    rng = np.random.default_rng(3)
    x = rng.uniform(0, 2, 60)
    return pd.DataFrame(
        {
            "x": x,
            "g": np.resize(["a", "b", "c"], 60),
            "y": rng.poisson(np.exp(0.5 + 0.5 * x)),
            "cost": rng.gamma(3, np.exp(x) / 3),
            "t": rng.uniform(0.5, 2, 60),
        }
    )


def test_loglike_score_and_information_of_a_poisson_model(data):
    model = fg.GLM("y ~ x", data, family="poisson", exposure="t")
    X, params = np.column_stack([np.ones(60), data.x]), np.array([0.3, 0.6])
    mu = data.t.to_numpy() * np.exp(X @ params)
    assert_allclose(model.loglike(params), stats.poisson.logpmf(data.y, mu).sum())
    assert_allclose(model.score(params), X.T @ (data.y - mu))
    assert_allclose(model.information(params), X.T * mu @ X)
    assert list(model.information(params).columns) == model.names == ["Intercept", "x"]
    assert model.loglike({"x": 0.6, "Intercept": 0.3}) == model.loglike(params)
    assert model.loglike(pd.Series([0.6, 0.3], ["x", "Intercept"])) == model.loglike(params)


def test_derivatives_carry_the_dispersion(data):
    model = fg.GLM.from_arrays(data.x, data.cost, family="gamma", link="log", weights=data.t)
    params, X = np.array([0.1, 0.8]), np.column_stack([np.ones(60), data.x])
    gradient = optimize.approx_fprime(params, lambda b: model.loglike(b, dispersion=0.3))
    hessian = optimize.approx_fprime(params, lambda b: model.score(b, dispersion=0.3))
    assert_allclose(model.score(params, dispersion=0.3), gradient, rtol=1e-5)
    assert_allclose(model.information(params, kind="observed", dispersion=0.3), -hessian, 1e-5)
    assert_allclose(model.information(params, dispersion=0.3), X.T * data.t.to_numpy() @ X / 0.3)


def test_likelihoods_that_do_not_exist(data):
    identity = fg.GLM("y ~ x", data, family="poisson", link="identity")
    assert identity.loglike([-5, 0]) == -np.inf
    assert identity.score([-5, 0]).isna().all()
    assert np.isnan(fg.GLM("y ~ x", data, family="quasipoisson").loglike([0, 0]))
    with pytest.raises(ValueError, match="only at dispersion 1"):
        identity.loglike([1, 1], dispersion=2)
    with pytest.raises(fg.FormulaError, match="theta"):
        fg.GLM("y ~ x", data, family="negative_binomial").loglike([0, 0])


@pytest.mark.parametrize(
    ("params", "message"),
    [
        ([1.0], "1 values, but the model has 2"),
        ([1.0, np.nan], 'nan for "x"'),
        ({"x": 1}, 'no value for "Intercept"'),
        ({"x": 1, "intercept": 0}, 'Did you mean "Intercept"'),
    ],
)
def test_bad_coefficients(data, params, message):
    model = fg.GLM("y ~ x", data)
    for call in model.loglike, model.score, model.information, lambda b: model.fit(start=b):
        with pytest.raises(fg.DataError, match=message):
            call(params)


@pytest.mark.parametrize(
    ("option", "value"),
    [
        *(("dispersion", value) for value in (0, -1.0, np.nan, "X2", True)),
        *(("tol", value) for value in (0, np.inf, "small")),
        *(("max_iter", value) for value in (0, 2.5)),
        *(("threads", value) for value in (0, -1, True)),
        ("aliased", "minnorm"),
    ],
)
def test_bad_options(data, option, value):
    with pytest.raises(ValueError, match=f"{option}.*not {value!r}"):
        fg.GLM.from_arrays(data.x, data.y).fit(**{option: value})


def test_bad_statements(data):
    with pytest.raises(fg.FormulaError, match="from_arrays"):
        fg.GLM(data.y, data)
    with pytest.raises(fg.FormulaError, match="response"):
        fg.GLM("~ x", data)
    with pytest.raises(ValueError, match="missing must be one of"):
        fg.GLM("y ~ x", data, missing="omit")
    with pytest.raises(ValueError, match="intercept must be True or False"):
        fg.GLM.from_arrays(data.x, data.y, intercept="no")


def test_a_start_at_the_solution_saves_iterations(data):
    model = fg.GLM("y ~ x + g", data, family="poisson")
    cold = model.fit()
    warm = model.fit(start=cold.params, threads=np.int64(1))
    assert warm.n_iter < cold.n_iter
    assert_allclose(warm.params, cold.params, rtol=1e-7)


def test_starts_that_are_out_of_range(data):
    with pytest.raises(fg.DataError, match="leave start out"):
        fg.GLM("y ~ x", data, family="poisson", link="identity").fit(start=[-9, 0])
    with pytest.raises(fg.DataError, match="include an intercept"):
        fg.GLM("cost ~ 0 + I(x - 1)", data, family="gamma", link="identity").fit()


def test_not_converging_warns_at_the_callers_line(data):
    with pytest.warns(fg.ConvergenceWarning, match="max_iter") as caught:
        fit = fg.GLM("y ~ x", data, family="poisson").fit(max_iter=1, start=[3, 1])
    assert not fit.converged
    assert [warning.filename for warning in caught] == [__file__]


def test_formulas_see_the_callers_functions(data):
    def doubled(x):
        return 2 * x

    slope = fg.GLM("y ~ doubled(x)", data).fit().params.iloc[1]
    assert_allclose(slope, np.polyfit(doubled(data.x), data.y, 1)[0])


def test_offsets_and_exposure_add_up(data):
    fit = fg.GLM("y ~ offset(x)", data, family="poisson", offset="t", exposure="cost").fit()
    expected = np.log(data.y.sum() / (np.exp(data.x + data.t) * data.cost).sum())
    assert_allclose(fit.params, [expected])


def test_a_model_pickles(data):
    model = fg.GLM("y ~ x + g", data, family="poisson", weights="t")
    assert pickle.loads(pickle.dumps(model)).fit().deviance == model.fit().deviance
    assert repr(model) == "<GLM: 'y ~ x + g', poisson family, log link>"


def test_an_array_fit_loads_nothing_heavier_than_numpy():
    program = (
        "import sys, fleetglm as fg\n"
        "fit = fg.GLM.from_arrays([[0], [1], [2], [3]], [0, 1, 0, 1], family='binomial').fit()\n"
        "fit.bse, fit.aic, fit.predict([[1]]), fit.cov_params(), fg.build_info()\n"
        "print(sorted({'pandas', 'scipy', 'formulaic', 'narwhals'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "[]"
