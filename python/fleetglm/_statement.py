"""A formula model as the user stated it, before any data is read."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from numpy.typing import NDArray

from fleetglm._inputs import Inputs, binary_outcomes, checked_rows
from fleetglm._rows import MemoryRows
from fleetglm._spec import Spec
from fleetglm.errors import FormulaError
from fleetglm.families import Family
from fleetglm.links import Link

if TYPE_CHECKING:
    from fleetglm.formula import Schema


class Statement(NamedTuple):
    """`side` holds, by role, the weights, offset and exposure that were given."""

    formula: str
    family: Family
    link: Link
    side: dict[str, Any]
    missing: Literal["drop", "raise"]
    all_levels: bool
    namespace: Mapping[str, Any]

    def learning_options(self) -> dict[str, Any]:
        return {
            "side": self.side,
            "labels": self.family._binary,
            "missing": self.missing,
            "all_levels": self.all_levels,
            "namespace": self.namespace,
        }

    def spec(self, schema: Schema, response: NDArray[Any]) -> Spec:
        sources = {role: x if isinstance(x, str) else None for role, x in self.side.items()}
        levels = schema.response_levels
        outcomes = binary_outcomes(self.family, schema.response_name, response, levels)
        return Spec(schema, self.family, self.link, sources, outcomes)

    def in_memory(self, data: Any, reword: Callable[[str], str] = str) -> tuple[Spec, MemoryRows]:
        """The model of one table. `reword` is applied to warnings about its rows."""
        from fleetglm.formula import learn

        schema, encoded = learn(self.formula, data, **self.learning_options())
        if encoded.response is None:
            raise FormulaError(
                f'The formula "{self.formula}" has no response. Write it as "y ~ x".'
            )
        spec = self.spec(schema, encoded.response)
        rows = checked_rows(spec, Inputs.of(encoded, encoded.index), self.missing, reword)
        rows.data = data
        return spec, rows
