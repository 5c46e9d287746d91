import tracemalloc

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import fleetglm as fg

N = 40
from_arrays = fg.GLM.from_arrays


@pytest.fixture
def X():
    return np.random.default_rng(1).integers(0, 9, (N, 2)).astype(float)


@pytest.fixture
def y():
    return np.random.default_rng(2).poisson(3, N) + 1.0


def least_squares(X, y):
    return np.linalg.lstsq(np.column_stack([np.ones(len(y)), X]), y)[0]


def changed(values, where, value):
    values = np.array(values, dtype=float)
    values[where] = value
    return values


def unaligned(X):
    shifted = np.zeros(X.nbytes + 1, np.uint8)[1:].view(float).reshape(X.shape)
    shifted[:] = X
    return shifted


FORMS = {
    "list": np.ndarray.tolist,
    "unaligned": unaligned,
    "masked": np.ma.masked_invalid,
    "pandas": pd.DataFrame,
    "nullable": lambda X: pd.DataFrame(X).astype("Int64"),
    "polars": pl.DataFrame,
    "arrow": lambda X: pa.table({"a": X[:, 0], "b": X[:, 1]}),
    "dict": lambda X: {"a": X[:, 0], "b": list(X[:, 1])},
    "records": lambda X: np.rec.fromarrays(X.T),
    **{kind: lambda X, kind=kind: X.astype(kind) for kind in ("i1", "u4", "f2", ">f8", "O")},
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_of_x_gives_least_squares(X, y, form):
    fit = from_arrays(FORMS[form](X), y).fit()
    assert type(fit.params) is np.ndarray
    assert_allclose(fit.params, least_squares(X, y), rtol=1e-9)
    assert_allclose(fit.predict(FORMS[form](X)), fit.fittedvalues, rtol=1e-12)


@pytest.mark.parametrize(
    "form", [list, pd.Series, pl.Series, pa.array, pd.DataFrame, lambda y: y[:, None]]
)
def test_every_form_of_y(X, y, form):
    assert_allclose(from_arrays(X, form(y)).fit().params, least_squares(X, y), rtol=1e-9)


def test_a_vector_is_one_column_and_no_columns_leave_the_intercept(X, y):
    assert_allclose(from_arrays(X[:, 0], y).fit().params, least_squares(X[:, 0], y))
    assert_allclose(from_arrays(X[:, :0], y).fit().params, [y.mean()])


@pytest.mark.parametrize("form", ["C", "F", "reversed", "float32", "int", "memmap", "frame"])
def test_nothing_of_the_length_of_the_data_is_allocated(form, tmp_path):
    rng = np.random.default_rng(0)
    X = rng.integers(0, 5, (200_000, 3)).astype(float)
    y, weights = rng.poisson(2, len(X)), rng.uniform(1, 2, len(X))
    if form == "memmap":
        np.save(tmp_path / "X.npy", X)
    X = {
        "C": lambda: X,
        "F": lambda: np.asfortranarray(X),
        "reversed": lambda: X[::-1, ::2],
        "float32": lambda: X.astype(np.float32),
        "int": lambda: X.astype(np.int32),
        "memmap": lambda: np.load(tmp_path / "X.npy", mmap_mode="r"),
        "frame": lambda: pd.DataFrame(X),
    }[form]()
    tracemalloc.start()
    try:
        fit = from_arrays(X, y, family="poisson", weights=weights, offset=weights).fit()
        assert fit.aic > 0 and fit.null_deviance >= fit.deviance
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < len(y) / 2


def test_names(X, y):
    frame = pd.DataFrame(X, columns=["a", "b"])
    assert from_arrays(X, y).names == ["Intercept", "x0", "x1"]
    assert from_arrays(frame, y, intercept=False).fit().names == ["a", "b"]
    assert from_arrays(frame, y, names=["c", "d"]).names == ["Intercept", "c", "d"]


@pytest.mark.parametrize(
    ("names", "message"),
    [
        (["a"], "1 entries, but X has 2"),
        (["a", "a"], '2 columns are named "a"'),
        (["Intercept", "a"], "intercept=False"),
        ("ab", "must be a list"),
    ],
)
def test_bad_names(X, y, names, message):
    with pytest.raises(fg.DataError, match=message):
        from_arrays(X, y, names=names)


@pytest.mark.parametrize(
    ("bad", "message"),
    [
        (np.zeros((3, 2, 2)), r"shape is \(3, 2, 2\)"),
        (None, "must be a matrix"),
        ([[1, 2], [3], [4, 5]], "differ in length"),
        ([[1, 2], [3, "T"], [4, 5]], '"x1".*"T" in row 1'),
        ({"a": [1, 2, 3], "b": [1, 2]}, '"b" has 2 rows'),
        (pd.DataFrame({"g": list("uvw")}), '"g" must be numeric'),
        (np.ones((3, 1), complex), "x0"),
        (np.ones((4, 1)), "has 3 values, but the data has 4 rows"),
        (np.ones((0, 1)), "no rows"),
    ],
)
def test_bad_matrices(bad, message):
    with pytest.raises(fg.DataError, match=message):
        from_arrays(bad, [1.0, 2, 4])


@pytest.mark.parametrize(
    ("family", "value", "message"),
    [
        ("poisson", -1, "zero or positive"),
        ("negative_binomial", -1, "zero or positive"),
        ("gamma", 0, "positive.*Tweedie"),
        ("inverse_gaussian", -2, "positive"),
        ("binomial", 2, "between 0 and 1.*cbind"),
        (fg.families.Tweedie(1.5), -1, "zero or positive"),
        (fg.families.Tweedie(2.5), 0, "positive"),
        ("gaussian", np.inf, "NaN"),
    ],
)
def test_a_response_outside_the_support(X, family, value, message):
    with pytest.raises(fg.DataError, match=f'"y" is {float(value)} in row 7.*{message}'):
        from_arrays(X, changed(np.ones(N), 7, value), family=family)


@pytest.mark.parametrize(
    ("role", "value", "message"),
    [
        ("weights", -1.0, "negative"),
        ("freq_weights", -1.0, "negative"),
        ("weights", np.inf, "NaN"),
        ("offset", -np.inf, "NaN"),
        ("exposure", 0.0, "must be positive"),
        ("exposure", -3.0, "must be positive"),
    ],
)
def test_bad_values_beside_the_response(X, y, role, value, message):
    values = changed(np.ones(N), [5, 9], value)
    with pytest.raises(fg.DataError, match=f"{role} is {value} in row 5.*first of 2.*{message}"):
        from_arrays(X, y, family="poisson", **{role: values})
    frame = pd.DataFrame({"y": y, "x": X[:, 0], "v": values}, index=np.arange(N) + 100)
    with pytest.raises(fg.DataError, match=f"(v.|{role}) is {value} in row 5.*105"):
        fg.GLM("y ~ x", frame, family="poisson", **{role: "v"})


@pytest.mark.parametrize("role", ["weights", "freq_weights", "offset", "exposure"])
def test_lengths_that_differ_and_names_without_a_table(X, y, role):
    with pytest.raises(fg.DataError, match=f"{role} has 39 values, but the data has 40"):
        from_arrays(X, y, family="poisson", **{role: np.ones(N - 1)})
    with pytest.raises(fg.DataError, match="needs its values"):
        from_arrays(X, y, family="poisson", **{role: "w"})


def test_missing_values_are_dropped_and_counted_once(X, y):
    X, y, offset = changed(X, [1, 2], np.nan), changed(y, [2, 3], np.nan), changed(y / 9, 4, np.nan)
    kept = ~np.isin(np.arange(N), [1, 2, 3, 4])
    model = from_arrays(X, y, offset=offset)
    for fit in model.fit(), model.fit():
        assert (fit.n_dropped, fit.nobs) == (4, N - 4)
        assert_allclose(fit.params, least_squares(X[kept], (y - offset)[kept]))
        assert_allclose(fit.null_deviance, np.var((y - offset)[kept]) * kept.sum())
        assert_array_equal(np.isnan(fit.fittedvalues), ~kept)
        assert_array_equal(np.isnan(fit.residuals()), ~kept)
    assert_allclose(from_arrays(X, y, offset=offset).score(fit.params), 0, atol=1e-9)


def test_a_masked_entry_is_missing(X, y):
    masked = np.ma.masked_array(X, changed(np.zeros_like(X), (3, 1), 1))
    assert from_arrays(masked, y).fit().n_dropped == 1


def test_missing_values_can_be_refused(X, y):
    with pytest.raises(fg.DataError, match='"y" is missing in row 3.*missing="drop"'):
        from_arrays(X, changed(y, 3, np.nan), missing="raise")
    with pytest.raises(fg.DataError, match='"x1" is missing in row 6'):
        from_arrays(changed(X, (6, 1), np.nan), y, missing="raise").fit()


def test_an_infinity_far_into_x_is_named():
    X = changed(np.random.default_rng(0).normal(size=(100_000, 2)), (99_998, 1), -np.inf)
    with pytest.raises(fg.DataError, match='"b" is -inf in row 99998'):
        from_arrays(X, np.ones(len(X)), names=["a", "b"]).fit()


def test_no_rows_left(X, y):
    with pytest.raises(fg.DataError, match="No rows are left.*missing"):
        from_arrays(X, y * np.nan)
    with pytest.raises(fg.DataError, match="No rows are left.*missing"):
        from_arrays(changed(X, np.s_[:, 0], np.nan), y).fit()
    with pytest.raises(fg.DataError, match="weight.*zero"):
        from_arrays(X, y, weights=np.zeros(N))


def test_a_row_that_does_not_count_may_hold_a_bad_value(X, y):
    expected = from_arrays(X[1:], y[1:], family="poisson").fit()
    bad, ones_but_first = changed(y, 0, -5), changed(np.ones(N), 0, 0)
    for model in (
        from_arrays(X, bad, family="poisson", weights=ones_but_first),
        from_arrays(X, bad, family="poisson", freq_weights=ones_but_first),
        from_arrays(X, y, family="poisson", weights=ones_but_first, exposure=ones_but_first),
        from_arrays(changed(X, 0, np.nan), bad, family="poisson"),
        from_arrays(changed(X, 0, np.nan), y, family="poisson", weights=ones_but_first),
    ):
        fit = model.fit()
        assert fit.nobs == N - 1
        assert_allclose([*fit.params, fit.llf], [*expected.params, expected.llf], rtol=1e-7)
        assert_allclose(fit.fittedvalues[1:], expected.fittedvalues, rtol=1e-7)


def test_forms_of_a_binary_response(X, y):
    event = y > 4
    expected = from_arrays(X, event.astype(float), family="binomial").fit().params
    words = np.where(event, "yes", "no")
    declared = pd.Categorical(np.where(event, "a", "b"), ["b", "a"])
    for response in event, words, words.tolist(), declared, np.column_stack([event, ~event]):
        assert_allclose(from_arrays(X, response, family="binomial").fit().params, expected)
    assert from_arrays(X, [None, *words[1:]], family="binomial").fit().n_dropped == 1


def test_successes_and_failures_do_not_overflow_and_may_both_be_zero():
    counts = np.array([[100, 100], [120, 40], [0, 0]], dtype=np.int8)
    fit = from_arrays([0, 1, 2], counts, family="binomial").fit()
    assert_allclose(fit.params, [0, np.log(3)], atol=1e-9)
    assert (fit.nobs, fit.n_dropped) == (2, 0)


@pytest.mark.parametrize(
    ("family", "response", "message"),
    [
        ("binomial", ["a", "b", "c"], 'has 3: "a", "b", "c"'),
        ("binomial", ["a", "a", "a"], "has 1"),
        ("binomial", [[1, 2], [3, -1], [1, 1]], "failures.* is -1 in row 1"),
        ("binomial", np.ones((3, 3)), "3 columns"),
        ("poisson", np.ones((3, 2)), "2 columns"),
        ("poisson", ["a", "b", "a"], "must be numeric"),
    ],
)
def test_bad_responses(family, response, message):
    with pytest.raises(fg.DataError, match=message):
        from_arrays([1, 2, 3], response, family=family)


@pytest.mark.parametrize(
    ("family", "response", "options", "message"),
    [
        ("binomial", [0, 0.5, 1], {}, "0.5 in row 1.*trials"),
        ("binomial", [0, 0.5, 1], {"weights": [3, 3, 3]}, "0.5 in row 1.*successes"),
        ("binomial", [[1, 2], [3, 1.5], [1, 1]], {}, "1.5 in row 1"),
        ("poisson", [0, 2.5, 1], {}, "2.5 in row 1.*exposure"),
        ("gaussian", [0, 2, 1], {"freq_weights": [1, 1.5, 2]}, "1.5 in row 1.*weights="),
    ],
)
def test_fractional_counts_warn_at_the_callers_line(family, response, options, message):
    with pytest.warns(fg.DataWarning, match=message) as caught:
        from_arrays([1, 2, 3], response, family=family, **options)
    assert [warning.filename for warning in caught] == [__file__]


@pytest.mark.parametrize(
    ("family", "response", "weights"),
    [
        ("binomial", [1 / 3, 0.5, 0.2], [3, 4, 5]),
        ("binomial", [1, 0, 1], [0.3, 1.2, 2.5]),
        ("quasibinomial", [0.3, 0.5, 0.2], None),
        ("poisson", [0.5, 2.5, 1], [0.7, 2, 3]),
        ("quasipoisson", [0.5, 2.5, 1], None),
    ],
)
def test_rates_and_proportions_are_fitted_quietly(family, response, weights):
    fit = from_arrays(np.empty((3, 0)), response, family=family, weights=weights).fit()
    assert_allclose(fit.fittedvalues, np.average(response, weights=weights))


def test_pandas_rows_in_another_order_are_refused(X, y):
    with pytest.raises(fg.DataError, match="index of y differs"):
        from_arrays(pd.DataFrame(X), pd.Series(y).sort_values())


def test_exposure_needs_a_link_that_gives_it_a_meaning(X, y):
    with pytest.raises(fg.FormulaError, match='not inverse.*link="log"'):
        from_arrays(X, y, family="gamma", exposure=y)
