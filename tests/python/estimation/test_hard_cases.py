"""Small fits that break other software, and NIST's. tests/hard_cases/README.md has the format."""

import json
from pathlib import Path

import numpy as np
import pytest

import fleetglm as fg
from support.fits import assert_coefficients, fit_and_warnings

OURS = sorted((Path(__file__).parents[2] / "hard_cases").glob("*.json"))
NIST = ["Filip", "Longley", "NoInt1", "NoInt2", "Norris", "Pontius"]
NIST += [f"Wampler{number}" for number in range(1, 6)]
WARNINGS = {
    "fit": set(),
    "aliased": {fg.AliasingWarning},
    "separation": {fg.SeparationWarning},
    "boundary": {fg.BoundaryWarning},
}
FAMILIES = {"tweedie": fg.families.Tweedie, "negative_binomial": fg.families.NegativeBinomial}


def build(case, rows):
    def take(values):
        return None if values is None else np.array(values, dtype=float)[rows]

    family = case["family"]
    return fg.GLM.from_arrays(
        take(np.column_stack(list(case["columns"].values()))),
        take(case["y"]),
        family=FAMILIES[family](**case["family_args"]) if family in FAMILIES else family,
        link=case["link"],
        intercept=case["intercept"],
        names=list(case["columns"]),
        weights=take(case["weights"]),
        offset=take(case["offset"]),
    )


def check_outcome(case, copies=1, slack=1):
    expect, n = case["expect"], len(case["y"])
    rows = np.random.default_rng(0).permutation(n * copies) % n if copies > 1 else np.arange(n)
    fit, warned = fit_and_warnings(build(case, rows))

    outcome = expect["outcome"]
    assert warned == WARNINGS[outcome]
    assert fit.converged
    assert fit.on_boundary == (outcome == "boundary")
    assert list(fit.aliased) == expect.get("aliased", [])
    assert set(fit.separated) - {"Intercept"} == set(expect.get("terms", []))
    if outcome == "fit":
        assert_coefficients(fit.params, expect["coef"], expect["se"], slack * expect["rtol"])
    elif outcome != "separation":
        assert fit.deviance / copies == pytest.approx(expect["deviance"], rel=1e-6)
    return fit


def check_everything(case):
    fit, expect = check_outcome(case), case["expect"]
    if expect["outcome"] != "fit":
        return
    rtol = max(expect["rtol"], 1e-6)
    # A certified zero means zero to rounding.
    exact = expect["deviance"] == 0
    rounding = (1e-24 if case["family"] == "gaussian" else 1e-13) * expect["null_deviance"]
    assert fit.deviance == pytest.approx(expect["deviance"], rel=rtol, abs=exact * rounding)
    assert fit.null_deviance == pytest.approx(expect["null_deviance"], rel=rtol, abs=0)
    for actual, error, size in zip(fit.bse, expect["se"], expect["coef"], strict=True):
        assert actual == pytest.approx(error, rel=rtol, abs=0 if error else 1e-7 * abs(size))
    if "loglik" in expect:
        assert fit.llf == pytest.approx(expect["loglik"], rel=rtol)
    if "theta" in expect:
        assert fit.family.theta == pytest.approx(expect["theta"], rel=rtol)


def copies_for_a_million(case):
    return -(-1_000_000 // len(case["y"]))


@pytest.fixture(autouse=True, params=["accelerated", "plain"])
def solver(request, monkeypatch):
    monkeypatch.setattr("fleetglm.base.plain.ON", request.param == "plain")


@pytest.fixture(params=OURS, ids=lambda path: path.stem)
def hard_case(request):
    return json.loads(request.param.read_text())


@pytest.fixture(params=NIST)
def nist_case(request, shared):
    return json.loads((shared / "nist" / f"{request.param}.json").read_text())


def test_hard_case(hard_case):
    check_everything(hard_case)


@pytest.mark.slow
def test_hard_case_on_a_million_rows(hard_case):
    check_outcome(hard_case, copies_for_a_million(hard_case))


def test_nist(nist_case):
    check_everything(nist_case)


@pytest.mark.slow
def test_nist_on_a_million_rows(nist_case):
    check_outcome(nist_case, copies_for_a_million(nist_case), slack=100)
