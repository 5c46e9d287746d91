"""The data and R's answers in tests/reference/terms_and_errors.json."""

import json
from pathlib import Path

import numpy as np
import pandas as pd

import fleetglm as fg

R = json.loads((Path(__file__).parents[2] / "reference/terms_and_errors.json").read_text())
DATA = pd.DataFrame(R["data"])
CASES = {
    "poisson": ("count", {"exposure": "e"}),
    "gaussian": ("amount", {"weights": "w"}),
    "gamma": ("amount", {}),
    "binomial": ("cbind(s, f)", {}),
}


def model_of(case, terms, data=DATA, **options):
    response, own = CASES[case]
    return fg.GLM(f"{response} ~ {terms}", data, family=case, memory_budget=0, **own | options)


def in_chunks(data=DATA):
    """Some are shorter than any window or cluster."""
    cuts = [0, 1, 3, 40, 42, 100, len(data)]
    return lambda: (data[cuts[k] : cuts[k + 1]] for k in range(6))


def close(actual, expected, rtol=1e-6):
    np.testing.assert_allclose(np.asarray(actual, float), np.asarray(expected, float), rtol, 1e-13)
