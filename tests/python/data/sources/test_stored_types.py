"""Each kind of file or query gives the types that its owner sees."""

import sys
from decimal import Decimal

import duckdb
import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pyreadstat
import pytest
from numpy.testing import assert_allclose

import fleetglm as fg
from data.sources.tables import DATA, GRADES, assert_same, fit

GRADED = DATA.assign(g=pd.Categorical(DATA.g, GRADES, ordered=True))


@pytest.mark.parametrize(
    "values",
    [
        DATA.k.astype("category"),
        (DATA.k / 2).astype("category"),
        DATA.day.dt.to_period("Q").mask(DATA.k == 1),
        pd.arrays.IntervalArray.from_arrays(DATA.k, DATA.k + 1),
    ],
)
def test_what_pandas_notes_in_parquet(tmp_path, values):
    data = DATA[["y", "x"]].assign(v=values).set_axis(pd.Index(DATA.index % 9, name="id"))
    data.to_parquet(tmp_path / "a.parquet")
    assert_same("y ~ .", tmp_path / "a.parquet", data)


@pytest.mark.parametrize("budget", [0, 1e9])
def test_a_stored_index_is_a_column_to_those_who_name_it(tmp_path, budget):
    DATA.set_index("k").to_parquet(tmp_path / "a.parquet")
    assert_same("y ~ k", tmp_path / "a.parquet")
    found = fg.GLM("y ~ x", tmp_path / "a.parquet", memory_budget=budget).fit(cluster="k")
    assert_allclose(found.bse, fg.GLM("y ~ x", DATA).fit(cluster="k").bse)


@pytest.mark.parametrize("key", ["_PL_ENUM_VALUES", "_PL_ENUM_VALUES2"])
def test_an_enum_of_any_polars(tmp_path, key):
    coded = pa.array(DATA.g.tolist()).dictionary_encode()
    field = pa.field("g", coded.type, metadata={key: "3;low3;mid4;high"})
    schema = pa.schema([("y", pa.int64()), field])
    pq.write_table(pa.table([pa.array(DATA.y), coded], schema=schema), tmp_path / "a.parquet")
    assert_same("y ~ g", tmp_path / "a.parquet", GRADED)


def write_orders(folder, orders):
    parts = [DATA[DATA.g.isin(levels)] for levels in orders]
    for number, (part, levels) in enumerate(zip(parts, orders, strict=True)):
        part.assign(g=pd.Categorical(part.g, levels, ordered=True)).to_parquet(
            folder / f"{number}.pq"
        )
    return pd.concat(parts).astype({"g": GRADED.g.dtype})


@pytest.mark.parametrize(
    "orders",
    [
        [["mid", "high"], ["low", "mid"]],
        [["low", "high"], ["mid"], ["mid", "high"], ["low", "mid"]],
        [["high"], ["low", "mid"], ["mid", "high"]],
    ],
)
def test_partial_orders_are_merged(tmp_path, orders):
    whole = write_orders(tmp_path, orders)
    assert_same("y ~ C(g, Poly)", tmp_path, whole)
    assert_same("y ~ I(g >= 'mid')", tmp_path, whole)


def test_orders_that_contradict_are_refused(tmp_path):
    write_orders(tmp_path, [["low", "mid"], ["mid", "high"], ["high", "low"]])
    with pytest.raises(fg.DataError, match=r'"g" has the order "high", "low" in .*2.pq'):
        fit("y ~ g", tmp_path)


@pytest.mark.parametrize("layout", ["mixed units", "int96"])
def test_far_dates(tmp_path, layout):
    ends = DATA.day.to_numpy("M8[us]").copy()
    ends[:100:5] = np.datetime64("9999-12-31")
    table = pa.table({"y": DATA.y, "end": ends})
    if layout == "int96":
        options = {"use_deprecated_int96_timestamps": True, "store_schema": False}
        pq.write_table(table, tmp_path / "a.parquet", **options)
    else:
        pq.write_table(table[:100], tmp_path / "a.parquet")
        in_ns = pa.schema({"y": pa.int64(), "end": pa.timestamp("ns")})
        pq.write_table(table[100:].cast(in_ns), tmp_path / "b.parquet")
    years = fit("y ~ year", DATA.assign(year=ends.astype("M8[Y]").astype(int) + 1970))
    assert_allclose(fit("y ~ I(end.dt.year)", tmp_path).params, years.params)


@pytest.mark.parametrize("long", [2**60 + 1, Decimal(10**18 + 1)])
def test_types_are_never_united_at_a_loss(tmp_path, long):
    pq.write_table(pa.table({"y": [1], "id": [long]}), tmp_path / "a.parquet")
    pq.write_table(pa.table({"y": [1], "id": [0.5]}), tmp_path / "b.parquet")
    with pytest.raises(fg.DataError, match='"id".*one type'):
        fit("y ~ C(id)", tmp_path)


def test_text_that_is_all_missing_in_one_file(tmp_path):
    DATA[:100].assign(g=np.nan).to_parquet(tmp_path / "a.parquet")
    DATA[100:].to_parquet(tmp_path / "b.parquet")
    assert_same("y ~ g", tmp_path, DATA[100:])


def test_duckdb():
    connection = duckdb.connect()
    connection.register("t", pa.Table.from_pandas(DATA))
    columns = """y, x as "a.""b", g::enum('low', 'mid', 'high') as g, day"""
    relation = connection.sql(f"select {columns} from t where k > 1")
    data = GRADED[DATA.k > 1].rename(columns={"x": 'a."b'})
    assert_same('y ~ `a."b` + g + I(day.dt.month)', relation, data)
    scored = fit("y ~ g", data).predict(relation, keep=["g"])
    assert_allclose(scored.prediction, fit("y ~ g", data).predict(scored))
    with pytest.raises(fg.DataError, match="DuckDB relation failed"):
        fit("y ~ x", connection.sql("select y, g::int as x from t"))


@pytest.mark.parametrize("codes", [pa.uint8(), pa.uint32(), pa.int8()])
def test_a_kept_dictionary_stays_a_category(codes):
    kept = pa.DictionaryArray.from_arrays(pa.array([1, None, 0], codes), ["b", "a"], ordered=True)
    scored = fit("y ~ x", DATA).predict(pa.table({"x": [0.1, 0.2, 0.3], "id": kept}), keep=["id"])
    assert scored.id.cat.codes.tolist() == [1, -1, 0]
    assert scored.id.cat.categories.tolist() == ["b", "a"]
    assert scored.id.cat.ordered


def test_frames_with_numbered_columns():
    data = DATA[["y", "x"]].set_axis(["y", 0], axis=1)
    assert_same("y ~ .", lambda: iter([data]), data)


def test_a_workbook_as_people_keep_it(tmp_path):
    data, path = DATA.assign(code=DATA.k.map({1: "007", 2: "None", 3: "7"})), tmp_path / "a.xlsx"
    formula = "y ~ x + C(code) + I(day > '2021-06-01')"
    with pd.ExcelWriter(path) as book:
        pd.DataFrame({"Notes": ["y is a count"]}).to_excel(book, sheet_name="Read me")
        pd.DataFrame([["Claims in 2021"]]).to_excel(
            book, sheet_name="Data", header=False, index=False
        )
        data.to_excel(book, sheet_name="Data", startrow=2, startcol=1, index=False)
    assert_same(formula, path, data)
    assert_allclose(fit(formula, data).predict(path), fit(formula, data).fittedvalues)
    with pd.ExcelWriter(path, mode="a") as book:
        total = pd.DataFrame([{"g": "Total", "x": data.x.sum(), "y": data.y.sum()}])
        pd.concat([data, total]).to_excel(book, sheet_name="Summed", index=False)
    with pytest.raises(fg.DataError, match='"Data", "Summed".*sheet="Data"'):
        fit(formula, path)
    assert_same(formula, fg.scan(path, sheet="Data"), data)
    with pytest.raises(fg.DataError, match="row 242: this is a row of totals"):
        fit("y ~ x", fg.scan(path, sheet="Summed"))


CODED = DATA.assign(g=GRADED.g.cat.codes + 1.0, town=DATA.k.map({1: "Pau", 2: "Nice", 3: ""}))
LABELS = {"g": dict(enumerate(GRADES, start=1)), "k": {3: "Three or more"}}
SEEN = GRADED.assign(town=CODED.town.mask(DATA.k == 3))


@pytest.mark.parametrize("suffix", ["dta", "sav"])
def test_labelled_files(tmp_path, suffix):
    path = tmp_path / f"a.{suffix}"
    getattr(pyreadstat, f"write_{suffix}")(CODED, path, variable_value_labels=LABELS)
    assert_same("y ~ x + g + k + I(day.dt.month)", path, SEEN)
    assert_same("y ~ town", path, SEEN)
    fit("y ~ g", SEEN).predict(path, output=tmp_path / "out.csv")
    assert_allclose(pd.read_csv(tmp_path / "out.csv").prediction, fit("y ~ g", SEEN).fittedvalues)


def test_sas_keeps_its_zeros(tmp_path):
    pyreadstat.write_xport(CODED, tmp_path / "a.xpt", file_format_version=5)
    assert_same("y ~ x + town", tmp_path / "a.xpt", SEEN)
    assert_same("k ~ I(y == 0)", tmp_path / "a.xpt")


@pytest.mark.parametrize(
    ("name", "module", "extra"),
    [
        ("a.xlsx", "openpyxl", "excel"),
        ("a.sav", "pyreadstat", "spss"),
        ("a.xpt", "pyreadstat", "sas"),
    ],
)
def test_a_missing_extra_or_a_damaged_file_is_named(tmp_path, monkeypatch, name, module, extra):
    DATA.to_excel(tmp_path / "a.xlsx")
    whole = (tmp_path / "a.xlsx").read_bytes()
    (tmp_path / name).write_bytes(whole[:900])
    with pytest.raises(fg.DataError, match=f"(?i)Cannot read .*{name} as {extra}"):
        fit("y ~ x", tmp_path / name)
    (tmp_path / name).write_bytes(whole)
    monkeypatch.setitem(sys.modules, module, None)
    with pytest.raises(fg.DataError, match=rf"fleetglm\[{extra}\]"):
        fit("y ~ x", tmp_path / name)
