"""An earlier stage goes to the workers as its coefficients alone."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

import fleetglm as fg
from support.marks import quiet_scoring

pytestmark = pytest.mark.slow


@quiet_scoring
def test_a_stage_on_a_cluster_needs_no_rows_of_the_one_before():
    distributed = pytest.importorskip("distributed")
    import dask.dataframe as dd

    rng = np.random.default_rng(0)
    data = pd.DataFrame({"x": rng.random(90), "z": rng.random(90), "y": rng.poisson(2, 90)})
    first = fg.GLM("y ~ z", data, family="poisson").fit()
    data.loc[3, "z"] = np.nan
    want = fg.GLM("y ~ x", data, family="poisson", offset=first.predict(data, scale="link")).fit()
    with distributed.Client(
        processes=False, n_workers=1, dashboard_address=None, protocol="inproc://"
    ):
        parts = dd.from_pandas(data, npartitions=3)
        fit = fg.GLM("y ~ x", parts, family="poisson", offset=first).fit()
    assert_allclose(fit.params, want.params, atol=1e-7)
    assert fit.n_dropped == 1
