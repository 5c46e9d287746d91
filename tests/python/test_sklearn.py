"""The estimators against scikit-learn's own checks and models."""

import warnings

import numpy as np
import pandas as pd
import polars as pl
import pytest
import sklearn
import statsmodels.api as sm
from numpy.testing import assert_allclose
from scipy import sparse
from sklearn.linear_model import ElasticNet, LogisticRegression, PoissonRegressor
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.utils.estimator_checks import check_estimator

import fleetglm as fg
from fleetglm.sklearn import GLMClassifier, GLMRegressor

N = 200
rng = np.random.default_rng(6)
X = rng.normal(size=(N, 3))
W, YEARS = rng.uniform(0.5, 2, (2, N))
COUNTS = rng.poisson(YEARS * np.exp(0.5 * X[:, 0]))
TABLE = {"y": X[:, 0], "odd name": rng.choice(list("abc"), N).tolist(), "years": YEARS}
DUMMIES = np.column_stack([X[:, 0], pd.get_dummies(TABLE["odd name"], drop_first=True)])
TIGHT = {"tol": 1e-12, "max_iter": 10_000}


def labels(n_classes):
    scores = X[:, :n_classes] + np.random.default_rng(1).gumbel(size=(N, n_classes))
    return np.array(["no", "maybe", "yes"])[scores.argmax(axis=1)]


@pytest.mark.parametrize(
    "estimator",
    [
        GLMRegressor(),
        GLMRegressor(family="poisson", alpha=0.01),
        GLMClassifier(),
        GLMClassifier(alpha=0.01),
    ],
    ids=repr,
)
def test_check_estimator(estimator):
    # Its data is separable or has more columns than rows, and the fits say so.
    with warnings.catch_warnings(action="ignore"):
        results = check_estimator(estimator, on_fail=None)
    assert len(results) > 40
    assert not {r["check_name"]: r["exception"] for r in results if r["status"] == "failed"}


@pytest.mark.parametrize("form", [np.asarray, sparse.csr_array, sparse.csc_matrix])
@pytest.mark.parametrize(
    ("options", "peer"),
    [
        ({"family": "poisson", "alpha": 0.1}, PoissonRegressor(alpha=0.1, **TIGHT)),
        ({"alpha": 0.2, "l1_ratio": 0.5}, ElasticNet(alpha=0.2, l1_ratio=0.5, **TIGHT)),
        (
            {"penalty": fg.penalties.Lasso(0.1), "fit_intercept": False},
            ElasticNet(alpha=0.1, l1_ratio=1, fit_intercept=False, **TIGHT),
        ),
    ],
)
def test_regressor_matches_scikit_learn(options, peer, form):
    ours = GLMRegressor(**options).fit(form(X), COUNTS, W)
    peer.fit(X, COUNTS, sample_weight=W)
    assert_allclose([ours.intercept_, *ours.coef_], [peer.intercept_, *peer.coef_], atol=1e-6)
    assert_allclose(ours.score(form(X), COUNTS, W), peer.score(X, COUNTS, W), atol=1e-6)


@pytest.mark.parametrize("alpha", [0.0, 0.05])
@pytest.mark.parametrize("n_classes", [2, 3])
def test_classifier_matches_scikit_learn(n_classes, alpha):
    y, table = labels(n_classes), pd.DataFrame(TABLE).drop(columns="years")
    peer = LogisticRegression(C=1 / (alpha * W.sum()) if alpha else 1e12, **TIGHT)
    peer.fit(DUMMIES, y, sample_weight=W)
    for data in (DUMMIES, sparse.csr_array(DUMMIES), table):
        ours = GLMClassifier(alpha=alpha).fit(data, y, W)
        assert_allclose(ours.predict_proba(data), peer.predict_proba(DUMMIES), atol=1e-6)
        assert_allclose(ours.coef_, peer.coef_ - peer.coef_[0] * (n_classes > 2), atol=1e-5)
        assert list(ours.predict(data)) == list(peer.predict(DUMMIES))


def test_separated_classes_get_finite_scores():
    y = X[:, 0] > 0
    with pytest.warns(fg.SeparationWarning):
        ours = GLMClassifier().fit(X, y)
    assert ours.fit_.separated["x0"] == 1
    assert np.isfinite(ours.coef_).all()
    assert roc_auc_score(y, ours.decision_function(X)) == 1


def test_a_class_with_no_weight_has_no_probability():
    y = labels(3)
    kept = y != "maybe"
    ours = GLMClassifier().fit(X, y, kept.astype(float))
    expected = LogisticRegression(C=1e12, **TIGHT).fit(X[kept], y[kept]).predict_proba(X)
    assert_allclose(ours.predict_proba(X), np.insert(expected, 0, 0, axis=1), atol=1e-6)
    assert list(ours.classes_[ours.decision_function(X).argmax(axis=1)]) == list(ours.predict(X))


@pytest.mark.parametrize("library", [pd, pl])
def test_factors_and_exposure(library):
    table = library.DataFrame(TABLE)
    expected = sm.GLM(COUNTS, sm.add_constant(DUMMIES), sm.families.Poisson(), exposure=YEARS)
    expected = expected.fit(tol=1e-13)
    named = GLMRegressor(family="poisson", exposure="years").fit(table, COUNTS)
    assert_allclose(named.fit_.pvalues, expected.pvalues, rtol=1e-5)
    assert_allclose(named.predict(table), expected.mu)
    given = GLMRegressor(family="poisson", formula="y + `odd name`")
    given.fit(table, COUNTS, offset=np.log(YEARS))
    assert_allclose(given.predict(table, offset=np.log(YEARS)), expected.mu)
    with pytest.raises(fg.DataError, match="offset"):
        given.predict(table)
    with pytest.raises(fg.DataError, match="row 0"):
        named.predict(library.DataFrame(TABLE | {"y": np.append(np.nan, X[1:, 0])}))


def test_grid_search_of_a_pipeline():
    def scores(step, name):
        pipeline = make_pipeline(StandardScaler(), step)
        search = GridSearchCV(pipeline, {f"{name}__alpha": [0.01, 1]}, cv=3).fit(X, COUNTS)
        return search.cv_results_["mean_test_score"]

    expected = scores(PoissonRegressor(**TIGHT), "poissonregressor")
    assert_allclose(scores(GLMRegressor(family="poisson"), "glmregressor"), expected, atol=1e-6)


def test_exposure_follows_the_folds_as_a_column_or_as_metadata():
    def scores(estimator, table, **metadata):
        search = GridSearchCV(estimator, {"alpha": [0, 0.1]}, cv=3, error_score="raise")
        return search.fit(table, COUNTS, **metadata).cv_results_["mean_test_score"]

    table = pd.DataFrame(TABLE)
    expected = scores(GLMRegressor(family="poisson", exposure="years"), table)
    with sklearn.config_context(enable_metadata_routing=True):
        routed = GLMRegressor(family="poisson").set_fit_request(exposure=True)
        routed.set_score_request(exposure=True)
        assert_allclose(scores(routed, table.drop(columns="years"), exposure=YEARS), expected)


@pytest.mark.parametrize("n_classes", [2, 3])
def test_a_separated_level_leaves_finite_effects_alone(n_classes):
    rng, n = np.random.default_rng(0), 2000
    table = pd.DataFrame({"year": rng.integers(2000, 2021, n) * 1.0, "g": ["a"] * 1995 + ["b"] * 5})
    common, terms = (table.g == "a").to_numpy(), "year + I(year**2)"
    y = rng.binomial(n_classes - 1, common / (1 + np.exp((table.year - 2010) ** 2 / 25 - 1)))
    expected = GLMClassifier(formula=terms).fit(table[common], y[common]).predict_proba(table[:50])
    with pytest.warns(fg.SeparationWarning):
        model = GLMClassifier(formula=f"{terms} + g").fit(table, y)
    assert_allclose(model.predict_proba(table[:50]), expected, atol=1e-3)
    assert np.isfinite(model.coef_).all()


def test_coef_follows_the_features():
    table = pd.DataFrame({"unused": X[:, 2], "b": X[:, 1], "years": YEARS, "a": X[:, 0]})
    model = GLMRegressor(family="poisson", formula="a + b", exposure="years").fit(table, COUNTS)
    assert list(model.feature_names_in_) == list(table.columns)
    assert_allclose(model.coef_, [0, model.fit_.params["b"], 0, model.fit_.params["a"]])


@pytest.mark.parametrize("formula", [None, "bs(a, df=5) + scale(b)", "poly(a, 2) + ns(b, 3)"])
@pytest.mark.parametrize("options", [{}, {"cov": "HC1"}, {"alpha": 0.1, "standardize": True}])
def test_whole_weights_are_repeated_rows(formula, options):
    table, times = pd.DataFrame(X[:, :2], columns=["a", "b"]), np.arange(N) % 4
    rows = np.arange(N).repeat(times)
    weighted = GLMRegressor(formula=formula, **options).fit(table, COUNTS, times)
    repeated = GLMRegressor(formula=formula, **options).fit(table.iloc[rows], COUNTS[rows])
    assert_allclose(weighted.coef_, repeated.coef_, atol=1e-8)
    assert_allclose(weighted.fit_.bse, repeated.fit_.bse, rtol=1e-7)
