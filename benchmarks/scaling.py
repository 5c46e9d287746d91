"""Times every public method at one and ten times the rows, levels, columns and classes.

`python benchmarks/scaling.py [AXIS...] [--only METHOD...]` prints each method's two times, and
their ratio. Along the levels and the classes the rows grow too, so ten is linear. The information
alone makes a hundred of ten times the columns, and a thousand of ten times the classes and rows.
"""

import argparse
import pickle
import signal
import tempfile
import time
import warnings
from dataclasses import dataclass
from pathlib import Path

import matplotlib
import numpy as np
import pandas as pd
from matplotlib import pyplot

import fleetglm as fg
from fleetglm.penalties import ElasticNet, Firth, GroupLasso, Lasso, Ridge

MOST_SECONDS = 15


@dataclass
class Size:
    rows: int = 20_000
    levels: int = 10
    columns: int = 3
    classes: int = 0


AXES = {
    "rows": (Size(), Size(rows=200_000)),
    "levels": (Size(rows=8000, levels=200), Size(rows=80_000, levels=2000)),
    "columns": (Size(columns=15), Size(columns=150)),
    "classes": (Size(rows=3000, classes=4), Size(rows=30_000, classes=40)),
}


class Case:
    def __init__(self, size, folder):
        random, n = np.random.default_rng(0), size.rows
        names = [f"x{j}" for j in range(size.columns)]
        data = pd.DataFrame(random.normal(size=(n, size.columns)), columns=names)
        for name, levels in {"g": size.levels, "h": 4, "site": n // 50}.items():
            labels = [f"{name}{k}" for k in range(levels)]
            data[name] = pd.Categorical.from_codes(random.integers(levels, size=n), labels)
        data["z"] = random.normal(size=n)
        eta = 0.3 * data["x0"] + random.normal(0, 0.3, size.levels)[data["g"].cat.codes]
        data["y"] = random.poisson(np.exp(eta))
        if size.classes:
            noisy = eta + random.logistic(size=n)
            data["y"] = pd.qcut(noisy, size.classes, labels=False)
        self.data, self.path = data, Path(folder) / "fit.fglm"
        self.formula = f"y ~ {' + '.join(names)} + h + g"
        self.family = "multinomial" if size.classes else "poisson"
        self.model = self.other(self.formula)
        self.smaller = self.other("y ~ x0 + h").fit()

    def other(self, formula, **options):
        return fg.GLM(formula, self.data, **{"family": self.family, **options})

    def summed(self):
        sums = fg.SufficientStats("y ~ h + g", family=self.family)
        sums.update(self.data)
        return sums.fit()


OF_MODELS = {
    "GLM": lambda c: c.other(c.formula),
    "fit": lambda c: c.model.fit().bse,
    "aliased": lambda c: c.other(c.formula + " + I(2 * x0)").fit(),
    "min_norm": lambda c: c.other(c.formula + " + I(2 * x0)").fit(aliased="min_norm"),
    "all_levels": lambda c: c.other(c.formula, all_levels=True).fit(penalty=Ridge(1e-4)).bse,
    "interaction": lambda c: c.other(c.formula + " + g:x0").fit(),
    "crossed": lambda c: c.other(c.formula + " + g:h").fit(),
    "sum contrasts": lambda c: c.other("y ~ x0 + C(g, Sum)").fit(),
    "ridge": lambda c: c.model.fit(penalty=Ridge(1e-3)).bse,
    "net": lambda c: c.model.fit(penalty=ElasticNet(1e-4, 0.5)),
    "group lasso": lambda c: c.model.fit(penalty=GroupLasso(1e-4)),
    "firth": lambda c: c.model.fit(penalty=Firth()),
    "bounds": lambda c: c.model.fit(bounds=(0, None)),
    "refit": lambda c: c.model.fit(penalty=Lasso(1e-4)).refit(),
    "lbfgs": lambda c: c.model.fit(solver="lbfgs"),
    "path": lambda c: c.model.path(Lasso(), n_alphas=20).params,
    "cross_validate": lambda c: c.model.cross_validate(Lasso(), n_alphas=10, min_ratio=1e-2),
    "fit_by": lambda c: c.other("y ~ x0").fit_by("g").predict(c.data),
    "matrix": lambda c: c.model.matrix(sparse=True),
    "score": lambda c: c.model.score(c.model.fit().params),
    "theta": lambda c: c.other(c.formula, family="negative_binomial").fit(),
    "ordinal": lambda c: c.other(c.formula, family="ordinal").fit().predict(),
    "inflated": lambda c: c.other(c.formula, zero_inflation="~ x0").fit(),
    "smooth": lambda c: c.other(c.formula + " + s(z)").fit().summary(),
    "random": lambda c: c.other(c.formula.replace("+ g", "+ (1 | g)")).fit().effects("g"),
    "absorbed": lambda c: c.other(c.formula.replace("+ g", "| g")).fit(cluster="site"),
    "SufficientStats": Case.summed,
}
OF_FITS = {
    "summary": lambda f, c: str(f.summary()),
    "table": lambda f, c: f.table(),
    "cov_params": lambda f, c: f.cov_params(),
    "conf_int": lambda f, c: f.conf_int(),
    "profile": lambda f, c: f.conf_int(method="profile", names="x0"),
    "predict": lambda f, c: f.predict(c.data),
    "predict average": lambda f, c: f.predict(c.data, unseen="average"),
    "predict_interval": lambda f, c: f.predict_interval(c.data),
    "prediction interval": lambda f, c: f.predict_interval(c.data, kind="prediction"),
    "simulate": lambda f, c: f.simulate(seed=0),
    "residuals": lambda f, c: f.residuals(),
    "quantile residuals": lambda f, c: f.residuals("quantile", seed=0),
    "influence": lambda f, c: f.influence(),
    "goodness_of_fit": lambda f, c: f.goodness_of_fit(),
    "overdispersion_test": lambda f, c: f.overdispersion_test(),
    "pseudo_r2": lambda f, c: f.pseudo_r2("nagelkerke"),
    "HC0": lambda f, c: f.with_cov("HC0").bse,
    "HC3": lambda f, c: f.with_cov("HC3").bse,
    "clusters": lambda f, c: f.with_cov(cluster="site").bse,
    "two ways": lambda f, c: f.with_cov(cluster=["site", "g"]).bse,
    "CR2": lambda f, c: f.with_cov("CR2", cluster="site").bse,
    "HAC": lambda f, c: f.with_cov("HAC", lags=3).bse,
    "strata": lambda f, c: f.with_cov(cluster="site", strata="h").bse,
    "wald_test": lambda f, c: f.wald_test("g"),
    "anova": lambda f, c: f.anova(),
    "anova wald": lambda f, c: f.anova(type=2, test="wald"),
    "drop1": lambda f, c: f.drop1(["x0", "g"]),
    "add1": lambda f, c: f.add1("z"),
    "fleetglm.anova": lambda f, c: fg.anova(c.smaller, f),
    "contrast": lambda f, c: f.contrast(f.table().index[1]),
    "marginal_means": lambda f, c: f.marginal_means("g").table,
    "pairs": lambda f, c: f.marginal_means("h").pairs(),
    "marginal_effects": lambda f, c: f.marginal_effects(),
    "effects by": lambda f, c: f.marginal_effects("x0", by="g"),
    "relativities": lambda f, c: f.relativities(),
    "export": lambda f, c: f.export(c.path.with_suffix(".xlsx")),
    "to_sql": lambda f, c: f.to_sql(),
    "save and load": lambda f, c: (f.save(c.path), fg.load(c.path)),
    "pickle": lambda f, c: pickle.loads(pickle.dumps(f)),
    "summary_table": lambda f, c: fg.summary_table([c.smaller, f]).to_html(),
    "compare": lambda f, c: fg.compare({"a": c.smaller, "b": f}, c.data).by("g"),
    "plot.diagnostics": lambda f, c: f.plot.diagnostics(),
    "plot.coefficients": lambda f, c: f.plot.coefficients(),
    "plot.effect": lambda f, c: f.plot.effect("g"),
    "plot.calibration": lambda f, c: f.plot.calibration(),
    "plot.lift": lambda f, c: f.plot.lift(),
    "plot.rootogram": lambda f, c: f.plot.rootogram(),
}


def seconds(name, case):
    """The better of two calls, if they are quick. None if the method is refused."""
    times = []
    while len(times) < 2 and sum(times) < 1:
        arguments = (case,) if name in OF_MODELS else (case.model.fit(), case)
        signal.alarm(MOST_SECONDS)
        start = time.perf_counter()
        try:
            (OF_MODELS | OF_FITS)[name](*arguments)
        except TimeoutError:
            return float("inf")
        except (ValueError, NotImplementedError):
            return None
        finally:
            signal.alarm(0)
        times.append(time.perf_counter() - start)
        pyplot.close("all")
    return min(times)


def give_up(*ignored):
    raise TimeoutError


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("axes", nargs="*", default=list(AXES))
    parser.add_argument("--only", nargs="+", default=[*OF_MODELS, *OF_FITS])
    options = parser.parse_args()
    matplotlib.use("agg")
    warnings.simplefilter("ignore")
    signal.signal(signal.SIGALRM, give_up)
    with tempfile.TemporaryDirectory() as folder:
        for axis in options.axes:
            cases = [Case(size, folder) for size in AXES[axis]]
            for name in options.only:
                small = seconds(name, cases[0])
                large = small and seconds(name, cases[1])
                found = (
                    f"{small:8.3f} s {large:8.3f} s {large / small:7.1f}" if large else "refused"
                )
                print(f"{axis:8}{name:21}{found}", flush=True)


if __name__ == "__main__":
    main()
