"""Small fits whose steps end on an edge, in a thin tail, or on a column that has become zero."""

import formulaic
import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

import fleetglm as fg
from support.fits import fit_and_warnings


@pytest.mark.parametrize("link", ["logit", "probit", "cloglog", "loglog", "cauchit"])
@pytest.mark.parametrize("outcome", [0, 1])
@pytest.mark.parametrize("share", [0.1, 0.7])
def test_an_indicator_that_separates_leaves_the_fit_of_the_other_rows(link, outcome, share):
    rng = np.random.default_rng(3)
    x, flag = rng.normal(size=120), rng.random(120) < share
    y = np.where(flag, outcome, rng.random(120) < 0.5)
    model = fg.GLM.from_arrays(np.column_stack([flag, x]), y, family="binomial", link=link)
    fit, warned = fit_and_warnings(model)
    rest = fg.GLM.from_arrays(x[~flag], y[~flag], family="binomial", link=link).fit()
    assert warned == {fg.SeparationWarning}
    assert fit.separated == {"x0": 2 * outcome - 1}
    assert_allclose(fit.params[[0, 2]], rest.params, rtol=1e-8)


@pytest.mark.parametrize(
    "family",
    ["poisson", fg.families.NegativeBinomial(theta=2.0), fg.families.Tweedie(power=1.5)],
)
def test_a_first_step_that_would_land_on_the_very_edge(family):
    data = {"y": [1, 2, 3, 6, 0, 0, 0, 0], "g": list("aaaabbbb")}
    fit, warned = fit_and_warnings(fg.GLM("y ~ g", data, family=family, link="identity"))
    assert warned == {fg.BoundaryWarning}
    assert_allclose(fit.fittedvalues, np.repeat([3, 0], 4), atol=1e-4)


def test_aliasing_that_a_penalty_or_bounds_leave_open_is_reported():
    rng = np.random.default_rng(4)
    data = {"y": rng.normal(size=60), "x": rng.normal(size=60), "g": list("abc") * 20}
    steps = np.diff(np.eye(3), axis=0)
    for model, options in [
        (
            fg.GLM("y ~ g", data, all_levels=True),
            {"penalty": fg.penalties.Quadratic(steps.T @ steps)},
        ),
        (fg.GLM("y ~ x + I(2 * x)", data), {"bounds": (-5, 5)}),
    ]:
        assert fg.AliasingWarning in fit_and_warnings(model, **options)[1]


def test_a_path_starts_at_exact_zeros():
    rng = np.random.default_rng(5)
    X, exposure = rng.normal(size=(400, 4)), rng.uniform(0.1, 3, 400)
    y = rng.poisson(exposure * np.exp(0.5 * X[:, 0]))
    model = fg.GLM.from_arrays(X, y, family="poisson", exposure=exposure)
    assert not model.path(fg.penalties.Lasso(), n_alphas=3).params[0, 1:].any()


@pytest.mark.parametrize("formula", ["y ~ g + h + x", "y ~ g * h", "y ~ g * x + h", "y ~ x + g:h"])
@pytest.mark.parametrize("family", ["binomial", "poisson"])
def test_codes_and_dummies_agree_on_sparse_tables(formula, family):
    """Levels are screened by their counts and dummies by a search, so each checks the other."""
    for seed in range(12):
        rng = np.random.default_rng(seed)
        data = pd.DataFrame({"g": rng.choice(list("abcde"), 40), "h": rng.choice(list("uvw"), 40)})
        data["x"], data["y"] = rng.normal(size=40).round(1), (rng.random(40) < 0.25) * 1
        dummies = formulaic.model_matrix(formula, data).rhs.iloc[:, 1:]
        coded, _ = fit_and_warnings(fg.GLM(formula, data, family=family))
        dense, _ = fit_and_warnings(fg.GLM.from_arrays(dummies, data.y, family=family))
        assert (coded.separated, coded.aliased) == (dense.separated, dense.aliased)
        assert_allclose(coded.predict(), dense.predict(), atol=1e-8)
