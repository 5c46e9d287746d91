"""Every script in examples/ runs, and gives R's numbers (tests/reference/examples.R)."""

import json
import runpy
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

ROOT = Path(__file__).resolve().parents[2]
ANSWERS = json.loads((ROOT / "tests/reference/examples.json").read_text())


def run(name):
    return runpy.run_path(str(ROOT / "examples" / f"{name}.py"))


@pytest.mark.parametrize("name", ANSWERS)
def test_an_example_gives_the_numbers_of_r(name):
    variables = run(name)
    # nnet stops on the likelihood, which leaves its coefficients less exact.
    atol = 1e-6 if name == "multinomial" else 0
    for variable, facts in ANSWERS[name].items():
        for fact, expected in facts.items():
            found = getattr(variables[variable], fact)
            if isinstance(variables[variable], pd.DataFrame):
                found = found.dropna()  # the first of two models compared has no test
            assert_allclose(found, expected, rtol=1e-6, atol=atol, err_msg=f"{variable}.{fact}")


def test_the_design_matrix_example_recovers_its_curve():
    variables = run("design_matrix")
    x, y = variables["x"], variables["y"]
    a, b, c = np.linalg.lstsq(variables["X"], y)[0]
    assert_allclose(variables["known"].params, [a, b, c], rtol=1e-9)
    assert_allclose(variables["doubled"].params, [a, b, c / 2, c / 2], rtol=1e-9)

    basis = np.exp(-((np.subtract.outer(x, x) / 2) ** 2))
    basis -= basis.mean(axis=0)
    ridge = np.linalg.solve(basis.T @ basis + 1e-3 * len(x) * np.eye(len(x)), basis.T @ y)
    assert_allclose(variables["local"].fittedvalues, y.mean() + basis @ ridge, atol=1e-6)
    assert variables["error"] < 0.04


def test_every_example_is_checked_and_linked_from_the_manual():
    names = {path.stem for path in (ROOT / "examples").glob("*.py")}
    assert names == {*ANSWERS, "design_matrix"}
    guide = (ROOT / "docs/guide/models.md").read_text("utf-8")
    assert [name for name in names if f"examples/{name}.py" not in guide] == []
