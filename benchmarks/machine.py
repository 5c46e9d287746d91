"""This machine, and the two rates that limit a fit: reading memory, and dgemm."""

import json
import platform
from importlib import metadata
from pathlib import Path

import numpy as np
import threadpoolctl

from measure import measure

PACKAGES = {"fleetglm", "numpy", "glum", "scikit-learn", "rustystats", "statsmodels"}


def processor():
    lines = Path("/proc/cpuinfo").read_text().splitlines()
    names = (line.partition(":")[2].strip() for line in lines if line.startswith("model name"))
    return next(names, platform.machine())


def bytes_per_second():
    """The faster of two threaded BLAS reads of an array far larger than any cache."""
    matrix, vector = np.ones((50_000, 2000)), np.ones(2000)
    flat = matrix.ravel()
    reads = [lambda: matrix @ vector, lambda: flat @ flat]
    return matrix.nbytes / min(measure(read)[1]["seconds"] for read in reads)


def flops_per_second():
    a, b, product = np.ones((3, 2000, 2000))
    return 2 * 2000**3 / measure(lambda: np.matmul(a, b, out=product))[1]["seconds"]


def limit_seconds(shape, machine):
    """The slower of reading the data once and one triangle of X'WX, its known zeros left out."""
    flops = shape["rows"] * shape["entries"] * (shape["entries"] + 1)
    return max(shape["bytes"] / machine["bytes_per_second"], flops / machine["flops_per_second"])


if __name__ == "__main__":
    facts = {
        "processor": processor(),
        "blas_kernels": [pool.get("architecture") for pool in threadpoolctl.threadpool_info()],
        "versions": {d.name: d.version for d in metadata.distributions() if d.name in PACKAGES},
        "bytes_per_second": bytes_per_second(),
        "flops_per_second": flops_per_second(),
    }
    print(json.dumps(facts))
