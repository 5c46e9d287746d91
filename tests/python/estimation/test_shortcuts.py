"""Each shortcut gives the plain answer, and is taken where it should be."""

import pickle
from pathlib import Path
from unittest import mock

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy import sparse, special
from sklearn.datasets import load_digits

import fleetglm as fg
from fleetglm.inference import sparse_windows
from fleetglm.penalties import ElasticNet, Lasso, Ridge
from rows.helpers import Chunks, assert_same_fit, with_warnings
from support.plain import plainly, solutions


def factors(n, seed=0, **levels):
    rng = np.random.default_rng(seed)
    data = pd.DataFrame(
        {name: pd.Categorical(rng.integers(k, size=n)) for name, k in levels.items()}
    )
    data = data.assign(x=rng.normal(size=n), z=rng.uniform(1, 2, n), w=rng.choice([0, 1, 2.5], n))
    eta = sum(rng.normal(0, 0.3, k)[data[name].astype(int)] for name, k in levels.items())
    mean = np.exp(eta + 0.3 * data.x)
    return data.assign(
        y=rng.poisson(mean * rng.gamma(3, 1 / 3, n)),
        amount=rng.gamma(2, mean / 2),
        loss=rng.gamma(2.0 * rng.poisson(np.sqrt(mean)), 10),
    )


def both_ways(model, **options):
    """The usual fit and the plain one, and then the core's last solution for each."""
    with solutions() as quick:
        fit, warned = with_warnings(lambda: model.fit(**options))
    with plainly(), solutions() as slow:
        expected, also_warned = with_warnings(lambda: model.fit(**options))
    assert warned == also_warned
    return fit, expected, quick[-1], slow[-1]


@pytest.mark.parametrize(
    "terms",
    [
        "x + a + b + c + g",
        "x + a + b + c:z + g - 1",
        "x + C(g, Sum) + a",
        "C(d, Helmert) * z + g",
        "x + C(g, Sum) + d - 1",
    ],
)
@pytest.mark.parametrize("pure", [None, "a", "g"])
def test_fused_factors_and_contrasts_by_level(terms, pure):
    data = factors(25_000, a=2, b=3, c=4, d=20, g=40)
    data.loc[::31, "x"] = np.nan
    if pure:
        data.loc[data[pure] == 1, "y"] = 0
    fit, expected, *_ = both_ways(fg.GLM(f"y ~ {terms}", data, family="poisson", weights="w"))
    assert_same_fit(fit, expected)


@pytest.mark.parametrize("budget", [0, 1e9], ids=["streamed", "held"])
def test_hac_errors_beside_a_large_factor_are_newey_and_wests(budget):
    data = factors(3000, g=200)
    model = fg.GLM("amount ~ x + g", Chunks(data), memory_budget=budget)
    X = fg.GLM("amount ~ x + g", data).matrix().to_numpy()
    bread = np.linalg.inv(X.T @ X)
    scores = X * (data.amount - X @ (bread @ X.T @ data.amount)).to_numpy()[:, np.newaxis]
    lagged = sum((1 - lag / 4) * scores[lag:].T @ scores[:-lag] for lag in (1, 2, 3))
    expected = bread @ (scores.T @ scores + lagged + lagged.T) @ bread
    with mock.patch.object(sparse_windows, "run", wraps=sparse_windows.run) as shortcut:
        with plainly():
            assert_allclose(model.fit(cov="HAC", lags=3).cov_params(), expected, atol=1e-10)
        assert not shortcut.called
        assert_allclose(model.fit(cov="HAC", lags=3).cov_params(), expected, atol=1e-10)
        assert shortcut.called


def test_a_factor_crossed_with_a_small_one():
    fit, expected, *_ = both_ways(fg.GLM("amount ~ x + g * a", factors(6000, g=150, a=3)))
    assert_same_fit(fit, expected)
    X = fg.GLM("amount ~ x + g * a", factors(6000, g=150, a=3)).matrix().to_numpy()
    errors = np.sqrt(np.diag(np.linalg.inv(X.T @ X)) * fit.dispersion)
    assert_allclose(fit.bse, errors, rtol=1e-8)


def test_random_levels_nested_in_many_others():
    data = factors(6000, g=900)
    data["h"] = data.g.astype(int) // 6
    data["amount"] += np.random.default_rng(1).normal(size=150)[data.h]
    model = fg.GLM("amount ~ x + (1 | h / g)", data)
    fit = model.fit()
    with plainly():
        expected = model.fit()
    assert_allclose([fit.params, fit.bse], [expected.params, expected.bse], rtol=1e-5)
    pd.testing.assert_frame_equal(fit.effects("h"), expected.effects("h"), atol=1e-5)


@pytest.mark.parametrize("budget", [0, 1e9], ids=["streamed", "held"])
def test_qr_of_classes_level_by_level(budget):
    data = factors(2000, g=15, a=3)
    data = data.assign(y=data.y.clip(upper=2), near=data.x + 1e-6 * data.z, twice=2 * data.x)
    formula = "y ~ x + g + near + twice + a"
    model = fg.GLM(formula, Chunks(data), family="multinomial", weights="w", memory_budget=budget)
    fit, expected, *_ = both_ways(model)
    assert fit.aliased == expected.aliased == ["twice"]
    assert_allclose([fit.params, fit.bse], [expected.params, expected.bse], rtol=1e-6)


@pytest.mark.parametrize("gap", [0, 1e-13, 1e-9, 1e-6])
@pytest.mark.parametrize("family", ["poisson", "multinomial"])
def test_aliasing_is_judged_as_qr_judges_it(family, gap):
    rng = np.random.default_rng(0)
    X = rng.normal(3, size=(900, 70))
    X[:, 30] = X[:, 2] - 2 * X[:, 9] + gap * rng.normal(size=900)
    X[:, 66], X[:, 68] = 5, X[:, 65]
    model = fg.GLM.from_arrays(X, rng.integers(3, size=900), family=family)
    fit, expected, *_ = both_ways(model)
    assert fit.aliased == expected.aliased
    assert len(fit.aliased) == 2 + (gap < 1e-11)
    assert_allclose(fit.deviance, expected.deviance, rtol=1e-7)
    if gap == 0:
        assert_allclose(fit.bse, expected.bse, rtol=1e-7)
        shared, plain, *_ = both_ways(model, aliased="min_norm")
        assert_allclose(shared.params, plain.params, atol=1e-7)


def test_classes_that_a_level_lacks_have_their_closed_form():
    rng = np.random.default_rng(0)
    data = pd.DataFrame({"g": rng.integers(30, size=240), "y": rng.integers(3, size=240)})
    fit, expected, *_ = both_ways(fg.GLM("y ~ C(g)", data, family="multinomial"))
    shares = pd.crosstab(data.g, data.y, normalize="index").to_numpy()[data.g]
    for found in (fit, expected):
        assert_allclose(found.fittedvalues, shares, atol=1e-8)
    assert fit.separated == expected.separated


def test_signs_are_right_where_the_weights_are_very_uneven():
    """Combinations that have only Cholesky's digits would cut the cone of separation short."""
    data = pd.read_csv(Path(__file__).parents[2] / "reference" / "uneven_cells.csv")
    formula = "y ~ C(c) * C(b) + C(g) + I(2 * x) + x"
    fit, expected, *_ = both_ways(fg.GLM(formula, data, family="multinomial", freq_weights="n"))
    assert fit.separated == expected.separated
    # By linear programming over the rows, the first can go either way, and the second only down.
    assert (fit.separated["2:Intercept"], fit.separated["2:C(g)[T.1]"]) == (0, -1)


def test_complete_separation_needs_no_search():
    rng = np.random.default_rng(0)
    X = rng.normal(size=(300, 140))
    y = X[:, :5].sum(axis=1) > 0
    fit, expected, quick, slow = both_ways(fg.GLM.from_arrays(X, y, family="binomial"))
    assert fit.separated == expected.separated
    assert (fit.deviance, quick.n_separated_rows) == (0, 300)
    assert (fit.fittedvalues == y).all()
    assert len(quick.predictor.directions) == 1 < len(slow.predictor.directions)


def test_long_steps_towards_separable_classes_need_no_qr():
    X, y = load_digits(n_class=4, return_X_y=True)
    fit, expected, quick, slow = both_ways(fg.GLM.from_arrays(X, y, family="multinomial"))
    assert (fit.separated, fit.aliased) == (expected.separated, expected.aliased)
    assert (fit.fittedvalues == np.eye(4)[y]).all()
    assert 2 * quick.passes["other"] < slow.passes["other"]


@pytest.mark.parametrize("gap", [1, 1e-4])
def test_classes_that_are_steered_in_single_precision(gap):
    rng = np.random.default_rng(0)
    X = rng.normal(size=(3000, 30))
    X[:, 1] = X[:, 0] + gap * X[:, 1]
    y = (X @ rng.normal(0, 0.3, (30, 4)) + rng.gumbel(size=(3000, 4))).argmax(axis=1)
    fit, expected, *_ = both_ways(fg.GLM.from_arrays(X, y, family="multinomial"))
    assert_allclose(X.T @ (np.eye(4)[y] - fit.fittedvalues), 0, atol=1e-7)
    assert_allclose(fit.bse, expected.bse, rtol=1e-6)


@pytest.mark.parametrize("width", [33, 70, 333])
def test_threads_share_a_factorisation_and_leave_its_bits(width):
    data = factors(12_000, g=700, h=width)
    model = fg.GLM("amount ~ x + h + g", data)
    fit, shared = model.fit(threads=1), model.fit(threads=3)
    assert_array_equal([fit.params, fit.bse], [shared.params, shared.bse])
    X = model.matrix().to_numpy()
    assert_allclose(fit.cov_params(), np.linalg.inv(X.T @ X) * fit.dispersion, atol=1e-10)


def test_steps_towards_the_edge_of_the_inverse_link():
    rng = np.random.default_rng(0)
    X = rng.normal(size=(40_000, 6))
    y = rng.gamma(2, np.exp(X @ rng.normal(0, 0.4, 6)))
    fit, expected, quick, slow = both_ways(fg.GLM.from_arrays(X, y, family="gamma"))
    assert_allclose([fit.params, fit.bse], [expected.params, expected.bse], rtol=1e-7)
    assert 2 * quick.passes["information"] < slow.passes["information"]


@pytest.mark.parametrize("options", [{}, {"weights": "w", "exposure": "z"}], ids=["", "weighted"])
def test_theta_is_found_with_the_coefficients(options):
    data = factors(30_000, g=5)
    data.loc[data.g == 3, "y"] = 0
    model = fg.GLM("y ~ x + g", data, family="negative_binomial", **options)
    fit, expected, quick, slow = both_ways(model)
    assert_same_fit(fit, expected)
    assert_allclose([quick.theta, quick.theta_error], [slow.theta, slow.theta_error], rtol=1e-8)
    assert sum(quick.passes.values()) <= 6


def test_counts_with_no_excess_variance_still_end_at_the_poisson():
    data = factors(30_000, g=5).assign(y=np.random.default_rng(1).binomial(4, 0.4, 30_000))
    fit, expected, *_ = both_ways(fg.GLM("y ~ x + g", data, family="negative_binomial"))
    assert fit.family.theta == expected.family.theta == np.inf


@pytest.mark.parametrize("options", [{}, {"weights": "z", "exposure": "z"}], ids=["", "weighted"])
def test_the_power_from_a_sketch_of_its_profile(options):
    model = fg.GLM("loss ~ x + g", factors(21_000, g=3), family="tweedie", **options)
    with solutions() as found:
        fit = model.fit()
    with plainly():
        expected = model.fit()
    assert sum(x.nobs == 21_000 for x in found) == 7
    assert_allclose(fit.family.power, expected.family.power, atol=2e-5)
    assert_allclose(fit.power_interval, expected.power_interval, atol=2e-5)
    assert_allclose(fit.llf, expected.llf, atol=1e-4, rtol=0)
    assert_allclose(fit.params, expected.params, atol=1e-6)


def few_entries(n, p, each=8, seed=0):
    rng = np.random.default_rng(seed)
    where = np.arange(n).repeat(each), rng.integers(p, size=each * n)
    X = sparse.csr_array((rng.uniform(0.5, 2, each * n), where), shape=(n, p))
    eta = X @ (rng.normal(size=p) * (rng.random(p) < 0.1))
    return X, (eta + rng.logistic(size=n) > 0).astype(float), rng.choice([0, 1, 3.0], n)


@pytest.mark.parametrize("intercept", [True, False])
@pytest.mark.parametrize("share", [1, 0.5])
def test_a_lasso_by_columns_meets_the_conditions_of_its_optimum(share, intercept):
    X, y, w = few_entries(3000, 4000)
    model = fg.GLM.from_arrays(X, y, family="binomial", weights=w, intercept=intercept)
    with solutions() as found:
        fit = model.fit(penalty=ElasticNet(3e-4, share))
    assert found[0].passes["information"] == 0
    slopes = fit.params[intercept:]
    residuals = w * (y - special.expit(X @ slopes + intercept * fit.params[0])) / w.sum()
    pull = (X.T @ residuals / 3e-4 - (1 - share) * slopes) / share
    assert np.count_nonzero(slopes) > 500
    assert_allclose(pull[slopes != 0], np.sign(slopes[slopes != 0]), atol=1e-7)
    assert np.abs(pull).max() < 1 + 1e-7
    assert abs(residuals.sum()) * intercept < 1e-11


def test_a_path_by_columns_is_newtons():
    X, y, _ = few_entries(600, 1100)
    model = fg.GLM.from_arrays(X, y, family="binomial", link="probit")
    paths = [
        model.path(Lasso(), n_alphas=6, min_ratio=0.1, tol=1e-8, solver=solver).params
        for solver in ("auto", "newton")
    ]
    assert_allclose(*paths, atol=1e-7)


def test_a_tall_path_that_begins_on_few_columns():
    rng = np.random.default_rng(0)
    X = rng.normal(1, size=(20_000, 110))
    y = rng.logistic(size=len(X)) < X[:, :4] @ [1, -0.5, 0.2, -0.1]
    model = fg.GLM.from_arrays(X, y, family="binomial")
    path = model.path(Lasso(), n_alphas=16, min_ratio=0.01)
    with plainly():
        expected = model.path(Lasso(), alphas=path.alphas, tol=1e-8)
    assert np.count_nonzero(path.params[-1]) > 40
    assert_allclose(path.params, expected.params, atol=1e-5)


def test_a_wide_ridge_is_its_closed_form_in_few_passes():
    rng = np.random.default_rng(0)
    X, y = rng.normal(2, size=(100, 2500)), rng.normal(size=100)
    with solutions() as found:
        fit = fg.GLM.from_arrays(X, y).fit(penalty=Ridge(1e-6))
    centred = X - X.mean(axis=0)
    slopes = centred.T @ np.linalg.solve(centred @ centred.T + 1e-4 * np.eye(100), y - y.mean())
    assert_allclose(fit.params[1:], slopes, atol=1e-9)
    assert found[0].passes["score"] < 30


def test_the_errors_of_a_wide_ridge_wait_for_first_use():
    X, y, w = few_entries(4000, 2100)
    model = fg.GLM.from_arrays(X, y, family="binomial", weights=w)
    with solutions() as found:
        fit = model.fit(penalty=Ridge(1e-3))
        params, fitted, _ = fit.params, fit.predict(X), (repr(fit), fit.converged, fit.fittedvalues)
    assert [x.passes["information"] for x in found] == [0]
    expected = model.fit(penalty=Ridge(1e-3), solver="newton")
    assert_allclose(params, expected.params, atol=1e-7)
    for name in ("bse", "edf", "aic", "deviance"):
        assert_allclose(getattr(fit, name), getattr(expected, name), rtol=1e-7)
    assert (fit.params == params).all()
    assert (fit.predict(X) == fitted).all()
    assert_allclose(pickle.loads(pickle.dumps(fit)).bse, fit.bse)

    late = model.fit(penalty=Ridge(1e-3))
    y[:] = 1 - y
    with pytest.raises(fg.DataError, match="has changed"):
        _ = late.bse
    assert (pickle.loads(pickle.dumps(late)).params == params).all()
