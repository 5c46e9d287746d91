"""Paths and cross-validation, in memory and in chunks."""

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy import special, stats

import fleetglm as fg
from fleetglm.penalties import ElasticNet, GroupLasso, Lasso, Ridge

from .penalty_cases import FORMULA, R, counts, poisson, pull, reference_model

DATA = counts()


def test_a_path_starts_where_the_first_column_enters_and_stays_optimal():
    path = poisson(DATA).path(Lasso(), n_alphas=20)
    assert_allclose(path.alphas[0], abs(pull(DATA, path.params.iloc[0])).max())
    assert_allclose(path.alphas[-1] / path.alphas[0], 1e-4)
    assert path.n_nonzero[[0, -1]].tolist() == [0, 6]
    for alpha, row in path.params.iterrows():
        b, g = row.to_numpy()[1:], pull(DATA, row)[1:]
        assert np.where(b == 0, abs(g) - alpha, abs(g - alpha * np.sign(b))).max() < 1e-4
    assert_allclose(path.fit_at(0.03).params, poisson(DATA).fit(penalty=Lasso(0.03)).params, 1e-6)


def test_a_wide_path_is_optimal_in_every_column():
    random = np.random.default_rng(0)
    X = random.normal(size=(50, 3000))
    y = X[:, :3].sum(axis=1) + random.normal(size=50)
    path = fg.GLM.from_arrays(X, y).path(Lasso(), n_alphas=10, min_ratio=0.1)
    residuals = y - path.params[:, :1] - path.params[:, 1:] @ X.T
    assert_allclose(abs(residuals @ X / 50).max(axis=1), path.alphas, rtol=1e-3)
    assert path.fit_at(path.alphas[2]).refit().edf == path.n_nonzero[2] + 1


@pytest.mark.parametrize(
    "variant", ["plain", "Fortran", "float32", "far from zero", "weights", "net", "no intercept"]
)
def test_a_long_wide_path_is_optimal_with_hundreds_of_columns_chosen(variant):
    random = np.random.default_rng(1)
    X = random.normal(size=(300, 2500))
    X[:, 1:] += 0.6 * X[:, :-1]
    y = 1.0 * (X[:, :40:4].sum(axis=1) + 4 * random.logistic(size=300) > 0)
    X = X.astype(np.float32) if variant == "float32" else X
    given = {"Fortran": np.asfortranarray(X), "far from zero": X + 1e4}.get(variant, X)
    weights = random.integers(0, 4, 300) if variant == "weights" else np.ones(300)
    share, first = 0.5 if variant == "net" else 1, int(variant != "no intercept")
    model = fg.GLM.from_arrays(given, y, family="binomial", weights=weights, intercept=bool(first))
    options = {"penalty": ElasticNet(l1_ratio=share), "n_alphas": 80, "min_ratio": 0.02}
    path = model.path(**options, tol=1e-7, threads=2)
    assert path.n_nonzero[-1] > 120
    slopes, alphas = path.params[:, first:], path.alphas[:, np.newaxis]
    eta = slopes @ given.T + (path.params[:, :1] if first else 0)
    pulls = weights * (y - special.expit(eta)) @ X / weights.sum() / alphas - (1 - share) * slopes
    excess = np.where(slopes == 0, abs(pulls) - share, abs(pulls - share * np.sign(slopes)))
    assert excess.max() < 1e-5
    assert_array_equal(model.path(**options, tol=1e-7, threads=1).params, path.params)


def test_a_path_notices_changed_data():
    X = DATA[["a", "b"]].to_numpy(copy=True)
    path = fg.GLM.from_arrays(X, DATA.y).path(Lasso(), n_alphas=3)
    X[0, 0] += 1
    with pytest.raises(fg.DataError, match="changed"):
        path.fit_at(0.1)


@pytest.mark.parametrize("loss", ["deviance", "mse", "mae"])
def test_cross_validation_matches_glmnet(loss):
    expected = R["validation"][loss]
    found = reference_model("poisson").cross_validate(
        Lasso(standardize=True), folds=R["folds"], alphas=0.5 ** np.arange(9), loss=loss, tol=1e-8
    )
    assert_allclose(found.table["mean"], expected["mean"], rtol=1e-5)
    assert_allclose(found.table.se, expected["se"], rtol=1e-4)
    assert (found.alpha_min, found.alpha_1se) == (expected["alpha_min"], expected["alpha_1se"])
    assert found.fit.penalty.alpha == found.alpha_min


def test_a_splitter_gives_the_losses_of_separate_fits():
    splitter = pytest.importorskip("sklearn.model_selection").GroupKFold(3)
    data = DATA.assign(a=DATA.a.mask(DATA.index % 17 == 0))
    found = poisson(data).cross_validate(
        Ridge(), folds=splitter, groups="site", alphas=[0.1], loss=lambda y, mu: (y - mu) ** 4
    )
    data, total = data.dropna(), 0
    for train, test in splitter.split(data, groups=data.site):
        fit, test = poisson(data.iloc[train]).fit(penalty=Ridge(0.1)), data.iloc[test]
        total += test.w @ (test.y - fit.predict(test)) ** 4
    assert_allclose(found.table["mean"], total / data.w.sum(), rtol=1e-5)


def test_an_estimated_theta_is_scored_by_the_likelihood():
    data = DATA.assign(y=DATA.y * (DATA.index % 3), fold=DATA.index % 2)
    model, total = fg.GLM(FORMULA, data, family="negative_binomial"), 0
    found = model.cross_validate(Lasso(), folds="fold", alphas=[0.02], tol=1e-8)
    for fold, test in data.groupby("fold"):
        train = data[data.fold != fold]
        fit = fg.GLM(FORMULA, train, family="negative_binomial").fit(penalty=Lasso(0.02))
        theta = fit.family.theta
        total -= 2 * stats.nbinom.logpmf(test.y, theta, theta / (theta + fit.predict(test))).sum()
    assert_allclose(found.table["mean"], total / len(data), rtol=1e-6)


def test_groups_stay_together():
    seen = []

    def record(y, mu):
        seen.append(set(y))
        return abs(y - mu)

    model = fg.GLM("site ~ a", DATA)
    model.cross_validate(Lasso(), folds=4, groups="site", alphas=[0.1], loss=record)
    assert list(map(len, seen)) == [3] * 4
    assert set.union(*seen) == set(range(12))


def pieces():
    return (DATA.iloc[start : start + 110] for start in range(0, len(DATA), 110))


def assert_as_in_memory(source, groups):
    penalty = GroupLasso(standardize=True)
    options = {"folds": 2, "groups": groups, "n_alphas": 3, "min_ratio": 0.05, "tol": 1e-7}
    expected = poisson(DATA).cross_validate(penalty, **options)
    found = poisson(source, memory_budget=0).cross_validate(penalty, **options)
    assert_allclose(found.table, expected.table, rtol=1e-6)
    assert_allclose(found.path.params, expected.path.params, atol=1e-6)
    assert_allclose(found.fit.refit().table(), expected.fit.refit().table(), rtol=1e-5)


@pytest.mark.parametrize("groups", [None, "site"])
def test_streams_give_the_answers_of_memory(groups):
    assert_as_in_memory(pieces, groups)


def test_dask_gives_the_answers_of_memory():
    frames, distributed = map(pytest.importorskip, ("dask.dataframe", "distributed"))
    with distributed.Client(
        processes=False,
        n_workers=1,
        dashboard_address="127.0.0.1:0",
        scheduler_kwargs={"dashboard": False},
    ):
        assert_as_in_memory(frames.from_pandas(DATA, npartitions=2), None)


def test_progress_is_shown_on_request(capsys):
    poisson(DATA).path(Lasso(), n_alphas=3)
    assert not capsys.readouterr().err
    poisson(DATA).cross_validate(Lasso(), n_alphas=3, progress=True)
    assert "/18" in capsys.readouterr().err


@pytest.mark.parametrize("loss", ["deviance", "misclassification"])
def test_a_multinomial_gives_the_path_and_losses_of_separate_fits(loss):
    def model(data):
        return fg.GLM("k ~ a + b + c", data, family=fg.families.Multinomial(base=1))

    data, total = DATA.assign(k=DATA.y.clip(0, 2), fold=DATA.index % 2), 0
    found = model(data).cross_validate(Lasso(), folds="fold", alphas=[0.05], loss=loss, tol=1e-8)
    for fold, test in data.groupby("fold"):
        shares = np.asarray(model(data[data.fold != fold]).fit(penalty=Lasso(0.05)).predict(test))
        if loss == "deviance":
            total -= 2 * np.log(shares[np.arange(len(test)), test.k]).sum()
        else:
            total += (shares.argmax(axis=1) != test.k).sum()
    assert_allclose(found.table["mean"], total / len(data), rtol=1e-6)
    assert_allclose(found.path.params.iloc[0], found.fit.params.T.stack(), atol=1e-6)
    assert model(data).path(Lasso(), n_alphas=2, min_ratio=0.99).n_nonzero.tolist() == [0, 1]


def test_a_working_set_that_threads_share_is_optimal_and_the_same_on_any_number():
    random = np.random.default_rng(8)
    X = random.normal(size=(900, 1500))
    y = X[:, :5].sum(axis=1) + random.normal(size=900)
    model, alphas = fg.GLM.from_arrays(X, y), np.geomspace(0.1, 0.008, 8)
    one, three = (
        model.path(fg.penalties.Lasso(), alphas=alphas, tol=1e-7, threads=n).params for n in (1, 3)
    )
    assert np.array_equal(one, three)
    intercept, slopes = one[-1, 0], one[-1, 1:]
    pulls = X.T @ (y - intercept - X @ slopes) / len(y) / alphas[-1]
    chosen = slopes != 0
    assert chosen.sum() > 520
    assert np.abs(pulls[chosen] - np.sign(slopes[chosen])).max() < 1e-5
    assert np.abs(pulls[~chosen]).max() < 1 + 1e-5
