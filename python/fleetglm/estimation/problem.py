"""A model and its options as the core takes them, with its refusals put in the user's terms."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeVar

from fleetglm import _core
from fleetglm.base import plain
from fleetglm.base.arrays import Mask
from fleetglm.errors import DataError
from fleetglm.estimation.options import FitOptions
from fleetglm.fitted.estimate import Outer, Removed
from fleetglm.fitted.marginal import Marginal
from fleetglm.fitted.needs import require_of_model
from fleetglm.prediction.spec import Spec
from fleetglm.rows.base import CoreRows, RowArrays, Rows

T = TypeVar("T")


class Solved(NamedTuple):
    """`rows` are those that were used: any with a gap in the design are left out."""

    spec: Spec
    rows: Rows
    options: FitOptions
    solution: _core.Solution
    seal: object
    outer: Mapping[str, Outer] = {}
    known: Mapping[str, float] = {}  # what a search found on its way
    removed: Removed = Removed()
    before_removal: Rows | None = None
    marginal: Marginal | None = None
    dispersion: float | None = None  # if a marginal likelihood gives it
    null_model: Callable[[Rows], float] | None = None


class Problem:
    """What a fit, a path, a fold, a group and a refit all hand to the solver.

    `arguments` are those of `_core.Penalty`. Coefficients that are `held` stay at the start.
    """

    __slots__ = ("arguments", "family", "finds_shape", "held", "is_symmetric", "options", "spec")

    def __init__(self, spec: Spec, options: FitOptions, held: Mask | None = None) -> None:
        if not spec.reports_all or spec.schema.smooths or options.monotone:
            check_terms(spec, options)
        self.spec, self.options, self.held = spec, options, held
        self.family, self.finds_shape = spec.family._for_solver()
        self.arguments: dict[str, Any] | None = None
        self.is_symmetric = False
        if options.penalty is not None or options.bounds is not None or options.solver == "lbfgs":
            self._constrain()

    def attempt(self, source: CoreRows, threads: int | None = None) -> _core.Solution:
        """The core's own errors pass."""
        options = self.options
        solution = _core.fit(
            source,
            self.family,
            self.spec.link._native(),
            self.finds_shape,
            options.start,
            self.held,
            options.tol,
            options.max_iter,
            options.threads if threads is None else threads,
            None if self.arguments is None else _core.Penalty(**self.arguments),
            options.solver,
            plain.ON,
            options.may_defer,
        )
        return self.reported(solution) if self.is_symmetric else solution

    def source_of(self, rows: Rows) -> CoreRows:
        takes_blocks = self.arguments is None and self.spec.family._one_mean
        if takes_blocks and self.spec.schema.formula:
            return rows.source_after(RowArrays.in_blocks)
        return rows.source

    def solve(self, rows: Rows) -> Solved:
        return explained(self.spec, rows, self._solved, self.options.start is not None)

    def refit(self, rows: Rows) -> _core.Solution:
        return self.attempt(self.source_of(rows), rows.solver_threads(self.options.threads))

    def for_many(self) -> tuple[_core.Family, _core.Link, _core.Options]:
        """The same, as the core takes it for a path or for groups."""
        options = self.options
        settings = _core.Options(
            estimate_theta=self.finds_shape,
            start=options.start,
            held=self.held,
            tol=options.tol,
            max_iter=options.max_iter,
            penalty=None if self.arguments is None else _core.Penalty(**self.arguments),
            solver=options.solver,
            plain=plain.ON,
        )
        return self.family, self.spec.link._native(), settings

    def reported(self, solution: _core.Solution) -> _core.Solution:
        if not self.is_symmetric:
            return solution
        from fleetglm.estimation.symmetric import as_contrasts

        return as_contrasts(solution, self.spec, self.arguments or {})

    def _solved(self, rows: Rows) -> Solved:
        solution = self.refit(rows)
        seal = rows.seal(solution.fingerprint, self.spec.family, self.options.threads)
        return Solved(self.spec, rows, self.options, solution, seal)

    def _constrain(self) -> None:
        from fleetglm.estimation import penalty, symmetric

        spec, options = self.spec, self.options
        arguments = penalty.core_arguments(options.penalty, options.bounds, spec)
        is_given = spec.family._free_dispersion and isinstance(options.dispersion, float)
        if is_given and "firth" in arguments:
            arguments["firth"] = options.dispersion
        options = penalty.with_limits(options, arguments, spec.size)
        if options.penalty is not None and (family := spec.family._symmetric()):
            arguments, self.held, options = symmetric.widened(arguments, spec, options)
            self.family, self.is_symmetric = family, True
        self.arguments, self.options = arguments, options


def explained(spec: Spec, rows: Rows, call: Callable[[Rows], T], has_start: bool = False) -> T:
    """A call into the core, on the rows less any that have a gap in the design.

    A read of the design costs as much as an iteration, so missing values are looked for only
    once the core has met one.
    """
    while True:
        try:
            return call(rows)
        except (_core.NonFiniteError, _core.NoValidStartError) as error:
            before, rows = rows, rows.without_missing(spec.schema.names)
            if rows is before:
                is_gap = isinstance(error, _core.NonFiniteError)
                raise _not_finite() if is_gap else _no_valid_start(spec, has_start) from None
        except _core.TooLargeError as error:
            raise too_large(error, spec) from None


def check_terms(spec: Spec, options: FitOptions) -> None:
    asked = {
        "An absorbed term": bool(spec.schema.absorbed),
        "A smooth or a random term": bool(spec.schema.smooths or spec.schema.random_terms),
        "monotone=": bool(options.monotone),
        "A penalty or cross-validation": options.penalty is not None,
        "bounds=": options.bounds is not None,
        'solver="lbfgs"': options.solver == "lbfgs",
        'aliased="min_norm"': options.aliased == "min_norm",
    }
    for what in filter(asked.get, asked):
        require_of_model(spec, None, what, bool(options.monotone))


def _not_finite() -> DataError:
    return DataError(
        "The model's columns are not finite: either the data has changed since the model was "
        "built (build it again), or their products overflow (rescale the largest)."
    )


def too_large(error: Exception, spec: Spec | None = None) -> DataError:
    from fleetglm.design.formula.absorbing import absorbing_formula

    schema: Any = spec and spec.family._one_mean and spec.schema
    if schema and schema.formula and (formula := absorbing_formula(schema)):
        return DataError(
            f"The model is too large: {str(error).rstrip('.')}. Absorb its large factors, with "
            f'"{formula}". A Ridge penalty or solver="lbfgs" needs no information matrix either.'
        )
    return DataError(
        f"The model is too large: {str(error).rstrip('.')}. Use fewer columns, drop an "
        "interaction, or merge the rare levels of all factors but the largest. A Ridge penalty "
        'or solver="lbfgs" needs no information matrix.'
    )


def _no_valid_start(spec: Spec, given: bool) -> DataError:
    model = f"the {spec.family._label()} family with the {spec.link._label()} link"
    if given:
        return DataError(
            f"start puts some means outside the range of {model}. Give other values, or leave "
            "start out."
        )
    return DataError(
        f"No coefficients were found that keep every mean inside the range of {model}. Check "
        "the offset, include an intercept, give start=, or choose a link that keeps the mean in "
        "range, such as the log or the logit. If the data has changed since the model was built, "
        "build it again."
    )
