"""The formula that absorbs a model's large factors, for the message that it is too large."""

from __future__ import annotations

from fleetglm.design.formula.factors import Factor
from fleetglm.design.formula.schema import FormulaSchema

_LARGE = 200  # coefficients


def absorbing_formula(schema: FormulaSchema) -> str | None:
    """None if no large term is a grouping, alone or times one number."""
    terms = []
    for term, product in zip(schema.terms, schema.products, strict=False):
        variables = [schema.variables[j] for j in product]
        keys = tuple(_as_key(x) for x in variables if isinstance(x, Factor))
        terms.append((term, keys, tuple(x.label for x in variables if not isinstance(x, Factor))))
    large = [(k, x) for term, k, x in terms if k and len(x) < 2 and len(term.positions) > _LARGE]
    if not large:
        return None

    def covered(keys: tuple[str, ...], slope: tuple[str, ...]) -> int:
        return sum(set(keys) <= set(own) and slope == by for own, by in large)

    groupings: dict[tuple[str, ...], list[str]] = {}
    for keys, slope in large:
        if covered(keys, slope) == 1:
            groupings.setdefault(keys, []).extend(slope)
    absorbed = [term.label for term in schema.absorbed]
    for keys, slopes in groupings.items():
        inner = ", ".join(slopes) if covered(keys, ()) else f"[{', '.join(slopes)}]"
        absorbed.append("^".join(keys) + f"[{inner}]" * bool(slopes))
    rest = [term.label for term, keys, slope in terms if not covered(keys, slope)]
    rest += [offset.label for offset in schema.offsets]
    response = schema.formula.partition("~")[0].strip()
    return f"{response} ~ {' + '.join(rest) or 1} | {' + '.join(absorbed)}"


def _as_key(factor: Factor) -> str:
    if factor.node.kind != "column":
        return factor.label
    return factor.node.name if factor.node.name.isidentifier() else f"`{factor.node.name}`"
