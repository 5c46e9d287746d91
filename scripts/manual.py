"""Rewrite what is generated in the manual: the API reference, and the output of its code.

A block of Python may be followed by an `output` block, a picture, or both. Each is made again.
"""

import contextlib
import inspect
import io
import re
import sys
import tempfile
from pathlib import Path
from types import ModuleType

import pandas as pd

import fleetglm as fg
import fleetglm.sklearn

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
REFERENCE = ROOT / "docs/reference/api.md"
BLOCK = re.compile(
    r"(?P<skip><!-- not run -->\s*)?^```python\n(?P<code>(?:(?!^```).*\n)*)```\n"
    r"(?:\n```output\n(?P<output>(?:(?!^```).*\n)*)```\n)?(?:\n!\[.*\]\((?P<picture>.*)\)\n)?",
    re.MULTILINE,
)
SECTIONS = {
    "Models": ["GLM", "Fit", "SufficientStats", "scan", "load"],
    "Reporting": ["anova", "summary_table", "compare"],
    "Other results": [
        *("MarginalMeans", "Product", "Comparison", "SummaryTable", "Summary", "WaldTest"),
        *("FitPlots", "Path", "CrossValidation", "LocalFits"),
    ],
}
MODULES = (fg.families, fg.links, fg.penalties, fleetglm.sklearn)


def run(page, draw=False):
    """The page's text, with the output that its code gives now."""
    text, module = page.read_text("utf-8"), ModuleType("page")

    def refreshed(block):
        if block["skip"]:
            return block[0]
        # Padded, so that a traceback gives the page's own line numbers.
        code = "\n" * text.count("\n", 0, block.start("code")) + block["code"]
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            exec(compile(code, str(page), "exec"), vars(module))
        if pyplot := sys.modules.get("matplotlib.pyplot"):
            if draw and block["picture"]:
                pyplot.gcf().savefig(page.parent / block["picture"], dpi=90)
            pyplot.close("all")
        if block["output"] is None:
            return block[0]
        start, stop = (place - block.start() for place in block.span("output"))
        return block[0][:start] + re.sub(r" +\n", "\n", printed.getvalue()) + block[0][stop:]

    sys.modules["page"] = module  # so that what a page defines can be pickled
    with (
        pd.option_context("display.width", 100, "display.max_columns", 20),
        tempfile.TemporaryDirectory() as folder,
        contextlib.chdir(folder),
    ):
        return BLOCK.sub(refreshed, text)


def reference():
    lines = [
        "# API reference\n",
        "Everything is reached from `import fleetglm as fg`. A name that is not here is private.",
        "The [statsmodels adapter](../guide/statsmodels.md) and the",
        "[command line](../guide/scoring.md#the-command-line) have pages of their own.\n",
        "<!-- scripts/manual.py writes this page from the signatures and docstrings. -->\n",
    ]
    placed = {name for names in SECTIONS.values() for name in names}
    others = [x for x in fg.__all__ if x not in placed and callable(getattr(fg, x))]
    for title, names in {**SECTIONS, "Errors, warnings and the build": others}.items():
        lines += [f"## {title}\n", *(entry(name, getattr(fg, name)) for name in names)]
    for module in MODULES:
        lines += [f"## {module.__name__}\n", f"{prose(module)}\n"]
        lines += [entry(name, getattr(module, name), module.__all__) for name in module.__all__]
    return "\n".join(lines)


def entry(name, value, siblings=()):
    """What a class inherits from one of its `siblings` is listed there."""
    is_made = inspect.isfunction(value) or name in ("GLM", "SufficientStats") or siblings
    parts = [f"### {name}\n", *([signature(name, value)] if is_made else []), f"{prose(value)}\n"]
    if not inspect.isclass(value) or issubclass(value, Exception):
        return "\n".join(parts)
    members, bases = {}, [x for x in value.__mro__ if x.__module__.startswith("fleetglm")]
    shared = {own for base in bases[1:] if base.__name__ in siblings for own in dir(base)}
    for base in reversed(bases):
        members |= {x: y for x, y in vars(base).items() if x[0] != "_" and x not in shared}
    facts = [f"| `{x}` | {cell(prose(y))} |" for x, y in members.items() if isinstance(y, property)]
    parts += ["\n".join(["| Attribute | Meaning |", "|---|---|", *facts]) + "\n"] if facts else []
    for own, member in members.items():
        if inspect.isfunction(member) or isinstance(member, classmethod):
            method = getattr(value, own)
            parts += [f"#### {name}.{own}\n", signature(own, method), f"{prose(method)}\n"]
    return "\n".join(parts)


def signature(name, function):
    given = inspect.signature(function).parameters.values()
    bare = inspect.Signature([x.replace(annotation=x.empty) for x in given if x.name != "self"])
    lines = [""]
    for word in f"{name}{bare}".split(" "):
        lines += ["   "] if len(lines[-1]) + len(word) > 88 else []
        lines[-1] += f" {word}" if lines[-1] else word
    return "```py\n{}\n```\n".format("\n".join(lines))


def prose(value):
    """A docstring, with its lists of arguments and attributes as tables."""

    def as_table(section):
        entries = re.findall(r"^    (\S+): (.*(?:\n        .*)*)", section[2], re.MULTILINE)
        heading = "Argument" if section[1] == "Args" else "Attribute"
        rows = [f"| `{name}` | {cell(text)} |" for name, text in entries]
        return "\n".join([f"| {heading} | Meaning |", "|---|---|", *rows])

    return re.sub(
        r"^(Args|Attributes):((?:\n    .*)+)", as_table, inspect.getdoc(value), flags=re.M
    )


def cell(text):
    return " ".join(text.split()).replace("|", r"\|")


if __name__ == "__main__":
    import matplotlib

    matplotlib.use("agg")
    REFERENCE.write_text(reference(), "utf-8")
    for page in PAGES:
        page.write_text(run(page, draw=True), "utf-8")
