"""Seeded data for a family and a link."""

import numpy as np

import fleetglm as fg
from support.oracles import LINKS, POWER, THETA

PAIRS = [
    ("gaussian", "identity"),
    ("gaussian", "log"),
    ("binomial", "logit"),
    ("binomial", "probit"),
    ("binomial", "cloglog"),
    ("poisson", "log"),
    ("gamma", "log"),
    ("gamma", "inverse"),
    ("inverse_gaussian", "log"),
    ("negative_binomial", "log"),
    ("tweedie", "log"),
]


def family_argument(name):
    """The family, with the parameter that the oracles assume."""
    if name == "negative_binomial":
        return fg.families.NegativeBinomial(theta=THETA)
    return fg.families.Tweedie(power=POWER) if name == "tweedie" else name


def draw(rng, family, mean):
    return {
        "gaussian": lambda: rng.normal(mean, 0.3),
        "binomial": lambda: rng.random(len(mean)) < mean,
        "poisson": lambda: rng.poisson(mean),
        "gamma": lambda: rng.gamma(3.0, mean / 3),
        "inverse_gaussian": lambda: rng.wald(mean, 5.0),
        "negative_binomial": lambda: rng.poisson(rng.gamma(THETA, mean / THETA)),
        "tweedie": lambda: rng.gamma(rng.poisson(2 * np.sqrt(mean)), np.sqrt(mean) / 2),
    }[family]().astype(float)


def simulate(family, link, n, p, seed=0):
    """X and y. Every value of X is exact in float32."""
    rng = np.random.default_rng(seed)
    X = rng.uniform(-1, 1, (n, p)).astype(np.float32).astype(float)
    eta = (1.5 if link == "inverse" else 0.2) + X @ rng.uniform(-1, 1, p) / p
    return X, draw(rng, family, LINKS[link][0](eta))


def with_intercept(X):
    return np.column_stack([np.ones(len(X)), X])
