"""Fits at many strengths of a penalty."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial, reduce
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from fleetglm import _core
from fleetglm.base.arguments import check_known, is_number, positive_count
from fleetglm.base.arrays import Floats, Positions
from fleetglm.base.messages import show_some, warn
from fleetglm.data.chunks.progress import Progress
from fleetglm.errors import AliasingWarning, ConvergenceWarning, DataError, SeparationWarning
from fleetglm.estimation.estimate import estimate
from fleetglm.estimation.legs import in_legs
from fleetglm.estimation.options import FitOptions, fit_options
from fleetglm.estimation.problem import Problem, explained
from fleetglm.fitted.needs import require_of_model
from fleetglm.fitted.state import Fitted
from fleetglm.penalties import Penalty
from fleetglm.penalties.checks import non_negative
from fleetglm.prediction.spec import Spec
from fleetglm.rows.base import CoreRows, Rows, SealedRows, current_seal

T = TypeVar("T")
_OPTIONS = ("bounds", "dispersion", "solver", "tol", "max_iter", "threads", "progress")
# The last step is taken too. The more rows a column has, the nearer quadratic is the objective,
# and the less that step leaves.
_TOL_PER_ROW, _TIGHTEST_TOL, _LOOSEST_TOL = 1e-6, 1e-5, 3e-4
_MOST_ALPHAS = 100_000
_PATIENCE = 1.0  # seconds


class Plan(NamedTuple):
    """All that is settled before a path is followed, on all the rows or on a fold."""

    spec: Spec
    rows: Rows
    options: FitOptions
    earlier: Fitted | None
    alphas: Floats
    # If the grid may grow: an alpha at which the column in the smallest units has had its chance.
    low_enough: float | None = None

    def is_wide(self) -> bool:
        return len(self.spec.schema.names) > self.rows.n_rows

    def problem(self) -> Problem:
        given = self.options
        problem = Problem(self.spec, given)
        problem.arguments = problem.arguments or {}
        limits = problem.options
        is_loose = "tol" in given.defaulted and given.solver != "lbfgs" and given.penalty
        if is_loose and (limits.tol, limits.max_iter) == (given.tol, given.max_iter):
            tol = _TOL_PER_ROW * self.rows.n_rows / max(self.spec.size, 1)
            problem.options = limits._replace(tol=min(max(tol, _TIGHTEST_TOL), _LOOSEST_TOL))
        return problem

    def alpha_by(self, find: Callable[..., float], rows: Rows) -> float:
        model = *self.problem().for_many(), rows.solver_threads(self.options.threads)
        return explained(self.spec, rows, lambda rows: find(rows.source, *model))

    def in_legs(self, jobs: Sequence[Callable[[Plan], T]]) -> list[list[T]]:
        def on_leg(job: Callable[[Plan], T], alphas: Floats, rows: Rows) -> T:
            return job(self._replace(alphas=alphas, rows=rows))

        # Cells take one read anyway, and each leg would hold a copy of them.
        may_cut = self.rows.room > 1 and not _core.request_for_cells(
            self.rows.source, *self.problem().for_many()
        )
        return in_legs(self.rows, self.alphas, [partial(on_leg, job) for job in jobs], may_cut)

    def run(self, source: CoreRows, visit: Callable[[_core.Solution], object]) -> None:
        problem, threads = self.problem(), self.rows.solver_threads(self.options.threads)
        arguments = source, *problem.for_many(), self.alphas, lambda x: visit(problem.reported(x))
        explained(self.spec, self.rows, lambda _: _core.path(*arguments, threads))

    @contextmanager
    def progress(self, title: str, n_paths: int) -> Iterator[Callable[[], object]]:
        """Gives the function to call after each fit."""
        progress = getattr(self.rows, "_progress", None) or Progress(self.options.progress)
        if not progress.is_shown():
            yield int
            return
        from tqdm import tqdm

        total, delay = n_paths * len(self.alphas), 0 if progress.shown else _PATIENCE
        with tqdm(desc=title, total=total, unit=" fits", leave=False, delay=delay) as bar:
            yield bar.update


def plan(
    spec: Spec,
    rows: Rows,
    earlier: Fitted | None,
    method: str,
    penalty: Penalty | None,
    n_alphas: int,
    min_ratio: float | None,
    alphas: Any,
    given: dict[str, Any],
) -> Plan:
    check_known(method, given, _OPTIONS)
    is_plain = penalty is None and method == "cross_validate"
    if is_plain and (alphas is not None or min_ratio is not None):
        raise ValueError("alphas and min_ratio need a penalty, such as fleetglm.penalties.Lasso().")
    require_of_model(spec, rows, "A penalty or cross-validation")
    options = fit_options(spec, for_path=not is_plain, penalty=penalty, **given)
    if "power" in spec.family._estimated():
        raise ValueError(f"{method}() needs a known power: pass family=Tweedie(power=...).")
    if positive_count("n_alphas", n_alphas) > _MOST_ALPHAS:
        raise ValueError(f"n_alphas is limited to {_MOST_ALPHAS:,}, not {n_alphas:,}.")
    if min_ratio is not None and not (is_number(min_ratio) and 0 < min_ratio < 1):
        raise ValueError(f"min_ratio must lie between 0 and 1, as 1e-3 does, not {min_ratio!r}.")
    if alphas is not None and min_ratio is not None:
        raise ValueError("Give alphas or min_ratio, not both.")
    own = np.zeros(int(is_plain)) if alphas is None else _falling(alphas)
    rows = rows.using(options.threads, options.progress).without_missing(spec.schema.names)
    planned = Plan(spec, rows, options, earlier, own)
    if len(own):
        return planned
    may_grow = method == "cross_validate" and min_ratio is None and n_alphas > 1
    wanted = [_core.largest_alpha, _core.faintest_alpha][: 1 + may_grow]
    largest, *faintest = rows.together([partial(planned.alpha_by, find) for find in wanted])
    return planned._replace(
        alphas=_grid(planned, largest, n_alphas, min_ratio),
        low_enough=(1e-1 if planned.is_wide() else 1e-2) * faintest[0] if may_grow else None,
    )


def _falling(alphas: Any) -> Floats:
    values = np.atleast_1d(alphas)
    is_numeric = values.ndim == 1 and values.dtype.kind in "fiu" and len(values)
    if not (is_numeric and (np.isfinite(values) & (values > 0)).all()):
        raise ValueError(
            f"alphas must be positive, finite numbers, not {alphas!r}. For no penalty, use fit()."
        )
    return np.unique(values)[::-1].astype(np.float64)


def _grid(planned: Plan, largest: float, count: int, ratio: float | None) -> Floats:
    assert planned.options.penalty is not None
    if not 0 < largest < np.inf:
        raise DataError(
            "No alpha is small enough to move a coefficient: nothing is penalised, the bounds "
            "exclude zero, or the free terms already fit exactly. Check these, or give alphas=."
        )
    if ratio is None:
        ratio = 1e-2 if planned.is_wide() else 1e-4
        ratio *= 1 if planned.options.penalty._selects else 1e-3
    return np.asarray(largest * ratio ** np.linspace(0, 1, count), dtype=np.float64)


class _Step(NamedTuple):
    """The coefficients that are not zero."""

    positions: NDArray[np.intp] | slice
    values: Floats
    converged: bool

    @classmethod
    def of(cls, solution: _core.Solution) -> _Step:
        params = solution.params
        chosen = params != 0
        positions = slice(None) if chosen.all() else np.flatnonzero(chosen)
        return cls(positions, params[positions].copy(), solution.converged)

    def dense(self, size: int) -> Floats:
        params = np.zeros(size)
        params[self.positions] = self.values
        return params


class Followed(NamedTuple):
    """The fits along a path."""

    plan: Plan
    steps: list[_Step]
    seal: object

    def params(self) -> Floats:
        values = np.zeros((len(self.steps), self.plan.spec.size))
        for row, step in zip(values, self.steps, strict=True):
            row[step.positions] = step.values
        return values

    def n_nonzero(self) -> Positions:
        schema, size = self.plan.spec.schema, self.plan.spec.size
        used = (np.abs(step.dense(size)).reshape(-1, len(schema.names)) > 0 for step in self.steps)
        return np.array([x[:, schema.intercept :].any(axis=0).sum() for x in used], np.intp)

    def fit_at(self, alpha: float) -> Fitted:
        spec, rows, options, earlier, alphas, _ = self.plan
        alpha, penalty = non_negative("alpha", alpha), options.penalty
        if penalty is None and alpha:
            raise ValueError("There is no penalty, so alpha must be 0.")
        SealedRows(rows, self.seal).verified(spec.family, options.threads)
        start = self.steps[int(np.abs(alphas - alpha).argmin())].dense(spec.size)
        usable = alpha > 0 and np.isfinite(start).all()
        penalty = penalty and penalty._at(alpha)
        options = options._replace(penalty=penalty, start=start if usable else None)
        return estimate(spec, rows, options, earlier)


def follow(planned: Plan) -> Followed:
    with planned.progress("Path", 1) as advance:
        (legs,) = planned.in_legs([partial(Trace.of, advance=advance)])
    return reduce(Trace.then, legs).path(planned)


class Trace(NamedTuple):
    """The fits to all the rows at some alphas."""

    steps: list[_Step]
    aliased: set[int]
    separated: set[int]

    @classmethod
    def of(cls, planned: Plan, advance: Callable[[], object]) -> Trace:
        found = cls([], set(), set())

        def visit(solution: _core.Solution) -> None:
            found.steps.append(_Step.of(solution))
            found.aliased.update(solution.aliased)
            found.separated.update(solution.separated)
            advance()

        planned.run(planned.rows.source, visit)
        return found

    def then(self, later: Trace) -> Trace:
        return Trace(
            self.steps + later.steps, self.aliased | later.aliased, self.separated | later.separated
        )

    def path(self, planned: Plan) -> Followed:
        if planned.options.penalty is not None:  # else the one fit gives its own warnings
            self._warn(planned)
        seal = current_seal(planned.rows, planned.spec.family, planned.options.threads)
        return Followed(planned, self.steps, seal)

    def _warn(self, planned: Plan) -> None:
        warn_unconverged(planned.alphas, [step.converged for step in self.steps], "The path")
        names = planned.spec.labels
        for positions, problem, category in (
            (self.aliased, "aliased", AliasingWarning),
            (self.separated, "separated", SeparationWarning),
        ):
            if positions:
                warn(
                    f"These free coefficients are {problem}, and have no finite estimate on the "
                    f"path: {show_some([names[j] for j in sorted(positions)])}. Penalise or "
                    "remove them.",
                    category,
                )


def warn_unconverged(alphas: Floats, converged: Any, subject: str) -> None:
    failed = alphas[~np.asarray(converged)]
    if len(failed):
        warn(
            f"{subject} did not converge at {len(failed)} of {len(alphas)} alphas, first at "
            f"{failed[0]:.4g}. Raise min_ratio, or see what path.fit_at says of that alpha.",
            ConvergenceWarning,
        )
