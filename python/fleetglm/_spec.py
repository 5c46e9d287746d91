"""What a model is, apart from its rows."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from fleetglm import links
from fleetglm._arrays import ArraySchema
from fleetglm.errors import FormulaError
from fleetglm.families import Family

if TYPE_CHECKING:
    from fleetglm.formula import Schema
    from fleetglm.results.fit import Fit


class Spec(NamedTuple):
    """Holds no data, so that a fit can carry it anywhere."""

    schema: Schema | ArraySchema
    family: Family
    link: links.Link
    # For each kind of weight, offset or exposure in use: its column, or None for an array.
    sources: dict[str, str | None]
    # A binary response's two labels, the event last.
    outcomes: tuple[Any, ...] | None
    # The stage before, whose linear predictor is part of the offset.
    earlier: Fit | None = None
    # A multinomial's classes, in level order.
    classes: tuple[Any, ...] = ()

    @property
    def formula(self) -> str | None:
        return None if isinstance(self.schema, ArraySchema) else self.schema.formula

    @property
    def response_name(self) -> str:
        return "y" if isinstance(self.schema, ArraySchema) else self.schema.response_name

    def by_coefficient(self, values: NDArray[np.float64], columns: Any = None) -> Any:
        """`values` itself for an array model, and otherwise a Series or a DataFrame of it.

        A matrix with no `columns` has a coefficient on both axes.
        """
        if isinstance(self.schema, ArraySchema):
            return values
        import pandas as pd

        names = list(self.schema.names)
        if values.ndim == 1:
            return pd.Series(values, index=names, copy=False)
        return pd.DataFrame(values, index=names, columns=columns or names, copy=False)

    def by_row(self, values: NDArray[np.float64], index: Any) -> Any:
        if isinstance(self.schema, ArraySchema):
            return values
        import pandas as pd

        return pd.Series(values, index=None if index is None else index.copy(), copy=False)


def check_exposure_link(link: links.Link) -> None:
    """Exposure multiplies a mean or, under cloglog, a hazard. Elsewhere it has no meaning."""
    if not isinstance(link._simplest(), (links.Log, links.CLogLog)):
        raise FormulaError(
            f"exposure adds its log to the linear predictor, which suits the log and cloglog "
            f'links but not {link._label()}. Pass link="log", or use offset= or weights=.'
        )
