"""A sheet of an Excel workbook, as the text of a CSV file."""

from __future__ import annotations

from collections.abc import Collection
from typing import Any

import pandas as pd

from fleetglm.base.messages import show, show_some
from fleetglm.data.frames import fold
from fleetglm.data.sources.files import File
from fleetglm.data.sources.whole_files import content_of
from fleetglm.errors import DataError


def sheet_as_csv(file: File, sheet: str | None, wanted: Collection[str]) -> str:
    """Sheets have the titles, totals and typed numbers that CSV files do, and are read alike."""
    with content_of(file) as content:
        engine: Any = "xlrd" if file.path.lower().endswith(".xls") else "openpyxl"
        sheets = pd.read_excel(
            content, None, header=None, dtype=object, keep_default_na=False, engine=engine
        )
    if sheet is None:
        names = set(map(fold, wanted))
        counts = {
            title: len(names.intersection(fold(str(x)) for x in cells[:200].to_numpy().ravel()))
            for title, cells in sheets.items()
            if not cells.empty
        }
        best = [title for title, count in counts.items() if count == max(counts.values())]
        if len(best) > 1:
            raise DataError(
                f"{file.name} has the sheets {show_some(best)}, and the model's columns do not "
                f"show which holds the data. Pass sheet={show(best[0])} to scan."
            )
        sheet = [*best, *sheets][0]
    if sheet not in sheets:
        raise DataError(f"{file.name} has no sheet {show(sheet)}, but {show_some(list(sheets))}.")
    return sheets[sheet].to_csv(index=False, header=False)
