"""CSV as people save it, through GLM."""

import pytest

import fleetglm as fg

from .helpers import assert_same_fit, simulated

DATA = simulated(200)[["count", "x", "g", "expo"]].round(4)
DATA = DATA.assign(g=DATA.g.replace("c", "Zürich"), count=DATA["count"] * 700)
CLEAN = DATA.to_csv(index=False, lineterminator="\n")
HEADER, BODY = CLEAN.split("\n", 1)
EUROPEAN = DATA.to_csv(index=False, sep=";", decimal=",", lineterminator="\r\n")
FILES = {
    "decimal commas": EUROPEAN.encode(),
    "tabs in UTF-16": CLEAN.replace(",", "\t").encode("utf-16"),
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "empty rows": CLEAN.replace("\n", "\n\n,,,\n", 5).encode(),
    "title": f"Counts for 2024\n\n{CLEAN}".encode(),
    "padding": CLEAN.replace(",", " , ").encode(),
    "capitals": f"{HEADER.upper()}\n{BODY}".encode(),
    "thousands": DATA.assign(count=DATA["count"].map("{:,}".format)).to_csv(index=False).encode(),
    "all at once": f"Bericht\r\n{EUROPEAN.replace('expo', 'Expo')}".encode("utf-16"),
}
pytestmark = pytest.mark.parametrize("budget", [0, 1e9], ids=["streamed", "held"])


@pytest.mark.parametrize("kind", FILES)
def test_same_fit_as_clean_data(kind, budget, tmp_path):
    (tmp_path / "data.csv").write_bytes(FILES[kind])
    options = {"family": "poisson", "exposure": "expo"}
    fit = fg.GLM("count ~ x + g", tmp_path / "data.csv", memory_budget=budget, **options).fit()
    assert_same_fit(fit, fg.GLM("count ~ x + g", DATA, **options).fit())


def test_a_factor_of_numbers_that_ends_in_text(budget, tmp_path):
    rows = [f"{row % 5},{row % 2 + 1}" for row in range(400_000)]
    (tmp_path / "data.csv").write_text("\n".join(["y,code", *rows, "7,2A"]))
    fit = fg.GLM("y ~ 0 + C(code)", tmp_path / "data.csv", memory_budget=budget).fit()
    assert fit.nobs == 400_001
    assert fit.params.to_dict() == pytest.approx(
        {"C(code)[1]": 2, "C(code)[2]": 2, "C(code)[2A]": 7}
    )


def test_brooklyn_bridge(budget, shared):
    path = shared / "data/brooklyn_bridge_2017.csv"
    formula = "`Brooklyn Bridge` ~ `High Temp` + `Low Temp` + Precipitation + Day"
    with pytest.raises(fg.DataError, match=r'line \d+.*"T".*na_values'):
        fg.GLM(formula, path, family="poisson", memory_budget=budget)
    fit = fg.GLM(
        formula, fg.scan(path, na_values="T"), family="poisson", memory_budget=budget
    ).fit()
    assert (fit.nobs, fit.n_dropped) == (200, 14)
    assert fit.deviance == pytest.approx(26966.489, abs=5e-4)
