"""Models stated by a formula."""

from fleetglm.statsmodels.formula.api import glm

__all__ = ["glm"]
