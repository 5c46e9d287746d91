"""The numbers that people report from a fit: contrasts, marginal means and marginal effects."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal

from fleetglm.api.quantities import Quantities
from fleetglm.rows.statement import callers_variables

if TYPE_CHECKING:
    import pandas as pd

    from fleetglm.inference.estimands.means import Cells


class MarginalMeans:
    """What `Fit.marginal_means` gives."""

    __slots__ = ("_cells", "_level", "_table")

    def __init__(self, cells: Cells, table: pd.DataFrame, level: float) -> None:
        self._cells, self._table, self._level = cells, table, level

    @property
    def table(self) -> pd.DataFrame:
        """A row for each combination of levels, with `estimate`, `se`, `lower` and `upper`."""
        return self._table.copy()

    def pairs(
        self,
        *,
        adjust: Literal["tukey", "holm", "bonferroni", "none"] = "tukey",
        exponentiate: bool = False,
    ) -> pd.DataFrame:
        """Each `contrast` of an earlier level less a later, in the columns of `Fit.table`.

        They are on the link scale, so `exponentiate` gives odds or rate ratios. P-values and limits
        allow for the number of pairs within each group of `by`.
        """
        from fleetglm.inference.estimands.pairs import pairs

        return pairs(self._cells, adjust, exponentiate, self._level)

    def __repr__(self) -> str:
        return repr(self._table)

    def _repr_html_(self) -> str:
        return self._table.to_html(index=False, max_rows=200)


class Estimands(Quantities):
    __slots__ = ()

    def contrast(
        self,
        expressions: str | Sequence[str] | Mapping[str, str],
        *,
        exponentiate: bool = False,
        level: float = 0.95,
    ) -> pd.DataFrame:
        """Functions of the coefficients, with errors by the delta method, as `table` lays them out.

        Args:
            expressions: Such as "-Intercept / dose", a list of these, or a dict of them by name.
            exponentiate: Give the exponential of each, with limits that are carried back.
            level: Of the limits.
        """
        from fleetglm.inference.estimands.contrasts import contrast

        return contrast(self._fitted, expressions, level, exponentiate)

    def marginal_means(
        self,
        factors: str | Sequence[str] | None = None,
        *,
        by: str | Sequence[str] | None = None,
        at: Mapping[str, Any] | None = None,
        weights: Literal["equal", "observed"] = "equal",
        scale: Literal["response", "link"] = "response",
        level: float = 0.95,
    ) -> MarginalMeans:
        """The mean at each level of some factors, averaged over the others on the link scale.

        Numbers stand at their means, and the exposure at 1.

        Args:
            factors: Those whose levels are to be compared. A number may be one, with `at`.
            by: Others, within whose levels they are compared.
            at: By variable, the values to use in place of its levels or its mean.
            weights: Average the other factors' levels "equal"ly, or as often as "observed".
            scale: That of the table: the "response" or the "link".
            level: Of the limits.
        """
        from fleetglm.inference.estimands.means import marginal_means

        found = marginal_means(self._fitted, factors, by, at, weights, scale, level)
        return MarginalMeans(*found, level)

    def marginal_effects(
        self,
        variables: str | Sequence[str] | None = None,
        *,
        by: Any = None,
        at: Mapping[str, Any] | None = None,
        compare: Literal["difference", "ratio", "none"] = "difference",
        level: float = 0.95,
    ) -> pd.DataFrame:
        """Each variable's effect on the mean, averaged over the fitted rows, as `table` has it.

        That is a slope for a number. For a level, or a number that is only 0 and 1, it compares
        the mean with every row there to that with every row at the reference. A multinomial has a
        row for each class too.

        Args:
            variables: The default is all of them.
            by: Columns or expressions, within whose values the rows are averaged.
            at: By variable, values that every row is given in turn.
            compare: The "difference" of those means, their "ratio" (for a number, at one unit
                more), or "none" for the standardised means themselves.
            level: Of the limits.
        """
        from fleetglm.inference.estimands.effects import marginal_effects

        namespace = callers_variables()
        return marginal_effects(self._fitted, variables, by, at, compare, level, namespace)
