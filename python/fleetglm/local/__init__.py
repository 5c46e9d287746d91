"""One model for each group of rows."""

from fleetglm.api.local import LocalFits
from fleetglm.estimation.groups import fit_by

__all__ = ["LocalFits", "fit_by"]
