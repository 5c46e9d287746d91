"""Smooths, random effects and several predictors, beside the packages that specialise in them.

Each contender reads the same file, untimed. Its answers must agree with ours as closely as its
method allows: bam rounds the data to a grid, and GPBoost's determinants are stochastic.
"""

import json
import sys
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd

from measure import measure, run_capped

# Relative, by peer and answer.
TOLERANCES = {
    "bam": {"deviance": 1e-5, "edf": 0.02},
    "gpboost": {"llf": 1e-3},
    **{peer: {"llf": 1e-6} for peer in ("ordinal", "pscl", "statsmodels")},
    "glmmTMB": {"llf": 3e-8, "params": 1e-3, "bse": 0.01},
}


def curves(rows=2_000_000):
    """A wave, a bend, a bump and a variable with no effect."""
    rng = np.random.default_rng(0)
    data = pd.DataFrame(rng.random((4, rows)).T, columns=list("abcd"))
    eta = (
        np.sin(2 * np.pi * data.a) + np.exp(2 * data.b) / 4 + 2 * np.exp(-80 * (data.c - 0.3) ** 2)
    )
    return data.assign(y=1.0 * (rng.random(rows) < 1 / (1 + np.exp(2 - eta))))


def motor():
    import workloads

    return workloads.motor(0).data


def flights():
    import absorbed

    return absorbed.flights_absorbed()


def delays():
    import workloads

    data = workloads.aircraft(0).data
    delay = np.digitize(data["arr_delay"], [0, 15, 60, 120], right=True)
    return data[["hour", "origin", "carrier"]].assign(
        month="m" + data["month"].astype(str), delay=delay
    )


RATING = "coverage + sex + fuel + offset(log(expo))"
# The data, the formula, the family and the peers.
WORKLOADS = {
    "curves": (
        curves,
        "y ~ " + " + ".join(f's({x}, bs="cr", k=20)' for x in "abcd"),
        "binomial",
        ["bam"],
    ),
    "motor_smooth": (
        motor,
        "nclaims ~ "
        + " + ".join(f's({x}, bs="cr")' for x in ("ageph", "bm", "power", "agec"))
        + f" + te(long, lat, k=8) + {RATING}",
        "poisson",
        ["bam"],
    ),
    "motor_mixed": (
        motor,
        f"nclaims ~ ageph + bm + power + agec + {RATING} + (1 | postcode)",
        "poisson",
        ["gpboost", "glmmTMB"],
    ),
    "flights_mixed": (
        flights,
        "late ~ hour + origin + (1 | tailnum) + (1 | dest) + (1 | date)",
        "binomial",
        ["gpboost", "glmmTMB"],
    ),
    "flights_ordinal": (
        delays,
        "delay ~ hour + month + origin + carrier",
        "ordinal",
        ["ordinal", "statsmodels"],
    ),
    # A second "~" starts the formula of the extra zeros.
    "motor_inflated": (
        motor,
        f"nclaims ~ ageph + bm + power + agec + {RATING} ~ ageph + bm + coverage",
        "poisson",
        ["glmmTMB", "pscl", "statsmodels"],
    ),
}


def statsmodels(data, formula, family):
    from patsy import dmatrix
    from statsmodels.discrete.count_model import ZeroInflatedPoisson
    from statsmodels.miscmodels.ordinal_model import OrderedModel

    response, terms, *zeros = formula.replace(" + offset(log(expo))", "").split(" ~ ")
    X = np.asarray(dmatrix(terms, data))
    if zeros:
        model = ZeroInflatedPoisson(
            data[response], X, np.asarray(dmatrix(zeros[0], data)), exposure=data["expo"]
        )
    else:
        model = OrderedModel(data[response], X[:, 1:], distr="logit")
    fit = model.fit(method="bfgs", maxiter=2000, disp=False)
    return {"llf": fit.llf, "bse": list(fit.bse)}


def ours(data, formula, family):
    import fleetglm as fg

    response, terms, *zeros = formula.split(" ~ ")
    inflation = f"~ {zeros[0]}" if zeros else None
    fit = fg.GLM(f"{response} ~ {terms}", data, family=family, zero_inflation=inflation).fit()
    found = {
        "deviance": fit.deviance,
        "edf": fit.edf,
        "params": fit.params.tolist(),
        "bse": fit.bse.tolist(),
    }
    return found | ({} if "s(" in formula else {"llf": fit.llf})


def gpboost(data, formula, family):
    import gpboost

    response, terms = formula.split(" ~ ")
    terms = terms.split(" + ")
    groups = [pd.factorize(data[term[5:-1]])[0] for term in terms if "|" in term]
    X = pd.get_dummies(data[[term for term in terms if term in data]], drop_first=True)
    likelihood = "bernoulli_logit" if family == "binomial" else family
    model = gpboost.GPModel(group_data=np.column_stack(groups), likelihood=likelihood)
    offset = np.log(data["expo"].to_numpy()) if "expo" in formula else None
    model.fit(data[response].to_numpy(float), X.assign(Intercept=1).astype(float), offset=offset)
    model.get_coef(std_err=True)
    return {"llf": -model.get_current_neg_log_likelihood()}


IN_PYTHON = {"ours": ours, "gpboost": gpboost, "statsmodels": statsmodels}


def contend(contender, path, *model):
    data = pd.read_csv(path)
    data = data.astype({name: "category" for name in data if data[name].dtype.kind not in "if"})
    contender(data[:: len(data) // 5_000 + 1], *model)
    answers, figures = measure(lambda: contender(data, *model))
    return figures | {"answers": answers}


def race(data, formula, family, peers, threads):
    caps, found = {"threads": threads, "seconds": 1800, "gigabytes": 8}, {}
    in_r = {"interpreter": ["Rscript"], "OPENBLAS_NUM_THREADS": "1"}
    with tempfile.TemporaryDirectory() as folder:
        data.to_csv(path := Path(folder, "data.csv"), index=False)
        for name in ("ours", *peers):
            script, more = ("specialists.py", {}) if name in IN_PYTHON else ("specialists.R", in_r)
            own = found[name] = run_capped(
                script, name, path, formula, family, *[threads] * bool(more), **caps, **more
            )
            if own["status"] != "ok":
                raise RuntimeError(f"{name} did not finish: {own}")
            for key, rtol in TOLERANCES.get(name, {}).items():
                mine, theirs = found["ours"]["answers"][key], own["answers"][key]
                np.testing.assert_allclose(
                    mine, theirs, rtol, 1e-4 * (key == "params"), err_msg=name
                )
    return {"rows": len(data), "contenders": found}


def compare(threads, without=()):
    return {
        name: race(make(), formula, family, [x for x in peers if x not in without], threads)
        for name, (make, formula, family, peers) in WORKLOADS.items()
    }


if __name__ == "__main__":
    print(json.dumps(contend(IN_PYTHON[sys.argv[1]], *sys.argv[2:])))
