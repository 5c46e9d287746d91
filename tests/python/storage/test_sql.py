"""The SQL of a model, run in real databases, gives what predict does."""

import subprocess
import sys
import warnings
from functools import cache, partial

import numpy as np
import pandas as pd
import pytest
import sqlglot
from sqlglot import exp

import fleetglm as fg
from fleetglm.api.sql import Sql
from fleetglm.design.formula import bases, functions
from fleetglm.prediction.scorer import Scorer
from fleetglm.storage.sql import calls, clocks, limits, texts
from fleetglm.storage.sql.bases import BASES

from .databases import opened

DIALECTS = ["duckdb", "postgres", "sqlite", "bigquery", "spark"]
ODD = ["it's", 'a"b', "back\\slash\\", "--x", "=1+1", "%s ? :x", "${v}", "é\nü", " pad", "", "A`"]


@pytest.fixture(
    scope="module", params=["duckdb", "sqlite", pytest.param("postgres", marks=pytest.mark.slow)]
)
def db(request):
    with opened(request.param) as database:
        yield database


@pytest.fixture(autouse=True)
def _without_warnings_about_rows():
    with warnings.catch_warnings():
        for kind in (fg.DataWarning, fg.AliasingWarning, fg.SeparationWarning, fg.BoundaryWarning):
            warnings.simplefilter("ignore", kind)
        yield


def table(n, seed, reach=1):
    rng = np.random.default_rng(seed)
    seconds = rng.integers(0, 3 * 365 * 86400 * reach, n)
    start = pd.Timestamp("2019-06-01") + pd.to_timedelta(seconds, "s")
    grades = ["low", "mid", "high"]
    frame = pd.DataFrame(
        {
            "x": rng.normal(size=n) * reach,
            "z": rng.uniform(0.5, 4, n),
            "p": rng.uniform(size=n) ** reach,
            "half": rng.integers(-12, 13, n) / 4,
            "k": rng.integers(-3, 4, n),
            "j": rng.integers(1, 4, n),
            "id": 2**60 + rng.integers(0, 7, n),
            "far": 1e9 + rng.normal(size=n) * reach,
            "narrow": (rng.integers(1, 5, n) / 10).astype("float32"),
            "g": rng.choice(list("abc"), n),
            "h": rng.choice(["north", "south-east", "-7"], n),
            "odd": rng.choice(ODD, n),
            "grade": pd.Categorical(rng.choice(grades, n), grades, ordered=True),
            "rank": pd.Categorical(rng.choice([30, 10, 20], n), [30, 10, 20]),
            "flag": rng.uniform(size=n) < 0.4,
            "day": pd.Timestamp("2020-02-27") + pd.to_timedelta(rng.integers(0, 5, n), "D"),
            "start": start + pd.to_timedelta(rng.integers(0, 10**6, n), "us"),
            "zoned": start.tz_localize("UTC").tz_convert("Europe/Brussels"),
            "t": rng.uniform(0.1, 2, n),
            "m": np.where(rng.uniform(size=n) < 0.2, np.nan, rng.normal(size=n)),
            "gap": rng.choice(np.array(["u", "v", None]), n),
        }
    )
    frame["y"] = rng.poisson(np.exp(1 + 0.2 * np.tanh(frame.x)))
    frame["amount"] = rng.gamma(20, 0.1, n) + 0.2 * frame.z
    frame["event"] = (rng.uniform(size=n) < 0.5 + 0.3 * np.tanh(frame.x)).astype(int)
    return frame


def new_rows():
    """Beyond the training range, with new levels, and with gaps in every column."""
    frame = table(90, 1, reach=2).astype({"flag": "boolean", "j": "Int64", "grade": object})
    frame.loc[:3, "g"] = ["new", " a ", "A", "b"]
    frame.loc[4:5, "k"] = [9, -9]
    frame.loc[6:7, "grade"] = ["top", None]
    frame.loc[8:11, "t"] = 0.0
    frame.loc[12:17, "z"] = [1, 2, 3, 0.5, 4, 1000]
    frame.loc[18:20, "x"] = [0, 1, -1]
    frame.loc[21, "day"] = pd.Timestamp("1999-12-31")
    frame.loc[22:25, "start"] = pd.to_datetime(
        ["2020-02-29", "2021-01-01", "1969-12-31", "2100-03-01"]
    )
    frame.loc[26, "odd"] = "e\u0301\nu\u0308"
    for k, name in enumerate(["x", "z", "p", "half", "j", "g", "h", "flag", "day", "start", "t"]):
        frame.loc[[30 + k, 51 + k], name] = None
    frame.loc[8, "x"] = np.nan
    return frame


TRAINING, NEW = table(500, 0), new_rows()


@cache
def fitted(terms):
    return fg.GLM(f"y ~ {terms}", TRAINING, family="poisson").fit()


def predicted(fit, rows, **options):
    """NaN for the rows that predict refuses."""
    try:
        return fit.predict(rows, **{"unseen": "nan"} | options)
    except fg.DataError:
        if len(rows) == 1:
            return np.array([np.nan])
        halves = rows[: len(rows) // 2], rows[len(rows) // 2 :]
        return np.concatenate([predicted(fit, half, **options) for half in halves])


def assert_same(found, expected, atol=0.0):
    assert [x is None for x in found] == np.isnan(expected).tolist()
    assert not np.isnan(expected).all()
    np.testing.assert_allclose(np.array(found, float), expected, rtol=1e-12, atol=atol)


def check(db, fit, rows=NEW, **options):
    found = db.select(fit.to_sql(db.dialect, **options), rows)
    atol = 1e-13 if options.get("scale") == "link" else 1e-300
    assert_same(found, predicted(fit, rows, **options), atol)


FORMULAS = """
1
x + far + narrow
0 + g + x
g * h * flag
g:h + x:z + g:x:z
odd + odd:x
C(k) + C(half) + C(narrow) + C(id) + C(day) + rank + grade
C(g, Sum) * C(h, Helmert) + C(k, Diff) * x + ordered(j) + C(grade, [[1], [0], [-2]])
C(g, base="b") + x + g:x + relevel(h, "north")
cut(z, c(0.5, 1, 2, 3))
cut(z, c(1, 2, 3, 4), right=FALSE, include.lowest=TRUE) + cut(x, c(-Inf, 0, Inf))
cut(z, quantile(z), include.lowest=TRUE) + cut(x, 3, labels=c("a", "b", "a"))
cut(z, c(0, 1, 2, 5), labels=FALSE) + pd.cut(x, [-9, 0, 1, 9])
pd.cut(z, [0.5, 2, 4], labels=False, include_lowest=True) + \
pd.cut(x, [-9, 0, 9], right=False, labels=["b", "a"])
factor(j, levels=1:2, labels=c("one", "two")) + as.numeric(factor(g)) + as.numeric(rank)
interaction(g, flag, j) + interaction(day, h, sep="_")
addNA(gap) + addNA(j) + addNA(cut(m, c(-1, 0, 1))) + addNA(flag)
addNA(interaction(gap, g)) + as.numeric(relevel(factor(h), "north"))
gap.fillna("none") + m.fillna(m.mean()) + is.na(m) + C(j.fillna(0)) + x.fillna(z)
as.character(k) + as.character(half) + C(flag.astype(str)) + C(j.where(j > 1, "low"))
as.numeric(grade) + (grade >= "mid") + I(grade == "low"):x
I(grade.cat.codes) + ifelse(grade > "low", x, 0) + (cut(z, c(0, 2, 3, 9)) > "(0,2]")
poly(x, 3) + poly(z, 2, raw=True) + scale(far) + center(p) + I(scale(half)^2)
bs(x, df=6) + ns(z, df=4)
bs(far, df=5) + bs(half, knots=c(0, 0, 1), degree=2) + bs(k, knots=c(0, 1), degree=0)
bs(x, df=5, extrapolation="clip") + bs(z, df=4, extrapolation="zero")
bs(x, df=4, extrapolation="raise") + cr(z, df=4, extrapolation="clip")
cr(x, df=5) + cc(z, df=4) + cr(p, df=3, constraints="center") + ns(half, df=1)
cc(x, df=4, extrapolation="zero") + cc(z, df=4, extrapolation="clip")
g * ns(x, df=3) + C(h, Sum):poly(z, 2) + p:bs(half, df=4):flag
ns(x, df=2):cr(p, df=3) + poly(half, 2):t
rbf(x, z, centers=6, length_scale=c(1, 2)) + g:rbf(z, centers=3, length_scale=0.5)
I(k / j) + I(k %% j) + I(k %/% -2) + I(half %% 0.1) + I(half // 0.1) + I(x %% -p) + fmod(k, 3)
I(id %% 3) + I(id - 1152921504606846976 > 3) + (id == 1152921504606846977) + \
I(id %in% [1152921504606846978])
round(half) + round(half, 1) + round(k * 5, -1) + floor(x) + ceiling(x) + as.integer(x * 2) + \
sign(x)
log(z) + log(z, 3):x + floor(log10(z)) + floor(log2(z)) + log1p(p) + sqrt(z) + expm1(p)
log(x + 6) + sqrt(x + 5) + I(1 / (k + 9))
pmax(log(abs(k)), -2) + pmin(1 / abs(half), 3) + ifelse(x > 0, log(x), 0) + is.na(sqrt(x))
I(x^2) + I(p^x > 2) + I(2^k) + I(half^j) + I(z^-0.5) + exp(-z) + exp(-z * 0.744):p + cbrt(k)
pmin(x, m) + pmax(z, p, 1)
pmin(x, m, na.rm=TRUE) + np.clip(x, -1, 1) + z.clip(upper=2) + nan_to_num(m) + is.finite(m)
I(m > 0 & x > 0) + I(m > 0 | flag) + xor(flag, z > 2) + I(!flag):x
np.logical_and(m > 0, x > 0) + I(flag + (x > 0)) + (x < z) + as.logical(k) + heaviside(k, 0.5)
(gap %in% c("u")) + I(g.isin(["a", "b"])) + I(j not in [1]) + I(k %in% -1:1) + I(m.isin([NA]))
(h > "a") + (g == "a") + (odd < "b") + I(g + h == "anorth") + z.between(1, 2) + x.gt(0)
np.select([x > 1, m > 0], [z, 2], default=1) + x.mask(flag, 0) + ifelse(flag, g, "z") + \
I(z if j > 1 else 0)
g.map({"a": 1, "b": 2.5}) + k.replace({1: 5, 2: 7}) + h.replace("-7", "north") + \
j.map({1: "p", 2: "q", 3: "q"})
np.digitize(z, [1, 2, 3]) + np.digitize(half, [1, 0], right=True) + \
np.interp(x, [-1, 0, 2], [0, 3, 1])
sin(x) + cos(z) + tan(p) + arctan(x) + arcsin(p) + arccos(t / 2) + arctan2(x, k) + sinc(half)
tanh(x) + sinh(p) + cosh(half) + arcsinh(z) + arccosh(t + 1) + arctanh(p / 2) + hypot(x, k) + \
logaddexp(x, p)
plogis(x) + qlogis(p) + pnorm(half) + qnorm(t / 2.1) + lgamma(p + 0.1) + lgamma(half + 0.1)
I(h.str.len()) + I(odd.str.startswith("=")) + I(odd.str.endswith(("\\\\", "x"))) + \
C(odd.str.strip().str.slice(0, 1))
C(h.str.zfill(4).str[:2]) + C(odd.str[-2:]) + I(h.str.replace("-", "").str[1:-1] == "ort")
I(start.dt.year) + C(start.dt.month) + I(start.dt.day) + I(start.dt.day_of_year) + \
C(start.dt.day_name())
I(start.dt.hour) + I(start.dt.minute) + I(start.dt.second) + I(start.dt.quarter) + \
C(day.dt.month_name())
I((start - day).dt.days) + I((start - start.dt.normalize()).dt.total_seconds()) + \
(start > "2020-06-01") + as.numeric(day)
(zoned > "2021-01-01") + I((zoned - zoned.min()).dt.days) + \
I(zoned.dt.tz_convert("UTC").dt.hour) + I(day.isin(["2020-02-29"]))
np.column_stack([x, z * p]) + (as.Date(start) > day)
x + I(2 * x) + m + I(m - x) + g + C(g == "a")
x + offset(log(t)) + offset(p / 2)
""".strip().splitlines()


@pytest.mark.parametrize("terms", FORMULAS)
def test_a_formula_gives_what_predict_does(db, terms):
    check(db, fitted(terms))


@pytest.mark.parametrize("dialect", ["bigquery", "spark"])
def test_other_dialects_parse_with_their_text_and_columns_intact(dialect, request):
    request.addfinalizer(partial(sys.setrecursionlimit, sys.getrecursionlimit()))
    sys.setrecursionlimit(5000)  # the parser takes some thirty frames for each call
    for terms in FORMULAS:
        sqlglot.parse_one(fitted(terms).to_sql(dialect), dialect)
    name = "a`b\\'c"
    fit = fg.GLM.from_arrays(pd.DataFrame({name: TRAINING.x}), TRAINING.y).fit()
    assert name in {
        x.name for x in sqlglot.parse_one(fit.to_sql(dialect), dialect).find_all(exp.Column)
    }
    sql = fitted("odd").to_sql(dialect)
    found = {x.this for x in sqlglot.parse_one(sql, dialect).find_all(exp.Literal) if x.is_string}
    assert set(ODD) - found == ({"${v}"} if dialect == "spark" else set())
    assert dialect != "spark" or "${" not in sql


def random_formula(rng):
    def pick(*choices):
        return choices[rng.integers(len(choices))]

    def test(depth):
        a = f"({number(depth - 1)} {pick('<', '>=', '==', '!=')} {number(depth - 1)})"
        return pick(
            a, f"({a} & flag)", f"({a} | g == 'a')", f"(!{a})", f"is.na({number(depth - 1)})"
        )

    def number(depth):
        if depth <= 0:
            return pick("x", "z", "half", "k", "j", "m", "p")
        a, b = number(depth - 1), pick(number(depth - 1), "2", "0.5", "-3")
        return pick(
            f"({a} {pick('+', '-', '*', '%%', '%/%')} {b})",
            f"({a} / (abs({b}) + 1))",
            f"{pick('abs', 'round', 'floor', 'sqrt', 'log', 'sign')}({a})",
            f"{pick('pmin', 'pmax', 'fmax')}({a}, {b})",
            f"ifelse({test(depth - 1)}, {a}, {b})",
        )

    def term():
        x = f"arctan({number(rng.integers(4))}).fillna({pick('0', 'm')})"
        factor = pick("g", "C(h, Sum)", "flag", "addNA(gap)", "C(j, Helmert)", "grade")
        basis = pick("ns(x, df=3)", "bs(p, df=4)", "poly(half, 2)", "cc(z, df=3)")
        return pick(x, x, f"{x}:{factor}", f"{factor} * {basis}", f"I({test(2)} * z)")

    return " + ".join(term() for _ in range(3))


@pytest.mark.parametrize("seed", range(15))
def test_a_random_formula_gives_what_predict_does(db, seed):
    terms = random_formula(np.random.default_rng(seed))
    check(
        db,
        fg.GLM(f"amount ~ {terms}", TRAINING, family="gamma", link="log").fit(
            penalty=fg.penalties.Ridge(0.01)
        ),
    )


@pytest.mark.parametrize("link", ["logit", "probit", "cloglog", "loglog", "cauchit"])
def test_probabilities_keep_their_digits_in_the_tails(db, link):
    fit = fg.GLM("event ~ x", TRAINING, family="binomial", link=link).fit()
    sizes = np.append(np.geomspace(1e-3, 1e4, 120), [1e30, np.nan])
    rows = pd.DataFrame({"x": np.append(sizes, -sizes)})
    check(db, fit, rows)
    check(db, fit, rows, scale="link")


@pytest.mark.parametrize(
    "link",
    [
        *["identity", "log", "inverse", "inverse_squared", "sqrt"],
        *[
            fg.links.Power(0.3),
            fg.links.Power(-0.5),
            fg.links.Power(0),
            fg.links.NegativeBinomial(2),
        ],
    ],
    ids=str,
)
def test_other_links_far_beyond_their_range(db, link):
    fit = fg.GLM("amount ~ z", TRAINING, family="gamma", link=link).fit()
    sizes = np.append(np.geomspace(1e-3, 1e5, 60), [1e200, np.nan, np.inf])
    check(db, fit, pd.DataFrame({"z": np.append(sizes, -sizes)}))


@pytest.mark.parametrize(
    ("terms", "options"),
    [
        ("x + g", {"exposure": "t"}),
        ("x + g", {"exposure": "t / 12", "offset": "p"}),
        ("x + g", {"offset": "log(t)"}),
        ("x + g + offset(log(t))", {}),
    ],
)
def test_an_exposure_however_it_is_written(db, terms, options):
    fit = fg.GLM(f"y ~ {terms}", TRAINING, family="poisson", **options).fit()
    assert db.select(fit.to_sql(db.dialect), NEW)[8:11] == [None, 0, 0]
    for given in ({}, {"scale": "link"}, {"exposure": 1}, {"exposure": 0}, {"exposure": "half"}):
        check(db, fit, **given)
    check(db, fit, exposure="ifelse(h == 'north', z, pi)", offset="p - 1")
    check(db, fit, exposure=2.5, offset=-1)


@pytest.mark.parametrize("unseen", ["reference", "average"])
def test_a_fallback_for_new_levels(db, unseen):
    fit = fitted("g * x + C(k, Sum) + interaction(g, j) + C(day):flag")
    assert db.select(fit.to_sql(db.dialect, unseen=unseen), NEW)[0] is not None
    check(db, fit, unseen=unseen)


def test_stages_of_a_saved_model(db, tmp_path):
    first = fg.GLM("y ~ g + ns(x, df=3)", TRAINING, family="poisson", exposure="t").fit()
    fit = fg.GLM("y ~ h + z", TRAINING, family="poisson", exposure="t", offset=first).fit()
    fit.save(tmp_path / "fit.json")
    loaded = fg.load(tmp_path / "fit.json")
    assert loaded.to_sql(db.dialect) == fit.to_sql(db.dialect)
    check(db, loaded)
    check(db, loaded, exposure=1)


class Altered(Sql):
    def __init__(self, predictor):
        self.predictor = predictor

    def _scorer(self, unseen, offset, exposure):
        return Scorer(self.predictor, unseen, offset, exposure)

    def predict(self, rows, unseen):
        scorer = self._scorer(unseen, None, None)
        return scorer.predict(scorer.linear(rows), "response")


def test_an_earlier_stage_may_keep_its_exposure(db):
    first = fitted("g + offset(log(t))")._scorer("nan", None, None).predictor
    last = fitted("x")._scorer("nan", None, None).predictor
    chain = Altered(last._replace(spec=last.spec._replace(earlier=first)))
    assert db.select(chain.to_sql(db.dialect), NEW)[9] == 0
    check(db, chain)


def test_separating_directions_without_their_cone(db):
    fit = fg.GLM("x + z > 2 ~ x + z", TRAINING[:60], family="binomial").fit()
    own = fit._scorer("nan", None, None).predictor
    check(db, Altered(own._replace(coefficients=own.coefficients._replace(edges=np.empty((0, 0))))))


def test_small_values_are_repeated_if_too_many_would_be_kept(db, monkeypatch):
    fit = fitted("(x + z + p + t + half + k)^2")
    shared = fit.to_sql(db.dialect)
    monkeypatch.setattr(limits, "VALUES_IN_A_STEP", 5)
    assert len(fit.to_sql(db.dialect)) > len(shared)
    check(db, fit)
    monkeypatch.setattr(limits, "NUMBERS", 10)
    with pytest.raises(fg.FormulaError, match="22 numbers"):
        fit.to_sql(db.dialect)


def test_an_array_model_reads_columns_by_name(db):
    names = {"x": 'a "b"', "z": "select", "narrow": "_v1", "flag": "Ü `--\\", "k": "_S1"}
    X = TRAINING[list(names)].rename(columns=names)
    fit = fg.GLM.from_arrays(X, TRAINING.y, family="poisson", exposure=TRAINING.t).fit()
    check(db, fit, NEW[[*names, "t"]].rename(columns=names), exposure="t")
    with pytest.raises(fg.DataError, match="pass exposure="):
        fit.to_sql(db.dialect)
    with pytest.raises(fg.DataError, match="name of a column"):
        fit.to_sql(db.dialect, exposure=np.ones(3))


@pytest.mark.slow
def test_wide_and_deep_models(db):
    rng = np.random.default_rng(0)
    X = pd.DataFrame(rng.normal(size=(40, 1100))).add_prefix("x")
    model = fg.GLM.from_arrays(X, rng.poisson(2, 40), family="poisson")
    check(db, model.fit(penalty=fg.penalties.Ridge(1.0)), X[:2].astype("float32"))
    many = pd.DataFrame({"g": [f"level {k}" for k in range(3000)] * 2, "y": rng.poisson(0.7, 6000)})
    check(db, fg.GLM("y ~ g", many, family="poisson").fit(), many[:6000:61])
    check(db, fitted("I(" + " + ".join(f"x / {k}" for k in range(1, 150)) + ")"))
    check(db, fitted("pmin(1 + " * 20 + "x" + ", z * 9)" * 20))
    check(db, fitted("I(x" + ".clip(-2, z).abs()" * 48 + ")"))  # nearly all the steps allowed


@pytest.mark.parametrize("response", ["g", "j"])
def test_a_multinomial(db, response):
    base = {"g": "b", "j": 2}[response]
    family = fg.families.Multinomial(base)
    fit = fg.GLM(f"{response} ~ ns(x, df=2) + h + z", TRAINING, family=family).fit()
    rows = NEW.assign(z=NEW.z.replace(1000, 1e6))
    for scale in ("response", "link"):
        expected = fit.predict(rows, scale=scale, unseen="nan")
        for k, outcome in enumerate(fit.classes):
            found = db.select(fit.to_sql(db.dialect, scale=scale, outcome=outcome), rows)
            assert_same(found, expected[:, k], 1e-14 if scale == "link" else 1e-300)
    labels = fit.predict(rows, scale="label", unseen="nan").tolist()
    assert db.select(fit.to_sql(db.dialect, scale="label"), rows) == labels
    with pytest.raises(ValueError, match="outcome= must be one of"):
        fit.to_sql(db.dialect)


@pytest.mark.parametrize(
    ("formula", "family"),
    [
        ("I(y * (g != 'a') * (h != 'north')) ~ g + h + x", "poisson"),
        ("I(y * (g != 'b' | h != 'north')) ~ C(g, Sum) * h + offset(log(t))", "poisson"),
        ("I(y * (g != 'b')) ~ g * z", "poisson"),
        ("ifelse(g == 'b', 1, ifelse(h == 'north', 0, event)) ~ g + h + x", "binomial"),
        ("x > 0.5 ~ x", "binomial"),
        ("x + z > 2 ~ x + z", "binomial"),
    ],
)
def test_a_separated_fit_gives_its_limits(db, formula, family):
    fit = fg.GLM(formula, TRAINING[:60], family=family).fit()
    assert np.isinf(predicted(fit, NEW, scale="link")).any()
    check(db, fit)
    check(db, fit, scale="link")


def test_sqlite_makes_no_number_of_text_or_of_an_absent_column():
    with opened("sqlite") as db:
        db.connection.execute("CREATE TABLE t (place, x, flag)")
        rows = [(0, "1.5", "True"), (1, "", 1), (2, "NA", 0), (3, 2, 0), (4, 2, 7)]
        db.connection.executemany("INSERT INTO t VALUES (?, ?, ?)", rows)
        fit = fitted("x + flag")
        meant = {"x": [1.5, None, None, 2, 2], "flag": [True, True, False, False, None]}
        assert_same(db.select(fit.to_sql("sqlite")), fit.predict(pd.DataFrame(meant)))
        with pytest.raises(Exception, match="no such column: z"):
            db.select(fitted("z").to_sql("sqlite"))


def own(x):
    return x * 2


@pytest.mark.parametrize(
    ("terms", "message"),
    [
        ("own(x)", r"own\(x\) cannot be written as SQL.*your own function.*as a column"),
        ("C(g.str.upper())", r"\.str\.upper"),
        ("I(zoned.dt.hour)", "Europe/Brussels"),
        ("spacing(x)", r"spacing\(\)"),
        ("x.shift(1)", "depends on other rows"),
    ],
)
def test_what_sql_cannot_say_is_refused_by_name(terms, message):
    with pytest.raises(fg.FormulaError, match=message):
        fg.GLM(f"y ~ {terms}", TRAINING).fit().to_sql()


def test_the_tables_cover_the_language():
    methods = {*calls.METHODS, *clocks.ACCESSED, *texts.ACCESSED, *functions.ACCESSORS, "codes"}
    assert (functions.METHODS | functions.ATTRIBUTES) - methods == {"lower", "upper"}
    assert calls.FUNCTIONS.keys() <= functions.FUNCTIONS.keys()
    assert BASES.keys() == bases.EVALUATORS.keys()


def test_bad_options_and_models_are_refused():
    fit = fitted("x")
    assert fit.to_sql("PostgreSQL") == fit.to_sql("postgres") != fit.to_sql()
    for options in (
        {"dialect": "oracle"},
        {"unseen": "raise"},
        {"scale": "label"},
        {"outcome": 1},
        {"exposure": -1},
    ):
        with pytest.raises(ValueError, match=next(iter(options))):
            fit.to_sql(**options)
    cased = fg.GLM("y ~ x + X", TRAINING.assign(X=TRAINING.z)).fit()
    assert '"X"' in cased.to_sql("postgres")
    with pytest.raises(fg.FormulaError, match="cannot tell the columns"):
        cased.to_sql("duckdb")
    with pytest.raises(fg.FormulaError, match="NUL"):
        fg.GLM("y ~ g", {"y": [1, 2, 3, 5], "g": ["a\0b", "c"] * 2}).fit().to_sql()
    with pytest.raises(fg.FormulaError, match="separated.*ridge"):
        fg.GLM("g ~ I(g == 'a')", TRAINING, family="multinomial").fit().to_sql(outcome="a")
    with pytest.raises(fg.FormulaError, match="steps in a row"):
        fitted("qnorm(pnorm(" * 8 + "x" + "))" * 8).to_sql()


def test_sqlglot_is_imported_on_first_use_and_named_if_absent():
    code = """
import sys, fleetglm as fg
fit = fg.GLM("y ~ x", {"y": [1, 2, 4], "x": [1, 2, 3]}).fit()
assert "sqlglot" not in sys.modules
sys.modules["sqlglot"] = None
fit.to_sql()
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert 'pip install "fleetglm[sql]"' in done.stderr
