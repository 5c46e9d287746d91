"""A formula's columns in the statsmodels adapter are patsy's, by name, place and value."""

import numpy as np
import pandas as pd
import patsy
import pytest
from numpy.testing import assert_allclose

import fleetglm.statsmodels.formula.api as smf

N = 90
rng = np.random.default_rng(3)
DATA = pd.DataFrame(
    {
        "y": rng.normal(size=N),
        "x": rng.uniform(1, 2, N),
        "z": rng.uniform(1, 4, N),
        "odd name": rng.normal(size=N),
        "g": rng.choice(list("abc"), N),
        "h": rng.choice(list("uv"), N),
        "five": rng.choice(list("pqrst"), N),
        "k": rng.integers(1, 4, N),
        "dose": rng.choice([0.5, 1.0, 2.0], N),
        "flag": rng.random(N) < 0.5,
        "ranked": pd.Categorical(rng.choice(["lo", "mid", "hi"], N), ["lo", "mid", "hi"], True),
    }
)
TERMS = """
x + g
x*g*h
z:g + x + h
(x + z + g)**2
(x + z + g + h)**3
(g + h)/x
g/h
g:h
g:h - 1
x:g - 1
h + g + x - 1
x*z - x
flag + x:flag
ranked
C(k)
C(dose)
C(dose) * flag
C(k):C(dose)
C(g, Treatment("b"))
C(g,Treatment('b'))
C(g, Treatment(reference="c")) * x
C(g, Treatment(1))
C(g, levels=["c", "a", "b"])
C(g, Sum)
C(g, Sum) - 1
C(dose, Sum)
C(g, Sum("a"))
C(g, Sum) * C(h, Sum)
C(g, Helmert)
C(g, Helmert) - 1
C(g, Diff)
C(g, Diff) - 1
C(five, Poly)
C(g, Poly) - 1
x:C(g, Sum)
g + C(g):x
bs(z, df=4)
bs(z,df = 5, degree=2) * h
bs(z, df=5, include_intercept=True)
bs(z, knots=[2, 3]) + x
bs(x, df=3):bs(z, df=4)
cr(z, df=4)
cr(z, df=4) - 1
cr(z, df=3, constraints="center")
cc(z, df=4)
I(x**2) + I(x*z) + I( x+1 )
I(-x) + I(x/(z-0.5))
I(x > 1.5)
np.log(x) + np.power(z,2)
center(x) + standardize(z)
Q("odd name") + Q('x'):g
I(1e-3*x) + I(2.0*z)
"""


@pytest.mark.parametrize("terms", TERMS.strip().splitlines())
def test_columns_are_patsys(terms):
    expected = patsy.dmatrix(terms, DATA, return_type="dataframe")
    model = smf.glm(f"y ~ {terms}", DATA)
    assert model.exog_names == list(expected.columns)
    assert_allclose(model.exog, expected, atol=1e-10)
    results = model.fit()
    assert_allclose(results.predict(DATA[:7]), expected[:7] @ results.params, atol=1e-8)
