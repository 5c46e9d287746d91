"""Absorbed and random terms: their grammar, their levels and their place in the design."""

import numpy as np
import pandas as pd
import pytest

import fleetglm as fg
from fleetglm.design.formula.groupings import Grouping, SeenGroups


@pytest.fixture(scope="module")
def data():
    rng = np.random.default_rng(0)
    n = 600
    frame = pd.DataFrame({name: rng.normal(size=n) for name in "yxz"})
    return frame.assign(
        a=rng.integers(0, 6, n) * 10 - 20,
        b=rng.choice(list("pqrs"), n),
        f=rng.choice(list("uvw"), n),
        day=pd.Timestamp("2020-01-01") + pd.to_timedelta(rng.integers(0, 3, n), "D"),
    )


def schema_of(formula, data, **options):
    return fg.GLM(formula, data, **options)._spec.schema


@pytest.mark.parametrize(
    ("right", "names", "terms"),
    [
        ("x + f | a + b^day", ["f[T.v]", "f[T.w]", "x"], {"a": 6, "b^day": 12}),
        ("0 + f | a", ["f[T.v]", "f[T.w]"], {"a": 6}),
        ("1 | a[x, z] + b[[z]]", [], {"a[x, z]": 18, "b[[z]]": 4}),
        ("x | a[[z]]", ["Intercept", "x"], {"a[[z]]": 6}),
        ("x | a + a[[z]] + a", ["x"], {"a[z]": 12}),
        ("x | b^day[I(z**2)]", ["x"], {"b^day[I(z ** 2)]": 24}),
        ("x | C(a) + factor(b)^day", ["x"], {"C(a)": 6, "factor(b)^day": 12}),
        ("(x > 0) | a", ["x > 0[T.True]"], {"a": 6}),
        ("(1 | a) + x", ["Intercept", "x"], {"(1 | a)": 6}),
        ("(x | a) - 1", [], {"(1 + x | a)": 12}),
        ("(0 + f | a)", ["Intercept"], {"(0 + f | a)": 18}),
        ("(1 + x || b)", ["Intercept"], {"(1 + x || b)": 8}),
        ("(1 | b/a)", ["Intercept"], {"(1 | b)": 4, "(1 | b:a)": 24}),
        ("x + (1 | a:b) | day", ["x"], {"(1 | a:b)": 24, "day": 3}),
        (". - f + (1 | a) | b^day[z]", ["x"], {"(1 | a)": 6, "b^day[z]": 24}),
    ],
)
def test_spellings(data, right, names, terms):
    model = fg.GLM(f"y ~ {right}", data)
    assert sorted(model.names) == sorted(names)
    assert list(model.matrix()) == model.names
    assert {x.label: len(x.positions) for x in model._spec.schema.level_terms} == terms


@pytest.mark.parametrize(
    ("right", "message"),
    [
        ("x | a | b", "After one"),
        ("x | a * b", "After one"),
        ("x | a[x + z]", "inside I"),
        ("x | 1", "After one"),
        ("x | y", "is also a term"),
        ("x || a", "in brackets"),
        ("x | poly(x, 2)", "a grouping needs one"),
        ("x | a[offset(z)]", "cannot differ by level"),
        ("x:(1 | a)", "only be added"),
        ("x - (1 | a)", "only be added"),
        ("(0 | a)", "Nothing differs"),
        ("(1 | a) + (x | a)", "same effect twice"),
        ("(1 | a) | a", "same effect twice"),
        ("(1 + (1 | a) | b)", "A random effect is written"),
        ("x | c", 'no column "c"'),
    ],
)
def test_refusals(data, right, message):
    with pytest.raises(fg.FormulaError, match=message):
        fg.GLM(f"y ~ {right}", data)


def test_a_random_term_needs_two_levels(data):
    with pytest.raises(fg.DataError, match='b has only the level "p"'):
        fg.GLM("y ~ (1 | b)", data, subset="b == 'p'")


def test_columns_are_those_of_each_level(data):
    schema = schema_of("y ~ x + (1 + f | b) | a^b[z]", data)
    matrix = schema.encode(data, side={}).design.to_dense(np.arange(len(data)))
    columns = dict(zip(schema.names, matrix.T, strict=True))
    assert len(columns) == 1 + 4 * 3 + 24 * 2
    assert (columns["b[q]:f[T.w]"] == ((data.b == "q") & (data.f == "w"))).all()
    assert (columns["a^b[-10, r]"] == ((data.a == -10) & (data.b == "r"))).all()
    assert (columns["a^b[30, s]:z"] == data.z * ((data.a == 30) & (data.b == "s"))).all()


def _labels(rng, kind, n):
    numbers = rng.integers(0, 12, n)
    return {
        "small": numbers.astype(np.int8) * 20,
        "sparse": numbers * 10**17 - 2**62,
        "whole": numbers + 1e6,
        "fractions": numbers / 4,
        "truth": numbers > 5,
    }[kind]


@pytest.mark.parametrize("seed", range(20))
def test_groups_are_the_distinct_rows_however_they_are_read(seed):
    rng = np.random.default_rng(seed)
    kinds = rng.choice(["small", "sparse", "whole", "fractions", "truth"], 1 + seed % 4)
    columns, names = [_labels(rng, kind, 200) for kind in kinds], list(kinds)
    rows = list(zip(*(x.tolist() for x in columns), strict=True))
    expected = sorted(set(rows[:150]))
    whole, codes = Grouping.of([x[:150] for x in columns], None)
    seen = SeenGroups((Grouping.of([x[:3] for x in columns], None)[0],))
    for start in range(3, 150, 7):
        part = Grouping.of([x[start : start + 7] for x in columns], None)[0]
        seen = seen.merge(SeenGroups((part,)), "g")
    places = [expected.index(row) if row in expected else -1 for row in rows]
    assert codes.tolist() == places[:150]
    for grouping in (whole.without_unused(), Grouping.united(seen.parts, "g").without_unused()):
        assert [tuple(grouping.labels_of(k)) for k in range(len(grouping))] == expected
        assert grouping.codes(columns, names).tolist() == places


def test_chunks_and_gaps_give_the_levels_of_the_rows_that_count(data):
    frame = data.assign(
        a=data.a.where(data.index % 7 > 0),
        b=pd.Categorical(data.b, list("tsrqp")),
        w=(data.a != 0) * 1.0,
    )
    chunks = lambda: (frame[k : k + 50] for k in range(0, len(frame), 50))  # noqa: E731
    formula = "y ~ x | b^a + cut(z, 3)"
    whole = schema_of(formula, frame, weights="w")
    assert list(schema_of(formula, chunks, weights="w", memory_budget=0).names) == list(whole.names)
    assert whole.names[1:7] == [*(f"b^a[s, {a}]" for a in (-20, -10, 10, 20, 30)), "b^a[r, -20]"]
