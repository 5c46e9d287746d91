"""A short way to a model of two clean NumPy arrays and no other input.

On a few hundred rows, as in a bootstrap, the general checks take as long as the fit. This way
raises nothing: whatever it doubts goes the general way, which has the messages.
"""

from __future__ import annotations

import math
from functools import lru_cache
from typing import Any

import numpy as np

from fleetglm import _core, families, links
from fleetglm.design.matrix import ArraySchema
from fleetglm.design.parts import Dense, Design
from fleetglm.prediction.spec import Spec
from fleetglm.rows.memory import MemoryRows, RowArrays


def plain_model(X: Any, y: Any, family: str, link: str | None) -> tuple[Spec, MemoryRows] | None:
    if type(X) is not np.ndarray or type(y) is not np.ndarray or X.ndim != 2 or y.ndim != 1:
        return None
    n_rows, width = X.shape
    spec, least, most, counts = _settled(family, link, width)
    if not (n_rows and width) or y.dtype.kind == "b":
        return None
    try:
        low, high, n_missing, whole = _core.scan(y)
        if n_missing or low < least or high > most or (counts and not whole):
            return None
        design = Design(n_rows, width + 1, True, (Dense(1, X),))
        return spec, MemoryRows(RowArrays(design, y), None, 0, None, "drop")
    except (TypeError, ValueError):  # a type or a length that the core refuses
        return None


@lru_cache(maxsize=64)
def _settled(name: str, link: str | None, width: int) -> tuple[Spec, float, float, bool]:
    """The model, the least and greatest response that it takes, and whether that is a count."""
    family = families._resolve(name)
    chosen = family._default_link if link is None else links._resolve(link)
    spec = Spec(ArraySchema(width, True, None, False), family, chosen, {}, None)
    if family._multinomial:
        return spec, math.inf, -math.inf, False
    low, high, includes_low, _ = family._support()
    least = low if includes_low else math.nextafter(low, math.inf)
    return spec, least, min(high, math.nextafter(math.inf, 0)), family._counts
