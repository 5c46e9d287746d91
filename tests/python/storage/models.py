"""Small models that between them use every part of the format."""

import warnings

import numpy as np
import pandas as pd

import fleetglm as fg


def rows(n=120, seed=0):
    rng = np.random.default_rng(seed)
    x, z = rng.uniform(0, 2, n), rng.normal(size=n)
    group = np.resize(["a", "b", "$é"], n)
    exposure = rng.uniform(0.5, 2, n)
    mean = exposure * np.exp(0.5 * x + 0.3 * (group == "b"))
    return pd.DataFrame(
        {
            "x": x,
            "z": z,
            "twice": 2 * x,
            "nothing": 0.0,
            "group": group,
            "code": np.resize([10, 20, 30, 40], n),
            "exposure": exposure,
            "weight": rng.integers(1, 4, n).astype(float),
            "count": rng.poisson(mean * rng.gamma(2, 0.5, n)),
            "even": np.resize([2, 3, 3, 2, 3], n),
            "amount": rng.gamma(3, mean / 3),
            "answer": np.where(rng.random(n) < x / 2, "yes", "no"),
            "parted": (rng.random(n) < 0.5) & (group != "b"),
        }
    )


MODELS = {
    "gaussian": ("amount ~ poly(x, 2) + center(z) * group", {"weights": "weight"}, {}),
    "exposure": ("count ~ log(x) + C(code)", {"family": "poisson", "exposure": "exposure"}, {}),
    "splines": ("amount ~ bs(x, df=4) + cr(z, df=3)", {"family": "gamma", "link": "log"}, {}),
    "contrasts": ("amount ~ C(group, contr.sum) + C(code, base=30) + I(z > 0)", {}, {}),
    "labels": ("answer ~ x", {"family": "binomial", "freq_weights": "weight"}, {}),
    "separated": ("parted ~ group + x", {"family": "binomial"}, {}),
    "aliased": ("amount ~ x + twice + nothing", {}, {}),
    "min_norm": ("amount ~ x + twice", {}, {"aliased": "min_norm"}),
    "theta": ("count ~ x + offset(log(exposure))", {"family": "negative_binomial"}, {}),
    "boundary": ("even ~ x", {"family": "negative_binomial"}, {}),
    "quasi": ("count ~ 0 + group", {"family": "quasipoisson"}, {"dispersion": "deviance"}),
    "tweedie": (
        "amount ~ x",
        {"family": fg.families.Tweedie(power=1.5), "link": fg.links.Power(0.25)},
        {},
    ),
    "unconverged": ("count ~ x", {"family": "poisson"}, {"max_iter": 1, "start": [0, 0]}),
    "robust": ("count ~ x + group", {"family": "poisson"}, {"cov": "HC3"}),
    "clustered": ("amount ~ x + group", {}, {"cluster": "code"}),
    "two_way": ("amount ~ x", {}, {"cluster": ["code", "weight"]}),
}
NAMES = [*MODELS, "arrays"]


def fitted(name):
    data = rows()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", UserWarning)
        if name == "arrays":
            return fg.GLM.from_arrays(data[["x", "z"]], data["count"], family="poisson").fit()
        formula, model, options = MODELS[name]
        return fg.GLM(formula, data, **model).fit(**options)
