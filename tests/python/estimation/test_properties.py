"""What must hold for any data. The larger size reaches the solver's subsample start."""

import formulaic
import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import fleetglm as fg
from support import oracles
from support.fits import assert_same_estimates
from support.simulation import PAIRS, family_argument, simulate, with_intercept

pytestmark = pytest.mark.parametrize(("family", "link"), PAIRS)
sizes = pytest.mark.parametrize("n", [301, 70_001])


def model(X, y, family, link, **options):
    return fg.GLM.from_arrays(X, y, family=family_argument(family), link=link, **options)


def weights_and_offset(n):
    rng = np.random.default_rng(1)
    return {"weights": rng.integers(1, 4, n).astype(float), "offset": rng.uniform(0, 0.2, n)}


def take(columns, rows):
    return {name: values[rows] for name, values in columns.items()}


def assert_same_report(fit, other, family):
    assert_same_estimates(fit, other)
    names = ["nobs", "df_resid", "dispersion", "pearson_chi2", "null_deviance"]
    for name in names + ([] if family == "tweedie" else ["llf", "aic", "bic"]):
        assert getattr(fit, name) == pytest.approx(getattr(other, name), rel=1e-8), name


@sizes
def test_frequency_weights_equal_repeated_rows(family, link, n):
    X, y = simulate(family, link, n, 3)
    side, counts = weights_and_offset(n), np.random.default_rng(2).integers(0, 4, n)
    rows = np.repeat(np.arange(n), counts)
    assert_same_report(
        model(X, y, family, link, freq_weights=counts, **side).fit(),
        model(X[rows], y[rows], family, link, **take(side, rows)).fit(),
        family,
    )


def test_rows_of_weight_zero_count_nowhere(family, link):
    X, y = simulate(family, link, 300, 3)
    side, kept = weights_and_offset(300), np.arange(300) % 3 > 0
    side["weights"] *= kept
    X[~kept] *= 1e6
    assert_same_report(
        model(X, y, family, link, **side).fit(),
        model(X[kept], y[kept], family, link, **take(side, kept)).fit(),
        family,
    )


@sizes
def test_row_order_changes_nothing(family, link, n):
    X, y = simulate(family, link, n, 4)
    plain = model(X, y, family, link).fit()
    for rows in [np.random.default_rng(3).permutation(n), np.argsort(y), np.argsort(X[:, 0])]:
        assert_same_estimates(model(X[rows], y[rows], family, link).fit(), plain)


@sizes
def test_column_scale_and_origin_change_nothing(family, link, n):
    X, y = simulate(family, link, n, 4)
    scale = np.array([1e-30, -1e-3, 1e5, 1e30])
    plain = model(X, y, family, link).fit()
    moved = model((X + np.array([0, 1e6, -50, 0])) * scale, y, family, link).fit()
    assert_allclose(moved.tvalues[1:] * np.sign(scale), plain.tvalues[1:], rtol=1e-7, atol=1e-7)
    assert_allclose(moved.bse[1:] * np.abs(scale), plain.bse[1:], rtol=1e-7)
    assert moved.deviance == pytest.approx(plain.deviance, rel=1e-9)


def layouts(X, folder):
    yield np.asfortranarray(X)
    yield X.astype(np.float32)
    yield np.asfortranarray(X, dtype=np.float32)
    yield np.repeat(np.repeat(X, 2, axis=0), 3, axis=1)[::2, ::3]
    yield X[::-1, ::-1].copy()[::-1, ::-1]
    yield X.astype(X.dtype.newbyteorder())
    yield np.frombuffer(b"\0" + X.tobytes(), offset=1).reshape(X.shape)  # unaligned, read-only
    np.save(folder / "X.npy", X)
    yield np.load(folder / "X.npy", mmap_mode="r")


@pytest.mark.parametrize(("n", "p"), [(301, 1), (1001, 13), (70_001, 3)])
def test_memory_layout_changes_nothing(family, link, n, p, tmp_path):
    X, y = simulate(family, link, n, p)
    plain = model(X, y, family, link).fit()
    strided_y = np.repeat(y[::-1], 2)[::-2]
    for layout in layouts(X, tmp_path):
        assert_same_estimates(model(layout, strided_y, family, link).fit(), plain)
        assert_array_equal(layout, X)
    frame = pd.DataFrame(X).add_prefix("x")
    columns = fg.GLM(
        "y ~ " + " + ".join(frame), frame.assign(y=y), family=family_argument(family), link=link
    )
    assert_same_estimates(columns.fit(), plain)


@pytest.mark.parametrize("terms", ["x + g + h", "0 + g + x", "g * h + z", "x * g + h:z", "g:h:x"])
def test_codes_equal_dummies(family, link, terms):
    X, y = simulate(family, link, 1500, 2)
    rng = np.random.default_rng(4)
    data = pd.DataFrame({"x": X[:, 0], "z": X[:, 1], "y": y, **weights_and_offset(1500)})
    data["g"], data["h"] = rng.choice(list("abcdefg"), 1500), rng.choice(list("uvw"), 1500)
    dummies = formulaic.model_matrix(terms, data)
    options = {"family": family_argument(family), "link": link}

    coded = fg.GLM(f"y ~ {terms}", data, weights="weights", offset="offset", **options).fit()
    dense = fg.GLM.from_arrays(
        dummies.to_numpy(float), y, intercept=False, **weights_and_offset(1500), **options
    ).fit()

    assert list(coded.names) == list(dummies.columns)
    assert_same_estimates(coded, dense)
    assert_allclose(coded.cov_params(), dense.cov_params(), atol=1e-8 * dense.bse.max() ** 2)


@sizes
def test_the_score_vanishes_and_the_covariance_is_exact(family, link, n):
    X, y = simulate(family, link, n, 5)
    side = weights_and_offset(n)
    fit = model(X, y, family, link, **side).fit()
    score, information = oracles.score_and_information(
        with_intercept(X), y, family, link, fit.params, **side
    )
    covariance = np.linalg.inv(information)
    assert_allclose(covariance @ score / fit.bse, 0, atol=1e-7)
    assert_allclose(fit.cov_params(), fit.dispersion * covariance, atol=1e-8 * fit.bse.max() ** 2)


def test_score_and_information_are_the_derivatives_of_the_likelihood(family, link):
    X, y = simulate(family, link, 200, 2)
    side = weights_and_offset(200)
    glm, at = model(X, y, family, link, **side), np.array([0.7, 0.1, -0.2])

    def numerical(function):
        return np.array([(function(at + h) - function(at - h)) / 2e-5 for h in 1e-5 * np.eye(3)])

    score, expected = oracles.score_and_information(with_intercept(X), y, family, link, at, **side)
    assert_allclose(glm.score(at), score, rtol=1e-10)
    assert_allclose(glm.information(at), expected, rtol=1e-10)
    assert_allclose(glm.information(at, kind="observed"), -numerical(glm.score), rtol=1e-6)
    if family != "tweedie":
        assert_allclose(numerical(glm.loglike), score, rtol=1e-6)
