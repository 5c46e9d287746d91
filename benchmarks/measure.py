"""Timing and peak memory within a process, and running a process under caps. Linux only."""

import ctypes
import gc
import json
import os
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

PYTHON = (sys.executable, "-W", "ignore")
THREAD_VARIABLES = [
    "OMP_NUM_THREADS",
    "OPENBLAS_NUM_THREADS",
    "MKL_NUM_THREADS",
    "RAYON_NUM_THREADS",
    "POLARS_MAX_THREADS",
]
# Some machines set these to hold OpenBLAS to an old kernel, which would handicap the peers.
BLAS_OVERRIDES = ["OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE"]


def _megabytes(field):
    lines = Path("/proc/self/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field)) * 1024 / 1e6


def _reset_peak_memory():
    gc.collect()
    ctypes.CDLL(None).malloc_trim(0)  # or freed pages would be used again unseen
    Path("/proc/self/clear_refs").write_text("5")


def measure(run, *, once_above=float("inf")):
    """The last result, with the best time and the first call's peak extra memory.

    It repeats at least three times and for at least three seconds, but stops after six seconds,
    or at once if the first call takes longer than both `once_above` and a second.
    """
    _reset_peak_memory()
    before, times, total = _megabytes("VmRSS"), [], 0.0
    while (len(times) < 3 or total < 3) and total < 6:
        result = None
        started = time.perf_counter()
        result = run()
        times.append(time.perf_counter() - started)
        total += times[-1]
        if len(times) == 1:
            extra = _megabytes("VmHWM") - before
            if total > max(once_above, 1):
                break
    return result, {"seconds": min(times), "repeats": len(times), "extra_mb": extra}


def run_capped(script, *arguments, threads, seconds, gigabytes, interpreter=PYTHON, **environment):
    """The JSON on the script's last line of output, or a `status` that says why there is none."""
    env = {name: value for name, value in os.environ.items() if name not in BLAS_OVERRIDES}
    env |= dict.fromkeys(THREAD_VARIABLES, str(threads)) | environment
    command = [*interpreter, Path(__file__).with_name(script), *arguments]
    with tempfile.TemporaryFile("w+") as out, tempfile.TemporaryFile("w+") as err:
        process = psutil.Popen(list(map(str, command)), stdout=out, stderr=err, env=env)
        try:
            exceeded = _watch(process, seconds, gigabytes)
        finally:
            with suppress(psutil.NoSuchProcess):
                process.kill()
            code = process.wait()
        out.seek(0)
        err.seek(0)
        if exceeded:
            return {"status": exceeded}
        if code != 0:
            return {"status": "failed", "error": err.read()[-2000:] or f"exit status {code}"}
        return {"status": "ok"} | json.loads(out.read().splitlines()[-1])


def _watch(process, seconds, gigabytes):
    deadline = time.monotonic() + seconds
    while process.poll() is None:
        if time.monotonic() > deadline:
            return f"over {seconds:g} s"
        if process.memory_info().rss > gigabytes * 1e9:
            return f"over {gigabytes:g} GB"
        time.sleep(0.1)
    return None
