import numpy as np
import pandas as pd
import polars as pl
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import fleetglm as fg
from fleetglm.data.sources import base
from storage.models import fitted, rows
from support.marks import quiet_scoring


@pytest.fixture(autouse=True)
def small_chunks(monkeypatch):
    monkeypatch.setattr(base, "_CHUNK_ROWS", 16)


@pytest.fixture
def new():
    data = rows(50, seed=1)
    data.loc[[0, *range(16, 32), 49], "x"] = np.nan
    return data


def by_hand(fit, data):
    params = fit.params
    effects = data.code.map(lambda code: params.get(f"C(code)[T.{code}]", 0))
    return data.exposure * np.exp(params["Intercept"] + effects) * data.x ** params["log(x)"]


def in_pieces(data):
    return lambda: (data[start : start + 20] for start in range(0, len(data), 20))


@pytest.mark.parametrize("form", ["csv", "parquet", "lazy", "function"])
@quiet_scoring
def test_every_source_gives_one_prediction_for_each_row(form, new, tmp_path):
    new.to_csv(tmp_path / "csv", index=False)
    new.to_parquet(tmp_path / "parquet")
    sources = {"lazy": pl.from_pandas(new).lazy(), "function": in_pieces(new)}
    fit = fitted("exposure")
    assert_allclose(fit.predict(sources.get(form, tmp_path / form)), by_hand(fit, new), rtol=1e-12)


@pytest.mark.parametrize("name", ["out.csv", "out.csv.gz", "out.parquet"])
@pytest.mark.parametrize("chunked", [True, False])
@quiet_scoring
def test_a_file_keeps_the_rows_with_no_prediction(name, chunked, new, tmp_path):
    fit, path = fitted("exposure"), tmp_path / name
    fit.predict(in_pieces(new) if chunked else new, output=path)
    found = pd.read_parquet(path) if name.endswith("parquet") else pd.read_csv(path)
    assert_allclose(found["prediction"], by_hand(fit, new), rtol=1e-12)


@pytest.mark.parametrize("scale", ["response", "link"])
@quiet_scoring
def test_intervals_equal_those_in_memory(scale, new):
    fit = fitted("exposure")
    found = fit.predict_interval(in_pieces(new), level=0.9, scale=scale)
    pd.testing.assert_frame_equal(found, fit.predict_interval(new, level=0.9, scale=scale))


def test_levels_and_ids_that_look_like_numbers_stay_as_written(tmp_path):
    fit = fg.GLM(
        "y ~ C(g)", {"y": [1, 3, 5, 7, 9, 11], "g": ["01", "01", "1", "1", "x", "x"]}
    ).fit()
    (tmp_path / "new.csv").write_text("id,g\n007,01\n008,01\n")
    fit.predict(tmp_path / "new.csv", output=tmp_path / "out.parquet", keep=["id"])
    found = pd.read_parquet(tmp_path / "out.parquet")
    assert found["id"].tolist() == ["007", "008"]
    assert_allclose(found["prediction"], [2, 2])


@quiet_scoring
def test_an_array_exposure_follows_the_rows_and_must_match_them(new):
    fit, exposure = fitted("exposure"), np.arange(1.0, 51)
    expected = by_hand(fit, new.assign(exposure=exposure))
    assert_allclose(fit.predict(in_pieces(new), exposure=exposure), expected, rtol=1e-12)
    for length in (49, 51):
        with pytest.raises(fg.DataError, match=f"exposure has {length} values"):
            fit.predict(in_pieces(new), exposure=np.ones(length))


@quiet_scoring
def test_array_models_and_models_of_no_columns_read_files(new, tmp_path):
    new.to_csv(tmp_path / "new.csv")
    fit = fitted("arrays")
    assert_allclose(fit.predict(tmp_path / "new.csv"), fit.predict(new), rtol=1e-12)
    constant = fg.GLM("y ~ 1", {"y": [1.0, 3.0]}).fit()
    assert_array_equal(constant.predict(tmp_path / "new.csv").round(12), np.full(50, 2.0))


@pytest.mark.parametrize(("column", "value"), [("code", 99), ("exposure", -1), ("x", -1)])
def test_a_late_error_names_its_line_and_leaves_the_old_output(column, value, new, tmp_path):
    new.loc[40, column] = value
    new.to_csv(tmp_path / "new.csv", index=False)
    (tmp_path / "out.csv").write_text("before")
    with pytest.raises(fg.DataError, match=r"new\.csv, line 42"):
        fitted("exposure").predict(tmp_path / "new.csv", output=tmp_path / "out.csv")
    assert (tmp_path / "out.csv").read_text() == "before"
    assert len(list(tmp_path.iterdir())) == 2


def test_one_warning_counts_the_rows_of_all_chunks():
    data = rows(50)
    data.loc[[25, 45], "twice"] = -1
    with pytest.warns(fg.AliasingWarning, match="2 rows, first row 26 of") as caught:
        fitted("aliased").predict(in_pieces(data))
    assert len(caught) == 1


def test_the_input_is_never_replaced(new, tmp_path):
    new.to_parquet(tmp_path / "new.parquet")
    with pytest.raises(fg.DataError, match="would replace the input"):
        fitted("exposure").predict(tmp_path / "*.parquet", output=tmp_path / "new.parquet")


def test_a_chunk_is_written_before_the_next_is_read(tmp_path):
    sizes, data = [], rows(1_600)

    def frames():
        for _ in range(3):
            sizes.append(sum(path.stat().st_size for path in tmp_path.iterdir()))
            yield data

    fitted("arrays").predict(frames, output=tmp_path / "out.csv")
    assert sizes[0] < sizes[1] < sizes[2]
