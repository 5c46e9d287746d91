"""From a formula and a table to a design that the core can read. Private to the package."""

from fleetglm.design.formula.findings import Part
from fleetglm.design.formula.learner import Learner, learn
from fleetglm.design.formula.needs import Needs, needs
from fleetglm.design.formula.schema import FormulaSchema

__all__ = ["FormulaSchema", "Learner", "Needs", "Part", "learn", "needs"]
