"""How often a source is read, what is kept of it, and what happens when it misbehaves."""

import gc
import io
import os
import pickle
import sqlite3
import sys
import tempfile
import threading
import tracemalloc
from contextlib import closing
from functools import partial

import numpy as np
import pandas as pd
import pytest

import fleetglm as fg
from fleetglm.data.chunks import progress
from fleetglm.data.sources.csv.source import CsvSource
from fleetglm.rows import opening

from .helpers import Chunks, assert_same_fit, simulated

DATA = simulated()
BUDGETS = pytest.mark.parametrize("budget", [0, 1e9], ids=["streamed", "held"])


def logistic_chunks(n_chunks, calls):
    def frames():
        calls.append(1)
        for number in range(n_chunks):
            rng = np.random.default_rng(number)
            x, z = rng.normal(size=(2, 50_000))
            yield {"x": x, "z": z, "y": rng.random(50_000) < 1 / (1 + np.exp(0.3 - x + z / 2))}

    return frames


def test_a_logistic_fit_and_its_summary_take_at_most_five_reads():
    calls = []
    fit = fg.GLM("y ~ x + z", logistic_chunks(12, calls), family="binomial", memory_budget=0).fit()
    after_fit = len(calls)
    fit.summary()
    assert len(calls) == after_fit <= 5


@pytest.mark.parametrize("link", ["logit", "probit"])
def test_rehearsing_on_the_sample_brings_that_to_four(link):
    rng = np.random.default_rng(0)
    X = rng.normal(size=(20, 1_000_000))
    y = rng.logistic(size=1_000_000) < rng.normal(size=20) / 4.5 @ X - 0.5
    source = Chunks(pd.DataFrame(X.T).add_prefix("x").assign(y=y))
    fit = fg.GLM("y ~ .", source, family="binomial", link=link).fit()
    assert source.calls == 4
    assert_same_fit(fit, fg.GLM("y ~ .", source.data, family="binomial", link=link).fit(), False)


@pytest.mark.parametrize("level", ["a", "z"], ids=["reference", "other"])
@pytest.mark.parametrize("seed", range(8))
def test_a_level_that_the_sample_separates_is_not_taken_for_many_modes(seed, level, monkeypatch):
    monkeypatch.setattr(opening, "_SAMPLE_ROWS", 300)
    data = simulated(3000, seed)
    data.loc[seed::150, "g"] = level
    source, options = Chunks(data), {"family": "binomial", "link": "cauchit"}
    fit = fg.GLM("event ~ x + g", source, memory_budget=0, **options).fit()
    assert source.calls < 40
    assert_same_fit(fit, fg.GLM("event ~ x + g", data, **options).fit())


def test_memory_does_not_grow_with_the_rows(monkeypatch):
    monkeypatch.setattr(opening, "_SAMPLE_ROWS", 20_000)
    peaks = []
    for n_chunks in (1, 4, 40):  # the first loads the modules
        tracemalloc.start()
        source = logistic_chunks(n_chunks, [])
        fg.GLM("y ~ x + z", source, family="binomial", memory_budget=2e6).fit()
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    # How far reading overlaps the work moves a peak by a chunk or two. The rows add 31 MB.
    assert peaks[2] < peaks[1] + 3e6


def test_the_likelihood_and_the_null_deviance_share_one_pass():
    source = Chunks(DATA)
    fit = fg.GLM("count ~ x", source, family="poisson", memory_budget=0).fit()
    before = source.calls
    fit.summary()
    assert source.calls == before + 1
    for _ in range(2):  # the first finds the ranges that a saved fit's tariff needs
        assert_same_fit(pickle.loads(pickle.dumps(fit)), fit)
        assert source.calls == before + 2


def test_data_within_the_budget_is_read_once_and_has_results_for_each_row():
    source = Chunks(DATA)
    fit = fg.GLM("count ~ x + g", source, family="poisson").fit()
    expected = fg.GLM("count ~ x + g", DATA, family="poisson").fit()
    fit.summary()
    pd.testing.assert_series_equal(fit.fittedvalues, expected.fittedvalues)
    assert source.calls == 1


def test_results_for_each_row_say_what_to_do():
    fit = fg.GLM("amount ~ x", Chunks(DATA), memory_budget=0).fit()
    for ask in (lambda: fit.fittedvalues, lambda: fit.residuals("deviance"), fit.predict):
        with pytest.raises(fg.DataError, match=r"not in memory.*output=.*memory_budget"):
            ask()


def test_csv_is_parsed_once_and_leaves_nothing_behind(tmp_path, monkeypatch):
    DATA.to_csv(tmp_path / "data.csv", index=False)
    reads, spills = [], []
    read, temporary = CsvSource._read, tempfile.TemporaryFile
    monkeypatch.setattr(CsvSource, "_read", lambda *a: reads.append(1) or read(*a))
    monkeypatch.setattr(
        tempfile, "TemporaryFile", lambda **k: spills.append(temporary(**k)) or spills[-1]
    )
    model = fg.GLM("amount ~ I(center(x)**2) + g", tmp_path / "data.csv", memory_budget=0)
    model.fit().summary()
    assert (len(reads), [spill.closed for spill in spills]) == (1, [False])
    assert_same_fit(pickle.loads(pickle.dumps(model)).fit(), model.fit())
    del model
    gc.collect()
    assert spills[0].closed
    assert not [each for each in threading.enumerate() if each.name.startswith("fleetglm")]


def test_a_temporary_folder_that_cannot_be_written(tmp_path, monkeypatch):
    DATA.to_csv(tmp_path / "data.csv", index=False)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "absent"))
    with pytest.raises(fg.DataError, match="TMPDIR"):
        fg.GLM("amount ~ x", tmp_path / "data.csv", memory_budget=0)


CHANGES = {
    "last bit": lambda d: d.assign(x=d.x.mask(d.index == 5, np.nextafter(d.x[5], 9))),
    "one column reversed": lambda d: d.assign(count=d["count"].to_numpy()[::-1]),
    "two signs": lambda d: d.assign(x=-d.x, z=-d.z),
    "known level": lambda d: d.assign(g=d.g.replace("b", "c")),
    "new level": lambda d: d.assign(g=d.g.replace("b", "new")),
    "gaps": lambda d: d.assign(x=d.x.mask(d.x > 2), g=d.g.mask(d.x < -2)),
    "fewer rows": lambda d: d[:-1],
}


@pytest.mark.parametrize("on_call", [2, 3])
@pytest.mark.parametrize("change", CHANGES)
def test_a_change_between_passes_is_noticed(change, on_call):
    calls = []

    def frames():
        calls.append(1)
        return Chunks(CHANGES[change](DATA) if len(calls) == on_call else DATA)()

    with pytest.raises(fg.DataError, match="changed between passes"):
        fg.GLM("count ~ x + z + g", frames, family="poisson", memory_budget=0).fit()


def test_a_change_after_the_fit_is_noticed():
    source = Chunks(DATA)
    fit = fg.GLM("count ~ x", source, family="poisson", memory_budget=0).fit()
    source.data = CHANGES["last bit"](DATA)
    with pytest.raises(fg.DataError, match="changed between passes"):
        _ = fit.llf


@pytest.mark.skipif(os.name == "nt", reason="there, st_ctime is the time of creation")
def test_a_file_rewritten_with_its_size_and_time_kept_is_noticed(tmp_path):
    path, columns = tmp_path / "data.parquet", DATA[["amount", "x"]]
    plain = {"compression": None, "use_dictionary": False}
    columns.to_parquet(path, **plain)
    before = path.stat()
    model = fg.GLM("amount ~ x", path, memory_budget=0)
    while path.stat().st_ctime_ns == before.st_ctime_ns:  # a file system's clock is coarse
        columns.assign(x=-columns.x).to_parquet(path, **plain)
        os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert path.stat().st_size == before.st_size
    with pytest.raises(fg.DataError, match="has changed"):
        model.fit()


def test_a_failure_is_an_error_and_the_model_can_be_fitted_again():
    calls = []

    def frames():
        calls.append(1)
        yield DATA[:400]
        if len(calls) == 3:
            raise OSError("the disk went away in row 7")
        yield DATA[400:]

    model = fg.GLM("count ~ x", frames, family="poisson", memory_budget=0)
    with pytest.raises(fg.DataError, match=r"OSError: the disk went away in row 7$"):
        model.fit()
    assert_same_fit(model.fit(), fg.GLM("count ~ x", DATA, family="poisson").fit())


def test_a_database_connection_stays_on_its_thread():
    with closing(sqlite3.connect(":memory:")) as database:
        DATA.to_sql("claims", database)
        query = partial(pd.read_sql, "select * from claims", database, chunksize=200)
        fit = fg.GLM("amount ~ x + g", query, memory_budget=0).fit()
        assert_same_fit(fit, fg.GLM("amount ~ x + g", DATA).fit())


@pytest.mark.parametrize("value", [np.inf, -np.inf, np.nan])
def test_a_long_column_is_checked_to_its_end(value):
    x = np.arange(300_000.0)
    data = {"y": x, "x": np.append(x[:-1], value)}
    with pytest.raises(fg.DataError, match="in row 299999"):
        fg.GLM("y ~ x", data, missing="raise")


def test_a_source_that_can_be_read_only_once():
    frames = Chunks(DATA)()
    with pytest.raises(fg.DataError, match="only once"):
        fg.GLM("amount ~ x", frames)
    with pytest.raises(fg.DataError, match="only once"):
        fg.GLM("amount ~ x", lambda: (frame for frame in frames), memory_budget=0).fit()


@BUDGETS
@pytest.mark.parametrize(
    ("column", "value", "options", "words"),
    [
        ("count", -1, {}, 'response "count" is -1'),
        ("x", np.inf, {}, '"x" is inf'),
        ("x", np.nan, {"missing": "raise"}, '"x" is missing'),
        ("z", -2, {}, r"log\(z\) is nan"),
        ("w", -1, {"weights": "w"}, 'weights column "w" is -1'),
        ("expo", 0, {"exposure": "expo"}, 'exposure column "expo" is 0'),
    ],
)
def test_errors_name_the_file_and_line(column, value, options, words, budget, tmp_path):
    data = DATA.copy()
    data.loc[700, column] = value
    data[:500].to_csv(tmp_path / "a.csv", index=False)
    data[500:].to_csv(tmp_path / "b.csv", index=False)
    options = {"family": "poisson", "memory_budget": budget, **options}
    with pytest.raises(fg.DataError, match=rf"{words}.* in \S*b\.csv, line 202\b"):
        fg.GLM("count ~ x + log(z)", str(tmp_path / "*.csv"), **options).fit()


@BUDGETS
def test_a_warning_comes_once_with_its_place(budget):
    data = DATA.assign(count=DATA["count"] + 0.5 * (DATA.index >= 400))
    with pytest.warns(fg.DataWarning, match="in row 401 of the data function") as caught:
        fg.GLM("count ~ x", Chunks(data), family="poisson", memory_budget=budget).fit().summary()
    assert [warning.filename for warning in caught] == [__file__]


@BUDGETS
def test_bad_input(budget, tmp_path):
    def fit(formula, source, **options):
        return fg.GLM(formula, source, memory_budget=budget, **options).fit()

    with pytest.raises(fg.DataError, match="weights must be the name of a column"):
        fit("amount ~ x", Chunks(DATA), weights=DATA.w)
    with pytest.raises(fg.FormulaError, match='Did you mean "amount"'):
        fit("amont ~ x", Chunks(DATA))
    with pytest.raises(fg.DataError, match="No rows are left"):
        fit("cbind(k, f) ~ x", Chunks(DATA.assign(k=0, f=0)), family="binomial")
    with pytest.raises(fg.DataError, match="numeric in some chunks"):
        fit("amount ~ x", lambda: iter([DATA, DATA.assign(x="text")]))
    DATA.astype({"x": str}).to_parquet(tmp_path / "text.parquet")
    with pytest.raises(fg.DataError, match="stored as text"):
        fit("amount ~ x", tmp_path / "text.parquet")


@pytest.mark.parametrize("budget", [-1, "2GB", None, np.nan])
def test_a_budget_is_a_number_of_bytes(budget):
    with pytest.raises(ValueError, match="memory_budget"):
        fg.GLM("amount ~ x", Chunks(DATA), memory_budget=budget)


@pytest.mark.parametrize(
    ("given", "terminal", "patience", "shown"),
    [
        (True, False, 1e9, True),
        (False, True, 0, False),
        (None, True, 0, True),
        (None, True, 1e9, False),
        (None, False, 0, False),
    ],
)
def test_progress(given, terminal, patience, shown, monkeypatch):
    model = fg.GLM("amount ~ x", Chunks(DATA), memory_budget=0)
    screen = type("Screen", (io.StringIO,), {"isatty": lambda self: terminal})()
    monkeypatch.setattr(sys, "stderr", screen)
    monkeypatch.setattr(progress, "_PATIENCE", patience)
    monkeypatch.delitem(sys.modules, "ipykernel", raising=False)
    model.fit(progress=given)
    assert ("Pass 1" in screen.getvalue()) == shown
