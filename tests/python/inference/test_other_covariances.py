"""CR2, CR3 and HAC against clubSandwich and sandwich, and changing a fit's covariance."""

import tracemalloc

import numpy as np
import pandas as pd
import pytest
from scipy import stats

import fleetglm as fg

from .recorded import CASES, DATA, R, close, in_chunks, model_of

TERMS = "a + x + z"


@pytest.mark.parametrize("case", CASES)
def test_cr2_and_cr3_are_clubsandwichs(case):
    model, expected = model_of(case, TERMS), R["errors"][case]
    for cov in ("CR2", "CR3"):
        fit = model.fit(cov=cov, cluster="firm")
        close(fit.cov_params(), expected[cov])
        close(fit.pvalues, 2 * stats.t.sf(abs(fit.tvalues), DATA.firm.nunique() - 1))
    within = model_of(case, "x + z + C(firm)").fit(cov="CR2", cluster="firm")
    close(within.bse[["x", "z"]], expected["within"])


@pytest.mark.parametrize("kind", "23")
def test_clusters_of_one_row_give_hc2_and_hc3(kind):
    fit = model_of("poisson", TERMS).fit()
    close(fit.with_cov(f"CR{kind}", cluster="time").bse, fit.with_cov(f"HC{kind}").bse, 1e-8)


@pytest.mark.parametrize("cov", ["CR2", "CR3"])
def test_frequencies_are_repeated_rows(cov):
    repeated = DATA.loc[DATA.index.repeat(DATA.w - 1)]
    ours = model_of("poisson", TERMS, freq_weights="w - 1").fit(cov=cov, cluster="firm")
    close(ours.bse, model_of("poisson", TERMS, repeated).fit(cov=cov, cluster="firm").bse)


def test_cr2_with_a_large_factor_and_unequal_variances():
    rng, n = np.random.default_rng(0), 900
    data = pd.DataFrame({"x": rng.normal(size=n), "g": np.arange(n) % 90})
    data = data.assign(y=rng.poisson(np.exp(3 + 2 * data.x)), firm=rng.integers(30, size=n))
    model = fg.GLM("y ~ x + C(g)", data, family="poisson")
    fit = model.fit(cov="CR2", cluster="firm")
    X, mu = model.matrix().to_numpy(), fit.predict()
    bread, sums = np.linalg.inv(X.T @ (mu[:, None] * X)), []
    for rows in data.groupby("firm").indices.values():
        own, Z = mu[rows], np.sqrt(mu[rows, None]) * X[rows]
        half = own[:, None] * np.linalg.cholesky(np.eye(len(rows)) - Z @ bread @ Z.T)
        axes, lengths, _ = np.linalg.svd(half)
        sums.append(Z.T @ (axes / lengths) @ axes.T @ (np.sqrt(own) * (data.y[rows] - own)))
    close(fit.bse, np.linalg.norm(sums @ bread, axis=0))


@pytest.mark.parametrize(
    "options", [{"cov": "CR2", "cluster": "g"}, {"cov": "HAC", "lags": 30_000}]
)
def test_memory_is_linear_in_the_rows(options):
    rng, n = np.random.default_rng(0), 60_000
    data = {"x": rng.normal(size=n), "g": np.arange(n) % 3, "y": rng.poisson(2, n)}
    fit = fg.GLM("y ~ x", data, family="poisson").fit()
    fit.with_cov("HC0")  # for its imports
    tracemalloc.start()
    errors = fit.with_cov(**options).bse
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 500 * n
    assert (errors > 0).all()


@pytest.mark.parametrize("case", CASES)
def test_hac_is_sandwichs(case):
    expected, options = R["errors"][case], {"cov": "HAC", "lags": 9, "order": "time"}
    for data in (DATA, in_chunks()):
        close(model_of(case, TERMS, data).fit(cov="HAC").cov_params(), expected["HAC"])
    for data in (DATA, in_chunks(DATA.sort_values("time"))):
        close(model_of(case, TERMS, data).fit(**options).cov_params(), expected["ordered"])


def test_an_order_may_be_dates_or_an_array():
    days = pd.Timestamp("2020-01-01") + pd.to_timedelta(DATA.time * 7, "h")
    data = DATA.assign(day=days, iso=days.astype(str), digits=DATA.time.astype(str))
    fit = model_of("poisson", TERMS, data).fit()
    for order in ("day", "iso", "digits", days.dt.tz_localize("UTC"), DATA.time.to_numpy() / 3):
        close(
            fit.with_cov("HAC", lags=9, order=order).cov_params(), R["errors"]["poisson"]["ordered"]
        )


def test_hac_with_no_lags_is_hc0_for_a_multinomial():
    fit = fg.GLM("h ~ a + gappy", DATA, family="multinomial").fit()
    close(fit.with_cov("HAC", lags=0).cov_params(), fit.with_cov("HC0").cov_params())


def test_a_stream_out_of_order_is_refused():
    swapped = DATA.assign(time=np.roll(np.arange(len(DATA)), 40))
    for data in (DATA, swapped):
        with pytest.raises(fg.DataError, match="must already be sorted"):
            model_of("poisson", TERMS, in_chunks(data)).fit(cov="HAC", order="time")


@pytest.mark.parametrize(
    "options",
    [{}, {"cov": "HC3"}, {"cluster": ["firm", "w"]}, {"cov": "HAC"}, {"strata": "stratum"}],
)
def test_with_cov_gives_what_fit_does_and_is_saved(options, tmp_path):
    model = model_of("poisson", TERMS)
    before = model.fit(cov="CR2", cluster="firm")
    changed, text = before.with_cov(**options), str(model.fit(**options).summary())
    changed.save(tmp_path / "fit.json")
    assert str(changed.summary()) == str(fg.load(tmp_path / "fit.json").summary()) == text
    close(before.cov_params(), R["errors"]["poisson"]["CR2"])


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"cov": "CR2"}, 'without clusters, use "HC2"'),
        ({"cov": "CR3", "cluster": ["firm", "w"]}, "needs one cluster"),
        ({"cov": "HAC", "cluster": "firm"}, "takes no cluster"),
        ({"lags": 2}, 'belong to cov="HAC"'),
        ({"cov": "HAC", "lags": 1.5}, "whole number"),
        ({"cov": "HAC", "lags": 120}, "only 120 observations"),
        ({"cov": "HAC", "order": "firm"}, "share their time"),
        ({"cov": "HAC", "order": "a"}, "holds text"),
        ({"cov": "HAC", "order": "gappy"}, "is missing in"),
        ({"strata": ["a", "b"]}, "one column name"),
    ],
)
def test_refusals(options, message):
    model = model_of("poisson", TERMS)
    for call in (model.fit, model.fit().with_cov):
        with pytest.raises(ValueError, match=message):
            call(**options)
