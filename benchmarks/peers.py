"""Each peer's fit of a workload, as a function that returns the fitted means on demand.

Peers compute coefficients only (no standard errors, where they can skip them), at a
tolerance that agrees on the deviance; conversion to a peer's own frame type is not timed.
A peer that cannot take a workload gives None.
"""

import numpy as np
import scipy.linalg
import scipy.special as sp

from workloads import Arrays

LINK = {"binomial": "logit", "poisson": "log", "gamma": "log", "gaussian": "identity"}
MEAN = {"logit": sp.expit, "log": np.exp, "identity": lambda eta: eta}


def response(w):
    return w.y if isinstance(w, Arrays) else w.data[w.response].to_numpy(float)


def deviance(w, mu):
    y, mu = response(w), np.asarray(mu, float)
    unit = {
        "binomial": lambda: -2 * (sp.xlogy(y, mu) + sp.xlog1py(1 - y, -mu)),
        "poisson": lambda: 2 * (sp.xlogy(y, y) - sp.xlogy(y, mu) - y + mu),
        "gamma": lambda: 2 * (y / mu - np.log(y / mu) - 1),
        "gaussian": lambda: (y - mu) ** 2,
    }
    return float(unit[w.family]().sum())


def offset(w):
    return np.log(w.data[w.exposure].to_numpy()) if getattr(w, "exposure", None) else None


def numpy_irls(w):
    """Textbook IRLS on BLAS: the symmetric product X'WX, then a Cholesky solve."""
    if not isinstance(w, Arrays):
        return None
    mean = MEAN[LINK[w.family]]

    def run():
        X, y = np.column_stack([np.ones(len(w.y)), w.X]), w.y
        if w.family == "gaussian":
            beta = scipy.linalg.solve(X.T @ X, X.T @ y, assume_a="pos")
            return lambda: X @ beta
        beta = np.zeros(X.shape[1])
        beta[0] = sp.logit(y.mean()) if w.family == "binomial" else np.log(y.mean())
        for _ in range(50):
            mu = mean(X @ beta)
            weight = {"binomial": mu * (1 - mu), "poisson": mu, "gamma": None}[w.family]
            score = X.T @ (y / mu - 1 if weight is None else y - mu)
            Z = X if weight is None else X * np.sqrt(weight)[:, None]
            step = np.linalg.solve(Z.T @ Z, score)
            beta = beta + step
            if step @ score < 1e-8 * len(y):
                break
        return lambda: mean(X @ beta)

    return run


def statsmodels_glm(w):
    import statsmodels.api as sm

    f = sm.families
    family = {
        "binomial": f.Binomial(),
        "poisson": f.Poisson(),
        "gaussian": f.Gaussian(),
        "gamma": f.Gamma(f.links.Log()),
    }[w.family]

    def run():
        if isinstance(w, Arrays):
            model = sm.GLM(w.y, sm.add_constant(w.X), family)
        else:
            model = sm.GLM.from_formula(w.formula, w.data, family=family, offset=offset(w))
        fit = model.fit()
        return lambda: fit.mu

    return run


def glum_glm(w):
    from glum import GeneralizedLinearRegressor

    def run():
        X = w.X if isinstance(w, Arrays) else w.data[w.numeric + w.factors]
        model = GeneralizedLinearRegressor(
            family=w.family, link=LINK[w.family], alpha=0, drop_first=True, gradient_tol=1e-6
        ).fit(X, response(w), offset=offset(w))
        return lambda: model.predict(X, offset=offset(w))

    return run


def _sklearn(solver):
    def prepare(w):
        import scipy.sparse
        from sklearn import linear_model as lm
        from sklearn.preprocessing import OneHotEncoder, scale

        if w.family == "gaussian" and solver == "lbfgs":
            return None
        options = {"solver": solver, "tol": 1e-6, "max_iter": 500}

        def run():
            model = {
                "binomial": lambda: lm.LogisticRegression(C=np.inf, **options),
                "poisson": lambda: lm.PoissonRegressor(alpha=0, **options),
                "gamma": lambda: lm.GammaRegressor(alpha=0, **options),
                "gaussian": lambda: lm.Ridge(alpha=0, solver="cholesky"),
            }[w.family]()
            if isinstance(w, Arrays):
                X = w.X
            else:
                dummies = OneHotEncoder(drop="first").fit_transform(w.data[w.factors])
                numbers = [scale(w.data[w.numeric])] if w.numeric else []
                X = scipy.sparse.hstack([*numbers, dummies], format="csr")
            exposure = None if offset(w) is None else np.exp(offset(w))
            y = response(w)
            model.fit(X, y if exposure is None else y / exposure, sample_weight=exposure)
            if w.family == "binomial":
                return lambda: model.predict_proba(X)[:, 1]
            return lambda: model.predict(X) * (1 if exposure is None else exposure)

        return run

    return prepare


def rustystats_glm(w):
    import polars as pl
    import rustystats

    if isinstance(w, Arrays):
        data = pl.DataFrame(w.X).with_columns(y=w.y)
        terms, name, exposure = {c: {"type": "linear"} for c in data.columns[:-1]}, "y", None
    else:
        data = pl.from_pandas(w.data.astype(dict.fromkeys(w.factors, str)))
        data = data.with_columns(pl.col(w.factors).cast(pl.Categorical))
        terms = {c: {"type": "linear"} for c in w.numeric}
        terms |= {c: {"type": "categorical"} for c in w.factors}
        name, exposure = w.response, w.exposure

    def run():
        fit = rustystats.glm_dict(
            name, terms, data, family=w.family, link=LINK[w.family], exposure=exposure
        ).fit(compute_covariance=False)
        return lambda: fit.fittedvalues

    return run


PEERS = {
    "numpy": numpy_irls,
    "glum": glum_glm,
    "sklearn-newton": _sklearn("newton-cholesky"),
    "sklearn-lbfgs": _sklearn("lbfgs"),
    "rustystats": rustystats_glm,
    "statsmodels": statsmodels_glm,
}
