"""Fits every group in the core, and makes a group's `Fit` only when it is asked for."""

from __future__ import annotations

import math
import warnings
from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from fleetglm import _core
from fleetglm.api.fit import Fit
from fleetglm.api.local import LocalFits
from fleetglm.base.messages import warn
from fleetglm.data.checks import both, describe_row
from fleetglm.data.columns import with_gaps
from fleetglm.data.frames import Frame
from fleetglm.design.matrix import ArraySchema
from fleetglm.errors import DataError, FormulaError
from fleetglm.estimation.assemble import assemble
from fleetglm.estimation.problem import explained
from fleetglm.families import NegativeBinomial, Tweedie
from fleetglm.fitted.groups import Outcomes
from fleetglm.local.parts import Positions, take_rows
from fleetglm.prediction.keys import Codes, column_names, group_rows, named_keys, read_keys
from fleetglm.prediction.spec import Spec
from fleetglm.rows.memory import MemoryRows, Rows

if TYPE_CHECKING:
    from fleetglm.base.arguments import FitOptions


def fit_by(
    spec: Spec, rows: Rows, columns: Any, options: FitOptions, namespace: Mapping[str, Any]
) -> LocalFits:
    """The work of `GLM.fit_by`."""
    _check(spec, rows, options)
    assert isinstance(rows, MemoryRows)
    if rows.data is not None:
        rows.column_names(column_names(columns) or ())
    named = [key.learnt(Frame(rows.data)) for key in named_keys(columns, rows.data, namespace)]
    given = read_keys(named, columns, rows.data, rows.arrays.design.n_rows, is_training=True)
    if "subset" in spec.sources and rows.arrays.keep is not None:  # the other rows make no group
        given = [with_gaps(column, ~rows.arrays.keep) for column in given]
    keys, codes = group_rows(named, given)
    if rows._missing == "raise" and (lacking := both(rows.arrays.keep, codes < 0)).any():
        raise DataError(
            f"The key to group by is missing in {describe_row(int(lacking.argmax()), rows.index)}. "
            'Fill it in, or pass missing="drop" to leave such rows out.'
        )
    found = _solve(spec, rows, codes, len(keys), options)
    scalars = found.scalars
    references = (
        _missing_references(spec, rows, codes, len(keys)) if (scalars[:, 8] > 0).any() else {}
    )
    outcomes = Outcomes(
        found.params,
        found.unit_errors,
        scalars,
        _without_start(found, scalars),
        references,
        options.dispersion,
    )
    if trouble := outcomes.trouble(spec, keys):
        warn(*trouble)
    return LocalFits(spec, keys, outcomes, Groups(spec, rows, codes, found, options))


class Groups:
    """The groups' fits, by position. None stands for a group that could not be fitted."""

    def __init__(
        self,
        spec: Spec,
        rows: MemoryRows,
        codes: Codes,
        found: _core.GroupFits,
        options: FitOptions,
    ) -> None:
        self._spec, self._found, self._options = spec, found, options
        self._rows, self._codes = rows, codes

    @cached_property
    def _sorted(self) -> tuple[Positions, Codes]:
        order = np.argsort(self._codes, kind="stable")
        return order, self._codes[order].astype(np.intp)

    def __getitem__(self, group: int) -> Fit | None:
        solution = self._found.solution(group)
        if solution is None:
            return None
        order, codes = self._sorted
        start, stop = np.searchsorted(codes, [group, group + 1])
        rows = take_rows(self._rows, order[start:stop])
        options, seal = self._options, self._seal(rows, solution)
        with warnings.catch_warnings(action="ignore"):  # one warning has covered all the groups
            return assemble(
                self._spec,
                solution,
                rows,
                seal,
                options.dispersion,
                "drop",
                options.threads,
                options.penalty,
                options.bounds,
            )

    def _seal(self, rows: MemoryRows, solution: _core.Solution) -> object:
        """None, which no rows match, if the group's have changed since the fit.

        The solution's fingerprint depends on where they lay among all the rows, so the deviance
        stands in for it.
        """
        family = self._spec.family
        family = NegativeBinomial(solution.theta) if family == NegativeBinomial() else family
        model = family._native(), self._spec.link._native(), solution.predictor
        try:
            change = abs(_core.deviance(rows.source, *model) - solution.deviance)
            if change > 1e-9 * solution.deviance and not solution.on_boundary:
                # A deviance near zero is all rounding, which is relative to the predictor's size.
                eta = _core.linear_predictor(rows.source, solution.predictor)
                information = _core.row_scores(rows.source, *model)[1]
                size = information @ (1 + np.where(information > 0, eta, 0) ** 2)
                if change > 1e-13 * size:
                    return None
            return rows.seal(_core.fingerprint(rows.source), 1)
        except _core.NonFiniteError:
            return None


def _check(spec: Spec, rows: Rows, options: FitOptions) -> None:
    if not rows.in_memory:
        raise DataError(
            "fit_by needs the rows in memory, and these are read in chunks or lie on a cluster. "
            "Load them as one frame, raise memory_budget, or fit each group's rows by themselves."
        )
    if options.aliased != "drop":
        raise ValueError('fit_by takes only aliased="drop": see .status for the aliased groups.')
    if spec.family._multinomial:
        raise FormulaError("fit_by has no multinomial family. Fit each group's rows by themselves.")
    if isinstance(spec.family, Tweedie) and spec.family.power is None:
        raise FormulaError(
            "fit_by needs a Tweedie power. Estimate one from all the rows, and pass that fit's "
            "family: GLM(..., family=model.fit().family)."
        )


def _solve(
    spec: Spec, rows: MemoryRows, codes: Codes, n_groups: int, options: FitOptions
) -> _core.GroupFits:
    penalty = None
    if options.penalty is not None or options.bounds is not None or options.solver == "lbfgs":
        from fleetglm.estimation.penalty import core_arguments
        from fleetglm.penalized.fitting import with_limits, within_bounds

        arguments = core_arguments(options.penalty, options.bounds, spec)
        if "firth" in arguments and spec.family._free_dispersion:
            raise FormulaError(
                "fit_by takes Firth's penalty only for a family whose dispersion is 1. Fit each "
                "group's rows by themselves."
            )
        options = with_limits(options, arguments, len(spec.schema.names))
        options = options._replace(start=within_bounds(options.start, arguments))
        penalty = _core.Penalty(**arguments)
    estimate_theta = spec.family == NegativeBinomial()
    family = (NegativeBinomial(math.inf) if estimate_theta else spec.family)._native()
    settings = _core.Options(
        estimate_theta=estimate_theta,
        start=options.start,
        tol=options.tol,
        max_iter=options.max_iter,
        penalty=penalty,
        solver=options.solver,
    )
    model = family, spec.link._native(), settings
    return explained(
        spec, lambda: _core.fit_groups(rows.source, codes, n_groups, *model, None, options.threads)
    )


def _without_start(found: _core.GroupFits, scalars: NDArray[Any]) -> Positions:
    unfitted = np.flatnonzero(np.isnan(scalars[:, 0])).tolist()
    return np.array([group for group in unfitted if found.has_rows(group)], np.intp)


def _missing_references(
    spec: Spec, rows: MemoryRows, codes: Codes, n_groups: int
) -> dict[str, Positions]:
    """For each reference level, such as "region = north", the groups whose rows all lack it."""
    schema = spec.schema
    if isinstance(schema, ArraySchema):
        return {}
    counted = both(rows.arrays.keep, both(rows._weighty, codes >= 0))
    groups = codes[counted]
    has_rows = np.bincount(groups, minlength=n_groups) > 0
    blocks = (x for x in schema._layout.blocks if x.factors and not x.has_table)
    owners = [block for block in blocks for _ in range(block.n_products)]
    found = {}
    for block, part in zip(owners, rows.arrays.design.coded, strict=True):
        member = block.factors[0]
        if len(block.factors) == 1 and member.reduced:
            at_reference = part.positions[part.codes[counted].astype(np.intp)] < 0
            lacking = has_rows & (np.bincount(groups[at_reference], minlength=n_groups) == 0)
            if lacking.any():
                found[member.variable.describe(member.variable.base)] = np.flatnonzero(lacking)
    return found
