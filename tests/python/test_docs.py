"""The manual's code runs, its links lead somewhere, and its reference is complete."""

import importlib
import inspect
import re
import sys
from pathlib import Path
from types import ModuleType

import pytest

import fleetglm as fg

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FENCE = re.compile(r"(<!-- not run -->\s*)?^```(\w*)\n(.*?)^```$", re.DOTALL | re.MULTILINE)


def python_blocks(page):
    """Each is padded, so that a traceback gives the page's own line numbers."""
    text = page.read_text("utf-8")
    return [
        "\n" * text.count("\n", 0, block.start(3)) + block[3]
        for block in FENCE.finditer(text)
        if block[2] == "python" and not block[1]
    ]


def prose(page):
    return FENCE.sub("", page.read_text("utf-8"))


def anchors(page):
    headings = re.findall(r"^#+ (.*)$", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", list(filter(python_blocks, PAGES)), ids=lambda page: page.name)
def test_the_code_of_a_page_runs(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MPLBACKEND", "agg")
    # A module that can be imported, so that what a page defines can be pickled.
    module = ModuleType("page")
    monkeypatch.setitem(sys.modules, "page", module)
    try:
        for block in python_blocks(page):
            exec(compile(block, str(page), "exec"), vars(module))
    finally:
        if "matplotlib.pyplot" in sys.modules:
            sys.modules["matplotlib.pyplot"].close("all")


def test_relative_links_lead_somewhere():
    broken = []
    for page in PAGES:
        for link in re.findall(r"\]\(([^):\s]+)\)", re.sub(r"`[^`]*`", "", prose(page))):
            path, _, anchor = link.partition("#")
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {link}")
    assert broken == []


def test_the_readme_lists_every_page():
    readme = prose(PAGES[0])
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


def public_names():
    data = {"y": [0, 1, 2, 0, 1, 2, 1, 0], "x": [1, 2, 3, 4, 5, 1, 7, 3], "g": list("aaaabbbb")}
    model, lasso = fg.GLM("y ~ x", data), fg.penalties.Lasso()
    results = [
        model.fit().plot,
        model.fit().wald_test("x"),
        model.path(lasso, n_alphas=2),
        model.cross_validate(lasso, folds=2, n_alphas=2),
        model.fit_by("g"),
        fg.GLM("y ~ x", data, family="multinomial").fit(),
    ]
    classes = [fg.GLM, fg.Fit, fg.SufficientStats, fg.families.Family, fg.links.Link]
    for owner in [*classes, *results]:
        inherited = dir(tuple) if isinstance(owner, tuple) else []
        yield from (name for name in dir(owner) if name[0] != "_" and name not in inherited)
    for name in ("", ".families", ".links", ".penalties", ".sklearn"):
        yield from importlib.import_module(f"fleetglm{name}").__all__
    for call in (
        fg.GLM,
        fg.GLM.from_arrays,
        fg.GLM.fit,
        fg.GLM.path,
        fg.GLM.cross_validate,
        fg.scan,
    ):
        yield from inspect.signature(call).parameters.keys() - {"self", "options"}


def test_the_reference_has_every_public_name():
    code = " ".join(re.findall(r"`([^`]+)`", prose(ROOT / "docs/api.md")))
    assert sorted(set(public_names()) - set(re.findall(r"\w+", code))) == []
