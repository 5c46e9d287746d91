"""A row's prediction depends on its values, and not on its container or on the other rows."""

import datetime  # noqa: F401 (a formula uses it)
import json
import sys
from decimal import Decimal

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
from numpy.testing import assert_allclose

import fleetglm as fg
from support.marks import quiet_scoring

GRADES = ["none", "mild", "bad", "acute"]


def table(seed=0, n=240):
    rng = np.random.default_rng(seed)
    start = pd.Timestamp("2021-10-29 22:00", tz="Europe/Paris")  # the clocks go back on the 31st
    data = pd.DataFrame(
        {
            "y": rng.poisson(4, n),
            "x": rng.uniform(1, 5, n).round(3),
            "m": np.where(rng.random(n) < 0.2, np.nan, rng.normal(size=n).round(2)),
            "k": rng.choice([1, 2, 10], n),
            "dose": rng.choice([0.5, 1, 12.25], n),
            "dept": rng.choice(["01", "2A", "75", "92"], n),
            "icd": rng.choice(["250.1", "250.10", "401"], n),
            "town": pd.Series(rng.choice(["Nice", "Pau", None], n), dtype="str"),
            "flag": rng.random(n) < 0.4,
            "grade": pd.Categorical(rng.choice(GRADES, n), GRADES, ordered=True),
            "day": pd.Timestamp("2021-01-20") + pd.to_timedelta(rng.integers(9, size=n) * 45, "D"),
            "when": start + pd.to_timedelta(rng.integers(72, size=n), "h"),
            "id": 2**60 + rng.integers(4, size=n),
            "w": rng.integers(0, 4, n),
        }
    )
    return data.assign(end=(data.when + pd.to_timedelta(data.k, "h")).dt.tz_convert("UTC"))


DATA = table()
TERMS = """x; log(x):flag; ns(x, 2); cut(x, c(0, 2, 4, Inf)); m; ifelse(is.na(m), 0, m); factor(k);
    I(k %in% 1:2); C(dose); C(dept); dept.isin(['75', '92']); (dept == '01'); C(dept.str[:1]);
    C(icd); town; addNA(town); interaction(k, flag); I(flag & x > 2); I(day > '2021-06-30');
    C(day); I(day.dt.month); I((day - day.min()).dt.days); I(when >= '2021-10-31 12:00Z');
    I((end - when).dt.total_seconds()); C(id); I(id %% 2)"""
# A CSV file holds neither an order nor a zone, so only a model can know them.
REMEMBERED = [
    "grade",
    "I(grade >= 'bad')",
    "as.numeric(grade)",
    "I(when.dt.hour)",
    "I(when < '2021-11-01')",
]


def files(data, folder, date_format="%Y-%m-%d"):
    data.assign(day=data.day.dt.strftime(str(date_format))).to_csv(folder / "d.csv", index=False)
    data.to_parquet(folder / "d.parquet")
    return [folder / "d.csv", folder / "d.parquet"]


@pytest.mark.filterwarnings("ignore::fleetglm.AliasingWarning")
@pytest.mark.parametrize("seed", range(30))
@quiet_scoring
@pytest.mark.slow
def test_random_formulas_give_one_answer_from_every_container(seed, tmp_path):
    rng = np.random.default_rng(seed)
    terms = list(rng.choice([term.strip() for term in TERMS.split(";")], 3, replace=False))
    remembered = [rng.choice(REMEMBERED)] * (seed % 2)
    formula, data = "y ~ " + " + ".join(terms + remembered), table(seed)
    options = [{}, {"weights": "w"}, {"exposure": "x / 2"}, {"subset": "w > 0"}][seed // 2 % 4]
    csv, parquet = files(data, tmp_path, rng.choice(["%Y-%m-%d", "%d/%m/%Y", "%m/%d/%Y"]))
    first = fg.GLM(formula, data, family="poisson", **options).fit()
    expected = first.predict(data)
    for source in [parquet] if remembered else [csv, parquet]:
        fit = fg.GLM(
            formula, source, family="poisson", memory_budget=seed % 3 * 1e6, **options
        ).fit()
        assert fit.names == first.names, formula
        fit.save(tmp_path / "fit")
        for new in (data, csv, parquet, pl.from_pandas(data)):
            assert_allclose(
                fg.load(tmp_path / "fit").predict(new), expected, rtol=1e-6, err_msg=formula
            )
    for row in rng.integers(len(data), size=3):
        for alone in files(data[row : row + 1], tmp_path):
            assert_allclose(first.predict(alone), expected[row], rtol=1e-9, err_msg=formula)


@pytest.mark.parametrize(
    ("term", "column", "change"),
    [
        ("I(grade >= 'bad')", "grade", lambda x: x.astype(str)),
        ("I(grade.cat.codes)", "grade", lambda x: x.astype(str).astype("category")),
        ("as.numeric(grade)", "grade", lambda x: x.cat.reorder_categories(GRADES[::-1])),
        ("I(dept > '2A')", "dept", lambda x: pd.Categorical(x, ["92", "75", "2A", "01"])),
        ("as.numeric(k)", "k", lambda x: x.astype("category")),
        ("C(k)", "k", lambda x: "0" + x.astype(str)),
        ("flag", "flag", lambda x: x.astype(str).str.upper()),
        ("I(~flag)", "flag", lambda x: x.astype(str)),
        ("C(flag.astype(str))", "flag", lambda x: x.astype(int)),
        ("I(when.dt.hour)", "when", lambda x: x.dt.tz_convert("Asia/Tokyo")),
        ("I(when.dt.hour)", "when", lambda x: x.astype(str)),
        (
            "I(when.dt.hour)",
            "when",
            lambda x: pd.Series(x.dt.tz_convert("UTC").tolist(), dtype="O"),
        ),
        ("C(when)", "when", lambda x: x.dt.tz_convert("UTC").astype("category")),
        ("I(day.dt.month)", "day", lambda x: x.dt.date),
        ("C(day)", "day", lambda x: x.dt.strftime("%Y-%m-%d %H:%M:%S")),
    ],
)
def test_new_data_is_cast(term, column, change):
    fit = fg.GLM(f"y ~ {term}", DATA).fit()
    assert_allclose(fit.predict({column: change(DATA[column])}), fit.fittedvalues)


@pytest.mark.parametrize(
    ("term", "new", "message"),
    [
        ("dept.isin(['75'])", {"dept": [75]}, '"dept" held text.* 75 in row 0'),
        ("k.isin([1])", {"k": ["1"]}, '"k" held numbers'),
        ("I(~flag)", {"flag": ["yes"]}, '"flag" held truth values.*"yes"'),
        ("I(day.dt.month)", {"day": ["01/02/2021"]}, '"day" held dates'),
        ("I(day.dt.month)", {"day": [20210102]}, '"day" held dates'),
        ("I(day.dt.month)", {"day": DATA.when}, '"day" .*had no time zone'),
        ("I(when.dt.hour)", {"when": DATA.day}, '"when" .*Europe/Paris.*has no time zone'),
        ("I(grade >= 'bad')", {"grade": ["bad", "dire"]}, '"grade" has "dire" in row 1'),
        ("C(icd)", {"icd": [250.1]}, 'icd.*any of the levels "250.1", "250.10"'),
    ],
)
def test_or_refused_by_name(term, new, message):
    with pytest.raises(fg.DataError, match=message):
        fg.GLM(f"y ~ {term}", DATA).fit().predict(new)


@quiet_scoring
def test_a_new_level_matters_only_where_its_order_does():
    new = {"grade": ["bad", "dire"]}
    ordered = fg.GLM("y ~ I(grade >= 'bad')", DATA).fit().predict(new, unseen="nan")
    assert_allclose(ordered, [DATA.y[DATA.grade >= "bad"].mean(), np.nan])
    equal = fg.GLM("y ~ I(grade == 'bad')", DATA).fit().predict(new)
    assert_allclose(equal, DATA.y.groupby(DATA.grade == "bad").mean()[::-1])


@pytest.mark.parametrize(
    "term", ["k.isin(['1'])", "np.isin(dept, [75])", "k.eq('1')", "I(day == 5)"]
)
def test_values_of_different_types_are_never_compared(term):
    with pytest.raises(ValueError, match="Cannot compute"):
        fg.GLM(f"y ~ {term}", DATA)


@pytest.mark.parametrize("sep", [",", ";"])
@quiet_scoring
def test_a_new_code_in_a_file_leaves_the_other_rows_alone(sep, tmp_path):
    fit = fg.GLM("y ~ C(k) + C(dose)", DATA).fit()
    half = "0.5" if sep == "," else "0,5"
    (tmp_path / "new.csv").write_text(f"k{sep}dose\n02{sep}{half}\n2A{sep}high\n10{sep}None\n")
    expected = [*fit.predict({"k": [2, 1], "dose": [0.5, 0.5]}), np.nan]
    assert_allclose(fit.predict(tmp_path / "new.csv", unseen="reference"), expected)


def test_a_file_without_types_still_reads_codes_as_text(tmp_path):
    fit = fg.GLM("y ~ dept.isin(['75', '92'])", DATA).fit()
    fit.save(tmp_path / "fit.json")
    saved = json.loads((tmp_path / "fit.json").read_text())
    del saved["sha256"], saved["content"]["model"]["formula"]["types"]
    (tmp_path / "fit.json").write_text(json.dumps(saved))
    fit = fg.load(tmp_path / "fit.json")
    (tmp_path / "new.csv").write_text("dept,other\n75,a\n01,a\n")
    assert_allclose(fit.predict(tmp_path / "new.csv"), fit.predict({"dept": ["75", "01"]}))


@pytest.mark.parametrize(
    ("term", "expected"),
    [
        ("(end - when).dt.total_seconds()", 3600 * DATA.k),
        ("I((end - when) / np.timedelta64(1, 'h'))", DATA.k),
        (
            "I((when - when.min()) / pd.Timedelta('1h'))",
            (DATA.when - DATA.when.min()).dt.total_seconds() / 3600,
        ),
        ("I(when.dt.tz_convert('UTC').dt.hour)", DATA.when.dt.tz_convert("UTC").dt.hour),
        ("I(when > pd.Timestamp('2021-10-31 05:00'))", DATA.when > "2021-10-31 05:00"),
        ("I(day == datetime.date(2021, 1, 20))", DATA.day == "2021-01-20"),
        ("day.isin(['2021-01-20'])", DATA.day == "2021-01-20"),
        (f"I(id == {2**60 + 1})", DATA.id == 2**60 + 1),
        (f"id.isin([{2**60 + 1}])", DATA.id == 2**60 + 1),
        (f"I(id - {2**60})", DATA.id - 2**60),
    ],
)
def test_times_and_ids_lose_nothing(term, expected, tmp_path):
    model = fg.GLM(f"y ~ {term}", DATA)
    assert_allclose(model.matrix().iloc[:, 1], expected)
    model.fit().save(tmp_path / "fit")
    assert_allclose(fg.load(tmp_path / "fit").predict(DATA[-9:]), model.fit().fittedvalues[-9:])


@pytest.mark.parametrize("term", ["I(day > '2021-06-30')", "day.between('2021-07-01', '2030')"])
def test_text_is_compared_as_dates_only_where_that_is_their_order(term):
    iso, american = (DATA.assign(day=DATA.day.dt.strftime(x)) for x in ("%Y-%m-%d", "%m/%d/%Y"))
    assert_allclose(fg.GLM(f"y ~ {term}", iso).matrix().iloc[:, 1], DATA.day > "2021-06-30")
    with pytest.raises(fg.FormulaError, match="compare dates as text"):
        fg.GLM(f"y ~ {term}", american)


def test_a_level_is_found_in_either_form_of_its_accents():
    fit = fg.GLM("y ~ g", {"y": [1, 2, 4, 6], "g": ["a", "a", "\xe9", "\xe9"]}).fit()
    assert_allclose(fit.predict({"g": ["e\u0301"]}), 5)


def test_an_hour_that_occurs_twice_is_two_levels():
    assert len(fg.GLM("y ~ C(when)", DATA).names) == DATA.when.nunique()


def test_times_with_and_without_a_zone_do_not_mix():
    with pytest.raises(fg.FormulaError, match="tz_localize"):
        fg.GLM("y ~ I(when == day)", DATA)


@pytest.mark.parametrize("budget", [0, 1e6])
def test_chunks_that_differ_in_zone_or_levels(budget):
    def chunks():
        yield (early := DATA[DATA.grade >= "bad"]).assign(
            grade=early.grade.cat.remove_unused_categories()
        )
        yield (late := DATA[DATA.grade < "bad"]).assign(when=late.when.dt.tz_convert("UTC"))

    formula = "y ~ scale(as.numeric(grade)) + I(when.dt.hour)"
    fit = fg.GLM(formula, chunks, memory_budget=budget).fit()
    assert_allclose(fit.params, fg.GLM(formula, DATA).fit().params)
    first, second = (fg.SufficientStats("y ~ I(when.dt.hour)").update(x) for x in chunks())
    with pytest.raises(fg.DataError, match="another time zone"):
        first + second
    expected = fg.GLM("y ~ I(when.dt.hour)", DATA).fit().params
    assert_allclose(first.update(list(chunks())[1]).fit().params, expected)


@pytest.mark.parametrize(
    "ids",
    [
        lambda k: pa.array([Decimal(10**17 + i) for i in k], pa.decimal128(38, 0)),
        lambda k: pa.array([Decimal(10**17 + i) for i in k], pa.decimal128(38, 10)),
        lambda k: pa.array([1 + Decimal(i) / 10**20 for i in k], pa.decimal128(38, 20)),
        lambda k: [Decimal(10**17 + i) for i in k],
        lambda k: [10**30 + i for i in k],
    ],
)
def test_long_numbers_stay_apart(ids):
    units = [row % 24 for row in range(len(DATA))]
    data, plain = ({"y": DATA.y, "x": DATA.x, "u": u} for u in (ids(units), units))
    assert_allclose(*(fg.GLM("y ~ x", own).fit(cluster="u").bse for own in (data, plain)))
    assert_allclose(*(fg.GLM("y ~ C(u)", own).fit().params for own in (data, plain)))
    assert len(fg.GLM("y ~ x", data).fit_by("u")) == 24


@pytest.mark.parametrize("code", ["f8", "f4", "i8", "i2"])
def test_native_byte_order_that_is_spelt_out(code):
    order = "<" if sys.byteorder == "little" else ">"
    plain = DATA[["y", "k", "w"]].to_numpy().astype(code)
    spelt = plain.view(plain.dtype.newbyteorder(order))
    fits = [fg.GLM.from_arrays(x[:, 1:], x[:, 0], weights=x[:, 1]).fit() for x in (spelt, plain)]
    assert_allclose(fits[0].params, fits[1].params)
    named = dict(zip("ykw", spelt.T, strict=True))
    assert_allclose(fg.GLM("y ~ k + w", named, weights="k").fit().params, fits[1].params)
