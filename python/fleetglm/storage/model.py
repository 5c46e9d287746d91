"""The `model` section of a file: the design, the family, the link and the columns beside them."""

from __future__ import annotations

import dataclasses
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from fleetglm import families, links
from fleetglm.base.messages import show
from fleetglm.design.matrix import ArraySchema
from fleetglm.errors import FormulaError
from fleetglm.prediction.spec import Spec
from fleetglm.storage import fields as f
from fleetglm.storage.document import NewerError
from fleetglm.storage.fields import Field

if TYPE_CHECKING:
    from fleetglm.design.formula import Schema

_ROLES = ("weights", "freq_weights", "offset", "exposure", "subset")
_LINKS: dict[str, type] = {name: type(link) for name, link in links._BY_NAME.items()} | {
    kind.name: kind for kind in (links.Power, links.NegativeBinomial)
}
_MATRIX = (
    Field("n_columns", f.whole(0, 2**31)),
    Field("intercept", f.flag),
    Field("names", f.list_of(f.text, tuple), "column_names", default=None),
    Field("match_by_name", f.flag, "from_frame", default=False),
)
_ENTRIES = ("formula", "matrix", "family", "link", "columns", "outcomes")


def spec_to_entries(spec: Spec) -> dict[str, Any]:
    entries: dict[str, Any] = {
        "family": _named_out(spec.family, families._BY_NAME),
        "link": _named_out(spec.link, _LINKS),
        "columns": spec.sources,
    }
    if spec.outcomes is not None:
        entries["outcomes"] = spec.outcomes
    if isinstance(spec.schema, ArraySchema):
        return entries | {"matrix": f.to_entries(_MATRIX, spec.schema._asdict())}
    return entries | {"formula": spec.schema.to_dict()}


def spec_from_entries(saved: object, multinomial: bool = False) -> Spec:
    entries = f.known_entries(saved, _ENTRIES, "model")
    family = _named_in(entries.get("family"), families._BY_NAME, "family")
    link = _named_in(entries.get("link"), _LINKS, "link")
    if family._multinomial != multinomial:
        raise ValueError(f"its kind does not go with the {family.name} family")
    if not multinomial:
        family._native()  # refuses a theta or a power that was left to be estimated
    sources = f.known_entries(entries.get("columns"), _ROLES, "model.columns")
    if not all(isinstance(column, str | None) for column in sources.values()):
        raise ValueError("each of model.columns must be a name or null")
    try:
        two = f.or_null(f.pair(f.label, f.label))
        check = f.list_of(f.label, tuple) if multinomial else two
        outcomes = check(entries.get("outcomes"))
    except ValueError:
        raise ValueError("model.outcomes must be the labels of the response") from None
    in_order = {role: sources[role] for role in _ROLES if role in sources}
    return Spec(_schema(entries), family, link, in_order, outcomes)


def _schema(entries: Mapping[str, Any]) -> Schema | ArraySchema:
    if ("formula" in entries) == ("matrix" in entries):
        raise ValueError("its model must have either a formula or a matrix")
    if "formula" in entries:
        from fleetglm.storage.formula import checked_schema

        return checked_schema(entries["formula"])
    schema = ArraySchema(**f.from_entries(_MATRIX, entries["matrix"], "model.matrix"))
    if schema.column_names is not None and len(set(schema.column_names)) != schema.n_columns:
        raise ValueError("model.matrix.names must have a name of its own for each column")
    return schema


def n_coefficients(spec: Spec) -> int:
    """Found without spelling out the names, of which a damaged file could ask for billions."""
    schema = spec.schema
    if isinstance(schema, ArraySchema):
        return schema.n_columns + schema.intercept
    return len(schema.names)


def _named_out(value: families.Family | links.Link, known: Mapping[str, type]) -> dict[str, Any]:
    if known.get(value.name) is not type(value):
        raise FormulaError(
            f"This model cannot be saved, because it uses your own class {type(value).__name__}, "
            "and a saved model never holds code. Use one of fleetglm's, or use pickle."
        )
    return {"name": value.name, **dataclasses.asdict(value)}


def _named_in(saved: object, known: Mapping[str, type], what: str) -> Any:
    if not (isinstance(saved, dict) and isinstance(saved.get("name"), str)):
        raise ValueError(f"model.{what} has no name")
    kind = known.get(saved["name"])
    if kind is None:
        raise NewerError(f"the {what} {show(saved['name'])}")
    parameters = [field.name for field in dataclasses.fields(kind)]
    f.known_entries(saved, ["name", *parameters], f"model.{what}")
    return kind(**{name: saved.get(name) for name in parameters})
