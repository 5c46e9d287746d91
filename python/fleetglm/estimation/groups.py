"""Fits every group in the core, and assembles a group's fit only when it is asked for."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fleetglm import _core
from fleetglm.base.arrays import Positions, both
from fleetglm.base.messages import warn
from fleetglm.data.checks import describe_row
from fleetglm.data.columns import with_gaps
from fleetglm.errors import DataError, FormulaError
from fleetglm.estimation import removal
from fleetglm.estimation.assemble import assemble
from fleetglm.estimation.levels import missing_references
from fleetglm.estimation.options import FitOptions
from fleetglm.estimation.problem import Problem, Solved, explained
from fleetglm.fitted.estimate import Removed
from fleetglm.fitted.groups import SCALARS, Local, Outcomes
from fleetglm.fitted.needs import require_of_model
from fleetglm.fitted.state import Fitted
from fleetglm.prediction.keys import Codes, Keys, check_keys, column_names, group_rows, named_keys
from fleetglm.prediction.spec import Spec
from fleetglm.rows.base import Rows, SealedRows, current_seal
from fleetglm.rows.memory import MemoryRows


def fit_by(
    spec: Spec,
    rows: Rows,
    options: FitOptions,
    earlier: Fitted | None,
    by: Any,
    namespace: Mapping[str, Any],
) -> Local:
    _check(spec, rows, options)
    assert isinstance(rows, MemoryRows)
    keys, codes = _groups_of(spec, rows, by, namespace)
    model, fates, kept = Problem(spec, options).for_many(), None, rows
    if spec.schema.absorbed:
        rows = rows.without_missing(spec.schema.names)
        kept = _spared(rows, fates := removal.fates_in_groups(spec, rows.arrays, codes))
    arguments = kept.source, codes, len(keys), *model, None, options.threads
    found = explained(spec, rows, lambda _: _core.fit_groups(*arguments))
    scalars = found.scalars
    nobs, n_aliased = (scalars[:, SCALARS.index(name)] for name in ("nobs", "n_aliased"))
    unfitted = [group for group in np.flatnonzero(np.isnan(nobs)).tolist() if found.has_rows(group)]
    outcomes = Outcomes(
        found.params,
        found.unit_errors,
        scalars,
        np.array(unfitted, np.intp),
        missing_references(spec, rows.whole(""), codes, len(keys)) if (n_aliased > 0).any() else {},
        options.dispersion,
    )
    if trouble := outcomes.trouble(spec, keys):
        warn(*trouble)
    groups = _Groups(spec, rows, options, earlier, codes, found, fates)
    return Local(spec, keys, outcomes, groups, earlier)


def _check(spec: Spec, rows: Rows, options: FitOptions) -> None:
    require_of_model(spec, rows, "fit_by()")
    if options.aliased != "drop":
        raise ValueError('fit_by takes only aliased="drop": see .status for the aliased groups.')
    if "power" in spec.family._estimated():
        raise FormulaError(
            "fit_by needs a Tweedie power. Estimate one from all the rows, and pass that fit's "
            "family: GLM(..., family=model.fit().family)."
        )
    if options.penalty and options.penalty.alpha is None and spec.family._free_dispersion:
        raise FormulaError(
            "fit_by takes Firth's penalty only for a family whose dispersion is 1. Fit each "
            "group's rows by themselves."
        )


def _groups_of(
    spec: Spec, rows: MemoryRows, by: Any, namespace: Mapping[str, Any]
) -> tuple[Keys, Codes]:
    names = rows.column_names(column_names(by) or ()) if spec.schema.formula else None
    named, keep = named_keys(by, names, namespace), rows.arrays.keep
    if named and (frame := rows.origin.frame(just_checked=True)):
        named = [key.learnt(frame) for key in named]
        given = [key.ids(frame) for key in named]
    else:
        given = [rows.origin.beside(by, "The key")]
    check_keys(given, rows.n_rows)
    if "subset" in spec.sources and keep is not None:  # the other rows make no group
        given = [with_gaps(column, ~keep) for column in given]
    keys, codes = group_rows(named, given)
    if rows.missing == "raise" and (lacking := both(keep, codes < 0)).any():
        raise DataError(
            f"The key to group by is missing in {describe_row(int(lacking.argmax()), rows.index)}. "
            'Fill it in, or pass missing="drop" to leave such rows out.'
        )
    return keys, codes


@dataclass
class _Groups:
    spec: Spec
    rows: MemoryRows
    options: FitOptions
    earlier: Fitted | None
    codes: Codes
    found: _core.GroupFits
    fates: NDArray[np.uint8] | None  # of the rows, if there are absorbed levels to remove

    @cached_property
    def _sorted(self) -> tuple[Positions, Codes]:
        order = np.argsort(self.codes, kind="stable")
        return order, self.codes[order].astype(np.intp)

    def __getitem__(self, group: int) -> Fitted | None:
        solution = self.found.solution(group)
        if solution is None:
            return None
        order, codes = self._sorted
        start, stop = np.searchsorted(codes, [group, group + 1])
        before = rows = self.rows.take(order[start:stop])
        removed = Removed()
        if self.fates is not None:
            fates = self.fates[order[start:stop]]
            rows, removed = _spared(before, fates), removal.count(fates)
        solved = Solved(self.spec, rows, self.options, solution, None, removed=removed)
        fitted = assemble(solved, self.earlier)
        seal = current_seal(rows, fitted.family, 1) if _is_unchanged(fitted, rows.source) else None
        return fitted._replace(sealed=SealedRows(rows, seal, before))


def _spared(rows: MemoryRows, fates: NDArray[np.uint8]) -> MemoryRows:
    arrays = rows.arrays._replace(keep=both(rows.arrays.keep, fates == 0))
    return rows.through(lambda _: arrays)


def _is_unchanged(fitted: Fitted, block: _core.Block) -> bool:
    """A fingerprint depends on where the rows lay among all, so the deviance stands in for it."""
    estimate, model = fitted.estimate, fitted.model()
    try:
        change = abs(_core.deviance(block, *model) - estimate.deviance)
        if not change > 1e-9 * estimate.deviance or estimate.on_boundary:
            return True
        # A deviance near zero is all rounding, which is relative to the predictor's size.
        eta, information = fitted.evaluated(block).eta, _core.row_scores(block, *model)[1]
        return not change > 1e-13 * (information @ (1 + np.where(information > 0, eta, 0) ** 2))
    except _core.NonFiniteError:
        return False
