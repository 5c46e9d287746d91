"""Absorbed effects with clustered errors, beside fixest and pyfixest's LSMR.

Each contender reads the same file, untimed, and must give the same estimates and errors.
"""

import json
import sys
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd

from measure import measure, run_capped

# The peers stop sooner than fleetglm does.
ESTIMATE_TOLERANCE, ERROR_TOLERANCE = 1e-5, 1e-4


def gravity(countries=150, years=20):
    """Trade between every two countries in every year, with many zeros."""
    rng = np.random.default_rng(0)
    cells = np.indices((countries, countries, years)).reshape(3, -1)
    exporter, importer, year = cells[:, cells[0] != cells[1]]
    level = rng.normal(0, 1.5, (2, countries, 1))
    supply, demand = level + rng.normal(0, 0.1, (2, countries, years)).cumsum(2)
    pair = exporter * countries + importer
    closeness = rng.normal(0, 1.2, countries**2)[pair]
    treaty = 1.0 * (year >= rng.integers(0, 4 * years, countries**2)[pair])
    tariff = rng.exponential(0.1, len(pair)) * (1 - 0.7 * treaty)
    eta = (
        2 + supply[exporter, year] + demand[importer, year] + closeness + 0.3 * treaty - 2 * tariff
    )
    trade = 1.0 * rng.poisson(np.exp(eta) * rng.gamma(4, 0.25, len(pair)))
    keys = {"exporter": exporter, "importer": importer, "year": year, "pair": pair}
    return pd.DataFrame({"trade": trade, "treaty": treaty, "tariff": tariff} | keys)


def workers(people=200_000, years=10):
    """A tenth of the workers change firm in a year, and only to one that is near."""
    rng, firms = np.random.default_rng(0), people // 10
    steps = (rng.random((people, years)) < 0.1) * rng.integers(-200, 201, (people, years))
    firm = (rng.integers(0, firms, (people, 1)) + steps.cumsum(1)).ravel() % firms
    worker, year = np.divmod(np.arange(people * years), years)
    effect = rng.normal(0, 1, people)[worker] + rng.normal(0, 0.5, firms)[firm] + 0.02 * year
    x1, x2 = 0.5 * effect + rng.normal(size=(2, len(firm)))
    wage = effect + 0.5 * x1 - 0.2 * x2 + rng.normal(size=len(firm))
    keys = {"worker": worker, "firm": firm, "year": year}
    return pd.DataFrame({"wage": wage, "x1": x1, "x2": x2} | keys)


def flights_absorbed():
    import workloads

    data = workloads.aircraft(0).data
    date = pd.to_datetime(data[["month", "day"]].astype(int).assign(year=2013)).dt.day_of_year
    return data[["late", "hour", "tailnum", "origin", "dest"]].assign(date=date)


# The data, the formula, the family and the cluster.
WORKLOADS = {
    "gravity": (
        gravity,
        "trade ~ treaty + tariff | exporter^year + importer^year + pair",
        "poisson",
        "pair",
    ),
    "workers": (workers, "wage ~ x1 + x2 | worker + firm + year", "gaussian", "firm"),
    "flights_absorbed": (
        flights_absorbed,
        "late ~ hour | tailnum + origin^date + dest",
        "binomial",
        "date",
    ),
}


def ours(data, formula, family, cluster):
    import fleetglm as fg

    fit = fg.GLM(formula, data, family=family).fit(cluster=cluster)
    return [fit.params.tolist(), fit.bse.tolist()]


def pyfixest(data, formula, family, cluster):
    import pyfixest as pf

    fit = pf.feols(formula, data, vcov={"CRV1": cluster}, demeaner=pf.LsmrDemeaner())
    return [fit.coef().tolist(), fit.se().tolist()]


def contend(contender, path, *model):
    data = pd.read_csv(path)
    data = data.astype({name: "category" for name in data if data[name].dtype.kind not in "if"})
    contender(data[:: len(data) // 50_000 + 1] if model[1] != "gaussian" else data[:50_000], *model)
    answers, figures = measure(lambda: contender(data, *model))
    return figures | {"answers": answers}


def race(data, model, threads, with_peers=True):
    caps = {"threads": threads, "seconds": 600, "gigabytes": 6}
    with tempfile.TemporaryDirectory() as folder:
        data.to_csv(path := Path(folder, "data.csv"), index=False)
        found = {"ours": run_capped("absorbed.py", "ours", path, *model, **caps)}
        if with_peers:
            in_r = {"interpreter": ["Rscript"], "OPENBLAS_NUM_THREADS": "1"}
            found["fixest"] = run_capped("absorbed.R", path, *model, threads, **caps, **in_r)
        if with_peers and model[1] == "gaussian":  # its other families fail, or trail fixest
            found["pyfixest"] = run_capped("absorbed.py", "pyfixest", path, *model, **caps)
    for name, own in found.items():
        if own["status"] != "ok":
            raise RuntimeError(f"{name} did not finish: {own}")
        mine, theirs = found["ours"]["answers"], own["answers"]
        np.testing.assert_allclose(mine[0], theirs[0], rtol=ESTIMATE_TOLERANCE, err_msg=name)
        np.testing.assert_allclose(mine[1], theirs[1], rtol=ERROR_TOLERANCE, err_msg=name)
    return {"rows": len(data), "contenders": found}


def compare(threads):
    found = {name: race(make(), model, threads) for name, (make, *model) in WORKLOADS.items()}
    larger = race(workers(2_000_000), WORKLOADS["workers"][1:], threads, with_peers=False)
    return found | {"workers × 10": larger}


if __name__ == "__main__":
    contender = {"ours": ours, "pyfixest": pyfixest}[sys.argv[1]]
    print(json.dumps(contend(contender, *sys.argv[2:])))
