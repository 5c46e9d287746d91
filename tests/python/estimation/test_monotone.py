"""Monotone terms, against isotonic regression and a general optimiser."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from scipy import optimize

import fleetglm as fg
from support.marginal import DATA

SIGNS = {"increasing": 1, "decreasing": -1}


@pytest.mark.parametrize("direction", SIGNS)
@pytest.mark.parametrize(
    ("response", "family"), [("s_normal", "gaussian"), ("s_count", "poisson"), ("s_gamma", "gamma")]
)
@pytest.mark.parametrize("term", ["C(day)", "0 + C(day)", "C(day, contr.sum)"])
def test_a_factor_is_isotonic_regression(term, response, family, direction):
    fit = fg.GLM(f"{response} ~ {term}", DATA, family=family).fit(monotone={"day": direction})
    cells = DATA.groupby("day")[response].agg(["mean", "size"])
    expected = optimize.isotonic_regression(
        cells["mean"], weights=cells["size"], increasing=direction == "increasing"
    )
    assert fit.converged
    assert_allclose(fit.predict({"day": range(10)}), expected.x, rtol=1e-6)
    assert fit.edf == pytest.approx(len(expected.blocks) - 1)


def test_a_level_without_events_is_pooled_unless_it_is_at_the_end():
    data = pd.DataFrame({"k": np.repeat(range(4), 2), "y": [2, 2, 0, 0, 3, 5, 0, 0]})
    fit = fg.GLM("y ~ C(k)", data[:6], family="poisson").fit(monotone={"k": "increasing"})
    assert_allclose(fit.predict({"k": [0, 1, 2]}), [1, 1, 4], rtol=1e-6)
    with pytest.warns(fg.SeparationWarning):
        fit = fg.GLM("y ~ C(k)", data, family="poisson").fit(monotone={"k": "decreasing"})
    assert_allclose(fit.predict()[::2], [2, 2, 2, 0], rtol=1e-6)


def test_a_number_of_the_wrong_sign_is_zero():
    formula, rest = "m_count ~ u + day + (1 | g)", "m_count ~ day + (1 | g)"
    model = fg.GLM(formula, DATA, family="poisson")
    fit, without = (
        model.fit(monotone={"u": "decreasing"}),
        fg.GLM(rest, DATA, family="poisson").fit(),
    )
    assert fit.params["u"] == 0
    assert fit.at_bound == ["u"]
    assert_allclose(fit.table().drop("u").iloc[:, :2], without.table().iloc[:, :2], rtol=3e-3)
    assert fit.llf == pytest.approx(without.llf)
    assert_allclose(model.fit(monotone={"u": "increasing"}).table(), model.fit().table())


@pytest.mark.parametrize("direction", SIGNS)
@pytest.mark.parametrize(
    "term",
    [
        "s(x)",
        "s(x, bs='cr', k=20)",
        "s(x, bs='ps')",
        "f + s(x, by=f)",
        "bs(x, df=6)",
        "bs(x, df=4, degree=1)",
        "ns(x, 5)",
        "poly(x, 3)",
        "poly(x, 4)",
    ],
)
def test_curves_are_monotone_far_beyond_the_data(term, direction):
    model = fg.GLM(f"s_gamma ~ s(z) + {term}", DATA, family="gamma", link="log")
    fit = model.fit(monotone={"x": direction})
    x = np.sort([*np.linspace(-1, 2, 3001), *np.linspace(-50, 50, 1001)])
    eta = fit.predict({"x": x, "z": 0 * x + 0.5, "f": ["b"] * len(x)}, scale="link")
    assert fit.converged
    assert (SIGNS[direction] * np.diff(eta) >= -1e-9 * (1 + np.abs(eta[1:]))).all()
    assert np.isfinite(fit.predict_interval(DATA)["se"]).all()


def test_a_basis_fits_as_well_as_any_monotone_one():
    model = fg.GLM("s_normal ~ ns(x, 5)", DATA)
    X, y = np.asarray(model.matrix()), DATA["s_normal"].to_numpy()
    falls = -np.diff(model.matrix({"x": np.linspace(-0.1, 1.1, 500)}), axis=0)
    best = optimize.minimize(
        lambda b: np.mean((y - X @ b) ** 2),
        np.zeros(6),
        constraints=optimize.LinearConstraint(falls, 0),
        tol=1e-12,
    )
    assert model.fit(monotone={"x": "decreasing"}).deviance == pytest.approx(
        best.fun * len(y), rel=1e-3
    )


def test_an_array_model():
    fit = fg.GLM.from_arrays(DATA[["u", "x"]], DATA["s_normal"]).fit(monotone={"x": "increasing"})
    assert_allclose(fit.params, [*np.polyfit(DATA["u"], DATA["s_normal"], 1)[::-1], 0])


@pytest.mark.parametrize(
    ("terms", "given", "message"),
    [
        ("x", {"x": "up"}, "increasing"),
        ("x", {"y": "increasing"}, "not one term"),
        ("x * f", {"x": "increasing"}, "could undo"),
        ("te(x, z)", {"x": "increasing"}, "second number"),
        ("s(x, bs='cc')", {"x": "increasing"}, "cyclic"),
    ],
)
def test_what_cannot_be_held_is_explained(terms, given, message):
    with pytest.raises(ValueError, match=message):
        fg.GLM(f"s_normal ~ {terms}", DATA).fit(monotone=given)
