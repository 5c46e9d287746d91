"""statsmodels' GLM interface, with its conventions: `import fleetglm.statsmodels as sm`."""

from typing import Any

from fleetglm.statsmodels import families, formula
from fleetglm.statsmodels._data import add_constant
from fleetglm.statsmodels._installed import fall_through
from fleetglm.statsmodels._model import GLM

__all__ = ["GLM", "add_constant", "families", "formula"]


def __getattr__(name: str) -> Any:
    return fall_through("statsmodels.api", name)
