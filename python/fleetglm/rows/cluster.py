"""A Dask DataFrame on a cluster: its blocks stay on the workers, and statistics come back.

Everything on a worker is the result of a task, so the scheduler can rebuild what is lost.
"""

from __future__ import annotations

import math
import operator
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import contextmanager
from functools import partial, reduce
from itertools import accumulate
from typing import Any, TypeVar

from dask.delayed import delayed
from dask.sizeof import sizeof

from fleetglm import _core
from fleetglm.data.chunks import tables
from fleetglm.data.chunks.places import naming_rows
from fleetglm.data.chunks.progress import Progress
from fleetglm.data.chunks.tables import Table
from fleetglm.data.sources.base import require_columns
from fleetglm.data.sources.frames import DaskSource
from fleetglm.design.formula import FormulaSchema, Learner, Part
from fleetglm.errors import DataError, FormulaError
from fleetglm.prediction.spec import Spec
from fleetglm.rows.base import Chunk, Rows
from fleetglm.rows.chunked import chunked_rows
from fleetglm.rows.encoder import Encoder, Job, Piece, Totals
from fleetglm.rows.reader import changed
from fleetglm.rows.sample import Sample, observe
from fleetglm.rows.statement import Statement

T = TypeVar("T")

# Passes are cheap where the rows are held in memory, and rows are dear to send.
_SAMPLE_ROWS = 6_000


class Partition:
    """What a worker holds: raw columns, and once the schema is known, their encoded pieces."""

    def __init__(self, table: Table, checksum: int, pieces: Sequence[Piece] = ()) -> None:
        self.table = table
        self.checksum = checksum
        self.pieces = pieces


def _size_of(partition: Partition) -> int:
    raw = tables.size(partition.table)
    designs = [piece.arrays.design for piece in partition.pieces]
    arrays = [part.values for design in designs for part in design.dense]
    arrays += [part.codes for design in designs for part in design.coded]
    # Most dense columns are views of the raw ones.
    return max(raw, sum(array.nbytes for array in arrays))


sizeof.register(Partition, _size_of)  # type: ignore[no-untyped-call]


def open_cluster(
    statement: Statement, learner: Learner, source: DaskSource, client: Any, progress: Progress
) -> tuple[Spec, Rows]:
    cluster = Cluster(client, source, statement.columns(learner.columns))
    with naming_rows(cluster.locate):
        part, sample = cluster.observe(learner, _SAMPLE_ROWS, progress)
        stage: FormulaSchema | Learner = learner.finish(part)
        while isinstance(stage, Learner):
            part, sample = cluster.observe(stage, _SAMPLE_ROWS, progress)
            stage = stage.finish(part)
        return chunked_rows(statement, stage, part, sample, cluster, progress)


class Cluster:
    advice = "To hold the rows in memory, fit data.compute()."

    def __init__(self, client: Any, source: DaskSource, columns: Sequence[str]) -> None:
        self._client = client
        self._source = source
        self._columns = columns
        self._encoder: Encoder | None = None  # whose pieces the partitions hold
        with self._failures():
            partitions = self._read(())
            measures = client.gather(client.map(_measure, partitions, pure=False))
            self._threads: int = min(client.nthreads().values(), default=1)
        self._numbers = [number for number, (n_rows, _) in enumerate(measures) if n_rows]
        if not self._numbers:
            raise DataError(f"There are no rows in {source.label}.")
        self._partitions = [partitions[number] for number in self._numbers]
        self._checksums = [measures[number][1] for number in self._numbers]
        self._starts = list(accumulate((measures[k][0] for k in self._numbers), initial=0))

    def locate(self, row: int) -> str:
        place = bisect_right(self._starts, row) - 1
        return f"row {row - self._starts[place]} of partition {self._numbers[place]}"

    def names(self, wanted: Sequence[str]) -> Sequence[str]:
        return self._source.names()

    def fix_order(self, progress: Progress) -> None:
        """The workers hold the partitions, so their rows stay where they are."""

    def default_threads(self, n_coefficients: int) -> int:
        """Dask limits OpenMP to one thread, but a worker's one task may use all of the worker's."""
        return self._threads

    def observe(self, learner: Learner, n_sampled: int, progress: Progress) -> tuple[Part, Sample]:
        work = partial(_observe, learner, n_sampled / self._starts[-1])
        return self._run(self._partitions, work, _add_pairs, True, progress, "Reading")

    def reduce(self, job: Job[T]) -> tuple[T, Totals]:
        encoder, compute, combine, columns, in_order, _, progress = job
        others = [name for name in columns if name not in self._columns]
        require_columns(others, self._source.names(), self._source.label)
        with self._failures():
            if others:
                wider = self._read(others)
                partitions = self._encoded(encoder, [wider[number] for number in self._numbers])
            else:
                if self._encoder is not encoder:
                    self._partitions = self._encoded(encoder, self._partitions)
                    self._encoder = encoder
                partitions = self._partitions
        work, merge = partial(_compute, compute, combine), partial(_combine, combine)
        result, totals = self._run(partitions, work, merge, in_order, progress)
        return result, totals

    def _read(self, others: Sequence[str]) -> list[Any]:
        names = [*self._columns, *others]
        read = delayed(partial(_read, names, self._columns), pure=False)
        return list(self._client.compute([read(x) for x in self._source.partitions(names)]))

    def _encoded(self, encoder: Encoder, partitions: list[Any]) -> list[Any]:
        encode = partial(_encode, encoder)
        return list(self._client.map(encode, partitions, self._starts[:-1], pure=False))

    def _run(
        self,
        partitions: list[Any],
        work: Callable[[Partition, int], T],
        combine: Callable[[T, T], T],
        in_order: bool,
        progress: Progress,
        title: str = "",
    ) -> T:
        """One task for each worker, on the partitions that it holds."""
        client, starts = self._client, self._starts
        results: list[tuple[int, T]] = []
        with self._failures(), progress.of_pass(starts[-1], title) as advance:
            tasks = []
            for worker, places in self._by_worker(partitions):
                expected = [(place, starts[place], self._checksums[place]) for place in places]
                task = client.submit(
                    partial(_run_held, work, combine, in_order, expected, self._source.label),
                    *(partitions[place] for place in places),
                    workers=worker and [worker],
                    allow_other_workers=worker is not None,
                    pure=False,
                )
                tasks.append((task, sum(starts[place + 1] - starts[place] for place in places)))
            if progress.is_shown():
                for task, n_rows in tasks:
                    task.exception()  # waits
                    advance(n_rows)
            for runs in client.gather([task for task, _ in tasks]):
                results += runs
        results.sort(key=operator.itemgetter(0))
        return reduce(combine, (result for _, result in results))

    def _by_worker(self, partitions: list[Any]) -> list[tuple[str | None, list[int]]]:
        """A partition that is still to be built gets a task of its own, which follows it."""
        holders = self._client.who_has(partitions)
        held: dict[str | None, list[int]] = defaultdict(list)
        for place, partition in enumerate(partitions):
            held[min(holders.get(partition.key, ()), default=None)].append(place)
        unbuilt = held.pop(None, [])
        return [*held.items(), *((None, [place]) for place in unbuilt)]

    @contextmanager
    def _failures(self) -> Iterator[None]:
        try:
            yield
        except (DataError, FormulaError, MemoryError, _core.NonFiniteError, _core.TooLargeError):
            raise
        except (Exception, CancelledError) as error:
            raise DataError(
                f"A pass over {self._source.label} on the cluster failed: "
                f"{type(error).__name__}: {error}"
            ) from error


def _read(names: Sequence[str], checked: Sequence[str], frame: Any) -> Partition:
    table = tables.read(frame, names)
    return Partition(table, tables.checksum(table, checked))


def _measure(partition: Partition) -> tuple[int, int]:
    return tables.length(partition.table), partition.checksum


def _encode(encoder: Encoder, partition: Partition, first_row: int) -> Partition:
    pieces = list(encoder.pieces(partition.table, first_row, with_totals=True))
    return Partition(partition.table, partition.checksum, pieces)


def _run_held(
    work: Callable[[Partition, int], T],
    combine: Callable[[T, T], T],
    in_order: bool,
    expected: Sequence[tuple[int, int, int]],
    label: str,
    *partitions: Partition,
) -> list[tuple[int, T]]:
    """(first place, result) for each run of neighbours, or for all at once if order is free."""
    runs: list[tuple[int, T]] = []
    previous = -1
    for (place, first_row, checksum), partition in zip(expected, partitions, strict=True):
        if partition.checksum != checksum:  # it was lost, and came back different
            raise changed(label)
        result = work(partition, first_row)
        if runs and (place == previous + 1 or not in_order):
            runs[-1] = runs[-1][0], combine(runs[-1][1], result)
        else:
            runs.append((place, result))
        previous = place
    return runs


def _observe(
    learner: Learner, share: float, partition: Partition, first_row: int
) -> tuple[Part, Sample]:
    sample = Sample(math.ceil(share * tables.length(partition.table)))
    part = observe(learner, partition.table, first_row, sample)
    sample.trim()
    return part, sample


def _add_pairs(first: tuple[Part, Sample], later: tuple[Part, Sample]) -> tuple[Part, Sample]:
    return first[0] + later[0], first[1] + later[1]


def _compute(
    compute: Callable[[Chunk], T], combine: Callable[[T, T], T], partition: Partition, start: int
) -> tuple[T, Totals]:
    results = ((compute(piece.chunk()), piece.totals) for piece in partition.pieces)
    return reduce(partial(_combine, combine), results)


def _combine(
    combine: Callable[[T, T], T], first: tuple[T, Totals], later: tuple[T, Totals]
) -> tuple[T, Totals]:
    return combine(first[0], later[0]), first[1].merge(later[1])
