"""Threads, forks and interrupts."""

import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from threadpoolctl import threadpool_limits

import fleetglm as fg
from support.processes import run_python
from support.simulation import PAIRS, family_argument, simulate

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs fork and signals")


def from_arrays(family, link, n, p):
    X, y = simulate(family, link, n, p)
    return fg.GLM.from_arrays(X, y, family=family_argument(family), link=link)


def with_factors():
    X, y = simulate("poisson", "log", 150_000, 1)
    rng = np.random.default_rng(1)
    data = {"y": y, "x": X[:, 0], "g": rng.integers(3000, size=len(y)), "h": np.arange(len(y)) % 7}
    return fg.GLM("y ~ x * C(h) + C(g)", data, family="poisson")


def with_estimated_theta():
    X, y = simulate("negative_binomial", "log", 100_000, 3)
    return fg.GLM.from_arrays(X, y, family="negative_binomial")


def nearly_collinear():
    X, y = simulate("binomial", "logit", 100_000, 3)
    X[:, 2] = X[:, 1] + 1e-8 * X[:, 2]
    return fg.GLM.from_arrays(X, y, family="binomial")


MODELS = {
    "tall": lambda: from_arrays("binomial", "logit", 200_003, 9),
    "broad": lambda: from_arrays("gamma", "log", 10_000, 150),
    "linear": lambda: from_arrays("gaussian", "identity", 200_003, 5),
    "factors": with_factors,
    "theta": with_estimated_theta,
    "collinear": nearly_collinear,
}


def bits(fit):
    scalars = [fit.deviance, fit.null_deviance, fit.pearson_chi2, fit.n_iter]
    return np.concatenate([fit.params, fit.bse, scalars]).view(np.uint64).tolist()


@pytest.mark.parametrize("name", MODELS)
def test_the_same_bits_for_any_number_of_threads(name):
    model = MODELS[name]()
    one, two, seven = (bits(model.fit(threads=threads)) for threads in [1, 2, 7])
    assert one == two == seven


def test_fits_run_side_by_side_in_python_threads():
    models = [from_arrays(family, link, 20_000, 4) for family, link in PAIRS]
    alone = [bits(model.fit()) for model in models]
    twice = [model for model in models for _ in range(2)]
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(lambda model: bits(model.fit()), twice))
    assert together[::2] == together[1::2] == alone


LOGISTIC = """
    import os, signal, threading, time
    import numpy as np
    import fleetglm as fg

    rng = np.random.default_rng(0)
    X, y = rng.normal(size=(200_000, 5)), rng.random(200_000) < 0.3
    model = fg.GLM.from_arrays(X, y, family="binomial")
"""


@posix_only
def test_a_process_forked_after_a_fit_can_fit():
    run_python(
        LOGISTIC
        + """
    before = model.fit(threads=2).params
    child = os.fork()
    if child == 0:
        signal.alarm(60)
        os._exit(0 if (model.fit(threads=2).params == before).all() else 1)
    assert os.waitpid(child, 0)[1] == 0
    assert (model.fit(threads=2).params == before).all()
    """
    )


@pytest.mark.skipif(sys.platform != "linux", reason="needs GNU OpenMP")
@pytest.mark.skipif(not fg.build_info()["openmp"], reason="needs OpenMP")
def test_a_process_forked_after_another_library_used_openmp_can_fit():
    run_python(
        LOGISTIC
        + """
    import ctypes
    nothing = ctypes.cast(ctypes.CDLL(None).getpid, ctypes.c_void_p)
    ctypes.CDLL("libgomp.so.1").GOMP_parallel(nothing, None, 2, 0)
    child = os.fork()
    if child == 0:
        signal.alarm(60)
        os._exit(0 if model.fit(threads=2).converged else 1)
    assert os.waitpid(child, 0)[1] == 0
    """
    )


@pytest.mark.parametrize("in_chunks", [False, True])
@pytest.mark.slow
def test_one_thread_means_one(in_chunks, tmp_path):
    run_python(
        f"""
    import time, numpy as np, pandas as pd, fleetglm as fg
    rng, n = np.random.default_rng(0), 200_000
    data = pd.DataFrame(rng.normal(size=(n, 8))).add_prefix("x")
    data = data.assign(y=rng.poisson(1, n), g=rng.integers(3000, size=n), h=np.arange(n) % 600)
    if {in_chunks}:
        data.to_parquet(path := {str(tmp_path / "rows.parquet")!r}, compression="zstd")
        data = path
    model = fg.GLM("y ~ . - g - h + C(h)", data, family="poisson", memory_budget=0)
    model.fit(threads=1, cluster="g")
    time.sleep(0.5)  # for other libraries' threads to stop spinning
    everyone, own = time.process_time(), time.thread_time()
    model.fit(threads=1, cluster="g").llf
    assert time.thread_time() - own > 0.9 * (time.process_time() - everyone)
    """
    )


@posix_only
def test_ctrl_c_ends_a_long_fit_within_a_second():
    # Processor time, because a busy machine stretches the clock's.
    result = run_python(
        LOGISTIC
        + """
    signal.signal(signal.SIGINT, signal.default_int_handler)
    before = model.fit().params
    wide = np.lib.stride_tricks.sliding_window_view(rng.normal(size=202_999), 3000)
    long_model = fg.GLM.from_arrays(wide, y, family="binomial")
    sent = []

    def interrupt():
        started = time.process_time()
        while time.process_time() < started + 1.5:
            time.sleep(0.01)
        sent.append(time.process_time())
        os.kill(os.getpid(), signal.SIGINT)

    threading.Thread(target=interrupt, daemon=True).start()
    try:
        long_model.fit(threads=2)
    except KeyboardInterrupt:
        print(time.process_time() - sent[0])
    assert (model.fit().params == before).all()
    """
    )
    threads = 2 if fg.build_info()["openmp"] else 1
    assert float(result.stdout) < threads


def test_build_info_follows_threadpoolctl():
    before = fg.build_info()["threads"]
    with threadpool_limits(1):
        assert fg.build_info()["threads"] == 1
    assert fg.build_info()["threads"] == before


@pytest.mark.skipif(sys.platform != "linux", reason="counts threads in /proc")
def test_a_fit_starts_no_threads_beyond_the_limit_of_threadpoolctl():
    result = run_python(
        """
    import fleetglm, threadpoolctl
    fleetglm.build_info()
    threadpoolctl.threadpool_limits(1)
    """
        + LOGISTIC
        + """
    before = len(os.listdir("/proc/self/task"))
    for threads in [None, 3]:
        model.fit(threads=threads)
        print(len(os.listdir("/proc/self/task")) - before)
    """,
        OPENBLAS_NUM_THREADS="1",
    )
    limited, asked_for = map(int, result.stdout.split())
    assert limited == 0
    assert (asked_for > 0) == fg.build_info()["openmp"]
