"""Stands in for `statsmodels.api`."""

from typing import Any

from fleetglm.statsmodels import GLM, add_constant, families, formula
from fleetglm.statsmodels._installed import fall_through

__all__ = ["GLM", "add_constant", "families", "formula"]


def __getattr__(name: str) -> Any:
    return fall_through("statsmodels.api", name)
