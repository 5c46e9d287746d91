"""The content of a file of the kind "fit"."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import Any

import numpy as np

from fleetglm.api.fit import Fit
from fleetglm.fitted.covariance import Covariance
from fleetglm.fitted.estimate import Estimate
from fleetglm.fitted.scalars import Deferred
from fleetglm.prediction.spec import Spec
from fleetglm.storage import fields as f
from fleetglm.storage import penalties as stored
from fleetglm.storage.fields import Field
from fleetglm.storage.model import n_coefficients, spec_from_entries, spec_to_entries

_SECTIONS = ("model", "estimate", "covariance", "statistics")
_STATISTICS = (
    Field("null_deviance", f.number),
    Field("log_likelihood", f.number, "llf", default=None),
    Field("balance", f.number, default=None),
)


def estimate_fields(size: int) -> tuple[Field, ...]:
    position, sign = f.whole(0, size - 1), f.whole(-1, 1)
    return (
        Field("params", f.floats(size)),
        Field("coefficients", f.floats(size, finite=True)),
        Field("centre", _or_empty(f.floats(size, finite=True))),
        Field("directions", _or_empty(f.floats(None, size, finite=True))),
        Field("rank", f.whole(0, size)),
        Field("nobs", _positive),
        Field("weight_sum", _positive),
        Field("n_dropped", f.whole()),
        Field("deviance", f.number),
        Field("pearson_chi2", f.number),
        Field("dispersion", f.non_negative),
        Field("dispersion_source", f.one_of(("family", "given", "pearson", "deviance"))),
        Field("theta_se", f.non_negative, "theta_error", default=None),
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
        Field("power_se", f.non_negative, "power_error", default=None),
        Field("penalty", stored.penalty, default=None, plain=stored.penalty_entries),
        Field("bounds", stored.bounds, default=None, plain=stored.bounds_entries),
        Field("at_bound", f.list_of(position, tuple), default=()),
        Field("edf", f.number, "effective_rank", default=None),
        Field("chosen_by", stored.penalty, default=None, plain=stored.penalty_entries),
        Field("unchecked", f.flag, default=False),
        Field("undetermined", f.flag, default=False),
        Field("needs_iterations", f.flag, default=False),
        Field("n_clusters", f.whole(2), default=None),
    )


def covariance_fields(size: int) -> tuple[Field, ...]:
    return (
        Field("root", f.floats(size, None)),
        Field("diagonal", f.floats(size)),
        Field("unit_errors", f.floats(size)),
        Field("scale", f.non_negative),
        Field("negative_root", f.floats(size, None), default=None),
        Field("label", f.text, default="model"),
        Field("floor_root", f.floats(size, None), default=None),
        Field("floor_diagonal", f.floats(size), default=None),
    )


def to_content(fit: Fit) -> dict[str, Any]:
    model = spec_to_entries(fit._spec)  # may refuse, so it goes before any pass over the rows
    size = n_coefficients(fit._spec)
    return {
        "model": model,
        "estimate": f.to_entries(estimate_fields(size), fit._estimate._asdict()),
        "covariance": f.to_entries(covariance_fields(size), fit._covariance._asdict()),
        "statistics": f.to_entries(
            _STATISTICS, {"llf": None, "balance": None} | fit._deferred.scalars()
        ),
    }


def from_content(content: Mapping[str, Any]) -> Fit:
    saved = f.known_entries(content, _SECTIONS, "content")
    spec = spec_from_entries(saved.get("model"))
    size = n_coefficients(spec)
    estimate = Estimate(**f.from_entries(estimate_fields(size), saved.get("estimate"), "estimate"))
    covariance = Covariance(
        **f.from_entries(covariance_fields(size), saved.get("covariance"), "covariance")
    )
    statistics = f.from_entries(_STATISTICS, saved.get("statistics"), "statistics")
    scalars = {name: value for name, value in statistics.items() if value is not None}
    _check_together(spec, estimate, covariance)
    return Fit(spec, estimate, covariance, Deferred(spec, estimate, scalars=scalars))


def _check_together(spec: Spec, estimate: Estimate, covariance: Covariance) -> None:
    if estimate.centre.any() and not spec.schema.intercept:
        raise ValueError("estimate.centre needs an intercept")
    if (covariance.floor_root is None) != (covariance.floor_diagonal is None):
        raise ValueError("floor_root and floor_diagonal go together")
    # Only a covariance that is a difference, as two-way clusters give, has negative parts.
    negative_part = covariance.negative_root is None and (covariance.diagonal < 0).any()
    if negative_part or (covariance.unit_errors < 0).any():
        raise ValueError("it has a negative variance")


def _or_empty(inner: f.Check) -> f.Check:
    return lambda value: value if isinstance(value, np.ndarray) and not value.size else inner(value)


def _positive(value: Any) -> Any:
    if not 0 < f.number(value) < math.inf:
        raise ValueError("positive")
    return value


def _pairs(entries: Mapping[int, int]) -> list[tuple[int, int]]:
    return sorted(entries.items())
