"""What a fit and a product of fits share: rating tables, a workbook, and multiplication."""

from __future__ import annotations

import os
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from fleetglm.fitted.state import Fitted

if TYPE_CHECKING:
    import pandas as pd


class Rating:
    __slots__ = ()

    @property
    def _fits(self) -> tuple[Fitted, ...]:
        """Those whose means multiply."""
        raise NotImplementedError

    def relativities(
        self, *, grid: Mapping[str, Any] | None = None, level: float = 0.95
    ) -> pd.DataFrame:
        """Rating tables, one under another, whose relativities multiply out to `predict`.

        A row has its `term` and `level`, a `relativity` with limits, the `exposure`, and a column
        for each variable. Where `per` names a column, the relativity is that of one unit of it. A
        curve is tabulated, to be interpolated linearly: `grid_error` is the largest relative error
        of that, and `attrs["grid_error"]` that of all the curves together.

        Args:
            grid: By column, the values at which to tabulate it.
            level: Of the limits.
        """
        from fleetglm.inference.rating.tariff import tariff

        return tariff(self._fits, grid, level).frame()

    def export(
        self,
        path: str | os.PathLike[str],
        *,
        grid: Mapping[str, Any] | None = None,
        level: float = 0.95,
    ) -> None:
        """Writes the `relativities` to an .xlsx workbook, with a sheet for each table."""
        from fleetglm.data.atomic import check_writable, local_name
        from fleetglm.inference.rating.tariff import tariff
        from fleetglm.storage import workbook

        workbook.check_name(name := local_name(path))
        check_writable(name)
        formulas = [x.schema.formula or "" for fit in self._fits for x in fit.spec.stages()]
        workbook.write(name, tariff(self._fits, grid, level), formulas)
