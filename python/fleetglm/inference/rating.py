"""The rating table of a multiplicative model."""

from __future__ import annotations

import math
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
from scipy import sparse

from fleetglm import links
from fleetglm.base.arrays import Floats
from fleetglm.design.formula import FormulaSchema
from fleetglm.design.formula.factors import Factor
from fleetglm.design.schema import Schema, spans_of
from fleetglm.fitted import wald
from fleetglm.fitted.needs import require
from fleetglm.fitted.state import Fitted
from fleetglm.rows.base import Chunk, add_each

_COLUMNS = ["term", "level", "relativity", "lower", "upper", "exposure", "base"]


def relativities(fit: Fitted, level: float) -> pd.DataFrame:
    require(fit, "relativities()")
    if not isinstance(fit.link._simplest(), links.Log | links.Logit | links.CLogLog):
        raise ValueError(
            "Relativities multiply, which needs the log, logit or cloglog link, not "
            f"{fit.link._label()}. Use table() or marginal_effects()."
        )
    estimate, schema, names = fit.estimate, fit.spec.schema, fit.spec.labels
    critical = wald.critical_value(estimate, level)
    terms = ({"Intercept": range(1)} if schema.intercept else {}) | spans_of(fit.spec.schema)
    tabled = _factor_terms(schema) if isinstance(schema, FormulaSchema) else {}
    exposures = _exposures(fit, tabled)
    own_errors, tables = fit.covariance.errors(), []
    for term, positions in terms.items():
        table: dict[str, Any]
        if term in tabled:
            assert isinstance(schema, FormulaSchema)
            levels, cells = _cells(schema, tabled[term], positions)
            logs, base = cells @ estimate.params, np.diff(cells.indptr) == 0
            errors = fit.covariance.errors_of(cells) + cells @ (0 * own_errors)  # keeps their NaN
            table = {"level": levels, "exposure": exposures.get(term, np.nan), "base": base}
        else:
            logs, errors = estimate.params[positions], own_errors[positions]
            levels = ["" if names[j] == term else names[j] for j in positions]
            table = {"level": levels, "exposure": np.nan, "base": False}
        with np.errstate(over="ignore"):
            for column, side in (("relativity", 0), ("lower", -1), ("upper", 1)):
                table[column] = np.exp(logs + side * critical * errors if side else logs)
        table["level"] = pd.Series(levels, dtype=object)
        tables.append(pd.DataFrame({"term": term, **table})[_COLUMNS])
    if not tables:
        return pd.DataFrame(columns=_COLUMNS)
    return pd.concat(tables, ignore_index=True)


def _factor_terms(schema: FormulaSchema) -> dict[str, list[Factor]]:
    """The terms that are made of factors alone."""
    found = {}
    for term, product in zip(schema.groups, schema.products, strict=True):
        factors = [x for place in product if isinstance(x := schema.variables[place], Factor)]
        if len(factors) == len(product):
            found[term] = factors
    return found


def _cells(schema: FormulaSchema, factors: list[Factor], positions: range) -> tuple[list[Any], Any]:
    """Every combination of levels, and its sparse row of the design within this term."""
    shape = [len(factor.levels) for factor in factors]
    size = math.prod(shape)
    grid = dict(
        zip((x.label for x in factors), np.unravel_index(np.arange(size), shape), strict=True)
    )
    values: list[Any] = []
    for variable in schema.variables:
        if isinstance(variable, Factor):
            codes = np.argsort(variable.slots, kind="stable")[-len(variable.levels) :]
            values.append(codes[grid.get(variable.label, np.zeros(size, np.intp))])
        else:
            width = () if variable.suffixes is None else (len(variable.suffixes),)
            values.append(np.broadcast_to(0.0, (size, *width)))
    design = schema._layout.design(size, values)
    cells = design.coded_columns(np.arange(size))
    for first, codes, table, _ in design.contrasted:
        if first in positions:
            shift = sparse.eye_array(table.shape[1], design.n_coefficients, k=first)
            cells = cells + sparse.csr_array(table[codes]) @ shift
    cells = sparse.csr_array(cells * np.isin(np.arange(design.n_coefficients), positions))
    cells.eliminate_zeros()
    each = [[factor.levels[slot] for slot in grid[factor.label].tolist()] for factor in factors]
    if len(factors) == 1:
        return each[0], cells
    return [":".join(map(str, levels)) for levels in zip(*each, strict=True)], cells


def _exposures(fit: Fitted, tabled: dict[str, list[Factor]]) -> dict[str, Floats]:
    """By term and cell. Empty for a fit that was stored without its rows."""
    if not tabled or fit.sealed is None:
        return {}
    terms = [[factor.label for factor in factors] for factors in tabled.values()]
    totals = fit.rows().fold(partial(_tally, fit.spec.schema, terms), add_each)
    return dict(zip(tabled, totals, strict=True))


def _tally(schema: Schema, terms: list[list[str]], chunk: Chunk) -> tuple[Any, ...]:
    rows, totals = chunk.counted(), []
    levels, amounts = schema.levels_in(chunk.arrays.design, rows), chunk.arrays.exposures(rows)
    for labels in terms:
        slots, shape = zip(*(levels[label] for label in labels), strict=True)
        totals.append(np.bincount(np.ravel_multi_index(slots, shape), amounts, math.prod(shape)))
    return tuple(totals)
