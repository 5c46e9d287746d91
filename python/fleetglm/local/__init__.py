"""One model for each group of rows."""

from fleetglm.local.fits import LocalFits
from fleetglm.local.fitting import fit_by

__all__ = ["LocalFits", "fit_by"]
