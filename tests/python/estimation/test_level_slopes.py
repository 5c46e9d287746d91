"""A factor with slopes is solved level by level. The answers are those of its plain matrix."""

import pickle
import warnings

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from numpy.testing import assert_allclose, assert_array_equal

import fleetglm as fg

FORMULAS = [
    "y ~ C(g) * x",
    "y ~ C(g) * (x + z) + f",
    "y ~ 0 + C(g) + C(g):x + z",
    "y ~ C(g) / x + f * z",
    "y ~ C(g):x + C(g):z",
    "y ~ C(g) * year",
    "y ~ C(g):f * x",
]


def grouped(seed=0, n=3000, levels=25):
    rng = np.random.default_rng(seed)
    g, x = rng.integers(0, levels, n), rng.normal(size=n)
    eta = rng.normal(0.7, 0.3, levels)[g] + rng.normal(0, 0.2, levels)[g] * x
    return pd.DataFrame(
        {
            "g": g,
            "x": x,
            "z": rng.normal(3, 1, n),
            "year": rng.integers(2000, 2020, n),
            "f": rng.choice(list("pq"), n),
            "w": rng.uniform(0.5, 2, n),
            "site": rng.integers(0, 200, n),
            "y": rng.poisson(np.exp(eta)),
        }
    )


def both(formula, data, **options):
    """The fit, and that of its columns as numbers, which has no blocks."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        model = fg.GLM(formula, data, **options)
        plain = fg.GLM.from_arrays(model.matrix().drop(columns="Intercept"), data.y, **options)
        return model.fit(), plain.fit()


@pytest.mark.parametrize("formula", FORMULAS)
def test_estimates_and_their_covariance_are_statsmodels(formula):
    data = grouped()
    model = fg.GLM(formula, data, family="poisson", weights="w", offset="z / 10")
    fit, matrix = model.fit(), model.matrix().to_numpy()
    assert fit._fitted.covariance.level_root is not None
    side = {"var_weights": data.w, "offset": data.z / 10}
    peer = sm.GLM(data.y, matrix, sm.families.Poisson(), **side).fit(tol=1e-13, wls_method="qr")
    errors = peer.bse.to_numpy()
    assert_allclose(fit.params / errors, peer.params.to_numpy() / errors, atol=1e-6)
    assert_allclose(fit.bse, errors, rtol=1e-6)
    scale = np.outer(errors, errors)
    assert_allclose(fit.cov_params() / scale, peer.cov_params().to_numpy() / scale, atol=1e-6)
    assert fit.df_resid == peer.df_resid


@pytest.mark.parametrize(
    "asked",
    [{}, {"cov": "HC1"}, {"cov": "HC3"}, {"cluster": "site"}, {"cov": "CR2", "cluster": "site"}],
    ids=str,
)
def test_errors_intervals_and_tests_are_those_of_the_matrix(asked):
    data = grouped()
    fit, plain = both("y ~ C(g) * x + z", data, family="quasipoisson")
    matrix = fg.GLM("y ~ C(g) * x + z", data).matrix().drop(columns="Intercept")
    if asked:
        fit = fit.with_cov(**asked)
        plain = plain.with_cov(**{k: data.site if k == "cluster" else v for k, v in asked.items()})
    assert_allclose(fit.bse, plain.bse, rtol=1e-7)
    assert_allclose(fit.predict_interval(data), plain.predict_interval(matrix), rtol=1e-7)
    names = [name for name in fit.params.index if "T.3]" in name or "T.4]" in name]
    assert_allclose(fit.wald_test(names).statistic, plain.wald_test(names).statistic, rtol=1e-7)


def test_leverages_refits_and_estimands_are_those_of_the_matrix():
    data = grouped(n=800, levels=8)
    fit, plain = both("y ~ C(g) * x + z", data, family="poisson")
    assert_allclose(fit.influence(), plain.influence(), rtol=1e-6, atol=1e-10)
    name = fit.params.index[-1]
    profile = {"method": "profile", "names": [name]}
    assert_allclose(fit.conf_int(**profile), plain.conf_int(**profile), rtol=1e-5)
    smaller = fg.GLM("y ~ C(g) + x + z", data, family="poisson").fit()
    assert fit.drop1().deviance.iloc[-1] == pytest.approx(smaller.deviance - plain.deviance)
    ends = (fg.GLM("y ~ C(g) * x + z", data.assign(x=data.x + h)).matrix() for h in (1e-5, -1e-5))
    high, low = (np.exp(x.to_numpy() @ plain.params) @ x.to_numpy() / len(data) for x in ends)
    gradient = (high - low) / 2e-5
    error = np.sqrt(gradient @ plain.cov_params() @ gradient)
    assert fit.marginal_effects("x").se.item() == pytest.approx(error)


def hard(case):
    data = grouped(n=600, levels=12)
    rows = data.g == 5
    if case == "one row":
        data = data[~rows | (rows.cumsum() == 1)].copy()
        data.loc[data.g == 5, "y"] = 2
    elif case == "constant":
        data.loc[rows, "x"] = 1.7
    elif case == "constant in the reference":
        data.loc[data.g == 0, "x"] = 1.7
    elif case == "zeros":
        data.loc[rows, "x"] = 0.0
    elif case == "nearly constant":
        data.loc[rows, "x"] = 1 + 1e-5 * data.x[rows]
    elif case == "far from zero":
        data["x"] += 1e5
    elif case == "no event":
        data.loc[rows, "y"] = 0
    elif case == "events at one end":
        data.loc[rows, "y"] = 3 * (data.x[rows] == data.x[rows].max())
    return data


@pytest.mark.parametrize(
    "case",
    [
        "one row",
        "constant",
        "constant in the reference",
        "zeros",
        "nearly constant",
        "far from zero",
        "no event",
        "events at one end",
    ],
)
def test_a_level_that_cannot_have_a_slope_is_reported_as_in_the_matrix(case):
    fit, plain = both("y ~ C(g) * x + z", hard(case), family="poisson")
    assert fit.converged
    assert (fit.df_resid, list(fit.aliased)) == (plain.df_resid, list(plain.aliased))
    assert dict(fit.separated) == dict(plain.separated)
    assert fit.deviance == pytest.approx(plain.deviance, rel=1e-9)
    assert_allclose(fit.params, plain.params, rtol=1e-5, atol=1e-7)
    assert_allclose(fit.bse, plain.bse, rtol=1e-5)


def test_files_threads_and_saving_change_nothing(tmp_path):
    data = grouped()
    data.loc[::50, "x"] = np.nan
    data.to_parquet(tmp_path / "rows.parquet", row_group_size=700)
    model = fg.GLM("y ~ C(g) * x + z", data, family="poisson")
    fit, new = model.fit(threads=1), data.dropna().head(40)
    assert_array_equal(model.fit(threads=3).bse, fit.bse)
    fit.save(tmp_path / "fit.npz")
    source = tmp_path / "rows.parquet"
    streamed = fg.GLM("y ~ C(g) * x + z", source, family="poisson").fit()
    for other in (streamed, fg.load(tmp_path / "fit.npz"), pickle.loads(pickle.dumps(fit))):
        assert_allclose(other.cov_params(), fit.cov_params(), atol=1e-10)
        assert_allclose(other.predict_interval(new), fit.predict_interval(new), rtol=1e-7)


def test_twenty_thousand_slopes_are_those_of_separate_lines():
    data = grouped(n=200_000, levels=20_000).query("g > 0")
    data = data[data.groupby("g").x.transform("size") > 2]
    fit = fg.GLM("y ~ 0 + C(g) + C(g):x", data).fit()
    dx = data.x - data.groupby("g").x.transform("mean")
    squares, products = (dx**2).groupby(data.g).sum(), (dx * data.y).groupby(data.g).sum()
    assert_allclose(fit.params.iloc[len(squares) :], products / squares, atol=1e-8)
    assert_allclose(fit.bse.iloc[len(squares) :], np.sqrt(fit.dispersion / squares), rtol=1e-8)
