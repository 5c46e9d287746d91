"""How text is read, and how it is spelt again in names."""

import ast
import random

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

import fleetglm as fg
from design.formula import fuzz
from design.formula.helpers import build, matrix, sample
from fleetglm.design.formula.expressions import parse_expression
from fleetglm.design.formula.trees import spell
from fleetglm.errors import FormulaError

DATA = sample().assign(a=np.arange(120) // 7 % 2, n=np.arange(120) % 4)


def python_expression(source, depth):
    def part():
        return python_expression(source, depth - 1)

    if not depth:
        return source.choice(["x", "1", "2.50", "1e3", "'a'", '"it\'s"', "None", "a.b", "0x1f"])
    forms = [
        *(
            lambda sign=sign: f"({part()}){sign}({part()})"
            for sign in ["+", "-", "*", "/", "//", "%", "**"]
        ),
        *(lambda sign=sign: f"({part()}) {sign} ({part()})" for sign in ["<", "==", "not in"]),
        *(lambda sign=sign: f"{sign}({part()})" for sign in ["-", "~", "not "]),
        lambda: f"(({part()}) > 1) {source.choice('&|')} (x == ({part()}))",
        lambda: source.choice([" and ", " or "]).join(f"({part()})" for _ in range(4)),
        lambda: f"({part()}) if ({part()}) else ({part()})",
        lambda: f"1<x<=({part()})",
        lambda: f"f({part()},k = {part()},)",
        lambda: f"(x + ({part()})).clip([{part()}], ({part()},), {{1:{part()}}})[1:, ::2]",
    ]
    return source.choice(forms)()


@pytest.mark.parametrize("seed", range(20))
def test_pythons_expressions_are_named_as_python_prints_them(seed):
    source = random.Random(seed)
    for _ in range(30):
        text = python_expression(source, source.randint(1, 3))
        tree = ast.parse(text, mode="eval")
        regrouped = any(
            isinstance(node, ast.Compare)
            and isinstance(getattr(x, "op", 0), ast.BitAnd | ast.BitOr)
            for node in ast.walk(tree)
            for x in ast.iter_child_nodes(node)
        )
        if not regrouped:  # here "(a & b) == c" needs the brackets that Python drops
            assert spell(parse_expression(text)) == ast.unparse(tree), text


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("I(a==1&n==0)", "I(a == 1 & n == 0)[T.True]"),
        ("I((a==1)&(n==0))", "I((a == 1) & (n == 0))[T.True]"),
        ("I((a & (x>2)) == 0)", "I((a & (x > 2)) == 0)[T.True]"),
        ("I( x ^ 2 )", "I(x^2)"),
        ("I(x**2)", "I(x ** 2)"),
        ("(x>3)", "x > 3[T.True]"),
        ("I(!n%in%1:2)", "I(!n %in% 1:2)[T.True]"),
        ("splines::ns(x,df=1)", "splines::ns(x, df=1)[1]"),
    ],
)
def test_names(typed, name):
    assert list(matrix(f"y ~ {typed}", DATA)) == ["Intercept", name]


def test_damaged_formulas_raise_only_formula_error():
    source = random.Random(0)
    accepted = [fuzz.check(fuzz.damaged(source)) for _ in range(1500)]
    assert 0.03 < np.mean(accepted) < 0.9


@pytest.mark.parametrize(
    ("term", "data", "reference"),
    [
        ("C(n, base=2)", DATA, 2),
        ("C(n, Treatment(2))", DATA, 2),
        ("C(k, Treatment(1))", DATA, 7),
        ("C(k, base=30)", DATA.astype({"k": "category"}), 30),
        ("C(k, contr.treatment, base=2)", DATA, 7),
        ("C(n, contr.treatment(4, base=2))", DATA, 1),
        ("C(n, base='2')", DATA.astype({"n": "category"}), 2),
        ("C(g, Treatment(1))", DATA, "b"),
        ("C(g, base=1)", DATA, "a"),
        ("C(g, contr.treatment('c'))", DATA, "c"),
    ],
)
def test_a_number_is_a_level_or_a_position_as_its_spelling_has_it(term, data, reference):
    (factor,) = build(f"y ~ {term}", data)[0].variables
    assert factor.levels[factor.base] == reference


@pytest.mark.parametrize(
    ("formula", "kind", "message"),
    [
        ("y ~ C(n, base=2)", "category", 'level 2 or the position of 1.*"2" or "1"'),
        ("y ~ C(n, contr.treatment, base=2)", int, "level 2 or the position of 1"),
        ("y ~ C(n + 1, Treatment(2)) + C(n, Treatment(-5))", int, "no row"),
        ("y ~ C(k, contr.treatment(30))", int, r"for 30 levels.*Treatment\(30\)"),
        ("y ~ C(g, contr.poly(c(1, 2, 5)))", int, "scores="),
        ("y ~ cut(x, 3, labels=False)", int, r"labels=FALSE.*pd.cut"),
        ("y ~ z + x > 3", int, "in brackets"),
        ("y ~ !a + x", int, "in brackets"),
        ("y ~ (x | 2)", int, r"\(1 \| g\).*I\(a \| b\)"),
        ("y ~ I(a = 1)", int, "unexpected keyword|no column"),
        ("y ~ I(x > 1 && a)", int, 'write "&"'),
        ("y ~ I(x > T)", int, 'no column "T"'),
        ("y ~ as.ordinal(k)", int, 'calls "as.ordinal"'),
        ("y ~ g.map(lambda v: v)", int, "lambda"),
        ("y ~ I(x * seq(1, 1e12))", int, "too large"),
        ("y ~ cut(x, c(1, 1, 5))", int, "breaks that all differ"),
        ("y ~ factor(6, levels=1:2)", int, "needs a column"),
        ("y ~ relevel(g, 'd')", int, 'no level "d"'),
        ("C(h, base='v') ~ x", int, r"relevel\(y, \"v\"\)"),
    ],
)
def test_what_could_be_misread_is_refused(formula, kind, message):
    family = "binomial" if formula.startswith("C(") else "gaussian"
    with pytest.raises(FormulaError, match=message):
        fg.GLM(formula, DATA.astype({"n": kind}), family=family)


def test_relevel_chooses_the_event():
    fits = [fg.GLM(f"{y} ~ x", DATA, family="binomial").fit() for y in ("h", "relevel(h, 'v')")]
    assert_allclose(fits[0].params, -fits[1].params)


def test_a_function_of_the_users_wins_over_rs():
    def cut(x, at):
        return x > at

    assert_allclose(matrix("y ~ cut(x, 3)", DATA, namespace={"cut": cut}).iloc[:, 1], DATA.x > 3)


@pytest.mark.parametrize("main", ["C(g, base='b')", "C(g, Sum)", "relevel(g, 'c')", "C(g)"])
def test_a_factor_is_one_however_it_is_spelt(main, tmp_path):
    fit = fg.GLM(f"y ~ {main} + x + h + g:x + g:h", DATA).fit()
    same = fg.GLM(f"y ~ {main} + x + h + {main}:x + {main}:h", DATA).fit()
    assert fit.names[-4:] == [name.replace(main, "g") for name in same.names[-4:]]
    assert_allclose(fit.params, same.params)
    assert list(fit.drop1().index) == ["g:x", "g:h"]
    fit.save(tmp_path / "fit")
    assert_allclose(fg.load(tmp_path / "fit").predict(DATA), same.fittedvalues)
    fg.SufficientStats(fit._spec.schema.formula).update(DATA).save(tmp_path / "sums")
    assert_allclose(fg.load(tmp_path / "sums").fit().params, same.params)


def test_a_number_stays_one_beside_its_factor():
    assert_allclose(matrix("y ~ C(k) + k:x", DATA)["k:x"], DATA.k * DATA.x)


def test_terms_are_found_however_they_are_typed():
    model = fg.GLM("y ~ C(k,Sum) + I(x**2) + np.log(x) + a * C(g, base='b') + (z > 0)", DATA)
    fit, whole = model.fit(), "C(g, base='b')"
    for typed, term in {
        "k": "C(k, Sum)",
        "C( k,Sum )": "C(k, Sum)",
        "I(x^2)": "I(x ** 2)",
        "log(x)": "np.log(x)",
        "(z>0)": "z > 0",
        "g : a": f"a:{whole}",
        'C(g,base="b"):a': f"a:{whole}",
    }.items():
        assert list(fit.drop1([typed]).index) == [term]
        assert fit.wald_test(typed) == fit.wald_test(term)
        bounded = model.fit(bounds={typed: (0, 0)})
        assert bounded.at_bound == model.fit(bounds={term: (0, 0)}).at_bound
    exact = fit.wald_test(f"I(x ** 2) = 2 * a:{whole}[T.c]")
    assert fit.wald_test("I(x^2) = 2*g[T.c]:a") == exact
    assert list(fit.conf_int(names=["g[T.a]"]).index) == [f"{whole}[T.a]"]
    with pytest.raises(ValueError, match='no term "x"'):
        fit.drop1(["x"])


def test_the_matrix_is_labelled_and_has_the_rows_that_are_used():
    data = DATA.assign(x=DATA.x.mask(DATA.index == 3)).set_axis(DATA.index + 100)
    model = fg.GLM("y ~ x * g + C(h, Sum) + offset(z)", data, subset="k > 4")
    used = data[(data.k > 4) & data.x.notna()]
    b, c = used.g == "b", used.g == "c"
    columns = [1, used.x, b, c, np.where(used.h == "u", 1, -1), used.x * b, used.x * c]
    expected = pd.DataFrame(dict(zip(model.names, columns, strict=True))).astype(float)
    pd.testing.assert_frame_equal(model.matrix(), expected)
    pd.testing.assert_frame_equal(model.matrix(used[["x", "g", "h"]][:4]), expected[:4])
    assert_allclose(model.matrix(sparse=True).toarray(), expected)
    chunked = fg.GLM(
        model._spec.schema.formula, lambda: [data[:50], data[50:]], subset="k > 4", memory_budget=0
    )
    pd.testing.assert_frame_equal(chunked.matrix(), expected.set_axis(expected.index - 100))
    assert_allclose(model.matrix(lambda: [used[:5], used[5:]]), expected)
    arrays = fg.GLM.from_arrays(data[["x", "z"]], data.y).matrix()
    pd.testing.assert_frame_equal(arrays.iloc[:, 1:], data[["x", "z"]].dropna())
