"""The content of a file of the kind "local_fits". The model is written once for all groups."""

from __future__ import annotations

import math
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import numpy as np

from fleetglm.api.fit import Fit
from fleetglm.api.local import LocalFits
from fleetglm.families import NegativeBinomial
from fleetglm.fitted.covariance import Covariance
from fleetglm.fitted.estimate import Estimate
from fleetglm.fitted.groups import SCALARS, Outcomes
from fleetglm.fitted.scalars import Deferred
from fleetglm.prediction.keys import Keys
from fleetglm.prediction.spec import Spec
from fleetglm.storage import chains, document, fits
from fleetglm.storage import fields as f
from fleetglm.storage.fields import Field
from fleetglm.storage.model import n_coefficients, spec_from_entries, spec_to_entries

_SECTIONS = ("model", "earlier", "estimates_theta", "keys", "outcomes", "groups")
_GROUP_SECTIONS = ("estimate", "covariance", "statistics")


def _positions(values: Any) -> Any:
    return np.array(list(values), np.intp)


def _keys_out(keys: Any) -> Any:
    from fleetglm.design.formula.saving import keys_out

    return keys_out(keys)


def _keys_in(saved: Any) -> Any:
    from fleetglm.design.formula.saving import keys_in

    return keys_in(saved)


_KEYS = (
    Field("columns", f.or_null(f.list_of(f.text, tuple))),
    Field("levels", f.list_of(f.list_of(f.label)), plain=lambda levels: list(map(list, levels))),
    Field("members", f.list_of(f.list_of(f.whole()), _positions), plain=np.ndarray.tolist),
    Field("computed", _keys_in, default=(), plain=_keys_out),
)


def save(local: LocalFits, path: document.Path) -> None:
    spec, keys = local._spec, local._keys
    estimates_theta = spec.family == NegativeBinomial()
    # Each group's theta is among its outcomes.
    shared = spec._replace(family=NegativeBinomial(math.inf)) if estimates_theta else spec
    content = {"model": spec_to_entries(shared), **chains.earlier_section(spec)}
    each = (local._fits[group] for group in range(len(keys)))
    fields = _outcome_fields(len(keys), n_coefficients(spec))
    content |= {
        "estimates_theta": estimates_theta,
        "keys": f.to_entries(_KEYS, {x.entry: getattr(keys, x.entry) for x in _KEYS}),
        "outcomes": f.to_entries(fields, local._outcomes._asdict()),
        "groups": [None if fit is None else _group_to_content(fit) for fit in each],
    }
    document.write(path, "local_fits", content)


def from_document(content: Mapping[str, Any]) -> LocalFits:
    saved = f.known_entries(content, _SECTIONS, "content")
    spec = chains.with_earlier(spec_from_entries(saved.get("model")), saved)
    keys = Keys(**f.from_entries(_KEYS, saved.get("keys"), "keys"))
    if len(set(keys.labels)) != len(keys) or len(saved["groups"]) != len(keys):
        raise ValueError("each group must have one key of its own")
    fields = _outcome_fields(len(keys), n_coefficients(spec))
    outcomes = Outcomes(**f.from_entries(fields, saved.get("outcomes"), "outcomes"))
    estimates_theta = f.flag(saved["estimates_theta"])
    each = []
    for own, theta in zip(saved["groups"], outcomes.scalar("theta").tolist(), strict=True):
        if own is not None and estimates_theta:
            spec = spec._replace(family=NegativeBinomial(theta))
        each.append(None if own is None else _group_from_content(spec, own))
    if estimates_theta:
        spec = spec._replace(family=NegativeBinomial())
    return LocalFits(spec, keys, outcomes, each)


def _group_to_content(fit: Fit) -> dict[str, Any]:
    estimate, covariance, statistics = _group_fields(n_coefficients(fit._spec))
    return {
        "estimate": f.to_entries(estimate, fit._estimate._asdict()),
        "covariance": f.to_entries(covariance, fit._covariance._asdict()),
        "statistics": f.to_entries(statistics, fit._deferred.scalars()),
    }


def _group_from_content(spec: Spec, content: object) -> Fit:
    saved = f.known_entries(content, _GROUP_SECTIONS, "groups")
    of_estimate, of_covariance, scalars = (
        f.from_entries(fields, saved.get(name), name)
        for name, fields in zip(_GROUP_SECTIONS, _group_fields(n_coefficients(spec)), strict=True)
    )
    estimate, covariance = Estimate(**of_estimate), Covariance(**of_covariance)
    fits._check_together(spec, estimate, covariance)
    return Fit(spec, estimate, covariance, Deferred(spec, estimate, scalars=scalars))


@lru_cache(maxsize=1)
def _group_fields(size: int) -> tuple[tuple[Field, ...], ...]:
    return fits.estimate_fields(size), fits.covariance_fields(size), fits._STATISTICS


def _outcome_fields(n_groups: int, size: int) -> tuple[Field, ...]:
    groups = f.list_of(f.whole(0, n_groups - 1), _positions)
    return (
        Field("params", f.floats(n_groups, size)),
        Field("unit_errors", f.floats(n_groups, size)),
        Field("scalars", f.floats(n_groups, len(SCALARS))),
        Field("without_start", groups, plain=np.ndarray.tolist),
        Field(
            "missing_references",
            f.list_of(f.pair(f.text, groups), dict),
            plain=lambda found: [(level, own.tolist()) for level, own in found.items()],
        ),
        Field("dispersion", _dispersion, "dispersion_option", default=None),
    )


def _dispersion(value: Any) -> Any:
    return (f.one_of(("pearson", "deviance")) if isinstance(value, str) else f.non_negative)(value)
