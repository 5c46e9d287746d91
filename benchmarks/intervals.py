"""How often 95% intervals hold the truth, and tests reject it, in seeded simulations.

`python benchmarks/intervals.py [REPEATS]` prints the rates, and fails if one is out of its range.
"""

import sys

import numpy as np
import pandas as pd
from scipy.special import expit

import fleetglm as fg

COVERS, REJECTS = (0.92, 0.985), (0, 0.08)


def holds(limits, truth):
    return np.mean((limits["lower"] <= truth) & (truth <= limits["upper"]))


def smooths(rng, family):
    data = pd.DataFrame(rng.random((500, 2)), columns=["x", "flat"])
    eta = np.sin(2 * np.pi * data.x)
    draws = {
        "gaussian": rng.normal(eta),
        "poisson": rng.poisson(np.exp(eta)),
        "binomial": rng.binomial(1, expit(eta)),
    }
    fit = fg.GLM("y ~ s(x) + s(flat)", data.assign(y=draws[family]), family=family).fit()
    yield "band, on average", holds(fit.predict_interval(scale="link"), eta), COVERS
    yield "test of a flat smooth", fit.smooths["pvalue"].iloc[1] < 0.05, REJECTS
    yield "check of an ample k", not fit.check_smooths()["enough"].iloc[0], (0, 0.03)


def levels(rng, family):
    count = 8 if family == "gaussian" else 60
    g = np.repeat(np.arange(count + 1), rng.integers(5, 25, count + 1))
    data = pd.DataFrame({"g": g, "x": rng.normal(size=len(g)), "treated": g % 2})
    eta = 0.3 * data.x + 0.5 * data.treated + rng.normal(0, 0.7, count + 1)[g]
    draws = {
        "gaussian": rng.normal(eta),
        "poisson": rng.poisson(np.exp(eta)),
        "binomial": rng.binomial(1, expit(eta)),
    }
    old = g < count
    fit = fg.GLM(
        "y ~ x + treated + (1 | g)", data.assign(y=draws[family])[old], family=family
    ).fit()
    yield "effect within levels", holds(fit.table().loc["x"], 0.3), COVERS
    yield "effect between levels", holds(fit.table().loc["treated"], 0.5), COVERS
    yield (
        "mean of a known level",
        holds(fit.predict_interval(data[old], scale="link"), eta[old]),
        COVERS,
    )
    yield (
        "mean of a new level",
        holds(fit.predict_interval(data[~old], scale="link"), eta[~old]),
        COVERS,
    )


def main(repeats=1000):
    failed = False
    for model in (smooths, levels):
        for family in ("gaussian", "poisson", "binomial"):
            runs = [list(model(np.random.default_rng(seed), family)) for seed in range(repeats)]
            for own in zip(*runs, strict=True):
                (name, _, (low, high)), rate = own[0], np.mean([x[1] for x in own])
                failed |= not low <= rate <= high
                print(
                    f"{family:9} {name:23} {rate:.3f}",
                    "" if low <= rate <= high else "OUT OF RANGE",
                )
    return failed


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
