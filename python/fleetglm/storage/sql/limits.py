"""What is refused, and how."""

from __future__ import annotations

from fleetglm.errors import FormulaError

NUMBERS = 200_000  # in the tables and polynomials of a model
STEPS = 100
VALUES_IN_A_STEP = 1_500  # PostgreSQL selects at most 1,664 columns, and SQLite 2,000
SEPARATING_DIRECTIONS = 2_000
CONE_SIDES = 200

SCORE_IN_PYTHON = "Simplify the model, or score the rows with predict(output=)."


class UnwritableError(Exception):
    """Its text names the step of an expression that has no exact SQL."""


def check(count: int, limit: int, what: str) -> None:
    if count > limit:
        raise FormulaError(
            f"The model's SQL would need {count:,} {what} or more, and the limit is {limit:,}. "
            + SCORE_IN_PYTHON
        )
