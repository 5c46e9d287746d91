"""Stata, SPSS and SAS files, which their readers take whole."""

from __future__ import annotations

import io
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import pandas as pd

from fleetglm.data.sources.base import Request, require_columns
from fleetglm.data.sources.file_source import FileSource
from fleetglm.data.sources.files import File
from fleetglm.data.sources.options import Scan
from fleetglm.errors import DataError

_EXTRAS = {"Excel": "excel", "SPSS": "spss", "SAS": "sas"}


class WholeSource(FileSource):
    """A column in which every value has a label is a factor, in the order of its codes."""

    def __init__(self, files: Sequence[File], options: Scan) -> None:
        super().__init__(files)
        self._frames = {file: _labelled(*_table(file, options.encoding)) for file in files}

    def _stored_names(self, wanted: Collection[str]) -> tuple[str, ...]:
        return tuple(self._frames[self._files[0]].columns)

    def _read_files(self, request: Request) -> Iterator[tuple[File, dict[str, Any]]]:
        for file, frame in self._frames.items():
            require_columns(request.columns, list(frame.columns), file.name)
            yield file, {name: frame[name] for name in request.columns}

    def _frame(self, columns: dict[str, Any]) -> Any:
        return columns


@contextmanager
def content_of(file: File) -> Iterator[io.BytesIO]:
    with file.reading(), file.open() as stream:
        content = io.BytesIO(stream.read())
    try:
        yield content
    except ImportError as error:
        raise DataError(
            f"{file.name} is {'an' if file.format in ('Excel', 'SPSS') else 'a'} {file.format} "
            f'file. To read it: pip install "fleetglm[{_EXTRAS[file.format]}]".'
        ) from error
    except MemoryError:
        raise
    except Exception as error:
        raise DataError(f"Cannot read {file.name} as {file.format}: {error}") from error


def _table(file: File, encoding: str | None) -> tuple[pd.DataFrame, dict[str, Any]]:
    """The values, and for each column that has them the labels of its values."""
    with content_of(file) as content:
        if file.format == "Stata":
            return _stata(content)
        import pyreadstat

        sas = (
            pyreadstat.read_xport if file.path.lower().endswith("xpt") else pyreadstat.read_sas7bdat
        )
        frame, about = (pyreadstat.read_sav if file.format == "SPSS" else sas)(
            content, encoding=encoding
        )
        return frame, about.variable_value_labels


def _stata(content: io.BytesIO) -> tuple[pd.DataFrame, dict[str, Any]]:
    frame = pd.read_stata(content)
    # pandas makes categories even of a measurement in which only one code has a label.
    partly = [
        str(name)
        for name, values in frame.select_dtypes("category").items()
        if not all(isinstance(level, str) for level in values.cat.categories)
    ]
    if partly:
        content.seek(0)
        frame[partly] = pd.read_stata(content, columns=partly, convert_categoricals=False)
    return frame, {}


def _labelled(frame: pd.DataFrame, labels: dict[str, Any]) -> pd.DataFrame:
    for name, values in frame.items():
        own = labels.get(str(name))
        if own and values.dropna().isin(list(own)).all():
            in_order = list(dict.fromkeys(own[code] for code in sorted(own)))
            frame[name] = pd.Categorical(values.map(own), in_order, ordered=True)
        elif pd.api.types.infer_dtype(values) == "string":  # none of these has another gap in text
            frame[name] = values.mask(values == "")
    return frame
