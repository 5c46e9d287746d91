"""Dates and declared levels in a CSV file."""

import pandas as pd
import pytest
from numpy.testing import assert_allclose

import fleetglm as fg
from data.sources.tables import DATA, assert_same, fit

DATED = "y ~ I(day >= '2021-07-01') + I(day.dt.day)"
FIRSTS = DATA.assign(day=DATA.day.dt.to_period("M").dt.to_timestamp())


@pytest.fixture
def csv(tmp_path):
    def write(data, name="d.csv", **options):
        data.to_csv(tmp_path / name, index=False, **options)
        return tmp_path / name

    return write


@pytest.mark.parametrize(
    "spelling",
    [
        *("%Y-%m-%d", "%Y/%m/%d", "%m/%d/%Y", "%d/%m/%Y", "%d.%m.%Y", "%d-%m-%Y", "%d-%b-%Y"),
        *("%d%b%Y", "%B %d, %Y", "%d %B %Y", "%m/%d/%Y %I:%M %p", "%Y-%m-%dT%H:%M:%S.%f"),
    ],
)
def test_dates_are_dates(csv, spelling):
    path = csv(DATA, date_format=spelling)
    assert_same(DATED, path)
    assert_same("y ~ C(day)", path)
    assert_same("y ~ I(day == '2021-01-05')", path)
    with pytest.raises(fg.DataError, match='"day" holds dates'):
        fit("y ~ day", path)


@pytest.mark.parametrize("spelling", ["%d/%m/%Y", "%m/%d/%Y", "%d/%m/%y", "%d.%m.%y", "%d-%b-%y"])
def test_what_the_file_does_not_settle_is_asked_for(csv, spelling):
    path, formula = csv(FIRSTS, date_format=spelling), "y ~ I(day.dt.month)"
    for read in (lambda: fit(formula, path), lambda: fit(formula, FIRSTS).predict(path)):
        with pytest.raises(fg.DataError, match=r'line \d+: .* in column "day".*date_format='):
            read()
    assert_same(formula, fg.scan(path, date_format=spelling), FIRSTS)
    assert fit("y ~ C(day)", path).deviance == pytest.approx(fit("y ~ C(day)", FIRSTS).deviance)


def test_dates_that_look_like_numbers(csv):
    assert_same(DATED, fg.scan(csv(DATA, date_format="%Y%m%d"), date_format="%Y%m%d"))


def test_a_late_row_or_another_file_settles_the_order(csv, tmp_path):
    late = pd.concat([FIRSTS] * 40 + [DATA[DATA.day.dt.day > 12][:1]])
    assert_same("y ~ I(day.dt.month)", csv(late, date_format="%d/%m/%Y"), late)
    csv(FIRSTS, "a.csv", date_format="%d/%m/%Y")
    assert_same("y ~ I(day.dt.month)", tmp_path, pd.concat([FIRSTS, late]))


@pytest.mark.parametrize("odd", ["unknown", "01/31/2021", "31/02/2021", "2021-13-01"])
@pytest.mark.parametrize("given", [None, "%d/%m/%Y"])
def test_a_cell_that_is_no_such_date_is_named(csv, odd, given):
    path = csv(DATA.assign(day=DATA.day.dt.strftime("%d/%m/%Y").mask(DATA.index == 7, odd)))
    with pytest.raises(fg.DataError, match=f'line 9: "{odd}" in column "day"'):
        fit(DATED, fg.scan(path, date_format=given))


def test_offsets_that_vary_need_a_zone_only_for_the_clock(csv):
    data = DATA.assign(day=(DATA.day + pd.to_timedelta(DATA.k, "h")).dt.tz_localize("Europe/Paris"))
    assert_same("y ~ I(day.dt.tz_convert('Europe/Paris').dt.hour)", csv(data), data)
    with pytest.raises(fg.DataError, match="another offset.*tz_convert"):
        fit("y ~ I(day.dt.hour)", csv(data))
    tokyo = data.assign(day=data.day.dt.tz_convert("Asia/Tokyo"))
    assert_same("y ~ I(day.dt.hour)", csv(tokyo), tokyo)


@pytest.mark.parametrize(
    ("levels", "term"),
    [
        (["None", "250", "1000"], "C(v)"),
        (["7.1", "7.10", "7.2"], "factor(v)"),
        (["01000", "02500", "25000"], "C(v)"),
        (["1.2.10", "1.2.1", "10-11-12"], "C(v)"),
        (["75", "92", "1"], "v.isin(['75', '92'])"),
        (["NA", "FR", "ZA"], "C(v, levels=['ZA', 'NA', 'FR'])"),
        (["NA", "FR", "ZA"], "C(v, base='NA')"),
        (["null", "a", "b"], "I(v == 'null')"),
    ],
)
def test_what_the_formula_declares_wins(csv, levels, term):
    data = DATA.assign(v=DATA.k.map(dict(enumerate(levels, start=1))))
    assert_same(f"y ~ {term}", csv(data), data)
    model = fit(f"y ~ {term}", data)
    assert_allclose(model.predict(csv(data[data.k == 1])), model.fittedvalues[data.k == 1])


def test_the_spellings_of_a_gap_can_be_replaced(csv):
    data = DATA.assign(v=DATA.k.map({1: "NA", 2: "FR", 3: "?"}), x=DATA.x.mask(DATA.y > 3))
    path = csv(data, na_rep="NA")
    source = fg.scan(path, na_values="?", keep_default_na=False)
    assert_same("y ~ v + x", source, data[data.k < 3])
    assert fit("y ~ C(v)", path).nobs == (DATA.k > 1).sum()


def test_dots_among_numbers_are_gaps(csv):
    asked = DATA.index % 3 == 0
    assert_same("y ~ k", csv(DATA.assign(k=DATA.k.astype(object).where(asked, "."))), DATA[asked])
