"""The fit, without its penalty, on the columns that the penalty kept."""

from __future__ import annotations

from types import SimpleNamespace
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from fleetglm import _core
from fleetglm.api.fit import Fit
from fleetglm.base.arguments import FitOptions
from fleetglm.design.parts import Dense, Design, Sparse
from fleetglm.estimation.assemble import assemble
from fleetglm.estimation.penalty import core_arguments
from fleetglm.estimation.problem import explained, fields_of, native_family
from fleetglm.families import NegativeBinomial
from fleetglm.fitted.estimate import Floats
from fleetglm.rows.memory import MemoryRows

_Positions = NDArray[np.intp]


def without_penalty(fit: Fit) -> Fit:
    spec, estimate, deferred = fit._spec, fit._estimate, fit._deferred
    if estimate.penalty is None:
        raise ValueError("This fit has no penalty, so refit() would only repeat it.")
    if spec.family._multinomial:
        raise ValueError("A multinomial has no refit(). State a model of the chosen terms.")
    rows, threads = deferred.rows(), deferred.threads
    if estimate.theta_error is not None:
        spec = spec._replace(family=NegativeBinomial(None))
    held = (estimate.params == 0) & estimate.penalty._selects
    held[: spec.schema.intercept] = False
    limits = core_arguments(None, estimate.bounds, spec)
    source, kept = rows.source, np.arange(len(held))
    design = rows.arrays.design if isinstance(rows, MemoryRows) else None
    if design is not None and not design.coded and not design.contrasted:
        assert isinstance(rows, MemoryRows)
        kept = np.flatnonzero(~held)
        source = _core.Block(*rows.arrays._replace(design=_narrowed(design, kept)))
    penalty = _core.Penalty(**{end: values[kept] for end, values in limits.items()})
    family, estimate_theta = native_family(spec.family)
    defaults = FitOptions()
    solution = explained(
        spec,
        lambda: _core.fit(
            source,
            family,
            spec.link._native(),
            estimate_theta,
            None,
            held[kept],
            defaults.tol,
            defaults.max_iter,
            threads,
            penalty,
        ),
    )
    kind = estimate.dispersion_source
    dispersion = None if kind == "family" else estimate.dispersion if kind == "given" else kind
    chosen_by = estimate.penalty if estimate.penalty._selects and estimate.is_penalized else None
    widened = _widened(solution, kept, held)
    return assemble(
        spec,
        widened,
        rows,
        deferred._seal,
        dispersion,
        "drop",
        threads,
        None,
        estimate.bounds,
        chosen_by,
    )


def _narrowed(design: Design, kept: _Positions) -> Design:
    """Only the columns at `kept`, so that the information matrix is no larger than they need."""
    dense, columns = [], None
    for first, values in design.dense:
        matrix = values.reshape(len(values), -1)
        start, stop = np.searchsorted(kept, [first, first + matrix.shape[1]]).tolist()
        dense += [Dense(place, matrix[:, kept[place] - first]) for place in range(start, stop)]
    if design.sparse is not None and len(kept) > design.intercept:
        from scipy import sparse

        first, width, indptr, indices, data = design.sparse
        whole = sparse.csr_array((data, indices, indptr), shape=(design.n_rows, width))
        part = whole[:, kept[first:] - first]
        columns = Sparse(first, part.shape[1], part.indptr, part.indices, part.data)
    return Design(design.n_rows, len(kept), design.intercept, tuple(dense), sparse=columns)


def _widened(solution: _core.Solution, kept: _Positions, held: NDArray[np.bool_]) -> _core.Solution:
    """The solution for all the model's columns."""

    def spread(values: Floats) -> Floats:
        full = np.zeros((len(held), *values.shape[1:]))
        if values.size:
            full[kept] = values
        return full

    fields: dict[str, Any] = fields_of(solution)
    for name in ("params", "unit_errors", "root", "diagonal", "null_space"):
        fields[name] = spread(fields[name])
    fields["unit_errors"][held] = np.nan
    for name in ("aliased", "at_bound"):
        fields[name] = kept[fields[name]].tolist()
    fields["separated"] = {int(kept[j]): sign for j, sign in solution.separated.items()}
    at = solution.predictor
    directions = np.ascontiguousarray(spread(at.directions.T).T) if at.directions.size else None
    fields["predictor"] = _core.Predictor(spread(at.coefficients), spread(at.centre), directions)
    return cast(_core.Solution, SimpleNamespace(**fields))
