"""A logistic fit to Parquet: extra memory, reads of the source, and time over those bare reads.

    python benchmarks/streams.py --rows 5e6 50e6

One file is written, and named as often as it takes to make up the rows. Linux only.
"""

import argparse
import json
import tempfile
from pathlib import Path
from unittest import mock

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

import fleetglm as fg
from fleetglm.data.sources import Source
from measure import measure, run_capped

FILE_ROWS = 1_000_000


def write(path, n_columns):
    rng = np.random.default_rng(0)
    x = rng.normal(size=(n_columns, FILE_ROWS))
    eta = rng.normal(size=n_columns) / np.sqrt(n_columns) @ x - 0.5
    y = (rng.random(FILE_ROWS) < 1 / (1 + np.exp(-eta))).astype(np.int8)
    pq.write_table(pa.table({"y": y, **{f"x{j}": values for j, values in enumerate(x)}}), path)


def one_case(path, n_files, kind):
    def batches():
        for _ in range(n_files):
            with pq.ParquetFile(path, pre_buffer=False, buffer_size=1 << 18) as reader:
                yield from reader.iter_batches(100_000)

    def fit(data):
        return fg.GLM("y ~ .", data, family="binomial").fit().summary()

    # Loads the code. Reading the file here would leave Arrow holding memory, to be used unseen.
    fit(lambda: iter([pa.table({"y": [0, 1, 1, 0], "x": [1.0, 2.0, 3.0, 4.0]})]))
    data = batches if kind == "function" else [path] * n_files
    with mock.patch.object(Source, "chunks", autospec=True, side_effect=Source.chunks) as chunks:
        found = measure(lambda: fit(data))[1]
    bare = measure(lambda: sum(map(len, batches())))[1]
    return found | {"reads": chunks.call_count / found["repeats"], "bare_seconds": bare["seconds"]}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rows", type=float, nargs="+", default=[5e6, 50e6])
    parser.add_argument("--columns", type=int, default=20)
    parser.add_argument("--threads", type=int, default=fg.build_info()["threads"])
    parser.add_argument("--case", nargs=3, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.case:
        path, n_files, kind = options.case
        print(json.dumps(one_case(path, int(n_files), kind)))
        return
    print("| Source | Rows | Extra MB | Reads | Seconds | Over bare reads |\n" + "|---" * 6 + "|")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "rows.parquet")
        write(path, options.columns)
        for kind in ("paths", "function"):
            for n_files in (max(1, round(rows / FILE_ROWS)) for rows in options.rows):
                caps = {"threads": options.threads, "seconds": 1800, "gigabytes": 4}
                case = run_capped("streams.py", "--case", path, n_files, kind, **caps)
                if case["status"] != "ok":
                    raise SystemExit(case.get("error", case["status"]))
                ratio = case["seconds"] / (case["reads"] * case["bare_seconds"])
                print(
                    f"| {kind} | {n_files * FILE_ROWS:,} | {case['extra_mb']:.0f} "
                    f"| {case['reads']:g} | {case['seconds']:.2f} | {ratio:.2f}× |"
                )


if __name__ == "__main__":
    main()
