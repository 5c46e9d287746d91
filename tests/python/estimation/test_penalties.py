"""Penalised estimates against glmnet, brglm2, closed forms and the conditions for an optimum."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

import fleetglm as fg
from fleetglm.penalties import ElasticNet, Firth, GroupLasso, Lasso, Norm, Quadratic, Ridge

from .penalty_cases import R, counts, matrix, poisson, pull, reference_model

DATA = counts()


@pytest.mark.parametrize("case", R["nets"], ids=lambda c: "-".join(map(str, list(c.values())[:3])))
def test_fits_and_paths_match_glmnet(case):
    model = reference_model(case["family"])
    options = {"standardize": case["standardize"], "weights": R["factors"]}
    fits = [model.fit(penalty=ElasticNet(a, case["l1_ratio"], **options)) for a in R["alphas"]]
    path = model.path(
        ElasticNet(l1_ratio=case["l1_ratio"], **options), alphas=R["alphas"], tol=1e-8
    )
    for found in (np.array([fit.params for fit in fits]), path.params):
        assert_allclose(found, case["params"], atol=1e-5)
        assert ((found == 0) == (np.array(case["params"]) == 0)).all()


@pytest.mark.parametrize("case", R["firth"], ids=lambda c: f"{c['family']}-{c['link']}")
def test_firth_matches_brglm2(case):
    fit = reference_model(case["response"], case["family"], case["link"]).fit(penalty=Firth())
    assert_allclose(fit.params, case["params"], atol=1e-6)
    assert_allclose(fit.bse / np.sqrt(fit.dispersion), case["unit_errors"], rtol=1e-5)


@pytest.mark.parametrize("family", ["quasipoisson", "negative_binomial"])
def test_firth_refuses_a_shape_it_cannot_estimate(family):
    with pytest.raises(ValueError, match="Firth"):
        reference_model("poisson", family).fit(penalty=Firth())


def test_a_coefficients_weight_overrides_its_terms():
    fit = poisson(DATA).fit(penalty=Lasso(0.05, weights={"g[T.q]": 0, "g": 3, "b": 0.5}))
    b, g = fit.params.to_numpy(), pull(DATA, fit.params)
    reach = 0.05 * np.array([0, 1, 0.5, 0, 3, 3, 1])
    assert (b == 0).any()
    assert_allclose(g[b != 0], (reach * np.sign(b))[b != 0], atol=1e-8)
    assert (abs(g) <= reach + 1e-8).all()


@pytest.mark.parametrize(
    ("options", "groups"),
    [
        ({}, [([1], 1), ([2], 1), ([3, 4, 5], 3**0.5), ([6], 1)]),
        ({"weights": {"g": 9, "a": 0}}, [([1], 0), ([2], 1), ([3, 4, 5], 9), ([6], 1)]),
        (
            {"groups": {"both": ["a", "c"]}, "weights": {"both": 2}},
            [([1, 6], 2), ([2], 1), ([3, 4, 5], 3**0.5)],
        ),
        ({"groups": [7, 7, 7, 7, 1, 1]}, [([1, 2, 3, 4], 2), ([5, 6], 2**0.5)]),
    ],
)
def test_the_group_lasso_is_optimal(options, groups):
    b = poisson(DATA).fit(penalty=GroupLasso(0.05, **options)).params.to_numpy()
    g = pull(DATA, b)
    assert abs(g[0]) < 1e-8
    for members, weight in groups:
        if b[members].any():
            direction = b[members] / np.linalg.norm(b[members])
            assert_allclose(g[members], 0.05 * weight * direction, atol=1e-7)
        else:
            assert np.linalg.norm(g[members]) <= 0.05 * weight


@pytest.mark.parametrize(("p", "dual"), [(1, np.inf), (1.5, 3), (2, 2), (4, 4 / 3), (np.inf, 1)])
def test_a_norm_is_optimal(p, dual):
    b = poisson(DATA).fit(penalty=Norm(0.1, p)).params.to_numpy()
    g = pull(DATA, b)
    assert_allclose(np.linalg.norm(g[1:], dual), 0.1, atol=1e-7)
    assert_allclose([g[0], g[1:] @ b[1:]], [0, 0.1 * np.linalg.norm(b[1:], p)], atol=1e-7)


def test_a_quadratic_penalty_is_optimal_however_it_is_given():
    model, steps = poisson(DATA), np.diff(np.eye(7)[3:6], axis=0)
    full = steps.T @ steps
    labelled = pd.DataFrame(full, model.names, model.names).iloc[[5, 3, 4], [4, 5, 3]]
    for given in (full, full[1:, 1:], labelled):
        b = model.fit(penalty=Quadratic(given, alpha=0.3)).params.to_numpy()
        assert_allclose(pull(DATA, b), 0.3 * full @ b, atol=1e-8)


def test_bounds_are_optimal_and_reported():
    fit = poisson(DATA).fit(bounds={"a": (None, 0.2), "b": (0, None), "g": (-5, 5)})
    g = pull(DATA, fit.params)
    assert fit.params[["a", "b"]].tolist() == [0.2, 0]
    assert g[1] > 0 > g[2]
    assert_allclose(np.delete(g, [1, 2]), 0, atol=1e-8)
    assert fit.at_bound == ["a", "b"] == fit.bse.index[fit.bse.isna()].tolist()
    assert str(fit.summary()).count("at bound") == 2
    assert fit.df_resid == len(DATA) - 5


@pytest.mark.parametrize("solver", ["newton", "lbfgs"])
def test_a_ridge_has_its_closed_form(solver):
    X, y, n = matrix(DATA), DATA.y.to_numpy(), len(DATA)
    fit = fg.GLM.from_arrays(X[:, 1:], y).fit(penalty=Ridge(0.2), solver=solver)
    inverse = np.linalg.inv(X.T @ X + n * 0.2 * np.diag([0, *[1] * 6]))
    params, edf = inverse @ X.T @ y, np.trace(inverse @ X.T @ X)
    squares = np.sum((y - X @ params) ** 2)
    assert_allclose(fit.params, params, rtol=1e-7)
    assert_allclose([fit.edf, fit.df_resid, fit.df_model], [edf, n - edf, edf - 1])
    assert_allclose(fit.cov_params(), inverse * squares / (n - edf), rtol=1e-7)
    assert_allclose(fit.aic, n * np.log(2 * np.pi * squares / n) + n + 2 * (edf + 1))


def test_an_alpha_of_zero_is_the_plain_fit():
    model = poisson(DATA)
    assert_allclose(model.fit(penalty=Lasso(0)).table(), model.fit().table(), rtol=1e-6)


def test_a_penalised_factor_keeps_all_its_levels():
    params = poisson(DATA, all_levels=True).fit(penalty=Ridge(0.1)).params.filter(like="g[")
    assert len(params) == 4
    assert abs(params.sum()) < 1e-8


def test_a_ridge_on_a_radial_basis_recovers_a_curve():
    def curve(x):
        return 0.2 * np.sin(x) + np.sin(x**2 / 40) + 0.05 * x

    random = np.random.default_rng(0)
    x, grid = random.uniform(0, 30, 400), np.linspace(1, 29, 100)
    data = {"x": x, "y": curve(x) + random.normal(0, 0.1, 400)}
    fit = fg.GLM("y ~ rbf(x, centers=40, length_scale=2)", data).fit(penalty=Ridge(1e-4))
    assert np.sqrt(np.mean((fit.predict({"x": grid}) - curve(grid)) ** 2)) < 0.04
