"""From a formula and a table to a design that the core can read. Private to the package."""

from fleetglm.formula.findings import Part
from fleetglm.formula.learner import Learner, learn
from fleetglm.formula.needs import Needs, needs
from fleetglm.formula.schema import Encoded, Schema

__all__ = ["Encoded", "Learner", "Needs", "Part", "Schema", "learn", "needs"]
