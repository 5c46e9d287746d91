"""A logistic fit to Parquet: extra memory, reads of the source, and time over that of plain reads.

One file is written, and named as often as it takes to make up the rows, so the coefficients must
be those of that file in memory. A plain read is pyarrow's
`ParquetFile(path, pre_buffer=False).iter_batches()`. Fits and reads take turns, so that a busy host
slows both, and the medians are shown. Linux only.
"""

import json
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from unittest import mock

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

import fleetglm as fg
from fleetglm.data.sources import Source
from measure import measure, run_capped

FILE_ROWS = 1_000_000
LEAST_ROUNDS, LEAST_SECONDS = 3, 20
CASES = [("paths", "snappy"), ("paths", "zstd"), ("function", "snappy")]


def simulated(n_columns):
    rng = np.random.default_rng(0)
    x = rng.normal(size=(n_columns, FILE_ROWS))
    eta = rng.normal(size=n_columns) / np.sqrt(n_columns) @ x - 0.5
    y = (rng.random(FILE_ROWS) < 1 / (1 + np.exp(-eta))).astype(np.int8)
    return pa.table({"y": y, **{f"x{j}": values for j, values in enumerate(x)}})


def coefficients(data):
    fit = fg.GLM("y ~ .", data, family="binomial").fit()
    fit.summary()
    return fit.params.tolist()


def seconds_of(run):
    started = time.perf_counter()
    run()
    return time.perf_counter() - started


def one_case(path, n_files, kind):
    def batches(*rows, **options):
        for _ in range(n_files):
            with pq.ParquetFile(path, pre_buffer=False, **options) as reader:
                yield from reader.iter_batches(*rows)

    # Without a buffer, the function itself would hold whole row groups in memory.
    function = partial(batches, 100_000, buffer_size=1 << 18)

    def read_seconds(chunks):
        return seconds_of(lambda: sum(map(len, chunks())))

    # Loads the code. Reading the file here would leave Arrow holding memory, to be used unseen.
    coefficients(lambda: iter([pa.table({"y": [0, 1, 1, 0], "x": [1.0, 2.0, 3.0, 4.0]})]))
    data = function if kind == "function" else [path] * n_files
    with mock.patch.object(Source, "chunks", autospec=True, side_effect=Source.chunks) as chunks:
        params, found = measure(lambda: coefficients(data), once_above=0)
    reads = chunks.call_count / found["repeats"]
    rounds, started = [], time.perf_counter()
    while len(rounds) < LEAST_ROUNDS or time.perf_counter() - started < LEAST_SECONDS:
        seconds = seconds_of(lambda: coefficients(data))
        rounds.append([seconds, seconds / reads / read_seconds(batches)])
    medians = dict(zip(("seconds", "plain"), np.median(rounds, axis=0), strict=True))
    return found | medians | {"params": params, "reads": reads}


def compare(rows, n_columns, threads):
    """The figures of each case, at each number of rows."""
    table, found = simulated(n_columns), []
    expected = coefficients(table)
    caps = {"threads": threads, "seconds": 1800, "gigabytes": 4}
    for kind, codec in CASES:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "rows.parquet")
            pq.write_table(table, path, compression=codec)
            for n_files in (max(1, round(count / FILE_ROWS)) for count in rows):
                case = run_capped("streams.py", path, n_files, kind, **caps)
                if case["status"] != "ok":
                    raise SystemExit(case.get("error", case["status"]))
                np.testing.assert_allclose(case.pop("params"), expected, rtol=0, atol=1e-8)
                found.append(case | {"source": f"{kind}, {codec}", "rows": n_files * FILE_ROWS})
    return found


if __name__ == "__main__":
    print(json.dumps(one_case(sys.argv[1], int(sys.argv[2]), sys.argv[3])))
