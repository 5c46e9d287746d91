"""Columns that depend on earlier ones: dropped as R drops them, or shared by minimum norm."""

import formulaic
import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

import fleetglm as fg
from support import oracles
from support.fits import assert_coefficients, fit_and_warnings

MODELS = [("gaussian", "identity"), ("poisson", "log"), ("binomial", "logit")]
FORMULAS = [
    ("x + copy + z", ["copy"]),
    ("copy + z + x", ["x"]),
    ("x + z + total + u", ["total"]),
    ("total + x + z + u", ["z"]),
    ("x + constant + z", ["constant"]),
    ("zero + x", ["zero"]),
    ("x + copy + z + total", ["copy", "total"]),
    ("town + region + x", ["region[T.south]"]),
    # The larger factor is the later one, although a solver would eliminate it first.
    ("region + town + x", ["town[T.f]"]),
    ("town + height + x", ["height"]),
    ("height + town + x", ["town[T.f]"]),
    ("x + region * kind", ["region[T.south]:kind[T.r]"]),
]


def table(n=300):
    rng = np.random.default_rng(0)
    data = pd.DataFrame(rng.normal(size=(n, 3)), columns=["x", "z", "u"])
    town = rng.integers(6, size=n)
    return data.assign(
        copy=data["x"],
        total=0.1 * data["x"] - 3 * data["z"] + 7,
        constant=0.3,
        zero=0.0,
        town=np.array(list("abcdef"))[town],
        region=np.where(town < 3, "north", "south"),
        height=np.array([1.1, 4.0, 2.5, 0.3, 9.0, 6.2])[town],
        kind=np.array(list("pqr"))[rng.integers(np.where(town < 3, 3, 2))],
        y=(rng.random(n) < 0.5 + 0.3 * np.tanh(data["x"])).astype(float),
    )


def dense(terms, data):
    return formulaic.model_matrix(terms, data).astype(float)


@pytest.mark.parametrize(("family", "link"), MODELS)
@pytest.mark.parametrize(("terms", "aliased"), FORMULAS)
def test_the_later_column_is_dropped(family, link, terms, aliased):
    data = table()
    fit, warned = fit_and_warnings(fg.GLM(f"y ~ {terms}", data, family=family))
    X, y = dense(terms, data).drop(columns=aliased).to_numpy(), data["y"].to_numpy()
    params, errors = oracles.fisher_scoring(X, y, family, link)
    deviance = oracles.deviance(X, y, family, link, params)
    df_resid = X.shape[0] - X.shape[1]

    assert warned == {fg.AliasingWarning}
    assert list(fit.aliased) == aliased
    assert fit.params[aliased].isna().all() and fit.bse[aliased].isna().all()
    assert_coefficients(fit.params.drop(aliased), params, errors, 1e-8)
    dispersion = deviance / df_resid if family == "gaussian" else 1
    assert_allclose(fit.bse.drop(aliased), errors * np.sqrt(dispersion), rtol=1e-7)
    assert fit.deviance == pytest.approx(deviance, rel=1e-10)
    assert (fit.df_resid, fit.df_model) == (df_resid, X.shape[1] - 1)
    assert_allclose(fit.predict(data), oracles.LINKS[link][0](X @ params), atol=1e-8)


@pytest.mark.parametrize(("family", "link"), MODELS)
@pytest.mark.parametrize("terms", [terms for terms, _ in FORMULAS])
def test_minimum_norm_is_the_pseudoinverse_solution(family, link, terms):
    data = table()
    fit, _ = fit_and_warnings(fg.GLM(f"y ~ {terms}", data, family=family), aliased="min_norm")
    X = dense(terms, data).to_numpy()
    params, _ = oracles.fisher_scoring(X, data["y"].to_numpy(), family, link)
    assert_allclose(fit.params, params, atol=1e-8)


def test_minimum_norm_splits_a_duplicate_in_half():
    single = fg.GLM("y ~ x", table(), family="binomial").fit()
    double, _ = fit_and_warnings(
        fg.GLM("y ~ x + copy", table(), family="binomial"), aliased="min_norm"
    )
    assert_allclose(double.params[["x", "copy"]], single.params["x"] / 2, rtol=1e-9)


def test_the_warning_and_the_error_name_the_column():
    model = fg.GLM("y ~ x + z + total", table())
    with pytest.warns(fg.AliasingWarning, match="total"):
        model.fit()
    with pytest.raises(ValueError, match="total"):
        model.fit(aliased="raise")


@pytest.mark.parametrize("scale", [1e-100, 1e-9, 1e9, 1e100])
def test_the_scale_of_a_column_decides_nothing(scale):
    data = table()
    data = data.assign(copy=data["copy"] * scale, z=data["z"] * scale)
    fit, _ = fit_and_warnings(fg.GLM("y ~ x + copy + z", data, family="binomial"))
    assert list(fit.aliased) == ["copy"]


def test_more_columns_than_rows():
    rng = np.random.default_rng(1)
    X, y = rng.normal(size=(15, 30)), rng.normal(size=15)
    fit, warned = fit_and_warnings(fg.GLM.from_arrays(X, y))
    assert fg.AliasingWarning in warned
    assert list(fit.aliased) == [f"x{j}" for j in range(14, 30)]
    assert_allclose(fit.fittedvalues, y, atol=1e-9)


@pytest.mark.parametrize("row", [0, 77_777, 199_999])
def test_a_single_row_among_many_tells_two_columns_apart(row):
    rng = np.random.default_rng(row)
    X = np.repeat(rng.normal(size=(200_000, 1)), 2, axis=1)
    y = rng.poisson(np.exp(0.3 * X[:, 0])).astype(float)
    X[row, 1] += 1
    y[row] = 7
    fit = fg.GLM.from_arrays(X, y, family="poisson").fit()
    assert not fit.aliased
    assert fit.fittedvalues[row] == pytest.approx(7, rel=1e-7)
