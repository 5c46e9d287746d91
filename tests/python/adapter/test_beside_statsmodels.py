"""What the adapter takes from an installed statsmodels, and what it does without one."""

import os
import pickle
import re
import subprocess
import sys

import numpy as np
import pytest
import statsmodels.api as real
import statsmodels.formula.api as real_formula
from statsmodels.tools import sm_exceptions

import fleetglm as fg
import fleetglm.statsmodels as sm
import fleetglm.statsmodels.api as api
import fleetglm.statsmodels.formula.api as smf
from support.adapter import LINKS, X, both, family, response, same
from support.processes import run_python

THEIR_TESTS = ["genmod.tests.test_glm", "genmod.tests.test_glm_weights", "genmod.families.tests"]


def test_other_names_fall_through():
    assert sm.OLS is api.OLS is real.OLS and sm.datasets is real.datasets
    assert smf.ols == sm.formula.ols == real_formula.ols
    assert api.GLM is not real.GLM
    with pytest.raises(AttributeError, match="Nothing"):
        _ = sm.Nothing


@pytest.mark.parametrize(("name", "link"), [(name, LINKS[name][-1]) for name in LINKS])
def test_statsmodels_own_families_are_translated(name, link):
    same(*both(lambda x: sm.GLM(response(name), X, family(x, name, link)).fit().bse))


def test_their_families_are_refused_once_changed():
    changed = real.families.Poisson()
    changed.variance = np.square
    with pytest.raises(NotImplementedError, match="own variance"):
        sm.GLM(response("Poisson"), X, changed)
    with pytest.raises(NotImplementedError, match="LogC"):
        sm.families.Binomial(real.families.links.LogC())


@pytest.mark.parametrize(
    ("call", "ours", "theirs", "text"),
    [
        (sm.families.NegativeBinomial, fg.DataWarning, "ValueWarning", "alpha=1"),
        (
            lambda: sm.GLM(X[:, 1] > 0.5, X, sm.families.Binomial()).fit(),
            *(fg.SeparationWarning, "PerfectSeparationWarning", "Separation"),
        ),
        (
            lambda: sm.GLM(response("Poisson"), X, sm.families.Poisson()).fit([3, 0, 0], 1),
            *(fg.ConvergenceWarning, "ConvergenceWarning", "Raise maxiter"),
        ),
    ],
)
def test_a_warning_is_of_both_classes(call, ours, theirs, text):
    with pytest.warns(getattr(sm_exceptions, theirs), match=text) as caught:
        call()
    (warning,) = caught
    assert isinstance(warning.message, ours) and warning.filename == __file__
    assert isinstance(pickle.loads(pickle.dumps(warning.message)), ours)


def test_a_warning_names_the_users_family():
    poisson = sm.families.Poisson(sm.families.links.Identity())
    with pytest.warns(fg.BoundaryWarning, match="the poisson family"):
        sm.GLM([0, 0, 1, 3, 6, 8], sm.add_constant(np.arange(6.0)), poisson).fit()


def test_the_first_warning_obeys_the_users_filters():
    result = run_python("""
        import warnings, fleetglm.statsmodels as sm
        warnings.simplefilter("ignore")
        sm.families.NegativeBinomial()
    """)
    assert result.stderr == ""


def test_without_statsmodels():
    result = run_python(
        """
        import sys
        sys.modules["statsmodels"] = None
        import fleetglm.statsmodels as sm
        exog = sm.add_constant([1, 2, 3, 4, 5, 6])
        model = sm.GLM([1, 0, 2, 5, 3, 9], exog, sm.families.NegativeBinomial())
        fit = model.fit(cov_type="HAC", cov_kwds={"maxlags": 1})
        print(fit.summary().as_html(), fit.summary2(), fit.get_margeff().summary())
        print(fit.get_influence().summary_frame(), fit.wald_test_terms())
        sm.OLS
    """,
        check=False,
    )
    assert "df constraint" in result.stdout and "DataWarning: Negative" in result.stderr
    assert re.search("'OLS'.* pip install statsmodels$", result.stderr)


@pytest.mark.slow
def test_statsmodels_own_tests_pass(shared, tmp_path):
    if not real.__version__.startswith("0.15."):
        pytest.skip("the count is that of statsmodels 0.15")
    paths = [str(shared / "bench"), *filter(None, sys.path)]
    options = "-p sm_swap -p no:cacheprovider -q --tb=no --import-mode=importlib --swap=strict"
    modules = [f"statsmodels.{name}" for name in THEIR_TESTS]
    result = subprocess.run(
        [sys.executable, "-m", "pytest", *options.split(), "--pyargs", *modules],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(paths), "PYTEST_ADDOPTS": ""},
        capture_output=True,
        text=True,
        timeout=600,
    )
    assert "swap proved (strict)" in result.stdout, result.stdout + result.stderr
    assert int(re.findall(r"(\d+) passed", result.stdout)[-1]) >= 790, result.stdout
