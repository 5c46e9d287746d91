"""Data and comparisons for making the same call of the adapter and of statsmodels itself."""

import warnings

import numpy as np
import pandas as pd
import statsmodels.api as real
from numpy.testing import assert_allclose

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
