"""A formula model as the user stated it, before any data is read."""

from __future__ import annotations

import sys
from collections import ChainMap
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from numpy.typing import NDArray

from fleetglm.errors import FormulaError
from fleetglm.families import Family
from fleetglm.links import Link
from fleetglm.prediction.spec import Spec
from fleetglm.rows.inputs import Inputs, binary_outcomes, checked_rows
from fleetglm.rows.memory import MemoryRows

if TYPE_CHECKING:
    from fleetglm.api.fit import Fit
    from fleetglm.design.formula import Schema


def callers_variables() -> Mapping[str, Any]:
    """Those of the code that called the function which calls this."""
    caller = sys._getframe(2)
    return ChainMap(dict(caller.f_locals), caller.f_globals)


class Statement(NamedTuple):
    """`side` holds, by role, the weights, offset, exposure and subset that were given."""

    formula: str
    family: Family
    link: Link
    side: dict[str, Any]
    missing: Literal["drop", "raise"]
    all_levels: bool
    namespace: Mapping[str, Any]
    earlier: Fit | None = None

    def columns(self, own: Sequence[str]) -> tuple[str, ...]:
        """The model's `own` columns, and those that its earlier stages read."""
        if self.earlier is None:
            return tuple(own)
        from fleetglm.estimation.stages import columns_of

        return tuple(dict.fromkeys([*own, *columns_of(self.earlier)]))

    def learning_options(self) -> dict[str, Any]:
        return {
            "side": self.side,
            "labels": self.family._binary,
            "missing": self.missing,
            "all_levels": self.all_levels,
            "namespace": self.namespace,
        }

    def spec(self, schema: Schema, response: NDArray[Any]) -> Spec:
        """`response` shows its type and, for a multinomial of numbers, every class."""
        sources = {role: x if isinstance(x, str) else None for role, x in self.side.items()}
        sources.update((role, x.label) for role, x in schema.side.items())
        levels = schema.response_levels if self.family._multinomial else schema.binary_levels
        if self.family._multinomial and len(schema.responses) > 1:
            levels = tuple(column.label for column in schema.responses)
        outcomes = binary_outcomes(self.family, schema.response_name, response, levels)
        spec = Spec(schema, self.family, self.link, sources, outcomes, self.earlier)
        if self.earlier is not None:
            from fleetglm.estimation.stages import check_counted_once

            check_counted_once(spec)
        return spec

    def in_memory(self, data: Any, reword: Callable[[str], str] = str) -> tuple[Spec, MemoryRows]:
        """The model of one table. `reword` is applied to warnings about its rows."""
        from fleetglm.design.formula import learn

        schema, encoded = learn(self.formula, data, **self.learning_options())
        if encoded.response is None:
            raise FormulaError(
                f'The formula "{self.formula}" has no response. Write it as "y ~ x".'
            )
        gaps = self.family._multinomial and encoded.keep is not None
        spec = self.spec(schema, encoded.response[encoded.keep] if gaps else encoded.response)
        inputs = Inputs.of(encoded, encoded.index).after(self.earlier, data)
        rows = checked_rows(spec, inputs, self.missing, reword)
        rows.data = data
        return spec, rows
