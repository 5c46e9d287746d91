"""The content of a file of the kind "local_fits". The model is written once for all groups."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from fleetglm.fitted.groups import SCALARS, Local, Outcomes
from fleetglm.fitted.needs import require_of_model
from fleetglm.prediction.keys import Keys
from fleetglm.prediction.spec import Spec
from fleetglm.storage import fields as f
from fleetglm.storage import fits, model
from fleetglm.storage.expressions import keys_in, keys_out
from fleetglm.storage.fields import Field

_SECTIONS = ("model", "earlier", "estimates_theta", "keys", "outcomes", "groups")


def _positions(values: Any) -> Any:
    return np.array(list(values), np.intp)


_KEYS = (
    Field("columns", f.or_null(f.list_of(f.text, tuple))),
    Field("levels", f.list_of(f.list_of(f.label)), plain=lambda levels: list(map(list, levels))),
    Field("members", f.list_of(f.list_of(f.whole()), _positions), plain=np.ndarray.tolist),
    Field("computed", keys_in, default=(), plain=keys_out),
)


def to_content(local: Local) -> dict[str, Any]:
    spec, keys = local.spec, local.keys
    estimates_theta = "theta" in spec.family._estimated()
    # Each group's theta is among its outcomes.
    shared = _with_theta(spec, math.inf) if estimates_theta else spec
    content = {"model": model.to_entries(shared), **fits.earlier_out(local.earlier)}
    each: Any = local.detached().fits
    return content | {
        "estimates_theta": estimates_theta,
        "keys": f.to_entries(_KEYS, {x.entry: getattr(keys, x.entry) for x in _KEYS}),
        "outcomes": f.to_entries(_outcome_fields(len(keys), spec.size), local.outcomes._asdict()),
        "groups": [fitted and fits.numbers_out(fitted) for fitted in each],
    }


def from_content(content: Mapping[str, Any]) -> Local:
    saved = f.known_entries(content, _SECTIONS, "content")
    spec, earlier = fits.model_in(saved)
    require_of_model(spec, None, "fit_by()")
    keys = Keys(**f.from_entries(_KEYS, saved.get("keys"), "keys"))
    if len(set(keys.labels)) != len(keys) or len(saved["groups"]) != len(keys):
        raise ValueError("each group must have one key of its own")
    fields = _outcome_fields(len(keys), spec.size)
    outcomes = Outcomes(**f.from_entries(fields, saved.get("outcomes"), "outcomes"))
    estimates_theta = f.flag(saved["estimates_theta"])
    each = []
    for own, theta in zip(saved["groups"], outcomes.scalar("theta").tolist(), strict=True):
        at = _with_theta(spec, theta) if own is not None and estimates_theta else spec
        numbers = None if own is None else f.known_entries(own, fits.NUMBERS, "groups")
        each.append(None if numbers is None else fits.numbers_in(at, earlier, numbers))
    spec = _with_theta(spec, None) if estimates_theta else spec
    return Local(spec, keys, outcomes, each, earlier)


def _with_theta(spec: Spec, theta: Any) -> Spec:
    family: Any = spec.family
    return spec._replace(family=replace(family, theta=theta))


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
