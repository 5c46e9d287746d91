"""New observations: draws of them, and intervals that hold them."""

from __future__ import annotations

from typing import Any

import numpy as np
import pandas as pd
from scipy import special

from fleetglm.base.arguments import is_number, positive_count
from fleetglm.base.arrays import Floats
from fleetglm.data.checks import check_index
from fleetglm.data.frames import Frame, unknown_column
from fleetglm.data.values import as_numeric, to_numbers
from fleetglm.design.formula import FormulaSchema
from fleetglm.design.schema import Schema
from fleetglm.errors import DataError
from fleetglm.families.distributions import Distribution, Normal, is_whole
from fleetglm.fitted import wald
from fleetglm.fitted.state import Fitted
from fleetglm.inference import composite_rows
from fleetglm.links import Identity

_MOST_DRAWN = 1 << 30
_BATCH_ENTRIES = 1 << 18
_REACH = 6  # standard errors of the linear predictor
_NODE_COUNTS = (13, 25, 97, 385, 1537)
_TOLERANCE = 1e-8
_MOST_STEPS = 100


def simulate(
    fit: Fitted,
    data: Any,
    mu: Floats,
    labels: Any,
    draws: int,
    seed: Any,
    weights: Any,
    trials: Any,
) -> pd.DataFrame | Floats:
    """For a composite family, `mu` has the linear predictors."""
    if positive_count("draws", draws) * len(mu) > _MOST_DRAWN:
        raise ValueError(
            f"{draws:,} draws of {len(mu):,} rows are past the limit of {_MOST_DRAWN:,} values. "
            "Ask for fewer at a time."
        )
    precision = _precisions(fit, data, weights, trials, len(mu))
    values = (composite_rows.draws if fit.family._is_composite else _draws)(
        fit, mu, precision, draws, seed
    )
    if fit.spec.schema.formula is None:
        return values.T
    return pd.DataFrame(values.T, index=None if labels is None else labels.copy())


def _draws(fit: Fitted, mu: Floats, precision: Floats, count: int, seed: Any) -> Floats:
    distribution, usable = fit.family._distribution("simulate()"), _usable(fit, mu, precision)
    mu, precision = _in_range(fit, mu[usable]), precision[usable]
    rng, values = np.random.default_rng(seed), np.full((count, len(usable)), np.nan)
    for draw in values:
        draw[usable] = distribution.draw(rng, mu, precision)
    return values


def prediction_limits(
    fit: Fitted, data: Any, eta: Floats, errors: Floats, level: float, weights: Any, trials: Any
) -> dict[str, Floats]:
    """Quantiles of the response, mixed over the uncertainty of its linear predictor.

    `se` is the standard deviation of that mixture.
    """
    distribution = fit.family._distribution("A prediction interval")
    if not fit.family._free_dispersion and fit.estimate.dispersion != 1:
        raise ValueError(
            f"A prediction interval needs a distribution, and the {fit.family.name} family has "
            "one only at dispersion 1. Fit without dispersion=."
        )
    precision, mu = _precisions(fit, data, weights, trials, len(eta)), fit.link.mean(eta)
    # Widening the tails from normal to t allows for an estimated dispersion: exactly, if Gaussian.
    critical = wald.critical_value(fit.estimate, level)
    errors = np.where(np.isinf(eta), 0, errors)  # a separated row is at its limit
    rows = np.flatnonzero(_usable(fit, mu, precision) & np.isfinite(errors))
    found = np.full((3, len(eta)), np.nan)
    own = np.sqrt(fit.family.variance(_in_range(fit, mu[rows])) / precision[rows])
    if isinstance(distribution, Normal) and isinstance(fit.link._simplest(), Identity):
        spread = np.hypot(own, errors[rows])
        found[:, rows] = spread, mu[rows] - critical * spread, mu[rows] + critical * spread
        return dict(zip(("se", "lower", "upper"), found, strict=True))

    # The nodes must lie closer together than an observation's own spread.
    with np.errstate(divide="ignore", invalid="ignore"):
        ratio = np.nan_to_num(np.abs(fit.link.slope(eta[rows])) * errors[rows] / own, posinf=1e9)
    needed = 2 * _REACH * np.maximum(2 * ratio, 2 * errors[rows] * (not fit.link._breaks_at_zero))
    grades = np.searchsorted(_NODE_COUNTS[:-1], needed)
    for grade, n_nodes in enumerate(_NODE_COUNTS):
        graded, step = rows[grades == grade], _BATCH_ENTRIES // n_nodes
        for first in range(0, len(graded), step):
            batch = graded[first : first + step]
            mixture = _Mixture(
                fit, distribution, eta[batch], errors[batch], precision[batch], n_nodes
            )
            found[:, batch] = mixture.spread, *map(mixture.quantile, (-critical, critical))
    return dict(zip(("se", "lower", "upper"), found, strict=True))


class _Mixture:
    """Each row's response, when its linear predictor is normal within the range that is valid."""

    def __init__(
        self,
        fit: Fitted,
        distribution: Distribution,
        eta: Floats,
        errors: Floats,
        precision: Floats,
        n_nodes: int,
    ) -> None:
        nodes, centre = np.linspace(-_REACH, _REACH, n_nodes), eta[:, np.newaxis]
        predictors = centre + errors[:, np.newaxis] * nodes
        means = fit.link.mean(predictors)
        valid = _usable(fit, means, 1.0)
        if fit.link._simplest()._breaks_at_zero:
            valid &= np.sign(predictors) == np.sign(centre)
        shares = valid * np.exp(-np.square(nodes) / 2)
        self._shares = shares / shares.sum(axis=1, keepdims=True)
        self._means = _in_range(fit, np.where(valid, means, fit.link.mean(centre)))
        self._distribution, self._precision = distribution, precision
        self._highest = fit.family._support().high
        self._mean = (self._shares * self._means).sum(axis=1)
        variances = fit.family.variance(self._means) / precision[:, np.newaxis]
        variances += np.square(self._means - self._mean[:, np.newaxis])
        self.spread: Floats = np.sqrt((self._shares * variances).sum(axis=1))

    def quantile(self, z: float) -> Floats:
        """At the probability of the normal deviate z."""
        # Cantelli's inequality brackets it.
        odds = float(np.sqrt(special.ndtr(z) / special.ndtr(-z)))
        low, high = self._mean - self.spread / odds, self._mean + self.spread * odds
        if self._distribution.discrete:
            return self._count(z, low, np.minimum(high, self._highest))
        rows = np.arange(len(low))
        if isinstance(self._distribution, Normal):
            return self._root(z, rows, low, high, logs=False)
        low = np.maximum(low, 1e-100 * high)
        found = np.zeros(len(low))
        floor = found if self._distribution.has_zeros else low
        rows = np.flatnonzero(self._gap(z, rows, floor) < 0)
        found[rows] = np.exp(self._root(z, rows, np.log(low[rows]), np.log(high[rows]), logs=True))
        return found

    def _gap(self, z: float, rows: Any, y: Floats) -> Floats:
        """How far y lies above the quantile, on the scale of z."""
        arguments = y[:, np.newaxis], self._means[rows], self._precision[rows, np.newaxis]
        y, means, precision = np.broadcast_arrays(*arguments)
        tails = self._distribution.tail(y, means, precision, z > 0)
        tail = np.clip((self._shares[rows] * tails).sum(axis=1), 1e-300, 1 - 1e-16)
        return np.asarray(special.ndtri(tail) * (-1 if z > 0 else 1) - z)

    def _count(self, z: float, low: Floats, high: Floats) -> Floats:
        size = self._precision
        low, high = np.maximum(np.floor(low * size), 0), np.ceil(high * size)
        for _ in range(_MOST_STEPS):
            rows = np.flatnonzero(low < high)
            if not len(rows):
                break
            middle = np.floor((low[rows] + high[rows]) / 2)
            enough = self._gap(z, rows, middle / size[rows]) >= 0
            high[rows[enough]], low[rows[~enough]] = middle[enough], middle[~enough] + 1
        return np.asarray(np.minimum(high / size, self._highest))

    def _root(self, z: float, rows: Any, old: Floats, new: Floats, logs: bool) -> Floats:
        """The Illinois method, on all rows at once."""

        def gap(among: Any, x: Floats) -> Floats:
            return self._gap(z, rows[among], np.exp(x) if logs else x)

        active = np.arange(len(rows))
        old_gap, new_gap = gap(active, old), gap(active, new)
        for _ in range(_MOST_STEPS):
            active = active[(np.abs(new_gap[active]) > _TOLERANCE) & (old != new)[active]]
            if not len(active):
                break
            a, b, gap_a, gap_b = old[active], new[active], old_gap[active], new_gap[active]
            new[active] = b - gap_b * (b - a) / (gap_b - gap_a)
            new_gap[active] = gap(active, new[active])
            crossed = new_gap[active] * gap_b < 0
            old[active] = np.where(crossed, b, a)
            old_gap[active] = np.where(crossed, gap_b, gap_a / 2)
        return new


def _in_range(fit: Fitted, mu: Floats) -> Floats:
    return np.asarray(np.clip(mu, *fit.family._support()[:2]))


def _usable(fit: Fitted, mu: Floats, precision: Any) -> Any:
    """Where there is a distribution. A mean on the boundary may be a rounding error past it."""
    low, high, includes_low, _ = fit.family._support()
    above = mu >= low - 1e-9 if includes_low else mu > low
    return above & (mu <= high + 1e-9) & np.isfinite(mu) & (precision > 0) & np.isfinite(precision)


def _precisions(fit: Fitted, data: Any, weights: Any, trials: Any, n_rows: int) -> Floats:
    """Each row's weight over the dispersion. What the fit used is never forgotten."""
    family = fit.family
    if trials is not None and not family._binary:
        raise ValueError(f"trials= is for the binomial family: for {family.name}, use weights=.")
    if weights is not None and trials is not None:
        raise ValueError("A binomial row's weight is its number of trials: give only one of them.")
    role, given = ("weights", weights) if trials is None else ("trials", trials)
    frame = None if data is None or fit.spec.schema.formula is None else Frame(data)
    if data is None:
        chunk = fit.rows().whole("An observation of each fitted row")
        frame = None if given is None else chunk.frame()
        given = chunk.arrays.prior_weights() if given is None else given
    elif given is None:
        given = _default_weights(fit)
    check_index({"X": data, role: given} if frame is None else {})
    sizes = _read(fit.spec.schema, given, role, frame, n_rows)
    bad = (sizes < 0) | np.isinf(sizes)
    if family._binary:
        bad |= np.isfinite(sizes) & ~is_whole(np.where(bad, 0, sizes))
    if bad.any():
        row = int(bad.argmax())
        needed = "a whole number of trials" if family._binary else "positive"
        raise DataError(f"{role} is {sizes[row]:g} in row {row}, but must be {needed}.")
    with np.errstate(divide="ignore", invalid="ignore"):
        return sizes / fit.estimate.dispersion if family._free_dispersion else sizes


def _default_weights(fit: Fitted) -> str | float:
    spec, estimate = fit.spec, fit.estimate
    column = spec.sources.get("weights", 1.0)
    if not isinstance(spec.schema, FormulaSchema):
        differs = not np.isclose(estimate.weight_sum, estimate.nobs)
        paired = differs and "weights" not in spec.sources
    else:
        paired = len(spec.schema.responses) == 2
    if column is None or paired:
        role = "trials" if fit.family._binary else "weights"
        raise DataError(
            f"The model was fitted with {role} that are not one named column, so new rows need "
            f"theirs: pass {role}=, or {role}=1."
        )
    return column


def _read(schema: Schema, given: Any, role: str, frame: Frame | None, n_rows: int) -> Floats:
    if is_number(given):
        return np.full(n_rows, float(given))
    if frame is not None and isinstance(schema, FormulaSchema):
        if isinstance(given, str):
            for name in schema.beside("weights", given, frame.names).node.columns():
                if name not in frame.names:
                    raise DataError(f"{unknown_column(name, frame.names)} Add it, or pass {role}=.")
            values = schema.per_row("weights", given, frame)
        else:
            values = to_numbers(frame.beside(given, role), role, frame.row)
    elif isinstance(given, str):
        raise DataError(f'{role}="{given}" names a column: an array model needs its values.')
    else:
        values = as_numeric(given, role)
    if len(values) != n_rows:
        raise DataError(f"{role} has {len(values)} values for {n_rows} rows. Give one for each.")
    return values.astype(np.float64)
