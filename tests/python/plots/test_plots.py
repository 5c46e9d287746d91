"""What each plot draws."""

import sys

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from scipy import stats

import fleetglm as fg

pytest.importorskip("matplotlib").use("Agg")
plt = pytest.importorskip("matplotlib.pyplot")


def policies(n, seed=1):
    rng = np.random.default_rng(seed)
    x, g, t = rng.normal(size=n), rng.choice(["$a_$", "b", "c"], n), rng.uniform(0.2, 2, n)
    y = rng.poisson(t * np.exp(0.4 * x + 0.5 * (g == "b")))
    return pd.DataFrame({"y": y, "x": x, "g": g, "t": t, "z": x**2 + rng.normal(size=n)})


DATA = policies(300)
FIT = fg.GLM("y ~ x + g", DATA, family="poisson", exposure="t").fit()


@pytest.fixture(autouse=True)
def close_figures():
    yield
    plt.close("all")


def drawn(ax, label):
    (artist,) = (x for x in ax.get_children() if x.get_label() == label)
    return artist


def points(ax, label):
    return drawn(ax, label).get_xydata().T


def labels(axis):
    return [label.get_text() for label in axis.get_ticklabels()]


def test_diagnostics():
    first, second, third, fourth = FIT.plot.diagnostics(seed=3).axes
    residuals, influence = FIT.residuals("quantile", seed=3), FIT.influence()
    assert_allclose(points(first, "rows"), [FIT.predict(scale="link"), residuals])
    expected = stats.norm.ppf((np.arange(300) + 0.5) / 300)
    assert_allclose(points(second, "rows"), [expected, np.sort(residuals)], atol=1e-12)
    assert_allclose(points(third, "rows")[1] ** 2, np.abs(residuals))
    assert_allclose(points(fourth, "rows").T, influence[["leverage", "std_pearson"]])
    assert fourth.texts[0].get_text() == f"row {influence.cooks_distance.idxmax()}"


def test_quasi_family_has_deviance_residuals():
    fit = fg.GLM("y ~ x", DATA, family="quasipoisson").fit()
    ax = fit.plot.residuals()
    assert ax.get_ylabel() == "Deviance residual"
    assert_allclose(points(ax, "rows")[1], fit.residuals())
    with pytest.raises(ValueError, match="quasi"):
        fit.plot.qq(kind="quantile")


def test_many_rows_are_summarised_and_keep_their_extremes():
    fit = fg.GLM("z ~ x", policies(20_000)).fit()
    assert drawn(fit.plot.residuals(), "rows").get_array().sum() == 20_000
    shown, residuals = points(fit.plot.qq(kind="response"), "rows")[1], fit.residuals("response")
    assert len(shown) <= 5000
    assert_allclose(shown[-100:], np.sort(residuals)[-100:])
    assert len(points(fit.plot.effect("x"), "data")[0]) == 30


def test_coefficients():
    ax = plt.subplots()[1]
    assert FIT.plot.coefficients(level=0.9, exponentiate=True, ax=ax) is ax
    assert labels(ax.yaxis) == ["x", "g[T.b]", "g[T.c]"]
    assert_allclose(points(ax, "_estimate")[0], np.exp(FIT.params[1:]))
    limits = np.array(ax.collections[0].get_segments())[:, :, 0]
    assert_allclose(limits, np.exp(FIT.conf_int(level=0.9)[1:]))
    ordered = FIT.plot.coefficients(["g", "Intercept"], sort=True)
    assert labels(ordered.yaxis) == list(FIT.params.drop("x").sort_values().index[::-1])


def test_aliased_and_separated():
    data = DATA.assign(y=DATA.y * (DATA.g != "c"), twin=2 * DATA.x)
    with pytest.warns((fg.AliasingWarning, fg.SeparationWarning)):
        fit = fg.GLM("y ~ x + twin + g", data, family="poisson").fit()
    ax = fit.plot.coefficients()
    assert (points(ax, "aliased")[1], points(ax, "separated, to -∞")[1]) == (1, 3)
    assert points(fit.plot.effect("g"), "fitted")[1, 2] == 0
    assert points(fit.plot.calibration(), "observed")[:, 0].tolist() == [0, 0]
    assert fit.plot.residuals().texts[0].get_text().startswith(f"{sum(DATA.g == 'c')} not shown")


def test_each_of_sixty_coefficients_is_labelled():
    fit = fg.GLM("z ~ C(k)", DATA.assign(k=np.arange(300) % 61)).fit()
    assert labels(fit.plot.coefficients().yaxis) == fit.names[1:]


def test_many_levels_leave_room_for_other_terms():
    fit = fg.GLM("z ~ x + t + C(k)", policies(2000).assign(k=np.arange(2000) % 500)).fit()
    ax = fit.plot.coefficients()
    assert len(points(ax, "_estimate")[0]) == 501
    assert labels(ax.yaxis)[:2] == ["x", "t"]
    assert len(labels(ax.yaxis)) <= 45
    ax = fit.plot.effect("k")
    effects = np.r_[0, fit.params[3:]]
    assert_allclose(np.diff(points(ax, "fitted")[1]), np.diff(np.sort(effects)), atol=1e-10)
    assert labels(ax.xaxis)[0] == str(effects.argmin())
    assert len(labels(ax.xaxis)) <= 45


def test_effect_is_the_prediction_with_its_band():
    ax = FIT.plot.effect("x", at={"g": "c"}, level=0.8)
    x, y = points(ax, "fitted")
    expected = FIT.predict_interval(pd.DataFrame({"x": x, "g": "c", "t": 1}), level=0.8)
    assert_allclose(x[[0, -1]], [DATA.x.min(), DATA.x.max()])
    assert_allclose(y, expected["mean"])
    outline = pd.DataFrame(drawn(ax, "80% interval").get_paths()[0].vertices).groupby(0)[1]
    assert_allclose(outline.agg(["min", "max"]), expected[["lower", "upper"]])


@pytest.mark.parametrize("arrays", [False, True])
def test_effect_of_the_only_variable_is_drawn_over_the_data_itself(arrays):
    model = fg.GLM.from_arrays(DATA[["x"]], DATA.z) if arrays else fg.GLM("z ~ x", DATA)
    assert_allclose(points(model.fit().plot.effect("x"), "data"), [DATA.x, DATA.z], atol=1e-12)


def test_effect_on_new_rows_shows_actual_over_expected():
    new = policies(200, seed=2)
    ax = FIT.plot.effect("g", new)
    totals = new.assign(mu=FIT.predict(new)).groupby("g")[["y", "mu"]].sum()
    assert_allclose(points(ax, "data")[1] / points(ax, "fitted")[1], totals.y / totals.mu)
    assert labels(ax.xaxis) == [r"\$a_\$", "b", "c"]
    ax.figure.canvas.draw()  # unescaped, the first is not valid mathematics


@pytest.mark.parametrize("data", [None, policies(200, seed=2)])
@pytest.mark.parametrize(
    ("formula", "options"),
    [
        ("y ~ g", {"exposure": "t"}),
        ("y ~ g + offset(log(t))", {}),
        ("I(y / t) ~ g", {"weights": "t"}),
    ],
)
def test_groups_are_rates_by_exposure_and_keep_ties_together(formula, options, data):
    fit = fg.GLM(formula, DATA, family="poisson", **options).fit()
    old, new = (x.groupby("g")[["y", "t"]].sum() for x in (DATA, DATA if data is None else data))
    predicted = (old.y / old.t).sort_values()
    new = new.loc[predicted.index]
    assert_allclose(points(fit.plot.calibration(data), "observed"), [predicted, new.y / new.t])
    bars = fit.plot.lift(data).patches
    assert_allclose([bar.get_height() for bar in bars], new.y / new.t)
    assert_allclose([bar.get_width() for bar in bars], 100 * new.t / new.t.sum())


def test_groups_have_equal_exposure_and_poisson_errors():
    assert_allclose([bar.get_width() for bar in FIT.plot.lift(groups=5).patches], 20, atol=0.7)
    (bar,) = FIT.plot.calibration(groups=1).collections[0].get_segments()
    expected = stats.norm.interval(0.95, DATA.y.sum(), DATA.y.sum() ** 0.5)
    assert_allclose(bar[:, 1] * DATA.t.sum(), expected)


def test_new_rows_of_an_array_model_keep_its_labels():
    X = DATA[["x"]].to_numpy()
    fit = fg.GLM.from_arrays(X, np.where(DATA.y > 0, "yes", "no"), family="binomial").fit()
    assert points(fit.plot.calibration(X[:4], y=["yes"] * 4), "observed")[1].tolist() == [1] * 4
    with pytest.raises(fg.DataError, match='"maybe" in row 1'):
        fit.plot.lift(X[:2], y=["yes", "maybe"])
    with pytest.raises(ValueError, match="pass y="):
        fit.plot.lift(X)


def test_lasso_has_no_intervals():
    fit = fg.GLM("y ~ x + g", DATA, family="poisson").fit(penalty=fg.penalties.Lasso(0.05))
    ax = fit.plot.coefficients()
    assert_allclose(points(ax, "_estimate")[0], fit.params[1:])
    assert ax.get_xlabel() == "Estimate"
    ax = fit.plot.effect("x", scale="link")
    assert_allclose(np.polyfit(*points(ax, "fitted"), 1)[0], fit.params["x"])
    assert not ax.collections
    assert fit.plot.diagnostics().axes[3].get_title() == "Calibration"


def test_later_stage_is_drawn_with_the_earlier_one():
    first = fg.GLM("y ~ g", DATA, family="poisson", exposure="t").fit()
    fit = fg.GLM("y ~ x", DATA, family="poisson", offset=first).fit()
    x, y = points(fit.plot.effect("x", at={"g": "b"}), "fitted")
    assert_allclose(y, fit.predict(pd.DataFrame({"x": x, "g": "b", "t": 1})))
    assert_allclose(fit.plot.lift(groups=1).patches[0].get_height(), DATA.y.sum() / DATA.t.sum())


def test_path():
    rng = np.random.default_rng(0)
    X = rng.normal(size=(80, 14))
    X = np.linalg.qr(X - X.mean(axis=0))[0]  # so that the largest leaves zero first
    path = fg.GLM.from_arrays(X, 9 + X @ np.arange(1, 15)).path(fg.penalties.Lasso(), n_alphas=8)
    ax = path.plot()
    assert_allclose(points(ax, "x13"), [path.alphas, path.params[:, 14]])
    assert [x.get_text() for x in ax.get_legend().texts] == [f"x{j}" for j in range(13, 3, -1)]
    assert len(ax.collections[0].get_segments()) == 4
    assert labels(ax.child_axes[0].xaxis) == [str(n) for n in (path.params[:, 1:] != 0).sum(axis=1)]


def test_multinomial_path_has_no_intercepts():
    ax = fg.GLM("g ~ y", DATA, family="multinomial").path(fg.penalties.Ridge(), n_alphas=3).plot()
    assert {x.get_text() for x in ax.get_legend().texts} == {"b:y", "c:y"}


def test_cross_validation():
    found = fg.GLM("z ~ x + I(x**2) + g", DATA).cross_validate(fg.penalties.Lasso(), seed=1)
    ax, table = found.plot(), found.table
    assert_allclose(points(ax, "mean").T, table[["alpha", "mean"]])
    band = drawn(ax, "± 1 se").get_paths()[0].vertices[:, 1]
    assert_allclose(band.max(), (table["mean"] + table.se).max())
    assert [x.get_xdata()[0] for x in ax.lines[1:]] == [found.alpha_min, found.alpha_1se]


def test_mistakes_leave_no_figure():
    with pytest.raises(ValueError, match='no variable "xx"'):
        FIT.plot.effect("xx")
    with pytest.raises(ValueError, match="groups"):
        FIT.plot.lift(groups=0)
    with pytest.raises(fg.DataError, match="weights=1"):
        fg.GLM("z ~ x", DATA, weights=DATA.t.to_numpy()).fit().plot.lift(DATA)
    with pytest.raises(fg.DataError, match="sample of the rows"):
        fg.GLM("z ~ x", lambda: iter([DATA]), memory_budget=0).fit().plot.lift()
    assert not plt.get_fignums()


def test_missing_matplotlib(monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib.pyplot", None)
    with pytest.raises(ImportError, match=r"fleetglm\[plots\]"):
        FIT.plot.coefficients()


def test_relativities_by_another_variable_over_the_exposure():
    data = pd.DataFrame({"a": list("ppqqpq"), "b": list("uuuvvv"), "t": [1, 3, 2, 1, 5, 1]})
    fit = fg.GLM("y ~ a * b", data.assign(y=[1, 3, 6, 3, 10, 5]), family="poisson", exposure="t")
    ax = fit.fit().plot.effect("a", by="b", scale="relativity")
    assert_allclose([points(ax, level)[1] for level in "uv"], [[1, 3], [1, 2]])
    (bars,) = ax.patches
    assert bars.get_xy()[5, 1] / bars.get_xy()[1, 1] == pytest.approx(4 / 9)
    assert not fit.fit().plot.effect("a", bars=False).patches
