"""A composite family as the core fits it.

A fit has a copy of the design's coefficients for each predictor, most of them zero. The core has
each once: the design's own, and then an intercept for each further predictor.
"""

from __future__ import annotations

import math
from functools import partial
from typing import Any

import numpy as np

from fleetglm import _core
from fleetglm.base import plain
from fleetglm.base.arrays import Floats, Mask
from fleetglm.design.matrix import ArraySchema
from fleetglm.design.parts import Coded, Dense
from fleetglm.errors import DataError
from fleetglm.estimation.marginal import MarginalProblem, no_mode
from fleetglm.estimation.options import FitOptions
from fleetglm.estimation.problem import Solved, check_terms
from fleetglm.estimation.slope_origins import SlopeOrigins
from fleetglm.families.composite import Composite, Moments
from fleetglm.fitted.estimate import Outer
from fleetglm.prediction.spec import Spec
from fleetglm.rows.base import Chunk, CoreRows, RowArrays, Rows

_NO_ZEROS = -700.0  # the log odds that stand for a chance of 0
_FAINT = -10


class CompositeProblem(MarginalProblem):
    """Coefficients that are `held` stay at the start, or at zero. `change` is made to the rows."""

    def __init__(
        self, spec: Spec, options: FitOptions, held: Mask | None = None, change: Any = None
    ) -> None:
        check_terms(spec, options)
        super().__init__(spec, options)
        assert isinstance(spec.family, Composite)
        self.family, self.is_restricted, self._change = spec.family, False, change
        if options.reml:
            raise ValueError(f"The {self.family._label()} family has no REML. Leave reml= out.")
        names, width = self.family._predictors, len(spec.schema.names)
        self.intercepts = self.family._intercepts(spec.schema.intercepts)
        further = [k for k, name in enumerate(names) if k and name in self.intercepts]
        self.predictors = np.array([*spec.column_owners(), *further])
        self.places = self.predictors * width + np.append(
            np.arange(width), [0] * len(further)
        ).astype(int)
        self.is_intercept = self.places % width == 0
        self.given = np.zeros(len(self.places), bool) if held is None else held[self.places]
        self.held = self.given | np.isin(
            self.predictors, [names.index(x) for x in self.family._known()]
        )
        self.held[0] |= "mean" not in self.intercepts
        # In the core, the thresholds are one predictor.
        self.owners = np.minimum(self.predictors, 1) if self.family._outcomes else self.predictors

    def solve(self, rows: Rows) -> Solved:
        found, solution, origins, greatest = self._fitted(rows)
        spec, width = self.spec, len(self.schema.names)
        shapes = self.family._shapes_from(solution.params[::width], solution.unit_errors[::width])
        outer = {name: Outer(*own) for name, own in shapes.items()}
        family = self.family._knowing(**{name: own.value for name, own in outer.items()})
        vars(family).update(_greatest_count=greatest if family._counts else 0)
        spec = spec._replace(family=family)
        marginal = None
        if found.strengths or self.limits.positions:
            marginal = self._summary(found, solution, origins)
        solution = self._with_boundaries(solution, spec, rows)
        known = {"llf": found.llf if self.terms else -solution.deviance / 2, "balance": math.nan}
        seal = rows.seal(
            _core.fingerprint(rows.source, family._native(), self.options.threads),
            family,
            self.options.threads,
        )
        return Solved(
            spec,
            rows,
            self.options,
            solution,
            seal,
            outer,
            known,
            marginal=marginal,
            null_model=partial(_null_deviance, self.spec, self.options.threads),
        )

    def refit(self, rows: Rows) -> _core.Solution:
        return self._fitted(rows)[1]

    def _fitted(self, rows: Rows) -> tuple[_core.MarginalSolution, _core.Solution, Any, int]:
        options, origins = self.options, SlopeOrigins.of(self.terms, rows)
        moments, greatest = _moments(rows, len(self.family._outcomes or ()))
        self._check_zeros(moments)
        change = partial(
            _for_core,
            origins.moved if self.terms else self._change,
            self.owners.tolist(),
            bool(self.family._outcomes),
        )
        source: CoreRows = rows.source_after(change)
        settings = _core.Options(
            start=None if options.start is None else options.start[self.places],
            held=self.held,
            tol=options.tol,
            max_iter=options.max_iter,
            plain=plain.ON,
        )
        model = self.family._native(), self.spec.link._native(), settings, self._structure()
        try:
            found = _core.fit_composite(
                source,
                *model,
                self.owners.tolist(),
                self._starts(moments),
                self._origins(),
                options.threads,
            )
        except _core.NoModeError:
            raise no_mode() from None
        solution = self._spread(origins.restored(self.limits.polished(found.solution)))
        return found, solution, origins, greatest

    def _check_zeros(self, moments: Moments) -> None:
        if moments.zeros == 1 and not self.family._outcomes:
            raise DataError(
                f'The response "{self.schema.response_name}" is 0 in every row that is used.'
            )

    def _starts(self, moments: Moments) -> Floats:
        names = self.family._predictors
        each = np.array(self.family._starts(self.spec.link, moments), float)
        starts = np.where(self.is_intercept & ~self.held, each[:, self.predictors], 0)
        if (given := self.options.start) is not None:
            is_given = np.isin(self.places, self.spec.reported) & (
                self.held | np.isfinite(given[self.places])
            )
            own = np.where(is_given, given[self.places], starts[0])
            for j in np.flatnonzero(self.given & self.is_intercept)[: bool(self.family._outcomes)]:
                # Moving all the thresholds with one that is held keeps them in order.
                starts[:, self.owners == 1] += own[j] - each[:, self.predictors[[j]]]
            starts = np.vstack([own, np.where(self.held, own, starts)])
        for name, value in self.family._known().items():
            starts[:, self.predictors == names.index(name)] = value
        return starts.T

    def _origins(self) -> Floats:
        origins = np.zeros((len(self.places), self.owners.max() + 1))
        own = np.flatnonzero(self.is_intercept)
        if self.family._outcomes:
            origins[own[1:], 0] = -1
        else:
            origins[own, self.owners[own]] = 1
        return origins

    def _spread(self, solution: _core.Solution) -> _core.Solution:
        """With a copy of the coefficients for each predictor."""
        places, size = self.places, self.spec.size

        def spread(values: Floats) -> Floats:
            whole = np.zeros((size, *values.shape[1:]))
            whole[places] = values
            return whole

        names = ["params", "unit_errors", "root", "diagonal", "null_space"]
        names += ["level_root"] * bool(solution.level_root.size)
        # A hidden intercept is counted with the family's shapes.
        hidden = sum(x is None for x in self.intercepts.values()) - len(self.family._known())
        return solution.replace(
            rank=solution.rank - hidden,
            edf=solution.edf - hidden,
            **{name: spread(getattr(solution, name)) for name in names},
            predictor=_core.Predictor(spread(solution.predictor.coefficients)),
            aliased=sorted(places[solution.aliased].tolist()),
            at_bound=places[solution.at_bound].tolist(),
            separated={int(places[j]): sign for j, sign in solution.separated.items()},
        )

    def _with_boundaries(self, solution: _core.Solution, spec: Spec, rows: Rows) -> _core.Solution:
        """A shape at its end, or no extra zeros in any row, is a boundary and no separation."""
        reported, family = set(spec.reported), spec.family
        separated = {j: sign for j, sign in solution.separated.items() if j in reported}
        on_boundary = len(separated) < len(solution.separated)
        zero = [j for j in self.places[self.predictors == 1].tolist() if j not in solution.aliased]
        values, params = solution.predictor.coefficients, solution.params.copy()
        root, diagonal = solution.root.copy(), solution.diagonal.copy()
        first = len(self.schema.names)
        is_inflated = getattr(family, "zeros", None) == "inflated" and "zero" in self.intercepts
        if (
            is_inflated
            and separated.keys() >= set(zero)
            and rows.fold(partial(_largest_predictor, values[first : 2 * first]), max) < _FAINT
        ):
            values[zero], params[zero], root[zero], diagonal[zero] = 0, math.nan, 0, 0
            values[first], params[first] = _NO_ZEROS, -math.inf
            separated, on_boundary = {j: x for j, x in separated.items() if j not in zero}, True
        return solution.replace(
            predictor=_core.Predictor(values),
            params=params,
            root=root,
            diagonal=diagonal,
            separated=separated,
            on_boundary=on_boundary,
        )


def _null_deviance(spec: Spec, threads: int, rows: Rows) -> float:
    """With an intercept alone in each predictor."""
    bare = spec._replace(schema=ArraySchema(0, True, None, False))
    return (
        CompositeProblem(bare, FitOptions(threads=threads), change=RowArrays.null)
        .refit(rows)
        .deviance
    )


def _largest_predictor(coefficients: Floats, chunk: Chunk) -> float:
    block = chunk.arrays._replace(offset=None).block()
    return float(
        _core.linear_predictor(block, _core.Predictor(coefficients))[chunk.counted()].max(
            initial=-np.inf
        )
    )


def _for_core(moved: Any, owners: list[int], has_thresholds: bool, arrays: RowArrays) -> RowArrays:
    arrays = moved(arrays) if moved else arrays
    design = arrays.design
    further = range(design.n_coefficients, len(owners))
    if has_thresholds:
        assert arrays.response is not None
        design = design._replace(
            coded=(*design.coded, Coded(arrays.response, np.array([*further, -1], np.int32)))
        )
    else:
        design = design._replace(
            dense=(*design.dense, *(Dense(j, np.broadcast_to(1.0, design.n_rows)) for j in further))
        )
    return arrays._replace(design=design._replace(n_coefficients=len(owners), owners=tuple(owners)))


def _moments(rows: Rows, n_classes: int) -> tuple[Moments, int]:
    """And the greatest response."""
    each = rows.fold(partial(_sums, n_classes), list.__add__)
    weight, repeats, mean, squares, zeros, offset, greatest = np.array([own for own, _ in each]).T
    middle = np.average(mean, weights=weight)
    variance = (squares.sum() + weight @ (mean - middle) ** 2) / weight.sum()
    share, typical = (float(x.sum() / weight.sum()) for x in (zeros, offset))
    found = Moments(
        float(middle),
        float(variance),
        share,
        typical,
        weight.sum() / repeats.sum(),
        np.sum([x for _, x in each], axis=0),
    )
    return found, int(greatest.max())


def _sums(n_classes: int, chunk: Chunk) -> list[tuple[list[float], Any]]:
    arrays, counts = chunk.arrays, chunk.arrays.counts()
    assert arrays.response is not None
    rows = slice(None) if counts.all() else counts
    y, weights = arrays.response[rows], arrays.total_weights()[rows]
    if not len(y):
        return []
    total = weights.sum()
    mean = np.einsum("i,i", weights, y) / total
    offset = 0 if arrays.offset is None else np.einsum("i,i", weights, arrays.offset[rows])
    spread = np.einsum("i,i", weights, (y - mean) ** 2), weights[y == 0].sum()
    own = [total, arrays.repeats().sum(), mean, *spread, offset, y.max()]
    return [(own, np.bincount(y, weights, n_classes) if n_classes else 0)]
