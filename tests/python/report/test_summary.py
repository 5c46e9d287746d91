import re
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest

import fleetglm as fg

DOSES = {"current": np.arange(6), "hits": np.array([0, 9, 21, 47, 60, 63])}


def words(summary):
    return " ".join(str(summary).split())


@pytest.fixture
def data():
    rng = np.random.default_rng(6)
    return pd.DataFrame(
        {"x": rng.normal(size=60), "g": np.resize(list("abc"), 60), "y": rng.poisson(3, 60)}
    )


def test_the_dose_response_summary():
    fit = fg.GLM("cbind(hits, 70 - hits) ~ current", DOSES, family="binomial").fit()
    summary = fit.summary()
    assert repr(summary) == str(summary)
    assert max(map(len, str(summary).splitlines())) <= 80
    for expected in [
        "Family: binomial",
        "Link: logit",
        "z P>|z|",
        "Intercept -3.301035 0.323803 -10.19 <1e-16 -3.936 -2.666",
        "current 1.245937 0.111925 11.13",
        "Deviance: 9.3526",
        "on 4 df",
        "Null deviance: 250.48",
        "AIC: 34.09",
    ]:
        assert expected in words(summary)
    assert "binomial family, logit link, deviance 9.35" in repr(fit)


def test_what_a_family_lacks_is_left_out(data):
    for family, has_aic in ("quasipoisson", False), (fg.families.Tweedie(1.5), True):
        text = words(fg.GLM("y ~ x", data, family=family).fit().summary())
        assert ("AIC" in text) == has_aic and "P>|t|" in text and "(Pearson)" in text


@pytest.mark.filterwarnings("ignore::fleetglm.ConvergenceWarning")
def test_not_converging_comes_first(data):
    summary = fg.GLM("y ~ x", data, family="poisson").fit(max_iter=1, start=[5, 1]).summary()
    assert str(summary).startswith("WARNING: The fit did not converge")
    assert "did not converge" in ElementTree.fromstring(summary._repr_html_())[0][0].text


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_notes(data):
    data["outcome"] = np.where((data.y > 2) | (data.g == "c"), "sick", "healthy")
    data.loc[:1, "x"] = np.nan
    text = words(fg.GLM("outcome ~ g + x + I(-x)", data, family="binomial").fit().summary())
    assert "g[T.c] +inf separated" in text
    assert re.search("only events: g = .?c", text)
    assert "I(-x) NaN aliased" in text
    assert "2 rows dropped" in text
    assert 'The event is outcome = "sick"' in text
    assert "minimum-norm" in words(fg.GLM("y ~ x + I(-x)", data).fit(aliased="min_norm").summary())


def test_an_infinite_theta_is_explained():
    with pytest.warns(fg.BoundaryWarning, match="theta is infinite"):
        fit = fg.GLM("y ~ 1", {"y": [3, 4, 3, 4, 3]}, family="negative_binomial").fit()
    assert "Theta: inf (estimated)" in words(fit.summary())
    assert "this is the Poisson fit" in words(fit.summary())


def test_html_keeps_the_users_text_as_text(data):
    level = "<b>&c</b>"
    data = data.assign(g=data.g.replace("c", level), y=np.where(data.y > 2, "<i>", "</p>"))
    fit = fg.GLM("y ~ C(g, base='a') + I(x<0)", data, family="binomial").fit()
    page = ElementTree.fromstring(fit.summary()._repr_html_())
    assert not {"b", "i"} & {element.tag for element in page.iter()}
    assert [row[0].text for row in page.find("table/tbody")] == fit.names
    assert any(level in name for name in fit.names)


def test_a_huge_factor_does_not_hide_the_terms_after_it():
    rng = np.random.default_rng(7)
    levels = 25_000
    data = {"g": np.arange(2 * levels) // 2, "x": rng.normal(size=2 * levels)}
    fit = fg.GLM("y ~ C(g) + x", data | {"y": rng.normal(size=2 * levels)}).fit()
    lines = str(fit.summary()).splitlines()
    assert len(lines) < 30
    assert "... 24,989 more of C(g): see table()" in lines
    assert any(line.startswith("x ") for line in lines)
    with pytest.raises(fg.DataError, match="limit is 20,000.*bse"):
        fit.cov_params()


def test_max_rows():
    rng = np.random.default_rng(8)
    fit = fg.GLM.from_arrays(rng.normal(size=(40, 9)), rng.normal(size=40)).fit()
    assert "... 6 more" in str(fit.summary(max_rows=4))
    assert "x3" not in str(fit.summary(max_rows=4))
    assert "x8" in str(fit.summary(max_rows=None))
