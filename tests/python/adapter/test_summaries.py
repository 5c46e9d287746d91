"""The adapter's summaries hold what statsmodels' do, in the same places."""

import csv
import io

import numpy as np
import pandas as pd
import pytest

import fleetglm.statsmodels as sm
from support.adapter import DATA, both, fit, same


def fits(**options):
    formula = "count ~ x + C(g, Sum)"
    return both(
        lambda api: fit(api.formula.glm(formula, DATA, family=api.families.Poisson()), **options)
    )


def cells(rows):
    """But for those that differ from run to run."""
    rows = [[str(cell).strip() for cell in row] for row in rows]
    varying = ("Date:", "Time:", "No. Iterations:")
    return [row[2:] if row[0] in varying else row for row in rows]


@pytest.mark.parametrize("use_t", [False, True])
@pytest.mark.parametrize(
    "report",
    [lambda r: r.summary(alpha=0.1), lambda r: r.get_margeff().summary()],
)
def test_tables(report, use_t):
    ours, theirs = map(report, fits(use_t=use_t))
    assert [cells(x.data) for x in ours.tables] == [cells(x.data) for x in theirs.tables]
    assert ours.tables[1][1][1].data == theirs.tables[1][1][1].data.strip()
    assert str(ours).split()[-21:-1] == str(theirs).split()[-21:-1]


def test_summary2():
    ours, theirs = (r.summary2() for r in fits())
    same(ours.tables[1], theirs.tables[1])
    assert cells(ours.tables[0].to_numpy()) == cells(theirs.tables[0].to_numpy())
    assert str(ours).split()[-21:-1] == str(theirs).split()[-21:-1]


def test_a_name_with_a_comma_stays_one_field():
    table = fits()[0].summary().tables[1]
    assert list(csv.reader(io.StringIO(table.as_csv()))) == table.data


@pytest.mark.parametrize("method", ["summary", "summary2"])
def test_a_users_text_stays_text(method):
    text = r"<b>\input{x}&"
    exog = pd.DataFrame({text: DATA["x"]})
    report = getattr(sm.GLM(DATA["amount"].rename(text), exog).fit(), method)(title=text)
    for html in (report.as_html(), report._repr_html_()):
        assert "<b>" not in html and html.count("&lt;b&gt;") == 3
    assert r"\input" not in report.as_latex() and report.as_latex().count(r"input\{x\}\&") == 3
    assert report.as_text().count(text) == 3


def test_a_summary_repeats_the_warnings():
    x = np.arange(8.0)
    with pytest.warns(Warning, match="Separation"):
        results = sm.GLM(x > 3, sm.add_constant(x), sm.families.Binomial()).fit()
    for report in (results.summary(), results.summary2()):
        for text in (report.as_text(), report.as_html(), report.as_latex(), report.as_csv()):
            assert "Separation" in text
