"""Searches and paths on a stream take few reads, and give what they do in memory."""

import operator
import threading
import time

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

import fleetglm as fg
from fleetglm.penalties import Lasso, Ridge
from fleetglm.rows import opening, reader
from support.plain import plainly

from .helpers import Chunks, assert_same_fit


def simulated(n=60_000):
    rng = np.random.default_rng(0)
    data = pd.DataFrame(rng.normal(size=(n, 4)), columns=list("abcd"))
    data = data.assign(g=rng.choice(list("pqr"), n), fold=rng.integers(3, size=n))
    mean = np.exp(0.4 * data.a - 0.1 * data.b + 0.2 * (data.g == "q"))
    return data.assign(
        count=rng.poisson(mean * rng.gamma(2, 0.5, n)),
        loss=rng.gamma(2.0 * rng.poisson(np.sqrt(mean)), 10),
    )


DATA = simulated()


@pytest.fixture
def reads(monkeypatch):
    """Of the source or of its copy on disk. The sample is a third of the rows."""
    found, visit = [], reader.Reader._visit
    monkeypatch.setattr(opening, "_SAMPLE_ROWS", 20_000)
    monkeypatch.setattr(reader.Reader, "_visit", lambda *x: (found.append(1), visit(*x)))
    return found


def models(response, family, data=DATA):
    formula = f"{response} ~ a + b + c + d + g"
    return (fg.GLM(formula, x, family=family, memory_budget=0) for x in (Chunks(data), data))


def test_theta_takes_at_most_six(reads):
    streamed, held = models("count", "negative_binomial")
    fit = streamed.fit()
    assert len(reads) <= 6
    with plainly():
        assert_same_fit(fit, held.fit())


def test_aliasing_adds_little_to_that(reads):
    streamed, held = models("count", "negative_binomial", DATA.assign(d=DATA.a - DATA.b))
    with pytest.warns(fg.AliasingWarning):
        fit, expected = streamed.fit(), held.fit()
    assert len(reads) <= 9
    assert_same_fit(fit, expected)
    assert_allclose(fit.family.theta, 2, rtol=0.1)


@pytest.mark.parametrize("n_rows", [600, 30_000])
def test_the_power_takes_at_most_twelve(n_rows, reads):
    streamed, held = models("loss", "tweedie", DATA[:n_rows])
    fit = streamed.fit()
    assert len(reads) <= 12
    with plainly():
        expected = held.fit()
    assert_allclose(fit.family.power, expected.family.power, atol=2e-5)
    assert_allclose(fit.power_interval, expected.power_interval, atol=2e-5)


def test_a_sample_too_small_for_one_sketch_takes_two(reads, monkeypatch):
    monkeypatch.setattr(opening, "_SAMPLE_ROWS", 300)
    streamed, held = models("loss", "tweedie", DATA[:10_000])
    fit = streamed.fit()
    assert 12 < len(reads) <= 22
    assert_allclose(fit.power_interval, held.fit().power_interval, atol=2e-5)


@pytest.mark.parametrize("penalty", [Lasso(standardize=True), Ridge()], ids=repr)
def test_a_path_takes_at_most_twenty_five(penalty, reads):
    streamed, held = models("count", "poisson")
    path = streamed.path(penalty)
    assert len(reads) <= 25
    with plainly():
        assert_allclose(path.params, held.path(penalty, tol=1e-8).params, atol=2e-5)


@pytest.mark.parametrize("folds", [3, "fold"])
def test_cross_validation_takes_at_most_thirty(folds, reads):
    streamed, held = models("count", "poisson", DATA[:30_000])
    found = streamed.cross_validate(Lasso(), folds=folds)
    assert len(reads) <= 30
    expected = held.cross_validate(Lasso(), folds=folds)
    assert_allclose(found.table, expected.table, atol=1e-5)


def test_fits_that_would_not_all_fit_in_memory_take_turns(monkeypatch):
    monkeypatch.setattr("fleetglm.rows.chunked._MOST_SHARING", 2)
    streamed, held = models("count", "poisson", DATA[:2000])
    tables = [x.cross_validate(Lasso(), n_alphas=7, min_ratio=0.1).table for x in (streamed, held)]
    assert_allclose(*tables, atol=1e-6)


@pytest.mark.parametrize("error", [KeyboardInterrupt, fg.DataError])
def test_a_read_that_fails_ends_every_fit(error):
    source, before = Chunks(DATA[:2000]), threading.active_count()

    def failing():
        if source.calls == 3:
            raise error
        return source()

    model = fg.GLM("count ~ a + b", failing, family="poisson", memory_budget=0)
    with pytest.raises(error):
        model.path(Lasso(), alphas=np.geomspace(0.1, 0.001, 40))
    assert threading.active_count() == before


def test_a_fit_that_fails_ends_the_others(monkeypatch):
    from fleetglm.estimation import paths

    def fail_when_all_are_chosen(solution):
        if solution.params.all():
            raise MemoryError

    monkeypatch.setattr(paths._Step, "of", fail_when_all_are_chosen)
    streamed, before = next(models("count", "poisson", DATA[:2000])), threading.active_count()
    with pytest.raises(MemoryError):
        streamed.path(Lasso())
    assert threading.active_count() == before


def test_fits_that_share_their_reads_keep_to_the_threads():
    at_work, most = [], []

    def task(rows):
        for _ in range(3):
            at_work.append(1)
            time.sleep(0.002)
            most.append(len(at_work))
            at_work.pop()
            found = rows.fold(lambda chunk: len(chunk.counted()), operator.add)
        return found

    rows = next(models("count", "poisson", DATA[:2000]))._rows.using(1, None)
    assert rows.together([task] * 6) == [2000] * 6
    assert max(most) == 1
