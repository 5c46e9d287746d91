"""Stands in for `statsmodels.formula.api`."""

from fleetglm.statsmodels._model import GLM

__all__ = ["glm"]

glm = GLM.from_formula
