"""Copies of chunks whose source may overwrite them."""

from __future__ import annotations

import weakref
from collections.abc import Sequence
from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from fleetglm.data.chunks import tables
from fleetglm.data.chunks.tables import Table
from fleetglm.data.columns import Labels


class Copier:
    """Writes over a copy that no one holds any longer: fresh pages cost more than the copying."""

    def __init__(self, checked: Sequence[str]) -> None:
        self._checked = checked
        self._spares: dict[str, pa.Buffer] = {}  # more than one a column would only cost memory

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
        buffer = self._spares.pop(name, None)
        if buffer is None or buffer.size < column.nbytes:
            buffer = pa.allocate_buffer(column.nbytes)
        room: NDArray[Any] = np.frombuffer(buffer, column.dtype, len(column))
        # Every view of it keeps it alive.
        weakref.finalize(room, self._spares.__setitem__, name, buffer)
        return room
