import numpy as np
import pandas as pd
import pytest

import fleetglm as fg

from .cases import DATA, close

COMPLETE = DATA.dropna()


@pytest.mark.parametrize(
    "formula",
    [
        "count ~ x * g + I(x**2) + x:z + log(z)",
        "count ~ ns(x, df=3) + poly(z, 2) * C(g, Sum)",
        "count ~ 0 + g + x + z + offset(log(w))",
        "count ~ x + I((g == 'b') * z)",
    ],
)
def test_marginal_effects_are_differences_of_predictions(formula):
    fit = fg.GLM(formula, DATA, family="poisson", exposure="e").fit(cov="HC0")

    def effects(shift):
        at = fit._fitted.coefficients
        moved = fit._fitted.predictor._replace(coefficients=at._replace(values=at.values + shift))
        other = fg.Fit(fit._fitted._replace(predictor=moved))

        def mean(**columns):
            return other.predict(COMPLETE.assign(**columns)).mean()

        slopes = [
            (mean(**{x: COMPLETE[x] + 1e-4}) - mean(**{x: COMPLETE[x] - 1e-4})) / 2e-4 for x in "xz"
        ]
        return np.array([*slopes, mean(g="b") - mean(g="a"), mean(g="c") - mean(g="a")])

    steps = 1e-4 * np.eye(len(fit.names))
    steps[:, 0] += steps @ fit._fitted.coefficients.centre
    jacobian = np.array([effects(step) - effects(-step) for step in steps]).T / 2e-4
    table = fit.marginal_effects().loc[["x", "z", "g[T.b]", "g[T.c]"]]
    close(table.estimate, effects(0))
    close(table.se, np.sqrt(np.diag(jacobian @ fit.cov_params().to_numpy() @ jacobian.T)), 1e-5)


def test_linear_effects_are_the_coefficients():
    fit = fg.GLM("amount ~ x + I(x > 0) + C(w, base=3) + b", DATA).fit()
    close(fit.marginal_effects(), fit.table()[1:])
    assert list(fit.marginal_effects("w").index) == ["w[T.1]", "w[T.2]", "w[T.4]"]
    with pytest.raises(ValueError, match="no variable"):
        fit.marginal_effects("height")


def test_effects_that_do_not_exist():
    with pytest.warns(fg.DataWarning, match="jumps"):
        assert fg.GLM("amount ~ np.floor(w)", DATA).fit().marginal_effects().isna().all(axis=None)
    with pytest.warns(fg.AliasingWarning):
        fit = fg.GLM("amount ~ x + twice + z", DATA).fit()
    with pytest.warns(fg.AliasingWarning, match='"x", "twice", which depends'):
        close(fit.marginal_effects().estimate, [np.nan, np.nan, fit.params["z"]])


@pytest.mark.parametrize("factor", ['C(g, base="most_exposed")', "C(g, Sum)"])
def test_relativities_multiply_to_the_prediction(factor):
    fit = fg.GLM(f"count ~ {factor} * C(b) + z", DATA, family="poisson", exposure="e").fit()
    table = fit.relativities()
    by_term = {term: rows.set_index("level") for term, rows in table.groupby("term", sort=False)}
    intercept, g, b, z, both = (rows.relativity for rows in by_term.values())
    rates = [g[x.g] * b[x.b] * both[f"{x.g}:{x.b}"] * z[""] ** x.z for x in COMPLETE.itertuples()]
    close(intercept[""] * np.array(rates) * COMPLETE.e, fit.fittedvalues.dropna())
    levels, *_ = list(by_term.values())[1:]
    close(levels.exposure, COMPLETE.groupby("g").e.sum())
    if "base" in factor:
        assert levels.base.tolist() == (levels.exposure == levels.exposure.max()).tolist()
        close(levels.loc[levels.base, ["relativity", "lower", "upper"]], [[1, 1, 1]])
    others = levels[~levels.base][:2]
    close(others[["lower", "upper"]], fit.table(exponentiate=True)[1:3][["lower", "upper"]])


def test_relativities_follow_declared_levels_and_need_a_multiplicative_link():
    data = DATA.assign(g=pd.Categorical(DATA.g, ["c", "unused", "a", "b"]))
    table = fg.GLM("count ~ g", data, family="poisson").fit().relativities()[1:]
    means = DATA.groupby("g")["count"].mean()[["c", "a", "b"]]
    assert table.level.tolist() == ["c", "a", "b"]
    close(table.relativity, means / means["c"])
    with pytest.raises(ValueError, match="link"):
        fg.GLM("count ~ g", DATA).fit().relativities()
