"""What is taken from statsmodels itself, where it is installed. Nothing imports it until then."""

from __future__ import annotations

import contextlib
import importlib
import sys
import warnings
from functools import cache
from importlib.util import find_spec
from typing import Any

from fleetglm import errors
from fleetglm.base import messages

_COUNTERPARTS: dict[type[Warning], str] = {
    errors.SeparationWarning: "PerfectSeparationWarning",
    errors.ConvergenceWarning: "ConvergenceWarning",
}


def is_installed() -> bool:
    return sys.modules.get("statsmodels") is not None or find_spec("statsmodels") is not None


def fall_through(module: str, name: str) -> Any:
    """`name` from that module of statsmodels, for a module's `__getattr__`."""
    if name.startswith("_") or name == "api":  # Python asks before it imports a submodule
        raise AttributeError(name)
    if not is_installed():
        raise AttributeError(
            f"fleetglm.statsmodels has only the GLM, and takes other names such as {name!r} from "
            "statsmodels, which is not installed. Run: pip install statsmodels"
        )
    return getattr(importlib.import_module(module), name)


def warn(message: str, ours: type[Warning], theirs: str | None = None) -> None:
    """In a class that both our category and statsmodels' catch or silence."""
    theirs = theirs or _COUNTERPARTS.get(ours)
    category: Any = ours
    messages.warn(message, _both(category, theirs) if theirs and is_installed() else ours)


@cache
def _both(ours: Any, name: str) -> type[Warning]:
    module = "statsmodels.tools.sm_exceptions"
    # Its import adds filters, which would overrule those that the user has set by now.
    with contextlib.nullcontext() if module in sys.modules else warnings.catch_warnings():
        theirs = getattr(importlib.import_module(module), name)

    def reduce(self: Warning) -> tuple[Any, ...]:
        return ours, self.args  # a class that is made here cannot be pickled by its name

    return type(name, (ours, theirs), {"__module__": __name__, "__reduce__": reduce})
