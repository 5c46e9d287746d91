"""Penalised, multinomial and grouped fits, each with its own peers and its own objective.

`contests.py CONTEST FOLDER CONTENDER ONCE_ABOVE_SECONDS [TOLERANCE]` times one contender. An entry
takes a workload and returns the call to time, which returns its answer on demand. An answer is a
flat array, from which the harness computes the objective itself.
"""

import json
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import numpy as np
from scipy.special import xlogy

import peers
import workloads
from measure import measure
from workloads import Arrays, first_rows, simulate

WARM_UP_ROWS, WARM_UP_COLUMNS = 100, 20
MOTOR_ALPHA, MOTOR_L1_RATIO = 1e-4, 0.5


@dataclass
class Contest:
    about: str
    workload: Callable
    objective: Callable  # of the workload and an answer: one value, or one for each fit
    entries: dict[str, Callable]
    goal: float
    path_ratio: float | None = None  # of a lasso path, which glmnet and adelie also run
    peer_tolerance: float = 1e-6
    # Stopping rules for the peer, tried in turn until it reaches our objective.
    tolerances: list[float] = field(default_factory=list)


def logistic_loss(y, eta):
    return (np.logaddexp(0, eta) - y * eta).mean(axis=-1)


def path_alphas(w, ratio):
    gradient = (w.y - w.y.mean()) @ w.X / len(w.y) / w.X.std(axis=0)
    return np.abs(gradient).max() * np.geomspace(1, ratio, 100)


def path_objective(ratio, w, answer):
    alphas = path_alphas(w, ratio)
    params = answer.reshape(len(alphas), -1)
    loss = logistic_loss(w.y, params[:, :1] + params[:, 1:] @ w.X.T)
    return loss + alphas * (np.abs(params[:, 1:]) @ w.X.std(axis=0))


def our_path(ratio, w):
    import fleetglm as fg

    alphas = path_alphas(w, ratio)

    def run():
        model = fg.GLM.from_arrays(w.X, w.y, family="binomial")
        params = model.path(fg.penalties.Lasso(standardize=True), alphas=alphas).params
        return lambda: params

    return run


def lasso_path(rows, columns, ratio, goal):
    return Contest(
        f"Logistic lasso, 100 alphas down to {ratio:g} of the largest",
        lambda seed: simulate(rows, columns, "binomial", seed, active=20),
        partial(path_objective, ratio),
        {"fleetglm": partial(our_path, ratio)},
        goal,
        path_ratio=ratio,
        peer_tolerance=1e-3,  # they run at their defaults, which stop early
    )


def net_objective(w, answer):
    means, slopes = np.split(answer, [len(w.data)])
    size = MOTOR_L1_RATIO * np.abs(slopes).sum() + (1 - MOTOR_L1_RATIO) * slopes @ slopes / 2
    return peers.deviance(w, means) / (2 * len(means)) + MOTOR_ALPHA * size


def our_net(w):
    import fleetglm as fg

    def run():
        model = fg.GLM(w.formula, w.data, family=w.family, exposure=w.exposure, all_levels=True)
        fit = model.fit(penalty=fg.penalties.ElasticNet(MOTOR_ALPHA, MOTOR_L1_RATIO))
        params = fit.params
        return lambda: np.r_[fit.fittedvalues, params.iloc[1:]]

    return run


def glum_net(w, tolerance=1e-4):
    from glum import GeneralizedLinearRegressor

    def run():
        X = w.data[w.numeric + w.factors]
        model = GeneralizedLinearRegressor(
            family=w.family, alpha=MOTOR_ALPHA, l1_ratio=MOTOR_L1_RATIO, gradient_tol=tolerance
        ).fit(X, peers.response(w), offset=peers.offset(w))
        return lambda: np.r_[model.predict(X, offset=peers.offset(w)), model.coef_]

    return run


def ridge_objective(w, params):
    """An alpha of 1 / n is scikit-learn's default, C = 1."""
    slopes = params[1:]
    return logistic_loss(w.y, params[0] + w.X @ slopes) + slopes @ slopes / (2 * len(w.y))


def our_ridge(w):
    import fleetglm as fg

    def run():
        model = fg.GLM.from_arrays(w.X, w.y, family="binomial")
        params = model.fit(penalty=fg.penalties.Ridge(1 / len(w.y))).params
        return lambda: params

    return run


def sklearn_ridge(w, tolerance=1e-4):
    from sklearn.linear_model import LogisticRegression

    def run():
        model = LogisticRegression(C=1, solver="lbfgs", tol=tolerance, max_iter=1000).fit(w.X, w.y)
        return lambda: np.r_[model.intercept_, model.coef_[0]]

    return run


def class_deviance(w, probabilities):
    rows = np.arange(len(w.y))
    return -2 * np.log(probabilities.reshape(len(rows), -1)[rows, w.y]).sum()


def our_classes(w):
    import fleetglm as fg

    def run():
        fit = fg.GLM.from_arrays(w.X, w.y, family="multinomial").fit()
        _ = fit.params, fit.bse
        return lambda: fit.predict(w.X)

    return run


def sklearn_classes(w):
    from sklearn.linear_model import LogisticRegression

    def run():
        model = LogisticRegression(C=np.inf, solver="newton-cholesky", tol=1e-6).fit(w.X, w.y)
        return lambda: model.predict_proba(w.X)

    return run


def group_deviances(w, means):
    y = peers.response(w)
    return np.bincount(w.data["group"], 2 * (xlogy(y, y / means) - y + means))


def our_groups(w):
    import fleetglm as fg

    def run():
        fits = fg.GLM(w.formula, w.data, family=w.family).fit_by("group")
        _ = fits.params, fits.bse
        return lambda: fits.predict(w.data)

    return run


def numpy_groups(w):
    """The rows are split into groups before the clock starts."""
    X, y = w.data[w.numeric].to_numpy(), peers.response(w)
    members = list(w.data.groupby("group").indices.values())
    loop = [peers.numpy_irls(Arrays(X[rows], y[rows], w.family)) for rows in members]

    def means(fits):
        found = np.empty(len(y))
        found[np.concatenate(members)] = np.concatenate([fit() for fit in fits])
        return found

    return lambda: partial(means, [fit() for fit in loop])


CONTESTS = {
    "path_tall": lasso_path(100_000, 200, 1e-3, goal=4),
    "path_wide": lasso_path(1_000, 10_000, 1e-2, goal=2),
    "motor_net": Contest(
        f"Poisson elastic net, alpha {MOTOR_ALPHA:g}, every level kept",
        workloads.motor,
        net_objective,
        {"fleetglm": our_net, "glum": glum_net},
        goal=5,
        tolerances=[1e-4, 1e-5, 1e-6, 1e-7],
    ),
    "sparse_ridge": Contest(
        "Logistic ridge, 50 entries a row",
        workloads.sparse,
        ridge_objective,
        {"fleetglm": our_ridge, "sklearn-lbfgs": sklearn_ridge},
        goal=1,
        tolerances=[1e-6, 1e-7, 1e-8, 1e-9, 1e-10],
    ),
    "classes": Contest(
        "Multinomial, five classes",
        workloads.classes,
        class_deviance,
        {"fleetglm": our_classes, "sklearn-newton": sklearn_classes},
        goal=8,
    ),
    "groups": Contest(
        "Poisson, one fit for each 100 rows",
        workloads.groups,
        group_deviances,
        {"fleetglm": our_groups, "numpy": numpy_groups},
        goal=20,
    ),
}


def main(name, folder, contender, once_above, *tolerance):
    with Path(folder, "workload.pickle").open("rb") as file:
        w = pickle.load(file)
    entry = CONTESTS[name].entries[contender]
    small = first_rows(w, WARM_UP_ROWS)
    if isinstance(small, Arrays):
        small.X = small.X[:, :WARM_UP_COLUMNS]
    # This only loads code. So few rows may be too few to fit.
    with suppress(Exception):
        entry(small)()
    answer, figures = measure(entry(w, *map(float, tolerance)), once_above=float(once_above))
    np.asarray(answer(), float).tofile(Path(folder, "answer.bin"))
    print(json.dumps(figures))


if __name__ == "__main__":
    main(*sys.argv[1:])
