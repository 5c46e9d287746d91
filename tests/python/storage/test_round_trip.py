import json
import os
import pickle
import warnings
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import fleetglm as fg
from fleetglm import load
from fleetglm.fitted.covariance import Covariance
from fleetglm.fitted.estimate import Estimate
from fleetglm.prediction.coefficients import Coefficients
from fleetglm.storage import document, fits
from support.marks import quiet_scoring

from .models import NAMES, fitted, rows

KEPT = Path(__file__).parent / "version_1"


def refuse(word):
    raise AssertionError(f"{word} is not JSON")


def assert_same(loaded, fit, new):
    assert str(loaded.summary()) == str(fit.summary())
    assert (loaded.family, loaded.link, loaded.names) == (fit.family, fit.link, fit.names)
    assert type(loaded.params) is type(fit.params)
    assert_array_equal(loaded.table(), fit.table())
    assert_array_equal(loaded.cov_params(), fit.cov_params())
    assert_array_equal(loaded.predict(new), fit.predict(new))
    assert_array_equal(loaded.predict_interval(new), fit.predict_interval(new))


@pytest.mark.parametrize("name", NAMES)
@quiet_scoring
def test_a_loaded_or_unpickled_fit_has_the_same_bits(name, tmp_path):
    fit, first, second = fitted(name), tmp_path / "first.json", tmp_path / "second.json"
    fit.save(first)
    json.loads(first.read_text(), parse_constant=refuse)
    loaded = fg.load(first)
    assert_same(loaded, fit, rows()[:12])
    assert_same(pickle.loads(pickle.dumps(fit)), fit, rows()[:12])
    loaded.save(second)
    assert second.read_bytes() == first.read_bytes()


def test_the_models_have_the_troubles_they_are_named_for():
    assert fitted("separated").separated == {"group[T.b]": -1}
    assert fitted("aliased").aliased == ["twice", "nothing"]
    assert fitted("boundary").on_boundary
    assert not fitted("unconverged").converged


@pytest.mark.parametrize("name", NAMES)
@quiet_scoring
def test_a_version_1_file_still_gives_what_it_gave(name):
    """Never write these files again: they stand for the ones that users hold."""
    expected = pd.read_csv(KEPT / "intervals.csv").query("model == @name")
    loaded = load(KEPT / f"{name}.json")
    found = loaded.predict_interval(pd.read_csv(KEPT / "rows.csv"))
    assert_allclose(found[["mean", "se"]], expected[["mean", "se"]], rtol=1e-11)
    # Older releases of SciPy give Student's quantiles to ten digits.
    assert_allclose(found[["lower", "upper"]], expected[["lower", "upper"]], rtol=1e-10)
    assert "Deviance" in str(loaded.summary())


def test_every_attribute_has_a_place_in_the_format():
    def attributes(table):
        return {field.attribute or field.entry for field in table(1)}

    outer = {"theta_se", "power_se", "power_interval"}
    assert attributes(fits.estimate_fields) - outer == {
        *Estimate._fields,
        *Coefficients._fields,
    } - {"outer"}
    assert attributes(fits.covariance_fields) == set(Covariance._fields)


def test_any_float_comes_back_to_the_bit(tmp_path):
    values = np.random.default_rng(1).integers(0, 2**64, 600, np.uint64).view(float)
    values = np.append(values[np.isfinite(values)], [-0.0, 5e-324, np.inf, -np.inf, np.nan, 1])
    content = {
        "floats": values,
        "list": values.tolist(),
        "matrix": np.arange(6).reshape(2, 3).T,
        "empty": np.zeros((0, 4)),
        "$float": {"$array": "\ud800é"},
    }
    document.write(tmp_path / "file", "anything", content)
    kind, found = document.read(tmp_path / "file")
    assert kind == "anything"
    assert found["floats"].tobytes() == np.array(found["list"]).tobytes() == values.tobytes()
    assert_array_equal(found["matrix"], content["matrix"], strict=True)
    assert found["empty"].shape == (0, 4)
    assert found["$float"] == content["$float"]


def test_the_size_follows_the_levels_and_not_the_rows(tmp_path):
    def size(n_levels, n_rows):
        rng = np.random.default_rng(2)
        data = {"y": rng.normal(size=n_rows), "x": rng.normal(size=n_rows)}
        fit = fg.GLM("y ~ x + C(g)", data | {"g": np.arange(n_rows) % n_levels}).fit()
        fit.save(tmp_path / "model")
        return (tmp_path / "model").stat().st_size

    small = size(500, 1_500)
    assert size(500, 45_000) < 1.1 * small
    assert size(2_000, 6_000) < 4.4 * small


@pytest.mark.parametrize("options", [{"cov": "HC1"}, {"cluster": "g"}, {"cluster": ["g", "h"]}])
def test_a_robust_covariance_of_a_huge_factor_survives(options, tmp_path):
    rng, row = np.random.default_rng(3), np.arange(2_100)
    data = pd.DataFrame({"g": row % 300, "h": row % 7, "x": rng.normal(size=len(row))})
    data["y"] = rng.normal(size=len(row))
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", fg.DataWarning)  # two-way variances can be negative
        fit = fg.GLM("y ~ x + C(g)", data).fit(**options)
    fit.save(tmp_path / "model")
    assert_same(load(tmp_path / "model"), fit, data[:12])


def test_an_array_offset_is_still_demanded_and_rows_are_gone(tmp_path):
    data = rows()
    fit = fg.GLM.from_arrays(data[["x"]].to_numpy(), data.amount, offset=data.z).fit()
    fit.save(tmp_path / "model")
    loaded = load(tmp_path / "model")
    with pytest.raises(fg.DataError, match="pass offset="):
        loaded.predict([[1.0]])
    with pytest.raises(fg.DataError, match="without its data"):
        loaded.residuals()


def test_the_users_own_code_is_refused_and_the_old_file_kept(tmp_path):
    def halve(x):
        return x / 2

    class Mine(fg.families.Gaussian):
        pass

    path = tmp_path / "model"
    path.write_text("before")
    with pytest.raises(fg.FormulaError, match=r"halve.*as a column"):
        fg.GLM("amount ~ halve(x)", rows()).fit().save(path)
    with pytest.raises(fg.FormulaError, match="own class Mine"):
        fg.GLM("amount ~ x", rows(), family=Mine()).fit().save(path)
    assert path.read_text() == "before"


def test_a_full_disk_leaves_the_old_file_and_no_other(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    path = tmp_path / "model"
    path.write_text("before")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(fg.DataError, match="No space left"):
        fitted("exposure").save(path)
    assert path.read_text() == "before"
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize(("name", "message"), [(".", "not a regular"), ("no/m", "no folder")])
def test_an_unwritable_path_is_named(name, message, tmp_path):
    with pytest.raises(fg.DataError, match=message):
        fitted("exposure").save(tmp_path / name)
