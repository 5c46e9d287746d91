"""The fitted rows, read again with some inputs changed."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from fleetglm import _core
from fleetglm.base.arrays import Floats, Positions
from fleetglm.data.columns import Column, Labels, take
from fleetglm.data.frames import Frame
from fleetglm.design.formula import FormulaSchema
from fleetglm.design.formula.factors import Factor
from fleetglm.design.formula.nodes import Node
from fleetglm.design.formula.schema import across_rows_message
from fleetglm.design.formula.values import Computed, Values
from fleetglm.design.parts import Design
from fleetglm.design.schema import spans_of
from fleetglm.errors import DataError
from fleetglm.inference.estimands.inputs import Inputs, numbers_in, variables_of
from fleetglm.rows.base import Chunk

Settings = Mapping[str, Column]  # by the name of an input


class NoValueError(DataError):
    """A change has left some variable without a value."""


class Changed(NamedTuple):
    """The last stage's design. What the change does to earlier stages is in the `offset`."""

    design: Design
    offset: Floats


class Batch:
    """Some of a chunk's rows, with the inputs in `at` set. Their own offsets stay as they are."""

    def __init__(self, inputs: Inputs, chunk: Chunk, members: Positions, at: Settings) -> None:
        self.inputs, self.members, self._at = inputs, members, at
        offset = chunk.arrays.offset
        self.offset = np.zeros(len(members)) if offset is None else offset[members].astype(float)
        kind = _FormulaRows if inputs.stages[0].spec.schema.formula else _MatrixRows
        self._rows = kind(inputs, chunk, members)

    def changed(self, settings: Settings, hold_factors: bool = False) -> Changed:
        """With `hold_factors`, those that are made of a changed column keep their levels."""
        design, shift = self._rows.changed(
            {**self._at, **settings}, self._at if hold_factors else None
        )
        return Changed(design, self.offset + shift)

    def numbers(self, name: str) -> Floats:
        return numbers_in(self._at[name] if name in self._at else self._rows.column(name), name)

    def keys(self, name: str, only_partners: bool) -> list[NDArray[Any]]:
        """Codes that rows share if they differ in no other input, or none in a term with this."""
        return self._rows.keys(name, only_partners)


class _MatrixRows:
    def __init__(self, inputs: Inputs, chunk: Chunk, members: Positions) -> None:
        self._design, self._stages = chunk.arrays.design.take(members), inputs.stages
        self._spans = spans_of(inputs.stages[0].spec.schema)

    def column(self, name: str) -> Floats:
        unit = np.arange(self._design.n_coefficients) == self._spans[name].start
        return _core.linear_predictor(_core.Block(self._design), _core.Predictor(unit * 1.0))

    def changed(self, settings: Settings, held: Settings | None) -> tuple[Design, Any]:
        new = {name: numbers_in(values, name) for name, values in settings.items()}
        rates = {name: earlier_rate(self._stages, name) for name in new}
        shift = sum(rate * (new[name] - self.column(name)) for name, rate in rates.items() if rate)
        columns = {self._spans[name].start: values for name, values in new.items()}
        return self._design.with_columns(columns) if columns else self._design, shift

    def keys(self, name: str, only_partners: bool) -> list[NDArray[Any]]:
        return [np.arange(self._design.n_rows)]


def earlier_rate(stages: Sequence[Any], name: str) -> float:
    """What a unit of an array model's column adds in its earlier stages."""
    spans = ((stage, spans_of(stage.spec.schema)) for stage in stages[1:])
    return float(sum(x.coefficients.values[own[name].start] for x, own in spans if name in own))


class _Columns(Frame):
    """Columns that have been read already. `frame` names their rows in messages."""

    def __init__(self, columns: Settings, frame: Frame, members: Positions) -> None:
        super().__init__(dict.fromkeys(columns))
        self._columns, self._n_rows = dict(columns), len(members)
        self._origin, self._members = frame, members

    def row(self, position: int) -> str:
        return self._origin.row(int(self._members[position]))


class _Changed(Values):
    """Computes again only the variables that read a changed column."""

    def __init__(
        self, schema: FormulaSchema, frame: Frame, base: Values, columns: Settings, factors: Any
    ) -> None:
        super().__init__(frame, schema.types, schema.uses)
        self._base, self._changed, self._factors = base, columns, factors

    def _is_changed(self, node: Node) -> bool:
        return any(name in self._changed for name in node.columns())

    def of(self, label: str, node: Node) -> Computed:
        if label in self._factors:
            return Computed(self._factors[label])
        return super().of(label, node) if self._is_changed(node) else self._base.of(label, node)

    def labels(self, label: str, node: Node) -> Labels:
        if label in self._factors:
            return Labels(*self._factors[label])
        labels = super().labels if self._is_changed(node) else self._base.labels
        return labels(label, node)


class _FormulaRows:
    def __init__(self, inputs: Inputs, chunk: Chunk, members: Positions) -> None:
        frame = chunk.frame()
        assert frame is not None
        self._inputs, self._place = inputs, (frame, members)
        self._schemas: list[Any] = [stage.spec.schema.without_offsets() for stage in inputs.stages]
        for label in (label for schema in self._schemas for label in schema.across_rows):
            raise DataError(across_rows_message(label))
        names = dict.fromkeys(name for schema in self._schemas for name in schema.columns)
        self._columns = {name: take(frame.column(name), members) for name in names}
        own = _Columns(self._columns, *self._place)
        self._values = [schema.values(own) for schema in self._schemas]
        self._codes: dict[str, NDArray[Any]] = {}

    def column(self, name: str) -> Column:
        return self._columns[name]

    def changed(self, settings: Settings, held: Settings | None) -> tuple[Design, Any]:
        design = self._design(0, settings, held)
        with np.errstate(invalid="ignore"):
            return design, self._earlier(settings, held) - self._unchanged if self._schemas[
                1:
            ] else 0

    def keys(self, name: str, only_partners: bool) -> list[NDArray[Any]]:
        inputs, columns = self._inputs, set[str]()
        for stage, schema in zip(inputs.stages, self._schemas, strict=True):
            terms = ([schema.variables[j] for j in product] for product in schema.products)
            for term in terms if only_partners else [variables_of(stage)]:
                own = [x for x in term if name in (*inputs.of_variable(x), *x.node.columns())]
                if own or not only_partners:
                    read = (x for x in term if inputs.of_variable(x) != [name])
                    columns.update(column for x in read for column in x.node.columns())
            for level_term in schema.level_terms:  # which may be anyone's partner
                slopes = (schema.variables[j] for own in level_term.stated.products for j in own)
                held = (*level_term.stated.keys, *slopes)
                columns.update(column for x in held for column in x.node.columns())
        for other in columns - {name} - self._codes.keys():
            column = self._columns[other]
            values = column.codes if isinstance(column, Labels) else column
            self._codes[other] = pd.factorize(values)[0] + 1
        return [self._codes[other] for other in sorted(columns - {name})]

    @cached_property
    def _unchanged(self) -> Any:
        return self._earlier({}, None)

    def _earlier(self, settings: Settings, held: Settings | None) -> Any:
        total: Any = 0
        for depth, stage in list(enumerate(self._inputs.stages))[1:]:
            total = total + stage.evaluated(_core.Block(self._design(depth, settings, held))).eta
        return total

    def _design(self, depth: int, settings: Settings, held: Settings | None) -> Design:
        schema, values = self._schemas[depth], self._with(depth, settings, {})
        if held is not None:
            still, factors = self._with(depth, held, {}), schema.variables
            kept = {
                x.label: still.labels(x.label, x.node) for x in factors if isinstance(x, Factor)
            }
            values = self._with(depth, settings, kept)
        try:
            rows = schema.rows(values, {}, False)
            if rows.keep is not None:
                raise DataError(f"{next(iter({**rows.gaps, **rows.uncovered}))} has no value.")
            design: Design = schema.encode_rows(rows, False, "raise").design
        except DataError as error:
            raise NoValueError(str(error)) from None
        return design

    def _with(self, depth: int, settings: Settings, kept: Settings) -> Values:
        columns = {name: values for name, values in settings.items() if name in self._columns}
        factors = {name: values for name, values in settings.items() if name not in columns}
        frame = _Columns({**self._columns, **columns}, *self._place)
        return _Changed(
            self._schemas[depth], frame, self._values[depth], columns, {**kept, **factors}
        )
