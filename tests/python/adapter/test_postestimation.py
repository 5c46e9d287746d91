"""Predictions, marginal effects, influence and tests of terms, against statsmodels'."""

import pickle

import numpy as np
import pytest

import fleetglm as fg
import fleetglm.statsmodels as sm
from support.adapter import DATA, GROUPS, F, W, X, both, family, fit, response, same

EXOG = DATA[["x", "fails", "flag"]].astype(float).assign(const=1.0)


def fits(name, link=None, fit_options=None, **options):
    y = DATA["amount"] * 0 + response(name)
    return both(
        lambda api: fit(api.GLM(y, EXOG, family(api, name, link), **options), **fit_options or {})
    )


@pytest.mark.parametrize("which", ["mean", "linear", "var_unscaled"])
@pytest.mark.parametrize("use_t", [False, True])
def test_predictions_of_each_kind(which, use_t):
    ours, theirs = fits("NegativeBinomial", fit_options={"use_t": use_t}, exposure=W)
    rows = {"exog": EXOG[:6], "exposure": W[:6], "which": which}
    found, expected = (r.get_prediction(**rows).summary_frame(0.1) for r in (ours, theirs))
    same(found.reset_index(drop=True), expected.reset_index(drop=True))


@pytest.mark.parametrize("weights", [None, W[:9] / W[:9].mean()])
def test_the_average_prediction(weights):
    options = {"which": "mean", "average": True, "agg_weights": weights}
    same(*(r.get_prediction(EXOG[:9], **options).summary_frame() for r in fits("Binomial")))


def test_other_limits_of_the_mean():
    ours, theirs = (r.get_prediction(EXOG) for r in fits("Poisson"))
    same(ours.conf_int(method="delta"), theirs.conf_int(method="delta"))
    same(ours.linpred.conf_int(), theirs.linpred.conf_int())


@pytest.mark.parametrize(
    "options",
    [
        *({"at": at} for at in ("overall", "mean", "median", "zero")),
        *({"method": method} for method in ("eyex", "dyex", "eydx")),
        {"dummy": True, "count": True},
        {"dummy": True, "method": "eydx", "at": "mean"},
        {"atexog": {0: 0.3}},
    ],
)
@pytest.mark.parametrize(("name", "link"), [("Binomial", "probit"), ("Gamma", "InversePower")])
def test_marginal_effects(name, link, options):
    ours, theirs = (r.get_margeff(**options) for r in fits(name, link, {"cov_type": "HC0"}))
    same(ours.summary_frame(0.1), theirs.summary_frame(0.1), rtol=1e-4)
    same(ours.margeff_cov, theirs.margeff_cov, rtol=1e-4)


def test_marginal_effects_of_each_row_leave_out_the_exposure():
    same(*(r.get_margeff(at="all").margeff for r in fits("Poisson", exposure=W)))


def test_marginal_effects_are_the_native_ones():
    native = fg.GLM.from_arrays(EXOG.iloc[:, :3], DATA["event"], family="binomial").fit()
    ours, expected = fits("Binomial")[0].get_margeff(dummy=True), native.marginal_effects()
    same(ours.margeff, expected["estimate"].to_numpy())
    same(ours.margeff_se, expected["se"].to_numpy())


def test_marginal_effects_say_what_they_cannot_use():
    with pytest.raises(NotImplementedError, match="offset"):
        fits("Poisson", offset=W)[0].get_margeff()
    with pytest.warns(fg.DataWarning, match="without their weights"):
        fits("Poisson", freq_weights=F)[0].get_margeff()
    with pytest.raises(ValueError, match="position"):
        fits("Poisson")[0].get_margeff(atexog={"x": 1})


@pytest.mark.parametrize("observed", [True, False])
@pytest.mark.parametrize(("name", "link"), [("Binomial", "probit"), ("Gamma", "Log")])
def test_influence(name, link, observed):
    results = fits(name, link, var_weights=W, freq_weights=F)
    ours, theirs = (r.get_influence(observed) for r in results)
    same(ours.summary_frame(), theirs.summary_frame())
    same(ours.cooks_distance[1], theirs.cooks_distance[1])
    for name in ["params_one", "d_linpred", "d_linpred_scaled", "d_fittedvalues"]:
        same(getattr(ours, name), np.asarray(getattr(theirs, name)), name)


def test_a_deletion_has_the_sign_of_a_refit_under_a_falling_link():
    y = response("Gamma")
    results = sm.GLM(y, X, sm.families.Gamma()).fit()
    without = sm.GLM(y[1:], X[1:], sm.families.Gamma()).fit()
    same(results.get_influence().d_params[0], results.params - without.params, rtol=0.05)
    native = fg.GLM.from_arrays(X[:, 1:], y, family="gamma").fit().influence()
    same(results.get_influence().cooks_distance[0], native["cooks_distance"].to_numpy())


def test_influence_plots():
    from matplotlib.figure import Figure

    influence = fits("Poisson")[0].get_influence()
    for plot, heights in [
        (influence.plot_influence, influence.resid_studentized),
        (influence.plot_index, influence.cooks_distance[0]),
    ]:
        axes = Figure().subplots()
        plot(ax=axes)
        same(np.asarray(axes.collections[0].get_offsets())[:, 1], heights)


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"use_t": True},
        {"use_t": True, "cov_type": "cluster", "cov_kwds": {"groups": GROUPS[:, 0]}},
    ],
)
@pytest.mark.parametrize("formula", ["amount ~ x * C(g, Sum) + h + np.log(z)", "amount ~ g:x + h"])
def test_wald_tests_of_terms(formula, options):
    ours, theirs = both(lambda api: fit(api.formula.glm(formula, DATA), **options))
    same(ours.wald_test_terms().table, theirs.wald_test_terms().table)
    more = {"skip_single": True, "combine_terms": ["x"], "extra_constraints": [("H", "h[T.v] = 1")]}
    same(*(r.wald_test_terms(**more).summary_frame() for r in (ours, theirs)))


def test_wald_tests_of_columns():
    same(*(r.wald_test_terms().table for r in fits("Poisson")))


def test_a_test_of_collinear_columns_counts_each_once():
    y = response("Gaussian")
    twice, once = (sm.GLM(y, exog).fit() for exog in (X[:, [0, 1, 2, 1]], X))
    with pytest.warns(fg.AliasingWarning, match="2 of these 3"):
        same(twice.wald_test(np.eye(4)[1:])[:3], once.wald_test(np.eye(3)[1:])[:3])


def test_a_pickled_fit_answers_as_before():
    before = fits("Gamma", "Log", {"cov_type": "HC0"})[0]
    after = pickle.loads(pickle.dumps(before))
    for ask in [
        lambda r: r.get_influence().summary_frame(),
        lambda r: r.get_margeff().summary_frame(),
        lambda r: r.wald_test_terms().table,
        lambda r: r.normalized_cov_params,
    ]:
        same(ask(after), ask(before))


def test_results_without_their_labels():
    ours, theirs = fits("Poisson")
    same(ours._results.params, theirs._results.params)
    same(ours._results.resid_response, theirs._results.resid_response)
    same(ours.resid_response, theirs.resid_response)
