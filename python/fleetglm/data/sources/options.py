"""`scan`: which files to read, and how their text is written."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime

from fleetglm.errors import DataError


@dataclass(frozen=True)
class Scan:
    """Files to be read in chunks. Made by `scan`."""

    paths: tuple[str, ...] = field(repr=False)  # an address may hold keys
    sep: str | None = None
    decimal: str | None = None
    thousands: str | None = None
    encoding: str | None = None
    na_values: tuple[str, ...] = ()
    keep_default_na: bool = True
    date_format: str | None = None
    sheet: str | None = None


def scan(
    path: str | os.PathLike[str] | Iterable[str | os.PathLike[str]],
    *,
    sep: str | None = None,
    decimal: str | None = None,
    thousands: str | None = None,
    encoding: str | None = None,
    na_values: str | float | Iterable[str | float] | None = None,
    keep_default_na: bool = True,
    date_format: str | None = None,
    sheet: str | None = None,
) -> Scan:
    """Name files to be read in chunks. Nothing is read until they are used.

    The options apply to CSV and Excel, and are needed only where a file does not speak for itself.

    Parameters
    ----------
    path
        A file, a glob or a folder, local or at s3:// or gs://, or a list of these.
    sep
        The character between cells. By default a comma, semicolon, tab or pipe.
    decimal
        The decimal mark, "." or ",". By default, the one that the file's numbers show.
    thousands
        The character between groups of digits, or "" if there is none.
    encoding
        By default a byte-order mark decides; without one, UTF-8.
    na_values
        Cells that mean "missing", besides the empty cell, NA and the like.
    keep_default_na
        If false, `na_values` replaces NA and the like, which in a column of labels are levels.
    date_format
        How dates are written, as for strptime, such as "%d/%m/%Y".
    sheet
        The name of a workbook's sheet. By default, the one that has the model's columns.
    """
    paths = [path] if isinstance(path, str | os.PathLike) else path
    if not isinstance(paths, Iterable):
        raise DataError(f"scan takes a path or a list of paths, not {type(path).__name__}.")
    sep = "\t" if sep == r"\t" else sep  # as a shell passes it
    if sep is not None and (len(sep) != 1 or not sep.isascii() or sep in '"\r\n\0'):
        raise DataError(f'sep must be one ASCII character, such as ";", not {sep!r}.')
    if decimal not in (None, ".", ","):
        raise DataError(f'decimal must be "." or ",", not {decimal!r}.')
    if thousands and (len(thousands) != 1 or thousands.isalnum() or thousands == decimal):
        raise DataError(
            f"thousands must be one character other than the decimal mark, not {thousands!r}."
        )
    if encoding is not None:
        try:
            "a".encode(encoding)
        except LookupError:
            raise DataError(f'Unknown encoding {encoding!r}. Try "utf-8" or "cp1252".') from None
    if date_format is not None:
        _check_date_format(date_format)
    if isinstance(na_values, Mapping):
        raise DataError("na_values applies to every column: give a list of values, not a dict.")
    if na_values is None:
        na_values = ()
    elif isinstance(na_values, str) or not isinstance(na_values, Iterable):
        na_values = (na_values,)
    return Scan(
        paths=tuple(os.fsdecode(each) for each in paths),
        sep=sep,
        decimal=decimal or {",": ".", ".": ","}.get(thousands or ""),
        thousands=thousands,
        encoding=encoding,
        na_values=tuple(str(value).strip() for value in na_values),
        keep_default_na=bool(keep_default_na),
        date_format=date_format,
        sheet=sheet,
    )


def _check_date_format(spelling: object) -> None:
    with suppress(ValueError, TypeError, re.error):
        if isinstance(spelling, str) and re.search("%[yY]", spelling):
            datetime.strptime(datetime(2020, 1, 31, tzinfo=UTC).strftime(spelling), spelling)
            return
    raise DataError(f'date_format must be one with a year, such as "%d/%m/%Y", not {spelling!r}.')
