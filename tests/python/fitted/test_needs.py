"""The table of needs is true of the methods. Run this file to write it into the manual."""

import pickle
import re
from functools import cache
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import fleetglm as fg
from fleetglm.fitted.needs import NEEDS, require

PAGE = Path(__file__).parents[3] / "docs/reference/limits.md"
TABLE = re.compile(r"^\| Method \| In chunks .*?\n\n", re.DOTALL | re.MULTILINE)
FORMULA, rng = "y ~ g + x", np.random.default_rng(0)
DATA = pd.DataFrame({"g": rng.choice(list("ab"), 300), "x": rng.integers(3, size=300)})
DATA = DATA.assign(y=rng.poisson(8 + DATA.x), c=rng.choice(list("pqr"), 300), k=DATA.index % 2)
PENALTIES = {"Ridge or Firth": fg.penalties.Ridge(0.1), "Lasso": fg.penalties.Lasso(0.01)}
KINDS = ["In chunks", "Saved, or from sums", *PENALTIES, "Multinomial", "Sampling weights"]
TERMS = {"Absorbed effects": " | c", "Smooths": " + s(k + x, k=4)", "Random effects": " + (1 | c)"}
KINDS += [*TERMS, "Ordinal", "Extra zeros or dispersion"]
STATED = {"An absorbed term": "y ~ g + x | k", "A smooth or a random term": "y ~ g + x + (1 | k)"}
UNPENALISED = (*STATED, "monotone=", 'solver="lbfgs"')  # the table has no row for these


def build(kind, formula=FORMULA, **options):
    """The model, or None if only its fit is left; and the fit."""
    data = (lambda: [DATA[:100], DATA[100:]]) if kind == "In chunks" else DATA
    sampling = "k + 1" if kind == "Sampling weights" else None
    left, bar, absorbed = formula.partition(" | k") if formula.endswith("k") else (formula, "", "")
    if not (bar and kind == "Absorbed effects"):
        formula = left + TERMS.get(kind, "") + bar + absorbed
    model = fg.GLM(formula, data, family="poisson", sampling_weights=sampling, memory_budget=0)
    if kind == "Multinomial":
        model = fg.GLM(formula.replace("y", "c"), data, family="multinomial")
    if kind == "Ordinal":
        model = fg.GLM(formula.replace("y", "I(np.minimum(y, 4))"), data, family="ordinal")
    if kind.startswith("Extra"):
        model = fg.GLM(formula, data, dispersion_formula="~ x")
    fit = model.fit(**{"penalty": PENALTIES.get(kind)} | options)
    return (None, pickle.loads(pickle.dumps(fit))) if kind.startswith("Saved") else (model, fit)


@cache
def fit_of(kind):
    return build(kind)[1]


AT_FITTING = {
    "bounds=": {"bounds": {"x": (-9, 9)}},
    'solver="lbfgs"': {"solver": "lbfgs"},
    'aliased="min_norm"': {"aliased": "min_norm"},
    "monotone=": {"monotone": {"g": "increasing"}},
    "dispersion=": {"dispersion": 2},
    "A robust covariance": {"cov": "HC0"},
    "HC2 or HC3": {"cov": "HC3"},
    "CR2 or CR3": {"cov": "CR2", "cluster": "c"},
    "A HAC covariance": {"cov": "HAC"},
    "A survey design": {"strata": "k"},
    "A penalty or cross-validation": {"penalty": fg.penalties.Ridge(0.1)},
}
CALLS = {
    "add1()": lambda fit: fit.add1("k"),
    "An F test of deviances": lambda fit: fit.anova(test="F"),
    "refit()": lambda fit: fit.refit(),
    "A profile interval": lambda fit: fit.conf_int(method="profile"),
    "wald_test()": lambda fit: fit.wald_test("x"),
    "A fitted value": lambda fit: fit.fittedvalues,
    "A response residual": lambda fit: fit.residuals("response"),
    "Any other residual": lambda fit: fit.residuals("quantile"),
    "A confidence interval": lambda fit: fit.predict_interval(DATA),
    "A prediction interval": lambda fit: fit.predict_interval(DATA, kind="prediction"),
    "simulate()": lambda fit: fit.simulate(DATA),
    "contrast()": lambda fit: fit.contrast(f"2 * `{fit.table().index[1]}`"),
    'weights="observed"': lambda fit: fit.marginal_means(weights="observed"),
    "to_sql()": lambda fit: fit.to_sql(outcome=getattr(fit, "classes", [None])[0]),
    "plot": lambda fit: fit.plot,
}


def refusal(kind, what):
    try:
        require(fit_of(kind)._fitted, what)
    except ValueError as error:
        return str(error)
    return None


def call(kind, what):
    if what in AT_FITTING:
        return build(kind, **AT_FITTING[what])
    if what in STATED:
        return build(kind, STATED[what], penalty=None)
    if what == "loglike(), score() or information()":
        return build(kind)[0].loglike(fit_of(kind).params)
    if what == "fit_by()":
        return build(kind)[0].fit_by("k", penalty=PENALTIES.get(kind))
    if what == "fleetglm.anova()":
        return fg.anova(build(kind, "y ~ g")[1], fit_of(kind))
    return CALLS[what](fit_of(kind)) if what in CALLS else getattr(fit_of(kind), what[:-2])()


def applies(kind, what):
    """A saved fit has no model to take options, and only a penalised one can be refitted."""
    if what == "An F test of deviances":  # anova() refuses first, and a survey's F is Wald's
        return kind != "Sampling weights" and refusal(kind, "anova()") is None
    if (kind, what) == ("Sampling weights", "A smooth or a random term"):  # refused as a design
        return False
    if what == "An absorbed term" and kind in ("Smooths", "Random effects"):  # see the next row
        return False
    if what in UNPENALISED and kind in PENALTIES:
        return False
    if what == "refit()":
        return kind in PENALTIES or refusal(kind, what) is not None
    of_model = (*AT_FITTING, "fit_by()", "loglike(), score() or information()")
    return not (kind.startswith("Saved") and what in of_model)


@pytest.mark.parametrize(
    ("kind", "what"), [(kind, what) for kind in KINDS for what in NEEDS if applies(kind, what)]
)
def test_a_method_works_or_is_refused_as_the_table_says(kind, what):
    if (reason := refusal(kind, what)) is None:
        assert call(kind, what) is not None
    else:
        with pytest.raises(ValueError, match=re.escape(reason)):
            call(kind, what)


def table():
    lines = [["Method", *KINDS]]
    for what in [x for x in NEEDS if x not in UNPENALISED]:
        name = what if " " in what else f"`{what}`"
        lines.append([name, *("no" if refusal(kind, what) else "yes" for kind in KINDS)])
    first, *rest = (f"| {' | '.join(line)} |" for line in lines)
    return "\n".join([first, "|---" * len(lines[0]) + "|", *rest]) + "\n\n"


def test_the_manual_has_the_table():
    assert TABLE.search(PAGE.read_text("utf-8"))[0] == table()


if __name__ == "__main__":
    PAGE.write_text(TABLE.sub(table(), PAGE.read_text("utf-8")), "utf-8")
