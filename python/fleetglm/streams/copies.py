"""Copies of chunks whose source may overwrite them."""

from __future__ import annotations

import weakref
from collections import defaultdict, deque
from collections.abc import Sequence
from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from fleetglm.data.columns import Labels
from fleetglm.streams import tables
from fleetglm.streams.tables import Table

_MOST_SPARES = 4  # for each column


class Copier:
    """Writes over copies that no one holds any longer, as fresh pages cost more than the copying."""

    def __init__(self, checked: Sequence[str]) -> None:
        self._checked = checked
        self._spares: dict[str, deque[pa.Buffer]] = defaultdict(lambda: deque(maxlen=_MOST_SPARES))

    def copy(self, table: Table) -> tuple[Table, int]:
        """With the checksum of the checked columns, which comes of the same read."""
        numbers = {
            name: self._room_for(name, column)
            for name in self._checked
            if not isinstance(column := table[name], Labels)
        }
        checksum = tables.checksum(table, self._checked, copy_to=numbers)
        others = tables.copy({name: x for name, x in table.items() if name not in numbers})
        return {**table, **numbers, **others}, checksum

    def _room_for(self, name: str, column: NDArray[Any]) -> NDArray[Any]:
        spares = self._spares[name]
        buffer = spares.pop() if spares else None
        if buffer is None or buffer.size < column.nbytes:
            buffer = pa.allocate_buffer(column.nbytes)
        room: NDArray[Any] = np.frombuffer(buffer, column.dtype, len(column))
        weakref.finalize(room, spares.append, buffer)  # every view of it keeps it alive
        return room
