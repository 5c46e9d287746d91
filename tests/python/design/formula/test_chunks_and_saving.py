import json
import pickle

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from design.formula.helpers import build, dense, from_chunks, sample
from fleetglm import families
from fleetglm.design.formula import Learner, needs, summaries
from fleetglm.errors import DataError, FormulaError
from fleetglm.storage.fields import DamagedError
from fleetglm.storage.formula import from_entries, to_entries

DATA = sample(200).assign(far=lambda data: data.z + 1e7)
FORMULAS = [
    "y ~ g * h + C(k, Sum):x + offset(log(x))",
    "scale(y) ~ poly(z, 8) + scale(far) + poly(far, 2) + poly(k, 3)",
    "y ~ bs(x, df=6):h + ns(z, 3) + cc(x, df=4) + cr(z, df=3, constraints='center')",
    "y ~ poly(center(x)**2, 2) + C(z > z.median()) + C(g, base='most_exposed')",
    "g ~ rbf(x, z, centers=5, length_scale=2) + I(h.str.upper() == 'U') + np.clip(x, 2, np.inf)",
]


@pytest.mark.parametrize("formula", FORMULAS)
def test_chunks_teach_what_the_whole_table_does(formula):
    data = DATA.sort_values("g", ascending=False, ignore_index=True)
    data.loc[:9, "x"] = np.nan
    chunks = [data[:0], data[:10], data[10:11], data[11:14], data[14:90], data[90:]]
    side = {"freq_weights": "k"}
    whole, expected = build(formula, data, labels=True, **side)
    schema = from_chunks(formula, chunks, labels=True, **side)
    assert schema.names == whole.names
    blocks = [schema.encode(chunk, side=side, response=True) for chunk in chunks]
    assert_allclose(np.vstack([dense(block) for block in blocks]), dense(expected), atol=1e-8)
    assert_allclose(
        np.concatenate([block.response for block in blocks])[10:], expected.response[10:]
    )


@pytest.mark.parametrize(
    ("declared", "levels"),
    [
        (["bc", "ab"], "abc"),
        (["ca", "cba"], "cba"),
        (["cba", "cba"], "cba"),
        (["ba", "dc"], "badc"),
    ],
)
def test_categories_that_differ_between_chunks(declared, levels):
    chunks = [pd.DataFrame({"y": 1, "g": pd.Categorical(list(x), list(x))}) for x in declared]
    assert from_chunks("y ~ g", chunks).factors == {"g": tuple(levels)}


def test_text_is_judged_over_all_chunks():
    first, second = {"y": [1, 2], "v": ["1", "2"]}, {"y": [1, 2, 3], "v": ["a", "b", "a"]}
    assert from_chunks("y ~ v", [first, second]).factors == {"v": ("1", "2", "a", "b")}
    with pytest.raises(DataError, match="mostly numbers"):
        from_chunks("y ~ v", [second, first, first])
    with pytest.raises(DataError, match="numeric in some chunks"):
        from_chunks("y ~ v", [{"y": [1], "v": [1]}, second])


def test_a_thinned_summary_keeps_its_bound(monkeypatch):
    monkeypatch.setattr(summaries, "EXACT_VALUES", 2000)
    chunks = np.split(np.random.default_rng(0).lognormal(size=30_000), 10)
    total = summaries.Distribution.of(chunks[0], None, exact=False)
    for chunk in chunks[1:]:
        total = total.merge(summaries.Distribution.of(chunk, None, exact=False))
    assert len(total.values) <= 2000 and len(total.distinct) == 2000
    values, levels = np.sort(chunks, axis=None), np.array([0.1, 0.5, 0.9])
    assert_allclose(
        np.searchsorted(values, total.quantiles(levels)) / 30_000, levels, atol=10 / 2000
    )
    assert_allclose(
        np.searchsorted(values, np.quantile(total.distinct, levels)) / 30_000, levels, atol=0.04
    )
    assert (total.low, total.high) == (values[0], values[-1])


def test_learners_and_parts_pickle():
    learner = pickle.loads(
        pickle.dumps(Learner(FORMULAS[2], list(DATA), side={}, family=families.Gaussian()))
    )
    part = pickle.loads(pickle.dumps(learner.observe(DATA)))
    assert learner.finish(part).names == build(FORMULAS[2], DATA)[0].names


def test_needs_without_data():
    found = needs(
        "log(y) ~ bs(x, knots=at) + C(`a b`, Sum) + I(center(z)**2) + Q('q'):g", {"at": [1]}
    )
    assert (found.columns, found.optional) == (("y", "x", "a b", "z", "q", "g"), ("at",))
    assert not found.everything


def test_a_learner_knows_what_depends_on_the_data():
    fixed = "poly(x, 2, raw=True) + bs(x, knots=[2], lower_bound=0, upper_bound=9)"
    formula = f"y ~ {fixed} + poly(z, 2) + I(z - z.mean())"
    learner = Learner(formula, list(DATA), side={"weights": "k"}, family=families.Gaussian())
    assert learner.data_dependent == ("poly(z, 2)", "I(z - z.mean())")
    assert learner.columns == ("y", "x", "z", "k")


def through_json(schema):
    return from_entries(json.loads(json.dumps(to_entries(schema), allow_nan=False)))


@pytest.mark.parametrize("copy", [through_json, lambda schema: pickle.loads(pickle.dumps(schema))])
@pytest.mark.parametrize("formula", [*FORMULAS, "y ~ bs(x, knots=at) + I(g.map(score) / np.pi)"])
def test_a_copy_encodes_the_same_bits(formula, copy):
    data = DATA.astype({"g": pd.CategoricalDtype(["c", "none", "a", "b"])})
    namespace = {"at": np.array([2.0, 3.0]), "score": {"a": 1, "b": 5, "c": 2}}
    schema, encoded = build(formula, data, labels=True, namespace=namespace)
    namespace["score"]["a"], namespace["at"][0] = 9, 2.5
    loaded = copy(schema)
    assert (loaded.names, loaded.groups, loaded.factors) == (
        schema.names,
        schema.groups,
        schema.factors,
    )
    again = loaded.encode(DATA, side={}, response=True)
    assert_array_equal(dense(again), dense(encoded))
    assert_array_equal(again.response, encoded.response)


@pytest.mark.parametrize("name", ["mine", "log"])
def test_an_own_function_pickles_but_is_not_saved(name):
    schema, _ = build(f"y ~ {name}(x)", DATA, namespace={name: np.real})
    with pytest.raises(FormulaError, match=f"function {name}.*as a column"):
        to_entries(schema)
    assert_allclose(dense(pickle.loads(pickle.dumps(schema)).encode(DATA, side={}))[:, 1], DATA.x)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"y ~ log(x)"', '"y ~ print(x)"'),
        ('"name": "log"', '"name": "print"'),
        ('"kind": "function"', '"kind": "own"'),
        ('"kind": "function", "name": "log"', '"kind": "method", "name": "to_csv"'),
    ],
)
def test_a_saved_schema_can_name_no_other_code(old, new):
    text = json.dumps(to_entries(build("y ~ log(x)", DATA)[0]))
    with pytest.raises(DamagedError, match="not allowed"):
        from_entries(json.loads(text.replace(old, new)))


def test_a_damaged_schema():
    saved = to_entries(build("y ~ g", DATA)[0])
    for damaged in ({}, saved | {"terms": [[5]]}, saved | {"variables": [{"label": "g"}]}):
        with pytest.raises((ValueError, LookupError)):
            from_entries(damaged)
