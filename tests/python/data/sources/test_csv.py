"""CSV as people save it gives the values that were written."""

import bz2
import gzip
import random
from pathlib import Path

import pandas as pd
import pyarrow as pa
import pytest

from fleetglm.data.sources import Restart, as_source, scan
from fleetglm.data.sources.base import Reading
from fleetglm.errors import DataError

BRIDGE = Path(__file__).parents[5] / "shared" / "data" / "brooklyn_bridge_2017.csv"
CLEAN = "y,x,g\n1,0.5,Zürich\n2000,-1234.25,b c\n3,,Zürich\n"
VALUES = {"y": [1, 2000, 3], "x": [0.5, -1234.25, None], "g": ["Zürich", "b c", "Zürich"]}
EUROPEAN = CLEAN.replace(",", ";").replace(".", ",")
MANY = 30_000  # rows of PADDING fill more than Arrow's first block
PADDING = "p" * 40


@pytest.fixture
def source(tmp_path):
    def make(content, **options):
        path = tmp_path / "d.csv"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return as_source(scan(path, **options))

    return make


def read(source, columns, may_restart=False, **known):
    reading = Reading(**known)
    return pa.concat_tables(
        source.chunks(list(columns), reading, may_restart=may_restart)
    ).to_pydict()


def late(early, last, sep=","):
    """A file whose column x has `last` only after more than a megabyte of `early`."""
    return f"x{sep}p\n" + f"{early}{sep}{PADDING}\n" * MANY + f"{last}{sep}{PADDING}\n"


SPELLINGS = {
    "clean": CLEAN,
    "semicolons": EUROPEAN,
    "semicolons and points": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "tabs and decimal commas": EUROPEAN.replace(";", "\t"),
    "pipes": CLEAN.replace(",", "|"),
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16-be": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "spaces": 'y   x g\n 1 0.5 Zürich\n2000 -1234.25 "b c"\n3 NA Zürich\n',
    "write.table": '"y" "x" "g"\n"1" 1 0.5 "Zürich"\n"2" 2000 -1234.25 "b c"\n"3" 3 NA "Zürich"\n',
    "row names": 'y,x,g\n"a",1,0.5,Zürich\n"b",2000,-1234.25,b c\n"c",3,,Zürich\n',
    "other bytes in a title": "Année 2024\n".encode("cp1252") + CLEAN.encode(),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "no last newline": CLEAN.rstrip(),
    "blank lines": "\n" + CLEAN.replace("\n", "\n\n"),
    "lines of spaces": CLEAN.replace("\n", "\n  \n"),
    "rows of separators": CLEAN.replace("\n", "\n,,\n , ,\n"),
    "title": "Claims, 2024\n\n" + CLEAN,
    "padded title": '"Two\nlines";;\ny;;\n;;\n' + EUROPEAN,
    "sep line": "sep=;\r\n" + EUROPEAN,
    "padded": CLEAN.replace(",", " ,\u00a0 ").replace("\n", " \n"),
    "padded quotes": CLEAN.replace("b c", ' "b c"'),
    "header case": CLEAN.replace("y,x,g", " Y,X ,G"),
    "separator after rows": CLEAN.replace("\n", ",\n").replace("g,", "g"),
    "separator after header": CLEAN.replace("g\n", "g,\n"),
    "thousands": CLEAN.replace("2000", '"2,000"').replace("-1234.25", '"-1,234.25"'),
    "european thousands": EUROPEAN.replace("2000", "2.000").replace("1234", "1.234"),
    "spaced thousands": EUROPEAN.replace("2000", "2\u202f000").replace("-1234", "\u22121 234"),
    "swiss thousands": CLEAN.replace("2000", "2'000"),
    "quoted decimal commas": 'y,x,g\n1,"0,5",Zürich\n2.000,"-1234,25",b c\n3,,Zürich\n',
    "exponents": CLEAN.replace("2000", "+2E+03").replace("0.5", ".5"),
    **{f"missing as {na}": CLEAN.replace(",,", f",{na},") for na in ["NA", " #N/A", "None"]},
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_spelling(source, spelling):
    data = source(SPELLINGS[spelling])
    assert data.names(["y", "x", "g", "log"]) == ("y", "x", "g")
    assert read(data, "yxg") == VALUES
    assert read(data, "x") == {"x": VALUES["x"]}
    assert data.n_rows == 3


@pytest.mark.parametrize("content", [CLEAN, EUROPEAN, "Claims;;\n" + EUROPEAN, "A, b\n" + CLEAN])
def test_header_is_found_with_no_names_to_go_by(source, content):
    assert source(content).names() == ("y", "x", "g")


def test_names_that_differ_in_case_stay_apart(source):
    assert read(source("x,X\n1,2\n"), "Xx") == {"X": [2], "x": [1]}
    with pytest.raises(DataError, match='no column "X"'):
        read(source("x,y\n1,2\n"), "Xx")


def test_one_column(source):
    assert read(source("y\n1.234\n2.345\n"), "y") == {"y": [1.234, 2.345]}


@pytest.mark.parametrize(
    ("content", "options", "expected"),
    [
        ('x,g\n"1,234",a\n', {"thousands": ","}, [1234]),
        ('x,g\n"1,234",a\n', {"decimal": ","}, [1.234]),
        ("x;g\n1.234;a\n", {"thousands": "."}, [1234]),
        ("x;g\n1.234;a\n", {"decimal": "."}, [1.234]),
        ("x,g\n1.234,a\n", {}, [1.234]),
        ("g,x\na,1\nb,2\nc,3\n", {}, [1, 2, 3]),
        ("g,x\nPartial,1\nPartial,2\nTotal,9\n", {}, [1, 2, 9]),
        ('x,g\n"12,34,567",a\n', {}, [1234567]),
        ("x  g\n1  a\n2 b\n", {"sep": " "}, [1, 2]),
        ("x,g\n-99,a\n-99.0,a\n1,a\n?,a\n", {"na_values": [-99, "?"]}, [None, None, 1, None]),
        ("x,g\nTRUE,a\nfalse,a\n,a\n", {}, [True, False, None]),
        ("x,g\nNone,a\nSome,a\nNA,a\n", {}, ["None", "Some", None]),
        ('x,g\n"a\n""b""",a\nc,a\n', {}, ['a\n"b"', "c"]),
        ("x,g\nЖ,a\n".encode("cp1251"), {"encoding": "cp1251"}, ["Ж"]),
        ("x,g\nÃ©,a\n".encode("latin-1"), {"encoding": "latin-1"}, ["Ã©"]),
        ("x|g\nポ|a\n".encode("cp932"), {"encoding": "cp932"}, ["ポ"]),
        ("x,g\né,a\n", {"encoding": "utf-8-sig"}, ["é"]),
        ("x,g\nЖ,a\n".encode("utf-16-le"), {"encoding": "utf-16-le"}, ["Ж"]),
    ],
)
def test_values(source, content, options, expected):
    assert read(source(content, **options), "x") == {"x": expected}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('x,g\n5,a\n"1,234",a\n', r'd.csv, line 3: "1,234".*thousands=",".*decimal=","'),
        ("x;g\n5;a\n1.234;a\n", r'line 3: "1.234".*ambiguous.*thousands="."'),
        ("x;a;b\n1.234;0.5;0,5\n", "ambiguous"),
        ("x;g\n0,5;a\n1,5;a\n2.5;a\n", r'line 4.*"2.5".*decimal'),
        ('Title\n\nx,g\n1,"a\nb"\n\n2,a\nT,a\n', r'line 8: column "x".*na_values=\["T"\].*C\(x\)'),
        ("x,g\n" + "-,a\n" * 30 + "".join(f"{i},a\n" for i in range(12)), r'line 2.*"-"'),
        ("x,g\n$5,a\n$6,a\n", r'line 2.*"\$5".*currency'),
        ("x,g\n1,a\n2,a,b\n", "line 3: the header has 2 cells, but this line has 3"),
        ("x,g\n1,a\n2,a\n3", "line 4.*truncated"),
        ('x,g\n1,a\n2,"a\n3,a\n', "line 3: a quote"),
        ("x,x\n1,2\n", 'More than one column.*"x"'),
        ("a,b\n1,2\n", 'no column "x".*"a", "b"'),
        ("g,y\nx,1\nz,2\n", 'no column "x"'),
        ("g,x\na,1\nb,2.5\nTotal,3.5\n", "line 4: this is a row of totals"),
        ("x,g\n", "no rows"),
        ("\n \n", "empty"),
        ("x,g\n1,a\n".encode("utf-16-le"), "encoding="),
        (b"x,g\n\x81,a\n", r'line 2: .*encoding="cp1252"'),
        ("x,gé\n1,a\n".encode("cp1252"), "line 1: this is not utf-8"),
        ("id,x\n1,0,5\n2,1,5\n3,2,5\n", "line 2: the header has 2 cells"),
        ("g,x\nTotal,3.5\na,1\nb,2.5\n", "line 2: this is a row of totals"),
        ("g,x\na,-1\nb,2.5\nSum,1.5\nProvisional,\n", "line 4: this is a row of totals"),
        ("g,x\n" + "a,1\n" * 40 + "Total,80\n" + "a,1\n" * 40, "line 42: this is a row of totals"),
        ("g,x\na,1\na,2\nTotal a,3\nb,4\nb,1\nTotal b,5\nTotal,8\n", "line 4: .*totals"),
        ("g,x\nTotal a,3\na,1\na,2\nTotal b,5\nb,4\nb,1\nTotal c,2\nc,2\n", "line 2: .*totals"),
        ("x,g\n1,a\n-,a\n-,a\n-,a\n", 'line 3: .*"-"'),
        (gzip.compress(CLEAN.encode(), mtime=0), r"compressed. End its name in \.gz"),
    ],
)
def test_refusal(source, content, message):
    with pytest.raises(DataError, match=message):
        read(source(content), "x")


@pytest.mark.parametrize(("suffix", "pack"), [("gz", gzip.compress), ("bz2", bz2.compress)])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_compressed(tmp_path, suffix, pack, encoding):
    path = tmp_path / f"d.csv.{suffix}"
    path.write_bytes(pack(CLEAN.encode(encoding), 5))
    assert read(as_source(scan(path, encoding=encoding)), "yxg") == VALUES
    path.write_bytes(pack(CLEAN.encode(encoding) * 9, 5)[:-12])
    with pytest.raises(DataError, match="truncated"):
        read(as_source(scan(path, encoding=encoding)), "x")


def test_stated_encoding_is_not_overruled(source):
    with pytest.raises(DataError, match="encoding"):
        read(source(CLEAN.encode("cp1252"), encoding="utf-8"), "g")


@pytest.mark.parametrize(
    ("early", "last", "sep", "first_value", "last_value"),
    [
        ("1", "1.5", ",", 1, 1.5),
        ("1", "1,5", ";", 1, 1.5),
        ("", "1.5", ",", None, 1.5),
        ("", "a", ",", None, "a"),
        ("0.5", '"1,234"', ",", 0.5, 1234),
        ("1.234", "0,5", ";", 1234, 0.5),
        ("1.234", "0.5", ";", 1.234, 0.5),
        ("1", ",\n2", ",", 1, 2),
        ("1", " \n2", ",", 1, 2),
        ("a", "é", ",", "a", "é"),
    ],
)
def test_late_rows_are_read(source, early, last, sep, first_value, last_value):
    values = read(source(late(early, last, sep)), "x")["x"]
    assert values == [first_value] * MANY + [last_value]


@pytest.mark.parametrize(
    ("early", "last", "sep", "message"),
    [
        ("1", "T", ",", "na_values"),
        ("1", "1.234", ";", "ambiguous"),
        ("0.5", "0,5", ";", "decimal mark"),
        ("TRUE", "maybe", ",", "TRUE and FALSE"),
        ("1", "1,2", ",", "has 3"),
        ("1", '1,"', ",", "quote"),
    ],
)
def test_late_rows_are_checked(source, early, last, sep, message):
    content = late(early, last, sep).removesuffix(f",{PADDING}\n" if '"' in last else "") + "\n"
    with pytest.raises(DataError, match=f"line {MANY + 2}: .*{message}"):
        read(source(content), "x")


def test_numbers_after_a_long_run_of_one_word_are_not_a_factor(source):
    with pytest.raises(DataError, match=r'line 2: .*"T"'):
        read(source("x,g\n" + "T,a\n" * 3000 + "1,a\n" * 4000), "x")


@pytest.mark.parametrize("cells", [["1000", "2000"], ["1", "2.5"], ["01", "A1"], ["True", "False"]])
def test_factor_levels_are_those_of_pandas(source, tmp_path, cells):
    levels = read(source("x,g\n" + "".join(f"{c},a\n" for c in cells)), "x", factors=["x"])["x"]
    assert repr(levels) == repr(pd.read_csv(tmp_path / "d.csv")["x"].tolist())


@pytest.mark.parametrize(
    "cells",
    [
        ["01", "1"],
        ["01234", "99"],
        ["1" * 20, "1" * 19 + "2"],
        ["250.1", "250.10"],
        ["7.10", "7.2"],
        ["1E2", "100"],
        ["None", "250"],
    ],
)
def test_identifiers_are_never_merged(source, cells):
    content = "x,g\n" + "".join(f"{cell},a\n" for cell in cells)
    assert read(source(content), "x", factors=["x"]) == {"x": cells}


@pytest.mark.parametrize("cell", ["1000", "1000.0", "1 000", '"1,000"'])
def test_codes_keep_their_value_however_written(source, cell):
    levels = read(source(f"x,y\n{cell},0.5\n,1\n"), "x", factors=["x"])["x"]
    assert levels == [1000, None]


def test_text_stays_as_written(source):
    assert read(source("x,g\n01,a\n"), "x", text=["x"]) == {"x": ["01"]}


def test_factor_with_a_late_word(source):
    expected = {"x": ["1"] * MANY + ["A"]}
    assert read(source(late("1", "A")), "x", factors=["x"]) == expected
    hasty = source(late("1", "A"))
    with pytest.raises(Restart):
        read(hasty, "x", factors=["x"], may_restart=True)
    assert read(hasty, "x", factors=["x"], may_restart=True) == expected


def test_files_may_be_saved_differently(tmp_path):
    (tmp_path / "a.csv").write_text(CLEAN, encoding="utf-8")
    (tmp_path / "b.csv").write_text("y,x,g\n")
    (tmp_path / "c.csv").write_text("Title\nG;X;Y\nd;1,5;4\n")
    data = as_source(tmp_path / "*.csv")
    assert read(data, "xg") == {"x": [*VALUES["x"], 1.5], "g": [*VALUES["g"], "d"]}
    assert data.locate(2).endswith("a.csv, line 4")
    assert data.locate(3).endswith("c.csv, line 3")


@pytest.mark.parametrize("seed", range(12))
def test_random_numbers_survive_any_locale(source, seed):
    rng = random.Random(seed)
    decimal = rng.choice(".,")
    grouper = rng.choice(["", " ", "'", ".,".replace(decimal, "")])
    sep = rng.choice(",;\t|")
    numbers = [round(rng.gauss(0, 10 ** rng.randrange(8)), rng.randrange(5)) for _ in range(200)]
    cells = [f"{n:,}".translate({ord(","): grouper, ord("."): decimal}) for n in numbers]
    content = f"x{sep}g\n" + "".join(f'"{cell}"{sep}a\n' for cell in cells)
    assert read(source(content), "x") == {"x": numbers}


@pytest.mark.skipif(not BRIDGE.exists(), reason="../shared/data is absent")
def test_brooklyn_bridge():
    columns = ["Brooklyn Bridge", "Precipitation"]
    with pytest.raises(DataError, match=r'line 8: column "Precipitation".*"T".*na_values'):
        read(as_source(BRIDGE), columns)
    ours = pd.DataFrame(read(as_source(scan(BRIDGE, na_values=["T"])), columns))
    theirs = pd.read_csv(BRIDGE, thousands=",", na_values=["T"])[columns]
    pd.testing.assert_frame_equal(ours, theirs.astype(float))
