"""A folder gives the rows and the columns that its writer meant."""

import os

import deltalake
import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.dataset as ds
import pytest
from numpy.testing import assert_allclose

import fleetglm as fg
from data.sources.tables import DATA, assert_same, fit


def put(path, data=DATA):
    path.parent.mkdir(parents=True, exist_ok=True)
    data.to_parquet(path, index=False)


@pytest.mark.parametrize(
    "name", ["000000_0", "b.parquet.gzip", "sub/b.pq", "b.parquet/part-0.parquet"]
)
@pytest.mark.parametrize("pattern", ["", "*", "**"])
def test_no_part_is_skipped_and_unfinished_work_is(tmp_path, name, pattern):
    put(tmp_path / "a.parquet", DATA[:100])
    put(tmp_path / name, DATA[100:])
    put(tmp_path / "_temporary" / "0" / "c.parquet")
    put(tmp_path / ".staging" / "c.parquet")
    put(tmp_path / "_metadata")
    (tmp_path / "_SUCCESS").touch()
    assert_same("y ~ x", tmp_path / pattern)


def test_a_glob_of_parquet_takes_folders_and_no_unfinished_work(tmp_path):
    put(tmp_path / "_a.parquet", DATA[:100])
    put(tmp_path / "b.parquet" / "part-0.parquet", DATA[100:])
    put(tmp_path / "_temporary" / "c.parquet")
    assert_same("y ~ x", tmp_path / "*.parquet")
    assert_same("y ~ x", tmp_path / "**" / "*.parquet")


@pytest.mark.parametrize("name", ["more.csv", "b.parquet.tmp"])
def test_what_is_left_out_is_named(tmp_path, name):
    put(tmp_path / "a.parquet")
    put(tmp_path / name) if name.endswith("tmp") else DATA.to_csv(tmp_path / name)
    with pytest.warns(fg.DataWarning, match=f'Left out.*"{name}"'):
        assert fit("y ~ x", tmp_path).nobs == len(DATA)


def test_links_are_followed_but_never_twice_or_nowhere(tmp_path):
    put(tmp_path / "table" / "a.parquet", DATA[:100])
    put(tmp_path / "elsewhere" / "b.parquet", DATA[100:])
    os.symlink(tmp_path / "elsewhere", tmp_path / "table" / "linked")
    assert_same("y ~ x", tmp_path / "table")
    for target, message in [("table", "counted twice"), ("gone", "link to nothing")]:
        os.symlink(tmp_path / target, tmp_path / "table" / "bad")
        with pytest.raises(fg.DataError, match=message):
            fit("y ~ x", tmp_path / "table")
        os.remove(tmp_path / "table" / "bad")


@pytest.mark.parametrize("suffix", ["parquet", "csv"])
def test_numbered_parts_come_in_their_order(tmp_path, suffix):
    for number in range(12):
        getattr(DATA[20 * number :][:20], f"to_{suffix}")(tmp_path / f"part.{number}.{suffix}")
    (tmp_path / "part.12.csv").touch()
    model = fit("y ~ x", DATA)
    for source in (tmp_path, tmp_path / f"*.{suffix}"):
        assert_allclose(model.predict(source), model.fittedvalues)


@pytest.mark.parametrize(
    "values",
    [
        DATA.k,
        DATA.k / 2,
        DATA.k > 1,
        DATA.k.astype("category"),
        DATA.k.map({1: "a/b c", 2: "é=1", 3: None}),
        DATA.k.map({1: "01", 2: "2", 3: "2A"}),
    ],
)
def test_partition_folders_are_columns(tmp_path, values):
    data = DATA[["y", "x"]].assign(_part=values)
    data.to_parquet(tmp_path, partition_cols=["_part"], index=False)
    formula = "y ~ x + C(_part)" if "01" in set(values) else "y ~ ."
    for source in (tmp_path, tmp_path / "*" / "*.parquet", sorted(tmp_path.glob("*/*"))):
        assert_same(formula, source, data)


def test_partitions_of_csv_files_and_of_dates(tmp_path):
    table = pa.Table.from_pandas(DATA.assign(day=DATA.day.dt.date))
    ds.write_dataset(
        table, tmp_path, format="csv", partitioning=["day", "k"], partitioning_flavor="hive"
    )
    assert_same("y ~ x + k + I(day.dt.month)", tmp_path)
    assert_same("k ~ I(day > '2021-06-01')", tmp_path)
    expected = fg.GLM("y ~ x", DATA).fit(cluster="day").bse
    assert_allclose(fg.GLM("y ~ x", tmp_path).fit(cluster="day").bse, expected)


def test_a_file_outside_the_partitions_is_refused(tmp_path):
    put(tmp_path / "year=1" / "a.parquet")
    put(tmp_path / "b.parquet")
    with pytest.raises(fg.DataError, match='"year", but none above .*b.parquet'):
        fit("y ~ year", tmp_path)


def test_a_delta_table_is_read_through_its_log(tmp_path):
    deltalake.write_deltalake(tmp_path, DATA.assign(x=-DATA.x), partition_by=["g"])
    deltalake.write_deltalake(tmp_path, DATA[:99], partition_by=["g"], mode="overwrite")
    later = DATA[99:].assign(new=np.arange(141) % 5)
    deltalake.write_deltalake(tmp_path, later, mode="append", schema_mode="merge")
    for path in (tmp_path, tmp_path / "g=low", tmp_path / "**" / "*.parquet", tmp_path / "*"):
        with pytest.raises(fg.DataError, match=r"Delta table.*to_pyarrow_dataset\(\)"):
            fit("y ~ x", path)
    dataset = deltalake.DeltaTable(tmp_path).to_pyarrow_dataset()
    assert_same("y ~ x + g + I(day.dt.month)", dataset)
    assert_same("y ~ new", dataset, later)


@pytest.mark.parametrize(
    ("kind", "sign"),
    [("Iceberg", "metadata/v1.metadata.json"), ("Hudi", ".hoodie/hoodie.properties")],
)
@pytest.mark.parametrize("below", ["", "table", "table/data", "table/data/*.parquet"])
def test_other_tables_with_dead_files_are_refused(tmp_path, kind, sign, below):
    put(tmp_path / "table" / "data" / "a.parquet")
    put(tmp_path / "table" / sign)
    with pytest.raises(fg.DataError, match=f"table is an? {kind} table"):
        fit("y ~ x", tmp_path / below)


def test_datasets(tmp_path):
    data = DATA.astype({"k": "category"})
    data.to_parquet(tmp_path, partition_cols=["g"], index=False)
    dataset, formula = ds.dataset(tmp_path, partitioning="hive"), "y ~ x + k + g"
    assert_same(formula, dataset, data)
    assert_same(formula, dataset.filter(ds.field("x") > 0), data[data.x > 0])
    assert_same(formula, ds.dataset(pa.Table.from_pandas(data)), data)
    DATA.to_parquet(tmp_path / "_groups", row_group_size=100)
    whole = ds.dataset(tmp_path / "_groups")
    first = next(whole.get_fragments()).subset(row_group_ids=[0])
    assert_same("y ~ x", ds.FileSystemDataset([first], whole.schema, whole.format), DATA[:100])


def test_a_dataset_is_never_held_whole(tmp_path):
    pd.DataFrame({"x": np.random.default_rng(0).normal(size=2_000_000)}).to_parquet(tmp_path / "a")
    before = pa.total_allocated_bytes()
    chunks = fg.data.sources.as_source(ds.dataset(tmp_path)).chunks(["x"])
    assert 0 < max(pa.total_allocated_bytes() - before for _ in chunks) < 8e6
