"""statsmodels' own families and links, as ours."""

from __future__ import annotations

from collections.abc import Mapping
from inspect import signature
from typing import Any

_MODULES = ("statsmodels.genmod.families.family", "statsmodels.genmod.families.links")
_PARAMETERS = ("alpha", "var_power", "eql", "power", "dbn")


def is_foreign(part: object) -> bool:
    """A subclass that a user wrote is not: its formulas may be its own."""
    return type(part).__module__ in _MODULES


def translated(part: Any, ours: Mapping[str, Any], methods: tuple[str, ...], **more: Any) -> Any:
    """The class of the same name among `ours`, with the same parameters."""
    name = type(part).__name__
    if name not in ours or not vars(part).keys().isdisjoint(methods):
        raise NotImplementedError(
            f"This {name} has formulas that fleetglm lacks. Fit it with statsmodels itself."
        )
    taken = signature(ours[name]).parameters
    return ours[name](**{x: getattr(part, x) for x in _PARAMETERS if x in taken}, **more)
