"""All that differs between databases."""

from __future__ import annotations

import string
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from fleetglm.base.arguments import check_choice
from fleetglm.storage.sql import scopes
from fleetglm.storage.sql.graph import Expr, case, make
from fleetglm.storage.sql.guards import RANGE_GUARDS

_ASCII_LOWER = str.maketrans(string.ascii_uppercase, string.ascii_lowercase)


class Dialect(NamedTuple):
    """`forms` have, by step of the graph, SQL in which :x and :y stand for its arguments.

    `folded` gives the name by which the database tells columns apart.
    """

    name: str
    forms: Mapping[str, str]
    scoped: Callable[[Sequence[scopes.Scope], Any], Any]
    folded: Callable[[str], object] = lambda name: name.translate(_ASCII_LOWER)
    rules: Mapping[str, Callable[[Expr], Expr]] = {}
    quotes_as: str | None = None  # the dialect whose quotes a column's name takes
    has_decimal_literals: bool = False
    substitutes: str | None = None  # text that is replaced before a query is parsed


def _forms(double: str, whole: str, text: str) -> dict[str, str]:
    as_double = f"CAST(:x AS {double})"
    return {
        "number": as_double,
        "number_or_truth": as_double,
        "text": f"CAST(:x AS {text})",
        "truth": f"LOWER(CAST(:x AS {text}))",
        "to_double": as_double,
        "to_text": f"CAST(:x AS {text})",
        "to_integer": f"CAST(:x AS {whole})",
        "count": f"CAST(CAST(:x AS {'INT' if whole == 'BIGINT' else whole}) AS {double})",
        "infinity": f"CAST('Infinity' AS {double})",
        "no_nan": f"NULLIF(:x, CAST('NaN' AS {double}))",
        "remainder": "(:x % :y)",
        "square": "POWER(:x, 2)",
        "bell": "EXP(-(:x))",
        "trim": "TRIM(:x)",
        "trim_these": "TRIM(:x, :y)",
    }


def _truth_or(text: str, number: str) -> str:
    """For databases that cannot cast a truth value to a double."""
    return f"CASE CAST(:x AS {text}) WHEN 'true' THEN 1 WHEN 'false' THEN 0 ELSE {number} END"


def _unless_nan(node: Expr) -> Expr:
    (x,) = node.args
    return case((~make("IS_NAN", x), x))


_DUCKDB = Dialect(
    "duckdb",
    _forms("DOUBLE", "BIGINT", "TEXT")
    | {
        "text": 'CAST(:x AS TEXT) COLLATE "C"',
        "clock": "CAST(EPOCH_US(CAST(:x AS TIMESTAMP)) AS DOUBLE)",
        "instant": "CAST(EPOCH_US(CAST(:x AS TIMESTAMPTZ)) AS DOUBLE)",
        "quotient": "(:x // :y)",
        "result": ":x[1]",
    },
    scopes.by_lambdas,
)

# It stops at 1e-200, which no coefficient can take below the least double.
_BELL = "EXP(-LEAST(:x, 460))"
_POSTGRES = Dialect(
    "postgres",
    _forms("DOUBLE PRECISION", "BIGINT", "TEXT")
    | {
        "text": 'CAST(:x AS TEXT) COLLATE "C"',
        "number_or_truth": _truth_or(
            "TEXT",
            "CASE CAST(PG_TYPEOF(:x) AS TEXT) WHEN 'real' THEN CAST(CAST(:x AS TEXT) AS REAL) "
            "ELSE CAST(CAST(:x AS TEXT) AS DOUBLE PRECISION) END",
        ),
        "clock": "CAST(EXTRACT(EPOCH FROM CAST(:x AS TIMESTAMP)) * 1000000 AS DOUBLE PRECISION)",
        "instant": "CAST(EXTRACT(EPOCH FROM CAST(:x AS TIMESTAMPTZ)) * 1e6 AS DOUBLE PRECISION)",
        "trim_these": "BTRIM(:x, :y)",
        "quotient": "(:x / :y)",
        "bell": _BELL,
    },
    scopes.by_common_tables,
    folded=lambda name: name.encode()[:63],
    rules=RANGE_GUARDS,
    has_decimal_literals=True,
)

# A cast alone would make 0 of any text, such as the empty cell of an imported file.
_SQLITE_NUMBER = "CASE WHEN :x = CAST(:x AS NUMERIC) THEN CAST(:x AS REAL) END"
# Its own functions round to milliseconds, so the fraction of a second is read apart.
_SQLITE_TIME = (
    "(STRFTIME('%s', SUBSTR(:x, 1, 19) || LTRIM(SUBSTR(:x, 20), '.0123456789')) * 1e6 + "
    "CASE WHEN SUBSTR(:x, 5, 1) <> '-' THEN NULL "
    "WHEN SUBSTR(:x, 20, 1) = '.' THEN ROUND(CAST(SUBSTR(:x, 20, 7) AS REAL) * 1e6) ELSE 0 END)"
)
_SQLITE = Dialect(
    "sqlite",
    _forms("REAL", "INTEGER", "TEXT")
    | dict.fromkeys(["number", "number_or_truth"], _SQLITE_NUMBER)
    | dict.fromkeys(["clock", "instant"], _SQLITE_TIME)
    | {"text": "CAST(:x AS TEXT) COLLATE BINARY", "infinity": "9e999", "quotient": "(:x / :y)"},
    scopes.by_common_tables,
    rules={"no_nan": lambda node: node.args[0]},  # it makes NULL of NaN itself
    quotes_as="mysql",  # in double quotes, a column that is absent would be read as text
)

_BIGQUERY = Dialect(
    "bigquery",
    _forms("FLOAT64", "INT64", "STRING")
    | dict.fromkeys(["clock", "instant"], "CAST(UNIX_MICROS(CAST(:x AS TIMESTAMP)) AS FLOAT64)")
    | {"number_or_truth": _truth_or("STRING", "CAST(CAST(:x AS STRING) AS FLOAT64)")}
    | {"remainder": "MOD(:x, :y)", "quotient": "DIV(:x, :y)"},
    scopes.by_unnesting,
    folded=str.lower,
    rules={**RANGE_GUARDS, "no_nan": _unless_nan},
)

_SPARK = Dialect(
    "spark",
    _forms("DOUBLE", "BIGINT", "STRING")
    | {
        "FLOOR": "CAST(FLOOR(:x) AS DOUBLE)",
        "clock": "CAST(TIMESTAMPDIFF(MICROSECOND, CAST('1970-01-01' AS TIMESTAMP_NTZ), "
        "CAST(:x AS TIMESTAMP_NTZ)) AS DOUBLE)",
        "instant": "CAST(UNIX_MICROS(:x) AS DOUBLE)",
        "trim_these": "TRIM(BOTH :y FROM :x)",
        "quotient": "(:x DIV :y)",
        "result": ":x[0]",
    },
    scopes.by_lambdas,
    folded=str.lower,
    substitutes="${",
)

_BY_NAME = {x.name: x for x in (_DUCKDB, _POSTGRES, _SQLITE, _BIGQUERY, _SPARK)} | {
    "postgresql": _POSTGRES
}


def dialect_named(name: object) -> Dialect:
    name = name.lower() if isinstance(name, str) else name
    check_choice("dialect", name, list(_BY_NAME))
    return _BY_NAME[str(name)]
