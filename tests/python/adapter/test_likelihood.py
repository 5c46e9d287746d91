"""Likelihoods and their derivatives, of models, families and links, against statsmodels'."""

import numpy as np
import pytest
from scipy import stats

import fleetglm as fg
import fleetglm.statsmodels as sm
from support.adapter import DATA, LINKS, F, W, X, both, family, fit, response, same

PAIRS = [(name, link) for name in LINKS for link in LINKS[name]]
DERIVATIVES = [
    *("loglike", "score", "score_obs", "score_factor"),
    *("hessian", "hessian_factor", "information"),
]


@pytest.mark.parametrize(("name", "link"), PAIRS)
def test_derivatives_away_from_the_maximum(name, link):
    options = {"var_weights": W, "freq_weights": F, "offset": X[:, 1] / 1000}
    ours, theirs = both(
        lambda api: api.GLM(response(name), X[:, [1, 0, 2]], family(api, name, link), **options)
    )
    at = ours.fit().params * 1.03
    for method in DERIVATIVES:
        for scale in (None, 2.0):
            same(getattr(ours, method)(at, scale), getattr(theirs, method)(at, scale), method)


@pytest.mark.parametrize("scale", ["dev", "X2", 3.0])
def test_the_default_scale_follows_the_last_fit(scale):
    ours, theirs = both(
        lambda api: fit(api.GLM(response("Poisson"), X, api.families.Poisson()), scale=scale)
    )
    same(ours.model.hessian(ours.params), theirs.model.hessian(ours.params))


@pytest.mark.parametrize("observed", [True, False])
def test_score_test(observed):
    ours, theirs = both(lambda api: fit(api.GLM(response("Gamma"), X, family(api, "Gamma", "Log"))))
    options = {"exog_extra": X[:, 1:] ** 2, "observed": observed}
    found, expected = (r.model.score_test(r.params, **options) for r in (ours, theirs))
    same(np.array(found), np.hstack(expected))
    with pytest.raises(fg.DataError, match="combinations of others"):
        ours.model.score_test(ours.params, exog_extra=X[:, 1])


@pytest.mark.parametrize("name", [*LINKS, "two columns"])
def test_a_familys_own_formulas(name):
    y = DATA[["count", "fails"]].to_numpy() if name == "two columns" else response(name)
    name = name if name in LINKS else "Binomial"
    ours, theirs = both(lambda api: api.GLM(y, X, family(api, name)))
    y, mu = ours.endog, ours.fit().mu
    for method in ["loglike", "loglike_obs", "deviance", "resid_dev", "resid_anscombe"]:
        same(*(getattr(m.family, method)(y, mu, W, scale=1.5) for m in (ours, theirs)), method)
    same(ours.family.weights(mu), theirs.family.weights(mu))


@pytest.mark.parametrize("name", [name for name in LINKS if name != "Tweedie"])
def test_distributions(name):
    def call(api):
        results = fit(api.GLM(response(name), X, family(api, name)))
        return results.get_distribution(X[:5], var_weights=2.0, n_trials=3).cdf(2)

    same(*both(call))


def test_information_criteria():
    ours, theirs = both(lambda api: fit(api.GLM(response("Poisson"), X, api.families.Poisson())))
    for criterion in ("aic", "BIC", "qaic"):
        same(ours.info_criteria(criterion, 1.7, 1), theirs.info_criteria(criterion, 1.7, 1))


@pytest.mark.parametrize(("name", "link"), PAIRS)
def test_second_derivatives_of_links(name, link):
    ours, theirs = both(lambda api: family(api, name, link).link)
    mu = np.array([0.1, 0.4, 0.8])
    same(ours.deriv2(mu), theirs.deriv2(mu))
    same(ours.inverse_deriv2(ours(mu)), theirs.inverse_deriv2(ours(mu)), rtol=1e-4)


@pytest.mark.parametrize("law", [stats.norm, stats.gumbel_l, stats.gumbel_r, stats.t(1)])
def test_links_from_distributions(law):
    def call(api):
        link = api.families.links.CDFLink(law)
        return fit(api.GLM(DATA["event"], X, api.families.Binomial(link, check_link=False))).params

    same(*both(call))


@pytest.mark.parametrize("law", [stats.t(5), stats.norm(scale=1.001)])
def test_other_distributions_are_refused(law):
    with pytest.raises(NotImplementedError, match="standard norm"):
        sm.families.links.CDFLink(law)
