"""Average marginal effects with their errors, beside R's marginaleffects. Fitting is not timed."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd

import fleetglm as fg
import workloads
from measure import measure, run_capped

ROWS = 30_000
FORMULA = "late ~ distance + C(month) + carrier + origin"
# R differences the coefficients with a default step, which leaves its errors about four digits.
ESTIMATE_TOLERANCE, ERROR_TOLERANCE = 1e-5, 2e-3


def ours(path):
    fit = fg.GLM(FORMULA, pd.read_csv(path), family="binomial").fit()
    table, figures = measure(fit.marginal_effects)
    return figures | {"table": table[["estimate", "se"]].to_numpy().tolist()}


def compare(threads):
    data = workloads.flights(0).data.sample(ROWS, random_state=0)
    # A carrier with one outcome is separated, and has no standard error to compare.
    data = data[data.groupby("carrier", observed=True).late.transform("nunique") == 2]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "flights.csv")
        data.to_csv(path, index=False)
        found = run_capped("effects.py", path, threads=threads, seconds=600, gigabytes=4)
        script = Path(__file__).with_suffix(".R")
        peer = json.loads(subprocess.check_output(["Rscript", script, path]))
    mine, theirs = (np.array(sorted(own.pop("table"))) for own in (found, peer))
    np.testing.assert_allclose(mine[:, 0], theirs[:, 0], rtol=ESTIMATE_TOLERANCE)
    np.testing.assert_allclose(mine[:, 1], theirs[:, 1], rtol=ERROR_TOLERANCE)
    return {"rows": len(data), "effects": len(mine), "ours": found, "peer": peer}


if __name__ == "__main__":
    print(json.dumps(ours(sys.argv[1])))
