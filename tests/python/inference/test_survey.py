"""Survey designs, against survey::svyglm."""

import json
import math

import numpy as np
import pytest

import fleetglm as fg
from fleetglm.cli import main

from .recorded import DATA, R, close, in_chunks

FULL = {"cluster": "psu", "strata": "stratum", "fpc": "size"}
DESIGNS = {
    "weights": {},
    "strata": {"strata": "stratum", "fpc": "rate"},
    "clusters": {"cluster": "firm"},
    "full": FULL,
}
DOMAIN = "(x > -1) & (stratum != 2) & ((stratum != 3) | (psu == 1)) & (firm != 4)"
MODELS = {
    "binomial": ("yes ~ a + x", {"family": "binomial"}),
    "poisson": ("count ~ a + x", {"family": "poisson", "exposure": "e"}),
    "domain": ("amount ~ a + gappy", {"subset": DOMAIN}),
}


def survey(name="binomial", data=DATA, **changes):
    formula, options = MODELS[name]
    return fg.GLM(formula, data, memory_budget=0, **{"sampling_weights": "sw"} | options | changes)


@pytest.mark.parametrize("data", [DATA, in_chunks()], ids=["memory", "chunks"])
@pytest.mark.parametrize("name", MODELS)
@pytest.mark.parametrize("design", DESIGNS)
def test_a_design_is_svyglms(design, name, data, tmp_path):
    fit, expected = survey(name, data).fit(**DESIGNS[design]), R["survey"][design][name]
    close(fit.drop1().pvalue["a"], expected["term"])
    fit.save(tmp_path / "fit.json")
    for each in (fit, fg.load(tmp_path / "fit.json")):
        assert each.df_resid == expected["df"]
        for result in ("params", "bse", "pvalues"):
            close(getattr(each, result), expected[result])
        assert math.isnan(each.aic)
        assert "AIC:" not in str(each.summary())


def test_arrays_and_with_cov():
    X = survey().matrix().to_numpy()[:, 1:]
    model = fg.GLM.from_arrays(X, DATA.yes, family="binomial", sampling_weights=DATA.sw)
    fit = model.fit().with_cov(**{option: DATA[name].to_numpy() for option, name in FULL.items()})
    close(fit.pvalues, R["survey"]["full"]["binomial"]["pvalues"])
    close(fit.with_cov().pvalues, R["survey"]["weights"]["binomial"]["pvalues"])


def test_the_command_line(tmp_path, capsys):
    DATA.to_csv(path := tmp_path / "survey.csv", index=False)
    flags = [f"--{option}={name}" for option, name in FULL.items()]
    start = ["fit", str(path), "--json"]
    assert not main([*start, "yes ~ a + x", "--family=binomial", "--sampling-weights=sw", *flags])
    found = json.loads(capsys.readouterr().out)
    close(list(found["pvalues"].values()), R["survey"]["full"]["binomial"]["pvalues"])
    flags = "--weights=w", "--cov=HAC", "--lags=9", "--order=time"
    assert not main([*start, "amount ~ a + x + z", *flags])
    found = json.loads(capsys.readouterr().out)
    close(np.square(list(found["bse"].values())), np.diag(R["errors"]["gaussian"]["ordered"]))


@pytest.mark.parametrize("unit", [1e-7, 1e5])
@pytest.mark.parametrize("family", ["gaussian", "negative_binomial", "tweedie", "quasipoisson"])
def test_the_unit_of_the_weights_changes_nothing(family, unit):
    formula = "I(amount * yes) ~ x" if family == "tweedie" else "count ~ a + x"
    first, second = (
        fg.GLM(formula, DATA, family=family, sampling_weights=DATA.sw * x).fit(**FULL)
        for x in (1, unit)
    )
    close(first.table(), second.table(), 1e-5)
    close([first.dispersion, first.pseudo_r2()], [second.dispersion, second.pseudo_r2()], 1e-5)
    assert first.nobs == second.nobs == len(DATA)
    assert first.power_interval is None
    assert math.isnan(first.pseudo_r2("mcfadden"))


def test_a_weight_of_zero_is_outside_the_domain():
    weights = DATA.sw * DATA.eval(DOMAIN)
    fit = survey("domain", subset=None, sampling_weights=weights).fit(**FULL)
    close(fit.pvalues, R["survey"]["full"]["domain"]["pvalues"])


def test_a_multinomial_of_two_classes_is_the_binomial():
    fit = survey(family="multinomial").fit(**FULL)
    close(np.ravel(fit.pvalues), R["survey"]["full"]["binomial"]["pvalues"])


def test_averages_count_sampling_weights_and_not_precisions():
    fit = survey("poisson", weights="w").fit()._fitted
    close(fit.rows().whole("").arrays.population(fit.family), DATA.sw)


def test_a_lonely_unit_is_refused_unless_it_was_certain():
    data = DATA.assign(psu=DATA.psu.where(DATA.stratum != 2, 1))
    with pytest.raises(fg.DataError, match='stratum "2" has only one primary sampling unit'):
        survey(data=data).fit(**FULL)
    # A stratum that is taken whole adds no variance, however it is divided.
    whole = DATA.rate.where(DATA.stratum != 2, 1)
    close(*(survey(data=x).fit(**FULL | {"fpc": whole}).bse for x in (data, DATA)))


def test_a_design_too_small_for_the_model():
    with pytest.warns(fg.DataWarning, match="p-values and intervals are NaN"):
        fit = survey().fit(cluster="psu")
    assert fit.pvalues.isna().all()
    assert fit.bse.notna().all()


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: survey().fit(strata="stratum", fpc="sw"), "varies within|fpc is"),
        (lambda: survey().fit(strata="stratum", fpc=5), "has 24 sampling units"),
        (lambda: survey().fit(fpc=-1), "fpc has the value"),
        (lambda: survey().fit(strata="gappy"), "is missing in"),
        (lambda: survey().fit(cluster=["psu", "firm"]), "one cluster="),
        (lambda: survey().fit().with_cov("model"), "does not hold with sampling weights"),
        (lambda: survey().fit().anova(test="LR"), "would ignore"),
        (lambda: survey().cross_validate(), "not available with sampling_weights"),
        (lambda: survey(freq_weights="w"), "does not go with freq_weights"),
        (lambda: survey(sampling_weights="x"), "cannot be negative"),
        (lambda: survey(sampling_weights=None).fit(**FULL), "rows need weights"),
    ],
)
def test_refusals(call, message):
    with pytest.raises(ValueError, match=message):
        call()


def test_separation_leaves_the_other_errors():
    data = DATA.assign(yes=DATA.yes * (DATA.a != "q"))
    with pytest.warns(fg.SeparationWarning, match="part of the sample"):
        fit = survey(data=data).fit(**FULL)
    close(fit.bse.dropna(), survey(subset="a != 'q'").fit(**FULL).bse)
