"""A saved fit, with the stages before it each in the `earlier` section of the next."""

from __future__ import annotations

import math
from collections.abc import Mapping
from functools import lru_cache, partial
from typing import Any

import numpy as np

from fleetglm.design.schema import Shares
from fleetglm.families import Family
from fleetglm.fitted import scalars
from fleetglm.fitted.covariance import Covariance
from fleetglm.fitted.estimate import Estimate, Outer, Removed
from fleetglm.fitted.state import Fitted
from fleetglm.prediction.coefficients import Coefficients
from fleetglm.prediction.spec import Predictor, Spec
from fleetglm.storage import extents, marginal, model
from fleetglm.storage import fields as f
from fleetglm.storage import penalties as stored
from fleetglm.storage.fields import Field

NUMBERS = ("estimate", "covariance", "statistics")  # the sections beside the model
_SHARES = f.list_of(f.pair(f.text, f.floats(None, finite=True)), dict)
_STATISTICS = (
    Field("null_deviance", f.number),
    Field("log_likelihood", f.number, "llf", default=None),
    Field("balance", f.number, default=None),
    Field("level_shares", _SHARES, "shares", default=None, plain=lambda x: list(x.items())),
    Field("columns", extents.extents_in, "extents", default=None, plain=extents.extents_out),
)


def kind_of(family: Family) -> str:
    return family.name if family.name == "multinomial" else "fit"


def to_content(fitted: Fitted) -> dict[str, Any]:
    stated = model.to_entries(fitted.spec)  # may refuse, so it goes before any pass over the rows
    fitted = scalars.detached(fitted)
    return {"model": stated} | numbers_out(fitted) | earlier_out(fitted.earlier)


def from_content(content: object, kind: str = "fit") -> Fitted:
    saved = f.known_entries(content, ("model", *NUMBERS, "earlier"), "content")
    spec, earlier = model_in(saved)
    if kind_of(spec.family) != kind:
        raise ValueError(f"its kind does not go with the {spec.family.name} family")
    return numbers_in(spec, earlier, saved)


def earlier_out(earlier: Fitted | None) -> dict[str, Any]:
    return {} if earlier is None else {"earlier": to_content(earlier)}


def model_in(saved: Mapping[str, Any]) -> tuple[Spec, Fitted | None]:
    spec = model.from_entries(saved.get("model"))
    if "earlier" not in saved:
        return spec, None
    earlier = from_content(saved["earlier"])
    if earlier.link._simplest() != spec.link._simplest():
        raise ValueError("its stages have different links")
    return spec._replace(earlier=earlier.predictor.as_stage()), earlier


def numbers_out(fitted: Fitted) -> dict[str, Any]:
    """Of a fit that has been detached from its rows."""
    estimate = fitted.estimate._asdict() | fitted.coefficients._asdict()
    outer = estimate.pop("outer")
    estimate |= {f"{x}_se": outer[x].error if x in outer else None for x in ("theta", "power")}
    estimate["power_interval"] = outer["power"].interval if "power" in outer else None
    estimate["edges"] = estimate["edges"] if estimate["edges"].size else None
    statistics = dict.fromkeys(("llf", "balance", "shares", "extents")) | fitted.known
    records = estimate, fitted.covariance._asdict(), statistics
    tables = zip(NUMBERS, _fields(fitted.spec.size), records, strict=True)
    return {name: f.to_entries(fields, record) for name, fields, record in tables}


def numbers_in(spec: Spec, earlier: Fitted | None, saved: Mapping[str, Any]) -> Fitted:
    tables = zip(NUMBERS, _fields(spec.size), strict=True)
    own, of_covariance, statistics = (f.from_entries(y, saved.get(x), x) for x, y in tables)
    given = {name: own.pop(name) for name in Coefficients._fields}
    at = Coefficients(**{name: x for name, x in given.items() if x is not None})
    interval, outer = own.pop("power_interval"), {}
    for name in ("theta", "power"):
        if (error := own.pop(f"{name}_se")) is not None:
            outer[name] = Outer(getattr(spec.family, name), error, interval)
    covariance = Covariance(**of_covariance)
    known = {name: value for name, value in statistics.items() if value is not None}
    _check_together(spec, at, covariance, known.get("shares", {}))
    estimate = Estimate(**own, outer=outer)
    marginal.check_together(spec, estimate.marginal)
    if {at.effect_probe is None, estimate.components is None} != {not spec.schema.absorbed}:
        raise ValueError("components and effect_probe go with absorbed terms")
    return Fitted(Predictor(spec, at), estimate, covariance, covariance, known, earlier=earlier)


@lru_cache(maxsize=1)  # for the groups of local fits
def _fields(size: int) -> tuple[tuple[Field, ...], ...]:
    return estimate_fields(size), covariance_fields(size), _STATISTICS


def estimate_fields(size: int) -> tuple[Field, ...]:
    position, sign = f.whole(0, size - 1), f.whole(-1, 1)
    return (
        Field("params", f.floats(size)),
        Field("coefficients", f.floats(size, finite=True), "values"),
        Field("centre", _or_empty(f.floats(size, finite=True))),
        Field("directions", _or_empty(f.floats(None, size, finite=True))),
        Field("edges", f.floats(None, 3, finite=True), default=None),
        Field("rank", f.whole(0, size)),
        Field("nobs", _positive),
        Field("weight_sum", _positive),
        Field("n_dropped", f.whole()),
        Field("deviance", f.number),
        Field("pearson_chi2", f.number),
        Field("dispersion", f.non_negative),
        Field(
            "dispersion_source",
            f.one_of(("family", "given", "pearson", "deviance", "fletcher", "likelihood")),
        ),
        Field("theta_se", f.non_negative, default=None),
        Field("converged", f.flag),
        Field("on_boundary", f.flag),
        Field("n_iter", f.whole()),
        Field("aliased", f.list_of(position)),
        Field("min_norm", f.flag, default=False),
        Field("null_probe", f.floats(size, finite=True), default=None),
        Field("empty_columns", f.list_of(position, tuple), default=()),
        Field("separated", f.list_of(f.pair(position, sign), dict), plain=_pairs),
        Field("separated_levels", f.list_of(f.pair(f.text, sign))),
        Field("n_separated_rows", f.non_negative),
        Field("power_interval", f.pair(f.number, f.number), default=None),
        Field("power_se", f.non_negative, default=None),
        Field("penalty", stored.penalty, default=None, plain=stored.penalty_entries),
        Field("bounds", stored.bounds, default=None, plain=stored.bounds_entries),
        Field("at_bound", f.list_of(position, tuple), default=()),
        Field("edf", f.number, "effective_rank", default=None),
        Field("chosen_by", stored.penalty, default=None, plain=stored.penalty_entries),
        Field("unchecked", f.flag, default=False),
        Field("undetermined", f.flag, default=False),
        Field("needs_iterations", f.flag, default=False),
        Field("n_clusters", f.whole(2), default=None),
        Field("df_design", f.whole(), default=None),
        Field("removed", _removed, default=Removed(), plain=list),
        Field("components", f.floats(size, finite=True), default=None),
        marginal.FIELD,
        Field("effect_probe", f.floats(size, finite=True), default=None),
    )


def covariance_fields(size: int) -> tuple[Field, ...]:
    return (
        Field("root", f.floats(size, None), "dense_root"),
        Field("diagonal", f.floats(size)),
        Field("unit_errors", f.floats(size)),
        Field("scale", f.non_negative),
        Field("negative_root", f.floats(size, None), default=None),
        Field("label", f.text, default="model"),
        Field("floor_root", f.floats(size, None), default=None),
        Field("floor_diagonal", f.floats(size), default=None),
        Field("level_root", f.floats(size, None), default=None),
        Field("levels", partial(_levels, size), default=None),
    )


def _levels(size: int, value: Any) -> Any:
    is_whole = isinstance(value, np.ndarray) and value.dtype == np.int64 and value.shape == (size,)
    if not (is_whole and value.min() >= -1 and value.max() < 2**31):
        raise ValueError("a level for each coefficient")
    return value


def _check_together(spec: Spec, at: Coefficients, covariance: Covariance, shares: Shares) -> None:
    sizes = getattr(spec.schema, "share_sizes", {}) if shares else {}
    if any(len(own) != sizes[label] for label, own in shares.items()):
        raise ValueError("statistics.level_shares must have a share for each level")
    if at.centre.any() and not spec.schema.intercept:
        raise ValueError("estimate.centre needs an intercept")
    if (covariance.floor_root is None) != (covariance.floor_diagonal is None):
        raise ValueError("floor_root and floor_diagonal go together")
    if (covariance.level_root is None) != (covariance.levels is None):
        raise ValueError("level_root and levels go together")
    # Only a covariance that is a difference, as two-way clusters give, has negative parts.
    negative_part = covariance.negative_root is None and (covariance.diagonal < 0).any()
    if negative_part or (covariance.unit_errors < 0).any():
        raise ValueError("it has a negative variance")


def _or_empty(inner: f.Check) -> f.Check:
    return lambda value: value if isinstance(value, np.ndarray) and not value.size else inner(value)


def _removed(value: Any) -> Removed:
    return Removed(*f.pair(f.whole(), f.whole())(value))


def _positive(value: Any) -> Any:
    if not 0 < f.number(value) < math.inf:
        raise ValueError("positive")
    return value


def _pairs(entries: Mapping[int, int]) -> list[tuple[int, int]]:
    return sorted(entries.items())
