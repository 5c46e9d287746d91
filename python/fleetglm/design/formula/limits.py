"""The largest formulas that are accepted. Each is checked before the memory is taken."""

from typing import Any

import numpy as np

from fleetglm.errors import FormulaError

CHARACTERS = 250_000
OPERATORS = 25_000
NESTING = 50
DEPTH = 200  # of the syntax tree of one expression
TERMS = 50_000
PRODUCTS = 400_000  # pairs of terms multiplied while a formula is expanded
ORDER = 16  # variables in one interaction
MARGINS = 100_000  # subsets of factors examined to keep the design of full rank
COEFFICIENTS = 2_000_000
EFFECTS = 2_000_000_000  # with those of absorbed and random terms
BY_LEVEL = 100  # the effects that one such term gives each level
CELLS = 10_000_000  # combinations of levels, those of the reference levels included
PARTS = 50_000  # separate columns and factors handed to the core
BASIS_COLUMNS = 20_000
SEQUENCE = 1_000_000  # numbers from seq() or a:b
SMOOTH_COLUMNS = 1_000
KNOTS = 1_000
DEGREE = 25
CONTRAST_ENTRIES = 4_000_000
COMPUTED_VALUES = 2**30  # rows times the columns that have to be computed and stored


def check(size: int, limit: int, subject: str, unit: str, way_out: str) -> None:
    if size > limit:
        amount = f"{size:,}" if size < 10**18 else "over 10^18"
        raise FormulaError(
            f"The model is too large: {subject} needs {amount} {unit}, and the limit is "
            f"{limit:,}. {way_out}"
        )


def check_computed(n_rows: int, n_columns: int, subject: str) -> None:
    way_out = "Use fewer columns, or read the data in chunks."
    check(n_rows * n_columns, COMPUTED_VALUES, subject, "computed values", way_out)


def check_nesting(depth: int, unit: str) -> None:
    check(depth, NESTING, "the formula", unit, "Simplify it.")


def check_depth(depth: int) -> None:
    check(depth, DEPTH, "an expression", "nested operations or more", "Compute it as a column.")


def whole(value: Any, name: str, least: int, most: int) -> int:
    if isinstance(value, bool | str) or np.ndim(value) or value != int(value) or value < least:
        raise ValueError(f"{name} must be a whole number, at least {least}, not {value!r}")
    if value > most:
        raise ValueError(f"{name} is too large: the limit is {most:,}")
    return int(value)
