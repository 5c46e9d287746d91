"""Rating tables multiply out to the predictions, and so does the workbook."""

import pickle

import numpy as np
import openpyxl
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from scipy.interpolate import RegularGridInterpolator

import fleetglm as fg
from support.fits import fit_and_warnings
from support.marks import quiet_scoring


def book(n=3000):
    rng = np.random.default_rng(0)
    data = pd.DataFrame({"age": rng.integers(18, 80, n), "value": rng.lognormal(size=n)})
    data = data.assign(a=rng.choice(list("pqr"), n), b=rng.choice(list("uvw"), n))
    data = data.assign(t=rng.uniform(0.2, 1, n), z=rng.normal(size=n), year=2000 + data.age % 20)
    data["y"] = rng.poisson(data.t * np.exp(1 - data.age / 60 + (data.a == "q")))
    data["cost"] = np.where(data.y > 0, rng.gamma(2, 50 + data.age), np.nan)
    return data


DATA = book()


def poisson(terms, data=DATA, **options):
    options = {"exposure": "t"} | options
    return fit_and_warnings(fg.GLM(f"y ~ {terms}", data, family="poisson", **options))[0]


def looked_up(rows, matched, curves, data):
    """As a rating engine would."""
    found = np.full(len(data), np.nan)
    for key, own in rows.groupby(matched) if matched else [((), rows)]:
        mine = (data[matched] == list(key)).all(axis=1).to_numpy()
        if curves:
            own, points = own.sort_values(curves), [np.unique(own[name]) for name in curves]
            values = own.relativity.to_numpy().reshape(list(map(len, points)))
            at = data.loc[mine, curves].clip(
                [x[0] for x in points], [x[-1] for x in points], axis=1
            )
            found[mine] = RegularGridInterpolator(points, values)(at.to_numpy(float))
        else:
            (found[mine],) = own.relativity
    return found


def multiplied(table, data):
    rate = np.ones(len(data))
    for (_, per), rows in table.groupby(["term", "per"], sort=False):
        names = [name for name in rows.columns[10:] if rows[name].notna().all()]
        curves = [name for name in names if rows[name].dtype == float]
        factor = looked_up(rows, [name for name in names if name not in curves], curves, data)
        rate *= factor ** (data.eval(per) if per else 1)
    return rate


@pytest.mark.parametrize(
    "terms",
    [
        "a * b + z",
        "0 + a + a:z",
        "bs(age, df=5) + C(a, Sum)",
        "poly(age, 2) * a + b",
        "year + I(year**2) + I(year**3)",
        "log(value) + ns(z, 3):b",
        "ns(age, 2) * log(value)",
        "poly(age, 2) * z",
        "a + offset(z / 5) + offset(ifelse(b == 'u', 0.3, 0))",
        "I((b == 'v') * age) + offset(z)",
    ],
)
def test_tables_multiply_out_within_the_error_that_they_state(terms, tmp_path):
    fit = poisson(terms)
    table, rate = fit.relativities(), fit.predict(DATA, exposure=1)
    error = np.abs(multiplied(table, DATA) / rate - 1).max()
    assert error == pytest.approx(table.attrs["grid_error"], rel=1e-3, abs=1e-7)
    assert error < 5e-4
    assert np.abs(np.log(table.relativity[1:])).max() < 10
    if "b ==" not in terms:  # a file does not list the text that an expression has seen
        fit.save(tmp_path / "fit.json")
        table = fg.load(tmp_path / "fit.json").relativities()
        error = np.abs(multiplied(table, DATA) / rate - 1).max()
        assert error < 1.1 * table.attrs["grid_error"] + 1e-7 < 1e-3


def test_a_grid_of_ones_own():
    fit = poisson("ns(age, 3) + z")
    table = fit.relativities(grid={"age": [60, 20, 40], "z": np.linspace(-4, 4, 9)})
    assert table.age.dropna().tolist() == [20, 40, 60]
    error = np.abs(multiplied(table, DATA) / fit.predict(DATA, exposure=1) - 1).max()
    assert table.attrs["grid_error"] == pytest.approx(error)
    nearest = DATA.groupby(pd.cut(DATA.age, [0, 30, 50, 99]), observed=True).t.sum()
    assert_allclose(table.dropna(subset="age").exposure, nearest)


def test_a_curves_limits_are_those_of_a_contrast():
    fit = poisson("age + I(age**2)")
    rows = fit.relativities().dropna(subset="age").set_index("age")
    (base,) = rows.index[rows.base]
    text = f"age * {70 - base} + I(age**2) * {70**2 - base**2}"
    expected = fit.contrast(text, exponentiate=True)[["estimate", "lower", "upper"]]
    assert_allclose([rows.loc[70, ["relativity", "lower", "upper"]].astype(float)], expected)


def test_stages_share_tables():
    fit = poisson("b + a + poly(age, 2)", offset=poisson("a + ns(age, 2)"), exposure=None)
    table = fit.relativities()
    assert table.term.nunique() == 4
    assert_allclose(multiplied(table, DATA), fit.predict(DATA, exposure=1))


@quiet_scoring
@pytest.mark.parametrize("terms", ["a * b + z", "a + b"])
@pytest.mark.parametrize(
    "idle", ["a == 'p'", "a == 'q'", "a == 'p' and b == 'v'", "a == 'p' or b == 'u'", "b == 'x'"]
)
@pytest.mark.parametrize("absent", ["a == 'x'", "a == 'p' and b == 'w'"])
def test_separation_and_empty_cells_leave_every_row_its_rate(terms, idle, absent):
    data = DATA.assign(y=DATA.y.mask(DATA.eval(idle), 0)).query(f"not ({absent})")
    fit = poisson(terms, data)
    table = fit.relativities()
    assert_allclose(multiplied(table, data), fit.predict(data, exposure=1), rtol=1e-8)
    if fit.aliased and not fit.separated:
        assert table.dropna(subset="b").query("relativity.isna()").level.tolist() == ["p:w"]


def test_a_step_at_its_bound_keeps_the_other_limits():
    data = DATA.assign(k=DATA.a.map({"p": 1, "q": 2, "r": 3}))
    model = fg.GLM("y ~ C(k, Diff)", data, family="poisson")
    fit = model.fit(bounds={"C(k, Diff)": (None, 0)})
    merged = fg.GLM("y ~ I(k == 3)", data, family="poisson").fit().bse.iloc[1]
    table = fit.relativities()
    assert len(fit.at_bound) == 1
    assert_allclose(np.log(table.upper / table.lower).iloc[-1] / 3.919928, 2 / 3 * merged, 1e-6)


@pytest.fixture
def fits():
    severity = fg.GLM("cost ~ a + log(age) + z", DATA, family="gamma", link="log", weights="y")
    return poisson("a + b + bs(age, df=4)"), severity.fit()


def test_a_product_predicts_saves_and_rates(fits, tmp_path):
    frequency, severity = fits
    expected = frequency.predict(DATA) * severity.predict(DATA)
    (severity * frequency).save(tmp_path / "premium.json")
    DATA.to_parquet(tmp_path / "book.parquet")
    copies = fg.load(tmp_path / "premium.json"), pickle.loads(pickle.dumps(frequency * severity))
    for product in (frequency * severity, *copies):
        assert_allclose(product.predict(tmp_path / "book.parquet"), expected)
        assert_allclose(product.predict(DATA.drop(columns="t"), exposure=1), expected / DATA.t)
        assert_allclose(multiplied(product.relativities(), DATA), expected / DATA.t)
    assert_allclose(
        (severity * frequency * severity).predict(DATA), expected * severity.predict(DATA)
    )
    own = (frequency * severity).relativities().query("term == 'a'")
    assert_allclose(own.exposure, DATA.groupby("a").t.sum())


def test_what_does_not_multiply(fits):
    with pytest.raises(fg.FormulaError, match="exposure twice"):
        fits[0] * fits[0]
    with pytest.raises(fg.FormulaError, match="log link"):
        fits[0] * fg.GLM("cost ~ a", DATA, family="gamma").fit()
    with pytest.raises(TypeError, match="unsupported"):
        fits[0] * 2


def test_a_workbook_rates_every_row(fits, tmp_path):
    product = fits[0] * fits[1]
    product.export(tmp_path / "tariff.xlsx")
    sheets, rate = pd.read_excel(tmp_path / "tariff.xlsx", None), np.ones(len(DATA))
    for entry in sheets["tables"].fillna("").itertuples():
        matched, curves = (x.split("; ") if x else [] for x in (entry.matched, entry.interpolated))
        factor = looked_up(sheets[entry.sheet], matched, curves, DATA)
        rate *= factor ** (DATA.eval(entry.per) if entry.per else 1)
    assert_allclose(rate, product.predict(DATA, exposure=1))


def test_text_in_a_workbook_stays_text(tmp_path):
    levels, name = ['=HYPERLINK("x")', "007", "it's"], "=a/b[1]'" + "c" * 40
    data = DATA.assign(
        **{name + k: DATA[k].map(dict(zip("pqruvw", levels * 2, strict=True))) for k in "ab"}
    )
    poisson(f"`{name}a` + `{name}b`", data).export(tmp_path / "tariff.xlsx")
    sheets = openpyxl.load_workbook(tmp_path / "tariff.xlsx").worksheets
    assert [cell.value for cell in sheets[3]["A"]] == [name + "b", *sorted(levels)]
    assert all(cell.data_type != "f" for sheet in sheets for row in sheet for cell in row)
    with pytest.raises(fg.DataError, match=r"\.xlsx"):
        poisson("a").export(tmp_path / "tariff.csv")


@pytest.mark.parametrize(
    ("formula", "options"), [("y ~ a", {"exposure": "t"}), ("y / t ~ a", {"weights": "t"})]
)
def test_a_product_is_compared_on_totals_however_its_frequency_was_fitted(formula, options):
    frequency = fg.GLM(formula, DATA, family="poisson", **options).fit()
    severity = fg.GLM("cost ~ a", DATA, family="gamma", link="log", weights="y").fit()
    data = DATA.assign(amount=(DATA.y * DATA.cost).fillna(0))
    table = fg.compare({"premium": severity * frequency}, data, actual="amount").table
    assert table.actual_over_expected["premium"] == pytest.approx(1)


@pytest.mark.parametrize(
    ("term", "includes"),
    [
        ("cut(age, c(17.125, 30, 50, Inf), labels=c('young', 'middle', 'old'))", ["to"] * 3),
        ("pd.cut(age, bins=[17.125, 30, 50, np.inf], right=False)", ["from"] * 3),
        ("cut(age, c(17.125, 30, 50, Inf), include.lowest=TRUE)", ["both", "to", "to"]),
    ],
)
def test_a_workbook_has_the_ends_of_bands(term, includes, tmp_path):
    poisson(term).export(tmp_path / "tariff.xlsx")
    sheet = pd.read_excel(tmp_path / "tariff.xlsx", 2)
    assert_allclose(sheet[["age from", "age to"]], [[17.125, 30], [30, 50], [50, np.inf]])
    assert sheet["age includes"].tolist() == includes
