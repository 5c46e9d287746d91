"""The classes of a response of numbers that is read in chunks. Labels come with the schema."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from typing import Any

from fleetglm.data.chunks.progress import Progress
from fleetglm.data.chunks.tables import Table
from fleetglm.design.formula import Schema
from fleetglm.multinomial.classes import check_count, core_order, find_classes
from fleetglm.prediction.spec import Numbers, Spec
from fleetglm.rows.chunked import Passes
from fleetglm.rows.encoder import Encoder
from fleetglm.rows.memory import Chunk


def with_every_class(
    spec: Spec,
    schema: Schema,
    side: Mapping[str, Any],
    sample: Table,
    passes: Passes,
    progress: Progress,
) -> Spec:
    """The sample may show that the response will not do. Only a pass shows every class."""
    if isinstance(spec.outcomes, Numbers):
        name, drawn = spec.response_name, schema.encode(sample, side=side, response=True)
        assert drawn.response is not None
        classes = find_classes(name, drawn.response, None)
        if isinstance(classes, Numbers):
            found, _ = passes.reduce(
                Encoder(spec, schema, side, complete=False),
                partial(_in_chunk, name),
                partial(_united, name),
                columns=(),
                in_order=False,
                with_totals=False,
                progress=progress,
            )
            classes = Numbers(sorted(found))
        spec = spec._replace(outcomes=classes)
    core_order(spec)
    return spec


def _in_chunk(name: str, chunk: Chunk) -> set[int]:
    assert chunk.arrays.response is not None
    return set(find_classes(name, chunk.arrays.response[chunk.arrays.total_weights() > 0], None))


def _united(name: str, first: set[int], later: set[int]) -> set[int]:
    check_count(name, len(first | later))
    return first | later
