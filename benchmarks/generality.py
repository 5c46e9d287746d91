"""Whether the speed holds away from the workloads' own shapes: `generality.py GROUP FRACTION`.

A group yields (name, call, reference, bound): the call's time is set beside that of the case
named as its reference, and the ratio should not pass the bound, where there is one.
"""

import json
import sys
from functools import partial

import numpy as np
import pandas as pd
from scipy.special import expit

from measure import measure
from workloads import Arrays, Frame, first_rows, simulate


def call(w, **options):
    import ours  # not at the top: run.py reads GROUPS, and should not load the core

    return partial(ours.fit, w, **options)


def as_frame(w, **factors):
    numeric = [f"x{j}" for j in range(w.X.shape[1])]
    data = pd.DataFrame(np.asfortranarray(w.X), columns=numeric).assign(y=w.y)
    for name, codes in factors.items():
        data[name] = pd.Categorical(codes)
    return Frame(data, "y", numeric, list(factors), w.family)


def layouts(fraction):
    w, rng = simulate(int(1e6 * fraction), 50, "binomial", 0), np.random.default_rng(1)
    yield "tall", call(w), None, None
    yield "Fortran order", call(Arrays(np.asfortranarray(w.X), w.y, w.family)), "tall", 1.3
    yield "float32", call(Arrays(w.X.astype(np.float32), w.y, w.family)), "tall", 1.3
    yield "frame columns", call(as_frame(w)), "tall", 1.3
    yield "weights", call(w, weights=rng.integers(1, 5, len(w.y)).astype(float)), "tall", 1.3
    yield "offset", call(w, offset=rng.normal(0, 0.3, len(w.y))), "tall", 1.3


def links(fraction):
    from fleetglm import families

    w, rng = simulate(int(1e6 * fraction), 50, "binomial", 0), np.random.default_rng(1)
    yield "logit", call(w), None, None
    yield "probit", call(w, link="probit"), "logit", 2.5
    yield "cloglog", call(w, link="cloglog"), "logit", 2.5
    w = simulate(len(w.y), 50, "poisson", 0)
    yield "Poisson", call(w), None, None
    amounts = Arrays(w.X, rng.gamma(w.y, 1.0), "poisson")
    yield "Tweedie", call(amounts, family=families.Tweedie(power=1.5)), "Poisson", 2.5
    counts = Arrays(w.X, rng.poisson(simulate(len(w.y), 50, "gamma", 0).y).astype(float), "poisson")
    family = families.NegativeBinomial(theta=2.0)
    yield "negative binomial", call(counts, family=family), "Poisson", 2.5


def cliffs(fraction):
    n, rng = int(1e6 * fraction), np.random.default_rng(1)
    w = simulate(n, 50, "binomial", 0)
    yield "tall", call(w), None, None
    for p in [47, 49, 53]:
        yield f"{p} columns", call(simulate(n, p, "binomial", 0)), "tall", None
    order = np.argsort(w.y, kind="stable")
    yield "sorted by the response", call(Arrays(w.X[order], w.y[order], w.family)), "tall", None
    signal = (w.X[:, 0] - w.X[:, 0].mean()) / w.X[:, 0].std()
    events = (rng.random(n) < expit(signal - 8)).astype(float)
    yield "1 event in 2,000 rows", call(Arrays(w.X, events, w.family)), "tall", None

    # Ten rows, five of each outcome: a subsample misses them, but nothing is separated.
    def rare_rows(level):
        return np.r_[order[5 * level :][:5], order[::-1][5 * level :][:5]]

    X = w.X.copy()
    X[:, -1] = 0
    X[rare_rows(0), -1] = 1
    yield "indicator of 10 rows", call(Arrays(X, w.y, w.family)), "tall", None
    del X
    codes = rng.integers(20, size=n)
    yield "factor of even levels", call(as_frame(w, g=codes)), None, None
    codes %= 10
    for level in range(10):
        codes[rare_rows(level)] = 10 + level
    yield "factor with levels of 10 rows", call(as_frame(w, g=codes)), "factor of even levels", None


def huge_factor(fraction):
    n, levels = int(2e6 * fraction), int(2e5 * fraction)
    codes = np.random.default_rng(1).permutation(n) % levels
    for family in ["gaussian", "poisson", "binomial"]:
        w = as_frame(simulate(n, 20, family, 0), g=codes)
        yield f"{levels:,} levels, {family}", call(w), None, None


def scaling(fraction):
    n = int(5e5 * fraction)
    w = simulate(10 * n, 20, "binomial", 0)
    yield f"{n:,} rows", call(first_rows(w, n)), None, None
    yield f"{10 * n:,} rows", call(w), f"{n:,} rows", 11
    for name, rows, p in [("tall", 1e6, 50), ("broad", 1e5, 500)]:
        w = simulate(max(int(rows * fraction), 20 * p), p, "binomial", 0)
        yield f"{name}, 1 thread", call(w, threads=1), None, None
        yield f"{name}, 2 threads", call(w, threads=2), f"{name}, 1 thread", 1 / 1.7


def small_formula(fraction):
    from peers import statsmodels_glm

    w = as_frame(simulate(200, 3, "binomial", 0), g=np.array(list("abcd"))[np.arange(200) % 4])
    theirs, mine = statsmodels_glm(w), call(w)
    np.testing.assert_allclose(mine().fittedvalues, theirs()(), rtol=1e-6)
    yield "statsmodels, 200 rows", theirs, None, None
    yield "fleetglm, 200 rows", mine, "statsmodels, 200 rows", 0.2


GROUPS = {
    group.__name__: group for group in [layouts, links, cliffs, huge_factor, scaling, small_formula]
}


def time_group(group, fraction):
    import ours

    ours.fit(as_frame(simulate(300, 3, "binomial", 0), g=np.arange(300) % 3))  # loads the code
    cases = {}
    for name, run, reference, bound in GROUPS[group](fraction):
        result, figures = measure(run)
        if hasattr(result, "converged"):
            figures |= ours.describe(run)
        if reference:
            ratio = figures["seconds"] / cases[reference]["seconds"]
            figures |= {"reference": reference, "ratio": ratio, "bound": bound}
        cases[name] = figures
        del run, result
    return cases


if __name__ == "__main__":
    print(json.dumps({"cases": time_group(sys.argv[1], float(sys.argv[2]))}))
