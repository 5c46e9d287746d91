"""One table gives one design, whatever holds it."""

import datetime
from decimal import Decimal

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from design.formula.helpers import build, dense, matrix, sample
from fleetglm.data.values import as_labels, as_numeric, used_codes
from fleetglm.errors import DataError

NUMBERS = [100, 120, None, 7, 100]
TEXT = ["b", "É", None, "B", "b"]
TRUTH = [True, False, None, False, True]
DATES = [datetime.date(2020, 1, day) if day else None for day in (10, 2, 0, 2, 10)]
DECIMALS = [None if x is None else Decimal(x) for x in NUMBERS]
FLOATS = np.array(NUMBERS, float)


def tables(column):
    y = [1.0, 2, 3, 4, 5]
    yield {"y": y, "v": column}
    if isinstance(column, pd.Series):
        yield pd.DataFrame({"y": y, "v": column}).set_axis([7, 7, 7, 1, 1])
    if isinstance(column, pl.Series):
        yield pl.DataFrame({"y": y, "v": column})
    if isinstance(column, pa.Array | pa.ChunkedArray):
        yield pa.table({"y": y, "v": column})


def arrow_forms(values, *types):
    for kind in types:
        array = pa.array(values).cast(kind)
        yield from (array, pa.chunked_array([array[:2], array[2:]]))
        yield pd.Series(pd.arrays.ArrowExtensionArray(array))


def assert_design(column, terms, expected):
    for table in tables(column):
        assert matrix(f"y ~ {terms}", table).iloc[:, 1:].to_dict("list") == expected


@pytest.mark.parametrize(
    "column",
    [
        *(NUMBERS, DECIMALS, FLOATS, FLOATS.astype("f2"), FLOATS.astype(">f8"), FLOATS.astype("g")),
        np.ma.array([100, 120, 0, 7, 100], "u2", mask=[0, 0, 1, 0, 0]),
        *(pd.Series(NUMBERS, dtype=t) for t in ("Int8", "UInt64", "Float32", "f8", "O", "Sparse")),
        *(pl.Series(NUMBERS, dtype=t) for t in (pl.Int8, pl.UInt32, pl.Int128, pl.Float32)),
        *(pl.Series(FLOATS), pl.Series(DECIMALS), pd.Series(DECIMALS), pa.array(DECIMALS)),
        *arrow_forms(NUMBERS, pa.int8(), pa.uint64(), pa.float16(), pa.float64()),
    ],
)
def test_numbers(column):
    levels = {"C(v)[T.100]": [1, 0, 0, 1], "C(v)[T.120]": [0, 1, 0, 0]}
    squares = {"I(v * v)": [10000, 14400, 49, 10000]}
    assert_design(column, "v + I(v*v) + C(v)", {"v": [100, 120, 7, 100]} | squares | levels)
    assert_array_equal(as_numeric(column, "v"), FLOATS)
    assert as_labels(column, "v") is None


@pytest.mark.parametrize(
    "column",
    [
        *(
            TEXT,
            [x or np.nan for x in TEXT],
            pl.Series(TEXT),
            pl.Series(TEXT, dtype=pl.Categorical),
        ),
        *(pd.Series(TEXT, dtype=t) for t in ("O", "string[python]", "string[pyarrow]", "category")),
        *arrow_forms(TEXT, pa.string(), pa.large_string(), pa.string_view()),
        pa.chunked_array([pa.array(part).dictionary_encode() for part in (TEXT[:2], TEXT[2:])]),
        pa.DictionaryArray.from_arrays([0, 1, 2, 3, 4], TEXT),
    ],
)
@pytest.mark.filterwarnings('ignore:v has the levels "B" and "b"')
def test_text_is_sorted_by_code_point(column):
    assert_design(column, "v", {"v[T.b]": [1, 0, 0, 1], "v[T.É]": [0, 1, 0, 0]})
    assert_design(column, "I(v == 'b')", {"I(v == 'b')[T.True]": [1, 0, 0, 1]})
    codes, levels = as_labels(column, "v")
    assert (codes.tolist(), levels) == ([1, 2, -1, 0, 1], ("B", "b", "É"))


DECLARED = pd.Series(pd.Categorical(TEXT, ["unused", "É", "b", "B"], ordered=True))


@pytest.mark.parametrize(
    "column",
    [DECLARED, pa.array(DECLARED), pl.Series(TEXT, dtype=pl.Enum(list(DECLARED.cat.categories)))],
)
def test_declared_order_is_kept_and_unused_levels_are_not(column):
    assert_design(column, "v", {"v[T.b]": [1, 0, 0, 1], "v[T.B]": [0, 0, 1, 0]})


@pytest.mark.parametrize(
    "column",
    [TRUTH, pd.Series(TRUTH, dtype="boolean"), pl.Series(TRUTH), *arrow_forms(TRUTH, pa.bool_())],
)
def test_truth_values(column):
    assert_design(column, "v + I(v + v)", {"v[T.True]": [1, 0, 0, 1], "I(v + v)": [2, 0, 0, 2]})
    response = build("v ~ y", next(tables(column)), labels=True)[1].response
    assert_array_equal(response[[0, 1, 3, 4]], np.array([True, False, False, True]), strict=True)


@pytest.mark.parametrize(
    "column",
    [
        *(DATES, pl.Series(DATES), pd.Series(pd.to_datetime(DATES))),
        pd.Series(pd.to_datetime(DATES).tz_localize("Europe/Paris")),
        *arrow_forms(DATES, pa.date32(), pa.timestamp("ms", "UTC")),
    ],
)
def test_dates_need_a_choice(column):
    assert_design(column, "C(v)", {"C(v)[T.2020-01-10]": [1, 0, 0, 1]})
    assert_design(column, "I(v.dt.day)", {"I(v.dt.day)": [10, 2, 2, 10]})
    with pytest.raises(DataError, match='"v" holds dates'):
        build("y ~ v", next(tables(column)))


@pytest.mark.parametrize(
    "column", [np.ones(5, complex), np.ones(5, "m8[s]"), pl.Series([[1]] * 5), [b"a"] * 5]
)
def test_other_types_are_refused(column):
    with pytest.raises(DataError, match="neither numbers nor labels"):
        build("y ~ v", next(tables(column)))


@pytest.mark.parametrize("wrap", [list, pl.Series, pa.array, lambda x: pd.Series(x, dtype="Int64")])
def test_large_identifiers_stay_distinct(wrap):
    column = wrap([2**60, 2**60 + 1, None, 2**60, 2**60])
    assert_design(column, "C(v)", {f"C(v)[T.{2**60 + 1}]": [0, 1, 0, 0]})


def test_products_of_small_integers_do_not_overflow():
    small = np.array([100, 120, -128], np.int8)
    ours = matrix("y ~ a:b + np.square(a)", {"y": small, "a": small, "b": small})
    assert ours["a:b"].tolist() == ours["np.square(a)"].tolist() == [10000, 14400, 16384]


def test_crossed_codes_do_not_overflow():
    a, b = np.divmod(np.arange(400), 20)
    data = pd.DataFrame({"y": a, "a": pd.Categorical(a), "b": pd.Categorical(b)})
    assert_array_equal(matrix("y ~ 0 + b:a", data), np.eye(400))


@pytest.mark.parametrize(
    "name", ["class", "µg", "a b", "a:b", "it's (x)", "1st", "C", "np", "_m0_"]
)
def test_odd_names(name):
    data = sample().rename(columns={"x": name})
    ours = matrix(f'y ~ `{name}` + np.log(`{name}`) + exp(Q("{name}")) + C(h)', data)
    assert ours.columns[1] == name
    assert_allclose(ours.iloc[:, 1:4].T, [data[name], np.log(data[name]), np.exp(data[name])])


@pytest.mark.parametrize("name", ["µg", "yield", "Sepal.Length"])
def test_odd_names_without_backticks(name):
    data = sample().rename(columns={"x": name})
    assert_allclose(matrix(f"y ~ {name} + log({name})", data)[f"log({name})"], np.log(data[name]))


def test_names_that_are_not_text_or_not_unique():
    data = pd.DataFrame(np.arange(12.0).reshape(3, 4), columns=[0, 1, "twin", "twin"])
    assert matrix("`0` ~ `1`", data)["1"].tolist() == [1, 5, 9]
    for table in (data, pa.table([[1], [2], [3]], names=["0", "twin", "twin"])):
        with pytest.raises(DataError, match='several columns named "twin"'):
            build("`0` ~ twin", table)


def test_columns_and_codes_are_used_in_place():
    data = sample().astype({"g": pd.CategoricalDtype(["c", "none", "a", "b"]), "z": "f4"})
    data.loc[3, "x"] = np.nan
    encoded = build("y ~ x + z + C(g, base='a') + k:g", data)[1]
    design = encoded.design
    assert np.shares_memory(encoded.response, data.y.to_numpy())
    assert np.shares_memory(design.dense[0].values, data.x.to_numpy())
    assert np.shares_memory(design.dense[1].values, data.z.to_numpy())
    assert np.shares_memory(design.coded[0].codes, data.g.array.codes)
    assert np.shares_memory(design.coded[1].multiplier, data.k.to_numpy())


def test_the_callers_data_is_never_changed():
    def spoil(x):
        x += 1
        return x

    data = {"y": np.ones(4), "x": np.arange(4.0)}
    assert dense(build("y ~ spoil(x)", data, namespace={"spoil": spoil})[1])[:, 1].sum() == 10
    assert data["x"].tolist() == [0, 1, 2, 3] and data["x"].flags.writeable


@pytest.mark.parametrize("n_rare", [1, 200])
def test_a_level_in_one_row_is_found(n_rare):
    codes = np.zeros(100_000, np.int16)
    codes[1 : 1 + n_rare] = np.arange(2, 2 + n_rare)
    assert_array_equal(used_codes(codes, 300), np.unique(codes))
