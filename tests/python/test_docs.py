"""The manual's code runs, and what is generated in it is current. scripts/docs checks its links."""

import inspect
import re
import runpy
from pathlib import Path

import pytest

import fleetglm as fg

MANUAL = runpy.run_path(str(Path(__file__).resolve().parents[2] / "scripts/manual.py"))
NUMBER = re.compile(r"-?\d+\.\d+(?:e[-+]\d+)?")


def outputs(text):
    return "".join(block["output"] or "" for block in MANUAL["BLOCK"].finditer(text))


@pytest.mark.parametrize("page", MANUAL["PAGES"], ids=lambda page: page.name)
def test_the_code_of_a_page_gives_its_output(page, monkeypatch):
    monkeypatch.setenv("MPLBACKEND", "agg")
    found, shown = outputs(MANUAL["run"](page)), outputs(page.read_text("utf-8"))
    assert re.findall(r"[A-Za-z]{2,}", found) == re.findall(r"[A-Za-z]{2,}", shown)
    numbers = [list(map(float, NUMBER.findall(text))) for text in (found, shown)]
    assert numbers[0] == pytest.approx(numbers[1], rel=1e-3, abs=1.1e-3)


def test_the_reference_is_current():
    assert MANUAL["REFERENCE"].read_text("utf-8") == MANUAL["reference"]()


def test_the_reference_has_every_public_name():
    words = set(re.findall(r"\w+", MANUAL["reference"]()))
    classes = [x for name in fg.__all__ if inspect.isclass(x := getattr(fg, name))]
    inherited = {*dir(ValueError), *dir(tuple), "__version__"}
    names = {*fg.__all__, *(name for own in classes for name in dir(own) if name[0] != "_")}
    assert sorted(names - inherited - words) == []


def test_the_readme_leads_to_every_page():
    readme, *pages = MANUAL["PAGES"]
    links = [f"(docs/{page.parent.name}/{page.name})" for page in pages]
    assert [link for link in links if link not in readme.read_text("utf-8")] == []
