import numpy as np
import pandas as pd
from numpy.testing import assert_allclose

import fleetglm as fg

GRADES = ["low", "mid", "high"]


def rows(n=240):
    rng = np.random.default_rng(0)
    data = pd.DataFrame({"x": rng.normal(size=n), "k": rng.integers(1, 4, n)})
    data["g"] = rng.choice(GRADES, n)
    data["day"] = pd.Timestamp("2021-01-05") + pd.to_timedelta(rng.integers(12, size=n) * 40, "D")
    data["y"] = rng.poisson(np.exp(0.3 * data.x + 0.7 * (data.k == 2)))
    return data


DATA = rows()


def fit(formula, data, **options):
    return fg.GLM(formula, data, family="poisson", **options).fit()


def assert_same(formula, source, data=DATA):
    """Both held and in chunks."""
    expected = fit(formula, data)
    for budget in (1e9, 0):
        found = fit(formula, source, memory_budget=budget)
        assert (found.nobs, found.names) == (expected.nobs, expected.names)
        assert_allclose(found.params, expected.params, rtol=1e-7)
