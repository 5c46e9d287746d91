"""The same calls, made of the adapter and of statsmodels itself."""

import pickle
import subprocess
import sys
import warnings

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as real
from numpy.testing import assert_allclose
from statsmodels.tools import sm_exceptions as real_warnings

import fleetglm as fg
import fleetglm.statsmodels as sm
from support.adapter import DATA, GROUPS, LINKS, F, N, W, X, both, family, fit, response, same

ATTRIBUTES = """params bse tvalues pvalues scale deviance null_deviance pearson_chi2 llf llnull aic
    bic_llf bic_deviance nobs df_model df_resid fittedvalues mu null resid_response resid_pearson
    resid_deviance resid_working resid_anscombe normalized_cov_params"""


def agree(call):
    ours, theirs = both(call)
    for name in ATTRIBUTES.split():
        with warnings.catch_warnings(action="ignore"):
            expected = getattr(theirs, name)
        value = getattr(ours, name)
        same(*(np.asarray(x) if name.startswith("normal") else x for x in (value, expected)), name)
    same(ours.conf_int(0.1), theirs.conf_int(0.1))
    same(ours.cov_params(), theirs.cov_params())
    same(ours.pseudo_rsquared(), theirs.pseudo_rsquared())
    assert ours.model.exog_names == theirs.model.exog_names
    assert ours.model.endog_names == theirs.model.endog_names
    return ours, theirs


@pytest.mark.parametrize(("name", "link"), [(f, link) for f in LINKS for link in LINKS[f]])
def test_every_family_and_link(name, link):
    def model(api):
        return api.GLM(response(name), X, family(api, name, link), var_weights=W, freq_weights=F)

    ours, theirs = agree(lambda api: fit(model(api)))
    table, expected = both(
        lambda api: (ours if api is sm else theirs).get_prediction(X[:5]).summary_frame(alpha=0.1)
    )
    expected.iloc[:, 2:] = np.sort(expected.iloc[:, 2:], axis=1)
    same(table, expected)
    same(*both(lambda api: fit(model(api), cov_type="HC0").cov_params()))


@pytest.mark.parametrize(
    "exog",
    [X[:, 1:], X[:, 1], X[:, ::-1], X[:, [1, 0, 2]], X * 2, X[:, :1], X[:, [0, 1, 2, 1]],
     X[:, [0, 0, 1]], real.add_constant(DATA[["x", "z"]]), DATA["x"]],
)  # fmt: skip
def test_no_intercept_is_implied_wherever_the_constant_lies(exog):
    options = {"exposure": W, "offset": X[:, 1] / 3}
    y = response("Poisson")
    ours, theirs = agree(lambda api: fit(api.GLM(y, exog, api.families.Poisson(), **options)))
    same(ours.predict(), theirs.predict())
    same(ours.predict(exog[:4]), theirs.predict(exog[:4]))
    new = {"exposure": W[:4], "offset": 0.3, "which": "linear"}
    same(ours.predict(exog[:4], **new), theirs.predict(exog[:4], **new))


def test_a_far_off_column_keeps_its_digits():
    y, x = response("Poisson"), np.round(X[:, 1] * 1000)
    near, far = (
        sm.GLM(y, sm.add_constant(x + shift), sm.families.Poisson()).fit() for shift in (0, 1e9)
    )
    assert_allclose([far.params[1], far.bse[1]], [near.params[1], near.bse[1]], rtol=1e-8)
    assert_allclose(far.get_prediction().se_mean, near.get_prediction().se_mean, rtol=1e-7)
    near, far = (
        sm.GLM(y + 1, sm.add_constant(x + shift), family(sm, "Gamma", "Log")).fit(cov_type="HC0")
        for shift in (0, 1e9)
    )
    assert_allclose(far.bse[1], near.bse[1], rtol=1e-7)


@pytest.mark.parametrize(
    "options",
    [
        {"scale": "X2"},
        {"scale": "dev", "use_t": True},
        {"scale": 2.5},
        {"cov_type": "cluster", "cov_kwds": {"groups": GROUPS[:, 0]}, "use_t": True},
        {"cov_type": "cluster", "cov_kwds": {"groups": GROUPS}},
        {"cov_type": "cluster", "cov_kwds": {"groups": GROUPS[:, 1], "use_correction": False}},
        {"cov_type": "cluster", "cov_kwds": {"groups": GROUPS, "use_correction": False}},
        {"cov_type": "HAC", "cov_kwds": {"maxlags": 3}},
        {"cov_type": "hac", "cov_kwds": {"maxlags": 5, "use_correction": True}, "use_t": True},
        {"cov_type": "HC0", "cov_kwds": {"scaling_factor": 1.5}},
    ],
)
@pytest.mark.parametrize("name", ["Poisson", "Gamma"])
def test_scale_and_covariance(name, options):
    y = response(name)
    ours, theirs = agree(lambda api: fit(api.GLM(y, X, family(api, name, "Log")), **options))
    same(ours.get_prediction(X).summary_frame(), theirs.get_prediction(X).summary_frame())


@pytest.mark.parametrize("use_t", [False, True])
@pytest.mark.parametrize(
    "hypothesis", ["x = z", "x = 1, 2 * z = const", [0, 1, -1], (np.eye(3)[1:], [0.1, 0.2])]
)
def test_hypotheses(hypothesis, use_t):
    exog = real.add_constant(DATA[["x", "z"]])
    ours, theirs = both(lambda api: fit(api.GLM(DATA["amount"], exog), use_t=use_t))
    for test, names in [("wald_test", "statistic pvalue"), ("f_test", "fvalue pvalue")]:
        options = {"scalar": True} if test == "wald_test" else {}
        found, expected = (getattr(r, test)(hypothesis, **options) for r in (ours, theirs))
        for name in names.split():
            same(getattr(found, name), getattr(expected, name))
    found, expected = ours.t_test(hypothesis), theirs.t_test(hypothesis)
    assert_allclose(found.summary_frame(0.1), expected.summary_frame(alpha=0.1), rtol=1e-6)


@pytest.mark.parametrize("kind", ["HC1", "HC2", "HC3"])
def test_small_sample_corrections_are_those_of_least_squares(kind):
    y = response("Gaussian")
    same(sm.GLM(y, X).fit(cov_type=kind).bse, real.OLS(y, X).fit(cov_type=kind).bse)


def test_two_column_response():
    y = DATA[["count", "fails"]]
    ours, _ = agree(lambda api: fit(api.GLM(y, X, api.families.Binomial(), var_weights=W)))
    same(ours.model.fit(scale="X2").scale, ours.pearson_chi2 / (N - 3))


@pytest.mark.parametrize("options", [{"var_power": 1.5, "eql": True}, {}, {"var_power": 2.5}])
def test_tweedie_likelihoods(options):
    agree(lambda api: fit(api.GLM(DATA["amount"], X, api.families.Tweedie(**options))))


def double(values):
    return 2 * values


@pytest.mark.parametrize(
    "formula",
    [
        "event ~ x * z + g + double(amount)",
        "event ~ x:g + np.log(z) + x + h * g + flag",
        "count + fails ~ x + C(g) - 1",
        "h ~ x + C(g, Sum)",
        "flag ~ 1",
    ],
)
def test_formulas(formula):
    data = DATA.assign(x=DATA["x"].mask(DATA["count"] == 1))
    ours, theirs = agree(
        lambda api: fit(api.formula.glm(formula, data, family=api.families.Binomial(), offset=W))
    )
    same(ours.predict(data[:20]), theirs.predict(data[:20]))


def test_subset_and_pickle():
    ours, theirs = agree(
        lambda api: fit(api.GLM.from_formula("amount ~ x + g", DATA, DATA.z < 0.7))
    )
    ours, new = pickle.loads(pickle.dumps(ours)), {"x": [0.2, 0.4], "g": ["b", "a"]}
    same(ours.predict(new), theirs.predict(pd.DataFrame(new)))
    with pytest.raises(fg.DataError, match=r'"q" in row 0.*training\.$'):
        ours.predict({"x": 1, "g": "q"})
    assert f"{theirs.params['x']:.4f}" in str(ours.summary())


def test_missing_values():
    y, exog = DATA["amount"].copy(), real.add_constant(DATA[["x"]])
    y.iloc[3] = exog.iloc[7, 1] = np.nan
    agree(lambda api: fit(api.GLM(y, exog, var_weights=W, missing="drop")))
    with pytest.raises(fg.DataError, match="row 3"):
        sm.GLM(y, exog)
    with pytest.raises(fg.DataError, match="row 7"):
        sm.GLM(DATA["amount"], exog).fit()


@pytest.mark.parametrize("data", [X, X[:, 1], X[:, 1:], DATA[["x", "g"]], DATA["x"]])
@pytest.mark.parametrize("options", [{}, {"prepend": False}, {"has_constant": "add"}])
def test_add_constant(data, options):
    ours, theirs = both(lambda api: api.add_constant(data, **options))
    assert type(ours) is type(theirs)
    pd.testing.assert_frame_equal(pd.DataFrame(ours), pd.DataFrame(theirs))


def test_separation_gives_the_limit():
    x = np.arange(8.0)
    with pytest.warns(fg.SeparationWarning):
        results = sm.GLM(x > 3, sm.add_constant(x), sm.families.Binomial()).fit()
    assert list(results.params) == [-np.inf, np.inf]
    assert_allclose(results.fittedvalues, x > 3)


@pytest.mark.parametrize("alpha", [0.1, [0, 0.02, 0.3]])
@pytest.mark.parametrize("l1", [0.0, 0.5, 1.0])
@pytest.mark.parametrize("name", ["Gaussian", "Poisson"])
def test_regularized(name, l1, alpha):
    alpha = np.array(alpha)[()]
    ours, theirs = both(
        lambda api: api.GLM(response(name), X, family(api, name, "log"), var_weights=W)
    )
    params = ours.fit_regularized(alpha=alpha, L1_wt=l1).params
    # statsmodels' solvers stop early, so its score is the judge: at scale 1, but for a pure ridge.
    pull = theirs.score(params, scale=1.0 if l1 else None) / N - alpha * (1 - l1) * params
    limit = np.broadcast_to(alpha * l1, 3)
    assert_allclose(
        pull, np.where(params, limit * np.sign(params), pull.clip(-limit, limit)), atol=1e-7
    )
    with warnings.catch_warnings(action="ignore"):
        expected = theirs.fit_regularized(alpha=alpha, L1_wt=l1).params
    if np.array_equal(params == 0, expected == 0):  # it never frees a coefficient once at zero
        assert_allclose(params, expected, atol=0.02)


@pytest.mark.parametrize(
    "call",
    [
        lambda m: m.fit(maxiter=0),
        lambda m: m.fit(cov_type="HAC"),
        lambda m: m.fit(cov_type="HC0", cov_kwds={"maxlags": 2}),
        lambda m: m.fit(callback=print),
        lambda m: m.fit_regularized(refit=True),
        lambda m: m.fit(cov_type="HAC", cov_kwds={"maxlags": 2, "kernel": "uniform"}),
        lambda m: sm.GLM(m.endog, X, weights=W),
        lambda m: sm.formula.glm("amount ~ x", DATA, drop_cols=["x"]),
    ],
)
def test_unsupported_arguments_raise(call):
    with pytest.raises((TypeError, NotImplementedError)):
        call(sm.GLM(DATA["amount"], X))


def test_statsmodels_is_not_imported():
    code = "import sys, fleetglm.statsmodels; sys.exit('statsmodels' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_a_changed_link_or_variance_is_refused():
    class Shifted(sm.families.links.Log):
        def inverse(self, z):
            return np.exp(z) + 1

    class Renamed(sm.families.links.Log):
        pass

    def fit(family):
        return sm.GLM(DATA["count"].to_numpy(), X, family).fit().params

    with pytest.raises(NotImplementedError, match="Shifted has its own inverse"):
        fit(sm.families.Poisson(Shifted()))
    assert_allclose(fit(sm.families.Poisson(Renamed())), fit(sm.families.Poisson()))
    model = sm.GLM(DATA["count"], X, sm.families.Poisson())
    model.family.variance = np.square
    with pytest.raises(NotImplementedError, match="Poisson has its own variance"):
        model.fit()


def test_a_parameter_that_is_set_later_is_honoured():
    family = sm.families.NegativeBinomial(alpha=1)
    family.alpha = 0.1
    expected = real.GLM(DATA["count"], X, real.families.NegativeBinomial(alpha=0.1)).fit(tol=1e-12)
    assert_allclose(sm.GLM(DATA["count"], X, family).fit().bse, expected.bse, rtol=1e-6)


@pytest.mark.parametrize(
    "options",
    [{"atol": 1e-10, "rtol": 0, "tol_criterion": "params"}, {"disp": 1}, {"wls_method": "qr"}],
)
def test_options_that_steer_the_optimiser_change_nothing(options):
    model = sm.GLM(response("Gamma"), X, family(sm, "Gamma", "Log"))
    assert_allclose(model.fit(**options).cov_params(), model.fit().cov_params(), rtol=1e-14)


@pytest.mark.parametrize(
    "options",
    [{}, {"cov_type": "eim"}, {"cov_type": "HC0"}, {"cov_type": "HC0", "optim_hessian": "eim"}],
)
@pytest.mark.parametrize(("name", "link"), [("Gamma", "Log"), ("Binomial", "cauchy")])
def test_other_methods_take_the_observed_information(name, link, options):
    def call(api):
        model = api.GLM(response(name), X[:, ::-1], family(api, name, link), freq_weights=F)
        return fit(model, method="newton", **options)

    ours, theirs = both(call)
    same(ours.params, theirs.params)
    same(ours.cov_params(), theirs.cov_params())
    same(ours.get_prediction().se, theirs.get_prediction().se)
    same(ours.model.fit(method="lbfgs", **options).bse, theirs.bse)


@pytest.mark.parametrize(
    "options",
    [
        {"cov_type": "cluster", "cov_kwds": {"groups": GROUPS[:, 0]}},
        {"cov_type": "HAC", "cov_kwds": {"maxlags": 2}},
    ],
)
def test_weights_with_dependent_rows(options):
    def call(api):
        model = api.GLM(DATA["amount"], X, family(api, "Gamma", "Log"), var_weights=W)
        return fit(model, **options).cov_params()

    with pytest.warns(real_warnings.SpecificationWarning, match="each row as one"):
        same(*both(call))


def test_robust_errors_of_collinear_columns():
    def call(exog):
        return sm.GLM(response("Gamma"), exog, family(sm, "Gamma", "Log")).fit(cov_type="HC3")

    same(call(X[:, [0, 1, 2, 1]]).bse, (call(X).bse * [1, 0.5, 1])[[0, 1, 2, 1]])


def test_frequencies_need_not_be_whole():
    agree(lambda api: fit(api.GLM(DATA["count"], X, api.families.Poisson(), freq_weights=W)))


def test_frequencies_have_no_place_in_time():
    with pytest.raises(ValueError, match="Give each a row"):
        sm.GLM(DATA["amount"], X, freq_weights=F).fit(cov_type="HAC", cov_kwds={"maxlags": 1})
