"""The public face of the sums."""

from __future__ import annotations

import re
from collections.abc import Mapping
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from fleetglm import _core, families, links
from fleetglm.api.fit import Fit
from fleetglm.data.frames import Frame
from fleetglm.design.formula import needs
from fleetglm.design.formula.needs import possible_columns
from fleetglm.errors import DataError, FormulaError
from fleetglm.estimation.options import fit_options
from fleetglm.estimation.sufficient import fitting
from fleetglm.estimation.sufficient.plan import Plan, inexact
from fleetglm.estimation.sufficient.reduced import Reduced
from fleetglm.estimation.sufficient.sums import Sums, add, sum_rows
from fleetglm.rows.statement import Statement, callers_variables
from fleetglm.storage import document
from fleetglm.storage import sums as storage

if TYPE_CHECKING:
    import pandas as pd


class _Module(NamedTuple):
    """Stands for a module, which cannot be pickled."""

    name: str


class _State(NamedTuple):
    """Replaced whole, so that a failure changes nothing."""

    plan: Plan
    sums: Sums
    namespace: dict[str, Any]  # the caller's variables, until the formula is resolved


class SufficientStats:
    """Sums from which a model is fitted exactly, though each row is seen only once.

    That is possible for linear regression on any design, and for any family on factors alone.
    The arguments are those of `GLM`, but each value by row is a column or an expression.

    Statistics of the same model add with `+` or `sum`, whatever levels each has seen.
    """

    __slots__ = ("_state",)

    def __init__(
        self,
        formula: str,
        *,
        family: str | families.Family = "gaussian",
        link: str | links.Link | None = None,
        weights: str | None = None,
        freq_weights: str | None = None,
        offset: str | None = None,
        exposure: str | None = None,
        subset: str | None = None,
        missing: Literal["drop", "raise"] = "drop",
    ) -> None:
        if not isinstance(formula, str):
            raise FormulaError(
                f'The formula must be text such as "y ~ x", not {type(formula).__name__}.'
            )
        per_row = weights, freq_weights, offset, exposure, subset
        _, family, link, side, *_ = Statement.of(formula, family, link, missing, *per_row)
        for role, given in side.items():
            if not isinstance(given, str):
                raise DataError(f"{role} must name a column, as the rows come a frame at a time.")
        plan = Plan(formula, family, link, side, missing)
        plan.check()
        namespace = callers_variables()
        needed = needs(formula, namespace)
        computed = [text for text in side.values() if possible_columns(text) != [text]]
        if (
            needed.everything
            or computed
            or any(x in namespace or "." in x for x in needed.optional)
        ):
            # Only the first frame's columns can tell what these names mean.
            words = re.findall(r"\w+", " ".join([formula, *computed]))
            names = set(words).intersection(namespace) - {*needed.columns}
            self._state = _State(plan, Sums(), {name: _kept(namespace[name]) for name in names})
        else:
            columns = [*needed.columns, *side.values()]
            self._state = _State(plan.binding(columns, namespace), Sums(), {})

    @property
    def nobs(self) -> float:
        """The number of rows of positive weight so far, or the sum of their `freq_weights`."""
        nobs = float(self._state.sums.nobs)
        return int(nobs) if nobs.is_integer() else nobs

    def update(self, frame: Any) -> SufficientStats:
        """Adds the rows of a pandas, polars or Arrow table or a dict, and returns `self`.

        If this raises, the statistics are as they were.
        """
        plan, sums, kept = self._state
        table = Frame(frame)
        if plan.learner is None:
            plan = plan.binding(table.names, {name: _restored(x) for name, x in kept.items()})
        try:
            self._state = _State(plan, add(plan, sums, sum_rows(plan, table, sums.part)), {})
        except _core.NonFiniteError:
            raise DataError("An interaction overflows. Rescale its variables.") from None
        return self

    def __add__(self, other: SufficientStats) -> SufficientStats:
        if not isinstance(other, SufficientStats):
            return NotImplemented
        ours, theirs = self._state, other._state
        if difference := ours.plan.difference(theirs.plan):
            raise FormulaError(f"Cannot add {self!r} and {other!r}: their {difference} differ.")
        state = theirs if ours.plan.learner is None else ours
        return _holding(state._replace(sums=add(state.plan, ours.sums, theirs.sums)))

    def __radd__(self, start: int) -> SufficientStats:
        return _holding(self._state) if type(start) is int and start == 0 else NotImplemented

    def fit(
        self,
        *,
        cov: Literal["model"] = "model",
        cluster: None = None,
        dispersion: float | Literal["pearson", "deviance"] | None = None,
        aliased: Literal["drop", "min_norm", "raise"] = "drop",
        start: Any = None,
        tol: float | None = None,
        max_iter: int | None = None,
        threads: int | None = None,
    ) -> Fit:
        """The fit to all the rows so far. The options are those of `GLM.fit`.

        What needs the rows themselves, such as residuals or a robust covariance, is refused.
        """
        if cov != "model" or cluster is not None:
            raise inexact("a robust covariance needs each row's residual at the final estimate")
        model = Reduced(*self._state[:2])
        effort = {"start": start, "tol": tol, "max_iter": max_iter, "threads": threads}
        options = fit_options(model.spec, dispersion=dispersion, aliased=aliased, **effort)
        return Fit(fitting.fit(model, options))

    def table(self) -> pd.DataFrame:
        """The sums.

        For linear regression, the weighted cross products of the design's columns and the
        response less its offset. Otherwise a row for each occupied cell, with `nobs`, `weight`,
        the weighted `total` and `mean` of the response, and its `squares` and `deviance` about
        that mean.
        """
        return Reduced(*self._state[:2]).table()

    def save(self, path: document.Path) -> None:
        """Writes a file for `fleetglm.load`, whole or not at all. It holds no code."""
        plan, sums, _ = self._state
        if plan.learner is None:
            raise DataError(
                "There is nothing to save yet: which of the formula's names are columns is known "
                "only after the first update(frame)."
            )
        document.write(path, "sufficient_stats", storage.to_content(plan, sums))

    def __repr__(self) -> str:
        plan = self._state.plan
        return (
            f"<SufficientStats: {plan.formula!r}, {plan.family._label()} family, "
            f"{plan.link._label()} link, nobs {self.nobs:,}>"
        )

    def __reduce__(self) -> tuple[Any, ...]:
        return _holding, (self._state,)


def from_content(content: Mapping[str, Any]) -> SufficientStats:
    return _holding(_State(*storage.from_content(content), {}))


def _holding(state: _State) -> SufficientStats:
    stats = SufficientStats.__new__(SufficientStats)
    stats._state = state
    return stats


def _kept(value: Any) -> Any:
    return _Module(value.__name__) if isinstance(value, ModuleType) else value


def _restored(value: Any) -> Any:
    return import_module(value.name) if isinstance(value, _Module) else value
