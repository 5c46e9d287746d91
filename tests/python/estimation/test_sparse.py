"""Sparse matrices and very wide designs."""

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy import sparse, special

import fleetglm as fg
from fleetglm.penalties import Lasso, Ridge
from support.marks import quiet_scoring

RANDOM = np.random.default_rng(0)
DENSE = RANDOM.integers(1, 5, (120, 5)) * (RANDOM.random((120, 5)) < 0.4) * 1.0
Y = RANDOM.poisson(np.exp(0.2 * DENSE[:, 0]))


def model(X, **options):
    return fg.GLM.from_arrays(X, Y, family="poisson", **options)


@pytest.mark.parametrize("form", ["csr", "csc", "coo", "lil", "dok", "bsr"])
@pytest.mark.parametrize("kind", [sparse.csr_array, sparse.csr_matrix])
@pytest.mark.parametrize("dtype", ["float32", "uint16"])
def test_every_format_gives_the_dense_fit(form, kind, dtype):
    X = kind(DENSE.astype(dtype)).asformat(form)
    fit, expected = model(X).fit(), model(DENSE).fit()
    assert_allclose(fit.table(), expected.table(), rtol=1e-6)
    assert_allclose(fit.predict(X), expected.fittedvalues, rtol=1e-7)


@pytest.mark.parametrize(
    "result",
    [
        lambda m: m.fit(cov="HC3").bse,
        lambda m: m.fit(cluster=np.arange(120) % 9).bse,
        lambda m: m.fit().influence(),
        lambda m: m.fit().drop1(),
        lambda m: m.fit().marginal_effects(),
        lambda m: m.fit().predict_interval(),
        lambda m: m.fit(penalty=fg.penalties.Firth()).params,
        lambda m: m.fit(penalty=Ridge(0.1, standardize=True)).table(),
        lambda m: m.fit(penalty=Lasso(0.1)).refit().table(),
        lambda m: m.cross_validate(Lasso(), n_alphas=4, tol=1e-8).table,
    ],
)
def test_results_are_those_of_the_dense_matrix(result):
    assert_allclose(result(model(sparse.csr_array(DENSE))), result(model(DENSE)), rtol=1e-5)


def test_repeated_entries_add_and_the_callers_matrix_is_unchanged():
    X = sparse.csr_array(DENSE)
    X = sparse.csr_array((X.data.repeat(2) / 2, X.indices.repeat(2), 2 * X.indptr), X.shape)
    before = X.data.copy(), X.indices.copy(), X.indptr.copy()
    assert_allclose(model(X).fit().params, model(DENSE).fit().params, rtol=1e-7)
    for now, then in zip((X.data, X.indices, X.indptr), before, strict=True):
        assert_array_equal(now, then)


@quiet_scoring
def test_missing_and_infinite_entries():
    dense = DENSE.copy()
    dense[7, 2] = np.nan
    X = sparse.csr_array(dense)
    fit = model(X).fit()
    assert fit.n_dropped == 1
    assert_allclose(fit.predict(X), model(dense).fit().fittedvalues, rtol=1e-7)
    with pytest.raises(fg.DataError, match='"x2" is missing in row 7'):
        model(X, missing="raise").fit()
    dense[9, 4] = np.inf
    with pytest.raises(fg.DataError, match='"x4" is inf in row 9'):
        model(sparse.csr_array(dense)).fit()


def test_changed_entries_are_noticed():
    X = sparse.csr_array(DENSE)
    fit = model(X).fit()
    X.data[3] += 1
    with pytest.raises(fg.DataError, match="changed"):
        fit.residuals()


def wide(n_columns):
    random = np.random.default_rng(1)
    where = np.arange(300).repeat(8), random.integers(n_columns, size=2400)
    X = sparse.csr_array((random.normal(size=2400), where), shape=(300, n_columns))
    return X, (random.random(300) < 0.4) * 1.0


def test_a_very_wide_ridge_needs_no_matrix():
    X, y = wide(100_000)
    penalty = Ridge(0.01, weights={"x99999": 2})
    fit = fg.GLM.from_arrays(X, y, family="binomial").fit(penalty=penalty)
    slopes = fit.params[1:]
    residuals = y - special.expit(fit.params[0] + X @ slopes)
    assert_allclose((X.T @ residuals / 300)[:-1], 0.01 * slopes[:-1], atol=1e-6)
    assert np.isnan(fit.edf)
    assert "too wide" in str(fit.summary())


def test_an_unchecked_fit_warns():
    X, y = wide(3000)
    with pytest.warns(fg.AliasingWarning, match="not checked for separation"):
        fit = fg.GLM.from_arrays(X, y).fit(solver="lbfgs")
    assert_allclose(fit.fittedvalues, y, atol=1e-3)
