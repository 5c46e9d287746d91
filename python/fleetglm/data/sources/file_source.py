"""What the sources of files share: their order, and the columns that their folders spell."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

import numpy as np
import pyarrow as pa

from fleetglm.data.sources.base import Reading, Request, Source
from fleetglm.data.sources.files import File, describe
from fleetglm.errors import DataError


class FileSource(Source):
    def __init__(self, files: Sequence[File]) -> None:
        super().__init__(describe(files))
        self._files = files
        self._counts: dict[File, int] = {}
        self._keys = tuple(dict.fromkeys(key for file in files for key in file.keys))

    def names(self, wanted: Collection[str] = ()) -> tuple[str, ...]:
        stored = self._stored_names([name for name in wanted if name not in self._keys])
        return (*stored, *(key for key in self._keys if key not in stored))

    def locate(self, row: int) -> str:
        for file in self._files:
            if row < self._counts.get(file, row + 1):
                return self._locate_in(file, row)
            row -= self._counts[file]
        raise IndexError("The row is past the end of the data.")

    def _locate_in(self, file: File, row: int) -> str:
        return f"{file.name}, row {row + 1}"

    @abstractmethod
    def _stored_names(self, wanted: Collection[str]) -> tuple[str, ...]: ...

    @abstractmethod
    def _read_files(self, request: Request) -> Iterator[tuple[File, dict[str, Any]]]:
        """Each chunk's columns, with its file."""

    def _read(self, request: Request) -> Iterator[Any]:
        keys = [name for name in request.columns if name in self._keys]
        own = tuple(name for name in request.columns if name not in keys)
        stored = self._stored_names(own) if keys else ()
        values = {name: self._key_values(name, request) for name in keys if name not in stored}
        inner = replace(request, columns=tuple(x for x in request.columns if x not in values))
        if not inner.columns:  # some column must show how many rows there are
            inner = replace(inner, columns=stored[:1], reading=Reading(text=stored[:1]))
        places = {file: k for k, file in enumerate(self._files)}
        counts = dict.fromkeys(self._files, 0)
        for file, columns in self._read_files(inner):
            n_rows = len(columns[inner.columns[0]])
            counts[file] += n_rows
            self._counts.update(
                {x: counts[x] for x in self._files[len(self._counts) : places[file]]}
            )
            columns |= {x: each.take(np.full(n_rows, places[file])) for x, each in values.items()}
            yield self._frame({name: columns[name] for name in request.columns})
        self._counts = counts

    def _frame(self, columns: dict[str, Any]) -> Any:
        return pa.table(columns)

    def _key_values(self, name: str, request: Request) -> pa.Array:
        """A value for each file. They are text unless another type spells them all alike."""
        for file in self._files:
            if name not in file.keys:
                raise DataError(
                    f'Some folders give the column "{name}", but none above {file.name} does. '
                    "Move the file into one."
                )
        text = pa.array([file.keys[name] for file in self._files], pa.string())
        if name not in (*request.reading.text, *request.reading.words):
            for kind in (pa.int64(), pa.float64(), pa.bool_()):
                with suppress(pa.ArrowInvalid):
                    if _is_spelt_plainly(text, typed := text.cast(kind)):
                        return typed
        for kind in (pa.date32(), pa.timestamp("us")) if name not in request.reading.text else ():
            with suppress(pa.ArrowInvalid):
                return text.cast(kind)
        return text.dictionary_encode()


def _is_spelt_plainly(text: pa.Array, typed: pa.Array) -> bool:
    pairs = zip(
        text.drop_null().to_pylist(), typed.drop_null().cast("string").to_pylist(), strict=True
    )
    return all(written.lower().removesuffix(".0") == plain for written, plain in pairs)
