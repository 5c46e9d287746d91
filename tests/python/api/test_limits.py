"""Models too large to hold are refused at once; large ones that can be held are fitted."""

import sys

import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view
from numpy.testing import assert_allclose

import fleetglm as fg
from support.fits import assert_same_estimates
from support.processes import run_python
from support.simulation import simulate, with_intercept

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="reads memory use from /proc")

# Processor time, because a busy machine stretches the clock's. The first fit loads the libraries,
# and the cap on address space keeps a failure from taking the machine's memory.
MEASURE = """
import resource, time
import numpy as np, pandas as pd
import fleetglm as fg

def megabytes(field):
    with open("/proc/self/status") as status:
        return next(int(line.split()[1]) for line in status if line.startswith(field)) / 1024

fg.GLM("y ~ g", pd.DataFrame(dict(y=[1.0, 2, 4, 3], g=list("aabb")))).fit().bse
rng = np.random.default_rng(0)
{setup}
cap = int(megabytes("VmSize") + 4096) << 20
resource.setrlimit(resource.RLIMIT_AS, (cap, cap))
memory, started = megabytes("VmRSS"), time.process_time()
try:
    {model}.fit(threads=2).bse
    outcome = "fitted"
except (fg.DataError, fg.FormulaError):
    outcome = "refused"
print(outcome, time.process_time() - started, megabytes("VmHWM") - memory)
"""
FACTORS = """
g = np.arange(300_000) % 100_000
data = pd.DataFrame(dict(g=pd.Categorical(g), h=pd.Categorical(rng.permutation(g))))
data["x"], data["y"] = rng.normal(size=(2, len(g)))
"""
COLUMNS = """
names = [f"x{j}" for j in range(60)]
data = pd.DataFrame(rng.normal(size=(100, 61)), columns=[*names, "y"])
"""
WIDE = """
y = rng.normal(size=300_000)
X = np.lib.stride_tricks.sliding_window_view(rng.normal(size=499_999), 200_000)
"""

pytestmark = pytest.mark.slow


def measure(setup, model):
    outcome, seconds, extra = run_python(MEASURE.format(setup=setup, model=model)).stdout.split()
    return outcome, float(seconds), float(extra)


@linux_only
@pytest.mark.parametrize(
    ("setup", "model"),
    [
        (FACTORS, "fg.GLM('y ~ g * h', data)"),
        (FACTORS, "fg.GLM('y ~ g + h', data)"),
        (COLUMNS, "fg.GLM('y ~ (' + ' + '.join(names) + ')**5', data)"),
        (COLUMNS, "fg.GLM('y ~ ' + ' * '.join(names[:24]), data)"),
        (WIDE, "fg.GLM.from_arrays(X, y)"),
    ],
    ids=["interaction", "two-huge-factors", "power", "product", "columns"],
)
def test_a_model_too_large_is_refused_before_memory_is_taken(setup, model):
    outcome, seconds, extra_megabytes = measure(setup, model)
    assert outcome == "refused"
    assert seconds < 2
    assert extra_megabytes < 200


@linux_only
def test_one_huge_factor_is_fitted_in_little_memory():
    outcome, _, extra_megabytes = measure(FACTORS, "fg.GLM('y ~ x + g', data)")
    assert outcome == "fitted"
    assert extra_megabytes < 150


def test_more_than_two_to_the_31_entries():
    # Overlapping rows of a periodic series: the answer is that of one period, which is small.
    period, p = 1009, 24
    copies = 2**31 // (period * p) + 1
    series, response = np.random.default_rng(0).normal(size=(2, period)).astype(np.float32)
    X = sliding_window_view(np.tile(series, copies + 1), p)[: period * copies]
    assert X.size > 2**31

    fit = fg.GLM.from_arrays(X, np.tile(response, copies)).fit()

    params, squares, *_ = np.linalg.lstsq(with_intercept(X[:period]), response.astype(float))
    assert fit.nobs == period * copies
    assert_allclose(fit.params, params, rtol=0, atol=1e-9)
    assert fit.deviance == pytest.approx(copies * squares[0], rel=1e-9)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a sparse file")
@pytest.mark.parametrize("order", ["C", "F"])
def test_entries_more_than_two_to_the_31_apart(order, tmp_path):
    X, y = simulate("poisson", "log", 40, 3)
    shape = (40, 2**26) if order == "C" else (2**30 + 1, 3)
    path = tmp_path / "mostly-holes"
    spread = np.memmap(path, np.float32, "w+", shape=shape, order=order)[:40, :3]
    path.unlink()
    spread[:] = X
    assert_same_estimates(
        fg.GLM.from_arrays(spread, y, family="poisson").fit(),
        fg.GLM.from_arrays(X, y, family="poisson").fit(),
    )
