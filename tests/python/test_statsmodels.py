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

import fleetglm as fg
import fleetglm.statsmodels as sm

N = 120
rng = np.random.default_rng(8)
DATA = pd.DataFrame(
    {
        "x": rng.uniform(size=N),
        "z": rng.uniform(size=N),
        "g": rng.choice(list("abc"), N),
        "h": rng.choice(list("uv"), N),
        "flag": rng.random(N) < 0.5,
        "count": rng.poisson(3, N),
        "fails": rng.poisson(4, N) + 1,
        "amount": rng.gamma(8, 0.3, N),
        "event": (rng.random(N) < 0.4).astype(int),
    },
    index=np.arange(N) * 2 + 5,
)
X = real.add_constant(DATA[["x", "z"]].to_numpy())
W, F = rng.uniform(0.5, 2, N), rng.integers(1, 4, N)
GROUPS = rng.integers(0, 15, (N, 2))
RESPONSES = {"Binomial": "event", "Poisson": "count", "NegativeBinomial": "count"}
OPTIONS = {"NegativeBinomial": {"alpha": 0.4}, "Tweedie": {"var_power": 1.4}}
ARGUMENTS = {"Power": (0.3,), "nbinom": (0.4,), "NegativeBinomial": (0.7,)}
LINKS = {
    "Gaussian": ["identity", "log", "inverse_power"],
    "Binomial": ["logit", "probit", "CLogLog", "LogLog", "cauchy", "Log", "Identity"],
    "Poisson": ["Log", "sqrt"],
    "Gamma": ["InversePower", "Log"],
    "InverseGaussian": ["inverse_squared", "Log"],
    "NegativeBinomial": ["Log", "nbinom", "NegativeBinomial"],
    "Tweedie": ["Log", "Power"],
}
ATTRIBUTES = """params bse tvalues pvalues scale deviance null_deviance pearson_chi2 llf llnull aic
    bic_llf bic_deviance nobs df_model df_resid fittedvalues mu null resid_response resid_pearson
    resid_deviance resid_working resid_anscombe normalized_cov_params"""


def both(call):
    """What `call` gives for the adapter, and for statsmodels, whose warnings are its own affair."""
    with warnings.catch_warnings(action="ignore"):
        expected = call(real)
    return call(sm), expected


def fit(model, **options):
    if isinstance(model, sm.GLM):
        return model.fit(**options)
    return model.fit(model.fit(tol=1e-13).params, tol=1e-13, **options)


def family(api, name, link=None):
    link = link and getattr(api.families.links, link)(*ARGUMENTS.get(link, ()))
    return getattr(api.families, name)(link, **OPTIONS.get(name, {}))


def response(name):
    return DATA[RESPONSES.get(name, "amount")].to_numpy()


def same(ours, theirs, name="", rtol=1e-5):
    assert_allclose(ours, theirs, rtol=rtol, atol=1e-7, err_msg=name)
    assert np.shape(ours) == np.shape(theirs), name
    assert hasattr(ours, "iloc") == hasattr(theirs, "iloc"), name
    for axis, expected in zip(getattr(ours, "axes", ()), getattr(theirs, "axes", ()), strict=True):
        assert list(axis) == list(expected), name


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


@pytest.mark.parametrize(
    "options",
    [
        {"scale": "X2"},
        {"scale": "dev", "use_t": True},
        {"scale": 2.5},
        {"cov_type": "cluster", "cov_kwds": {"groups": GROUPS[:, 0]}, "use_t": True},
        {"cov_type": "cluster", "cov_kwds": {"groups": GROUPS}},
        {"cov_type": "cluster", "cov_kwds": {"groups": GROUPS[:, 1], "use_correction": False}},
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
    assert f"{theirs.bse['x']:.4g}" in str(ours.summary())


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
        lambda m: m.fit(method="bfgs"),
        lambda m: m.fit(cov_type="HAC"),
        lambda m: m.fit(cov_type="HC0", cov_kwds={"maxlags": 2}),
        lambda m: m.fit(wls_method="qr"),
        lambda m: m.fit_regularized(refit=True),
        lambda m: m.fit().get_prediction(average=True),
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
