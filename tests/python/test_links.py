import dataclasses
import pickle

import mpmath as mp
import numpy as np
import pytest
from numpy.testing import assert_allclose

import fleetglm as fg
from fleetglm import links

MODERATE = [-3.0, -0.4, 0.3, 2.0]
POSITIVE = [1e-8, 0.02, 0.7, 3.0, 1e6]

# Each link, its inverse in closed form, and predictors that reach into the tails.
CASES = [
    (links.Identity(), lambda e: e, [-1e6, *MODERATE]),
    (links.Log(), mp.exp, [-700, -40, *MODERATE, 700]),
    (links.Logit(), lambda e: 1 / (1 + mp.exp(-e)), [-700, -40, *MODERATE, 1e-9, 40, 500]),
    (links.Probit(), mp.ncdf, [-37, -9, *MODERATE, 9, 30]),
    (links.CLogLog(), lambda e: -mp.expm1(-mp.exp(e)), [-700, -40, *MODERATE, 4, 6]),
    (links.LogLog(), lambda e: mp.exp(-mp.exp(-e)), [-6, -4, *MODERATE, 40, 500]),
    (links.Cauchit(), lambda e: 0.5 + mp.atan(e) / mp.pi, [-1e15, -1e6, *MODERATE, 1e15]),
    (links.Inverse(), lambda e: 1 / e, [-2.0, *POSITIVE]),
    (links.InverseSquared(), lambda e: 1 / mp.sqrt(e), POSITIVE),
    (links.Sqrt(), lambda e: e**2, POSITIVE),
    (links.Power(0.25), lambda e: e**4, POSITIVE),
    (links.Power(-0.5), lambda e: e**-2, POSITIVE),
    (links.Power(0), mp.exp, MODERATE),
    (links.NegativeBinomial(2.5), lambda e: 2.5 / mp.expm1(-e), [-600, -30, -1.0, -0.1, -1e-9]),
]
each_link = pytest.mark.parametrize(
    ("link", "inverse", "etas"), CASES, ids=[repr(case[0]) for case in CASES]
)


@each_link
def test_mean_and_its_derivatives_match_mpmath(link, inverse, etas):
    with mp.workdps(260):
        for order, method in enumerate([link.mean, link.slope, link.curvature]):
            expected = [float(mp.diff(inverse, mp.mpf(eta), order)) for eta in etas]
            assert_allclose(method(etas), expected, rtol=1e-11, err_msg=method.__name__)


@each_link
def test_predictor_inverts_the_mean(link, inverse, etas):
    with mp.workdps(60):
        means = np.array([float(inverse(mp.mpf(eta))) for eta in etas])
    distinct = np.abs(means - 1) > 1e-4  # near 1, the mean has rounded the predictor away
    assert_allclose(link.predictor(means[distinct]), np.array(etas)[distinct], 1e-10, 1e-15)


@pytest.mark.parametrize("link", [case[0] for case in CASES[2:7]], ids=repr)
def test_probabilities_reach_their_limits(link):
    assert link.mean([-np.inf, np.inf]).tolist() == [0, 1]
    assert link.predictor([0, 1]).tolist() == [-np.inf, np.inf]
    assert np.isnan(link.mean(np.nan))


def test_methods_keep_the_shape():
    assert links.Log().mean(0) == 1
    assert links.Log().mean(np.zeros((2, 3), dtype=np.float32)).shape == (2, 3)


def test_links_are_immutable_values():
    assert links.Power(2) == links.Power(2.0) != links.Power(3)
    assert links.Log() == links.Log() != links.Logit()
    assert len({links.Log(), links.Log(), links.Logit()}) == 2
    assert pickle.loads(pickle.dumps(links.Power(0.25))) == links.Power(0.25)
    with pytest.raises(dataclasses.FrozenInstanceError):
        links.Power(2).exponent = 3


def model_with(link):
    return fg.GLM.from_arrays([1.0, 2, 3], [1.0, 2, 2], link=link)


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ("LOG", links.Log()),
        ("CLogLog", links.CLogLog()),
        ("inverse squared", links.InverseSquared()),
        (links.Probit, links.Probit()),
        (links.Power(0.25), links.Power(0.25)),
    ],
)
def test_ways_to_name_a_link(given, expected):
    assert model_with(given).link == expected


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ("logti", 'Did you mean "logit"'),
        ("1/mu^2", 'Did you mean "inverse_squared"'),
        ("power", r"links\.Power\("),
        (links.NegativeBinomial, r"links\.NegativeBinomial\("),
        (np.log, "must be a name"),
        (links.Link(), "must be a name"),
    ],
)
def test_unknown_links_are_refused(given, message):
    with pytest.raises(fg.FormulaError, match=message):
        model_with(given)


@pytest.mark.parametrize(
    ("kind", "value"),
    [(links.Power, value) for value in (np.nan, np.inf, "2", None)]
    + [(links.NegativeBinomial, value) for value in (0, -1, np.inf, None)],
)
def test_bad_parameters_are_refused(kind, value):
    with pytest.raises(fg.FormulaError, match=repr(value)):
        kind(value)
