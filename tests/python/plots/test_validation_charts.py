"""What the charts of a comparison draw, and what lift takes for an exposure."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

import fleetglm as fg

pytest.importorskip("matplotlib").use("Agg")
plt = pytest.importorskip("matplotlib.pyplot")

RNG = np.random.default_rng(3)
DATA = pd.DataFrame({"g": RNG.choice(["$a_$", "b", "c"], 3000), "t": RNG.uniform(0.2, 1, 3000)})
DATA["y"] = RNG.poisson(DATA.t * np.where(DATA.g == "b", 2, 1))
DATA["fixed"], DATA["log_t"] = np.log(np.where(DATA.g == "b", 2, 1)), np.log(DATA.t)
DATA["town"] = [f"town {k % 500}" for k in range(3000)]
FIT = fg.GLM("y ~ g", DATA, family="poisson", exposure="t").fit()
SUMS = DATA.groupby("g")[["y", "t"]].sum()


@pytest.fixture(autouse=True)
def close_figures():
    yield
    plt.close("all")


def drawn(ax, label):
    ax.figure.canvas.draw()
    (artist,) = (x for x in ax.get_children() if str(x.get_label()).startswith(label))
    return artist


@pytest.mark.parametrize("data", [None, DATA])
@pytest.mark.parametrize(
    ("formula", "options", "volume"),
    [
        ("y / t ~ 1", {"weights": "t", "offset": "fixed"}, DATA.t.sum()),
        ("y ~ offset(fixed)", {"exposure": "t"}, DATA.t.sum()),
        ("y ~ g", {"offset": "log(t)"}, DATA.t.sum()),
        ("y ~ g", {"exposure": "exp(log_t)"}, DATA.t.sum()),
        ("y ~ g", {"offset": "log_t"}, len(DATA)),
    ],
)
def test_lift_divides_only_by_a_true_exposure(formula, options, volume, data):
    fit = fg.GLM(formula, DATA, family="poisson", **options).fit()
    assert_allclose(drawn(fit.plot.lift(data), "overall").get_ydata(), DATA.y.sum() / volume)
    points = drawn(fit.plot.calibration(data, groups=1), "observed")
    assert_allclose(points.get_xydata(), DATA.y.sum() / volume)


def test_by_draws_rates_over_exposure():
    ax = fg.compare({"glm": FIT, "_flat": "1.5 * t"}, DATA).plot.by("g")
    assert_allclose(drawn(ax, "actual").get_offsets()[:, 1], SUMS.y / SUMS.t)
    assert_allclose(drawn(ax, "_flat").get_ydata(), 1.5)
    assert_allclose([bar.get_height() for bar in ax.child_axes[0].patches], SUMS.t)
    assert [x.get_text() for x in ax.get_legend().texts] == ["actual", "glm", "_flat"]
    assert ax.get_ylabel() == "y per unit of exposure"


def test_a_rate_is_not_labelled_per_exposure_twice():
    fit = fg.GLM("y / t ~ g", DATA, family="poisson", weights="t").fit()
    assert fg.compare({"a": fit}, DATA).plot.by("g").get_ylabel().replace(" ", "") == "y/t"


def test_many_levels_are_sorted_and_thinly_labelled():
    ax = fg.compare({"glm": FIT}, DATA).plot.by("town")
    rates = drawn(ax, "glm").get_ydata()
    assert len(rates) == 500
    assert (np.diff(rates) >= 0).all()
    assert len(ax.get_xticklabels()) < 50


def test_lorenz_and_double_lift():
    found, ordered = fg.compare({"glm": FIT, "flat": "t"}, DATA), SUMS.eval("r = y / t")
    ordered = ordered.sort_values("r")
    x, y = drawn(found.plot.lorenz(), "glm: Gini").get_xydata().T
    corners = (100 * np.r_[0, ordered[name].cumsum()] / ordered[name].sum() for name in "ty")
    assert_allclose(y, np.interp(x, *corners), atol=1e-9)
    given = plt.subplots()[1]
    assert found.plot.double_lift("flat", "glm", ax=given) is given
    assert_allclose(drawn(given, "glm").get_ydata(), ordered.r[::-1])
