"""Stands in for `statsmodels.formula.api`."""

from typing import Any

from fleetglm.statsmodels._installed import fall_through
from fleetglm.statsmodels._model import GLM

__all__ = ["glm"]

glm = GLM.from_formula


def __getattr__(name: str) -> Any:
    return fall_through("statsmodels.formula.api", name)
