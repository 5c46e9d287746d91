"""Ordinal, zero-inflated, hurdle, beta and dispersion models, against R and at their limits."""

import warnings

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from scipy import stats

import fleetglm as fg
from fleetglm import _core
from support.marginal import COMPOSITE, MORE, R

SHOWN = MORE.iloc[R["shown"]]


@pytest.mark.parametrize(
    "case", COMPOSITE["cases"], ids=lambda x: f"{x['formula']} {list(x['model'].values())}"
)
def test_fits_equal_r(case):
    fit = fg.GLM(case["formula"], MORE, **case["model"]).fit()
    is_loose = "|" in case["formula"]  # R's own searches stop sooner
    assert fit.converged
    assert_allclose(fit.params, case["params"], atol=2e-4 if is_loose else 1e-5)
    if "bse" in case:
        assert_allclose(fit.bse, case["bse"], rtol=1e-3)
    assert_allclose([fit.llf, fit.aic / 2], [case["llf"], case["aic"] / 2], atol=1e-5, rtol=0)
    if case.get("mean"):
        assert_allclose(fit.predict(SHOWN), case["mean"], rtol=5e-4, atol=1e-4)
    if case.get("chances"):
        assert_allclose(
            fit.predict(SHOWN, scale="probabilities")[:, :4], case["chances"], atol=1e-5
        )
        assert_allclose(fit.residuals("pearson")[SHOWN.index], case["pearson"], atol=1e-4)
    if case.get("theta"):
        assert_allclose(fit.family.theta, case["theta"], rtol=1e-4)
    elif case.get("robust"):
        assert_allclose(fit.with_cov(cov="HC0").bse, case["robust"], rtol=1e-3)


def test_errors_of_a_mixed_ordinal_fit_are_the_curvature_of_its_profile():
    fit = fg.GLM("grade ~ x + u + (1 | g)", MORE, family="ordinal").fit()
    offsets = (MORE["x"] * (fit.params["x"] + side * fit.bse["x"] / 10) for side in (-1, 1))
    held = [fg.GLM("grade ~ u + (1 | g)", MORE, family="ordinal", offset=x).fit() for x in offsets]
    assert 2 * fit.llf - held[0].llf - held[1].llf == pytest.approx(0.01, rel=1e-3)


TRAITS = [
    *(
        (("ordinal", 4), x, [0, 1, 2, 3], [0.3, 1.1, -0.4])
        for x in ("logit", "probit", "cloglog", "loglog", "cauchit")
    ),
    (("dispersed_gaussian",), "identity", [-1, 2.5], [0.3, 0.2]),
    (("dispersed_gamma",), "inverse", [0.1, 7], [0.8, 0.2]),
    (("dispersed_beta",), "cloglog", [0.01, 0.7], [0.3, 1.2]),
    (("dispersed_negative_binomial",), "sqrt", [0, 1, 40], [1.3, 0.2]),
    (("dispersed_tweedie",), "log", [0, 0.2, 6], [0.3, 0.2, -0.5]),
    (("inflated_poisson",), "log", [0, 3], [0.3, -0.6]),
    (("inflated_negative_binomial",), "log", [0, 3], [0.3, -0.6, 0.5]),
    (("hurdle_poisson",), "log", [0, 1, 3], [0.3, -0.6]),
    (("hurdle_negative_binomial",), "log", [0, 1, 3], [0.3, -0.6, 0.5]),
    (("hurdle_gamma",), "log", [0, 3.5], [0.3, -0.6, 0.5]),
]


@pytest.mark.parametrize(("family", "link", "y", "eta"), TRAITS)
def test_derivatives_are_those_of_the_loss(family, link, y, eta):
    y, eta = np.array(y, float), np.tile(eta, (len(y), 1))

    def at(point):
        return _core.composite_terms(_core.Family(*family), _core.Link(link), y, 0 * y + 1.7, point)

    _, scores, information = at(eta)
    for b, step in enumerate(1e-4 * np.eye(eta.shape[1])):
        above, below = at(eta + step), at(eta - step)
        assert_allclose((below[0] - above[0]) / 2e-4, scores[:, b], rtol=1e-6, atol=1e-6)
        own = information[:, b * (b + 1) // 2 :][:, : b + 1]
        assert_allclose((below[1] - above[1])[:, : b + 1] / 2e-4, own, rtol=1e-5, atol=1e-5)


def counts(seed=0):
    return MORE.assign(y=np.random.default_rng(seed).binomial(6, 1 / (1 + np.exp(0.5 - MORE["x"]))))


@pytest.mark.parametrize("terms", ["x", "x + (1 | g)"])
@pytest.mark.parametrize("zero", ["~ 1", "~ f"])
def test_no_extra_zeros_and_no_extra_spread_are_boundaries(terms, zero):
    with pytest.warns(fg.BoundaryWarning, match="theta.*no extra zeros"):
        fit = fg.GLM(
            f"y ~ {terms}", counts(), family="negative_binomial", zero_inflation=zero
        ).fit()
    plain = fg.GLM(f"y ~ {terms}", counts(), family="poisson").fit()
    assert fit.converged
    assert fit.on_boundary
    assert (fit.family.theta, fit.params["zero~Intercept"]) == (np.inf, -np.inf)
    assert fit.llf == pytest.approx(plain.llf, abs=1e-5)
    assert_allclose(fit.table()[:2], plain.table(), rtol=1e-4, atol=1e-6)
    assert_allclose(fit.predict_interval(SHOWN), plain.predict_interval(SHOWN), rtol=1e-4)


@pytest.mark.parametrize(
    ("model", "formula", "value", "name", "limit"),
    [
        ({"family": "poisson", "hurdle": "~ f"}, "visits ~ x", 0, "zero~f[T.c]", np.inf),
        ({"family": "poisson", "hurdle": "~ 1"}, "visits ~ x + f", 1, "f[T.c]", -np.inf),
        ({"family": "poisson", "zero_inflation": "~ f"}, "visits ~ x", 2, "zero~f[T.c]", -np.inf),
        (
            {"family": "negative_binomial", "zero_inflation": "~ 1"},
            "visits ~ x + f",
            0,
            "f[T.c]",
            -np.inf,
        ),
        ({"family": "ordinal"}, "grade ~ x + f", 5, "f[T.c]", np.inf),
        ({"family": "ordinal", "link": "probit"}, "grade ~ x + f", 1, "f[T.c]", -np.inf),
        ({"family": "ordinal", "link": "cauchit"}, "grade ~ x + f", 1, "f[T.c]", -np.inf),
    ],
)
def test_separation_in_any_predictor_is_named(model, formula, value, name, limit):
    data, response = MORE.copy(), formula.split()[0]
    data.loc[data["f"] == "c", response] = value
    with pytest.warns(fg.SeparationWarning, match=r"f\[T.c\]"):
        fit = fg.GLM(formula, data, **model).fit()
    assert fit.params[name] == limit
    assert np.isfinite(fit.bse.drop(name)).all()
    assert fit.converged
    if model["family"] == "ordinal":
        rest = fg.GLM(formula, data[data["f"] != "c"], **model).fit()
        assert_allclose(fit.table().drop(name), rest.table(), rtol=1e-4, atol=1e-5)


def with_levels(n, levels, seed=1):
    rng = np.random.default_rng(seed)
    data = pd.DataFrame({"g": rng.integers(levels, size=n), "h": rng.integers(3, size=n)})
    counts = rng.poisson(2, n).clip(max=4) * (rng.random(n) > 0.3)
    return data.assign(x=rng.normal(5, size=n), c=rng.integers(30, size=n), y=counts)


ORDINAL_AND_INFLATED = [{"family": "ordinal"}, {"family": "poisson", "zero_inflation": "~ 1"}]


@pytest.mark.filterwarnings("ignore:The columns are so nearly collinear")  # if it is the reference
@pytest.mark.parametrize("cov", [{"cov": "HC0"}, {"cluster": "c"}, {"cov": "HAC", "lags": 0}])
@pytest.mark.parametrize("model", ORDINAL_AND_INFLATED)
@pytest.mark.parametrize(("factor", "level"), [("g", 0), ("g", 2), ("h", 0), ("h", 2)])
def test_robust_intervals_claim_nothing_at_a_separated_level(factor, level, model, cov):
    data = with_levels(1500, 6)
    at_limit = data[factor] == level
    data.loc[at_limit, "y"] = 0
    with pytest.warns(fg.SeparationWarning):
        fit = fg.GLM("y ~ x + C(g) + C(h)", data, **model).fit(**cov)
    assert (fit.predict_interval(data[at_limit]).filter(like="upper") > 0.999).all(axis=None)

    rest = data[~at_limit]
    expected = fg.GLM("y ~ x + C(g) + C(h)", rest, **model).fit(**cov).predict_interval(rest)
    assert_allclose(fit.predict_interval(rest), expected, rtol=2e-3 if "cluster" in cov else 1e-4)


@pytest.mark.parametrize("model", ORDINAL_AND_INFLATED)
def test_a_factor_gives_the_fit_of_its_dummies(model):
    data = with_levels(3000, 12)
    dummies = pd.get_dummies(data.g, drop_first=True, prefix="g", dtype=float)
    fit = fg.GLM("y ~ x + C(g)", data, **model).fit()
    expected = fg.GLM(f"y ~ x + {' + '.join(dummies)}", data.join(dummies), **model).fit()
    assert_allclose(fit.params, expected.params, atol=1e-7)
    for cov in ("model", "HC0"):
        assert_allclose(*(x.with_cov(cov).cov_params() for x in (fit, expected)), atol=1e-8)


def test_a_large_factor_is_never_written_out():
    """As one dense matrix, the information would pass the limit on its size."""
    rng = np.random.default_rng(0)
    shifts = rng.normal(size=20_000)
    data = pd.DataFrame({"g": np.arange(20_000).repeat(2), "z": np.arange(40_000) // 2 % 2})
    data["y"] = shifts[data.g] + np.tile([-1, 1], 20_000) * (1 + data.z)
    fit = fg.GLM("y ~ C(g) - 1", data, dispersion_formula="~ z").fit()
    assert_allclose(fit.params[:20_000], shifts, atol=1e-6)
    assert_allclose(fit.bse[:20_000], np.tile([1, 2], 10_000) / np.sqrt(2), rtol=1e-5)


def test_aliased_columns_are_dropped_in_each_predictor():
    data, model = MORE.assign(twice=2 * MORE["z"] + 1), {"family": "poisson"}
    with pytest.warns(fg.AliasingWarning, match="zero~twice"):
        fit = fg.GLM("visits ~ z + twice", data, zero_inflation="~ z + twice", **model).fit()
    plain = fg.GLM("visits ~ z", data, zero_inflation="~ z", **model).fit()
    assert_allclose(fit.table().dropna(), plain.table(), rtol=1e-6)
    assert_allclose(fit.predict(data), plain.predict(data), rtol=1e-6)


def test_several_starts_find_the_higher_peak():
    """The zeros of a level can come from either part, and a grid over both finds the best."""
    for seed in range(25):
        rng = np.random.default_rng(seed)
        x = rng.normal(size=80)
        data = pd.DataFrame(
            {
                "x": x,
                "y": rng.poisson(np.exp(x - 0.5)) * (rng.random(80) < stats.logistic.cdf(1 - x)),
            }
        )
        model = fg.GLM("y ~ x", data, family="poisson", zero_inflation="~ x")
        with warnings.catch_warnings(action="ignore"):
            fit = model.fit()
        mean, zero = (
            np.exp(rng.normal(size=(4000, 2)) @ [1 + 0 * x, x]),
            stats.logistic.cdf(rng.normal(0, 2, (4000, 2)) @ [1 + 0 * x, x]),
        )
        with np.errstate(divide="ignore"):
            llf = np.log(
                zero * (data["y"] == 0).to_numpy() + (1 - zero) * stats.poisson.pmf(data["y"], mean)
            )
        assert fit.llf >= llf.sum(axis=1).max()


@pytest.mark.parametrize("scale", [1e-9, 1e9])
def test_units_do_not_matter(scale):
    model = {"dispersion_formula": "~ z"}
    fit = fg.GLM("height ~ x", MORE, weights="w", **model).fit()
    moved = MORE.assign(
        height=MORE["height"] * scale, x=MORE["x"] * scale, z=MORE["z"] + 1e6, w=MORE["w"] * scale
    )
    other = fg.GLM("height ~ x", moved, weights="w", **model).fit()
    assert_allclose(
        other.table().loc[["x", "dispersion~z"]], fit.table().loc[["x", "dispersion~z"]], rtol=1e-5
    )


def test_a_constant_dispersion_gives_the_plain_fit():
    fit = fg.GLM("height ~ x", MORE, weights="w", dispersion_formula="~ 1").fit()
    plain = fg.GLM("height ~ x", MORE, weights="w").fit()
    assert_allclose([*fit.params[:2], fit.aic], [*plain.params, plain.aic])


def test_two_classes_are_the_binomial():
    fit = fg.GLM("s_binary ~ s(x) + u", MORE, family="ordinal").fit()
    plain = fg.GLM("s_binary ~ s(x) + u", MORE, family="binomial").fit(reml=False)
    assert_allclose(fit.predict(MORE)[:, 1], plain.predict(MORE), rtol=1e-4)
    assert_allclose(fit.smooths, plain.smooths, rtol=1e-3)


def test_the_order_of_classes_is_the_users():
    words = np.array(["", "none", "mild", "fair", "bad", "acute"])
    data, expected = (
        MORE.assign(y=words[MORE["grade"]]),
        fg.GLM("grade ~ x", MORE, family="ordinal").fit(),
    )
    ordered = data.assign(y=pd.Categorical(data["y"], words[1:], ordered=True))
    listed = f"C(y, levels={words[1:].tolist()}) ~ x"
    for fit in (
        fg.GLM("y ~ x", ordered, family="ordinal").fit(),
        fg.GLM(listed, data, family="ordinal").fit(),
    ):
        assert_allclose(fit.params, expected.params)
        assert fit.params.index[0] == "none|mild"
    assert_allclose(
        fg.GLM.from_arrays(MORE[["x"]], ordered["y"], family="ordinal").fit().params,
        expected.params,
    )
    assert_allclose(
        fg.GLM("I(grade / 4) ~ x", MORE, family="ordinal").fit().params, expected.params
    )
    for unordered in (data, data.astype({"y": "category"})):
        for source in (unordered, lambda own=unordered: [own[:300], own[300:]]):
            with pytest.raises(fg.DataError, match="classes in order"):
                fg.GLM("y ~ x", source, family="ordinal", memory_budget=0)
        with pytest.raises(fg.DataError, match="classes in order"):
            fg.GLM.from_arrays(MORE[["x"]], unordered["y"], family="ordinal")
    with pytest.warns(fg.DataWarning, match="fair"):
        fg.GLM("y ~ x", ordered[ordered["y"] != "fair"], family="ordinal")


def test_a_file_keeps_the_order_of_its_classes(tmp_path):
    data = MORE.assign(y=pd.Categorical.from_codes(MORE["grade"] - 1, list("EDCBA"), ordered=True))
    data.to_parquet(tmp_path / "rows.parquet")
    for budget in (0, 1e9):
        fit = fg.GLM(
            "y ~ x", tmp_path / "rows.parquet", family="ordinal", memory_budget=budget
        ).fit()
        assert fit.classes == list("EDCBA")


def test_proportional_odds():
    found = fg.GLM("grade ~ x + u + f", MORE, family="ordinal").fit().proportional_odds_test()
    assert found["df"].tolist() == [3, 3, 6, 12]
    assert_allclose(found["statistic"][:3], COMPOSITE["nominal"], rtol=0.1)
    spread = MORE.assign(y=np.digitize(MORE["noise"] * np.exp(2 * MORE["x"]), [-2, 0, 2]))
    assert (
        fg.GLM("y ~ x", spread, family="ordinal").fit().proportional_odds_test()["pvalue"]["x"]
        < 1e-8
    )


@pytest.mark.parametrize(
    ("formula", "model", "message"),
    [
        ("s_share ~ x", {"family": "beta"}, "quasibinomial"),
        ("cost ~ x", {"family": "poisson", "hurdle": "~ 1"}, "whole counts"),
        ("cost ~ x", {"family": "gamma", "zero_inflation": "~ 1"}, "is for the families"),
        ("visits ~ x", {"family": "poisson", "dispersion_formula": "~ 1"}, "is for the families"),
        ("visits ~ x", {"family": "poisson", "hurdle": "~ 1", "zero_inflation": "~ 1"}, "Give one"),
        ("visits ~ x", {"family": "poisson", "hurdle": "z"}, "no response"),
        ("visits ~ x", {"family": "poisson", "hurdle": "~ (1 | g)"}, "plain terms"),
        ("I(0 * visits) ~ x", {"family": "poisson", "hurdle": "~ 1"}, "0 in every row"),
        ("x ~ u", {"family": "ordinal"}, "limit is 200"),
        ("grade ~ u", {"family": "ordinal", "link": "log"}, "cauchit"),
    ],
)
def test_what_cannot_be_fitted_is_explained(formula, model, message):
    with pytest.raises(ValueError, match=message):
        fg.GLM(formula, MORE, **model).fit()


@pytest.mark.parametrize("seed", range(12))
def test_small_inflated_mixed_models_do_no_worse_than_without_inflation(seed):
    """Their zeros have negative weights, and some of their zero parts go to a limit."""
    rng = np.random.default_rng(seed)
    data = MORE.iloc[rng.choice(len(MORE), 90, replace=False)]
    family = ("poisson", "negative_binomial")[seed % 2]
    with warnings.catch_warnings(action="ignore"):
        fit, plain = (
            fg.GLM("visits ~ x + f + (1 | g)", data, family=family, zero_inflation=x).fit()
            for x in ("~ f", None)
        )
    assert fit.converged
    assert plain.llf - 1e-4 < fit.llf < plain.llf + 100
    assert np.isfinite(fit.predict()).all()
