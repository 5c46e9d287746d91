"""Fits at many strengths of a penalty."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from fleetglm import _core
from fleetglm.base.arguments import FitOptions, check_known, fit_options, is_number, positive_count
from fleetglm.base.messages import show_some, warn
from fleetglm.data.chunks.progress import Progress
from fleetglm.errors import AliasingWarning, ConvergenceWarning, DataError, SeparationWarning
from fleetglm.estimation.problem import explained
from fleetglm.families import Tweedie
from fleetglm.fitted.estimate import Floats
from fleetglm.penalized.fitting import with_limits
from fleetglm.penalized.targets import Target, target_of
from fleetglm.penalties import Penalty
from fleetglm.penalties.checks import non_negative
from fleetglm.rows.memory import MemoryRows, Rows

if TYPE_CHECKING:
    from fleetglm.api.fit import Fit
    from fleetglm.api.model import GLM

Source = _core.Block | _core.Evaluator

_OPTIONS = ("bounds", "dispersion", "solver", "tol", "max_iter", "threads", "progress")
# The last step is taken too. The more rows a column has, the nearer quadratic is the objective,
# and the less that step leaves.
_TOL_PER_ROW, _TIGHTEST_TOL, _LOOSEST_TOL = 1e-6, 1e-5, 3e-4
_MOST_ALPHAS = 100_000
_PATIENCE = 1.0  # seconds


class Plan(NamedTuple):
    """All that is settled before a path is followed, on all the rows or on a fold."""

    model: GLM
    target: Target
    rows: Rows
    penalty: Penalty | None
    options: FitOptions
    alphas: Floats
    may_grow: bool = False  # the grid is the default one

    def is_wide(self) -> bool:
        rows, size = self.rows, len(self.target.spec.schema.names)
        return isinstance(rows, MemoryRows) and size > rows.arrays.design.n_rows

    def alpha_by(self, find: Callable[..., float]) -> float:
        source = self.rows.source_of(self.target.block)
        model = *self.target.native(), self.native_options()
        return explained(self.target.spec, lambda: find(source, *model, self.options.threads))

    def low_enough(self) -> float:
        """An alpha at which the column in the smallest units has had its chance."""
        return (1e-1 if self.is_wide() else 1e-2) * self.alpha_by(_core.faintest_alpha)

    def _loose_tol(self) -> float:
        rows, size = self.rows, max(len(self.target.names()), 1)
        n_rows = rows.arrays.design.n_rows if isinstance(rows, MemoryRows) else np.inf
        return min(max(_TOL_PER_ROW * n_rows / size, _TIGHTEST_TOL), _LOOSEST_TOL)

    def native_options(self) -> _core.Options:
        options = self.options
        arguments, others = self.target.arguments(options)
        limits = with_limits(options, arguments, len(self.target.names()))
        is_loose = "tol" in options.defaulted and limits == options and options.solver != "lbfgs"
        is_loose &= self.penalty is not None
        return _core.Options(
            tol=self._loose_tol() if is_loose else limits.tol,
            max_iter=limits.max_iter,
            penalty=_core.Penalty(**arguments),
            solver=options.solver,
            **others,
        )

    def run(self, source: Source, visit: Callable[[_core.Solution], object]) -> None:
        target, threads = self.target, self.options.threads
        model = *target.native(), self.native_options()

        def report(solution: _core.Solution) -> None:
            visit(target.reported(solution))

        explained(target.spec, lambda: _core.path(source, *model, self.alphas, report, threads))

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
    model: GLM,
    method: str,
    penalty: Penalty | None,
    n_alphas: int,
    min_ratio: float | None,
    alphas: Any,
    given: dict[str, Any],
) -> Plan:
    check_known(method, given, _OPTIONS)
    spec = model._spec
    is_plain = penalty is None and method == "cross_validate"
    if is_plain and (alphas is not None or min_ratio is not None):
        raise ValueError("alphas and min_ratio need a penalty, such as fleetglm.penalties.Lasso().")
    options = fit_options(spec, for_path=not is_plain, penalty=penalty, **given)
    if isinstance(spec.family, Tweedie) and spec.family.power is None:
        raise ValueError(f"{method}() needs a known power: pass family=Tweedie(power=...).")
    if positive_count("n_alphas", n_alphas) > _MOST_ALPHAS:
        raise ValueError(f"n_alphas is limited to {_MOST_ALPHAS:,}, not {n_alphas:,}.")
    if min_ratio is not None and not (is_number(min_ratio) and 0 < min_ratio < 1):
        raise ValueError(f"min_ratio must lie between 0 and 1, as 1e-3 does, not {min_ratio!r}.")
    if alphas is not None and min_ratio is not None:
        raise ValueError("Give alphas or min_ratio, not both.")
    own = np.zeros(int(is_plain)) if alphas is None else _falling(alphas)
    planned = Plan(
        model, *target_of(spec, model._complete_rows(options)), options.penalty, options, own
    )
    if len(own):
        return planned
    may_grow = min_ratio is None and n_alphas > 1
    return planned._replace(alphas=_grid(planned, n_alphas, min_ratio), may_grow=may_grow)


def _falling(alphas: Any) -> Floats:
    values = np.atleast_1d(alphas)
    is_numeric = values.ndim == 1 and values.dtype.kind in "fiu" and len(values)
    if not (is_numeric and (np.isfinite(values) & (values > 0)).all()):
        raise ValueError(
            f"alphas must be positive, finite numbers, not {alphas!r}. For no penalty, use fit()."
        )
    return np.unique(values)[::-1].astype(np.float64)


def _grid(planned: Plan, count: int, ratio: float | None) -> Floats:
    assert planned.penalty is not None
    largest = planned.alpha_by(_core.largest_alpha)
    if not 0 < largest < np.inf:
        raise DataError(
            "No alpha is small enough to move a coefficient: nothing is penalised, the bounds "
            "exclude zero, or the free terms already fit exactly. Check these, or give alphas=."
        )
    if ratio is None:
        ratio = (1e-2 if planned.is_wide() else 1e-4) * (1 if planned.penalty._selects else 1e-3)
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


class Path:
    """The coefficients at each alpha, as `GLM.path` returns them. Every result is a copy."""

    __slots__ = ("_plan", "_seal", "_steps")

    def __init__(self, planned: Plan, steps: list[_Step], seal: object) -> None:
        self._plan, self._steps, self._seal = planned, steps, seal

    @property
    def alphas(self) -> Floats:
        """The strengths, from the largest down."""
        return self._plan.alphas.copy()

    @property
    def names(self) -> list[str]:
        """The names of the coefficients, which for a multinomial are "class:name"."""
        return list(self._plan.target.names())

    @property
    def penalty(self) -> Penalty | None:
        """The penalty, without an alpha. None for a cross-validation that had none."""
        return self._plan.penalty

    @property
    def params(self) -> Any:
        """A row for each alpha: a DataFrame for a formula model, and otherwise an ndarray."""
        spec = self._plan.model._spec
        values = np.zeros((len(self._steps), len(self._plan.target.names())))
        for row, step in zip(values, self._steps, strict=True):
            row[step.positions] = step.values
        if spec.formula is None:
            return values
        import pandas as pd

        return pd.DataFrame(values, pd.Index(self.alphas, name="alpha"), self.names, copy=False)

    @property
    def n_nonzero(self) -> NDArray[np.intp]:
        """At each alpha, how many columns but the intercept are neither at zero nor aliased."""
        schema, size = self._plan.target.spec.schema, len(self._plan.target.names())
        used = (np.abs(step.dense(size)).reshape(-1, len(schema.names)) > 0 for step in self._steps)
        return np.array([x[:, schema.intercept :].any(axis=0).sum() for x in used], np.intp)

    @property
    def converged(self) -> NDArray[np.bool_]:
        """Whether the fit at each alpha converged."""
        return np.array([step.converged for step in self._steps])

    def fit_at(self, alpha: float) -> Fit:
        """The whole fit at any alpha, started from the nearest on the path."""
        model, target, rows, penalty, options, alphas, _ = self._plan
        alpha = non_negative("alpha", alpha)
        if penalty is None and alpha:
            raise ValueError("There is no penalty, so alpha must be 0.")
        rows.verify(self._seal, options.threads)
        nearest = self._steps[int(np.abs(alphas - alpha).argmin())]
        start = nearest.dense(len(target.names()))
        usable = alpha > 0 and np.isfinite(start).all()
        options = options._replace(penalty=penalty and penalty._at(alpha))
        return cast("Fit", target.fit(model, rows, options, start if usable else None))

    def plot(self, *, ax: Any = None) -> Any:
        """Draws each coefficient against alpha. It needs matplotlib."""
        from fleetglm import plots

        return plots.path(self, ax=ax)

    def __repr__(self) -> str:
        alphas = self._plan.alphas
        return (
            f"<Path: {self.penalty!r}, {len(alphas)} alphas, {alphas[0]:.4g} to {alphas[-1]:.4g}>"
        )


def follow(planned: Plan) -> Path:
    with planned.progress("Path", 1) as advance:
        traced = Trace.of(planned, advance)
    return traced.path(planned)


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

        planned.run(planned.rows.source_of(planned.target.block), visit)
        return found

    def then(self, later: Trace) -> Trace:
        return Trace(
            self.steps + later.steps, self.aliased | later.aliased, self.separated | later.separated
        )

    def path(self, planned: Plan) -> Path:
        if planned.penalty is not None:  # else the one fit gives its own warnings
            self._warn(planned)
        rows, threads = planned.rows, planned.options.threads
        seal = (
            rows.seal(_core.fingerprint(rows.source, threads), threads) if rows.in_memory else None
        )
        return Path(planned, self.steps, seal)

    def _warn(self, planned: Plan) -> None:
        warn_unconverged(planned.alphas, [step.converged for step in self.steps], "The path")
        names = planned.target.names()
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
