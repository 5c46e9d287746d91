"""What a fit gives back."""

from fleetglm.results.fit import Fit

__all__ = ["Fit"]
