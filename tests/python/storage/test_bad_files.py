import json
import pickle
import warnings
from functools import reduce
from operator import getitem
from pathlib import Path

import pytest

import fleetglm as fg
from fleetglm import load

from .models import rows

KEPT = Path(__file__).parent / "version_1"


@pytest.fixture
def edited(tmp_path):
    """Loads a kept file with one value replaced and, unless `sealed`, with no checksum."""

    def edit(path, value, name="exposure", sealed=False):
        document = json.loads((KEPT / f"{name}.json").read_text())
        reduce(getitem, path[:-1], document)[path[-1]] = value
        if not sealed:
            del document["sha256"]
        (tmp_path / "model.json").write_text(json.dumps(document))
        return load(tmp_path / "model.json")

    return edit


def test_a_file_cut_anywhere_is_refused(tmp_path):
    whole = (KEPT / "exposure.json").read_bytes().rstrip()
    for length in [*range(0, len(whole), 97), len(whole) - 1]:
        (tmp_path / "cut").write_bytes(whole[:length])
        with pytest.raises(fg.DataError, match=r"cut is (truncated|damaged)"):
            load(tmp_path / "cut")


@pytest.mark.parametrize(
    "content",
    [b"x,y\n1,2\n", b"[1]", b'{"version": 1}', pickle.dumps({}), b"{\xff", b'{"a":' * 100_000],
    ids=["csv", "list", "other json", "pickle", "not text", "deep"],
)
def test_a_foreign_file_is_refused(content, tmp_path):
    (tmp_path / "other").write_bytes(content)
    with pytest.raises(fg.DataError, match="not a model saved by fleetglm"):
        load(tmp_path / "other")


def test_a_path_that_is_not_a_file_is_refused(tmp_path):
    for path in (tmp_path, tmp_path / "absent"):
        with pytest.raises(fg.DataError, match="Cannot read"):
            load(path)
    with pytest.raises(fg.DataError, match="A path is"):
        load(0)


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (["version"], 2),
        (["kind"], "forest"),
        (["content", "shrinkage"], {}),
        (["content", "model", "formula", "smooths"], []),
        (["content", "estimate", "shrinkage"], 0.5),
        (["content", "estimate", "dispersion_source"], "oracle"),
        (["content", "model", "family", "name"], "zipf"),
    ],
)
def test_what_a_newer_release_adds_is_never_ignored(edited, path, value):
    with pytest.raises(fg.DataError, match="upgrade fleetglm"):
        edited(path, value)


def test_a_changed_number_is_noticed_but_a_changed_layout_is_harmless(edited, tmp_path):
    with pytest.raises(fg.DataError, match="changed since it was saved"):
        edited(["content", "estimate", "params", "values", 0], 1.5, sealed=True)
    text = json.dumps(json.loads((KEPT / "gaussian.json").read_text()), indent=2, sort_keys=True)
    (tmp_path / "tidy").write_text(text, encoding="utf-8-sig", newline="\r\n")
    assert str(load(tmp_path / "tidy").summary()) == str(load(KEPT / "gaussian.json").summary())


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (["estimate", "rank"], 99, "estimate.rank must be a whole number from 0 to 5"),
        (["estimate", "aliased"], [5], "estimate.aliased must be a list"),
        (["estimate", "coefficients", "values", 0], "nan", "coefficients must be finite"),
        (["estimate", "params", "shape"], [5, 1], "params must be an array"),
        (["covariance", "diagonal", "values"], [1.0], "has 1 values"),
        (["covariance", "scale"], -1, "scale must be zero or positive"),
        (["model", "family"], {"name": "negative_binomial"}, "theta"),
    ],
)
def test_a_wrong_entry_is_named(edited, path, value, message):
    with pytest.raises(fg.DataError, match=message):
        edited(["content", *path], value)


@pytest.mark.parametrize(
    ("name", "path", "value"),
    [
        ("splines", ["expression", "state", "knots", 0], 99.0),
        ("splines", ["expression", "state", "first"], 0),
        ("contrasts", ["contrasts", "table", 0, 0], None),
        ("contrasts", ["levels", 0], None),
        ("aliased", ["spans_intercept"], True),
    ],
)
def test_a_variable_that_cannot_be_computed_is_found_on_loading(edited, name, path, value):
    with pytest.raises(fg.DataError, match=r"damaged: the variable .* is not valid"):
        edited(["content", "model", "formula", "variables", 0, *path], value, name)


def test_a_formula_cannot_run_code(edited, tmp_path):
    formula, marker = ["content", "model", "formula"], tmp_path / "marker"
    with pytest.raises(fg.DataError, match="not allowed"):
        edited([*formula, "formula"], f"count ~ I(open({str(marker)!r}, 'w'))")
    call = {
        "kind": "function",
        "name": "open",
        "args": [{"kind": "constant", "value": str(marker)}],
    }
    with pytest.raises(fg.DataError, match="not allowed"):
        edited([*formula, "variables", 0, "expression"], call)
    assert not marker.exists()


def places(value, path=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(min(len(value), 1)):
            yield (*path, key)
            yield from places(value[key], (*path, key))


@pytest.mark.parametrize("name", ["separated", "arrays"])
def test_any_entry_of_the_wrong_type_gives_our_error_or_a_usable_fit(edited, name):
    content, new = json.loads((KEPT / f"{name}.json").read_text())["content"], rows()[:3]
    tried = refused = 0
    for path in places(content, ("content",)):
        for value in (None, "text", -1, [[]]):
            tried += 1
            try:
                fit = edited(path, value, name)
                with warnings.catch_warnings():
                    warnings.simplefilter("ignore", UserWarning)
                    fit.summary()
                    fit.predict_interval(new)
            except (fg.DataError, fg.FormulaError):
                refused += 1
    assert refused > 0.7 * tried
