"""The data and the models of tests/reference/inference.R."""

import json
import warnings
from pathlib import Path

import numpy as np
import pandas as pd

import fleetglm as fg

R = json.loads((Path(__file__).parents[2] / "reference" / "inference.json").read_text())
DATA = pd.DataFrame(R["data"])
MODELS = {
    "poisson": ("count ~ x + z + g", {"family": "poisson", "exposure": "e"}),
    "quasipoisson": ("count ~ z + x * g", {"family": "quasipoisson", "weights": "w"}),
    "binomial": ("cbind(s, f) ~ x + z + g", {"family": "binomial", "link": "probit"}),
    "gamma": ("amount ~ x + z + g", {"family": "gamma", "link": "log", "weights": "w"}),
    "gaussian": ("amount ~ x + z + g", {"weights": "w"}),
    "aliased": ("count ~ x + twice + z + g", {"family": "poisson"}),
    "negative_binomial": ("count ~ x + z + g", {"family": "negative_binomial"}),
}


def fitted(case, data=DATA, **options):
    formula, stated = MODELS[case]
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", fg.AliasingWarning)
        return fg.GLM(formula, data, **stated).fit(**options)


def close(actual, expected, rtol=1e-6):
    actual, expected = np.asarray(actual, float), np.asarray(expected, float)
    np.testing.assert_allclose(actual, expected, rtol=rtol, atol=1e-10)
