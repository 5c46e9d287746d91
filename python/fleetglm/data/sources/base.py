"""What every chunked source offers, and the checks that they share."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from fleetglm.errors import DataError

_CHUNK_ROWS = 1 << 17
_CHUNK_CELLS = 1 << 21
_NAMES_SHOWN = 20


class Restart(DataError):
    """A factor's type has turned out wider than its first rows showed: begin the pass again."""


class Reading(NamedTuple):
    """What is known of some columns. It settles their types in a CSV file, which has none."""

    factors: Collection[str] = ()  # labels: numbers or dates if that loses nothing, or else text
    text: Collection[str] = ()  # as written
    words: Collection[str] = ()  # dates if they are, and otherwise as written
    codes: Collection[str] = ()  # text, in which each number has its plain spelling
    dates: Collection[str] = ()
    clocks: Collection[str] = ()  # times whose hour or day is used, which needs one zone
    levels: Mapping[str, Collection[str]] = {}  # values, even if they are spelt as missing ones

    def with_numbers(self, columns: Collection[str]) -> Reading:
        """For when something else computes with these columns."""
        return self._replace(codes={*self.codes}.difference(columns))

    def __or__(self, other: Reading) -> Reading:
        kinds: list[Any] = [
            {*ours, *theirs} for ours, theirs in zip(self[:-1], other[:-1], strict=True)
        ]
        names = {*self.levels, *other.levels}
        levels = {x: {*self.levels.get(x, ()), *other.levels.get(x, ())} for x in names}
        return Reading._make([*kinds, levels])


@dataclass(frozen=True)
class Request:
    """The arguments of one call to `Source.chunks`."""

    columns: tuple[str, ...]
    reading: Reading
    may_restart: bool

    def knowing(self, **more: Any) -> Request:
        return replace(self, reading=self.reading | Reading(**more))

    @property
    def chunk_rows(self) -> int:
        return max(1, min(_CHUNK_ROWS, _CHUNK_CELLS // len(self.columns)))


class Source(ABC):
    """Rows that can be read any number of times, a bounded chunk at a time."""

    is_text = False  # whether a pass has to parse it
    runs_user_code = False  # and so may give other values on any pass
    reuses_buffers = False  # whether reading a chunk may overwrite those before it

    def __init__(self, label: str, n_rows: int | None = None) -> None:
        self.label = label
        self.n_rows = n_rows
        """Known from the start for Parquet, and otherwise after one whole pass."""

    @abstractmethod
    def names(self, wanted: Collection[str] = ()) -> tuple[str, ...]:
        """The column names.

        `wanted` holds names that may be columns. In a CSV file they pick out the header line,
        and a header that differs from one only in case or padding is given as it was wanted.
        """

    def chunks(
        self,
        columns: Sequence[str],
        reading: Reading = Reading(),  # noqa: B008
        *,
        may_restart: bool = False,
    ) -> Iterator[Any]:
        """One pass: frames that hold `columns`, or the first column if none is asked for.

        Files give Arrow tables of one schema. Their text is dictionary-encoded, with a dictionary
        that differs between chunks, and whose order means something only if its type is `ordered`.

        To know the type of one of `reading.factors`, a CSV column is read ahead to its end. With
        `may_restart` it is not, and in the rare case that later rows change its type, `Restart`
        is raised and the next pass has the right type.
        """
        if not columns:
            columns = self.names()[:1]
            reading = Reading(text=columns)
        request = Request(tuple(dict.fromkeys(columns)), reading, may_restart)
        rows = 0
        for chunk in self._read(request):
            size = frame_length(chunk)
            rows += size
            if self.n_rows is not None and rows > self.n_rows:
                raise self._changed("more")
            if size:
                yield chunk
        if self.n_rows is not None and rows != self.n_rows:
            raise self._changed(f"{rows:,}")
        if rows == 0:
            raise DataError(f"There are no rows in {self.label}.")
        self.n_rows = rows

    def keeps_order(self) -> bool:
        """Whether the rows come in an order that their owner knows."""
        return True

    def plain_text(self) -> Collection[str]:
        """The columns that are stored as text, though their chunks are dictionary-encoded."""
        return ()

    def locate(self, row: int) -> str:
        """Where a row that has been read is, for a message. `row` counts from 0 over a pass."""
        return f"row {row + 1} of {self.label}"

    @abstractmethod
    def _read(self, request: Request) -> Iterator[Any]: ...

    def _changed(self, now: str) -> DataError:
        advice = "It can be read only once" if now == "0" else "It changed between passes"
        return DataError(
            f"The first pass over {self.label} gave {self.n_rows:,} rows, and a later one {now}. "
            f"{advice}, but a fit needs the same rows every time."
        )


def frame_length(frame: Any) -> int:
    return len(next(iter(frame.values()))) if isinstance(frame, dict) else len(frame)


def require_columns(wanted: Sequence[str], present: Sequence[str], where: str) -> None:
    """Refuse a name that is absent from `present`, or is there twice."""
    for name in wanted:
        if present.count(name) > 1:
            raise DataError(f'More than one column of {where} is called "{name}". Rename one.')
        if name not in present:
            shown = ", ".join(f'"{str(each)[:60]}"' for each in present[:_NAMES_SHOWN])
            more = ", ..." if len(present) > _NAMES_SHOWN else ""
            raise DataError(f'There is no column "{name}" in {where}, which has {shown}{more}.')
