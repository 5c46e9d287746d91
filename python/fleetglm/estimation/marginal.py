"""Smooths, random effects and monotone terms, as the core's marginal likelihood takes them."""

from __future__ import annotations

import math
from typing import Any

import numpy as np

from fleetglm import _core
from fleetglm.base.arrays import Floats
from fleetglm.errors import DataError
from fleetglm.estimation import monotone
from fleetglm.estimation.options import FitOptions
from fleetglm.estimation.problem import Problem, Solved, explained
from fleetglm.estimation.slope_origins import SlopeOrigins
from fleetglm.fitted.estimate import Outer
from fleetglm.fitted.marginal import FittedLevels, FittedSmooth, Marginal
from fleetglm.prediction.spec import Spec
from fleetglm.rows.base import Rows

_FIRST_POWER = 1.5


def search(spec: Spec, rows: Rows, options: FitOptions) -> Solved:
    return explained(spec, rows, MarginalProblem(spec, options).solve, options.start is not None)


def no_mode() -> DataError:
    return DataError(
        "The smooths or random effects could not be fitted: the model's columns are all but "
        "dependent, or its means reach the edge of what the link allows. Leave out a term that "
        "repeats another, or choose a link such as the log or the logit."
    )


class MarginalProblem:
    def __init__(self, spec: Spec, options: FitOptions) -> None:
        self.spec, self.options, self.schema = spec, options, spec.schema
        self.terms = spec.schema.random_terms
        self.finds_power = "power" in spec.family._estimated()
        by_default = bool(self.schema.smooths) or (spec.is_linear and bool(self.terms))
        self.is_restricted = by_default if options.reml is None else options.reml
        self.limits = monotone.Limits(spec, options.monotone or {})

    def solve(self, rows: Rows) -> Solved:
        spec, options = self.spec, self.options
        family = spec.family._knowing(power=_FIRST_POWER) if self.finds_power else spec.family
        problem = Problem(spec._replace(family=family), options)
        origins = SlopeOrigins.of(self.terms, rows)
        source = rows.source_after(origins.moved) if self.terms else rows.source
        try:
            found = _core.fit_marginal(
                source, *problem.for_many(), self._structure(), options.threads
            )
        except _core.NoModeError:
            raise no_mode() from None
        solution = origins.restored(self.limits.polished(found.solution))
        for term in self.terms:
            self._check_replicated(term, solution.nobs)
        outer = {name: Outer(found.shape, found.shape_error) for name in spec.family._estimated()}
        spec = (
            spec._replace(family=spec.family._knowing(**{x: y.value for x, y in outer.items()}))
            if outer
            else spec
        )
        fingerprint = solution.fingerprint
        if origins.centres:
            fingerprint = _core.fingerprint(rows.source, problem.family, options.threads)
        seal = rows.seal(fingerprint, spec.family, options.threads)
        marginal = self._summary(found, solution, origins)
        known = {"llf": marginal.llf} if self.terms else {}
        dispersion = found.dispersion if self.terms or self.finds_power else None
        return Solved(
            spec,
            rows,
            options,
            solution,
            seal,
            outer,
            known,
            marginal=marginal,
            dispersion=dispersion,
        )

    def _blocks(self) -> list[tuple[list[int], int, Floats]]:
        blocks = [(list(x.positions), 0, x.penalties) for x in self.schema.smooths]
        for term in self.terms:
            blocks += [
                (term.by_level[0, own].tolist(), term.n_levels, np.empty((0, 0)))
                for own in term.correlated
            ]
        return blocks

    def _structure(self) -> _core.Structure:
        family, given = self.spec.family, self.options.dispersion
        source = "quasi" if family._quasi or not family._free_dispersion else "likelihood"
        if isinstance(given, float) or (given is None and not family._free_dispersion):
            source = "given"
        dispersion = given if isinstance(given, float) else 1.0
        limits = self.limits.positions, self.limits.normals
        return _core.Structure(
            self._blocks(), *limits, self.is_restricted, source, dispersion, self.finds_power
        )

    def _check_replicated(self, term: Any, nobs: float) -> None:
        is_free = self.spec.is_linear and not isinstance(self.options.dispersion, float)
        if is_free and term.n_levels >= nobs:
            raise DataError(
                f"{term.name} has a level for each of the {nobs:,.0f} rows, so in a linear model "
                f"the variance of {term.label} cannot be told from the residual one. Leave the "
                "term out."
            )

    def _summary(
        self, found: _core.MarginalSolution, solution: _core.Solution, origins: SlopeOrigins
    ) -> Marginal:
        edf, test_edf, gram = found.edf, found.test_edf, found.gram
        slot_of = {position: slot for slot, position in enumerate(found.gram_positions)}
        smooths = []
        for smooth in self.schema.smooths:
            own, slots = list(smooth.positions), [slot_of[j] for j in smooth.positions]
            smooths.append(
                FittedSmooth(edf[own].sum(), test_edf[own].sum(), gram[np.ix_(slots, slots)])
            )
        roots, levels = iter(found.strengths[len(smooths) :]), []
        for term in self.terms:
            root = np.zeros((len(term.columns), 0))
            for columns in term.correlated:
                part = next(roots)
                root = np.pad(root, [(0, 0), (0, part.shape[1])])
                root[columns, root.shape[1] - part.shape[1] :] = part
            errors = np.sqrt(_conditional_variances(solution, found.conditional_columns, term))
            scale = math.sqrt(found.dispersion)
            own_edf = float(edf[term.positions.start : term.positions.stop].sum())
            levels.append(
                FittedLevels(scale * origins.restored_root(term, root), scale * errors, own_edf)
            )
        penalized = sum(len(x.positions) for x in self.terms)
        penalized += sum(int(x.penalties.any(axis=1).sum()) for x in self.schema.smooths)
        strengths = sum(x.penalties.shape[1] for x in self.schema.smooths)
        strengths += sum(math.comb(len(own) + 1, 2) for x in self.terms for own in x.correlated)
        return Marginal(
            math.nan if self.spec.family._quasi else found.llf,
            self.is_restricted,
            int(solution.rank - penalized + strengths),
            tuple(smooths),
            tuple(levels),
            tuple(found.covariance_slopes),
            self.limits.directions,
            found.constrained,
        )


def _conditional_variances(solution: _core.Solution, columns: int, term: Any) -> Floats:
    own = slice(term.positions.start, term.positions.stop)
    root = solution.root[own, :columns]
    variances: Floats = np.einsum("ij,ij->i", root, root) + solution.diagonal[own]
    if solution.level_root.size:
        variances += np.square(solution.level_root[own]).sum(axis=1)
    return variances.reshape(-1, term.n_levels).T
