"""Rating tables as a workbook: an index, and a plain sheet for each table."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Iterator
from typing import Any

from fleetglm.base.messages import show
from fleetglm.data.atomic import replacing
from fleetglm.errors import DataError
from fleetglm.inference.estimands.grid import cells_of
from fleetglm.inference.rating.bands import ends_of
from fleetglm.inference.rating.tariff import Rated, Tariff

_LONGEST_TITLE, _LONGEST_TEXT, _EXACT = 31, 32_767, 10**15
_BARRED_IN_TITLES = re.compile(r"[\[\]:*?/\\'\x00-\x1f]+")
_BARRED = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]")
_NUMBERS = ("relativity", "lower", "upper", "exposure", "note")


def check_name(name: str) -> None:
    if not name.lower().endswith(".xlsx"):
        raise DataError(f"Cannot export to {name}: the name of a workbook ends in .xlsx.")


def write(name: str, tariff: Tariff, formulas: Iterable[str]) -> None:
    try:
        import openpyxl
    except ImportError as error:
        raise ImportError(
            'A workbook needs openpyxl. Install it with: pip install "fleetglm[excel]"'
        ) from error
    book, titles = openpyxl.Workbook(), _titles(tariff.tables)
    book.remove(book.active)
    _fill(book.create_sheet("tables"), _index(tariff, titles))
    for title, rated in zip(titles, tariff.tables, strict=True):
        keys = rated.keys | _bands(rated)
        names = [f"{x}_" if x in _NUMBERS else x for x in keys]
        columns = [*keys.values(), *(rated.numbers[x] for x in _NUMBERS)]
        rows = zip(*(column.tolist() for column in columns), strict=True)
        _fill(book.create_sheet(title), [[*names, *_NUMBERS], *rows])
    _fill(book.create_sheet("about"), _about(tariff, formulas))
    with replacing(name) as stream:
        book.save(stream)


def _bands(rated: Rated) -> dict[str, Any]:
    axes = rated.table.axes
    return {
        f"{axis.computed.node.args[0].name} {end}": values[places]
        for axis, places in zip(axes, cells_of(axes), strict=True)
        if axis.computed
        for end, values in ends_of(axis).items()
    }


def _index(tariff: Tariff, titles: list[str]) -> Iterator[list[Any]]:
    yield ["sheet", "term", "matched", "interpolated", "per", "grid_error"]
    for title, (table, _, numbers) in zip(titles, tariff.tables, strict=True):
        curves = [axis.name for axis in table.curves]
        keys = "; ".join(name for name in table.names if name not in curves)
        yield [
            title,
            table.label,
            keys,
            "; ".join(curves),
            numbers["per"][0],
            float(numbers["grid_error"][0]),
        ]


def _about(tariff: Tariff, formulas: Iterable[str]) -> Iterator[list[Any]]:
    yield ["item", "value"]
    yield from (["formula", formula] for formula in formulas)
    yield ["product", tariff.multiplied]
    yield from (["times", exposure] for exposure in tariff.exposures)
    yield ["grid_error", tariff.grid_error]
    yield ["rule", "Multiply one relativity from each sheet that `tables` lists."]
    yield ["rule", "Find the row that has a record's `matched` values."]
    yield ["rule", "Interpolate the relativity linearly in the `interpolated` ones."]
    yield ["rule", "Raise it to the power of `per`, where there is one."]


def _titles(tables: Iterable[Rated]) -> list[str]:
    """Excel's are short, differ in more than case, and are never "History"."""
    titles, taken = [], {"tables", "about", "history"}
    for rated in tables:
        stem = " x ".join([*rated.table.names, *rated.table.per]) or "base"
        stem, number = _BARRED_IN_TITLES.sub("_", stem), 1
        title = stem[:_LONGEST_TITLE]
        while title.casefold() in taken:
            number += 1
            title = f"{stem[: _LONGEST_TITLE - 1 - len(str(number))]} {number}"
        taken.add(title.casefold())
        titles.append(title)
    return titles


def _fill(sheet: Any, rows: Iterable[Iterable[Any]]) -> None:
    for i, row in enumerate(rows, 1):
        for j, value in enumerate(map(_storable, row), 1):
            cell = sheet.cell(i, j, value)
            if isinstance(value, str):
                cell.data_type, cell.quotePrefix = "s", True  # never a formula, even once edited
            if i == 1:
                sheet.column_dimensions[cell.column_letter].width = 20
    sheet.freeze_panes = "A2"


def _storable(value: Any) -> Any:
    """A cell holds no NaN or infinity, and 15 digits."""
    if isinstance(value, str) and (len(value) > _LONGEST_TEXT or _BARRED.search(value)):
        raise DataError(
            f"A workbook cannot hold {show(repr(value))}: it is too long, or has a control "
            "character. Rename it."
        )
    if isinstance(value, float) and not math.isfinite(value):
        return None if math.isnan(value) else str(value)
    return (
        str(value)
        if isinstance(value, int) and abs(value) >= _EXACT
        else None
        if value == ""
        else value
    )
