"""Formulas as R users type them, against R's model.matrix."""

import json
import re
import warnings
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

from design.formula.helpers import build, dense
from fleetglm.errors import DataError, DataWarning, FormulaError
from fleetglm.storage.formula import from_entries, to_entries

HERE = Path(__file__).parent
LINES = (HERE / "r_formulas.jsonl").read_text().splitlines()
R = {case["formula"]: case for case in map(json.loads, LINES)}
GRADES = ["low", "mid", "high"]
DATA = pd.read_csv(HERE / "r_formulas.csv", dtype={"code": str}, parse_dates=["day"]).astype(
    {"f": pd.CategoricalDtype(GRADES), "o": pd.CategoricalDtype(GRADES, ordered=True)}
)
# Each with the text that the manual's table has for it.
DIFFERENT = {
    "y ~ g:h": "`g:h`",
    "y ~ o": "An ordered category",
    'y ~ relevel(f, "mid") + x + f:x': '`relevel(g, "b") + x + g:x`',
    "y ~ scale(x) + m": "`scale(x) + m`",
    "y ~ ns(x, df = 3) + m": "`scale(x) + m`",
    "y ~ sqrt(z)": "`sqrt(x)`",
    "y ~ z + x > 3": "`y ~ z + x > 3`",
    "y + z ~ x": "`a + b ~ x`",
    "y ~ I(k & a)": "`k & a`",
}
LEAVE_ROWS_OUT = ("cut(k, c(0, 1, 3))", "right = FALSE)", "c(0, 0.5, 1)", 'levels = c("c", "a"))')


def probed(schema, encoded):
    rows = np.arange(len(DATA)) if encoded.keep is None else np.flatnonzero(encoded.keep)
    sines = np.sin(rows + 1)
    offset = sum((own[rows] for own in encoded.offsets), 0 * sines)
    return {
        "dropped": np.setdiff1d(np.arange(len(DATA)), rows) + 1,
        "columns": sines @ dense(encoded),
        "response": np.ravel(sines @ encoded.response[rows]),
        "offset": [sines @ offset],
    }


def built(formula):
    with warnings.catch_warnings():
        if any(text in formula for text in LEAVE_ROWS_OUT):
            warnings.filterwarnings("ignore", ".*They are left out", DataWarning)
        return build(formula, DATA)


def assert_equals_r(formula, schema, encoded):
    for part, found in probed(schema, encoded).items():
        assert np.shape(found) == np.shape(R[formula][part]), part
        assert_allclose(found, R[formula][part], rtol=1e-9, atol=1e-9, err_msg=part)


def test_there_are_hundreds():
    assert list(R) == (HERE / "r_formulas.txt").read_text().splitlines()
    assert len(R.keys() - DIFFERENT.keys()) > 300


@pytest.mark.parametrize("formula", [text for text in R if text not in DIFFERENT])
def test_equal_to_r_also_after_saving(formula):
    schema, encoded = built(formula)
    assert_equals_r(formula, schema, encoded)
    loaded = from_entries(json.loads(json.dumps(to_entries(schema), allow_nan=False)))
    plain = DATA.astype({"f": str, "o": str})
    again = loaded.encode(plain, side={}, response=True)
    assert_equals_r(formula, loaded, again)
    last = dense(loaded.encode(plain[-5:], side={}, response=True))
    assert_allclose(last, dense(again)[len(dense(again)) - len(last) :], atol=1e-12)


@pytest.mark.parametrize("formula", DIFFERENT)
def test_each_difference_is_real_and_in_the_manual(formula):
    manual = (HERE.parents[3] / "docs/start/coming-from.md").read_text("utf-8")
    assert f"| R's formulas | {DIFFERENT[formula]}" in manual
    with pytest.raises((AssertionError, DataError, FormulaError)):
        assert_equals_r(formula, *built(formula))


@pytest.mark.parametrize("formula", [x for x in R if re.fullmatch(r"y ~ (cut|inter).*\)", x)])
def test_levels_are_named_as_in_r(formula):
    for levels in built(formula)[0].factors.values():
        for level, name in zip(levels[1:], R[formula]["names"][1:], strict=True):
            assert name.upper().replace(" INF", "INF").endswith(level.upper())
