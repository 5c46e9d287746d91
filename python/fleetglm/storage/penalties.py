"""A penalty and bounds, as the entries of a saved fit."""

from __future__ import annotations

from typing import Any

import numpy as np

from fleetglm import penalties
from fleetglm.penalties.checks import Bounds, checked_bounds
from fleetglm.storage import fields as f

_KINDS: dict[str, type[penalties.Penalty]] = {
    kind._name: kind for kind in penalties.Penalty.__subclasses__()
}
_BY_NAME = ("weights", "groups")  # dicts whose keys are the user's, saved as lists of pairs


def penalty_entries(given: penalties.Penalty) -> dict[str, Any]:
    name = next(name for name, kind in _KINDS.items() if isinstance(given, kind))
    entries: dict[str, Any] = {"name": name}
    for option, value in given._arguments().items():
        if isinstance(value, dict):
            entries[option] = {"by_name": list(value.items())}
        elif isinstance(value, np.ndarray) and value.dtype.kind == "U":
            entries[option] = value.tolist()
        elif value is not None:
            entries[option] = value
    return entries


def penalty(saved: Any) -> penalties.Penalty:
    if not isinstance(saved, dict):
        raise ValueError("an object")
    kind = _KINDS[f.one_of(_KINDS)(saved.get("name"))]
    known = ("name", "alpha", "standardize", "weights", *kind._own)
    arguments = dict(f.known_entries(saved, known, "penalty"))
    del arguments["name"]
    try:
        for option in _BY_NAME:
            if isinstance(arguments.get(option), dict):
                arguments[option] = dict(arguments[option]["by_name"])
        return kind(**arguments)
    except (KeyError, TypeError, ValueError) as error:
        raise ValueError(f"a valid penalty ({error})") from None


def bounds_entries(given: Bounds) -> dict[str, Any]:
    return {"by_name": list(given.items())} if isinstance(given, dict) else {"all": given}


def bounds(saved: Any) -> Bounds | None:
    entries = f.known_entries(saved, ("by_name", "all"), "bounds")
    limits = f.pair(f.number, f.number)
    if "all" in entries:
        return checked_bounds(limits(entries["all"]))
    return checked_bounds(f.list_of(f.pair(f.text, limits), dict)(entries.get("by_name")))
