"""Confidence limits for coefficients, and those from the profile likelihood by root-finding."""

from __future__ import annotations

import math
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

import numpy as np
import pandas as pd

from fleetglm import _core
from fleetglm.base.arguments import check_choice, check_level
from fleetglm.base.arrays import Floats
from fleetglm.base.messages import show, warn
from fleetglm.errors import ConvergenceWarning, DataError
from fleetglm.fitted import wald
from fleetglm.fitted.needs import require
from fleetglm.fitted.state import Fitted
from fleetglm.inference.common import positions_of, refit
from fleetglm.prediction.coefficients import move_origin
from fleetglm.rows.base import Chunk, Rows

_MOST_DOUBLINGS = 40
_TOLERANCE = 1e-9  # of the first step
_LEAST_ETA = 1e-4  # for a first step, where every row is on the edge
_OUT_OF_RANGE = 1e3  # stands for an infinite deviance


class _RefitError(Exception):
    """A refit did not converge."""


def confidence_limits(
    fit: Fitted, level: float, method: str, wanted: str | Sequence[str] | None
) -> pd.DataFrame | Floats:
    check_choice("method", method, ("wald", "profile"))
    check_level(level)
    labels, every = fit.spec.labels, list(fit.spec.reported)
    positions = every if wanted is None else positions_of("coefficient", wanted, fit.spec)
    if method == "wald":
        require(fit, "conf_int()")
        columns = _usual_columns(fit, level, positions)
        limits = np.column_stack([columns["lower"], columns["upper"]])
    else:
        require(fit, "A profile interval")
        if fit.is_robust:
            raise ValueError(
                "A profile interval rests on the likelihood, and so would ignore this fit's robust "
                'covariance. Use method="wald", or fit without cov= and cluster=.'
            )
        if fit.estimate.min_norm:
            raise ValueError(
                'Minimum-norm coefficients have no profile. Fit with aliased="drop" instead.'
            )
        rows = fit.rows()
        limits = np.array([_limits(fit, rows, j, level) for j in positions]).reshape(-1, 2)
    if fit.spec.schema.formula is None:
        return limits
    return pd.DataFrame(limits, index=[labels[j] for j in positions], columns=["lower", "upper"])


def coefficient_table(fit: Fitted, level: float, exponentiate: bool = False) -> pd.DataFrame:
    columns = _usual_columns(fit, level, fit.spec.reported)
    columns = wald.exponentiated(columns) if exponentiate else columns
    return pd.DataFrame(columns, index=list(fit.spec.reported_labels), copy=True)


def _usual_columns(fit: Fitted, level: float, positions: Sequence[int]) -> dict[str, Floats]:
    """The limits are Wald's, or the profile's where a boundary leaves one of these no error."""
    estimate, own = fit.estimate, np.array(positions, np.intp)
    df = None if estimate.df_coefficients is None else estimate.df_coefficients[own]
    columns = wald.columns(estimate, estimate.params[own], fit.covariance.errors()[own], level, df)
    can_profile = not (
        estimate.marginal or fit.is_robust or estimate.min_norm or estimate.bounds is not None
    )
    if can_profile and fit.sealed is not None:
        for j in set(wald.pinned(fit.spec, estimate, fit.covariance.unit_errors)).intersection(
            positions
        ):
            with suppress(DataError):  # the data has changed or gone, so they stay NaN
                limits = _limits(fit, fit.rows(), j, level)
                columns["lower"][own == j], columns["upper"][own == j] = limits
    return columns


def _limits(fit: Fitted, rows: Rows, position: int, level: float) -> list[float]:
    estimate = fit.estimate
    if position in estimate.aliased or math.isnan(estimate.dispersion):
        return [math.nan, math.nan]
    if estimate.dispersion == 0:
        return [estimate.params[position]] * 2
    limits = []
    for side in (-1, 1):
        if estimate.separated.get(position) in (0, side):
            limits.append(side * math.inf)
            continue
        try:
            limits.append(_Profile(fit, rows, position, level).limit(side))
        except _RefitError:
            warn(
                f"A refit along the profile of {show(fit.spec.labels[position])} did not converge, "
                'so that limit is NaN. Use method="wald", or simplify the model.',
                ConvergenceWarning,
            )
            limits.append(math.nan)
    return limits


class _Profile:
    """The deviance as one coefficient moves and the others are fitted again."""

    def __init__(self, fit: Fitted, rows: Rows, position: int, level: float) -> None:
        from scipy import special

        estimate, covariance = fit.estimate, fit.model_covariance
        self._fit, self._rows, self._position = fit, rows, position
        # R's confint takes the normal quantile even where the dispersion is estimated.
        self._critical = -float(special.ndtri((1 - level) / 2))
        self._held = np.zeros(len(estimate.params), dtype=bool)
        self._held[[position, *estimate.aliased]] = True
        best = move_origin(fit.coefficients.values, -fit.coefficients.origin)
        self._solved: list[Floats] = [best]
        self._excesses: dict[float, float] = {}
        self._trend = np.zeros_like(best)  # how the others move with this one
        if position in estimate.separated:
            self._origin, self._step = 0.0, self._unit_step()
        elif math.isnan(covariance.unit_errors[position]):  # on a boundary
            self._origin = float(best[position])
            largest = self._rows.fold(partial(_largest_eta, fit.coefficients.native()), max)
            self._step = self._unit_step() * largest / 100
            self._excesses[self._origin] = -self._critical
        else:
            root = move_origin(covariance.dense_root, -fit.coefficients.origin)
            variance = covariance.unit_errors[position] ** 2
            self._trend = np.where(self._held, 0, root @ root[position] / variance)
            self._origin = float(best[position])
            self._step = self._critical * math.sqrt(variance * estimate.dispersion)
            self._excesses[self._origin] = -self._critical

    def limit(self, side: int) -> float:
        from scipy import optimize

        near, step = self._origin, self._step
        outside = self._excess(near) > 0
        direction = -side if outside else side
        for _ in range(_MOST_DOUBLINGS):
            far = near + direction * step
            if (self._excess(far) > 0) != outside:
                return float(optimize.brentq(self._excess, near, far, xtol=_TOLERANCE * self._step))
            near, step = far, 2 * step
        return direction * math.inf

    def _excess(self, value: float) -> float:
        """The root of the scaled rise in deviance, less the critical value: nearly linear."""
        if value not in self._excesses:
            estimate = self._fit.estimate
            rise = max(self._deviance(value) - estimate.deviance, 0) / estimate.dispersion
            self._excesses[value] = min(math.sqrt(rise), _OUT_OF_RANGE) - self._critical
        return self._excesses[value]

    def _deviance(self, value: float) -> float:
        position = self._position
        nearest = min(self._solved, key=lambda params: abs(params[position] - value))
        starts = [nearest + self._trend * (value - nearest[position]), nearest.copy()]
        if self._fit.estimate.is_separated:
            starts.insert(0, np.zeros_like(nearest))  # the fit's own values are far out
        for start in starts:
            start[position] = value
            try:
                solution = refit(self._fit, self._rows, self._held, start)
            except _core.NoValidStartError:
                continue
            if solution.converged:
                at = solution.predictor
                self._solved.append(move_origin(at.coefficients, -at.centre))
                return solution.deviance
        if not (self._rows.in_memory and self._fit.family._one_mean):
            raise _RefitError
        return self._rows.fold(partial(self._search, value), min)

    def _search(self, value: float, chunk: Chunk) -> float:
        """With the coefficient as an offset, the solver looks for a valid start by itself."""
        fit, arrays = self._fit, chunk.arrays
        offset = value * _column(self._position, chunk)
        if arrays.offset is not None:
            offset += arrays.offset
        block = arrays._replace(offset=offset).block()
        try:
            solution = refit(fit, block, self._held, None)
        except _core.NoValidStartError:
            return math.inf
        if not solution.converged:
            raise _RefitError
        return solution.deviance

    def _unit_step(self) -> float:
        """The change in the coefficient that moves the predictor by about 1."""
        largest = self._rows.fold(partial(_largest_value, self._position), max)
        return 1 / largest


def _column(position: int, chunk: Chunk) -> Floats:
    """A column of the design, with zeros for the rows that do not count."""
    design, counted = chunk.arrays.design, chunk.arrays.repeats() > 0
    unit = np.zeros(design.n_coefficients)
    unit[position % len(unit)] = 1
    column = _core.linear_predictor(_core.Block(design, keep=counted), _core.Predictor(unit))
    return np.where(counted, column, 0.0)


def _largest_eta(at: _core.Predictor, chunk: Chunk) -> float:
    eta = _core.linear_predictor(chunk.block, at)
    return float(np.abs(eta[chunk.arrays.repeats() > 0]).max(initial=_LEAST_ETA))


def _largest_value(position: int, chunk: Chunk) -> float:
    return float(np.abs(_column(position, chunk)).max(initial=0))
