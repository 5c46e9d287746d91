"""The errors and warnings that fleetglm raises."""


class DataError(ValueError):
    """The data cannot be fitted or scored as it stands."""


class FormulaError(ValueError):
    """The model is not stated correctly: its formula, family or link."""


class SeparationWarning(UserWarning):
    """Some estimates are infinite, because some rows can be predicted perfectly."""


class AliasingWarning(UserWarning):
    """Some columns are linear combinations of earlier ones."""


class BoundaryWarning(UserWarning):
    """The likelihood is greatest on the edge of the parameter space."""


class ConvergenceWarning(UserWarning):
    """The solver stopped before it reached the maximum."""


class DataWarning(UserWarning):
    """The data or the formula is usable, but may not mean what was intended."""
