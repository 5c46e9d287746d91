"""Paths, Parquet, lazy frames and functions."""

import io
import os

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from fleetglm.data.sources import as_source, scan
from fleetglm.errors import DataError

COLUMNS = {"x": [1.0, 2.0, 3.0], "g": ["b", "a", "b"], "z": [7, 8, 9]}
FRAME_MAKERS = [dict, pd.DataFrame, pl.DataFrame, pa.table, pa.record_batch]


def read(source, columns="xg"):
    return pa.concat_tables(source.chunks(list(columns)))


def write(path, **columns):
    path.parent.mkdir(exist_ok=True)
    pq.write_table(pa.table(columns or COLUMNS), path)
    return path


@pytest.mark.parametrize("make", FRAME_MAKERS)
def test_frames_in_memory_are_not_sources(make):
    assert as_source(make(COLUMNS)) is None


def test_ways_to_name_files(tmp_path):
    paths = [write(tmp_path / "a[1].parquet", x=[1]), write(tmp_path / "b.parquet", x=[2.5])]
    write(tmp_path / "_temporary" / "c.parquet", x=[9])
    for data in [paths, tmp_path, str(tmp_path / "*.parquet"), scan(map(str, paths))]:
        source = as_source(data)
        assert (source.names(), source.n_rows) == (("x",), 2)
        assert read(source, "x").to_pydict() == {"x": [1, 2.5]}
        assert source.locate(1).endswith("b.parquet, row 1")


def test_a_large_row_group_is_never_held_whole(tmp_path):
    rows = 1_000_000
    path = tmp_path / "d.parquet"
    table = pa.table({"x": np.random.default_rng(0).normal(size=rows)})
    pq.write_table(table, path, row_group_size=rows, compression="none", use_dictionary=False)
    before = pa.total_allocated_bytes()
    held = [pa.total_allocated_bytes() - before for _ in as_source(path).chunks(["x"])]
    assert 0 < max(held) < table.nbytes * 0.75


def test_text_has_one_type_however_it_was_stored(tmp_path):
    write(tmp_path / "a.parquet", g=["b", "a"] * 500)
    write(tmp_path / "b.parquet", g=pa.array(["c"], pa.large_string()))
    write(tmp_path / "c.parquet", g=[None])
    column = read(as_source(tmp_path), "g")["g"]
    assert column.to_pylist() == ["b", "a"] * 500 + ["c", None]
    assert not column.type.ordered


@pytest.mark.parametrize("library", ["pandas", "polars"])
@pytest.mark.parametrize("repeats", [1, 500])
def test_declared_level_order_is_kept(tmp_path, library, repeats):
    path, levels, values = tmp_path / "d.parquet", ["z", "é;1", "a"], ["a", "é;1", "z"] * repeats
    if library == "pandas":
        pd.DataFrame({"g": pd.Categorical(values, levels)}).to_parquet(path)
    else:
        pl.DataFrame({"g": pl.Series(values, dtype=pl.Enum(levels))}).write_parquet(path)
    column = read(as_source(path), "g")["g"].chunk(0)
    assert column.type.ordered
    assert (column.dictionary.to_pylist(), column.to_pylist()) == (levels, values)


@pytest.mark.parametrize(
    ("second", "message"),
    [({"x": ["a"]}, r'"x" is int64 in .*a.parquet but string in'), ({"y": [1]}, r"no.*b.parquet")],
)
def test_files_that_differ(tmp_path, second, message):
    write(tmp_path / "a.parquet", x=[1])
    write(tmp_path / "b.parquet", **second)
    with pytest.raises(DataError, match=message):
        read(as_source(tmp_path), "x")


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda content: content[:-20], "truncated"),
        (lambda content: content[:4] + b"\xff" * 40 + content[44:], "corrupt"),
        (lambda content: b"", "empty"),
    ],
)
def test_damaged_file(tmp_path, damage, message):
    path = write(tmp_path / "d.parquet")
    path.write_bytes(damage(path.read_bytes()))
    with pytest.raises(DataError, match=f"d.parquet.*{message}"):
        read(as_source(path))


def test_paths_that_name_no_data(tmp_path):
    for data, message in [
        (tmp_path / "*.csv", "No file matches"),
        (tmp_path, "directory"),
        ([], "empty"),
        ("file:///d.csv", "local paths"),
    ]:
        with pytest.raises(DataError, match=message):
            as_source(data)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_pipe(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(DataError, match="only once"):
        as_source(tmp_path / "pipe")


def test_csv_and_parquet_do_not_mix(tmp_path):
    path = write(tmp_path / "a.parquet")
    with pytest.raises(DataError, match="only to CSV"):
        as_source(scan(path, na_values="T"))
    (tmp_path / "b.csv").write_text("x\n1\n")
    with pytest.raises(DataError, match="one format"):
        as_source(tmp_path / "*")


@pytest.mark.parametrize(
    "options",
    [{"sep": ";;"}, {"decimal": ";"}, {"thousands": ",", "decimal": ","}, {"encoding": "x"}],
)
def test_bad_option(options):
    with pytest.raises(DataError, match=next(iter(options))):
        scan("d.csv", **options)


@pytest.mark.parametrize("name", ["d.csv", "d.parquet"])
@pytest.mark.parametrize("midway", [False, True])
def test_file_that_changes(tmp_path, name, midway):
    path = tmp_path / name
    getattr(pd.DataFrame(COLUMNS), f"to_{path.suffix[1:]}")(path)
    source = as_source(path)
    read(source)
    chunks = source.chunks(["x"])
    if midway:
        next(chunks)
    os.utime(path, (1, 1))
    with pytest.raises(DataError, match="has changed"):
        list(chunks)


@pytest.mark.parametrize("make", FRAME_MAKERS)
def test_function(make):
    calls = []

    def frames():
        calls.append(1)
        yield from [make(COLUMNS)] * 2

    source = as_source(frames)
    assert source.names() == ("x", "g", "z")
    for _ in range(2):
        chunks = [pa.table(chunk).to_pydict() for chunk in source.chunks(["z", "x"])]
        assert chunks == [{"z": COLUMNS["z"], "x": COLUMNS["x"]}] * 2
    assert (len(calls), source.n_rows) == (2, 6)


@pytest.mark.parametrize("make", FRAME_MAKERS)
def test_large_frames_are_cut(make):
    x = np.arange(300_000)
    chunks = [np.asarray(c["x"]) for c in as_source(lambda: [make({"x": x})]).chunks(["x"])]
    assert len(chunks) > 1
    np.testing.assert_array_equal(np.concatenate(chunks), x)


def test_what_can_be_read_only_once():
    table = pa.table(COLUMNS)
    for data in [iter([table]), table.to_reader(), io.StringIO("x\n1\n")]:
        with pytest.raises(DataError, match="only once"):
            as_source(data)
    first, second = iter([table]), iter([table])
    for function in [lambda: first, lambda: (frame for frame in second)]:
        source = as_source(function)
        read(source)
        with pytest.raises(DataError, match="only once"):
            read(source)


@pytest.mark.parametrize("counts", [[2, 1], [2, 3]])
def test_function_that_changes(counts):
    remaining = iter(counts)
    source = as_source(lambda: [pa.table(COLUMNS)] * next(remaining))
    read(source)
    with pytest.raises(DataError, match="6 rows.*changed between passes"):
        read(source)


@pytest.mark.parametrize(
    ("function", "message"),
    [
        (lambda: (pa.table({"x": [1 / n]}) for n in [1, 0]), "failed: ZeroDivisionError"),
        (lambda: pd.DataFrame(COLUMNS), "not an iterator"),
        (lambda: None, "not an iterator"),
        (lambda: [np.zeros((2, 2))], "not a frame"),
        (list, "no rows"),
        (lambda: [pa.table(COLUMNS), pa.table({"y": [1]})], 'no column "x" in frame 2'),
    ],
)
def test_bad_function(function, message):
    with pytest.raises(DataError, match=message):
        read(as_source(function), "x")


def test_a_polars_that_hides_failures_is_refused(monkeypatch):
    monkeypatch.setattr(pl, "__version__", "1.36.1")
    with pytest.raises(DataError, match="1.37 or later"):
        read(as_source(pl.LazyFrame(COLUMNS)))


def test_lazy_frame():
    query = pl.LazyFrame(COLUMNS).filter(pl.col("x") > 1)
    source = as_source(query)
    assert source.names() == ("x", "g", "z")
    assert pl.concat(source.chunks(["z"])).to_dict(as_series=False) == {"z": [8, 9]}
    with pytest.raises(DataError, match="LazyFrame failed"):
        list(as_source(query.with_columns(pl.col("g").cast(int))).chunks(["g"]))
