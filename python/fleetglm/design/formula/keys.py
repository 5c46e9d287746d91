"""The ids of clusters, groups and folds, where they are a column or an expression."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Any

from fleetglm.data.column_types import ColumnType
from fleetglm.data.columns import Column, Labels
from fleetglm.data.frames import Frame
from fleetglm.design.formula import transforms
from fleetglm.design.formula.binding import Binder
from fleetglm.design.formula.findings import after_learning, summaries
from fleetglm.design.formula.nodes import Node
from fleetglm.design.formula.rows import Rows
from fleetglm.design.formula.schema import across_rows_message
from fleetglm.design.formula.uses import Uses
from fleetglm.design.formula.values import Values
from fleetglm.errors import FormulaError


@dataclass(frozen=True, eq=False)
class Key:
    """`types` are those of its columns, once it has learnt them."""

    label: str
    node: Node
    types: Mapping[str, ColumnType] = field(default_factory=dict)

    @classmethod
    def of(
        cls, text: str, role: str, columns: Collection[str], namespace: Mapping[str, Any]
    ) -> Key:
        return cls(text, Binder(columns, namespace).beside(text, role).node)

    @property
    def uses(self) -> Uses:
        return Uses.of([(self.node, True)])

    @property
    def is_plain(self) -> bool:
        """Whether other rows' ids are just their column's values."""
        return self.node.kind == "column" and all(x.kind != "date" for x in self.types.values())

    def learnt(self, frame: Frame) -> Key:
        """With its statistics and types taken from all of these rows."""
        values, node = Values(frame, self.types, self.uses), self.node
        while not node.is_learnt():
            found = summaries(self.label, node, Rows(values, (), {}), exact=True)
            node = after_learning(self.label, node, found)
        types = {name: own for name in node.columns() if (own := values.type_of(name))}
        return Key(self.label, node, types)

    def ids(self, frame: Frame, is_whole: bool = True) -> Column:
        """`is_whole` is false for a chunk, and for other rows than those it was learnt from."""
        if self.is_plain:
            return frame.column(self.node.name)
        # Which levels an interaction has seen settles only their order.
        statistics = {x.name for x in self.node.walk() if x.kind == "transform"}
        if not is_whole and statistics - set(transforms.OF_LABELS):
            raise FormulaError(across_rows_message(self.label))
        key = self.learnt(frame) if statistics else self
        values = Values(frame, key.types, key.uses)
        if not (is_whole or values.is_row_wise(key.label, key.node)):
            raise FormulaError(across_rows_message(self.label))
        ids = values.of(key.label, key.node).marked()
        if not isinstance(ids, Labels) and ids.ndim > 1:
            raise FormulaError(f"{self.label} has several columns, but ids need one.")
        return ids
