"""The entries of a fit with smooths, random effects or monotone terms."""

from __future__ import annotations

from typing import Any

from fleetglm.fitted.marginal import FittedLevels, FittedSmooth, Marginal
from fleetglm.prediction.spec import Spec
from fleetglm.storage import fields as f
from fleetglm.storage.fields import Field


def _records(entry: str, kind: Any, *fields: Field) -> Field:
    return Field(
        entry,
        f.list_of(lambda saved: kind(**f.from_entries(fields, saved, entry)), tuple),
        plain=lambda own: [f.to_entries(fields, x._asdict()) for x in own],
    )


def _directions(saved: Any) -> dict[str, str]:
    return dict(f.list_of(f.pair(f.text, f.one_of(("increasing", "decreasing"))))(saved))


_MATRIX = f.floats(None, None)
_FIELDS = (
    Field("llf", f.number),
    Field("reml", f.flag, "is_restricted"),
    Field("n_parameters", f.whole()),
    _records(
        "smooths",
        FittedSmooth,
        Field("edf", f.number),
        Field("test_edf", f.number),
        Field("gram", _MATRIX),
    ),
    _records(
        "levels",
        FittedLevels,
        Field("root", _MATRIX),
        Field("errors", _MATRIX),
        Field("edf", f.number),
    ),
    Field("covariance_slopes", f.list_of(_MATRIX, tuple), plain=list),
    Field("monotone", _directions, plain=lambda own: list(map(list, own.items()))),
    Field("is_bound", f.flag),
    Field("least_df", f.non_negative, default=None),
    Field("df", f.floats(None), default=None),
)
FIELD = Field(
    "marginal",
    lambda saved: Marginal(**f.from_entries(_FIELDS, saved, "marginal")),
    default=None,
    plain=lambda own: own and f.to_entries(_FIELDS, own._asdict()),
)


def check_together(spec: Spec, marginal: Marginal | None) -> None:
    schema, own = spec.schema, marginal or Marginal(0, False, 0)
    square = schema.n_reported, schema.n_reported
    if (
        [x.gram.shape for x in own.smooths] != [(len(x.positions),) * 2 for x in schema.smooths]
        or [(len(x.root), x.errors.shape) for x in own.levels]
        != [(len(x.columns), x.by_level.shape) for x in schema.random_terms]
        or any(x.shape != square for x in own.covariance_slopes)
        or (own.df is not None and len(own.df) != schema.n_reported)
    ):
        raise ValueError("its smooths and random terms do not match its formula")
