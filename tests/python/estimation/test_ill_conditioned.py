"""Designs whose singular values fade with no gap, and columns of very mixed magnitudes."""

import numpy as np
import pandas as pd
import pytest

import fleetglm as fg
from support.fits import fit_and_warnings
from support.oracles import LINKS, deviance
from support.simulation import PAIRS, draw, family_argument, with_intercept


def bumps(rng, x):
    centres = np.linspace(0, 1, rng.integers(15, 70))
    return np.exp(-np.square((x[:, None] - centres) / rng.uniform(0.04, 0.3)))


def powers(rng, x):
    return x[:, None] ** np.arange(1, rng.integers(12, 26))


def fading(rng, x):
    """Orthogonal directions, the first of them x, whose sizes fall evenly to far below rounding."""
    size = rng.integers(10, 40)
    left = np.linalg.qr(np.column_stack([x, rng.normal(size=(len(x), size - 1))]))[0]
    right = np.linalg.qr(rng.normal(size=(size, size)))[0]
    return left * np.logspace(0, -rng.uniform(12, 20), size) @ right


def wave(n):
    x = np.linspace(0, 30, n)
    return pd.DataFrame({"x": x, "y": np.sin(x / 3) + np.random.default_rng(0).normal(0, 0.1, n)})


def least_squares(X, y, rcond):
    return np.sum(np.square(y - X @ np.linalg.lstsq(X, y, rcond=rcond)[0]))


@pytest.mark.parametrize("design", [bumps, powers, fading])
@pytest.mark.parametrize(("family", "link"), PAIRS)
@pytest.mark.parametrize("seed", range(3))
def test_the_deviance_is_that_of_the_coefficients(design, family, link, seed):
    rng = np.random.default_rng([seed, PAIRS.index((family, link))])
    x = rng.uniform(0, 1, 600)
    y = draw(rng, family, LINKS[link][0]((1.5 if link == "inverse" else 0.2) + 0.4 * np.sin(5 * x)))
    X = design(rng, x)
    model = fg.GLM.from_arrays(X, y, family=family_argument(family), link=link)
    dropped, shortest = (fit_and_warnings(model, aliased=x)[0] for x in ("drop", "min_norm"))
    for fit in dropped, shortest:
        assert fit.converged
        assert not fit.separated
        own = deviance(with_intercept(X), y, family, link, np.nan_to_num(fit.params))
        assert fit.deviance == pytest.approx(own, rel=1e-4)
    np.testing.assert_allclose(shortest.fittedvalues, dropped.fittedvalues, rtol=1e-3, atol=1e-3)
    line = fg.GLM.from_arrays(x[:, None], y, family=family_argument(family), link=link).fit()
    assert dropped.deviance < line.deviance


@pytest.mark.parametrize("n", [60, 300, 2000])
@pytest.mark.parametrize("centers", [20, 35, 80, 150])
@pytest.mark.parametrize("length", [0.5, 1, 2, 4, 8])
def test_a_localised_basis_fits_as_well_as_an_svd(n, centers, length):
    data = wave(n)
    model = fg.GLM(f"y ~ rbf(x, centers={centers}, length_scale={length})", data)
    fit = fit_and_warnings(model)[0]
    assert fit.converged
    own = np.sum(np.square(data.y - fit.fittedvalues))
    assert fit.deviance == pytest.approx(own, rel=1e-3, abs=1e-8)
    assert own <= least_squares(model.matrix().to_numpy(), data.y, 1e-10) * 1.02 + 1e-8


@pytest.mark.parametrize("degree", [18, 22, 25])
def test_a_raw_polynomial_of_high_degree(degree):
    data = wave(400)
    fit = fit_and_warnings(fg.GLM(f"y ~ poly(x, {degree}, raw=True)", data))[0]
    assert fit.converged
    assert fit.deviance == pytest.approx(np.sum(np.square(data.y - fit.fittedvalues)), rel=1e-4)
    basis = np.polynomial.chebyshev.chebvander(data.x / 15 - 1, degree)
    best, modest = (least_squares(basis[:, :k], data.y, None) for k in (degree + 1, 15))
    assert best * (1 - 1e-4) <= fit.deviance <= modest


@pytest.mark.parametrize("tiny", [1e-40, 1e-200, 1e-310])
@pytest.mark.parametrize("in_chunks", [False, True])
def test_a_column_of_mostly_tiny_values(tiny, in_chunks):
    rng, n = np.random.default_rng(0), 20_000
    data = pd.DataFrame({"x": rng.normal(size=n), "z": rng.random(n) * tiny})
    data.loc[[15_001, 15_004, 15_007], "z"] = 1, 2, 3
    data["y"] = data.x + data.z + rng.normal(size=n)
    expected = np.linalg.lstsq(with_intercept(data[["x", "z"]]), data.y, rcond=None)[0]

    def chunks():
        return (data.iloc[k : k + 1000] for k in range(0, n, 1000))

    model = fg.GLM("y ~ x + z", chunks, memory_budget=0) if in_chunks else fg.GLM("y ~ x + z", data)
    np.testing.assert_allclose(model.fit().params, expected, rtol=1e-8)
