import pickle

import mpmath as mp
import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import stats

import fleetglm as fg
from fleetglm import families, links

MEANS = np.array([0.05, 0.4, 0.9])

# Each family with its variance function, from which everything but the density follows.
CASES = [
    (families.Gaussian(), lambda m: 1 + 0 * m),
    (families.Binomial(), lambda m: m * (1 - m)),
    (families.QuasiBinomial(), lambda m: m * (1 - m)),
    (families.Poisson(), lambda m: m),
    (families.QuasiPoisson(), lambda m: m),
    (families.Gamma(), lambda m: m**2),
    (families.InverseGaussian(), lambda m: m**3),
    (families.NegativeBinomial(2.5), lambda m: m + m**2 / 2.5),
    (families.NegativeBinomial(np.inf), lambda m: m),
    *((families.Tweedie(p), lambda m, p=p: m**p) for p in (0, 1, 1.3, 2, 2.5, 3)),
]
each_family = pytest.mark.parametrize(
    ("family", "variance"), CASES, ids=[repr(case[0]) for case in CASES]
)


def derivative(function, at):
    step = 1e-5 * np.abs(at)
    return (function(at + step) - function(at - step)) / (2 * step)


@each_family
def test_cumulant_generates_the_mean_and_variance(family, variance):
    natural = family.natural(MEANS)
    assert_allclose(family.variance(MEANS), variance(MEANS), rtol=1e-13)
    assert_allclose(family.mean(natural), MEANS, rtol=1e-13)
    assert_allclose(derivative(family.cumulant, natural), MEANS, rtol=1e-7)
    assert_allclose(derivative(family.mean, natural), variance(MEANS), rtol=1e-7)


@each_family
def test_canonical_link_is_the_natural_parameter_up_to_a_factor(family, variance):
    ratio = family.canonical_link.predictor(MEANS) / family.natural(MEANS)
    assert_allclose(ratio, ratio[0], rtol=1e-12)


@each_family
@pytest.mark.parametrize(("y", "mu"), [(0.2, 0.7), (0.95, 0.01), (0.3, 0.30001), (0.5, 0.5)])
def test_unit_deviance_is_the_quasi_likelihood_integral(family, variance, y, mu):
    with mp.workdps(25):
        expected = 2 * mp.quad(lambda t: (y - t) / variance(t), [mu, y])
    assert_allclose(family.unit_deviance(y, mu), float(expected), rtol=1e-9)


@pytest.mark.parametrize(
    ("family", "y", "mu", "expected"),
    [
        (families.Poisson(), 0, 3.0, 6.0),
        (families.Poisson(), 0, 0, 0),
        (families.Poisson(), 1e14 + 1e7, 1e14, 1 - 1e-7 / 3),
        (families.Binomial(), 0, 1e-20, 2e-20),
        (families.Binomial(), 1, 1e-300, 600 * np.log(10)),
        (families.Binomial(), 1, 1, 0),
        (families.Gamma(), 1e-30, 1.0, 60 * np.log(10) - 2),
        (families.NegativeBinomial(2), 0, 6.0, 4 * np.log(4)),
        (families.NegativeBinomial(1e14), 0, 3.0, 6.0),
        (families.Tweedie(1.5), 0, 4.0, 8.0),
    ],
)
def test_unit_deviance_at_the_edges(family, y, mu, expected):
    assert_allclose(family.unit_deviance(y, mu), expected, rtol=1e-8)


def test_log_densities_match_scipy():
    y, mu, phi = np.array([1.0, 4, 30, 900]), np.array([0.3, 5, 11, 2]), 0.4
    pairs = [
        (families.Gaussian().log_density(y, mu, phi), stats.norm.logpdf(y, mu, phi**0.5)),
        (families.Poisson().log_density(y - 1, mu), stats.poisson.logpmf(y - 1, mu)),
        (families.Gamma().log_density(y, mu, phi), stats.gamma.logpdf(y, 1 / phi, scale=mu * phi)),
        (
            families.InverseGaussian().log_density(y, mu, phi),
            stats.invgauss.logpdf(y, mu * phi, scale=1 / phi),
        ),
        (
            families.NegativeBinomial(2.5).log_density(y - 1, mu, 1),
            stats.nbinom.logpmf(y - 1, 2.5, 2.5 / (2.5 + mu)),
        ),
        (
            families.Binomial().log_density(y / 900, mu / 12, 1 / 900),
            stats.binom.logpmf(y, 900, mu / 12),
        ),
    ]
    for actual, expected in pairs:
        assert_allclose(actual, expected, rtol=1e-10)


def test_log_densities_do_not_cancel_for_huge_arguments():
    at_the_mean = -0.5 * np.log(2 * np.pi * 1e14)
    assert_allclose(families.Poisson().log_density(1e14, 1e14), at_the_mean, rtol=1e-9)
    nearly_poisson = families.NegativeBinomial(1e13).log_density(4, 3.0)
    assert_allclose(nearly_poisson, stats.poisson.logpmf(4, 3), rtol=1e-9)


def test_families_without_a_density():
    values = families.QuasiPoisson().log_density([1, 2], [[1.0], [2.0], [3.0]], 2.0)
    assert values.shape == (3, 2) and np.isnan(values).all()
    with pytest.raises(fg.FormulaError, match="power"):
        families.Tweedie().log_density(1, 1, 1)
    with pytest.raises(fg.FormulaError, match="theta"):
        families.NegativeBinomial().variance(1.0)


def model_with(family):
    return fg.GLM.from_arrays([1.0, 2, 3], [1, 1, 1], family=family)


@pytest.mark.parametrize(
    ("given", "family", "link"),
    [
        ("gaussian", families.Gaussian(), links.Identity()),
        ("Gamma", families.Gamma(), links.Inverse()),
        ("inverse.gaussian", families.InverseGaussian(), links.InverseSquared()),
        ("NegativeBinomial", families.NegativeBinomial(), links.Log()),
        ("quasi-Poisson", families.QuasiPoisson(), links.Log()),
        ("quasibinomial", families.QuasiBinomial(), links.Logit()),
        (families.Binomial, families.Binomial(), links.Logit()),
        (families.Tweedie(power=1.5), families.Tweedie(1.5), links.Log()),
    ],
)
def test_ways_to_name_a_family_and_its_default_link(given, family, link):
    model = model_with(given)
    assert (model.family, model.link) == (family, link)
    assert pickle.loads(pickle.dumps(family)) == family


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ("poison", 'Did you mean "poisson"'),
        ("Normal", 'Did you mean "gaussian"'),
        ("softmax", 'Did you mean "multinomial"'),
        (None, "must be a name"),
        (links.Log(), "must be a name"),
    ],
)
def test_unknown_families_are_refused(given, message):
    with pytest.raises(fg.FormulaError, match=message):
        model_with(given)


@pytest.mark.parametrize(
    ("kind", "value"),
    [(families.Tweedie, value) for value in (0.5, -1, np.nan, np.inf, "1.5", True)]
    + [(families.NegativeBinomial, value) for value in (0, -2, np.nan, "2")],
)
def test_bad_parameters_are_refused(kind, value):
    with pytest.raises(fg.FormulaError, match=repr(value)):
        kind(value)
