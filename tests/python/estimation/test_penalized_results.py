"""What a penalised fit reports, refuses and saves."""

import pickle

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import fleetglm as fg
from fleetglm.penalties import ElasticNet, Firth, GroupLasso, Lasso, Norm, Quadratic, Ridge

from .penalty_cases import counts, matrix, poisson

DATA = counts()
MODEL = poisson(DATA)


def test_a_lasso_has_no_errors_anywhere():
    fit = MODEL.fit(penalty=Lasso(0.05))
    for table in (fit.table(), fit.marginal_effects()):
        assert table.estimate.notna().all()
        assert table.drop(columns="estimate").isna().all(axis=None)
    assert fit.relativities().lower.isna().all()
    assert "P>" not in str(fit.summary())
    assert "fit.refit()" in str(fit.summary())
    for refused in (fit.conf_int, fit.cov_params, fit.predict_interval, lambda: fit.wald_test("a")):
        with pytest.raises(ValueError, match="refit"):
            refused()


@pytest.mark.parametrize(
    "options",
    [{"penalty": Ridge(0.1)}, {"penalty": Lasso(0.1)}, {"penalty": Firth()}, {"bounds": (0, None)}],
)
def test_inference_that_needs_the_maximum_is_refused(options):
    fit = MODEL.fit(**options)
    for refused in (
        fit.anova,
        fit.drop1,
        fit.influence,
        fit.goodness_of_fit,
        lambda: fit.conf_int(method="profile"),
        lambda: fg.anova(fit, MODEL.fit()),
        lambda: MODEL.fit(cov="HC0", **options),
        lambda: MODEL.fit(cluster="site", **options),
    ):
        with pytest.raises(ValueError, match=r"penalised|bound"):
            refused()


@pytest.mark.parametrize("from_arrays", [False, True])
def test_a_refit_is_the_plain_fit_on_the_chosen_columns(from_arrays):
    X = matrix(DATA)
    options = {"family": "poisson", "weights": DATA.w}
    model = fg.GLM.from_arrays(X[:, 1:], DATA.y, **options) if from_arrays else MODEL
    lasso = model.fit(penalty=Lasso(0.05))
    chosen, refit = np.asarray(lasso.params != 0), lasso.refit()
    plain = fg.GLM.from_arrays(X[:, chosen][:, 1:], DATA.y, **options).fit()
    assert not chosen.all()
    assert_allclose(refit.table()[chosen], plain.table(), rtol=1e-6)
    assert (refit.params[~chosen] == 0).all()
    assert np.isnan(refit.bse[~chosen]).all()
    assert_allclose(refit.aic, plain.aic)
    assert_allclose(refit.predict_interval(), plain.predict_interval(), rtol=1e-6)
    assert "Caution" in str(refit.summary())
    with pytest.raises(ValueError, match="refit"):
        refit.drop1()


@pytest.mark.parametrize(
    "options",
    [
        {"penalty": Ridge(0.1, weights={"g": 2}, standardize=True)},
        {"penalty": ElasticNet(0.05, 0.3, weights=np.arange(6)), "bounds": (0, None)},
        {"penalty": GroupLasso(0.05, groups={"ab": ["a", "b"]})},
        {"penalty": GroupLasso(0.05, groups=[0, 0, 1, 1, 2, 2])},
        {"penalty": Norm(0.05, np.inf)},
        {"penalty": Quadratic(np.eye(2), names=["a", "c"])},
        {"penalty": Firth()},
        {"bounds": {"a": (None, 0.1)}},
    ],
)
def test_fits_save_and_pickle(options, tmp_path):
    fit = MODEL.fit(**options)
    for original in (fit, fit.refit()) if fit.penalty else (fit,):
        original.save(tmp_path / "fit.json")
        for copy in (fg.load(tmp_path / "fit.json"), pickle.loads(pickle.dumps(original))):
            assert copy.penalty == original.penalty
            assert copy._estimate.bounds == original._estimate.bounds
            assert str(copy.summary()) == str(original.summary())
            assert_array_equal(copy.predict(DATA), original.predict(DATA))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Lasso(-1), "alpha"),
        (lambda: ElasticNet(1, 2), "l1_ratio"),
        (lambda: Norm(1, 0.5), "at least 1"),
        (lambda: Ridge(1, weights={"a": -1}), 'weight of "a"'),
        (lambda: Quadratic([[1, 2], [0, 1]]), "symmetric"),
        (lambda: Quadratic([[1, 2], [2, 1]]), "eigenvalue -1"),
        (lambda: MODEL.fit(penalty=Lasso()), "no alpha"),
        (lambda: MODEL.fit(penalty=Lasso(1, weights={"gg": 1})), '"gg"'),
        (lambda: MODEL.fit(penalty=Lasso(1, weights=[1, 2])), "covers 2"),
        (lambda: MODEL.fit(penalty=Quadratic(np.eye(7))), "intercept"),
        (lambda: MODEL.fit(penalty=Lasso(1), solver="lbfgs"), "lbfgs"),
        (lambda: MODEL.fit(penalty=GroupLasso(1, groups={1: "a", 2: "a"})), "overlap"),
        (lambda: MODEL.fit(bounds={"a": (1, 0)}), "low <= high"),
        (lambda: MODEL.fit(bounds={"z": (0, 1)}), '"z"'),
        (lambda: MODEL.path(Firth()), "no alpha"),
        (lambda: MODEL.path(Lasso(), alphas=[1, 0]), "positive"),
        (lambda: MODEL.path(Lasso(weights=np.zeros(6))), "nothing is penalised"),
        (lambda: MODEL.cross_validate(Lasso(), folds=1), "at least 2"),
        (lambda: MODEL.cross_validate(Lasso(), groups="g"), "as many groups"),
        (lambda: MODEL.cross_validate(Lasso(), folds=[([0, 1], [1])]), "both trains and tests"),
        (lambda: MODEL.fit().refit(), "no penalty"),
    ],
)
def test_bad_input_is_explained(call, message):
    with pytest.raises(ValueError, match=message):
        call()


def test_a_penalty_keeps_its_own_copy():
    weights = {"a": 0}
    penalty = Lasso(0.1, weights=weights)
    weights["a"] = penalty.weights["a"] = 5
    assert penalty == Lasso(0.1, weights={"a": 0}) != Lasso(0.1)
    with pytest.raises(AttributeError):
        penalty.alpha = 1
