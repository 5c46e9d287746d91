"""Generalised linear models: R's answers, at the speed of memory, and never silently wrong."""

import importlib
from typing import TYPE_CHECKING

from fleetglm import _core, families, links
from fleetglm.api.fit import Fit
from fleetglm.api.model import GLM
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
    from fleetglm.data.sources import scan
    from fleetglm.estimation.sufficient import SufficientStats
    from fleetglm.inference.anova import compare as anova
    from fleetglm.storage import load

__version__ = "0.1.0"

__all__ = [
    "GLM",
    "AliasingWarning",
    "BoundaryWarning",
    "ConvergenceWarning",
    "DataError",
    "DataWarning",
    "Fit",
    "FormulaError",
    "SeparationWarning",
    "SufficientStats",
    "__version__",
    "anova",
    "build_info",
    "families",
    "links",
    "load",
    "penalties",
    "scan",
]

_ON_FIRST_USE = {
    "SufficientStats": ("fleetglm.estimation.sufficient", "SufficientStats"),
    "anova": ("fleetglm.inference.anova", "compare"),
    "load": ("fleetglm.storage", "load"),
    "scan": ("fleetglm.data.sources", "scan"),
}

if not TYPE_CHECKING:  # or a type checker would accept any misspelt name

    def __getattr__(name: str) -> object:
        if name == "penalties":
            return importlib.import_module("fleetglm.penalties")
        if name not in _ON_FIRST_USE:
            raise AttributeError(f"module 'fleetglm' has no attribute {name!r}")
        module, attribute = _ON_FIRST_USE[name]
        return getattr(importlib.import_module(module), attribute)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


def build_info() -> dict[str, str | bool | int]:
    """The instruction set in use, whether OpenMP is built in, and the default thread count."""
    return {"isa": _core.isa, "openmp": _core.openmp, "threads": _core.default_threads()}
