"""Generalised linear models: R's answers, at the speed of memory, and never silently wrong."""

import importlib
from typing import TYPE_CHECKING

from fleetglm import _core, families, links
from fleetglm.api.estimands import MarginalMeans
from fleetglm.api.fit import Fit, Product
from fleetglm.api.model import GLM
from fleetglm.base.version import __version__
from fleetglm.errors import (
    AliasingWarning,
    BoundaryWarning,
    ConvergenceWarning,
    DataError,
    DataWarning,
    FormulaError,
    SeparationWarning,
)

if TYPE_CHECKING:
    from fleetglm import penalties
    from fleetglm.api.compare import Comparison, compare
    from fleetglm.api.functions import anova, load
    from fleetglm.api.local import LocalFits
    from fleetglm.api.paths import CrossValidation, Path
    from fleetglm.api.sufficient import SufficientStats
    from fleetglm.api.tables import SummaryTable, summary_table
    from fleetglm.data.sources import scan
    from fleetglm.inference.hypotheses import WaldTest
    from fleetglm.plots import FitPlots
    from fleetglm.report.layout import Summary

__all__ = [
    "GLM",
    "AliasingWarning",
    "BoundaryWarning",
    "Comparison",
    "ConvergenceWarning",
    "CrossValidation",
    "DataError",
    "DataWarning",
    "Fit",
    "FitPlots",
    "FormulaError",
    "LocalFits",
    "MarginalMeans",
    "Path",
    "Product",
    "SeparationWarning",
    "SufficientStats",
    "Summary",
    "SummaryTable",
    "WaldTest",
    "__version__",
    "anova",
    "build_info",
    "compare",
    "families",
    "links",
    "load",
    "penalties",
    "scan",
    "summary_table",
]

_ON_FIRST_USE = {
    "Comparison": "api.compare",
    "CrossValidation": "api.paths",
    "FitPlots": "plots",
    "LocalFits": "api.local",
    "Path": "api.paths",
    "SufficientStats": "api.sufficient",
    "Summary": "report.layout",
    "SummaryTable": "api.tables",
    "WaldTest": "inference.hypotheses",
    "anova": "api.functions",
    "compare": "api.compare",
    "load": "api.functions",
    "scan": "data.sources",
    "summary_table": "api.tables",
}

if not TYPE_CHECKING:  # or a type checker would accept any misspelt name

    def __getattr__(name: str) -> object:
        if name == "penalties":
            return importlib.import_module("fleetglm.penalties")
        if name not in _ON_FIRST_USE:
            raise AttributeError(f"module 'fleetglm' has no attribute {name!r}")
        return getattr(importlib.import_module(f"fleetglm.{_ON_FIRST_USE[name]}"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


def build_info() -> dict[str, str | bool | int]:
    """The instruction set in use, whether OpenMP is built in, and the default thread count."""
    return {"isa": _core.isa, "openmp": _core.openmp, "threads": _core.default_threads()}
