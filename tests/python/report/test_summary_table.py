"""Fits side by side, in each format."""

import re
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest

import fleetglm as fg

rng, n = np.random.default_rng(0), 400
DATA = pd.DataFrame({"x": rng.normal(size=n), "g": rng.choice(list("ab"), n)})
DATA = DATA.assign(y=rng.poisson(np.exp(0.5 * DATA.x)), firm=DATA.index % 20)
SMALL = fg.GLM("y ~ x", DATA, family="poisson").fit()
LARGE = fg.GLM("y ~ x + g", DATA, family="quasipoisson").fit(cluster="firm")
AWKWARD = "=1+1 <b>&\"'| a_b 5% $x$ \\ [*]\n#"


def rows_of(table):
    tree = ElementTree.fromstring(table._repr_html_())
    return [[cell.text or "" for cell in row] for row in tree.iter("tr")]


def test_each_fit_has_its_own_numbers():
    rows = rows_of(fg.summary_table({"A": SMALL, "B": LARGE}))
    named = {row[0]: row[1:] for row in rows}
    assert rows[0] == ["", "A", "B"]
    assert rows[4] == ["x", *(f"{fit.params['x']:.3f}***" for fit in (SMALL, LARGE))]
    assert rows[5] == ["", *(f"({fit.bse['x']:.3f})" for fit in (SMALL, LARGE))]
    assert named["g[T.b]"][0] == ""
    assert named["Covariance"] == ["model", "HC1, clustered by firm (20)"]
    assert named["AIC"] == [f"{SMALL.aic:,.1f}", ""]


def test_ratios_with_intervals():
    options = {"exponentiate": True, "level": 0.9}
    table = fg.summary_table(
        LARGE, uncertainty="interval", terms="x", digits=2, stars={"+": 0.1}, **options
    )
    x = LARGE.table(**options).loc["x"]
    assert rows_of(table)[2:4] == [
        ["x", f"{x.estimate:.2f}+"],
        ["", f"[{x.lower:.2f}, {x.upper:.2f}]"],
    ]
    assert "90% confidence" in str(table)


def test_a_small_number_is_never_shown_as_zero():
    for unit in (1e3, 1e9):
        fit = fg.GLM("y ~ x", DATA.assign(x=DATA.x * unit), family="poisson").fit()
        shown = rows_of(fg.summary_table(fit, terms="x", stars=False))[2][1]
        assert float(shown) == pytest.approx(fit.params["x"], rel=0.05)


def test_a_missing_error_has_its_reason():
    data = DATA.assign(y=DATA.y * (DATA.g == "a"))
    with pytest.warns((fg.AliasingWarning, fg.SeparationWarning)):
        fit = fg.GLM("y ~ x + I(2 * x) + g", data, family="poisson").fit()
    cells = [row[1] for row in rows_of(fg.summary_table(fit))]
    assert cells[6:9] == ["aliased", "-inf", "(separated)"]


def test_a_users_text_stays_text():
    table = fg.summary_table(SMALL, names=[AWKWARD], labels={"x": AWKWARD}, title=AWKWARD)
    plain = AWKWARD.replace("\n", " ")
    assert rows_of(table)[0][1] == rows_of(table)[4][0] == plain
    assert str(table).count(plain) == 3
    markdown = r"""\=1+1 &lt;b&gt;&amp;"'\| a\_b 5% \$x\$ \\ \[\*\] \#"""
    assert table.to_markdown().count(markdown) == 3
    lines = [line for line in table.to_markdown().splitlines() if line.startswith("|")]
    assert {len(re.findall(r"(?<!\\)\|", line)) for line in lines} == {3}
    latex = (
        r"=1+1 \textless{}b\textgreater{}\&\texttt{\char34}\textquotesingle{}\textbar{} a\_b 5\% "
        r"\$x\$ \textbackslash{} {[}{*}{]} \#"
    )
    assert table.to_latex().count(latex) == 3


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"names": ["a", "b"]}, "one for each"),
        ({"terms": ["xx"]}, 'Did you mean "x"'),
        ({"labels": {"z": "Z"}}, "no coefficient"),
        ({"statistics": ["r2"]}, "must be one of"),
        ({"stars": {0.05: "*"}}, "each mark a p-value"),
    ],
)
def test_refusals(options, message):
    with pytest.raises(ValueError, match=message):
        fg.summary_table(SMALL, **options)
