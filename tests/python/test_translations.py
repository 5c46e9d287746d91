"""Both sides of each translation in docs/start/coming-from.md, run on the same data.

Those from R are in the tests of each feature, against the output of the scripts in tests/reference.
"""

import glum
import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf
from numpy.testing import assert_allclose
from sklearn import linear_model
from sklearn.preprocessing import OneHotEncoder

import fleetglm as fg
from fleetglm.penalties import ElasticNet, Lasso, Quadratic, Ridge

N = 300
rng = np.random.default_rng(20)
X = rng.normal(size=(N, 3)) * [1, 2, 0.5] + 0.3
ETA = 0.4 + X @ [0.3, -0.1, 0.2]
W = rng.uniform(0.5, 3, N)
COUNTS = rng.integers(1, 4, N)
Y = {
    "gaussian": 3 * ETA + 2 * rng.normal(size=N),
    "poisson": rng.poisson(np.exp(ETA)),
    "gamma": rng.gamma(3, np.exp(ETA) / 3),
    "binomial": rng.binomial(1, 1 / (1 + np.exp(-ETA))),
}
FRAME = pd.DataFrame({"x": X[:, 0], "flag": (X[:, 1] > 0) * 1.0, "w": W, "k": COUNTS, **Y})
FRAME["g"] = rng.choice(list("abc"), N)
TIGHT = {"tol": 1e-12, "max_iter": 10_000}


def close(ours, theirs, tolerance=1e-6):
    assert_allclose(np.asarray(ours), np.asarray(theirs), rtol=tolerance, atol=tolerance)


def arrays(family, **options):
    link = "log" if family == "gamma" else None
    return fg.GLM.from_arrays(X, Y[family], family=family, link=link, **options)


def coefficients(estimator):
    return np.r_[estimator.intercept_, np.ravel(estimator.coef_)]


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ("poisson", sm.families.Poisson()),
        (fg.families.NegativeBinomial(theta=1 / 0.4), sm.families.NegativeBinomial(alpha=0.4)),
        (fg.families.Tweedie(power=1.3), sm.families.Tweedie(var_power=1.3)),
    ],
)
def test_statsmodels_families_and_weights(ours, theirs):
    fit = fg.GLM("poisson ~ x + flag", FRAME, family=ours, weights="w", freq_weights="k").fit()
    result = smf.glm(
        "poisson ~ x + flag", FRAME, family=theirs, var_weights=W, freq_weights=COUNTS
    ).fit(tol=1e-13)
    close(fit.params, result.params)
    close(fit.bse, result.bse)
    close(fit.dispersion, result.scale)


def test_statsmodels_results():
    model = fg.GLM("poisson ~ x + flag", FRAME, family="poisson")
    other = smf.glm("poisson ~ x + flag", FRAME, family=sm.families.Poisson())
    fit, result = model.fit(), other.fit(tol=1e-13)
    close(model.fit(cov="HC0").bse, other.fit(cov_type="HC0").bse)
    close(model.fit(dispersion=2.0).bse, other.fit(scale=2.0).bse)
    close(fit.residuals("pearson"), result.resid_pearson)
    theirs = result.get_prediction(FRAME[:5]).summary_frame()
    close(fit.predict_interval(FRAME[:5]).iloc[:, -2:], theirs[["mean_ci_lower", "mean_ci_upper"]])
    effects = result.get_margeff(dummy=True)
    close(fit.marginal_effects()[["estimate", "se"]], np.c_[effects.margeff, effects.margeff_se])
    plain = sm.GLM(Y["poisson"], sm.add_constant(X), sm.families.Poisson()).fit()
    close(arrays("poisson").fit().params, plain.params)


@pytest.mark.parametrize(
    ("family", "theirs", "share"),
    [
        ("poisson", sm.families.Poisson(), 0.0),
        ("poisson", sm.families.Poisson(), 0.5),
        ("gaussian", sm.families.Gaussian(), 0.5),
        ("gaussian", sm.families.Gaussian(), 1.0),
    ],
)
def test_statsmodels_penalties(family, theirs, share):
    result = sm.GLM(Y[family], sm.add_constant(X), theirs).fit_regularized(
        alpha=np.r_[0, [0.02] * 3], L1_wt=share, cnvrg_tol=1e-12, maxiter=1000
    )
    close(arrays(family).fit(penalty=ElasticNet(0.02, l1_ratio=share)).params, result.params, 1e-4)


def test_the_ridge_of_statsmodels_grows_with_the_dispersion():
    model = sm.GLM(Y["gaussian"], sm.add_constant(X))
    theirs = model.fit_regularized(alpha=np.r_[0, [0.1] * 3], L1_wt=0).params
    scale = np.sum((Y["gaussian"] - model.predict(theirs)) ** 2) / model.df_resid
    close(arrays("gaussian").fit(penalty=Ridge(0.1 * scale)).params, theirs, 1e-4)
    assert np.abs(arrays("gaussian").fit(penalty=Ridge(0.1)).params - theirs).max() > 0.05


@pytest.mark.parametrize("family", ["poisson", "gamma", "binomial"])
@pytest.mark.parametrize(("alpha", "share"), [(0, 0), (0.03, 0), (0.03, 0.6)])
def test_glum(family, alpha, share):
    theirs = glum.GeneralizedLinearRegressor(
        family=family, alpha=alpha, l1_ratio=share, gradient_tol=1e-10
    ).fit(X, Y[family], sample_weight=COUNTS)
    penalty = ElasticNet(alpha, l1_ratio=share) if alpha else None
    for kind in ("weights", "freq_weights"):
        fit = arrays(family, **{kind: COUNTS}).fit(penalty=penalty)
        close(fit.params, coefficients(theirs))
        close(fit.predict(X[:5]), theirs.predict(X[:5]))


def test_glum_penalty_weights_matrices_and_bounds():
    def theirs(**options):
        model = glum.GeneralizedLinearRegressor(family="poisson", gradient_tol=1e-10, **options)
        return coefficients(model.fit(X, Y["poisson"]))

    model, each = arrays("poisson"), np.array([1.0, 0.0, 3.0])
    lasso = model.fit(penalty=Lasso(0.02, weights=each))
    close(lasso.params, theirs(alpha=0.02, l1_ratio=1, P1=each))
    matrix = np.array([[2.0, -1, 0], [-1, 2, -1], [0, -1, 2]])
    quadratic = model.fit(penalty=Quadratic(0.3 * matrix))
    close(quadratic.params, theirs(alpha=0.3, l1_ratio=0, P2=matrix))
    bounded = model.fit(bounds=dict.fromkeys(lasso.names[1:], (0, 0.25)))
    close(bounded.params, theirs(alpha=0, lower_bounds=np.zeros(3), upper_bounds=np.full(3, 0.25)))


@pytest.mark.parametrize(
    ("family", "penalty", "theirs"),
    [
        ("poisson", None, linear_model.PoissonRegressor(alpha=0, **TIGHT)),
        ("poisson", Ridge(0.2), linear_model.PoissonRegressor(alpha=0.2, **TIGHT)),
        ("gamma", Ridge(0.2), linear_model.GammaRegressor(alpha=0.2, **TIGHT)),
        ("gamma", Ridge(0.2), linear_model.TweedieRegressor(power=2, alpha=0.2, **TIGHT)),
        ("gaussian", Lasso(0.2), linear_model.Lasso(alpha=0.2, **TIGHT)),
        ("gaussian", ElasticNet(0.2, 0.3), linear_model.ElasticNet(0.2, l1_ratio=0.3, **TIGHT)),
        ("gaussian", Ridge(40 / W.sum()), linear_model.Ridge(alpha=40)),
        ("binomial", None, linear_model.LogisticRegression(C=np.inf, **TIGHT)),
        ("binomial", Ridge(1 / (0.1 * W.sum())), linear_model.LogisticRegression(C=0.1, **TIGHT)),
    ],
)
@pytest.mark.filterwarnings("ignore::UserWarning:sklearn")
def test_scikit_learn(family, penalty, theirs):
    theirs.fit(X, Y[family], sample_weight=W)
    close(arrays(family, weights=W).fit(penalty=penalty).params, coefficients(theirs), 1e-5)


def test_a_column_for_every_level():
    fit = fg.GLM("poisson ~ g", FRAME, family="poisson", all_levels=True).fit(penalty=Ridge(0.1))
    columns = OneHotEncoder(sparse_output=False).fit_transform(FRAME[["g"]])
    theirs = linear_model.PoissonRegressor(alpha=0.1, **TIGHT).fit(columns, Y["poisson"])
    close(fit.params, coefficients(theirs), 1e-5)
    theirs = glum.GeneralizedLinearRegressor(
        family="poisson", alpha=0.1, drop_first=False, gradient_tol=1e-10
    )
    close(fit.params, coefficients(theirs.fit(FRAME[["g"]].astype("category"), Y["poisson"])))
