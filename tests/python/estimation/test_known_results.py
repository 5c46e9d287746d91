"""Published and independently computed results on real data."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

import fleetglm as fg

DOSES = pd.DataFrame({"current": range(6), "responses": [0, 9, 21, 47, 60, 63], "trials": 70})


def from_counts():
    return fg.GLM("cbind(responses, trials - responses) ~ current", DOSES, family="binomial")


def from_proportions():
    data = DOSES.assign(share=DOSES["responses"] / 70)
    return fg.GLM("share ~ current", data, family="binomial", weights="trials")


def from_single_trials():
    responded = np.arange(70) < DOSES[["responses"]].to_numpy()
    current = np.repeat(np.arange(6.0), 70)[:, None]
    return fg.GLM.from_arrays(current, responded.ravel(), family="binomial")


@pytest.mark.parametrize("build", [from_counts, from_proportions, from_single_trials])
def test_dose_response(build):
    fit = build().fit()
    assert_allclose(fit.params, [-3.301035, 1.245937], rtol=0, atol=1e-6)
    assert_allclose(fit.bse, [0.323803, 0.111925], rtol=0, atol=1e-6)


def test_cyclists_on_brooklyn_bridge(shared):
    data = pd.read_csv(shared / "data/brooklyn_bridge_2017.csv", thousands=",", na_values=["T"])
    formula = "`Brooklyn Bridge` ~ `High Temp` + `Low Temp` + Precipitation + Day"
    fit = fg.GLM(formula, data, family="poisson").fit()
    assert (fit.nobs, fit.n_dropped) == (200, 14)
    assert fit.deviance == pytest.approx(26966.489, abs=5e-4)


def test_motor_names_exactly_the_postcodes_without_a_claim(shared):
    factors = ["coverage", "sex", "fuel", "use", "fleet", "bm", "postcode"]
    data = pd.read_parquet(shared / "data/belgian_motor.parquet")
    claims = data.groupby("postcode")["nclaims"].sum()
    empty = [f"postcode[T.{postcode}]" for postcode in claims.index[claims == 0]]
    data = data.astype(dict.fromkeys(factors, "category"))
    formula = "nclaims ~ ageph + power + agec + " + " + ".join(factors)

    with pytest.warns(fg.SeparationWarning, match="postcode"):
        fit = fg.GLM(formula, data, family="poisson", exposure="expo").fit()

    assert (len(empty), len(fit.params)) == (9, 614)
    assert dict(fit.separated) == dict.fromkeys(empty, -1)
    assert list(fit.pvalues.index[fit.pvalues.isna()]) == empty
    assert fit.deviance == pytest.approx(85946.95149, abs=1e-5)
    assert fit.params["ageph"] == pytest.approx(-0.00805177, abs=1e-8)


def test_flights_names_the_destination_with_a_single_flight(shared):
    factors = ["month", "hour", "carrier", "origin", "dest"]
    data = pd.read_parquet(shared / "data/nyc_flights.parquet").dropna()
    data = data.assign(late=data["arr_delay"] > 15).astype(dict.fromkeys(factors, "category"))

    with pytest.warns(fg.SeparationWarning, match="LEX"):
        fit = fg.GLM("late ~ distance + " + " + ".join(factors), data, family="binomial").fit()

    assert len(fit.params) == 151
    assert dict(fit.separated) == {"dest[T.LEX]": -1}
    # At the maximum of a logit model, each level's fitted and observed totals agree.
    data["fitted"] = fit.fittedvalues
    for factor in factors:
        totals = data.groupby(factor, observed=True)[["fitted", "late"]].sum()
        assert_allclose(totals["fitted"], totals["late"], rtol=1e-7, atol=1e-9)
