"""The design against R's, formulaic's and closed forms."""

import json
from pathlib import Path

import formulaic
import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from design.formula.helpers import build, dense, matrix, sample
from fleetglm.errors import DataWarning

R = json.loads((Path(__file__).parent / "r_matrices.json").read_text())
DATA = sample()
ATOMS = """x; z; g; h; C(k); np.log(x); I(z**2); center(z); scale(x); poly(x, 2); bs(z, df=4);
C(g, Sum); C(k, contr.helmert); C(k, Treatment(30)); C(h, Diff); C(g, contr.poly); cr(x, df=3,
constraints='center'); bs(x, df=4, include_intercept=True); C(g, levels=['b', 'c', 'a'])"""


@pytest.mark.parametrize("terms", R["cases"])
def test_equals_r_in_training_and_beyond_its_range(terms):
    schema, encoded = build(f"y ~ {terms}", pd.DataFrame(R["train"]))
    assert_allclose(dense(encoded), R["cases"][terms]["train"], atol=1e-9)
    new = schema.encode(pd.DataFrame(R["new"]), side={})
    assert_allclose(dense(new), R["cases"][terms]["new"], atol=1e-9)


def assert_equals_formulaic(formula):
    expected = formulaic.model_matrix(formula, DATA).rhs
    ours = matrix(formula, DATA, with_twins=False)  # to formulaic, g and C(g) are two factors
    assert list(ours) == list(expected), formula
    assert_allclose(ours, expected, atol=1e-10, err_msg=formula)


@pytest.mark.parametrize("seed", range(40))
def test_random_formulas_equal_formulaic(seed):
    rng = np.random.default_rng(seed)
    atoms = rng.choice([" ".join(atom.split()) for atom in ATOMS.split(";")], 4, replace=False)

    def term():
        joiner = rng.choice([":", ":", "*", "/"])
        return joiner.join(rng.choice(atoms, rng.integers(1, 4), replace=False))

    terms = " + ".join(term() for _ in range(rng.integers(1, 4)))
    assert_equals_formulaic(f"y ~ {terms}{rng.choice(['', '', ' - 1', ' + 0'])}")


@pytest.mark.parametrize(
    "terms",
    [
        *("1", ".", ". - k", "0 + g", "-1 + g + h", "g:h:C(k)", "(x + g + h)**2 - g:h", "{x + z}"),
        *("(g + h)/x", "x + -1", "Q('x')", "standardize(x)", "scale(x, center=False)"),
        *("C(g, contr.treatment(base='b'))", "C(g, Treatment(reference='c'))", "C(g, Sum())"),
        *("C(k, Helmert(reverse=False, scale=True))", "C(k, contr.diff(backward=False))"),
        *("C(g, Poly(scores=[1, 2, 5]))", "C(g, [[1, 0], [2, 1], [4, 0]])"),
        *("0 + cr(x, df=5)", "0 + cc(x, df=4)", "0 + cs(x, knots=[2, 3])", "bs(x, 3, degree=0)"),
        *("cc(x, df=3, constraints='center')", "bs(x, df=5, lower_bound=0, upper_bound=9)"),
    ],
)
def test_spellings_equal_formulaic(terms):
    assert_equals_formulaic(f"y ~ {terms}")


@pytest.mark.parametrize("spline", ["cr", "cs", "cc"])
def test_cubic_splines_keep_their_span_but_not_the_intercept(spline):
    ours = matrix(f"y ~ {spline}(x, df=5)", DATA)
    theirs = formulaic.model_matrix(f"0 + {spline}(x, df=5)", DATA)
    assert ours.shape[1] == np.linalg.matrix_rank(ours) == 5
    assert np.linalg.matrix_rank(np.hstack([ours, theirs]), tol=1e-9) == 5


@pytest.mark.parametrize(
    ("term", "expected"),
    [
        ("exp10(z)", 10**DATA.z),
        ("sin(x)", np.sin(DATA.x)),
        ("I((x > 2) + (z > 0))", (DATA.x > 2) * 1 + (DATA.z > 0)),
        ("I(2 < x < 3)", (DATA.x > 2) & (DATA.x < 3)),
        ("I(x > 2 and not g == 'a')", (DATA.x > 2) & (DATA.g != "a")),
        ("I(g in ['a', 'b'])", DATA.g != "c"),
        ("I(g.isin(['a)']) | (k == 4))", DATA.k == 4),
        ("np.where(h == 'u', x, 0)", DATA.x * (DATA.h == "u")),
        ("I(k.astype(str) == '30')", DATA.k == 30),
        ("C(h, Treatment(-1))", DATA.h == "u"),
        ("x.clip(2, 3)", DATA.x.clip(2, 3)),
        ("I(k**-1)", 1 / DATA.k),
        ("I((x - x.mean()) / x.std())", (DATA.x - DATA.x.mean()) / DATA.x.std()),
        ("I(x / np.std(x) - np.median(z))", DATA.x / DATA.x.std(ddof=0) - DATA.z.median()),
        ("I(center(x)**2)", (DATA.x - DATA.x.mean()) ** 2),
        ("double(x + shift)", 2 * DATA.x + 6),
        ("C(pd.cut(x, [0, 3, 6]))", DATA.x > 3),
    ],
)
def test_expressions_in_training_and_on_a_few_new_rows(term, expected):
    namespace = {"double": lambda x: 2 * x, "shift": 3}
    schema, encoded = build(f"y ~ {term}", DATA, namespace=namespace)
    assert_allclose(dense(encoded)[:, 1], expected, atol=1e-12)
    assert_allclose(dense(schema.encode(DATA[5:8], side={}))[:, 1], expected[5:8], atol=1e-12)


def test_knots_may_be_statistics_of_the_data():
    ours = matrix("y ~ bs(x, knots=np.quantile(x, [0.5]), lower_bound=x.min())", DATA)
    assert_allclose(ours, matrix("y ~ bs(x, df=4)", DATA), atol=1e-12)


def test_lists_of_knots_join_as_in_python():
    assert_array_equal(
        matrix("y ~ bs(x, knots=[2] + [3])", DATA), matrix("y ~ bs(x, knots=[2, 3])", DATA)
    )


def test_radial_basis():
    given = matrix("y ~ 0 + rbf(x, z, centers=[[2, 0], [4, 1]], length_scale=2)", DATA)
    assert_allclose(given.iloc[:, 1], np.exp(-((DATA.x - 4) ** 2 + (DATA.z - 1) ** 2) / 4))
    counted = matrix("y ~ 0 + rbf(x, centers=3, length_scale=1)", DATA)
    assert_allclose(counted.iloc[:, 2], np.exp(-((DATA.x - DATA.x.max()) ** 2)))
    every = matrix("y ~ 0 + rbf(x, length_scale=1)", DATA)
    assert_allclose(every, np.exp(-(np.subtract.outer(DATA.x.values, np.sort(DATA.x)) ** 2)))
    spread = matrix("y ~ 0 + rbf(x, z, centers=7, length_scale=1)", DATA)
    assert_allclose(spread.max(), np.ones(7))


def test_a_power_of_one_variable_warns_every_time():
    for _ in range(2):
        with pytest.warns(DataWarning, match=r"I\(x\*\*2\)"):
            assert list(matrix("y ~ x**2", DATA)) == ["Intercept", "x"]


def test_responses_and_offsets():
    schema, encoded = build("cbind(y, 20 - y) ~ offset(log(x)) + g + offset(z)", DATA)
    assert_array_equal(encoded.response, np.column_stack([DATA.y, 20 - DATA.y]))
    assert_allclose(sum(encoded.offsets), np.log(DATA.x) + DATA.z)
    assert (schema.groups, schema.columns) == ({"g": range(1, 3)}, ("g", "x", "z"))
    assert_allclose(build("log(y) ~ x", DATA)[1].response, np.log(DATA.y))
    assert_array_equal(build("I(y > 3) ~ x", DATA)[1].response, (DATA.y > 3).values, strict=True)
    declared = DATA.assign(g=pd.Categorical(DATA.g, ["unused", "c", "b", "a"]))
    schema, encoded = build("g ~ x", declared, labels=True)
    assert schema.seen_response().labels == ("c", "b", "a")
    assert list(np.array(schema.seen_response().labels)[encoded.response]) == list(DATA.g)


def test_dot_leaves_out_columns_with_another_role():
    schema, _ = build("log(y) ~ . + offset(z)", DATA, weights="x")
    assert list(schema.groups) == ["g", "h", "k"]


def test_all_levels():
    ours = matrix("y ~ g + x:h", DATA, all_levels=True)
    assert list(ours) == ["Intercept", "g[a]", "g[b]", "g[c]", "x:h[u]", "x:h[v]"]
    assert_array_equal(ours.iloc[:, 1:4], pd.get_dummies(DATA.g))


def test_most_exposed_base_goes_by_exposure_then_weights_then_rows():
    data = {"y": [1] * 5, "g": list("abbcd"), "e": [1, 1, 1, 9, 1], "w": [1, 1, 1, 1, 9]}
    for side, base in [
        ({}, "b"),
        ({"weights": "w"}, "d"),
        ({"weights": "w", "exposure": "e"}, "c"),
    ]:
        names = build("y ~ C(g, base='most_exposed')", data, **side)[0].names
        assert [name[-2] for name in names[1:]] == [level for level in "abcd" if level != base]


def test_every_code_is_described():
    data = DATA.assign(g=pd.Categorical(DATA.g, ["none", "b", "c", "a"]))
    schema, encoded = build("y ~ C(k) + g * h", data)
    described = [
        schema._layout.coded_blocks[i].describe(part.codes[0])
        for i, part in enumerate(encoded.design.coded)
    ]
    k, g, h = DATA.loc[0, ["k", "g", "h"]]
    assert described == [f"k = {k}", f"g = {g}", f"h = {h}", f"g = {g}, h = {h}"]
