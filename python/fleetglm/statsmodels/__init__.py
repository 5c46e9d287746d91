"""statsmodels' GLM interface, with its conventions: `import fleetglm.statsmodels as sm`."""

from fleetglm.statsmodels import families, formula
from fleetglm.statsmodels._data import add_constant
from fleetglm.statsmodels._model import GLM

__all__ = ["GLM", "add_constant", "families", "formula"]
