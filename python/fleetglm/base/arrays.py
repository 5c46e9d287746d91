"""The names of array types, and selections of rows."""

from __future__ import annotations

from typing import TypeAlias, overload

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float64]
Mask: TypeAlias = NDArray[np.bool_]
Positions: TypeAlias = NDArray[np.intp]


@overload
def both(first: Mask | None, second: Mask) -> Mask: ...
@overload
def both(first: Mask | None, second: Mask | None) -> Mask | None: ...
def both(first: Mask | None, second: Mask | None) -> Mask | None:
    """The rows in two selections, where None is every row."""
    return second if first is None else first if second is None else first & second
