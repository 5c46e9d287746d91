"""The effects of absorbed or random levels, as a table."""

from __future__ import annotations

from typing import Any

import numpy as np
import pandas as pd

from fleetglm.base.messages import show, show_some
from fleetglm.fitted import random_effects
from fleetglm.fitted.state import Fitted


def table(fitted: Fitted, name: str) -> pd.DataFrame:
    terms, at, components = _named(fitted, name), fitted.coefficients, fitted.estimate.components
    if not (term := terms[0]).is_absorbed:
        return random_effects.effects(fitted, terms)
    assert components is not None
    positions = term.by_level[: len(term.stated.grouping)]
    values, labels = at.values[positions], components[positions]
    for direction in at.directions[::-1]:  # the first that moves an effect decides its limit
        moves = direction[positions]
        values = np.where(moves == 0, values, np.copysign(np.inf, moves))
    values[labels < 0] = np.nan
    columns = ["estimate", *term.columns[1:]] if term.has_intercept else list(term.columns)
    frame = pd.DataFrame(values, term.index(), columns)
    component: Any = pd.arrays.IntegerArray(labels[:, 0].astype(np.int64), labels[:, 0] < 0)
    frame.insert(len(columns), "component", component, allow_duplicates=True)
    return frame


def _named(fitted: Fitted, name: str) -> list[Any]:
    terms, plain = fitted.spec.schema.level_terms, str(name).replace(" ", "")
    for spelling in ("label", "name"):
        if found := [x for x in terms if getattr(x, spelling).replace(" ", "") == plain]:
            return found
    known = f"It has {show_some([term.label for term in terms])}." if terms else "It has none."
    raise ValueError(f"{show(name)} is not an absorbed or random term of the model. {known}")
