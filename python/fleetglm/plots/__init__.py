"""Plots of fits, comparisons, penalty paths and cross-validation. Drawing one needs matplotlib."""

from fleetglm.plots.comparison import ComparisonPlots
from fleetglm.plots.fits import FitPlots
from fleetglm.plots.penalty import cross_validation, path

__all__ = ["ComparisonPlots", "FitPlots", "cross_validation", "path"]
