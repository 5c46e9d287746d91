"""The `model` section of a file: the design, the family, the link and the columns beside them."""

from __future__ import annotations

import dataclasses
from collections.abc import Mapping
from functools import partial
from typing import Any

from fleetglm import families, links
from fleetglm.base.messages import show
from fleetglm.design.matrix import ArraySchema
from fleetglm.design.schema import Schema
from fleetglm.errors import FormulaError
from fleetglm.families.base import SeenResponse
from fleetglm.families.in_parts import InParts
from fleetglm.prediction.spec import ROLES, Spec
from fleetglm.storage import fields as f
from fleetglm.storage.document import NewerError
from fleetglm.storage.fields import Field

_LINKS: dict[str, type] = {name: type(link) for name, link in links._BY_NAME.items()} | {
    kind.name: kind for kind in (links.Power, links.NegativeBinomial)
}
_MATRIX = (
    Field("n_columns", f.whole(0, 2**31)),
    Field("intercept", f.flag),
    Field("names", f.list_of(f.text, tuple), "column_names", default=None),
    Field("match_by_name", f.flag, "from_frame", default=False),
)


def to_entries(spec: Spec) -> dict[str, Any]:
    values = {"family": spec.family, "link": spec.link, "sources": spec.sources, "matrix": None}
    values |= {"outcomes": spec.family._outcomes, "formula": None, "parts": None}
    if isinstance(family := spec.family, InParts):
        parts = {
            x: getattr(family, x)
            for x in ("zeros", "zero_formula", "dispersion_formula", "_greatest_count")
        }
        values |= {"family": family.law, "parts": parts}
    kind = "formula" if spec.schema.formula else "matrix"
    return f.to_entries(_MODEL, values | {kind: spec.schema})


def from_entries(saved: object) -> Spec:
    values = f.from_entries(_MODEL, saved, "model")
    if (values["formula"] is None) == (values["matrix"] is None):
        raise ValueError("its model must have either a formula or a matrix")
    schema, family = values["formula"] or values["matrix"], values["family"]
    seen = schema.seen_response() if schema.formula else SeenResponse("y")
    if (parts := values["parts"]) is not None:
        greatest = parts.pop("_greatest_count")
        family = InParts(family, **parts)
        vars(family).update(_greatest_count=greatest)
    family = family._learn(seen._replace(labels=values["outcomes"], n_columns=1, unused=()))
    spec = Spec(schema, family, values["link"], values["sources"])
    family._check_model(spec.link, bool(spec.offset_terms()))
    family._native()  # refuses a theta or a power that was left to be estimated
    return spec


def _formula_out(schema: Any) -> dict[str, Any]:
    from fleetglm.storage import formula

    return formula.to_entries(schema)


def _formula_in(saved: object) -> Schema:
    from fleetglm.storage import formula

    return formula.from_entries(saved)


def _matrix_in(saved: object) -> ArraySchema:
    schema = ArraySchema(**f.from_entries(_MATRIX, saved, "model.matrix"))
    if schema.column_names is not None and len(set(schema.column_names)) != schema.n_columns:
        raise ValueError("model.matrix.names must have a name of its own for each column")
    return schema


def _sources(saved: object) -> dict[str, str | None]:
    sources = f.known_entries(saved, ROLES, "model.columns")
    if not all(isinstance(column, str | None) for column in sources.values()):
        raise ValueError("each of model.columns must be a name or null")
    return {role: sources[role] for role in ROLES if role in sources}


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


def _named(entry: str, known: Mapping[str, type]) -> Field:
    check = f.section(partial(_named_in, known=known, what=entry))
    return Field(entry, check, plain=partial(_named_out, known=known))


LIKELIHOOD = (
    _named("family", families._BY_NAME),
    _named("link", _LINKS),
    Field("columns", f.section(_sources), "sources"),
)
_PARTS = (
    Field("zeros", f.one_of(("inflated", "hurdle")), default=None),
    Field("zero_formula", f.text, default=None),
    Field("dispersion_formula", f.text, default=None),
    Field("greatest_count", f.whole(), "_greatest_count"),
)
_MODEL = (
    *LIKELIHOOD,
    Field(
        "parts",
        lambda x: f.from_entries(_PARTS, x, "model.parts"),
        None,
        None,
        partial(f.to_entries, _PARTS),
    ),
    Field("outcomes", f.list_of(f.label, tuple), default=None),
    Field("formula", f.section(_formula_in), default=None, plain=_formula_out),
    Field("matrix", f.section(_matrix_in), None, None, lambda x: f.to_entries(_MATRIX, vars(x))),
)
