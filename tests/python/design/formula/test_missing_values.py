"""Expressions see all the rows, and a row is dropped where a result is missing."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

import fleetglm as fg
from design.formula.helpers import build, dense, sample

DATA = sample().assign(
    m=lambda data: data.z.mask(data.index % 5 == 1),
    t=lambda data: data.g.mask(data.index % 7 == 2),
    n=lambda data: data.index % 3,
)
M, T = DATA.m, DATA.t
OWN = {
    "filled": lambda x: x.fillna(0),
    "positive": lambda x: x > 0,
    "stepped": lambda x: np.where(x > 0, 1, 0),
    "is_a": lambda g: np.array([text.startswith("a") for text in g]),
}


def where_known(values, known):
    return pd.Series(values, dtype=float).where(known.notna())


@pytest.mark.parametrize(
    ("term", "expected"),
    [
        ("m.fillna(0)", M.fillna(0)),
        ("m.fillna(x)", M.fillna(DATA.x)),
        ("m.fillna(m.mean())", M.fillna(M.mean())),
        ("m.replace(np.nan, 9)", M.fillna(9)),
        ("np.nan_to_num(m)", M.fillna(0)),
        ("m.isna()", M.isna()),
        ("np.isnan(m)", M.isna()),
        ("np.where(m.notna(), m, x)", M.fillna(DATA.x)),
        ("I(m if h == 'u' else 0)", M.where(DATA.h == "u", 0)),
        ("np.select([h == 'u', x > 3], [m, 1], 2)", M.where(DATA.h == "u", 2 - (DATA.x > 3))),
        ("x.where(x > 2)", DATA.x.where(DATA.x > 2)),
        ("x.mask(m > 0, 0)", where_known(DATA.x.mask(M > 0, 0), M)),
        ("I(t.fillna('a') == 'a')", T.fillna("a") == "a"),
        ("t.isin(['a', None])", T.fillna("a") == "a"),
        ("filled(m)", M.fillna(0)),
        # pandas would give each of these a value where its input has none.
        *((term, where_known(M > 0, M)) for term in ("I(m > 0)", "m.gt(0)", "positive(m)")),
        *((term, where_known(M > 0, M)) for term in ("stepped(m)", "np.where(m > 0, 1, 0)")),
        ("np.digitize(m, [0])", where_known(M > 0, M)),
        ("m.between(0, 99)", where_known(M > 0, M)),
        ("I(m**0 * x)", where_known(DATA.x, M)),
        ("m.astype(int)", np.trunc(M)),
        *((term, where_known(T == "a", T)) for term in ("t.isin(['a'])", "I(t in ['a'])")),
        *((term, where_known(T == "a", T)) for term in ("t.str.contains('a')", "is_a(t)")),
        ("I(t != 'a')", where_known(T != "a", T)),
    ],
)
def test_the_rows_that_have_a_value(term, expected):
    schema, encoded = build(f"y ~ {term}", DATA, namespace=OWN)
    assert encoded.n_dropped == expected.isna().sum()
    assert_allclose(dense(encoded)[:, 1], expected.dropna().astype(float))
    for row in range(4):
        alone = dense(schema.encode(DATA[row : row + 1], side={}))[:, 1]
        assert_allclose(alone, expected[row : row + 1].dropna().astype(float))


@pytest.mark.parametrize(
    ("term", "expected"),
    [
        ("x.shift(1)", DATA.x.shift(1)),
        ("m.shift(1)", M.shift(1)),
        ("log(x).diff()", np.log(DATA.x).diff()),
        ("m.ffill()", M.ffill()),
        ("x.groupby(g).shift()", DATA.x.groupby(DATA.g).shift()),
        ("x.rolling(3).mean()", DATA.x.rolling(3).mean()),
    ],
)
def test_a_lag_is_taken_among_all_the_rows(term, expected):
    data = DATA.assign(y=DATA.y.mask(DATA.index % 4 == 0), lag=expected)
    with pytest.warns(fg.DataWarning, match="depends on other rows"):
        fit = fg.GLM(f"y ~ {term}", data, subset="k != 7").fit()
    assert_allclose(fit.params, fg.GLM("y ~ lag", data[data.k != 7]).fit().params)


@pytest.mark.parametrize("kind", [object, pd.CategoricalDtype(["c", "b", "a"])])
@pytest.mark.parametrize(("term", "level"), [("t.fillna('none')", "none"), ("addNA(t)", "NA")])
def test_a_missing_value_can_be_a_level(kind, term, level):
    fit = fg.GLM(f"y ~ 0 + {term}", DATA.astype({"t": kind})).fit()
    means = DATA.y.groupby(T.fillna(level)).mean()
    assert [name[len(term) + 1 : -1] for name in fit.names] == [
        *("abc" if kind is object else "cba"),
        level,
    ]
    assert_allclose(fit.predict({"t": [None, "b"]}), means[[level, "b"]])
    assert_allclose(fit.predict({"t": [np.nan]}), means[level])
    with pytest.raises(fg.DataError, match='"d" in row 0, which was not seen'):
        fit.predict({"t": ["d"]})


def test_numbers_with_a_word_for_a_gap_are_labels_in_every_chunk():
    data = DATA.assign(k=DATA.k.mask(DATA.index > 100))
    chunks = fg.GLM("y ~ C(k.fillna('none'))", lambda: [data[:60], data[60:]], memory_budget=0)
    assert_allclose(chunks.fit().predict(data), data.y.groupby(data.k.fillna(0)).transform("mean"))


def test_rows_outside_the_bands_are_dropped_aloud_and_teach_no_level():
    data = DATA.assign(g=DATA.g.mask(DATA.x == DATA.x.min(), "only there"))
    with pytest.warns(fg.DataWarning, match=r"no value in 1 row.*where x is 1\.0"):
        fit = fg.GLM("y ~ g + cut(x, quantile(x))", data).fit()
    assert (fit.nobs, fit.n_dropped, len(fit.names)) == (119, 1, 6)
    new = {"g": ["a", "a"], "x": [3, 99]}
    for unseen in ("raise", "nan"):
        with pytest.warns(fg.DataWarning, match="no value where x is 99"):
            assert np.isnan(fit.predict(new, unseen=unseen)).tolist() == [False, True]
    with pytest.raises(fg.DataError, match="is missing in row"):
        fg.GLM("y ~ cut(x, c(2, 4, 6))", data, missing="raise")


@pytest.mark.parametrize("term", ["I(sqrt(z) > 1)", "sqrt(z).shift()", "ifelse(a, 1, log(z))"])
def test_an_undefined_value_is_never_taken_for_a_missing_one(term):
    with pytest.raises(fg.DataError, match="is nan in row"):
        fg.GLM(f"y ~ {term}", DATA.assign(a=False))


@pytest.mark.parametrize("missing", ["drop", "raise"])
@pytest.mark.parametrize("role", ["weights", "freq_weights"])
@pytest.mark.parametrize("budget", [None, 0])
def test_rows_of_weight_zero_are_not_validated(role, missing, budget):
    data = DATA.assign(cost=DATA.y * DATA.n * (DATA.index != 3) + (DATA.index == 3))
    formula, options = "cost / n ~ bs(log(n * x), df=4)", {role: "n", "offset": "log(n)"}
    source = data if budget is None else lambda: [data[:50], data[50:]]
    fit = fg.GLM(formula, source, missing=missing, memory_budget=0, **options).fit()
    assert fit.n_dropped == 0
    assert_allclose(fit.params, fg.GLM(formula, data[data.n > 0], **options).fit().params)
    rates = (data.cost / data.n).to_numpy()
    arrays = fg.GLM.from_arrays(data[["x"]], rates, missing=missing, **{role: data.n}).fit()
    assert_allclose(arrays.params, fg.GLM("cost / n ~ x", data, **{role: "n"}).fit().params)


def test_effects_and_plots_bear_a_missing_input():
    fit = fg.GLM("y ~ m.fillna(0) + is.na(m) + addNA(t) + x", DATA).fit()
    slope = fit.marginal_effects("m")["estimate"].iloc[0]
    assert slope == pytest.approx(fit.params["m.fillna(0)"] * M.notna().mean())
    assert np.isfinite(fit.plot.effect("m").lines[0].get_ydata()).all()
    assert np.isfinite(fit.plot.effect("x").lines[0].get_ydata()).all()
    data = DATA.assign(dose=DATA.x.where(DATA.h == "u"))
    with pytest.warns(fg.DataWarning, match="some rows have no prediction. dose has no value"):
        effects = fg.GLM("y ~ ifelse(h == 'u', dose, 0)", data).fit().marginal_effects()
    assert effects["estimate"].isna().tolist() == [True, False]
