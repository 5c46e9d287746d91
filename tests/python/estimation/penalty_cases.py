import json
from pathlib import Path

import numpy as np
import pandas as pd

import fleetglm as fg

R = json.loads((Path(__file__).parents[2] / "reference" / "penalized.json").read_text())
FORMULA = "y ~ a + b + g + c"


def reference_model(response, family=None, link=None):
    link = link or ("log" if response == "gamma" else None)
    X, y, weights, offset = map(np.array, (R["X"], R["y"][response], R["weights"], R["offset"]))
    return fg.GLM.from_arrays(
        X, y, family=family or response, link=link, weights=weights, offset=offset
    )


def counts(n=300):
    random = np.random.default_rng(1)
    data = pd.DataFrame(random.normal(size=(n, 3)) * [1, 3, 0.5] + 1, columns=list("abc"))
    data["g"] = random.choice(list("pqrs"), n)
    data["site"] = random.integers(12, size=n)
    data["w"] = random.uniform(0.5, 2, n)
    data["y"] = random.poisson(np.exp(0.4 * data.a - 0.1 * data.b + 0.5 * (data.g == "q")))
    return data


def matrix(data):
    dummies = pd.get_dummies(data.g, drop_first=True)
    return np.column_stack([np.ones(len(data)), data.a, data.b, dummies, data.c]).astype(float)


def poisson(data, **options):
    return fg.GLM(FORMULA, data, family="poisson", weights="w", **options)


def pull(data, params):
    """Minus the gradient of the Poisson deviance over twice the weights, without the library."""
    X, w = matrix(data), data.w.to_numpy()
    return X.T @ (w * (data.y.to_numpy() - np.exp(X @ np.asarray(params)))) / w.sum()
