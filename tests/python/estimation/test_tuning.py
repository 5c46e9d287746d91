"""Defaults that do not depend on units, and `converged` as a promise of accuracy."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from scipy import sparse

import fleetglm as fg
from fleetglm.penalties import ElasticNet, Lasso, Ridge
from support.oracles import score_and_information
from support.simulation import draw, family_argument, with_intercept


@pytest.mark.parametrize("penalty", [Ridge, Lasso, ElasticNet])
@pytest.mark.parametrize(
    ("family", "link"),
    [("gaussian", "identity"), ("gaussian", "log"), ("gamma", "identity"), ("tweedie", "log")],
)
def test_the_choice_is_free_of_the_units_of_y(penalty, family, link):
    rng = np.random.default_rng(0)
    X = rng.uniform(-1, 1, (400, 4))
    y = draw(rng, family, 3 + X @ [1, 0.5, 0.2, 0])
    means = []
    for unit in 1e-5, 1, 1e5:
        model = fg.GLM.from_arrays(X, y * unit, family=family_argument(family), link=link)
        means.append(model.cross_validate(penalty(standardize=True)).fit.predict() / unit)
    # An elastic net's two parts have different units, so its mixture changes.
    for other in means[::2]:
        assert_allclose(other, means[1], rtol=0.1 if penalty is ElasticNet else 2e-3)


@pytest.mark.parametrize("penalty", [Ridge(), Lasso()])
@pytest.mark.parametrize("unit", [2e4, 2e7])
def test_a_grid_grows_to_hold_the_least_loss(penalty, unit):
    rng, n = np.random.default_rng(0), 1000
    data = {"x": rng.normal(size=n), "income": rng.normal(2.5, 1, n) * unit}
    data["y"] = 2 * data["x"] + data["income"] / unit + rng.normal(size=n)
    cv = fg.GLM("y ~ x + income", data).cross_validate(penalty)
    assert cv.table["mean"].min() < 1.1  # the noise's variance is 1
    assert list(cv.table.alpha) == list(cv.path.alphas) == sorted(cv.path.alphas, reverse=True)
    assert_allclose(cv.path.params.loc[cv.alpha_min], cv.fit.params, rtol=1e-4)


def test_a_grid_that_is_given_stays():
    rng = np.random.default_rng(0)
    X = rng.normal(size=(200, 3))
    model = fg.GLM.from_arrays(X, X.sum(axis=1) + 0.01 * rng.normal(size=200))
    assert len(model.cross_validate(Lasso(), n_alphas=7, min_ratio=0.5).table) == 7
    assert list(model.cross_validate(Lasso(), alphas=[1, 0.5]).table.alpha) == [1, 0.5]


@pytest.mark.parametrize("family", ["binomial", "multinomial"])
def test_frequencies_are_split_among_folds(family):
    rng, n = np.random.default_rng(0), 5000
    rows = pd.DataFrame({"g": rng.choice(list("abcde"), n)})
    rows["y"] = rng.binomial(1 + (family == "multinomial"), np.where(rows.g == "b", 0.7, 0.3))
    cells = rows.groupby(["g", "y"]).size().rename("n").reset_index()

    def loss(data, **options):
        model = fg.GLM("y ~ g", data, family=family, **options)
        return model.cross_validate(Lasso(), alphas=[0.1, 0.01, 0.001]).table["mean"]

    found = loss(cells, freq_weights="n")
    assert_allclose(found, loss(rows), rtol=3e-3)
    chunked = loss(lambda: iter([cells[:3], cells[3:]]), freq_weights="n", memory_budget=0)
    assert_allclose(chunked, found, rtol=1e-5)


@pytest.mark.parametrize("in_chunks", [False, True])
def test_cross_validation_without_a_penalty(in_chunks):
    rng, n = np.random.default_rng(0), 120
    data = pd.DataFrame({"x": rng.normal(size=n), "fold": np.arange(n) % 4})
    data["y"] = data.x + rng.normal(size=n)
    errors = [
        test.y - np.polyval(np.polyfit(*data[data.fold != k][["x", "y"]].to_numpy().T, 1), test.x)
        for k, test in data.groupby("fold")
    ]
    source = (lambda: iter([data[:50], data[50:]])) if in_chunks else data
    cv = fg.GLM("y ~ x", source, memory_budget=0).cross_validate(folds="fold")
    assert_allclose(cv.table["mean"], [np.mean(np.square(errors))])
    assert_allclose(cv.fit.params[::-1], np.polyfit(data.x, data.y, 1))
    assert cv.alpha_min == 0


def ridge_by_rows(X, y, family, link, alpha):
    """Newton's method on the coordinates of the rows' span."""
    left, sizes, right = np.linalg.svd(X, full_matrices=False)
    Z, params = with_intercept(left * sizes), np.zeros(len(y) + 1)
    ridge = np.diag(np.append(0, np.full(len(y), alpha * len(y))))
    for _ in range(60):
        score, information = score_and_information(Z, y, family, link, params)
        params += np.linalg.solve(information + ridge, score - ridge @ params)
    return np.append(params[0], params[1:] @ right)


@pytest.mark.parametrize(
    ("family", "link"), [("gaussian", "identity"), ("binomial", "logit"), ("poisson", "log")]
)
@pytest.mark.parametrize("alpha", [1e-1, 1e-4, 1e-7])
@pytest.mark.parametrize("kind", ["dense", "uneven", "sparse"])
@pytest.mark.slow
def test_a_wide_ridge_is_accurate(family, link, alpha, kind):
    rng = np.random.default_rng(0)
    X = rng.normal(size=(80, 2500))
    X *= {"dense": 1, "uneven": np.logspace(-2, 1, 2500), "sparse": rng.random(X.shape) < 0.02}[
        kind
    ]
    y = draw(rng, family, np.full(80, 0.6))
    model = fg.GLM.from_arrays(sparse.csr_array(X) if kind == "sparse" else X, y, family=family)
    fit, exact = model.fit(penalty=Ridge(alpha)), ridge_by_rows(X, y, family, link, alpha)
    assert fit.converged
    assert np.linalg.norm(fit.params[1:] - exact[1:]) < 2e-4 * np.linalg.norm(exact[1:])


@pytest.mark.parametrize("family", ["gaussian", "binomial", "poisson"])
@pytest.mark.parametrize("penalty", [Lasso(), ElasticNet(), Ridge()])
@pytest.mark.parametrize("shape", [(500, 20), (5000, 10), (200, 150), (60, 400)])
def test_a_default_path_is_accurate(family, penalty, shape):
    rng = np.random.default_rng(0)
    X = rng.normal(size=shape) + rng.normal(size=(shape[0], 1))
    y = draw(rng, family, 1 / (1 + np.exp(X[:, 0] - X[:, 1])))
    model = fg.GLM.from_arrays(X, y, family=family)
    usual, tight = (model.path(penalty, n_alphas=40, **x).params for x in ({}, {"tol": 1e-11}))
    assert np.abs(usual - tight).max() < 1e-5
    assert np.abs(with_intercept(X) @ (usual - tight).T).max() < 5e-5
