"""The rating table of a multiplicative model."""

from __future__ import annotations

import math
from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd
from scipy import sparse

from fleetglm import links
from fleetglm.design.formula import Schema
from fleetglm.design.formula.factors import Factor
from fleetglm.design.matrix import ArraySchema
from fleetglm.design.written import coded_columns
from fleetglm.estimation.stages import offset_of
from fleetglm.fitted import wald
from fleetglm.fitted.estimate import Floats
from fleetglm.inference.common import add_each, prior_weights, repeats, terms_of
from fleetglm.inference.scenarios import Batch, batches
from fleetglm.prediction.spec import Spec
from fleetglm.rows.memory import Chunk

if TYPE_CHECKING:
    from fleetglm.api.fit import Fit

_COLUMNS = ["term", "level", "relativity", "lower", "upper", "exposure", "base"]


def relativities(fit: Fit, level: float) -> pd.DataFrame:
    if not isinstance(fit.link._simplest(), links.Log | links.Logit | links.CLogLog):
        raise ValueError(
            "Relativities multiply, which needs the log, logit or cloglog link, not "
            f"{fit.link._label()}. Use table() or marginal_effects()."
        )
    estimate, schema, names = fit._estimate, fit._spec.schema, fit.names
    critical = wald.critical_value(estimate, level)
    terms = ({"Intercept": range(1)} if schema.intercept else {}) | terms_of(fit._spec)
    tabled = {} if isinstance(schema, ArraySchema) else _factor_terms(schema)
    exposures = _exposures(fit, tabled)
    own_errors, tables = fit._covariance.errors(), []
    for term, positions in terms.items():
        table: dict[str, Any]
        if term in tabled:
            assert not isinstance(schema, ArraySchema)
            levels, cells = _cells(schema, tabled[term], positions)
            logs, base = cells @ estimate.params, np.diff(cells.indptr) == 0
            errors = fit._covariance.errors_of(cells) + cells @ (0 * own_errors)  # keeps their NaN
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


def _factor_terms(schema: Schema) -> dict[str, list[Factor]]:
    """The terms that are made of factors alone."""
    found = {}
    for term, product in zip(schema.terms, schema.products, strict=True):
        factors = [x for place in product if isinstance(x := schema.variables[place], Factor)]
        if len(factors) == len(product):
            found[term] = factors
    return found


def _cells(schema: Schema, factors: list[Factor], positions: range) -> tuple[list[Any], Any]:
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
    cells = coded_columns(design, np.arange(size))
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


def _exposures(fit: Fit, tabled: dict[str, list[Factor]]) -> dict[str, Floats]:
    """By term and cell. Empty for a fit that was stored without its rows."""
    spec, deferred = fit._spec, fit._deferred
    if not tabled or deferred._rows is None:
        return {}
    compute = partial(_tally, spec, list(tabled.values()), deferred.threads)
    return dict(zip(tabled, deferred.rows().fold(compute, add_each), strict=True))


def _tally(
    spec: Spec,
    terms: list[list[Factor]],
    threads: int,
    chunk: Chunk,
) -> tuple[Any, ...]:
    schema, sources = spec.schema, spec.sources
    assert not isinstance(schema, ArraySchema)
    shapes = [[len(factor.levels) for factor in factors] for factors in terms]
    totals = [np.zeros(math.prod(shape)) for shape in shapes]
    frequencies, weights = repeats(chunk.arrays), prior_weights(chunk.arrays)
    staged = spec.earlier is not None and "exposure" in sources
    earlier = (
        offset_of(spec.earlier, chunk.frame, chunk.first_row, chunk.arrays.keep)
        if spec.earlier and staged
        else None
    )
    for batch in batches(schema, chunk, threads):
        amounts = (
            _exposure(batch, sources, earlier) if "exposure" in sources else weights[batch.members]
        )
        amounts = amounts * frequencies[batch.members]
        for total, shape, factors in zip(totals, shapes, terms, strict=True):
            slots = [x.slots[x.codes(batch.rows.labels(x.label, x.node))] for x in factors]
            total += np.bincount(np.ravel_multi_index(slots, shape), amounts, len(total))
    return tuple(totals)


def _exposure(batch: Batch, sources: dict[str, str | None], earlier: Floats | None) -> Any:
    """The model keeps only the total offset, so the exposure is what the other offsets leave."""

    def column(role: str) -> Any:
        return batch.schema.per_row(role, str(sources[role]), batch.frame)[batch.members]

    logs = batch.offset - batch.formula_offset - (0 if earlier is None else earlier[batch.members])
    if "offset" not in sources:
        return np.exp(logs)
    if sources["exposure"] is not None:
        return column("exposure")
    return np.exp(logs - (np.nan if sources["offset"] is None else column("offset")))
