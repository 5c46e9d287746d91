import operator
import time

import numpy as np
import pytest
from numpy.testing import assert_allclose

import fleetglm as fg

from .helpers import assert_same_fit, simulated, with_warnings

dd = pytest.importorskip("dask.dataframe")
distributed = pytest.importorskip("distributed")

DATA = simulated(6000).sort_values("g", ascending=False, ignore_index=True)
DATA.loc[::11, "x"] = np.nan
DATA["twice"] = 2 * DATA.z
FORMULA = "count ~ x + g + bs(z, df=4)"

pytestmark = pytest.mark.slow


def partitioned(data=DATA):
    """The first partition is empty, and each has its own categories."""
    frame = dd.from_pandas(data, npartitions=6)
    return frame.map_partitions(lambda part: part[part.index >= 1000]).astype({"g": "category"})


@pytest.fixture(scope="module")
def cluster():
    with distributed.LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        processes=True,
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
        scheduler_kwargs={"dashboard": False},
    ) as started:
        yield started


@pytest.fixture
def client(cluster, monkeypatch):
    monkeypatch.setattr("fleetglm.rows.cluster._SAMPLE_ROWS", 500)
    with distributed.Client(cluster) as connected:
        yield connected


@pytest.mark.parametrize("budget", [0, 1e9])
def test_without_a_client_the_default_scheduler_reads_the_partitions(budget):
    fit = fg.GLM(FORMULA, partitioned(), family="poisson", memory_budget=budget).fit()
    assert_same_fit(fit, fg.GLM(FORMULA, DATA[1000:], family="poisson").fit())


@pytest.mark.parametrize(
    ("formula", "options"),
    [
        (FORMULA, {"family": "negative_binomial", "exposure": "expo"}),
        ("label ~ I(center(x)**2) + z + twice + g", {"family": "binomial", "freq_weights": "f"}),
        ("amount ~ halved(x) + C(k)", {"family": "gamma", "weights": "w"}),
    ],
)
def test_a_cluster_gives_the_fit_in_memory(client, formula, options):
    scope = {"fg": fg, "halved": lambda x: x / 2, "formula": formula, "options": options}

    def fit(data):
        return eval("fg.GLM(formula, data, **options).fit()", scope, {"data": data})

    found, warned = with_warnings(lambda: fit(partitioned()))
    expected, wanted = with_warnings(lambda: fit(DATA[1000:]))
    assert warned == wanted
    assert_same_fit(found, expected)
    with pytest.raises(fg.DataError, match=r"not in memory.*compute\(\)"):
        _ = found.fittedvalues


def test_a_fold_goes_in_row_order_and_reads_other_columns(client):
    rows = fg.GLM("amount ~ x", partitioned())._rows
    found = rows.fold(lambda chunk: chunk.raw["z"].tolist(), operator.add, ["z"])
    assert found == DATA.z[1000:].tolist()


def test_clustered_errors(client):
    fit = fg.GLM(FORMULA, partitioned(), family="poisson").fit(cluster="k")
    expected = fg.GLM(FORMULA, DATA[1000:], family="poisson").fit(cluster="k")
    assert_allclose(fit.bse, expected.bse, rtol=1e-8)


def test_errors_name_the_partition(client):
    data = DATA.assign(count=DATA["count"].mask(DATA.index == 3007, -1))
    with pytest.raises(fg.DataError, match="is -1 in row 7 of partition 3"):
        fg.GLM(FORMULA, partitioned(data), family="poisson").fit()
    failing = partitioned().map_partitions(lambda frame: 1 / 0, meta=DATA[:0])
    with pytest.raises(fg.DataError, match="ZeroDivisionError"):
        fg.GLM(FORMULA, failing, family="poisson")


def test_a_worker_killed_mid_fit(client, cluster, monkeypatch):
    model = fg.GLM(FORMULA, partitioned(), family="poisson")
    noisy = partitioned().map_partitions(lambda frame: frame.assign(x=frame.x + time.time() % 1))
    unrepeatable = fg.GLM(FORMULA, noisy, family="poisson")
    unrepeatable.fit()
    held = [rows._passes._partitions for rows in (model._rows, unrepeatable._rows)]
    gather, victims, passes = client.gather, [], []

    def gather_after_killing(futures, **options):
        passes.append(1)
        if len(passes) == 2:  # this pass's tasks have been sent
            held[0] = model._rows._passes._partitions
            holders = [set().union(*client.who_has(each).values()) for each in held]
            address = min(holders[0] & holders[1])
            victims.extend(x for x in cluster.workers.values() if x.worker_address == address)
            client.sync(victims[0].process.process.kill)
        return gather(futures, **options)

    monkeypatch.setattr(client, "gather", gather_after_killing)
    fit = model.fit()
    assert len(victims) == 1 < len(passes) - 1
    assert_same_fit(fit, fg.GLM(FORMULA, DATA[1000:], family="poisson").fit())
    with pytest.raises(fg.DataError, match="changed between passes"):
        unrepeatable.fit()
