"""A source may give its rows in another order on every pass."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

import fleetglm as fg
from data.sources.tables import rows

# Few of the model's rows are distinct, so their values alone do not tell them apart.
DATA = rows(600).assign(firm=np.arange(600) % 23, year=np.arange(600) % 7)
RIDGE = {"penalty": fg.penalties.Ridge(), "alphas": [1, 0.01], "tol": 1e-9}


def shuffled(orders):
    rng = np.random.default_rng(0)

    def frames():
        orders.append(rng.permutation(len(DATA)))
        yield from (DATA.iloc[part] for part in np.array_split(orders[-1], 3))

    return frames


@pytest.mark.parametrize("budget", [0, 1e9])
def test_clusters_groups_and_folds(budget):
    model = fg.GLM("y ~ k + g", shuffled([]), family="poisson", memory_budget=budget)
    plain = fg.GLM("y ~ k + g", DATA, family="poisson")
    for cluster in ("firm", ["firm", "year"]):
        assert_allclose(model.fit(cluster=cluster).bse, plain.fit(cluster=cluster).bse)
    for folds in ({"folds": "year"}, {"groups": "firm"}):
        found, expected = (x.cross_validate(**RIDGE, **folds).table for x in (model, plain))
        assert_allclose(found, expected, rtol=1e-6)
    if budget:
        assert_allclose(model.fit_by("year").params, plain.fit_by("year").params)


def test_random_folds_keep_their_rows():
    orders = []
    model = fg.GLM("y ~ x + g", shuffled(orders), family="poisson", memory_budget=0)
    found = model.cross_validate(**RIDGE)
    candidates = [
        fg.GLM("y ~ x + g", DATA.iloc[order], family="poisson").cross_validate(**RIDGE).table
        for order in orders
    ]
    assert any(np.allclose(found.table, table, rtol=1e-6) for table in candidates)
