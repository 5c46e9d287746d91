"""Models stated by a formula."""

from typing import Any

from fleetglm.statsmodels._installed import fall_through
from fleetglm.statsmodels.formula.api import glm

__all__ = ["glm"]


def __getattr__(name: str) -> Any:
    return fall_through("statsmodels.formula.api", name)
