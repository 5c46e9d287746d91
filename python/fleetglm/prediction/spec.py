"""What a model is, apart from its rows."""

from __future__ import annotations

from collections.abc import Collection
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from fleetglm import links
from fleetglm.design.matrix import ArraySchema
from fleetglm.errors import FormulaError
from fleetglm.families import Family

if TYPE_CHECKING:
    from fleetglm.api.fit import Fit
    from fleetglm.design.formula import Schema


_SHORT = 200  # coefficients


class Numbers(tuple[int, ...]):
    """Classes, in rising order, that the response holds as they are and not as codes."""


class Spec(NamedTuple):
    """Holds no data, so that a fit can carry it anywhere."""

    schema: Schema | ArraySchema
    family: Family
    link: links.Link
    # For each weight, offset, exposure or subset in use: its text, or None for an array.
    sources: dict[str, str | None]
    # A binary response's two labels, the event last, or a multinomial's classes in level order.
    outcomes: tuple[Any, ...] | None
    # The stage before, whose linear predictor is part of the offset.
    earlier: Fit | None = None

    @property
    def formula(self) -> str | None:
        return None if isinstance(self.schema, ArraySchema) else self.schema.formula

    @property
    def response_name(self) -> str:
        return "y" if isinstance(self.schema, ArraySchema) else self.schema.response_name

    def side_columns(self, role: str, text: str, names: Collection[str] = ()) -> list[str]:
        """The columns that an option's text reads, in a table that has these `names`."""
        if isinstance(self.schema, ArraySchema):
            return [text]
        return self.schema.beside(role, text, names or [text]).node.columns()

    def by_coefficient(self, values: NDArray[np.float64], columns: Any = None) -> Any:
        """`values` itself for an array model, and otherwise a Series or a DataFrame of it.

        A matrix with no `columns` has a coefficient on both axes.
        """
        if isinstance(self.schema, ArraySchema):
            return values
        import pandas as pd

        names = tuple(self.schema.names)
        index = _short_index(names).view() if len(names) <= _SHORT else pd.Index(list(names))
        if values.ndim == 1:
            return pd.Series(values, index=index, copy=False)
        return pd.DataFrame(values, index=index, columns=columns or index.view(), copy=False)

    def by_row(self, values: NDArray[np.float64], index: Any) -> Any:
        if isinstance(self.schema, ArraySchema):
            return values
        import pandas as pd

        return pd.Series(values, index=None if index is None else index.copy(), copy=False)


@lru_cache(maxsize=64)
def _short_index(names: tuple[str, ...]) -> Any:
    """Making one takes as long as a small fit."""
    import pandas as pd

    return pd.Index(list(names))


def check_exposure_link(link: links.Link) -> None:
    """Exposure multiplies a mean or, under cloglog, a hazard. Elsewhere it has no meaning."""
    if not isinstance(link._simplest(), (links.Log, links.CLogLog)):
        raise FormulaError(
            f"exposure adds its log to the linear predictor, which suits the log and cloglog "
            f'links but not {link._label()}. Pass link="log", or use offset= or weights=.'
        )
