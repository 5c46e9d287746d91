"""How each database lets one expression name the values that it computes on the way."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlglot import exp


class Scope(NamedTuple):
    """The values of one step, which the next reads as `name.field`."""

    name: str
    fields: dict[str, Any]


def _record(scope: Scope) -> exp.Struct:
    fields = scope.fields.items()
    return exp.Struct(
        expressions=[exp.PropertyEQ(this=exp.to_identifier(x), expression=y) for x, y in fields]
    )


def by_lambdas(scopes: Sequence[Scope], result: Any) -> Any:
    """A list of one record is transformed. A subquery would be a join, and reorder the rows."""
    found: Any = exp.Array(expressions=[_record(scopes[0])])
    for scope, body in zip(scopes, [*map(_record, scopes[1:]), result], strict=True):
        step = exp.Lambda(this=body, expressions=[exp.to_identifier(scope.name)], colon=True)
        found = exp.Transform(this=found, expression=step)
    return found


def by_unnesting(scopes: Sequence[Scope], result: Any) -> Any:
    first, *later = (
        exp.Unnest(
            expressions=[exp.Array(expressions=[_record(scope)])],
            alias=exp.TableAlias(columns=[exp.to_identifier(scope.name)]),
        )
        for scope in scopes
    )
    query = exp.Select(expressions=[result]).from_(first, copy=False)
    query.set("joins", [exp.Join(this=x, kind="CROSS") for x in later])
    return exp.Subquery(this=query)


def by_common_tables(scopes: Sequence[Scope], result: Any) -> Any:
    """OFFSET, which needs a LIMIT in SQLite, keeps a value from being pasted into all its uses."""
    query = exp.Select(expressions=[result]).from_(exp.table_(scopes[-1].name), copy=False)
    for k, scope in enumerate(scopes):
        fields = [exp.Alias(this=y, alias=exp.to_identifier(x)) for x, y in scope.fields.items()]
        table = exp.Select(expressions=fields).limit(1, copy=False).offset(0, copy=False)
        if k:
            table = table.from_(exp.table_(scopes[k - 1].name), copy=False)
        query = query.with_(scope.name, as_=table, copy=False)
    return exp.Subquery(this=query)
