"""Generalised linear models: R's answers, at the speed of memory, and never silently wrong."""

from fleetglm import _core, families, links
from fleetglm.errors import (
    AliasingWarning,
    BoundaryWarning,
    ConvergenceWarning,
    DataError,
    DataWarning,
    FormulaError,
    SeparationWarning,
)
from fleetglm.model import GLM
from fleetglm.results import Fit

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
    "__version__",
    "build_info",
    "families",
    "links",
]


def build_info() -> dict[str, str | bool | int]:
    """The instruction set in use, whether OpenMP is built in, and the default thread count."""
    return {"isa": _core.isa, "openmp": _core.openmp, "threads": _core.default_threads()}
