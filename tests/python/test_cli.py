import json
import math
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

import fleetglm as fg
from fleetglm import cli

# With its exposure, group a has a rate of 2 and group b a rate of 6.
CLEAN = "id,y,g,x,t\n01,1,a,0.5,1\n02,3,a,1.5,1\n03,4,a,2.5,2\n04,5,b,1.5,1\n05,13,b,0.25,2\n"
POISSON = ["fit", "data.csv", "y ~ g", "--family", "poisson", "--exposure", "t"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("data.csv").write_text(CLEAN)


@pytest.fixture
def run(capsys):
    def run(*arguments, status=0):
        found = cli.main(arguments)
        printed = capsys.readouterr()
        assert found == status, printed.err
        return printed

    return run


def strict(text):
    return json.loads(text, parse_constant=lambda word: pytest.fail(f"{word} is not JSON"))


def test_fit_prints_the_summary_of_the_model_it_saves(run):
    printed = run(*POISSON, "--save", "model.json")
    assert printed == (f"{fg.load('model.json').summary()}\n", "")


@pytest.mark.parametrize(
    ("flags", "penalty"),
    [
        ("--alpha 0.1", fg.penalties.Lasso(0.1)),
        ("--alpha 0.1 --l1-ratio 0 --standardize", fg.penalties.Ridge(0.1, standardize=True)),
        ("--alpha 0.1 --l1-ratio 0.3", fg.penalties.ElasticNet(0.1, 0.3)),
        ("--firth", fg.penalties.Firth()),
    ],
)
def test_penalties(run, flags, penalty):
    model = fg.GLM("y ~ g", pd.read_csv("data.csv"), family="poisson", exposure="t")
    expected = model.fit(penalty=penalty)
    report = strict(run(*POISSON, *flags.split(), "--json", "--save", "model.json").out)
    assert report["params"] == pytest.approx(expected.params.to_dict())
    run("predict", "model.json", "data.csv", "-o", "out.csv")
    assert_allclose(pd.read_csv("out.csv")["prediction"], expected.predict())


@pytest.mark.parametrize("flags", ["--l1-ratio 0.5", "--firth --alpha 1", "--base a"])
def test_options_that_do_not_go_together(run, flags):
    assert flags.split()[0] in run(*POISSON, *flags.split(), status=1).err


def test_tweedie_power_is_estimated(run):
    rng = np.random.default_rng(0)
    data = pd.DataFrame({"y": rng.gamma(2 * rng.poisson(1.5, 100))})
    data.to_csv("amounts.csv", index=False)
    report = strict(run("fit", "amounts.csv", "y ~ 1", "--family", "tweedie", "--json").out)
    expected = fg.GLM("y ~ 1", data, family="tweedie").fit().family.power
    assert report["family"]["power"] == pytest.approx(expected)


@pytest.mark.parametrize("classes", ["abc", "123"])
def test_multinomial(run, classes):
    a, b, c = classes
    Path("classes.csv").write_text("\n".join(["k", a, b, b, c, c, c, c, c]))
    fitting = ["fit", "classes.csv", "k ~ 1", "--family", "multinomial", "--base", b]
    report = strict(run(*fitting, "--json", "--save", "model.json").out)
    odds = {f"{a}:Intercept": math.log(1 / 2), f"{c}:Intercept": math.log(5 / 2)}
    assert report["params"] == pytest.approx(odds)
    scoring = ["predict", "model.json", "classes.csv", "-o", "out.csv"]
    run(*scoring)
    assert_allclose(pd.read_csv("out.csv")[f"prediction[{c}]"], [5 / 8] * 8)
    run(*scoring, "--scale", "label")
    assert pd.read_csv("out.csv", dtype=str)["prediction"].tolist() == [c] * 8
    run(*scoring, "--interval", "--keep", "k")
    assert_allclose(pd.read_csv("out.csv")[f"se[{c}]"], [math.sqrt(5 / 8 * 3 / 8 / 8)] * 8)


def test_json_holds_the_estimates(run):
    report = strict(run(*POISSON, "--json").out)
    assert report["params"] == pytest.approx({"Intercept": math.log(2), "g[T.b]": math.log(3)})
    assert report["bse"]["Intercept"] == pytest.approx(8**-0.5)
    assert (report["nobs"], report["converged"]) == (5, True)


def test_warnings_go_to_stderr_and_the_json_stays_strict(run):
    printed = run("fit", "data.csv", "y ~ x + I(2 * x)", "--json")
    assert strict(printed.out)["params"]["I(2 * x)"] is None
    assert printed.err.startswith("fleetglm: warning: Aliased columns")
    assert '--aliased "min_norm"' in printed.err
    assert printed.err.count("\n") == 1


@pytest.mark.parametrize(
    ("flags", "model", "options"),
    [
        ("--family negative_binomial --theta 2", {"family": fg.families.NegativeBinomial(2)}, {}),
        (
            "--family tweedie --power 1.5 --link power:0.25",
            {"family": fg.families.Tweedie(1.5), "link": fg.links.Power(0.25)},
            {},
        ),
        ("--weights t --offset x --cov HC1", {"weights": "t", "offset": "x"}, {"cov": "HC1"}),
        ("--freq-weights t --dispersion 2", {"freq_weights": "t"}, {"dispersion": 2}),
        ("--cluster t --threads 1 --start=-1,1 --no-progress", {}, {"cluster": "t"}),
    ],
)
def test_options_mean_what_they_do_in_python(run, flags, model, options):
    report = strict(run("fit", "data.csv", "y ~ x", "--json", *flags.split()).out)
    fit = fg.GLM("y ~ x", pd.read_csv("data.csv"), **model).fit(**options)
    assert report["params"] == pytest.approx(fit.params.to_dict())
    assert report["bse"] == pytest.approx(fit.bse.to_dict())


def test_csv_options_globs_and_several_files(run):
    for name, body in {"p1": "1.000!é\n?!é", "p2": "3.000,0!é", "q": "-!é\n8.000!é"}.items():
        Path(f"{name}.txt").write_text(f"y!g\n{body}\n", encoding="mac-roman")
    flags = "--sep ! --decimal , --thousands . --encoding mac-roman --na-values ? --na-values -"
    report = strict(run("fit", *flags.split(), "p*.txt", "q.txt", "y ~ 1", "--json").out)
    assert (report["params"]["Intercept"], report["n_dropped"]) == (pytest.approx(4000), 2)


def test_predict_carries_ids_and_adds_intervals(run):
    run(*POISSON, "--save", "model.json")
    run("predict", "model.json", "data.csv", "-o", "plain.parquet", "--exposure", "1")
    assert_allclose(pd.read_parquet("plain.parquet")["prediction"], [2, 2, 2, 6, 6])
    run("predict", "model.json", "data.csv", "-o", "out.csv", "--keep", "id", "--interval")
    found = pd.read_csv("out.csv", dtype={"id": str})
    assert list(found) == ["id", "mean", "se", "lower", "upper"]
    assert found["id"].tolist() == ["01", "02", "03", "04", "05"]
    assert_allclose(found["mean"], [2, 2, 4, 6, 12])
    assert found["upper"][0] == pytest.approx(2 * math.exp(1.959964 / 8**0.5))


def test_predict_accounts_for_every_row(run):
    run(*POISSON, "--save", "model.json")
    Path("new.csv").write_text("id,g,t\n1,b,1\n2,new,1\n3,,1\n")
    command = ["predict", "model.json", "new.csv", "-o", "out.csv", "--unseen", "average"]
    printed = run(*command, "--status", "--keep", "id")
    assert printed.err.count("warning: Of 3 rows scored") == 1
    found = pd.read_csv("out.csv")
    assert found["status"].tolist() == ["ok", "fallback", "missing"]
    assert_allclose(found["prediction"], [6, 2 ** (4 / 7) * 6 ** (3 / 7), np.nan])
    assert "--status shows which" in run(*command).err


def test_predict_takes_every_kind_of_model(run):
    data = pd.read_csv("data.csv")
    first = fg.GLM("y ~ g", data, family="poisson", exposure="t").fit()
    models = {
        "local": fg.GLM("y ~ 1", data, family="poisson", exposure="t").fit_by("g"),
        "staged": fg.GLM("y ~ 1", data, family="poisson", offset=first).fit(),
    }
    for name, model in models.items():
        model.save(f"{name}.json")
        run("predict", f"{name}.json", "data.csv", "-o", "out.csv", "--keep", "id", "--status")
        assert_allclose(pd.read_csv("out.csv")["prediction"], [2, 2, 4, 6, 12])
    run("fit", "data.csv", "g ~ 1", "--family", "multinomial", "--save", "classes.json")
    run("predict", "classes.json", "data.csv", "-o", "out.csv", "--keep", "id", "--interval")
    found = pd.read_csv("out.csv")
    assert_allclose(found[["mean[a]", "se[b]"]], [[0.6, (0.6 * 0.4 / 5) ** 0.5]] * 5)


def test_predict_takes_saved_statistics(run):
    statistics = fg.SufficientStats("y ~ g")
    statistics.update(pd.read_csv("data.csv"))
    statistics.save("sums.json")
    run("predict", "sums.json", "data.csv", "-o", "out.csv")
    assert_allclose(pd.read_csv("out.csv")["prediction"], [8 / 3] * 3 + [9] * 2)


@pytest.mark.parametrize(
    ("command", "status", "message"),
    [
        ("", 2, "COMMAND"),
        ("fit absent.csv y~x", 1, "absent.csv"),
        ("fit data.csv data.csv", 1, "is not a formula"),
        ("fit data.csv y~(x", 1, "formula"),
        ("fit data.csv y~z", 1, '"z"'),
        ("fit data.csv y~x --family poison", 1, 'Did you mean "poisson"'),
        ("fit data.csv y~x --theta 2", 1, "--theta needs --family negative_binomial"),
        ("fit data.csv y~x --link power", 1, "power:0.5"),
        ("fit data.csv y~x --missing keep", 2, "--missing"),
        ("fit data.csv y~x --cov HC9", 1, "HC9"),
        ("fit data.csv y~x --max-iter 0", 1, "--max-iter must be"),
        ("fit data.csv y~x --save no/model.json", 1, "no folder"),
        ("fit data.csv y~x --save ./data.csv", 1, "would replace the input"),
        ("predict data.csv data.csv -o out.csv", 1, "not a model"),
        ("predict model.json data.csv", 2, "--output"),
        ("predict model.json data.csv -o data.csv", 1, "would replace the input"),
        ("predict model.json data.csv -o model.json", 1, "would replace the input"),
        ("predict model.json data.csv -o out.xlsx", 1, ".parquet"),
        ("predict model.json data.csv -o no/out.csv", 1, "Cannot write"),
        ("predict model.json data.csv -o out.csv --keep key", 1, '"key"'),
        ("predict model.json data.csv -o out.csv --level 95", 1, "between 0 and 1"),
    ],
)
def test_an_error_is_one_message_and_changes_nothing(run, command, status, message):
    fg.GLM("y ~ x", pd.read_csv("data.csv")).fit().save("model.json")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    printed = run(*command.split(), status=status)
    assert printed.out == ""
    assert printed.err.startswith("fleetglm: error: ")
    assert printed.err.count("fleetglm: ") == 1
    assert message in printed.err
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_ctrl_c_is_one_line(run, monkeypatch):
    def interrupt(*arguments, **options):
        raise KeyboardInterrupt

    monkeypatch.setattr(fg.GLM, "fit", interrupt)
    assert run(*POISSON, status=130) == ("", "fleetglm: interrupted\n")


@pytest.mark.skipif(os.name == "nt", reason="Windows reports a closed pipe as another error")
def test_a_closed_pipe_is_one_line():
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "fleetglm", *POISSON]
    result = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE, text=True, timeout=120)
    os.close(writer)
    assert result.returncode == 141
    assert result.stderr == "fleetglm: error: The output was closed before all of it was written.\n"


def test_the_cyclists_file_as_a_spreadsheet_saved_it(run, shared):
    formula = "`Brooklyn Bridge` ~ `High Temp` + `Low Temp` + Precipitation + Day"
    command = ["fit", str(shared / "data/brooklyn_bridge_2017.csv"), formula, "--family", "poisson"]
    assert 'pass --na-values "T".' in run(*command, status=1).err
    report = strict(run(*command, "--na-values", "T", "--json").out)
    assert report["deviance"] == pytest.approx(26966.489, abs=5e-4)
