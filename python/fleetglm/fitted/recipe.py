"""Which covariance was asked for."""

from __future__ import annotations

from typing import Any, Literal, NamedTuple, TypeAlias

CovarianceKind: TypeAlias = Literal["model", "HC0", "HC1", "HC2", "HC3", "CR2", "CR3", "HAC"]


class Recipe(NamedTuple):
    """Each way of `cluster`, and `strata`, `fpc` and `order`, is a `Key` or the rows' values."""

    cov: str = "model"
    cluster: Any = None
    strata: Any = None
    fpc: Any = None
    lags: int | None = None
    order: Any = None
