"""Plots of fits, penalty paths and cross-validation. Drawing one needs matplotlib."""

from fleetglm.plots.fits import FitPlots
from fleetglm.plots.penalty import cross_validation, path

__all__ = ["FitPlots", "cross_validation", "path"]
