"""Chunks written to a file."""

import csv

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest

from fleetglm.data.sources.writer import write_chunks
from fleetglm.errors import DataError


@pytest.mark.parametrize("name", ["o.parquet", "o.csv", "o.tsv", "o.csv.gz"])
def test_round_trip(tmp_path, name):
    path = tmp_path / name
    chunks = [
        {"g": pa.array(["é, b"]).dictionary_encode(), "mean": np.array([-1 / 3])},
        pd.DataFrame({"g": ["c"], "mean": [np.nan]}, index=[5]),
    ]
    assert write_chunks(chunks, path) == 2
    if "parquet" in name:
        back = pd.read_parquet(path)
    else:
        back = pd.read_csv(path, sep="\t" if "tsv" in name else ",")
    assert back["g"].tolist() == ["é, b", "c"]
    np.testing.assert_array_equal(back["mean"], [-1 / 3, np.nan])
    assert list(tmp_path.iterdir()) == [path]


def test_text_is_not_a_formula(tmp_path):
    write_chunks([{"=h": ["=1+1", "+a", "-a", "@a", " =a", "a==b"]}], tmp_path / "o.csv")
    cells = [row[0] for row in csv.reader((tmp_path / "o.csv").read_text().splitlines())]
    assert cells == ["'=h", "'=1+1", "'+a", "'-a", "'@a", "' =a", "a==b"]


def test_negative_numbers_held_as_text_stay_plain(tmp_path):
    numbers, formulas = ["-1", "-0.5", "-.5", "-1,5", "-2e-3"], ["-1+1", "-1\n=a", "-", "-e1"]
    write_chunks([{"x": numbers + formulas}], tmp_path / "o.csv")
    with open(tmp_path / "o.csv", newline="") as stream:
        cells = [row[0] for row in csv.reader(stream)]
    assert cells[1:] == numbers + [f"'{cell}" for cell in formulas]


@pytest.mark.parametrize("values", [[1.5, np.nan, 2], [1, None, 2], ["a", None, "b"]])
def test_lone_missing_cell_keeps_its_row(tmp_path, values):
    write_chunks([{"x": values}], tmp_path / "o.csv")
    back = pd.read_csv(tmp_path / "o.csv")["x"]
    assert back.isna().tolist() == [False, True, False]
    assert back[[0, 2]].tolist() == values[::2]


def test_column_that_starts_empty(tmp_path):
    write_chunks([{"g": [None]}, {"g": ["a"]}], tmp_path / "o.parquet")
    assert pd.read_parquet(tmp_path / "o.parquet")["g"].tolist()[1] == "a"


@pytest.mark.parametrize("name", ["o.parquet", "o.csv"])
def test_failure_leaves_the_old_file(tmp_path, name):
    path = tmp_path / name
    path.write_text("old")
    with pytest.raises(DataError, match="from row 2"):
        write_chunks([{"x": [1.0]}, {"y": [1.0]}], path)
    assert path.read_text() == "old"
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize(("name", "message"), [("o.xlsx", ".parquet"), ("no/o.csv", "Cannot")])
def test_bad_target(tmp_path, name, message):
    with pytest.raises(DataError, match=message):
        write_chunks([{"x": [1]}], tmp_path / name)
