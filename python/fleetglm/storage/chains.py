"""A fit together with the stages before it, each in the `earlier` section of the next."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from fleetglm.api.fit import Fit
from fleetglm.fitted.scalars import Deferred
from fleetglm.prediction.spec import Spec
from fleetglm.storage import fits


def to_content(fit: Fit) -> dict[str, Any]:
    return fits.to_content(fit) | earlier_section(fit._spec)


def from_content(content: Mapping[str, Any]) -> Fit:
    fit = fits.from_content({name: part for name, part in content.items() if name != "earlier"})
    if "earlier" not in content:
        return fit
    spec, estimate = with_earlier(fit._spec, content), fit._estimate
    deferred = Deferred(spec, estimate, scalars=fit._deferred._scalars)
    return Fit(spec, estimate, fit._covariance, deferred)


def earlier_section(spec: Spec) -> dict[str, Any]:
    return {} if spec.earlier is None else {"earlier": to_content(spec.earlier)}


def with_earlier(spec: Spec, content: Mapping[str, Any]) -> Spec:
    if "earlier" not in content:
        return spec
    earlier = from_content(content["earlier"])
    if earlier.link._simplest() != spec.link._simplest():
        raise ValueError("its stages have different links")
    return spec._replace(earlier=earlier)
