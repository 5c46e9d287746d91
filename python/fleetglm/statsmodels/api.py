"""Stands in for `statsmodels.api`."""

from fleetglm.statsmodels import GLM, add_constant, families, formula

__all__ = ["GLM", "add_constant", "families", "formula"]
