"""Functions of the coefficients with their gradients, and the one delta method."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from scipy import sparse

from fleetglm import _core
from fleetglm.base.arrays import Floats, Mask
from fleetglm.base.messages import show_some, warn
from fleetglm.design.parts import Dense, Design
from fleetglm.errors import AliasingWarning, DataWarning, SeparationWarning
from fleetglm.fitted import satterthwaite, wald
from fleetglm.fitted.state import Fitted
from fleetglm.inference.estimands import absorbed_errors
from fleetglm.inference.estimands.grid import starts_of
from fleetglm.inference.estimands.inputs import Inputs
from fleetglm.prediction.coefficients import CONNECTED

_ESTIMABLE = 1e-7  # of the size of the terms that should cancel
_CANCELLED = 1e-12
_MOST_DENSE = 1 << 22


class Estimates(NamedTuple):
    """`gradients` are sparse rows, in the centred coefficients of the last stage.

    `sizes` are what they would be if nothing had cancelled. A value `at_limit` has no error.
    """

    values: Floats
    gradients: Any
    sizes: Any
    at_limit: Mask

    @classmethod
    def of(cls, values: Floats, gradients: Any, at_limit: Any = False) -> Estimates:
        return cls(values, gradients, abs(gradients), np.zeros(len(values), bool) | at_limit)

    @classmethod
    def stacked(cls, parts: Sequence[Estimates]) -> Estimates:
        values, gradients, sizes, at_limit = zip(*parts, strict=True)
        matrices = (sparse.vstack(own, format="csr") for own in (gradients, sizes))
        return cls(np.concatenate(values), next(matrices), next(matrices), np.concatenate(at_limit))

    def take(self, rows: Any) -> Estimates:
        return Estimates(*(part[rows] for part in self))

    def less(self, other: Estimates) -> Estimates:
        with np.errstate(invalid="ignore"):
            values = self.values - other.values
        sums = self.gradients - other.gradients, self.sizes + other.sizes
        return Estimates(values, *sums, self.at_limit | other.at_limit)

    def through(self, values: Floats, slopes: Floats) -> Estimates:
        """The chain rule, for a function with these `values` and `slopes` at ours."""
        scaling = sparse.diags_array(np.where(np.isfinite(slopes), slopes, 0), format="csr")
        scaled = scaling @ self.gradients, abs(scaling) @ self.sizes
        return Estimates(values, *scaled, self.at_limit | np.isinf(slopes))


def as_design(rows: Any) -> Design:
    """Dense, and with no intercept of its own, so that a row may be a difference of two."""
    return Design(rows.shape[0], rows.shape[1], False, (Dense(0, rows.toarray()),))


def centred(stage: Fitted, rows: Any) -> Any:
    """Rows in the reported coefficients, as rows in the centred ones."""
    if not stage.coefficients.centre.any():
        return rows
    return rows - rows[:, [0]] @ sparse.csr_array(stage.coefficients.centre[np.newaxis])


def of_stage(stage: Fitted, rows: Any) -> Estimates:
    """Linear functions, or their limits where the fit is separated."""
    at, gradients = stage.coefficients, centred(stage, rows)
    values = gradients @ at.values
    moving = np.flatnonzero(abs(gradients) @ np.isin(np.arange(len(at.values)), _infinite(stage)))
    step, native = max(1, _MOST_DENSE // max(1, len(at.values))), at._replace(centre=np.empty(0))
    for some in np.split(moving, range(step, len(moving), step)) if len(moving) else ():
        own = gradients[some]
        # What cancels in a difference of averages must not be taken for a direction.
        own = own.multiply(abs(own) > 1e-12 * abs(own).max(axis=1).toarray().reshape(-1, 1))
        values[some] = _core.linear_predictor(_core.Block(as_design(own)), native.native())
    return Estimates(values, gradients, abs(gradients), ~np.isfinite(values))


def linear(inputs: Inputs, rows: Any) -> Estimates:
    """Of rows of a grid, for each linear predictor in turn. Earlier stages are taken as fixed."""
    starts, fit = starts_of(inputs), inputs.stages[0]
    count = len(fit.spec.copied_predictors) or 1  # a composite family's link is its mean's
    own = sparse.kron(sparse.eye_array(count, fit.spec.n_predictors), rows[:, : starts[1]], "csr")
    found, fixed = of_stage(fit, own), rows[:, [-1]].toarray().ravel()
    with np.errstate(invalid="ignore"):
        for stage, start, stop in zip(inputs.stages[1:], starts[1:], starts[2:], strict=False):
            before = of_stage(stage, rows[:, start:stop])
            fixed += np.where(arbitrary(stage, before), np.nan, before.values)
        values = found.values + np.tile(fixed, count)
    return found._replace(values=values, at_limit=found.at_limit | np.isinf(values))


def arbitrary(fit: Fitted, found: Estimates) -> Mask:
    """Those that depend on which of the aliased columns were dropped."""
    at, unknown = fit.coefficients, np.zeros(len(found.values), bool)
    probes = [] if at.null_probe is None else [at.null_probe]
    if at.effect_probe is not None:
        size = found.sizes @ np.maximum(np.abs(at.effect_probe), at.effect_probe != 0)
        unknown |= np.abs(found.gradients @ at.effect_probe) > CONNECTED * size
    if at.empty_columns:
        weights = np.random.default_rng(0).uniform(1, 2, len(at.values))
        probes.append(np.isin(np.arange(len(weights)), at.empty_columns) * weights)
    for probe in probes:
        moved, size = probe.copy(), np.abs(probe)
        moved[0] += at.origin @ probe
        size[0] += np.abs(at.origin) @ np.abs(probe)
        unknown |= np.abs(found.gradients @ moved) > _ESTIMABLE * (found.sizes @ size)
    return unknown


def errors_of(fit: Fitted, found: Estimates) -> Floats:
    """A coefficient at a bound is taken as fixed. What a boundary alone sets has no error."""
    errors, origin = fit.covariance.errors_of(found.gradients), fit.coefficients.origin
    if fit.spec.schema.absorbed:
        on_effects = _on_effects(fit, found)
        errors[on_effects] = np.nan
        on_effects &= np.isfinite(found.values) & ~found.at_limit & ~arbitrary(fit, found)
        errors[on_effects] = absorbed_errors.of(fit, found.gradients[np.flatnonzero(on_effects)])
    if pinned := wald.pinned(fit.spec, fit.estimate, fit.covariance.unit_errors):
        reported = found.gradients + found.gradients[:, [0]] @ sparse.csr_array([origin])
        is_free = abs(reported) @ ~np.isin(np.arange(len(origin)), pinned) > 0
        errors[~is_free & (abs(reported).sum(axis=1) > 0)] = np.nan
    errors[found.at_limit | ~np.isfinite(found.values)] = np.nan
    return errors


def _on_effects(fit: Fitted, found: Estimates) -> Mask:
    """Those that depend on absorbed effects, by more than the rounding of what cancels."""
    is_effect = (np.arange(fit.spec.size) >= fit.spec.schema.n_reported).astype(float)
    return np.asarray(abs(found.gradients) @ is_effect > _CANCELLED * (found.sizes @ is_effect))


def settled(fit: Fitted, found: Estimates, label: Callable[[int], Any], what: str) -> Estimates:
    """With NaN for what the fit cannot tell, and a warning that says why."""

    def some(rows: Mask) -> str:
        found = np.flatnonzero(rows).tolist()
        return show_some([*map(label, found[:8]), *found[8:]])

    values, unknown = found.values.copy(), arbitrary(fit, found) & ~np.isnan(found.values)
    if (open_limit := np.isnan(values) & found.at_limit).any():
        text = "the fit is separated, and the data leaves that limit open. See fit.separated."
        warn(f"The {what} of {some(open_limit)} is NaN: {text}", SeparationWarning)
    if (undefined := np.isnan(values) & ~found.at_limit).any():
        text = "some variable or stage has no value there."
        warn(f"The {what} of {some(undefined)} is NaN: {text}", DataWarning)
    if unknown.any():
        values[unknown] = values[unknown] if fit.estimate.min_norm else np.nan
        warn(
            f"The data cannot estimate the {what} of {some(unknown)}, which depends on an "
            "arbitrary choice among aliased columns, as when a combination of levels has no rows. "
            "See fit.aliased.",
            AliasingWarning,
        )
    return found._replace(values=values)


def described(keys: Mapping[str, Any]) -> Callable[[int], str]:
    return lambda row: ", ".join(f"{x} = {own[row]}" for x, own in keys.items()) or "the model"


def columns(fit: Fitted, found: Estimates, level: float, exponentiate: bool) -> dict[str, Floats]:
    """Those of `Fit.table`."""
    df = satterthwaite.of_gradients(fit, found.gradients)
    own = wald.columns(fit.estimate, found.values, errors_of(fit, found), level, df)
    return wald.exponentiated(own) if exponentiate else own


def framed(keys: Mapping[str, Any], numbers: Mapping[str, Any], index: Any = None) -> pd.DataFrame:
    """A variable that is named as one of the other columns gets an underscore."""
    named = {f"{name}_" if name in numbers else name: values for name, values in keys.items()}
    return pd.DataFrame(named | dict(numbers), index=index).infer_objects()


def _infinite(stage: Fitted) -> list[int]:
    """The centred coefficients that some separating direction moves."""
    at = stage.coefficients
    in_cone = at.edges[at.edges[:, 0] >= 0, 0].astype(int).tolist() if at.edges.size else []
    moved = np.flatnonzero(at.directions.any(axis=0)).tolist() if at.directions.size else []
    return [*in_cone, *moved]
