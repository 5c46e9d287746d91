"""Slow, plain solvers that share nothing with fleetglm."""

import numpy as np
from scipy import optimize, special

# The mean, and its slope, as functions of the linear predictor.
LINKS = {
    "identity": (lambda eta: eta, np.ones_like),
    "log": (np.exp, np.exp),
    "inverse": (lambda eta: 1 / eta, lambda eta: -1 / eta**2),
    "inverse_squared": (lambda eta: eta**-0.5, lambda eta: -0.5 * eta**-1.5),
    "logit": (special.expit, lambda eta: special.expit(eta) * special.expit(-eta)),
    "probit": (special.ndtr, lambda eta: np.exp(-(eta**2) / 2) / np.sqrt(2 * np.pi)),
    "cloglog": (lambda eta: -np.expm1(-np.exp(eta)), lambda eta: np.exp(eta - np.exp(eta))),
    "cauchit": (lambda eta: 0.5 + np.arctan(eta) / np.pi, lambda eta: 1 / (np.pi * (1 + eta**2))),
}
THETA, POWER = 2.0, 1.5
VARIANCES = {
    "gaussian": np.ones_like,
    "binomial": lambda mu: mu * (1 - mu),
    "poisson": lambda mu: mu,
    "gamma": lambda mu: mu**2,
    "inverse_gaussian": lambda mu: mu**3,
    "negative_binomial": lambda mu: mu + mu**2 / THETA,
    "tweedie": lambda mu: mu**POWER,
}
UNIT_DEVIANCES = {
    "gaussian": lambda y, mu: (y - mu) ** 2,
    "binomial": lambda y, mu: 2 * (special.rel_entr(y, mu) + special.rel_entr(1 - y, 1 - mu)),
    "poisson": lambda y, mu: 2 * special.kl_div(y, mu),
    "gamma": lambda y, mu: 2 * (y / mu - 1 - np.log(y / mu)),
    "inverse_gaussian": lambda y, mu: (y - mu) ** 2 / (y * mu**2),
    "negative_binomial": lambda y, mu: (
        2 * (special.rel_entr(y, mu) - special.rel_entr(y + THETA, mu + THETA))
    ),
    "tweedie": lambda y, mu: 4 * (np.sqrt(y) - np.sqrt(mu)) ** 2 / np.sqrt(mu),
}


def deviance(X, y, family, link, params):
    return UNIT_DEVIANCES[family](y, LINKS[link][0](X @ params)).sum()


def score_and_information(X, y, family, link, params, weights=1.0, offset=0.0):
    mean, slope = (function(X @ params + offset) for function in LINKS[link])
    ratio = weights * slope / VARIANCES[family](mean)
    return X.T @ (ratio * (y - mean)), X.T @ (X * (ratio * slope)[:, None])


def fisher_scoring(X, y, family, link):
    """The minimum-norm maximiser, and its standard errors at dispersion 1."""
    params = np.zeros(X.shape[1])
    for _ in range(1000):
        score, information = score_and_information(X, y, family, link, params)
        covariance = np.linalg.pinv(information, rtol=1e-11, hermitian=True)
        step = covariance @ score
        params += step / max(1.0, np.abs(X @ step).max())
        if np.abs(step).max() < 1e-12:
            return params, np.sqrt(np.abs(np.diag(covariance)))
    raise AssertionError("the oracle did not converge")


def separation(X, y, family):
    """The sign of each infinite coefficient, by position, and the rows predicted perfectly.

    The likelihood never falls along a direction that lowers only rows at zero, raises only
    binomial rows at one and moves no others. Linear programs explore the cone of them.
    """
    side = np.where(y == 0, -1.0, (y == 1) & (family == "binomial"))
    signed, pinned = (X * side[:, None])[side != 0], X[side == 0]

    def furthest(along):
        result = optimize.linprog(
            -along, -signed, np.zeros(len(signed)), pinned, np.zeros(len(pinned)), bounds=(-1, 1)
        )
        assert result.success
        return result.x

    signs = {}
    for j, axis in enumerate(np.eye(X.shape[1])):
        rises, falls = furthest(axis)[j] > 1e-7, furthest(-axis)[j] < -1e-7
        if rises or falls:
            signs[j] = int(rises) - int(falls)
    perfect = np.zeros(len(y), dtype=bool)
    while True:
        moved = side * (X @ furthest((side * ~perfect) @ X)) > 1e-7
        if not (moved & ~perfect).any():
            return signs, perfect
        perfect |= moved


def constrained_minimum(X, y, family, link, start, side):
    """The coefficients of least deviance among those with side * (X @ params) >= 0."""

    def objective(params):
        eta = side * np.maximum(side * (X @ params), 1e-13)
        mean, slope = (function(eta) for function in LINKS[link])
        gradient = -2 * X.T @ (slope * (y - mean) / VARIANCES[family](mean))
        return UNIT_DEVIANCES[family](y, mean).sum() / len(y), gradient / len(y)

    inside = optimize.LinearConstraint(side * X, 0, np.inf)
    options = {"ftol": 1e-14, "maxiter": 1000}
    result = optimize.minimize(
        objective, start, jac=True, method="SLSQP", constraints=inside, options=options
    )
    assert result.success
    return result.x, result.fun * len(y)
