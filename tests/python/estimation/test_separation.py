"""Separation, against linear programs and a plain refit of the rows that remain."""

import formulaic
import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy.special import expit

import fleetglm as fg
from support import oracles
from support.fits import assert_coefficients, fit_and_warnings
from support.marks import quiet_scoring
from support.simulation import draw, family_argument, with_intercept

BINARY = [("binomial", link) for link in ["logit", "probit", "cloglog"]]
COUNTS = [(family, "log") for family in ["poisson", "negative_binomial", "tweedie"]]


def overlapping(family, link, n=240, seed=0):
    rng = np.random.default_rng(seed)
    row = np.arange(n)
    data = pd.DataFrame({"x": rng.normal(size=n), "z": rng.normal(size=n)})
    data["g"], data["h"] = np.array(list("abcd"))[row % 4], np.array(list("uvw"))[row // 4 % 3]
    return data.assign(y=draw(rng, family, oracles.LINKS[link][0](0.3 * data["x"].to_numpy())))


def check_against_oracle(formula, data, family, link, as_arrays=False, copies=1):
    """Gives the signs that the oracle found, so that a test can confirm what it set up."""
    matrix = formulaic.model_matrix(formula, data).rhs
    names, X, y = list(matrix.columns), matrix.to_numpy(float), data["y"].to_numpy(float)
    signs, perfect = oracles.separation(X, y, family)
    rows = np.random.default_rng(0).permutation(len(y) * copies) % len(y)
    options = {"family": family_argument(family), "link": link}
    if as_arrays:
        model = fg.GLM.from_arrays(X[rows, 1:], y[rows], names=names[1:], **options)
    else:
        model = fg.GLM(formula, data.iloc[rows], **options)
    fit, warned = fit_and_warnings(model)

    expected = {names[j]: sign for j, sign in signs.items()}
    assert list(fit.names) == names
    assert dict(fit.separated) == expected
    assert warned == ({fg.SeparationWarning} if signs else set())
    params, errors, pvalues = (np.asarray(v) for v in (fit.params, fit.bse, fit.pvalues))
    infinite = list(signs)
    assert_array_equal(params[infinite], [s * np.inf if s else np.nan for s in signs.values()])
    assert np.isnan(errors[infinite]).all() and np.isnan(pvalues[infinite]).all()

    mean, deviance = y.copy(), 0.0
    if not perfect.all():
        rest = X[~perfect], y[~perfect], family, link
        estimates, unit_errors = oracles.fisher_scoring(*rest)
        mean[~perfect] = mu = oracles.LINKS[link][0](X[~perfect] @ estimates)
        deviance = copies * oracles.deviance(*rest, estimates)
        pearson = copies * ((y[~perfect] - mu) ** 2 / oracles.VARIANCES[family](mu)).sum()
        dispersion = pearson / (len(rows) - len(names)) if family == "tweedie" else 1
        finite = [j for j in range(len(names)) if j not in signs]
        assert_coefficients(params[finite], estimates[finite], unit_errors[finite], 1e-7)
        expected_errors = unit_errors[finite] * np.sqrt(dispersion / copies)
        assert_allclose(errors[finite], expected_errors, rtol=1e-6)
    assert fit.deviance == pytest.approx(deviance, rel=1e-8, abs=1e-8)
    assert_allclose(fit.fittedvalues, mean[rows], rtol=1e-6, atol=1e-9)
    return expected


@pytest.fixture(params=[False, True], ids=["codes", "dummies"])
def as_arrays(request):
    return request.param


@pytest.mark.parametrize(("family", "link"), BINARY + COUNTS)
@pytest.mark.parametrize(
    ("formula", "zero_where", "expected"),
    [
        ("y ~ x + g", "g == 'c'", {"g[T.c]": -1}),
        ("y ~ x + g + h", "g == 'c' or h == 'w'", {"g[T.c]": -1, "h[T.w]": -1}),
        ("y ~ x + g", "g == 'a'", {"Intercept": -1, "g[T.b]": 1, "g[T.c]": 1, "g[T.d]": 1}),
        ("y ~ x + g", "g <= 'b'", {"Intercept": -1, "g[T.b]": 0, "g[T.c]": 1, "g[T.d]": 1}),
        ("y ~ x + g * h", "g == 'b' and h == 'v'", {"g[T.b]:h[T.v]": -1}),
        (
            "y ~ x + g * h",
            "g == 'b' and h == 'u'",
            {"g[T.b]": -1, "g[T.b]:h[T.v]": 1, "g[T.b]:h[T.w]": 1},
        ),
        ("y ~ x * g", "g == 'c'", {"g[T.c]": -1, "x:g[T.c]": 0}),
        ("y ~ x + I(z * (z > 1))", "z > 1", {"I(z * (z > 1))": -1}),
    ],
    ids=["level", "two", "reference", "open", "cell", "reference-cell", "slope", "numeric"],
)
@pytest.mark.slow
def test_rows_of_zeros(family, link, formula, zero_where, expected, as_arrays):
    data = overlapping(family, link)
    data.loc[data.eval(zero_where), "y"] = 0.0
    assert check_against_oracle(formula, data, family, link, as_arrays) == expected


@pytest.mark.parametrize(("family", "link"), BINARY)
def test_levels_at_both_ends(family, link, as_arrays):
    data = overlapping(family, link)
    data["y"] = data["y"].mask(data["g"] == "b", 1.0).mask(data["g"] == "d", 0.0)
    found = check_against_oracle("y ~ x + g", data, family, link, as_arrays)
    assert found == {"g[T.b]": 1, "g[T.d]": -1}


@pytest.mark.parametrize(("family", "link"), BINARY)
def test_one_level_is_split_by_a_numeric_column(family, link, as_arrays):
    data = overlapping(family, link)
    data["y"] = data["y"].mask(data["g"] == "c", (data["x"] > 0.5).astype(float))
    found = check_against_oracle("y ~ x * g + z", data, family, link, as_arrays)
    assert found == {"g[T.c]": -1, "x:g[T.c]": 1}


@pytest.mark.parametrize("link", ["logit", "probit", "cloglog", "loglog", "cauchit"])
@pytest.mark.parametrize("seed", range(3))
def test_complete_separation_leaves_a_noise_column_open(link, seed):
    data = overlapping("binomial", "logit", n=60, seed=seed)
    data["y"] = (data["x"] > 0.4).astype(float)
    found = check_against_oracle("y ~ x + z", data, "binomial", link)
    assert found == {"Intercept": -1, "x": 1, "z": 0}


@pytest.mark.parametrize(("family", "link"), BINARY + COUNTS)
@pytest.mark.parametrize("copies", [1, 500])
def test_only_a_difference_of_columns_separates(family, link, copies):
    data = overlapping(family, link)
    gap = np.where(data.index < 6, 1 + data.index, 0)
    data = data.assign(u=data["z"].round(1) * 10, y=data["y"].mask(gap > 0, 0.0))
    data["v"] = data["u"] + gap
    found = check_against_oracle("y ~ x + u + v", data, family, link, copies=copies)
    assert found == {"u": 1, "v": -1}


@pytest.mark.parametrize("family", ["binomial", "poisson"])
@pytest.mark.parametrize("seed", range(15))
def test_small_sparse_tables(family, seed, as_arrays):
    link = "logit" if family == "binomial" else "log"
    data = overlapping(family, link, n=24, seed=seed)
    data["y"] *= np.random.default_rng(seed + 100).random(24) < 0.6
    check_against_oracle("y ~ x + g + h", data, family, link, as_arrays)


@pytest.mark.parametrize("seed", range(5))
def test_a_strong_finite_effect_is_not_flagged(seed):
    rng = np.random.default_rng(seed)
    x = rng.normal(size=2000)
    y = draw(rng, "binomial", expit(60 * x))
    X = with_intercept(x)
    assert oracles.separation(X, y, "binomial")[0] == {}
    fit = fg.GLM.from_arrays(x[:, None], y, family="binomial").fit()
    assert not fit.separated
    assert fit.params[1] > 30
    assert_allclose(X.T @ (y - expit(X @ fit.params)), 0, atol=1e-8)


def test_one_event_in_a_vast_exposure_is_not_flagged():
    data = {"g": ["a", "a", "b", "b"], "y": [4, 6, 0, 1], "years": [1, 1, 1e15, 1e15]}
    fit = fg.GLM("y ~ g", data, family="poisson", exposure="years").fit()
    assert_allclose(fit.params, np.log([5, 1e-16]), rtol=1e-10)
    assert_allclose(fit.bse, np.sqrt([0.1, 1.1]), rtol=1e-8)


def test_a_row_of_weight_zero_does_not_hide_separation():
    data = {"g": list("aaabbb"), "y": [1, 2, 3, 0, 0, 9], "w": [1, 1, 1, 1, 1, 0]}
    with pytest.warns(fg.SeparationWarning):
        fit = fg.GLM("y ~ g", data, family="poisson", weights="w").fit()
    assert_allclose(fit.params, [np.log(2), -np.inf])


@quiet_scoring
def test_a_separated_reference_is_named_and_predictions_give_the_limit():
    data = {"town": ["Aalst"] * 2 + ["Brugge"] * 2 + ["Gent"] * 2, "y": [0, 0, 1, 3, 4, 6]}
    with pytest.warns(fg.SeparationWarning, match="Aalst"):
        fit = fg.GLM("y ~ town", data, family="poisson").fit()
    assert_allclose(fit.predict({"town": ["Gent", "Aalst", "Brugge"]}), [5, 0, 2], rtol=1e-9)


def test_theta_is_estimated_from_the_rows_that_remain():
    data = overlapping("negative_binomial", "log")
    data.loc[data["g"] == "c", "y"] = 0.0
    rest = fg.GLM("y ~ x + g", data[data["g"] != "c"], family="negative_binomial").fit()
    with pytest.warns(fg.SeparationWarning):
        fit = fg.GLM("y ~ x + g", data, family="negative_binomial").fit()
    assert fit.family.theta == pytest.approx(rest.family.theta, rel=1e-6)
    assert_allclose(fit.params.drop("g[T.c]"), rest.params, atol=1e-7)


@pytest.mark.parametrize(("link", "sign"), [("log", -1), ("inverse", 1)])
def test_a_gaussian_level_of_zeros_is_separated(link, sign):
    data = {"y": [1, 3, 4, 6, 0, 0], "g": list("aabbcc")}
    with pytest.warns(fg.SeparationWarning):
        fit = fg.GLM("y ~ g", data, link=link).fit()
    assert fit.converged
    assert fit.separated == {"g[T.c]": sign}
    np.testing.assert_allclose(fit.predict(), [2, 2, 5, 5, 0, 0], atol=1e-7)
