import warnings

import numpy as np
import pandas as pd
from numpy.testing import assert_allclose


def simulated(n=900, seed=0):
    rng = np.random.default_rng(seed)
    data = pd.DataFrame(
        {
            "x": rng.normal(size=n),
            "z": rng.uniform(1, 5, n),
            "g": rng.choice(["b", "c", "d"], n),
            "k": rng.integers(0, 4, n),
            "flag": rng.random(n) < 0.4,
            "w": rng.choice([0, 0.5, 1, 2], n),
            "f": rng.integers(0, 4, n),
            "expo": rng.uniform(0.5, 2, n),
        }
    )
    mean = np.exp(0.3 * data.x + 0.2 * (data.g == "c"))
    data["count"] = rng.poisson(mean * rng.gamma(2, 0.5, n))
    data["amount"] = rng.gamma(5, mean / 5)
    data["event"] = (rng.random(n) < mean / (1 + mean)).astype(int)
    data["label"] = np.where(data.event == 1, "yes", "no")
    return data


class Chunks:
    """A data function that counts its calls. Its chunks are uneven, and some are empty."""

    def __init__(self, data, cuts=(0, 0.001, 0.3, 0.3, 0.7, 0.99, 1)):
        self.data, self.calls = data, 0
        self.ends = [int(np.ceil(cut * len(data))) for cut in cuts]

    def __call__(self):
        self.calls += 1
        return (self.data.iloc[a:b] for a, b in zip(self.ends, self.ends[1:], strict=False))


def with_warnings(make):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        return make(), [warning.category for warning in caught]


def assert_same_fit(fit, expected, likelihood=True):
    assert fit.names == expected.names
    scale = np.fmax(np.abs(expected.params), expected.bse).where(np.isfinite(expected.params), 1)
    assert_allclose(fit.params / scale, expected.params / scale, rtol=0, atol=1e-8)
    assert_allclose(fit.bse, expected.bse, rtol=1e-8)
    close = ["deviance", "null_deviance", "pearson_chi2", "dispersion"]
    for name in close + ["llf", "aic", "bic"] * likelihood:
        assert_allclose(getattr(fit, name), getattr(expected, name), rtol=1e-8, err_msg=name)
    for name in ("nobs", "n_dropped", "df_resid", "aliased", "separated", "converged"):
        assert getattr(fit, name) == getattr(expected, name), name
