"""Missing values, mistakes and limits."""

import numpy as np
import pandas as pd
import polars as pl
import pytest
from numpy.testing import assert_allclose

from design.formula.helpers import build, dense, from_chunks, matrix, sample
from fleetglm.data.values import as_labels, as_numeric
from fleetglm.errors import DataError, DataWarning, FormulaError

DATA = sample()
STATEFUL = "y ~ g + scale(x) + poly(z, 3) + bs(x, df=6) + cr(z, df=4, constraints='center')"


def changed(column, row, value, data=DATA):
    return data.assign(**{column: data[column].mask(data.index == row, value)})


@pytest.mark.parametrize("wrap", [pd.DataFrame, lambda d: pl.from_pandas(d, nan_to_null=False)])
def test_dropped_rows_teach_nothing(wrap):
    data = changed("g", 2, "A first level", changed("x", 2, np.nan, changed("z", 5, np.inf)))
    weights = np.where(np.arange(len(data)) == 5, np.nan, 1)
    schema, encoded = build(STATEFUL, wrap(data), weights=weights)
    assert (encoded.n_dropped, np.flatnonzero(~encoded.keep).tolist()) == (2, [2, 5])
    expected = matrix(STATEFUL, data.drop([2, 5]))
    assert list(schema.names) == list(expected)
    assert_allclose(dense(encoded), expected, atol=1e-12)


def test_frequency_weights_equal_repeated_rows():
    counts = np.random.default_rng(0).integers(0, 4, len(DATA)) * (DATA.g != "a").to_numpy()
    schema, encoded = build(STATEFUL, DATA, freq_weights=counts)
    repeated = DATA.loc[DATA.index.repeat(counts)]
    assert encoded.n_dropped == 0 and schema.factors == {"g": ("b", "c")}
    ours = np.repeat(dense(encoded), counts[encoded.keep], axis=0)
    assert_allclose(ours, matrix(STATEFUL, repeated), atol=1e-11)


@pytest.mark.parametrize("dtype", ["str", "category"])
def test_new_rows_with_gaps_and_unseen_levels(dtype):
    train = changed("y", 0, np.nan, changed("g", 0, "bb")).astype({"g": dtype})
    schema, encoded = build("y ~ x + C(g, base='b')", train)
    new = pd.DataFrame({"x": [1, np.nan, 3], "g": pd.Series(["c", "a", "bb"], dtype=train.g.dtype)})
    with pytest.raises(DataError, match=r'"bb" in row 2.*Did you mean "b".*unseen='):
        schema.encode(new, side={})
    assert schema.encode(new, side={}, unseen="nan").keep.tolist() == [True, False, False]
    as_base = schema.encode(new, side={}, unseen="reference")
    assert dense(as_base).tolist() == [[1, 1, 0, 1], [1, 3, 0, 0]]
    assert (as_base.design.coded[0].positions == encoded.design.coded[0].positions).all()
    assert dense(schema.encode(new[:0], side={})).shape == (0, 4)
    with pytest.raises(DataError, match='no column "x"'):
        schema.encode(new[["g"]], side={})


AMOUNTS = DATA.assign(x=["T" if row == 9 else f"{row},021" for row in DATA.index])


@pytest.mark.parametrize(
    ("formula", "data", "options", "message"),
    [
        ("y ~ x", changed("x", 4, -np.inf), {}, '"x" is -inf in row 4'),
        ("y ~ x", changed("y", 4, np.inf)[2:], {}, r'"y" is inf in row 2 \(index 4\)'),
        ("y ~ g", changed("g", 4, None), {"missing": "raise"}, '"g" is missing in row 4'),
        ("y ~ log(x)", changed("x", 4, 0), {}, r"log\(x\) is -inf in row 4, where x is 0"),
        ("y ~ sqrt(x)", changed("y", 0, np.nan, changed("x", 4, -1)), {}, "nan in row 4"),
        ("y ~ bs(log(x))", changed("x", 4, -1), {}, "nan in row 4"),
        ("y ~ x:z", changed("x", 4, 1e200, changed("z", 4, 1e200)), {}, "overflows in row 4"),
        ("y ~ x", AMOUNTS, {}, r'mostly numbers.*"T" in row 9.*C\(x\)'),
        ("y ~ I(x)", AMOUNTS, {}, r'mostly numbers.*"T" in row 9'),
        ("x ~ y", AMOUNTS, {"labels": True}, '"T" in row 9'),
        ("y ~ x", AMOUNTS.assign(x=AMOUNTS.x.where(DATA.index < 30, "-")), {}, "mostly numbers"),
        ("y ~ x", {"y": [1, 2, 3], "x": [1.5, "T", 2]}, {}, '"T" in row 1'),
        ("y ~ log(x)", AMOUNTS, {}, '"T" in row 9'),
        ("y ~ I(x * 2)", AMOUNTS, {}, '"T" in row 9'),
        ("y ~ I(x == 1)", AMOUNTS, {}, '"T" in row 9'),
        ("y ~ poly(x, 2)", AMOUNTS, {}, '"T" in row 9'),
        ("g ~ x", DATA, {}, '"g" must be numeric'),
        ("y ~ C(g, levels=['a', 'b'])", DATA, {}, '"c" in row'),
        ("y ~ x", DATA, {"weights": [1, 2]}, '"weights" has 2 values, but the data has 120'),
        ("y ~ x", DATA, {"weights": DATA.x[::-1]}, 'index of "weights" differs'),
        ("y ~ x", {"y": DATA.y, "x": DATA.x[::-1]}, {}, 'index of "x" differs'),
        ("y ~ x", {"y": [1, 2], "x": [1]}, {}, '"x" has 1 values'),
        ("y ~ x", DATA, {"weights": 0 * DATA.x}, "weight.*zero"),
        ("y ~ x", DATA, {"freq_weights": -DATA.k}, "in row 0.*negative"),
        ("y ~ x", DATA.assign(x=None), {}, 'No rows are left.*"x" in 120'),
        ("y ~ x", DATA[:0], {}, "no rows"),
        ("y ~ x", np.ones((3, 2)), {}, "not a ndarray"),
    ],
)
def test_bad_data(formula, data, options, message):
    with pytest.raises(DataError, match=message):
        build(formula, data, **options)


def test_numbers_as_labels_are_the_users_choice():
    assert len(build("y ~ C(x)", AMOUNTS)[0].names) == 120
    assert len(build("y ~ x", AMOUNTS.astype({"x": "category"}))[0].names) == 120
    for read in (as_numeric, as_labels):
        with pytest.raises(DataError, match='"T" in row 9'):
            read(AMOUNTS.x, "x")


@pytest.mark.parametrize(
    ("formula", "message"),
    [
        ("y ~ X", 'no column "X". Did you mean "x"'),
        ("y ~ . - zz", 'no column "zz"'),
        ("y ~ outside", "add it to the data"),
        ("y ~ log(outside)", "add it to the data"),
        ("y ~ logg(x)", 'Did you mean "log"'),
        *((text, "Cannot read") for text in ("", "x + z", "~ x", "y ~", "y ~ x z", "y ~ x +")),
        *((text, "Cannot read") for text in ("y ~ (x", "y ~ `x", "y ~ x ~ z", "y ~ ()", "y ~ x$z")),
        ("y + x ~ z", r"I\(y \+ x\) for the sum, or cbind\(y, x\)"),
        ("y ~ x * (1 | g)", "can only be added"),
        *(
            (text, r"inside I\(\)")
            for text in ("y ~ 2 * x", "y ~ 1 / x", "y ~ x + 0.5", "y ~ x - 2")
        ),
        ("y ~ I((x > 2) ^ (z > 0))", r"is a power.*xor"),
        ("y ~ np.log(x, z)", "exactly 1"),
        ("y ~ max(x, 0)", "np.maximum"),
        ("y ~ y + x", "also a term"),
        ("y ~ offset(x):g", "interaction"),
        ("y ~ x - offset(z)", "subtracted"),
        ("y ~ cbind(x, z)", "cannot be used here"),
        ("y ~ C(g, base='aa')", 'Did you mean "a"'),
        ("y ~ C(g, base=a)", "in quotes"),
        ("y ~ C(g, bse='a')", "not bse"),
        ("y ~ I(x.__class__)", "private"),
        ("y ~ poly(k, 4)", "4 distinct values"),
        ("y ~ scale(x * 0 + 0.1)", "constant"),
        ("y ~ bs(x, df=2)", "at least 3"),
        ("y ~ bs(x, knots=[99])", "knots must lie"),
        ("y ~ x.mean()", "one number"),
    ],
)
def test_bad_formulas(formula, message):
    with pytest.raises(FormulaError, match=message):
        build(formula, DATA, namespace={"outside": DATA.x.to_numpy()})


@pytest.mark.parametrize(
    "term", ["x.rank()", "np.cumsum(x)", "pd.qcut(x, 3)", "own(x)", "I(x - x[0])", "I(x * w)"]
)
def test_an_expression_across_rows_is_fitted_but_never_reused(term):
    namespace = {"own": lambda x: x - x.mean(), "w": DATA.z.to_numpy()}
    with pytest.warns(DataWarning, match="depends on other rows"):
        schema, _ = build(f"y ~ {term}", DATA, namespace=namespace)
    with pytest.raises(FormulaError, match="depends on other rows"):
        schema.encode(DATA, side={})


def test_an_expression_across_rows_is_refused_on_chunks():
    with pytest.raises(FormulaError, match="depends on other rows"):
        from_chunks("y ~ center(x.rank())", [DATA[:60], DATA[60:]])


def test_a_factor_of_one_level_warns():
    with pytest.warns(DataWarning, match='only the level "a"'):
        assert build("y ~ g", DATA.assign(g="a"))[0].groups == {"g": range(1, 1)}


MANY = [f"v{i}" for i in range(40)]


@pytest.mark.parametrize(
    "terms",
    [
        *("C(a):C(b)", "C(a) * C(b)", "C(a, Sum)", "poly(a, 10**9)", "bs(a, df=10**9)"),
        *("rbf(a, length_scale=1)", "rbf(a, centers=19000, length_scale=1)"),
        "*".join(MANY),
        f"({'+'.join(MANY)})**20",
        ":".join(f"C({name})" for name in MANY[:16])
        + " + "
        + ":".join(f"C({v})" for v in MANY[-16:]),
        "(" * 5000 + "a" + ")" * 5000,
        "I(" + "+".join(["a"] * 300) + ")",
        "a" + "**2" * 10_000,
        "a+" * 100_000 + "a",
        "a" * 300_000,
    ],
    ids=lambda terms: terms[:20],
)
def test_too_large(terms):
    ids = np.arange(100_000)
    data = {"y": ids, "a": ids, "b": ids} | dict.fromkeys(MANY, ids % 2 == 0)
    with pytest.raises(FormulaError, match="too large"):
        build(f"y ~ {terms}", data)


def test_a_long_formula_is_not_too_large():
    data = {f"v{i}": np.ones(2) for i in range(3000)}
    assert len(build(f"v0 ~ {' + '.join(list(data)[1:])}", data)[0].names) == 3000


@pytest.mark.parametrize("formula", ["y ~ g", "y ~ C(g)"])
@pytest.mark.parametrize(
    ("levels", "shown"),
    [
        (["North", "north"], '"North" and "north", which'),
        (["a", "a ", " A"], r'" A" and "a" \(and 1 more'),
        (["caf\xe9", "cafe\u0301"], r'"cafe\\u0301" and "caf\\xe9"'),
        (["STRASSE", "stra\xdfe\xa0"], '"STRASSE" and "stra'),
    ],
)
def test_levels_that_look_alike(formula, levels, shown):
    data = pd.DataFrame({"y": 1.0, "g": [*levels, "other"]})
    with pytest.warns(DataWarning, match=shown):
        schema, _ = build(formula, data)
    assert len(schema.names) == len(levels) + 1


def test_levels_that_look_alike_may_be_declared():
    data = pd.DataFrame({"y": 1.0, "g": ["AA", "Aa", "aa"]})
    assert len(build("y ~ C(g, levels=['aa', 'Aa', 'AA'])", data)[0].names) == 3
    assert len(build("y ~ g", data.astype({"g": "category"}))[0].names) == 3


def test_attribute_of_a_column_must_be_wrapped():
    data = pd.DataFrame({"y": 1.0, "day": pd.to_datetime(["2020-01-31", "2020-03-01"])})
    with pytest.raises(FormulaError, match=r"wrap it: I\(day.dt.month\) .* C\(day.dt.month\)"):
        build("y ~ day.dt.month", data)
    assert_allclose(dense(build("y ~ I(day.dt.month)", data)[1])[:, 1], [1, 3])


@pytest.mark.parametrize(
    ("formula", "message"),
    [
        ("y ~ x +", r'"\+" lacks a term'),
        ("y ~", '"~" lacks a term'),
        ("y ~ x größe", "no operator between x and größe"),
    ],
)
def test_misplaced_operator(formula, message):
    with pytest.raises(FormulaError, match=message):
        build(formula, DATA)
