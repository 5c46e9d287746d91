"""Tables of types 2 and 3, drop1 and add1, against car and R."""

import numpy as np
import pandas as pd
import pytest

import fleetglm as fg

from .recorded import CASES, DATA, R, close, in_chunks, model_of

CROSSED, ADDED = "a * b + a * x + z", ["h", "poly(z, 2)", "a:b", "a:x"]


def agrees(table, expected, rtol=1e-6):
    assert list(table.index) == expected["terms"]
    for column in ("df", "statistic", "pvalue"):
        close(table[column], expected[column], rtol)


@pytest.mark.parametrize("kind", [2, 3])
@pytest.mark.parametrize("case", CASES)
def test_types_2_and_3_are_cars(case, kind):
    model, expected = model_of(case, CROSSED), R["terms"][case]
    for test, tables in expected["anova"].items():
        agrees(model.fit().anova(type=kind, test=test.lower()), tables[str(kind)])
    agrees(model.fit(cov="HC3").anova(type=kind, test="Chisq"), expected["robust"][str(kind)])


@pytest.mark.parametrize("factor", ['C(a, Treatment("r"))', "C(a, Helmert)", "C(a, Poly)"])
def test_type_3_ignores_the_fits_contrasts(factor):
    table = model_of("poisson", CROSSED.replace("a", factor)).fit().anova(type=3)
    close(table.statistic, R["terms"]["poisson"]["anova"]["LR"]["3"]["statistic"])


def test_type_3_with_a_coefficient_for_every_level():
    with pytest.warns(fg.AliasingWarning):
        fit = model_of("poisson", CROSSED, all_levels=True).fit()
    agrees(fit.anova(type="III"), R["terms"]["poisson"]["anova"]["LR"]["3"])


@pytest.mark.parametrize("case", CASES)
def test_an_empty_cell(case):
    with pytest.warns(fg.AliasingWarning):
        fit = model_of(case, "a * h + x", subset="(a != 'p') | (h != 'k')").fit()
    expected = R["terms"][case]["empty_cell"]
    agrees(fit.anova(type=2, test="LR"), expected["2"])
    with pytest.warns(fg.AliasingWarning, match="Only a part of a, h"):
        agrees(fit.anova(type=3, test="LR"), expected["3"])


@pytest.mark.parametrize("test", ["LR", "Wald"])
def test_a_term_that_another_repeats_has_no_test(test):
    with pytest.warns(fg.AliasingWarning):
        fit = model_of("poisson", "x + I(2 * x) + a").fit()
    with pytest.warns(fg.AliasingWarning, match="no test of x, I"):
        table = fit.anova(type=2, test=test)
    assert table.pvalue.isna().tolist() == [True, True, False]


def test_a_separated_term_has_a_likelihood_ratio_alone():
    with pytest.warns(fg.SeparationWarning):
        fit = model_of("poisson", "a + x", DATA.assign(count=DATA["count"] * (DATA.a != "q"))).fit()
    assert fit.anova(type=2).pvalue["a"] < 1e-20
    with pytest.warns(fg.DataWarning, match="no Wald test of a,"):
        assert fit.anova(type=2, test="Wald").pvalue.isna().tolist() == [True, False]


@pytest.mark.parametrize("kind", [2, 3])
def test_the_multinomial(kind):
    fit = fg.GLM("h ~ a * b + x", DATA, family="multinomial").fit()
    agrees(fit.anova(type=kind), R["multinomial"][str(kind)])


def test_an_array_model_tests_each_column():
    fit = fg.GLM.from_arrays(DATA[["x", "z"]], DATA.yes, family="binomial").fit()
    close(fit.anova(type=3).pvalue, fit.drop1().pvalue)
    close(fit.anova(type=2, test="Wald").pvalue, fit.pvalues[1:])
    with pytest.raises(fg.DataError, match="array model"):
        fit.add1("w")


@pytest.mark.parametrize("test", ["LRT", "F"])
@pytest.mark.parametrize("case", CASES)
def test_drop1_and_add1_are_rs(case, test):
    fit, expected = model_of(case, "a + b + x").fit(), R["terms"][case]
    for name, table in {"drop1": fit.drop1(test=test), "add1": fit.add1(ADDED, test=test)}.items():
        if (case, test) != ("gaussian", "LRT"):  # where R takes n log(RSS) for the deviance
            agrees(table, expected[name][test])
        if case != "gamma":  # where R only approximates the AIC
            close(table.aic, expected[name][test]["aic"])
    close(fit.add1("h").aic, [expected["aic_with_h"]])


@pytest.mark.parametrize("options", [{}, {"cluster": "firm"}, {"cov": "HAC"}])
@pytest.mark.parametrize("source", ["function", "csv", "held csv", "parquet"])
def test_streams_give_the_same_tables(source, options, tmp_path):
    data, path = DATA.assign(gappy=DATA.gappy.where(DATA.h != "k")), tmp_path / f"d.{source[-3:]}"
    data.loc[data.gappy.isna(), "z"] = np.nan  # a new column may miss values in dropped rows
    if source == "parquet":
        data.to_parquet(path := path.with_suffix(".parquet"))
    elif source != "function":
        data.to_csv(path, index=False)
    formula, terms = "count ~ a * b + gappy", ["h", "bs(z, 4)", "a:x", "C(w)", "time"]
    budget, given = 1e9 * ("held" in source), in_chunks(data) if source == "function" else path
    ours, whole = (
        fg.GLM(formula, x, family="poisson", exposure="e", memory_budget=budget).fit(**options)
        for x in (given, data)
    )
    pd.testing.assert_frame_equal(ours.add1(terms), whole.add1(terms), rtol=1e-6)
    pd.testing.assert_frame_equal(ours.anova(type=3), whole.anova(type=3), rtol=1e-6)


@pytest.mark.parametrize("options", [{}, {"cov": "CR2", "cluster": "firm"}])
def test_add1_undoes_drop1(options):
    def halved(values):
        return values / 2

    rows = {"freq_weights": "w - 1", "subset": "x > -1"}
    for term in ("h", "a:x", "ns(z, 3)", "halved(z)"):
        added = model_of("poisson", "a + x", **rows).fit(**options).add1(term)
        large = fg.GLM(f"count ~ a + x + {term}", DATA, family="poisson", exposure="e", **rows)
        large = large.fit(**options)
        close(added.iloc[0, :4], large.drop1(term).iloc[0, :4])
        close(added.aic, [large.aic])


@pytest.mark.parametrize("data", [DATA, in_chunks()])
def test_add1_refuses_a_column_that_would_change_the_rows(data):
    with pytest.raises(fg.DataError, match='"gappy" is missing in 3 rows that the fit uses'):
        model_of("poisson", "a", data).fit().add1(["x", "log(gappy)"])


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda fit: fit.anova(type=4), "1, 2 or 3"),
        (lambda fit: fit.anova(test="Rao"), "test must be"),
        (lambda fit: fit.with_cov("HC1").anova(test="LR"), "would ignore"),
        (lambda fit: fit.add1("x:a"), "already has"),
        (lambda fit: fit.add1("count"), "is the response"),
        (lambda fit: fit.add1("tiem"), 'Did you mean "time"'),
        (lambda fit: fit.add1("offset(z)"), "not a term"),
        (lambda fit: fit.add1([]), "takes terms"),
    ],
)
def test_refusals(call, message):
    with pytest.raises(ValueError, match=message):
        call(model_of("poisson", "a * x").fit())
