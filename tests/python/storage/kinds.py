"""How the files in version_1 that are not plain fits were made, and what is read from them."""

import warnings

import numpy as np
import pandas as pd

import fleetglm as fg
from fleetglm import penalties

from .models import rows


def table(n=120, seed=0):
    data = rows(n, seed)
    grades = ["low", "mid", "high", "unused"]
    data["grade"] = pd.Categorical(np.resize(grades[:3] + grades[:2], n), grades, ordered=True)
    data["day"] = pd.Timestamp("2021-01-05") + pd.to_timedelta(np.arange(n) % 12 * 40, "D")
    data["when"] = (data.day + pd.to_timedelta(np.arange(n) % 7, "h")).dt.tz_localize("Asia/Tokyo")
    data["flag"] = data.z > 0.3
    return data


def fit(formula, model=None, **options):
    return fg.GLM(formula, table(), **(model or {})).fit(**options)


def local(formula, by, **model):
    return fg.GLM(formula, table(), **model).fit_by(by)


def stats(formula, **model):
    data = table()
    data.loc[5, ["amount", "count"]] = np.nan
    return fg.SufficientStats(formula, **model).update(data[:50]).update(data[50:])


def staged():
    first = fit("count ~ x", POISSON | {"exposure": "exposure", "offset": "nothing"})
    return fit(
        "count ~ C(code)", POISSON | {"offset": fit("count ~ z", POISSON | {"offset": first})}
    )


def array_model(response, **model):
    return fg.GLM.from_arrays(table()[["x", "z"]], table()[response], **model)


POISSON = {"family": "poisson"}
WIDE = "count ~ x + z + group"
KINDS = {
    "multinomial": lambda: fit("group ~ x + C(weight)", {"family": "multinomial"}),
    "multinomial_base": lambda: fit("code ~ z", {"family": fg.families.Multinomial(base=30)}),
    "multinomial_counts": lambda: fit("cbind(count, even, weight) ~ x", {"family": "multinomial"}),
    "multinomial_ridge": lambda: array_model("group", family="multinomial").fit(
        penalty=penalties.Ridge(0.1)
    ),
    "local": lambda: local("count ~ x", "group", family="poisson", exposure="exposure"),
    "local_two_keys": lambda: local("amount ~ x + grade", ["code", "flag"]),
    "local_theta": lambda: local("count ~ x", "grade", family="negative_binomial"),
    "local_staged": lambda: local("count ~ z", "code", family="poisson", offset=fit(WIDE, POISSON)),
    "stats_linear": lambda: stats(
        "amount ~ x * group + C(code, Sum) + poly(z, 2, raw=True) + offset(log(exposure))",
        weights="weight",
    ),
    "stats_twice": lambda: stats("amount ~ C(group, base='b') + x + group:x + C(grade, base=1)"),
    "stats_cells": lambda: stats(
        "count ~ C(group, base='most_exposed') + C(code, levels=[40, 30, 20, 10]) + flag",
        family="poisson",
        exposure="exposure",
    ),
    "stats_labels": lambda: stats("answer ~ grade", family="binomial", freq_weights="weight"),
    "lasso": lambda: fit(WIDE, POISSON, penalty=penalties.Lasso(0.1, weights={"x": 0})),
    "ridge": lambda: fit(WIDE, POISSON, penalty=penalties.Ridge(0.1, standardize=True)),
    "elastic_net": lambda: fit(WIDE, POISSON, penalty=penalties.ElasticNet(0.05, 0.3)),
    "group_lasso": lambda: fit(WIDE, penalty=penalties.GroupLasso(0.1, groups={"n": ["x", "z"]})),
    "norm": lambda: fit(WIDE, penalty=penalties.Norm(0.1, 1.5)),
    "quadratic": lambda: fit(WIDE, penalty=penalties.Quadratic(np.eye(2), names=["x", "z"])),
    "firth": lambda: fit("parted ~ group + x", {"family": "binomial"}, penalty=penalties.Firth()),
    "bounds": lambda: fit(WIDE, POISSON, bounds={"x": (None, 0.1)}),
    "chosen": lambda: fit(WIDE, POISSON, penalty=penalties.Lasso(0.3)).refit(),
    "power": lambda: fit("amount ~ x", {"family": "tweedie"}),
    "staged": staged,
    "few_clusters": lambda: fit(WIDE, POISSON, cluster="grade", cov="HC0"),
    "many_clusters": lambda: fit("amount ~ x + C(day)", cluster="when"),
    "one_factor_twice": lambda: fit("amount ~ C(group, base='b') + x + group:x"),
    "labels_computed": lambda: fit(
        "amount ~ I(group.isin(['a', 'c'])) + I(grade >= 'mid') + cut(x, [0, 1, 2])"
        " + C(code.astype(str).str[:1]) + I(flag ^ (x > 1))"
    ),
    "numbers_computed": lambda: fit(
        "log(amount) ~ ifelse(flag, x, 0) + pmin(z, 1) + I((x - x.mean())**2) + {code // 20}"
        " + I(x > 1 and not flag and z < 0) + I(group.map({'a': 1, 'b': 5, '$é': 2}))"
        " + I(flag & (code > 15) == 0)"
    ),
    "dates": lambda: fit("amount ~ I(day > '2021-06-30') + I(when.dt.hour) + C(day.dt.quarter)"),
    "more_bases": lambda: fit(
        "amount ~ ns(x, df=2) + cc(z, df=3) + rbf(x, z, centers=2, length_scale=2)"
    ),
}


def made(name):
    with warnings.catch_warnings(action="ignore", category=UserWarning):
        return KINDS[name]()


def answers(saved):
    """What a user would read from it, as lists."""
    new = table(12, seed=1)
    with warnings.catch_warnings(action="ignore", category=UserWarning):
        if isinstance(saved, fg.SufficientStats):
            saved = (saved + saved).update(new).fit()
        found = {"params": saved.params, "predictions": saved.predict(new)}
        if isinstance(saved, fg.Fit):
            found |= {"deviance": saved.deviance, "nobs": saved.nobs, "dropped": saved.n_dropped}
            words = [*saved.names, repr(saved.penalty), repr(saved.family)]
        else:
            words = [*saved.names, *map(str, saved.keys()), *saved.status]
        if getattr(saved, "penalty", None) is None and not getattr(saved, "at_bound", None):
            found["errors"] = saved.bse
    return {"words": words} | {key: np.ravel(x).astype(float).tolist() for key, x in found.items()}
